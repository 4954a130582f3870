#include "gomoku/study/tree.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"

static int new_node(struct gomoku_record *record, struct tree_node node)
{
    node.child = node.last_child = node.sibling = TREE_NONE;
    record->nodes = memory_grow(record->nodes, &record->node_capacity, record->node_count + 1,
                                sizeof *record->nodes);
    record->nodes[record->node_count] = node;
    return record->node_count++;
}

void gomoku_record_init(struct gomoku_record *record, int size, enum gomoku_rule rule)
{
    *record = (struct gomoku_record){ .number = 1, .shown = TREE_NONE };
    gomoku_board_init(&record->start, size, rule);
    new_node(record, (struct tree_node){ .parent = TREE_NONE, .turn = STONE_BLACK });
}

void gomoku_record_free(struct gomoku_record *record)
{
    for (int i = 0; i < record->node_count; i++) {
        free(record->nodes[i].stones);
        free(record->nodes[i].comment);
        free(record->nodes[i].extras);
    }
    free(record->nodes);
    free(record->deletions);
    free(record->played);
    *record = (struct gomoku_record){ 0 };
}

static void *copy_array(const void *array, int count, size_t size)
{
    return array && count > 0 ? memory_copy(array, (size_t)count, size) : NULL;
}

struct gomoku_record gomoku_record_copy(const struct gomoku_record *record)
{
    struct gomoku_record copy = *record;

    copy.played = copy_array(record->played, 1, sizeof *record->played);
    copy.nodes = copy_array(record->nodes, record->node_count, sizeof *record->nodes);
    copy.node_capacity = record->node_count;
    copy.deletions = copy_array(record->deletions, record->deletion_count, sizeof *copy.deletions);
    copy.deletion_capacity = record->deletion_count;
    for (int i = 0; i < copy.node_count; i++) {
        struct tree_node *node = &copy.nodes[i];

        node->stones = copy_array(node->stones, node->stone_count, sizeof *node->stones);
        node->comment = node->comment ? memory_string(node->comment) : NULL;
        node->extras = node->extras ? memory_string(node->extras) : NULL;
    }
    return copy;
}

static void set_text(char kept[TREE_NAME_SIZE], const char *text)
{
    text_clean(kept, TREE_NAME_SIZE, text + strspn(text, " "));
    for (size_t length = strlen(kept); length > 0 && kept[length - 1] == ' '; length--)
        kept[length - 1] = '\0';
}

void gomoku_record_set_name(struct gomoku_record *record, enum stone colour, const char *name)
{
    set_text(record->names[colour - STONE_BLACK], name);
}

/* Whether `text` starts as `shape` does, in which 0 is any digit and - any of "-./". */
static bool has_shape(const char *text, const char *shape)
{
    for (; *shape; shape++, text++)
        if (!*text || !strchr(*shape == '0' ? "0123456789" : "-./", *text))
            return false;
    return true;
}

void gomoku_record_set_date(struct gomoku_record *record, const char *text)
{
    static const char shape[] = "0000-00-00";
    char *date = record->date;

    set_text(date, text);
    if (!has_shape(date, shape))
        return;
    date[strlen("0000")] = date[strlen("0000-00")] = '-';
    if (date[strlen(shape)] == ' ')
        date[strlen(shape)] = '\0';
}

struct tree_outcome gomoku_record_outcome(const struct gomoku_record *record)
{
    const int end = tree_line_end(record, TREE_ROOT);
    const struct tree_outcome seen = tree_outcome(record, end);

    if (seen.result == RESULT_NONE)
        return record->stated;
    return seen.foul || end != record->stated_at || record->stated.result == RESULT_NONE ||
                   record->stated.result == seen.result
               ? seen
               : record->stated;
}

void gomoku_record_conclude(struct gomoku_record *record, struct tree_outcome outcome)
{
    record->stated = outcome;
    record->stated_at = tree_line_end(record, TREE_ROOT);
}

