/* A terminal's bytes. The first byte seeds how they are split, and the silences between them. */
#include "tui/input/decoder.h"

#include "base/rng.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "support/fuzz.h"
#include "tui/input/key.h"
#include "tui/term/locale.h"

enum { PIECE_MAX = 40 };

void fuzz_sow(void)
{
    locale_init();
    FUZZ_SEED(0, "aZ \r\n\t\177\b\033x\033\033[A\303\253\345\274\240\360\237\230\200\033");
    FUZZ_SEED(1, "\033[A\033OB\033[1;5C\033[5~\033[21~\033OP\033[[A\033[Z\033OM\033[7$\033[97;5u");
    FUZZ_SEED(2, "\033[<0;12;5M\033[<32;13;5M\033[<0;13;5m\033[<65;300;1M\033[M !!\033[M#\377\0");
    FUZZ_SEED(3, "\033[200~one\r\ntwo\033[M\033[A\303\253\033[201~q");
    FUZZ_SEED(4, "\033\033[C\033[1;3C\033\033OM\033\033[<0;1;1M\033\033\033[3;3~\302\215");
    FUZZ_SEED(5, "\033]11;rgb:0/0/0\007\033P>|term\033\\\033[?1;2c\033[I\033[32;5;6M");
}

static struct decoder taught_decoder(void)
{
    struct decoder decoder = { 0 };

    decoder_add_key(&decoder, "\033[[A", K_F(1));
    decoder_add_key(&decoder, "\033[7$", K_HOME);
    decoder_add_key(&decoder, "\033Ot", K_F(5));
    return decoder;
}

static void check_event(const struct event *event)
{
    if (event->type == EVENT_PASTE) {
        assert_true(text_printable(event->key));
    } else if (event->type == EVENT_KEY) {
        assert_int_not_equal(event->key, K_NONE);
        fuzz_assert_reason(key_label(event->key).text);
    } else {
        assert_true(event->x >= -1 && event->y >= -1);
        assert_in_range(event->button, EVENT_BUTTON_LEFT, EVENT_BUTTON_UNKNOWN);
        assert_true(event->type != EVENT_WHEEL || (event->dx != 0) != (event->dy != 0));
    }
}

/* Lists the events as text. Whatever came before, a key typed after a silence gets through. */
static void finish(struct decoder *decoder, int64_t now, struct buffer *events)
{
    struct event event;

    now += DECODER_SEQUENCE_MS;
    decoder_idle(decoder, now);
    assert_true(decoder_deadline(decoder) == NEVER);
    while (decoder_next(decoder, &event)) {
        check_event(&event);
        buffer_printf(events, "%d %u %d %d,%d %d,%d\n", (int)event.type, (unsigned)event.key,
                      (int)event.button, event.x, event.y, event.dx, event.dy);
    }
    decoder_feed(decoder, "q", 1, now);
    assert_true(decoder_next(decoder, &event) && event.type == EVENT_KEY && event.key == 'q');
    assert_false(decoder_has_event(decoder));
    decoder_free(decoder);
}

void fuzz_try(int choice, const char *bytes, size_t length)
{
    static const int gaps[] = { 0, 1, DECODER_ESCAPE_MS, DECODER_PATIENT_MS, DECODER_SEQUENCE_MS };
    struct decoder whole = taught_decoder(), split = taught_decoder(), slow = taught_decoder();
    struct buffer expected = { 0 }, events = { 0 };
    struct rng rng = rng_seeded((uint64_t)choice);
    int64_t now = 0;

    decoder_feed(&whole, bytes, length, 0);
    for (size_t at = 0, piece; at < length; at += piece) {
        piece = (size_t)min_int(1 + rng_below(&rng, 1 + choice % PIECE_MAX), (int)(length - at));
        decoder_feed(&split, bytes + at, piece, 0);
        now += gaps[rng_below(&rng, COUNT_OF(gaps))];
        decoder_idle(&slow, now);
        decoder_feed(&slow, bytes + at, piece, now);
    }
    finish(&whole, 0, &expected);
    finish(&split, 0, &events);
    assert_string_equal(buffer_text(&events), buffer_text(&expected));
    finish(&slow, now, &events);
    buffer_free(&expected);
    buffer_free(&events);
}
