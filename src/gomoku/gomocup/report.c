/*
 * The protocol fixes no form for reports. These are read, in either case:
 *
 *     MESSAGE (2) depth 12 score -35 nodes 9000 speed 900000 time 10 pv 7,7 8,6
 *     MESSAGE Depth 12-20 | Eval +M9 | Time 10ms | H8 I7
 *     MESSAGE (2) -35 | 12-20 | H8 I7
 *     INFO PV 1, INFO DEPTH 12, INFO EVAL -35, INFO BESTLINE 7,7 8,6 and INFO PV DONE
 */
#include "gomoku/gomocup/report.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "gomoku/engine/search.h"
#include "gomoku/rules.h"

enum { NUMBER_MAX = 1000000 };

static bool scan_number(const char **text, int *number)
{
    const char *digits = *text + (**text == '-' || **text == '+');
    char *end;

    if (!isdigit((unsigned char)*digits))
        return false;

    const long value = strtol(*text, &end, 10);

    *number = value > NUMBER_MAX ? NUMBER_MAX : value < -NUMBER_MAX ? -NUMBER_MAX : (int)value;
    *text = end;
    return true;
}

bool gomocup_scan_point(const char **text, struct gomoku_point *point)
{
    const char *at = *text;

    if (!scan_number(&at, &point->x))
        return false;
    at += strspn(at, " ");
    if (*at++ != ',')
        return false;
    at += strspn(at, " ");
    if (!scan_number(&at, &point->y))
        return false;
    *text = at;
    return true;
}

void gomocup_report_write(const struct engine_result *result, int rank, int64_t ms, bool with_line,
                          struct buffer *out)
{
    buffer_add_text(out, "MESSAGE ");
    if (rank > 0)
        buffer_printf(out, "(%d) ", rank);
    buffer_printf(out, "depth %d score ", result->depth);
    if (result->decided_in != 0)
        buffer_printf(out, "%cM%d", result->decided_in > 0 ? '+' : '-', abs(result->decided_in));
    else
        buffer_printf(out, "%d", result->score);
    buffer_printf(out, " nodes %" PRId64 " speed %" PRId64 " time %" PRId64, result->nodes,
                  result->nodes * 1000 / (ms > 0 ? ms : 1), ms);
    for (int i = 0; with_line && i < result->line_length; i++)
        buffer_printf(out, "%s %d,%d", i ? "" : " pv", result->line[i].x, result->line[i].y);
    buffer_add_char(out, '\n');
}

/* Steps past `word` and the blanks after it, if it is the next. */
static bool scan_word(const char **text, const char *word)
{
    const size_t length = strlen(word);

    if (strncasecmp(*text, word, length) != 0 || isalpha((unsigned char)(*text)[length]))
        return false;
    *text += length + strspn(*text + length, " :=");
    return true;
}

/* A number, or a win or a loss such as "+M9". */
static bool scan_score(const char **text, struct engine_result *result)
{
    const int sign = **text == '-' ? -1 : 1;
    const char *at = *text + (**text == '-' || **text == '+');
    int number = 0;

    if (toupper((unsigned char)*at++) == 'M' && scan_number(&at, &number)) {
        result->decided_in = sign * clamp_int(number, 1, GOMOKU_POINTS_MAX);
        result->score = sign * SCORE_WIN - result->decided_in;
        *text = at;
        return true;
    }
    if (!scan_number(text, &number))
        return false;
    result->score = clamp_int(number, 1 - SCORE_DECIDED, SCORE_DECIDED - 1);
    return true;
}

/* "X,Y", or a name such as "H8", whose row is Y + 1. */
static bool scan_move(const char **text, struct gomoku_point *point)
{
    const char *at = *text;

    if (!isalpha((unsigned char)*at))
        return gomocup_scan_point(text, point);
    point->x = tolower((unsigned char)*at++) - 'a';
    if (!isdigit((unsigned char)*at) || !scan_number(&at, &point->y))
        return false;
    point->y--;
    *text = at;
    return true;
}

/* Reads the fields and the moves of a line. Returns whether a score was among them. */
static bool scan_fields(const char *text, struct engine_result *result)
{
    bool scored = false;

    while (*(text += strspn(text, " |"))) {
        struct gomoku_point point;

        if (scan_word(&text, "depth")) {
            scan_number(&text, &result->depth);
        } else if (scan_word(&text, "score") || scan_word(&text, "eval") ||
                   scan_word(&text, "ev")) {
            scored = scan_score(&text, result);
        } else if (scan_word(&text, "nodes") || scan_word(&text, "totalnodes")) {
            result->nodes = strtoll(text, NULL, 10);
        } else if (scan_move(&text, &point) && result->line_length < ENGINE_LINE_MAX) {
            result->line[result->line_length++] = point;
        }
        text += strcspn(text, " |");
    }
    return scored;
}

/* Puts a result in its place, and removes an older one for the same move. */
static void rank_result(struct engine_ranking *ranking, int rank, struct engine_result result,
                        const struct gomoku_board *board, enum stone side)
{
    struct gomoku_game game = { .board = *board, .turn = side };
    int legal = 0;
    int same = 0;

    while (legal < result.line_length && gomoku_play(&game, result.line[legal]) == RULING_LEGAL)
        legal++;
    if (legal == 0 || rank < 0 || rank > ranking->count || rank >= ENGINE_RANKS_MAX)
        return;
    result.line_length = legal;
    result.move = result.line[0];
    while (same < ranking->count && !gomoku_same_point(ranking->moves[same].move, result.move))
        same++;
    if (same < rank)
        return;
    if (same < ranking->count)
        memmove(&ranking->moves[rank + 1], &ranking->moves[rank],
                (size_t)(same - rank) * sizeof result);
    ranking->moves[rank] = result;
    ranking->count = max_int(ranking->count, rank + 1);
}

static void read_message(struct gomocup_reports *reports, const char *text,
                         const struct gomoku_board *board, enum stone side)
{
    struct engine_result result = { .depth = 0 };
    bool scored = false;
    int rank = 1;

    if (*text == '(') {
        text++;
        scan_number(&text, &rank);
        text += strspn(text, ") ");
        scored = scan_score(&text, &result);
        text += strspn(text, " |");
        if (scored)
            scan_number(&text, &result.depth);
    }
    if (scan_fields(text, &result) || scored)
        rank_result(&reports->ranking, rank - 1, result, board, side);
}

void gomocup_reports_read(struct gomocup_reports *reports, const char *line,
                          const struct gomoku_board *board, enum stone side)
{
    if (!reports->blocks && scan_word(&line, "MESSAGE")) {
        read_message(reports, line, board, side);
        return;
    }
    if (!scan_word(&line, "INFO"))
        return;
    if (!scan_word(&line, "PV")) {
        scan_fields(line, &reports->block);
    } else if (scan_number(&line, &reports->rank)) {
        reports->blocks = true;
        reports->block = (struct engine_result){ .depth = 0 };
    } else {
        rank_result(&reports->ranking, reports->rank, reports->block, board, side);
    }
}
