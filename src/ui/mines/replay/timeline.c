#include "ui/mines/replay/timeline.h"

#include "base/language.h"
#include "base/message.h"
#include "base/text.h"

enum { LABEL_GAP = 2 };

static const struct sign {
    const char *unicode, *ascii;
    enum role role;
    int lane;
} signs[MOMENT_KINDS] = {
    [MOMENT_CERTAIN_MINE] = { "✱", "*", ROLE_DESK_ALERT, 0 },
    [MOMENT_NEEDLESS_GUESS] = { "▲", "!", ROLE_DESK_ALERT, 0 },
    [MOMENT_FORCED_GUESS] = { "◆", "%", ROLE_DESK_STRONG, 0 },
    [MOMENT_UNJUDGED] = { "◇", "?", ROLE_DESK_QUIET, 0 },
    [MOMENT_WRONG_FLAG] = { "⚑", "F", ROLE_DESK_ALERT, 1 },
    [MOMENT_HESITATION] = { "○", "o", ROLE_DESK_STRONG, 2 },
    [MOMENT_WASTED] = { "×", "x", ROLE_DESK_QUIET, 3 },
};

static const char *const lane_names[TIMELINE_LANES] = { N_("Guesses"), N_("Wrong flags"),
                                                        N_("Hesitations"), N_("Wasted clicks") };

static void draw_sign(const struct canvas *canvas, struct rect place, enum moment_kind kind,
                      bool chosen)
{
    const struct sign *sign = &signs[kind];

    canvas_text(canvas, place.x, place.y, canvas_ink(canvas, chosen ? ROLE_SELECTED : sign->role),
                canvas_glyph(canvas, sign->unicode, sign->ascii));
}

void timeline_draw_label(const struct review *review, int lane, struct rect row,
                         const struct canvas *canvas)
{
    enum moment_kind shown = MOMENT_FORCED_GUESS;
    struct message count;
    int total = 0;

    /* The lane's sign is that of the gravest kind in it. */
    for (int kind = MOMENT_KINDS; kind-- > 0;) {
        if (signs[kind].lane != lane)
            continue;
        total += review->tally[kind];
        if (review->tally[kind] > 0 || lane > 0)
            shown = (enum moment_kind)kind;
    }
    message_set(&count, "%d", total);
    draw_sign(canvas, row, shown, false);
    canvas_line(canvas, (struct rect){ row.x + 2, row.y, row.w - 3 - text_width(count.text), 1 },
                ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK_QUIET), _(lane_names[lane]));
    canvas_line(canvas, row, ALIGN_RIGHT, canvas_ink(canvas, ROLE_DESK), count.text);
}

static struct rect place_of(const struct timeline *timeline, const struct moment *moment)
{
    const struct playback *playback = timeline->playback;
    const int x = playback_column(playback, playback->time_of(playback->owner, moment->step));
    const int y = rect_empty(timeline->lanes) ? playback->track.y
                                              : timeline->lanes.y + signs[moment->kind].lane;

    return (struct rect){ x, y, 1, 1 };
}

static void draw_lanes(const struct timeline *timeline, const struct canvas *canvas)
{
    const struct playback *playback = timeline->playback;
    const struct rect lanes = timeline->lanes, track = playback->track;
    const struct rect now = { playback_column(playback, playback->position), lanes.y, 1, lanes.h };

    for (int lane = 0; lane < TIMELINE_LANES; lane++) {
        const int y = lanes.y + lane;

        timeline_draw_label(timeline->review, lane,
                            (struct rect){ lanes.x, y, track.x - lanes.x - LABEL_GAP, 1 }, canvas);
        canvas_fill(canvas, (struct rect){ track.x, y, track.w, 1 },
                    canvas_ink(canvas, ROLE_DESK_LINE), canvas_glyph(canvas, "┈", " "));
    }
    canvas_fill(canvas, now, canvas_ink(canvas, ROLE_DESK_ACCENT), canvas_glyph(canvas, "│", "|"));
}

/* Where signs share a place the gravest is on top, but under the knob and the chosen one. */
void timeline_draw(const struct timeline *timeline, const struct canvas *canvas)
{
    const struct review *review = timeline->review;
    const struct playback *playback = timeline->playback;
    const int knob = playback_column(playback, playback->position);

    if (rect_empty(playback->track))
        return;
    if (!rect_empty(timeline->lanes))
        draw_lanes(timeline, canvas);
    for (int kind = MOMENT_KINDS; kind-- > 0;) {
        for (int i = 0; i < review->count; i++) {
            if ((int)review->moments[i].kind != kind)
                continue;

            const struct rect place = place_of(timeline, &review->moments[i]);

            if (!rect_contains(place, knob, playback->track.y))
                draw_sign(canvas, place, review->moments[i].kind, false);
        }
    }
    if (timeline->chosen != TIMELINE_NO_MOMENT) {
        const struct moment *moment = &review->moments[timeline->chosen];

        draw_sign(canvas, place_of(timeline, moment), moment->kind, true);
    }
}

int timeline_hit(const struct timeline *timeline, int x, int y)
{
    const struct review *review = timeline->review;
    int hit = TIMELINE_NO_MOMENT;

    for (int i = 0; i < review->count && !rect_empty(timeline->playback->track); i++)
        if (rect_contains(place_of(timeline, &review->moments[i]), x, y) &&
            (hit == TIMELINE_NO_MOMENT || review->moments[i].kind < review->moments[hit].kind))
            hit = i;
    return hit;
}

int timeline_neighbour(const struct timeline *timeline, int direction)
{
    const struct review *review = timeline->review;
    int next = timeline->chosen + direction;

    if (timeline->chosen == TIMELINE_NO_MOMENT) {
        for (next = 0; next < review->count; next++)
            if (review->moments[next].step >= timeline->playback->made)
                break;
        next -= direction < 0;
    }
    return next >= 0 && next < review->count ? next : TIMELINE_NO_MOMENT;
}
