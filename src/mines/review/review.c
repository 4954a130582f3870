#include "mines/review/review.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "mines/coach/suppose.h"
#include "mines/coach/verdict.h"
#include "mines/review/knowledge.h"

/* A hesitation lasts at least this long, and this many times as long as the usual wait. */
enum { HESITATION_MS = 500, HESITATION_TIMES = 2 };

struct reviewer {
    const struct mines_session *session;
    struct review review;
    struct mines_game game; /* before the step under review */
    struct knowledge knowledge;
    struct solver *solver;
    int64_t work;
    const atomic_bool *cancel;

    int longest[REVIEW_HESITATIONS_MAX]; /* the steps after the longest waits, the longest first */
    int hesitations;                     /* how many of those are long enough to count */
    double usual_wait;                   /* the mean before the other steps */
    int slips;                           /* the wrong flags and runs of wasted clicks listed */
};

/* The cells that one move opens directly. */
struct targets {
    int count;
    int cells[MINES_NEIGHBOURS_MAX];
};

static void add(struct reviewer *self, struct moment moment)
{
    struct review *review = &self->review;

    review->tally[moment.kind]++;
    if ((moment.kind == MOMENT_WRONG_FLAG || moment.kind == MOMENT_WASTED) &&
        self->slips++ >= REVIEW_SLIPS_MAX)
        return;
    review->moments =
        memory_grow(review->moments, &review->capacity, review->count + 1, sizeof moment);
    review->moments[review->count++] = moment;
}

/* Time */

static int64_t wait_before(const struct mines_session *session, int step)
{
    return step > 0 ? session->steps[step].time - session->steps[step - 1].time : 0;
}

/* The longest waits are hesitations if the shortest of them stands out from all the rest. */
static void find_hesitations(struct reviewer *self)
{
    const struct mines_session *session = self->session;
    int64_t rest = 0;
    int others = 0;

    for (int step = 1; step < session->step_count; step++) {
        int loser = step;

        for (int i = 0; i < REVIEW_HESITATIONS_MAX; i++) {
            const int held = self->longest[i];

            if (wait_before(session, loser) > wait_before(session, held)) {
                self->longest[i] = loser;
                loser = held;
            }
        }
        rest += wait_before(session, loser);
        others += wait_before(session, loser) > 0;
    }
    for (self->hesitations = REVIEW_HESITATIONS_MAX; self->hesitations > 0; self->hesitations--) {
        const int64_t wait = wait_before(session, self->longest[self->hesitations - 1]);

        self->usual_wait = (double)rest / max_int(others, 1);
        if (wait >= HESITATION_MS && others > 0 &&
            (double)wait >= HESITATION_TIMES * self->usual_wait)
            break;
        rest += wait;
        others += wait > 0;
    }
}

/* Returns the part of the wait that no hesitation accounts for. */
static double review_wait(struct reviewer *self, int step)
{
    const int64_t wait = wait_before(self->session, step);

    for (int i = 0; i < self->hesitations; i++) {
        if (self->longest[i] != step)
            continue;
        add(self, (struct moment){ MOMENT_HESITATION, step, self->session->steps[step].move.cell,
                                   .waited = wait });
        self->review.costs[HABIT_HESITATION] += (double)wait - self->usual_wait;
        return self->usual_wait;
    }
    return (double)wait;
}

/* A cost is never zero, so that a game without times has its worst habit too. */
static void charge(struct reviewer *self, enum habit habit, double ms)
{
    self->review.costs[habit] += ms > 1 ? ms : 1;
}

/* Clicks that open nothing */

static void review_wasted(struct reviewer *self, int step, double wait)
{
    struct review *review = &self->review;
    struct moment *last = review->count > 0 ? &review->moments[review->count - 1] : NULL;

    charge(self, HABIT_WASTED_CLICKS, wait);
    if (last && last->kind == MOMENT_WASTED && last->step + last->clicks == step) {
        last->clicks++;
        review->tally[MOMENT_WASTED]++;
    } else {
        add(self, (struct moment){ MOMENT_WASTED, step, self->session->steps[step].move.cell,
                                   .clicks = 1 });
    }
}

/* A flag that the very next click turns into a question mark was only on the way there. */
static void review_mark(struct reviewer *self, int step, double wait)
{
    const struct mines_session *session = self->session;
    const struct mines_position *position = &self->game.position;
    const int cell = session->steps[step].move.cell;
    const struct mines_step *next =
        step + 1 < session->step_count ? &session->steps[step + 1] : NULL;

    if (position->field.mine[cell] || self->game.opened == 0)
        return;
    if (position->cover[cell] == COVER_FLAG && self->review.tally[MOMENT_WRONG_FLAG] > 0)
        charge(self, HABIT_WRONG_FLAGS, wait);
    if (position->cover[cell] != COVER_PLAIN ||
        (next && next->marks && next->move.kind == MOVE_MARK && next->move.cell == cell))
        return;
    charge(self, HABIT_WRONG_FLAGS, wait);
    add(self, (struct moment){ .kind = MOMENT_WRONG_FLAG, .step = step, .cell = cell });
}

/* Openings */

static struct targets targets_of(const struct mines_game *game, struct mines_move move)
{
    struct targets targets = { 0 };
    int around[MINES_NEIGHBOURS_MAX] = { move.cell };
    const int count = move.kind == MOVE_CHORD ? mines_neighbours(game->size, move.cell, around) : 1;

    for (int i = 0; i < count; i++)
        if (mines_game_can_open(game, around[i]))
            targets.cells[targets.count++] = around[i];
    return targets;
}

