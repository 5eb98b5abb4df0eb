#include "inspect/static_runtime.h"

#include "base/version.h"
#include "common/elf_symbols.h"
#include "common/embedded_code.h"

/* The runtime names the driver's functions that it calls. Each of these came with a major version,
 * and the newest is first. */
static const struct sign {
    int major;
    const char *function;
} signs[] = {{13, "MemGetDefaultMemPool"}, {12, "LibraryLoadData"}, {11, "MemAllocAsync"}};

static const struct sign *newest_sign_in(struct source constants)
{
    if (!source_has(constants, "CUDA driver version is insufficient for CUDA runtime version"))
        return NULL;
    FOR_ROWS (const struct sign, sign, signs)
        if (source_has(constants, sign->function))
            return sign;
    return NULL;
}

static bool is_release(uint64_t number)
{
    return number >= CUDA_RELEASE(1, 0) && number < CUDA_RELEASE(100, 0) && number % 10 == 0;
}

/* The runtime has a table of those functions. A row has three words, and one of them is the release
 * that brought the function. CUDA 13.0 has 522 rows. Returns 0 where there is no such table. */
static int newest_release_in_table(struct bytes data)
{
    enum { WORD = sizeof(uint64_t), ROW = 3 * WORD, LEAST_ROWS = 300 };
    uint64_t newest = 0;
    for (size_t column = 0; column < ROW; column += WORD) {
        size_t rows = 0;
        uint64_t highest = 0;
        uint64_t word;
        for (size_t at = column; bytes_read(data, at, &word, WORD); at += ROW) {
            rows = is_release(word) ? rows + 1 : 0;
            if (rows <= 1 || word > highest)
                highest = word;
            if (rows >= LEAST_ROWS && highest > newest)
                newest = highest;
        }
    }
    return (int)newest;
}

static int major_by_table(struct source file)
{
    enum { SECTION_LIMIT = 64 * 1024 * 1024 };
    const struct source *section = list_at(elf_sections(file, ".data.rel.ro"), 0);
    if (!section)
        return 0;
    struct bytes data = source_bytes(*section, SECTION_LIMIT);
    int release = newest_release_in_table(data);
    release_early(data);
    return release_major(release);
}

static struct static_runtime runtime_in(struct source file)
{
    const struct source *constants = list_at(elf_sections(file, ".rodata"), 0);
    const struct sign *sign = constants ? newest_sign_in(*constants) : NULL;
    if (sign != &signs[0])
        return (struct static_runtime){.major = sign ? sign->major : 0};
    /* Every later runtime has the newest sign too. */
    int major = major_by_table(file);
    if (major < sign->major)
        return (struct static_runtime){.major = sign->major, .may_be_later = true};
    return (struct static_runtime){.major = major};
}

struct static_runtime static_runtime_of(const struct binary *binary)
{
    if (!is_linked(binary))
        return (struct static_runtime){0};
    struct source file = open_source(binary->file);
    struct static_runtime runtime = runtime_in(file);
    close_source(file);
    return runtime;
}
