#include "ui/gomoku/study/moves.h"

#include "base/language.h"
#include "ui/gomoku/study/words.h"

enum {
    ENTRY_WIDTH = 12,  /* as in "102 j10??+¶ " */
    BRANCH_WIDTH = 5,  /* a point's name between spaces */
    BRANCH_INDENT = 4, /* the move's number */
};

/* Which entries are in view. Entry i is the node at depth i + 1. */
struct page {
    int columns, width;
    int first, end;
};

/* The move shown stays in the middle row. An even number of columns keeps the colours apart. */
static struct page page_of(const struct study *study)
{
    const struct rect rect = study->places.moves;
    const int columns = max_int(1, rect.w / ENTRY_WIDTH / 2 * 2), count = study->playback.count;
    const int rows = (count + columns - 1) / columns;
    const int top = clamp_int((study->playback.made - 1) / columns - rect.h / 2, 0, rows - rect.h);

    return (struct page){ columns, rect.w / columns, top * columns,
                          rect_empty(rect) ? 0 : min_int(count, (top + rect.h) * columns) };
}

static struct rect entry_rect(const struct study *study, struct page page, int entry)
{
    const struct rect rect = study->places.moves;

    return (struct rect){ rect.x + entry % page.columns * page.width,
                          rect.y + (entry - page.first) / page.columns, ENTRY_WIDTH - 1, 1 };
}

static struct message name_of(const struct gomoku_record *record, int node)
{
    const struct tree_node *at = &record->nodes[node];
    struct message name;

    message_set(&name, "%s",
                at->kind == TREE_MOVE   ? gomoku_point_name(&record->start, at->point).text
                : at->kind == TREE_PASS ? C_("in a list of moves, 4 columns", "pass")
                : at->stone_count > 0   ? C_("in a list of moves, 4 columns", "set")
                                        : C_("in a list of moves, 4 columns", "note"));
    return name;
}

static void draw_entry(const struct study *study, const struct canvas *canvas, struct rect rect,
                       int node, enum role role)
{
    const struct gomoku_record *record = study_record(study);
    const struct tree_node *at = &record->nodes[node], *parent = &record->nodes[at->parent];
    const bool shown = node == study_current(study)->node;
    const struct ink ink = canvas_ink(canvas, shown ? ROLE_SELECTED : role);
    const struct ink quiet = shown ? ink : canvas_ink(canvas, ROLE_DESK_QUIET);

    canvas_fill(canvas, rect, quiet, " ");

    const int end = canvas_text(canvas, rect.x + 4, rect.y, ink, name_of(record, node).text);
    if (at->kind == TREE_MOVE) {
        canvas_printf(canvas, rect.x, rect.y, quiet, "%3d", at->number);
        canvas_text(canvas, end, rect.y, shown ? ink : canvas_ink(canvas, ROLE_DESK_ALERT),
                    study_words_mark(study_review_comment(&study->review, record, node).remark));
    }
    if (parent->child != parent->last_child)
        canvas_text(canvas, rect.x + rect.w - 2, rect.y,
                    shown ? ink : canvas_ink(canvas, ROLE_DESK_ACCENT), "+");
    if (at->comment)
        canvas_text(canvas, rect.x + rect.w - 1, rect.y, quiet, canvas_glyph(canvas, "¶", "\""));
}

/* The first variation that is in view, so that the one taken is too. */
static int first_branch(const struct study *study, int fork)
{
    const struct tree_node *nodes = study_record(study)->nodes;
    const int room = max_int(1, (study->places.branches.w - BRANCH_INDENT) / BRANCH_WIDTH);
    const int taken = study_game_branch(study_current(study), fork);
    int first = nodes[fork].child, place = 0;

    for (int node = first; node != taken; node = nodes[node].sibling)
        if (++place >= room - (room > 1))
            first = nodes[first].sibling;
    return first;
}

static struct rect branch_rect(const struct study *study, int place)
{
    const struct rect row = study->places.branches;
    const struct rect rect = { row.x + BRANCH_INDENT + place * BRANCH_WIDTH, row.y, BRANCH_WIDTH,
                               1 };

    return rect.x + rect.w <= row.x + row.w ? rect : (struct rect){ 0 };
}

static void draw_branches(const struct study *study, const struct canvas *canvas)
{
    const struct gomoku_record *record = study_record(study);
    const struct rect row = study->places.branches;
    const int fork = study_game_fork(study_current(study));
    const int taken = study_game_branch(study_current(study), fork);
    int node = first_branch(study, fork);

    canvas_printf(canvas, row.x, row.y, canvas_ink(canvas, ROLE_DESK_ACCENT), "%3d",
                  record->nodes[fork].number + 1);
    for (int place = 0; node != TREE_NONE && !rect_empty(branch_rect(study, place)); place++) {
        const struct rect rect = branch_rect(study, place);
        const struct ink ink = node == taken ? crossing_stone_ink(canvas, record->nodes[fork].turn)
                                             : canvas_ink(canvas, ROLE_DESK);

        canvas_printf(canvas, rect.x, rect.y, ink, node == taken ? "[%s]" : " %s ",
                      name_of(record, node).text);
        node = record->nodes[node].sibling;
    }
}

void moves_draw(const struct study *study, const struct canvas *canvas)
{
    const struct canvas inside = canvas_within(canvas, study->places.moves);
    const struct page page = page_of(study);
    const int main_depth = study_record(study)->nodes[study_main_node(study)].depth;
    const bool in_variation = main_depth < study_node(study)->depth;

    for (int entry = page.first; entry < page.end; entry++)
        draw_entry(study, &inside, entry_rect(study, page, entry), study->line[entry + 1],
                   in_variation && entry >= main_depth ? ROLE_DESK_ACCENT : ROLE_DESK);
    if (!rect_empty(study->places.branches))
        draw_branches(study, canvas);
}

int moves_node_at(const struct study *study, int x, int y)
{
    const struct page page = page_of(study);

    for (int entry = page.first; entry < page.end; entry++)
        if (rect_contains(entry_rect(study, page, entry), x, y))
            return study->line[entry + 1];
    if (!rect_contains(study->places.branches, x, y))
        return TREE_NONE;

    int node = first_branch(study, study_game_fork(study_current(study)));
    for (int place = 0; node != TREE_NONE; place++) {
        if (rect_contains(branch_rect(study, place), x, y))
            return node;
        node = study_record(study)->nodes[node].sibling;
    }
    return TREE_NONE;
}