/* The nearest node, `node` or above, that changes the board; else the root. */
static int last_change(const struct gomoku_record *record, int node)
{
    while (node != TREE_ROOT && record->nodes[node].kind != TREE_MOVE &&
           record->nodes[node].stone_count == 0)
        node = record->nodes[node].parent;
    return node;
}

static void settle_point(struct gomoku_board *board, bool settled[][GOMOKU_SIZE_MAX], int x, int y,
                         enum stone stone)
{
    if (!settled[y][x])
        gomoku_board_set(board, (struct gomoku_point){ x, y }, stone);
    settled[y][x] = true;
}

/* Walks up from `node`, so the first change that it meets at a point is the one that stands. */
static void board_at(const struct gomoku_record *record, int node, struct gomoku_board *board)
{
    bool settled[GOMOKU_SIZE_MAX][GOMOKU_SIZE_MAX] = { { false } };

    *board = record->start;
    for (; node != TREE_ROOT; node = record->nodes[node].parent) {
        const struct tree_node *at = &record->nodes[node];

        if (at->kind == TREE_MOVE)
            settle_point(board, settled, at->point.x, at->point.y, at->colour);
        for (int i = 0; i < at->stone_count; i++)
            settle_point(board, settled, at->stones[i].x, at->stones[i].y,
                         (enum stone)at->stones[i].stone);
    }
}

/* Only the last change can have ended the game, since no move follows the end. */
void tree_position(const struct gomoku_record *record, int node, struct gomoku_game *game)
{
    const struct tree_node *last = &record->nodes[last_change(record, node)];

    *game = (struct gomoku_game){ .turn = last->colour };
    board_at(record, node, &game->board);
    if (last->kind == TREE_MOVE) {
        gomoku_board_set(&game->board, last->point, STONE_NONE);
        gomoku_play_recorded(game, last->point);
    } else {
        gomoku_judge_position(game);
    }
    game->turn = record->nodes[node].turn;
}

struct tree_outcome tree_outcome(const struct gomoku_record *record, int node)
{
    struct gomoku_game game;

    tree_position(record, node, &game);
    if (game.result == RESULT_NONE || game.result == RESULT_DRAW)
        return (struct tree_outcome){ game.result, game.result ? ENDING_FULL : ENDING_NONE, false };
    return game.win.count > 0 ? (struct tree_outcome){ game.result, ENDING_FIVE, false }
                              : (struct tree_outcome){ game.result, ENDING_FORFEIT, true };
}

int tree_line_end(const struct gomoku_record *record, int node)
{
    while (record->nodes[node].child != TREE_NONE)
        node = record->nodes[node].child;
    return node;
}

int tree_find(const struct gomoku_record *record, int node, struct gomoku_point point)
{
    int child = record->nodes[node].child;

    while (child != TREE_NONE && (record->nodes[child].kind != TREE_MOVE ||
                                  !gomoku_same_point(record->nodes[child].point, point)))
        child = record->nodes[child].sibling;
    return child;
}

int tree_next(const struct gomoku_record *record, int node)
{
    if (record->nodes[node].child != TREE_NONE)
        return record->nodes[node].child;
    while (node != TREE_ROOT && record->nodes[node].sibling == TREE_NONE)
        node = record->nodes[node].parent;
    return record->nodes[node].sibling;
}

int tree_count_moves(const struct gomoku_record *record)
{
    int count = 0;

    for (int node = TREE_ROOT; node != TREE_NONE; node = tree_next(record, node))
        count += record->nodes[node].kind == TREE_MOVE;
    return count;
}

/* Puts `node` among its parent's children, after `before`, or first if that is TREE_NONE. */
static void link_node(struct gomoku_record *record, int node, int before)
{
    struct tree_node *parent = &record->nodes[record->nodes[node].parent];
    int *link = before == TREE_NONE ? &parent->child : &record->nodes[before].sibling;

    record->nodes[node].sibling = *link;
    *link = node;
    if (parent->last_child == before)
        parent->last_child = node;
}

