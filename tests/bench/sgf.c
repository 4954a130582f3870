/* How long a library of Renju openings takes to read, at two sizes. */
#include "gomoku/format/sgf.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/rng.h"

enum { SIZE = 15, CENTRE = 9, DEPTH = 30, NODES = 15000, MS_MAX = 100 };

/* Each line leaves the tree at a random node, and stays near the centre. */
static void write_library(int nodes, struct buffer *text)
{
    struct rng rng = rng_seeded(1);
    struct gomoku_record record;

    gomoku_record_init(&record, SIZE, RULE_RENJU);
    for (int node = TREE_ROOT; record.node_count <= nodes;) {
        const struct gomoku_point point = { (SIZE - CENTRE) / 2 + (int)rng_below(&rng, CENTRE),
                                            (SIZE - CENTRE) / 2 + (int)rng_below(&rng, CENTRE) };

        if (record.nodes[node].depth == DEPTH || tree_play(&record, &node, point) != RULING_LEGAL)
            node = (int)rng_below(&rng, (unsigned)record.node_count);
        else
            tree_set_comment(&record, node, "A move of the library");
    }
    sgf_write(&record, text);
    gomoku_record_free(&record);
}

/* By processor time, so that the figure holds on a busy machine. */
static double measure(int nodes)
{
    struct gomoku_games games = { 0 };
    struct buffer text = { 0 };

    write_library(nodes, &text);

    const clock_t start = clock();

    if (!sgf_read(text.data, "library", RULE_RENJU, &games, NULL))
        exit(EXIT_FAILURE);

    const double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;

    printf("sgf: %d nodes read in %.1f ms\n", tree_count_moves(games.records), ms);
    gomoku_games_free(&games);
    buffer_free(&text);
    return ms;
}

int main(void)
{
    return measure(NODES) <= MS_MAX && measure(20 * NODES) <= 20 * MS_MAX ? EXIT_SUCCESS
                                                                          : EXIT_FAILURE;
}
