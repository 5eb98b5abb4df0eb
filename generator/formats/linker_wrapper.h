/* The script that stands in front of the linker, and sees what is really linked. It is the one way
 * by which a built file gets a run-time path from us. linker_wrapper.sh is its text. */
#pragma once

#include "base/list.h"

struct linker_wrapper {
    struct list libraries; /* of struct named_file: CUDA's, each in the folder where it really is */
    struct list runpath;   /* the folders that it may write as they are */
    struct list rpath_link; /* where the linker looks for what a linked library needs */
    const char
        *lazy_folder; /* whose libcuda.a is to be linked in place of any other libcuda; or NULL */
    const char *product; /* "package" or "wheel" for the build of a Python one; or NULL */
};

/* The programs that clang may start for a link. gcc starts collect2. */
struct list linker_names(void);

/* The members of a folder for -B, as struct entry. */
struct list linker_wrapper_entries(const struct linker_wrapper *wrapper);
/* The folder to give to -B, where those are written in `folder`. */
const char *linker_wrapper_folder(const struct linker_wrapper *wrapper, const char *folder,
                                  bool for_python_package);
