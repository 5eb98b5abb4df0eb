#include "inspect/gpu_code.h"

#include "base/paths.h"
#include "check/compatibility.h"
#include "choose/architectures.h"
#include "choose/compatibility.h"
#include "choose/driver.h"
#include "choose/hardware.h"
#include "choose/usable_gpus.h"
#include "common/names.h"
#include "doctor/remedies.h"
#include "inspect/catalogue.h"

/* Of struct node: those of --arch, which have no driver to tell of, or else the plan's. */
static struct list nodes_to_serve(struct plan *plan)
{
    if (!plan->request.arch) {
        struct list nodes = plan_nodes(plan);
        /* With every GPU hidden, the question is still whether the file suits this machine. */
        if (plan->request.build_for == FOR_THIS_MACHINE && plan_usable_gpus(plan).count)
            ((struct node *)list_at(nodes, 0))->gpus = plan_usable_gpus(plan);
        return nodes;
    }
    struct node *node = NEW(struct node);
    FOR_EACH (const struct arch, arch, plan_architectures(plan)->list)
        list_add(&node->gpus,
                 KEEP(struct gpu, .capability = arch->capability, .name = "GPU named by --arch"));
    return LIST(node);
}

struct list gpus_to_serve(struct plan *plan)
{
    struct list gpus = {0};
    FOR_EACH (const struct node, node, nodes_to_serve(plan))
        list_extend(&gpus, node->gpus);
    return distinct_capabilities(gpus);
}

/* Whether one file's code runs on one GPU with one driver */

/* From the worst to the best. */
enum code_outcome {
    RUNTIME_TOO_NEW,
    NO_CODE,
    CODE_TOO_NEW,
    PTX_TOO_NEW,
    CODE_UNKNOWN,
    SOME_KERNELS_RUN,
    CODE_RUNS
};

struct code_fit {
    enum code_outcome outcome;
    int needed; /* the release of the driver that would do, where that is what it lacks */
};

static bool serves(enum code_outcome outcome)
{
    return outcome >= SOME_KERNELS_RUN;
}

/* The major version of the CUDA that it was built with, as far as a driver of that release would
 * mind; 0 is unknown. */
static int major_needed(struct inspected_file *file, int driver_cuda)
{
    int major = release_major(file->code.cuda);
    FOR_EACH (const char, name, file->binary->elf.needed) {
        int of_runtime = leading_number(after(name, "libcudart.so."));
        if (of_runtime > 0)
            return of_runtime > major ? of_runtime : major;
    }
    /* The search for a static runtime is slow, so it is made only where it could matter. */
    bool may_matter = driver_cuda && major <= release_major(driver_cuda);
    if (may_matter && !file->runtime_is_known &&
        (has_gpu_code(file) || file->named || file->in_wheel)) {
        file->runtime_is_known = true;
        file->runtime = static_runtime_of(file->binary);
    }
    return file->runtime.major > major ? file->runtime.major : major;
}

/* Whether a kind of code in `file` is for the GPU. Compressed code does not name its minor release,
 * which matters to Orin. */
static enum code_outcome fit_of_kind(const struct gpu_code *file, const struct code_kind *kind,
                                     int capability)
{
    enum { LAST_MINOR = 99 };
    if (runs_on(LIST(&kind->arch), file->cuda, capability, true))
        return CODE_RUNS;
    int latest = CUDA_RELEASE(release_major(file->cuda), LAST_MINOR);
    if (!file->names_its_cuda && runs_on(LIST(&kind->arch), latest, capability, true))
        return CODE_UNKNOWN;
    return NO_CODE;
}

/* `code` is all that is in `file`, or one of its parts. */
static struct code_fit fit_of_code(const struct gpu_code *file, const struct gpu_code *code,
                                   int capability, int driver_cuda)
{
    struct code_fit best = {.outcome = NO_CODE};
    bool is_in_doubt = false;
    FOR_EACH (const struct code_kind, kind, code->kinds) {
        enum code_outcome outcome = fit_of_kind(file, kind, capability);
        if (outcome == NO_CODE)
            continue;
        if (driver_cuda && driver_cuda < kind->least_driver) {
            if (best.outcome == NO_CODE || kind->least_driver < best.needed) {
                best.outcome = kind->arch.ptx ? PTX_TOO_NEW : CODE_TOO_NEW;
                best.needed = kind->least_driver;
            }
            continue;
        }
        /* NVIDIA does not say whether drivers that are older than groups can unpack one. */
        bool may_not_unpack = kind->is_in_group && driver_cuda && driver_cuda < FATBIN_GROUPS_SINCE;
        if (outcome == CODE_RUNS && !may_not_unpack)
            return (struct code_fit){.outcome = CODE_RUNS};
        is_in_doubt = true;
    }
    return is_in_doubt ? (struct code_fit){.outcome = CODE_UNKNOWN} : best;
}

