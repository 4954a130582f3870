#include "ui/together/table_screen.h"

#include <string.h>

#include "base/language.h"
#include "base/loop.h"
#include "base/stopwatch.h"
#include "ui/app.h"
#include "ui/menus.h"

enum { RESIGN_WAIT_MS = 500 };

static bool is_on_show(const struct table_screen *frame)
{
    return frame->screen.app->screen == &frame->screen;
}

/* Whether this client has a hand in the round, and has played it to the end. */
static bool has_finished(const struct table_client *client)
{
    const struct table *table = &client->table;
    const struct table_hand *hand = table_client_hand(client, client->seat);

    return hand && (hand->resigned || table_phase(table) == PHASE_OVER ||
                    (table->terms.game == TABLE_RACE && table_place(table, client->seat)));
}

bool table_screen_playing(const struct table_screen *frame)
{
    return table_client_hand(frame->client, frame->client->seat) && !has_finished(frame->client) &&
           !frame->link_ended;
}

bool table_screen_unfinished(const struct table_screen *frame)
{
    const struct table_client *client = frame->client;

    return !frame->link_ended && client->seat < TABLE_PLAYERS_MAX && !has_finished(client) &&
           table_phase(&client->table) != PHASE_OVER;
}

bool table_screen_report(struct table_screen *frame, enum table_refusal refusal)
{
    if (refusal != REFUSAL_NONE)
        screen_notify(frame->screen.app->screen, "%s", table_refusal_text(refusal));
    return refusal == REFUSAL_NONE;
}

bool table_screen_ask(struct table_screen *frame, enum table_verb verb, int first, int second)
{
    return !frame->link_ended &&
           table_screen_report(frame, table_client_act(frame->client, verb, first, second,
                                                       screen_now(&frame->screen)));
}

/* The link */

static void keep_round(struct table_screen *frame)
{
    const struct table_client *client = frame->client;

    if (table_client_hand(client, client->seat) && frame->kept_round != client->table.round) {
        frame->kept_round = client->table.round;
        frame->ops->keep(frame);
    }
}

static void end_link(struct table_screen *frame)
{
    frame->link_ended = frame->just_ended = true;
    frame->chat.typing = false;
    if (!is_on_show(frame))
        screen_notify(frame->screen.app->screen, "%s", table_link_problem(frame->link));
}

/* Tells a player who is at another screen that a round has started. */
static void announce_round(struct table_screen *frame)
{
    struct screen *shown = frame->screen.app->screen;

    frame->announced_round = frame->client->table.round;
    if (!is_on_show(frame))
        screen_notify(shown, _("A game has started at your table: %s returns to it."),
                      screen_key(shown, ACTION_TABLE).text);
}

int64_t table_screen_serve(struct table_screen *frame)
{
    const int64_t due = table_link_tick(frame->link, now_ms());
    struct table_client *client = frame->client;
    const struct table *table = &client->table;

    if (table_link_status(frame->link) == LINK_ENDED && !frame->link_ended)
        end_link(frame);
    if (table_phase(table) == PHASE_OVER && frame->ended_round != table->round) {
        frame->ended_round = table->round;
        frame->just_ended = true;
    }
    if (!table_screen_playing(frame))
        keep_round(frame);
    else if (frame->announced_round != table->round)
        announce_round(frame);
    table_screen_report(frame, client->denied);
    client->denied = REFUSAL_NONE;
    return due;
}

void table_screen_leave(struct table_screen *frame)
{
    const int64_t deadline = now_ms() + RESIGN_WAIT_MS;

    if (table_screen_playing(frame) && table_screen_ask(frame, VERB_RESIGN, 0, 0)) {
        for (int64_t due = table_screen_serve(frame);
             table_screen_playing(frame) && now_ms() < deadline; due = table_screen_serve(frame))
            loop_wait(sooner(due, deadline));
    }
    keep_round(frame);
    frame->leaving = true;
}

/* The chat's line */

