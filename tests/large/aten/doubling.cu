#include <ATen/cuda/CUDAContext.h>
#include <pybind11/pybind11.h>

__global__ void double_each(float *numbers)
{
    numbers[threadIdx.x] *= 2;
}

PYBIND11_MODULE(doubling, module)
{
    module.def("gpus", [] { return at::cuda::getNumGPUs(); });
}
