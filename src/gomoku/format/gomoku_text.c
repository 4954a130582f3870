/*
 * A saved game is in the syntax of the settings file, and has these parts in this order:
 *
 *     sweepstone-gomoku = VERSION
 *     mode = computer                        each row of `fields`, in any order
 *     stone = {COLOUR, POINT}                each handicap or set-up stone
 *     move = {COLOUR, POINT, MILLISECONDS}   each move
 *     result = {RESULT, ENDING, MILLISECONDS}
 *
 * The result comes last and ends in a brace, so a file that is cut short anywhere lacks it.
 */
#include "gomoku/format/gomoku_text.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "gomoku/format/psq.h"
#include "store/conf/config.h"
#include "store/conf/keyval.h"
#include "store/file/file.h"
#include "store/file/replace.h"

#define VERSION_KEY "sweepstone-gomoku"
#define TIME_MAX (INT64_MAX / 4) /* leaves the clock room to run on */

enum { VALUE_COLOUR, VALUE_POINT, VALUE_TIME };
enum { VALUE_RESULT, VALUE_ENDING };

static const char *const result_names[] = { "unfinished", "black-wins", "white-wins", "draw",
                                            NULL };
static const char *const ending_names[] = { "none", "five", "full", "resigned", "agreed", NULL };

struct header {
    int mode, rule, size, strength;
    int side, first; /* counted from STONE_BLACK */
    int handicap, endgame;
    bool helped, editing;
};

enum field {
    FIELD_MODE,
    FIELD_RULE,
    FIELD_SIZE,
    FIELD_STRENGTH,
    FIELD_SIDE,
    FIELD_FIRST,
    FIELD_HANDICAP,
    FIELD_ENDGAME,
    FIELD_HELPED,
    FIELD_EDITING,
    FIELD_COUNT,
};

#define FIELD(member, kind, low, high)                                                             \
    .name = #member, .offset = offsetof(struct header, member), .type = (kind), .min = (low),      \
    .max = (high)

static const struct setting fields[FIELD_COUNT] = {
    { FIELD(mode, SETTING_CHOICE, 0, GOMOKU_MODES - 1), .choices = gomoku_mode_names },
    { FIELD(rule, SETTING_CHOICE, 0, RULE_COUNT - 1), .choices = gomoku_rule_names },
    { FIELD(size, SETTING_INT, GOMOKU_SIZE_MIN, GOMOKU_SIZE_MAX) },
    { FIELD(strength, SETTING_INT, 1, GOMOKU_STRENGTHS) },
    { FIELD(side, SETTING_CHOICE, 0, 1), .choices = stone_names + STONE_BLACK },
    { FIELD(first, SETTING_CHOICE, 0, 1), .choices = stone_names + STONE_BLACK },
    { FIELD(handicap, SETTING_INT, 0, GOMOKU_HANDICAP_MAX) },
    { FIELD(endgame, SETTING_INT, 0, GOMOKU_ENDGAME_MAX) },
    { FIELD(helped, SETTING_BOOL, 0, 1) },
    { FIELD(editing, SETTING_BOOL, 0, 1) },
};

static const struct schema header_table = { fields, FIELD_COUNT, sizeof(struct header), "" };

static void write_header(const struct gomoku_session *session, struct buffer *out)
{
    const struct gomoku_terms *terms = &session->terms;
    const struct header header = {
        .mode = (int)terms->mode,
        .rule = (int)terms->board.rule,
        .size = terms->board.size,
        .strength = terms->strength,
        .side = (int)terms->player - STONE_BLACK,
        .first = (int)terms->first - STONE_BLACK,
        .handicap = terms->handicap,
        .endgame = terms->endgame,
        .helped = session->helped,
        .editing = session->editing,
    };

    buffer_printf(out, "# A game of Gomoku, saved by Sweepstone.\n" VERSION_KEY " = %d\n",
                  GOMOKU_TEXT_VERSION);
    config_print(&header_table, &header, out);
}

