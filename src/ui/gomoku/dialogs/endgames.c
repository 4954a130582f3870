#include "ui/gomoku/dialogs/endgames.h"

#include "base/message.h"
#include "tui/widgets/dialog.h"
#include "ui/gomoku/words.h"

enum { WIDTH_MAX = 48, LIST_ROWS_MIN = 2, LIST_ROWS_MAX = 12 };

struct endgames {
    struct dialog dialog;
    const struct gomoku_records *records;
    void (*chosen)(void *owner, int number);
    void *owner;
    struct list list;
    struct widget *rows;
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

static struct message write_heading(const struct endgames *self)
{
    const int solved = gomoku_records_solved(self->records);
    const char *title = gomoku_words_title(solved);
    const int next_at = gomoku_title(solved).next_at;
    struct message heading;

    if (next_at)
        message_set(&heading, "%s: %d of %d solved, next title at %d", title, solved, ENDGAME_COUNT,
                    next_at);
    else
        message_set(&heading, "%s: %d of %d solved", title, solved, ENDGAME_COUNT);
    return heading;
}

static void fit(struct dialog *dialog, int width, int height)
{
    struct endgames *self = (struct endgames *)dialog;
    const struct message heading = write_heading(self);

    dialog->width = clamp_int(width, DIALOG_NARROW, WIDTH_MAX);

    const int top = paragraph_rows(heading.text, dialog->width - 1) + 1;
    dialog->height = top + clamp_int(height - top, LIST_ROWS_MIN, LIST_ROWS_MAX);
    self->rows->place = (struct rect){ 0, top, dialog->width, dialog->height - top };
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct endgames *self = (const struct endgames *)dialog;
    const struct message heading = write_heading(self);
    const struct rect rect = { body.x + 1, body.y, body.w - 1, self->rows->place.y };

    canvas_paragraph(canvas, rect, ALIGN_LEFT, canvas_ink(canvas, ROLE_PANEL_QUIET), heading.text);
    canvas_text(canvas, rect.x, rect.y, canvas_ink(canvas, ROLE_PANEL_TITLE),
                gomoku_words_title(gomoku_records_solved(self->records)));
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
    static const struct dialog_ops ops = { .act = act, .draw = draw, .fit = fit };
    struct endgames *self = dialog_open(shell, sizeof *self, &ops, "Endgames", 0, 0);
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
                                .scroller.first = first_unsolved - LIST_ROWS_MAX / 2 };
    self->rows =
        dialog_add(&self->dialog, (struct widget){ .kind = WIDGET_LIST, .list = &self->list });
    dialog_button(&self->dialog, "&Play", DIALOG_OK);
    dialog_button(&self->dialog, "&Cancel", DIALOG_CANCEL);
}
