/* The pure choices, under tables of rows. */
#include "base/version.h"
#include "choose/compatibility.h"
#include "choose/driver.h"
#include "formats/snapshots.h"

#include "../../lib/rows.h"

static void code_on_gpus(void)
{
    static const struct row {
        const char *code;
        int capability;
        bool with_ptx, without_ptx;
    } rows[] = {
        {"8.0", 80, true, true},          {"8.0", 89, true, true},
        {"8.6", 80, false, false},        {"8.6", 90, false, false},
        {"8.6+PTX", 90, true, false},     {"compute_86", 86, true, false},
        {"compute_90", 89, false, false}, {"9.0a", 90, true, true},
        {"90a", 100, false, false},       {"10.0a", 103, false, false},
        {"100a", 103, false, false},      {"10.0f", 103, true, true},
        {"100f", 120, false, false},      {"12.0f", 121, true, true},
        {"10.3f", 100, false, false},     {"8.0", 87, false, false},
        {"8.7", 89, false, false},        {"8.7", 87, true, true},
        {"80", 87, true, false},          {"10.1", 110, true, true},
        {"10.0", 110, false, false},      {"8.8", 89, false, false},
    };
    FOR_ROWS (const struct row, row, rows) {
        struct list code = arch_parse(row->code)->exact;
        expect(runs_on(code, CUDA_RELEASE(13, 1), row->capability, true) == row->with_ptx &&
                   runs_on(code, CUDA_RELEASE(13, 1), row->capability, false) == row->without_ptx,
               __func__, row - rows);
    }
}

/* Releases for which there is no nvcc to ask. */
static void requests_of_releases(void)
{
    static const struct row {
        const char *request;
        int release;
        int refused; /* the capability, or 0 */
    } rows[] = {
        {"7.0", 12090, 0},          {"7.0", 13000, 70},        {"9.0", 11070, 90},
        {"9.0a", 11080, 90},        {"9.0a", 12000, 0},        {"9.0f", 12090, 90},
        {"10.0f", 12080, 100},      {"10.0f", 12090, 0},       {"5.0", 7050, 50},
        {"19.0", 13050, 190},       {"19.0", 19000, 0},        {"19.0a", 19000, 0},
        {"7.0", 19000, 70},         {"Blackwell", 12060, 100}, {"Blackwell", 12080, 0},
        {"10.0;10.0f", 12090, 100}, {"10.0;12.0f", 12090, 0},  {"10.0a;10.0f", 12090, 0},
    };
    FOR_ROWS (const struct row, row, rows) {
        const struct arch *refused = first_unsupported(
            NULL, &(struct toolkit){.version = row->release}, arch_parse(row->request));
        expect((refused ? refused->capability : 0) == row->refused, __func__, row - rows);
    }
}

static void gpus_under_releases(void)
{
    static const struct row {
        int release, capability;
        struct gpu_target target;
    } rows[] = {
        {12040, 89, {GPU_KNOWN, 89}},     {11070, 89, {GPU_BY_OLDER_CODE, 86}},
        {11070, 90, {GPU_BY_PTX, 86}},    {11020, 87, {GPU_BY_PTX, 86}},
        {12060, THOR, {GPU_BY_PTX, 90}},  {12080, THOR, {GPU_KNOWN, THOR_BEFORE_13}},
        {13000, THOR, {GPU_KNOWN, THOR}}, {13000, 70, {GPU_DROPPED, 0}},
    };
    FOR_ROWS (const struct row, row, rows) {
        struct gpu_target got =
            target_for_gpu(NULL, &(struct toolkit){.version = row->release}, row->capability);
        expect(got.support == row->target.support && got.capability == row->target.capability,
               __func__, row - rows);
    }
}

static void gpus_under_drivers(void)
{
    static const struct row {
        const char *driver;
        int capability;
        bool dropped;
    } rows[] = {
        {"470.256.02", 37, false}, {"495.29.05", 37, true}, {"580.178.04", 50, false},
        {"590.44.01", 50, true},   {"590.44.01", 70, true}, {"590.44.01", 75, false},
        {"590.44.01", 72, false},  {"590.44.01", 0, false}, {NULL, 70, false},
    };
    FOR_ROWS (const struct row, row, rows)
        expect(driver_dropped(row->driver, row->capability) == row->dropped, __func__, row - rows);
}

static void toolkits_on_drivers(void)
{
    static const struct row {
        int toolkit, driver;
        enum driver_support support;
    } rows[] = {
        {12040, 12040, DRIVER_FINE},
        {11080, 13000, DRIVER_FINE},
        {12050, 12040, DRIVER_MACHINE_CODE_ONLY},
        {11080, 11000, DRIVER_MACHINE_CODE_ONLY},
        {13000, 12090, DRIVER_TOO_OLD},
        {10010, 10000, DRIVER_TOO_OLD},
        {13000, 0, DRIVER_FINE},
    };
    FOR_ROWS (const struct row, row, rows)
        expect(driver_support(row->toolkit, row->driver) == row->support, __func__, row - rows);
}

