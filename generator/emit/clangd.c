#include "emit/languages.h"

/* nvcc's flags that clang refuses or misreads, as a compile_commands.json holds them. Each stands
 * for the flags that start so, with one dash or two. */
static const char *const nvcc_flags[] = {
    "Xcompiler",
    "Xcudafe",
    "Xfatbin",
    "Xnvlink",
    "Xptxas",
    "Wext-lambda",
    "Wno-deprecated-gpu",
    "allow-unsupported",
    "arch=",
    "brief-diag",
    "ccbin",
    "code",
    "compiler-",
    "compress-mode",
    "cubin",
    "cudadevrt",
    "cudart",
    "dc",
    "default-stream",
    "device-",
    "diag-",
    "display-error",
    "dlto",
    "dopt",
    "expt-",
    "extended-lambda",
    "extra-device",
    "fatbin",
    "fmad",
    "forward-unknown",
    "ftz",
    "gencode",
    "generate-",
    "gpu-",
    "keep",
    "lineinfo",
    "maxrregcount",
    "options-file",
    "optix-ir",
    "prec-",
    "ptx",
    "rdc",
    "relocatable-",
    "res-usage",
    "resource-usage",
    "restrict",
    "split-compile",
    "src-in-ptx",
    "static-global",
    "threads",
    "use_fast_math",
    "use-fast-math",
};

/* Those that clang knows, with another meaning. clangd removes their values too. */
static const char *const shared_flags[] = {"-G", "-Werror", "--Werror*", "-arch", "-t", "-x"};

static const char *yaml_string(const char *value)
{
    const char *escaped = replace(replace(value, "\\", "\\\\"), "\"", "\\\"");
    return format("\"%s\"", escaped);
}

static void add_items(struct text *text, const char *key, struct list values)
{
    text_format(text, "  %s:\n", key);
    FOR_EACH (const char, value, values)
        text_format(text, "    - %s\n", yaml_string(value));
}

const char *as_clangd_file(const struct description *description, const char *spare_headers)
{
    const char *home = description->values[VALUE_CUDA_HOME];
    struct list added =
        LIST("-xcuda",
             format("--cuda-path=%s",
                    or_else(unless_empty(home), description->values[VALUE_TOOLKIT_ROOT])),
             "-Wno-unknown-cuda-version");
    FOR_EACH (const char, folder, description->choice->includes)
        if (!equal(folder, "/usr/include")) /* -isystem would hide the C++ library's headers */
            list_add(&added, format("-isystem%s", folder));
    if (spare_headers)
        list_add(&added, format("-idirafter%s", spare_headers));

    struct list removed = list_of((const void *const *)shared_flags, COUNT(shared_flags));
    FOR_ROWS (const char *const, flag, nvcc_flags)
        list_extend(&removed, LIST(format("-%s*", *flag), format("--%s*", *flag)));

    struct text text = {0};
    text_format(&text, WRITTEN_BY ". Link or copy it to a project's .clangd.\n# Description %s\n",
                description->id);
    text_add(&text, "If:\n  PathMatch: '.*\\.cuh?'\nCompileFlags:\n  Compiler: clang++\n");
    add_items(&text, "Add", added);
    add_items(&text, "Remove", removed);
    return text_string(text);
}
