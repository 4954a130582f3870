#include "gomoku/engine/engine.h"

#include <assert.h>
#include <math.h>

#include "base/memory.h"
#include "base/stopwatch.h"
#include "base/util.h"
#include "gomoku/engine/root.h"

enum {
    OPENING_STONES = 6, /* until there are this many, chance has more say */
    OPENING_NOISE = 24,
    DRAW_STONES = 60, /* a game is late from here, or once half the board is taken */
    DRAW_LEAD = 100,  /* a score that is worth playing on for */
    DRAW_STRENGTH = 5,
    DRAW_NODES = 10000,
    SCORE_PER_LOGIT = 200,
};

/* Strength 1 does not search. */
static const struct search_limits strengths[ENGINE_STRENGTH_MAX + 1] = {
    [2] = { .depth = 1, .fours = 0, .noise = 20, .zeal = 65, .nodes = 500 },
    [3] = { .depth = 2, .fours = 2, .noise = 20, .zeal = 15, .nodes = 1000 },
    [4] = { .depth = 4, .fours = 6, .noise = 12, .nodes = 3000 },
    [5] = { .depth = 8, .fours = 10, .noise = 8, .nodes = 15000 },
    [6] = { .depth = SEARCH_PLY_MAX / 2, .fours = 12, .noise = 6, .nodes = INT64_MAX },
};

struct engine {
    struct search *search; /* NULL until it is first needed */
};

struct engine *engine_new(void)
{
    return memory_alloc(1, sizeof(struct engine));
}

void engine_free(struct engine *engine)
{
    if (engine)
        free(engine->search);
    free(engine);
}

void engine_forget(struct engine *engine)
{
    free(engine->search);
    engine->search = NULL;
}

double engine_win_chance(int score)
{
    return 1 / (1 + exp(-(double)score / SCORE_PER_LOGIT));
}

static int stones_on(const struct position *position)
{
    return position->size * position->size - position->empties;
}

static struct search_limits limits_for(const struct engine_limits *asked,
                                       const struct position *position, int64_t start)
{
    struct search_limits limits = strengths[asked->strength];

    limits.cancel = asked->cancel;
    limits.deadline = NEVER;
    if (asked->nodes > 0)
        limits.nodes = asked->nodes;
    if (asked->strength == ENGINE_STRENGTH_MAX && asked->think_ms > 0)
        limits.deadline = start + asked->think_ms;
    else if (limits.nodes == INT64_MAX)
        limits.deadline = start + ENGINE_THINK_MS_DEFAULT;
    if (stones_on(position) < OPENING_STONES)
        limits.noise = max_int(limits.noise, OPENING_NOISE);
    if (asked->steady)
        limits.noise = 0;
    if (asked->depth > 0)
        limits.depth = min_int(limits.depth, asked->depth);
    if (asked->strength == ENGINE_STRENGTH_MAX && asked->target_ms > 0 &&
        start + asked->target_ms < limits.deadline)
        limits.deadline = start + asked->target_ms;
    return limits;
}

/* The centre, or a point next to it. */
static struct choice first_stone(const struct gomoku_board *board, struct rng *rng)
{
    struct gomoku_point point = gomoku_board_centre(board);

    point.x += rng_below(rng, 3) - 1;
    point.y += rng_below(rng, 3) - 1;
    return (struct choice){ .line = search_line_of(cell_at(point)) };
}

/* The point where either side would make the best shapes: attack on a tie, and then chance. */
static struct choice glance(const struct position *position, struct rng *rng)
{
    struct choice choice = { .depth = 1 };
    struct move_list list;
    int best = -1;
    int ties = 0;

    moves_all(position, &list);
    for (int i = 0; i < list.count; i++) {
        int attack = position_worth(position, position->side, list.cells[i]).order;
        int defence = position_worth(position, !position->side, list.cells[i]).order;
        int merit = max_int(2 * attack + 1, 2 * defence);

        if (merit > best) {
            best = merit;
            ties = 0;
        }
        if (merit == best && rng_below(rng, ++ties) == 0)
            choice.line = search_line_of(list.cells[i]);
    }
    return choice;
}

static void report(const struct choice *choice, int64_t nodes, struct engine_result *result)
{
    *result = (struct engine_result){
        .move = cell_point(choice->line.cells[0]),
        .score = choice->score,
        .depth = choice->depth,
        .nodes = nodes,
        .line_length = min_int(choice->line.length, ENGINE_LINE_MAX),
    };
    if (choice->proven)
        result->decided_in = (choice->score > 0 ? SCORE_WIN : -SCORE_WIN) - choice->score;
    for (int i = 0; i < result->line_length; i++)
        result->line[i] = cell_point(choice->line.cells[i]);
}

bool engine_think(struct engine *engine, const struct gomoku_board *board, enum stone side,
                  const struct engine_limits *limits, struct engine_result *result)
{
    assert(limits->strength >= ENGINE_STRENGTH_MIN && limits->strength <= ENGINE_STRENGTH_MAX);

    int64_t start = now_ms();
    struct rng rng = rng_seeded(limits->seed);
    struct choice choice;

    if (!engine->search)
        engine->search = memory_alloc(1, sizeof(*engine->search));

    struct search *search = engine->search;
    struct position *position = &search->position;

    position_set(position, board, side);
    if (moves_none(position))
        return false;

    struct search_limits allowed = limits_for(limits, position, start);

    search_begin(search, &allowed);
    rng.state ^= position->key; /* so that one seed may serve a whole game */
    if (!stones_on(position))
        choice = first_stone(board, &rng);
    else if (limits->strength == ENGINE_STRENGTH_MIN)
        choice = glance(position, &rng);
    else
        choice = root_choose(search, &rng);
    report(&choice, search->nodes, result);
    return true;
}

bool engine_accepts_draw(const struct gomoku_board *board, enum stone side, enum stone to_move)
{
    const struct engine_limits limits = { .strength = DRAW_STRENGTH, .nodes = DRAW_NODES };
    struct engine_result result = { .score = 0 };
    int points = board->size * board->size;

    if (points - gomoku_board_count(board, STONE_NONE) < min_int(DRAW_STONES, points / 2))
        return false;

    struct engine *engine = engine_new();

    engine_think(engine, board, to_move, &limits, &result);
    engine_free(engine);
    return (side == to_move ? result.score : -result.score) < DRAW_LEAD;
}