static void better_drivers(void)
{
    static const struct row {
        struct library better, worse;
        const char *module;
    } rows[] = {
        {{.version = "550.54.15"}, {.version = "570.26"}, "550.54.15"},
        {{.version = "550.54.15", .kind = LIBRARY_COMPAT}, {.version = "570.26"}, "550.54.15"},
        {{.version = "535.104.05"}, {.version = "570.26", .kind = LIBRARY_COMPAT}, NULL},
        {{.version = "550.120"}, {.version = "550.54.15"}, NULL},
        {{.version = "550.120"}, {.version = NULL}, "535.104.05"},
    };
    FOR_ROWS (const struct row, row, rows)
        expect(is_better_driver(&row->better, &row->worse, row->module) &&
                   !is_better_driver(&row->worse, &row->better, row->module),
               __func__, row - rows);
}

static void libraries_on_kernels(void)
{
    static const struct row {
        const char *version, *noted_branch, *module, *card;
        enum driver_kind driver_kind;
        enum fit fit;
    } rows[] = {
        {"550.54.15", NULL, "550.54.15", "NVIDIA GeForce RTX 4090", DRIVER_LINUX_MODULE, FITS},
        {"535.104.05", "550", "550.54.15", "NVIDIA A100", DRIVER_LINUX_MODULE, DOES_NOT_FIT},
        {"580.82.07", "535", "535.161.08", "NVIDIA A100", DRIVER_LINUX_MODULE, FITS},
        {"580.82.07", "535", "535.161.08", "Tesla T4", DRIVER_LINUX_MODULE, FITS},
        {"580.82.07", "570", "535.161.08", "NVIDIA A100", DRIVER_LINUX_MODULE, DOES_NOT_FIT},
        {"580.82.07", NULL, "535.161.08", "NVIDIA A100", DRIVER_LINUX_MODULE, IN_DOUBT},
        {"580.82.07", "535", "535.161.08", "NVIDIA GeForce RTX 3090", DRIVER_LINUX_MODULE,
         DOES_NOT_FIT},
        {"580.82.07", "535", "535.161.08", "NVIDIA TITAN V", DRIVER_LINUX_MODULE, DOES_NOT_FIT},
        {"580.82.07", "535", "535.161.08", "NVIDIA RTX A6000", DRIVER_LINUX_MODULE, IN_DOUBT},
        {"580.82.07", "535", "535.161.08", "NVIDIA T400 4GB", DRIVER_LINUX_MODULE, IN_DOUBT},
        {"580.82.07", "535", "535.161.08", "NVIDIA GB202", DRIVER_LINUX_MODULE, IN_DOUBT},
        {"580.82.07", NULL, NULL, "NVIDIA A100", DRIVER_WSL, DOES_NOT_FIT},
        {NULL, NULL, NULL, "NVIDIA A100", DRIVER_WSL, IN_DOUBT},
        {"580.82.07", NULL, "540.4.0", "NVIDIA Orin", DRIVER_TEGRA, DOES_NOT_FIT},
        {NULL, NULL, "540.4.0", "NVIDIA Orin", DRIVER_TEGRA, FITS},
    };
    FOR_ROWS (const struct row, row, rows) {
        struct library library = {.file = "/compat/libcuda.so",
                                  .kind = LIBRARY_COMPAT,
                                  .version = row->version,
                                  .kernel_branches = LIST(row->noted_branch)};
        struct list gpus = LIST(KEEP(struct gpu, .name = row->card, .chip = "GB202"));
        struct survey survey = {.options.probe = PROBE_NEVER,
                                .kernel = &(struct kernel){row->driver_kind, row->module},
                                .gpus = &gpus};
        expect(driver_fit(&survey, &library) == row->fit, __func__, row - rows);
        /* Outside a folder of cuda-compat, a note alone is not trusted. */
        library.kind = LIBRARY_DRIVER;
        if (row->noted_branch)
            expect(driver_fit(&survey, &library) != FITS, __func__, row - rows);
        library.kind = LIBRARY_STUB;
        expect(driver_fit(&survey, &library) == DOES_NOT_FIT, __func__, row - rows);
    }
}

static void limits(void)
{
    expect(known_capability(CAPABILITY_LIMIT - 1) && !known_capability(CAPABILITY_LIMIT), __func__,
           0);
}

int main(void)
{
    code_on_gpus();
    requests_of_releases();
    gpus_under_releases();
    gpus_under_drivers();
    toolkits_on_drivers();
    better_drivers();
    libraries_on_kernels();
    limits();
    printf("%d failed\n", failures);
    return 0;
}
