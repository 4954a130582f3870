#include "gomoku/problem.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "gomoku/coach/coach.h"
#include "gomoku/endgame.h"
#include "gomoku/engine/proof.h"
#include "gomoku/format/files.h"

enum { PROOF_NODES = 1000000 };

static void add_problem(struct problem_series *series, struct problem problem)
{
    series->problems =
        memory_grow(series->problems, &series->capacity, series->count + 1, sizeof problem);
    series->problems[series->count++] = problem;
}

/* Whether the position is complete: it has a move to follow, or no more setting up. */
static bool ends_setting_up(const struct tree_node *nodes, int node)
{
    for (int child = nodes[node].child; child != TREE_NONE; child = nodes[child].sibling) {
        if (nodes[child].kind != TREE_SETUP)
            return true;
    }
    return nodes[node].child == TREE_NONE;
}

static void find_problems(struct problem_series *series, const struct gomoku_record *record)
{
    const struct tree_node *nodes = record->nodes;
    const int points = record->start.size * record->start.size;
    bool *fresh = memory_alloc((size_t)record->node_count, sizeof *fresh); /* no problem yet */

    for (int node = TREE_ROOT; node != TREE_NONE; node = tree_next(record, node)) {
        if (node == TREE_ROOT)
            fresh[node] = gomoku_board_count(&record->start, STONE_NONE) < points;
        else if (nodes[node].kind == TREE_SETUP)
            fresh[node] = nodes[node].stone_count > 0 || fresh[nodes[node].parent];
        if (fresh[node] && ends_setting_up(nodes, node)) {
            add_problem(series, (struct problem){ .record = record, .node = node });
            fresh[node] = false;
        }
    }
    free(fresh);
}

bool problem_series_load(struct problem_series *series, const char *path, enum gomoku_rule usual,
                         struct error *error)
{
    *series = (struct problem_series){ 0 };
    if (!gomoku_games_load(path, usual, &series->games, error))
        return false;
    for (int i = 0; i < series->games.count; i++)
        find_problems(series, &series->games.records[i]);
    if (series->count > 0)
        return true;
    problem_series_free(series);
    return error_at(error, path, 0,
                    _("holds no problems: a problem starts from set-up stones (AB, AW)"));
}

struct problem_series problem_series_of_mistakes(const struct gomoku_mistake *mistakes, int count)
{
    struct problem_series series = { 0 };

    for (const struct gomoku_mistake *mistake = mistakes; mistake < mistakes + count; mistake++) {
        const struct gomoku_game *before = &mistake->before;
        struct gomoku_record record;

        gomoku_record_init(&record, before->board.size, before->board.rule);
        record.start = before->board;
        record.nodes[TREE_ROOT].turn = before->turn;
        tree_append(&record, TREE_ROOT, TREE_MOVE, before->turn, mistake->best);
        gomoku_games_add(&series.games, &record);
    }
    for (int i = 0; i < count; i++)
        add_problem(&series, (struct problem){ &series.games.records[i], TREE_ROOT,
                                               mistakes[i].number, mistakes[i].played });
    return series;
}

void problem_series_free(struct problem_series *series)
{
    gomoku_games_free(&series->games);
    free(series->problems);
    *series = (struct problem_series){ 0 };
}

static bool has_property(const struct tree_node *node, const char *opening)
{
    return node->extras && strstr(node->extras, opening);
}

/* Whether the node, or one below it, has a mark of a solution: TE, or RIGHT in its comment. */
static bool leads_to_mark(const struct gomoku_record *record, int top)
{
    int node = top;

    do {
        if (has_property(&record->nodes[node], "TE[") ||
            strstr(tree_comment(record, node), "RIGHT"))
            return true;
        node = tree_next(record, node);
    } while (node != TREE_NONE && record->nodes[node].depth > record->nodes[top].depth);
    return false;
}

/* Steps past the nodes after `node` that only hold a comment. */
static int past_comments(const struct gomoku_record *record, int node)
{
    for (int child; node != TREE_NONE && (child = record->nodes[node].child) != TREE_NONE;
         node = child) {
        const struct tree_node *next = &record->nodes[child];

        if (next->kind != TREE_SETUP || next->stone_count > 0 || next->sibling != TREE_NONE)
            break;
    }
    return node;
}

/*
 * The solution's next move: the first that is marked as right, or else the first that is not marked
 * as bad (BM). TREE_NONE if the record has no legal one.
 */
static int next_in_solution(const struct gomoku_record *record,
                            const struct problem_attempt *attempt)
{
    const int node = past_comments(record, attempt->node);
    int first = TREE_NONE;

    if (node == TREE_NONE)
        return TREE_NONE;
    for (int child = record->nodes[node].child; child != TREE_NONE;
         child = record->nodes[child].sibling) {
        const struct tree_node *move = &record->nodes[child];

        if (move->kind != TREE_MOVE || move->colour != attempt->game.turn ||
            has_property(move, "BM[") || gomoku_check(&attempt->game, move->point) != RULING_LEGAL)
            continue;
        if (leads_to_mark(record, child))
            return child;
        if (first == TREE_NONE)
            first = child;
    }
    return first;
}

static void play(const struct gomoku_record *record, struct problem_attempt *attempt,
                 struct gomoku_point move)
{
    gomoku_play(&attempt->game, move);
    if (attempt->node != TREE_NONE)
        attempt->node = tree_find(record, past_comments(record, attempt->node), move);
    attempt->moves++;
    attempt->last = move;
}

