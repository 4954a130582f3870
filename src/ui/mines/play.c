#include "ui/mines/play.h"

#include <poll.h>
#include <time.h>

#include "tui/widgets/question.h"
#include "ui/mines/dialogs/statistics.h"
#include "ui/mines/recorder.h"
#include "ui/mines/replay_screen.h"

enum { FLASH_MS = 200, DEAL_WAIT_MS = 50, DEAL_POLL_MS = 1 };

static void await_deal(struct mines_screen *self);

static struct mines_rules chosen_rules(const struct settings *settings)
{
    return (struct mines_rules){
        .first_click = (enum mines_first_click)settings->first_click,
        .flood = (enum mines_flood)settings->flood,
        .win = (enum mines_win)settings->win,
        .marks = settings->marks,
    };
}

static void begin(struct mines_screen *self)
{
    struct grid *grid = &self->screen.grid;
    const struct mines_size size = self->session.game.size;

    if (grid->columns != size.width || grid->rows != size.height)
        *grid = (struct grid){ .columns = size.width, .rows = size.height };
    mines_session_set_marks(&self->session, self->screen.app->settings->marks);
    if (mines_session_start_cell(&self->session) != MINES_NO_CELL)
        mines_screen_go_to(self, self->session.first_cell);
    mines_gesture_cancel(&self->gesture);
    dealer_stop(&self->dealer);
    mines_coach_reset(&self->coach);
    self->view.yielded = 0;
    self->flash_until = 0;
    self->last_tick = 0;
}

/* A file may hold a board that could not be dealt, such as one of nothing but mines. */
static void deal_more_of_this_size(struct mines_screen *self)
{
    if (!mines_size_check(self->session.game.size, NULL))
        return;
    self->size = self->session.game.size;
    self->level = mines_level_of(self->size);
}

void play_new(struct mines_screen *self, const uint64_t *seed)
{
    const struct settings *settings = self->screen.app->settings;

    recorder_abandoned(self);
    (settings->no_guess ? mines_session_new_no_guess : mines_session_new)(
        &self->session, self->size, chosen_rules(settings), seed);
    begin(self);
}

void play_daily(struct mines_screen *self)
{
    recorder_abandoned(self);
    if (self->level == LEVEL_CUSTOM)
        self->level = LEVEL_BEGINNER;
    self->size = mines_level_size(self->level);
    mines_session_new_no_guess(&self->session, self->size, chosen_rules(self->screen.app->settings),
                               NULL);
    mines_session_exclude(&self->session, UNRANKED_DAILY);
    begin(self);

    const struct generate_request request = generate_daily(self->level, time(NULL));
    mines_screen_go_to(self, request.first);
    dealer_start(&self->dealer, request, true);
    await_deal(self);
}

void play_load(struct mines_screen *self, const struct mines_position *board)
{
    recorder_abandoned(self);
    mines_session_load(&self->session, board, chosen_rules(self->screen.app->settings));
    deal_more_of_this_size(self);
    begin(self);
}

void play_retry(struct mines_screen *self)
{
    recorder_abandoned(self);
    mines_session_retry(&self->session);
    begin(self);
}

void play_adopt(struct mines_screen *self, const struct mines_session *session)
{
    mines_session_free(&self->session);
    self->session = *session;
    deal_more_of_this_size(self);
    play_pause(self, true);
    begin(self);
    self->last_tick = mines_session_time(&self->session, self->screen.app->shell.now) / 1000;
}

void play_from(struct mines_screen *self, const struct mines_session *recorded, int steps)
{
    recorder_abandoned(self);
    mines_session_rewind(&self->session, recorded, steps);
    mines_session_resume(&self->session, self->screen.app->shell.now);
    begin(self);
    if (steps > 0)
        mines_screen_go_to(self, recorded->steps[steps - 1].move.cell);
}

void play_review(struct mines_screen *self)
{
    struct app *app = self->screen.app;
    struct mines_replay replay =
        mines_replay_of(&self->session, app->shell.now, app->settings->name, time(NULL));

    replay.session = (struct mines_session){ 0 };
    mines_session_rewind(&replay.session, &self->session, self->session.step_count);
    replay_screen_open(app, &replay);
}

void play_choose_level(struct mines_screen *self, enum mines_level level)
{
    self->level = level;
    self->size = settings_mines_size(self->screen.app->settings, level);
    app_change(self->screen.app, "level", (int)level);
    play_new(self, NULL);
}

void play_follow_settings(struct mines_screen *self, const struct settings *before)
{
    const struct settings *settings = self->screen.app->settings;
    const struct mines_game *game = &self->session.game;
    const uint64_t seed = game->seed;

    mines_session_set_marks(&self->session, settings->marks);
    if (settings->first_click == before->first_click && settings->flood == before->flood &&
        settings->win == before->win && settings->no_guess == before->no_guess)
        return;
    if (!game->position.field.laid && self->session.step_count == 0 && !self->dealer.job.busy)
        play_new(self, self->session.excluded == UNRANKED_SEED ? &seed : NULL);
    else if (!self->screen.notice.text[0])
        screen_notify(&self->screen, "The new rules start with the next game.");
}

