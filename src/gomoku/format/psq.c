/*
 * A record has these lines, of which all but the first may be missing:
 *
 *     Piskvorky 20x20, 0:7, 0   the board; each player's level, 0 for a person; which one began
 *     X,Y,MILLISECONDS          each move, from 1 at the top left; the time is optional
 *     NAME                      of each player
 *     -1                        how the game ended
 *     1,Fastgame                who won, and in which league, which tells the rule
 *     black=NAME                our own lines, with white=NAME and rule=RULE
 *
 * Piskvork takes a name other than homo-1 or homo-2 for the path of an engine, and reads nothing
 * after the end code. So people's names go in lines of our own, at the end.
 *
 * All that follows the moves is looked at, so that a damaged move is not taken for a name and the
 * rest of the game dropped.
 */
#include "gomoku/format/psq.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/text.h"
#include "gomoku/study/line.h"
#include "store/file/file.h"

#define TITLE "Piskvorky"
#define LINE_END "\r\n"
#define BLANKS " \t"

#define COMPUTER_NAME "sweepstone"

/* What a record calls Black and White if they are people without a name. */
static const char *const unnamed[] = { "homo-1", "homo-2", NULL };

enum { PERSON = 0, DEFAULT_STRENGTH = 2 };
enum { END_NORMAL = 0, END_NOT_RECORDED = -1, END_FAILURE = -2, END_TIMEOUT = 15 };
enum { WINNER_UNKNOWN = -1, WINNER_NEITHER, WINNER_FIRST, WINNER_SECOND };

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
    bool foul; /* the game has ended on a forbidden move, which the session lacks */
    struct gomoku_point foul_point;

    int end_code, winner;
    bool rule_named, name_lines;
    enum gomoku_rule named_rule;
    char names[2][TREE_NAME_SIZE]; /* Black, then White */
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
    const bool blank = !next_line(&reading->lines);
    const char *at = reading->lines.text;
    int width = 0, height = 0, one = PERSON, other = PERSON, swapped = 0;

    if (blank || !take_text(&at, TITLE) || !take_number(&at, &width) || !take_text(&at, "x") ||
        !take_number(&at, &height))
        return error_set(&reading->reason, _("expected a first line like '%s 20x20, 0:0, 0'"),
                         TITLE);
    if (width != height)
        return error_set(&reading->reason, _("the board must be square, not %dx%d"), width, height);
    if (width < GOMOKU_SIZE_MIN || width > GOMOKU_SIZE_MAX)
        return error_set(&reading->reason, _("the board must have %d to %d lines each way, not %d"),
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

    if (reading->foul)
        return error_set(&reading->reason, _("%d,%d follows a forbidden move"), move.x, move.y);
    session->watch = (struct stopwatch){ .banked = time };

    const enum gomoku_ruling ruling = gomoku_session_apply(
        session, session->game.turn, (struct gomoku_command){ GOMOKU_PLACE, point }, 0);

    session->watch = (struct stopwatch){ .banked = time };
    reading->foul = gomoku_ruling_forbids(ruling);
    reading->foul_point = point;
    if (ruling == RULING_LEGAL || reading->foul)
        return true;

    struct message name;

    message_set(&name, "%d,%d", move.x, move.y);
    return error_about(&reading->reason, _(gomoku_ruling_sentence(ruling)), name.text);
}

/* The rest of the line, without blanks at its ends, and cut to the size of a name. */
static void copy_rest(const char *at, char text[TREE_NAME_SIZE])
{
    at += strspn(at, BLANKS);

    size_t length = strcspn(at, LINE_END);

    while (length > 0 && (length >= TREE_NAME_SIZE || strchr(BLANKS, at[length - 1])))
        length--;
    memcpy(text, at, length);
    text[length] = '\0';
}

static enum stone colour_of(const struct reading *reading, int player)
{
    return (player == 0) != reading->swapped ? STONE_BLACK : STONE_WHITE;
}

/* Takes the current line as the name of `player`, from 0. */
static void read_name(struct reading *reading, int player)
{
    const enum stone colour = colour_of(reading, player);
    char *name = reading->names[colour - STONE_BLACK];

    copy_rest(reading->lines.text, name);
    if (text_find_name(unnamed, name) >= 0 ||
        (!gomoku_terms_is_local(&reading->session.terms, colour) &&
         strcmp(name, COMPUTER_NAME) == 0))
        name[0] = '\0';
    reading->name_lines |= name[0] != '\0';
}

static bool read_rule(struct reading *reading, const char *at)
{
    char league[TREE_NAME_SIZE];

    copy_rest(at, league);
    if (isdigit((unsigned char)league[0]) || !gomoku_rule_from_text(league, &reading->named_rule))
        return false;
    return reading->rule_named = true;
}

