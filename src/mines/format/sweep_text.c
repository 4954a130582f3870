#include "mines/format/sweep_text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/text.h"
#include "mines/daily.h"
#include "store/conf/document.h"
#include "store/file/file.h"

#define VERSION_KEY "sweepstone-mines"

enum { LINES_MAX = REPLAY_EVENTS_MAX + 1000 };
enum { MOVE_KIND, MOVE_ROW, MOVE_COLUMN, MOVE_TIME, MOVE_VALUES };
enum { RESULT_NAME, RESULT_TIME, RESULT_VALUES };

static const struct document_format format = { VERSION_KEY, SWEEP_VERSION,
                                               N_("not a saved game of Minesweeper") };

static const char *const first_click_names[] = { "safe", "opening", NULL };
static const char *const flood_names[] = { "8", "4", NULL };
static const char *const win_names[] = { "open", "flags", NULL };
static const char *const move_names[] = { "open", "mark", "chord", NULL };
static const char *const switch_names[] = { "false", "true", NULL };
static const char *const unranked_names[] = {
    [UNRANKED_NONE] = "no",       [UNRANKED_FILE] = "file",       [UNRANKED_SEED] = "seed",
    [UNRANKED_DAILY] = "daily",   [UNRANKED_RETRIED] = "retried", [UNRANKED_HELPED] = "helped",
    [UNRANKED_CRASH] = "crash",   [UNRANKED_FLOOD] = "flood",     [UNRANKED_WIN] = "win",
    [UNRANKED_CUSTOM] = "custom", [UNRANKED_TABLE] = "table",     [UNRANKED_CUSTOM + 1] = NULL,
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

#define NUMBER(key, member, low, high)                                                             \
    SCHEMA_FIELD(struct header, key, member, SETTING_INT, low, high)
#define SWITCH(key, member) SCHEMA_FIELD(struct header, key, member, SETTING_BOOL, 0, 1)
#define CHOICE(key, member, names)                                                                 \
    SCHEMA_FIELD(struct header, key, member, SETTING_CHOICE, 0, COUNT_OF(names) - 2),              \
        .choices = (names)

static const struct setting fields[] = {
    { NUMBER("width", width, 1, MINES_SIDE_MAX) },
    { NUMBER("height", height, 1, MINES_SIDE_MAX) },
    { NUMBER("mines", mines, 0, (MINES_SIDE_MAX * MINES_SIDE_MAX)) },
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

/* The entries after the moves that are there only if they are not zero. */
struct extras {
    int logic, day;
    bool mercy;
    bool interrupted; /* left out where `paused` and `begun` imply it */
};

static const struct setting extra_fields[] = {
    { SCHEMA_FIELD(struct extras, "mercy", mercy, SETTING_BOOL, 0, 1) },
    { SCHEMA_FIELD(struct extras, "logic", logic, SETTING_CHOICE, 0, LOGIC_HARD),
      .choices = mines_logic_names },
    { SCHEMA_FIELD(struct extras, "day", day, SETTING_INT, 0, DAILY_LAST_DAY) },
    { SCHEMA_FIELD(struct extras, "interrupted", interrupted, SETTING_BOOL, 0, 1) },
};

static struct extras extras_of(const struct mines_session *session)
{
    return (struct extras){
        .logic = (int)session->logic,
        .day = session->day,
        .mercy = session->game.rules.mercy,
        .interrupted = session->interrupted && !(session->paused && session->begun),
    };
}

static void write_extras(const struct mines_session *session, struct buffer *out)
{
    const struct extras extras = extras_of(session);

    for (int i = 0; i < COUNT_OF(extra_fields); i++) {
        if (setting_get(&extra_fields[i], &extras))
            config_print(&(struct schema){ &extra_fields[i], 1, sizeof extras, "" }, &extras, out);
    }
}

static bool has_off_board(const struct mines_session *session)
{
    return session->off_board_left > 0 || session->off_board_right > 0;
}

static int version_for(const struct mines_session *session)
{
    const bool at_table = session->players || session->excluded == UNRANKED_TABLE;
    const struct extras extras = extras_of(session);
    const bool has_extras = extras.logic || extras.day || extras.mercy || extras.interrupted;

    return at_table || has_off_board(session) || has_extras ? SWEEP_VERSION : 1;
}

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
                  version_for(session));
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
    if (has_off_board(session))
        buffer_printf(out, "off-board = {%d, %d}\n", session->off_board_left,
                      session->off_board_right);
    if (session->players) {
        buffer_add_text(out, "players = ");
        keyval_add_quoted(out, session->players);
        buffer_add_char(out, '\n');
    }
    write_extras(session, out);
    if (session->counted)
        buffer_add_text(out, "counted = true\n");
    buffer_printf(out, "result = {%s, %" PRId64 "}\n", mines_replay_result(replay),
                  mines_replay_time(replay));
}

