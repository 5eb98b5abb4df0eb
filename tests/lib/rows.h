/* For the tests that go through tables. Each prints the rows that fail, and then their number. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

static int failures;

static inline void expect(bool holds, const char *table, long row)
{
    if (!holds)
        failures += printf("%s: row %ld fails\n", table, row + 1) > 0;
}
