# The fix that brings a part of CUDA, or another toolkit, for each way that a machine has got its own.
. "$SOURCE/tests/lib/installers.sh"

# fixed_by TEXT OPTION...: `check` refuses, with a fix that holds this text.
fixed_by() {
    exits 1 tool check --probe never "${@:2}"
    said "$1"
}

# Wheels. Before CUDA 13 each is named, and only those that are numbered like the toolkit are pinned.
venv_with_stand_in
mock_parts "$SITE/nvidia/cuda_runtime"{,/include} 12.4 cudart
fixed_by "install 'nvidia-cuda-nvrtc-cu12==12.4.*' nvidia-cufft-cu12" --require-header nvrtc.h,cufft.h
fixed_by "install 'nvidia-cuda-runtime-cu12==12.6.*'" --cuda 12.6 --require-header nothing.h
never_said CUDA_HOME
fixed_by "export CUDA_HOME=$M$SITE/nvidia/cuda_runtime" --cuda 12.1
fixed_by 'No package of the toolkit is known to hold nothing.h' --require-header nothing.h
mock_wheels 13.0 cudart
fixed_by 'install nvidia-cudnn-cu13' --cuda 13 --require-header cudnn.h
# With no site-packages, it is not known where the wheels would lie.
anew
mock_venv
mock_default_toolkit 12.4
fixed_by 'Get the runfile' --cuda 13.0

# NVIDIA's channel has CUDA 11 from 11.3 on, and cuDNN comes from conda-forge. This environment has
# no Python, so pip would install into the system's.
anew
mock_conda "$ENV" cuda-version-11.8
fixed_by '-c nvidia/label/cuda-11.8.0 -c conda-forge cuda-toolkit=11.8 cuda-cccl cudnn' --cuda 11.8 --require-header thrust,cudnn.h
fixed_by 'cudnn cuda-driver-dev' --cuda 12.4 --require-header cudnn.h
fixed_by 'Get the runfile of CUDA 11.2' --cuda 11.2
fixed_by 'cuda-version=12.9' --require nvcc
CONDA_BUILD=1 fixed_by "Add these to the recipe's requirements: cuda-version=12.9" --require nvcc
CONDA_BUILD=1 fixed_by "Add these to the recipe's requirements: cuda-toolkit=11.8" --cuda 11.8

# The system's packages.
anew
mock_default_toolkit 12.4
apt_has libcudnn9-dev-cuda-12 libnccl-dev cuda-toolkit-12-6 nvidia-cuda-toolkit
fixed_by 'apt install libcudnn9-dev-cuda-12' --require-header cudnn.h
fixed_by 'apt install libnccl-dev' --require-header nccl.h
fixed_by 'Get the runfile' --require-header cutensor.h
fixed_by "apt install cuda-toolkit-12-6 && export CUDA_HOME=$M/usr/local/cuda-12.6" --cuda 12.6
(
    eval "$(tool env)"
    fixed_by 'cuda-12.6 && eval "$(cuda-driver-config env' --cuda 12.6
)
mock_remove /usr/local
mock_toolkit /usr 11.8 debian
fixed_by 'apt install nvidia-cuda-toolkit' --require-header cufft.h
mock_empty_file /var/lib/dpkg/info/nvidia-cuda-toolkit.list
fixed_by 'Get the runfile' --require-header cufft.h
mock_file /etc/os-release ID=fedora
fixed_by 'Get the runfile' --require-header cufft.h

# A new virtualenv is one of our own, so it leaves a PyTorch elsewhere alone.
anew 580.65.06 13.0 A100
stand_in "$WORK/bin/python3"
fixed_by 'python3 -m venv' --require nvcc
mock_file /site/torch/version.py "cuda = '13.0'"
PYTHONPATH=$M/site fixed_by "python3 -m venv $TOOLKITS/cuda-13.0" --require nvcc
# Beside another toolkit, its release selects it. So it is no fix for one of the same release.
mock_toolkit /opt/cuda-13.2 13.2
ok tool json
assert grep -q 'eval .*env --cuda=13.0' <(finding_field ptx-unsupported fix)
mock_remove /opt
mock_toolkit /opt/cuda-13.0 13.0
mock_remove /opt/cuda-13.0/include/cusparse.h
ok tool json
assert grep -q 'Get the runfile' <(finding_field incomplete-toolkit fix)

# A module's name may not tell its release. A recipe takes no module.
anew
mock_empty_file /modules/cuda
MODULEPATH=$M/modules fixed_by 'module load cuda' --require nvcc
mock_empty_file /modules/CUDA/12.4
MODULEPATH=$M/modules fixed_by 'module load CUDA/12.4' --require nvcc
MODULEPATH=$M/modules CONDA_BUILD=1 fixed_by "recipe's requirements" --require nvcc

# Only aarch64 has packages for cross-compiling.
anew
fixed_by 'Get the runfile' --require nvcc --target ppc64le
mkdir "$M/image"
fixed_by 'Get the runfile' --require nvcc --target "$OTHER" --root "$M/image"

# On Windows, conda keeps a toolkit in Library.
anew
MOCK_PLATFORM=windows MAMBA_EXE=micromamba fixed_by 'cuda-12.9/Library' --require nvcc
stand_in "$WORK/bin/python3"
MOCK_PLATFORM=windows fixed_by 'Install CUDA 13.0 from' --require nvcc --cuda 13.0
mock_conda "$ENV"
mock_headers "$ENV/Library/include" 12.4
MOCK_PLATFORM=windows fixed_by '-c conda-forge' --require-header cufft.h

# A toolkit that cannot compile is no way out, and nor is one that is worse than what could be installed.
anew 550.54.15 12.4 A100
mock_default_toolkit 13.0
mock_headers /opt/cuda-12.4/include 12.4
mock_toolkit /opt/cuda-12.9 12.9
fixed_by 'Get the runfile of CUDA 12.4'
# That takes a person, so a header is added where the toolkit is.
apt_has libcusparse-dev-13-0
mock_remove /usr/local/cuda/include/cusparse.h
fixed_by 'Get the runfile of CUDA 12.4'
ok tool json --probe always
assert grep -q 'apt install libcusparse-dev-13-0' <(finding_field incomplete-toolkit fix)
# Beside conda's nvcc are other programs, so its folder is not put first on PATH.
anew
mock_conda "$ENV"
mock_toolkit "$ENV" 12.4 conda-forge
mock_toolkit /opt/cuda-12.1 12.1
ok env PATH="$M/opt/cuda-12.1/bin:$PATH" CUDA_HOME="$M$ENV" cuda-driver-config json
same "$(finding_field nvcc-differs fix)" 'eval "$(cuda-driver-config env)"'

# Trials are slow, so only three other toolkits are tried in place of one that fails.
anew
mock_headers /opt/cuda-12.9/include 12.9
for release in 12.8 12.6 12.5 12.4 12.1; do
    mock_toolkit /opt/cuda-$release $release
    nvcc_fails /opt/cuda-$release 'unsupported GNU version! gcc versions later than 6 are not supported!'
done
exits 1 tool check --require nvcc
same "$(grep -e ' -c ' "$M/calls" | cut -d ' ' -f 1 | sort -u | wc -l)" 4
