#include "doctor/consumers.h"

#include "base/paths.h"
#include "formats/file_tree.h"
#include "os/files.h"
#include "survey/toolkit_search.h"

/* From torch/utils/cpp_extension.py, CMakeDetermineCUDACompiler.cmake, the build scripts of the
 * two crates, and Triton's driver.py. */
const struct consumer consumers[CONSUMER_COUNT] = {
    [CONSUMER_PYTORCH] = {.name = "PyTorch extensions",
                          .takes = TAKES_ROOT,
                          .places = {"$CUDA_HOME", "$CUDA_PATH", NVCC_ON_PATH, "/usr/local/cuda"},
                          .failure = "CUDA_HOME environment variable is not set"},
    [CONSUMER_CMAKE] = {.name = "CMake",
                        .takes = TAKES_NVCC,
                        .places = {"$CUDACXX", NVCC_ON_PATH, "$CUDA_PATH"},
                        .failure = "No CMAKE_CUDA_COMPILER could be found",
                        .other_failure = "Failed to find nvcc"},
    [CONSUMER_NVCC] = {.name = "plain nvcc",
                       .takes = TAKES_NVCC,
                       .places = {NVCC_ON_PATH},
                       .failure = "nvcc: command not found"},
    [CONSUMER_CC] = {.name = "plain cc", .takes = TAKES_COMPILERS_HEADER},
    [CONSUMER_CUDARC] = {.name = "the crate cudarc",
                         .takes = TAKES_NVCC,
                         .places = {NVCC_ON_PATH},
                         .failure = "Failed to execute `nvcc`",
                         .program = "cargo"},
    [CONSUMER_BINDGEN_CUDA] = {.name = "the crate bindgen_cuda",
                               .takes = TAKES_FIRST_HEADER,
                               .places = {"$CUDA_PATH", "$CUDA_ROOT", "$CUDA_TOOLKIT_ROOT_DIR",
                                          "/usr", "/usr/local/cuda", "/opt/cuda", "/usr/lib/cuda"},
                               .failure = "Could not find CUDA in standard locations",
                               .program = "cargo"},
    [CONSUMER_TRITON] = {.name = "Triton",
                         .takes = TAKES_DRIVER,
                         .failure = "libcuda.so cannot found!"},
};

/* NULL where the search goes on. */
static const char *path_at(struct survey *survey, const char *place)
{
    if (*place == '$')
        return unless_empty(unquote(shell_variable(survey->environment, place + 1)));
    if (equal(place, NVCC_ON_PATH))
        return find_program(shell_path(survey), "nvcc");
    return file_exists(system_path(place)) ? system_path(place) : NULL;
}

static const char *what_it_takes(const struct consumer *consumer, const char *place,
                                 const char *path)
{
    if (consumer->takes == TAKES_ROOT && equal(place, NVCC_ON_PATH))
        return path_above(path, 2);
    if (consumer->takes == TAKES_FIRST_HEADER && !is_file(path_join(path, "include/cuda.h")))
        return NULL;
    if (consumer->takes == TAKES_NVCC && equal(place, "$CUDA_PATH")) {
        const char *nvcc = path_join(path, program_file("bin/nvcc"));
        return is_program(nvcc) ? nvcc : NULL;
    }
    return path;
}

struct consumer_search survey_consumer(struct survey *survey, const struct consumer *consumer)
{
    FOR_EACH (const char, place, list_until_null(consumer->places)) {
        const char *path = path_at(survey, place);
        if (path)
            path = what_it_takes(consumer, place, path);
        if (!path)
            continue;
        /* A launcher or a wrapper leads on to the nvcc that our settings have put on PATH. */
        const char *settings = shell_variable(survey->environment, "CUDAToolkit_ROOT");
        bool is_assembled =
            contains(absolute_path(path), OWN_FOLDER) ||
            (consumer->takes == TAKES_NVCC && survey->environment->record.description &&
             contains(settings, "toolkit-"));
        return (struct consumer_search){.place = path,
                                        .toolkit =
                                            toolkit_of_value(survey, path, shell_path(survey)),
                                        .is_assembled = is_assembled};
    }
    return (struct consumer_search){0};
}
