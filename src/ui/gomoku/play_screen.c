#include "ui/gomoku/play_screen.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "ui/gomoku/archiver.h"
#include "ui/gomoku/board/sidebar.h"
#include "ui/gomoku/help.h"
#include "ui/gomoku/menu_screen.h"
#include "ui/gomoku/play/actions.h"
#include "ui/gomoku/play/turns.h"
#include "ui/gomoku/play/view.h"
#include "ui/gomoku/start.h"
#include "ui/gomoku/study/study.h"

static void reset(struct screen *screen)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;

    turns_forget_position(self);
    if (self->opponent_kind == PLAYER_OUTSIDE)
        turns_dismiss(self); /* the next game may name another engine */
    self->goban.followed = 0;
    self->pointer.ignored = false;
    self->brush = STONE_BLACK;
    screen->grid = goban_grid(&self->session->game.board);
}

static int64_t tick(struct screen *screen)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;
    const struct gomoku_session *session = self->session;
    const int64_t now = screen_now(screen);

    ending_show(&self->ending);
    gomoku_session_resume(self->session, now);
    turns_call_flag(self);
    if (thinker_answer(&self->thinker, &self->advice) && self->advice.hinted)
        gomoku_actions_hint(self);

    const int64_t player_due = turns_serve(self);

    chooser_follow(&self->chooser, local_stage(session));

    const bool dots = gomoku_session_computer_to_move(session) && session->terms.clock.main == 0;
    const int64_t shown = dots ? now + DOT_MS : sidebar_next_second(session, now);

    return sooner(sooner(shown, player_due), ripple_tick(&self->ending.flourish, now));
}

static void let_go(struct screen *screen)
{
    ((struct gomoku_screen *)screen)->pointer.ignored = true;
}

static void leave(struct screen *screen)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;

    turns_interrupt(self);
    gomoku_session_leave(self->session, screen_now(screen));
}

static void free_screen(struct screen *screen)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;

    if (self->shared->touched)
        gomoku_archive_keep(screen->app, self->session, screen_now(screen));
    gomoku_scores_close(&self->shared->scores);
    turns_dismiss(self);
    thinker_free(&self->thinker);
    free(self->shared);
    free(self);
}

struct screen *gomoku_screen_new(struct app *app)
{
    static const struct screen_ops ops = {
        .title = N_("Sweepstone: Gomoku"),
        .scope = SCOPE_GOMOKU_PLAY,
        .menus = gomoku_shared_menus,
        .help_topics = gomoku_help_topics,
        .write_help = gomoku_help_write,
        .write_status = play_view_write_status,
        .hints = play_view_hints,
        .layout = play_view_layout,
        .draw = play_view_draw,
        .act = gomoku_actions_act,
        .describe = gomoku_actions_describe,
        .intercept = gomoku_actions_intercept,
        .point = gomoku_actions_point,
        .tick = tick,
        .let_go = let_go,
        .leave = leave,
        .free = free_screen,
    };
    struct gomoku_screen *self = memory_alloc(1, sizeof *self);

    screen_init(&self->screen, app, &ops);
    self->shared = memory_alloc(1, sizeof *self->shared);
    self->shared->play = &self->screen;
    self->shared->reset = reset;
    self->shared->scores.app = app;
    self->session = &self->shared->session;
    self->ending = (struct ending){ .shared = self->shared };
    self->chooser = (struct chooser){ .screen = &self->screen, .chosen = gomoku_actions_choose };
    return &self->screen;
}

void gomoku_screen_begin(struct screen *screen, const struct gomoku_start *start)
{
    struct gomoku_shared *shared = gomoku_screen_shared(screen);

    if (shared->touched)
        return;
    if (start->session)
        gomoku_start_saved(shared, start->session);
    else if (start->menu)
        gomoku_menu_open(shared);
    else
        gomoku_start_mode(shared, start->mode);
    if (start->review)
        gomoku_review_open(shared);
}

struct gomoku_shared *gomoku_screen_shared(const struct screen *screen)
{
    return ((const struct gomoku_screen *)screen)->shared;
}