/* Returns whether the move has to wait for a board that needs no guess. */
static bool hold_for_dealer(struct mines_screen *self, struct mines_move move)
{
    const struct mines_game *game = &self->session.game;

    if (self->session.paused)
        return false;
    if (self->dealer.job.busy) {
        dealer_queue(&self->dealer, move);
        return true;
    }
    if (!mines_session_needs_field(&self->session, move))
        return false;
    dealer_start(
        &self->dealer,
        (struct generate_request){ .size = game->size, .first = move.cell, .seed = game->seed },
        false);
    dealer_queue(&self->dealer, move);
    await_deal(self);
    return true;
}

void play_move(struct mines_screen *self, struct mines_move move)
{
    struct app *app = self->screen.app;
    const enum mines_outcome outcome =
        hold_for_dealer(self, move) ? OUTCOME_ILLEGAL
                                    : mines_session_play(&self->session, move, app->shell.now);

    if (outcome == OUTCOME_ILLEGAL)
        return;
    screen_clear_notice(&self->screen);
    if (outcome >= OUTCOME_MARKED)
        mines_coach_moved(&self->coach, outcome > OUTCOME_MARKED, app->shell.now);
    self->flash_cell = move.cell;
    self->flash_until = outcome == OUTCOME_REFUSED ? app->shell.now + FLASH_MS : 0;
    if (outcome >= OUTCOME_WON)
        recorder_ended(self);
    if (outcome == OUTCOME_LOST) {
        app_sound(app, SOUND_LOSS);
    } else if (outcome == OUTCOME_WON) {
        app_sound(app, SOUND_WIN);
        statistics_offer_win(self);
    }
}

void play_undo(struct mines_screen *self)
{
    const int64_t now = self->screen.app->shell.now;

    mines_gesture_cancel(&self->gesture);
    if (mines_session_undo(&self->session, now))
        mines_coach_moved(&self->coach, true, now);
}

void play_help(struct mines_screen *self, bool odds)
{
    mines_session_exclude(&self->session, UNRANKED_HELPED);
    if (odds)
        self->coach.odds_wanted = !self->coach.odds_wanted;
    else
        mines_coach_ask(&self->coach);
}

void play_pause(struct mines_screen *self, bool paused)
{
    const int64_t now = self->screen.app->shell.now;

    mines_gesture_cancel(&self->gesture);
    if (paused)
        mines_session_pause(&self->session, now);
    else
        mines_session_resume(&self->session, now);
}

static void allow_guesses(void *owner)
{
    struct mines_screen *self = owner;

    mines_session_allow_guesses(&self->session);
    play_move(self, (struct mines_move){ MOVE_OPEN, mines_screen_cursor(self) });
}

/* It waits rather than take the keys from a menu or a dialog. */
static void offer_guesses(struct mines_screen *self)
{
    struct shell *shell = &self->screen.app->shell;

    if (!self->dealer.failed || shell->top != &self->screen.layer)
        return;
    self->dealer.failed = false;
    question_ask(shell, "No-guess board",
                 "No board that needs no guess was found with this many mines. Play an ordinary "
                 "one, which may need guesses?",
                 "&Yes, play it", "&No", allow_guesses, self);
}

static void take_deal(struct mines_screen *self, const struct deal *deal)
{
    const int queued = self->dealer.queued;

    self->dealer.queued = 0;
    if (!deal->found) {
        mines_screen_go_to(self, deal->request.first);
        self->dealer.failed = true;
        return;
    }
    if (deal->daily)
        mines_session_daily(&self->session, &deal->field, deal->request.first,
                            self->session.game.rules);
    else
        mines_session_lay(&self->session, &deal->field, deal->request.first);
    for (int i = 0; i < queued; i++) {
        struct mines_move move = self->dealer.queue[i];

        /* The cell was still covered when it was clicked. */
        if (move.kind == MOVE_OPEN && mines_game_is_open(&self->session.game, move.cell) &&
            self->screen.app->settings->click_chords)
            move.kind = MOVE_CHORD;
        play_move(self, move);
    }
}

static void collect_deal(struct mines_screen *self)
{
    struct deal *deal = self->session.paused ? NULL : dealer_take(&self->dealer);

    if (deal) {
        take_deal(self, deal);
        deal_free(deal);
    }
    offer_guesses(self);
}

/* Most boards come at once, and then the input that is already here means what it should. */
static void await_deal(struct mines_screen *self)
{
    struct shell *shell = &self->screen.app->shell;
    const int64_t deadline = now_ms() + DEAL_WAIT_MS;

    do {
        poll(NULL, 0, DEAL_POLL_MS);
        shell->now = now_ms();
        collect_deal(self);
    } while (self->dealer.job.busy && shell->now < deadline);
}

static int64_t take_background_work(struct mines_screen *self)
{
    recorder_tick(self);
    collect_deal(self);
    if (self->dealer.job.busy)
        return NEVER;

    int cursor = mines_screen_cursor(self);
    const int64_t next =
        mines_coach_tick(&self->coach, &self->session, &cursor, self->screen.app->shell.now);
    mines_screen_go_to(self, cursor);
    return next;
}

int64_t play_tick(struct mines_screen *self)
{
    const int64_t coached = take_background_work(self);
    const int64_t now = self->screen.app->shell.now;
    const int64_t second = mines_session_time(&self->session, now) / 1000;
    const int64_t next = mines_session_next_tick(&self->session, now);

    if (second > self->last_tick && next != NEVER)
        app_sound(self->screen.app, SOUND_TICK);
    self->last_tick = second;
    return sooner(sooner(next, coached), self->flash_until > now ? self->flash_until : NEVER);
}
