# With no toolkit, no conda and no environment, the fix makes a virtualenv that can compile.
need_tools python
need g++
use_program python3 "$("$TOOLS/python/bin/python" -c 'import os, sys; print(os.path.realpath(sys.executable))')"
offer gcc
options --require nvcc --timeout 100
compiler_fix_works requirement-unmet
assert test -e "$HOME/.local/share/cuda-driver-config/toolkits/cuda-13.0/pyvenv.cfg"
verdicts compile=yes
compiles_cub
