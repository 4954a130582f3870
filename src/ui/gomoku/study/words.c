#include "ui/gomoku/study/words.h"

#include "base/language.h"
#include "ui/gomoku/words.h"

const char *study_words_player(const struct gomoku_record *record, enum stone colour)
{
    const char *name = record->names[colour - STONE_BLACK];

    return *name ? name : gomoku_words_colour(colour);
}

const char *study_words_rule(const struct gomoku_record *record)
{
    static const char *const labels[RULE_COUNT][2] = {
        [RULE_FREESTYLE] = { N_("Freestyle"), N_("Freestyle assumed") },
        [RULE_EXACT] = { N_("Exact five"), N_("Exact assumed") },
        [RULE_RENJU] = { N_("Renju"), N_("Renju assumed") },
    };

    return _(labels[record->start.rule][record->rule_assumed]);
}

const char *study_words_ending(struct tree_outcome outcome)
{
    if (outcome.result == RESULT_NONE || outcome.ending == ENDING_FIVE)
        return "";
    if (outcome.result == RESULT_DRAW)
        return _("The game is drawn.");
    if (outcome.foul)
        return _("Black's move is forbidden, so White wins.");
    return gomoku_words_loss(outcome.ending, outcome.result);
}

int study_percent(double chance)
{
    return clamp_int((int)(chance * 100 + 0.5), chance > 0, 100 - (chance < 1));
}

static struct message fault(const struct gomoku_board *board, struct coach_comment comment)
{
    const struct gomoku_name played = gomoku_point_name(board, comment.played);
    const bool black = comment.mover == STONE_BLACK;
    struct message text;

    if (comment.remark == COACH_REMARK_DECISIVE && comment.winner == STONE_NONE)
        message_set(&text,
                    black ? _("Black's %s is the worst mistake (%d%% to %d%%).")
                          : _("White's %s is the worst mistake (%d%% to %d%%)."),
                    played.text, study_percent(comment.chance_before),
                    study_percent(comment.chance_after));
    else if (comment.remark == COACH_REMARK_DECISIVE)
        message_set(&text, black ? _("Black's %s lost the game.") : _("White's %s lost the game."),
                    played.text);
    else if (comment.remark == COACH_REMARK_MISSED_WIN)
        message_set(&text, black ? _("Black's %s missed a win.") : _("White's %s missed a win."),
                    played.text);
    else if (comment.remark == COACH_REMARK_ALLOWS_WIN)
        message_set(&text,
                    black ? _("Black's %s lets White force a win.")
                          : _("White's %s lets Black force a win."),
                    played.text);
    else
        message_set(&text,
                    black ? _("Black's %s is a mistake (%d%% to %d%%).")
                          : _("White's %s is a mistake (%d%% to %d%%)."),
                    played.text, study_percent(comment.chance_before),
                    study_percent(comment.chance_after));
    return text;
}

static struct message remedy(const struct gomoku_board *board, struct coach_comment comment,
                             int number)
{
    const struct gomoku_name best = gomoku_point_name(board, comment.best);
    const bool black = comment.mover == STONE_BLACK;
    struct message text;

    if (comment.best_five_in > 1)
        message_set(&text,
                    black ? _("With %s Black wins by move %d.")
                          : _("With %s White wins by move %d."),
                    best.text, number - 1 + comment.best_five_in);
    else if (comment.best_five_in == 1)
        message_set(&text, black ? _("With %s Black makes five.") : _("With %s White makes five."),
                    best.text);
    else
        message_set(&text, _("%s was better."), best.text);
    return text;
}

struct message study_words_verdict(const struct gomoku_board *board, struct coach_comment comment,
                                   int number)
{
    const struct gomoku_name name = gomoku_point_name(board, comment.played);
    const bool black = comment.mover == STONE_BLACK;
    struct message text;

    if (comment.remark >= COACH_REMARK_MISTAKE)
        message_set(&text, "%s %s", fault(board, comment).text,
                    remedy(board, comment, number).text);
    else if (comment.remark == COACH_REMARK_PENDING)
        message_set(&text, _("%s has not been analysed yet."), name.text);
    else if (comment.remark == COACH_REMARK_FIVE)
        message_set(&text,
                    black ? _("Black's %s makes five and wins.")
                          : _("White's %s makes five and wins."),
                    name.text);
    else if (comment.remark == COACH_REMARK_WINS)
        message_set(&text, black ? _("Black's %s wins by force.") : _("White's %s wins by force."),
                    name.text);
    else if (comment.remark == COACH_REMARK_ALREADY_LOST)
        message_set(&text,
                    black ? _("Black's %s cannot save a game that is already lost.")
                          : _("White's %s cannot save a game that is already lost."),
                    name.text);
    else if (comment.remark == COACH_REMARK_NOTHING_BETTER)
        message_set(&text,
                    black ? _("Black's %s loses ground, but nothing better was found.")
                          : _("White's %s loses ground, but nothing better was found."),
                    name.text);
    else if (comment.remark == COACH_REMARK_BEST)
        message_set(&text,
                    black ? _("Black's %s is the best move found.")
                          : _("White's %s is the best move found."),
                    name.text);
    else
        message_set(&text, black ? _("Black's %s is sound.") : _("White's %s is sound."),
                    name.text);
    return text;
}

const char *study_words_mark(enum coach_remark remark)
{
    return remark > COACH_REMARK_MISTAKE ? "??" : remark == COACH_REMARK_MISTAKE ? "?" : "";
}
