/*
 * What the game's output has done. libvterm keeps the screen; modes, titles and bells are read
 * here, since it has no stack of titles and its callbacks differ from version to version.
 */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "support/pty/pty_private.h"
#include "support/test.h"

void pty_screen_resize(struct pty *pty, int width, int height)
{
    /* libvterm can fault when it shrinks, so it starts blank: the game has to redraw anyway. */
    if (pty->vterm)
        vterm_free(pty->vterm);
    pty->vterm = vterm_new(max_int(height, 2), max_int(width, 2));
    vterm_set_utf8(pty->vterm, true);
    vterm_screen_enable_altscreen(vterm_obtain_screen(pty->vterm), true);
    vterm_screen_reset(vterm_obtain_screen(pty->vterm), true);
    if (pty->modes[PTY_MODE_ALTERNATE])
        vterm_input_write(pty->vterm, "\033[?1049h", strlen("\033[?1049h"));
}

void pty_screen_open(struct pty *pty, int width, int height)
{
    pty->modes[PTY_MODE_CURSOR] = true;
    snprintf(pty->title, sizeof pty->title, "%s", PTY_FIRST_TITLE);
    pty_screen_resize(pty, width, height);
}

void pty_screen_close(struct pty *pty)
{
    vterm_free(pty->vterm);
    buffer_free(&pty->output);
    buffer_free(&pty->screen);
}

static void scan_control(struct pty *pty, const char *parameters, char final)
{
    if (parameters[0] == '?' && (final == 'h' || final == 'l')) {
        char *end = NULL;

        do {
            const unsigned long mode = strtoul(parameters + 1, &end, 10);

            if (mode < PTY_MODES)
                pty->modes[mode] = final == 'h';
            parameters = end;
        } while (*end == ';');
    } else if (final == 'c' && parameters[0] == 'c') {
        if (write(pty->job.master, pty->answer, strlen(pty->answer)) < 0)
            return; /* the line has been hung up */
    } else if (final == 't') {
        const long request = strtol(parameters, NULL, 10);

        if (request == 22 && pty->title_depth < PTY_TITLES)
            memcpy(pty->titles[pty->title_depth++], pty->title, PTY_TITLE_MAX);
        if (request == 23 && pty->title_depth > 0)
            memcpy(pty->title, pty->titles[--pty->title_depth], PTY_TITLE_MAX);
    }
}

/* Returns the length of what starts at `at`, or 0 if its end has not come yet. */
static size_t scan(struct pty *pty, const char *at)
{
    pty->bells += at[0] == '\a';
    if (at[0] != '\033')
        return 1;
    if (at[1] == '[') {
        const size_t final = 2 + strspn(at + 2, "0123456789;:<=>? !\"$");

        scan_control(pty, at + 2, at[final]);
        return at[final] ? final + 1 : 0;
    }
    if (at[1] == ']') {
        const size_t end = 2 + strcspn(at + 2, "\a\033");

        if (at[end] && (at[2] == '0' || at[2] == '2') && at[3] == ';')
            snprintf(pty->title, sizeof pty->title, "%.*s", (int)end - 4, at + 4);
        return at[end] ? end + (at[end] == '\a') : 0;
    }
    return at[1] ? 1 : 0;
}

void pty_screen_take(struct pty *pty, const char *bytes, size_t length)
{
    buffer_add(&pty->output, bytes, length);

    const char *all = pty->output.data, *end = all + pty->output.length;
    for (size_t step = 1; step > 0 && all + pty->scanned < end; pty->scanned += step)
        step = scan(pty, all + pty->scanned);

    /* libvterm garbles a character that comes in two parts. */
    const char *last = text_previous(all + pty->drawn, end), *after = last;
    if (text_next(&after) == TEXT_INVALID)
        end = last;
    vterm_input_write(pty->vterm, all + pty->drawn, (size_t)(end - all) - pty->drawn);
    pty->drawn = (size_t)(end - all);
}

struct pty_point pty_size(const struct pty *pty)
{
    struct pty_point size;

    vterm_get_size(pty->vterm, &size.y, &size.x);
    return size;
}

static int colour_index(const VTermColor *colour)
{
    if (colour->type & VTERM_COLOR_DEFAULT_MASK || !VTERM_COLOR_IS_INDEXED(colour))
        return PTY_DEFAULT_COLOUR;
    return colour->indexed.idx;
}

struct pty_cell pty_cell(const struct pty *pty, int x, int y)
{
    const VTermPos position = { .row = y, .col = x };
    const struct pty_point size = pty_size(pty);
    VTermScreenCell cell;

    if (x < 0 || y < 0 || x >= size.x || y >= size.y)
        return (struct pty_cell){ 0 };
    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), position, &cell);

    const uint32_t code = cell.chars[0] ? cell.chars[0] : ' ';
    return (struct pty_cell){
        .code = code == UINT32_MAX ? 0 : code,
        .foreground = colour_index(&cell.fg),
        .background = colour_index(&cell.bg),
        .bold = cell.attrs.bold,
        .underline = cell.attrs.underline,
        .reverse = cell.attrs.reverse,
    };
}

struct pty_point pty_cursor(const struct pty *pty)
{
    VTermPos position;

    vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &position);
    return (struct pty_point){ position.col, position.row };
}

const char *pty_screen(struct pty *pty)
{
    const struct pty_point size = pty_size(pty);

    buffer_clear(&pty->screen);
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            const uint32_t code = pty_cell(pty, x, y).code;
            char bytes[TEXT_CHAR_MAX];

            if (code)
                buffer_add(&pty->screen, bytes, (size_t)text_encode(code, bytes));
        }
        buffer_add_char(&pty->screen, '\n');
    }
    return buffer_text(&pty->screen);
}

static bool is_at(const struct pty *pty, const char *text, int x, int y)
{
    while (*text) {
        if (pty_cell(pty, x++, y).code != text_next(&text))
            return false;
        x += pty_cell(pty, x, y).code == 0;
    }
    return true;
}

bool pty_find(const struct pty *pty, const char *text, struct pty_point *at)
{
    const struct pty_point size = pty_size(pty);

    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            if (!is_at(pty, text, x, y))
                continue;
            if (at)
                *at = (struct pty_point){ x, y };
            return true;
        }
    }
    return false;
}

const struct buffer *pty_output(const struct pty *pty)
{
    return &pty->output;
}

bool pty_mode(const struct pty *pty, int mode)
{
    assert_in_range(mode, 0, PTY_MODES - 1);
    return pty->modes[mode];
}

const char *pty_title(const struct pty *pty)
{
    return pty->title;
}

int pty_bells(const struct pty *pty)
{
    return pty->bells;
}
