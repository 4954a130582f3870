/* A job lists the archive and then reads only the games near the view, so its size costs little. */
#include "ui/gomoku/dialogs/archive.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/language.h"
#include "base/memory.h"
#include "gomoku/format/archive.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/table.h"
#include "ui/gomoku/words.h"

enum { WIDTH_MAX = 96, LIST_ROWS_MIN = 3, LIST_ROWS_MAX = 30, BATCH = 2 * LIST_ROWS_MAX };
enum { NAME_WIDTH_MIN = 10, OTHER_COLUMNS_WIDTH = 58 }; /* the latter with gaps and margins */
enum {
    COLUMN_DATE,
    COLUMN_BLACK,
    COLUMN_WHITE,
    COLUMN_RULE,
    COLUMN_MOVES,
    COLUMN_RESULT,
    COLUMN_COUNT
};

struct row {
    char cells[COLUMN_COUNT][PLAYER_NAME_SIZE];
};

/* The job fills this in. Once `archive` is listed it does not change, and both threads read it. */
struct reading {
    struct gomoku_archive archive;
    struct error error;
    int first, count; /* of the games to read */
    struct row rows[BATCH];
};

struct archive_dialog {
    struct dialog dialog;
    struct app *app;
    bool (*use)(void *owner, const char *path, struct error *error);
    void *owner;
    struct job job;
    struct reading reading;
    struct row **rows; /* NULL until the archive is listed; each is NULL until it is read */
    struct table_layout table;
    struct list list;
    struct widget *list_widget, *study;
    struct message count;
};

static void write_player(char *cell, const struct gomoku_terms *terms, enum stone colour)
{
    const struct gomoku_player *player = &terms->players[colour - STONE_BLACK];

    if (player->name[0] || gomoku_terms_both_local(terms))
        snprintf(cell, PLAYER_NAME_SIZE, "%s", gomoku_words_player(terms, colour));
    else if (player->kind == PLAYER_BUILT_IN)
        snprintf(cell, PLAYER_NAME_SIZE, _("Computer %d"), player->strength);
    else
        snprintf(cell, PLAYER_NAME_SIZE, "%s",
                 player->kind == PLAYER_LOCAL ? _("You") : _("Engine"));
}

static void read_row(const struct gomoku_archive *archive, int index, struct row *row)
{
    const time_t date = (time_t)gomoku_archive_date(archive, index);
    char *path = gomoku_archive_path(archive, index);
    struct gomoku_session session;
    struct error error;
    struct tm local;
    const char *result = _("Unreadable");

    *row = (struct row){ 0 };
    if (localtime_r(&date, &local))
        strftime(row->cells[COLUMN_DATE], PLAYER_NAME_SIZE, "%Y-%m-%d %H:%M", &local);
    if (gomoku_archive_read(path, &session, &error)) {
        const struct gomoku_board *board = &session.game.board;

        write_player(row->cells[COLUMN_BLACK], &session.terms, STONE_BLACK);
        write_player(row->cells[COLUMN_WHITE], &session.terms, STONE_WHITE);
        snprintf(row->cells[COLUMN_RULE], PLAYER_NAME_SIZE, "%dx%d %s", board->size, board->size,
                 _(gomoku_words_rules[board->rule]));
        snprintf(row->cells[COLUMN_MOVES], PLAYER_NAME_SIZE, "%d", session.step_count);
        result = gomoku_words_result(session.game.result);
    }
    snprintf(row->cells[COLUMN_RESULT], PLAYER_NAME_SIZE, "%s", result);
    free(path);
}

static void read_rows(void *data, const atomic_bool *cancel)
{
    struct reading *reading = data;

    if (!reading->archive.folder)
        gomoku_archive_list(&reading->archive, &reading->error);
    reading->count = min_int(BATCH, reading->archive.files.count - reading->first);
    for (int i = 0; i < reading->count && !*cancel; i++)
        read_row(&reading->archive, reading->first + i, &reading->rows[i]);
}

static void point_at_cells(const struct row *row, const char *cells[COLUMN_COUNT])
{
    for (int i = 0; i < COLUMN_COUNT; i++)
        cells[i] = row->cells[i];
}

static void take_rows(struct archive_dialog *self)
{
    const struct reading *reading = &self->reading;

    if (!self->rows) {
        self->list.count = reading->archive.files.count;
        self->rows = memory_alloc((size_t)self->list.count + 1, sizeof(struct row *));
        self->dialog.error_text = reading->error;
        self->study->disabled = self->list.count == 0;
    }
    for (int i = 0; i < reading->count; i++) {
        struct row **row = &self->rows[reading->first + i];
        const char *cells[COLUMN_COUNT];

        if (!*row)
            *row = memory_copy(&reading->rows[i], 1, sizeof **row);
        point_at_cells(*row, cells);
        table_fit(&self->table, cells);
    }
}

