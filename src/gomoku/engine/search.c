#include "gomoku/engine/search.h"

#include <string.h>

#include "base/stopwatch.h"
#include "base/util.h"
#include "gomoku/engine/classical.h"

enum {
    POLL_NODES = 64, /* between looks at the clock and the cancel flag */
    TEMPO = 20,      /* the classical value of having the move */
    CORRECTION_MAX = 1024,
    CORRECTION_SHARE = 170, /* in 2048ths of the two entries' sum */
};

static bool interrupted(const struct search_limits *limits)
{
    return (limits->cancel && atomic_load_explicit(limits->cancel, memory_order_relaxed)) ||
           (limits->deadline != NEVER && now_ns() >= limits->deadline);
}

void search_begin(struct search *search, const struct search_limits *limits,
                  struct transposition_table *table)
{
    search->limits = *limits;
    search->table = table;
    search->nodes = 0;
    search->thorough = false;
    search->summed = 0;
    if (limits->classical)
        search->frames[0].balance = classical_balance(&search->position);
    else
        network_sum(&search->position, &search->frames[0].sums);
    search->frames[0].estimate = search_estimate(search).score;
    for (int ply = 0; ply < COUNT_OF(search->frames); ply++)
        search->frames[ply].killer = NO_CELL;
    search->stopped = interrupted(limits);
    if (!limits->classical)
        memset(search->failures, 0, sizeof(search->failures));
    memset(&search->history, 0, sizeof(search->history));
    memset(search->corrections, 0, sizeof(search->corrections));
}

void search_play(struct search *search, int cell)
{
    struct position *position = &search->position;

    position_play(position, cell);
    search->frames[position->ply].line.length = 0;
    if (++search->nodes >= search->limits.nodes ||
        (search->nodes % POLL_NODES == 0 && interrupted(&search->limits)))
        search->stopped = true;
}

void search_undo(struct search *search)
{
    position_undo(&search->position);
    search->summed = min_int(search->summed, search->position.ply);
}

/* The mean of the last two plies, since each stone swings the balance towards its owner. */
static int estimate_classical(struct search *search)
{
    const struct position *position = &search->position;
    struct search_frame *frames = search->frames;

    for (int ply = search->summed; ply < position->ply; ply++)
        frames[ply + 1].balance = frames[ply].balance + classical_delta(position, ply);
    search->summed = position->ply;

    int mean = (frames[position->ply].balance + frames[max_int(position->ply - 1, 0)].balance) / 2;

    return clamp_int(TEMPO + (position->side == SIDE_BLACK ? mean : -mean), -NETWORK_SCORE_MAX,
                     NETWORK_SCORE_MAX);
}

/* The network's sums are updated lazily, here, since many positions are never evaluated. */
struct estimate search_estimate(struct search *search)
{
    const struct position *position = &search->position;

    if (search->limits.classical)
        return (struct estimate){ estimate_classical(search), NETWORK_ERROR_USUAL };
    for (; search->summed < position->ply; search->summed++) {
        struct search_frame *next = &search->frames[search->summed + 1];

        next->sums = next[-1].sums;
        network_advance(position, search->summed, &next->sums);
    }
    return network_estimate(position, &search->frames[position->ply].sums);
}

static int16_t *correction_by(struct search *search, int ago)
{
    const struct position *position = &search->position;

    return &search->corrections[position->side][ago - 1][position_move_ago(position, ago)];
}

int search_correction(struct search *search)
{
    return (*correction_by(search, 1) + *correction_by(search, 2)) * CORRECTION_SHARE / 2048;
}

/* The nearer an entry is to its limit, the less it moves towards it. */
void search_learn(struct search *search, int miss, int depth)
{
    const int by = clamp_int(miss * (depth + DEPTH_UNIT) / (2 * DEPTH_UNIT), -CORRECTION_MAX / 4,
                             CORRECTION_MAX / 4);

    for (int ago = 1; ago <= CORRECTED_MOVES; ago++) {
        int16_t *entry = correction_by(search, ago);

        *entry = (int16_t)(*entry + by - *entry * abs(by) / CORRECTION_MAX);
    }
}

int search_settled(struct search *search)
{
    int ply = search->position.ply;
    int cell = NO_CELL;
    int stones = moves_settled(&search->position, &cell);

    if (!stones)
        return 0;
    search->frames[ply].line.length = 1;
    search->frames[ply].line.cells[0] = (int16_t)cell;
    return stones > 0 ? SCORE_WIN - ply - stones : -SCORE_WIN + ply - stones;
}

void search_copy_line(const struct search *search, int cell, struct search_line *line)
{
    const struct search_line *rest = &search->frames[search->position.ply + 1].line;

    line->cells[0] = (int16_t)cell;
    memcpy(line->cells + 1, rest->cells, (size_t)rest->length * sizeof(rest->cells[0]));
    line->length = rest->length + 1;
}