/* Leaves the braces open. */
static void write_stone(const char *key, const struct gomoku_board *board,
                        struct gomoku_point point, struct buffer *out)
{
    const struct gomoku_name name = gomoku_point_name(board, point);

    buffer_printf(out, "%s = {%s, %s", key, stone_names[gomoku_board_at(board, point)], name.text);
}

void gomoku_text_write(const struct gomoku_session *session, int64_t now, struct buffer *out)
{
    const struct gomoku_board *start = &session->terms.board;

    write_header(session, out);
    for (int i = 0; i < start->size * start->size; i++) {
        const struct gomoku_point point = { i % start->size, i / start->size };

        if (gomoku_board_at(start, point) == STONE_NONE)
            continue;
        write_stone("stone", start, point, out);
        buffer_add_text(out, "}\n");
    }
    for (int i = 0; i < session->step_count; i++) {
        write_stone("move", &session->game.board, session->steps[i].point, out);
        buffer_printf(out, ", %" PRId64 "}\n", session->steps[i].time);
    }
    buffer_printf(out, "result = {%s, %s, %" PRId64 "}\n", result_names[session->game.result],
                  ending_names[gomoku_session_ending(session)], gomoku_session_time(session, now));
}

/* One reading. Its steps leave a bare reason in `error`, for the line that is to blame. */
struct reading {
    struct keyval_reader reader;
    const struct keyval_entry *entry; /* the next to be dealt with; NULL at the end */
    int line;                         /* of that entry, or of the last */
    struct error *error;
    struct header header;
    int field_lines[FIELD_COUNT];
    struct gomoku_session candidate;
};

static bool advance(struct reading *reading)
{
    reading->entry = keyval_next(&reading->reader);
    if (!reading->entry)
        return error_set(reading->error, "the file is cut short: it has no result line");
    reading->line = reading->entry->line;
    return !reading->entry->problem ||
           error_set(reading->error, "damaged: %s", reading->entry->problem);
}

static bool is_at(const struct reading *reading, const char *key)
{
    return strcmp(reading->entry->key, key) == 0;
}

static bool read_version(struct reading *reading)
{
    int64_t version = 0;

    if (!advance(reading) || !is_at(reading, VERSION_KEY) || reading->entry->count != 1 ||
        !text_to_int64(reading->entry->values[0], &version) || version < 1)
        return error_set(reading->error, "not a saved game of Gomoku");
    if (version > GOMOKU_TEXT_VERSION)
        return error_set(reading->error, "version %" PRId64 " needs a newer Sweepstone", version);
    return advance(reading);
}

static bool read_fields(struct reading *reading)
{
    for (const struct setting *row; (row = config_find(&header_table, reading->entry->key));) {
        int *line = &reading->field_lines[row - fields];

        if (*line > 0)
            return error_set(reading->error, "%s is given twice", row->name);
        *line = reading->line;
        if (!setting_parse(row, &reading->header, reading->entry->values, reading->entry->count,
                           reading->error) ||
            !advance(reading))
            return false;
    }
    for (int i = 0; i < FIELD_COUNT; i++)
        if (reading->field_lines[i] == 0)
            return error_set(reading->error, "expected '%s', not '%s'", fields[i].name,
                             reading->entry->key);
    return true;
}

static bool check_fields_suit_mode(struct reading *reading)
{
    const struct header *header = &reading->header;
    const bool setup = header->mode == MODE_SETUP;
    const bool unsuited[FIELD_COUNT] = {
        [FIELD_SIDE] = header->side && !setup && header->mode != MODE_COMPUTER,
        [FIELD_FIRST] = header->first && !setup,
        [FIELD_HANDICAP] = (header->handicap > 0) != (header->mode == MODE_HANDICAP),
        [FIELD_ENDGAME] = header->endgame > 0 && !setup,
        [FIELD_EDITING] = header->editing && !setup,
    };

    for (int i = 0; i < FIELD_COUNT; i++) {
        if (!unsuited[i])
            continue;
        reading->line = reading->field_lines[i];
        return error_set(reading->error, "this value of %s does not go with the mode %s",
                         fields[i].name, gomoku_mode_names[header->mode]);
    }
    return true;
}