/* Returns the place that the node had among its siblings. */
static int unlink_node(struct gomoku_record *record, int node)
{
    struct tree_node *parent = &record->nodes[record->nodes[node].parent];
    int *link = &parent->child;
    int before = TREE_NONE, place = 0;

    for (; *link != node; link = &record->nodes[before].sibling, place++)
        before = *link;
    *link = record->nodes[node].sibling;
    if (parent->last_child == node)
        parent->last_child = before;
    return place;
}

int tree_append(struct gomoku_record *record, int parent, enum tree_kind kind, enum stone colour,
                struct gomoku_point point)
{
    const struct tree_node above = record->nodes[parent];
    const int node = new_node(record, (struct tree_node){
                                          .parent = parent,
                                          .depth = above.depth + 1,
                                          .number = above.number + (kind == TREE_MOVE),
                                          .kind = kind,
                                          .colour = colour,
                                          .turn = colour ? stone_other(colour) : above.turn,
                                          .point = point,
                                      });

    link_node(record, node, above.last_child);
    return node;
}

enum gomoku_ruling tree_play(struct gomoku_record *record, int *node, struct gomoku_point point)
{
    const int known = tree_find(record, *node, point);
    struct gomoku_game game;

    if (known != TREE_NONE) {
        *node = known;
        return RULING_LEGAL;
    }
    tree_position(record, *node, &game);
    if (game.result != RESULT_NONE || record->nodes[*node].depth >= TREE_DEPTH_MAX)
        return RULING_NOT_IN_PLAY;

    const enum gomoku_ruling ruling = gomoku_check(&game, point);

    if (ruling == RULING_LEGAL)
        *node = tree_append(record, *node, TREE_MOVE, game.turn, point);
    return ruling;
}

bool tree_make_main(struct gomoku_record *record, int node)
{
    bool changed = false;

    for (; node != TREE_ROOT; node = record->nodes[node].parent) {
        changed |= unlink_node(record, node) > 0;
        link_node(record, node, TREE_NONE);
    }
    return changed;
}

int tree_delete(struct gomoku_record *record, int node)
{
    if (node == TREE_ROOT)
        return TREE_NONE;
    record->deletions = memory_grow(record->deletions, &record->deletion_capacity,
                                    record->deletion_count + 1, sizeof *record->deletions);
    record->deletions[record->deletion_count++] =
        (struct tree_deletion){ node, unlink_node(record, node) };
    return record->nodes[node].parent;
}

int tree_undelete(struct gomoku_record *record)
{
    if (record->deletion_count == 0)
        return TREE_NONE;

    const struct tree_deletion deletion = record->deletions[--record->deletion_count];
    int before = TREE_NONE, after = record->nodes[record->nodes[deletion.node].parent].child;

    for (int i = 0; i < deletion.place && after != TREE_NONE; i++) {
        before = after;
        after = record->nodes[after].sibling;
    }
    link_node(record, deletion.node, before);
    return deletion.node;
}

const char *tree_comment(const struct gomoku_record *record, int node)
{
    return record->nodes[node].comment ? record->nodes[node].comment : "";
}

void tree_set_comment(struct gomoku_record *record, int node, const char *text)
{
    struct buffer clean = { 0 };

    for (uint32_t code; (code = text_next(&text)) != 0;) {
        char bytes[TEXT_CHAR_MAX];
        const size_t length =
            (size_t)text_encode(code == '\n' || text_printable(code) ? code : '?', bytes);

        if (clean.length + length > TREE_COMMENT_MAX)
            break;
        buffer_add(&clean, bytes, length);
    }
    free(record->nodes[node].comment);
    record->nodes[node].comment = clean.length > 0 ? memory_string(clean.data) : NULL;
    buffer_free(&clean);
}