/* The driver links relocatable code as a whole, so its worst part counts. */
static struct code_fit fit_of_relocatable(const struct gpu_code *code, int capability,
                                          int driver_cuda)
{
    if (!code->relocatable.count)
        return (struct code_fit){.outcome = NO_CODE};
    struct code_fit worst = {.outcome = CODE_RUNS};
    FOR_EACH (const struct gpu_code, part, code->relocatable) {
        struct code_fit fit = fit_of_code(code, part, capability, driver_cuda);
        if (part->unreadable) /* code for link-time optimisation, which only nvlink takes */
            fit.outcome = NO_CODE;
        if (fit.outcome < worst.outcome)
            worst = fit;
    }
    return worst;
}

/* With a capability of 0 only the runtime is judged. A driver of 0 is new enough. */
static struct code_fit fit_of_file(struct inspected_file *file, int capability, int driver_cuda)
{
    int release = CUDA_RELEASE(major_needed(file, driver_cuda), 0);
    if (driver_support(release, driver_cuda) == DRIVER_TOO_OLD)
        return (struct code_fit){.outcome = RUNTIME_TOO_NEW, .needed = release};
    if (!capability || !has_gpu_code(file))
        return (struct code_fit){.outcome = CODE_RUNS};

    const struct gpu_code *code = &file->code;
    struct code_fit fit = fit_of_code(code, code, capability, driver_cuda);
    if (fit.outcome == NO_CODE)
        fit = fit_of_relocatable(code, capability, driver_cuda);
    else if (fit.outcome == CODE_RUNS)
        FOR_EACH (const struct gpu_code, part, code->parts)
            if (!part->unreadable &&
                fit_of_code(code, part, capability, driver_cuda).outcome < CODE_UNKNOWN)
                fit.outcome = SOME_KERNELS_RUN;
    if (fit.outcome < CODE_UNKNOWN && code->unreadable)
        fit.outcome = CODE_UNKNOWN;
    return fit;
}

/* The words and the fixes for code that does not run */

/* One file on one kind of GPU, with all the nodes where it fares alike. */
struct misfit {
    const struct inspected_file *file;
    const struct gpu *gpu; /* NULL where the runtime is to blame */
    struct code_fit fit;
    bool is_optional;
    bool may_be_used; /* though it is optional, the wheel may well call it on that GPU */
    struct affected_nodes nodes;
    const struct node *last_node; /* that was added to them */
};

/* For every GPU in question, so that mending one does not lose the others. */
static const struct fix *fix_by_rebuilding(struct list gpus, const struct inspected_file *file)
{
    if (is_cuda_library(path_name(file->path)))
        return fix_by_advice(
            "That is NVIDIA's own library. Use its package for a release of CUDA that supports "
            "this GPU and driver, and programs that were built for that release.");
    struct list wanted = {0};
    struct list names = {0};
    FOR_EACH (const struct gpu, gpu, gpus) {
        arch_add(&wanted, (struct arch){.capability = gpu->capability, .code = true});
        list_add(&names, capability_text(gpu->capability));
    }
    return fix_by_advice(
        "Get a build of it for %s. Or build it from clean under `cuda-driver-config run --arch "
        "%s`, with --no-cache-dir for pip. A build that calls nvcc itself needs: %s",
        join(names, ", "), join(names, ","), arch_spelled(wanted, SPELLING_FLAGS));
}

static void report_runtime(struct file_set *set, const struct misfit *misfit)
{
    struct plan *plan = set->plan;
    int release = misfit->fit.needed;
    const struct fix *fix = fix_by_compat(plan, release);
    if (!fix)
        fix = fix_by_advice("Get a build of it for CUDA %d, or have %s installed.",
                            release_major(misfit->nodes.oldest->driver_cuda),
                            driver_for(plan_driver_kind(plan), release, false));
    add_file_finding(set->findings, F_FILE_TOO_NEW, release_text(release), misfit->file,
                     format("was built with CUDA %d%s. %s.%s", release_major(release),
                            misfit->file->runtime.may_be_later ? " or later" : "",
                            describe_driver(misfit->nodes), on_hosts(misfit->nodes)),
                     fix);
}

