/* For RenLib's importer, a move comes first in its node, and only a fork has brackets. */
#include "base/version.h"
#include "gomoku/format/sgf.h"
#include "gomoku/format/sgf_syntax.h"

enum { MOVES_PER_LINE = 10 };

static const char letters[] = { [STONE_NONE] = 'E', [STONE_BLACK] = 'B', [STONE_WHITE] = 'W' };

static void write_text(const char *name, const char *text, struct buffer *out)
{
    if (!text || !*text)
        return;
    buffer_add_text(out, name);
    sgf_add_value(out, text);
}

static void write_result(struct tree_outcome outcome, struct buffer *out)
{
    const char *reason = outcome.ending == ENDING_RESIGNED                   ? "R"
                         : outcome.ending == ENDING_TIME                     ? "T"
                         : outcome.ending == ENDING_FORFEIT && !outcome.foul ? "F"
                                                                             : "";

    if (outcome.result == RESULT_DRAW)
        buffer_add_text(out, "RE[0]");
    else if (outcome.result != RESULT_NONE)
        buffer_printf(out, "RE[%c+%s]", letters[gomoku_winner(outcome.result)], reason);
}

static void write_stones(const struct tree_stone *stones, int count, struct buffer *out)
{
    for (enum stone stone = STONE_NONE; stone <= STONE_WHITE; stone++) {
        int written = 0;

        for (int i = 0; i < count; i++) {
            if (stones[i].stone != stone)
                continue;
            if (written++ == 0)
                buffer_printf(out, "A%c", letters[stone]);
            buffer_printf(out, "[%c%c]", 'a' + stones[i].x, 'a' + stones[i].y);
        }
    }
}

static void write_notes(const struct tree_node *node, struct buffer *out)
{
    write_text("C", node->comment, out);
    if (node->extras)
        buffer_add_text(out, node->extras);
}

static void write_root(const struct gomoku_record *record, struct buffer *out)
{
    const struct gomoku_board *start = &record->start;
    const struct tree_node *root = &record->nodes[TREE_ROOT];
    struct tree_stone stones[GOMOKU_POINTS_MAX] = { 0 };
    int count = 0;

    buffer_printf(out, ";FF[4]GM[4]CA[UTF-8]AP[Sweepstone:" SWEEPSTONE_VERSION "]SZ[%d]RU[%s]%s",
                  start->size, gomoku_rule_text(start->rule),
                  record->rule_assumed ? SGF_ASSUMED "[RU]" : "");
    write_text("PB", record->names[0], out);
    write_text("PW", record->names[1], out);
    write_text("DT", record->date, out);
    write_result(gomoku_record_outcome(record), out);
    for (int y = 0; y < start->size; y++)
        for (int x = 0; x < start->size; x++)
            if (start->stones[y][x] != STONE_NONE)
                stones[count++] =
                    (struct tree_stone){ (uint8_t)x, (uint8_t)y, start->stones[y][x] };
    write_stones(stones, count, out);
    if (count > 0 || root->turn == STONE_WHITE ||
        (root->child != TREE_NONE && record->nodes[root->child].colour == STONE_WHITE))
        buffer_printf(out, "PL[%c]", letters[root->turn]);
    write_notes(root, out);
}

static void write_node(const struct tree_node *node, struct buffer *out)
{
    if (node->kind == TREE_MOVE) {
        buffer_printf(out, ";%c[%c%c]", letters[node->colour], 'a' + node->point.x,
                      'a' + node->point.y);
    } else if (node->kind == TREE_PASS) {
        buffer_printf(out, ";%c[]", letters[node->colour]);
    } else {
        buffer_add_char(out, ';');
        write_stones(node->stones, node->stone_count, out);
        buffer_printf(out, "PL[%c]", letters[node->turn]);
    }
    write_notes(node, out);
}

/* A set-up node straight after the root has brackets too, or it would be read as part of it. */
static bool opens_variation(const struct gomoku_record *record, int node)
{
    const struct tree_node *at = &record->nodes[node], *parent = &record->nodes[at->parent];

    return parent->child != parent->last_child ||
           (at->parent == TREE_ROOT && at->kind == TREE_SETUP);
}

void sgf_write(const struct gomoku_record *record, struct buffer *out)
{
    const struct tree_node *nodes = record->nodes;

    buffer_add_char(out, '(');
    write_root(record, out);
    for (int node = nodes[TREE_ROOT].child, next; node != TREE_NONE; node = next) {
        if (opens_variation(record, node))
            buffer_add_text(out, "\n(");
        else if (nodes[node].depth % MOVES_PER_LINE == 1)
            buffer_add_char(out, '\n');
        write_node(&nodes[node], out);
        next = tree_next(record, node);
        for (int left = node; left != (next == TREE_NONE ? TREE_ROOT : nodes[next].parent);
             left = nodes[left].parent)
            if (opens_variation(record, left))
                buffer_add_char(out, ')');
    }
    buffer_add_text(out, ")\n");
}
