#include "ui/footer.h"

#include "base/text.h"

static int hint_width(const struct screen *screen, const struct control *hint)
{
    const uint32_t key = keymap_first_key(&screen_settings(screen)->keymap, hint->action);

    return key == K_NONE || !(action_table[hint->action].scope & screen->ops->scope)
               ? 0
               : text_width(key_label(key).text) + text_width(hint->label) + 3;
}

/*
 * Where a hint goes; nowhere if it has no key or no room. The last two, which say how to get help
 * and how to get out, keep to the right and are the last to go.
 */
static struct rect hint_rect(const struct screen *screen, const struct control *hints, int index)
{
    const struct rect row = rect_row(screen->layer.rect, screen->layer.rect.h - 1);
    int count = 0;
    int left = 0;
    int right = row.w;

    while (hints[count].label)
        count++;
    for (int i = count - 1; i >= count - 2; i--) {
        right -= hint_width(screen, &hints[i]);
        if (i == index)
            return (struct rect){ right, row.y, hint_width(screen, &hints[i]), 1 };
    }
    for (int i = 0; i < index; i++)
        left += hint_width(screen, &hints[i]);

    const int width = hint_width(screen, &hints[index]);
    return (struct rect){ left, row.y, left + width <= right ? width : 0, 1 };
}

static int status_width(const struct screen *screen)
{
    return screen->layer.rect.w - 2;
}

static int notice_rows(const struct screen *screen)
{
    return min_int(paragraph_rows(screen->notice.text, status_width(screen)), screen->status_rows);
}

void footer_measure(struct screen *screen)
{
    const struct rect whole = screen->layer.rect;

    buffer_clear(&screen->status);
    screen->ops->write_status(screen, &screen->status);

    const int rows = paragraph_rows(buffer_text(&screen->status), status_width(screen)) +
                     paragraph_rows(screen->notice.text, status_width(screen));
    screen->status_rows = clamp_int(rows, 1, min_int(SCREEN_STATUS_ROWS_MAX, whole.h / 4));
    screen->status_top = whole.h - 1 - screen->status_rows;
}

void footer_place(struct screen *screen)
{
    const struct rect whole = screen->layer.rect;

    screen->status_rows = min_int(screen->status_rows, whole.h - screen->status_top);

    const struct control *hints = screen->ops->hints(screen);
    for (int i = 0; hints[i].label && screen->status_top + screen->status_rows < whole.h; i++)
        screen_add_hotspot(screen, hint_rect(screen, hints, i), hints[i].action);
}

static void draw_hints(const struct screen *screen, const struct canvas *canvas)
{
    const struct control *hints = screen->ops->hints(screen);
    /* ASCII without colour is what a slow line gets, and bold costs sixteen bytes a key. */
    const enum role key_role =
        canvas->display.colours || canvas->display.unicode ? ROLE_BAR_KEY : ROLE_BAR;

    canvas_fill(canvas, rect_row(canvas->clip, canvas->clip.h - 1), canvas_ink(canvas, ROLE_BAR),
                " ");
    for (int i = 0; hints[i].label; i++) {
        const struct rect rect = hint_rect(screen, hints, i);
        const bool held = screen->held_inside && rect_equal(rect, screen->held.rect);

        if (rect_empty(rect))
            continue;

        const int x = canvas_printf(canvas, rect.x, rect.y,
                                    canvas_ink(canvas, held ? ROLE_SELECTED : key_role), " %s",
                                    screen_key(screen, hints[i].action).text);
        canvas_printf(canvas, x, rect.y, canvas_ink(canvas, held ? ROLE_SELECTED : ROLE_BAR),
                      " %s ", hints[i].label);
    }
}

static void draw_status(const struct screen *screen, const struct canvas *canvas)
{
    const struct rect whole = screen->layer.rect;
    const struct rect rows = { 0, screen->status_top, whole.w, screen->status_rows };
    struct rect part = rect_inset(rows, 1, 0);

    canvas_fill(canvas, rows, canvas_ink(canvas, ROLE_DESK), " ");
    part.h -= notice_rows(screen);
    canvas_paragraph(canvas, part, ALIGN_CENTRE, canvas_ink(canvas, ROLE_DESK),
                     buffer_text(&screen->status));
    part.y += part.h;
    part.h = notice_rows(screen);
    canvas_paragraph(canvas, part, ALIGN_CENTRE, canvas_ink(canvas, ROLE_DESK_ALERT),
                     screen->notice.text);
}

void footer_draw(const struct screen *screen, const struct canvas *canvas)
{
    draw_hints(screen, canvas);
    draw_status(screen, canvas);
}
