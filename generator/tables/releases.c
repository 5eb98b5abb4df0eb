#include "tables/releases.h"

#include "base/text.h"
#include "base/version.h"

/* Drivers: from NVIDIA's toolkit release notes, for each release's first edition. Compilers: from
 * crt/host_config.h, Spack and nixpkgs; where those disagree the limits are left unknown. */
static const struct release releases[] = {
    {8000, "367.48", "369.30", {5, 3}},       {9000, "384.81", "385.54", {6, 3}},
    {9010, "390.46", "391.29", {6, 4}},       {9020, "396.26", "397.44", {7, 5}},
    {10000, "410.48", "411.31", {7, 6}},      {10010, "418.39", "418.96", {8, 8}},
    {10020, "440.33", "441.22", {8, 8}},      {11000, "450.36.06", "451.22", {9, 9}},
    {11010, "455.23", "456.38", {10, 10}},    {11020, "460.27.03", "460.82", {10, 11}},
    {11030, "465.19.01", "465.89", {10, 11}}, {11040, "470.42.01", "471.11", {11, 12}},
    {11050, "495.29.05", "496.04", {11, 12}}, {11060, "510.39.01", "511.23", {0, 0}},
    {11070, "515.43.04", "516.01", {11, 13}}, {11080, "520.61.05", "520.06", {11, 14}},
    {12000, "525.60.13", "527.41", {12, 14}}, {12010, "530.30.02", "531.14", {12, 15}},
    {12020, "535.54.03", "536.25", {12, 16}}, {12030, "545.23.06", "545.84", {12, 16}},
    {12040, "550.54.14", "551.61", {13, 17}}, {12050, "555.42.02", "555.85", {13, 17}},
    {12060, "560.28.03", "560.76", {13, 18}}, {12080, "570.26", "570.65", {14, 19}},
    {12090, "575.51.03", "576.02", {14, 19}}, {13000, "580.65.06", NULL, {15, 20}},
    {13010, "590.44.01", NULL, {15, 21}},     {13020, "595.45.04", NULL, {15, 21}},
    {13030, "610.43.02", NULL, {15, 21}},     {13040, "615", NULL, {16, 22}},
    {13050, "620", NULL, {16, 22}},
};

/* The newest CUDA that each driver branch supports: from the release notes, and nvidia-smi's banner
 * for the branches that came with no toolkit. */
static const struct branch {
    int branch, cuda;
} branches[] = {
    {367, 8000},  {375, 8000},  {384, 9000},  {387, 9010},  {390, 9010},  {396, 9020},
    {410, 10000}, {415, 10000}, {418, 10010}, {430, 10010}, {435, 10010}, {440, 10020},
    {450, 11000}, {455, 11010}, {460, 11020}, {465, 11030}, {470, 11040}, {495, 11050},
    {510, 11060}, {515, 11070}, {520, 11080}, {525, 12000}, {530, 12010}, {535, 12020},
    {545, 12030}, {550, 12040}, {555, 12050}, {560, 12060}, {565, 12070}, {570, 12080},
    {575, 12090}, {580, 13000}, {590, 13010}, {595, 13020}, {610, 13030}, {615, 13040},
    {620, 13050},
};

/* The oldest drivers that run any release of a major version: from NVIDIA's page on minor version
 * compatibility. */
static const struct release minor_compatible[] = {
    {11000, "450.80.02", "452.39", {0, 0}},
    {12000, "525.60.13", "528.33", {0, 0}},
    {13000, "580", "580", {0, 0}},
};

/* From CMake's CMakeCUDAArchitecturesAll.cmake, Spack, nixpkgs, CUDA.jl and the CUDA Programming
 * Guide. The sources disagree on 7.2's first release, so the later one is taken. */
static const struct capability_row capabilities[] = {
    {30, 4020, 10020, 0, 0, false},
    {32, 6000, 10020, 0, 0, true},
    {35, 5000, 11080, 0, 0, false},
    {37, 6050, 11080, 0, 0, false},
    {50, 6000, 12090, 0, 0, false},
    {52, 7000, 12090, 0, 0, false},
    {53, 7050, 12090, 0, 0, true},
    {60, 8000, 12090, 0, 0, false},
    {61, 8000, 12090, 0, 0, false},
    {62, 8000, 12090, 0, 0, true},
    {70, 9000, 12090, 0, 0, false},
    {72, 9020, 12090, 0, 0, true},
    {75, 10000, 0, 0, 0, false},
    {80, 11000, 0, 0, 0, false},
    {86, 11010, 0, 0, 0, false},
    {87, 11040, 0, 0, 0, true},
    {88, 13000, 0, 0, 0, true},
    {89, 11080, 0, 0, 0, false},
    {90, 11080, 0, 12000, 0, false},
    {100, 12080, 0, 12080, 12090, false},
    {101, 12080, 12090, 12080, 12090, true},
    {103, 12090, 0, 12090, 12090, false},
    {107, 13040, 0, 13040, 13040, false},
    {110, 13000, 0, 13000, 13000, true},
    {120, 12080, 0, 12080, 12090, false},
    {121, 12090, 0, 12090, 12090, false},
};

