#include "ui/transport.h"

#include "base/stopwatch.h"

enum { NORMAL_SPEED = 2, PAGE_STEPS = 10, FRAME_MS = 100, BUTTON_WIDTH = 3, SPEED_WIDTH = 4 };

static const struct {
    int quarters;
    const char *label;
} speeds[] = { { 1, "1/4x" }, { 2, "1/2x" }, { 4, "1x" }, { 8, "2x" }, { 16, "4x" }, { 32, "8x" } };

/* From left to right. The speed is written between the last two. */
static const struct {
    enum action action;
    const char *glyph[2];
} buttons[] = {
    { ACTION_LEFT, { "‹", "<" } }, { ACTION_OPEN, { "►", "|>" } }, { ACTION_RIGHT, { "›", ">" } },
    { ACTION_DOWN, { "-", "-" } }, { ACTION_UP, { "+", "+" } },
};

enum { BUTTONS = COUNT_OF(buttons), CONTROLS_WIDTH = BUTTONS * BUTTON_WIDTH + SPEED_WIDTH + 4 };

const struct control transport_hints[] = {
    { ACTION_OPEN, "play" },   { ACTION_RIGHT, "step" },      { ACTION_UP, "faster" },
    { ACTION_ODDS, "odds" },   { ACTION_PLAY_ON, "play on" }, { ACTION_MENU, "menu" },
    { ACTION_CLOSE, "close" }, { ACTION_QUIT, "quit" },       { 0 },
};

struct transport transport_of(int count, int64_t (*time_of)(const void *owner, int step),
                              const void *owner)
{
    return (struct transport){
        .count = count, .time_of = time_of, .owner = owner, .speed = NORMAL_SPEED
    };
}

static int64_t time_after(const struct transport *transport, int made)
{
    return made > 0 ? transport->time_of(transport->owner, made - 1) : 0;
}

static int64_t length(const struct transport *transport)
{
    return time_after(transport, transport->count);
}

void transport_seek(struct transport *transport, int made)
{
    transport->made = clamp_int(made, 0, transport->count);
    transport->position = time_after(transport, transport->made);
    transport->playing = false;
}

static void go_to_time(struct transport *transport, int64_t time)
{
    transport->position = sooner(time, length(transport));
    while (transport->made > 0 && time_after(transport, transport->made) > transport->position)
        transport->made--;
    while (transport->made < transport->count &&
           time_after(transport, transport->made + 1) <= transport->position)
        transport->made++;
}

int64_t transport_tick(struct transport *transport, int64_t now)
{
    if (!transport->playing)
        return NEVER;

    const int quarters = speeds[transport->speed].quarters;
    go_to_time(transport, transport->position + (now - transport->advanced) * quarters / 4);
    transport->advanced = now;
    transport->playing = transport->made < transport->count;
    if (!transport->playing)
        return NEVER;
    return now +
           sooner(FRAME_MS, (time_after(transport, transport->made + 1) - transport->position) * 4 /
                                    quarters +
                                4);
}

bool transport_act(struct transport *transport, enum action action, int64_t now)
{
    switch (action) {
    case ACTION_OPEN:
    case ACTION_PAUSE:
        if (transport->made == transport->count)
            transport_seek(transport, 0);
        transport->playing = !transport->playing;
        transport->advanced = now;
        return true;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        transport_seek(transport, transport->made + (action == ACTION_LEFT ? -1 : 1));
        return true;
    case ACTION_LEFT_EDGE:
    case ACTION_RIGHT_EDGE:
        transport_seek(transport, action == ACTION_LEFT_EDGE ? 0 : transport->count);
        return true;
    case ACTION_TOP_EDGE:
    case ACTION_BOTTOM_EDGE:
        transport_seek(transport,
                       transport->made + (action == ACTION_TOP_EDGE ? -PAGE_STEPS : PAGE_STEPS));
        return true;
    case ACTION_UP:
    case ACTION_DOWN:
        transport->speed =
            clamp_int(transport->speed + (action == ACTION_UP ? 1 : -1), 0, COUNT_OF(speeds) - 1);
        return true;
    default:
        return false;
    }
}

bool transport_point(struct transport *transport, const struct event *event)
{
    const struct rect track = transport->track;

    if (event->type == EVENT_PRESS)
        transport->dragging =
            event->button == MOUSE_LEFT && rect_contains(track, event->x, event->y);
    if (!transport->dragging)
        return false;
    transport->dragging = event->type != EVENT_RELEASE;
    go_to_time(transport, length(transport) * clamp_int(event->x - track.x, 0, track.w - 1) /
                              max_int(1, track.w - 1));
    return true;
}

static struct rect button_rect(const struct transport *transport, int index)
{
    const struct rect rect = transport->rect;
    const int gaps =
        index < BUTTONS - 2 ? index : index + 1 + (index == BUTTONS - 1) * (SPEED_WIDTH - 1);

    return (struct rect){ rect.x + index * BUTTON_WIDTH + gaps, rect.y + rect.h - 1, BUTTON_WIDTH,
                          1 };
}

void transport_layout(struct transport *transport, struct screen *screen, struct rect rect)
{
    const int indent = rect.h > 1 ? 0 : CONTROLS_WIDTH + 1;

    transport->rect = rect;
    transport->track = (struct rect){ rect.x + indent, rect.y, rect.w - indent - (indent > 0), 1 };
    for (int i = 0; i < BUTTONS; i++)
        screen_add_spot(screen, button_rect(transport, i), buttons[i].action);
}

static void draw_track(const struct transport *transport, const struct canvas *canvas)
{
    const struct ink accent = canvas_ink(canvas, ROLE_PANEL_ACCENT);
    struct rect done = transport->track;

    if (rect_empty(done))
        return;
    canvas_fill(canvas, done, canvas_ink(canvas, ROLE_PANEL_BORDER),
                canvas_glyph(canvas, "─", "-"));
    done.w =
        (int)(length(transport) > 0 ? transport->position * (done.w - 1) / length(transport) : 0);
    canvas_fill(canvas, done, accent, canvas_glyph(canvas, "━", "="));
    canvas_text(canvas, done.x + done.w, done.y, accent, canvas_glyph(canvas, "◉", "#"));
}

void transport_draw(const struct transport *transport, const struct screen *screen,
                    const struct canvas *canvas)
{
    const struct rect slower = button_rect(transport, BUTTONS - 2);

    if (rect_empty(transport->rect))
        return;
    canvas_fill(canvas, transport->rect, canvas_ink(canvas, ROLE_PANEL), " ");
    for (int i = 0; i < BUTTONS; i++) {
        const bool stops = buttons[i].action == ACTION_OPEN && transport->playing;
        const struct ink ink = canvas_ink(
            canvas, screen_holding(screen, buttons[i].action) ? ROLE_SELECTED : ROLE_BUTTON);

        canvas_fill(canvas, button_rect(transport, i), ink, " ");
        canvas_line(canvas, button_rect(transport, i), ALIGN_CENTRE, ink_styled(ink, STYLE_BOLD),
                    stops ? canvas_glyph(canvas, "‖", "||")
                          : buttons[i].glyph[!canvas->look.unicode]);
    }
    canvas_line(canvas, (struct rect){ slower.x + BUTTON_WIDTH, slower.y, SPEED_WIDTH, 1 },
                ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL), speeds[transport->speed].label);
    draw_track(transport, canvas);
}
