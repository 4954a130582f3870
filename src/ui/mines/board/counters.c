#include "ui/mines/board/counters.h"

#include <stdio.h>
#include <string.h>

#include "ui/mines/board/palette.h"

enum { DIGIT_WIDTH = 3, MINUS = 10, FACE_WIDTH = 7, SHORT_FACE_WIDTH = 5 };

/* The three rows of each digit, in Unicode and in ASCII. */
static const char *const segments[][2][COUNTERS_TALL] = {
    { { "┏━┓", "┃ ┃", "┗━┛" }, { " _ ", "| |", "|_|" } },
    { { "  ╻", "  ┃", "  ╹" }, { "   ", "  |", "  |" } },
    { { "╺━┓", "┏━┛", "┗━╸" }, { " _ ", " _|", "|_ " } },
    { { "╺━┓", "╺━┫", "╺━┛" }, { " _ ", " _|", " _|" } },
    { { "╻ ╻", "┗━┫", "  ╹" }, { "   ", "|_|", "  |" } },
    { { "┏━╸", "┗━┓", "╺━┛" }, { " _ ", "|_ ", " _|" } },
    { { "┏━╸", "┣━┓", "┗━┛" }, { " _ ", "|_ ", "|_|" } },
    { { "╺━┓", "  ┃", "  ╹" }, { " _ ", "  |", "  |" } },
    { { "┏━┓", "┣━┫", "┗━┛" }, { " _ ", "|_|", "|_|" } },
    { { "┏━┓", "┗━┫", "╺━┛" }, { " _ ", "|_|", " _|" } },
    [MINUS] = { { "   ", "╺━╸", "   " }, { "   ", " _ ", "   " } },
};

static const char *const faces[][2] = {
    [FACE_NORMAL] = { "•‿•", ":-)" },  [FACE_PRESSED] = { "-‿-", ";-)" },
    [FACE_ANXIOUS] = { "•o•", ":-o" }, [FACE_WON] = { "■‿■", "B-)" },
    [FACE_DEAD] = { "x_x", "x-(" },
};

static const struct ink lamp = { { 196, BRIGHT | RED }, { 16, BLACK }, 0, 0 };
static const struct ink bright_lamp = { { 196, BRIGHT | RED }, { 16, BLACK }, STYLE_BOLD, 0 };
static const struct ink skin = { { 16, BLACK }, { 220, YELLOW }, STYLE_BOLD, 0 };
static const struct colour pressed_skin = { 178, WHITE };

static int display_width(int rows, int digits)
{
    return digits * (rows == COUNTERS_TALL ? DIGIT_WIDTH : 1) + 2;
}

static int face_width(int rows)
{
    return rows == COUNTERS_TALL ? FACE_WIDTH : SHORT_FACE_WIDTH;
}

int counters_width(int rows, int mines)
{
    const int digits = 3 + (mines > 999) + (mines > 9999);

    return 2 * (display_width(rows, digits) + 1) + face_width(rows) + 1;
}

struct rect counters_face(struct rect strip)
{
    return rect_centred(strip, face_width(strip.h), strip.h);
}

static void draw_display(const struct canvas *canvas, struct rect strip, enum align side, int value)
{
    char digits[16];

    snprintf(digits, sizeof digits, "%03d", value);

    const int width = display_width(strip.h, (int)strlen(digits));
    const int left = side == ALIGN_LEFT ? strip.x : strip.x + strip.w - width;
    canvas_fill(canvas, (struct rect){ left, strip.y, width, strip.h }, lamp, " ");
    if (strip.h == COUNTERS_SHORT) {
        canvas_text(canvas, left + 1, strip.y, bright_lamp, digits);
        return;
    }
    for (int i = 0; digits[i]; i++) {
        const int digit = digits[i] == '-' ? MINUS : digits[i] - '0';

        for (int row = 0; row < COUNTERS_TALL; row++)
            canvas_text(canvas, left + 1 + i * DIGIT_WIDTH, strip.y + row,
                        canvas->display.unicode ? lamp : bright_lamp,
                        segments[digit][!canvas->display.unicode][row]);
    }
}

static void draw_face(const struct canvas *canvas, struct rect rect, enum face face)
{
    const struct rect middle = rect_row(rect, rect.h / 2);
    struct ink ink = skin;

    if (face == FACE_PRESSED) {
        ink.bg = pressed_skin;
        ink.mono |= STYLE_REVERSE;
    }
    if (rect.h == COUNTERS_SHORT) {
        canvas_button(canvas, rect, ROLE_BUTTON, "");
        if (canvas->display.colours)
            canvas_fill(canvas, rect, ink, " ");
    } else if (canvas->display.unicode && canvas->display.colours) {
        const struct ink rim = { ink.bg, mines_palette(canvas->display.theme)->frame, 0, 0 };

        canvas_text(canvas, rect.x, rect.y, rim, "▗▄▄▄▄▄▖");
        canvas_text(canvas, rect.x, rect.y + 1, rim, "▐     ▌");
        canvas_text(canvas, rect.x, rect.y + 2, rim, "▝▀▀▀▀▀▘");
        canvas_fill(canvas, rect_inset(middle, 1, 0), ink, " ");
    } else {
        canvas_fill(canvas, rect, ink, " ");
        if (!canvas->display.colours)
            canvas_border(canvas, rect, ink);
    }
    canvas_line(canvas, middle, ALIGN_CENTRE, ink, faces[face][!canvas->display.unicode]);
}

void counters_draw(const struct canvas *canvas, struct rect strip, struct readings readings)
{
    draw_display(canvas, strip, ALIGN_LEFT, readings.mines_left);
    draw_display(canvas, strip, ALIGN_RIGHT, readings.seconds);
    draw_face(canvas, counters_face(strip), readings.face);
}
