#include "ui/mines/board/counters.h"

#include <stdio.h>

#include "base/language.h"
#include "base/message.h"
#include "base/text.h"
#include <string.h>

#include "ui/mines/board/counters_sprite.h"
#include "ui/mines/board/palette.h"
#include "ui/mines/board/segments.h"

enum { FACE_WIDTH = 7, SHORT_FACE_WIDTH = 5, FROZEN_WIDTH = 10 };

static const char *const faces[][2] = {
    [FACE_NORMAL] = { "•‿•", ":-)" },  [FACE_PRESSED] = { "-‿-", ";-)" },
    [FACE_ANXIOUS] = { "•o•", ":-o" }, [FACE_WON] = { "^‿^", "B-)" },
    [FACE_DEAD] = { "×_×", "x-(" },
};

static int face_width(int rows)
{
    return rows == COUNTERS_TALL ? FACE_WIDTH : SHORT_FACE_WIDTH;
}

int counters_width(int rows, int mines)
{
    const int digits = 3 + (mines > 999) + (mines > 9999);
    const int display = rows == COUNTERS_TALL ? digits * (SEGMENTS_WIDTH + 1) + 1 : digits + 2;

    return 2 * (display + 1) + face_width(rows) + (rows != COUNTERS_TALL);
}

struct rect counters_face(struct rect strip)
{
    return rect_centred(strip, face_width(strip.h), strip.h);
}

static void draw_display(const struct canvas *canvas, struct rect strip, enum align side, int value)
{
    const struct mines_palette *palette = mines_palette(canvas->display.theme);
    const bool tall = strip.h == COUNTERS_TALL, unicode = canvas->display.unicode;
    const struct ink ink = { palette->lamp, palette->behind_lamp, tall && unicode ? 0 : STYLE_BOLD,
                             0 };
    const int margin = palette->bevelled || !unicode;
    const int gap = tall && unicode;
    const int pitch = tall ? SEGMENTS_WIDTH + gap : 1;
    char digits[16];

    snprintf(digits, sizeof digits, "%03d", value);

    const int width = (int)strlen(digits) * pitch - gap + 2 * margin;
    const int left = side == ALIGN_LEFT ? strip.x : strip.x + strip.w - width;
    canvas_fill(canvas, (struct rect){ left, strip.y, width, strip.h }, ink, " ");
    if (!tall)
        canvas_text(canvas, left + margin, strip.y, ink, digits);
    for (int i = 0; tall && digits[i]; i++) {
        const struct rect rect = { left + margin + i * pitch, strip.y, SEGMENTS_WIDTH, strip.h };

        segments_draw(canvas, rect.x, rect.y, ink, digits[i]);
        counters_sprite_digit(canvas, rect, digits[i]);
    }
}

static void draw_face(const struct canvas *canvas, struct rect rect, enum face face)
{
    const struct tint smiley = mines_palette(canvas->display.theme)->smiley;
    const struct rect middle = rect_row(rect, rect.h / 2);
    const bool pressed = face == FACE_PRESSED;
    const struct ink ink = { smiley.sign, pressed ? smiley.edge : smiley.face, STYLE_BOLD,
                             pressed ? STYLE_REVERSE : 0 };

    if (rect.h == COUNTERS_SHORT) {
        canvas_button(canvas, rect, ROLE_BUTTON, "");
        if (canvas->display.colours)
            canvas_fill(canvas, rect, ink, " ");
    } else if (canvas->display.unicode && canvas->display.colours) {
        const struct ink rim = { ink.bg, canvas_ink(canvas, ROLE_DESK).bg, 0, 0 };

        /* There are only lower blocks in eighths, so the chin is their reverse. */
        canvas_text(canvas, rect.x + 1, rect.y, rim, "▂▅▅▅▂");
        canvas_fill(canvas, rect_inset(middle, 1, 0), ink, " ");
        canvas_text(canvas, rect.x + 1, rect.y + 2, ink_styled(rim, STYLE_REVERSE), "▆▃▃▃▆");
    } else {
        canvas_fill(canvas, rect, ink, " ");
        if (!canvas->display.colours)
            canvas_border(canvas, rect, ink);
    }
    canvas_line(canvas, middle, ALIGN_CENTRE, ink, faces[face][!canvas->display.unicode]);
}

static void draw_frozen(const struct canvas *canvas, struct rect strip, int seconds)
{
    const struct tint blast = mines_palette(canvas->display.theme)->tints[TINT_BLAST];
    const struct ink ink = { blast.sign, blast.face, STYLE_BOLD, STYLE_REVERSE };
    struct message label;

    message_set(&label, _("Frozen %d"), seconds);

    const struct rect sign =
        rect_centred(strip, max_int(FROZEN_WIDTH, text_width(label.text)), strip.h);
    canvas_fill(canvas, sign, ink, " ");
    canvas_line(canvas, rect_row(sign, sign.h / 2), ALIGN_CENTRE, ink, label.text);
}

void counters_draw(const struct canvas *canvas, struct rect strip, struct readings readings)
{
    struct ink blank = canvas_ink(canvas, ROLE_DESK);

    /* Blanks in the digits' ink save a change of ink on each side of them. */
    blank.fg = mines_palette(canvas->display.theme)->lamp;
    canvas_fill(canvas, strip, blank, " ");
    draw_display(canvas, strip, ALIGN_LEFT, readings.mines_left);
    draw_display(canvas, strip, ALIGN_RIGHT, readings.seconds);
    if (readings.frozen) {
        draw_frozen(canvas, strip, readings.frozen);
    } else {
        draw_face(canvas, counters_face(strip), readings.face);
        counters_sprite_face(canvas, counters_face(strip), readings.face);
    }
    if (strip.h == COUNTERS_TALL)
        counters_sprite_preload(canvas, (struct rect){ 0, 0, SEGMENTS_WIDTH, strip.h });
}
