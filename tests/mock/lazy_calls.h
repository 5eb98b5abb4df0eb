/* A cuda.h with a function for each way in which arguments are passed. */
#pragma once
#define CUDA_VERSION 12040
#define CUDAAPI

typedef int CUresult;
struct handle {
    char bytes[64];
};
struct pair {
    double first, second;
};

CUresult CUDAAPI cuInit(unsigned flags);
CUresult CUDAAPI cuDriverGetVersion(int *version);
CUresult CUDAAPI cuGetErrorName(CUresult error, const char **text);
CUresult CUDAAPI cuGetErrorString(CUresult error, const char **text);
CUresult CUDAAPI cuManyIntegers(long a, long b, long c, long d, long e, long f, long g, long h,
                                long i, long j, long k);
CUresult CUDAAPI cuManyReals(float a, double b, int n, double c, double d, double e, double f,
                             double g, float h, double i, float j);
CUresult CUDAAPI cuByValue(struct handle handle, struct pair pair);
CUresult CUDAAPI cuOfLaterDriver(void);
