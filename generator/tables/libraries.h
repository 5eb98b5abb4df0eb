/* The libraries that a description offers beside the driver. Each row gives a .pc file, a CMake
 * component and its target. */
#pragma once

#include "base/list.h"

/* It comes with the compiler. */
#define CRT_HEADER "crt/host_config.h"
/* cuda_fp16.h includes it, from that release on. */
#define CCCL_HEADER "nv/target"
enum { CCCL_HEADER_SINCE = 12010 };

enum library_form {
    FORM_SHARED,
    FORM_STATIC,
    FORM_OF_DRIVER, /* it comes with the driver, so builds may have to link a stub */
};

struct library_row {
    const char *pc_name;    /* as NVIDIA names its own .pc file */
    const char *cmake_name; /* as FindCUDAToolkit names its target */
    const char *link_name;  /* after -l */
    const char *title;
    const char *header;
    enum library_form form;
    const char
        *includes[4]; /* the headers of other packages that its own includes; NULL ends them */
};

/* Of struct library_row. */
struct list library_rows(void);
/* By either name, in any case; NULL where there is no such row. */
const struct library_row *library_row_named(const char *name);
