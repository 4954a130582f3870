#include "ui/footer.h"

#include "base/language.h"
#include "base/stopwatch.h"
#include "base/text.h"

enum {
    ROW_MS = 3000,    /* the time to read one row of a page */
    COUNTER_WIDTH = 4 /* for the page's number, as in " 1/2" */
};

static int hint_width(const struct screen *screen, const struct control *hint)
{
    const uint32_t key = keymap_first_key(&screen_settings(screen)->keymap, hint->action);

    return key == K_NONE || !(action_table[hint->action].scope & screen->ops->scope)
               ? 0
               : text_width(key_label(key).text) + text_width(language_text(hint->label)) + 3;
}

/*
 * Says where each hint goes, and returns how many there are. One with no key or no room goes
 * nowhere. The last two, for help and the way out, keep to the right and are the last to go.
 */
static int place_hints(const struct screen *screen, const struct control *hints,
                       struct rect places[SCREEN_HOTSPOTS_MAX])
{
    const struct rect row = rect_row(screen->layer.rect, screen->layer.rect.h - 1);
    int count = 0;
    int left = 0;
    int right = row.w;

    for (; hints[count].label; count++)
        places[count] = (struct rect){ 0, row.y, hint_width(screen, &hints[count]), 1 };
    for (int i = count - 1; i >= max_int(count - 2, 0); i--)
        places[i].x = right -= places[i].w;
    for (int i = 0; i < count - 2; i++) {
        places[i].x = left;
        left += places[i].w;
        if (left > right)
            places[i].w = 0;
    }
    return count;
}

/* The rows that the status and the notice take together. */
static int text_rows(const struct screen *screen, int width)
{
    return paragraph_rows(buffer_text(&screen->status), width) +
           paragraph_rows(screen->notice.text, width);
}

static struct rect status_rect(const struct screen *screen)
{
    return (struct rect){ 1, screen->status_top, screen->layer.rect.w - 2, screen->status_rows };
}

void footer_measure(struct screen *screen)
{
    const struct rect whole = screen->layer.rect;

    buffer_clear(&screen->status);
    screen->ops->write_status(screen, &screen->status);
    screen->status_rows = clamp_int(text_rows(screen, status_rect(screen).w), 1,
                                    min_int(SCREEN_STATUS_ROWS_MAX, whole.h / 4));
    screen->status_top = whole.h - 1 - screen->status_rows;
}

void footer_place(struct screen *screen)
{
    const int hints_row = screen->layer.rect.h - 1, width = status_rect(screen).w;
    const int wanted = max_int(1, text_rows(screen, width));
    const int rows = clamp_int(hints_row - screen->status_top, 1, wanted);
    const struct control *hints = screen->ops->hints(screen);
    struct rect places[SCREEN_HOTSPOTS_MAX];
    const int count = place_hints(screen, hints, places);

    screen->status_rows = rows;
    screen->status_top = hints_row - rows;
    screen->pages.count =
        rows < wanted ? (text_rows(screen, width - COUNTER_WIDTH) + rows - 1) / rows : 1;
    screen->pages.shown %= screen->pages.count;
    for (int i = 0; i < count; i++)
        screen_add_hotspot(screen, places[i], hints[i].action);
}

void footer_rewind(struct screen *screen)
{
    screen->pages = (struct status_pages){ .count = 1 };
}

static void turn_page(struct screen *screen)
{
    screen->pages.shown++;
    screen->pages.due = screen_now(screen) + (int64_t)ROW_MS * screen->status_rows;
}

/* The layout that follows a tick may find pages to turn, so each wake-up is followed by a check. */
int64_t footer_tick(struct screen *screen)
{
    struct status_pages *pages = &screen->pages;
    const int64_t now = screen_now(screen);

    if (pages->count > 1 && now >= pages->due)
        turn_page(screen);
    else if (pages->count <= 1)
        pages->due = pages->due && now >= pages->due ? 0 : now + ROW_MS;
    return pages->due ? pages->due : NEVER;
}

bool footer_point(struct screen *screen, const struct event *event)
{
    if (event->type != EVENT_PRESS || screen->pages.count <= 1 ||
        !rect_contains(status_rect(screen), event->x, event->y))
        return false;
    turn_page(screen);
    return true;
}

static void draw_hints(const struct screen *screen, const struct canvas *canvas)
{
    const struct control *hints = screen->ops->hints(screen);
    struct rect places[SCREEN_HOTSPOTS_MAX];
    const int count = place_hints(screen, hints, places);
    /* ASCII without colour is what a slow line gets, and bold costs sixteen bytes a key. */
    const enum role key_role =
        canvas->display.colours || canvas->display.unicode ? ROLE_HINT_KEY : ROLE_HINT;

    canvas_fill(canvas, rect_row(canvas->clip, canvas->clip.h - 1), canvas_ink(canvas, ROLE_HINT),
                " ");
    for (int i = 0; i < count; i++) {
        const struct rect rect = places[i];
        const bool held = screen->held_inside && rect_equal(rect, screen->held.rect);

        if (rect_empty(rect))
            continue;

        const int x = canvas_printf(canvas, rect.x, rect.y,
                                    canvas_ink(canvas, held ? ROLE_SELECTED : key_role), " %s",
                                    screen_key(screen, hints[i].action).text);
        canvas_printf(canvas, x, rect.y, canvas_ink(canvas, held ? ROLE_SELECTED : ROLE_HINT),
                      " %s ", language_text(hints[i].label));
    }
}

/* Draws all of `text` from the top of `rect` down, and moves `rect` below it. */
static void draw_text(const struct canvas *canvas, struct rect *rect, enum role role,
                      const char *text)
{
    rect->h = paragraph_rows(text, rect->w);
    canvas_paragraph(canvas, *rect, ALIGN_CENTRE, canvas_ink(canvas, role), text);
    rect->y += rect->h;
}

/* A notice stands under the status, but on pages it comes first. */
static void draw_status(const struct screen *screen, const struct canvas *canvas)
{
    const struct status_pages pages = screen->pages;
    const bool paged = pages.count > 1;
    const struct rect area = status_rect(screen);
    const struct canvas inside = canvas_within(canvas, area);
    struct rect rect = rect_moved(area, 0, -pages.shown * area.h);
    struct message counter;

    if (screen->status.length == 0 && !screen->notice.text[0])
        return; /* the screen may have drawn buttons there */
    canvas_fill(canvas, rect_inset(area, -1, 0), canvas_ink(canvas, ROLE_DESK), " ");
    if (paged) {
        message_set(&counter, "%d/%d", pages.shown + 1, pages.count);
        canvas_line(canvas, rect_row(area, area.h - 1), ALIGN_RIGHT,
                    canvas_ink(canvas, ROLE_DESK_ACCENT), counter.text);
        rect.w -= COUNTER_WIDTH;
        draw_text(&inside, &rect, ROLE_DESK_ALERT, screen->notice.text);
    }
    draw_text(&inside, &rect, ROLE_DESK, buffer_text(&screen->status));
    if (!paged)
        draw_text(&inside, &rect, ROLE_DESK_ALERT, screen->notice.text);
}

void footer_draw(const struct screen *screen, const struct canvas *canvas)
{
    draw_status(screen, canvas);
    draw_hints(screen, canvas);
}
