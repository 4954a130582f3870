#include "ui/dialogs/about.h"

#include <stdio.h>

#include "base/language.h"
#include "base/version.h"
#include "tui/widgets/dialog.h"

enum { WIDTH_MIN = 16, WIDTH_MAX = 44, LOGO_WIDTH = 38, LOGO_ROWS = 3 };

static const char *const logo[LOGO_ROWS][2] = {
    { "┏━┓╻ ╻┏━╸┏━╸┏━┓┏━┓╺┳╸┏━┓┏┓╻┏━╸", " __       __ __ __  __ ___ __       __" },
    { "┗━┓┃╻┃┣╸ ┣╸ ┣━┛┗━┓ ┃ ┃ ┃┃┗┫┣╸ ", "(_  |  | |_ |_ |__)(_   | /  \\|\\ | |_ " },
    { "┗━┛┗┻┛┗━╸┗━╸╹  ┗━┛ ╹ ┗━┛╹ ╹┗━╸", "__) |/\\| |__|__|   __)  | \\__/| \\| |__" },
};

struct about {
    struct dialog dialog;
    char summary[256], small_print[256];
};

static int text_rows(const struct about *about, int width)
{
    return paragraph_rows(about->summary, width) + 1 + paragraph_rows(about->small_print, width);
}

static void fit(struct dialog *dialog, int width, int height)
{
    dialog->width = clamp_int(width, WIDTH_MIN, WIDTH_MAX);
    dialog->height = text_rows((const struct about *)dialog, dialog->width);
    if (width >= LOGO_WIDTH && height > dialog->height + LOGO_ROWS)
        dialog->height += LOGO_ROWS + 1;
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct about *about = (const struct about *)dialog;
    const int text_row = body.h - text_rows(about, body.w); /* 0 with no room for the logo */

    for (int row = 0; text_row > 0 && row < LOGO_ROWS; row++)
        canvas_line(canvas, rect_row(body, row), ALIGN_CENTRE,
                    canvas_ink(canvas, ROLE_PANEL_ACCENT),
                    canvas_glyph(canvas, logo[row][0], logo[row][1]));
    canvas_paragraph(canvas, rect_moved(body, 0, text_row), ALIGN_CENTRE,
                     canvas_ink(canvas, ROLE_PANEL), about->summary);
    canvas_paragraph(canvas,
                     rect_moved(body, 0, body.h - paragraph_rows(about->small_print, body.w)),
                     ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_QUIET), about->small_print);
}

void about_open(struct shell *shell)
{
    static const struct dialog_ops ops = { .draw = draw, .fit = fit };
    struct about *about = dialog_open(shell, sizeof *about, &ops, _("About"), 0, 0);

    snprintf(about->summary, sizeof about->summary, "Sweepstone %s\n%s", SWEEPSTONE_VERSION,
             _("Minesweeper and Gomoku for the terminal"));
    snprintf(about->small_print, sizeof about->small_print, "%s\n%s", SWEEPSTONE_COPYRIGHT,
             _("Free software under the ISC licence"));
    dialog_button(&about->dialog, _("&OK"), DIALOG_CANCEL);
}
