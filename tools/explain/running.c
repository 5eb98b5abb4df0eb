#include "explain/running.h"

#include "base/paths.h"
#include "common/library_wheels.h"
#include "common/names.h"
#include "common/package_managers.h"
#include "doctor/loading.h"
#include "doctor/torch.h"
#include "survey/gpus.h"
#include "survey/survey.h"
#include "tables/releases.h"

/* Libraries and symbols that the linker or the loader did not find */

void explain_unlinked_library(struct cause *cause, struct machine *machine)
{
    (void)machine;
    struct list libraries = {0};
    FOR_EACH (const char, symbol, cause->names)
        list_add_once(&libraries, library_of_symbol(symbol));
    if (!libraries.count) /* no plain name */
        return;
    cause->message = format("The code calls %s, and its library was not linked, or was "
                            "named before the files that call it.",
                            (const char *)cause->names.items[0]);
    cause->fix = fix_by_linking(libraries);
}

/* Only where the message is that package's own, since pip serves no other program. */
void explain_build_without_cuda(struct cause *cause, struct machine *machine)
{
    (void)machine;
    const char *printed_by = cause->first->message ? cause->first->message->printed_by : NULL;
    if (equal(printed_by, "JAX"))
        cause->fix = fix_by_advice("Install JAX with CUDA, such as pip's jax[cuda12].");
    else if (equal(printed_by, "TensorFlow"))
        cause->fix = fix_by_advice("Install pip's tensorflow[and-cuda].");
    else if (equal(printed_by, "ONNX Runtime") && cause->id == CAUSE_WITHOUT_CUDA)
        cause->fix = fix_by_advice("Install pip's onnxruntime-gpu in place of onnxruntime.");
}

/* By the version in its name: libcublas.so.12, or cublas64_11.dll. NULL where that tells no wheel.
 */
static const struct fix *fix_by_wheel(const char *name)
{
    bool is_dll = ends_with(name, ".dll");
    const char *soname = name;
    if (is_dll)
        soname = format("lib%.*s.so.%s", (int)strcspn(name, DIGITS), name,
                        before(format("%.2s", or_else(after(name, "64_"), "")), "."));
    const char *wheel =
        or_else(wheel_with(soname).package, wheel_with(format("%s.0", soname)).package);
    if (!wheel)
        return NULL;
    /* cuDNN and NCCL have numbers of their own, and a wheel for each major version of CUDA. */
    if (starts_with(soname, "libcudnn") || starts_with(soname, "libnccl"))
        wheel = format("%s-cu12==%d.* (or -cu11 or -cu13, as the program was built)",
                       before_last(wheel, '-'), leading_number(after(soname, ".so.")));
    return fix_by_advice("Install pip's %s, which has %s, and put its %s. Or get a build of the "
                         "program for the CUDA that you have.",
                         wheel, name,
                         is_dll ? "bin folder on PATH" : "lib folder on LD_LIBRARY_PATH");
}

void explain_unloaded_library(struct cause *cause, struct machine *machine)
{
    struct survey *survey = machine->plan->survey;
    const char *name = list_at(cause->names, 0);
    if (!name) {
        explain_build_without_cuda(cause, machine);
        return;
    }
    /* Crates do not look among pip's packages, which also lack the plain names that they load. */
    if (!cause->log->shows[SHOWS_RUST]) {
        const char *file = contains(name, ".") ? name : format("lib%s.so", name);
        const struct fix *by_wheel = fix_by_wheel(name);
        cause->fix = by_wheel ? by_wheel : fix_by_installing_library(file);
    }
    if (!contains(name, ".so") || survey->options.platform->loader != LOADER_ELF)
        return;
    struct load_context context = {.library_path =
                                       shell_variable(survey->environment, "LD_LIBRARY_PATH")};
    struct load load = loader_search(survey, name, NULL, context.library_path);
    const struct load_problem *problem =
        missing_library(survey, &(struct library_need){.name = name, .got = &load}, context);
    cause->was_checked = true;
    if (is_usable(survey, &load))
        return;
    cause->confirmed = true;
    cause->message = format("The program %s", problem->words);
    bool is_nowhere = equal(problem->fix->advice, fix_by_installing_library(name)->advice);
    if (!is_nowhere)
        cause->fix = problem->fix;
}

/* The loader names the file, which may be here to be judged again. */
static bool lacks_symbols(struct plan *plan, const char *path)
{
    const struct binary *binary = path_is_absolute(path) ? binary_at(plan->survey, path) : NULL;
    if (!binary || binary->elf.state != ELF_WHOLE)
        return false;
    struct load_context context = {.library_path =
                                       shell_variable(plan->survey->environment, "LD_LIBRARY_PATH"),
                                   .python = true};
    struct load_graph graph = survey_load_graph(plan->survey, path, context);
    FOR_EACH (const struct load_problem, problem, load_problems(plan, &graph, context, true))
        if (problem->kind == SYMBOL_MISSING)
            return true;
    return false;
}

void explain_foreign_extension(struct cause *cause, struct machine *machine)
{
    const char *path = cause->first->captures.before;
    cause->was_checked = path_is_absolute(path);
    cause->confirmed = lacks_symbols(machine->plan, path);
    const char *package = package_owning(path);
    if (is_plain_name(package)) {
        cause->fix = fix_by_reinstalling_extension(machine->plan, package);
        return;
    }
    const char *folder = after(path, "-packages/");
    const char *module = is_plain_name(before(folder, "/.")) ? before(folder, "/.") : "that file";
    cause->fix = fix_by_advice(
        "Install the wheel that was made for exactly this PyTorch, or build the package of %s "
        "again: %s",
        module, fix_text(fix_by_reinstalling_extension(machine->plan, "PACKAGE"), SHELL_SH));
}

