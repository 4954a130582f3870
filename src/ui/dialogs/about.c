#include "ui/dialogs/about.h"

#include "base/version.h"
#include "tui/widgets/dialog.h"

enum { WIDTH = 44, LOGO_ROWS = 3 };

static const char *const logo[LOGO_ROWS][2] = {
    { "┏━┓╻ ╻┏━╸┏━╸┏━┓┏━┓╺┳╸┏━┓┏┓╻┏━╸", " __       __ __ __  __ ___ __       __" },
    { "┗━┓┃╻┃┣╸ ┣╸ ┣━┛┗━┓ ┃ ┃ ┃┃┗┫┣╸ ", "(_  |  | |_ |_ |__)(_   | /  \\|\\ | |_ " },
    { "┗━┛┗┻┛┗━╸┗━╸╹  ┗━┛ ╹ ┗━┛╹ ╹┗━╸", "__) |/\\| |__|__|   __)  | \\__/| \\| |__" },
};

static const char about[] = "Sweepstone " SWEEPSTONE_VERSION "\n"
                            "Minesweeper and Gomoku for the terminal\n"
                            "\n" SWEEPSTONE_COPYRIGHT "\n"
                            "Free software under the ISC licence";

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    (void)dialog;
    for (int row = 0; row < LOGO_ROWS; row++)
        canvas_line(canvas, rect_row(body, row), ALIGN_CENTRE,
                    canvas_ink(canvas, ROLE_PANEL_ACCENT),
                    canvas_glyph(canvas, logo[row][0], logo[row][1]));
    canvas_paragraph(canvas, rect_moved(body, 0, LOGO_ROWS + 1), ALIGN_CENTRE,
                     canvas_ink(canvas, ROLE_PANEL), about);
}

void about_open(struct shell *shell)
{
    static const struct dialog_ops ops = { .draw = draw };
    const int height = LOGO_ROWS + 1 + paragraph_rows(about, WIDTH);

    dialog_button(dialog_open(shell, sizeof(struct dialog), &ops, "About", WIDTH, height), "&OK",
                  DIALOG_CANCEL);
}
