#include "ui/together/lobby_dialogs.h"

#include <string.h>

#include "base/language.h"
#include "gomoku/records.h"
#include "mines/stats/records.h"
#include "tui/widgets/dialog.h"
#include "ui/dialogs/top_ten_table.h"
#include "ui/gomoku/words.h"
#include "ui/mines/words.h"

enum { TOP_TENS = MINES_TABLES + GOMOKU_TOP_TENS, TOP_TENS_WIDTH = 62, CHOICE_WIDTH = 40 };

struct name_dialog {
    struct dialog dialog;
    struct app *app;
    struct editor name;
};

static void take_name(struct dialog *dialog, int id)
{
    struct name_dialog *self = (struct name_dialog *)dialog;
    struct settings *settings = self->app->settings;
    const char *name = self->name.text + strspn(self->name.text, " ");

    if (id != DIALOG_OK)
        return;
    if (!*name) {
        error_set(&dialog->error_text, _("Type a name."));
        return;
    }
    text_clean(settings->name, sizeof settings->name, name);
    app_save_setting(self->app, "name");
    dialog_close(dialog);
}

void lobby_name_open(struct app *app)
{
    static const struct dialog_ops ops = { .act = take_name };
    const char *label = _("Name");
    struct name_dialog *self =
        dialog_open(&app->shell, sizeof *self, &ops, _("Your name"), DIALOG_NARROW, 1);

    self->app = app;
    self->name.limit = PLAYER_NAME_MAX;
    editor_set(&self->name, app->settings->name);
    self->name.selected = true;
    dialog_add(&self->dialog, (struct widget){ .kind = WIDGET_FIELD,
                                               .place = { 0, 0, DIALOG_NARROW, 1 },
                                               .label = label,
                                               .indent = label_width(label) + 2,
                                               .editor = &self->name });
    dialog_button(&self->dialog, _("OK"), DIALOG_OK);
    dialog_button(&self->dialog, _("Cancel"), DIALOG_CANCEL);
}

/* Minesweeper's tables come first, in their own order, and then one for each strength. */
struct top_tens_dialog {
    struct dialog dialog;
    struct mines_records mines;
    struct gomoku_records gomoku;
    struct message titles[TOP_TENS];
    const char *choices[TOP_TENS + 1];
    int shown;
};

static const struct top_ten *top_ten_at(const struct top_tens_dialog *self, int index)
{
    return index < MINES_TABLES ? &self->mines.tables[index]
                                : &self->gomoku.top_tens[index - MINES_TABLES];
}

static void write_title(struct message *title, int index)
{
    if (index >= MINES_TABLES)
        message_set(title, _("Gomoku, strength %d"), index - MINES_TABLES);
    else
        message_set(title,
                    index >= MINES_RANKED_LEVELS ? _("Minesweeper, %s, no-guess")
                                                 : _("Minesweeper, %s"),
                    _(mines_level_titles[index % MINES_RANKED_LEVELS]));
}

static void fit_top_tens(struct dialog *dialog, int width, int height)
{
    (void)height;
    dialog->width = clamp_int(width, DIALOG_NARROW, TOP_TENS_WIDTH);
    dialog->widgets[0].place = rect_centred((struct rect){ 0, 0, dialog->width, 1 },
                                            min_int(dialog->width, CHOICE_WIDTH), 1);
}

static void draw_top_ten(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct top_tens_dialog *self = (const struct top_tens_dialog *)dialog;

    top_ten_table_draw(canvas, (struct rect){ body.x, body.y + 2, body.w, TOP_TEN_ROWS },
                       top_ten_at(self, self->shown), TOP_TEN_UNPLACED,
                       self->shown < MINES_TABLES ? NULL : gomoku_words_rules);
}

static void close_top_tens(struct dialog *dialog, int id)
{
    if (id == DIALOG_OK)
        dialog_close(dialog);
}

void lobby_top_tens_open(struct app *app)
{
    static const struct dialog_ops ops = { .act = close_top_tens,
                                           .draw = draw_top_ten,
                                           .fit = fit_top_tens };
    struct top_tens_dialog *self = dialog_open(&app->shell, sizeof *self, &ops, _("Top tens"),
                                               TOP_TENS_WIDTH, 2 + TOP_TEN_ROWS);

    mines_records_load(&self->mines, &self->dialog.error_text);
    gomoku_records_load(&self->gomoku, &self->dialog.error_text);
    for (int i = TOP_TENS - 1; i >= 0; i--) {
        write_title(&self->titles[i], i);
        self->choices[i] = self->titles[i].text;
        if (top_ten_at(self, i)->count > 0)
            self->shown = i;
    }
    dialog_add(&self->dialog, (struct widget){ .kind = WIDGET_CHOICE,
                                               .place = { 0, 0, CHOICE_WIDTH, 1 },
                                               .label = "",
                                               .value = &self->shown,
                                               .choices = self->choices,
                                               .choice_count = TOP_TENS });
    dialog_button(&self->dialog, _("&OK"), DIALOG_OK);
}