static void report_error(struct file_set *set, const struct misfit *misfit)
{
    const struct inspected_file *file = misfit->file;
    const char *key = capability_text(misfit->gpu->capability);
    const char *hosts = on_hosts(misfit->nodes);
    if (misfit->fit.outcome == NO_CODE)
        add_file_finding(set->findings, F_NO_KERNEL_IMAGE, key, file,
                         format("has code for %s, and none runs on the %s: \"no kernel image is "
                                "available\", error 209.%s",
                                arch_for_torch(code_architectures(&file->code)),
                                name_gpu(misfit->gpu), hosts),
                         fix_by_rebuilding(gpus_to_serve(set->plan), file));
    else if (misfit->fit.outcome == PTX_TOO_NEW)
        add_file_finding(
            set->findings, F_PTX_TOO_NEW, key, file,
            format("has only PTX for the %s, which needs a driver for CUDA %s. %s, and gives "
                   "error 222.%s",
                   name_gpu(misfit->gpu), release_text(misfit->fit.needed),
                   describe_driver(misfit->nodes), hosts),
            fix_by_rebuilding(gpus_to_serve(set->plan), file));
    else
        add_file_finding(
            set->findings, F_FILE_TOO_NEW, "compressed", file,
            format(
                "has GPU code that is compressed in a way that needs a driver for CUDA %s. %s.%s",
                release_text(misfit->fit.needed), describe_driver(misfit->nodes), hosts),
            fix_by_advice("Build it again without nvcc's --compress-mode, or have %s installed.",
                          driver_for(plan_driver_kind(set->plan), misfit->fit.needed, true)));
}

static const char *why_unknown(const struct misfit *misfit)
{
    if (misfit->file->code.unreadable)
        return "has GPU code of a kind that this program cannot read.";
    return format("has code that may or may not run on the %s with its driver.",
                  name_gpu(misfit->gpu));
}

static void report_misfit(struct file_set *set, const struct misfit *misfit)
{
    const struct inspected_file *file = misfit->file;
    if (misfit->fit.outcome == RUNTIME_TOO_NEW) {
        if (!misfit->is_optional)
            report_runtime(set, misfit);
        return;
    }
    const char *capability = capability_text(misfit->gpu->capability);
    const struct finding_kind *if_unread =
        misfit->is_optional ? F_OPTIONAL_CODE_UNFIT : F_CODE_UNREAD;
    if (misfit->fit.outcome == SOME_KERNELS_RUN)
        add_file_finding(
            set->findings, F_SOME_KERNELS_UNFIT, capability, file,
            format("has code for the %s, but some of its kernels lack it. That is right only "
                   "if it chooses its kernels by GPU.",
                   name_gpu(misfit->gpu)),
            NULL);
    else if (misfit->fit.outcome == CODE_UNKNOWN)
        add_file_finding(set->findings, if_unread, "", file, why_unknown(misfit), NULL);
    else if (misfit->may_be_used)
        add_file_finding(
            set->findings, F_PART_LACKS_GPU, capability, file,
            format("has no code that runs on the %s. Other parts of the wheel have, so it "
                   "works only if this part is never called there.",
                   name_gpu(misfit->gpu)),
            fix_by_rebuilding(gpus_to_serve(set->plan), file));
    else if (misfit->is_optional)
        add_file_finding(
            set->findings, F_OPTIONAL_CODE_UNFIT, capability, file,
            format("has no code that runs on the %s. That matters only if that part is used.",
                   name_gpu(misfit->gpu)),
            NULL);
    else
        report_error(set, misfit);
}

/* The groups in which one file may stand in for another */

/* A file that has to do with GPUs, and the names of its groups. */
struct member {
    struct inspected_file *file;
    const char *package; /* NULL where the package does not stand or fall by it */
    /* The same for files whose paths differ only in numbers, as cu12 and cu13. */
    const char *variants;
    /* The same for builds for different releases of CUDA alone. It is set only for what a wheel
     * imports, or opens by name. */
    const char *releases;
};

