#include "ui/mines/dialogs/statistics.h"

#include <stdio.h>
#include <stdlib.h>

#include "mines/stats/archive.h"
#include "tui/input/key.h"
#include "tui/widgets/question.h"
#include "ui/dialogs/name_dialog.h"
#include "ui/mines/dialogs/stats_pages.h"
#include "ui/mines/play.h"
#include "ui/mines/replay_screen.h"

enum { CHECK_WIDTH = 19, SPARE_COLUMNS = 8, SPARE_ROWS = 4 };
enum { ID_RESET = DIALOG_OWN, ID_WATCH, ID_ENTER, ID_PAGE };

static const char *const level_titles[] = { "Beginner", "Intermediate", "Expert", "Custom" };
static const char *const page_titles[PAGE_COUNT] = { "Top ten", "Past games", "Times",
                                                     "Histogram" };

struct statistics {
    struct dialog dialog;
    struct mines_screen *screen;
    struct history history;
    struct sheet sheet;
    struct list list;
    struct widget *levels, *pages, *check, *rows, *watch;
    const struct top_ten *marked_table;
    int marked; /* the row that has just been entered */
};

const char *level_title(enum mines_level level)
{
    return level_titles[level];
}

static void turn_page(struct statistics *self)
{
    const struct sheet *sheet = &self->sheet;

    self->list = (struct list){
        .count = sheet_rows(sheet),
        .selected = sheet->page == PAGE_TOP_TEN ? max_int(0, sheet->marked) : 0,
        .draw_row = sheet_draw_row,
        .owner = &self->sheet,
    };
    self->rows->disabled = self->list.count == 0;
    self->watch->disabled = self->list.count == 0;
}

static void take_stock(struct statistics *self)
{
    struct sheet *sheet = &self->sheet;
    const enum mines_level level = (enum mines_level)sheet->level;

    tally_free(&sheet->tally);
    sheet->tally = tally_make(&self->history, level, sheet->no_guess);
    sheet->table = level == LEVEL_CUSTOM
                       ? NULL
                       : mines_records_table(&self->screen->records, level, sheet->no_guess);
    sheet->marked = sheet->table == self->marked_table ? self->marked : TOP_TEN_UNPLACED;
    sheet->damaged = self->history.damaged;
    turn_page(self);
}

/* In the panel too, which may hide the status line. */
static void complain(struct statistics *self, const struct error *error)
{
    screen_notify(&self->screen->screen, "%s", error->text);
    error_set(&self->dialog.error_text, "%s", self->screen->screen.notice.text);
}

static void reset(void *owner)
{
    struct statistics *self = owner;
    struct error error;

    if (recorder_erase(self->screen, &error))
        history_free(&self->history);
    else
        complain(self, &error);
    if (!mines_records_reset(&self->screen->records, &error))
        complain(self, &error);
    self->marked = TOP_TEN_UNPLACED;
    take_stock(self);
}

static void ask_to_reset(struct statistics *self)
{
    char question[256];

    snprintf(question, sizeof question,
             "Erase the top tens, the figures and the %d past game%s of every level, with and "
             "without guesses? Replay files and Gomoku's records stay.",
             self->history.count, self->history.count == 1 ? "" : "s");
    question_ask(self->dialog.layer.shell, "Reset", question, "&Yes, erase", "&No", reset, self);
}

/* The chosen row's replay, to be freed; or NULL, with the reason. */
static char *find_replay(const struct sheet *sheet, int row, struct error *error)
{
    if (sheet->page == PAGE_TOP_TEN) {
        const struct history_game win = { .date = sheet->table->rows[row].date,
                                          .ms = sheet->table->rows[row].ms,
                                          .size = mines_level_size((enum mines_level)sheet->level),
                                          .no_guess = sheet->no_guess };

        error_set(error, "There is no replay of this win.");
        return archive_find(SHELF_TOP_TEN, &win);
    }

    const struct history_game *game = sheet->tally.games[row];
    char *path = archive_find(SHELF_RECENT, game);

    if (game->result == HISTORY_ABANDONED)
        error_set(error, "An abandoned game has no replay.");
    else
        error_set(error, "This replay is gone. Those of top tens and the last %d games stay.",
                  ARCHIVE_RECENT_MAX);
    return path ? path : archive_find(SHELF_TOP_TEN, game);
}

static void watch(struct statistics *self)
{
    struct error error;
    char *path = find_replay(&self->sheet, self->list.selected, &error);

    if (!path)
        self->dialog.error_text = error;
    else if (!replay_screen_open_file(self->screen->screen.app, path, &error))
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
        take_stock(self);
    else if (id == ID_PAGE)
        turn_page(self);
    else if (id == ID_WATCH)
        watch(self);
    else if (id == ID_RESET)
        ask_to_reset(self);
}

