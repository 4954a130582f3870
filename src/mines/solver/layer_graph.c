#include "mines/solver/layer_graph.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    NEED_BITS = 4,
    NEED_MASK = 15,
    NEEDS_PER_WORD = 16,
    LAYER_MAX = 1 << 17, /* edges into one layer */
    GROUP_WORK = 60,
    EDGE_WORK = 25,
    NO_NODE = -1,
    DEAD_END = -1, /* as a node's `most` */
};

/* What one group does to the needs. */
struct step {
    int group, size, clue_count;
    int slots[MINES_NEIGHBOURS_MAX];
    int left[MINES_NEIGHBOURS_MAX];    /* each clue's spots in later groups */
    struct layer_graph_needs starting; /* the needs of the clues that start here */
    struct layer_graph_needs ones;     /* a 1 for each of its clues */
};

/* The newest layer's nodes are consecutive, and their needs are in graph->layers[side]. */
struct layer {
    int first, count, side;
};

static void add_need(struct layer_graph_needs *needs, int slot, int need)
{
    needs->words[slot / NEEDS_PER_WORD] += (uint64_t)need << (slot % NEEDS_PER_WORD * NEED_BITS);
}

static int need_in(const struct layer_graph_needs *needs, int slot)
{
    unsigned at = (unsigned)slot;

    return (int)(needs->words[at / NEEDS_PER_WORD] >> (at % NEEDS_PER_WORD * NEED_BITS) &
                 NEED_MASK);
}

/* `used` has a bit for each slot in use. A finished clue needs 0, so leaves its slot clear. */
static struct step plan_step(struct layer_graph *graph, const struct frontier *frontier, int index,
                             uint32_t *used)
{
    const struct group *group = &frontier->groups[index];
    struct step step = { .group = index, .size = group->size, .clue_count = group->clue_count };
    uint32_t freed = 0;

    for (int i = 0; i < group->clue_count; i++) {
        const struct clue *clue = &frontier->clues[group->clues[i]];
        int *left = &graph->route.left[group->clues[i]];
        int *slot = &graph->slots[group->clues[i]];

        if (*left == clue->cells) {
            for (*slot = 0; *used >> *slot & 1;)
                ++*slot;
            *used |= UINT32_C(1) << *slot;
            add_need(&step.starting, *slot, clue->need);
        }
        *left -= group->size;
        if (*left == 0)
            freed |= UINT32_C(1) << *slot;
        add_need(&step.ones, *slot, 1);
        step.slots[i] = *slot;
        step.left[i] = *left;
    }
    *used &= ~freed;
    return step;
}

/* The index in `layer` of these needs, which are added if they are new. */
static int find_node(struct layer_graph *graph, struct layer *layer, struct layer_graph_needs needs,
                     int bits)
{
    const uint64_t golden = UINT64_C(0x9e3779b97f4a7c15);
    struct layer_graph_needs *known = graph->layers[layer->side];
    uint64_t at = (needs.words[0] + needs.words[1] * golden) * golden >> (64 - bits);

    for (; graph->table[at] != NO_NODE; at = (at + 1) & ((UINT64_C(1) << bits) - 1)) {
        if (memcmp(&known[graph->table[at]], &needs, sizeof(needs)) == 0)
            return graph->table[at];
    }
    known[layer->count] = needs;
    return graph->table[at] = layer->count++;
}

/* Makes room for a layer that `edges` edges lead to. Returns the bits of a table index. */
static int prepare_layer(struct layer_graph *graph, int side, int edges)
{
    int bits = 2;

    while (1 << bits < 2 * edges)
        bits++;
    if (1 << bits > graph->table_capacity)
        graph->table = memory_grow(graph->table, &graph->table_capacity, 1 << bits, sizeof(int));
    if (edges > graph->layer_capacities[side])
        graph->layers[side] = memory_grow(graph->layers[side], &graph->layer_capacities[side],
                                          edges, sizeof(struct layer_graph_needs));
    if (graph->edge_count + edges > graph->edge_capacity)
        graph->edges = memory_grow(graph->edges, &graph->edge_capacity, graph->edge_count + edges,
                                   sizeof(struct layer_graph_edge));
    memset(graph->table, NO_NODE, sizeof(int) << bits);
    return bits;
}

/* Replaces `layer` with the next. False if memory or effort runs out. */
static bool advance(struct layer_graph *graph, struct layer *layer, const struct step *step,
                    struct effort *effort)
{
    int room = min_int(layer->count * (step->size + 1), LAYER_MAX);
    int edge_limit = min_int(graph->edge_count + room, LAYER_GRAPH_EDGES_MAX);
    struct layer next = { layer->first + layer->count, 0, !layer->side };
    int bits = prepare_layer(graph, next.side, room);

