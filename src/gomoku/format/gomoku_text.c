/*
 * A saved game is in the syntax of the settings file, and has these parts in this order:
 *
 *     sweepstone-gomoku = VERSION
 *     mode = computer                        each row of `fields`, in any order
 *     black = 'NAME'                         any of the lines of gomoku_extras.h
 *     stone = {COLOUR, POINT}                each handicap or set-up stone
 *     move = {COLOUR, POINT, MILLISECONDS}   each move
 *     choice = {CHOICE, MILLISECONDS}        among the moves, where Swap2 asks for one
 *     result = {RESULT, ENDING, MILLISECONDS}
 *
 * The side, the names and the times left go by the colours that the players have at the end.
 * The result comes last and ends in a brace, so a file that is cut short anywhere lacks it.
 */
#include "gomoku/format/gomoku_text.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>

#include "base/language.h"
#include "base/text.h"
#include "gomoku/format/gomoku_extras.h"

#define VERSION_KEY "sweepstone-gomoku"
#define TIME_MAX (INT64_MAX / 4) /* leaves the clock room to run on */

enum { VALUE_COLOUR, VALUE_POINT, VALUE_TIME };
enum { VALUE_RESULT, VALUE_ENDING };
enum { VALUE_CHOICE, VALUE_CHOICE_TIME };

static const char *const result_names[] = { "unfinished", "black-wins", "white-wins", "draw",
                                            NULL };
static const char *const ending_names[] = { "none",   "five", "full",    "resigned",
                                            "agreed", "time", "forfeit", NULL };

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

#define FIELD(member, kind, low, high) SCHEMA_FIELD(struct header, #member, member, kind, low, high)

static const struct setting fields[FIELD_COUNT] = {
    { FIELD(mode, SETTING_CHOICE, 0, GOMOKU_MODES - 1), .choices = gomoku_mode_names },
    { FIELD(rule, SETTING_CHOICE, 0, RULE_COUNT - 1), .choices = gomoku_rule_names },
    { FIELD(size, SETTING_INT, GOMOKU_SIZE_MIN, GOMOKU_SIZE_MAX) },
    { FIELD(strength, SETTING_INT, 0, GOMOKU_STRENGTHS) },
    { FIELD(side, SETTING_CHOICE, 0, 1), .choices = stone_names + STONE_BLACK },
    { FIELD(first, SETTING_CHOICE, 0, 1), .choices = stone_names + STONE_BLACK },
    { FIELD(handicap, SETTING_INT, 0, GOMOKU_HANDICAP_MAX) },
    { FIELD(endgame, SETTING_INT, 0, GOMOKU_ENDGAME_MAX) },
    { FIELD(helped, SETTING_BOOL, 0, 1) },
    { FIELD(editing, SETTING_BOOL, 0, 1) },
};

static const struct schema header_table = { fields, FIELD_COUNT, sizeof(struct header), "" };

static int version_needed(const struct gomoku_session *session)
{
    const struct gomoku_terms *terms = &session->terms;
    const enum gomoku_ending ending = gomoku_session_ending(session);

    return gomoku_terms_named(terms) || terms->clock.main > 0 || terms->opening != OPENING_FREE ||
                   gomoku_terms_outside(terms) || gomoku_terms_strength(terms) == 0 ||
                   ending == ENDING_TIME || ending == ENDING_FORFEIT
               ? 2
               : 1;
}

static void write_header(const struct gomoku_session *session, struct buffer *out)
{
    const struct gomoku_terms *terms = &session->terms;
    const struct header header = {
        .mode = (int)terms->mode,
        .rule = (int)terms->board.rule,
        .size = terms->board.size,
        .strength = gomoku_terms_strength(terms),
        .side = (int)gomoku_terms_person(terms) - STONE_BLACK,
        .first = (int)terms->first - STONE_BLACK,
        .handicap = terms->handicap,
        .endgame = terms->endgame,
        .helped = session->helped,
        .editing = session->editing,
    };

    buffer_printf(out, "# A game of Gomoku, saved by Sweepstone.\n" VERSION_KEY " = %d\n",
                  version_needed(session));
    config_print(&header_table, &header, out);
}

/* Writes the start of an entry, up to the point. The caller closes the brace. */
static void write_stone(const char *key, const struct gomoku_board *board,
                        struct gomoku_point point, struct buffer *out)
{
    const struct gomoku_name name = gomoku_point_name(board, point);

    buffer_printf(out, "%s = {%s, %s", key, stone_names[gomoku_board_at(board, point)], name.text);
}

/* Writes the choice that was made when that many stones had been played, if there is one. */
static void write_choice(const struct gomoku_session *session, int stones, struct buffer *out)
{
    const struct gomoku_choices *choices = &session->choices;

    for (int i = 0; i < session->chosen; i++)
        if (gomoku_choice_stones(i) == stones)
            buffer_printf(out, "choice = {%s, %" PRId64 "}\n",
                          gomoku_choice_names[choices->made[i].choice], choices->made[i].time);
}

