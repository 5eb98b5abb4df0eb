/* Which chip a GPU is. Each lookup gives NULL for one that the tables do not know. */
#pragma once

#include "base/memory.h"

struct chip {
    const char *name;
    int capability;
};

const struct chip *chip_of_pci_id(unsigned long id);
/* Whether no GeForce or TITAN has this chip. Other chips may be on a card of either kind. */
bool is_data_centre_chip(const char *name);
/* `compatible` is one string of the device tree's property of that name. */
const struct chip *chip_of_tegra(const char *compatible);