    for (int from = 0; from < layer->count; from++) {
        struct layer_graph_needs needs = graph->layers[layer->side][from];
        int fewest = 0;
        int most = step->size;

        needs.words[0] += step->starting.words[0];
        needs.words[1] += step->starting.words[1];
        for (int i = 0; i < step->clue_count; i++) {
            int need = need_in(&needs, step->slots[i]);

            fewest = max_int(fewest, need - step->left[i]);
            most = min_int(most, need);
        }
        for (int mines = fewest; mines <= most; mines++) {
            struct layer_graph_needs after = {
                { needs.words[0] - step->ones.words[0] * (uint64_t)mines,
                  needs.words[1] - step->ones.words[1] * (uint64_t)mines }
            };

            if (graph->edge_count == edge_limit || !effort_spend(effort, EDGE_WORK))
                return false;
            graph->edges[graph->edge_count++] = (struct layer_graph_edge){
                .from = layer->first + from,
                .to = next.first + find_node(graph, &next, after, bits),
                .group = (unsigned)step->group & 0xffffff,
                .mines = (uint8_t)mines,
            };
        }
    }
    *layer = next;
    return effort_spend(effort, GROUP_WORK);
}

/* Leaves `most` at DEAD_END in the nodes from which no path gets to the end. */
static bool find_dead_ends(struct layer_graph *graph, const struct region *region,
                           struct effort *effort)
{
    graph->node_count = region->last_node + 1;
    graph->nodes = memory_grow(graph->nodes, &graph->node_capacity, graph->node_count,
                               sizeof(struct layer_graph_node));
    for (int i = region->first_node; i <= region->last_node; i++) {
        graph->nodes[i] = (struct layer_graph_node){ INT_MAX, DEAD_END, 0 };
        if (!effort_spend(effort, 1))
            return false;
    }
    graph->nodes[region->last_node].most = 0;
    for (int i = graph->edge_count - 1; i >= region->first_edge; i--) {
        if (graph->nodes[graph->edges[i].to].most != DEAD_END)
            graph->nodes[graph->edges[i].from].most = 0;
        if (!effort_spend(effort, 1))
            return false;
    }
    return true;
}

/* Drops the edges to dead ends, and finds how many mines the paths to each node can hold. */
static bool prune(struct layer_graph *graph, struct region *region, struct effort *effort)
{
    int kept = region->first_edge;

    if (!find_dead_ends(graph, region, effort))
        return false;
    graph->nodes[region->first_node].fewest = 0;
    for (int i = region->first_edge; i < graph->edge_count; i++) {
        struct layer_graph_edge edge = graph->edges[i];
        const struct layer_graph_node *from = &graph->nodes[edge.from];
        struct layer_graph_node *to = &graph->nodes[edge.to];

        if (to->most != DEAD_END) {
            to->fewest = min_int(to->fewest, from->fewest + (int)edge.mines);
            to->most = max_int(to->most, from->most + (int)edge.mines);
            graph->edges[kept++] = edge;
        }
        if (!effort_spend(effort, 1))
            return false;
    }
    region->edge_end = graph->edge_count = kept;
    region->fewest = graph->nodes[region->last_node].fewest;
    region->most = graph->nodes[region->last_node].most;
    return true;
}

/* A group is certain if all its edges leave it empty, or all fill it. */
static void note_facts(const struct layer_graph *graph, struct frontier *frontier,
                       const struct region *region)
{
    for (int i = region->first_edge; i < region->edge_end;) {
        unsigned index = graph->edges[i].group;
        struct group *group = &frontier->groups[index];
        unsigned seen = 0;

        for (; i < region->edge_end && graph->edges[i].group == index; i++)
            seen |= 1U << graph->edges[i].mines;
        if (seen == 1)
            group->chance = (struct chance){ FACT_SAFE, 0 };
        else if (seen == 1U << group->size)
            group->chance = (struct chance){ FACT_MINE, 1 };
    }
}

enum solver_status layer_graph_build(struct layer_graph *graph, struct frontier *frontier,
                                     struct region *region, struct effort *effort)
{
    struct layer layer = { .first = graph->node_count, .count = 1 };
    uint32_t used = 0;

    if (!route_plan(&graph->route, frontier, region, effort))
        return SOLVER_INCOMPLETE;
    graph->slots =
        memory_grow(graph->slots, &graph->slot_capacity, frontier->clue_count, sizeof(int));
    for (int i = region->first_clue; i < region->first_clue + region->clue_count; i++)
        graph->route.left[i] = frontier->clues[i].cells;
    prepare_layer(graph, layer.side, 1);
    graph->layers[layer.side][0] = (struct layer_graph_needs){ 0 };
    region->first_node = layer.first;
    region->first_edge = graph->edge_count;
    for (int i = 0; i < region->group_count; i++) {
        struct step step = plan_step(graph, frontier, graph->route.groups[i], &used);

        if (!advance(graph, &layer, &step, effort))
            return SOLVER_INCOMPLETE;
        if (layer.count == 0) {
            graph->blame = frontier->clues[frontier->groups[step.group].clues[0]].spot;
            return SOLVER_IMPOSSIBLE;
        }
    }
    region->last_node = layer.first;
    if (!prune(graph, region, effort))
        return SOLVER_INCOMPLETE;
    note_facts(graph, frontier, region);
    return SOLVER_EXACT;
}

void layer_graph_clear(struct layer_graph *graph)
{
    graph->node_count = graph->edge_count = graph->count_count = 0;
}

void layer_graph_free(struct layer_graph *graph)
{
    free(graph->nodes);
    free(graph->edges);
    free(graph->counts);
    free(graph->layers[0]);
    free(graph->layers[1]);
    free(graph->table);
    free(graph->slots);
    free(graph->scratch);
    route_free(&graph->route);
    *graph = (struct layer_graph){ 0 };
}
