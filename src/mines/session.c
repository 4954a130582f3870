#include "mines/session.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "mines/mercy.h"

/* Takes over `game`, which may have been made from the session's old one. */
static void begin(struct mines_session *session, struct mines_game game,
                  enum mines_unranked excluded)
{
    mines_session_free(session);
    session->game = game;
    session->start = mines_position_copy(&game.position);
    session->excluded = excluded;
    session->first_cell = MINES_NO_CELL;
}

void mines_session_new(struct mines_session *session, struct mines_size size,
                       struct mines_rules rules, const uint64_t *seed)
{
    begin(session, mines_game_new(size, rules, seed ? *seed : rng_fresh_seed()),
          seed ? UNRANKED_SEED : UNRANKED_NONE);
}

void mines_session_new_no_guess(struct mines_session *session, struct mines_size size,
                                struct mines_rules rules, const uint64_t *seed)
{
    mines_session_new(session, size, rules, seed);
    session->no_guess = true;
}

void mines_session_load(struct mines_session *session, const struct mines_position *start,
                        struct mines_rules rules)
{
    begin(session, mines_game_from(start, rules), UNRANKED_FILE);
}

static void replay_step(struct mines_game *game, struct mines_step step)
{
    game->rules.marks = step.marks;
    mines_play(game, step.move);
}

/* The game after the first `count` steps, for the caller to free. */
static struct mines_game replay(const struct mines_session *session, int count)
{
    struct mines_game game = mines_game_from(&session->start, session->game.rules);

    game.seed = session->game.seed;
    for (int i = 0; i < count; i++)
        replay_step(&game, session->steps[i]);
    game.rules = session->game.rules;
    return game;
}

/* Begins on the board of `source`, which may be `session`, and keeps what is known of it. */
static void begin_again(struct mines_session *session, const struct mines_session *source,
                        enum mines_unranked excluded)
{
    const struct mines_session before = *source;

    begin(session, replay(source, 0), excluded);
    session->helped = before.helped;
    session->no_guess = before.no_guess;
    session->logic = before.logic;
    session->day = before.day;
    session->first_cell = before.first_cell;
}

void mines_session_retry(struct mines_session *session)
{
    if (session->begun)
        mines_session_repeat_daily(session);
    if (session->start.field.laid)
        mines_session_exclude(session, UNRANKED_RETRIED);
    begin_again(session, session, session->excluded);
}

void mines_session_repeat_daily(struct mines_session *session)
{
    if (session->excluded == UNRANKED_DAILY)
        session->excluded = UNRANKED_RETRIED;
}

struct mines_session mines_session_copy(const struct mines_session *session)
{
    struct mines_session copy = *session;

    copy.game = mines_game_copy(&session->game);
    copy.start = mines_position_copy(&session->start);
    copy.steps = session->step_count == 0
                     ? NULL
                     : memory_copy(session->steps, (size_t)session->step_count, sizeof *copy.steps);
    copy.step_capacity = session->step_count;
    copy.players = session->players ? memory_string(session->players) : NULL;
    return copy;
}

void mines_session_free(struct mines_session *session)
{
    mines_game_free(&session->game);
    mines_position_free(&session->start);
    free(session->steps);
    free(session->players);
    *session = (struct mines_session){ 0 };
}

/* Puts the game back to where it was after `count` steps, and forgets the others. */
static void go_back(struct mines_session *session, int count)
{
    const struct mines_game game = replay(session, count);

    mines_game_free(&session->game);
    session->game = game;
    session->step_count = count;
}

static void keep_field(struct mines_session *session, const struct mines_field *field)
{
    mines_field_free(&session->start.field);
    session->start.field = mines_field_copy(field);
}

bool mines_session_needs_field(const struct mines_session *session, struct mines_move move)
{
    const struct mines_game *game = &session->game;

    return session->no_guess && !game->position.field.laid && !session->paused &&
           move.kind == MOVE_OPEN && move.cell >= 0 && move.cell < mines_size_cells(game->size) &&
           mines_game_can_open(game, move.cell);
}

void mines_session_lay(struct mines_session *session, const struct mines_field *field, int first)
{
    assert(session->no_guess && !session->start.field.laid);
    keep_field(session, field);
    session->first_cell = first;
    go_back(session, session->step_count);
}

void mines_session_allow_guesses(struct mines_session *session)
{
    assert(!session->start.field.laid);
    session->no_guess = false;
    session->logic = LOGIC_ANY;
}

int mines_session_start_cell(const struct mines_session *session)
{
    const int cell = session->first_cell;

    return cell == MINES_NO_CELL || mines_game_is_open(&session->game, cell) ? MINES_NO_CELL : cell;
}

