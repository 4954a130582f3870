#include "support/pty/monkey.h"

#include <ctype.h>

#include "support/test.h"
#include "tui/input/decoder.h"
#include "tui/input/key.h"

enum { BURST_MAX = 4, LOOKS_MAX = 40 };

struct monkey {
    struct pty *pty;
    struct rng *rng;
    int events;
};

static int roll(const struct monkey *monkey, int bound)
{
    return rng_below(monkey->rng, bound);
}

#define PICK(monkey, array) ((array)[roll((monkey), COUNT_OF(array))])

static void press(struct monkey *monkey, uint32_t key)
{
    pty_key(monkey->pty, key);
    monkey->events++;
}

static void type(struct monkey *monkey, const char *keys)
{
    for (; *keys; keys++)
        press(monkey, (uint32_t)*keys);
}

static void press_usual(struct monkey *monkey)
{
    static const uint32_t keys[] = { K_UP,  K_DOWN,    K_LEFT,      K_RIGHT, ' ',    ' ',
                                     K_TAB, K_BACKTAB, K_BACKSPACE, K_ENTER, K_F(9), K_F(9) };

    press(monkey, PICK(monkey, keys));
}

static void press_bound(struct monkey *monkey)
{
    static const char keys[] = "hjklwbfcnrputoRgm?aULseyvxSO";

    press(monkey, (uint32_t)keys[roll(monkey, COUNT_OF(keys) - 1)]);
}

static void press_any(struct monkey *monkey)
{
    static const uint32_t odd[] = { K_CTRL('A'), K_CTRL('E'), K_CTRL('K'), K_CTRL('L'),
                                    K_CTRL('R'), K_CTRL('U'), K_CTRL('W'), 0xeb,
                                    0x301,       0x5f20,      0x202e,      0x1f600 };
    const uint32_t keys[] = {
        (uint32_t)(' ' + roll(monkey, '~' - ' ' + 1)),
        (uint32_t)('0' + roll(monkey, 10)),
        (uint32_t)(K_UP + roll(monkey, K_F(12) - K_UP + 1)),
        (uint32_t)(K_ALT | ('a' + roll(monkey, 26))),
        PICK(monkey, odd),
    };

    press(monkey, PICK(monkey, keys));
}

static void press_escape(struct monkey *monkey)
{
    press(monkey, K_ESCAPE);
    pty_wait_read(monkey->pty);
    pty_pass_time(monkey->pty, DECODER_ESCAPE_MS);
}

static void pick_from_menu(struct monkey *monkey)
{
    press(monkey, K_F(10));
    if (roll(monkey, 3) == 0)
        press(monkey, roll(monkey, 2) ? K_RIGHT : K_LEFT);
    press(monkey, roll(monkey, 2) ? (uint32_t)('a' + roll(monkey, 26)) : K_ENTER);
}

/* Rows of five, hints that are followed, and a save that is then opened. */
static void play_on(struct monkey *monkey)
{
    static const char *const runs[] = {
        " j kl j kl j kl j kl ", " l l l l ", "t t t ", "w w w ", "wfwfc", "S\rO\tj\r", "uuUU",
    };

    type(monkey, PICK(monkey, runs));
}

/* Mostly a letter or a digit, since those make up buttons and menus; sometimes off the screen. */
static struct pty_point aim(const struct monkey *monkey)
{
    const struct pty_point size = pty_size(monkey->pty);
    struct pty_point at;
    uint32_t code;
    int looks = roll(monkey, 2) ? LOOKS_MAX : 1;

    do {
        at.x = roll(monkey, size.x + 2);
        at.y = roll(monkey, size.y + 1);
        code = pty_cell(monkey->pty, at.x, at.y).code;
    } while (--looks > 0 && !(code <= '~' && isalnum((int)code)));
    return at;
}

static void report(struct monkey *monkey, enum event_type what, enum event_button button,
                   struct pty_point at)
{
    pty_mouse(monkey->pty, what, button, at.x, at.y);
    monkey->events++;
}

