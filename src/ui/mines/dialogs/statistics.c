#include "ui/mines/dialogs/statistics.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/text.h"
#include "mines/stats/archive.h"
#include "tui/input/key.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/question.h"
#include "ui/app.h"
#include "ui/mines/dialogs/glossary.h"
#include "ui/mines/dialogs/stats_categories.h"
#include "ui/mines/dialogs/stats_pages.h"
#include "ui/mines/words.h"

enum { SPARE_COLUMNS = 8, SPARE_ROWS = 4, REPLAY_WAIT_MS = 500 };
enum { BAR_ROWS = 2 }; /* the menu bar and the key hints, which stay in view */
enum {
    ID_RESET = DIALOG_OWN,
    ID_WATCH,
    ID_ENTER,
    ID_PAGE,
    ID_CATEGORY,
    ID_LISTING,
    ID_MEASURES,
    ID_COLUMN
};
enum { CHOICE_MARGIN = 4, CONTROL_GAP = 3 }; /* around a value, with its arrows; between controls */

static const char *const page_titles[PAGE_COUNT] = { N_("Top ten"), N_("Past games"), N_("Times"),
                                                     N_("Histogram") };

static const char *const filter_names[FILTER_COUNT] = { N_("finished"),
                                                        NC_("a game of Minesweeper", "won"),
                                                        NC_("a game of Minesweeper", "lost"),
                                                        N_("ranked wins"),
                                                        N_("no flags"),
                                                        N_("abandoned"),
                                                        N_("all") };

struct statistics {
    struct dialog dialog;
    struct statistics_request request;
    struct history history;
    int level, no_guess;
    struct stats_categories categories; /* it offers those of `level` and `no_guess` */
    struct {
        const char *levels[LEVEL_CUSTOM + 1], *pages[PAGE_COUNT];
        const char *filters[FILTER_COUNT], *orders[ORDER_COUNT];
    } names; /* in the player's language */
    struct message damage;
    struct stats_view view;
    struct list list;
    struct widget *levels, *category, *pages, *check, *filter, *order, *reverse, *rows, *watch;
    struct widget *figures[FIGURE_COUNT], *columns[ORDER_COUNT];
};

static void turn_page(struct statistics *self)
{
    struct stats_view *view = &self->view;
    const bool games = view->page == PAGE_GAMES;

    listing_free(&view->listing);
    if (games)
        view->listing = listing_of(&view->tally, (enum listing_filter)view->filter,
                                   (enum listing_order)view->order, view->reversed);
    self->list = (struct list){
        .count = stats_pages_rows(view),
        .selected = view->page == PAGE_TOP_TEN ? max_int(0, view->marked) : 0,
        .draw_row = stats_pages_draw_row,
        .owner = &self->view,
    };
    self->rows->disabled = self->list.count == 0;
    self->watch->disabled = self->list.count == 0 && self->request.recorder->tasks == 0;
    self->dialog.note = games && self->history.damaged ? self->damage.text : NULL;
    widget_show(self->filter, games);
    widget_show(self->order, games);
    widget_show(self->reverse, games);
    for (int figure = FIGURE_BEST_SPEED; figure < FIGURE_COUNT; figure++)
        widget_show(self->figures[figure], view->page == PAGE_TOP_TEN);
}

static void show_category(struct statistics *self)
{
    struct recorder *recorder = self->request.recorder;
    struct stats_view *view = &self->view;
    struct error told; /* by reload() */

    view->category = self->categories.offered[self->categories.chosen];
    if (!mines_category_is_classic(view->category)) {
        mines_records_hold(recorder_records(recorder), view->category);
        mines_records_load(recorder_records(recorder), &told);
    }
    tally_free(&view->tally);
    view->tally = tally_of(&self->history, view->category);
    view->table = mines_records_table(recorder_records(recorder), view->category);
    view->marked = TOP_TEN_UNPLACED;
    if (self->request.mark_win &&
        mines_category_equal(view->category, mines_category_of_game(&recorder->last_game)))
        view->marked = recorder->last_place;
    turn_page(self);
}

/* Offers the level's categories, and shows the one that was shown if it is among them. */
static void show_level(struct statistics *self)
{
    const enum mines_level level = (enum mines_level)self->level;
    const int found =
        stats_categories_offer(&self->categories, level, self->no_guess, self->view.category);

    widget_show(self->category, found > (level != LEVEL_CUSTOM));
    self->category->choices = (const char *const *)self->categories.titles;
    self->category->choice_count = self->categories.count;
    show_category(self);
}