static void run_clock(struct mines_session *session, int64_t now)
{
    session->begun |= session->game.state != MINES_READY;
    if (session->begun && !mines_game_over(&session->game) && !session->paused)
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

static enum mines_outcome take_step(struct mines_session *session, struct mines_move move,
                                    int64_t now)
{
    struct mines_game *game = &session->game;
    const bool held = session->paused || mines_session_needs_field(session, move);
    const enum mines_outcome outcome = held ? OUTCOME_ILLEGAL : mines_play(game, move);

    if (outcome == OUTCOME_ILLEGAL)
        return outcome;
    if (game->position.field.laid && !session->start.field.laid)
        keep_field(session, &game->position.field);
    run_clock(session, now);
    record(session, (struct mines_step){ .time = mines_session_time(session, now),
                                         .move = move,
                                         .outcome = outcome,
                                         .marks = game->rules.marks });
    return outcome;
}

/*
 * Mercy may move the mines under the very flags that some step had set. If flags win, the steps on
 * that layout end there, so the game is won at that step, and at the present time.
 */
static bool end_at_winning_flag(struct mines_session *session, int64_t now)
{
    struct mines_game game = replay(session, 0);
    int count = 0;

    while (count < session->step_count && !mines_game_over(&game))
        replay_step(&game, session->steps[count++]);

    const bool won = game.state == MINES_WON;
    mines_game_free(&game);
    if (!won)
        return false;
    go_back(session, count);
    run_clock(session, now);
    session->steps[count - 1].outcome = OUTCOME_WON;
    session->steps[count - 1].time = mines_session_time(session, now);
    return true;
}

/* No guess is forced on a no-guess board, even at the start: its first cell is marked. */
enum mines_outcome mines_session_play(struct mines_session *session, struct mines_move move,
                                      int64_t now)
{
    struct mines_game *game = &session->game;

    if (!session->paused && !session->no_guess && !mines_game_over(game) &&
        mercy_spare(game, move)) {
        keep_field(session, &game->position.field);
        if (game->rules.win == WIN_FLAGS && end_at_winning_flag(session, now))
            return OUTCOME_WON;
    }
    return take_step(session, move, now);
}

enum mines_outcome mines_session_enter(struct mines_session *session, struct mines_step step)
{
    if (session->begun && !mines_game_over(&session->game) && step.time > session->watch.banked)
        session->watch.banked = step.time;
    mines_session_set_marks(session, step.marks);

    const enum mines_outcome outcome = take_step(session, step.move, 0);
    stopwatch_stop(&session->watch, 0);
    return outcome;
}

void mines_session_rewind(struct mines_session *copy, const struct mines_session *whole, int count)
{
    begin_again(copy, whole, UNRANKED_RETRIED);
    copy->counted = true;
    while (copy->step_count < count && mines_session_advance(copy, whole))
        continue;
}

bool mines_session_advance(struct mines_session *copy, const struct mines_session *whole)
{
    if (copy->step_count >= whole->step_count)
        return false;

    const struct mines_step step = whole->steps[copy->step_count];
    copy->begun |= step.time > 0; /* by an opening that was undone */
    return mines_session_enter(copy, step) != OUTCOME_ILLEGAL;
}

/* The index of the last step that changed the game; negative if none did. */
static int last_change(const struct mines_session *session)
{
    int step = session->step_count - 1;

    while (step >= 0 && session->steps[step].outcome < OUTCOME_MARKED)
        step--;
    return step;
}

bool mines_session_before(const struct mines_session *session, struct mines_game *game)
{
    const int step = last_change(session);

    if (step >= 0)
        *game = replay(session, step);
    return step >= 0;
}

bool mines_session_started(const struct mines_session *session)
{
    return session->begun || last_change(session) >= 0;
}

bool mines_session_can_undo(const struct mines_session *session)
{
    return !session->paused && last_change(session) >= 0;
}

bool mines_session_undo(struct mines_session *session, int64_t now)
{
    if (!mines_session_can_undo(session))
        return false;
    go_back(session, last_change(session));
    mines_session_exclude(session, UNRANKED_HELPED);
    run_clock(session, now);
    return true;
}

void mines_session_pause(struct mines_session *session, int64_t now)
{
    session->paused = !mines_game_over(&session->game);
    session->interrupted |= session->paused && session->begun;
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
    session->helped |= reason == UNRANKED_HELPED;
    if (session->excluded == UNRANKED_NONE || reason < session->excluded)
        session->excluded = reason;
}

void mines_session_set_players(struct mines_session *session, const char *players)
{
    free(session->players);
    session->players = memory_string(players);
    mines_session_exclude(session, UNRANKED_TABLE);
}
