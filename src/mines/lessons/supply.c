/*
 * Small games are played by single numbers, and each position in which those are stuck is offered
 * to the lesson's criteria. If it is refused, one more cell is settled and the game goes on. Mines
 * and first clicks are uniform, so a pattern comes in every rotation equally often.
 */
#include "mines/lessons/supply.h"

#include <stdlib.h>

#include "base/util.h"
#include "mines/format/formats.h"
#include "mines/lessons/criteria.h"
#include "mines/stats/archive.h"

enum {
    CELLS = SUPPLY_SIDE * SUPPLY_SIDE,
    LOSS_SHARE = 4,     /* one mixed drill in so many comes from a lost game, if one serves */
    LOSSES_RECENT = 50, /* how many of the latest are drawn from */
    LOSSES_TRIED = 8,   /* for one drill */
};

/* A generated game in play, with its sight and logic kept up to date. */
struct source {
    struct mines_game game;
    struct sight sight;
    struct logic logic;
};

/* Flags a cell if it is a mine, and else opens it. */
static void settle(struct source *source, int cell)
{
    const struct mines_field *field = &source->game.position.field;

    if (source->logic.cells[cell].fact != FACT_UNSURE)
        return;
    if (field->laid && field->mine[cell]) {
        mines_play(&source->game, (struct mines_move){ MOVE_MARK, cell });
        logic_settle(&source->logic, cell, FACT_MINE);
        return;
    }
    mines_play(&source->game, (struct mines_move){ MOVE_OPEN, cell });
    for (int other = 0; other < CELLS; other++) {
        if (mines_game_is_open(&source->game, other) && sight_is_covered(&source->sight, other)) {
            source->sight.cells[other] = field->number[other];
            logic_open(&source->logic, other, field->number[other]);
        }
    }
}

static void play_singles(struct source *source)
{
    struct deduction found;

    for (bool moved = true; moved;) {
        moved = false;
        for (int cell = 0; cell < CELLS; cell++) {
            if (sight_is_covered(&source->sight, cell) ||
                !logic_single(&source->logic, cell, &found))
                continue;
            for (uint64_t rest = found.safe | found.mines; rest;)
                settle(source, logic_take(&source->logic, cell, &rest));
            moved = true;
        }
    }
}

/* A provable cell at random; if there is none, a lucky guess. Without `flags`, never a mine. */
static int next_cell(const struct source *source, const struct solver_answer *answer, bool flags,
                     struct rng *rng)
{
    int proven[CELLS], lucky[CELLS], proven_count = 0, lucky_count = 0;

    for (int cell = 0; cell < CELLS; cell++) {
        if (source->logic.cells[cell].fact != FACT_UNSURE)
            continue;
        if (answer->facts[cell] == FACT_SAFE || (flags && answer->facts[cell] == FACT_MINE))
            proven[proven_count++] = cell;
        else if (!source->game.position.field.mine[cell])
            lucky[lucky_count++] = cell;
    }
    return proven_count ? proven[rng_below(rng, proven_count)] : lucky[rng_below(rng, lucky_count)];
}

/* Plays a game until it gives a drill or is won. A drill in saving clicks has no flags. */
static bool search_game(int lesson, struct solver *solver, struct rng *rng, struct drill *drill)
{
    const struct mines_size size = { SUPPLY_SIDE, SUPPLY_SIDE, lessons[lesson].mines };
    const struct mines_rules rules = { .first_click = FIRST_CLICK_OPENING };
    const bool flags = lessons[lesson].goal != GOAL_CLICKS;
    struct source source = { mines_game_new(size, rules, rng_next(rng)), sight_new(size),
                             logic_new(size) };
    bool found = false;

    for (int cell = rng_below(rng, CELLS); !found;) {
        settle(&source, cell);
        if (flags)
            play_singles(&source);
        if (mines_game_over(&source.game))
            break;

        const struct candidate candidate = { &source.game, &source.sight, &source.logic,
                                             solver_odds(solver, &source.sight) };
        found = criteria_accept(lesson, &candidate, drill);
        cell = next_cell(&source, candidate.answer, flags, rng);
    }
    logic_free(&source.logic);
    sight_free(&source.sight);
    mines_game_free(&source.game);
    return found;
}

/* Where a cell goes under one of eight symmetries. Only a square board is turned on its side. */
static int turned(struct mines_size size, int cell, int symmetry)
{
    const int column = cell % size.width, row = cell / size.width;
    const int x = symmetry & 1 ? size.width - 1 - column : column;
    const int y = symmetry & 2 ? size.height - 1 - row : row;

    return symmetry & 4 && size.width == size.height ? x * size.width + y : y * size.width + x;
}

