#include "ui/mines/dialogs/statistics.h"

#include <stdlib.h>

#include "mines/stats/archive.h"
#include "tui/input/key.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/question.h"
#include "ui/app.h"
#include "ui/mines/dialogs/stats_pages.h"
#include "ui/mines/words.h"

enum { SPARE_COLUMNS = 8, SPARE_ROWS = 4, REPLAY_WAIT_MS = 500 };
enum { BAR_ROWS = 2 }; /* the menu bar and the key hints, which stay in view */
enum { ID_RESET = DIALOG_OWN, ID_WATCH, ID_ENTER, ID_PAGE };

static const char *const page_titles[PAGE_COUNT] = { "Top ten", "Past games", "Times",
                                                     "Histogram" };

struct statistics {
    struct dialog dialog;
    struct statistics_request request;
    struct history history;
    struct stats_view view;
    struct list list;
    struct widget *levels, *pages, *check, *rows, *watch;
};

static void turn_page(struct statistics *self)
{
    const struct stats_view *view = &self->view;

    self->list = (struct list){
        .count = stats_pages_rows(view),
        .selected = view->page == PAGE_TOP_TEN ? max_int(0, view->marked) : 0,
        .draw_row = stats_pages_draw_row,
        .owner = &self->view,
    };
    self->rows->disabled = self->list.count == 0;
    self->watch->disabled = self->list.count == 0 && self->request.recorder->tasks == 0;
}

static void show_level(struct statistics *self)
{
    const struct statistics_request *request = &self->request;
    struct stats_view *view = &self->view;
    const enum mines_level level = (enum mines_level)view->level;
    const bool has_win =
        request->mark_win && level == request->level && view->no_guess == request->no_guess;

    tally_free(&view->tally);
    view->tally = tally_make(&self->history, level, view->no_guess);
    view->table = level == LEVEL_CUSTOM
                      ? NULL
                      : mines_records_table(&request->recorder->records, level, view->no_guess);
    view->marked = has_win ? request->recorder->last_place : TOP_TEN_UNPLACED;
    view->damaged = self->history.damaged;
    turn_page(self);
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

    message_set(&question,
                self->history.count == 1
                    ? "Erase the top tens, the figures and the %d past game of every level, with "
                      "and without guesses? Replay files and Gomoku's records stay."
                    : "Erase the top tens, the figures and the %d past games of every level, with "
                      "and without guesses? Replay files and Gomoku's records stay.",
                self->history.count);
    question_ask(self->dialog.layer.shell, "Reset", question.text, "&Yes, erase", "&No", reset,
                 self->request.recorder);
}

/* The path of a row's replay, to be freed; or NULL, with the reason in `error`. */
static char *find_replay(const struct stats_view *view, int row, struct error *error)
{
    if (view->page == PAGE_TOP_TEN) {
        const struct history_game win = { .date = view->table->rows[row].date,
                                          .ms = view->table->rows[row].ms,
                                          .size = mines_level_size((enum mines_level)view->level),
                                          .no_guess = view->no_guess };

        error_set(error, "There is no replay of this win.");
        return archive_find(SHELF_TOP_TEN, &win);
    }

    const struct history_game *game = view->tally.games[row];
    char *path = archive_find(SHELF_RECENT, game);

    if (game->result == HISTORY_ABANDONED)
        error_set(error, "An abandoned game has no replay.");
    else
        error_set(error,
                  "This replay was deleted. Only top-ten wins and the last %d games are kept.",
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
        question_tell(self->dialog.layer.shell, "Replay", error.text);
    free(path);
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
    else if (id == ID_PAGE)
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

static void fit(struct dialog *dialog, int width, int height)
{
    struct statistics *self = (struct statistics *)dialog;
    const int rows = height - (self->request.plain ? 0 : BAR_ROWS);
    const int check_width = WIDGET_BOX_WIDTH + label_width(self->check->label);

    dialog->width = clamp_int(width - SPARE_COLUMNS, STATS_WIDTH, STATS_WIDTH_MAX);
    dialog->width -=
        (dialog->width + 1) % COUNT_OF(mines_level_titles); /* so that the tabs fill it */
    dialog->width = clamp_int(width, DIALOG_NARROW, dialog->width);

    const struct stats_layout layout = stats_pages_layout(dialog->width, rows);
    const int tabs_width = dialog->width - (layout.narrow ? 0 : check_width + 1);
    dialog->height = height - SPARE_ROWS < STATS_HEIGHT_TALL
                         ? clamp_int(rows, layout.page + TOP_TEN_ROWS, STATS_HEIGHT + 1)
                         : min_int(height - SPARE_ROWS, STATS_HEIGHT_MAX);
    self->levels->place = (struct rect){ 0, 0, dialog->width, 1 };
    self->pages->place = (struct rect){ 0, layout.page_tabs, tabs_width, 1 };
    self->check->place = (struct rect){ dialog->width - check_width,
                                        layout.page_tabs + layout.narrow, check_width, 1 };
    self->rows->place = stats_pages_list_place(&self->view, dialog->width, dialog->height);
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
    tally_free(&self->view.tally);
    history_free(&self->history);
}

static bool game_key(void *screen, struct layer *panel, uint32_t pressed)
{
    return screen_key_through(screen, panel, pressed);
}

/* After a win, Reset and No-guess boards leave their letters to the game's Retry and New. */
static void add_widgets(struct statistics *self)
{
    struct dialog *dialog = &self->dialog;
    const bool after_win = self->request.mark_win;

    self->levels = dialog_add_tabs(dialog, mines_level_titles, COUNT_OF(mines_level_titles),
                                   &self->view.level, 0);
    self->pages = dialog_add_tabs(dialog, page_titles, PAGE_COUNT, &self->view.page, 0);
    self->pages->id = ID_PAGE;
    self->check = dialog_add(
        dialog, (struct widget){ .kind = WIDGET_CHECK,
                                 .id = DIALOG_TAB,
                                 .label = after_win ? "No-guess boards" : "&No-guess boards",
                                 .value = &self->view.no_guess });
    self->rows = dialog_add(dialog, (struct widget){ .kind = WIDGET_LIST, .list = &self->list });

    struct widget *ok = dialog_button(dialog, "&OK", DIALOG_OK);
    self->watch = dialog_button(dialog, "&Watch", ID_WATCH);
    dialog_button(dialog, after_win ? "Reset" : "&Reset", ID_RESET);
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
        dialog_open(shell, sizeof *self, &ops, "Statistics", STATS_WIDTH, STATS_HEIGHT);

    self->request = request;
    self->view.level = (int)request.level;
    self->view.no_guess = request.no_guess;
    self->view.page = request.level == LEVEL_CUSTOM ? PAGE_GAMES : PAGE_TOP_TEN;
    request.recorder->written = reload;
    request.recorder->observer = self;
    add_widgets(self);
    turn_page(self);
    reload(self);
}
