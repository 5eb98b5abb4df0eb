#include "run/install_trial.h"

#include "base/paths.h"
#include "choose/host_compiler.h"
#include "choose/toolkit.h"
#include "choose/toolkit_parts.h"
#include "doctor/install_plans.h"
#include "emit/atomic_write.h"
#include "emit/cache.h"
#include "formats/file_tree.h"
#include "os/files.h"

#define PASSED_FILE "compiled.txt"

/* They stand for what `run` adds: another host compiler for one that nvcc refuses. */
static struct list flags_for(struct plan *plan)
{
    struct list flags = {0};
    const struct host_compiler *compiler = plan_host_compiler(plan);
    if (compiler_may_be_replaced(compiler) && list_holds(compiler->refused, compiler->used))
        list_add(&flags, format("-ccbin=%s", native_path(compiler->accepted->path)));

    return flags;
}

/* Differs once a package has come, gone or changed, or nvcc is set up in another way. A folder's
 * time changes with the names in it. */
static const char *circumstances(struct plan *plan, const struct toolkit *toolkit)
{
    const struct host_compiler *compiler = plan_host_compiler(plan);
    struct list paths =
        LIST(toolkit->root, toolkit->nvcc, toolkit->includedir,
             compiler->used ? compiler->used->path : NULL,
             compiler->accepted ? compiler->accepted->path : NULL, system_path("/usr/include"));
    FOR_EACH (const char, name, LIST("bin/ptxas", "nvvm/bin/cicc"))
        list_add(&paths, path_join(toolkit->root, program_file(name)));
    FOR_EACH (const char, name, LIST("crt", "cuda_runtime.h", "cuda_fp16.h"))
        list_add(&paths, path_join(toolkit->includedir, name));

    struct text text = {0};
    FOR_EACH (const char, path, paths) {
        struct file_status status = file_status(path);
        text_format(&text, "%s %llu %lld\n", path, status.size, status.modified);
    }
    FOR_EACH (const char, name,
              LIST("NVCC_CCBIN", "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "CPATH",
                   "CPLUS_INCLUDE_PATH"))
        text_format(&text, "%s=%s\n", name, or_else(os_variable(name), ""));
    return text_string(text);
}

static bool has_passed(const char *folder)
{
    FOR_EACH (const char, cache, cache_folders())
        if (is_file(path_join(path_join(cache, folder), PASSED_FILE)))
            return true;
    return false;
}

static const char *write_entries(const char *cache, void *entries)
{
    return tree_try_write(cache, *(struct list *)entries);
}

/* Where the cache cannot be written, the next call only tries again. */
static void remember_pass(const char *folder, const struct toolkit *toolkit)
{
    struct list members = {0}, entries = {0};
    tree_add_file(&members, PASSED_FILE,
                  format(WRITTEN_BY "\n%s compiled a kernel.\n", toolkit->nvcc));
    tree_add_folder(&entries, folder, members);
    write_in_cache(write_entries, &entries);
}

const struct trial *failed_install_trial(struct plan *plan)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (!toolkit || !may_install(&plan->survey->options))
        return NULL;
    const char *folder = format(OWN_FOLDER "/env-%s", hash_text(circumstances(plan, toolkit)));
    if (has_passed(folder))
        return NULL;
    const struct trial *trial = try_nvcc(plan, toolkit, flags_for(plan));
    if (trial->result.end != ATTEMPT_PASSED)
        return trial;
    remember_pass(folder, toolkit);
    return NULL;
}