static bool chords_a_wrong_flag(const struct mines_game *game, struct mines_move move)
{
    int around[MINES_NEIGHBOURS_MAX];

    for (int i = move.kind == MOVE_CHORD ? mines_neighbours(game->size, move.cell, around) : 0;
         i-- > 0;)
        if (game->position.cover[around[i]] == COVER_FLAG && !game->position.field.mine[around[i]])
            return true;
    return false;
}

/* NULL once the review's work is spent. */
static const struct solver_answer *ask_solver(struct reviewer *self)
{
    const int64_t left = self->work - solver_work(self->solver);

    if (left <= 0)
        return NULL;
    solver_limit(self->solver, left < SOLVER_WORK_DEFAULT ? left : SOLVER_WORK_DEFAULT,
                 self->cancel);

    const struct solver_answer *answer = solver_odds(self->solver, &self->knowledge.sight);

    knowledge_learn(&self->knowledge, answer);
    return answer;
}

static struct verdict judge(const struct reviewer *self, const struct solver_answer *answer,
                            int cell)
{
    const int start = self->session->first_cell;
    const bool waiting = start != MINES_NO_CELL && !mines_game_is_open(&self->game, start);
    const struct verdict_question question = { self->knowledge.sight, cell,
                                               waiting ? start : MINES_NO_CELL };

    return answer ? verdict_from(answer, &question) : (struct verdict){ .kind = VERDICT_UNKNOWN };
}

static enum moment_kind kind_of(const struct verdict *verdict)
{
    if (verdict->kind == VERDICT_PROVABLE)
        return MOMENT_CERTAIN_MINE;
    if (!verdict->exact)
        return MOMENT_UNJUDGED;
    return verdict->kind == VERDICT_FORCED ? MOMENT_FORCED_GUESS : MOMENT_NEEDLESS_GUESS;
}

static void blame(struct reviewer *self, int step, enum habit habit, double risk)
{
    const struct mines_session *session = self->session;

    if (chords_a_wrong_flag(&self->game, session->steps[step].move))
        habit = HABIT_WRONG_FLAGS;
    charge(self, habit, risk * (double)session->steps[session->step_count - 1].time);
    if (session->steps[step].outcome == OUTCOME_LOST) {
        self->review.worst = habit;
        self->review.fatal = true;
    }
}

/* The cells of one chord are seldom independent, so their chance is counted together. */
static void review_unproven(struct reviewer *self, int step, const struct targets *unproven)
{
    const struct solver_answer *answer = ask_solver(self);
    struct targets risked = { 0 };
    enum habit habit = HABIT_NONE;
    double survival = 1;

    for (int i = 0; i < unproven->count; i++) {
        const int cell = unproven->cells[i];
        const struct verdict verdict = judge(self, answer, cell);
        const enum moment_kind kind = kind_of(&verdict);

        if (verdict.kind == VERDICT_SAFE)
            continue;
        add(self, (struct moment){ kind, step, cell, .chance = verdict.odds });
        if (kind == MOMENT_UNJUDGED)
            continue;
        risked.cells[risked.count++] = cell;
        survival *= 1 - verdict.odds;
        if (kind == MOMENT_CERTAIN_MINE)
            habit = HABIT_CERTAIN_MINES;
        else if (kind == MOMENT_NEEDLESS_GUESS && habit == HABIT_NONE)
            habit = HABIT_NEEDLESS_GUESSES;
    }
    if (risked.count > 1 && survival > 0) {
        const double together =
            suppose_all_safe(&self->knowledge.sight, risked.cells, risked.count);

        survival = together >= 0 ? together : survival;
    }
    self->review.survival *= survival;
    if (habit != HABIT_NONE)
        blame(self, step, habit, 1 - survival);
}

static void review_opening(struct reviewer *self, int step, const struct targets *targets)
{
    struct targets unproven = { 0 };

    for (int i = 0; i < targets->count; i++)
        if (!knowledge_proves_safe(&self->knowledge, targets->cells[i]))
            unproven.cells[unproven.count++] = targets->cells[i];
    if (unproven.count > 0)
        review_unproven(self, step, &unproven);
}

/* The whole game */

static void review_step(struct reviewer *self, int index)
{
    const struct mines_step *step = &self->session->steps[index];
    const struct targets targets = targets_of(&self->game, step->move);
    const double wait = review_wait(self, index);

    if (step->outcome < OUTCOME_MARKED)
        review_wasted(self, index, wait);
    else if (step->move.kind == MOVE_MARK)
        review_mark(self, index, wait);
    else if (self->game.opened > 0)
        review_opening(self, index, &targets);
    self->game.rules.marks = step->marks;
    mines_play(&self->game, step->move);
    for (int i = 0; i < targets.count; i++)
        knowledge_follow(&self->knowledge, &self->game, targets.cells[i]);
}

static void choose_worst(struct review *review)
{
    for (enum habit habit = HABIT_NONE; habit < HABIT_COUNT && !review->fatal; habit++)
        if (review->costs[habit] > review->costs[review->worst])
            review->worst = habit;
}

struct review review_of(const struct mines_session *session, int64_t work,
                        const atomic_bool *cancel)
{
    struct reviewer self = {
        .session = session,
        .review = { .survival = 1 },
        .game = mines_game_from(&session->start, session->game.rules),
        .solver = solver_new(),
        .work = work,
        .cancel = cancel,
    };

    self.game.seed = session->game.seed;
    self.knowledge = knowledge_of(&self.game);
    find_hesitations(&self);
    for (int step = 0; step < session->step_count && !(cancel && atomic_load(cancel)); step++)
        review_step(&self, step);
    choose_worst(&self.review);
    knowledge_free(&self.knowledge);
    mines_game_free(&self.game);
    solver_free(self.solver);
    return self.review;
}

void review_free(struct review *review)
{
    free(review->moments);
    *review = (struct review){ 0 };
}
