#include "support/pty/plain.h"

#include <stdio.h>

#include "support/fixture/home.h"
#include "support/test.h"

enum { CELL_WIDTH = 2, ARGS_MAX = 32, PICTURE_MAX = 4096 };

struct search {
    const char *picture;
    struct pty_point *found;
};

struct pty_cell plain_cell(const struct plain *plain, int column, int row)
{
    return pty_cell(plain->pty, plain->origin.x + column * CELL_WIDTH, plain->origin.y + row);
}

static bool matches(const struct plain *plain, const char *picture)
{
    for (int column = 0, row = 0; *picture; picture++) {
        if (*picture == '\n') {
            column = 0;
            row++;
            continue;
        }
        if (*picture != '_' && plain_cell(plain, column, row).code != (uint32_t)*picture)
            return false;
        column++;
    }
    return true;
}

static bool shows_picture(struct pty *pty, const void *context)
{
    const struct search *search = context;
    const struct pty_point size = pty_size(pty);

    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            const struct plain candidate = { .pty = pty, .origin = { x, y } };

            if (matches(&candidate, search->picture)) {
                *search->found = candidate.origin;
                return true;
            }
        }
    }
    return false;
}

void plain_wait(struct plain *plain, const char *picture)
{
    char what[PICTURE_MAX + 16];

    snprintf(what, sizeof what, "the board\n%s", picture);
    pty_wait_until(plain->pty, shows_picture, &(struct search){ picture, &plain->origin }, what);
}

void plain_wait_covered(struct plain *plain, int width, int height)
{
    char picture[PICTURE_MAX] = "";

    assert_true((width + 1) * height < PICTURE_MAX);
    for (int i = 0; i < (width + 1) * height; i++)
        picture[i] = i % (width + 1) == width ? '\n' : '.';
    plain_wait(plain, picture);
}

struct plain plain_start(const char *rows, struct pty_options options)
{
    const int width = (int)strcspn(rows, "\n");
    const int height = (int)strlen(rows) / (width + 1);
    struct buffer file = { 0 };
    int mines = 0, count = 0;

    for (const char *cell = rows; *cell; cell++)
        mines += *cell == 'M';
    buffer_printf(&file, "%dx%dx%d\n%s", width, height, mines, rows);

    const char *args[ARGS_MAX] = { PLAIN_ARGS, "--board", home_write("board.mine", file.data) };
    buffer_free(&file);
    while (args[count])
        count++;
    while (options.args && *options.args && count < ARGS_MAX - 1)
        args[count++] = *options.args++;
    options.args = args;

    struct plain plain = { .pty = pty_start(options) };
    plain_wait_covered(&plain, width, height);
    return plain;
}

void plain_mouse(const struct plain *plain, enum event_type type, enum event_button button,
                 int column, int row)
{
    (plain->mouse ? plain->mouse : pty_mouse)(
        plain->pty, type, button, plain->origin.x + column * CELL_WIDTH, plain->origin.y + row);
}

void plain_click(const struct plain *plain, enum event_button button, int column, int row)
{
    plain_mouse(plain, EVENT_PRESS, button, column, row);
    plain_mouse(plain, EVENT_RELEASE, button, column, row);
}

void plain_buttons(const struct plain *plain, const char *steps, int column, int row)
{
    for (; *steps; steps++) {
        const enum event_button other =
            strchr("Mm", *steps) ? EVENT_BUTTON_MIDDLE : EVENT_BUTTON_RIGHT;

        plain_mouse(plain, strchr("LMR", *steps) ? EVENT_PRESS : EVENT_RELEASE,
                    strchr("Ll", *steps) ? EVENT_BUTTON_LEFT : other, column, row);
    }
}
