#include "ui/gomoku/play_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tui/widgets/question.h"
#include "ui/gomoku/board/goban.h"
#include "ui/gomoku/board/pointer.h"
#include "ui/gomoku/board/sidebar.h"
#include "ui/gomoku/ending.h"
#include "ui/gomoku/help.h"
#include "ui/gomoku/menu_screen.h"
#include "ui/gomoku/players/player.h"
#include "ui/gomoku/start.h"
#include "ui/gomoku/study/study.h"
#include "ui/gomoku/thinker.h"
#include "ui/gomoku/words.h"

enum { DOT_MS = 300 }; /* the pace of the dots that show thinking */

struct play_screen {
    struct screen screen;
    struct gomoku_shared *shared;
    struct gomoku_session *session; /* the one in `shared` */
    struct player *players[2];      /* Black, then White; NULL for a local player */
    int64_t turn_began;
    struct thinker thinker;
    struct thought advice;  /* the hint for the position on the board, if `hinted` */
    struct message message; /* about the last move; on the status line until the next */
    struct ending ending;
    enum stone brush; /* the colour that setting up places */
    struct goban goban;
    struct pointer pointer;
};

static void interrupt_players(struct play_screen *self)
{
    for (int i = 0; i < COUNT_OF(self->players); i++)
        if (self->players[i])
            self->players[i]->ops->interrupt(self->players[i]);
}

/* Drops the searches and the messages that belong to the position on the board. */
static void forget_position(struct play_screen *self)
{
    interrupt_players(self);
    job_cancel(&self->thinker.job);
    self->turn_began = screen_now(&self->screen);
    self->ending.due = false;
    self->ending.flourish = (struct ripple){ 0 };
    self->advice.hinted = false;
    self->message.text[0] = '\0';
}

static void reset(struct screen *screen)
{
    struct play_screen *self = (struct play_screen *)screen;
    const struct gomoku_board *board = &self->session->game.board;
    const struct gomoku_point centre = gomoku_board_centre(board);

    forget_position(self);
    self->goban.followed = 0;
    self->pointer.ignored = false;
    self->brush = STONE_BLACK;
    screen->grid = (struct grid){
        .columns = board->size, .rows = board->size, .cursor_x = centre.x, .cursor_y = centre.y
    };
}

/* Call after any change to the position or the result, which is the player's if `local`. */
static void changed(struct play_screen *self, bool local)
{
    if (local)
        self->shared->previous.kept = false;
    self->shared->touched = true;
    forget_position(self);
    if (self->session->game.result != RESULT_NONE)
        ending_begin(&self->ending);
}

/* Carries out a command of either player. Returns whether it was legal. */
static bool apply(struct play_screen *self, enum stone colour, struct gomoku_command command)
{
    struct gomoku_session *session = self->session;
    const enum gomoku_ruling ruling =
        gomoku_session_apply(session, colour, command, screen_now(&self->screen));

    if (gomoku_ruling_forbids(ruling))
        screen_notify(&self->screen, "%s",
                      gomoku_words_forbidden(&session->game.board, command.point, ruling).text);
    if (ruling != RULING_LEGAL)
        return false;
    if (command.kind == GOMOKU_PLACE && gomoku_terms_is_local(&session->terms, colour))
        screen_clear_notice(&self->screen);
    if (command.kind == GOMOKU_PLACE || session->game.result != RESULT_NONE)
        changed(self, gomoku_terms_is_local(&session->terms, colour));
    return true;
}

/* The colour that the keys and the mouse act for: between two people, the side to move. */
static enum stone local_colour(const struct gomoku_session *session)
{
    return gomoku_terms_both_local(&session->terms) ? session->game.turn
                                                    : gomoku_terms_person(&session->terms);
}

/* A click or key on the cursor's point. While setting up, `other` places the other colour. */
static void touch(struct play_screen *self, bool other)
{
    struct gomoku_session *session = self->session;
    const struct gomoku_point point = { self->screen.grid.cursor_x, self->screen.grid.cursor_y };
    const enum stone brush = other ? stone_other(self->brush) : self->brush;

    if (session->editing) {
        gomoku_session_put(session, point,
                           gomoku_board_at(&session->game.board, point) ? STONE_NONE : brush);
        screen_clear_notice(&self->screen);
        changed(self, true);
    } else if (!other) {
        apply(self, local_colour(session), (struct gomoku_command){ GOMOKU_PLACE, point });
    }
}

