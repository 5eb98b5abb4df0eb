#include "inspect/python_code.h"

#include "base/paths.h"
#include "base/version.h"
#include "os/files.h"

struct source_file {
    const char *path;
    const char *statements; /* one a line */
};

struct python_code {
    const char *folder, *site;
    bool is_read, has_imports;
    struct list files; /* of struct source_file */
    struct list data;  /* the texts of the JSON files */
    bool opens_libraries;
    /* By the names of modules, with their dots. */
    struct table by_module;
    struct table imported[IMPORT_ALWAYS + 1];
};

struct python_code *python_code_in(const char *folder, const char *site)
{
    return KEEP(struct python_code, .folder = folder, .site = site);
}

/* Reading it */

/* What follows the string whose first quote is at `start`. */
static const char *after_string(const char *start)
{
    size_t quotes = start[1] == *start && start[2] == *start ? 3 : 1;
    const char *at = start + quotes;
    for (; *at && (quotes == 3 || *at != '\n'); at++) {
        if (!strncmp(at, start, quotes))
            return at + quotes;
        if (*at == '\\' && at[1])
            at++;
    }
    return at;
}

/* Whether a string that came next would start its statement. It may have the prefix r. */
static bool is_at_docstring(struct text statements)
{
    size_t end = statements.length;
    if (end && statements.data[end - 1] == 'r')
        end--;
    while (end && strchr(" \t", statements.data[end - 1]))
        end--;
    return !end || statements.data[end - 1] == '\n';
}

/* Each statement on one line with its indentation, and no comments or docstrings. */
static const char *statements_of(const char *source)
{
    struct text statements = {0};
    int brackets = 0;
    for (const char *at = source; *at;) {
        size_t length = strcspn(at, "#\"'\\\r\n()[]{}");
        if (length) {
            text_add_bytes(&statements, at, length);
            at += length;
        } else if (*at == '#') {
            at += strcspn(at, "\n");
        } else if (*at == '"' || *at == '\'') {
            const char *end = after_string(at);
            if (!is_at_docstring(statements))
                text_add(&statements, replace(copy(at, (size_t)(end - at)), "\n", " "));
            at = end;
        } else if (*at == '\\' || *at == '\r' || (*at == '\n' && brackets > 0)) {
            text_add(&statements, " ");
            at += *at == '\\' ? 1 + strspn(at + 1, "\r\n") : 1;
        } else {
            brackets += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
            text_add_bytes(&statements, at++, 1);
        }
    }
    return text_string(statements);
}

bool is_source(const char *name)
{
    return ends_with(name, ".py") || ends_with(name, ".pth") || ends_with(name, ".json");
}

static void add_source(struct python_code *code, const char *path)
{
    if (!is_source(path))
        return;
    const char *text = or_else(read_start(path, HEADER_LIMIT).data, "");
    if (ends_with(path, ".json")) {
        list_add(&code->data, text);
        return;
    }
    const char *statements = statements_of(text);
    list_add(&code->files, KEEP(struct source_file, .path = path, .statements = statements));
    FOR_EACH (const char, sign,
              LIST("ctypes", "cffi", "dlopen", "load_lib", "loadlib", "LoadLib", "loadLib"))
        code->opens_libraries |= contains(statements, sign);
}

static void add_folder(struct python_code *code, const char *folder)
{
    FOR_EACH (const struct folder_entry, entry, os_list(folder, "*")) {
        if (entry->kind != FILE_FOLDER)
            add_source(code, path_join(folder, entry->name));
        else if (!ends_with(entry->name, ".dist-info"))
            add_folder(code, path_join(folder, entry->name));
    }
}

static void read_code(struct python_code *code)
{
    if (!code->is_read)
        add_folder(code, code->folder);
    code->is_read = true;
}

/* The libraries that it loads */

bool opens_libraries(struct python_code *code)
{
    read_code(code);
    return code->opens_libraries;
}

/* A name in the data means nothing unless some code could open it. */
static struct list texts_with_names(struct python_code *code)
{
    struct list texts = {0};
    if (opens_libraries(code))
        list_extend(&texts, code->data);
    FOR_EACH (const struct source_file, file, code->files)
        list_add(&texts, file->statements);
    return texts;
}

static bool is_in_word(char character)
{
    return character && strchr(ALPHANUMERIC "_", character);
}

/* What follows the next place, from `from` on, where it stands as a whole word; or NULL. */
static const char *after_word(const char *text, const char *from, const char *word)
{
    if (!*word)
        return NULL;
    for (const char *at = strstr(from, word); at; at = strstr(at + 1, word))
        if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[strlen(word)]))
            return at + strlen(word);
    return NULL;
}

static int number_in_ending(const char *ending)
{
    return starts_with(ending, ".so.") ? leading_number(ending + strlen(".so.")) : -1;
}

