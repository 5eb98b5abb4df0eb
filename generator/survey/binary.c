#include "survey/binary.h"

#include "base/text.h"
#include "os/files.h"

#include <stdlib.h>

/* A file that is open as a source for the parsers */

/* The start of a file holds many small tables, and on a cluster each read is slow. */
enum { START_SIZE = 16 * 1024 };

struct open_file {
    struct os_file *file;
    struct bytes start;
};

static bool read_file(const void *file, unsigned long long offset, void *into, size_t size)
{
    const struct open_file *open = file;
    return bytes_read(open->start, offset, into, size) ||
           os_read_at(open->file, offset, into, size);
}

struct source open_source(const char *path)
{
    unsigned long long size = 0;
    struct os_file *file = os_open(usable_path(path), &size);
    if (!file)
        return (struct source){0};
    size_t start_size = size < START_SIZE ? (size_t)size : START_SIZE;
    char *start = malloc(START_SIZE);
    if (!start || !os_read_at(file, 0, start, start_size))
        start_size = 0;
    struct open_file *open =
        KEEP(struct open_file, .file = file, .start = {.data = start, .size = start_size});
    return (struct source){.read = read_file, .file = open, .size = size};
}

void close_source(struct source source)
{
    const struct open_file *open = source.file;
    if (!open)
        return;
    os_close(open->file);
    free((void *)open->start.data);
}

struct elf elf_of_file(const char *path)
{
    struct source source = open_source(path);
    struct elf elf = elf_parse(source);
    close_source(source);
    return elf;
}

/* What the loader sees of it */

enum { MAGIC_SIZE = 64 };

const struct binary *binary_at(struct survey *survey, const char *path)
{
    const char *file = real_path(path);
    struct binary *binary = file ? table_get(&survey->binary, file) : NULL;
    if (binary || !file)
        return binary;
    struct file_status status = file_status(file);
    binary = KEEP(struct binary, .file = file, .identity = or_else(status.identity, file),
                  .regular = status.kind == FILE_REGULAR, .own = status.own, .size = status.size,
                  .modified = status.modified);
    struct source source = open_source(file);
    binary->forbidden = binary->regular && !source.file && !is_readable(file);
    binary->start = source_bytes(source, MAGIC_SIZE);
    binary->elf = elf_parse(source);
    close_source(source);
    table_add(&survey->binary, file, binary);
    return binary;
}

const char *binary_is_foreign(const struct survey *survey, const struct binary *binary)
{
    const struct elf *elf = &binary->elf;
    if (elf->state == ELF_OTHER_CLASS)
        return "32-bit";
    const struct processor *other = processor_of_elf(elf->machine);
    if (elf->state != ELF_WHOLE || other == survey->options.target)
        return NULL;
    return other ? format("for %s", other->name) : "for another processor";
}

const struct processor *survey_processor(void)
{
    return processor_of_elf(elf_of_file(system_path("/bin/sh")).machine);
}

bool runs_here(const struct survey *survey, const char *program)
{
    struct elf elf = elf_of_file(program);
    if (elf.state == ELF_INVALID)
        return !is_in_sysroot(survey, program);
    return processor_of_elf(elf.machine) == this_processor();
}
