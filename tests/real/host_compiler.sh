# nvcc 12.1 really refuses a gcc 14, and takes the compiler that we name in its place.
need_tools conda-compilers
real_toolkit 12.1
[ "$(/usr/bin/g++ -dumpversion 2>/dev/null || echo 99)" -le 12 ] || skip "needs a /usr/bin/g++ of 12 or older"
for name in gcc g++; do use_program $name "$(ls "$TOOLS"/conda-compilers/bin/*-conda-linux-gnu-$name)"; done
full_path
echo '__global__ void kernel() {}' >kernel.cu
fails "$CUDA_HOME/bin/nvcc" -c kernel.cu
said 'unsupported GNU version'
ok tool run -- nvcc -c kernel.cu
options --toolkit "$CUDA_HOME" --timeout 100
fix_works host-compiler
ok "$CUDA_HOME/bin/nvcc" -c kernel.cu
