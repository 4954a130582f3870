#include "ui/gomoku/review_screen.h"

#include "base/memory.h"

enum { MOVE_MS = 800 }; /* an even pace, which also makes the time bar the graph's axis */

static int64_t time_of(const void *owner, int step)
{
    (void)owner;
    return (int64_t)(step + 1) * MOVE_MS;
}

static struct gomoku_game game_after(const struct review *review, int moves)
{
    struct gomoku_game game = review->start;

    for (int i = 0; i < moves; i++)
        gomoku_play(&game, review->moves[i]);
    return game;
}

void review_follow(struct review *review)
{
    review->game = game_after(review, review->playback.made);
}

struct review *review_new(const struct gomoku_session *session)
{
    struct review *review = memory_alloc(1, sizeof *review);

    review->start =
        (struct gomoku_game){ .board = session->terms.board, .turn = session->terms.first };
    for (int i = 0; i < session->step_count; i++)
        review->moves[i] = session->steps[i].point;
    review->unknown = session->step_count + 1;
    review->playback = playback_of(session->step_count, time_of, NULL);
    playback_seek(&review->playback, session->step_count);
    review_follow(review);
    return review;
}

struct coach_review review_view(const struct review *review)
{
    return (struct coach_review){ &review->start.board, review->moves, review->positions,
                                  review->playback.count };
}

static void show_decisive_move(struct review *review)
{
    const struct coach_review view = review_view(review);
    const int move = coach_decisive_move(&view);

    if (move != COACH_NO_MOVE && !review->steered)
        playback_seek(&review->playback, move + 1);
}

int64_t review_tick(struct review *review, struct thinker *adviser, int64_t now)
{
    const int64_t next = playback_tick(&review->playback, now);
    struct thought advice;

    if (thinker_answer(adviser, &advice)) {
        review->positions[--review->unknown] = advice.analysis;
        if (review->unknown == 0)
            show_decisive_move(review);
    }
    if (review->unknown > 0 && !adviser->job.busy) {
        const struct gomoku_game game = game_after(review, review->unknown - 1);

        thinker_ask_analysis(adviser, &game);
    }
    review_follow(review);
    return next;
}

const struct coach_analysis *review_better(const struct review *review)
{
    const struct coach_review view = review_view(review);
    const int move = review->playback.made - 1;

    if (move < 0 ||
        (coach_verdict(&view, move) <= COACH_SOUND && coach_decisive_move(&view) != move))
        return NULL;
    return &review->positions[move];
}

void review_write_status(const struct review *review, struct buffer *text)
{
    const struct coach_review view = review_view(review);
    const int move = review->playback.made - 1;

    if (move < 0)
        buffer_add_text(text, "The starting position.");
    else
        buffer_add_text(text, coach_comment(&view, move).text);
}
