/* The part of the setup that leads linkers and the loader to the driver's libraries. */
#pragma once

#include "run/setup.h"

void set_up_linking(struct plan *plan, const struct description *description,
                    struct build_setup *setup);
void set_up_loading(struct plan *plan, struct build_setup *setup);

/* For --load-stub. It is the one case in which a loader is led to a stub. */
void set_up_loaded_stub(struct plan *plan, const struct description *description,
                        struct build_setup *setup);
