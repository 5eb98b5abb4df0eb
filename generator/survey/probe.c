#include "survey/probe.h"

#include "base/quoting.h"
#include "base/version.h"
#include "formats/snapshots.h"
#include "os/console.h"
#include "os/os.h"

#include <stdlib.h>

enum { CAPABILITY_MAJOR = 75, CAPABILITY_MINOR = 76, DEVICE_LIMIT = 1024 };

/* A line at a time, so that what was learned before a hang is kept. Drivers may print too. */
static void answer(const char *key, const char *value)
{
    print_result(format("\n@%s %s\n", key, value));
}

static void list_devices(void *library)
{
    int (*get_count)(int *), (*get_device)(int *, int), (*get_attribute)(int *, int, int);
    int (*get_name)(char *, int, int), (*get_address)(char *, int, int);
    int count = 0;
    if (!os_load_function(library, "cuDeviceGetCount", &get_count) ||
        !os_load_function(library, "cuDeviceGet", &get_device) ||
        !os_load_function(library, "cuDeviceGetAttribute", &get_attribute) ||
        !os_load_function(library, "cuDeviceGetName", &get_name) ||
        !os_load_function(library, "cuDeviceGetPCIBusId", &get_address) || get_count(&count))
        return;
    for (int i = 0; i < count && i < DEVICE_LIMIT; i++) {
        int device = 0, major = 0, minor = 0;
        char name[256] = "", address[32] = "";
        if (get_device(&device, i) || get_attribute(&major, CAPABILITY_MAJOR, device) ||
            get_attribute(&minor, CAPABILITY_MINOR, device))
            continue;
        get_name(name, sizeof name - 1, device);
        get_address(address, sizeof address - 1, device);
        answer("gpu", format("%d %s %s", major * 10 + minor, lower_case(address), printable(name)));
    }
}

void probe_answer(const char *path, const char *depth)
{
    int (*get_version)(int *), (*initialize)(unsigned);
    const char *problem;
    void *library = os_load_library(path, &problem);
    if (!library || !os_load_function(library, "cuDriverGetVersion", &get_version) ||
        !os_load_function(library, "cuInit", &initialize)) {
        answer("problem", printable(or_else(problem, "it lacks cuInit")));
        return;
    }
    int version = 0, result = get_version(&version);
    if (result == CUDA_ERROR_STUB_LIBRARY || result == -1) {
        answer("stub", "yes");
    } else {
        answer("cuda", format("%d", version));
        if (leading_number(depth) != PROBE_VERSION) {
            result = initialize(0);
            answer("init", format("%d", result));
            if (result == CUDA_SUCCESS)
                list_devices(library);
        }
    }
    answer("done", "yes");
}

/* 86 0000:01:00.0 NVIDIA GeForce RTX 3090 */
static const struct gpu *read_gpu(const char *line)
{
    const char *address = after(line, " ");
    const char *name = unless_empty(after(address, " "));
    return KEEP(struct gpu, .capability = known_capability(leading_number(line)),
                .name = or_else(name, "NVIDIA GPU"), .address = before(address, " "));
}

static const char *describe_failure(struct child child, double timeout)
{
    if (child.end == CHILD_TIMED_OUT)
        return format("did not answer in %g s", timeout);
    if (child.end == CHILD_CRASHED)
        return format("crashed (%s)", child.crash);
    const char *problem = before(after(child.output, "\n@problem "), "\n");
    return problem ? format("could not be loaded (%s)", problem) : "ended without an answer";
}

static const struct probe *ask(struct survey *survey, const char *file, enum probe_depth depth)
{
    struct launch launch = {.program = NULL,
                            .arguments = LIST(PROBE_COMMAND, file, format("%d", depth))};
    if (depth != PROBE_VISIBLE_DEVICES) /* the description is of the machine */
        launch.variables = LIST(new_variable("CUDA_VISIBLE_DEVICES", NULL));
    /* Without persistence mode, a server's GPUs start one after another. Whoever asks for a trial
     * waits for that, and a build does not. */
    bool is_trial = survey->options.probe == PROBE_ALWAYS;
    double timeout = is_trial ? survey->options.trial_timeout : survey->options.timeout;
    struct child child = os_finish(os_start(launch), timeout);
    survey->probe_hung |= child.end == CHILD_TIMED_OUT;
    const char *init = after(child.output, "\n@init ");
    int cuda = leading_number(after(child.output, "\n@cuda "));
    struct probe *probe = KEEP(struct probe, .init = NO_RESULT);
    if (cuda > 0)
        probe->cuda = cuda;
    if (init)
        probe->init = (int)strtol(init, NULL, 10);
    probe->stub = contains(child.output, "\n@stub ") || probe->init == CUDA_ERROR_STUB_LIBRARY;
    FOR_EACH (const char, line, split(child.output, "\r\n"))
        if (starts_with(line, "@gpu "))
            list_add(&probe->gpus, read_gpu(after(line, " ")));
    if (!contains(child.output, "\n@done ")) {
        probe->failure = describe_failure(child, timeout);
        probe->timed_out = child.end == CHILD_TIMED_OUT;
    }
    return probe;
}

bool may_probe(const struct survey *survey)
{
    const struct survey_options *options = &survey->options;
    return options->probe != PROBE_NEVER && !options->sysroot &&
           options->target == this_processor();
}

bool driver_timed_out(const struct survey *survey)
{
    return survey->probe_hung;
}

const struct probe *survey_probe(struct survey *survey, const struct library *library,
                                 enum probe_depth depth)
{
    if (!may_probe(survey))
        return NULL;
    if (survey->options.probe == PROBE_ALWAYS && depth == PROBE_VERSION)
        depth = PROBE_DEVICES;
    const char *key = format("%d %s", depth, library->identity);
    /* After one hang the next would hang too, and the timeout is all that a build should lose.
     * Only cuInit waits for the hardware. */
    if (!table_get(&survey->probe, key) && (!survey->probe_hung || depth == PROBE_VERSION))
        table_add(&survey->probe, key, ask(survey, library->file, depth));
    return table_get(&survey->probe, key);
}
