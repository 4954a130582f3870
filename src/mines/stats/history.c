/*
 * A game is the line `DATE TAG WIDTH HEIGHT MINES MS 3BV SOLVED CLICKS KIND NOTES RANK RESULT`.
 * NOTES is any of the words of mines/stats/variant and of `notes` below, where "day" is followed
 * by a number; version 1 has none. No result is the start of another, so a line that is torn
 * anywhere is never taken for a game.
 */
#include "mines/stats/history.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/util.h"
#include "store/append_log.h"

#define LAST_DATE INT64_C(253402300799) /* the end of the year 9999 */
#define LONGEST_MS INT64_C(99999999999) /* three years, so that no sum of times overflows */

enum { CELLS_MAX = MINES_SIDE_MAX * MINES_SIDE_MAX };
enum { WITHDRAWAL_REACH = 1000 }; /* games that other terminals may add before a withdrawal */

enum { SHORT_BYTES = 16 << 10 }; /* some 250 games */

static const struct append_log append_log = { "history", "sweepstone history", 2 };

static const char *const kinds[] = { "ordinary", "no-guess", NULL };
static const char *const ranks[] = { "unranked", "ranked", NULL };
const char *const history_result_names[] = { "won", "lost", "abandoned", NULL };

enum note {
    NOTE_FLAGGED,
    NOTE_NO_FLAG,
    NOTE_PAUSED,
    NOTE_DAILY,
    NOTE_PRACTICE,
    NOTE_HELPED,
    NOTE_TOGETHER,
    NOTE_WITHDRAWN,
    NOTE_DAY
};

static const char *const notes[] = { "flagged", "nf",       "paused",    "daily", "practice",
                                     "helped",  "together", "withdrawn", "day",   NULL };

/* A cursor in a line. Once `bad` is set, the values read are meaningless. */
struct fields {
    const char *at, *end;
    bool bad;
};

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static const char *next_field(struct fields *fields, size_t *length)
{
    const char *start = fields->at;

    while (fields->at < fields->end && !is_blank(*fields->at))
        fields->at++;
    *length = (size_t)(fields->at - start);
    fields->bad |= *length == 0;
    while (fields->at < fields->end && is_blank(*fields->at))
        fields->at++;
    return start;
}

static int64_t next_number(struct fields *fields, int64_t most)
{
    size_t length = 0;
    const char *digits = next_field(fields, &length);
    int64_t value = 0;

    for (size_t i = 0; i < length && !fields->bad; i++) {
        value = value * 10 + (digits[i] - '0');
        fields->bad = digits[i] < '0' || digits[i] > '9' || value > most;
    }
    return fields->bad ? 0 : value;
}

/* The index of a word in `words`, or -1. */
static int find_word(const char *const *words, const char *word, size_t length)
{
    for (int i = 0; words[i]; i++) {
        if (strlen(words[i]) == length && strncasecmp(word, words[i], length) == 0)
            return i;
    }
    return -1;
}

static int next_word(struct fields *fields, const char *const *words)
{
    size_t length = 0;
    const char *word = next_field(fields, &length);
    const int index = find_word(words, word, length);

    fields->bad |= index < 0;
    return max_int(index, 0);
}

/* Reads the notes, and the rank that ends them. */
static void read_notes(struct fields *fields, struct history_game *game)
{
    while (!fields->bad) {
        size_t length = 0;
        const char *word = next_field(fields, &length);
        const int rank = find_word(ranks, word, length);

        if (rank >= 0) {
            game->ranked = rank;
            return;
        }

        const int note = find_word(notes, word, length);
        game->interrupted |= note == NOTE_PAUSED;
        game->daily |= note == NOTE_DAILY;
        game->practice |= note == NOTE_PRACTICE;
        game->helped |= note == NOTE_HELPED;
        game->together |= note == NOTE_TOGETHER;
        game->withdrawn |= note == NOTE_WITHDRAWN;
        if (note == NOTE_FLAGGED || note == NOTE_NO_FLAG)
            game->style = note == NOTE_FLAGGED ? HISTORY_FLAGGED : HISTORY_NO_FLAG;
        else if (note == NOTE_DAY)
            game->day = (int)next_number(fields, HISTORY_LAST_DAY);
        else if (note < 0)
            fields->bad |= !mines_variant_read(&game->variant, word, length);
    }
}

