#include "gomoku/engine/engine.h"

#include <assert.h>
#include <math.h>

#include "base/memory.h"
#include "base/stopwatch.h"
#include "base/util.h"
#include "gomoku/engine/instinct.h"
#include "gomoku/engine/smp.h"
#include "gomoku/engine/vcf.h"

enum {
    OPENING_STONES = 6, /* with fewer stones, the choice is more random */
    OPENING_NOISE = 32,
    DRAW_STONES = 60, /* a game is late from here, or once half the board is taken */
    DRAW_LEAD = 100,  /* a score that is worth playing on for */
    DRAW_STRENGTH = 5,
    DRAW_NODES = 10000,
    LINE_FOURS_NODES = 5000, /* for finding again the fours that end a line */
};

enum {
    NS_PER_MS = 1000000,
    STOP_MARGIN_NS = 150000, /* reserved for each thread to stop in */
    TARGET_STRETCH = 3,      /* the most that a hard move may take, in targets */
    NODES_PER_MS = 3000,     /* roughly */
    TABLE_PER_NODE = 32,     /* bytes */
    TABLE_MAX = 64 << 20,
    MEMORY_BASE = 8 << 20, /* what the process needs apart from the table and the threads */
    MEMORY_PER_THREAD = 1 << 20,
};

_Static_assert((int)ENGINE_RANKS_MAX == (int)ROOT_RANKS_MAX, "a ranking holds the root's choices");

/* Strengths 0 and 1 do not search. */
static const struct search_limits strengths[GOMOKU_STRENGTHS + 1] = {
    [2] = { .depth = 1, .fours = 0, .noise = 20, .aggression = 65, .nodes = 500 },
    [3] = { .depth = 3, .fours = 2, .noise = 20, .aggression = 15, .nodes = 215 },
    [4] = { .depth = 5, .fours = 6, .noise = 20, .aggression = 15, .nodes = 600 },
    [5] = { .depth = 8, .fours = 10, .noise = 8, .nodes = 2400 },
    [6] = { .depth = SEARCH_DEPTH_MAX, .fours = 16, .noise = 10, .nodes = INT64_MAX },
};

struct engine {
    struct search *search; /* NULL until it is first needed */
    struct transposition_table table;
    int size; /* the board size and the rule that the table's entries are for */
    enum gomoku_rule rule;
};

struct engine *engine_new(void)
{
    return memory_alloc(1, sizeof(struct engine));
}

void engine_free(struct engine *engine)
{
    if (engine) {
        free(engine->search);
        transposition_release(&engine->table);
    }
    free(engine);
}

void engine_forget(struct engine *engine)
{
    transposition_forget(&engine->table);
}

double engine_win_chance(int score)
{
    return 1 / (1 + exp(-(double)score / NETWORK_PER_LOGIT));
}

static int stones_on(const struct position *position)
{
    return position->size * position->size - position->empties;
}

static int threads_for(const struct engine_limits *asked)
{
    int64_t room = asked->memory > 0 ? asked->memory / 2 / MEMORY_PER_THREAD : ENGINE_THREADS_MAX;

    if (asked->strength < GOMOKU_STRENGTHS || asked->ranks > 0)
        return 1;
    return clamp_int(asked->threads, 1, (int)sooner(room, ENGINE_THREADS_MAX));
}

static void set_times(struct search_limits *limits, const struct engine_limits *asked)
{
    int64_t ms = asked->think_ms;

    limits->deadline = NEVER;
    if (asked->strength < GOMOKU_STRENGTHS)
        return;
    if (ms <= 0)
        ms = asked->nodes > 0 ? NEVER : ENGINE_THINK_MS_DEFAULT;
    if (asked->target_ms > 0 && asked->target_ms < ms) {
        limits->target = (int64_t)asked->target_ms * NS_PER_MS;
        ms = sooner(ms, (int64_t)asked->target_ms * TARGET_STRETCH);
    }
    if (ms != NEVER)
        limits->deadline = limits->start + ms * NS_PER_MS - STOP_MARGIN_NS * threads_for(asked);
}

