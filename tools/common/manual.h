/* The manual page and the shells' completion, both made from the table of commands and options. */
#pragma once

#include "base/list.h"

/* Not in the help: the shells' completion scripts call the first, and the second makes the manual
 * page. */
#define COMPLETE_COMMAND "--complete"
#define MANUAL_COMMAND "--manual"

/* What may follow the words typed so far, a line each. Nothing stands for a file's name. */
const char *completions(struct list words, const char *begun);
const char *manual_page(void);
