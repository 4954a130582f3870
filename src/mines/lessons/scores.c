#include "mines/lessons/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "store/conf/document.h"
#include "store/file/file.h"
#include "store/file/lock.h"
#include "store/file/path.h"
#include "store/file/replace.h"

#define FILE_NAME "lessons"

enum {
    TRIED_MAX = 1000000000,
    ANSWER_MS_MAX = 10 * 60 * 1000, /* a longer wait is a player who was away */
    SLOW_MS = 10 * 1000,
};

/* What each adds to a lesson's share of the mixed drill. */
enum { WEIGHT_LEAST = 2, WEIGHT_MISS = 4, WEIGHT_UNTRIED = 1, WEIGHT_SLOW = 6 };

static const struct document_format format = { "sweepstone-lessons", 1,
                                               N_("not a file of lesson scores") };

static void add_to(struct lesson_score *score, struct lesson_answer answer)
{
    if (score->tried < TRIED_MAX) {
        score->tried++;
        score->right += answer.right;
        score->ms += !answer.right ? 0 : answer.ms < ANSWER_MS_MAX ? answer.ms : ANSWER_MS_MAX;
    }
    if (strlen(score->recent) == SCORE_RECENT)
        memmove(score->recent, score->recent + 1, SCORE_RECENT);
    score->recent[strlen(score->recent)] = answer.right ? '+' : '-';
}

void scores_add(struct lesson_scores *scores, struct lesson_answer answer)
{
    add_to(&scores->of[answer.lesson], answer);
    if (answer.mixed && answer.lesson != LESSON_MIXED)
        add_to(&scores->of[LESSON_MIXED], answer);
}

int64_t score_mean_ms(const struct lesson_score *score)
{
    return score->right > 0 ? score->ms / score->right : 0;
}

bool scores_passed(const struct lesson_scores *scores, int lesson)
{
    const char *recent = scores->of[lesson].recent, *miss = strrchr(recent, '-');

    return strlen(miss ? miss + 1 : recent) >= (lesson == LESSON_TUTORIAL ? 1 : SCORE_RUN_TO_PASS);
}

static int weight_of(const struct lesson_score *score)
{
    int weight = WEIGHT_LEAST + (score_mean_ms(score) > SLOW_MS ? WEIGHT_SLOW : 0);

    for (int i = 0; i < SCORE_RECENT; i++)
        weight += score->recent[i] == '-' ? WEIGHT_MISS : score->recent[i] ? 0 : WEIGHT_UNTRIED;
    return weight;
}

int scores_pick_lesson(const struct lesson_scores *scores, struct rng *rng)
{
    int total = 0, lesson = LESSON_TUTORIAL + 1;

    for (int i = lesson; i < LESSON_MIXED; i++)
        total += weight_of(&scores->of[i]);
    for (int left = rng_below(rng, total); left >= weight_of(&scores->of[lesson]); lesson++)
        left -= weight_of(&scores->of[lesson]);
    return lesson;
}

static bool read_score(struct document *document, struct lesson_scores *scores)
{
    const struct keyval_entry *entry = document->entry;
    int64_t tried = 0, right = 0, ms = 0;
    int lesson = 0;

    if (!document_values(document, "lesson", 5))
        return false;
    while (lesson < LESSON_COUNT && strcasecmp(entry->values[0], lessons[lesson].name) != 0)
        lesson++;
    if (lesson == LESSON_COUNT)
        return document_fail(document, _("there is no lesson '%s'"), entry->values[0]);
    if (scores->of[lesson].tried > 0)
        return document_fail(document, _("the lesson '%s' is given twice"), entry->values[0]);
    if (!document_int(document, 1, NC_("value in a file", "count of drills"), 1, TRIED_MAX,
                      &tried) ||
        !document_int(document, 2, NC_("value in a file", "count of right answers"), 0, tried,
                      &right) ||
        !document_int(document, 3, NC_("value in a file", "time"), 0, right * ANSWER_MS_MAX, &ms))
        return false;

    const char *recent = entry->values[4];
    const size_t length = strlen(recent);
    if (length > SCORE_RECENT || strspn(recent, "+-") != length)
        return document_fail(document, _("the latest answers are up to %d of + and -"),
                             SCORE_RECENT);
    scores->of[lesson] = (struct lesson_score){ (int)tried, (int)right, ms, "" };
    memcpy(scores->of[lesson].recent, recent, length);
    return true;
}

static enum scores_result parse(const char *path, const char *text, struct lesson_scores *scores,
                                struct error *error)
{
    struct document document;
    enum scores_result result = SCORES_OK;

    if (!document_open(&document, text, &format)) {
        result = document.newer ? SCORES_FAILED : SCORES_DAMAGED;
        error_at(error, path, document.line, "%s", document.reason.text);
    }
    while (result != SCORES_FAILED) {
        const bool whole = document_next(&document);

        if (!document.entry)
            break;
        if (!(whole && read_score(&document, scores)) && result == SCORES_OK) {
            result = SCORES_DAMAGED;
            error_at(error, path, document.line, "%s", document.reason.text);
        }
    }
    document_close(&document, true, path, error);
    return result;
}

static enum scores_result read_file(const char *path, struct lesson_scores *scores,
                                    struct error *error)
{
    struct buffer text = { 0 };
    enum scores_result result = SCORES_OK;

    *scores = (struct lesson_scores){ 0 };
    if (!path || (!file_missing(path) && !file_read_text(path, KEYVAL_FILE_MAX, &text, error)))
        result = SCORES_FAILED;
    else if (text.length > 0)
        result = parse(path, text.data, scores, error);
    buffer_free(&text);
    return result;
}

enum scores_result scores_load(struct lesson_scores *scores, struct error *error)
{
    char *path = path_user(PATH_DATA, FILE_NAME, error);
    const enum scores_result result = read_file(path, scores, error);

    free(path);
    return result;
}

static bool copy_damaged(const char *path, struct error *error)
{
    struct buffer bytes = { 0 };
    char *copy = file_read(path, KEYVAL_FILE_MAX, &bytes, error)
                     ? file_damaged_path(path, ".damaged", &bytes)
                     : NULL;
    const bool done = copy && replace_file(copy, &bytes, error);

    free(copy);
    buffer_free(&bytes);
    return done;
}

static bool write_file(const char *path, const struct lesson_scores *scores, struct error *error)
{
    struct buffer text = { 0 };

    buffer_printf(&text,
                  "%s = %d\n# name, drills tried, right answers, their milliseconds, the latest\n",
                  format.key, format.version);
    for (int i = 0; i < LESSON_COUNT; i++) {
        const struct lesson_score *score = &scores->of[i];

        if (score->tried > 0)
            buffer_printf(&text, "lesson = {%s, %d, %d, %" PRId64 ", '%s'}\n", lessons[i].name,
                          score->tried, score->right, score->ms, score->recent);
    }

    const bool done = replace_file(path, &text, error);
    buffer_free(&text);
    return done;
}

enum scores_result scores_store(const struct lesson_answer *answers, int count,
                                struct lesson_scores *scores, struct error *error)
{
    char *path = path_user(PATH_DATA, FILE_NAME, error);
    enum scores_result result = SCORES_FAILED;
    struct lock lock;

    if (path && lock_take(&lock, path, error)) {
        result = read_file(path, scores, error);
        for (int i = 0; i < count; i++)
            scores_add(scores, answers[i]);
        if (result == SCORES_FAILED || (result == SCORES_DAMAGED && !copy_damaged(path, error)) ||
            !write_file(path, scores, error))
            result = SCORES_FAILED;
        lock_release(&lock);
    }
    free(path);
    return result;
}
