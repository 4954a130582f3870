/* Keys and mouse reports, as a terminal sends them. */
#include <stdio.h>

#include "base/text.h"
#include "support/pty/pty_private.h"
#include "support/test.h"
#include "tui/input/key.h"

enum { NO_BUTTON = 3, MOTION = 32, WHEEL = 64, X10_OFFSET = 32, X10_LIMIT = 223 };

void pty_send(struct pty *pty, const char *text)
{
    pty_send_bytes(pty, text, strlen(text));
}

void pty_trickle(struct pty *pty, const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        pty_send_bytes(pty, (const char *)bytes + i, 1);
        pty_wait_read(pty);
    }
}

void pty_gather(struct pty *pty, struct buffer *batch)
{
    pty->batch = batch;
}

void pty_key(struct pty *pty, uint32_t key)
{
    /* From K_UP to K_F(12). */
    static const char *const named[] = { "OA",   "OB",   "OD",   "OC",   "OH",   "OF",
                                         "[5~",  "[6~",  "[2~",  "[3~",  "[Z",   "OP",
                                         "OQ",   "OR",   "OS",   "[15~", "[17~", "[18~",
                                         "[19~", "[20~", "[21~", "[23~", "[24~" };
    const uint32_t plain = key & ~(uint32_t)K_ALT;
    char character[TEXT_CHAR_MAX + 1] = "", bytes[16];

    if (plain < K_UP)
        text_encode(plain, character);
    snprintf(bytes, sizeof bytes, "%s%s", key >= K_UP ? "\033" : "",
             plain < K_UP ? character : named[plain - K_UP]);
    pty_send(pty, bytes);
}

static unsigned char x10_coordinate(int position)
{
    return position < X10_LIMIT ? (unsigned char)(position + 1 + X10_OFFSET) : 0;
}

static void send_report(struct pty *pty, int code, bool release, int x, int y)
{
    const unsigned char x10[] = { '\033',
                                  '[',
                                  'M',
                                  (unsigned char)((release ? NO_BUTTON : code) + X10_OFFSET),
                                  x10_coordinate(x),
                                  x10_coordinate(y) };
    char sgr[48];

    snprintf(sgr, sizeof sgr, "\033[<%d;%d;%d%c", code, x + 1, y + 1, release ? 'm' : 'M');
    if (pty->x10)
        pty_send_bytes(pty, x10, sizeof x10);
    else
        pty_send(pty, sgr);
}

void pty_mouse(struct pty *pty, enum event_type type, enum event_button button, int x, int y)
{
    send_report(pty, (int)button + (type == EVENT_DRAG ? MOTION : 0), type == EVENT_RELEASE, x, y);
}

void pty_click(struct pty *pty, enum event_button button, int x, int y)
{
    pty_mouse(pty, EVENT_PRESS, button, x, y);
    pty_mouse(pty, EVENT_RELEASE, button, x, y);
}

void pty_wheel(struct pty *pty, int dx, int dy, int x, int y)
{
    send_report(pty, WHEEL + (dx ? 2 + (dx > 0) : dy > 0), false, x, y);
}

void pty_click_text(struct pty *pty, const char *text)
{
    struct pty_point at = { 0, 0 };

    pty_wait_text(pty, text);
    pty_find(pty, text, &at);
    pty_click(pty, EVENT_BUTTON_LEFT, at.x + text_width(text) / 2, at.y);
}
