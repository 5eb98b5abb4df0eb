#include "tables/libraries.h"

#include "base/text.h"

static const struct library_row libraries[] = {
    {"nvidia-ml", "nvml", "nvidia-ml", "NVML", "nvml.h", FORM_OF_DRIVER},
    {"cudart", "cudart", "cudart", "The runtime", "cuda_runtime_api.h", FORM_SHARED, {CRT_HEADER}},
    {"cudart_static",
     "cudart_static",
     "cudart_static",
     "The static runtime",
     "cuda_runtime_api.h",
     FORM_STATIC,
     {CRT_HEADER}},
    {"nvrtc", "nvrtc", "nvrtc", "NVRTC", "nvrtc.h", FORM_SHARED},
    {"nvjitlink", "nvJitLink", "nvJitLink", "nvJitLink", "nvJitLink.h", FORM_SHARED},
    {"cublas", "cublas", "cublas", "cuBLAS", "cublas_v2.h", FORM_SHARED, {CRT_HEADER, CCCL_HEADER}},
    {"cufft", "cufft", "cufft", "cuFFT", "cufft.h", FORM_SHARED, {CRT_HEADER}},
    {"curand", "curand", "curand", "cuRAND", "curand.h", FORM_SHARED, {CRT_HEADER}},
    {"cusolver",
     "cusolver",
     "cusolver",
     "cuSOLVER",
     "cusolverDn.h",
     FORM_SHARED,
     {CRT_HEADER, CCCL_HEADER, "cublas_v2.h"}},
    {"cusparse", "cusparse", "cusparse", "cuSPARSE", "cusparse.h", FORM_SHARED, {CRT_HEADER}},
    {"cupti", "cupti", "cupti", "CUPTI", "cupti.h", FORM_SHARED, {CRT_HEADER}},
};

struct list library_rows(void)
{
    struct list rows = {0};
    FOR_ROWS (const struct library_row, row, libraries)
        list_add(&rows, row);
    return rows;
}

const struct library_row *library_row_named(const char *name)
{
    FOR_ROWS (const struct library_row, row, libraries)
        if (equal(lower_case(name), row->pc_name) ||
            equal(lower_case(name), lower_case(row->cmake_name)))
            return row;
    return NULL;
}