/* A file that is being read. */
struct reading {
    struct document document;
    uint64_t seed;
    struct header header;
    struct mines_position start;
    struct mines_replay candidate;
};

/* Counting is quick, so a file past the limit is refused before any of it is played. */
static bool check_length(struct document *document)
{
    struct file_lines lines = { .rest = document->reader.text };

    for (int count = 0, moves = 0; file_next_line(&lines);) {
        count += lines.length > 0;
        moves += strncasecmp(lines.text + strspn(lines.text, " \t"), "move", strlen("move")) == 0;
        if (count > LINES_MAX || moves > REPLAY_EVENTS_MAX) {
            document->line = lines.number;
            return document_fail(document, _("too many moves: the limit is %d"), REPLAY_EVENTS_MAX);
        }
    }
    return true;
}

static bool read_name(struct document *document, const char *key, char name[REPLAY_TEXT_SIZE])
{
    if (!document_expect(document, key))
        return false;
    text_clean(name, REPLAY_TEXT_SIZE, document->entry->values[0]);
    return true;
}

static bool read_notes(struct reading *reading)
{
    struct document *document = &reading->document;
    struct mines_replay *replay = &reading->candidate;

    return read_name(document, "player", replay->player) &&
           read_name(document, "program", replay->program) && document_expect(document, "date") &&
           document_int(document, 0, NC_("value in a file", "date"), -INT64_MAX, INT64_MAX,
                        &replay->date) &&
           document_expect(document, "seed") &&
           (text_to_uint64(document->entry->values[0], &reading->seed) ||
            document_fail(document, _("the seed must be a number")));
}

static bool read_header(struct reading *reading)
{
    struct header *header = &reading->header;
    int lines[COUNT_OF(fields)] = { 0 };

    if (!document_fields(&reading->document, &header_table, header, lines))
        return false;
    if (header->mines + !header->laid > header->width * header->height)
        return document_fail(&reading->document, _("%d mines do not fit this board"),
                             header->mines);
    if (header->start_row > header->height || header->start_column > header->width ||
        !header->start_row != !header->start_column)
        return document_fail(&reading->document, _("the starting cell is off the board"));
    if (!header->laid && (header->begun || header->start_row))
        return document_fail(&reading->document,
                             _("a game that has started must have its mines laid"));
    return true;
}

