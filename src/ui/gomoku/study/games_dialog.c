#include "base/language.h"
#include "base/text.h"
#include "tui/widgets/question.h"
#include "tui/widgets/table.h"
#include "ui/gomoku/study/dialogs.h"
#include "ui/gomoku/study/words.h"
#include "ui/gomoku/words.h"

enum { WIDTH_MAX = 74, ROWS_MIN = 2, ROWS_MAX = 20, ID_DISCARD = DIALOG_OWN };

struct games_dialog {
    struct dialog dialog;
    struct study *study;
    struct table_layout table;
    struct list list;
    struct widget *discard;
};

static void draw_row(void *owner, const struct canvas *canvas, struct rect rect, struct ink ink,
                     int index)
{
    const struct games_dialog *self = owner;
    const struct study_game *game = &self->study->shelf.games[index];
    const struct gomoku_record *record = &game->record;
    struct message number = { "" }, moves;

    if (game->path)
        message_set(&number, "%d", record->number);
    message_set(&moves, "%d", record->nodes[tree_line_end(record, TREE_ROOT)].number);
    table_draw_row(&self->table, canvas, rect_inset(rect, 1, 0), ink,
                   (const char *const[]){ number.text, study_words_player(record, STONE_BLACK),
                                          study_words_player(record, STONE_WHITE), moves.text,
                                          gomoku_words_result(gomoku_record_outcome(record).result),
                                          study_game_unsaved(game) ? _("Unsaved") : "" });
}

static void fit(struct dialog *dialog, int width, int height)
{
    struct games_dialog *self = (struct games_dialog *)dialog;
    const int rows = clamp_int(height - 1, ROWS_MIN, min_int(self->list.count, ROWS_MAX));

    dialog->width = clamp_int(width, DIALOG_NARROW, WIDTH_MAX);
    dialog->height = rows + 1;
    dialog->widgets[0].place = (struct rect){ 0, 1, dialog->width, rows };
    self->discard->disabled = !study_game_unsaved(&self->study->shelf.games[self->list.selected]);
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct games_dialog *self = (const struct games_dialog *)dialog;

    body.w -= !rect_empty(self->list.scroller.bar);
    table_draw_row(&self->table, canvas, rect_inset(body, 1, 0),
                   canvas_ink(canvas, ROLE_PANEL_QUIET), NULL);
}

static void discard(void *owner)
{
    struct games_dialog *self = owner;
    struct study *study = self->study;

    dialog_close(&self->dialog);
    shelf_remove(&study->shelf, self->list.selected);
    if (study->shelf.count == 0)
        study_add_blank(study);
    study_switched(study);
}

static void act(struct dialog *dialog, int id)
{
    struct games_dialog *self = (struct games_dialog *)dialog;

    if (id == ID_DISCARD) {
        question_ask(dialog->layer.shell, _("Discard"),
                     _("Close this game and lose its unsaved study?"), _("&Yes, discard"), _("&No"),
                     discard, self);
    } else if (id == DIALOG_OK) {
        dialog_close(dialog);
        self->study->shelf.current = self->list.selected;
        study_switched(self->study);
    }
}

void study_games_open(struct study *study)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw, .fit = fit };
    struct games_dialog *self =
        dialog_open(study->screen.layer.shell, sizeof *self, &ops, _("Open games"), 0, 0);

    self->study = study;
    self->table = (struct table_layout){ {
        { C_("its number in a file", "Game"), ALIGN_RIGHT, 4, .drop_order = 3 },
        { _("Black"), ALIGN_LEFT, .width = 14 },
        { _("White"), ALIGN_LEFT, .width = 14 },
        { _("Moves"), ALIGN_RIGHT, 5, .drop_order = 2 },
        { _("Result"), ALIGN_LEFT, 10, .drop_order = 1 },
        { "", ALIGN_LEFT, .width = text_width(_("Unsaved")) },
    } };
    self->list = (struct list){ .count = study->shelf.count,
                                .selected = study->shelf.current,
                                .draw_row = draw_row,
                                .owner = self,
                                .scroller.first = study->shelf.current - ROWS_MIN };
    dialog_add(&self->dialog, (struct widget){ .kind = WIDGET_LIST, .list = &self->list });
    dialog_button(&self->dialog, _("&Study"), DIALOG_OK);
    self->discard = dialog_button(&self->dialog, _("&Discard"), ID_DISCARD);
    dialog_button(&self->dialog, _("&Cancel"), DIALOG_CANCEL);
}
