#include "mines/format/sweep_text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stddef.h>
#include <string.h>

#include "base/text.h"
#include "store/conf/config.h"
#include "store/conf/keyval.h"
#include "store/file/file.h"

#define VERSION_KEY "sweepstone-mines"

enum { LINES_MAX = REPLAY_EVENTS_MAX + 1000 };
enum { MOVE_KIND, MOVE_ROW, MOVE_COLUMN, MOVE_TIME, MOVE_VALUES };
enum { RESULT_NAME, RESULT_TIME, RESULT_VALUES };

static const char *const first_click_names[] = { "safe", "opening", NULL };
static const char *const flood_names[] = { "8", "4", NULL };
static const char *const win_names[] = { "open", "flags", NULL };
static const char *const move_names[] = { "open", "mark", "chord", NULL };
static const char *const switch_names[] = { "false", "true", NULL };
static const char *const unranked_names[] = {
    [UNRANKED_NONE] = "no",       [UNRANKED_FILE] = "file",       [UNRANKED_SEED] = "seed",
    [UNRANKED_DAILY] = "daily",   [UNRANKED_RETRIED] = "retried", [UNRANKED_HELPED] = "helped",
    [UNRANKED_CRASH] = "crash",   [UNRANKED_FLOOD] = "flood",     [UNRANKED_WIN] = "win",
    [UNRANKED_CUSTOM] = "custom", [UNRANKED_CUSTOM + 1] = NULL,
};

/* By whether the cell holds a mine, then by its cover. */
static const char *const cell_letters[] = { ".X?O", "*F!" };

struct header {
    int width, height, mines;
    int first_click, flood, win;
    int start_row, start_column; /* from 1, or 0 for none */
    int unranked;
    bool laid, no_guess, begun, paused;
};

#define FIELD(key, member, kind)                                                                   \
    .name = (key), .offset = offsetof(struct header, member), .type = (kind)
#define NUMBER(key, member, low, high) FIELD(key, member, SETTING_INT), .min = (low), .max = (high)
#define CHOICE(key, member, names)                                                                 \
    FIELD(key, member, SETTING_CHOICE), .choices = (names), .max = COUNT_OF(names) - 2
#define SWITCH(key, member) FIELD(key, member, SETTING_BOOL), .max = 1

static const struct setting fields[] = {
    { NUMBER("width", width, 1, MINES_SIDE_MAX) },
    { NUMBER("height", height, 1, MINES_SIDE_MAX) },
    { NUMBER("mines", mines, 0, MINES_SIDE_MAX *MINES_SIDE_MAX) },
    { CHOICE("first-click", first_click, first_click_names) },
    { CHOICE("flood", flood, flood_names) },
    { CHOICE("win", win, win_names) },
    { SWITCH("no-guess", no_guess) },
    { NUMBER("start-row", start_row, 0, MINES_SIDE_MAX) },
    { NUMBER("start-column", start_column, 0, MINES_SIDE_MAX) },
    { CHOICE("unranked", unranked, unranked_names) },
    { SWITCH("begun", begun) },
    { SWITCH("paused", paused) },
    { SWITCH("laid", laid) },
};

static const struct schema header_table = { fields, COUNT_OF(fields), sizeof(struct header), "" };

static void write_header(const struct mines_replay *replay, struct buffer *out)
{
    const struct mines_session *session = &replay->session;
    const struct mines_game *game = &session->game;
    const bool started = session->first_cell != MINES_NO_CELL;
    const struct header header = {
        .width = game->size.width,
        .height = game->size.height,
        .mines = game->size.mines,
        .first_click = (int)game->rules.first_click,
        .flood = (int)game->rules.flood,
        .win = (int)game->rules.win,
        .start_row = started ? session->first_cell / game->size.width + 1 : 0,
        .start_column = started ? session->first_cell % game->size.width + 1 : 0,
        .unranked = (int)session->excluded,
        .laid = session->start.field.laid,
        .no_guess = session->no_guess,
        .begun = session->begun,
        .paused = session->paused,
    };

    buffer_printf(out,
                  "# A game of Minesweeper, saved by Sweepstone.\n" VERSION_KEY " = %d\nplayer = ",
                  SWEEP_VERSION);
    keyval_add_quoted(out, replay->player);
    buffer_add_text(out, "\nprogram = ");
    keyval_add_quoted(out, replay->program);
    buffer_printf(out, "\ndate = %" PRId64 "\nseed = %" PRIu64 "\n", replay->date, game->seed);
    config_print(&header_table, &header, out);
}

