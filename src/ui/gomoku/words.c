#include "ui/gomoku/words.h"

#include <stddef.h>

#include "gomoku/records.h"

const char *const gomoku_words_rules[] = { "freestyle", "exact", "renju", NULL };

PRINTF_LIKE(1, 2) static struct message say(const char *format, ...)
{
    struct message message = { "" };
    va_list arguments;

    va_start(arguments, format);
    message_vset(&message, format, arguments);
    va_end(arguments);
    return message;
}

const char *gomoku_words_colour(enum stone colour)
{
    return colour == STONE_BLACK ? "Black" : "White";
}

const char *gomoku_words_player(const struct gomoku_terms *terms, enum stone colour)
{
    const char *name = gomoku_terms_name(terms, colour);

    return name[0] ? name : gomoku_words_colour(colour);
}

const char *gomoku_words_mode(enum gomoku_mode mode)
{
    static const char *const titles[GOMOKU_MODES] = {
        [MODE_TWO_PLAYER] = "Two players",
        [MODE_COMPUTER] = "Against the computer",
        [MODE_HANDICAP] = "Handicap challenge",
        [MODE_SETUP] = "Set-up and endgames",
    };

    return titles[mode];
}

const char *gomoku_words_result(enum gomoku_result result)
{
    if (result == RESULT_DRAW)
        return "Draw";
    return result == RESULT_BLACK_WINS ? "Black wins" : "White wins";
}

const char *gomoku_words_outcome(const struct gomoku_session *session)
{
    if (session->game.result == RESULT_DRAW || gomoku_terms_both_local(&session->terms))
        return gomoku_words_result(session->game.result);
    return gomoku_session_player_won(session) ? "You win" : "You lose";
}

const char *gomoku_words_title(int solved)
{
    static const char *const titles[] = { "Novice", "9 kyu", "8 kyu", "7 kyu", "6 kyu",
                                          "5 kyu",  "4 kyu", "3 kyu", "2 kyu", "1 kyu",
                                          "1 dan",  "2 dan", "3 dan", "4 dan", "5 dan",
                                          "6 dan",  "7 dan", "8 dan", "9 dan", "Master" };

    return titles[gomoku_title(solved).rank];
}

const char *gomoku_words_unranked(enum gomoku_penalty penalty)
{
    static const char *const reasons[] = {
        [PENALTY_UNDO] = "Unranked: helped",
        [PENALTY_HINT] = "Unranked: helped by the coach",
        [PENALTY_FILE] = "Unranked: game from a file",
        [PENALTY_CRASH] = "Unranked: resumed after a crash",
        [PENALTY_TIME] = "Unranked: won on time",
        [PENALTY_OUTSIDE] = "Unranked: outside engine",
    };

    return reasons[penalty];
}

struct message gomoku_words_headline(const struct gomoku_terms *terms, const char *separator,
                                     const char *state)
{
    if (terms->handicap)
        return say("Handicap %d%s%s", terms->handicap, separator, state);
    return terms->endgame ? say("Endgame %d%s%s", terms->endgame, separator, state)
                          : say("%s", state);
}

struct message gomoku_words_ending(const struct gomoku_session *session)
{
    const enum stone winner = gomoku_winner(session->game.result);

    switch (gomoku_session_ending(session)) {
    case ENDING_RESIGNED:
        return say(winner == STONE_WHITE ? "Black resigned." : "White resigned.");
    case ENDING_TIME:
        return say(winner == STONE_WHITE ? "Black ran out of time." : "White ran out of time.");
    case ENDING_FORFEIT:
        return say(winner == STONE_WHITE ? "Black forfeited." : "White forfeited.");
    case ENDING_AGREED:
        return say("Both sides agreed.");
    case ENDING_FULL:
        return say("There is nowhere left to play.");
    default:
        return say("Five in a row at move %d.", session->step_count);
    }
}

struct message gomoku_words_forbidden(const struct gomoku_board *board, struct gomoku_point point,
                                      enum gomoku_ruling ruling)
{
    return say(ruling == RULING_OVERLINE      ? "%s is forbidden to Black: overline."
               : ruling == RULING_DOUBLE_FOUR ? "%s is forbidden to Black: double four."
                                              : "%s is forbidden to Black: double three.",
               gomoku_point_name(board, point).text);
}

struct message gomoku_words_judgement(struct endgame_judgement judgement, const char *undo_key)
{
    switch (judgement.verdict) {
    case ENDGAME_WINNING:
        return say(judgement.moves == 1 ? "Good. The win is %d move away."
                                        : "Good. The win is %d moves away.",
                   judgement.moves);
    case ENDGAME_THROWN_AWAY:
        return say("That throws the win away: now you lose by force. Undo with %s.", undo_key);
    case ENDGAME_NO_THREATS:
        return say("After that move your threats run out. Undo with %s.", undo_key);
    default:
        return (struct message){ "" };
    }
}

struct message gomoku_words_hint(const struct gomoku_board *board, struct coach_hint hint)
{
    const struct gomoku_name move = gomoku_point_name(board, hint.move);

    switch (hint.reason) {
    case COACH_REASON_FIVE:
        return say("%s makes five and wins.", move.text);
    case COACH_REASON_WINS:
        return say("%s wins in %d moves.", move.text, hint.moves);
    case COACH_REASON_STOPS_FOUR:
        return say("%s stops a four.", move.text);
    case COACH_REASON_HOLDS_OUT:
        if (hint.winner == STONE_BLACK)
            return say(hint.moves == 1 ? "%s holds out longest, but Black can win in %d move."
                                       : "%s holds out longest, but Black can win in %d moves.",
                       move.text, hint.moves);
        return say(hint.moves == 1 ? "%s holds out longest, but White can win in %d move."
                                   : "%s holds out longest, but White can win in %d moves.",
                   move.text, hint.moves);
    case COACH_REASON_STOPS_THREE:
        return say("%s stops an open three.", move.text);
    case COACH_REASON_DOUBLE_THREAT:
        return say("%s makes a double threat.", move.text);
    case COACH_REASON_FOUR:
        return say("%s makes a four, which must be answered.", move.text);
    case COACH_REASON_THREE:
        return say("%s makes an open three.", move.text);
    case COACH_REASON_OPENING:
        return say("%s leaves room to build in every direction.", move.text);
    case COACH_REASON_QUIET_AHEAD:
        return say("%s is a quiet move that looks the best way to keep the lead.", move.text);
    case COACH_REASON_QUIET_BEHIND:
        return say("%s is a quiet move that looks the best try in a hard position.", move.text);
    case COACH_REASON_QUIET_EVEN:
        break;
    }
    return say("%s is a quiet move that looks best in a close game.", move.text);
}