void table_screen_open_chat(struct table_screen *frame)
{
    frame->chat.typing = !frame->link_ended;
}

static void close_chat(struct chat *chat)
{
    chat->typing = false;
    editor_set(&chat->line, "");
}

static void send_chat(struct table_screen *frame)
{
    struct chat *chat = &frame->chat;

    if (!table_screen_report(
            frame, table_client_say(frame->client, chat->line.text, screen_now(&frame->screen))))
        return;
    close_chat(chat);
    chat->scrolled = false;
}

static bool edit_chat(struct table_screen *frame, const struct event *event)
{
    struct editor *line = &frame->chat.line;
    const size_t cursor = line->cursor;

    if (!editor_handle(line, event))
        return false;
    if (text_printable(event->key) && line->cursor == cursor)
        screen_notify(&frame->screen, _("The line is full: chat takes %d characters at most."),
                      TABLE_CHAT_MAX);
    return true;
}

static int chat_page(const struct chat *chat)
{
    return max_int(1, chat->rect.h - 1);
}

/* Function keys and Alt still reach the menus. Returns whether the key was the line's. */
static bool type(struct table_screen *frame, const struct event *event)
{
    struct chat *chat = &frame->chat;
    const uint32_t key = event->key;

    screen_clear_notice(&frame->screen);
    if (key == K_ENTER)
        send_chat(frame);
    else if (key == K_ESCAPE)
        close_chat(chat);
    else if (key == K_UP || key == K_DOWN)
        chat_scroll(chat, key == K_UP ? -1 : 1);
    else if (key == K_PAGE_UP || key == K_PAGE_DOWN)
        chat_scroll(chat, key == K_PAGE_UP ? -chat_page(chat) : chat_page(chat));
    else
        return edit_chat(frame, event) || (key < K_F1 && key != K_CTRL('L'));
    return true;
}

/* The screen */

static bool game_intercepts(struct table_screen *frame, const struct event *event)
{
    return frame->ops->game.intercept && frame->ops->game.intercept(&frame->screen, event);
}

static bool intercept(struct screen *screen, const struct event *event)
{
    struct table_screen *frame = (struct table_screen *)screen;
    const struct rect field = frame->panel.field;

    if (event->type == EVENT_PASTE)
        table_screen_open_chat(frame);
    if (event->type == EVENT_KEY || event->type == EVENT_PASTE)
        return frame->chat.typing ? type(frame, event) : game_intercepts(frame, event);
    if (event->type == EVENT_WHEEL && !rect_contains(frame->panel.whole, event->x, event->y))
        return false;
    if (chat_point(&frame->chat, event) || event->type == EVENT_WHEEL)
        return true;
    if (event->type != EVENT_PRESS || !frame->chat.typing ||
        !rect_contains(field, event->x, event->y))
        return game_intercepts(frame, event);
    editor_point(&frame->chat.line, field.w - TABLE_PANEL_PROMPT,
                 event->x - field.x - TABLE_PANEL_PROMPT);
    return true;
}

static void write_status(const struct screen *screen, struct buffer *text)
{
    const struct table_screen *frame = (const struct table_screen *)screen;

    switch (table_link_status(frame->link)) {
    case LINK_SEATED:
        frame->ops->game.write_status(screen, text);
        break;
    case LINK_REDIALLING:
        buffer_add_text(text, _("The line was cut: reconnecting..."));
        break;
    case LINK_NEEDS_DIAL:
        buffer_printf(text, _("The line was cut, and ssh needs you to log in: press %s."),
                      screen_key(screen, ACTION_TABLE).text);
        break;
    case LINK_ENDED:
        buffer_add_text(text, table_link_problem(frame->link));
        break;
    }
}

static const struct control *hints(const struct screen *screen)
{
    static const struct control typing[] = { { ACTION_HELP, N_("help") },
                                             { ACTION_CLOSE, N_("close the chat") },
                                             { 0 } };
    const struct table_screen *frame = (const struct table_screen *)screen;

    return frame->chat.typing ? typing : frame->ops->game.hints(screen);
}

