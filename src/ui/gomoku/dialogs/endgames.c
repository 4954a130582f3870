#include "ui/gomoku/dialogs/endgames.h"

#include "base/language.h"
#include "base/message.h"
#include "base/text.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/file_dialog.h"
#include "ui/gomoku/problems/screen.h"
#include "ui/gomoku/shared.h"
#include "ui/gomoku/words.h"

enum { WIDTH_MAX = 48, LIST_ROWS_MIN = 2, LIST_ROWS_MAX = 12, TAB_PADDING = 5 };
enum { ID_PROBLEMS = DIALOG_OWN };

static const char *const tab_titles[] = { N_("Freestyle"), N_("Renju") };
static const struct {
    int first, count;
} series[COUNT_OF(tab_titles)] = {
    { 1, ENDGAME_FREESTYLE_COUNT },
    { ENDGAME_FREESTYLE_COUNT + 1, ENDGAME_RENJU_COUNT },
};

struct endgames {
    struct dialog dialog;
    struct app *app;
    const struct gomoku_records *records;
    void (*chosen)(void *owner, int number);
    void *owner;
    struct list list;
    struct widget *rows, *tabs;
    int tab; /* the series shown */
};

static void draw_row(void *owner, const struct canvas *canvas, struct rect rect, struct ink ink,
                     int index)
{
    const struct endgames *self = owner;
    const struct endgame endgame = endgame_get(series[self->tab].first + index);
    const int x = canvas_printf(canvas, rect.x + 1, rect.y, ink, "%2d   ", endgame.number);

    canvas_printf(canvas, x, rect.y, ink,
                  endgame.player == STONE_BLACK ? _("Black to win in %d") : _("White to win in %d"),
                  endgame.moves);
    if (self->records->progress.solved[endgame.number])
        canvas_line(canvas, rect_inset(rect, 2, 0), ALIGN_RIGHT, ink,
                    canvas_glyph(canvas, _("✓ solved"), _("solved")));
}

/* The title comes first in every language, since draw() writes over it in bold. */
static struct message write_heading(const struct endgames *self)
{
    const int solved = gomoku_records_solved(self->records);
    const char *title = _(gomoku_words_title(solved));
    const int next_at = gomoku_title(solved).next_at;
    struct message heading;

    if (next_at)
        message_set(&heading, _("%s: %d of %d solved, next title at %d"), title, solved,
                    ENDGAME_COUNT, next_at);
    else
        message_set(&heading, _("%s: %d of %d solved"), title, solved, ENDGAME_COUNT);
    return heading;
}

static int tabs_width(void)
{
    int widest = 0;

    for (int i = 0; i < COUNT_OF(tab_titles); i++)
        widest = max_int(widest, text_width(_(tab_titles[i])));
    return COUNT_OF(tab_titles) * (widest + TAB_PADDING);
}

static void fit(struct dialog *dialog, int width, int height)
{
    struct endgames *self = (struct endgames *)dialog;
    const struct message heading = write_heading(self);

    dialog->width = clamp_int(width, DIALOG_NARROW, WIDTH_MAX);

    const int top = paragraph_rows(heading.text, dialog->width - 1) + 2;
    dialog->height = top + clamp_int(height - top, LIST_ROWS_MIN, LIST_ROWS_MAX);
    self->tabs->place = (struct rect){ 1, top - 1, min_int(tabs_width(), dialog->width - 1), 1 };
    self->rows->place = (struct rect){ 0, top, dialog->width, dialog->height - top };
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct endgames *self = (const struct endgames *)dialog;
    const struct message heading = write_heading(self);
    const struct rect rect = { body.x + 1, body.y, body.w - 1, self->tabs->place.y };

    canvas_paragraph(canvas, rect, ALIGN_LEFT, canvas_ink(canvas, ROLE_PANEL_QUIET), heading.text);
    canvas_text(canvas, rect.x, rect.y, canvas_ink(canvas, ROLE_PANEL_TITLE),
                _(gomoku_words_title(gomoku_records_solved(self->records))));
}

/* Selects the first endgame of the series that is not solved. */
static void show_series(struct endgames *self)
{
    const bool *solved = &self->records->progress.solved[series[self->tab].first];
    struct list *list = &self->list;

    list->count = series[self->tab].count;
    list->selected = list->clicked = 0;
    while (list->selected < list->count - 1 && solved[list->selected])
        list->selected++;
    list->scroller.first = list->selected - self->rows->place.h / 2;
}

static bool open_problems(void *app, const char *path, struct error *error)
{
    return gomoku_problems_open_file(app, path, error);
}

static void act(struct dialog *dialog, int id)
{
    struct endgames *self = (struct endgames *)dialog;

    if (id == DIALOG_TAB) {
        show_series(self);
    } else if (id == DIALOG_OK) {
        dialog_close(dialog);
        self->chosen(self->owner, series[self->tab].first + self->list.selected);
    } else if (id == ID_PROBLEMS) {
        dialog_close(dialog);
        file_dialog_open(&self->app->shell,
                         (struct file_request){
                             .title = _("Open problems"),
                             .button = _("Open"),
                             .advice = _("Pick an .sgf file of problems, or type its path."),
                             .folder = GOMOKU_SAVE_FOLDER,
                             .use = open_problems,
                             .owner = self->app,
                         });
    }
}

/* The list keeps the focus while Left and Right change the series. */
static bool key(struct dialog *dialog, uint32_t key)
{
    struct endgames *self = (struct endgames *)dialog;

    if (dialog->focus != self->rows || (key != K_LEFT && key != K_RIGHT))
        return false;
    self->tab = !self->tab;
    show_series(self);
    return true;
}

void endgames_open(struct app *app, const struct gomoku_records *records,
                   void (*chosen)(void *owner, int number), void *owner)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw, .fit = fit, .key = key };
    struct endgames *self = dialog_open(&app->shell, sizeof *self, &ops, _("Endgames"), 0, 0);

    self->app = app;
    self->records = records;
    self->chosen = chosen;
    self->owner = owner;
    self->list = (struct list){ .draw_row = draw_row, .owner = self };
    self->rows = dialog_add(
        &self->dialog,
        (struct widget){ .kind = WIDGET_LIST, .place.h = LIST_ROWS_MAX, .list = &self->list });
    self->tabs = dialog_add_tabs(&self->dialog, tab_titles, COUNT_OF(tab_titles), &self->tab, 0);
    show_series(self);
    dialog_button(&self->dialog, C_("an endgame", "&Play"), DIALOG_OK);
    dialog_button(&self->dialog, _("&Open problems"), ID_PROBLEMS);
    dialog_button(&self->dialog, _("&Cancel"), DIALOG_CANCEL);
}
