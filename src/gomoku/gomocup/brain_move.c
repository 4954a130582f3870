/* The brain's answer to a request for a move, and its reports on the way. */
#include <assert.h>

#include "base/rng.h"
#include "base/stopwatch.h"
#include "gomoku/balance.h"
#include "gomoku/gomocup/brain.h"
#include "gomoku/gomocup/report.h"

struct thinking {
    struct brain *brain;
    struct buffer *out;
    int64_t start;
};

static void report(void *context, const struct engine_ranking *ranking)
{
    const struct thinking *thinking = context;
    const struct brain *brain = thinking->brain;

    for (int i = 0; i < ranking->count; i++)
        gomocup_report_write(&ranking->moves[i], brain->ranks ? i + 1 : 0,
                             now_ms() - thinking->start, true, thinking->out);
    if (brain->flush)
        brain->flush(brain->context, thinking->out);
}

static struct swap2_turn search(struct thinking *thinking, struct engine_limits limits)
{
    struct brain *brain = thinking->brain;
    const bool detail = brain->ranks || brain->info.values[INFO_SHOW_DETAIL];
    struct engine_result result = { .depth = 0 };

    limits.ranks = brain->ranks;
    limits.report = detail ? report : NULL;
    limits.context = thinking;
    engine_think(brain->engine, &brain->board, brain->own, &limits, &result);
    if (!brain->ranks)
        gomocup_report_write(&result, 0, now_ms() - thinking->start, detail, thinking->out);
    return (struct swap2_turn){ 1, { result.move } };
}

static void play(struct brain *brain, const struct swap2_turn *turn, struct buffer *out)
{
    enum stone colour = brain->own;

    for (int i = 0; i < turn->count; i++, colour = stone_other(colour)) {
        gomoku_board_set(&brain->board, turn->stones[i], colour);
        buffer_printf(out, "%s%d,%d", i ? " " : "", turn->stones[i].x, turn->stones[i].y);
    }
    buffer_add_text(out, turn->count ? "\n" : "SWAP\n");
    /* Whoever places the next stone is the opponent. */
    brain->own = stone_other(colour);
    brain->moved = true;
}

void brain_move(struct brain *brain, const atomic_bool *cancel, struct buffer *out)
{
    assert(brain->state == BRAIN_TO_MOVE);

    struct thinking thinking = { brain, out, now_ms() };
    const int empties = gomoku_board_count(&brain->board, STONE_NONE);
    struct engine_limits limits =
        gomocup_limits_for_move(&brain->info, empties, thinking.start - brain->asked_at);

    if (brain->ignored.text[0])
        buffer_printf(out, "MESSAGE INFO ignored: %s\n", brain->ignored.text);
    brain->ignored.text[0] = '\0';
    if (!brain->engine)
        brain->engine = engine_new();
    limits.cancel = cancel;
    if (brain->swap2)
        limits.seed = rng_fresh_seed();

    const struct swap2_turn turn = brain->swap2
                                       ? balance_swap2(brain->engine, &brain->board, &limits)
                                       : search(&thinking, limits);

    play(brain, &turn, out);
    brain->state = BRAIN_LISTENING;
    brain->answered_at = now_ms();
    /* The clock is read in whole milliseconds, and the manager's runs a little longer. */
    gomocup_limits_spend(&brain->info, brain->answered_at - brain->asked_at + 1);
}
