#include "inspect/inspection.h"

#include "base/paths.h"
#include "common/names.h"
#include "formats/snapshots.h"
#include "inspect/catalogue.h"
#include "inspect/gpu_code.h"
#include "inspect/loading.h"
#include "inspect/wheel_names.h"
#include "inspect/wheel_rules.h"
#include "os/files.h"

/* An inspection that is under way. */
struct work {
    struct plan *plan;
    void (*progress)(const char *path);
    struct inspection inspection;
    struct file_findings findings;
    struct observations seen;
};

static bool asks_about_gpus(struct plan *plan)
{
    return (plan->request.arch || plan->request.nodes.count) && gpus_to_serve(plan).count;
}

/* A build that found no CUDA often succeeds, and leaves the kernels out. */
static void check_has_kernels(struct file_set *set, struct list operands)
{
    struct table with_kernels = {0};
    struct table judged = {0};
    FOR_EACH (const struct inspected_file, file, set->given) {
        if (has_gpu_code(file))
            table_add(&with_kernels, file->operand, file);
        if (file->binary->elf.state == ELF_WHOLE || !file->named)
            table_add(&judged, file->operand, file);
    }
    FOR_EACH (const char, operand, operands) {
        if (table_get(&with_kernels, operand) || !(set->wheel || table_get(&judged, operand)))
            continue;
        const struct inspected_file *file =
            KEEP(struct inspected_file, .path = operand, .package = operand, .named = true);
        add_file_finding(
            set->findings, F_NO_GPU_CODE, "", file,
            "has no kernel of its own, so there was none to hold against the GPUs.",
            fix_by_advice("If it should have some, build it again under `cuda-driver-config run "
                          "--require nvcc`. If it only calls libraries, leave out --strict."));
    }
}

static void judge(struct work *work, struct file_set *set, struct list operands)
{
    check_files_load(set);
    check_gpu_code(set);
    if (asks_about_gpus(work->plan))
        check_has_kernels(set, operands);
    check_unchanged(set);

    list_extend(&work->inspection.files, set->given);
    FOR_EACH (const struct inspected_file, file, set->all) {
        work->seen.has_kernels |= has_gpu_code(file);
        work->seen.has_lazy_file |= file->is_lazy;
        work->seen.asks_system_loader |=
            file->runtime.major || (has_gpu_code(file) && !file->is_lazy);
        work->seen.uses_cuda |= file->is_lazy || has_gpu_code(file) || file->runtime.major ||
                                is_cuda_library(path_name(file->path));
    }
}

static struct file_set new_file_set(struct work *work)
{
    return (struct file_set){.survey = work->plan->survey,
                             .plan = work->plan,
                             .findings = &work->findings,
                             .seen = &work->seen,
                             .progress = work->progress};
}

/* Each by itself, so that none borrows another's library and only one lies unpacked. */
static void inspect_wheel(struct work *work, const char *path)
{
    work->progress(path);
    struct wheel wheel = unpack_wheel(work->plan->survey, path);
    if (wheel.obstacle) {
        add_unopened(&work->findings, path, wheel.obstacle);
        return;
    }
    struct file_set set = new_file_set(work);
    set.wheel = &wheel;
    add_path(&set, wheel.folder);
    judge(work, &set, LIST(path));
    check_traces_of_builder(&set);
    check_module_names(&set);
    check_platform_tag(&set);
    scratch_remove(wheel.scratch);
}

static bool loads_only_lazily(const struct work *work)
{
    return work->seen.has_lazy_file && !work->seen.asks_system_loader;
}

static struct list driver_findings(const struct work *work)
{
    struct list findings = {0};
    struct list all =
        loads_only_lazily(work) ? lazy_machine_findings(work->plan) : machine_findings(work->plan);
    FOR_EACH (const struct finding, finding, all)
        if (finding->kind->question != QUESTION_NONE &&
            !(work->seen.finds_own_driver && finding->kind->fixed_by == FIXED_BY_LOADER_PATH))
            list_add(&findings, finding);
    return findings;
}

static struct verdict load_as_tried(const struct work *work)
{
    if (!work->inspection.files.count)
        return (struct verdict){.answer = ANSWER_UNKNOWN,
                                .words = "Unknown: there is no compiled file."};
    struct list givens = {0};
    if (work->seen.python_unchecked)
        list_add(&givens, "a Python");
    if (work->seen.driver_unchecked)
        list_add(&givens, "a driver");
    struct verdict verdict = {.answer = ANSWER_YES,
                              .words = "Yes: its libraries and symbols are all there."};
    if (givens.count)
        verdict.words =
            format("Yes, given %s with the functions that it calls, which was not checked.",
                   join(givens, " and "));
    return verdict;
}

