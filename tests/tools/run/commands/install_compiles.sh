# --install succeeds only where the toolkit then compiles a kernel.
. "$SOURCE/tests/lib/installers.sh"
WHEELS=$SITE/nvidia/cu13
OWN=$TOOLKITS/cuda-13.0/lib/python3.12/site-packages/nvidia/cu13

new_virtualenv() { anew 580.65.06 13.0 A100 && venv_with_stand_in; }
has_wheel() { mkdir "$M$SITE/$1.dist-info"; }
trials() { grep -c trial.cu "$M/calls"; }

# A pass is remembered, until something changes. `clean` forgets it.
new_virtualenv
installs
installs
same "$(trials)" 1
NVCC_APPEND_FLAGS=-O2 installs
same "$(trials)" 2
ok tool clean
never_said kept
installs
same "$(trials)" 3

# A failure that is not known to lie in the toolkit is worth no other one.
stand_in "$WORK/bin/python3"
nvcc_fails "$WHEELS" 'error: something else'
fails_to_install
said 'something else' compile-failed
installed_nothing
exits 1 tool generate --install --prefix "$P"
refute test -e "$P"

# With an nvvm of another release it does. Nothing is added to that toolkit, though it lacks cuRAND.
has_wheel nvidia_nvvm-13.2.86
nvcc_fails "$WHEELS" "ptxas fatal   : Unsupported .version 9.2; current version is '9.0'"
mock_remove "$WHEELS/include/curand.h"
CUDA_HOME=$M$WHEELS fails_to_install
said mixed-toolkit
installed_nothing
installs
same "$ROOT" "$OWN"
refute grep -q "$M$VENV" installs
installs
same "$ROOT" "$OWN"
installed_nothing

# What was installed does not compile, wherever it is put. A second call does not take it for done.
new_virtualenv
stand_in "$WORK/bin/python3"
halfway 'nvcc_fails "$1" "sh: 1: cicc: not found"'
fails_to_install
said 'lacks cicc'
same "$(grep -c 'pip install' installs)" 2
fails_to_install
installed_nothing

# A trial that does not end is no success, and no reason to install.
new_virtualenv
installs
mock_script "$WHEELS/bin/nvcc" '[ "$1" != -c ] || exec sleep 600'
fails_to_install --timeout 0.2
said 'not known whether kernels compile' 'longer --timeout'
installed_nothing