static void write_rows(const struct mines_position *start, struct buffer *out)
{
    const struct mines_size size = start->field.size;

    for (int row = 0; row < size.height; row++) {
        buffer_add_text(out, "row = '");
        for (int cell = row * size.width; cell < (row + 1) * size.width; cell++)
            buffer_add_char(out, cell_letters[start->field.mine[cell]][start->cover[cell]]);
        buffer_add_text(out, "'\n");
    }
}

static void write_marks(bool wanted, bool *marks, struct buffer *out)
{
    if (wanted != *marks)
        buffer_printf(out, "marks = %s\n", switch_names[wanted]);
    *marks = wanted;
}

void sweep_text_write(const struct mines_replay *replay, struct buffer *out)
{
    const struct mines_session *session = &replay->session;
    const int width = session->game.size.width;
    bool marks = false;

    write_header(replay, out);
    write_rows(&session->start, out);
    for (int i = 0; i < session->step_count; i++) {
        const struct mines_step *step = &session->steps[i];

        write_marks(step->marks, &marks, out);
        buffer_printf(out, "move = {%s, %d, %d, %" PRId64 "}\n", move_names[step->move.kind],
                      step->move.cell / width + 1, step->move.cell % width + 1, step->time);
    }
    write_marks(session->game.rules.marks, &marks, out);
    if (session->counted)
        buffer_add_text(out, "counted = true\n");
    buffer_printf(out, "result = {%s, %" PRId64 "}\n", mines_replay_result(replay),
                  mines_replay_time(replay));
}

/* One reading. Its steps leave a bare reason, for the line that is to blame. */
struct reading {
    struct keyval_reader reader;
    const struct keyval_entry *entry; /* the latest */
    int line;
    struct error reason;
    bool newer;
    uint64_t seed;
    struct header header;
    struct mines_position start;
    struct mines_replay candidate;
};

static bool advance(struct reading *reading)
{
    reading->entry = keyval_next(&reading->reader);
    if (!reading->entry)
        return error_set(&reading->reason, "the file is cut short: it has no result line");
    reading->line = reading->entry->line;
    return !reading->entry->problem ||
           error_set(&reading->reason, "damaged: %s", reading->entry->problem);
}

static bool is_at(const struct reading *reading, const char *key)
{
    return strcmp(reading->entry->key, key) == 0;
}

static bool check_entry(struct reading *reading, const char *key, int count)
{
    if (!is_at(reading, key))
        return error_set(&reading->reason, "expected '%s', not '%s'", key, reading->entry->key);
    return reading->entry->count == count ||
           error_set(&reading->reason, "%s takes %d value%s", key, count, count == 1 ? "" : "s");
}

/* Steps to an entry that must have this key and one value. */
static bool expect(struct reading *reading, const char *key)
{
    return advance(reading) && check_entry(reading, key, 1);
}

static bool read_number(struct reading *reading, int index, const char *what, int64_t low,
                        int64_t high, int64_t *value)
{
    const char *word = reading->entry->values[index];

    return (text_to_int64(word, value) && *value >= low && *value <= high) ||
           error_set(&reading->reason, "the %s must be from %" PRId64 " to %" PRId64 ", not '%s'",
                     what, low, high, word);
}

static bool read_version(struct reading *reading)
{
    int64_t version = 0;

    if (!expect(reading, VERSION_KEY) ||
        !read_number(reading, 0, "version", 1, INT64_MAX, &version))
        return error_set(&reading->reason, "not a saved game of Minesweeper");
    reading->newer = version > SWEEP_VERSION;
    return !reading->newer ||
           error_set(&reading->reason, "version %" PRId64 " needs a newer Sweepstone", version);
}

static bool check_length(struct reading *reading)
{
    struct file_lines lines = { .rest = reading->reader.text };

    for (int count = 0; file_next_line(&lines);) {
        count += lines.length > 0;
        if (count > LINES_MAX) {
            reading->line = lines.number;
            return error_set(&reading->reason, "too many moves: the limit is %d",
                             REPLAY_EVENTS_MAX);
        }
    }
    return true;
}

