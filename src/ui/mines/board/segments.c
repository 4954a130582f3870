#include "ui/mines/board/segments.h"

enum { MINUS = 10 };

/* The three rows of each digit, in Unicode and in ASCII. */
static const char *const segments[][2][SEGMENTS_HEIGHT] = {
    { { "┏━┓", "┃ ┃", "┗━┛" }, { " _ ", "| |", "|_|" } },
    { { "╺┓ ", " ┃ ", "╺┻╸" }, { "   ", "  |", "  |" } },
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

void segments_draw(const struct canvas *canvas, int x, int y, struct ink ink, char digit)
{
    const char *const *rows =
        segments[digit == '-' ? MINUS : digit - '0'][!canvas->display.unicode];

    for (int row = 0; row < SEGMENTS_HEIGHT; row++)
        canvas_text(canvas, x, y + row, ink, rows[row]);
}
