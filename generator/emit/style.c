#include "emit/style.h"

#include "base/quoting.h"

enum { USUAL_WIDTH = 80, WIDEST = 120, QUOTATION_WIDTH = 64 };

static size_t visible_width(const char *words)
{
    size_t width = 0;
    for (bool in_code = false; *words; words++) {
        in_code |= *words == '\033';
        width += !in_code;
        in_code &= *words != 'm';
    }
    return width;
}

/* Words, but a short quotation stays whole: people look for the error text that they have seen. */
static struct list unbreakable_pieces(const char *words)
{
    struct list pieces = {0};
    while (*words) {
        size_t quoted = *words == '"' ? strcspn(words + 1, "\"") : 0;
        quoted = quoted < QUOTATION_WIDTH ? quoted : 0;
        size_t length = quoted + strcspn(words + quoted, " ");
        list_add(&pieces, copy(words, length));
        words += length + (words[length] == ' ');
    }
    return pieces;
}

void add_wrapped(struct text *text, const char *words, int indent, int width)
{
    if (!width)
        width = USUAL_WIDTH;
    if (width > WIDEST)
        width = WIDEST;
    size_t start = text->length;
    while (start && text->data[start - 1] != '\n')
        start--;
    size_t column = visible_width(text_string(*text) + start);
    bool first = true;
    FOR_EACH (const char, word, unbreakable_pieces(words)) {
        if (!first && width != NEVER_WRAP && column + 1 + visible_width(word) >= (size_t)width) {
            text_format(text, "\n%*s", indent, "");
            column = (size_t)indent;
        } else if (!first) {
            text_add(text, " ");
            column++;
        }
        text_add(text, word);
        column += visible_width(word);
        first = false;
    }
    text_add(text, "\n");
}

enum { LABEL_WIDTH = 11 };

const char *paint(struct style style, const char *colour, const char *words)
{
    return style.colour ? format("\033[%sm%s\033[0m", colour, words) : words;
}

void add_labelled(struct text *text, struct style style, const char *label, const char *words)
{
    text_format(text, "%-*s", LABEL_WIDTH, label);
    add_wrapped(text, printable(words), LABEL_WIDTH, style.width);
}