static bool read_name(struct reading *reading, const char *key, char name[REPLAY_TEXT_SIZE])
{
    if (!expect(reading, key))
        return false;
    text_clean(name, REPLAY_TEXT_SIZE, reading->entry->values[0]);
    return true;
}

static bool read_notes(struct reading *reading)
{
    struct mines_replay *replay = &reading->candidate;

    return read_name(reading, "player", replay->player) &&
           read_name(reading, "program", replay->program) && expect(reading, "date") &&
           read_number(reading, 0, "date", -INT64_MAX, INT64_MAX, &replay->date) &&
           expect(reading, "seed") &&
           (text_to_uint64(reading->entry->values[0], &reading->seed) ||
            error_set(&reading->reason, "the seed must be a number"));
}

static bool read_header(struct reading *reading)
{
    struct header *header = &reading->header;

    for (const struct setting *row = fields; row < fields + COUNT_OF(fields); row++)
        if (!expect(reading, row->name) ||
            !setting_parse(row, header, reading->entry->values, 1, &reading->reason))
            return false;
    if (header->mines + !header->laid > header->width * header->height)
        return error_set(&reading->reason, "%d mines do not fit this board", header->mines);
    if (header->start_row > header->height || header->start_column > header->width ||
        !header->start_row != !header->start_column)
        return error_set(&reading->reason, "the starting cell is off the board");
    if (!header->laid && (header->begun || header->start_row))
        return error_set(&reading->reason, "a game that has started must have its mines laid");
    return true;
}

/* Counts the row's mines into *mines. */
static bool read_row(struct reading *reading, int row, int *mines)
{
    const char *letters = reading->entry->values[0];
    const int width = reading->header.width;

    if (strlen(letters) != (size_t)width)
        return error_set(&reading->reason, "row %d is not %d wide", row + 1, width);
    for (int column = 0; column < width; column++) {
        const int letter = toupper((unsigned char)letters[column]);
        const bool mine = strchr(cell_letters[true], letter) != NULL;
        const char *found = strchr(cell_letters[mine], letter);

        if (!found || (!reading->header.laid && (mine || found - cell_letters[mine] == COVER_OPEN)))
            return error_set(&reading->reason, "column %d is not a cell of this board", column + 1);
        reading->start.cover[row * width + column] = (uint8_t)(found - cell_letters[mine]);
        if (mine)
            mines_field_add(&reading->start.field, row * width + column);
        *mines += mine;
    }
    return true;
}

static bool read_start(struct reading *reading)
{
    const struct header *header = &reading->header;
    const struct mines_size size = { header->width, header->height, header->mines };
    const struct mines_rules rules = { .first_click = (enum mines_first_click)header->first_click,
                                       .flood = (enum mines_flood)header->flood,
                                       .win = (enum mines_win)header->win };
    struct mines_session *session = &reading->candidate.session;
    int mines = 0;

    reading->start = mines_position_new(size);
    for (int row = 0; row < size.height; row++)
        if (!expect(reading, "row") || !read_row(reading, row, &mines))
            return false;
    if (header->laid && mines != size.mines)
        return error_set(&reading->reason, "the rows hold %d mines, not %d", mines, size.mines);
    reading->start.field.laid = header->laid;
    mines_session_load(session, &reading->start, rules);
    session->game.seed = reading->seed;
    session->no_guess = header->no_guess;
    session->first_cell = mines_cell_at(size, header->start_column - 1, header->start_row - 1);
    session->excluded = (enum mines_unranked)header->unranked;
    return true;
}

/* The clock stands still before the game has begun, and once it is over. */
static bool read_time(struct reading *reading, int index, int64_t *time)
{
    const struct mines_replay *replay = &reading->candidate;
    const int64_t earliest = mines_replay_time(replay);
    const bool running = reading->header.begun && !mines_game_over(&replay->session.game);

    return read_number(reading, index, "time", earliest, running ? REPLAY_TIME_MAX : earliest,
                       time);
}

