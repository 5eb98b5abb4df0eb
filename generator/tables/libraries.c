#include "tables/libraries.h"

#include "base/text.h"

static const struct library_row libraries[] = {
    {"nvidia-ml", "nvml", "nvidia-ml", "NVML", "nvml.h", false, FORM_OF_DRIVER},
    {"cudart", "cudart", "cudart", "The runtime", "cuda_runtime_api.h", true, FORM_SHARED},
    {"cudart_static", "cudart_static", "cudart_static", "The static runtime", "cuda_runtime_api.h",
     true, FORM_STATIC},
    {"nvrtc", "nvrtc", "nvrtc", "NVRTC", "nvrtc.h", false, FORM_SHARED},
    {"nvjitlink", "nvJitLink", "nvJitLink", "nvJitLink", "nvJitLink.h", false, FORM_SHARED},
    {"cublas", "cublas", "cublas", "cuBLAS", "cublas_v2.h", true, FORM_SHARED},
    {"cufft", "cufft", "cufft", "cuFFT", "cufft.h", true, FORM_SHARED},
    {"curand", "curand", "curand", "cuRAND", "curand.h", true, FORM_SHARED},
    {"cusolver", "cusolver", "cusolver", "cuSOLVER", "cusolverDn.h", true, FORM_SHARED},
    {"cusparse", "cusparse", "cusparse", "cuSPARSE", "cusparse.h", true, FORM_SHARED},
    {"cupti", "cupti", "cupti", "CUPTI", "cupti.h", true, FORM_SHARED},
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
