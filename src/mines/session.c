#include "mines/session.h"

#include <stdlib.h>

#include "base/memory.h"

/* Takes over `game`, which may have been made from the session's old one. */
static void begin(struct mines_session *session, struct mines_game game,
                  enum mines_unranked excluded)
{
    mines_session_free(session);
    session->game = game;
    session->start = mines_position_copy(&game.position);
    session->excluded = excluded;
}

void mines_session_new(struct mines_session *session, struct mines_size size,
                       struct mines_rules rules, const uint64_t *seed)
{
    begin(session, mines_game_new(size, rules, seed ? *seed : rng_fresh_seed()),
          seed ? UNRANKED_SEED : UNRANKED_NONE);
}

void mines_session_load(struct mines_session *session, const struct mines_position *start,
                        struct mines_rules rules)
{
    begin(session, mines_game_from(start, rules), UNRANKED_FILE);
}

void mines_session_retry(struct mines_session *session)
{
    struct mines_game game = mines_game_from(&session->start, session->game.rules);

    game.seed = session->game.seed;
    if (session->start.field.laid)
        mines_session_exclude(session, UNRANKED_RETRIED);
    begin(session, game, session->excluded);
}

void mines_session_free(struct mines_session *session)
{
    mines_game_free(&session->game);
    mines_position_free(&session->start);
    free(session->steps);
    *session = (struct mines_session){ 0 };
}

static void run_clock(struct mines_session *session, int64_t now)
{
    if (session->game.state == MINES_PLAYING && !session->paused)
        stopwatch_start(&session->watch, now);
    else
        stopwatch_stop(&session->watch, now);
}

static void record(struct mines_session *session, struct mines_step step)
{
    session->steps =
        memory_grow(session->steps, &session->step_capacity, session->step_count + 1, sizeof(step));
    session->steps[session->step_count++] = step;
}

enum mines_outcome mines_session_play(struct mines_session *session, struct mines_move move,
                                      int64_t now)
{
    struct mines_game *game = &session->game;
    enum mines_outcome outcome = session->paused ? OUTCOME_ILLEGAL : mines_play(game, move);

    if (outcome == OUTCOME_ILLEGAL)
        return outcome;
    if (game->position.field.laid && !session->start.field.laid) {
        mines_field_free(&session->start.field);
        session->start.field = mines_field_copy(&game->position.field);
    }
    run_clock(session, now);
    record(session, (struct mines_step){ .time = mines_session_time(session, now),
                                         .move = move,
                                         .outcome = outcome,
                                         .marks = game->rules.marks });
    return outcome;
}

void mines_session_pause(struct mines_session *session, int64_t now)
{
    session->paused = !mines_game_over(&session->game);
    run_clock(session, now);
}

void mines_session_resume(struct mines_session *session, int64_t now)
{
    session->paused = false;
    run_clock(session, now);
}

void mines_session_set_marks(struct mines_session *session, bool marks)
{
    session->game.rules.marks = marks;
}

int64_t mines_session_time(const struct mines_session *session, int64_t now)
{
    return stopwatch_read(&session->watch, now);
}

int mines_session_clock(const struct mines_session *session, int64_t now)
{
    int64_t seconds = mines_session_time(session, now) / 1000;

    return seconds < MINES_CLOCK_MAX ? (int)seconds : MINES_CLOCK_MAX;
}

int64_t mines_session_next_tick(const struct mines_session *session, int64_t now)
{
    return stopwatch_next_second(&session->watch, now);
}

void mines_session_exclude(struct mines_session *session, enum mines_unranked reason)
{
    if (session->excluded == UNRANKED_NONE)
        session->excluded = reason;
}

enum mines_unranked mines_session_unranked(const struct mines_session *session)
{
    if (session->excluded != UNRANKED_NONE)
        return session->excluded;
    if (session->game.rules.flood == FLOOD_4)
        return UNRANKED_FLOOD;
    if (session->game.rules.win == WIN_FLAGS)
        return UNRANKED_WIN;
    return mines_level_of(session->game.size) == LEVEL_CUSTOM ? UNRANKED_CUSTOM : UNRANKED_NONE;
}

const char *mines_unranked_phrase(enum mines_unranked reason)
{
    static const char *const phrases[] = {
        [UNRANKED_NONE] = "",
        [UNRANKED_FILE] = "board from a file",
        [UNRANKED_SEED] = "chosen seed",
        [UNRANKED_RETRIED] = "retried",
        [UNRANKED_HELPED] = "helped",
        [UNRANKED_FLOOD] = "flood = 4",
        [UNRANKED_WIN] = "win = flags",
        [UNRANKED_CUSTOM] = "custom size",
    };

    return phrases[reason];
}