/* The arrows follow the picture: down goes from the pages to the rows, and up leaves the first. */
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

    dialog->width = clamp_int(width - SPARE_COLUMNS, SHEET_WIDTH, SHEET_WIDTH_MAX);
    dialog->width -= (dialog->width + 1) % COUNT_OF(level_titles); /* so that the tabs fill it */
    dialog->height = height - SPARE_ROWS < SHEET_HEIGHT_TALL
                         ? clamp_int(height, SHEET_HEIGHT, SHEET_HEIGHT + 1)
                         : min_int(height - SPARE_ROWS, SHEET_HEIGHT_MAX);
    self->levels->place = (struct rect){ 0, 0, dialog->width, 1 };
    self->pages->place = (struct rect){ 0, SHEET_PAGES_ROW, dialog->width - CHECK_WIDTH - 1, 1 };
    self->check->place =
        (struct rect){ dialog->width - CHECK_WIDTH, SHEET_PAGES_ROW, CHECK_WIDTH, 1 };
    self->rows->place = sheet_list_place(&self->sheet, dialog->width, dialog->height);
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    sheet_draw(&((const struct statistics *)dialog)->sheet, canvas, body);
}

static void closed(struct dialog *dialog)
{
    struct statistics *self = (struct statistics *)dialog;

    tally_free(&self->sheet.tally);
    history_free(&self->history);
}

static void add_widgets(struct statistics *self)
{
    struct dialog *dialog = &self->dialog;

    self->levels =
        dialog_add_tabs(dialog, level_titles, COUNT_OF(level_titles), &self->sheet.level, 0);
    self->pages = dialog_add_tabs(dialog, page_titles, PAGE_COUNT, &self->sheet.page, 0);
    self->pages->id = ID_PAGE;
    self->check = dialog_add(dialog, (struct widget){ .kind = WIDGET_CHECK,
                                                      .id = DIALOG_TAB,
                                                      .label = "&No-guess boards",
                                                      .value = &self->sheet.no_guess });
    self->rows = dialog_add(dialog, (struct widget){ .kind = WIDGET_LIST, .list = &self->list });
    dialog_button(dialog, "&OK", DIALOG_OK);
    self->watch = dialog_button(dialog, "&Watch", ID_WATCH);
    dialog_button(dialog, "&Reset", ID_RESET);
    dialog->enter_id = ID_ENTER;
}

static void show(struct mines_screen *screen, enum mines_level level, int marked)
{
    static const struct dialog_ops ops = { act, draw, fit, key, closed };
    struct statistics *self = dialog_open(&screen->screen.app->shell, sizeof *self, &ops,
                                          "Statistics", SHEET_WIDTH, SHEET_HEIGHT);
    struct error error;

    self->screen = screen;
    self->sheet.level = (int)level;
    self->sheet.no_guess = screen->session.no_guess;
    self->marked = marked;
    if (level == LEVEL_CUSTOM)
        self->sheet.page = PAGE_GAMES;
    else
        self->marked_table = mines_records_table(&screen->records, level, self->sheet.no_guess);
    if (!recorder_read(screen, &self->history, &error) && !screen->screen.notice.text[0])
        screen_notify(&screen->screen, "%s", error.text);
    error_set(&self->dialog.error_text, "%s", screen->screen.notice.text);
    add_widgets(self);
    take_stock(self);
}

static void load(struct mines_screen *screen)
{
    struct error error;

    if (!mines_records_load(&screen->records, &error))
        screen_notify(&screen->screen, "%s", error.text);
}

void statistics_open(struct mines_screen *screen)
{
    load(screen);
    show(screen, mines_level_of(screen->session.game.size), TOP_TEN_UNPLACED);
}

static void keep(void *owner, const char *name, bool shown)
{
    struct mines_screen *screen = owner;
    const enum mines_level level = mines_level_of(screen->session.game.size);
    int place = TOP_TEN_UNPLACED;
    struct error error;

    if (!mines_records_add(&screen->records, level, screen->session.no_guess,
                           mines_session_time(&screen->session, 0), screen->recorder.last_date,
                           name, &place, &error))
        screen_notify(&screen->screen, "%s", error.text);
    if (place != TOP_TEN_UNPLACED)
        recorder_keep_top_ten_replay(screen, name);
    if (shown)
        show(screen, level, place);
}

static void discard(void *owner)
{
    play_new(owner, NULL);
}

void statistics_offer_win(struct mines_screen *screen)
{
    const enum mines_level level = mines_level_of(screen->session.game.size);
    const struct top_ten_row win = { .ms = mines_session_time(&screen->session, 0) };
    char result[64];

    if (mines_session_unranked(&screen->session) != UNRANKED_NONE)
        return;
    load(screen);
    if (!mines_records_would_rank(&screen->records, level, screen->session.no_guess, win.ms))
        return;

    const int place = top_ten_place(
        mines_records_table(&screen->records, level, screen->session.no_guess), 0, win.ms);
    snprintf(result, sizeof result, "%s in %s seconds", level_title(level),
             top_ten_text(&win).seconds);
    name_dialog_open(screen->screen.app,
                     (struct name_request){ result, place, keep, discard, screen, NULL });
}
