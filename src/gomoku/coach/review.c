/*
 * Judges the moves of a game from the analyses of its positions. Each search is short, so one may
 * miss a win that its neighbour proves; what follows from such a proof is taken as known.
 */
#include <stdio.h>

#include "base/util.h"
#include "gomoku/coach/coach.h"

static const double mistake_cost = 0.2; /* of the mover's chance */
static const double slip_cost = 0.05;   /* the least that a lost game is blamed on */

static bool played_best(const struct coach_review *review, int move)
{
    const struct coach_analysis *before = &review->positions[move];

    return before->line_length > 0 && gomoku_same_point(before->line[0], review->moves[move]);
}

/* A proved win outlasts any move of the loser's, and the move that it was proved by. */
static enum stone inherited_winner(const struct coach_review *review, int position)
{
    for (int from = position - 1; from >= max_int(position - 2, 0); from--) {
        const struct coach_analysis *earlier = &review->positions[from];
        const bool kept = earlier->winner != earlier->turn || played_best(review, from);
        const bool only_loser_since =
            from == position - 1 || review->positions[position - 1].turn != earlier->winner;

        if (earlier->winner != STONE_NONE && kept && only_loser_since)
            return earlier->winner;
    }
    return STONE_NONE;
}

static enum stone winner_at(const struct coach_review *review, int position)
{
    const struct coach_analysis *here = &review->positions[position];

    if (here->winner != STONE_NONE)
        return here->winner;
    if (here->known && position < review->move_count && here[1].winner == here->turn)
        return here->turn;
    return inherited_winner(review, position);
}

/* How much of the mover's chance the move gave away. */
static double cost_of(const struct coach_review *review, int move)
{
    const struct coach_analysis *before = &review->positions[move];
    const double fall = before->black_chance - before[1].black_chance;

    return before->turn == STONE_BLACK ? fall : -fall;
}

/* Whether a better move can be named, and it could have made a difference. */
static bool open_to_blame(const struct coach_review *review, int move)
{
    const struct coach_analysis *before = &review->positions[move];

    return before->known && before[1].known && before->line_length > 0 &&
           !played_best(review, move) && winner_at(review, move) != stone_other(before->turn) &&
           winner_at(review, move + 1) != before->turn;
}

enum coach_verdict coach_verdict(const struct coach_review *review, int move)
{
    const struct coach_analysis *before = &review->positions[move];

    if (!before->known || !before[1].known)
        return COACH_PENDING;
    if (!open_to_blame(review, move))
        return COACH_SOUND;
    if (winner_at(review, move + 1) != STONE_NONE)
        return COACH_LOSING;
    if (before->winner == before->turn)
        return COACH_MISSED_WIN;
    return cost_of(review, move) >= mistake_cost ? COACH_MISTAKE : COACH_SOUND;
}

int coach_decisive_move(const struct coach_review *review)
{
    const enum stone winner = review->positions[review->move_count].winner;
    int costliest = COACH_NO_MOVE;
    double highest = slip_cost;

    for (int move = review->move_count - 1; move >= 0 && winner != STONE_NONE; move--) {
        if (review->positions[move].turn == winner || !open_to_blame(review, move))
            continue;
        if (coach_verdict(review, move) == COACH_LOSING)
            return move;
        if (cost_of(review, move) > highest) {
            highest = cost_of(review, move);
            costliest = move;
        }
    }
    return costliest;
}

static const char *praise_for(const struct coach_review *review, int move)
{
    const struct coach_analysis *before = &review->positions[move];
    const struct coach_analysis *after = before + 1;

    if (after->line_length == 0 && after->winner == before->turn)
        return "makes five and wins";
    if (winner_at(review, move + 1) == before->turn)
        return "wins by force";
    if (winner_at(review, move) == stone_other(before->turn))
        return "cannot save a game that is already lost";
    if (winner_at(review, move + 1) != STONE_NONE)
        return "loses, but nothing better was found";
    return played_best(review, move) ? "is the best move found" : "is sound";
}

static const char *blame_for(const struct coach_review *review, int move)
{
    static const char *const words[] = {
        [COACH_SOUND] = NULL,
        [COACH_MISTAKE] = "is a mistake",
        [COACH_MISSED_WIN] = "missed a win",
        [COACH_LOSING] = "allows a forced win",
    };

    return move == coach_decisive_move(review) ? "lost the game"
                                               : words[coach_verdict(review, move)];
}

struct coach_sentence coach_comment(const struct coach_review *review, int move)
{
    const struct coach_analysis *before = &review->positions[move];
    const struct gomoku_name played = gomoku_point_name(review->board, review->moves[move]);
    const struct gomoku_name best = gomoku_point_name(review->board, before->line[0]);
    const bool pending = coach_verdict(review, move) == COACH_PENDING;
    const char *blame = pending ? NULL : blame_for(review, move);
    struct coach_sentence sentence;

    if (!blame)
        snprintf(sentence.text, sizeof sentence.text, "%s %s.", played.text,
                 pending ? "has not been analysed yet" : praise_for(review, move));
    else if (before->winner != before->turn)
        snprintf(sentence.text, sizeof sentence.text, "%s %s: %s was better.", played.text, blame,
                 best.text);
    else if (before->moves == 1)
        snprintf(sentence.text, sizeof sentence.text, "%s %s: %s makes five.", played.text, blame,
                 best.text);
    else
        snprintf(sentence.text, sizeof sentence.text, "%s %s: %s wins in %d moves.", played.text,
                 blame, best.text, before->moves);
    return sentence;
}