static void layout(struct screen *screen, struct rect room)
{
    struct table_screen *frame = (struct table_screen *)screen;
    struct table_panel *panel = &frame->panel;

    frame->ops->game.layout(screen, table_panel_layout(panel, &frame->chat, frame->link, room,
                                                       frame->ops->needs(frame)));
    screen->status_top = max_int(screen->status_top, panel->whole.y + panel->whole.h);
    screen_add_hotspot(screen, panel->people, ACTION_PEOPLE);
    if (!frame->chat.typing)
        screen_add_hotspot(screen, rect_empty(panel->field) ? frame->chat.rect : panel->field,
                           ACTION_CHAT);
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct table_screen *frame = (const struct table_screen *)screen;

    frame->ops->game.draw(screen, canvas);
    table_panel_draw(&frame->panel, &frame->chat, frame->link, screen_key(screen, ACTION_CHAT).text,
                     canvas);
}

static void act(struct screen *screen, enum action action)
{
    struct table_screen *frame = (struct table_screen *)screen;
    struct chat *chat = &frame->chat;

    if (action == ACTION_CHAT_UP || action == ACTION_CHAT_DOWN)
        chat_scroll(chat, action == ACTION_CHAT_UP ? -chat_page(chat) : chat_page(chat));
    else if (action == ACTION_CLOSE && chat->typing)
        close_chat(chat);
    else
        frame->ops->game.act(screen, action);
}

static struct menu_state describe(const struct screen *screen, enum action action)
{
    const struct table_screen *frame = (const struct table_screen *)screen;
    const bool coaching = action == ACTION_HINT || action == ACTION_ODDS || action == ACTION_REVIEW;

    if (action == ACTION_CHAT_UP || action == ACTION_CHAT_DOWN ||
        (action == ACTION_CLOSE && frame->chat.typing))
        return (struct menu_state){ 0 };
    return coaching && table_screen_playing(frame) ? (struct menu_state){ .disabled = true }
                                                   : frame->ops->game.describe(screen, action);
}

/* What the game's tick asks of the referee is sent by another tick at once. */
static int64_t tick(struct screen *screen)
{
    struct table_screen *frame = (struct table_screen *)screen;
    const int64_t link_due = table_screen_serve(frame);
    const size_t queued = frame->client->out.length;
    const int64_t game_due = frame->ops->game.tick(screen);

    return frame->client->out.length > queued ? screen_now(screen) : sooner(link_due, game_due);
}

/* A table's clock does not stop for a player who looks away. */
static void look_away(struct screen *screen)
{
    (void)screen;
}

/* The link goes last, since the game may still read the client. */
static void free_screen(struct screen *screen)
{
    struct table_screen *frame = (struct table_screen *)screen;
    struct table_link *link = frame->link;
    const bool leaving = frame->leaving;

    chat_free(&frame->chat);
    frame->ops->game.free(screen);
    table_link_close(link, leaving);
}

void table_screen_init(struct table_screen *frame, struct app *app, struct table_link *link,
                       const struct table_screen_ops *ops)
{
    struct table_client *client = table_link_client(link);
    struct screen_ops *own = &frame->screen_ops;

    *frame = (struct table_screen){
        .link = link,
        .client = client,
        .ops = ops,
        .screen_ops = ops->game,
        .chat = { .table = &client->table, .line = { .limit = TABLE_CHAT_MAX, .prose = true } },
    };
    own->menus = ops->game.scope == SCOPE_GOMOKU_TABLE ? gomoku_table_menus : mines_table_menus;
    own->write_status = write_status;
    own->hints = hints;
    own->layout = layout;
    own->draw = draw;
    own->act = act;
    own->describe = describe;
    own->intercept = intercept;
    own->tick = tick;
    own->leave = look_away;
    own->free = free_screen;
    screen_init(&frame->screen, app, own);
}
