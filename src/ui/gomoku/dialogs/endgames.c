#include "ui/gomoku/dialogs/endgames.h"

#include "tui/widgets/dialog.h"
#include "ui/gomoku/words.h"

enum { WIDTH = 48, LIST_ROW = 2, LIST_ROWS = 12 };

struct endgames {
    struct dialog dialog;
    const struct gomoku_records *records;
    void (*chosen)(void *owner, int number);
    void *owner;
    struct list list;
};

static void draw_row(void *owner, const struct canvas *canvas, struct rect rect, struct ink ink,
                     int index)
{
    const struct endgames *self = owner;
    const struct endgame endgame = endgame_get(index + 1);

    canvas_printf(canvas, rect.x + 1, rect.y, ink,
                  endgame.player == STONE_BLACK ? "%2d   Black to win in %d"
                                                : "%2d   White to win in %d",
                  endgame.number, endgame.moves);
    if (self->records->progress.solved[endgame.number])
        canvas_line(canvas, rect_inset(rect, 2, 0), ALIGN_RIGHT, ink,
                    canvas_glyph(canvas, "✓ solved", "solved"));
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const int solved = gomoku_records_solved(((const struct endgames *)dialog)->records);
    const char *title = gomoku_words_title(solved);
    const int next_at = gomoku_title(solved).next_at;
    const struct ink plain = canvas_ink(canvas, ROLE_PANEL);

    if (next_at)
        canvas_printf(canvas, body.x + 1, body.y, plain, "%s: %d of %d solved, next title at %d",
                      title, solved, ENDGAME_COUNT, next_at);
    else
        canvas_printf(canvas, body.x + 1, body.y, plain, "%s: %d of %d solved", title, solved,
                      ENDGAME_COUNT);
    canvas_text(canvas, body.x + 1, body.y, canvas_ink(canvas, ROLE_PANEL_ACCENT), title);
}

static void act(struct dialog *dialog, int id)
{
    const struct endgames *self = (const struct endgames *)dialog;

    if (id == DIALOG_OK) {
        dialog_close(dialog);
        self->chosen(self->owner, self->list.selected + 1);
    }
}

void endgames_open(struct shell *shell, const struct gomoku_records *records,
                   void (*chosen)(void *owner, int number), void *owner)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw };
    struct endgames *self =
        dialog_open(shell, sizeof *self, &ops, "Endgames", WIDTH, LIST_ROW + LIST_ROWS);
    int first_unsolved = 0;

    while (first_unsolved < ENDGAME_COUNT - 1 && records->progress.solved[first_unsolved + 1])
        first_unsolved++;
    self->records = records;
    self->chosen = chosen;
    self->owner = owner;
    self->list = (struct list){ .count = ENDGAME_COUNT,
                                .selected = first_unsolved,
                                .draw_row = draw_row,
                                .owner = self,
                                .scroller.first = first_unsolved - LIST_ROWS / 2 };
    dialog_add(&self->dialog, (struct widget){ .kind = WIDGET_LIST,
                                               .place = { 0, LIST_ROW, WIDTH, LIST_ROWS },
                                               .list = &self->list });
    dialog_button(&self->dialog, "&Play", DIALOG_OK);
    dialog_button(&self->dialog, "&Cancel", DIALOG_CANCEL);
}