/* ops_cu12 and ops_cuda130 become ops_cu and ops_cuda, while ops_sm90 stays. */
static const char *without_releases(const char *path)
{
    struct text text = {0};
    while (*path) {
        text_add_bytes(&text, path++, 1);
        if (ends_with(text_string(text), "cu") || ends_with(text_string(text), "cuda"))
            path += strspn(path, DIGITS);
    }
    return text_string(text);
}

static bool is_used_by_wheel(const struct file_set *set, const struct inspected_file *file)
{
    return file->in_wheel && has_gpu_code(file) &&
           (file->is_module || is_opened_by_name(set->wheel, file));
}

/* Whether it is a package's own, and neither serves other packages nor lies loose in a folder. */
static bool belongs_to_package(const struct inspected_file *file)
{
    if (file->in_wheel)
        return true;
    if (!file->operand || !file->binary->elf.shared || starts_with(file->package, "nvidia/") ||
        equal(file->package, path_name(file->path)))
        return false;
    FOR_EACH (const struct inspected_file, user, file->needed_by)
        if (!equal(user->package, file->package))
            return false;
    return true;
}

static struct list members_of(const struct file_set *set, int oldest_driver)
{
    struct table with_kernels = {0};
    FOR_EACH (const struct inspected_file, file, set->all)
        if (has_gpu_code(file))
            table_add(&with_kernels, file->package, file);
    struct list members = {0};
    FOR_EACH (struct inspected_file, file, set->all) {
        if (!has_gpu_code(file) && !major_needed(file, oldest_driver))
            continue;
        struct member *member = KEEP(struct member, .file = file);
        /* A library with no kernel would serve every GPU, and so hide those that do not. */
        if (belongs_to_package(file) &&
            (has_gpu_code(file) || !table_get(&with_kernels, file->package)))
            member->package = file->package;
        if (file->operand)
            member->variants =
                format("%d %s/%s", has_gpu_code(file), file->package, variant_name(file));
        if (is_used_by_wheel(set, file))
            member->releases = without_releases(file->path);
        list_add(&members, member);
    }
    return members;
}

/* Whether a file that does not serve a GPU has to */

/* One GPU on one node. */
struct target {
    const struct node *node;
    const struct gpu *gpu; /* NULL for a node with none */
    struct table best;     /* the best enum code_outcome in each group */
};

static int capability_of(const struct gpu *gpu)
{
    return gpu ? gpu->capability : 0;
}

static struct code_fit fit_at(struct inspected_file *file, const struct target *target)
{
    return fit_of_file(file, capability_of(target->gpu), target->node->driver_cuda);
}

static void note_best(struct target *target, const char *group, enum code_outcome outcome)
{
    if (!group)
        return;
    enum code_outcome *best = table_get(&target->best, group);
    if (!best)
        table_add(&target->best, group, keep(&outcome, sizeof outcome));
    else if (outcome > *best)
        *best = outcome;
}

static enum code_outcome best_in(const struct target *target, const char *group)
{
    return *(const enum code_outcome *)table_get(&target->best, group);
}

static bool group_serves(const struct target *target, const char *group)
{
    return group && serves(best_in(target, group));
}

/* However its libraries are loaded, one of a package's must serve. The nearest is to blame. */
static bool is_best_of_failing_package(const struct member *member, const struct target *target,
                                       enum code_outcome outcome)
{
    return member->package && !serves(outcome) && outcome == best_in(target, member->package);
}

/* Code with a suffix, such as 9.0a, is made for a few GPUs on purpose. */
static bool is_for_few_gpus(const struct inspected_file *file)
{
    FOR_EACH (const struct code_kind, kind, file->code.kinds)
        if (!*kind->arch.suffix)
            return false;
    return file->code.kinds.count;
}

/* A package with code for the GPU calls another's library only on the GPUs that this is for. */
static bool is_used_by_serving_package(const struct inspected_file *file,
                                       const struct target *target)
{
    FOR_EACH (struct inspected_file, user, file->needed_by)
        if (!equal(user->package, file->package) && has_gpu_code(user) &&
            serves(fit_at(user, target).outcome))
            return true;
    return false;
}

/* It need not be loaded at all. */
static bool can_be_left_out(const struct member *member, const struct target *target)
{
    return !member->file->required || group_serves(target, member->variants);
}