static void accept_draw(void *owner)
{
    struct play_screen *self = owner;

    apply(self, stone_other(self->session->draw_offer),
          (struct gomoku_command){ .kind = GOMOKU_ACCEPT_DRAW });
}

static void offer_draw(struct play_screen *self)
{
    const enum stone colour = local_colour(self->session);

    apply(self, colour, (struct gomoku_command){ .kind = GOMOKU_OFFER_DRAW });
    if (gomoku_terms_both_local(&self->session->terms))
        question_ask(&self->screen.app->shell, "Offer",
                     colour == STONE_BLACK ? "Black offers a draw. Does White accept?"
                                           : "White offers a draw. Does Black accept?",
                     "&Yes, accept", "&No, play on", accept_draw, self);
}

static void resign(void *owner)
{
    struct play_screen *self = owner;

    apply(self, local_colour(self->session), (struct gomoku_command){ .kind = GOMOKU_RESIGN });
}

static void hint(struct play_screen *self)
{
    gomoku_session_hint(self->session);
    if (self->advice.hinted)
        grid_set_cursor(&self->screen.grid, self->advice.hint.move.x, self->advice.hint.move.y);
    else
        thinker_ask(&self->thinker, &self->session->game);
}

/* The player that the terms now give this colour; NULL for a local one. */
static struct player *player_of(struct play_screen *self, enum stone colour)
{
    struct player **player = &self->players[colour - STONE_BLACK];
    const bool local = gomoku_terms_is_local(&self->session->terms, colour);

    if (*player && local) {
        (*player)->ops->close(*player);
        *player = NULL;
    } else if (!*player && !local) {
        *player = player_built_in(screen_settings(&self->screen));
    }
    return *player;
}

/* Carries out the commands that the player of `colour` has ready. */
static void serve_player(struct play_screen *self, enum stone colour)
{
    struct screen *screen = &self->screen;
    struct player *player = player_of(self, colour);
    struct player_reply reply;

    /* A local player declines a draw by closing the question in any other way than with Yes. */
    if (!player && screen->app->shell.top == &screen->layer)
        apply(self, colour, (struct gomoku_command){ .kind = GOMOKU_DECLINE_DRAW });
    while (player && player->ops->take(player, self->session, &reply) &&
           apply(self, colour, reply.command)) {
        if (reply.command.kind == GOMOKU_DECLINE_DRAW)
            screen_notify(screen, "The computer declines the draw, and plays on.");
        else if (gomoku_session_in_play(self->session))
            self->message =
                gomoku_words_judgement(reply.judgement, screen_key(screen, ACTION_UNDO).text);
    }
}

static struct sidebar_scene sidebar_of(const struct play_screen *self)
{
    const struct rect top = self->screen.app->shell.top->rect;
    const struct rect covered = rect_overlap(top, self->goban.panel);

    return (struct sidebar_scene){ .session = self->session,
                                   .brush = self->brush,
                                   .rect = self->goban.panel,
                                   .covered_rows =
                                       self->ending.shown && !rect_empty(covered) ? covered.h : 0 };
}

static int64_t tick(struct screen *screen)
{
    struct play_screen *self = (struct play_screen *)screen;

    ending_show(&self->ending);
    gomoku_session_resume(self->session, screen_now(screen));
    if (thinker_answer(&self->thinker, &self->advice) && self->advice.hinted)
        hint(self);
    serve_player(self, STONE_BLACK);
    serve_player(self, STONE_WHITE);

    const int64_t now = screen_now(screen);
    const int64_t dot = gomoku_session_computer_to_move(self->session) ? now + DOT_MS : NEVER;
    return sooner(dot, ripple_tick(&self->ending.flourish, now));
}

