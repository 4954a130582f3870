#include "ui/mines/recent.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "mines/stats/credit.h"
#include "mines/stats/tally.h"

/* A history that cannot be read stays unknown here, and Statistics says why. */
static void summarise(void *data, const atomic_bool *cancel)
{
    struct recent_summary *summary = data;
    struct history history = { 0 };
    struct error error;

    if (history_load(&history, &error) && !*cancel) {
        struct tally tally = tally_of(&history, summary->category);

        summary->known = true;
        summary->best = tally.best;
        summary->played = tally.played;
        summary->wins = tally.wins;
        summary->count = min_int(tally.count, RECENT_GAMES_MAX);
        for (int i = 0; i < summary->count; i++)
            summary->games[i] = *tally.games[i];
        tally_free(&tally);
    }
    history_free(&history);
}

/* A game may have been read from the file before its writing was reported. */
static void add_game(struct recent_summary *summary, const struct history_game *game)
{
    const struct mines_credit credit = mines_credit_of(game, false);

    if (!mines_category_equal(mines_category_of_game(game), summary->category))
        return;
    for (int i = 0; i < summary->count; i++) {
        if (summary->games[i].date == game->date && summary->games[i].tag == game->tag)
            return;
    }
    summary->played += credit.played;
    summary->wins += credit.won;
    if (credit.timed && (summary->best == 0 || game->ms < summary->best))
        summary->best = game->ms;
    memmove(summary->games + 1, summary->games, sizeof summary->games - sizeof *game);
    summary->games[0] = *game;
    summary->count = min_int(summary->count + 1, RECENT_GAMES_MAX);
}

/* A short history is in the next frame, and a long one follows it. */
static void read_history(struct recent *recent, struct recent_summary blank)
{
    static const atomic_bool never;

    if (history_is_short()) {
        job_cancel(&recent->job);
        summarise(&blank, &never);
        recent->summary = blank;
    } else {
        job_start(&recent->job,
                  (struct task){ memory_copy(&blank, 1, sizeof blank), summarise, free });
    }
}

/* One new game is added to the summary, unless it is daily: only the history shows a repeat. */
void recent_tick(struct recent *recent, const struct mines_session *session,
                 const struct recorder *recorder)
{
    struct recent_summary *summary = &recent->summary;
    const struct recent_summary blank = { .category = mines_category_of_session(session) };
    const bool switched = !mines_category_equal(summary->category, blank.category);
    const int fresh = recorder->games_written - recent->games_written;
    const bool addable =
        fresh == 1 && summary->known && !job_busy(&recent->job) && !recorder->last_written.daily;

    if (switched)
        *summary = blank;
    if (switched || recorder->revisions != recent->revisions || (fresh > 0 && !addable))
        read_history(recent, blank);
    else if (addable)
        add_game(summary, &recorder->last_written);
    recent->games_written = recorder->games_written;
    recent->revisions = recorder->revisions;

    struct recent_summary *read = job_take(&recent->job);
    if (read)
        *summary = *read;
    free(read);
}

void recent_free(struct recent *recent)
{
    job_close(&recent->job);
}