/* It is loaded, and its kernels are for other GPUs. That excuses no runtime that is too new. */
static bool has_kernels_for_others(const struct member *member, const struct target *target,
                                   enum code_outcome outcome)
{
    bool is_special_part = is_for_few_gpus(member->file) && group_serves(target, member->package);
    return outcome != RUNTIME_TOO_NEW &&
           (is_special_part || is_used_by_serving_package(member->file, target));
}

static bool is_optional(const struct member *member, const struct target *target,
                        enum code_outcome outcome)
{
    if (member->file->named || is_best_of_failing_package(member, target, outcome))
        return false;
    return can_be_left_out(member, target) || has_kernels_for_others(member, target, outcome);
}

/* The wheel imports or opens it, and has no build of it for another release of CUDA that serves. */
static bool may_be_used(const struct member *member, const struct target *target)
{
    return member->releases && !group_serves(target, member->releases);
}

/* NVIDIA's libraries and PyTorch choose their kernels by GPU, so there some kernels are enough. */
static bool is_worth_reporting(const struct inspected_file *file, enum code_outcome outcome)
{
    bool is_users_own = file->operand && (file->named || file->in_wheel);
    return !serves(outcome) || (outcome == SOME_KERNELS_RUN && is_users_own);
}

/* A whole set of files */

struct misfits {
    struct list all;
    struct table by_key;
};

static void add_misfit(struct misfits *misfits, struct misfit misfit, const struct node *node)
{
    const char *key = format("%d %d %d %s", misfit.fit.outcome, misfit.is_optional,
                             capability_of(misfit.gpu), misfit.file->path);
    struct misfit *same = table_get(&misfits->by_key, key);
    if (!same) {
        same = keep(&misfit, sizeof misfit);
        table_add(&misfits->by_key, key, same);
        list_add(&misfits->all, same);
    }
    /* A node with two kinds of GPU has one driver. */
    if (same->last_node != node)
        add_affected(&same->nodes, node);
    same->last_node = node;
}

static void judge_target(struct list members, struct target *target, struct misfits *misfits)
{
    FOR_EACH (const struct member, member, members) {
        enum code_outcome outcome = fit_at(member->file, target).outcome;
        note_best(target, member->package, outcome);
        note_best(target, member->variants, outcome);
        note_best(target, member->releases, outcome);
    }
    FOR_EACH (const struct member, member, members) {
        struct code_fit fit = fit_at(member->file, target);
        if (!is_worth_reporting(member->file, fit.outcome))
            continue;
        struct misfit misfit = {.file = member->file,
                                .gpu = fit.outcome == RUNTIME_TOO_NEW ? NULL : target->gpu,
                                .fit = fit,
                                .is_optional = is_optional(member, target, fit.outcome)};
        misfit.may_be_used = misfit.is_optional && may_be_used(member, target);
        add_misfit(misfits, misfit, target->node);
    }
}

/* A driver that is too old even for the least that it can be has a finding of its own. */
static void report_unread_runtime(struct file_set *set, const struct inspected_file *file,
                                  int oldest_driver)
{
    if (file->runtime.may_be_later && file->runtime.major <= release_major(oldest_driver) &&
        (file->required || file->in_wheel))
        add_file_finding(
            set->findings, F_RUNTIME_UNREAD, "", file,
            format("has the runtime of CUDA %d or later linked into it, and this program cannot "
                   "tell which.",
                   file->runtime.major),
            NULL);
}

void check_gpu_code(struct file_set *set)
{
    const struct node *oldest = set->plan->request.arch ? NULL : oldest_driver_node(set->plan);
    int oldest_driver = oldest ? oldest->driver_cuda : 0;
    struct list members = members_of(set, oldest_driver);
    struct misfits misfits = {0};
    FOR_EACH (const struct node, node, nodes_to_serve(set->plan)) {
        struct list gpus = distinct_capabilities(node->gpus);
        if (!gpus.count)
            judge_target(members, &(struct target){.node = node}, &misfits);
        FOR_EACH (const struct gpu, gpu, gpus)
            judge_target(members, &(struct target){.node = node, .gpu = gpu}, &misfits);
    }
    FOR_EACH (const struct misfit, misfit, misfits.all) {
        report_misfit(set, misfit);
        if (misfit->fit.outcome == NO_CODE && !misfit->is_optional)
            list_add_once(&set->seen->unserved, capability_text(misfit->gpu->capability));
    }
    FOR_EACH (const struct member, member, members)
        report_unread_runtime(set, member->file, oldest_driver);
}
