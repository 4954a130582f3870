#include "gomoku/study/line.h"

#include "base/language.h"
#include "base/memory.h"

enum { USUAL_STRENGTH = 2 };

void gomoku_record_from_session(struct gomoku_record *record, const struct gomoku_session *session)
{
    const struct gomoku_terms *terms = &session->terms;
    int node = TREE_ROOT;

    gomoku_record_init(record, terms->board.size, terms->board.rule);
    record->start = terms->board;
    record->nodes[TREE_ROOT].turn = terms->first;
    record->played = memory_copy(session, 1, sizeof *session);
    if (session->watch.running && session->step_count > 0)
        record->played->watch = (struct stopwatch){ .banked = gomoku_session_last(session)->time };
    for (enum stone colour = STONE_BLACK; colour <= STONE_WHITE; colour++)
        gomoku_record_set_name(record, colour, gomoku_terms_name(terms, colour));
    for (int i = 0; i < session->step_count; i++)
        node =
            tree_append(record, node, TREE_MOVE, record->nodes[node].turn, session->steps[i].point);
    gomoku_record_conclude(record, (struct tree_outcome){
                                       session->game.result,
                                       gomoku_session_ending(session),
                                       false,
                                   });
}

bool tree_line_to(const struct gomoku_record *record, int node, struct tree_line *line,
                  struct error *error)
{
    const struct tree_node *nodes = record->nodes;

    for (int at = node; at != TREE_ROOT; at = nodes[at].parent) {
        if (nodes[at].kind == TREE_PASS)
            return error_set(error, _("Only SGF can hold a game with a pass"));
        if (nodes[at].stone_count > 0 ||
            (nodes[at].kind == TREE_SETUP && nodes[at].turn != nodes[nodes[at].parent].turn))
            return error_set(error,
                             _("Only SGF can hold a position that is set up after the start"));
    }
    line->first = nodes[node].turn;
    line->count = nodes[node].number;
    for (int at = node; at != TREE_ROOT; at = nodes[at].parent) {
        if (nodes[at].kind != TREE_MOVE)
            continue;
        if (nodes[at].colour == line->first)
            return error_set(error, _("Only SGF can hold two moves running by one colour"));
        line->points[nodes[at].number - 1] = nodes[at].point;
        line->first = nodes[at].colour;
    }
    return true;
}

static bool was_played(const struct gomoku_record *record, const struct tree_line *line)
{
    const struct gomoku_session *played = record->played;

    if (!played || played->step_count != line->count ||
        played->terms.board.rule != record->start.rule)
        return false;
    for (int i = 0; i < line->count; i++)
        if (!gomoku_same_point(played->steps[i].point, line->points[i]))
            return false;
    return true;
}

static bool replay(const struct gomoku_record *record, const struct tree_line *line,
                   struct gomoku_session *session, struct error *error)
{
    const struct gomoku_board *start = &record->start;
    const bool plain = line->first == STONE_BLACK &&
                       gomoku_board_count(start, STONE_NONE) == start->size * start->size;
    struct gomoku_terms terms =
        gomoku_terms_plain(plain ? MODE_TWO_PLAYER : MODE_SETUP, start->size, start->rule,
                           line->first, USUAL_STRENGTH);

    terms.board = *start;
    terms.first = line->first;
    gomoku_session_start(session, &terms);
    if (!gomoku_session_fight(session, error))
        return false;
    for (int i = 0; i < line->count; i++) {
        const enum gomoku_ruling ruling = gomoku_session_apply(
            session, session->game.turn,
            (struct gomoku_command){ .kind = GOMOKU_PLACE, .point = line->points[i] }, 0);

        if (ruling != RULING_LEGAL)
            return error_about(error, _(gomoku_ruling_sentence(ruling)),
                               gomoku_point_name(start, line->points[i]).text);
    }
    return true;
}

/* Ends a game that is still in play with the result of `outcome`, if it has one. */
static void conclude(struct tree_outcome outcome, struct gomoku_session *session)
{
    struct gomoku_command command = { .kind = GOMOKU_RESIGN };

    if (outcome.result == RESULT_NONE || !gomoku_session_in_play(session))
        return;
    if (outcome.result == RESULT_DRAW) {
        command.kind = GOMOKU_OFFER_DRAW;
        gomoku_session_apply(session, STONE_BLACK, command, 0);
        command.kind = GOMOKU_ACCEPT_DRAW;
        gomoku_session_apply(session, STONE_WHITE, command, 0);
        return;
    }
    if (outcome.ending == ENDING_TIME)
        command.kind = GOMOKU_LOSE_ON_TIME;
    else if (outcome.ending == ENDING_FORFEIT)
        command.kind = GOMOKU_FORFEIT;
    gomoku_session_apply(session, stone_other(gomoku_winner(outcome.result)), command, 0);
}

bool gomoku_record_to_session(const struct gomoku_record *record, int node,
                              struct gomoku_session *session, struct error *error)
{
    const struct tree_outcome outcome = node == tree_line_end(record, TREE_ROOT)
                                            ? gomoku_record_outcome(record)
                                            : tree_outcome(record, node);
    struct gomoku_session candidate;
    struct tree_line line = { 0 };

    if (!tree_line_to(record, node, &line, error))
        return false;
    line.count -= tree_outcome(record, node).foul;
    if (was_played(record, &line))
        candidate = *record->played;
    else if (!replay(record, &line, &candidate, error))
        return false;
    conclude(outcome, &candidate);
    for (enum stone colour = STONE_BLACK; colour <= STONE_WHITE; colour++)
        gomoku_terms_set_name(&candidate.terms, colour, record->names[colour - STONE_BLACK]);
    stopwatch_stop(&candidate.watch, 0);
    candidate.from_file = true;
    candidate.counted = 1U << candidate.game.result;
    *session = candidate;
    return true;
}