static struct verdicts as_tried(const struct work *work)
{
    struct plan *plan = work->plan;
    struct verdicts verdicts = {0};
    verdicts.of[QUESTION_LOAD] = load_as_tried(work);
    verdicts.of[QUESTION_START] = (struct verdict){.answer = ANSWER_YES, .words = ""};
    struct verdict run = {.answer = ANSWER_UNKNOWN};
    if (!work->inspection.files.count) {
        run = verdicts.of[QUESTION_LOAD];
    } else if (!work->seen.uses_cuda) {
        run.words = "Unknown: nothing here was seen to use CUDA.";
    } else if (asks_about_gpus(plan) && !work->seen.has_kernels) {
        run.words = "Unknown: no kernel was found.";
    } else if (plan->request.arch && asks_about_gpus(plan)) {
        run = (struct verdict){.answer = ANSWER_YES,
                               .words =
                                   "Yes on the GPUs of --arch, given a driver that is new enough."};
    } else if (plan->request.build_for == FOR_ANY_MACHINE) {
        run.words = "Unknown: name the GPUs with --arch or --for.";
    } else {
        run = (struct verdict){.answer = ANSWER_YES,
                               .words = "Yes: the GPU code that it needs suits each GPU."};
        verdicts.of[QUESTION_START] = start_as_tried(plan);
    }
    verdicts.of[QUESTION_RUN] = run;
    return verdicts;
}

/* What is wrong with the driver keeps such files from running kernels, and not from loading. */
static void set_driver_apart(const struct work *work, struct list file_findings,
                             struct verdicts *verdicts)
{
    struct verdicts of_files = as_tried(work);
    apply_findings(&of_files, file_findings);
    if (of_files.of[QUESTION_LOAD].answer == ANSWER_NO)
        return;
    if (verdicts->of[QUESTION_LOAD].answer == ANSWER_NO)
        verdicts->of[QUESTION_RUN] = verdicts->of[QUESTION_LOAD];
    verdicts->of[QUESTION_LOAD] = of_files.of[QUESTION_LOAD];
}

static void conclude(struct work *work)
{
    struct inspection *inspection = &work->inspection;
    if (work->seen.uses_cuda) {
        inspection->findings = driver_findings(work);
        if (gpus_to_serve(work->plan).count)
            inspection->against = name_gpus(gpus_to_serve(work->plan));
    }
    struct list file_findings = grouped_findings(&work->findings);
    list_extend(&inspection->findings, file_findings);
    inspection->findings = by_level(inspection->findings);
    inspection->verdicts = as_tried(work);
    apply_findings(&inspection->verdicts, inspection->findings);
    if (work->seen.has_lazy_file && !work->seen.needs_driver)
        set_driver_apart(work, by_level(file_findings), &inspection->verdicts);
    struct verdict *run = &inspection->verdicts.of[QUESTION_RUN];
    if (run->words == F_NO_KERNEL_IMAGE->words)
        run->words = format("No: it has no code for compute capability %s.",
                            join(work->seen.unserved, ", "));
}

/* The order given holds among the wheels and among the other files, and so is restored here. */
static struct list in_order_given(struct list files, struct list paths)
{
    struct table by_operand = {0};
    FOR_EACH (const struct inspected_file, file, files) {
        table_add(&by_operand, file->operand, NEW(struct list));
        list_add(table_get(&by_operand, file->operand), file);
    }
    struct list ordered = {0};
    FOR_EACH (const char, path, paths) {
        struct list *group = table_get(&by_operand, path);
        if (!group)
            continue;
        list_extend(&ordered, *group);
        group->count = 0;
    }
    return ordered;
}

struct inspection inspect(struct plan *plan, struct list paths, void (*progress)(const char *path))
{
    struct work work = {.plan = plan, .progress = progress};
    struct file_set others = new_file_set(&work);
    struct list wheels = {0};
    struct list all = {0};
    FOR_EACH (const char, path, paths) {
        struct list found =
            is_named_like_wheel(path) && !is_folder(path) ? LIST(path) : add_path(&others, path);
        list_extend(&wheels, found);
        list_add(&all, path);
        list_extend(&all, found);
    }
    judge(&work, &others, paths);
    FOR_EACH (const char, wheel, wheels)
        inspect_wheel(&work, wheel);
    work.inspection.files = in_order_given(work.inspection.files, all);
    conclude(&work);
    return work.inspection;
}
