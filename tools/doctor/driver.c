#include "doctor/driver.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "check/driver.h"
#include "choose/architectures.h"
#include "choose/driver.h"
#include "choose/hardware.h"
#include "choose/link.h"
#include "common/fixes.h"
#include "doctor/catalogue.h"
#include "doctor/consumers.h"
#include "doctor/driver_repair.h"
#include "doctor/link_trial.h"
#include "doctor/loading.h"
#include "doctor/plain_link.h"
#include "doctor/trial.h"
#include "os/files.h"
#include "survey/driver.h"
#include "survey/gpu_details.h"
#include "survey/gpus.h"
#include "survey/lazy_loader.h"
#include "survey/loader.h"
#include "survey/survey.h"

/* What the loader gives a program that asks for the driver */

/* As programs get it, and so with the repairs of an earlier `env` or `run`. */
static const char *library_path(const struct survey *survey)
{
    return shell_variable(survey->environment, "LD_LIBRARY_PATH");
}

static const struct fix *fix_by_repairing(struct plan *plan)
{
    if (plan->survey->options.sysroot)
        return fix_by_advice(
            "Add the driver's folder to the image's /etc/ld.so.conf, and run: ldconfig -r %s",
            shell_word(system_path("/")));
    const char *folder = repair_folder(plan->survey, plan_driver(plan)->library);
    return folder ? fix_by_putting_first("LD_LIBRARY_PATH", folder)
                  : fix_by_settings(&plan->invocation);
}

/* A script for sed that deletes the lines which hold just this folder. */
static const char *deleting_line(const char *folder)
{
    struct text escaped = {0};
    for (const char *at = folder; *at; at++) {
        if (strchr("\\.*[]^$,", *at))
            text_add(&escaped, "\\");
        text_add_bytes(&escaped, at, 1);
    }
    return format("\\,^\\s*%s\\s*\\(#.*\\)\\?$,d", text_string(escaped));
}

static const struct fix *fix_by_renaming(const char *path)
{
    const char *folder = path_parent(path);
    return fix_as_root(folder, LIST("mv", path, format("%s/unused-%s", folder, path_name(path))));
}

static const struct fix *fix_by_removing(struct driver_load load)
{
    const char *folder = path_parent(load.path);
    FOR_EACH (const struct registered_folder, entry, registered_folders())
        if (load.step == BY_CACHE && equal(path_name(folder), "stubs") &&
            same_file(entry->folder, folder))
            return fix_then(
                fix_as_root(NULL, LIST("sed", "-i", deleting_line(entry->as_written), entry->file)),
                fix_as_root(NULL, LIST("ldconfig")));
    /* ldconfig would make the link again from a file that stays in the same folder. */
    const char *file = load.library->file;
    if (file && !equal(path_name(file), path_name(load.path)) &&
        same_file(path_parent(file), folder))
        return fix_then(fix_by_renaming(load.path),
                        fix_by_renaming(path_join(folder, path_name(file))));
    return fix_by_renaming(load.path);
}

/* Taking a folder off LD_LIBRARY_PATH is the cleanest way, where that is all it takes. */
static const struct fix *fix_for_obstacle(struct plan *plan, struct driver_load load)
{
    const char *folder = path_parent(load.path);
    if (load.step == BY_PRELOAD)
        return fix_by_setting("LD_PRELOAD", preload_without_driver(plan->survey));
    if (load.step == BY_LIBRARY_PATH &&
        (equal(path_name(folder), "stubs") || !is_general_library_folder(plan->survey, folder))) {
        const char *rest = without_folder(library_path(plan->survey), folder);
        if (!equal(rest, library_path(plan->survey)) && !loading_needs_repair(plan, rest))
            return fix_by_setting("LD_LIBRARY_PATH", unless_empty(rest));
    }
    return plan_driver(plan)->works ? fix_by_repairing(plan) : fix_by_removing(load);
}

static const struct finding *stub_at_runtime(struct plan *plan, struct driver_load load)
{
    const struct library *driver = plan_driver(plan)->library;
    const struct finding_kind *kind = load_fault(plan, load);
    const char *programs = "Programs";
    if (kind == F_STUB_BY_LINK_NAME)
        programs = "Programs that open the driver as libcuda.so";
    const char *real = driver ? format(" The real driver is %s.", driver->path) : "";
    return new_finding(kind, fix_for_obstacle(plan, load),
                       "%s would load %s, which they find %s. That is a stub: an empty stand-in "
                       "for linking, whose every call fails with error 34.%s",
                       programs, load.path, how_found(load.step), real);
}