/* Reads the files: on opening, and again whenever the recorder has finished a write. */
static void reload(void *owner)
{
    struct statistics *self = owner;
    struct recorder *recorder = self->request.recorder;
    const struct list before = self->list;
    struct error error;

    history_free(&self->history);
    if (!recorder_read(recorder, &self->history, &error) && !self->request.notice->text[0])
        recorder->report(recorder->owner, error.text, true);
    if (self->request.notice->text[0])
        error_set(&self->dialog.error_text, "%s", self->request.notice->text);
    message_set(&self->damage,
                ngettext("Left out: %d damaged line of the history.",
                         "Left out: %d damaged lines of the history.",
                         (unsigned long)self->history.damaged),
                self->history.damaged);
    stats_categories_find(&self->categories, &self->history,
                          mines_category_of_session(recorder->playing));
    show_level(self);
    if (self->list.count == before.count && self->view.marked == TOP_TEN_UNPLACED)
        self->list = before;
}

static void reset(void *recorder)
{
    recorder_erase(recorder);
}

static void ask_to_reset(struct statistics *self)
{
    struct message question;

    message_set(
        &question,
        ngettext("Erase the top tens, the figures and the %d past game of every level, with "
                 "and without guesses? Replay files and Gomoku's records stay.",
                 "Erase the top tens, the figures and the %d past games of every level, with "
                 "and without guesses? Replay files and Gomoku's records stay.",
                 (unsigned long)self->history.count),
        self->history.count);
    question_ask(self->dialog.layer.shell, _("Reset"), question.text, _("&Yes, erase"), _("&No"),
                 reset, self->request.recorder);
}

/* The path of a row's replay, to be freed; or NULL, with the reason in `error`. */
static char *find_replay(const struct stats_view *view, int row, struct error *error)
{
    if (view->page == PAGE_TOP_TEN) {
        const struct history_game win = { .date = view->table->rows[row].date,
                                          .ms = view->table->rows[row].ms,
                                          .size = view->category.size,
                                          .no_guess = view->category.no_guess };

        error_set(error, _("There is no replay of this win."));
        return archive_find(SHELF_TOP_TEN, &win);
    }

    const struct history_game *game = view->listing.rows[row].game;
    char *path = archive_find(SHELF_RECENT, game);

    if (game->result == HISTORY_ABANDONED)
        error_set(error, _("An abandoned game has no replay."));
    else
        error_set(error,
                  _("This replay was deleted. Only top-ten wins and the last %d games are kept."),
                  ARCHIVE_RECENT_MAX);
    return path ? path : archive_find(SHELF_TOP_TEN, game);
}

static void watch(struct statistics *self)
{
    struct error error;

    /* The row and the replay of the game that has just ended may still be with the writer. */
    if (self->request.recorder->tasks > 0)
        writer_wait(self->request.recorder->writer, now_ms() + REPLAY_WAIT_MS);
    if (self->list.count == 0)
        return;

    char *path = find_replay(&self->view, self->list.selected, &error);
    if (!path)
        self->dialog.error_text = error;
    else if (!self->request.watch(self->request.owner, path, &error))
        question_tell(self->dialog.layer.shell, _("Replay"), error.text);
    free(path);
}

/* Choosing the same column again reverses the order. */
static void sort_by(struct statistics *self, int column)
{
    self->view.reversed = column == self->view.order && !self->view.reversed;
    self->view.order = column;
    turn_page(self);
}

static void act(struct dialog *dialog, int id)
{
    struct statistics *self = (struct statistics *)dialog;

    if (id == ID_ENTER)
        id = dialog->focus == self->rows ? ID_WATCH : DIALOG_OK;
    if (id == DIALOG_OK)
        dialog_close(dialog);
    else if (id == DIALOG_TAB)
        show_level(self);
    else if (id == ID_CATEGORY)
        show_category(self);
    else if (id == ID_MEASURES)
        glossary_open(dialog->layer.shell, NULL);
    else if (id >= ID_COLUMN)
        sort_by(self, id - ID_COLUMN);
    else if (id == ID_PAGE || id == ID_LISTING)
        turn_page(self);
    else if (id == ID_WATCH)
        watch(self);
    else if (id == ID_RESET)
        ask_to_reset(self);
}

/* Down moves the focus from the page tabs to the list, and Up from its first row moves it back. */
static bool key(struct dialog *dialog, uint32_t pressed)
{
    struct statistics *self = (struct statistics *)dialog;

    if (pressed == K_UP && dialog->focus == self->rows && self->list.selected == 0)
        dialog_focus(dialog, self->pages);
    else if (pressed == K_DOWN && dialog->focus == self->pages && !self->rows->disabled)
        dialog_focus(dialog, self->rows);
    else
        return false;
    return true;
}

