#include <cstdio>

__global__ void kernel() {}

int main()
{
    int version = 0;
    cudaRuntimeGetVersion(&version);
    std::printf("%d\n", version);
}