static bool read_move(struct reading *reading)
{
    struct mines_session *session = &reading->candidate.session;
    const struct mines_size size = session->game.size;
    struct mines_step step = { .marks = session->game.rules.marks };
    int64_t row = 0, column = 0;

    if (mines_game_over(&session->game))
        return error_set(&reading->reason, "a move after the end of the game");
    if (!check_entry(reading, "move", MOVE_VALUES) ||
        !read_number(reading, MOVE_ROW, "row", 1, size.height, &row) ||
        !read_number(reading, MOVE_COLUMN, "column", 1, size.width, &column) ||
        !read_time(reading, MOVE_TIME, &step.time))
        return false;

    const int kind = text_find_name(move_names, reading->entry->values[MOVE_KIND]);
    if (kind < 0)
        return error_set(&reading->reason, "a move is open, mark or chord, not '%s'",
                         reading->entry->values[MOVE_KIND]);
    step.move = (struct mines_move){ (enum mines_move_kind)kind,
                                     mines_cell_at(size, (int)column - 1, (int)row - 1) };
    session->begun |= step.time > 0; /* by an opening that was undone */
    if (mines_session_enter(session, step) == OUTCOME_ILLEGAL ||
        session->begun > reading->header.begun)
        return error_set(&reading->reason, "a cell is opened in a game that has not begun");
    return true;
}

static bool read_marks(struct reading *reading)
{
    const int marks =
        reading->entry->count == 1 ? text_find_name(switch_names, reading->entry->values[0]) : -1;

    mines_session_set_marks(&reading->candidate.session, marks > 0);
    return marks >= 0 || error_set(&reading->reason, "marks must be true or false");
}

static bool read_moves(struct reading *reading)
{
    while (advance(reading)) {
        if (!is_at(reading, "move") && !is_at(reading, "marks"))
            return true;
        if (!(is_at(reading, "move") ? read_move : read_marks)(reading))
            return false;
    }
    return false;
}

/* Only a game that the history has had says so. */
static bool read_counted(struct reading *reading)
{
    if (!is_at(reading, "counted"))
        return true;

    const int counted =
        reading->entry->count == 1 ? text_find_name(switch_names, reading->entry->values[0]) : -1;

    reading->candidate.session.counted = counted > 0;
    return counted >= 0 ? advance(reading)
                        : error_set(&reading->reason, "counted must be true or false");
}

static bool read_result(struct reading *reading)
{
    struct mines_session *session = &reading->candidate.session;
    const char *const result[] = { mines_replay_result(&reading->candidate), NULL };
    int64_t time = 0;

    if (!check_entry(reading, "result", RESULT_VALUES))
        return false;
    if (text_find_name(result, reading->entry->values[RESULT_NAME]) < 0)
        return error_set(&reading->reason, "the moves leave the game %s, not '%s'", result[0],
                         reading->entry->values[RESULT_NAME]);
    if (!read_time(reading, RESULT_TIME, &time))
        return false;
    session->watch.banked = time;
    session->begun = reading->header.begun;
    session->paused = reading->header.paused && !mines_game_over(&session->game);
    advance(reading);
    return !reading->entry || error_set(&reading->reason, "nothing may follow the result");
}

bool sweep_text_recognise(const char *text)
{
    struct keyval_reader reader = { .text = text };
    const struct keyval_entry *first = keyval_next(&reader);
    const bool ours = first && strcmp(first->key, VERSION_KEY) == 0;

    keyval_close(&reader);
    return ours;
}

enum sweep_status sweep_text_read(const char *text, const char *name, struct mines_replay *replay,
                                  struct error *error)
{
    struct reading reading = { .reader = { .text = text }, .line = 1 };
    const bool sound = read_version(&reading) && check_length(&reading) && read_notes(&reading) &&
                       read_header(&reading) && read_start(&reading) && read_moves(&reading) &&
                       read_counted(&reading) && read_result(&reading);

    keyval_close(&reading.reader);
    mines_position_free(&reading.start);
    if (!sound) {
        mines_replay_free(&reading.candidate);
        error_at(error, name, reading.line, "%s", reading.reason.text);
        return reading.newer ? SWEEP_NEWER : SWEEP_FAILED;
    }
    mines_replay_free(replay);
    *replay = reading.candidate;
    return SWEEP_READ;
}

enum sweep_status sweep_text_load(const char *path, struct mines_replay *replay,
                                  struct error *error)
{
    struct buffer text = { 0 };
    enum sweep_status status = SWEEP_FAILED;

    if (file_read_text(path, REPLAY_FILE_MAX, &text, error))
        status = sweep_text_read(buffer_text(&text), path, replay, error);
    buffer_free(&text);
    return status;
}
