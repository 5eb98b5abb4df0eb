#include "doctor/host_compiler.h"

#include "base/paths.h"
#include "check/findings.h"
#include "choose/host_compiler.h"
#include "choose/toolkit.h"
#include "common/builds.h"
#include "common/fixes.h"
#include "common/package_managers.h"
#include "doctor/catalogue.h"
#include "doctor/fix_toolkit.h"
#include "doctor/install_plans.h"
#include "os/files.h"
#include "survey/survey.h"
#include "tables/releases.h"

/* The fixes */

static const struct fix *use_compiler(struct plan *plan, const char *path)
{
    struct list contents[CONTENT_COUNT] = {0};
    add_compiler_contents(plan, path, contents);
    const struct fix *fix = NULL;
    FOR_EACH (const struct build_variable, row, build_variables(plan->survey->options.platform)) {
        FOR_EACH (const char, value, contents[row->content]) {
            if (row->placing == FIRST)
                fix = fix_then(fix, fix_by_putting_first(row->name, value));
            else
                fix = fix_then(fix, fix_by_setting(row->name, value));
        }
    }
    return fix;
}

static const struct fix *install_msvc(struct compiler_limits limits)
{
    const char *versions = "";
    if (limits.msvc)
        versions = format(" in a version from 14.%02d to 14.%02d", limits.msvc_lowest % 100,
                          limits.msvc % 100);
    return fix_by_advice("Install Visual Studio's Build Tools, with the C++ tools%s. Then use its "
                         "x64 Native Tools prompt, or `run`.",
                         versions);
}

/* NULL where there is no conda. */
static const struct fix *install_gcc_by_conda(struct plan *plan)
{
    const struct install_plan *install = list_at(plans_to_get_gcc(plan), 0);
    if (!install)
        return NULL;
    const char *compiler = format("%s/bin/%s-conda-linux-gnu-g++", install->prefix,
                                  before(plan->survey->options.target->multiarch, "-"));
    return fix_then(install->commands, use_compiler(plan, compiler));
}

/* NULL where apt has none. */
static const struct fix *install_gcc_by_apt(struct plan *plan, int major)
{
    enum { VERSIONS_TRIED = 6 };
    if (survey_system_manager() != SYSTEM_APT)
        return NULL;
    struct list packages = {0};
    for (int older = major; older > major - VERSIONS_TRIED; older--)
        list_add(&packages, format("g++-%d", older));
    const char *package = list_at(known_to_apt(plan->survey, packages), 0);
    if (!package)
        return NULL;
    return fix_then(fix_as_root(NULL, LIST("apt", "install", package)),
                    use_compiler(plan, system_path(path_join("/usr/bin", package))));
}

static const struct fix *install_gcc(struct plan *plan)
{
    int major = gcc_to_install(plan);
    if (!major)
        return fix_by_advice("Install g++, and set NVCC_CCBIN and CUDAHOSTCXX to it.");
    const struct fix *fix = install_gcc_by_conda(plan);
    if (fix)
        return fix;
    const struct processor *target = plan->survey->options.target;
    if (target != this_processor())
        return fix_by_advice(
            "Install the cross compiler %s-g++ in version %d or older, and put it on PATH.",
            target->multiarch, major);
    fix = install_gcc_by_apt(plan, major);
    if (fix)
        return fix;
    return fix_by_advice("Install g++ %d or older, and set NVCC_CCBIN and CUDAHOSTCXX to it.",
                         major);
}

const struct fix *fix_by_other_compiler(struct plan *plan)
{
    const struct host_compiler *choice = plan_host_compiler(plan);
    if (choice->accepted && choice->refused.count)
        return use_compiler(plan, choice->accepted->path);
    const struct toolkit *other = toolkit_that_compiles(plan);
    if (other)
        return fix_by_using(plan, other);
    if (plan->survey->options.platform->compilers == COMPILERS_MSVC)
        return install_msvc(toolkit_compiler_limits(plan->survey, plan_toolkit(plan)));
    return install_gcc(plan);
}

/* A compiler that nvcc refuses */

const char *compiler_alternatives(struct plan *plan, const struct compiler *refused)
{
    const struct toolkit *other =
        refused == plan_host_compiler(plan)->used ? toolkit_that_compiles(plan) : NULL;
    if (other)
        return format(" CUDA %s in %s compiles as things are.", release_text(other->version),
                      other->root);
    if (!refused->msvc && plan_toolkit(plan)->version < PREPEND_FLAGS_SINCE)
        return " Where you call this nvcc yourself, also pass -ccbin.";
    return "";
}

/* CMake's "No CUDA toolset found" */

static const struct fix *fix_by_build_rules(struct survey *survey, const struct toolkit *toolkit,
                                            const char *folder)
{
    if (survey_program(survey, "ninja"))
        return fix_by_setting("CMAKE_GENERATOR", "Ninja");
    const char *files =
        path_join(toolkit->root, "extras/visual_studio_integration/MSBuildExtensions");
    if (file_exists(files))
        return fix_by_advice("As an administrator, copy the files of %s to %s.", native_path(files),
                             native_path(folder));
    return fix_by_advice(
        "Install Ninja, with `pip install ninja`, and set CMAKE_GENERATOR to Ninja.");
}

/* MSBuild's BuildCustomizations folder in the Visual Studio of that cl.exe, or NULL. */
static const char *msbuild_customizations(const struct compiler *compiler)
{
    const char *end = strstr(compiler->path, "/VC/Tools/MSVC/");
    if (!end)
        return NULL;
    const char *root = copy(compiler->path, (size_t)(end - compiler->path));
    return list_last(expand_pattern(root, "MSBuild/Microsoft/VC/v#*/BuildCustomizations"));
}

void check_visual_studio(struct plan *plan, struct list *findings)
{
    const struct compiler *compiler = plan_host_compiler(plan)->accepted;
    if (!compiler || !compiler->msvc)
        return;
    const char *folder = msbuild_customizations(compiler);
    const char *generator = shell_variable(plan->survey->environment, "CMAKE_GENERATOR");
    if (!folder || (generator && !starts_with(generator, "Visual Studio")))
        return;
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (file_exists(format("%s/CUDA %s.props", folder, release_text(toolkit->version))))
        return;
    const struct fix *fix = fix_by_build_rules(plan->survey, toolkit, folder);
    list_add(findings,
             new_finding(F_NO_CUDA_TOOLSET, fix,
                         "Visual Studio lacks the build rules of CUDA %s, so CMake's default "
                         "generator stops with \"No CUDA toolset found\". Ninja needs none.",
                         release_text(toolkit->version)));
}
