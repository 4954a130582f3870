#include "ui/gomoku/words.h"

#include <stddef.h>

#include "base/language.h"
#include "gomoku/records.h"

const char *const gomoku_words_rules[] = { N_("freestyle"), N_("exact"), N_("renju"), NULL };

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
    return colour == STONE_BLACK ? _("Black") : _("White");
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
        return terms->opening == OPENING_SWAP2 ? say(_("Player %d"), opener ? 1 : 2)
                                               : say("%s", gomoku_words_colour(colour));
    if (gomoku_terms_is_local(terms, colour))
        return say(_("You"));
    if (gomoku_terms_outside(terms))
        return say(_("Engine"));
    return terms->endgame ? say(_("Computer"))
                          : say(_("Strength %d"), gomoku_terms_strength(terms));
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
    static const char *const openings[] = {
        [OPENING_PRO] = N_("pro"), [OPENING_SWAP2] = N_("swap2")
    };
    const char *comma = C_("between the items of a list", ", ");
    struct message text =
        say("%dx%d%s%s", board->size, board->size, comma, _(gomoku_words_rules[board->rule]));

    if (terms->opening != OPENING_FREE)
        text = say("%s%s%s", text.text, comma, _(openings[terms->opening]));
    if (terms->clock.main > 0)
        text = say("%s%s%g+%g", text.text, comma, terms->clock.main / 60000.0,
                   terms->clock.increment / 1000.0);
    return text;
}

const char *gomoku_words_suits(int handicap)
{
    static const char *const suits[GOMOKU_HANDICAP_MAX] = { N_("Suits anyone"), N_("Suits a 1 dan"),
                                                            N_("Suits 1 dan and above"),
                                                            N_("Suits 2 dan and above"),
                                                            N_("Suits 2 dan and above") };

    return _(suits[handicap - 1]);
}

const char *gomoku_words_mode(enum gomoku_mode mode)
{
    static const char *const titles[GOMOKU_MODES] = {
        [MODE_TWO_PLAYER] = N_("Two players"),
        [MODE_COMPUTER] = N_("Against the computer"),
        [MODE_HANDICAP] = N_("Handicap challenge"),
        [MODE_SETUP] = N_("Set-up and endgames"),
    };

    return _(titles[mode]);
}

const char *gomoku_words_result(enum gomoku_result result)
{
    if (result == RESULT_NONE)
        return _("Unfinished");
    if (result == RESULT_DRAW)
        return _("Draw");
    return result == RESULT_BLACK_WINS ? _("Black wins") : _("White wins");
}

const char *gomoku_words_outcome(const struct gomoku_session *session)
{
    if (session->game.result == RESULT_DRAW || gomoku_terms_both_local(&session->terms))
        return gomoku_words_result(session->game.result);
    return gomoku_session_player_won(session) ? _("You win") : _("You lose");
}

const char *gomoku_words_title(int solved)
{
    static const char *const titles[] = { N_("Novice"), N_("9 kyu"), N_("8 kyu"), N_("7 kyu"),
                                          N_("6 kyu"),  N_("5 kyu"), N_("4 kyu"), N_("3 kyu"),
                                          N_("2 kyu"),  N_("1 kyu"), N_("1 dan"), N_("2 dan"),
                                          N_("3 dan"),  N_("4 dan"), N_("5 dan"), N_("6 dan"),
                                          N_("7 dan"),  N_("8 dan"), N_("9 dan"), N_("Master") };

    return titles[gomoku_title(solved).rank];
}

const char *gomoku_words_unranked(enum gomoku_penalty penalty)
{
    static const char *const reasons[] = {
        [PENALTY_UNDO] = N_("Unranked: helped"),
        [PENALTY_HINT] = N_("Unranked: helped by the coach"),
        [PENALTY_FILE] = N_("Unranked: game from a file"),
        [PENALTY_CRASH] = N_("Unranked: resumed after a crash"),
        [PENALTY_TIME] = N_("Unranked: won on time"),
        [PENALTY_OUTSIDE] = N_("Unranked: outside engine"),
    };

    return language_text(reasons[penalty]);
}

