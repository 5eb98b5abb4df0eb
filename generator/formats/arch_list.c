#include "formats/arch_list.h"

#include "base/text.h"
#include "base/version.h"
#include "formats/snapshots.h"

enum { LOWEST_CAPABILITY = 20, WORDS_LIMIT = 1000 };

/* As in PyTorch's torch/utils/cpp_extension.py. A toolkit knows one of Thor's two numbers. */
static const struct family {
    const char *name;
    int members[4];
    bool ptx; /* for the highest */
} families[] = {
    {"kepler+tesla", {37}, false},
    {"kepler", {35}, true},
    {"maxwell+tegra", {53}, false},
    {"maxwell", {50, 52}, true},
    {"pascal", {60, 61}, true},
    {"volta+tegra", {72}, false},
    {"volta", {70}, true},
    {"turing", {75}, true},
    {"ampere+tegra", {87}, false},
    {"ampere", {80, 86}, true},
    {"ada", {89}, true},
    {"hopper", {90}, true},
    {"blackwell+tegra", {101, 110}, false},
    {"blackwell", {100, 103, 120, 121}, true},
    {"rubin", {107}, true},
};

static int compare(const void *a, const void *b)
{
    const struct arch *first = *(const void *const *)a, *second = *(const void *const *)b;
    if (first->capability != second->capability)
        return first->capability - second->capability;
    if (first->code != second->code)
        return second->code - first->code;
    return strcmp(first->suffix, second->suffix);
}

void arch_add(struct list *list, struct arch arch)
{
    struct arch *item = NULL;
    FOR_EACH (struct arch, other, *list)
        if (other->capability == arch.capability && equal(other->suffix, arch.suffix))
            item = other;
    if (!item) {
        item = keep(&arch, sizeof arch);
        list_add(list, item);
    }
    item->code |= arch.code;
    item->ptx |= arch.ptx;
    list_sort(list, compare);
}

static bool skip(const char **text, const char *prefix)
{
    bool found = starts_with(*text, prefix);
    *text += found ? strlen(prefix) : 0;
    return found;
}

static bool parse_exact(const char *word, struct arch *arch)
{
    bool sm = skip(&word, "sm_") || skip(&word, "sm"), compute = !sm && skip(&word, "compute_");
    int number = take_number(&word);
    bool dotted = skip(&word, ".");
    if (dotted) {
        if (strspn(word, DIGITS) != 1)
            return false;
        number = number * 10 + take_number(&word);
    }
    /* A bare number is CMake's spelling, and means both. */
    *arch = (struct arch){
        .capability = number, .suffix = "", .code = !compute, .ptx = compute || !(sm || dotted)};
    if (*word == 'a' || *word == 'f')
        arch->suffix[0] = *word++;
    if (skip(&word, "+ptx")) {
        arch->ptx = true;
    } else if (!sm && !compute && *word == '-') {
        arch->code = skip(&word, "-real");
        arch->ptx = !arch->code && skip(&word, "-virtual");
    }
    return !*word && number >= LOWEST_CAPABILITY && number < CAPABILITY_LIMIT;
}

static bool parse_word(struct arch_request *requested, const char *word)
{
    FOR_ROWS (const struct family, family, families) {
        if (!equal(word, family->name))
            continue;
        struct arch_family *members = KEEP(struct arch_family, .ptx = family->ptx);
        FOR_ROWS (const int, capability, family->members)
            if (*capability)
                arch_add(&members->members, (struct arch){.capability = *capability, .code = true});
        list_add(&requested->families, members);
        return true;
    }
    struct arch arch;
    if (equal(word, "native"))
        requested->native = true;
    else if (equal(word, "all"))
        requested->all = true;
    else if (equal(word, "all-major"))
        requested->all_major = true;
    else if (parse_exact(word, &arch))
        arch_add(&requested->exact, arch);
    else
        return false;
    return true;
}

const struct arch_request *arch_parse(const char *text)
{
    struct arch_request *requested = NEW(struct arch_request);
    struct list words = split(lower_case(text), WHITE_SPACE ",;\"'");
    requested->text = unquote(text);
    if (!words.count || words.count > WORDS_LIMIT)
        return NULL;
    FOR_EACH (const char, word, words)
        if (!parse_word(requested, word))
            return NULL;
    return requested;
}

/* Lists of architectures as each consumer wants them. */

enum { FLASH_ATTENTION_FROM = 80, FLASH_ATTENTION_BELOW = 130 };

const char *arch_for_cmake(struct list list)
{
    struct list words = {0};
    FOR_EACH (const struct arch, arch, list) {
        const char *only = "";
        if (arch->code != arch->ptx)
            only = arch->code ? "-real" : "-virtual";
        list_add(&words, format("%d%s%s", arch->capability, arch->suffix, only));
    }
    return join(words, ";");
}

/* PyTorch knows no "f", and has no way to ask for PTX alone. */
const char *arch_for_torch(struct list list)
{
    struct list merged = {0}, words = {0};
    FOR_EACH (const struct arch, arch, list) {
        struct arch known = *arch;
        if (equal(known.suffix, "f"))
            known.suffix[0] = '\0';
        arch_add(&merged, known);
    }
    FOR_EACH (const struct arch, arch, merged)
        list_add(&words, format("%s%s%s", capability_text(arch->capability), arch->suffix,
                                arch->ptx ? "+PTX" : ""));
    return join(words, ";");
}

/* "arch=compute_86,code=sm_86", as strings. */
static struct list arch_for_nvcc(struct list list)
{
    struct list words = {0};
    FOR_EACH (const struct arch, arch, list) {
        const char *name = format("%d%s", arch->capability, arch->suffix);
        if (arch->code)
            list_add(&words, format("arch=compute_%s,code=sm_%s", name, name));
        if (arch->ptx)
            list_add(&words, format("arch=compute_%s,code=compute_%s", name, name));
    }
    return words;
}

static const char *for_flash_attention(struct list list)
{
    struct list words = {0};
    FOR_EACH (const struct arch, arch, list) {
        int capability = arch->capability == THOR_BEFORE_13 ? THOR : arch->capability;
        if (capability >= FLASH_ATTENTION_FROM && capability < FLASH_ATTENTION_BELOW)
            list_add_once(&words, format("%d", capability / 10 * 10));
    }
    return join(words, ";");
}

static const char *as_dotted_numbers(struct list list)
{
    struct list words = {0};
    FOR_EACH (const struct arch, arch, list)
        list_add_once(&words, capability_text(arch->capability));
    return join(words, ";");
}

static const char *for_bazel(struct list list)
{
    struct list words = {0};
    FOR_EACH (const struct arch, arch, list) {
        const char *kind = arch->ptx ? "compute" : "sm";
        list_add(&words, format("%s_%d%s", kind, arch->capability, arch->suffix));
    }
    return join(words, ",");
}

const char *arch_spelled(struct list list, enum arch_spelling spelling)
{
    const struct arch *lowest = list_at(list, 0);
    if (!lowest)
        return "";
    switch (spelling) {
    case SPELLING_TORCH:
        return arch_for_torch(list);
    case SPELLING_DOTTED:
        return as_dotted_numbers(list);
    case SPELLING_ONE_NUMBER:
        return format("%d", lowest->capability);
    case SPELLING_FLASH_ATTENTION:
        return for_flash_attention(list);
    case SPELLING_GENCODE:
        return join(arch_for_nvcc(list), ";");
    case SPELLING_FLAGS:
        return format("-gencode=%s", join(arch_for_nvcc(list), " -gencode="));
    case SPELLING_BAZEL:
        return for_bazel(list);
    default:
        return arch_for_cmake(list);
    }
}
