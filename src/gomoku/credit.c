#include "gomoku/credit.h"

struct gomoku_credit gomoku_credit(const struct gomoku_session *session,
                                   enum gomoku_outcome outcome)
{
    const enum gomoku_mode mode = session->terms.mode;
    const bool won = outcome == OUTCOME_WIN;
    const bool on_time = gomoku_session_ending(session) == ENDING_TIME;

    if (mode == MODE_TWO_PLAYER)
        return (struct gomoku_credit){ .penalty = PENALTY_NONE };
    if (gomoku_terms_outside(&session->terms))
        return (struct gomoku_credit){ .penalty = PENALTY_OUTSIDE };
    if (gomoku_terms_named(&session->terms))
        return (struct gomoku_credit){ .penalty = PENALTY_FILE };
    if (outcome == OUTCOME_LOSS)
        return (struct gomoku_credit){ .tally = mode == MODE_COMPUTER &&
                                                (!on_time || gomoku_session_begun(session)) };
    if (session->from_file)
        return (struct gomoku_credit){ .penalty = PENALTY_FILE };
    if (session->hinted)
        return (struct gomoku_credit){ .penalty = PENALTY_HINT };
    if (mode != MODE_COMPUTER)
        return (struct gomoku_credit){ .handicap = won && mode == MODE_HANDICAP,
                                       .title = won && mode == MODE_SETUP };
    if (won && session->helped)
        return (struct gomoku_credit){ .tally = true, .penalty = PENALTY_UNDO };
    if (won && session->crashed)
        return (struct gomoku_credit){ .tally = true, .penalty = PENALTY_CRASH };
    if (gomoku_session_player_won(session) && on_time)
        return (struct gomoku_credit){ .tally = true, .penalty = PENALTY_TIME };
    return (struct gomoku_credit){ .tally = true, .top_ten = won };
}