static void write_notes(const struct history_game *game, struct buffer *line)
{
    const bool noted[] = {
        [NOTE_FLAGGED] = game->style == HISTORY_FLAGGED,
        [NOTE_NO_FLAG] = game->style == HISTORY_NO_FLAG,
        [NOTE_PAUSED] = game->interrupted,
        [NOTE_DAILY] = game->daily,
        [NOTE_PRACTICE] = game->practice,
        [NOTE_HELPED] = game->helped,
        [NOTE_TOGETHER] = game->together,
        [NOTE_WITHDRAWN] = game->withdrawn,
    };

    mines_variant_write(game->variant, " ", line);
    if (game->day)
        buffer_printf(line, " %s %d", notes[NOTE_DAY], game->day);
    for (int note = 0; note < COUNT_OF(noted); note++) {
        if (noted[note])
            buffer_printf(line, " %s", notes[note]);
    }
}

static void take_line(void *context, const char *line, size_t length)
{
    struct history *history = context;
    struct fields fields = { line, line + length, false };
    struct history_game game = { 0 };

    game.date = next_number(&fields, LAST_DATE);
    game.tag = (int)next_number(&fields, HISTORY_TAGS - 1);
    game.size.width = (int)next_number(&fields, MINES_SIDE_MAX);
    game.size.height = (int)next_number(&fields, MINES_SIDE_MAX);
    game.size.mines = (int)next_number(&fields, mines_size_cells(game.size));
    game.ms = next_number(&fields, LONGEST_MS);
    game.bbbv = (int)next_number(&fields, CELLS_MAX);
    game.solved = (int)next_number(&fields, game.bbbv);
    game.clicks = (int)next_number(&fields, INT32_MAX);
    game.no_guess = next_word(&fields, kinds);
    read_notes(&fields, &game);
    game.result = (enum history_result)next_word(&fields, history_result_names);
    if (fields.bad || fields.at != fields.end)
        history->damaged++;
    else if (game.withdrawn)
        history_withdraw(history, &game);
    else
        history_add(history, &game);
}

double history_speed(const struct history_game *game)
{
    return game->ms > 0 ? game->solved * 1000.0 / (double)game->ms : 0;
}

double history_ioe(const struct history_game *game)
{
    return game->clicks > 0 ? (double)game->solved / game->clicks : 0;
}

void history_add(struct history *history, const struct history_game *game)
{
    history->games =
        memory_grow(history->games, &history->capacity, history->count + 1, sizeof *game);
    history->games[history->count++] = *game;
}

void history_withdraw(struct history *history, const struct history_game *win)
{
    for (int i = max_int(0, history->count - WITHDRAWAL_REACH); i < history->count; i++) {
        struct history_game *game = &history->games[i];

        if (game->date == win->date && game->tag == win->tag)
            game->ranked = false;
    }
}

bool history_has_table_game(const struct history *history, const struct history_game *game)
{
    for (int i = history->count; i-- > 0;) {
        const struct history_game *kept = &history->games[i];

        if (kept->together && kept->tag == game->tag && kept->bbbv == game->bbbv &&
            kept->clicks == game->clicks && kept->ms == game->ms)
            return true;
    }
    return false;
}

void history_free(struct history *history)
{
    free(history->games);
    *history = (struct history){ 0 };
}

bool history_load(struct history *history, struct error *error)
{
    return append_log_read(&append_log, take_line, history, error);
}

bool history_is_short(void)
{
    return append_log_size(&append_log) <= SHORT_BYTES;
}

bool history_store(const struct history *fresh, struct error *error)
{
    struct buffer lines = { 0 };

    for (int i = 0; i < fresh->count; i++) {
        const struct history_game *game = &fresh->games[i];

        buffer_printf(&lines, "%" PRId64 " %06d %d %d %d %" PRId64 " %d %d %d %s", game->date,
                      game->tag, game->size.width, game->size.height, game->size.mines, game->ms,
                      game->bbbv, game->solved, game->clicks, kinds[game->no_guess]);
        write_notes(game, &lines);
        buffer_printf(&lines, " %s %s\n", ranks[game->ranked], history_result_names[game->result]);
    }

    const bool done = fresh->count == 0 || append_log_append(&append_log, &lines, error);
    buffer_free(&lines);
    return done;
}

bool history_erase(struct error *error)
{
    return append_log_clear(&append_log, error);
}