struct message gomoku_words_headline(const struct gomoku_terms *terms, const char *separator,
                                     const char *state)
{
    if (!terms->handicap && !terms->endgame)
        return say("%s", state);

    const struct message game = terms->handicap ? say(_("Handicap %d"), terms->handicap)
                                : terms->board.rule == RULE_RENJU
                                    ? say(_("Renju endgame %d"), terms->endgame)
                                    : say(_("Endgame %d"), terms->endgame);
    return say("%s%s%s", game.text, separator, state);
}

struct message gomoku_words_swap2_turn(const struct gomoku_session *session, bool own)
{
    const struct message name = gomoku_words_seat(session, gomoku_session_actor(session));
    const bool choice = gomoku_stage_is_choice(gomoku_session_stage(session));
    const bool black = session->game.turn == STONE_BLACK;

    if (!own)
        return say(choice ? _("%s is choosing a colour") : _("%s is placing stones"), name.text);
    if (!gomoku_terms_both_local(&session->terms))
        return say(choice  ? _("Choose a colour")
                   : black ? _("Place a black stone")
                           : _("Place a white stone"));
    return say(choice  ? _("%s: choose a colour")
               : black ? _("%s: place a black stone")
                       : _("%s: place a white stone"),
               name.text);
}

struct message gomoku_words_prompt(enum gomoku_stage stage, const struct gomoku_board *board)
{
    switch (stage) {
    case STAGE_CENTRE:
        return say(_("Pro opening: the first stone goes on the centre, %s."),
                   gomoku_point_name(board, gomoku_board_centre(board)).text);
    case STAGE_FAR:
        return say(_("Pro opening: Black's second stone goes outside the central 5x5."));
    case STAGE_FIRST_THREE:
        return say(_("Swap2: place black, white and black. Your opponent then chooses a colour."));
    case STAGE_TWO_MORE:
        return say(
            _("Swap2: place a white and a black stone. Your opponent then chooses a colour."));
    default:
        return (struct message){ "" };
    }
}

const char *gomoku_words_choices(enum gomoku_stage stage)
{
    if (stage == STAGE_FIRST_CHOICE)
        return _(
            "Take a colour, or place two more stones and let your opponent choose. White moves "
            "next.");
    return stage == STAGE_SECOND_CHOICE ? _("Take a colour. White moves next.") : NULL;
}

struct message gomoku_words_chosen(const struct gomoku_session *session)
{
    if (gomoku_session_stage(session) != STAGE_PLAY)
        return say(_("%s places two more stones, and leaves the choice of colour."),
                   gomoku_words_seat(session, STONE_WHITE).text);
    if (!gomoku_terms_both_local(&session->terms))
        return say(gomoku_terms_person(&session->terms) == STONE_BLACK
                       ? _("The colours are settled: you play Black.")
                       : _("The colours are settled: you play White."));
    return say(_("The colours are settled: %s plays Black, and %s White."),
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
                   ? _("%s is not the centre, where Pro's first stone goes.")
                   : _("%s is inside the central 5x5: in Pro, this stone goes outside it."),
               gomoku_point_name(board, point).text);
}

const char *gomoku_words_assumption(enum gomoku_rule rule)
{
    static const char *const sentences[RULE_COUNT] = {
        [RULE_FREESTYLE] = N_("The record names no rule, so freestyle is assumed."),
        [RULE_EXACT] = N_("The record names no rule, so exact five is assumed."),
        [RULE_RENJU] = N_("The record names no rule, so Renju is assumed."),
    };

    return _(sentences[rule]);
}

const char *gomoku_words_loss(enum gomoku_ending ending, enum gomoku_result result)
{
    const bool black_lost = result == RESULT_WHITE_WINS;

    switch (ending) {
    case ENDING_RESIGNED:
        return black_lost ? _("Black resigned.") : _("White resigned.");
    case ENDING_TIME:
        return black_lost ? _("Black ran out of time.") : _("White ran out of time.");
    case ENDING_FORFEIT:
        return black_lost ? _("Black forfeited.") : _("White forfeited.");
    default:
        return black_lost ? _("White won.") : _("Black won.");
    }
}