static const char *why_it_fails(struct survey *survey, const struct library *library)
{
    const struct kernel *kernel = survey_kernel(survey);
    if (!is_driver(library))
        return format("It is %s", library->problem);
    if (kernel->driver_kind == DRIVER_WSL)
        return "It is a Linux driver, which sees no GPU in WSL2";
    const char *name = library->version ? format("Its version, %s,", library->version) : "It";
    if (version_compare(library->version, kernel->module_version) > 0 &&
        has_consumer_gpu(survey_named_gpus(survey)))
        return format(
            "%s is newer than the kernel module's, which a GeForce card does not allow (error 804)",
            name);
    return format("%s does not fit the kernel module %s (error 803)", name,
                  or_else(kernel->module_version, "that is loaded"));
}

/* Triton 2.1 reads no variable, and also insists on the name libcuda.so. */
static const struct fix *fix_by_registering(const struct library *driver)
{
    const char *folder = path_parent(driver->path);
    const char *name = path_join(folder, LINK_NAME);
    const struct fix *link = NULL;
    if (!file_exists(name))
        link = fix_as_root(folder, LIST("ln", "-sf", path_name(driver->path), name));
    const struct fix *list =
        fix_as_root(NULL, LIST("tee", system_path("/etc/ld.so.conf.d/cuda-driver.conf")));
    ((struct step *)list_at(list->steps, 0))->input = folder;
    return fix_then(link, fix_then(list, fix_as_root(NULL, LIST("ldconfig"))));
}

static const struct finding *not_in_cache(struct plan *plan, struct driver_load load)
{
    struct survey *survey = plan->survey;
    const struct loader *loader = survey_loader(survey);
    if (load.step != BY_LIBRARY_PATH ||
        judge_library(survey, load.library).role == LIBRARY_COMPAT || loader->musl ||
        is_driver(loader_find(survey, SONAME, NULL).library))
        return NULL;
    if (!loader->cache.size && shell_variable(survey->environment, "TRITON_LIBCUDA_PATH"))
        return NULL;
    bool has_ldconfig = loader->cache.size || file_exists(system_path("/sbin/ldconfig"));
    const struct fix *fix =
        has_ldconfig ? fix_by_registering(load.library) : fix_by_settings(&plan->invocation);
    return new_finding(F_DRIVER_NOT_IN_CACHE, fix,
                       "The driver in %s loads only because of LD_LIBRARY_PATH. Tools that ask "
                       "ldconfig miss it: Triton says \"%s\". Without root, `cuda-driver-config "
                       "run` fixes that from Triton 2.2 on.",
                       path_parent(load.library->path), consumers[CONSUMER_TRITON].failure);
}

static const struct finding *judge_load(struct plan *plan, struct driver_load load)
{
    const struct driver_choice *driver = plan_driver(plan);
    const struct finding_kind *fault = load_fault(plan, load);
    if (!fault) {
        bool works = load.library && judge_library(plan->survey, load.library).works;
        return works ? not_in_cache(plan, load) : NULL;
    }
    if (fault == F_DRIVER_NOT_LOADABLE)
        return new_finding(F_DRIVER_NOT_LOADABLE, fix_by_repairing(plan),
                           "The driver is %s, but the loader will not find it as " SONAME
                           ". Programs fail with \"cannot open shared object file\".",
                           driver->library->path);
    if (fault != F_DRIVER_SHADOWED)
        return stub_at_runtime(plan, load);
    return new_finding(F_DRIVER_SHADOWED, fix_for_obstacle(plan, load),
                       "Programs would load %s, which they find %s. %s. It hides the driver "
                       "that works, %s.",
                       load.path, how_found(load.step), why_it_fails(plan->survey, load.library),
                       driver->library->path);
}