/* The game under a symmetry and without its flags, for the caller to free. */
static struct mines_game turned_game(const struct mines_game *game, int symmetry)
{
    struct mines_position position = mines_position_new(game->size);

    for (int cell = 0; cell < mines_size_cells(game->size); cell++) {
        const int to = turned(game->size, cell, symmetry);

        if (game->position.field.mine[cell])
            mines_field_add(&position.field, to);
        position.cover[to] = mines_game_is_open(game, cell) ? COVER_OPEN : COVER_PLAIN;
    }
    position.field.laid = true;

    const struct mines_game result = mines_game_from(&position, (struct mines_rules){ 0 });
    mines_position_free(&position);
    return result;
}

static int nearest_safe(const struct solver_answer *answer, struct mines_size size, int cell)
{
    int best = answer->safe[0];

    for (int i = 1; i < answer->safe_count; i++)
        if (mines_cell_distance(size, cell, answer->safe[i]) <
            mines_cell_distance(size, cell, best))
            best = answer->safe[i];
    return best;
}

bool supply_from_loss(const struct mines_session *lost, struct rng *rng, struct drill *drill)
{
    const struct mines_size size = lost->game.size;
    const int symmetry = rng_below(rng, 8);
    struct mines_game before;

    if (lost->game.state != MINES_LOST || size.width > MINES_WIDTH_MAX ||
        size.height > MINES_HEIGHT_MAX || !mines_session_before(lost, &before))
        return false;

    struct mines_game game = turned_game(&before, symmetry);
    struct sight sight = sight_of_game(&game);
    struct solver *solver = solver_new();
    solver_limit(solver, DRILL_WORK, NULL);

    const struct solver_answer *answer = solver_odds(solver, &sight);
    const bool found = answer->odds && answer->safe_count > 0;
    for (int cell = 0; found && cell < mines_size_cells(size); cell++) {
        const int to = turned(size, cell, symmetry);

        if (before.position.cover[cell] == COVER_FLAG && answer->facts[to] == FACT_MINE)
            mines_play(&game, (struct mines_move){ MOVE_MARK, to });
    }
    if (found) {
        const int safe = nearest_safe(answer, size, turned(size, lost->game.exploded, symmetry));

        *drill = drill_new(LESSON_MIXED, &game.position, answer->odds);
        drill_explain(drill, safe);
        drill->focus = turned(size, lost->game.exploded, symmetry);
    }
    solver_free(solver);
    sight_free(&sight);
    mines_game_free(&game);
    mines_game_free(&before);
    return found;
}

static bool load_loss(const struct history_game *game, struct rng *rng, struct drill *drill)
{
    char *path = archive_find(SHELF_RECENT, game);
    struct mines_replay replay = { 0 };
    struct error error;
    const bool found = path && formats_load(path, &replay, &error) &&
                       supply_from_loss(&replay.session, rng, drill);

    mines_replay_free(&replay);
    free(path);
    return found;
}

/* A history or replay that cannot be read is no failure: the drill is then a generated one. */
static bool search_losses(struct rng *rng, struct drill *drill)
{
    struct history history = { 0 };
    int losses[LOSSES_RECENT], count = 0;
    bool found = false;

    history_load(&history, NULL);
    for (int i = history.count - 1; i >= 0 && count < LOSSES_RECENT; i--)
        if (history.games[i].result == HISTORY_LOST)
            losses[count++] = i;
    for (int tried = 0; !found && count > 0 && tried < LOSSES_TRIED; tried++) {
        const int pick = rng_below(rng, count);

        found = load_loss(&history.games[losses[pick]], rng, drill);
        losses[pick] = losses[--count];
    }
    history_free(&history);
    return found;
}

bool supply_drill(int lesson, const struct lesson_scores *scores, struct rng *rng,
                  const atomic_bool *cancel, struct drill *drill)
{
    if (lesson == LESSON_MIXED) {
        if (rng_below(rng, LOSS_SHARE) == 0 && search_losses(rng, drill))
            return true;
        lesson = scores_pick_lesson(scores, rng);
    }

    struct solver *solver = solver_new();
    bool found = false;

    while (!found && !(cancel && atomic_load(cancel)))
        found = search_game(lesson, solver, rng, drill);
    solver_free(solver);
    return found;
}