enum { CAPABILITIES_KNOWN_UP_TO = 13040 };

const struct release *release_at_most(int cuda)
{
    for (size_t i = COUNT(releases); i--;)
        if (releases[i].cuda <= cuda)
            return &releases[i];
    return NULL;
}

const struct release *release_row(int cuda)
{
    const struct release *row = release_at_most(cuda);
    return row && row->cuda == cuda ? row : NULL;
}

const struct release *oldest_drivers_for(int cuda)
{
    FOR_ROWS (const struct release, row, minor_compatible)
        if (release_major(row->cuda) == release_major(cuda))
            return row;
    return release_row(cuda);
}

int cuda_of_driver(const char *version)
{
    FOR_ROWS (const struct branch, row, branches)
        if (row->branch == leading_number(version))
            return row->cuda;
    return 0;
}

int least_cuda_of_driver(const char *version)
{
    int branch = leading_number(version);
    if (branch > branches[COUNT(branches) - 1].branch)
        return 0;
    int cuda = 0;
    FOR_ROWS (const struct branch, row, branches)
        if (row->branch <= branch)
            cuda = row->cuda;
    return cuda;
}

const struct capability_row *capability_row(int capability)
{
    for (size_t i = 0; i < COUNT(capabilities); i++)
        if (capabilities[i].capability == capability)
            return &capabilities[i];
    return NULL;
}

struct list capability_rows(void)
{
    struct list rows = {0};
    FOR_ROWS (const struct capability_row, row, capabilities)
        list_add(&rows, row);
    return rows;
}

bool capabilities_are_known(int cuda)
{
    return cuda <= CAPABILITIES_KNOWN_UP_TO && release_row(cuda);
}

int last_driver_branch(int capability)
{
    /* From NVIDIA's matrix of drivers and architectures: Kepler; then Maxwell, Pascal and Volta. */
    static const struct legacy {
        int below, branch;
    } legacies[] = {{50, 470}, {75, 580}};
    const struct capability_row *known = capability_row(capability);
    FOR_ROWS (const struct legacy, row, legacies)
        if (known && !known->tegra && capability < row->below)
            return row->branch;
    return 0;
}

int gcc_that_breaks(int cuda)
{
    /* "parameter packs not expanded", in <functional> */
    return cuda == CUDA_RELEASE(11, 5) ? 11 : 0;
}

/* libcudart.so.12, and before CUDA 12 libcudart.so.11.0 or libcudart.so.10.2. */
const char *runtime_soname(int release)
{
    int major = release_major(release);
    if (major >= 12)
        return format("libcudart.so.%d", major);
    if (major == 11)
        return "libcudart.so.11.0";
    return format("libcudart.so.%s", release_text(release));
}

/* From the release table of NVIDIA's PTX manual: 7.4 came with CUDA 11.4, and so on, but for these.
 */
int cuda_of_ptx(int major, int minor)
{
    if (major == 8 && minor > 5)
        return CUDA_RELEASE(12, minor + 1);
    if (major == 6 && minor > 2)
        return CUDA_RELEASE(10, minor - 3);
    return CUDA_RELEASE(major + (major > 6 ? 4 : 3), minor);
}

const struct cxx_standard *cxx_standard_row(int year)
{
    static const struct cxx_standard standards[] = {
        {17, 11000, "3.18"}, {20, 12000, "3.25.2"}, {23, 13030, NULL}};
    FOR_ROWS (const struct cxx_standard, row, standards)
        if (row->year == year)
            return row;
    return NULL;
}

const struct torch_build *torch_build_at(size_t index)
{
    /* From the CUDAConfig.h of PyTorch's wheels, and its notices on support for GPUs. */
    static const struct torch_build builds[] = {
        {13020, 75, 129, 80, .has_thor = true, .lacks_torchaudio = true},
        {13000, 75, 129, 80, .has_thor = true},
        {12080, 75, 129, 80, "2.11"},
        {12060, 50, 99, 80, "2.14"},
        {12040, 50, 99, 90, "2.6"},
        {12010, 50, 99, 0, "2.5"},
        {11080, 50, 99, 0, "2.7"},
    };
    return index < COUNT(builds) ? &builds[index] : NULL;
}
