#include "ui/together/table_screen.h"

#include "ui/app.h"
#include "ui/menus.h"

bool table_screen_playing(const struct table_screen *frame)
{
    const struct table_client *client = frame->client;
    const struct table_hand *hand = table_client_hand(client, client->seat);

    return hand && !hand->resigned && !frame->link_ended &&
           table_phase(&client->table) == PHASE_PLAYING &&
           (client->table.terms.game != TABLE_RACE || !table_place(&client->table, client->seat));
}

bool table_screen_report(struct table_screen *frame, enum table_refusal refusal)
{
    if (refusal != REFUSAL_NONE)
        screen_notify(&frame->screen, "%s", table_refusal_text(refusal));
    return refusal == REFUSAL_NONE;
}

bool table_screen_ask(struct table_screen *frame, enum table_verb verb, int first, int second)
{
    return !frame->link_ended &&
           table_screen_report(frame, table_client_act(frame->client, verb, first, second,
                                                       screen_now(&frame->screen)));
}

struct ink table_seat_ink(const struct display *display, int seat)
{
    static const struct colour colours[TABLE_PLAYERS_MAX] = {
        { 75, BRIGHT | CYAN },     { 215, BRIGHT | YELLOW }, { 114, BRIGHT | GREEN },
        { 212, BRIGHT | MAGENTA }, { 210, BRIGHT | RED },    { 80, CYAN },
        { 147, BRIGHT | WHITE },   { 186, YELLOW },
    };
    struct ink ink = theme_ink(display->theme, ROLE_DESK_STRONG);

    if (seat >= 0 && seat < TABLE_PLAYERS_MAX)
        ink.fg = colours[seat];
    return ink;
}

int64_t table_screen_serve(struct table_screen *frame)
{
    const int64_t due = table_link_tick(frame->link, screen_now(&frame->screen));
    struct table_client *client = frame->client;
    const struct table *table = &client->table;

    if (table_link_status(frame->link) == LINK_ENDED && !frame->link_ended)
        frame->link_ended = frame->just_ended = true;
    if (table_phase(table) == PHASE_OVER && frame->ended_round != table->round) {
        frame->ended_round = table->round;
        frame->just_ended = true;
    }
    if (table->started && table_client_hand(client, client->seat) && !table_screen_playing(frame) &&
        frame->kept_round != table->round) {
        frame->kept_round = table->round;
        frame->ops->keep(frame);
    }
    table_screen_report(frame, client->denied);
    client->denied = REFUSAL_NONE;
    return due;
}

static int64_t tick(struct screen *screen)
{
    struct table_screen *frame = (struct table_screen *)screen;
    const int64_t link_due = table_screen_serve(frame);
    const size_t queued = frame->client->out.length;
    const int64_t game_due = frame->ops->game.tick(screen);

    return frame->client->out.length > queued ? screen_now(screen) : sooner(link_due, game_due);
}

static void leave(struct screen *screen)
{
    (void)screen;
}

void table_screen_init(struct table_screen *frame, struct app *app, struct table_link *link,
                       const struct table_screen_ops *ops)
{
    *frame = (struct table_screen){
        .link = link, .client = table_link_client(link), .ops = ops, .screen_ops = ops->game
    };
    frame->screen_ops.menus =
        ops->game.scope == SCOPE_GOMOKU_TABLE ? gomoku_table_menus : mines_table_menus;
    frame->screen_ops.tick = tick;
    frame->screen_ops.leave = leave;
    screen_init(&frame->screen, app, &frame->screen_ops);
}
