#include "gomoku/edits.h"

#include <string.h>

static void forget_oldest(struct gomoku_edits *edits)
{
    int length = 1;

    while (length < edits->count && edits->changes[length].joined)
        length++;
    edits->count -= length;
    memmove(edits->changes, edits->changes + length, (size_t)edits->count * sizeof *edits->changes);
}

static bool change(struct gomoku_edits *edits, struct gomoku_board *board,
                   struct gomoku_point point, enum stone stone, bool joined)
{
    const enum stone was = gomoku_board_at(board, point);

    if (!gomoku_board_contains(board, point) || was == stone)
        return false;
    if (edits->count == GOMOKU_CHANGES_MAX)
        forget_oldest(edits);
    edits->changes[edits->count++] =
        (struct gomoku_change){ (uint8_t)point.x, (uint8_t)point.y, (uint8_t)was, joined };
    gomoku_board_set(board, point, stone);
    return true;
}

bool gomoku_edits_put(struct gomoku_edits *edits, struct gomoku_board *board,
                      struct gomoku_point point, enum stone stone)
{
    return change(edits, board, point, stone, false);
}

bool gomoku_edits_clear(struct gomoku_edits *edits, struct gomoku_board *board)
{
    bool changed = false;

    for (int y = 0; y < board->size; y++)
        for (int x = 0; x < board->size; x++)
            changed |= change(edits, board, (struct gomoku_point){ x, y }, STONE_NONE, changed);
    return changed;
}

bool gomoku_edits_undo(struct gomoku_edits *edits, struct gomoku_board *board)
{
    const bool any = edits->count > 0;

    for (bool more = any; more;) {
        const struct gomoku_change *last = &edits->changes[--edits->count];

        gomoku_board_set(board, (struct gomoku_point){ last->x, last->y }, (enum stone)last->was);
        more = last->joined;
    }
    return any;
}
