#include "explain/anchors.h"

#include "base/memory.h"
#include "explain/messages.h"

enum { IGNORED_CLASS = 1 };

/* Returns the most states that there can be. */
static size_t assign_classes(struct anchors *anchors)
{
    size_t states = 1;
    anchors->classes = IGNORED_CLASS + 1;
    for (int byte = 0; byte <= UCHAR_MAX; byte++)
        if (is_ignored_in_patterns((char)byte))
            anchors->class_of[byte] = IGNORED_CLASS;
    for (size_t row = 0; row < message_count; row++) {
        const char *text;
        size_t length = pattern_anchor(messages[row].pattern, &text);
        states += length;
        for (size_t i = 0; i < length; i++)
            if (!anchors->class_of[(unsigned char)text[i]])
                anchors->class_of[(unsigned char)text[i]] = (uint8_t)anchors->classes++;
    }
    return states;
}

static void add_rows(struct anchors *anchors)
{
    uint16_t states = 1;
    for (uint16_t row = (uint16_t)message_count; row > 0; row--) {
        const char *text;
        size_t length = pattern_anchor(messages[row - 1].pattern, &text);
        uint16_t state = 0;
        for (size_t i = 0; i < length; i++) {
            if (is_ignored_in_patterns(text[i]))
                continue;
            uint16_t *next =
                &anchors->next[anchors->class_of[(unsigned char)text[i]] * anchors->states + state];
            if (!*next)
                *next = states++;
            state = *next;
            anchors->length[row]++;
        }
        anchors->next_row[row] = anchors->first_row[state];
        anchors->first_row[state] = row;
    }
}

/* Breadth first, each state takes over the steps of the longest state that its text ends in. */
static void add_fallbacks(struct anchors *anchors, size_t states)
{
    uint16_t *fallback = allocate(states * sizeof *fallback);
    uint16_t *queue = allocate(states * sizeof *queue);
    for (size_t done = 0, queued = 1; done < queued; done++) {
        uint16_t state = queue[done];
        uint16_t back = fallback[state];
        anchors->shorter[state] = anchors->first_row[back] ? back : anchors->shorter[back];
        anchors->is_end[state] = anchors->first_row[state] || anchors->shorter[state];
        for (unsigned class = 0; class < anchors->classes; class ++) {
            uint16_t *next = &anchors->next[class * states + state];
            uint16_t from_back = state ? anchors->next[class * states + back] : 0;
            if (*next) {
                fallback[*next] = from_back;
                queue[queued++] = *next;
            } else {
                *next = class == IGNORED_CLASS ? state : from_back;
            }
        }
    }
}

const struct anchors *make_anchors(void)
{
    struct anchors *anchors = NEW(struct anchors);
    size_t states = assign_classes(anchors);
    anchors->states = states;
    anchors->next = allocate(states * anchors->classes * sizeof(uint16_t));
    anchors->first_row = allocate(states * sizeof(uint16_t));
    anchors->shorter = allocate(states * sizeof(uint16_t));
    anchors->is_end = allocate(states);
    anchors->next_row = allocate((message_count + 1) * sizeof(uint16_t));
    anchors->length = allocate((message_count + 1) * sizeof(uint16_t));
    add_rows(anchors);
    add_fallbacks(anchors, states);
    return anchors;
}