/* Takes a line like "1,Fastgame". Before the end code, only a known league tells it from a name. */
static bool read_result(struct reading *reading, bool ended)
{
    const char *at = reading->lines.text;
    int winner = 0;

    if (!take_number(&at, &winner) || winner < WINNER_NEITHER || winner > WINNER_SECOND ||
        !take_text(&at, ",") || (!read_rule(reading, at) && !ended))
        return false;
    reading->winner = winner;
    return true;
}

static void read_own_line(struct reading *reading)
{
    const char *at = reading->lines.text;

    if (take_text(&at, "rule=")) {
        read_rule(reading, at);
    } else if (take_text(&at, "black=")) {
        copy_rest(at, reading->names[0]);
        reading->name_lines = false;
    } else if (take_text(&at, "white=")) {
        copy_rest(at, reading->names[1]);
        reading->name_lines = false;
    }
}

/* Reads from the current line, the first that is no move, to the end. */
static bool read_trailer(struct reading *reading)
{
    const int first = reading->lines.number;
    int names = 0;
    bool ended = false;
    struct move move;

    do {
        const enum line_kind kind = parse_line(reading->lines.text, &move);

        if (kind == LINE_END_CODE && !ended) {
            ended = true;
            reading->end_code = move.x;
        }
        /* After the end code, a result in a league with a number for a name looks like X,Y. */
        if (ended ? move.timed : kind != LINE_WORDS) {
            reading->lines.number = first;
            return error_set(&reading->reason, _("expected a move, as X,Y or X,Y,MILLISECONDS"));
        }
        if (read_result(reading, ended))
            continue;
        if (ended)
            read_own_line(reading);
        else if (names < 2)
            read_name(reading, names++);
    } while (next_line(&reading->lines));
    return true;
}

static bool read_moves(struct reading *reading)
{
    struct move move;

    while (next_line(&reading->lines)) {
        if (parse_line(reading->lines.text, &move) != LINE_MOVE)
            return read_trailer(reading);
        if (!play(reading, move))
            return false;
    }
    return true;
}

/* Without a winner's line, a timeout or a failure is that of the side to move. */
static struct tree_outcome stated_outcome(const struct reading *reading)
{
    const struct gomoku_game *game = &reading->session.game;
    struct tree_outcome outcome = {
        .ending = reading->end_code == END_TIMEOUT   ? ENDING_TIME
                  : reading->end_code == END_FAILURE ? ENDING_FORFEIT
                                                     : ENDING_NONE,
    };

    if (reading->winner == WINNER_NEITHER)
        outcome = (struct tree_outcome){ RESULT_DRAW, ENDING_AGREED, false };
    else if (reading->winner != WINNER_UNKNOWN)
        outcome.result = gomoku_victory(colour_of(reading, reading->winner - WINNER_FIRST));
    else if (outcome.ending != ENDING_NONE && game->result == RESULT_NONE)
        outcome.result = gomoku_victory(stone_other(game->turn));
    return outcome;
}

static void make_record(const struct reading *reading, struct gomoku_record *record)
{
    gomoku_record_from_session(record, &reading->session);
    if (reading->foul)
        tree_append(record, tree_line_end(record, TREE_ROOT), TREE_MOVE, STONE_BLACK,
                    reading->foul_point);
    gomoku_record_conclude(record, stated_outcome(reading));
    gomoku_record_set_name(record, STONE_BLACK, reading->names[0]);
    gomoku_record_set_name(record, STONE_WHITE, reading->names[1]);
    record->psq_names = reading->name_lines;
    record->rule_assumed = !reading->rule_named || reading->named_rule != reading->rule;
}

/* A rule that the file names counts for more than agreeing with its result. */
static int fit(const struct gomoku_record *record)
{
    return 2 * !record->rule_assumed + !gomoku_record_contradicts(record);
}

bool psq_read(const char *text, const char *name, enum gomoku_rule usual,
              struct gomoku_games *games, struct error *error)
{
    struct gomoku_record best = { 0 }, record;
    int furthest = -1;

    for (int i = 0; i < RULE_COUNT; i++) {
        struct reading reading = {
            .lines = { .rest = text },
            .rule = gomoku_rule_to_try(usual, i),
            .end_code = END_NOT_RECORDED,
            .winner = WINNER_UNKNOWN,
        };

        if (!read_header(&reading) || !read_moves(&reading)) {
            if (reading.lines.number > furthest)
                error_at(error, name, reading.lines.number, "%s", reading.reason.text);
            furthest = max_int(furthest, reading.lines.number);
            continue;
        }
        make_record(&reading, &record);
        if (best.nodes && fit(&record) <= fit(&best)) {
            gomoku_record_free(&record);
        } else {
            gomoku_record_free(&best);
            best = record;
        }
    }
    if (best.nodes)
        gomoku_games_add(games, &best);
    return best.nodes != NULL;
}

