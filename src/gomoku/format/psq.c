/*
 * A record has these lines, of which all but the first may be missing:
 *
 *     Piskvorky 20x20, 0:7, 0   the board; each player's level, 0 for a person; which one began
 *     X,Y,MILLISECONDS          each move, from 1 at the top left; the time is optional
 *     NAME                      of each player
 *     -1                        how the game ended
 *     1,Fastgame                who won, and in which league
 *
 * Only the names are kept of what follows the moves, but all of it is looked at, so that a damaged
 * move is not taken for a name and the rest of the game dropped.
 */
#include "gomoku/format/psq.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "store/file/file.h"

#define TITLE "Piskvorky"
#define LINE_END "\r\n"
#define BLANKS " \t"

#define COMPUTER_NAME "sweepstone"

/* What a record calls Black and White if they are people without a name. */
static const char *const unnamed[] = { "homo-1", "homo-2", NULL };

enum { PERSON = 0, DEFAULT_STRENGTH = 2 };
enum { END_NORMAL = 0, END_NOT_RECORDED = -1 };

/* Skips blanks, and then `text` in any case. False if `text` is not there. */
static bool take_text(const char **at, const char *text)
{
    *at += strspn(*at, BLANKS);
    if (strncasecmp(*at, text, strlen(text)) != 0)
        return false;
    *at += strlen(text);
    return true;
}

/* Skips blanks and reads a number, clamped to the range of an int. */
static bool take_number(const char **at, int *number)
{
    char *end = NULL;

    *at += strspn(*at, BLANKS);
    if (!isdigit((unsigned char)(*at)[**at == '-']))
        return false;

    const long long value = strtoll(*at, &end, 10);

    *number = value > INT32_MAX ? INT32_MAX : value < INT32_MIN ? INT32_MIN : (int)value;
    *at = end;
    return true;
}

static bool at_end(const char *at)
{
    at += strspn(at, BLANKS);
    return !*at || file_line_end(at);
}

/* Steps to the next line that is not blank. */
static bool next_line(struct file_lines *lines)
{
    while (file_next_line(lines))
        if (!at_end(lines->text))
            return true;
    return false;
}

bool psq_recognise(const char *text)
{
    struct file_lines lines = { .rest = text };

    return next_line(&lines) && take_text(&lines.text, TITLE);
}

/* An attempt to read a record under one rule. `reason` lacks the file's name and the line. */
struct reading {
    struct file_lines lines;
    enum gomoku_rule rule;
    bool swapped; /* the second of the players began */
    struct error reason;
    struct gomoku_session session;
};

static struct gomoku_terms terms_between(int black, int white, int size, enum gomoku_rule rule)
{
    if ((black == PERSON) == (white == PERSON))
        return gomoku_terms_plain(MODE_TWO_PLAYER, size, rule, STONE_BLACK, DEFAULT_STRENGTH);
    return gomoku_terms_plain(MODE_COMPUTER, size, rule,
                              black == PERSON ? STONE_BLACK : STONE_WHITE,
                              clamp_int(black + white, 1, GOMOKU_STRENGTHS));
}

static bool read_header(struct reading *reading)
{
    const char *at = next_line(&reading->lines) ? reading->lines.text : "";
    int width = 0, height = 0, one = PERSON, other = PERSON, swapped = 0;

    if (!take_text(&at, TITLE) || !take_number(&at, &width) || !take_text(&at, "x") ||
        !take_number(&at, &height))
        return error_set(&reading->reason, "expected a first line like '" TITLE " 20x20, 0:0, 0'");
    if (width != height)
        return error_set(&reading->reason, "the board must be square, not %dx%d", width, height);
    if (width < GOMOKU_SIZE_MIN || width > GOMOKU_SIZE_MAX)
        return error_set(&reading->reason, "the board must have %d to %d lines each way, not %d",
                         GOMOKU_SIZE_MIN, GOMOKU_SIZE_MAX, width);
    if (!take_text(&at, ",") || !take_number(&at, &one) || !take_text(&at, ":") ||
        !take_number(&at, &other) || !take_text(&at, ",") || !take_number(&at, &swapped))
        one = other = PERSON;

    const struct gomoku_terms terms =
        terms_between(swapped ? other : one, swapped ? one : other, width, reading->rule);

    reading->swapped = swapped != 0;
    gomoku_session_start(&reading->session, &terms);
    return true;
}

struct move {
    int x, y, time;
    bool timed;
};

enum line_kind { LINE_MOVE, LINE_DAMAGED, LINE_END_CODE, LINE_WORDS };

static enum line_kind parse_line(const char *at, struct move *move)
{
    *move = (struct move){ 0 };
    if (!take_number(&at, &move->x))
        return LINE_WORDS;
    if (at_end(at))
        return LINE_END_CODE;
    if (!take_text(&at, ",") || !take_number(&at, &move->y))
        return strspn(at, BLANKS "0123456789,;.") == strcspn(at, LINE_END) ? LINE_DAMAGED
                                                                           : LINE_WORDS;
    if (!take_text(&at, ","))
        return at_end(at) ? LINE_MOVE : LINE_WORDS;
    move->timed = take_number(&at, &move->time);
    return at_end(at) ? LINE_MOVE : LINE_DAMAGED;
}