static bool can(const struct gomoku_shared *shared, enum action action)
{
    const struct gomoku_session *session = &shared->session;

    switch (action) {
    case ACTION_RESTART:
        return !session->editing;
    case ACTION_HINT:
        return gomoku_session_in_play(session) && !gomoku_session_computer_to_move(session);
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

static struct menu_state describe(const struct screen *screen, enum action action)
{
    return (struct menu_state){ .disabled = !can(gomoku_screen_shared(screen), action) };
}

/* Carries out an undo, a redo or a step of setting up. Returns whether the game changed. */
static bool change_session(struct play_screen *self, enum action action)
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

static void act(struct screen *screen, enum action action)
{
    struct play_screen *self = (struct play_screen *)screen;

    if (action == ACTION_BACK || action == ACTION_REVIEW)
        forget_position(self);
    if (action == ACTION_OPEN)
        touch(self, false);
    else if (action == ACTION_BACK)
        gomoku_menu_open(self->shared);
    else if (action == ACTION_REVIEW)
        gomoku_review_open(self->shared);
    else if (action == ACTION_HINT)
        hint(self);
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
        changed(self, true);
    else if (!gomoku_shared_act(self->shared, action))
        action_move_cursor(action, &screen->grid);
}

static void point(struct screen *screen, const struct event *event)
{
    struct play_screen *self = (struct play_screen *)screen;

    if (pointer_click(&self->pointer, &screen->grid, event))
        touch(self, self->pointer.button != EVENT_BUTTON_LEFT);
}

static struct goban_scene scene_of(const struct play_screen *self)
{
    const struct gomoku_step *last = gomoku_session_last(self->session);

    return (struct goban_scene){
        .game = &self->session->game,
        .last = last ? &last->point : NULL,
        .moves = self->session->step_count,
        .line = &self->advice.hint.move,
        .line_length = self->advice.hinted,
        .cursor = self->session->game.result == RESULT_NONE,
        .flourish = self->ending.flourish,
    };
}

static void layout(struct screen *screen, struct rect room)
{
    struct play_screen *self = (struct play_screen *)screen;
    const struct goban_scene scene = scene_of(self);

    goban_layout(&self->goban, &scene, screen, room);

    const struct sidebar_scene sidebar = sidebar_of(self);
    const int head = sidebar_head_rows(&sidebar);
    struct rect *card = &self->ending.room;

    sidebar_layout(&sidebar, screen);
    /* The result goes below the players, or on the plain screen in unbroken lines at the foot. */
    *card = goban_is_plain(screen) ? (struct rect){ 0 } : self->goban.beside;
    if (head)
        *card = rect_overlap(*card, (struct rect){ sidebar.rect.x - 1, card->y + head + 1,
                                                   sidebar.rect.w + 2, sidebar.rect.h - head - 1 });
}

/* Whose turn it is, or the result. */
static struct message headline(const struct play_screen *self)
{
    const struct gomoku_session *session = self->session;
    const char *separator = screen_separator(&self->screen);
    const bool black = session->game.turn == STONE_BLACK;
    const int dots = (int)((screen_now(&self->screen) - self->turn_began) / DOT_MS % 4);
    struct message state = { "" };

    if (session->editing)
        message_set(&state, black ? "Setting up%sBlack to move" : "Setting up%sWhite to move",
                    separator);
    else if (session->game.result != RESULT_NONE)
        message_set(&state, "%s",
                    goban_is_plain(&self->screen) ? gomoku_words_result(session->game.result)
                                                  : gomoku_words_outcome(session));
    else if (gomoku_session_computer_to_move(session))
        message_set(&state, black ? "Black is thinking%-3.*s" : "White is thinking%-3.*s", dots,
                    "...");
    else
        message_set(&state, black ? "Black to move" : "White to move");
    return gomoku_words_headline(&session->terms, separator, state.text);
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct play_screen *self = (const struct play_screen *)screen;
    const struct goban_scene scene = scene_of(self);
    const struct sidebar_scene sidebar = sidebar_of(self);

    goban_draw(&self->goban, &scene, headline(self).text, &screen->grid, canvas);
    sidebar_draw(&sidebar, screen, canvas);
}

static void write_terms(const struct gomoku_session *session, const char *separator,
                        struct buffer *text)
{
    const struct gomoku_board *board = &session->terms.board;
    const char *unranked = gomoku_words_unranked(gomoku_credit(session, OUTCOME_WIN).penalty);

    buffer_printf(text, "%s%s%dx%d, %s", gomoku_words_mode(session->terms.mode), separator,
                  board->size, board->size, gomoku_words_rules[board->rule]);
    if (unranked)
        buffer_printf(text, "%s%s", separator, unranked);
}

static void write_status(const struct screen *screen, struct buffer *text)
{
    const struct play_screen *self = (const struct play_screen *)screen;
    const struct gomoku_session *session = self->session;

    /* An endgame's task stays beside a notice, such as that about the game before it. */
    if (screen->notice.text[0] && !(session->terms.endgame && session->step_count == 0))
        return;
    if (self->advice.hinted)
        buffer_add_text(text, gomoku_words_hint(&session->game.board, self->advice.hint).text);
    else if (job_busy(&self->thinker.job))
        buffer_add_text(text, "Looking for the best move");
    else if (self->message.text[0])
        buffer_add_text(text, self->message.text);
    else if (session->editing && !sidebar_head_rows(&(struct sidebar_scene){
                                     .session = session, .rect = self->goban.panel }))
        buffer_printf(text, "Placing %s%sYou play %s", gomoku_words_colour(self->brush),
                      screen_separator(screen),
                      gomoku_words_colour(gomoku_terms_person(&session->terms)));
    else if (session->editing)
        buffer_add_text(
            text, "Click to place or remove a stone; the right button places the other colour.");
    else if (session->terms.endgame && session->step_count == 0)
        buffer_printf(text,
                      gomoku_terms_person(&session->terms) == STONE_BLACK
                          ? "Black to play and win in %d moves."
                          : "White to play and win in %d moves.",
                      endgame_get(session->terms.endgame).moves);
    else
        write_terms(session, screen_separator(screen), text);
}

static const struct control *hints(const struct screen *screen)
{
    static const struct control controls[] = {
        { ACTION_OPEN, "place" },    { ACTION_UNDO, "undo" }, { ACTION_HINT, "hint" },
        { ACTION_REVIEW, "review" }, { ACTION_NEW, "new" },   { ACTION_MENU, "menu" },
        { ACTION_HELP, "help" },     { ACTION_QUIT, "quit" }, { 0 },
    };
    static const struct control editing_controls[] = {
        { ACTION_FIGHT, "fight" },       { ACTION_OPEN, "place" },
        { ACTION_SWAP_STONE, "colour" }, { ACTION_UNDO, "undo" },
        { ACTION_MENU, "menu" },         { ACTION_HELP, "help" },
        { ACTION_QUIT, "quit" },         { 0 },
    };

    return gomoku_screen_shared(screen)->session.editing ? editing_controls : controls;
}

static void let_go(struct screen *screen)
{
    ((struct play_screen *)screen)->pointer.ignored = true;
}

static void leave(struct screen *screen)
{
    struct play_screen *self = (struct play_screen *)screen;

    interrupt_players(self);
    gomoku_session_pause(self->session, screen_now(screen));
}

static void free_screen(struct screen *screen)
{
    struct play_screen *self = (struct play_screen *)screen;

    gomoku_scores_close(&self->shared->scores);
    for (int i = 0; i < COUNT_OF(self->players); i++)
        if (self->players[i])
            self->players[i]->ops->close(self->players[i]);
    thinker_free(&self->thinker);
    free(self->shared);
    free(self);
}

struct screen *gomoku_screen_new(struct app *app)
{
    static const struct screen_ops ops = {
        .title = "Sweepstone: Gomoku",
        .scope = SCOPE_GOMOKU_PLAY,
        .menus = gomoku_shared_menus,
        .help_topics = gomoku_help_topics,
        .write_help = gomoku_help_write,
        .write_status = write_status,
        .hints = hints,
        .layout = layout,
        .draw = draw,
        .act = act,
        .describe = describe,
        .point = point,
        .tick = tick,
        .let_go = let_go,
        .leave = leave,
        .free = free_screen,
    };
    struct play_screen *self = memory_alloc(1, sizeof *self);

    screen_init(&self->screen, app, &ops);
    self->shared = memory_alloc(1, sizeof *self->shared);
    self->shared->play = &self->screen;
    self->shared->reset = reset;
    self->shared->scores.app = app;
    self->session = &self->shared->session;
    self->ending = (struct ending){ .shared = self->shared };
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
    return ((const struct play_screen *)screen)->shared;
}
