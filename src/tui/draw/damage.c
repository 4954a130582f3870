#include "tui/draw/damage.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/util.h"

enum { TAB_STOP = 8 };

struct damage damage_new(int width, int height)
{
    return (struct damage){ .width = width,
                            .height = height,
                            .cells = memory_alloc((size_t)width * (size_t)height, sizeof(bool)) };
}

void damage_free(struct damage *damage)
{
    free(damage->cells);
}

/* Marks the cells from `first` up to `end`, in reading order. */
static void touch(struct damage *damage, int first, int end)
{
    for (int cell = first; cell < min_int(end, damage->width * damage->height); cell++)
        damage->cells[cell] = true;
}

static void move(struct damage *damage, int x, int y)
{
    damage->x = clamp_int(x, 0, damage->width - 1);
    damage->y = clamp_int(y, 0, damage->height - 1);
}

static void write_cells(struct damage *damage, int count)
{
    if (damage->x == damage->width)
        move(damage, 0, damage->y + 1);

    const int here = damage->y * damage->width + damage->x;
    touch(damage, here, here + count);
    damage->x = min_int(damage->x + count, damage->width);
}

/* Obeys the sequence after ESC [, and returns its end. */
static const char *follow_control(struct damage *damage, const char *at)
{
    char *end;
    const int first = (int)strtol(at, &end, 10), n = max_int(first, 1);
    const int second = *end == ';' ? max_int((int)strtol(end + 1, NULL, 10), 1) : 1;
    const char *final = at + strspn(at, "0123456789;:?> ");
    const int x = min_int(damage->x, damage->width - 1), y = damage->y;
    const int row = y * damage->width, all = damage->width * damage->height;

    switch (*final) {
    case 'H':
        move(damage, second - 1, n - 1);
        break;
    case 'A':
    case 'B':
        move(damage, x, *final == 'A' ? y - n : y + n);
        break;
    case 'C':
    case 'D':
        move(damage, *final == 'D' ? x - n : x + n, y);
        break;
    case 'G':
        move(damage, n - 1, y);
        break;
    case 'd':
        move(damage, x, n - 1);
        break;
    case 'b':
        write_cells(damage, n);
        break;
    case 'X':
        touch(damage, row + x, row + x + n);
        break;
    case 'K':
        touch(damage, first == 0 ? row + x : row, first == 1 ? row + x + 1 : row + damage->width);
        break;
    case 'J':
        touch(damage, first == 0 ? row + x : 0, all);
        damage->cleared |= first > 0 || row + x == 0;
        break;
    case 'm':
    case 'h':
    case 'l':
        break;
    default:
        touch(damage, 0, all);
    }
    return final + (*final != '\0');
}

/* Obeys the sequence after ESC, and returns its end. */
static const char *follow_escape(struct damage *damage, const char *at)
{
    if (*at == '[')
        return follow_control(damage, at + 1);
    if (*at == '(' && at[1])
        return at + 2;
    if (*at == 'M')
        move(damage, damage->x, damage->y - 1);
    else
        touch(damage, 0, damage->width * damage->height);
    return at + (*at != '\0');
}

void damage_read(struct damage *damage, const char *bytes, size_t length)
{
    memset(damage->cells, 0, (size_t)damage->width * (size_t)damage->height * sizeof(bool));
    damage->cleared = false;
    for (const char *at = bytes; at < bytes + length;) {
        const uint32_t code = text_next(&at);

        if (code == '\0')
            at++;
        else if (code == '\033')
            at = follow_escape(damage, at);
        else if (code == '\r')
            damage->x = 0;
        else if (code == '\n')
            move(damage, damage->x, damage->y + 1);
        else if (code == '\b')
            move(damage, min_int(damage->x, damage->width - 1) - 1, damage->y);
        else if (code == '\t')
            move(damage, (damage->x / TAB_STOP + 1) * TAB_STOP, damage->y);
        else if (code >= ' ')
            write_cells(damage, text_char_width(code));
    }
}
