# From a machine with nothing, each fix that installs something is carried out.
need_conda
need g++
need_tools python
ok "$TOOLS/python/bin/python" -m venv "$WORK/venv"
export VIRTUAL_ENV="$WORK/venv"
compiler_fix_works no-link-library
links 12.9
value nvcc_version 12.9
options --require-header cuda_profiler_api.h
fix_works header-missing

# PyTorch's version is installed beside it, with a host compiler that it accepts.
mock_file /torch/torch/version.py "cuda = '12.1'"
options --match-torch="$M/torch" --require nvcc --timeout 100
compiler_fix_works torch-minor-mismatch
value nvcc_version 12.1
mock_script /usr/bin/g++ "[ \"\$1\" != --version ] || exec echo 'g++ (GCC) 15.1.0'
PATH='$HOST_PATH' exec g++ -w -U__GNUC__ -D__GNUC__=15 \"\$@\""
export NVCC_PREPEND_FLAGS="-ccbin=$M/usr/bin/g++"
fix_works host-compiler
echo '__global__ void kernel() {}' >kernel.cu
ok "$(tool get nvcc)" -c kernel.cu
