#include "doctor/driver_repair.h"

#include "base/paths.h"
#include "choose/driver.h"
#include "os/files.h"

bool same_library(const struct library *a, const struct library *b)
{
    return a && b && equal(a->identity, b->identity);
}

bool is_general_library_folder(struct survey *survey, const char *folder)
{
    /* What NVIDIA's driver packages and WSL install. */
    static const char *const driver_files[] = {"libcuda*", "libnv*",  "libGL*",    "libEGL*",
                                               "libOpen*", "libdx*",  "libd3d*",   "libvdpau*",
                                               "libglx*",  "libv4l*", "libtegra*", NULL};
    FOR_EACH (const char, system_folder, survey_loader(survey)->folders)
        if (same_file(folder, system_folder))
            return true;
    FOR_EACH (const char, path, list_folder(folder, "lib*.so*"))
        if (!matches_any(path_name(path), driver_files))
            return true;
    return false;
}

struct list driver_companions(const struct library *driver)
{
    struct list companions = {0};
    const char *pattern =
        driver->version ? format("lib*.so.%s", driver->version) : "libnvidia-*.so*";
    FOR_EACH (const char, path, list_folder(path_parent(driver->file), pattern)) {
        struct elf elf = elf_of_file(path);
        if (strchr("cn", path_name(path)[3]) && elf.needed.count &&
            starts_with(elf.soname, "lib") && !contains(elf.soname, "/")) {
            list_add(&companions, new_named_file(path_name(path), path));
            list_add(&companions, new_named_file(elf.soname, path));
        }
    }
    return companions;
}

const char *preload_without_driver(struct survey *survey)
{
    struct list kept = {0};
    FOR_EACH (const char, name, split(shell_variable(survey->environment, "LD_PRELOAD"), " :"))
        if (!starts_with(path_name(name), LINK_NAME))
            list_add(&kept, name);
    return kept.count ? join(kept, ":") : NULL;
}

bool loading_needs_repair(struct plan *plan, const char *library_path)
{
    if (!plan_driver(plan)->works)
        return false;
    /* Some programs open libcuda.so before they try libcuda.so.1. */
    const struct library *other = loader_find(plan->survey, LINK_NAME, library_path).library;
    return !judge_library(plan->survey, loader_find(plan->survey, SONAME, library_path).library)
                .works ||
           (other && other->kind != LIBRARY_BROKEN && !judge_library(plan->survey, other).works);
}

const char *repair_folder(struct survey *survey, const struct library *driver)
{
    /* The folder in the store changes with each upgrade, and is then removed. */
    if (same_file(driver->path, system_path(NIXOS_DRIVER_FOLDER "/" SONAME)))
        return system_path(NIXOS_DRIVER_FOLDER);
    const char *folder = path_parent(driver->file);
    if (same_file(path_parent(driver->path), folder))
        folder = path_parent(driver->path);
    bool has_names = same_library(library_at(survey, path_join(folder, SONAME)), driver) &&
                     same_library(library_at(survey, path_join(folder, LINK_NAME)), driver);
    return has_names && !is_general_library_folder(survey, folder) ? folder : NULL;
}
