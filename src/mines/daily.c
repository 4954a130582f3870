/*
 * A line is `DAY LEVEL ATTEMPT WRITTEN MS OUTCOME`. No outcome is the start of another, so a line
 * that is torn anywhere is never taken for a whole one.
 */
#include "mines/daily.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/util.h"
#include "mines/replay.h"
#include "store/append_log.h"

enum { WORD_DAY, WORD_LEVEL, WORD_ATTEMPT, WORD_WRITTEN, WORD_MS, WORD_OUTCOME, WORDS };
enum { LINE_SIZE = 256 };

struct daily_line {
    struct daily_result result;
    int place; /* in the file */
};

static const struct append_log append_log = { "daily", "sweepstone daily", 1 };
static const char *const outcome_names[] = { "unplayed", "begun", "won", "helped", "lost", NULL };

int daily_today(void)
{
    return clamp_int((int)(time(NULL) / GENERATE_DAY_SECONDS), DAILY_FIRST_DAY, DAILY_LAST_DAY);
}

enum mines_level daily_level(enum mines_level level)
{
    return level == LEVEL_CUSTOM ? LEVEL_BEGINNER : level;
}

struct tm daily_date(int day)
{
    const time_t midnight = (time_t)day * GENERATE_DAY_SECONDS;
    struct tm date = { 0 };

    gmtime_r(&midnight, &date);
    return date;
}

struct daily_result daily_result_of(const struct mines_session *session, int today)
{
    struct daily_result result = { .day = session->day,
                                   .level = mines_level_of(session->game.size),
                                   .attempt = session->game.seed,
                                   .played = today,
                                   .outcome = DAILY_BEGUN };

    if (!mines_game_over(&session->game))
        return result;
    result.ms = mines_session_time(session, 0);
    if (session->game.state == MINES_LOST)
        result.outcome = DAILY_LOST;
    else
        result.outcome = session->helped ? DAILY_HELPED : DAILY_WON;
    return result;
}

static bool read_day(const char *word, int *day)
{
    uint64_t number = 0;
    const bool valid =
        text_to_uint64(word, &number) && number >= DAILY_FIRST_DAY && number <= DAILY_LAST_DAY;

    *day = valid ? (int)number : 0;
    return valid;
}

/* Cuts `line` into words. */
static bool parse(char *line, struct daily_result *result)
{
    char *words[WORDS + 1], *rest = NULL;

    for (int i = 0; i <= WORDS; i++)
        words[i] = strtok_r(i == 0 ? line : NULL, " \t", &rest);
    if (!words[WORDS - 1] || words[WORDS])
        return false;

    const int level = text_find_name(mines_level_names, words[WORD_LEVEL]);
    const int outcome = text_find_name(outcome_names, words[WORD_OUTCOME]);

    result->level = (enum mines_level)level;
    result->outcome = (enum daily_outcome)outcome;
    return level >= 0 && level < LEVEL_CUSTOM && outcome > DAILY_UNPLAYED &&
           read_day(words[WORD_DAY], &result->day) &&
           read_day(words[WORD_WRITTEN], &result->played) &&
           text_to_uint64(words[WORD_ATTEMPT], &result->attempt) &&
           text_to_int64(words[WORD_MS], &result->ms) && result->ms >= 0 &&
           result->ms <= REPLAY_TIME_MAX;
}

static void take_line(void *context, const char *text, size_t length)
{
    struct daily_log *log = context;
    struct daily_line line = { .place = log->count };
    char copy[LINE_SIZE] = "";

    if (length >= sizeof copy || !parse(memcpy(copy, text, length), &line.result))
        return;
    log->lines = memory_grow(log->lines, &log->capacity, log->count + 1, sizeof line);
    log->lines[log->count++] = line;
}

/* A number for each board, in order of day and level. */
static int board_of(const struct daily_result *result)
{
    return result->day * LEVEL_CUSTOM + (int)result->level;
}

static int compare_lines(const void *first, const void *second)
{
    const struct daily_line *a = first, *b = second;
    const int apart = board_of(&a->result) - board_of(&b->result);

    return apart != 0 ? apart : a->place - b->place;
}

bool daily_load(struct daily_log *log, struct error *error)
{
    daily_free(log);

    const bool done = append_log_read(&append_log, take_line, log, error);
    if (log->count > 0)
        qsort(log->lines, (size_t)log->count, sizeof *log->lines, compare_lines);
    return done;
}

void daily_free(struct daily_log *log)
{
    free(log->lines);
    *log = (struct daily_log){ 0 };
}

bool daily_store(const struct daily_result *result, struct error *error)
{
    struct buffer line = { 0 };

    buffer_printf(&line, "%d %s %" PRIu64 " %d %" PRId64 " %s\n", result->day,
                  mines_level_names[result->level], result->attempt, result->played, result->ms,
                  outcome_names[result->outcome]);

    const bool done = append_log_append(&append_log, &line, error);
    buffer_free(&line);
    return done;
}

/* The result of the board whose lines start at *at, which moves past them. */
static struct daily_result next_result(const struct daily_log *log, int *at)
{
    struct daily_result result = log->lines[*at].result;

    for (; *at < log->count && board_of(&log->lines[*at].result) == board_of(&result); ++*at) {
        const struct daily_result *later = &log->lines[*at].result;

        if (later->attempt == result.attempt && !daily_is_done(&result)) {
            result.outcome = later->outcome;
            result.ms = later->ms;
        }
    }
    return result;
}

struct daily_result daily_find(const struct daily_log *log, enum mines_level level, int day)
{
    const struct daily_result unplayed = { .day = day, .level = level };

    for (int at = 0; at < log->count; at++) {
        if (board_of(&log->lines[at].result) == board_of(&unplayed))
            return next_result(log, &at);
    }
    return unplayed;
}

struct daily_streak daily_streak(const struct daily_log *log, enum mines_level level, int day)
{
    const struct daily_result latest = daily_find(log, level, day);
    struct daily_streak streak = { 0 };
    int last_win = 0;

    for (int at = 0; at < log->count;) {
        const struct daily_result result = next_result(log, &at);

        if (result.level != level || result.day > day || result.outcome != DAILY_WON ||
            result.played > result.day)
            continue;
        streak.current = result.day == last_win + 1 ? streak.current + 1 : 1;
        streak.best = max_int(streak.best, streak.current);
        last_win = result.day;
    }
    if (last_win < (daily_is_done(&latest) ? day : day - 1))
        streak.current = 0;
    return streak;
}