/* Gives a choice the room for its longest value, and returns the column after it. */
static int place_choice(struct widget *choice, int x, int y)
{
    int widest = 0;

    for (int i = 0; i < choice->choice_count; i++)
        widest = max_int(widest, text_width(choice->choices[i]));
    choice->indent = *choice->label ? label_width(choice->label) + 1 : 0;
    choice->place = (struct rect){ x, y, choice->indent + widest + CHOICE_MARGIN, 1 };
    return x + choice->place.w;
}

static void place_controls(struct statistics *self, struct stats_layout layout)
{
    const int width = self->dialog.width, height = self->dialog.height;
    const int row = layout.page + layout.narrow;
    const int after_filter = place_choice(self->filter, 1, layout.page) + CONTROL_GAP;
    const int after_order = place_choice(self->order, layout.narrow ? 1 : after_filter, row);
    const int category_width = min_int(width, place_choice(self->category, 0, 1));

    self->category->place = (struct rect){ (width - category_width) / 2, 1, category_width, 1 };
    self->reverse->place = (struct rect){ after_order + CONTROL_GAP, row,
                                          WIDGET_BOX_WIDTH + label_width(self->reverse->label), 1 };
    for (enum stats_figure figure = 0; figure < FIGURE_COUNT; figure++)
        self->figures[figure]->place = stats_pages_figure_place(&self->view, figure, width, height);
    for (enum listing_order column = 0; column < ORDER_COUNT; column++) {
        struct rect place = stats_pages_column_place(&self->view, column, width, height);

        widget_show(self->columns[column], self->view.listing.count > 0 && !rect_empty(place));
        place.w = max_int(place.w, 1);
        self->columns[column]->place = place;
    }
}

static void fit(struct dialog *dialog, int width, int height)
{
    struct statistics *self = (struct statistics *)dialog;
    const int rows = height - (self->request.plain ? 0 : BAR_ROWS);
    const int check_width = WIDGET_BOX_WIDTH + label_width(self->check->label);

    dialog->width = clamp_int(width - SPARE_COLUMNS, STATS_WIDTH, STATS_WIDTH_MAX);
    dialog->width -=
        (dialog->width + 1) % COUNT_OF(mines_level_titles); /* so that the tabs fill it */
    dialog->width = clamp_int(width, DIALOG_NARROW, dialog->width);

    const int least_height = stats_pages_layout(dialog->width, rows).least_height;
    dialog->height = height - SPARE_ROWS < STATS_HEIGHT_TALL
                         ? max_int(min_int(rows, STATS_HEIGHT + 1), least_height)
                         : min_int(height - SPARE_ROWS, STATS_HEIGHT_MAX);

    const struct stats_layout layout = stats_pages_layout(dialog->width, dialog->height);
    const int tabs_width = dialog->width - (layout.narrow ? 0 : check_width + 1);
    self->levels->place = (struct rect){ 0, 0, dialog->width, 1 };
    self->pages->place = (struct rect){ 0, layout.page_tabs, tabs_width, 1 };
    self->check->place = (struct rect){ dialog->width - check_width,
                                        layout.page_tabs + layout.narrow, check_width, 1 };
    self->rows->place = stats_pages_list_place(&self->view, dialog->width, dialog->height);
    place_controls(self, layout);
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    stats_pages_draw(&((const struct statistics *)dialog)->view, canvas, body);
}

static void closed(struct dialog *dialog)
{
    struct statistics *self = (struct statistics *)dialog;

    if (self->request.recorder->observer == self)
        self->request.recorder->written = NULL;
    listing_free(&self->view.listing);
    tally_free(&self->view.tally);
    stats_categories_free(&self->categories);
    history_free(&self->history);
}

static bool game_key(void *screen, struct layer *panel, uint32_t pressed)
{
    return screen_key_through(screen, panel, pressed);
}

/* Fills `names` from a table of marked text, and returns it. */
static const char *const *translate(const char **names, const char *const *marked, int count)
{
    for (int i = 0; i < count; i++)
        names[i] = language_text(marked[i]);
    return names;
}

