# A wrapper stays where it leads to the chosen toolkit.
mock_default_toolkit 12.4
mock_toolkit /usr/local/cuda-11.8 11.8
mock_installed_driver 550.54.15 12.4 T4
mock_script /wrap/nvcc "exec $M/usr/local/cuda-12.4/bin/nvcc \"\$@\""
same "$(CUDACXX=$M/wrap/nvcc under_run CUDACXX)" "$M/wrap/nvcc"
PATH=$M/wrap:$PATH prints "$M/wrap/nvcc" tool run -- sh -c 'command -v nvcc'
PATH=$M/wrap:$PATH prints "$M/usr/local/cuda-11.8/bin/nvcc" tool run --cuda 11 -- sh -c 'command -v nvcc'

# CUDACXX follows the chosen toolkit, unless it is the user's own program.
new_machine second
mock_default_toolkit 12.4
mock_toolkit /opt/cuda-11.8 11.8
mock_script /tools/timed-compiler ''
options --cuda 12
assert test "$(CUDACXX=$M/opt/cuda-11.8/bin/nvcc under_run CUDACXX)" -ef "$M/usr/local/cuda/bin/nvcc"
same "$(CUDACXX=$M/tools/timed-compiler under_run CUDACXX)" "$M/tools/timed-compiler"
for own in 'ccache nvcc' 'clang++ -xcuda'; do same "$(CUDACXX=$own under_run CUDACXX)" "$own"; done
nvcc=$M/usr/local/cuda-12.4/bin/nvcc
mock_link /bare/nvcc "$nvcc"
for own in /gone/nvcc "$M/bare/nvcc"; do same "$(CUDACXX=$own under_run CUDACXX)" "$nvcc"; done

# ccache's link stays first. It calls the next nvcc on PATH, which must be the chosen one.
mock_script /tools/ccache ''
mock_link /cached/nvcc "$M/tools/ccache"
same "$(CUDACXX=$M/cached/nvcc under_run CUDACXX)" "$M/cached/nvcc"
right=$M/cached:${nvcc%/*}:$PATH
same "$(PATH=$right under_run PATH) $(PATH=$right under_run CUDACXX)" "$right $M/cached/nvcc"
wrong=$M/cached:$M/opt/cuda-11.8/bin:$PATH
same "$(PATH=$wrong under_run PATH)" "$M/cached:${nvcc%/*}:$wrong"

# With no PATH, a shell has its own default, which ours would take away.
ok env -u PATH "$WORK/bin/cuda-driver-config" run -- "$WORK/bin/env"
refute grep ^PATH= "$WORK/stdout"

# PATH cannot hold a folder with a colon in it.
mock_toolkit /opt/a:b 12.6
ok cuda-driver-config run --toolkit "$M/opt/a:b" -- nvcc --version
said 'release 12.6'

# Behind ccache, the assembled toolkit's nvcc must come before the wheels' own.
new_machine wheels
mock_venv
mock_toolkit "$SITE/nvidia/cu13" 13.0 flat
mock_script /tools/ccache ''
mock_link /cached/nvcc "$M/tools/ccache"
PATH=$M/cached:$M$SITE/nvidia/cu13/bin:$PATH
same "$(under_run PATH)" "$M/cached:$(under_run CUDA_HOME)/bin:$PATH"