/* Counts the row's mines into *mines. */
static bool read_row(struct reading *reading, int row, int *mines)
{
    const char *letters = reading->document.entry->values[0];
    const int width = reading->header.width;

    if (strlen(letters) != (size_t)width)
        return document_fail(&reading->document, _("row %d is not %d wide"), row + 1, width);
    for (int column = 0; column < width; column++) {
        const int letter = toupper((unsigned char)letters[column]);
        const bool mine = strchr(cell_letters[true], letter) != NULL;
        const char *found = strchr(cell_letters[mine], letter);

        if (!found || (!reading->header.laid && (mine || found - cell_letters[mine] == COVER_OPEN)))
            return document_fail(&reading->document, _("column %d is not a cell of this board"),
                                 column + 1);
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
        if (!document_expect(&reading->document, "row") || !read_row(reading, row, &mines))
            return false;
    if (header->laid && mines != size.mines)
        return document_fail(&reading->document, _("the rows hold %d mines, not %d"), mines,
                             size.mines);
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

    return document_int(&reading->document, index, NC_("value in a file", "time"), earliest,
                        running ? REPLAY_TIME_MAX : earliest, time);
}

static bool read_move(struct reading *reading)
{
    struct mines_session *session = &reading->candidate.session;
    const struct mines_size size = session->game.size;
    struct mines_step step = { .marks = session->game.rules.marks };
    int64_t row = 0, column = 0;

    if (mines_game_over(&session->game))
        return document_fail(&reading->document, _("a move after the end of the game"));
    if (!document_values(&reading->document, "move", MOVE_VALUES) ||
        !document_int(&reading->document, MOVE_ROW, NC_("value in a file", "row"), 1, size.height,
                      &row) ||
        !document_int(&reading->document, MOVE_COLUMN, NC_("value in a file", "column"), 1,
                      size.width, &column) ||
        !read_time(reading, MOVE_TIME, &step.time))
        return false;

    const int kind = text_find_name(move_names, reading->document.entry->values[MOVE_KIND]);
    if (kind < 0)
        return document_fail(&reading->document, _("a move is open, mark or chord, not '%s'"),
                             reading->document.entry->values[MOVE_KIND]);
    step.move = (struct mines_move){ (enum mines_move_kind)kind,
                                     mines_cell_at(size, (int)column - 1, (int)row - 1) };
    if (!mines_replay_check_step(session, &reading->document.reason))
        return false;
    session->begun |= step.time > 0; /* an opening move, since undone, started the clock */
    if (mines_session_enter(session, step) == OUTCOME_ILLEGAL ||
        session->begun > reading->header.begun)
        return document_fail(&reading->document,
                             _("a cell is opened in a game that has not begun"));
    return true;
}

static bool read_switch(struct document *document, bool *value)
{
    const struct keyval_entry *entry = document->entry;
    const int found = entry->count == 1 ? text_find_name(switch_names, entry->values[0]) : -1;

    *value = found > 0;
    return found >= 0 || document_fail(document, _("%s must be true or false"), entry->key);
}

/* Stops on the first entry after the moves. */
static bool read_moves(struct reading *reading)
{
    struct document *document = &reading->document;
    bool marks = false;

    while (document_next(document)) {
        if (document_is(document, "marks")) {
            if (!read_switch(document, &marks))
                return false;
            mines_session_set_marks(&reading->candidate.session, marks);
        } else if (!document_is(document, "move")) {
            return true;
        } else if (!read_move(reading)) {
            return false;
        }
    }
    return false;
}

/* The `off-board` entry is there only if a left or a right click hit no cell. */
static bool read_off_board(struct document *document, struct mines_session *session)
{
    int64_t left = 0, right = 0;

    if (!document_is(document, "off-board"))
        return true;
    if (!document_values(document, "off-board", 2) ||
        !document_int(document, 0, NC_("value in a file", "count of left clicks"), 0,
                      REPLAY_EVENTS_MAX, &left) ||
        !document_int(document, 1, NC_("value in a file", "count of right clicks"), 0,
                      REPLAY_EVENTS_MAX, &right))
        return false;
    session->off_board_left = (int)left;
    session->off_board_right = (int)right;
    return document_next(document);
}

/* The `players` entry is there only if the game was played at a table. */
static bool read_players(struct document *document, struct mines_session *session)
{
    char players[KEYVAL_ENTRY_MAX];

    if (!document_is(document, "players"))
        return true;
    if (!document_values(document, "players", 1))
        return false;
    text_clean(players, sizeof players, document->entry->values[0]);
    mines_session_set_players(session, players);
    return document_next(document);
}

static bool read_extras(struct document *document, struct mines_session *session)
{
    struct extras extras = { 0 };

    for (int i = 0; i < COUNT_OF(extra_fields); i++) {
        const struct setting *row = &extra_fields[i];

        if (document_is(document, row->name) &&
            !(document_values(document, row->name, 1) &&
              setting_parse_word(row, &extras, document->entry->values[0], &document->reason) &&
              document_next(document)))
            return false;
    }
    session->logic = (enum mines_logic)extras.logic;
    session->day = extras.day;
    session->game.rules.mercy = extras.mercy;
    session->interrupted = extras.interrupted;
    return true;
}

/* The `counted` entry is there only if the game is already in the history. */
static bool read_counted(struct document *document, bool *counted)
{
    return !document_is(document, "counted") ||
           (read_switch(document, counted) && document_next(document));
}

static bool read_result(struct reading *reading)
{
    struct mines_session *session = &reading->candidate.session;
    const char *const result[] = { mines_replay_result(&reading->candidate), NULL };
    int64_t time = 0;

    if (!document_values(&reading->document, "result", RESULT_VALUES))
        return false;
    if (text_find_name(result, reading->document.entry->values[RESULT_NAME]) < 0)
        return document_fail(&reading->document, _("the moves leave the game %s, not '%s'"),
                             result[0], reading->document.entry->values[RESULT_NAME]);
    if (!read_time(reading, RESULT_TIME, &time))
        return false;
    session->watch.banked = time;
    session->begun = reading->header.begun;
    session->paused = reading->header.paused && !mines_game_over(&session->game);
    session->interrupted |= session->paused && session->begun;
    return document_end(&reading->document);
}

bool sweep_text_recognise(const char *text)
{
    return document_recognise(text, &format);
}

enum sweep_status sweep_text_read(const char *text, const char *name, struct mines_replay *replay,
                                  struct error *error)
{
    struct reading reading = { 0 };
    struct document *document = &reading.document;
    const bool valid =
        document_open(document, text, &format) && check_length(document) && read_notes(&reading) &&
        read_header(&reading) && read_start(&reading) && read_moves(&reading) &&
        read_off_board(document, &reading.candidate.session) &&
        read_players(document, &reading.candidate.session) &&
        read_extras(document, &reading.candidate.session) &&
        read_counted(document, &reading.candidate.session.counted) && read_result(&reading);

    mines_position_free(&reading.start);
    if (!document_close(document, valid, name, error)) {
        mines_replay_free(&reading.candidate);
        return document->newer ? SWEEP_NEWER : SWEEP_FAILED;
    }
    mines_replay_free(replay);
    *replay = reading.candidate;
    return SWEEP_READ;
}
