#include "tables/chips.h"

#include "base/text.h"

/* Device ids under vendor 10de. From pci.ids of 2026-08-22 (pciutils/pciids), envytools' pciid.rst
 * and the name table of NVIDIA's open kernel modules; capabilities from NVIDIA's lists of CUDA
 * GPUs. The order of ids does not follow capability, so an id between rows is unknown. */
static const struct {
    unsigned long first, last;
    struct chip chip;
} pci_chips[] = {
    {0x0fc0, 0x0fff, {"GK107", 30}},  {0x1000, 0x102c, {"GK110", 35}},
    {0x102d, 0x102d, {"GK210", 37}},  {0x102e, 0x103f, {"GK110", 35}},
    {0x1180, 0x11bf, {"GK104", 30}},  {0x11c0, 0x11ff, {"GK106", 30}},
    {0x1280, 0x12bf, {"GK208", 35}},  {0x1340, 0x137f, {"GM108", 50}},
    {0x1380, 0x13bf, {"GM107", 50}},  {0x13c0, 0x13ff, {"GM204", 52}},
    {0x1400, 0x143f, {"GM206", 52}},  {0x1580, 0x15ff, {"GP100", 60}},
    {0x1613, 0x1676, {"GM204", 52}},  {0x174d, 0x174e, {"GM108", 50}},
    {0x1789, 0x179c, {"GM107", 50}},  {0x17c0, 0x17ff, {"GM200", 52}},
    {0x1b00, 0x1b7f, {"GP102", 61}},  {0x1b80, 0x1bff, {"GP104", 61}},
    {0x1c00, 0x1c7f, {"GP106", 61}},  {0x1c80, 0x1cff, {"GP107", 61}},
    {0x1d00, 0x1d7f, {"GP108", 61}},  {0x1d80, 0x1dff, {"GV100", 70}},
    {0x1e00, 0x1e7f, {"TU102", 75}},  {0x1e80, 0x1eff, {"TU104", 75}},
    {0x1f00, 0x1f7f, {"TU106", 75}},  {0x1f80, 0x1fff, {"TU117", 75}},
    {0x2080, 0x20ff, {"GA100", 80}},  {0x2180, 0x21ff, {"TU116", 75}},
    {0x2200, 0x227f, {"GA102", 86}},  {0x2300, 0x237f, {"GH100", 90}},
    {0x2400, 0x247f, {"GA103", 86}},  {0x2480, 0x24ff, {"GA104", 86}},
    {0x2500, 0x257f, {"GA106", 86}},  {0x2580, 0x25ff, {"GA107", 86}},
    {0x2680, 0x26ff, {"AD102", 89}},  {0x2700, 0x277f, {"AD103", 89}},
    {0x2780, 0x27ff, {"AD104", 89}},  {0x2800, 0x287f, {"AD106", 89}},
    {0x2880, 0x28ff, {"AD107", 89}},  {0x2900, 0x297f, {"GB100", 100}},
    {0x2980, 0x29ff, {"GB102", 100}}, {0x2b00, 0x2b00, {"GB10B", 110}},
    {0x2b80, 0x2bff, {"GB202", 120}}, {0x2c00, 0x2c7f, {"GB203", 120}},
    {0x2d00, 0x2d7f, {"GB206", 120}}, {0x2d80, 0x2dff, {"GB207", 120}},
    {0x2e00, 0x2e7f, {"GB20B", 121}}, {0x2f00, 0x2f7f, {"GB205", 120}},
    {0x3180, 0x31ff, {"GB110", 103}},
};

/* From the board tables of jetson_stats and the machine files of meta-tegra. */
static const struct {
    const char *compatible;
    struct chip chip;
} tegra_chips[] = {
    {"nvidia,tegra124", {"Jetson TK1", 32}},  {"nvidia,tegra210", {"Jetson TX1 or Nano", 53}},
    {"nvidia,tegra186", {"Jetson TX2", 62}},  {"nvidia,tegra194", {"Jetson Xavier", 72}},
    {"nvidia,tegra234", {"Jetson Orin", 87}}, {"nvidia,tegra264", {"Jetson Thor", 110}},
};

const struct chip *chip_of_pci_id(unsigned long id)
{
    for (size_t i = 0; i < COUNT(pci_chips); i++)
        if (id >= pci_chips[i].first && id <= pci_chips[i].last)
            return &pci_chips[i].chip;
    return NULL;
}

bool is_data_centre_chip(const char *name)
{
    static const char *const names[] = {"GA100", "GH100", "GB100", "GB102", "GB110", NULL};
    return matches_any(name, names);
}

const struct chip *chip_of_tegra(const char *compatible)
{
    for (size_t i = 0; i < COUNT(tegra_chips); i++)
        if (equal(compatible, tegra_chips[i].compatible))
            return &tegra_chips[i].chip;
    return NULL;
}