void gomoku_text_write(const struct gomoku_session *session, int64_t now, struct buffer *out)
{
    const struct gomoku_board *start = &session->terms.board;

    write_header(session, out);
    gomoku_extras_write(session, now, out);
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
        write_choice(session, i + 1, out);
    }
    buffer_printf(out, "result = {%s, %s, %" PRId64 "}\n", result_names[session->game.result],
                  ending_names[gomoku_session_ending(session)], gomoku_session_time(session, now));
}

static const struct document_format format = { VERSION_KEY, GOMOKU_TEXT_VERSION,
                                               N_("not a saved game of Gomoku") };

/* The state of reading one file. */
struct reading {
    struct document document;
    int64_t version;
    struct header header;
    int field_lines[FIELD_COUNT];
    struct gomoku_session candidate;
    struct gomoku_time_left left;
};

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

    if (header->strength == 0 && reading->version < 2) {
        reading->document.line = reading->field_lines[FIELD_STRENGTH];
        return document_fail(&reading->document, _("strength must be from 1 to %d, not '0'"),
                             GOMOKU_STRENGTHS);
    }
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (!unsuited[i])
            continue;
        reading->document.line = reading->field_lines[i];
        return document_fail(&reading->document, _("this value of %s does not go with the mode %s"),
                             fields[i].name, gomoku_mode_names[header->mode]);
    }
    return true;
}

static bool read_stone(struct reading *reading, const struct gomoku_board *board,
                       enum stone *colour, struct gomoku_point *point)
{
    char *const *values = reading->document.entry->values;
    const int found = text_find_name(stone_names, values[VALUE_COLOUR]);

    if (found <= STONE_NONE)
        return document_fail(&reading->document, _("a stone is black or white, not '%s'"),
                             values[VALUE_COLOUR]);
    *colour = (enum stone)found;
    return gomoku_point_parse(board, values[VALUE_POINT], point) ||
           document_fail(&reading->document, _("'%s' is not a point of a %dx%d board"),
                         values[VALUE_POINT], board->size, board->size);
}

static bool check_ruling(struct reading *reading, enum gomoku_ruling ruling)
{
    return ruling == RULING_LEGAL ||
           error_about(&reading->document.reason, _(gomoku_ruling_sentence(ruling)),
                       reading->document.entry->values[VALUE_POINT]);
}

static bool read_starting_stone(struct reading *reading, struct gomoku_terms *terms)
{
    enum stone colour = STONE_NONE;
    struct gomoku_point point = { 0 };

    if (!gomoku_entry_has(&reading->document, VALUE_POINT + 1, "COLOUR, POINT") ||
        !read_stone(reading, &terms->board, &colour, &point))
        return false;
    if (gomoku_board_at(&terms->board, point) != STONE_NONE)
        return check_ruling(reading, RULING_TAKEN);
    gomoku_board_set(&terms->board, point, colour);
    if (terms->mode != MODE_SETUP &&
        (colour != STONE_WHITE || gomoku_board_count(&terms->board, colour) > terms->handicap))
        return document_fail(&reading->document,
                             _("this stone is not part of a handicap or a set-up"));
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
    if (!gomoku_extras_read(&reading->document, &terms, &reading->left))
        return false;
    while (document_is(&reading->document, "stone"))
        if (!read_starting_stone(reading, &terms) || !document_next(&reading->document))
            return false;
    if (gomoku_board_count(&terms.board, STONE_WHITE) < terms.handicap)
        return document_fail(&reading->document, _("a stone of the handicap of %d is missing"),
                             terms.handicap);
    gomoku_session_start(&reading->candidate, &terms);
    reading->candidate.editing = header->editing;
    return header->editing || gomoku_session_fight(&reading->candidate, &reading->document.reason);
}

/* Stops the candidate's clock at the time in value `index`. All through the replay `now` is 0. */
static bool read_time(struct reading *reading, int index)
{
    const char *value = reading->document.entry->values[index];
    const int64_t earliest = gomoku_session_time(&reading->candidate, 0);
    int64_t time = 0;

    if (!text_to_int64(value, &time) || time < earliest || time > TIME_MAX)
        return document_fail(&reading->document, _("the time must be %jd ms or later, not '%s'"),
                             (intmax_t)earliest, value);
    reading->candidate.watch = (struct stopwatch){ .banked = time };
    return true;
}

static bool read_move(struct reading *reading)
{
    struct gomoku_session *session = &reading->candidate;
    enum stone colour = STONE_NONE;
    struct gomoku_point point = { 0 };

    if (!gomoku_entry_has(&reading->document, VALUE_TIME + 1, "COLOUR, POINT, MILLISECONDS") ||
        !read_stone(reading, &session->game.board, &colour, &point) ||
        !read_time(reading, VALUE_TIME))
        return false;
    if (gomoku_stage_is_choice(gomoku_session_stage(session)))
        return document_fail(&reading->document, _("Swap2 needs a choice before this move"));
    if (!gomoku_opening_allows(session->terms.opening, &session->terms.board, session->step_count,
                               point))
        return document_fail(&reading->document, _("the opening %s does not allow %s here"),
                             gomoku_opening_names[session->terms.opening],
                             reading->document.entry->values[VALUE_POINT]);
    if (gomoku_session_in_play(session) && colour != session->game.turn)
        return document_fail(&reading->document, "%s",
                             colour == STONE_BLACK ? _("it is not black's turn")
                                                   : _("it is not white's turn"));
    return check_ruling(reading,
                        gomoku_session_apply(session, gomoku_session_actor(session),
                                             (struct gomoku_command){ GOMOKU_PLACE, point }, 0));
}

