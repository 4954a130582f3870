#include "tui/widgets/scroller.h"

void scroller_fit(struct scroller *scroller, int total, int visible, struct rect bar, bool across)
{
    scroller->total = total;
    scroller->visible = clamp_int(visible, 1, total);
    scroller->bar = scroller->visible < total ? bar : (struct rect){ 0 };
    scroller->across = across;
    scroller_move(scroller, 0);
}

static int last_first(const struct scroller *scroller)
{
    return max_int(0, scroller->total - scroller->visible);
}

bool scroller_move(struct scroller *scroller, int by)
{
    const int before = scroller->first;

    scroller->first = clamp_int(before + by, 0, last_first(scroller));
    return scroller->first != before;
}

int scroller_nearest(const struct scroller *scroller, int index)
{
    return clamp_int(index, scroller->first, scroller->first + scroller->visible - 1);
}

void scroller_reveal(struct scroller *scroller, int index)
{
    scroller_move(scroller, index - scroller_nearest(scroller, index));
}

/* The bar without its two arrows. */
static int track_length(const struct scroller *scroller)
{
    return (scroller->across ? scroller->bar.w : scroller->bar.h) - 2;
}

static int scaled(int value, int to, int from)
{
    return (int)(((int64_t)value * to + from / 2) / max_int(from, 1));
}

static int thumb_length(const struct scroller *scroller)
{
    const int track = track_length(scroller);

    return clamp_int(scaled(scroller->visible, track, scroller->total), 1, track - 1);
}

bool scroller_handle(struct scroller *scroller, const struct event *event)
{
    const int track = track_length(scroller);
    const int at = (scroller->across ? event->x - scroller->bar.x : event->y - scroller->bar.y) - 1;

    if (event->type == EVENT_PRESS) {
        scroller->dragging = false;
        if (event->button != EVENT_BUTTON_LEFT || !rect_contains(scroller->bar, event->x, event->y))
            return false;
        scroller->dragging = true;
        scroller->stepping = at < 0 || at >= track;
        if (scroller->stepping) {
            scroller_move(scroller, at < 0 ? -1 : 1);
            return true;
        }
    } else if (!scroller->dragging || (event->type != EVENT_DRAG && event->type != EVENT_RELEASE)) {
        return false;
    } else if (event->type == EVENT_RELEASE || scroller->stepping) {
        scroller->dragging = event->type != EVENT_RELEASE;
        return true;
    }

    const int thumb = thumb_length(scroller);
    const int travel = max_int(1, track - thumb);
    scroller->first = scaled(clamp_int(at - thumb / 2, 0, travel), last_first(scroller), travel);
    return true;
}

static struct rect stretch(const struct scroller *scroller, int from, int length)
{
    const struct rect bar = scroller->bar;

    return scroller->across ? (struct rect){ bar.x + from, bar.y, length, 1 }
                            : (struct rect){ bar.x, bar.y + from, 1, length };
}

void scroller_draw(const struct scroller *scroller, const struct canvas *canvas)
{
    if (rect_empty(scroller->bar))
        return;

    const bool across = scroller->across;
    const int track = track_length(scroller);
    const int thumb = thumb_length(scroller);
    const int offset = scaled(scroller->first, track - thumb, last_first(scroller));
    const struct ink quiet = canvas_ink(canvas, ROLE_PANEL_BORDER);
    const struct ink accent = canvas_ink(canvas, ROLE_PANEL_ACCENT);

    canvas_fill(canvas, scroller->bar, quiet,
                across ? canvas_glyph(canvas, "─", "-") : canvas_glyph(canvas, "│", "|"));
    if (track > 0)
        canvas_fill(canvas, stretch(scroller, 1 + offset, thumb), accent,
                    canvas_glyph(canvas, across ? "━" : "┃", "#"));
    canvas_fill(canvas, stretch(scroller, 0, 1), accent,
                across ? canvas_glyph(canvas, "◂", "<") : canvas_glyph(canvas, "▴", "^"));
    canvas_fill(canvas, stretch(scroller, track + 1, 1), accent,
                across ? canvas_glyph(canvas, "▸", ">") : canvas_glyph(canvas, "▾", "v"));
}