static enum event_button pick_button(const struct monkey *monkey)
{
    return roll(monkey, 2) ? EVENT_BUTTON_LEFT
                           : (enum event_button)roll(monkey, EVENT_BUTTON_RIGHT + 1);
}

static void click(struct monkey *monkey)
{
    const struct pty_point at = aim(monkey);
    const enum event_button button = pick_button(monkey);

    for (int times = roll(monkey, 6) ? 1 : 2; times > 0; times--) {
        report(monkey, EVENT_PRESS, button, at);
        report(monkey, EVENT_RELEASE, button, at);
    }
}

static void drag(struct monkey *monkey)
{
    const enum event_button button = pick_button(monkey);

    report(monkey, EVENT_PRESS, button, aim(monkey));

    const struct pty_point to = aim(monkey);
    report(monkey, EVENT_DRAG, button, to);
    report(monkey, EVENT_RELEASE, button, to);
}

/* Half a gesture, so that anything may come between a press and its release. */
static void fumble(struct monkey *monkey)
{
    static const enum event_type types[] = { EVENT_PRESS, EVENT_DRAG, EVENT_RELEASE };
    const enum event_type what = PICK(monkey, types);
    const enum event_button button = pick_button(monkey);

    report(monkey, what, button, aim(monkey));
}

static void turn_wheel(struct monkey *monkey)
{
    const struct pty_point at = aim(monkey);
    const int by = roll(monkey, 2) ? 1 : -1;
    const bool sideways = roll(monkey, 4) == 0;

    pty_wheel(monkey->pty, sideways ? by : 0, sideways ? 0 : by, at.x, at.y);
    monkey->events++;
}

static void paste(struct monkey *monkey)
{
    static const char *const texts[] = {
        "255",     "9",        "a.sweep",      "a.psq",
        "a.mbf",   "a.mine",   "~/b/",         "q\r\nq\033[A",
        "%s%n'\"", "\377\303", "张三李四王五", "e\314\201\314\201",
    };
    const char *text = PICK(monkey, texts);

    pty_send(monkey->pty, "\033[200~");
    for (int times = roll(monkey, 8) ? 1 : 1 + roll(monkey, 100); times > 0; times--)
        pty_send(monkey->pty, text);
    pty_send(monkey->pty, "\033[201~");
    monkey->events++;
}

static void resize(struct monkey *monkey)
{
    static const struct pty_point largest[] = { { 6, 6 }, { 50, 16 }, { 90, 30 }, { 240, 70 } };
    const struct pty_point most = PICK(monkey, largest);
    const int width = 1 + roll(monkey, most.x);
    const int height = 1 + roll(monkey, most.y);

    if (roll(monkey, 3) == 0)
        pty_resize(monkey->pty, 80, 24);
    else
        pty_resize(monkey->pty, width, height);
    monkey->events++;
}

static const struct habit {
    void (*act)(struct monkey *monkey);
    int weight;
} habits[] = {
    { press_usual, 50 },   { press_bound, 30 }, { press_any, 25 }, { press_escape, 1 },
    { pick_from_menu, 8 }, { play_on, 6 },      { click, 45 },     { drag, 8 },
    { fumble, 10 },        { turn_wheel, 8 },   { paste, 4 },      { resize, 5 },
};

static void act(struct monkey *monkey)
{
    const struct habit *habit = habits;
    int total = 0;

    for (int i = 0; i < COUNT_OF(habits); i++)
        total += habits[i].weight;
    for (int left = roll(monkey, total); left >= habit->weight; habit++)
        left -= habit->weight;
    habit->act(monkey);
}

int monkey_burst(struct pty *pty, struct rng *rng)
{
    struct monkey monkey = { pty, rng, 0 };

    for (int left = 1 + roll(&monkey, BURST_MAX); left > 0 && !pty_has_ended(pty); left--)
        act(&monkey);
    pty_wait_read(monkey.pty);
    return monkey.events;
}