static bool read_choice(struct reading *reading)
{
    struct gomoku_session *session = &reading->candidate;
    const struct gomoku_choices *choices = &session->choices;

    if (!gomoku_stage_is_choice(gomoku_session_stage(session)))
        return document_fail(&reading->document, _("there is no choice to make here"));
    if (!gomoku_entry_has(&reading->document, VALUE_CHOICE_TIME + 1, "CHOICE, MILLISECONDS") ||
        !read_time(reading, VALUE_CHOICE_TIME))
        return false;

    const char *word = reading->document.entry->values[VALUE_CHOICE];
    const int found = text_find_name(gomoku_choice_names, word);

    if (found < 0 || (found == CHOICE_TWO_MORE && choices->count > 0))
        return document_fail(&reading->document,
                             choices->count > 0
                                 ? _("this choice must be black or white, not '%s'")
                                 : _("this choice must be black, white or two-more, not '%s'"),
                             word);
    gomoku_session_apply(session, gomoku_session_actor(session),
                         gomoku_choice_command((enum gomoku_choice)found), 0);
    return true;
}

static bool read_moves(struct reading *reading)
{
    struct document *document = &reading->document;

    while (document_is(document, "move") || document_is(document, "choice"))
        if (!(document_is(document, "move") ? read_move(reading) : read_choice(reading)) ||
            !document_next(document))
            return false;
    return true;
}

/* Applies an ending that no stone made. Any other result must follow from the moves. */
static bool read_result(struct reading *reading)
{
    struct gomoku_session *session = &reading->candidate;
    char *const *values = reading->document.entry->values;

    if (!document_is(&reading->document, "result"))
        return document_fail(&reading->document, _("expected 'move' or 'result', not '%s'"),
                             reading->document.entry->key);
    if (!gomoku_entry_has(&reading->document, VALUE_TIME + 1, "RESULT, ENDING, MILLISECONDS") ||
        !read_time(reading, VALUE_TIME))
        return false;

    const int ending = text_find_name(ending_names, values[VALUE_ENDING]);
    const int result = text_find_name(result_names, values[VALUE_RESULT]);
    const enum stone loser = result == RESULT_BLACK_WINS ? STONE_WHITE : STONE_BLACK;

    if (ending == ENDING_RESIGNED) {
        gomoku_session_apply(session, loser, (struct gomoku_command){ .kind = GOMOKU_RESIGN }, 0);
    } else if (ending == ENDING_TIME) {
        gomoku_session_apply(session, loser, (struct gomoku_command){ .kind = GOMOKU_LOSE_ON_TIME },
                             0);
    } else if (ending == ENDING_FORFEIT) {
        gomoku_session_apply(session, loser, (struct gomoku_command){ .kind = GOMOKU_FORFEIT }, 0);
    } else if (ending == ENDING_AGREED) {
        gomoku_session_apply(session, STONE_BLACK,
                             (struct gomoku_command){ .kind = GOMOKU_OFFER_DRAW }, 0);
        gomoku_session_apply(session, STONE_WHITE,
                             (struct gomoku_command){ .kind = GOMOKU_ACCEPT_DRAW }, 0);
    }
    if (ending == (int)gomoku_session_ending(session) && result == (int)session->game.result)
        return true;
    return document_fail(&reading->document, _("the game comes to '%s, %s', not '%s, %s'"),
                         result_names[session->game.result],
                         ending_names[gomoku_session_ending(session)], values[VALUE_RESULT],
                         values[VALUE_ENDING]);
}

bool gomoku_text_read(const char *text, const char *name, struct gomoku_session *session,
                      struct error *error)
{
    struct reading reading = { 0 };
    struct document *document = &reading.document;
    const bool valid =
        document_open(document, text, &format) &&
        document_int(document, 0, NC_("value in a file", "version"), 1, GOMOKU_TEXT_VERSION,
                     &reading.version) &&
        document_fields(document, &header_table, &reading.header, reading.field_lines) &&
        document_next(document) && check_fields_suit_mode(&reading) && read_terms(&reading) &&
        read_moves(&reading) && read_result(&reading) && document_end(document);

    if (!document_close(document, valid, name, error))
        return false;
    *session = reading.candidate;
    if (gomoku_session_swapped(session)) /* the file's players had their final colours already */
        gomoku_terms_swap(&session->terms);
    if (reading.left.given) {
        session->clocks = reading.left.clocks;
        session->clocks.charged_at = gomoku_session_time(session, 0);
    }
    session->helped = reading.header.helped;
    session->from_file = true;
    session->counted = 1U << session->game.result;
    return true;
}

bool gomoku_text_recognise(const char *text)
{
    return document_recognise(text, &format);
}
