#include "ui/gomoku/words.h"

const char *words_colour(enum stone colour)
{
    return colour == STONE_BLACK ? "Black" : "White";
}

const char *words_mode(enum gomoku_mode mode)
{
    static const char *const titles[GOMOKU_MODES] = {
        [MODE_TWO_PLAYER] = "Two players",
        [MODE_COMPUTER] = "Against the computer",
        [MODE_HANDICAP] = "Handicap challenge",
        [MODE_SETUP] = "Set-up and endgames",
    };

    return titles[mode];
}

const char *words_result(enum gomoku_result result)
{
    if (result == RESULT_DRAW)
        return "Draw";
    return result == RESULT_BLACK_WINS ? "Black wins" : "White wins";
}

void words_write_headline(const struct gomoku_screen *self, struct buffer *text)
{
    const struct gomoku_session *session = &self->session;
    const struct gomoku_terms *terms = &session->terms;
    const char *separator = screen_separator(&self->screen);
    const char *turn = words_colour(session->game.turn);
    const int dots = (int)((self->screen.app->shell.now - self->thinking_since) / WORDS_DOT_MS % 4);

    if (terms->handicap)
        buffer_printf(text, "Handicap %d%s", terms->handicap, separator);
    else if (terms->endgame)
        buffer_printf(text, "Endgame %d%s", terms->endgame, separator);
    if (self->review)
        buffer_printf(text, "Move %d of %d", self->review->playback.made,
                      self->review->playback.count);
    else if (session->editing)
        buffer_printf(text, "Setting up%s%s to move", separator, words_colour(terms->first));
    else if (session->game.result != RESULT_NONE)
        buffer_add_text(text, words_result(session->game.result));
    else if (gomoku_session_computer_to_move(session))
        buffer_printf(text, "%s is thinking%-3.*s", turn, dots, "...");
    else
        buffer_printf(text, "%s to move", turn);
}

static const char *why_unranked(const struct gomoku_session *session)
{
    if (session->helped)
        return "helped";
    return session->from_file ? "game from a file" : "resumed after a crash";
}

static void write_game(const struct gomoku_screen *self, struct buffer *text)
{
    const struct gomoku_session *session = &self->session;
    const struct gomoku_terms *terms = &session->terms;
    const char *separator = screen_separator(&self->screen);

    buffer_printf(text, "%s%s%dx%d, %s", words_mode(terms->mode), separator, terms->board.size,
                  terms->board.size, gomoku_rule_names[terms->board.rule]);
    if (terms->mode == MODE_COMPUTER && !gomoku_session_ranks(session))
        buffer_printf(text, "%sUnranked: %s", separator, why_unranked(session));
}

void words_write_status(const struct screen *screen, struct buffer *text)
{
    const struct gomoku_screen *self = (const struct gomoku_screen *)screen;
    const struct gomoku_terms *terms = &self->session.terms;

    if (screen->notice.text[0])
        return;
    if (self->choosing)
        buffer_add_text(text, "Five in a row wins. Choose a mode.");
    else if (self->review)
        review_write_status(self->review, text);
    else if (self->advice.hinted)
        buffer_add_text(text, self->advice.hint.sentence.text);
    else if (self->adviser.job.busy)
        buffer_add_text(text, "Looking for the best move");
    else if (self->message.text[0])
        buffer_add_text(text, self->message.text);
    else if (self->session.editing)
        buffer_add_text(
            text, "Click to place or remove a stone; the right button places the other colour.");
    else if (terms->endgame && self->session.step_count == 0)
        buffer_printf(text, "%s to play and win in %d moves.", words_colour(terms->player),
                      endgame_get(terms->endgame).moves);
    else
        write_game(self, text);
}
