#include "ui/gomoku/match.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "gomoku/engine/engine.h"
#include "tui/widgets/question.h"
#include "ui/gomoku/dialogs/result.h"
#include "ui/gomoku/words.h"

enum { ENDGAME_STRENGTH = 5 }; /* once the proof no longer chooses the defence */

static int64_t now(const struct gomoku_screen *self)
{
    return self->screen.app->shell.now;
}

void match_load_records(struct gomoku_screen *self)
{
    struct error error;

    if (!gomoku_records_load(&self->records, &error))
        screen_notify(&self->screen, "%s", error.text);
}

/* Forgets whatever was thought or said about the position. */
static void forget(struct gomoku_screen *self)
{
    thinker_stop(&self->opponent);
    thinker_stop(&self->adviser);
    self->pending = false;
    self->advice.hinted = false;
    self->message.text[0] = '\0';
    free(self->review);
    self->review = NULL;
}

void match_show_modes(struct gomoku_screen *self)
{
    forget(self);
    match_load_records(self);
    self->choosing = true;
    self->screen.grid = (struct grid){ .columns = 1,
                                       .rows = GOMOKU_MODES,
                                       .cursor_y = (int)self->session.terms.mode };
}

static void begin(struct gomoku_screen *self)
{
    const struct gomoku_board *board = &self->session.game.board;
    const struct gomoku_point centre = gomoku_board_centre(board);

    forget(self);
    self->choosing = false;
    self->touched = false;
    self->followed = 0;
    self->brush = STONE_BLACK;
    self->screen.grid = (struct grid){
        .columns = board->size,
        .rows = board->size,
        .cursor_x = centre.x,
        .cursor_y = centre.y,
    };
}

void match_start(struct gomoku_screen *self, enum gomoku_mode mode)
{
    const struct settings *settings = self->screen.app->settings;
    const int size = settings_gomoku_size(settings);
    const enum gomoku_rule rule = (enum gomoku_rule)settings->gomoku_rule;
    struct gomoku_terms terms;

    if (mode == MODE_HANDICAP) {
        match_load_records(self);
        terms =
            gomoku_terms_handicap(size, rule, gomoku_records_rung(&self->records),
                                  (enum gomoku_scatter)settings->gomoku_handicap, rng_fresh_seed());
    } else {
        terms = gomoku_terms_plain(mode, size, rule, settings_gomoku_side(settings),
                                   settings_gomoku_strength(settings));
    }
    gomoku_session_start(&self->session, &terms);
    begin(self);
}

void match_start_endgame(struct gomoku_screen *self, int number)
{
    const struct endgame endgame = endgame_get(number);
    struct gomoku_terms terms = gomoku_terms_plain(
        MODE_SETUP, endgame.board.size, endgame.board.rule, endgame.player, ENDGAME_STRENGTH);

    terms.board = endgame.board;
    terms.first = endgame.to_move;
    terms.endgame = number;
    gomoku_session_start(&self->session, &terms);
    begin(self);
}

/* A file may claim any number, but only the real position counts towards a title. */
static bool is_that_endgame(const struct gomoku_terms *terms)
{
    if (terms->endgame < 1 || terms->endgame > ENDGAME_COUNT)
        return false;

    const struct endgame endgame = endgame_get(terms->endgame);
    return terms->player == endgame.player && terms->first == endgame.to_move &&
           terms->board.size == endgame.board.size && terms->board.rule == endgame.board.rule &&
           memcmp(terms->board.stones, endgame.board.stones, sizeof endgame.board.stones) == 0;
}

void match_adopt(struct gomoku_screen *self, const struct gomoku_session *session)
{
    self->session = *session;
    if (!is_that_endgame(&session->terms))
        self->session.terms.endgame = 0;
    begin(self);
}

void match_next(struct gomoku_screen *self)
{
    const struct gomoku_terms *terms = &self->session.terms;
    const bool won = gomoku_winner(self->session.game.result) == terms->player;

    if (terms->endgame)
        match_start_endgame(self, (terms->endgame - 1 + won) % ENDGAME_COUNT + 1);
    else
        match_start(self, terms->mode);
}

void match_changed(struct gomoku_screen *self)
{
    self->touched = true;
    forget(self);
    if (self->session.game.result != RESULT_NONE)
        result_announce(self);
}