static struct search_limits limits_for(const struct engine_limits *asked,
                                       const struct position *position, int64_t start)
{
    struct search_limits limits = strengths[asked->strength];

    limits.cancel = asked->cancel;
    limits.classical = asked->strength < GOMOKU_STRENGTHS;
    limits.start = start;
    set_times(&limits, asked);
    if (asked->nodes > 0) {
        limits.nodes = asked->nodes;
        limits.fours_nodes = asked->fours_nodes;
    }
    if (asked->depth > 0)
        limits.depth = min_int(limits.depth, asked->depth);
    if (stones_on(position) < OPENING_STONES)
        limits.noise = max_int(limits.noise, OPENING_NOISE);
    if (asked->steady)
        limits.noise = 0;
    return limits;
}

/*
 * A table no larger than the search can fill stays in the processor's cache. Only the top strength
 * keeps its entries between moves.
 */
static void prepare_table(struct engine *engine, const struct engine_limits *asked,
                          const struct search_limits *limits)
{
    const struct position *position = &engine->search->position;
    int threads = threads_for(asked);
    int64_t ms = sooner((limits->deadline - limits->start) / NS_PER_MS, TABLE_MAX);
    int64_t nodes = sooner(limits->nodes, ms * NODES_PER_MS) * threads;
    int64_t most = TABLE_MAX;

    if (asked->memory > 0)
        most = sooner(most, asked->memory - MEMORY_BASE - threads * MEMORY_PER_THREAD);
    transposition_prepare(&engine->table, nodes * TABLE_PER_NODE, most);
    if (asked->strength < GOMOKU_STRENGTHS || engine->size != position->size ||
        engine->rule != position->rule)
        transposition_forget(&engine->table);
    engine->size = asked->strength < GOMOKU_STRENGTHS ? 0 : position->size;
    engine->rule = position->rule;
}

/* The centre, or for variety a point next to it. Renju starts in the centre. */
static int first_stone(const struct gomoku_board *board, bool steady, struct rng *rng)
{
    struct gomoku_point point = gomoku_board_centre(board);

    if (!steady && board->rule != RULE_RENJU) {
        point.x += rng_below(rng, 3) - 1;
        point.y += rng_below(rng, 3) - 1;
    }
    return cell_at(point);
}

static void describe(const struct root_choice *choice, int64_t nodes, struct engine_result *result)
{
    *result = (struct engine_result){
        .move = cell_point(choice->line.cells[0]),
        .score = root_sure_score(choice),
        .depth = choice->depth,
        .nodes = nodes,
        .line_length = min_int(choice->line.length, ENGINE_LINE_MAX),
    };
    if (choice->proven)
        result->decided_in = (choice->score > 0 ? SCORE_WIN : -SCORE_WIN) - choice->score;
    for (int i = 0; i < result->line_length; i++)
        result->line[i] = cell_point(choice->line.cells[i]);
}

static void resist_if_lost(const struct position *position, struct root_choice *choice)
{
    int cell = NO_CELL;

    if (!choice->refuted && choice->score > -SCORE_DECIDED && moves_settled(position, &cell) >= 0)
        return;
    cell = instinct_resist(position, choice->line.cells[0]);
    if (cell != choice->line.cells[0])
        choice->line = search_line_of(cell);
}

/* The next move of a line whose outcome is proved, if the threats dictate it; else NO_CELL. */
static int forced_move(struct search *search, bool winning)
{
    const struct position *position = &search->position;
    struct move_list list;
    int cell = NO_CELL;

    if (moves_none(position))
        return NO_CELL;

    const int settled = moves_settled(position, &cell);

    if (settled)
        return settled > 0 ? cell : instinct_resist(position, cell);
    if (winning && vcf_solve(search, LINE_FOURS_NODES) > 0)
        return search->frames[position->ply].line.cells[0];
    if (moves_forced(position, &list) && list.count > 0 && (!winning || list.count == 1))
        return list.cells[0];
    return NO_CELL;
}

