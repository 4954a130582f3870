#include "ui/together/gomoku_screen.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "tui/term/terminal.h"
#include "tui/widgets/question.h"
#include "ui/gomoku/board/sidebar.h"
#include "ui/gomoku/help.h"
#include "ui/gomoku/study/study.h"
#include "ui/gomoku/words.h"
#include "ui/together/gomoku/keep.h"
#include "ui/together/gomoku/state.h"
#include "ui/together/gomoku/view.h"
#include "ui/together/gomoku/words.h"

/* The whole game with the players' names; an empty board before the first. */
static struct gomoku_session named_game(const struct table *table)
{
    struct gomoku_session session = table->gomoku;

    if (!table->started) {
        const struct gomoku_terms terms = table_gomoku_terms(&table->terms);

        gomoku_session_start(&session, &terms);
    }
    for (enum stone colour = STONE_BLACK; colour <= STONE_WHITE; colour++) {
        const int seat = gomoku_table_seat(table, colour);

        if (seat != TABLE_NO_SEAT)
            gomoku_terms_set_name(&session.terms, colour,
                                  table->started ? table->hands[seat].name
                                                 : table->members[seat].name);
    }
    return session;
}

static void show_game(struct gomoku_table_screen *self)
{
    self->session = named_game(table_of(self));
    if (self->stepped_to >= self->session.step_count)
        self->stepped_to = LATEST;
    if (self->stepped_to != LATEST)
        gomoku_session_rewind(&self->session, self->stepped_to, 0);
}

static void reset(struct gomoku_table_screen *self)
{
    self->stepped_to = LATEST;
    show_game(self);

    const struct gomoku_board *board = &self->session.game.board;
    const struct gomoku_point centre = gomoku_board_centre(board);

    self->frame.screen.grid = (struct grid){
        .columns = board->size, .rows = board->size, .cursor_x = centre.x, .cursor_y = centre.y
    };
    self->goban.followed = 0;
}

/* A sound and a flourish, for a game that has a winner. */
static void celebrate(struct gomoku_table_screen *self)
{
    const struct screen *screen = &self->frame.screen;
    const enum stone winner = gomoku_winner(self->session.game.result);
    const struct gomoku_step *last = gomoku_session_last(&self->session);
    const bool cheer = own_colour(self) != stone_other(winner);

    if (winner == STONE_NONE)
        return;
    app_sound(screen->app, cheer ? SOUND_WIN : SOUND_LOSS);
    if (last && screen_animates(screen))
        self->flourish = (struct ripple){ .tint = cheer ? TINT_GLOW : TINT_SHADE,
                                          .centre = last->point,
                                          .began = screen_now(screen) };
}

/* Tells the player of an answer to their offer. A stone of their own withdraws it instead. */
static void report_answer(struct gomoku_table_screen *self)
{
    const struct table *table = table_of(self);
    const int played = table->gomoku.step_count - self->moves;

    if (table->round != self->round || (played > 0 && !has_turn(self)) ||
        table->members[!self->frame.client->seat].presence == PRESENCE_EMPTY ||
        (self->offer != OFFER_REMATCH && table_phase(table) == PHASE_OVER))
        return;
    screen_notify(&self->frame.screen, "%s",
                  gomoku_table_answer(self->frame.client, self->offer, played < 0).text);
}

/* Reacts to whatever has changed at the table since the last tick. */
static void follow_table(struct gomoku_table_screen *self)
{
    struct screen *screen = &self->frame.screen;
    const struct table *table = table_of(self);
    const int round = table->started ? table->round : 0;
    const bool chose = round == self->round && table->gomoku.chosen != self->chosen;
    const bool moved = round != self->round || table->gomoku.step_count != self->moves || chose;
    const bool own_offer =
        table->offer != OFFER_NONE && table->offered_by == self->frame.client->seat;
    const bool offered = table->offer != self->offer || own_offer != self->own_offer;

    if (round != self->round)
        reset(self);
    if (self->round > 0 &&
        (table_phase(table) == PHASE_PLAYING ? moved || offered
                                             : offered && table->offer != OFFER_NONE))
        screen_clear_notice(screen);
    if (offered && self->own_offer)
        report_answer(self);
    if (offered)
        self->answer_from = screen_now(screen) + DIALOG_UNASKED_MS;
    if (moved && has_turn(self) && screen_settings(screen)->sound != SOUND_OFF)
        terminal_bell();
    self->round = round;
    self->moves = table->gomoku.step_count;
    self->offer = table->offer;
    self->own_offer = own_offer;
    self->chosen = table->gomoku.chosen;
    if (!self->frame.link_ended)
        self->time = table_client_time(self->frame.client, screen_now(screen));
    show_game(self);
    if (chose && gomoku_session_stage(&table->gomoku) == STAGE_PLAY) {
        const struct gomoku_session game = named_game(table);

        screen_notify(screen, "%s", gomoku_words_chosen(&game).text);
    }
}