/* Plays the solution's next move. False if there is none. */
static bool follow_solution(const struct gomoku_record *record, struct problem_attempt *attempt)
{
    const int next = next_in_solution(record, attempt);

    if (next == TREE_NONE)
        return false;
    play(record, attempt, record->nodes[next].point);
    attempt->node = next;
    return true;
}

struct problem_attempt problem_start(const struct problem *problem)
{
    const struct tree_node *nodes = problem->record->nodes;
    const int first = nodes[problem->node].child;
    struct problem_attempt attempt = { .node = problem->node };
    struct gomoku_game *game = &attempt.game;

    tree_position(problem->record, problem->node, game);
    if (first != TREE_NONE && nodes[first].kind == TREE_MOVE)
        game->turn = nodes[first].colour;
    if (game->result != RESULT_NONE)
        return attempt;
    if (gomoku_win_anywhere(&game->board, &game->win))
        game->result = gomoku_victory(gomoku_board_at(&game->board, game->win.points[0]));
    else if (!gomoku_can_move(&game->board, game->turn))
        game->result = RESULT_DRAW;
    return attempt;
}

/* The shortest forced win of the side to move, against the longest defence; empty if not found. */
static struct problem_answer proved_win(struct gomoku_game game, int length,
                                        const atomic_bool *cancel)
{
    struct proof_task task = { game.turn, game.turn, PROOF_MOVES_MAX, PROOF_NODES, cancel };
    struct prover *prover = prover_new();
    struct problem_answer answer = { 0 };

    while (answer.length < length && game.result == RESULT_NONE) {
        const struct proof proof = prover_solve(prover, &game.board, &task);

        if (proof.outcome != PROOF_WIN || gomoku_play(&game, proof.move) != RULING_LEGAL)
            break;
        answer.line[answer.length++] = proof.move;
        task.to_move = game.turn;
    }
    prover_free(prover);
    return answer;
}

/* In a position that is lost anyway no move is a mistake, so only the longest defence will do. */
static bool coach_approves(const struct gomoku_game *before, const struct problem_attempt *after,
                           const atomic_bool *cancel)
{
    struct coach_analysis positions[2];
    const struct coach_review review = { &after->tried, positions, 1 };

    positions[1] = coach_assess(&after->game, cancel);
    positions[0] = coach_assess(before, cancel);
    if (positions[0].line_length > 0 && gomoku_same_point(positions[0].line[0], after->tried))
        return true;
    return positions[1].winner != after->game.turn && coach_verdict(&review, 0) == COACH_GOOD;
}

/* Judges a move that the record does not give as right, and makes any reply. */
static enum problem_verdict judge(const struct problem *problem,
                                  const struct problem_attempt *before,
                                  struct problem_attempt *after, const atomic_bool *cancel)
{
    if (problem->mistake)
        return coach_mends(&before->game, problem->played, after->tried, cancel) ? PROBLEM_SOLVED
                                                                                 : PROBLEM_WRONG;

    const struct endgame endgame = { .board = before->game.board, .player = before->game.turn };
    const struct endgame_judgement proof = endgame_judge(&endgame, &after->game.board, cancel);

    if (proof.verdict == ENDGAME_WINNING) {
        play(problem->record, after, proof.defence);
        after->node = TREE_NONE;
        return PROBLEM_RIGHT;
    }
    if (before->moves > 0 || next_in_solution(problem->record, before) != TREE_NONE ||
        proved_win(before->game, 1, cancel).length > 0)
        return PROBLEM_WRONG;
    return coach_approves(&before->game, after, cancel) ? PROBLEM_SOLVED : PROBLEM_WRONG;
}

/* Whether the move that led from `before` to `after` belongs to one of the record's solutions. */
static bool is_in_solution(const struct gomoku_record *record, const struct problem_attempt *before,
                           const struct problem_attempt *after)
{
    return after->node != TREE_NONE &&
           (after->node == next_in_solution(record, before) || leads_to_mark(record, after->node));
}

struct problem_attempt problem_try(const struct problem *problem,
                                   const struct problem_attempt *attempt, struct gomoku_point move,
                                   const atomic_bool *cancel)
{
    const struct gomoku_record *record = problem->record;
    struct problem_attempt after = *attempt;

    after.tried = move;
    play(record, &after, move);
    if (after.game.result != RESULT_NONE)
        after.verdict = PROBLEM_SOLVED;
    else if (problem->mistake && gomoku_same_point(move, problem->played))
        after.verdict = PROBLEM_REPEATED;
    else if (!is_in_solution(record, attempt, &after))
        after.verdict = judge(problem, attempt, &after, cancel);
    else if (follow_solution(record, &after) && next_in_solution(record, &after) != TREE_NONE)
        after.verdict = PROBLEM_RIGHT;
    else
        after.verdict = PROBLEM_SOLVED;
    return after;
}

struct problem_answer problem_answer(const struct problem *problem,
                                     const struct problem_attempt *attempt,
                                     const atomic_bool *cancel)
{
    struct problem_attempt walk = *attempt;
    struct problem_answer answer = { 0 };

    while (answer.length < PROBLEM_ANSWER_MAX && follow_solution(problem->record, &walk))
        answer.line[answer.length++] = walk.last;
    if (answer.length == 0)
        answer = proved_win(attempt->game, PROBLEM_ANSWER_MAX, cancel);
    if (answer.length == 0) {
        const struct coach_analysis best = coach_assess(&attempt->game, cancel);

        answer = (struct problem_answer){ min_int(best.line_length, 1), { best.line[0] } };
    }
    return answer;
}