static bool check_values(const struct reading *reading, int count, const char *form)
{
    return reading->entry->count == count ||
           error_set(reading->error, "expected %s = {%s}", reading->entry->key, form);
}

static bool read_stone(const struct reading *reading, const struct gomoku_board *board,
                       enum stone *colour, struct gomoku_point *point)
{
    char *const *values = reading->entry->values;
    const int found = text_find_name(stone_names, values[VALUE_COLOUR]);

    if (found <= STONE_NONE)
        return error_set(reading->error, "a stone is black or white, not '%s'",
                         values[VALUE_COLOUR]);
    *colour = (enum stone)found;
    return gomoku_point_parse(board, values[VALUE_POINT], point) ||
           error_set(reading->error, "'%s' is not a point of a %dx%d board", values[VALUE_POINT],
                     board->size, board->size);
}

static bool check_ruling(const struct reading *reading, enum gomoku_ruling ruling)
{
    return ruling == RULING_LEGAL ||
           error_set(reading->error, "%s %s", reading->entry->values[VALUE_POINT],
                     gomoku_ruling_phrase(ruling));
}

static bool read_starting_stone(const struct reading *reading, struct gomoku_terms *terms)
{
    enum stone colour = STONE_NONE;
    struct gomoku_point point = { 0 };

    if (!check_values(reading, VALUE_POINT + 1, "COLOUR, POINT") ||
        !read_stone(reading, &terms->board, &colour, &point))
        return false;
    if (gomoku_board_at(&terms->board, point) != STONE_NONE)
        return check_ruling(reading, RULING_TAKEN);
    gomoku_board_set(&terms->board, point, colour);
    if (terms->mode != MODE_SETUP &&
        (colour != STONE_WHITE || gomoku_board_count(&terms->board, colour) > terms->handicap))
        return error_set(reading->error, "this stone is not part of a handicap or a set-up");
    return true;
}

static bool read_terms(struct reading *reading)
{
    const struct header *header = &reading->header;
    struct gomoku_terms terms = gomoku_terms_plain(
        (enum gomoku_mode)header->mode, header->size, (enum gomoku_rule)header->rule,
        (enum stone)(STONE_BLACK + header->side), header->strength);

    terms.first = (enum stone)(STONE_BLACK + header->first);
    terms.handicap = header->handicap;
    terms.endgame = header->endgame;
    while (is_at(reading, "stone"))
        if (!read_starting_stone(reading, &terms) || !advance(reading))
            return false;
    if (gomoku_board_count(&terms.board, STONE_WHITE) < terms.handicap)
        return error_set(reading->error, "a stone of the handicap of %d is missing",
                         terms.handicap);
    gomoku_session_start(&reading->candidate, &terms);
    return header->editing ? gomoku_session_edit(&reading->candidate)
                           : gomoku_session_fight(&reading->candidate, reading->error);
}

/* Stops the candidate's clock at the entry's time. All through the replay `now` is 0. */
static bool read_time(struct reading *reading)
{
    const char *value = reading->entry->values[VALUE_TIME];
    const int64_t earliest = gomoku_session_time(&reading->candidate, 0);
    int64_t time = 0;

    if (!text_to_int64(value, &time) || time < earliest || time > TIME_MAX)
        return error_set(reading->error, "the time must be %" PRId64 " ms or later, not '%s'",
                         earliest, value);
    reading->candidate.watch = (struct stopwatch){ .banked = time };
    return true;
}