bool names_library(struct python_code *code, const char *name)
{
    const char *stem = before(name, ".");
    int wanted = number_in_ending(name + strlen(stem));
    FOR_EACH (const char, text, texts_with_names(code))
        for (const char *rest = text; (rest = after_word(text, rest, stem));)
            if (number_in_ending(rest) < 0 || number_in_ending(rest) == wanted)
                return true;
    return false;
}

bool names_file(struct python_code *code, const char *name)
{
    FOR_EACH (const char, text, texts_with_names(code))
        if (after_word(text, text, name))
            return true;
    return false;
}

/* The modules that it imports */

/* "pack.ops" for SITE/pack/ops.abi3.so or SITE/pack/ops/__init__.py. NULL outside the site. */
static const char *dotted_name(const struct python_code *code, const char *path)
{
    if (!path_is_within(path, code->site))
        return NULL;
    struct list names = split(path_parent(path) + strlen(code->site), "/");
    const char *own = before(path_name(path), ".");
    if (!equal(own, "__init__"))
        list_add(&names, own);
    return join(names, ".");
}

/* From "..ops" or "pack.ops", as the file spells it. */
static const char *absolute_name(const struct python_code *code, const struct source_file *file,
                                 const char *name)
{
    size_t dots = strspn(name, ".");
    if (!dots)
        return name;
    const char *package = path_join(path_above(file->path, (int)dots), "__init__.py");
    return join(LIST(dotted_name(code, package), unless_empty(name + dots)), ".");
}

/* From "a as b, c". */
static struct list names_in_list(const char *text)
{
    struct list names = {0};
    FOR_EACH (const char, item, split(text, ","))
        list_add(&names, list_at(split(item, " \t()"), 0));
    return names;
}

/* "from pack import ops" gives "pack" and "pack.ops", though that may be no module. */
static struct list imports_in_statement(const struct python_code *code,
                                        const struct source_file *file, const char *statement)
{
    if (starts_with(statement, "import "))
        return names_in_list(after(statement, " "));
    if (!starts_with(statement, "from "))
        return (struct list){0};
    const char *from = absolute_name(code, file, before(trim(after(statement, " "), " "), " "));
    struct list modules = LIST(from);
    FOR_EACH (const char, name, names_in_list(or_else(after(statement, " import"), "")))
        list_add(&modules, format("%s.%s", from, name));
    return modules;
}

static struct list imports_in_file(const struct python_code *code, const struct source_file *file,
                                   bool with_conditional)
{
    struct list modules = {0};
    FOR_EACH (const char, line, split(file->statements, "\n")) {
        bool is_unconditional = starts_with(line, "import ") || starts_with(line, "from ");
        if (is_unconditional || (with_conditional && contains(line, "import ")))
            FOR_EACH (const char, statement, split(line, ";:"))
                list_extend(&modules, imports_in_statement(code, file, trim(statement, " \t")));
    }
    return modules;
}

/* Adds the modules, the packages that they are in, and all that those always import. */
static void add_imported(struct python_code *code, struct list modules, struct table *imported)
{
    for (size_t i = 0; i < modules.count; i++) {
        const char *module = modules.items[i];
        if (!table_add(imported, module, module))
            continue;
        list_add(&modules, before_last(module, '.'));
        const struct source_file *file = table_get(&code->by_module, module);
        if (file)
            list_extend(&modules, imports_in_file(code, file, false));
    }
}

static bool is_outermost(const struct python_code *code, const char *module)
{
    while (contains(module, ".")) {
        module = before_last(module, '.');
        if (table_get(&code->by_module, module))
            return false;
    }
    return true;
}

static void read_imports(struct python_code *code)
{
    read_code(code);
    struct list modules = {0};
    FOR_EACH (const struct source_file, file, code->files) {
        const char *name = dotted_name(code, file->path);
        if (name && ends_with(file->path, ".py") && table_add(&code->by_module, name, file))
            list_add(&modules, name);
    }
    FOR_EACH (const char, module, modules) {
        const struct source_file *file = table_get(&code->by_module, module);
        bool is_package = equal(path_name(file->path), "__init__.py");
        add_imported(code, imports_in_file(code, file, true), &code->imported[IMPORT_SOMETIMES]);
        if (is_package)
            add_imported(code, LIST(module), &code->imported[IMPORT_WITH_SUBPACKAGE]);
        if (is_package ? is_outermost(code, module) : !contains(module, "."))
            add_imported(code, LIST(module), &code->imported[IMPORT_ALWAYS]);
    }
    code->has_imports = true;
}

enum import_kind import_of(struct python_code *code, const char *path)
{
    if (!code->has_imports)
        read_imports(code);
    const char *module = dotted_name(code, path);
    enum import_kind kind = module ? IMPORT_ALWAYS : IMPORT_UNSEEN;
    while (kind != IMPORT_UNSEEN && !table_get(&code->imported[kind], module))
        kind--;
    return kind;
}

bool imports_by_name(struct python_code *code)
{
    read_code(code);
    FOR_EACH (const struct source_file, file, code->files)
        if (contains(file->statements, "import_module") || contains(file->statements, "__import__"))
            return true;
    return false;
}
