#include "survey/nvml.h"

#include "base/paths.h"
#include "formats/headers.h"
#include "formats/stub.h"
#include "os/files.h"
#include "survey/binary.h"

const struct binary *nvml_at(struct survey *survey, const char *path)
{
    const struct binary *binary = file_exists(path) ? binary_at(survey, path) : NULL;
    bool is_sound = binary && binary->elf.state == ELF_WHOLE && !binary_is_foreign(survey, binary);
    return is_sound && equal(binary->elf.soname, NVML_SONAME) ? binary : NULL;
}

const char *nvml_stub_in(struct survey *survey, struct list library_folders)
{
    FOR_EACH (const char, folder, library_folders) {
        const char *path = path_join(folder, "stubs/" NVML_LINK_NAME);
        if (nvml_at(survey, path))
            return usable_path(path);
    }
    return NULL;
}

struct list nvml_symbols(const char *header)
{
    struct bytes text = read_start(header, HEADER_LIMIT);
    struct list symbols = nvml_header_symbols(text.data);
    release_early(text);
    return symbols;
}
