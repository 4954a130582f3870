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

struct message gomoku_words_seat(const struct gomoku_session *session, enum stone colour)
{
    const struct gomoku_terms *terms = &session->terms;
    const bool opener = (colour == STONE_BLACK) != gomoku_session_swapped(session);

    if (gomoku_terms_name(terms, colour)[0])
        return say("%s", gomoku_terms_name(terms, colour));
    if (gomoku_terms_both_local(terms))
        return terms->opening == OPENING_SWAP2 ? say("Player %d", opener ? 1 : 2)
                                               : say("%s", gomoku_words_colour(colour));
    if (gomoku_terms_is_local(terms, colour))
        return say("You");
    if (gomoku_terms_outside(terms))
        return say("Engine");
    return terms->endgame ? say("Computer") : say("Strength %d", gomoku_terms_strength(terms));
}

struct message gomoku_words_time(int64_t milliseconds)
{
    const int seconds = (int)((milliseconds + 999) / 1000);

    if (seconds >= 3600)
        return say("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return say("%d:%02d", seconds / 60, seconds % 60);
}

struct message gomoku_words_terms(const struct gomoku_terms *terms)
{
    const struct gomoku_board *board = &terms->board;
    struct message text =
        say("%dx%d, %s", board->size, board->size, gomoku_words_rules[board->rule]);

    if (terms->opening != OPENING_FREE)
        text = say("%s, %s", text.text, gomoku_opening_names[terms->opening]);
    if (terms->clock.main > 0)
        text = say("%s, %g+%g", text.text, terms->clock.main / 60000.0,
                   terms->clock.increment / 1000.0);
    return text;
}

const char *gomoku_words_suits(int handicap)
{
    static const char *const suits[GOMOKU_HANDICAP_MAX] = { "Suits anyone", "Suits a 1 dan",
                                                            "Suits 1 dan and above",
                                                            "Suits 2 dan and above",
                                                            "Suits 2 dan and above" };

    return suits[handicap - 1];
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
    if (terms->endgame && terms->board.rule == RULE_RENJU)
        return say("Renju endgame %d%s%s", terms->endgame, separator, state);
    return terms->endgame ? say("Endgame %d%s%s", terms->endgame, separator, state)
                          : say("%s", state);
}

struct message gomoku_words_swap2_turn(const struct gomoku_session *session, bool own)
{
    const struct message name = gomoku_words_seat(session, gomoku_session_actor(session));
    const bool choice = gomoku_stage_is_choice(gomoku_session_stage(session));
    const bool black = session->game.turn == STONE_BLACK;

    if (!own)
        return say(choice ? "%s is choosing a colour" : "%s is placing stones", name.text);
    if (!gomoku_terms_both_local(&session->terms))
        return say(choice  ? "Choose a colour"
                   : black ? "Place a black stone"
                           : "Place a white stone");
    return say(choice  ? "%s: choose a colour"
               : black ? "%s: place a black stone"
                       : "%s: place a white stone",
               name.text);
}

struct message gomoku_words_prompt(enum gomoku_stage stage, const struct gomoku_board *board)
{
    switch (stage) {
    case STAGE_CENTRE:
        return say("Pro opening: the first stone goes on the centre, %s.",
                   gomoku_point_name(board, gomoku_board_centre(board)).text);
    case STAGE_FAR:
        return say("Pro opening: Black's second stone goes outside the central 5x5.");
    case STAGE_FIRST_THREE:
        return say("Swap2: place black, white and black. Your opponent then chooses a colour.");
    case STAGE_TWO_MORE:
        return say("Swap2: place a white and a black stone. Your opponent then chooses a colour.");
    default:
        return (struct message){ "" };
    }
}

const char *gomoku_words_choices(enum gomoku_stage stage)
{
    if (stage == STAGE_FIRST_CHOICE)
        return "Take a colour, or place two more stones and let your opponent choose. White moves "
               "next.";
    return stage == STAGE_SECOND_CHOICE ? "Take a colour. White moves next." : NULL;
}

struct message gomoku_words_chosen(const struct gomoku_session *session)
{
    if (gomoku_session_stage(session) != STAGE_PLAY)
        return say("%s places two more stones, and leaves the choice of colour.",
                   gomoku_words_seat(session, STONE_WHITE).text);
    if (!gomoku_terms_both_local(&session->terms))
        return say(gomoku_terms_person(&session->terms) == STONE_BLACK
                       ? "The colours are settled: you play Black."
                       : "The colours are settled: you play White.");
    return say("The colours are settled: %s plays Black, and %s White.",
               gomoku_words_seat(session, STONE_BLACK).text,
               gomoku_words_seat(session, STONE_WHITE).text);
}

struct message gomoku_words_refusal(const struct gomoku_session *session, struct gomoku_point point,
                                    enum gomoku_ruling ruling)
{
    const struct gomoku_board *board = &session->game.board;

    if (gomoku_ruling_forbids(ruling))
        return gomoku_words_forbidden(board, point, ruling);
    if (ruling != RULING_OPENING)
        return (struct message){ "" };
    return say(session->step_count == 0
                   ? "%s is not the centre, where Pro's first stone goes."
                   : "%s is inside the central 5x5: in Pro, this stone goes outside it.",
               gomoku_point_name(board, point).text);
}

struct message gomoku_words_ending(const struct gomoku_session *session)
{
    const enum stone winner = gomoku_winner(session->game.result);

    switch (gomoku_session_ending(session)) {
    case ENDING_RESIGNED:
        if (gomoku_session_player_won(session))
            return say("The computer resigned.");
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
