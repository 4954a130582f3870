#include "ui/gomoku/play/actions.h"

#include "base/language.h"
#include "tui/widgets/question.h"
#include "ui/gomoku/menu_screen.h"
#include "ui/gomoku/play/turns.h"
#include "ui/gomoku/start.h"
#include "ui/gomoku/study/study.h"

/* A click or key on the cursor's point. While setting up, `other` places the other colour. */
static void touch(struct gomoku_screen *self, bool other)
{
    struct gomoku_session *session = self->session;
    const struct gomoku_point point = { self->screen.grid.cursor_x, self->screen.grid.cursor_y };
    const enum stone brush = other ? stone_other(self->brush) : self->brush;

    if (session->editing) {
        gomoku_session_put(session, point,
                           gomoku_board_at(&session->game.board, point) ? STONE_NONE : brush);
        screen_clear_notice(&self->screen);
        turns_changed(self, true);
    } else if (!other) {
        turns_apply(self, local_colour(session), (struct gomoku_command){ GOMOKU_PLACE, point });
    }
}

static void accept_draw(void *owner)
{
    struct gomoku_screen *self = owner;

    turns_apply(self, stone_other(self->session->draw_offer),
                (struct gomoku_command){ .kind = GOMOKU_ACCEPT_DRAW });
}

static void offer_draw(struct gomoku_screen *self)
{
    const enum stone colour = local_colour(self->session);

    turns_apply(self, colour, (struct gomoku_command){ .kind = GOMOKU_OFFER_DRAW });
    if (gomoku_terms_both_local(&self->session->terms))
        question_ask(&self->screen.app->shell, _("Offer"),
                     colour == STONE_BLACK ? _("Black offers a draw. Does White accept?")
                                           : _("White offers a draw. Does Black accept?"),
                     _("&Yes, accept"), _("&No, play on"), accept_draw, self);
}

static void resign(void *owner)
{
    struct gomoku_screen *self = owner;

    turns_apply(self, local_colour(self->session),
                (struct gomoku_command){ .kind = GOMOKU_RESIGN });
}

void gomoku_actions_hint(struct gomoku_screen *self)
{
    gomoku_session_hint(self->session);
    if (self->advice.hinted)
        grid_set_cursor(&self->screen.grid, self->advice.hint.move.x, self->advice.hint.move.y);
    else
        thinker_ask(&self->thinker, &self->session->game);
}

static bool can(const struct gomoku_shared *shared, enum action action)
{
    const struct gomoku_session *session = &shared->session;

    switch (action) {
    case ACTION_RESTART:
        return !session->editing;
    case ACTION_HINT:
        return gomoku_session_in_play(session) && !gomoku_session_computer_to_move(session) &&
               gomoku_session_stage(session) == STAGE_PLAY;
    case ACTION_MOVE_NOW:
        return gomoku_session_computer_to_move(session);
    case ACTION_REVIEW:
        return session->step_count > 0;
    case ACTION_UNDO:
        return shared->previous.kept || gomoku_session_can_undo(session);
    case ACTION_REDO:
        return gomoku_session_can_redo(session);
    case ACTION_RESIGN:
    case ACTION_DRAW:
        return gomoku_session_in_play(session);
    case ACTION_SET_UP:
        return session->terms.mode == MODE_SETUP && !session->editing;
    case ACTION_FIGHT:
    case ACTION_SWAP_STONE:
    case ACTION_SWAP_SIDE:
    case ACTION_SWAP_TURN:
    case ACTION_CLEAR:
        return session->editing;
    default:
        return true;
    }
}

struct menu_state gomoku_actions_describe(const struct screen *screen, enum action action)
{
    return (struct menu_state){ .disabled =
                                    !can(((const struct gomoku_screen *)screen)->shared, action) };
}

/* Carries out an undo, a redo or a step of setting up. Returns whether the game changed. */
static bool change_session(struct gomoku_screen *self, enum action action)
{
    struct gomoku_session *session = self->session;
    const int64_t now = screen_now(&self->screen);
    struct error error;

    switch (action) {
    case ACTION_UNDO:
        return gomoku_session_undo(session, now);
    case ACTION_REDO:
        return gomoku_session_redo(session, now);
    case ACTION_SWAP_SIDE:
        return gomoku_session_swap_side(session);
    case ACTION_SWAP_TURN:
        return gomoku_session_swap_turn(session);
    case ACTION_CLEAR:
        return gomoku_session_clear(session);
    case ACTION_FIGHT:
        if (gomoku_session_fight(session, &error))
            return true;
        screen_notify(&self->screen, "%s", error.text);
        return false;
    default:
        return false;
    }
}

void gomoku_actions_act(struct screen *screen, enum action action)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;

    if (turns_call_flag(self) || chooser_act(&self->chooser, action))
        return;
    if (action == ACTION_BACK || action == ACTION_REVIEW)
        turns_forget_position(self);
    if (action == ACTION_OPEN)
        touch(self, false);
    else if (action == ACTION_BACK)
        gomoku_menu_open(self->shared);
    else if (action == ACTION_REVIEW)
        gomoku_review_open(self->shared);
    else if (action == ACTION_HINT)
        gomoku_actions_hint(self);
    else if (action == ACTION_MOVE_NOW)
        turns_move_now(self);
    else if (action == ACTION_RESTART)
        gomoku_start_again(self->shared);
    else if (action == ACTION_SET_UP)
        gomoku_start_editing(self->shared);
    else if (action == ACTION_UNDO && self->shared->previous.kept)
        gomoku_start_previous(self->shared);
    else if (action == ACTION_RESIGN)
        gomoku_shared_ask_to_resign(screen->app, local_colour(self->session), resign, self);
    else if (action == ACTION_DRAW)
        offer_draw(self);
    else if (action == ACTION_SWAP_STONE)
        self->brush = stone_other(self->brush);
    else if (change_session(self, action))
        turns_changed(self, true);
    else if (!gomoku_shared_act(self->shared, action))
        action_move_cursor(action, &screen->grid);
}

void gomoku_actions_point(struct screen *screen, const struct event *event)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;

    if (pointer_click(&self->pointer, &screen->grid, event))
        touch(self, self->pointer.button != EVENT_BUTTON_LEFT);
}

bool gomoku_actions_intercept(struct screen *screen, const struct event *event)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;

    chooser_follow(&self->chooser, local_stage(self->session));
    return chooser_handle(&self->chooser, event);
}

void gomoku_actions_choose(struct screen *screen, enum gomoku_choice choice)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;

    turns_apply(self, local_colour(self->session), gomoku_choice_command(choice));
}