static bool place(struct gomoku_screen *self, struct gomoku_point point)
{
    const enum gomoku_ruling ruling = gomoku_session_play(&self->session, point, now(self));

    if (gomoku_ruling_forbids(ruling))
        screen_notify(&self->screen, "%s %s.",
                      gomoku_point_name(&self->session.game.board, point).text,
                      gomoku_ruling_phrase(ruling));
    return ruling == RULING_LEGAL;
}

void match_touch(struct gomoku_screen *self, struct gomoku_point point, bool other)
{
    struct gomoku_session *session = &self->session;

    if (session->editing) {
        const enum stone colour = other ? stone_other(self->brush) : self->brush;

        gomoku_session_put(session, point,
                           gomoku_board_at(&session->game.board, point) ? STONE_NONE : colour);
    } else if (other || gomoku_session_computer_to_move(session) || !place(self, point)) {
        return;
    }
    screen_clear_notice(&self->screen);
    match_changed(self);
}

void match_hint(struct gomoku_screen *self)
{
    gomoku_session_help(&self->session);
    if (self->advice.hinted)
        grid_set_cursor(&self->screen.grid, self->advice.hint.move.x, self->advice.hint.move.y);
    else if (!self->adviser.job.busy)
        thinker_ask_hint(&self->adviser, &self->session.game);
}

void match_review(struct gomoku_screen *self)
{
    forget(self);
    if (gomoku_session_in_play(&self->session))
        gomoku_session_help(&self->session);
    gomoku_session_pause(&self->session, now(self));
    self->review = review_new(&self->session);
}

void match_end_review(struct gomoku_screen *self, bool play_on)
{
    self->touched |= play_on;
    if (play_on)
        gomoku_session_rewind(&self->session, self->review->playback.made, now(self));
    forget(self);
}

static void agree_draw(void *owner)
{
    struct gomoku_screen *self = owner;

    if (gomoku_session_agree_draw(&self->session, now(self)))
        match_changed(self);
}

void match_offer_draw(struct gomoku_screen *self)
{
    const struct gomoku_game *game = &self->session.game;
    struct error offer;

    if (self->session.terms.mode == MODE_TWO_PLAYER) {
        error_set(&offer, "%s offers a draw. Does %s accept?", words_colour(game->turn),
                  words_colour(stone_other(game->turn)));
        question_ask(&self->screen.app->shell, "Offer", offer.text, "&Yes, accept", "&No, play on",
                     agree_draw, self);
    } else if (engine_accepts_draw(&game->board, stone_other(self->session.terms.player),
                                   game->turn)) {
        agree_draw(self);
    } else {
        screen_notify(&self->screen, "The computer declines the draw, and plays on.");
    }
}

static void remark_on(struct gomoku_screen *self, struct endgame_judgement judgement)
{
    const struct key_label undo = screen_key(&self->screen, ACTION_UNDO);

    if (judgement.verdict == ENDGAME_WINNING)
        error_set(&self->message, "Good. The win is %d move%s away.", judgement.moves,
                  judgement.moves == 1 ? "" : "s");
    else if (judgement.verdict == ENDGAME_THROWN_AWAY)
        error_set(&self->message, "That throws the win away: now you lose by force. Undo with %s.",
                  undo.text);
    else if (judgement.verdict == ENDGAME_NO_THREATS)
        error_set(&self->message,
                  "That throws the win by threats away: they now run out. Undo with %s.",
                  undo.text);
}

int64_t match_tick(struct gomoku_screen *self)
{
    struct gomoku_session *session = &self->session;
    struct thought thought;

    if (self->choosing)
        return NEVER;
    if (self->review)
        return review_tick(self->review, &self->adviser, now(self));
    result_tell(self);
    gomoku_session_resume(session, now(self));
    if (thinker_answer(&self->adviser, &self->advice) && self->advice.hinted)
        match_hint(self);
    if (thinker_answer(&self->opponent, &thought) &&
        gomoku_session_play(session, thought.reply, now(self)) == RULING_LEGAL) {
        match_changed(self);
        if (gomoku_session_in_play(session))
            remark_on(self, thought.judgement);
    }
    if (!gomoku_session_computer_to_move(session))
        return NEVER;
    if (!self->opponent.job.busy) {
        self->thinking_since = now(self);
        thinker_ask_reply(&self->opponent, session,
                          self->screen.app->settings->gomoku_think_time * 1000);
    }
    return now(self) + WORDS_DOT_MS;
}