/* Fails for terms that a record cannot hold. */
static bool check_terms(const struct gomoku_terms *terms, struct error *error)
{
    if (terms->mode == MODE_HANDICAP)
        return error_set(error, _("A .psq file cannot hold handicap stones; save it as .gomoku"));
    if (terms->first != STONE_BLACK)
        return error_set(
            error,
            _("A .psq file cannot hold a game in which White moves first; save it as .gomoku"));
    return terms->mode != MODE_SETUP ||
           error_set(error, _("A .psq file cannot hold a set-up position; save it as .gomoku"));
}

static int level_of(const struct gomoku_terms *terms, enum stone colour)
{
    return gomoku_terms_is_local(terms, colour)
               ? PERSON
               : max_int(terms->players[colour - STONE_BLACK].strength, 1);
}

/* Whether a player's name may stand where Piskvork looks for an engine. */
static bool in_name_line(const struct gomoku_record *record, enum stone colour)
{
    const char *name = record->names[colour - STONE_BLACK], *dot = strrchr(name, '.');
    struct move move;

    if (!*name || parse_line(name, &move) != LINE_WORDS || strchr(name, ',') ||
        text_find_name(unnamed, name) >= 0)
        return false;
    return record->psq_names || (dot && strcasecmp(dot, ".zip") == 0 && !strpbrk(name, "/\\:"));
}

static int end_code(struct tree_outcome outcome)
{
    if (outcome.ending == ENDING_FIVE || outcome.ending == ENDING_FULL || outcome.foul)
        return END_NORMAL;
    if (outcome.ending == ENDING_TIME)
        return END_TIMEOUT;
    return outcome.ending == ENDING_FORFEIT ? END_FAILURE : END_NOT_RECORDED;
}

/* A game of freestyle that the stones have decided, or that goes on, needs neither line. */
static void write_result(const struct gomoku_record *record, struct buffer *out)
{
    const struct tree_outcome outcome = gomoku_record_outcome(record);
    const enum stone winner = gomoku_winner(outcome.result);
    const enum gomoku_rule rule = record->start.rule;

    buffer_printf(out, "%d" LINE_END, end_code(outcome));
    if (outcome.result == RESULT_NONE && rule != RULE_FREESTYLE)
        buffer_printf(out, "rule=%s" LINE_END, gomoku_rule_text(rule));
    else if (outcome.result != RESULT_NONE &&
             (rule != RULE_FREESTYLE || end_code(outcome) != END_NORMAL))
        buffer_printf(out, "%d,%s" LINE_END,
                      winner == STONE_NONE    ? WINNER_NEITHER
                      : winner == STONE_BLACK ? WINNER_FIRST
                                              : WINNER_SECOND,
                      gomoku_rule_text(rule));
}

static void write_trailer(const struct gomoku_record *record, const struct gomoku_terms *terms,
                          struct buffer *out)
{
    for (enum stone colour = STONE_BLACK; colour <= STONE_WHITE; colour++)
        buffer_printf(out, "%s" LINE_END,
                      in_name_line(record, colour)        ? record->names[colour - STONE_BLACK]
                      : level_of(terms, colour) == PERSON ? unnamed[colour - STONE_BLACK]
                                                          : COMPUTER_NAME);
    write_result(record, out);
    for (enum stone colour = STONE_BLACK; colour <= STONE_WHITE; colour++)
        if (*record->names[colour - STONE_BLACK] && !in_name_line(record, colour))
            buffer_printf(out, "%s=%s" LINE_END, stone_names[colour],
                          record->names[colour - STONE_BLACK]);
}

static void write_move(struct gomoku_point point, int64_t time, struct buffer *out)
{
    buffer_printf(out, "%d,%d,%" PRId64 LINE_END, point.x + 1, point.y + 1, time);
}

bool psq_write(const struct gomoku_record *record, struct buffer *out, struct error *error)
{
    const int end = tree_line_end(record, TREE_ROOT);
    struct gomoku_session session;
    const struct gomoku_terms *terms = &session.terms;
    struct tree_line line;

    if (!tree_line_to(record, end, &line, error) ||
        !gomoku_record_to_session(record, end, &session, error) || !check_terms(terms, error))
        return false;
    buffer_printf(out, TITLE " %dx%d, %d:%d, 0" LINE_END, terms->board.size, terms->board.size,
                  level_of(terms, STONE_BLACK), level_of(terms, STONE_WHITE));
    /* The session lacks a forbidden last move. */
    for (int i = 0; i < line.count; i++)
        write_move(line.points[i],
                   i < session.step_count
                       ? session.steps[i].time - (i > 0 ? session.steps[i - 1].time : 0)
                       : 0,
                   out);
    write_trailer(record, terms, out);
    return true;
}