/* When the running clock next shows another second. */
static int64_t next_second(const struct gomoku_table_screen *self)
{
    const int64_t time = sidebar_next_second(&table_of(self)->gomoku, self->time);

    return time == NEVER || self->frame.link_ended
               ? NEVER
               : screen_now(&self->frame.screen) + time - self->time;
}

static int64_t tick(struct screen *screen)
{
    struct gomoku_table_screen *self = (struct gomoku_table_screen *)screen;
    const int64_t now = screen_now(screen);

    follow_table(self);
    if (self->frame.just_ended && !self->frame.link_ended)
        celebrate(self);
    self->frame.just_ended = false;
    chooser_follow(&self->chooser, own_stage(self));
    return sooner(is_asked(self) && now < self->answer_from ? self->answer_from : NEVER,
                  sooner(next_second(self), ripple_tick(&self->flourish, now)));
}

static bool can_offer(const struct gomoku_table_screen *self, enum table_offer offer)
{
    const struct table_client *client = self->frame.client;
    const struct table *table = table_of(self);
    const enum stone colour = own_colour(self);

    if (self->offer != OFFER_NONE)
        return self->offer == offer && can_answer(self);
    if (offer == OFFER_REMATCH)
        return colour != STONE_NONE && table_phase(table) == PHASE_OVER &&
               !self->frame.link_ended && table->members[!client->seat].presence != PRESENCE_EMPTY;
    return table_screen_playing(&self->frame) &&
           (offer == OFFER_DRAW || table_undo_target(table, colour) >= 0 ||
            client->last_stone > client->acknowledged);
}

static bool can(const struct gomoku_table_screen *self, enum action action)
{
    switch (action) {
    case ACTION_UNDO:
        return can_offer(self, OFFER_UNDO);
    case ACTION_DRAW:
        return can_offer(self, OFFER_DRAW);
    case ACTION_REMATCH:
        return can_offer(self, OFFER_REMATCH);
    case ACTION_CLOSE:
        return !is_asked(self) || can_answer(self);
    case ACTION_RESIGN:
        return table_screen_playing(&self->frame);
    case ACTION_REVIEW:
        return self->moves > 0 && !table_screen_playing(&self->frame);
    case ACTION_SAVE:
        return table_of(self)->started;
    case ACTION_HINT:
        return false;
    default:
        return true;
    }
}

static struct menu_state describe(const struct screen *screen, enum action action)
{
    return (struct menu_state){ .disabled =
                                    !can((const struct gomoku_table_screen *)screen, action) };
}

/* A click or key on the cursor's point. The second click of a double one does nothing. */
static void place(struct gomoku_table_screen *self)
{
    struct screen *screen = &self->frame.screen;
    const struct gomoku_point point = { screen->grid.cursor_x, screen->grid.cursor_y };
    const enum gomoku_ruling ruling = gomoku_session_check(&self->session, point);
    const struct message refusal = gomoku_words_refusal(&self->session, point, ruling);

    if (is_watcher(self))
        screen_notify(screen, _("You are watching, so you cannot move."));
    else if (!table_screen_playing(&self->frame) || ruling == RULING_TAKEN ||
             self->chooser.count > 0)
        return;
    else if (!has_turn(self))
        screen_notify(
            screen, _("It is %s's turn."),
            gomoku_words_player(&self->session.terms, gomoku_session_actor(&self->session)));
    else if (refusal.text[0])
        screen_notify(screen, "%s", refusal.text);
    else
        table_client_act(self->frame.client, VERB_PLACE, point.x, point.y, screen_now(screen));
}

static void choose(struct screen *screen, enum gomoku_choice choice)
{
    table_client_act(((struct table_screen *)screen)->client, VERB_CHOOSE, (int)choice, 0,
                     screen_now(screen));
}

/* An impatient second press, before the referee has answered the first, is dropped. */
static void send_offer(struct gomoku_table_screen *self, enum table_verb verb,
                       enum table_offer offer)
{
    const struct table_client *client = self->frame.client;

    if (client->acknowledged >= self->offer_number &&
        table_screen_ask(&self->frame, verb, (int)offer, 0))
        self->offer_number = client->numbered;
}

