#include "inspect/wheel_names.h"

#include "base/paths.h"
#include "common/embedded_code.h"
#include "inspect/catalogue.h"

/* Whether Python can import its modules by their names */

/* A name means nothing to the code that opens a file by its path, nor to the loader. */
static bool may_be_opened_otherwise(const struct wheel *wheel, const struct inspected_file *file)
{
    if (import_of(wheel->code, file->found_at) >= IMPORT_WITH_SUBPACKAGE)
        return false;
    return file->needed_by.count || opens_libraries(wheel->code) || is_opened_by_name(wheel, file);
}

/* The module that it would be under another name, or NULL. A library may have modules that are
 * built into it, so there only CMake's "lib" before the module's own name counts. */
static const char *other_module_name(const struct inspected_file *file)
{
    const char *own = module_name(file);
    FOR_EACH (const char, symbol, elf_exports(&file->binary->elf)) {
        const char *name = starts_with(symbol, "PyInit_") ? after(symbol, "_") : NULL;
        if (name && (!starts_with(own, "lib") || equal(after(own, "lib"), name)))
            return name;
    }
    return NULL;
}

static void check_entry_function(struct file_set *set, const struct inspected_file *file)
{
    if (has_entry_function(file) || file->binary->elf.state != ELF_WHOLE)
        return;
    const char *other = other_module_name(file);
    bool is_imported = import_of(set->wheel->code, file->found_at) != IMPORT_UNSEEN;
    if (!(other || is_imported) || may_be_opened_otherwise(set->wheel, file))
        return;
    const char *has = "has no";
    const char *advice =
        "Define the module in its source, as PYBIND11_MODULE does, and export that function. "
        "Or open the file by its path, and do not import it.";
    if (other) {
        has = format("has PyInit_%s and no", other);
        advice = "Give the file and the module in its source the same name, and build it again.";
    }
    add_file_finding(set->findings, F_MODULE_MISNAMED, file->path, file,
                     format("%s PyInit_%s, so Python cannot import it: \"dynamic module does "
                            "not define module export function\".",
                            has, module_name(file)),
                     fix_by_advice("%s", advice));
}

/* "311" for ops.cpython-311-x86_64-linux-gnu.so; NULL for a file that any Python takes. */
static const char *python_tag(const struct inspected_file *file)
{
    return unless_empty(before(after(path_name(file->path), ".cpython-"), "-."));
}

static const char *module_path(const struct inspected_file *file)
{
    return path_join(path_parent(file->path), before(path_name(file->path), "."));
}

static const char *python_in_words(const char *tag)
{
    return format("%.1s.%s", tag, tag + 1);
}

/* `builds` has "PATH TAG" for each file, or its PATH alone. A wheel with builds for several of its
 * Pythons is taken to have those that matter. */
static void check_python_tag(struct file_set *set, const struct inspected_file *file,
                             const struct table *builds)
{
    if (!python_tag(file) || table_get(builds, module_path(file)))
        return;
    struct list pythons = set->wheel->pythons;
    struct list unserved = {0};
    FOR_EACH (const char, python, pythons)
        if (!table_get(builds, format("%s %s", module_path(file), python)))
            list_add(&unserved, python);
    size_t served = pythons.count - unserved.count;
    if (!unserved.count || served > 1 || may_be_opened_otherwise(set->wheel, file))
        return;
    add_file_finding(
        set->findings, F_MODULE_MISNAMED, list_last(unserved), file,
        format("is for Python %s alone, and the wheel's name lets pip install it for %s, which "
               "would not find that module.",
               python_in_words(python_tag(file)), python_in_words(list_last(unserved))),
        fix_by_advice("Build the wheel from clean, and give it the tags of the Python that its "
                      "modules are built for."));
}

void check_module_names(struct file_set *set)
{
    struct table builds = {0};
    FOR_EACH (const struct inspected_file, file, set->given)
        table_add(&builds, join(LIST(module_path(file), python_tag(file)), " "), file);
    FOR_EACH (const struct inspected_file, file, set->given) {
        if (!ends_with(file->path, ".so"))
            continue;
        check_entry_function(set, file);
        check_python_tag(set, file, &builds);
    }
}

/* Whether its name says what processor it is for */

/* The processor of a program or a shared library; NULL for any other file. */
static const struct processor *processor_of(const struct inspected_file *file)
{
    return is_linked(file->binary) ? processor_of_elf(file->binary->elf.machine) : NULL;
}

/* A wheel that has code for its own processor may hold helpers for others. */
void check_platform_tag(struct file_set *set)
{
    const char *tag = wheel_tags(path_name(set->wheel->path)).platform;
    if (!contains(tag, "_"))
        return;
    struct list misfits = {0};
    bool has_fitting_file = false;
    FOR_EACH (const struct inspected_file, file, set->given) {
        if (!processor_of(file))
            continue;
        if (matches(tag, format("*linux*_%s*", processor_of(file)->name)))
            has_fitting_file = true;
        else
            list_add(&misfits, file);
    }
    FOR_EACH (const struct inspected_file, file, misfits)
        if (!has_fitting_file || import_of(set->wheel->code, file->found_at) == IMPORT_ALWAYS)
            add_file_finding(
                set->findings, F_FILE_REFUSED, tag, file,
                format("is for Linux on %s, and the wheel's name says %s.",
                       processor_of(file)->name, tag),
                fix_by_advice("Build the wheel from clean with a compiler for that platform, or "
                              "give it the tag of the one that it was built for."));
}