void check_loading(struct plan *plan, struct list *findings)
{
    const struct finding *finding =
        judge_load(plan, loader_find(plan->survey, SONAME, library_path(plan->survey)));
    struct driver_load other = loader_find(plan->survey, LINK_NAME, library_path(plan->survey));
    list_add(findings, finding);
    if (other.library && other.library->kind == LIBRARY_STUB &&
        !(finding && equal(finding->kind->code, F_STUB_HIDES_DRIVER->code)))
        list_add(findings, stub_at_runtime(plan, other));
}

/* As formats/lazy/loader.c searches. */
static struct driver_load lazy_load(struct survey *survey)
{
    struct list loads = {0};
    struct driver_load first = loader_find(survey, SONAME, library_path(survey));
    list_add(&loads, &first);
    FOR_EACH (const char, folder, split(library_path(survey), ":"))
        if (path_is_absolute(folder))
            list_add(&loads, KEEP(struct driver_load, .path = path_join(folder, SONAME),
                                  .step = BY_LIBRARY_PATH));
    FOR_EACH (const char, folder, lazy_loader_folders(survey))
        list_add(&loads, KEEP(struct driver_load, .path = system_path(path_join(folder, SONAME)),
                              .step = BY_SYSTEM_FOLDER));
    FOR_EACH (struct driver_load, load, loads) {
        load->library = load->path ? library_at(survey, load->path) : NULL;
        if (is_driver(load->library) && judge_library(survey, load->library).role != LIBRARY_STUB)
            return *load;
    }
    return (struct driver_load){0};
}

void check_lazy_loading(struct plan *plan, struct list *findings)
{
    struct driver_load load = lazy_load(plan->survey);
    if (load.library)
        list_add(findings, judge_load(plan, load));
    else if (plan_driver(plan)->works)
        list_add(findings, new_finding(F_DRIVER_NOT_LOADABLE, fix_by_repairing(plan),
                                       "The driver is %s, where --link lazy does not look for it. "
                                       "Programs start, and their calls fail with error 34.",
                                       plan_driver(plan)->library->path));
}

/* The driver itself, and other files that bear its name */

static const struct finding *forbidden_file(const struct finding_kind *kind,
                                            const struct library *library)
{
    struct list words = LIST("chmod", "a+r", library->file);
    const struct fix *fix = library->own ? fix_by_running(words) : fix_as_root(NULL, words);
    return new_finding(kind, fix, "%s is %s, so your builds and programs cannot use it.",
                       library->path, library->problem);
}

static const struct finding *damaged_file(struct survey *survey, const struct finding_kind *kind,
                                          const struct library *library)
{
    const char *folder = path_parent(library->path);
    struct list words = LIST("rm", "-d");
    FOR_EACH (const char, path, library_names_in(folder)) {
        const struct library *other = library_at(survey, path);
        if (other && other->kind == LIBRARY_BROKEN && !other->forbidden)
            list_add(&words, path);
    }
    const struct fix *fix = fix_as_root(folder, words);
    if (survey_kernel(survey)->driver_kind == DRIVER_WINDOWS)
        fix = fix_by_advice("Install NVIDIA's driver again.");
    return new_finding(kind, fix,
                       "%s is %s. A build or a program that finds it first will fail, or link to "
                       "nothing in silence.",
                       library->path, library->problem);
}

/* A folder's damaged files have one cause, as a rule. */
static void check_broken_files(struct survey *survey, bool has_driver, struct list *findings)
{
    const struct finding_kind *kind = has_driver ? F_BROKEN_LIBRARY : F_ONLY_DRIVER_BROKEN;
    const char *last_folder = NULL;
    FOR_EACH (const struct library, library, survey_libraries(survey)) {
        if (library->forbidden) {
            list_add(findings, forbidden_file(kind, library));
        } else if (library->kind == LIBRARY_BROKEN &&
                   !same_file(last_folder, path_parent(library->path))) {
            list_add(findings, damaged_file(survey, kind, library));
            last_folder = path_parent(library->path);
        }
    }
}

