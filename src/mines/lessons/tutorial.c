#include "mines/lessons/tutorial.h"

#include "base/language.h"
#include "base/util.h"
#include "mines/lessons/drill.h"

enum { SIDE = 8 };

#define AT(column, row) ((row)*SIDE + (column))

/* Single numbers clear this board from the first step's cell. */
static const int mines[] = { AT(5, 0), AT(6, 0), AT(7, 1), AT(7, 2),
                             AT(5, 3), AT(2, 5), AT(4, 5), AT(0, 6) };

const struct tutorial_step tutorial_steps[TUTORIAL_STEPS] = {
    {
        N_("Open a cell"),
        N_("Eight of these cells hide a mine. You win by opening all the others. The first cell of "
           "a game is always safe."),
        { MOVE_OPEN, AT(2, 2) },
        MINES_NO_CELL,
    },
    {
        N_("Read a number, flag a mine"),
        N_("A number counts the mines in the eight cells around it, corners included; a blank has "
           "none. The highlighted 1 touches only one covered cell, so that must be its mine."),
        { MOVE_MARK, AT(2, 5) },
        AT(1, 4),
    },
    {
        N_("Find a safe cell"),
        N_("This highlighted 1 touches the mine that you flagged. It has no other, so the last "
           "covered cell around it is safe."),
        { MOVE_OPEN, AT(3, 5) },
        AT(2, 4),
    },
    {
        N_("Find another mine"),
        N_("The highlighted 2 has two mines around it. You have flagged one, and only one covered "
           "cell is left for the other."),
        { MOVE_MARK, AT(4, 5) },
        AT(3, 4),
    },
    {
        N_("Chord"),
        N_("This highlighted 2 has both its flags, so all else around it is safe. One move, called "
           "a chord, opens it all."),
        { MOVE_CHORD, AT(3, 5) },
        AT(3, 5),
    },
    {
        N_("Finish the board"),
        N_("Now on your own. Where a number has all its flags, open the rest. Where it has just "
           "enough covered cells for its mines, flag them."),
        { MOVE_OPEN, MINES_NO_CELL },
        MINES_NO_CELL,
    },
};

void tutorial_start(struct tutorial *tutorial)
{
    struct mines_position start =
        mines_position_new((struct mines_size){ SIDE, SIDE, COUNT_OF(mines) });

    for (int i = 0; i < COUNT_OF(mines); i++)
        mines_field_add(&start.field, mines[i]);
    start.field.laid = true;
    mines_session_load(&tutorial->session, &start, (struct mines_rules){ 0 });
    mines_position_free(&start);
    tutorial->step = 0;
    tutorial->slip = SLIP_NONE;
}

static enum tutorial_slip slip_of(const struct tutorial *tutorial, struct mines_move move)
{
    const struct mines_move wanted = tutorial_steps[tutorial->step].move;
    const struct mines_game *game = &tutorial->session.game;
    const bool mine = game->position.field.mine[move.cell];

    if (wanted.cell != MINES_NO_CELL)
        return move.cell != wanted.cell   ? SLIP_OTHER_CELL
               : move.kind != wanted.kind ? SLIP_OTHER_MOVE
                                          : SLIP_NONE;
    if (move.kind == MOVE_CHORD || !mines_game_can_open(game, move.cell) ||
        mine == (move.kind == MOVE_MARK))
        return SLIP_NONE;
    return mine ? SLIP_MINE : SLIP_SAFE;
}

enum mines_outcome tutorial_play(struct tutorial *tutorial, struct mines_move move, int64_t now)
{
    if (mines_game_over(&tutorial->session.game))
        return OUTCOME_ILLEGAL;
    tutorial->slip = slip_of(tutorial, move);
    if (tutorial->slip != SLIP_NONE)
        return OUTCOME_NOTHING;

    const enum mines_outcome outcome = mines_session_play(&tutorial->session, move, now);
    tutorial->slip = outcome == OUTCOME_REFUSED ? SLIP_CHORD : SLIP_NONE;
    tutorial->step = min_int(tutorial->step + 1, TUTORIAL_STEPS - 1);
    return outcome;
}

struct mines_move tutorial_suggest(const struct tutorial *tutorial, int *clue)
{
    struct logic logic = drill_logic(&tutorial->session.game);
    struct mines_move move = { MOVE_MARK, MINES_NO_CELL };
    struct deduction found;

    for (int cell = 0; cell < SIDE * SIDE && move.kind != MOVE_OPEN; cell++) {
        if (logic.cells[cell].fact != FACT_OPEN || !logic_single(&logic, cell, &found))
            continue;
        *clue = cell;
        move.kind = found.safe ? MOVE_OPEN : MOVE_MARK;
        move.cell = logic_take(&logic, cell, found.safe ? &found.safe : &found.mines);
    }
    logic_free(&logic);
    return move;
}
