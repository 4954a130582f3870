#include "base/language.h"
#include "tui/widgets/dialog.h"
#include "ui/gomoku/study/dialogs.h"

enum { WIDTH_MIN = 16, WIDTH_MAX = 40, ROWS_MIN = 2, ROWS_USUAL = 5, ROWS_MAX = 16 };

struct comment_dialog {
    struct dialog dialog;
    struct study *study;
    struct text_area area;
    struct message title;
};

static void fit(struct dialog *dialog, int width, int height)
{
    const struct comment_dialog *self = (const struct comment_dialog *)dialog;

    dialog->width = clamp_int(width, WIDTH_MIN, WIDTH_MAX);

    const int wanted = paragraph_rows(buffer_text(&self->area.text), dialog->width - 1) + 1;
    dialog->height = clamp_int(height, ROWS_MIN, clamp_int(wanted, ROWS_USUAL, ROWS_MAX));
    dialog->widgets[0].place = (struct rect){ 0, 0, dialog->width, dialog->height };
}

static void act(struct dialog *dialog, int id)
{
    const struct comment_dialog *self = (const struct comment_dialog *)dialog;

    if (id != DIALOG_OK)
        return;
    study_game_comment(study_current(self->study), buffer_text(&self->area.text));
    study_changed(self->study);
    dialog_close(dialog);
}

static void closed(struct dialog *dialog)
{
    buffer_free(&((struct comment_dialog *)dialog)->area.text);
}

void study_comment_open(struct study *study)
{
    static const struct dialog_ops ops = { .act = act, .fit = fit, .closed = closed };
    const struct study_game *game = study_current(study);
    struct comment_dialog *self =
        dialog_open(study->screen.layer.shell, sizeof *self, &ops, _("Comment"), 0, 0);

    if (study_node(study)->kind == TREE_MOVE) {
        message_set(&self->title, _("Comment on move %d"), study_node(study)->number);
        self->dialog.title = self->title.text;
    }
    self->study = study;
    self->dialog.spared = &study->screen.grid.area;
    self->dialog.note = _("Ctrl-N starts a new line");
    text_area_set(&self->area, tree_comment(&game->record, game->node));
    dialog_add(&self->dialog, (struct widget){ .kind = WIDGET_TEXT_AREA, .area = &self->area });
    dialog_button(&self->dialog, _("&OK"), DIALOG_OK);
    dialog_button(&self->dialog, _("&Cancel"), DIALOG_CANCEL);
}
