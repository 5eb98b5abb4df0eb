/* Aho and Corasick's automaton, which finds the anchor of every message in one pass. An anchor is
 * the first text of a pattern. */
#pragma once

#include <limits.h>
#include <stddef.h>
#include <stdint.h>

struct anchors {
    uint8_t class_of[UCHAR_MAX + 1]; /* 0 for a byte that no anchor has */
    unsigned classes;
    size_t states;  /* the most that there can be */
    uint16_t *next; /* by class and state, so that a step waits for no multiplication */
    /* By state. Rows are counted from 1, and 0 is none. */
    uint16_t *first_row; /* whose anchor ends there */
    uint16_t *shorter;   /* the nearest state with a row, whose text this one's ends in */
    uint8_t *is_end;     /* it has either */
    uint16_t *next_row;  /* by row: another with the same anchor */
    uint16_t *length;    /* by row: of its anchor, without what patterns ignore */
};

const struct anchors *make_anchors(void);
