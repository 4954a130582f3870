#include "ui/mines/recent.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/stats/tally.h"

/* A history that cannot be read stays unknown here, and Statistics says why. */
static void summarise(void *data, const atomic_bool *cancel)
{
    struct recent_summary *summary = data;
    struct history history = { 0 };
    struct error error;

    if (history_load(&history, &error) && !*cancel) {
        struct tally tally = tally_make(&history, mines_level_of(summary->size), summary->no_guess);

        summary->known = true;
        summary->best = mines_size_equal(tally.timed_size, summary->size) ? tally.best : 0;
        summary->played = tally.played;
        summary->wins = tally.wins;
        summary->count = min_int(tally.count, RECENT_GAMES_MAX);
        for (int i = 0; i < summary->count; i++)
            summary->games[i] = *tally.games[i];
        tally_free(&tally);
    }
    history_free(&history);
}

void recent_tick(struct recent *recent, const struct mines_session *session, int writes)
{
    struct recent_summary *summary = &recent->summary;
    const struct recent_summary wanted = { .size = session->game.size,
                                           .no_guess = session->no_guess,
                                           .writes = writes };
    const bool same_board =
        mines_size_equal(summary->size, wanted.size) && summary->no_guess == wanted.no_guess;

    if (!same_board || summary->writes != writes) {
        if (!same_board)
            *summary = wanted;
        summary->writes = writes;
        job_start(&recent->job,
                  (struct task){ memory_copy(&wanted, 1, sizeof wanted), summarise, free });
    }

    struct recent_summary *read = job_take(&recent->job);
    if (read)
        *summary = *read;
    free(read);
}

void recent_free(struct recent *recent)
{
    job_close(&recent->job);
}