/* Starts to read the first rows in view that are missing. The listing waits for pending writes. */
static void ask_for_rows(struct archive_dialog *self)
{
    const int first = self->list.scroller.first;
    const int end = min_int(first + LIST_ROWS_MAX, self->list.count);
    int missing = first;

    while (missing < end && self->rows[missing])
        missing++;
    if (self->rows ? missing >= end : job_busy(&self->app->writer.job))
        return;
    self->reading.first = max_int(0, missing - LIST_ROWS_MAX / 2);
    job_start(&self->job, (struct task){ &self->reading, read_rows, NULL });
}

static void fit(struct dialog *dialog, int width, int height)
{
    struct archive_dialog *self = (struct archive_dialog *)dialog;

    if (job_take(&self->job))
        take_rows(self);
    if (!job_busy(&self->job))
        ask_for_rows(self);

    const int rows = clamp_int(min_int(height - 1, self->list.count), LIST_ROWS_MIN, LIST_ROWS_MAX);

    dialog->width = clamp_int(width, DIALOG_NARROW, WIDTH_MAX);
    dialog->height = 1 + rows;
    /* A long name is cut, so that it costs the other rows no column. */
    self->table.columns[COLUMN_BLACK].width = self->table.columns[COLUMN_WHITE].width =
        max_int(NAME_WIDTH_MIN, (dialog->width - OTHER_COLUMNS_WIDTH) / 2);
    self->list_widget->place = (struct rect){ 0, 1, dialog->width, rows };
    message_set(&self->count, _("Game %d of %d"), self->list.selected + 1, self->list.count);
    dialog->note = self->list.count > 0 ? self->count.text : NULL;
}

/* The part of a row of the body that the columns share, whether or not there is a scroll bar. */
static struct rect columns_in(const struct archive_dialog *self, struct rect row)
{
    return (struct rect){ row.x + 1, row.y, self->dialog.width - 3, 1 };
}

static void draw_row(void *owner, const struct canvas *canvas, struct rect rect, struct ink ink,
                     int index)
{
    const struct archive_dialog *self = owner;
    const char *cells[COLUMN_COUNT];

    if (!self->rows[index])
        return;
    point_at_cells(self->rows[index], cells);
    table_draw_row(&self->table, canvas, columns_in(self, rect), ink, cells);
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct archive_dialog *self = (const struct archive_dialog *)dialog;
    const struct ink ink = canvas_ink(canvas, ROLE_PANEL_QUIET);

    if (self->list.count > 0)
        table_draw_row(&self->table, canvas, columns_in(self, body), ink, NULL);
    else if (self->rows)
        canvas_line(canvas, rect_row(body, 0), ALIGN_CENTRE, ink, _("No games yet."));
}

static void act(struct dialog *dialog, int id)
{
    struct archive_dialog *self = (struct archive_dialog *)dialog;

    if (id != DIALOG_OK || self->list.count == 0)
        return;

    char *path = gomoku_archive_path(&self->reading.archive, self->list.selected);
    if (self->use(self->owner, path, &dialog->error_text))
        dialog_close(dialog);
    free(path);
}

static void closed(struct dialog *dialog)
{
    struct archive_dialog *self = (struct archive_dialog *)dialog;

    job_close(&self->job);
    for (int i = 0; i < self->list.count; i++)
        free(self->rows[i]);
    free(self->rows);
    gomoku_archive_free(&self->reading.archive);
}

void gomoku_archive_open(struct app *app,
                         bool (*use)(void *owner, const char *path, struct error *error),
                         void *owner)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw, .fit = fit, .closed = closed };
    struct archive_dialog *self = dialog_open(&app->shell, sizeof *self, &ops, _("Archive"), 0, 0);

    self->app = app;
    self->use = use;
    self->owner = owner;
    self->table = (struct table_layout){ {
        [COLUMN_DATE] = { _("Date"), ALIGN_LEFT, .width = 16, .drop_order = 2 },
        [COLUMN_BLACK] = { _("Black"), ALIGN_LEFT, .width = NAME_WIDTH_MIN },
        [COLUMN_WHITE] = { _("White"), ALIGN_LEFT, .width = NAME_WIDTH_MIN },
        [COLUMN_RULE] = { _("Rule"), ALIGN_LEFT, .width = 15, .drop_order = 1 },
        [COLUMN_MOVES] = { _("Moves"), ALIGN_RIGHT, .width = 3, .drop_order = 3 },
        [COLUMN_RESULT] = { _("Result"), ALIGN_LEFT, .width = 10 },
    } };
    self->list = (struct list){ .draw_row = draw_row, .owner = self };
    self->list_widget =
        dialog_add(&self->dialog, (struct widget){ .kind = WIDGET_LIST, .list = &self->list });
    self->study = dialog_button(&self->dialog, _("&Study"), DIALOG_OK);
    dialog_button(&self->dialog, _("&Close"), DIALOG_CANCEL);

    /* A brief wait lets keys that are typed ahead find the list filled. */
    ask_for_rows(self);
    job_wait(&self->job, now_ms() + WRITER_SETTLE_MS);
}
