/*
 * A game is the line `DATE TAG WIDTH HEIGHT MINES MS 3BV SOLVED CLICKS KIND NOTES RANK RESULT`.
 * NOTES is any of the words daily, practice, helped, together and withdrawn, in that order;
 * version 1 has none. No result is the start of another, so a line that is torn anywhere is never
 * taken for a game.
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

static const struct append_log append_log = { "history", "sweepstone history", 2 };

static const char *const kinds[] = { "ordinary", "no-guess", NULL };
static const char *const ranks[] = { "unranked", "ranked", NULL };
static const char *const results[] = { "won", "lost", "abandoned", NULL };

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

static int next_word(struct fields *fields, const char *const *words)
{
    size_t length = 0;
    const char *word = next_field(fields, &length);

    for (int i = 0; words[i]; i++) {
        if (strlen(words[i]) == length && strncasecmp(word, words[i], length) == 0)
            return i;
    }
    fields->bad = true;
    return 0;
}

/* Steps past the next word if it is `note`, and returns whether it was. */
static bool next_note(struct fields *fields, const char *note)
{
    struct fields ahead = *fields;

    next_word(&ahead, (const char *const[]){ note, NULL });
    if (!ahead.bad)
        *fields = ahead;
    return !ahead.bad;
}

static void take_line(void *context, const char *line, size_t length)
{
    struct history *history = context;
    struct fields fields = { line, line + length, false };
    struct history_game game;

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
    game.daily = next_note(&fields, "daily");
    game.practice = next_note(&fields, "practice");
    game.helped = next_note(&fields, "helped");
    game.together = next_note(&fields, "together");
    game.withdrawn = next_note(&fields, "withdrawn");
    game.ranked = next_word(&fields, ranks);
    game.result = (enum history_result)next_word(&fields, results);
    if (fields.bad || fields.at != fields.end)
        history->damaged++;
    else if (game.withdrawn)
        history_withdraw(history, &game);
    else
        history_add(history, &game);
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

bool history_store(const struct history *fresh, struct error *error)
{
    struct buffer lines = { 0 };

    for (int i = 0; i < fresh->count; i++) {
        const struct history_game *game = &fresh->games[i];

        buffer_printf(&lines, "%" PRId64 " %06d %d %d %d %" PRId64 " %d %d %d %s ", game->date,
                      game->tag, game->size.width, game->size.height, game->size.mines, game->ms,
                      game->bbbv, game->solved, game->clicks, kinds[game->no_guess]);
        buffer_printf(&lines, "%s%s%s%s%s%s %s\n", game->daily ? "daily " : "",
                      game->practice ? "practice " : "", game->helped ? "helped " : "",
                      game->together ? "together " : "", game->withdrawn ? "withdrawn " : "",
                      ranks[game->ranked], results[game->result]);
    }

    const bool done = fresh->count == 0 || append_log_append(&append_log, &lines, error);
    buffer_free(&lines);
    return done;
}

bool history_erase(struct error *error)
{
    return append_log_clear(&append_log, error);
}