/* The action that makes an offer also accepts the other player's. */
static void offer_or_accept(struct gomoku_table_screen *self, enum table_offer offer)
{
    send_offer(self, is_asked(self) ? VERB_ACCEPT : VERB_OFFER, offer);
}

static void resign(void *owner)
{
    struct gomoku_table_screen *self = owner;

    if (table_screen_playing(&self->frame))
        table_screen_ask(&self->frame, VERB_RESIGN, 0, 0);
}

static bool save(void *owner, const char *path, struct error *error)
{
    struct gomoku_table_screen *self = owner;
    struct screen *screen = &self->frame.screen;
    const struct gomoku_session session = named_game(table_of(self));

    return gomoku_shared_save(
        screen, &session, table_client_time(self->frame.client, screen_now(screen)), path, error);
}

static void review(struct gomoku_table_screen *self)
{
    const struct gomoku_session session = named_game(table_of(self));

    gomoku_review_open_copy(self->frame.screen.app, &session);
}

/* A watcher's cursor keys step through the game. From its last move the view follows play. */
static void step(struct gomoku_table_screen *self, enum action action)
{
    if (action == ACTION_LEFT)
        self->stepped_to = max_int(0, self->session.step_count - 1);
    else if (action == ACTION_RIGHT)
        self->stepped_to = self->session.step_count + 1;
    else if (action == ACTION_LEFT_EDGE || action == ACTION_TOP_EDGE)
        self->stepped_to = 0;
    else if (action == ACTION_RIGHT_EDGE || action == ACTION_BOTTOM_EDGE)
        self->stepped_to = LATEST;
    show_game(self);
}

static void act(struct screen *screen, enum action action)
{
    struct gomoku_table_screen *self = (struct gomoku_table_screen *)screen;

    if (chooser_act(&self->chooser, action))
        return;
    if (action == ACTION_OPEN)
        place(self);
    else if (action == ACTION_UNDO)
        offer_or_accept(self, OFFER_UNDO);
    else if (action == ACTION_DRAW)
        offer_or_accept(self, OFFER_DRAW);
    else if (action == ACTION_REMATCH)
        offer_or_accept(self, OFFER_REMATCH);
    else if (action == ACTION_CLOSE && is_asked(self))
        send_offer(self, VERB_DECLINE, self->offer);
    else if (action == ACTION_RESIGN)
        gomoku_shared_ask_to_resign(screen->app, own_colour(self), resign, self);
    else if (action == ACTION_REVIEW)
        review(self);
    else if (action == ACTION_SAVE)
        gomoku_shared_ask_to_save(screen->app, save, self);
    else if (is_watcher(self))
        step(self, action);
    else
        action_move_cursor(action, &screen->grid);
}

static bool intercept(struct screen *screen, const struct event *event)
{
    return chooser_handle(&((struct gomoku_table_screen *)screen)->chooser, event);
}

static void point(struct screen *screen, const struct event *event)
{
    struct gomoku_table_screen *self = (struct gomoku_table_screen *)screen;

    if (pointer_click(&self->pointer, &screen->grid, event) &&
        self->pointer.button == EVENT_BUTTON_LEFT)
        place(self);
}

static void keep(struct table_screen *frame)
{
    const struct gomoku_session session = named_game(&frame->client->table);

    gomoku_keep(frame, &session);
}

static void let_go(struct screen *screen)
{
    ((struct gomoku_table_screen *)screen)->pointer.ignored = true;
}

static void free_screen(struct screen *screen)
{
    free(screen);
}

struct table_screen *gomoku_table_screen_new(struct app *app, struct table_link *link)
{
    static const struct table_screen_ops ops = {
        .game = {
            .title = N_("Sweepstone: Gomoku"),
            .scope = SCOPE_GOMOKU_TABLE,
            .help_topics = gomoku_table_help_topics,
            .write_help = gomoku_table_help_write,
            .write_status = gomoku_view_write_status,
            .hints = gomoku_view_hints,
            .layout = gomoku_view_layout,
            .draw = gomoku_view_draw,
            .act = act,
            .describe = describe,
            .intercept = intercept,
            .point = point,
            .tick = tick,
            .let_go = let_go,
            .free = free_screen,
        },
        .needs = gomoku_view_needs,
        .keep = keep,
    };
    struct gomoku_table_screen *self = memory_alloc(1, sizeof *self);

    table_screen_init(&self->frame, app, link, &ops);
    self->goban.panel_optional = true;
    self->chooser = (struct chooser){ .screen = &self->frame.screen, .chosen = choose };
    reset(self);
    return &self->frame;
}