/* All through the replay `now` is 0, and the clock is set by hand. */
static bool play(struct reading *reading, struct move move)
{
    struct gomoku_session *session = &reading->session;
    const struct gomoku_point point = { max_int(move.x, 0) - 1, max_int(move.y, 0) - 1 };
    const int64_t time = gomoku_session_time(session, 0) + max_int(move.time, 0);

    session->watch = (struct stopwatch){ .banked = time };

    const enum gomoku_ruling ruling = gomoku_session_apply(
        session, session->game.turn, (struct gomoku_command){ GOMOKU_PLACE, point }, 0);

    session->watch = (struct stopwatch){ .banked = time };
    return ruling == RULING_LEGAL ||
           error_set(&reading->reason, "%d,%d %s", move.x, move.y, gomoku_ruling_phrase(ruling));
}

/* Takes the current line as the name of player `index`, unless the computer is to play on. */
static void read_name(struct reading *reading, int index)
{
    struct gomoku_terms *terms = &reading->session.terms;
    const char *start = reading->lines.text + strspn(reading->lines.text, BLANKS);
    struct buffer name = { 0 };

    for (const char *at = start; !at_end(at) && name.length < PLAYER_NAME_SIZE; at++)
        buffer_add_char(&name, *at);
    if (terms->mode == MODE_TWO_PLAYER && text_find_name(unnamed, buffer_text(&name)) < 0)
        gomoku_terms_set_name(terms, (index == 0) != reading->swapped ? STONE_BLACK : STONE_WHITE,
                              buffer_text(&name));
    buffer_free(&name);
}

static bool read_moves(struct reading *reading)
{
    int first_other = 0; /* the number of the first line that was no move */
    int names = 0;
    bool ended = false;
    struct move move;

    while (next_line(&reading->lines)) {
        const enum line_kind kind = parse_line(reading->lines.text, &move);

        if (kind == LINE_MOVE && !first_other) {
            if (!play(reading, move))
                return false;
            continue;
        }
        if (!first_other)
            first_other = reading->lines.number;
        ended |= kind == LINE_END_CODE;
        if (!ended && kind == LINE_WORDS && names < 2)
            read_name(reading, names++);
        /* After the end code, a result in a league with a number for a name looks like X,Y. */
        if (ended ? move.timed : kind != LINE_WORDS) {
            reading->lines.number = first_other;
            return error_set(&reading->reason, "expected a move, as X,Y or X,Y,MILLISECONDS");
        }
    }
    return true;
}

/* Any game of Renju is also one of freestyle, so Renju need not be tried for its own sake. */
bool psq_read(const char *text, const char *name, enum gomoku_rule usual,
              struct gomoku_session *session, struct error *error)
{
    const enum gomoku_rule rules[] = { usual, RULE_FREESTYLE, RULE_EXACT };
    int furthest = 0;

    for (int i = 0; i < COUNT_OF(rules); i++) {
        struct reading reading = { .lines = { .rest = text }, .rule = rules[i] };

        if (read_header(&reading) && read_moves(&reading)) {
            *session = reading.session;
            session->from_file = true;
            session->counted = 1U << session->game.result;
            return true;
        }
        if (reading.lines.number >= furthest) {
            furthest = reading.lines.number;
            error_at(error, name, furthest, "%s", reading.reason.text);
        }
    }
    return false;
}

/* Fails for terms that a record cannot hold. */
static bool check_terms(const struct gomoku_terms *terms, struct error *error)
{
    if (terms->mode == MODE_HANDICAP)
        return error_set(error, "A .psq file cannot hold handicap stones; save it as .gomoku");
    if (terms->first != STONE_BLACK)
        return error_set(
            error, "A .psq file cannot hold a game in which White moves first; save it as .gomoku");
    return terms->mode != MODE_SETUP ||
           error_set(error, "A .psq file cannot hold a set-up position; save it as .gomoku");
}

static int level_of(const struct gomoku_terms *terms, enum stone colour)
{
    return gomoku_terms_is_local(terms, colour) ? PERSON
                                                : terms->players[colour - STONE_BLACK].strength;
}

/* A name that would be read as a move or an end code goes in quotes. */
static void write_name(const struct gomoku_terms *terms, enum stone colour, struct buffer *out)
{
    const char *name = gomoku_terms_name(terms, colour);
    struct move move;

    if (at_end(name))
        name = gomoku_terms_is_local(terms, colour) ? unnamed[colour - STONE_BLACK] : COMPUTER_NAME;
    buffer_printf(out, parse_line(name, &move) == LINE_WORDS ? "%s" LINE_END : "\"%s\"" LINE_END,
                  name);
}

bool psq_write(const struct gomoku_session *session, struct buffer *out, struct error *error)
{
    const struct gomoku_terms *terms = &session->terms;
    const int black = level_of(terms, STONE_BLACK), white = level_of(terms, STONE_WHITE);
    const enum gomoku_ending ending = gomoku_session_ending(session);
    int64_t before = 0;

    if (!check_terms(terms, error))
        return false;
    buffer_printf(out, TITLE " %dx%d, %d:%d, 0" LINE_END, terms->board.size, terms->board.size,
                  black, white);
    for (int i = 0; i < session->step_count; i++) {
        const struct gomoku_step *step = &session->steps[i];

        buffer_printf(out, "%d,%d,%" PRId64 LINE_END, step->point.x + 1, step->point.y + 1,
                      step->time - before);
        before = step->time;
    }
    write_name(terms, STONE_BLACK, out);
    write_name(terms, STONE_WHITE, out);
    buffer_printf(out, "%d" LINE_END,
                  ending == ENDING_FIVE || ending == ENDING_FULL ? END_NORMAL : END_NOT_RECORDED);
    return true;
}
