#include "mines/lessons/drill.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "mines/coach/witness.h"
#include "mines/solver/sample.h"

static int cell_count(const struct drill *drill)
{
    return mines_size_cells(drill->session.game.size);
}

struct drill drill_new(int lesson, const struct mines_position *position, const double *odds)
{
    const struct mines_size size = position->field.size;
    const size_t cells = (size_t)mines_size_cells(size);
    struct drill drill = { .lesson = lesson,
                           .odds = memory_copy(odds, cells, sizeof *odds),
                           .parts = memory_alloc(cells, 1),
                           .focus = mines_cell_at(size, size.width / 2, size.height / 2),
                           .answer = MINES_NO_CELL };

    mines_session_load(&drill.session, position, (struct mines_rules){ 0 });
    return drill;
}

void drill_free(struct drill *drill)
{
    mines_session_free(&drill->session);
    mines_game_free(&drill->example);
    free(drill->odds);
    free(drill->parts);
    *drill = (struct drill){ 0 };
}

static struct logic logic_of(const struct mines_position *position)
{
    struct logic logic = logic_new(position->field.size);

    for (int cell = 0; cell < mines_size_cells(logic.size); cell++) {
        if (position->cover[cell] == COVER_OPEN)
            logic_open(&logic, cell, position->field.number[cell]);
        else if (position->cover[cell] == COVER_FLAG)
            logic_settle(&logic, cell, FACT_MINE);
    }
    return logic;
}

struct logic drill_logic(const struct mines_game *game)
{
    return logic_of(&game->position);
}

static void mark_if_certain(struct drill *drill, int cell)
{
    if (drill->odds[cell] == 0 || drill->odds[cell] == 1)
        drill->parts[cell] = drill->odds[cell] == 0 ? PART_SAFE : PART_MINE;
}

void drill_explain(struct drill *drill, int cell)
{
    struct logic logic = logic_of(&drill->session.start);
    const struct pattern pattern = pattern_find(&logic, cell);
    struct hint_cells numbers = { .count = pattern.count };
    int work = DRILL_WORK;

    memcpy(numbers.cells, pattern.numbers, sizeof pattern.numbers);
    memset(drill->parts, PART_NONE, (size_t)cell_count(drill));
    if (pattern.kind == PATTERN_NONE && !witness_find(&logic, cell, false, &work, &numbers)) {
        /* The count of mines is needed, and that involves every cell. */
        for (int other = 0; other < cell_count(drill); other++)
            if (logic.cells[other].fact == FACT_UNSURE)
                mark_if_certain(drill, other);
    }
    for (int i = 0; i < numbers.count; i++) {
        drill->parts[numbers.cells[i]] = PART_CLUE;
        for (uint64_t rest = logic.cells[numbers.cells[i]].unsure; rest;)
            mark_if_certain(drill, logic_take(&logic, numbers.cells[i], &rest));
    }
    logic_free(&logic);
}

/* Makes the example: the move, played on a layout in which it is a mistake. */
static void refute(struct drill *drill, struct mines_move move, struct rng *rng)
{
    const struct mines_game *game = &drill->session.game;
    const struct sample_condition mistake = { move.cell, move.kind == MOVE_OPEN };
    struct sight sight = sight_of_game(game);
    struct mines_position position = { .cover = game->position.cover };

    drill->verdict = mistake.mine ? DRILL_WRONG_OPEN : DRILL_WRONG_FLAG;
    if (sample_layout((struct sample_request){ .sight = &sight,
                                               .conditions = &mistake,
                                               .condition_count = 1 },
                      rng, &position.field) == SOLVER_EXACT) {
        drill->example = mines_game_from(&position, game->rules);
        mines_play(&drill->example, move);
        drill->example.state = MINES_LOST; /* which shows the mines after a wrong flag too */
        mines_field_free(&position.field);
    }
    sight_free(&sight);
}

static void update_odds(struct drill *drill)
{
    struct solver *solver = solver_new();
    struct sight sight = sight_of_game(&drill->session.game);
    const double *odds = solver_odds(solver, &sight)->odds;

    if (odds)
        memcpy(drill->odds, odds, (size_t)cell_count(drill) * sizeof *odds);
    sight_free(&sight);
    solver_free(solver);
}

static void judge_clicks(struct drill *drill)
{
    bool done = true;

    for (int cell = 0; cell < cell_count(drill); cell++)
        done &= drill->parts[cell] != PART_SAFE || mines_game_is_open(&drill->session.game, cell);
    if (done)
        drill->verdict = DRILL_RIGHT;
    else if (drill->clicks == drill->par)
        drill->verdict = DRILL_TOO_MANY_CLICKS;
    else
        update_odds(drill);
}

enum mines_outcome drill_play(struct drill *drill, struct mines_move move, struct rng *rng)
{
    if (drill->verdict != DRILL_UNANSWERED)
        return OUTCOME_ILLEGAL;
    if (move.kind != MOVE_CHORD && !mines_game_can_open(&drill->session.game, move.cell))
        return OUTCOME_NOTHING;

    drill->answer = move.cell;
    if (move.kind == MOVE_OPEN && drill->parts[move.cell] == PART_GUESS) {
        drill->verdict = DRILL_RIGHT;
        return OUTCOME_NOTHING;
    }
    if (move.kind != MOVE_CHORD && drill->odds[move.cell] != (move.kind == MOVE_MARK)) {
        refute(drill, move, rng);
        return OUTCOME_NOTHING;
    }

    const enum mines_outcome outcome = mines_session_play(&drill->session, move, 0);
    drill->clicks += outcome >= OUTCOME_MARKED;
    if (outcome >= OUTCOME_MARKED && drill->par > 0) {
        judge_clicks(drill);
    } else if (outcome >= OUTCOME_OPENED) {
        drill->verdict = DRILL_RIGHT;
        if (move.kind == MOVE_OPEN && drill->parts[move.cell] != PART_SAFE)
            drill_explain(drill, move.cell);
    }
    return outcome;
}
