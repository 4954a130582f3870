#include "ui/playback.h"

#include "base/language.h"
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

const struct control playback_hints[] = {
    { ACTION_OPEN, N_("play") },   { ACTION_RIGHT, N_("step") },      { ACTION_UP, N_("faster") },
    { ACTION_ODDS, N_("odds") },   { ACTION_PLAY_ON, N_("play on") }, { ACTION_MENU, N_("menu") },
    { ACTION_CLOSE, N_("close") }, { ACTION_QUIT, N_("quit") },       { 0 },
};

struct playback playback_of(int count, int64_t (*time_of)(const void *owner, int step),
                            const void *owner)
{
    return (struct playback){
        .count = count, .time_of = time_of, .owner = owner, .speed = NORMAL_SPEED
    };
}

static int64_t time_after(const struct playback *playback, int made)
{
    return made > 0 ? playback->time_of(playback->owner, made - 1) : 0;
}

static int64_t length(const struct playback *playback)
{
    return time_after(playback, playback->count);
}

void playback_seek(struct playback *playback, int made)
{
    playback->made = clamp_int(made, 0, playback->count);
    playback->position = time_after(playback, playback->made);
    playback->playing = false;
}

static void go_to_time(struct playback *playback, int64_t time)
{
    playback->position = sooner(time, length(playback));
    while (playback->made > 0 && time_after(playback, playback->made) > playback->position)
        playback->made--;
    while (playback->made < playback->count &&
           time_after(playback, playback->made + 1) <= playback->position)
        playback->made++;
}

int64_t playback_tick(struct playback *playback, int64_t now)
{
    if (!playback->playing)
        return NEVER;

    const int quarters = speeds[playback->speed].quarters;
    go_to_time(playback, playback->position + (now - playback->advanced) * quarters / 4);
    playback->advanced = now;
    playback->playing = playback->made < playback->count;
    if (!playback->playing)
        return NEVER;
    return now + sooner(FRAME_MS, (time_after(playback, playback->made + 1) - playback->position) *
                                          4 / quarters +
                                      4);
}

bool playback_act(struct playback *playback, enum action action, int64_t now)
{
    switch (action) {
    case ACTION_OPEN:
    case ACTION_PAUSE:
        if (playback->made == playback->count)
            playback_seek(playback, 0);
        playback->playing = !playback->playing;
        playback->advanced = now;
        return true;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        playback_seek(playback, playback->made + (action == ACTION_LEFT ? -1 : 1));
        return true;
    case ACTION_LEFT_EDGE:
    case ACTION_RIGHT_EDGE:
        playback_seek(playback, action == ACTION_LEFT_EDGE ? 0 : playback->count);
        return true;
    case ACTION_TOP_EDGE:
    case ACTION_BOTTOM_EDGE:
        playback_seek(playback,
                      playback->made + (action == ACTION_TOP_EDGE ? -PAGE_STEPS : PAGE_STEPS));
        return true;
    case ACTION_UP:
    case ACTION_DOWN:
        playback->speed =
            clamp_int(playback->speed + (action == ACTION_UP ? 1 : -1), 0, COUNT_OF(speeds) - 1);
        return true;
    default:
        return false;
    }
}

const char *playback_help(enum action action)
{
    static const char *const help[ACTION_COUNT] = {
        [ACTION_OPEN] = N_("Play or pause"),
        [ACTION_PAUSE] = N_("Play or pause"),
        [ACTION_LEFT] = N_("Step back"),
        [ACTION_RIGHT] = N_("Step forward"),
        [ACTION_LEFT_EDGE] = N_("Go to the start"),
        [ACTION_RIGHT_EDGE] = N_("Go to the end"),
        [ACTION_TOP_EDGE] = N_("Go ten moves back"),
        [ACTION_BOTTOM_EDGE] = N_("Go ten moves forward"),
        [ACTION_UP] = N_("Play faster"),
        [ACTION_DOWN] = N_("Play slower"),
    };

    return _(help[action] ? help[action] : action_table[action].help);
}

bool playback_point(struct playback *playback, const struct event *event)
{
    const struct rect track = playback->track;

    if (event->type == EVENT_PRESS)
        playback->dragging =
            event->button == EVENT_BUTTON_LEFT && rect_contains(track, event->x, event->y);
    if (!playback->dragging)
        return false;
    playback->dragging = event->type != EVENT_RELEASE;
    go_to_time(playback, length(playback) * clamp_int(event->x - track.x, 0, track.w - 1) /
                             max_int(1, track.w - 1));
    return true;
}

static struct rect button_rect(const struct playback *playback, int index)
{
    const struct rect rect = playback->rect;
    const int gaps =
        index < BUTTONS - 2 ? index : index + 1 + (index == BUTTONS - 1) * (SPEED_WIDTH - 1);

    return (struct rect){ rect.x + index * BUTTON_WIDTH + gaps, rect.y + rect.h - 1, BUTTON_WIDTH,
                          1 };
}

void playback_layout(struct playback *playback, struct screen *screen, struct rect rect)
{
    const int indent = rect.h > 1 ? 0 : CONTROLS_WIDTH + 1;

    playback->rect = rect;
    playback->track = (struct rect){ rect.x + indent, rect.y, rect.w - indent - (indent > 0), 1 };
    for (int i = 0; i < BUTTONS; i++)
        screen_add_hotspot(screen, button_rect(playback, i), buttons[i].action);
}

int playback_column(const struct playback *playback, int64_t time)
{
    const struct rect track = playback->track;

    return track.x + (int)(length(playback) > 0 ? time * (track.w - 1) / length(playback) : 0);
}

static void draw_track(const struct playback *playback, const struct canvas *canvas)
{
    const struct ink accent = canvas_ink(canvas, ROLE_DESK_ACCENT);
    struct rect done = playback->track;

    if (rect_empty(done))
        return;
    canvas_fill(canvas, done, canvas_ink(canvas, ROLE_DESK_QUIET), canvas_glyph(canvas, "─", "-"));
    done.w = playback_column(playback, playback->position) - done.x;
    canvas_fill(canvas, done, accent, canvas_glyph(canvas, "━", "="));
    canvas_text(canvas, done.x + done.w, done.y, accent, canvas_glyph(canvas, "●", "#"));
}

void playback_draw(const struct playback *playback, const struct screen *screen,
                   const struct canvas *canvas)
{
    const struct rect slower = button_rect(playback, BUTTONS - 2);

    canvas_fill(canvas, playback->rect, canvas_ink(canvas, ROLE_DESK), " ");
    draw_track(playback, canvas);
    if (rect_empty(playback->rect))
        return;
    for (int i = 0; i < BUTTONS; i++) {
        const bool stops = buttons[i].action == ACTION_OPEN && playback->playing;
        const struct ink ink = canvas_ink(
            canvas, screen_holding(screen, buttons[i].action) ? ROLE_SELECTED : ROLE_BUTTON);

        canvas_fill(canvas, button_rect(playback, i), ink, " ");
        canvas_line(canvas, button_rect(playback, i), ALIGN_CENTRE, ink_styled(ink, STYLE_BOLD),
                    stops ? canvas_glyph(canvas, "‖", "||")
                          : buttons[i].glyph[!canvas->display.unicode]);
    }
    canvas_line(canvas, (struct rect){ slower.x + BUTTON_WIDTH, slower.y, SPEED_WIDTH, 1 },
                ALIGN_CENTRE, canvas_ink(canvas, ROLE_DESK), speeds[playback->speed].label);
}