struct message gomoku_words_ending(const struct gomoku_session *session)
{
    const enum gomoku_ending ending = gomoku_session_ending(session);

    if (ending == ENDING_RESIGNED && gomoku_session_player_won(session))
        return say(_("The computer resigned."));
    switch (ending) {
    case ENDING_RESIGNED:
    case ENDING_TIME:
    case ENDING_FORFEIT:
        return say("%s", gomoku_words_loss(ending, session->game.result));
    case ENDING_AGREED:
        return say(_("Both sides agreed."));
    case ENDING_FULL:
        return say(_("There is nowhere left to play."));
    default:
        return say(_("Five in a row at move %d."), session->step_count);
    }
}

struct message gomoku_words_forbidden(const struct gomoku_board *board, struct gomoku_point point,
                                      enum gomoku_ruling ruling)
{
    return say(ruling == RULING_OVERLINE      ? _("%s is forbidden to Black: overline.")
               : ruling == RULING_DOUBLE_FOUR ? _("%s is forbidden to Black: double four.")
                                              : _("%s is forbidden to Black: double three."),
               gomoku_point_name(board, point).text);
}

struct message gomoku_words_judgement(struct endgame_judgement judgement, const char *undo_key)
{
    switch (judgement.verdict) {
    case ENDGAME_WINNING:
        return say(ngettext("Good. The win is %d move away.", "Good. The win is %d moves away.",
                            (unsigned long)judgement.moves),
                   judgement.moves);
    case ENDGAME_THROWN_AWAY:
        return say(_("That throws the win away: now you lose by force. Undo with %s."), undo_key);
    case ENDGAME_NO_THREATS:
        return say(_("After that move your threats run out. Undo with %s."), undo_key);
    default:
        return (struct message){ "" };
    }
}

struct message gomoku_words_hint(const struct gomoku_board *board, struct coach_hint hint)
{
    const struct gomoku_name move = gomoku_point_name(board, hint.move);
    const unsigned long count = (unsigned long)hint.moves;

    switch (hint.reason) {
    case COACH_REASON_FIVE:
        return say(_("%s makes five and wins."), move.text);
    case COACH_REASON_WINS:
        return say(ngettext("%s wins in %d move.", "%s wins in %d moves.", count), move.text,
                   hint.moves);
    case COACH_REASON_STOPS_FOUR:
        return say(_("%s stops a four."), move.text);
    case COACH_REASON_HOLDS_OUT:
        if (hint.winner == STONE_BLACK)
            return say(ngettext("%s holds out longest, but Black can win in %d move.",
                                "%s holds out longest, but Black can win in %d moves.", count),
                       move.text, hint.moves);
        return say(ngettext("%s holds out longest, but White can win in %d move.",
                            "%s holds out longest, but White can win in %d moves.", count),
                   move.text, hint.moves);
    case COACH_REASON_STOPS_THREE:
        return say(_("%s stops an open three."), move.text);
    case COACH_REASON_DOUBLE_THREAT:
        return say(_("%s makes a double threat."), move.text);
    case COACH_REASON_FOUR:
        return say(_("%s makes a four, which must be answered."), move.text);
    case COACH_REASON_THREE:
        return say(_("%s makes an open three."), move.text);
    case COACH_REASON_OPENING:
        return say(_("%s leaves room to build in every direction."), move.text);
    case COACH_REASON_QUIET_AHEAD:
        return say(_("%s is a quiet move that looks the best way to keep the lead."), move.text);
    case COACH_REASON_QUIET_BEHIND:
        return say(_("%s is a quiet move that looks the best try in a hard position."), move.text);
    case COACH_REASON_QUIET_EVEN:
        break;
    }
    return say(_("%s is a quiet move that looks best in a close game."), move.text);
}