static void add_listing_controls(struct statistics *self, bool letters)
{
    struct dialog *dialog = &self->dialog;

    for (enum listing_order order = 0; order < ORDER_COUNT; order++)
        self->names.orders[order] = language_text(stats_column_words(order).label);
    self->filter = dialog_add(
        dialog, (struct widget){
                    .kind = WIDGET_CHOICE,
                    .id = ID_LISTING,
                    .label = letters ? _("S&how") : _("Show"),
                    .help = _("Which games are listed; an abandoned one was left for a new game"),
                    .value = &self->view.filter,
                    .choices = translate(self->names.filters, filter_names, FILTER_COUNT),
                    .choice_count = FILTER_COUNT });
    self->order = dialog_add(
        dialog, (struct widget){
                    .kind = WIDGET_CHOICE,
                    .id = ID_LISTING,
                    .label = letters ? _("Sort &by") : _("Sort by"),
                    .help = _("The newest or the best comes first; a click on a title sorts too"),
                    .value = &self->view.order,
                    .choices = self->names.orders,
                    .choice_count = ORDER_COUNT });
    self->reverse = dialog_add(
        dialog, (struct widget){ .kind = WIDGET_CHECK,
                                 .id = ID_LISTING,
                                 .label = letters ? _("Re&verse") : _("Reverse"),
                                 .help = _("Whether the oldest or the worst comes first"),
                                 .value = &self->view.reversed });
}

static struct widget *add_caption(struct statistics *self, struct measure_words words,
                                  enum align align, int id)
{
    return dialog_add(&self->dialog, (struct widget){ .kind = WIDGET_CAPTION,
                                                      .id = id,
                                                      .label = language_text(words.label),
                                                      .help = language_text(words.help),
                                                      .align = align });
}

/* The captions come after the buttons, so that Tab reaches the controls first. */
static void add_captions(struct statistics *self)
{
    for (enum stats_figure figure = 0; figure < FIGURE_COUNT; figure++)
        self->figures[figure] =
            add_caption(self, stats_figure_words[figure], ALIGN_CENTRE, DIALOG_QUIET);
    for (enum listing_order column = 0; column < ORDER_COUNT; column++)
        self->columns[column] =
            add_caption(self, stats_column_words(column), stats_pages_column_align(column),
                        ID_COLUMN + (int)column);
}

/* After a win, the controls leave their letters to the game's keys, such as Retry and New. */
static void add_widgets(struct statistics *self)
{
    struct dialog *dialog = &self->dialog;
    const bool after_win = self->request.mark_win;
    const int levels = COUNT_OF(mines_level_titles);

    self->levels = dialog_add_tabs(
        dialog, translate(self->names.levels, mines_level_titles, levels), levels, &self->level, 0);
    self->category = dialog_add(
        dialog,
        (struct widget){ .kind = WIDGET_CHOICE,
                         .id = ID_CATEGORY,
                         .label = "",
                         .help = _("Each size and set of rules has its own figures and top ten"),
                         .value = &self->categories.chosen });
    self->pages = dialog_add_tabs(dialog, translate(self->names.pages, page_titles, PAGE_COUNT),
                                  PAGE_COUNT, &self->view.page, 0);
    self->pages->id = ID_PAGE;
    self->check = dialog_add(
        dialog,
        (struct widget){ .kind = WIDGET_CHECK,
                         .id = DIALOG_TAB,
                         .label = after_win ? _("No-guess boards") : _("&No-guess boards"),
                         .help = _("Whether to show the boards that logic alone can finish"),
                         .value = &self->no_guess });
    add_listing_controls(self, !after_win);
    self->rows = dialog_add(dialog, (struct widget){ .kind = WIDGET_LIST, .list = &self->list });

    struct widget *ok = dialog_button(dialog, _("&OK"), DIALOG_OK);
    self->watch = dialog_button(dialog, _("&Watch"), ID_WATCH);
    dialog_button(dialog, after_win ? _("Measures") : _("&Measures"), ID_MEASURES);
    dialog_button(dialog, after_win ? _("Reset") : _("&Reset"), ID_RESET);
    add_captions(self);
    dialog->enter_id = ID_ENTER;
    if (after_win) {
        dialog_focus(dialog, ok);
        dialog->transient = true;
        dialog->game_key = game_key;
        dialog->game_key_owner = ((struct app *)dialog->layer.shell)->screen;
    }
}

void statistics_open(struct shell *shell, struct statistics_request request)
{
    static const struct dialog_ops ops = { act, draw, fit, key, closed };
    struct statistics *self =
        dialog_open(shell, sizeof *self, &ops, _("Statistics"), STATS_WIDTH, STATS_HEIGHT);

    self->request = request;
    self->level = (int)request.level;
    self->no_guess = request.no_guess;
    self->view.category = mines_category_of_session(request.recorder->playing);
    request.recorder->written = reload;
    request.recorder->observer = self;
    add_widgets(self);
    reload(self);
}