/* The search ends a line as soon as the outcome is plain. This carries it on to the five. */
static void finish_line(struct search *search, struct root_choice *choice)
{
    struct position *position = &search->position;
    struct search_line *line = &choice->line;
    const int stones = min_int(SCORE_WIN - abs(choice->score), ENGINE_LINE_MAX);

    while (position->ply < stones) {
        const int ply = position->ply;
        const bool winning = (ply % 2 == 0) == (choice->score > 0);
        const int cell = ply < line->length ? line->cells[ply] : forced_move(search, winning);

        if (cell == NO_CELL)
            break;
        line->cells[ply] = (int16_t)cell;
        line->length = max_int(line->length, ply + 1);
        if (position_threat(position, position->side, cell) == THREAT_FIVE)
            break;
        position_play(position, cell);
    }
    while (position->ply > 0)
        search_undo(search);
}

/* Passes the root's choices on to whoever asked for reports. */
struct reporter {
    struct search *search;
    const struct engine_limits *asked;
};

static void report(void *context, const struct root_choice *choices, int count)
{
    const struct reporter *reporter = context;
    struct search *search = reporter->search;
    struct engine_ranking ranking = { .count = count };

    for (int i = 0; i < count; i++) {
        struct root_choice choice = choices[i];

        if (count == 1)
            resist_if_lost(&search->position, &choice);
        if (choice.proven && reporter->asked->ranks > 0)
            finish_line(search, &choice);
        describe(&choice, search->nodes, &ranking.moves[i]);
    }
    reporter->asked->report(reporter->asked->context, &ranking);
}

static struct root_choice choose(struct search *search, const struct gomoku_board *board,
                                 const struct engine_limits *asked, struct rng *rng)
{
    const struct position *position = &search->position;
    struct reporter reporter = { search, asked };
    const struct root_listener reports = { report, &reporter };
    const struct root_listener *listener = asked->report ? &reports : NULL;

    if (asked->ranks > 0)
        return root_rank(search, rng, min_int(asked->ranks, ENGINE_RANKS_MAX), listener);
    if (!stones_on(position))
        return (struct root_choice){ .line =
                                         search_line_of(first_stone(board, asked->steady, rng)) };
    if (asked->strength > ENGINE_STRENGTH_MIN)
        return smp_choose(search, threads_for(asked) - 1, rng, listener);

    const int cell = asked->strength == ENGINE_STRENGTH_NOVICE
                         ? instinct_novice(position, rng)
                         : instinct_best_shapes(position, rng);

    return (struct root_choice){ .line = search_line_of(cell), .depth = 1 };
}

bool engine_think(struct engine *engine, const struct gomoku_board *board, enum stone side,
                  const struct engine_limits *limits, struct engine_result *result)
{
    assert(limits->strength >= ENGINE_STRENGTH_NOVICE && limits->strength <= GOMOKU_STRENGTHS);

    int64_t start = now_ns();
    struct rng rng = rng_seeded(limits->seed);
    struct root_choice choice;

    if (!engine->search)
        engine->search = memory_alloc(1, sizeof(*engine->search));

    struct search *search = engine->search;
    struct position *position = &search->position;

    position_set(position, board, side);
    if (moves_none(position))
        return false;

    struct search_limits allowed = limits_for(limits, position, start);

    prepare_table(engine, limits, &allowed);
    search_begin(search, &allowed, &engine->table);
    rng.state ^= position->key; /* so that one seed may serve a whole game */
    choice = choose(search, board, limits, &rng);
    resist_if_lost(position, &choice);
    describe(&choice, search->nodes, result);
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
