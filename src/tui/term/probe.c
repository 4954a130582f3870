#include "tui/term/probe.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/stopwatch.h"
#include "tui/term/tty_modes.h"

#define QUESTION "\033[H─\033[6n\033[H\033[K"
#define NARROW "\033[1;2R"
#define WIDE "\033[1;3R"

/* A later answer is read as F3, which does nothing unless it has been bound. */
enum { ANSWER_MS = 400, INPUT_MAX = 256, ANSWER_LENGTH = sizeof WIDE - 1 };

/* Byte by byte, so that nothing after the answer is taken. */
static bool read_byte(char *byte, int64_t deadline)
{
    for (int64_t left; (left = deadline - now_ms()) > 0;) {
        const int ready = poll(&(struct pollfd){ STDIN_FILENO, POLLIN, 0 }, 1, (int)left);

        if (ready >= 0 || errno != EINTR)
            return ready > 0 && read(STDIN_FILENO, byte, 1) == 1;
    }
    return false;
}

static bool ends_with(const char *input, size_t length, const char *answer)
{
    return length >= ANSWER_LENGTH &&
           memcmp(input + length - ANSWER_LENGTH, answer, ANSWER_LENGTH) == 0;
}

bool probe_ambiguous_wide(struct decoder *decoder)
{
    const int64_t deadline = now_ms() + ANSWER_MS;
    char input[INPUT_MAX];
    size_t length = 0;
    bool wide = false, answered = false;

    tty_modes_ask(QUESTION);
    while (!answered && length < sizeof input && read_byte(&input[length], deadline)) {
        length++;
        wide = ends_with(input, length, WIDE);
        answered = wide || ends_with(input, length, NARROW);
    }
    decoder_feed(decoder, input, answered ? length - ANSWER_LENGTH : length, now_ms());
    return wide;
}
