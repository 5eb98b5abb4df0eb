# NVIDIA's own wheels. Those of 13.0.0 compile only once assembled. From a mixture that cannot compile,
# --install goes on to a toolkit that can.
. "$SOURCE/tests/lib/installers.sh"
need_tools python wheels-13
need g++
rm bin/gcc
full_path
mock_installed_driver 580.65.06 13.0 A100
echo '__global__ void kernel() {}' >kernel.cu
ok "$TOOLS/python/bin/python" -m venv venv
export VIRTUAL_ENV=$WORK/venv
options --timeout 100

# The libraries take gigabytes and play no part, so empty headers stand for them.
with_libraries() {
    local include=("$1"/lib/python3*/site-packages/nvidia/cu13/include)
    # shellcheck disable=SC2086 # a list of parts
    M='' mock_parts '' "${include[0]}" 13.0 ${COMMON_PARTS#cccl}
}

is_passed_over() {
    with_libraries venv
    fails_to_install --toolkit venv/lib/python3*/site-packages/nvidia/cu13
    said "$1"
    ok tool run --install -- nvcc -c kernel.cu
    said 'cannot compile a kernel'
    never_said running:
}

# An earlier call has brought a whole toolkit.
mkdir -p "$TOOLKITS"
cp -a "$TOOLS/wheels-13" "$TOOLKITS/cuda-13.0"
with_libraries "$TOOLKITS/cuda-13.0"

ok venv/bin/pip install 'cuda-toolkit[nvcc,cccl,cudart,crt,nvvm]==13.0.0'
with_libraries venv
ok tool run --install -- nvcc -c kernel.cu
never_said 'cannot compile a kernel'
ok tool json --probe always
said '"compile": "yes"' "$WORK/venv"

ok venv/bin/pip install 'cuda-toolkit[nvcc,cccl,cudart,crt,nvvm]==13.0.2'
ok venv/bin/pip install 'nvidia-nvvm==13.2.*'
is_passed_over mixed-toolkit
