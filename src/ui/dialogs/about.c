#include "ui/dialogs/about.h"

#include "base/version.h"
#include "tui/widgets/dialog.h"

enum { WIDTH_MIN = 16, WIDTH_MAX = 44, LOGO_WIDTH = 38, LOGO_ROWS = 3 };

static const char *const logo[LOGO_ROWS][2] = {
    { "┏━┓╻ ╻┏━╸┏━╸┏━┓┏━┓╺┳╸┏━┓┏┓╻┏━╸", " __       __ __ __  __ ___ __       __" },
    { "┗━┓┃╻┃┣╸ ┣╸ ┣━┛┗━┓ ┃ ┃ ┃┃┗┫┣╸ ", "(_  |  | |_ |_ |__)(_   | /  \\|\\ | |_ " },
    { "┗━┛┗┻┛┗━╸┗━╸╹  ┗━┛ ╹ ┗━┛╹ ╹┗━╸", "__) |/\\| |__|__|   __)  | \\__/| \\| |__" },
};

static const char about[] = "Sweepstone " SWEEPSTONE_VERSION "\n"
                            "Minesweeper and Gomoku for the terminal";
static const char small_print[] = SWEEPSTONE_COPYRIGHT "\nFree software under the ISC licence";

static int text_rows(int width)
{
    return paragraph_rows(about, width) + 1 + paragraph_rows(small_print, width);
}

static void fit(struct dialog *dialog, int width, int height)
{
    dialog->width = clamp_int(width, WIDTH_MIN, WIDTH_MAX);
    dialog->height = text_rows(dialog->width);
    if (width >= LOGO_WIDTH && height > dialog->height + LOGO_ROWS)
        dialog->height += LOGO_ROWS + 1;
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const int text_row = body.h - text_rows(body.w); /* 0 with no room for the logo */

    (void)dialog;
    for (int row = 0; text_row > 0 && row < LOGO_ROWS; row++)
        canvas_line(canvas, rect_row(body, row), ALIGN_CENTRE,
                    canvas_ink(canvas, ROLE_PANEL_ACCENT),
                    canvas_glyph(canvas, logo[row][0], logo[row][1]));
    canvas_paragraph(canvas, rect_moved(body, 0, text_row), ALIGN_CENTRE,
                     canvas_ink(canvas, ROLE_PANEL), about);
    canvas_paragraph(canvas, rect_moved(body, 0, body.h - paragraph_rows(small_print, body.w)),
                     ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_QUIET), small_print);
}

void about_open(struct shell *shell)
{
    static const struct dialog_ops ops = { .draw = draw, .fit = fit };

    dialog_button(dialog_open(shell, sizeof(struct dialog), &ops, "About", 0, 0), "&OK",
                  DIALOG_CANCEL);
}
