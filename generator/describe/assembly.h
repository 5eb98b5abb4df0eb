/* A toolkit as NVIDIA's installer would have laid it out, made of links to the real files. */
#pragma once

#include "choose/plan.h"
#include "formats/file_tree.h"
#include "survey/toolkit.h"

/* Stubs */

/* Names that no loader looks for. */
#define STUB_FILE "libcuda.stub"
#define NVML_STUB_FILE "libnvidia-ml.stub"

/* For one that is made from the headers in a folder. */
struct stub_recipe {
    const struct platform *platform;
    const struct processor *processor;
    const char *includedir;
    const char *mark; /* changes when the headers do */
};

struct stub_recipe stub_recipe(const struct survey_options *survey_options, const char *includedir);
void tree_add_stub(struct list *entries, const char *path, struct stub_recipe recipe);
/* The toolkit's stub of NVML, or else one that is made from nvml.h. It adds none without either. */
void tree_add_nvml_stub(struct list *entries, const char *path, struct plan *plan,
                        const struct toolkit *toolkit);

/* The files of a toolkit, wherever its packages have put them */

/* Whether a library of the toolkit is one that builds may be led to link. */
bool is_for_programs(const char *name);

/* The folder of links */

/* Where the headers and libraries go: the folder under targets/ with its slash, or "". */
const char *target_folder(const struct survey_options *survey_options,
                          const struct toolkit *toolkit);
/* A folder with members. The caller gives it its path. */
const struct entry *assemble_toolkit(struct plan *plan, const struct toolkit *toolkit);
