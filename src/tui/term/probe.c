#include "tui/term/probe.h"

#include <string.h>
#include <unistd.h>

#include "base/loop.h"
#include "base/stopwatch.h"
#include "tui/term/output.h"
#include "tui/term/terminfo.h"

#define QUESTION "\033[H─\033[6n\033[H\033[K"
#define NARROW "\033[1;2R"
#define WIDE "\033[1;3R"

/* A later answer is read as F3, which does nothing unless it has been bound. */
enum { ANSWER_MS = 400, INPUT_MAX = 256, ANSWER_LENGTH = sizeof WIDE - 1 };

void probe_ask(struct answers *answers, unsigned topics)
{
    /* Under a multiplexer the kitty question would set the pane's title. */
    if (topics & PROBE_PICTURES && !terminfo_is_multiplexer())
        output_add_text(ASK_KITTY ASK_SIXEL_COLOURS);
    output_add_text(topics & PROBE_CELL_SIZE ? ASK_CELL_SIZE : "");
    output_add_text(topics & PROBE_GROUND ? ASK_GROUND : "");
    output_add_text(ASK_ATTRIBUTES);
    answers->rounds_open++;
}

struct input {
    char bytes[INPUT_MAX];
    size_t length;
    bool ended;
};

/* Reads one byte at a time, so that nothing after the answer is taken. */
static void read_byte(void *context, int events)
{
    struct input *input = context;

    (void)events;
    input->ended =
        read(STDIN_FILENO, &input->bytes[input->length], 1) != 1 || ++input->length == INPUT_MAX;
}

static bool ends_with(const char *input, size_t length, const char *answer)
{
    return length >= ANSWER_LENGTH &&
           memcmp(input + length - ANSWER_LENGTH, answer, ANSWER_LENGTH) == 0;
}

bool probe_ambiguous_wide(struct decoder *decoder)
{
    const int64_t deadline = now_ms() + ANSWER_MS;
    struct input input = { 0 };
    bool wide = false, answered = false;

    output_add_text(QUESTION);
    output_flush();
    loop_watch(STDIN_FILENO, POLLIN, read_byte, &input);
    while (!answered && !input.ended && now_ms() < deadline) {
        loop_wait(deadline);
        wide = ends_with(input.bytes, input.length, WIDE);
        answered = wide || ends_with(input.bytes, input.length, NARROW);
    }
    loop_unwatch(STDIN_FILENO);
    decoder_feed(decoder, input.bytes, input.length - (answered ? ANSWER_LENGTH : 0), now_ms());
    return wide;
}
