#include "mines/game.h"

#include <stdlib.h>

#include "base/memory.h"

struct mines_position mines_position_new(struct mines_size size)
{
    return (struct mines_position){
        .field = mines_field_new(size),
        .cover = memory_alloc((size_t)mines_size_cells(size), sizeof(uint8_t)),
    };
}

struct mines_position mines_position_copy(const struct mines_position *position)
{
    size_t cells = (size_t)mines_size_cells(position->field.size);

    return (struct mines_position){
        .field = mines_field_copy(&position->field),
        .cover = memory_copy(position->cover, cells, sizeof(uint8_t)),
    };
}

void mines_position_free(struct mines_position *position)
{
    mines_field_free(&position->field);
    free(position->cover);
    position->cover = NULL;
}

/* Takes over `position`, and leaves the counts at zero. */
static struct mines_game game_on(struct mines_position position, struct mines_rules rules)
{
    struct mines_size size = position.field.size;

    return (struct mines_game){
        .size = size,
        .rules = rules,
        .position = position,
        .exploded = MINES_NO_CELL,
        .pending = memory_resize(NULL, (size_t)mines_size_cells(size), sizeof(int)),
    };
}

static void recount(struct mines_game *game)
{
    game->opened = game->flags = game->right_flags = 0;
    for (int cell = 0; cell < mines_size_cells(game->size); cell++) {
        bool flag = game->position.cover[cell] == COVER_FLAG;

        game->opened += mines_game_is_open(game, cell);
        game->flags += flag;
        game->right_flags += flag && game->position.field.mine[cell];
    }
}

static bool all_open(const struct mines_game *game)
{
    return game->opened == mines_size_cells(game->size) - game->size.mines;
}

static bool is_won(const struct mines_game *game)
{
    return all_open(game) || (game->rules.win == WIN_FLAGS && game->opened > 0 &&
                              game->flags == game->size.mines && game->right_flags == game->flags);
}

static void win(struct mines_game *game)
{
    for (int cell = 0; cell < mines_size_cells(game->size); cell++) {
        if (game->position.field.mine[cell])
            game->position.cover[cell] = COVER_FLAG;
    }
    game->flags = game->right_flags = game->size.mines;
    game->state = MINES_WON;
}

struct mines_game mines_game_new(struct mines_size size, struct mines_rules rules, uint64_t seed)
{
    struct mines_game game = game_on(mines_position_new(size), rules);

    game.seed = seed;
    return game;
}

struct mines_game mines_game_from(const struct mines_position *start, struct mines_rules rules)
{
    struct mines_game game = game_on(mines_position_copy(start), rules);

    recount(&game);
    if (all_open(&game))
        win(&game);
    return game;
}

struct mines_game mines_game_copy(const struct mines_game *game)
{
    struct mines_game copy = *game;

    copy.position = mines_position_copy(&game->position);
    copy.pending = memory_resize(NULL, (size_t)mines_size_cells(game->size), sizeof(int));
    return copy;
}

void mines_game_free(struct mines_game *game)
{
    mines_position_free(&game->position);
    free(game->pending);
    *game = (struct mines_game){ 0 };
}

/* Opens one safe cell, adding it to the `waiting` blanks if it is one. Returns their new count. */
static int uncover(struct mines_game *game, int cell, int waiting)
{
    game->position.cover[cell] = COVER_OPEN;
    game->opened++;
    if (game->position.field.number[cell] == 0)
        game->pending[waiting++] = cell;
    return waiting;
}

static bool in_line(struct mines_size size, int a, int b)
{
    return a % size.width == b % size.width || a / size.width == b / size.width;
}

/*
 * Opens a safe cell and spreads from it. `pending` is a stack of the open blanks whose neighbours
 * are still to be opened. A cell goes on it only as it opens, so it never holds more than the
 * board, and the work is linear in the cells opened.
 */
static void spread(struct mines_game *game, int from)
{
    int waiting = uncover(game, from, 0);

    while (waiting > 0) {
        int around[MINES_NEIGHBOURS_MAX];
        int blank = game->pending[--waiting];
        int count = mines_neighbours(game->size, blank, around);

        for (int i = 0; i < count; i++) {
            if (mines_game_can_open(game, around[i]) &&
                (game->rules.flood == FLOOD_8 || in_line(game->size, blank, around[i])))
                waiting = uncover(game, around[i], waiting);
        }
    }
}

static void lay_mines(struct mines_game *game, int first)
{
    struct rng rng = rng_seeded(game->seed);

    mines_field_lay(&game->position.field, first, game->rules.first_click, &rng);
    if (game->flags > 0)
        recount(game);
}

