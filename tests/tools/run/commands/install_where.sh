# Where --install puts a toolkit, and which release it takes. The installers are stand-ins.
. "$SOURCE/tests/lib/installers.sh"
WHEELS=$M$SITE/nvidia/cu13

# Into the active virtualenv, with each package there pinned. Nothing is installed unasked.
anew 580.65.06 13.0 A100
venv_with_stand_in
for folder in torch_geometric-2.8.0+cu128 '~umpy-1.0' 'odd-1;x'; do mkdir "$M$SITE/$folder.dist-info"; done
exits 1 tool run --require nvcc -- true
said "with --install, \`run\` and \`generate\` install what is lacking, into $M$VENV"
exits 1 tool env --require nvcc --install
said 'env has no use for --install'
installed_nothing
installs
same "$ROOT" "$WHEELS"
said "running: $M$VENV/bin/python -m pip install" 'release 13.0'
refute grep -q pip "$WORK/stdout"
same "$(cat "$WORK/constraints")" torch_geometric==2.8.0+cu128
installs
installed_nothing
installs --require-header npp.h
installer_got "cuda-toolkit[npp]==13.0.*"

# The wheels of one release leave no room for another, which goes into a folder of our own.
stand_in "$WORK/bin/python3"
installs --cuda 13.2
same "$ROOT" "$TOOLKITS/cuda-13.2/lib/python3.12/site-packages/nvidia/cu13"
value version 13.0
unset VIRTUAL_ENV
ok tool clean
value version 13.2
installs --require-header npp.h
installer_got "$TOOLKITS/cuda-13.2/bin/python -m pip install cuda-toolkit[npp]==13.2.*"

# The system's Python gets nothing, though its wheels lack only the compiler.
anew 580.65.06 13.0 A100
stand_in "$WORK/bin/python3"
mock_parts /usr/lib/python3.12/site-packages/nvidia/cu13{,/include} 13.0 cudart
touch "$WORK/no_ensurepip"
PYTHONPATH=$M/usr/lib/python3.12/site-packages XDG_DATA_HOME=$WORK/data installs
same "$ROOT" "$WORK/data/cuda-driver-config/toolkits/cuda-13.0/lib/python3.12/site-packages/nvidia/cu13"
installer_got '--without-pip --system-site-packages'

# uv serves where there is no pip. Its next sync would empty a project's environment of our packages.
anew 580.65.06 13.0 A100
venv_with_stand_in
mock_remove "$VENV/bin/pip"
stand_in "$WORK/bin/uv"
mock_file "${VENV%/*}/uv.lock"
installs
installer_got "uv pip install --python $TOOLKITS/cuda-13.0/bin/python"

# With no driver, pip alone can bring CUDA 13. For an older driver, or a dropped GPU, it takes conda.
anew
stand_in "$WORK/bin/python3"
ok tool generate --install --arch 8.6 --prefix "$P"
prints 13.0 pc --modversion
anew 580.65.06 13.0 V100
stand_in "$WORK/bin/python3"
fails_to_install
said 'It needs conda, mamba or micromamba'
installed_nothing
stand_in "$WORK/bin/micromamba"
installs
same "$ROOT" "$TOOLKITS/cuda-12.9"
installs --cuda 11.8
installer_got 'nvidia/label/cuda-11.8.0'
fails_to_install --cuda 11.0

# The active conda environment gets it, unless conda would replace a package there.
anew 550.54.15 12.4 A100
mock_conda "$ENV"
stand_in "$WORK/conda/conda"
export CONDA_EXE=$WORK/conda/conda
touch "$WORK/replaces"
installs
same "$ROOT" "$TOOLKITS/cuda-12.4"
refute test -e "$M$ENV/bin/nvcc"
rm -r "$WORK/replaces" "$TOOLKITS"
installs
same "$ROOT" "$M$ENV"
installer_got --freeze-installed

# Where its toolkit cannot be completed, a whole one of that release serves from then on.
mock_remove "$ENV/targets/$TARGET/include/cufft.h"
echo dry-run >"$WORK/refuses"
CUDA_HOME=$M$ENV fails_to_install
installs
same "$ROOT" "$TOOLKITS/cuda-12.4"
installs
installed_nothing
rm "$WORK/refuses"
unset CONDA_EXE

# With no conda to call, or in pixi's environment, nothing is added.
rm -r "$TOOLKITS"
installs
said 'has no cufft.h'
installed_nothing
anew 550.54.15 12.4 A100
mock_conda "$ENV"
fails_to_install
stand_in "$WORK/bin/micromamba"
mock_conda /project/.pixi/envs/default
installs
same "$ROOT" "$TOOLKITS/cuda-12.4"
# Nor is a toolkit of another release replaced.
mock_conda "$ENV"
mock_toolkit "$ENV" 12.9 conda-forge
installs --cuda 12.1
same "$ROOT" "$TOOLKITS/cuda-12.1"
refute grep -q "$M$ENV" installs
HOME='' fails_to_install --cuda 12.2

# A toolkit that the driver cannot run is passed over, also beneath `run`, unless the user names it.
anew 550.54.15 12.4 A100
mock_default_toolkit 13.0
stand_in "$WORK/bin/micromamba"
CUDA_HOME=$M/usr/local/cuda installs
installed_nothing
said driver-too-old 'has no cufft.h'
prints 12.4 tool run --install -- cuda-driver-config get version
installs
installed_nothing
# Of those that it can run, the best is taken.
mock_toolkit /opt/cuda-12.9 12.9
mock_toolkit /opt/cuda-12.8 12.8
installs
same "$ROOT" "$TOOLKITS/cuda-12.4"
mock_remove /opt
# A fix leaves what was installed at its release.
mock_remove /usr/local/cuda /usr/local/cuda-13.0
options --cuda 12.1
fix_of requirement-unmet
assert grep -q "create -p $TOOLKITS/cuda-12.1 " <<<"$FIX"

# --toolkit is completed at its own release, or not at all.
anew 580.65.06 13.0 A100
venv_with_stand_in
mock_wheels 13.2 cudart
installs --toolkit "$WHEELS"
installer_got '==13.2.*'
fails_to_install --toolkit "$WORK/nowhere"
installed_nothing
anew 580.65.06 13.0 A100
mock_conda "$ENV"
stand_in "$WORK/bin/micromamba"
fails_to_install --toolkit "$WORK/nowhere"
installed_nothing

# The nodes decide, though their snapshots can be read only once. The shell has earlier settings.
anew
mock_default_toolkit 13.0
stand_in "$WORK/bin/micromamba"
eval "$(tool env)"
snapshot_of node1 535.54.03 12.2 T4 >nodes
prints 12.2 tool run --install --for - -- cuda-driver-config get version <nodes
same "$(ls "$TMPDIR")" ''
