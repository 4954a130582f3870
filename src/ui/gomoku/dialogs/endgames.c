#include "ui/gomoku/dialogs/endgames.h"

#include "tui/widgets/dialog.h"
#include "ui/gomoku/match.h"
#include "ui/gomoku/words.h"

enum { WIDTH = 48, LIST_ROW = 2, LIST_ROWS = 12 };

struct endgames {
    struct dialog dialog;
    struct gomoku_screen *screen;
    struct list list;
};

static void draw_row(void *owner, const struct canvas *canvas, struct rect rect, struct ink ink,
                     int index)
{
    const struct endgames *self = owner;
    const struct endgame endgame = endgame_get(index + 1);

    canvas_printf(canvas, rect.x + 1, rect.y, ink, "%2d   %s to win in %d", endgame.number,
                  words_colour(endgame.player), endgame.moves);
    if (self->screen->records.progress.solved[endgame.number])
        canvas_line(canvas, rect_inset(rect, 2, 0), ALIGN_RIGHT, ink,
                    canvas_glyph(canvas, "✓ solved", "solved"));
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const int solved = gomoku_records_solved(&((const struct endgames *)dialog)->screen->records);
    const struct gomoku_title title = gomoku_title(solved);
    const int x = canvas_printf(canvas, body.x + 1, body.y, canvas_ink(canvas, ROLE_PANEL_ACCENT),
                                "%s", title.name);
    const struct ink plain = canvas_ink(canvas, ROLE_PANEL);
    const int end =
        canvas_printf(canvas, x, body.y, plain, ": %d of %d solved", solved, ENDGAME_COUNT);

    if (title.next_at)
        canvas_printf(canvas, end, body.y, plain, ", next title at %d", title.next_at);
}

static void act(struct dialog *dialog, int id)
{
    const struct endgames *self = (const struct endgames *)dialog;

    if (id == DIALOG_OK) {
        dialog_close(dialog);
        match_start_endgame(self->screen, self->list.selected + 1);
    }
}

void endgames_open(struct gomoku_screen *screen)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw };
    struct endgames *self = dialog_open(&screen->screen.app->shell, sizeof *self, &ops, "Endgames",
                                        WIDTH, LIST_ROW + LIST_ROWS);
    int first_open = 0;

    match_load_records(screen);
    while (first_open < ENDGAME_COUNT - 1 && screen->records.progress.solved[first_open + 1])
        first_open++;
    self->screen = screen;
    self->list = (struct list){ .count = ENDGAME_COUNT,
                                .selected = first_open,
                                .draw_row = draw_row,
                                .owner = self,
                                .scroller.first = first_open - LIST_ROWS / 2 };
    dialog_add(&self->dialog, (struct widget){ .kind = WIDGET_LIST,
                                               .place = { 0, LIST_ROW, WIDTH, LIST_ROWS },
                                               .list = &self->list });
    dialog_button(&self->dialog, "&Play", DIALOG_OK);
    dialog_button(&self->dialog, "&Cancel", DIALOG_CANCEL);
}