void explain_old_libstdcxx(struct cause *cause, struct machine *machine)
{
    struct survey *survey = machine->plan->survey;
    const char *version = format("GLIBCXX_%s", or_else(list_at(cause->names, 0), ""));
    /* The path is the environment's own, so that none from the log reaches the command. */
    const char *conda = folder_named(user_variable(survey->environment, "CONDA_PREFIX"));
    const char *path = "libstdc++.so.6";
    const char *in_conda = conda ? format("%s/lib/%s", conda, path) : NULL;
    const struct binary *library = binary_at(survey, in_conda);
    cause->was_checked = library;
    if (library && !elf_provides_version(&library->elf, version)) {
        cause->confirmed = true;
        path = in_conda;
    }
    cause->fix = fix_by_newer_library(survey, path, version);
}

/* The version that PyTorch, TensorFlow or JAX was built for, or NULL. */
static const char *version_built_for(const char *text)
{
    FOR_EACH (const char, marker, LIST("compiled against", "compiled with", "built against")) {
        const char *version = trim(before(after(text, marker), ")\nbC"), " :(.");
        if (version && is_dotted_version(replace(version, ", ", ".")))
            return replace(version, ", ", ".");
    }
    return NULL;
}

void explain_library_mismatch(struct cause *cause, struct machine *machine)
{
    const char *text = cause->first->passage.text;
    const char *version = version_built_for(text);
    const char *library =
        contains(lower_case(quotation(&cause->first->passage)), "cudnn") ? "cuDNN" : "that library";
    cause->fix = fix_by_advice(
        "Take folders with another copy of %s off LD_LIBRARY_PATH, so that the program gets the "
        "one that came with it. "
        "If none did, or pip has replaced it, install %s%s.",
        library, version ? "version " : "the program and its companions again, all for one CUDA",
        or_else(version, ""));
    cause->was_checked = cause->log->shows[SHOWS_TORCH];
    const struct finding *finding =
        cause->was_checked ? machine_finding(machine, ANY_OF("library-shadowed")) : NULL;
    if (finding)
        confirm(cause, format("%s %s", cause->message, finding->message), finding->fix);
}

/* The driver and the GPU */

void explain_old_driver(struct cause *cause, struct machine *machine)
{
    int needed = cause->releases.wanted.low;
    if (!needed)
        needed = release_parse(after(quotation(&cause->first->passage), "cuda>="));
    if (confirm_by_findings(cause, machine) || !release_row(needed))
        return;
    cause->message = format("The program or image asks for a driver that supports CUDA %s.",
                            release_text(needed));
    cause->fix = fix_by_advice("Have the driver updated to %s or newer, or get a build or image "
                               "for the CUDA that nvidia-smi shows.",
                               release_row(needed)->linux_driver);
}

void explain_dropped_gpu(struct cause *cause, struct machine *machine)
{
    cause->fix = fix_by_advice("Install NVIDIA's driver of branch %d, with its proprietary kernel "
                               "module, and keep updates to that branch.",
                               leading_number(cause->first->captures.last));
    confirm_by_findings(cause, machine);
}

/* Inside a container, the host's modules are not to blame, whatever the driver says. */
void explain_lost_devices(struct cause *cause, struct machine *machine)
{
    cause->was_checked = !cause->log->shows[SHOWS_CONTAINER] && !in_container();
    if (cause->was_checked)
        confirm_by_findings(cause, machine);
}

/* PyTorch's builds */

/* The first of "sm_120", "capability 6.1" or "arch (12.0)"; or 0. */
static int capability_in(const char *text)
{
    FOR_EACH (const char, marker,
              LIST("capability sm_", "capability (CC) ", "capability ", "arch (")) {
        const struct arch_request *request =
            arch_parse(trim(before(or_else(after(text, marker), ""), " +)\n"), "."));
        if (request && request->exact.count)
            return ((const struct arch *)request->exact.items[0])->capability;
    }
    return 0;
}

void explain_torch_build(struct cause *cause, struct machine *machine)
{
    const char *text = opening_of(&cause->first->passage);
    int capability = capability_in(text);
    int driver = leading_number(after(text, "found version "));
    const struct torch_build *build;
    for (size_t i = 0; (build = torch_build_at(i)); i++)
        if (!build->lacks_torchaudio &&
            (!capability || (capability >= build->lowest && capability <= build->highest)) &&
            (driver <= 0 || release_major(build->cuda) <= release_major(driver)))
            break;
    if (build)
        cause->fix =
            fix_by_advice("Install PyTorch for CUDA %s, which needs driver %s or newer: `pip "
                          "install --force-reinstall torch --index-url "
                          "https://download.pytorch.org/whl/cu%s`, with torchvision and torchaudio "
                          "if you use them.",
                          release_text(build->cuda), oldest_drivers_for(build->cuda)->linux_driver,
                          replace(release_text(build->cuda), ".", ""));
    else if (fix_by_later_torch(capability))
        cause->fix = fix_by_later_torch(capability);
    else
        cause->fix = fix_by_advice("No ready build of PyTorch serves that GPU or driver. Have the "
                                   "driver updated, or build PyTorch from source.");
    confirm_by_findings(cause, machine);
}

void explain_no_kernel_image(struct cause *cause, struct machine *machine)
{
    if (cause->log->shows[SHOWS_TORCH])
        cause->fix = fix_by_advice("Install a PyTorch that has code for that GPU: the build for "
                                   "CUDA 12.8 or newer for Blackwell (RTX 50), and for 12.6 for "
                                   "Volta and older. Then build its extensions again, from clean, "
                                   "under `cuda-driver-config run`.");
    confirm_by_findings(cause, machine);
}
