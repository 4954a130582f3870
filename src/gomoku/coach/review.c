/*
 * Judges the moves of a game from the analyses of its positions. Each search is short, so one may
 * miss a win that its neighbour proves; what follows from such a proof is taken as known.
 */
#include "base/util.h"
#include "gomoku/coach/coach.h"

static const double mistake_cost = 0.15; /* of the mover's chance */
static const double slip_cost = 0.05;    /* the smallest cost that can count as decisive */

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

double coach_black_chance(const struct coach_review *review, int position)
{
    const enum stone winner = winner_at(review, position);

    return winner == STONE_NONE ? review->positions[position].black_chance : winner == STONE_BLACK;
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

/* A win is harder to prove with the loser to move, so a gap in the proofs is not yet a miss. */
static bool win_seems_kept(const struct coach_review *review, int move)
{
    const struct coach_analysis *before = &review->positions[move];

    return cost_of(review, move) < slip_cost && move + 2 <= review->move_count &&
           before[2].winner == before->turn;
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
        return win_seems_kept(review, move) ? COACH_GOOD : COACH_MISSED_WIN;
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
    /* A position that is still to be analysed may hold a costlier slip. */
    for (int at = 0; at <= review->move_count; at++)
        if (!review->positions[at].known)
            return COACH_NO_MOVE;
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

/* The moves of either colour up to the five; 0 unless `winner` is proved to win here. */
static int five_in(const struct coach_analysis *position, enum stone winner)
{
    if (winner == STONE_NONE || position->winner != winner || position->moves == 0)
        return 0;
    return 2 * position->moves - (position->turn == winner);
}

static double chance_of(const struct coach_analysis *position, enum stone colour)
{
    return colour == STONE_BLACK ? position->black_chance : 1 - position->black_chance;
}

struct coach_comment coach_comment(const struct coach_review *review, int move)
{
    const struct coach_analysis *before = &review->positions[move];
    const enum stone winner = winner_at(review, move + 1);

    return (struct coach_comment){
        .remark = remark_on(review, move),
        .played = review->moves[move],
        .best = before->line[0],
        .best_wins_in = before->winner == before->turn ? before->moves : 0,
        .mover = before->turn,
        .chance_before = chance_of(before, before->turn),
        .chance_after = chance_of(before + 1, before->turn),
        .winner = winner,
        .best_five_in = five_in(before, before->turn),
        .five_in = five_in(before + 1, winner),
    };
}

static struct coach_analysis assess_after(struct gomoku_game game, struct gomoku_point move,
                                          const atomic_bool *cancel)
{
    gomoku_play(&game, move);
    return coach_assess(&game, cancel);
}

bool coach_mends(const struct gomoku_game *game, struct gomoku_point played,
                 struct gomoku_point tried, const atomic_bool *cancel)
{
    if (gomoku_same_point(tried, played) || gomoku_check(game, tried) != RULING_LEGAL)
        return false;

    const enum stone mover = game->turn;
    const struct coach_analysis before = coach_assess(game, cancel);

    if (gomoku_same_point(tried, before.line[0]))
        return true;

    const struct coach_analysis after = assess_after(*game, tried, cancel);

    if (after.winner != STONE_NONE || before.winner == mover)
        return after.winner == mover;

    const struct coach_analysis mistaken = assess_after(*game, played, cancel);
    const double cost = chance_of(&before, mover) - chance_of(&after, mover);

    return cost < mistake_cost &&
           cost < (chance_of(&before, mover) - chance_of(&mistaken, mover)) / 2;
}