static const struct finding *plain_link_note(struct plan *plan)
{
    const struct fix *fix = plain_link_fails(plan) ? fix_by_settings(&plan->invocation) : NULL;
    const char *effect = "That does no harm: the linker passes over it.";
    if (fix)
        effect = "The linker sees no other libcuda.so, so builds that say only -lcuda fail with "
                 "\"cannot find -lcuda\".";
    FOR_EACH (const struct library, library, survey_libraries(plan->survey))
        if (library->kind == LIBRARY_FOREIGN)
            return new_finding(F_WRONG_ARCHITECTURE, fix,
                               "%s is %s, and of no use to an %s build. %s", library->path,
                               library->problem, plan->survey->options.target->name, effect);
    const struct library *found = linker_find(plan->survey);
    if (!fix || (found && (found->kind == LIBRARY_BROKEN || driver_lacks(plan->survey, found))))
        return NULL; /* another finding names that file */
    const struct c_compiler *compiler = survey_c_compiler(plan->survey);
    const char *said = compiler && !compiler->problem ? compiler->plain_link.first_error : NULL;
    /* In the words of bfd and gold, of lld, and of mold. */
    static const char *const not_found[] = {"*cannot find*", "*unable to find library*",
                                            "*library not found*", NULL};
    if (said && !matches_any(said, not_found))
        return new_finding(F_NO_LINK_NAME, fix,
                           "Builds that say only -lcuda fail. The linker said: %s",
                           as_sentence(said));
    return new_finding(F_NO_LINK_NAME, fix,
                       "The linker sees no libcuda.so, so builds that say only -lcuda fail with "
                       "\"cannot find -lcuda\".");
}

/* 470's nvidia-smi has no compute_cap query. Whether 495's has is not known. */
enum { LAST_BRANCH_WITHOUT_COMPUTE_CAP = 494 };

static const struct finding *old_nvidia_smi(struct plan *plan, const struct library *driver)
{
    const char *version = or_else(survey_kernel(plan->survey)->module_version, driver->version);
    const struct arch *lowest = list_at(plan_architectures(plan)->list, 0);
    if (!driver->version || leading_number(version) > LAST_BRANCH_WITHOUT_COMPUTE_CAP || !lowest ||
        plan_architectures(plan)->source != SOURCE_GPUS ||
        shell_variable(plan->survey->environment, "CUDA_COMPUTE_CAP"))
        return NULL;
    return new_finding(F_OLD_NVIDIA_SMI,
                       fix_by_setting("CUDA_COMPUTE_CAP", format("%d", lowest->capability)),
                       "The nvidia-smi of driver %s has no compute_cap query, so Rust builds that "
                       "ask it (candle, bindgen_cuda) panic.",
                       version);
}

static const struct finding *unknown_gpu(struct list gpus)
{
    FOR_EACH (const struct gpu, gpu, gpus)
        if (!gpu->capability)
            return new_finding(
                F_GPU_UNKNOWN,
                fix_by_advice("State what to build for with --arch, or update this program."),
                "The compute capability of %s is not known, and no driver told it. "
                "The architectures leave it out.",
                gpu->name);
    return NULL;
}

void check_driver(struct plan *plan, struct list *findings)
{
    const struct driver_choice *driver = plan_driver(plan);
    struct list gpus = plan_gpus(plan);
    if (driver->library) {
        list_add(findings, kernel_mismatch(plan));
        list_add(findings, old_nvidia_smi(plan, driver->library));
    } else {
        list_add(findings,
                 new_finding(F_NO_DRIVER, NULL,
                             "No NVIDIA driver was found. Building needs none; running does."));
    }
    check_broken_files(plan->survey, driver->library, findings);
    list_add(findings, plain_link_note(plan));
    if (!gpus.count && !driver_timed_out(plan->survey))
        list_add(findings, new_finding(F_NO_GPU, NULL, "No NVIDIA GPU was found."));
    list_add(findings, unknown_gpu(gpus));
}

const struct finding *failed_link(struct plan *plan, const char *said)
{
    const struct fix *fix = fix_by_advice("Fix what the compiler names. If that is a file of the "
                                          "toolkit, install the toolkit again.");
    if (plan_link(plan)->kind == LINK_DRIVER && !contains(said, ".h:"))
        fix = fix_by_advice("Give --link stub, which links without reading the driver. Without a "
                            "toolkit, install the driver again.");
    const char *own = plan_link(plan)->kind == LINK_LAZY ? "the library of --link lazy"
                                                         : "a stub made from cuda.h";
    return new_finding(F_LINK_FAILED, fix,
                       "A program does not build against %s. The compiler said: %s",
                       or_else(plan_link(plan)->library, own), as_sentence(said));
}
