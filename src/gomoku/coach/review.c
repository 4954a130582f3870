/*
 * Judges the moves of a game from the analyses of its positions. Each search is short, so one may
 * miss a win that its neighbour proves; what follows from such a proof is taken as known.
 */
#include "base/util.h"
#include "gomoku/coach/coach.h"

static const double mistake_cost = 0.2; /* of the mover's chance */
static const double slip_cost = 0.05;   /* the smallest cost that can count as decisive */

static bool played_best(const struct coach_review *review, int move)
{
    const struct coach_analysis *before = &review->positions[move];

    return before->line_length > 0 && gomoku_same_point(before->line[0], review->moves[move]);
}

/* A proved win still holds after any move by the loser, and after the winner's best move. */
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
        return COACH_GOOD;
    if (winner_at(review, move + 1) != STONE_NONE)
        return COACH_LOSING;
    if (before->winner == before->turn)
        return COACH_MISSED_WIN;
    return cost_of(review, move) >= mistake_cost ? COACH_MISTAKE : COACH_GOOD;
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

static enum coach_remark remark_on(const struct coach_review *review, int move)
{
    const struct coach_analysis *before = &review->positions[move];
    const struct coach_analysis *after = before + 1;
    const enum coach_verdict verdict = coach_verdict(review, move);

    if (verdict == COACH_PENDING)
        return COACH_REMARK_PENDING;
    if (move == coach_decisive_move(review))
        return COACH_REMARK_DECISIVE;
    if (verdict == COACH_MISTAKE)
        return COACH_REMARK_MISTAKE;
    if (verdict != COACH_GOOD)
        return verdict == COACH_LOSING ? COACH_REMARK_ALLOWS_WIN : COACH_REMARK_MISSED_WIN;
    if (after->line_length == 0 && after->winner == before->turn)
        return COACH_REMARK_FIVE;
    if (winner_at(review, move + 1) == before->turn)
        return COACH_REMARK_WINS;
    if (winner_at(review, move) == stone_other(before->turn))
        return COACH_REMARK_ALREADY_LOST;
    if (winner_at(review, move + 1) != STONE_NONE)
        return COACH_REMARK_NOTHING_BETTER;
    return played_best(review, move) ? COACH_REMARK_BEST : COACH_REMARK_GOOD;
}

struct coach_comment coach_comment(const struct coach_review *review, int move)
{
    const struct coach_analysis *before = &review->positions[move];

    return (struct coach_comment){ remark_on(review, move), review->moves[move], before->line[0],
                                   before->winner == before->turn ? before->moves : 0 };
}