static bool read_move(struct reading *reading)
{
    struct gomoku_session *session = &reading->candidate;
    enum stone colour = STONE_NONE;
    struct gomoku_point point = { 0 };

    if (!check_values(reading, VALUE_TIME + 1, "COLOUR, POINT, MILLISECONDS") ||
        !read_stone(reading, &session->game.board, &colour, &point) || !read_time(reading))
        return false;
    if (gomoku_session_in_play(session) && colour != session->game.turn)
        return error_set(reading->error, "it is not %s's turn", stone_names[colour]);
    return check_ruling(reading, gomoku_session_play(session, point, 0));
}

static bool read_moves(struct reading *reading)
{
    while (is_at(reading, "move"))
        if (!read_move(reading) || !advance(reading))
            return false;
    return true;
}

/* The file is believed about a resignation or an agreement; all else must follow from the moves. */
static bool read_result(struct reading *reading)
{
    struct gomoku_session *session = &reading->candidate;
    char *const *values = reading->entry->values;

    if (!is_at(reading, "result"))
        return error_set(reading->error, "expected 'move' or 'result', not '%s'",
                         reading->entry->key);
    if (!check_values(reading, VALUE_TIME + 1, "RESULT, ENDING, MILLISECONDS") ||
        !read_time(reading))
        return false;

    const int ending = text_find_name(ending_names, values[VALUE_ENDING]);
    if (ending == ENDING_RESIGNED)
        gomoku_session_resign(session, 0);
    else if (ending == ENDING_AGREED)
        gomoku_session_agree_draw(session, 0);
    if (ending == (int)gomoku_session_ending(session) &&
        text_find_name(result_names, values[VALUE_RESULT]) == (int)session->game.result)
        return true;
    return error_set(reading->error, "the game comes to '%s, %s', not '%s, %s'",
                     result_names[session->game.result],
                     ending_names[gomoku_session_ending(session)], values[VALUE_RESULT],
                     values[VALUE_ENDING]);
}

static bool read_end(struct reading *reading)
{
    advance(reading);
    return !reading->entry || error_set(reading->error, "nothing may follow the result");
}

bool gomoku_text_read(const char *text, const char *name, struct gomoku_session *session,
                      struct error *error)
{
    struct error reason;
    struct reading reading = { .reader = { .text = text }, .line = 1, .error = &reason };
    const bool sound = read_version(&reading) && read_fields(&reading) &&
                       check_fields_suit_mode(&reading) && read_terms(&reading) &&
                       read_moves(&reading) && read_result(&reading) && read_end(&reading);

    keyval_close(&reading.reader);
    if (!sound)
        return error_at(error, name, reading.line, "%s", reason.text);
    *session = reading.candidate;
    session->helped = reading.header.helped;
    session->from_file = true;
    session->counted = 1U << session->game.result;
    return true;
}

bool gomoku_format_save(const struct gomoku_session *session, int64_t now, const char *path,
                        struct error *error)
{
    const char *extension = strrchr(path, '.');
    struct buffer text = { 0 };
    struct error reason;

    if (!extension || strcasecmp(extension, PSQ_EXTENSION) != 0)
        gomoku_text_write(session, now, &text);
    else if (!psq_write(session, &text, &reason))
        return error_set(error, "%s; save it as " GOMOKU_EXTENSION, reason.text);

    const bool done = replace_file(path, &text, error);
    buffer_free(&text);
    return done;
}

bool gomoku_format_load(const char *path, struct gomoku_session *session, struct error *error)
{
    return gomoku_format_load_under(path, RULE_FREESTYLE, session, error);
}

bool gomoku_format_load_under(const char *path, enum gomoku_rule usual,
                              struct gomoku_session *session, struct error *error)
{
    struct buffer text = { 0 };
    const bool done = file_read_text(path, GOMOKU_FILE_MAX, &text, error) &&
                      (psq_recognise(buffer_text(&text))
                           ? psq_read(buffer_text(&text), path, usual, session, error)
                           : gomoku_text_read(buffer_text(&text), path, session, error));

    buffer_free(&text);
    return done;
}