static enum mines_outcome open_cell(struct mines_game *game, int cell)
{
    if (!mines_game_can_open(game, cell))
        return OUTCOME_NOTHING;
    if (!game->position.field.laid)
        lay_mines(game, cell);
    game->state = MINES_PLAYING;
    if (!game->position.field.mine[cell])
        spread(game, cell);
    else if (game->exploded == MINES_NO_CELL)
        game->exploded = cell;
    return OUTCOME_OPENED;
}

static enum mines_outcome mark_cell(struct mines_game *game, int cell)
{
    enum mines_cover was = game->position.cover[cell];
    enum mines_cover next = COVER_PLAIN;

    if (was == COVER_OPEN)
        return OUTCOME_NOTHING;
    if (was == COVER_PLAIN)
        next = COVER_FLAG;
    else if (was == COVER_FLAG && game->rules.marks)
        next = COVER_QUESTION;

    int added = (next == COVER_FLAG) - (was == COVER_FLAG);

    game->position.cover[cell] = (uint8_t)next;
    game->flags += added;
    if (game->position.field.mine[cell])
        game->right_flags += added;
    return OUTCOME_MARKED;
}

/* Whether an open number has as many flags around it as it shows. */
static bool is_satisfied(const struct mines_game *game, int cell)
{
    int around[MINES_NEIGHBOURS_MAX];
    int count = mines_neighbours(game->size, cell, around);
    int flags = 0;

    for (int i = 0; i < count; i++)
        flags += game->position.cover[around[i]] == COVER_FLAG;
    return flags == game->position.field.number[cell];
}

static bool is_on_board(const struct mines_game *game, int cell)
{
    return cell >= 0 && cell < mines_size_cells(game->size);
}

int mines_game_targets(const struct mines_game *game, struct mines_move move,
                       int cells[MINES_NEIGHBOURS_MAX])
{
    int around[MINES_NEIGHBOURS_MAX] = { move.cell };
    int candidates = move.kind == MOVE_OPEN;
    int count = 0;

    if (!is_on_board(game, move.cell))
        return 0;
    if (move.kind == MOVE_CHORD && mines_game_is_open(game, move.cell) &&
        is_satisfied(game, move.cell))
        candidates = mines_neighbours(game->size, move.cell, around);
    for (int i = 0; i < candidates; i++) {
        if (mines_game_can_open(game, around[i]))
            cells[count++] = around[i];
    }
    return count;
}

/* Beside a wrong flag the safe neighbours still open, and the first mine is the one to go off. */
static enum mines_outcome chord_cell(struct mines_game *game, int cell)
{
    if (!mines_game_is_open(game, cell))
        return OUTCOME_NOTHING;
    if (!is_satisfied(game, cell))
        return OUTCOME_REFUSED;

    enum mines_outcome outcome = OUTCOME_NOTHING;
    int around[MINES_NEIGHBOURS_MAX];
    int count = mines_neighbours(game->size, cell, around);

    for (int i = 0; i < count; i++) {
        if (open_cell(game, around[i]) == OUTCOME_OPENED)
            outcome = OUTCOME_OPENED;
    }
    return outcome;
}

static enum mines_outcome apply(struct mines_game *game, struct mines_move move)
{
    switch (move.kind) {
    case MOVE_OPEN:
        return open_cell(game, move.cell);
    case MOVE_MARK:
        return mark_cell(game, move.cell);
    case MOVE_CHORD:
        return chord_cell(game, move.cell);
    }
    return OUTCOME_ILLEGAL;
}

enum mines_outcome mines_play(struct mines_game *game, struct mines_move move)
{
    if (mines_game_over(game) || !is_on_board(game, move.cell))
        return OUTCOME_ILLEGAL;

    enum mines_outcome outcome = apply(game, move);

    if (game->exploded != MINES_NO_CELL) {
        game->state = MINES_LOST;
        return OUTCOME_LOST;
    }
    if (outcome >= OUTCOME_MARKED && is_won(game)) {
        win(game);
        return OUTCOME_WON;
    }
    return outcome;
}

void mines_game_move_mines(struct mines_game *game, struct mines_field field)
{
    mines_field_free(&game->position.field);
    game->position.field = field;
    game->exploded = MINES_NO_CELL;
    if (game->state == MINES_LOST)
        game->state = MINES_PLAYING;
    recount(game);
}

enum mines_look mines_game_look(const struct mines_game *game, int cell)
{
    enum mines_cover cover = game->position.cover[cell];
    bool mine = game->position.field.mine[cell];
    bool lost = game->state == MINES_LOST;

    if (cover == COVER_OPEN)
        return (enum mines_look)game->position.field.number[cell];
    if (cover == COVER_FLAG)
        return lost && !mine ? LOOK_WRONG_FLAG : LOOK_FLAG;
    if (lost && mine)
        return cell == game->exploded ? LOOK_EXPLODED : LOOK_MINE;
    return cover == COVER_QUESTION ? LOOK_QUESTION : LOOK_COVERED;
}
