#include "ui/gomoku/study/state.h"

#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "ui/gomoku/play_screen.h"
#include "ui/gomoku/words.h"

enum { MOVE_MS = 800 }; /* an even pace, which also makes the time bar the graph's axis */

struct gomoku_shared *study_shared(const struct study *study)
{
    const struct app *app = study->screen.app;
    const struct screen *play = app->games[GAME_GOMOKU].play;

    return play && !app->at_table ? gomoku_screen_shared(play) : NULL;
}

static int64_t time_of(const void *owner, int step)
{
    (void)owner;
    return (int64_t)(step + 1) * MOVE_MS;
}

/* The coach's view of one's own game's position, or of a move in it, is help however it came. */
static void note_help(const struct study *study)
{
    struct gomoku_shared *shared = study_shared(study);
    const struct tree_node *node = study_node(study);
    const struct gomoku_board *shown = &study->position.board;
    struct gomoku_board before = *shown;

    if (!shared || shared->session.step_count == 0)
        return;
    if (node->kind == TREE_MOVE)
        gomoku_board_set(&before, node->point, STONE_NONE);

    const struct gomoku_board *own = &shared->session.game.board;
    if (memcmp(own->stones, shown->stones, sizeof own->stones) == 0 ||
        memcmp(own->stones, before.stones, sizeof own->stones) == 0)
        gomoku_session_review(&shared->session);
}

static void show_node(struct study *study, int node)
{
    study_current(study)->node = node;
    tree_position(study_record(study), node, &study->position);
    study->analyst_current = false;
    note_help(study);
}

void study_go(struct study *study, int node)
{
    const struct gomoku_record *record = study_record(study);
    const int end = tree_line_end(record, node), steps = record->nodes[end].depth;

    study->line = memory_grow(study->line, &study->line_capacity, steps + 1, sizeof *study->line);
    for (int at = end; at != TREE_NONE; at = record->nodes[at].parent)
        study->line[record->nodes[at].depth] = at;
    if (!study->playback.time_of)
        study->playback = playback_of(0, time_of, NULL);
    study->playback.count = steps;
    playback_seek(&study->playback, record->nodes[node].depth);
    study->steered = true;
    show_node(study, node);
}

/* A step back may leave a variation, after which the line goes on by first children again. */
void study_follow_playback(struct study *study)
{
    const int node = study->line[study->playback.made];
    const bool playing = study->playback.playing;

    if (study->playback.made < study_node(study)->depth && !playing)
        study_go(study, node);
    else if (node != study_current(study)->node)
        show_node(study, node);
}

void study_changed(struct study *study)
{
    study->revision++;
    study_review_follow(&study->review, study_record(study));
    study_go(study, study_current(study)->node);
}

void study_switched(struct study *study)
{
    study->screen.grid = goban_grid(&study_record(study)->start);
    study->goban.followed = 0;
    study->placing = false;
    study_review_reset(&study->review);
    study_changed(study);

    /* Only a plain game that is shown at its end goes by itself to where it turned. */
    study->steered = study_record(study)->node_count > study->review.count + 1 ||
                     study_node(study)->child != TREE_NONE || study_current(study)->edit_count > 0;
}

void study_add_blank(struct study *study)
{
    const struct settings *settings = screen_settings(&study->screen);
    struct gomoku_record record;

    gomoku_record_init(&record, settings_gomoku_size(settings),
                       (enum gomoku_rule)settings->gomoku_rule);
    shelf_add(&study->shelf, &record, NULL);
}

void study_play(struct study *study, struct gomoku_point point)
{
    const enum gomoku_ruling ruling = study_game_play(study_current(study), point);

    screen_clear_notice(&study->screen);
    if (ruling == RULING_LEGAL)
        study_changed(study);
    else if (gomoku_ruling_forbids(ruling))
        screen_notify(&study->screen, "%s",
                      gomoku_words_forbidden(&study->position.board, point, ruling).text);
    else if (ruling == RULING_NOT_IN_PLAY)
        screen_notify(&study->screen, _("The game is over here. Step back to try another move."));
}

int study_main_node(const struct study *study)
{
    const struct tree_node *nodes = study_record(study)->nodes;
    int depth = 0;

    while (depth < study_node(study)->depth &&
           nodes[study->line[depth]].child == study->line[depth + 1])
        depth++;
    return study->line[depth];
}

const struct coach_analysis *study_better(const struct study *study)
{
    const struct tree_node *node = study_node(study);

    if (node->kind != TREE_MOVE ||
        study_review_comment(&study->review, study_record(study), study_current(study)->node)
                .remark < COACH_REMARK_MISTAKE)
        return NULL;
    return study_review_position(&study->review, node->parent);
}
