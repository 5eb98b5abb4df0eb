# Our reading of NVIDIA's own libraries of CUDA 11, 12 and 13, against cuobjdump's.
need_tools cublas-11 torch torch-13 cuobjdump cuobjdump-12
real_machine
for library in "$TOOLS"/{cublas-11,torch,torch-13}/lib/python3*/site-packages/nvidia/*/lib/lib{cublas,cublasLt,cusparse,curand}.so.*; do
    [ ! -e "$library" ] || agrees_with_cuobjdump "$library"
done
assert test "$ASSERTIONS" -ge 16
