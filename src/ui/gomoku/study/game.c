#include "ui/gomoku/study/game.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void study_game_free(struct study_game *game)
{
    for (int i = 0; i < game->edit_count; i++)
        free(game->edits[i].comment);
    free(game->edits);
    free(game->path);
    gomoku_record_free(&game->record);
}

bool study_game_unsaved(const struct study_game *game)
{
    return game->saved_at != game->edit_count;
}

bool study_game_blank(const struct study_game *game)
{
    return !game->path && !game->record.played && !study_game_unsaved(game) &&
           game->record.node_count == 1;
}

static void note_edit(struct study_game *game, struct study_edit edit)
{
    if (game->saved_at > game->edit_count)
        game->saved_at = STUDY_NEVER_SAVED;
    edit.node = game->node;
    edit.main_end = tree_line_end(&game->record, TREE_ROOT);
    game->edits = memory_grow(game->edits, &game->edit_capacity, game->edit_count + 1, sizeof edit);
    game->edits[game->edit_count++] = edit;
}

enum gomoku_ruling study_game_play(struct study_game *game, struct gomoku_point point)
{
    const int known = game->record.node_count;
    const enum gomoku_ruling ruling = tree_play(&game->record, &game->node, point);

    if (game->record.node_count > known)
        note_edit(game, (struct study_edit){ .kind = EDIT_ADD });
    return ruling;
}

void study_game_delete(struct study_game *game)
{
    note_edit(game, (struct study_edit){ .kind = EDIT_DELETE });
    game->node = tree_delete(&game->record, game->node);
}

void study_game_make_main(struct study_game *game)
{
    note_edit(game, (struct study_edit){ .kind = EDIT_MAIN_LINE });
    tree_make_main(&game->record, game->node);
}

void study_game_comment(struct study_game *game, const char *text)
{
    const char *old = tree_comment(&game->record, game->node);

    if (strcmp(old, text) == 0)
        return;
    note_edit(game, (struct study_edit){ .kind = EDIT_COMMENT, .comment = memory_string(old) });
    tree_set_comment(&game->record, game->node, text);
}

void study_game_undo(struct study_game *game)
{
    struct gomoku_record *record = &game->record;
    const struct study_edit edit = game->edits[--game->edit_count];

    game->node = edit.node;
    switch (edit.kind) {
    case EDIT_ADD:
        game->node = tree_delete(record, edit.node);
        record->deletion_count--; /* so that tree_undelete() brings back an earlier deletion */
        break;
    case EDIT_DELETE:
        tree_undelete(record);
        break;
    case EDIT_MAIN_LINE:
        tree_make_main(record, edit.main_end);
        break;
    case EDIT_COMMENT:
        tree_set_comment(record, edit.node, edit.comment);
        break;
    }
    free(edit.comment);
}

static bool forks(const struct gomoku_record *record, int node)
{
    return node != TREE_NONE && record->nodes[node].child != record->nodes[node].last_child;
}

int study_game_fork(const struct study_game *game)
{
    const struct gomoku_record *record = &game->record;
    int fork = record->nodes[game->node].parent;

    if (!forks(record, fork))
        fork = game->node;
    while (fork != TREE_NONE && !forks(record, fork))
        fork = record->nodes[fork].parent;
    return fork;
}

int study_game_branch(const struct study_game *game, int fork)
{
    const struct tree_node *nodes = game->record.nodes;
    int node = game->node;

    if (node == fork)
        return nodes[fork].child;
    while (nodes[node].parent != fork)
        node = nodes[node].parent;
    return node;
}

void study_game_switch(struct study_game *game, int direction)
{
    const struct tree_node *nodes = game->record.nodes;
    const int fork = study_game_fork(game), branch = study_game_branch(game, fork);
    int node = nodes[fork].child;

    if (direction < 0) {
        while (nodes[node].sibling != branch && nodes[node].sibling != TREE_NONE)
            node = nodes[node].sibling;
    } else if (nodes[branch].sibling != TREE_NONE) {
        node = nodes[branch].sibling;
    }
    game->node = node;
}
