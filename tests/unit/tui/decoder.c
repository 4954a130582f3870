#include "tui/input/decoder.h"

#include <locale.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/rng.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "support/test.h"
#include "tui/input/fallback.h"
#include "tui/input/key.h"

/* Bytes, and the events that they stand for, each followed by a space. */
static const struct sample {
    const char *bytes, *events;
} samples[] = {
    { "f", "f " },
    { "\r\n\033OM", "Enter Enter Enter " },
    { "\b\177", "Backspace Backspace " },
    { "\t\014", "Tab Ctrl-L " },
    { "é张😀", "é 张 😀 " },
    { "\033[A\033OB", "Up Down " },
    { "\033[1;5C\033O2D\033[a\033Od", "Right Left Up Left " },
    { "\033[H\033[1~\033[7~\033[8^", "Home Home Home End " },
    { "\033[5~\033[6;3~\033[3$", "PgUp Alt-PgDn Delete " },
    { "\033OP\033[11~\033[[A\033[[E", "F1 F1 F1 F5 " },
    { "\033[21~\033[Z", "F10 Shift-Tab " },
    { "\033[224z", "F1 " },
    { "\033[<0;1;1M", "press0@0,0 " },
    { "\033[<2;300;120m", "release2@299,119 " },
    { "\033[<33;5;6M", "drag1@4,5 " },
    { "\033[<32;-12;6M", "drag0@-1,5 " },
    { "\033[<24;5;6M", "press0@4,5 " },
    { "\033[<64;2;3M\033[<65;2;3M", "wheel0,-1 wheel0,1 " },
    { "\033[<66;2;3M\033[<67;2;3M\033[<69;2;3M", "wheel-1,0 wheel1,0 wheel1,0 " },
    { "\033[M !!", "press0@0,0 " },
    { "\033[M#\xe8\xff", "release3@199,222 " },
    { "\033[MB\xc3\xa9", "drag2@162,136 " },
    { "\033[M \001!", "press0@-1,0 " },
    { "\033[Ma!!", "wheel0,1 " },
    { "\033[200~q张\r\033[A\033[M\033[201~", "paste:q paste:张 " },
    { "\033[<35;5;6M", "hover3@4,5 " },
    { "\033[<128;5;6M\033[<0;5M", "" },
    { "\033[I\033[?1;2c\033[12;40R\033[?2026;2$y\033[99999999999~", "" },
    { "\033[1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16;17;18;19;20;21;22;23;24;25q", "" },
    { "\033[<0;5\033[B", "Down " },
    { "\xff\x80\xe5\xbcx\xed\xa0\x80", "x " },
};

/* These hold together only when their second byte follows at once. */
static const struct sample quick_samples[] = {
    { "\033g\033张", "Alt-g Alt-张 " },
    { "\033\033[<0;3;4M", "Esc press0@2,3 " },
    { "\033\033\033OA", "Esc Alt-Up " },
    { "\033\033[M !!", "Esc press0@0,0 " },
    { "\033\033[200~a\033\033[201~", "Esc paste:a " },
    { "\033\033g", "Esc Alt-g " },
    { "\033Op\033Ok", "0 + " },
    { "\033Px", "Alt-P x " },
    { "\033]11;rgb:0000/0000/0000\a", "" },
    { "\033P>|a terminal with a name that is longer than any sequence\033\\", "" },
};

static struct decoder decoder;
static struct buffer seen;
static int64_t now;

static int reset(void **state)
{
    (void)state;
    decoder_free(&decoder);
    decoder_add_key(&decoder, "\033[224z", K_F(1));
    decoder_add_key(&decoder, "\033[M", K_F(1)); /* as on an SCO console; the mouse wins */
    buffer_free(&seen);
    return 0;
}

static void describe(const struct event *event)
{
    static const char *const verbs[] = { [EVENT_PRESS] = "press",
                                         [EVENT_DRAG] = "drag",
                                         [EVENT_RELEASE] = "release",
                                         [EVENT_HOVER] = "hover" };
    const struct key_label name = key_label(event->key);

    if (event->type == EVENT_KEY || event->type == EVENT_PASTE)
        buffer_printf(&seen, "%s%s ", event->type == EVENT_PASTE ? "paste:" : "", name.text);
    else if (event->type == EVENT_WHEEL)
        buffer_printf(&seen, "wheel%d,%d ", event->dx, event->dy);
    else
        buffer_printf(&seen, "%s%d@%d,%d ", verbs[event->type], (int)event->button, event->x,
                      event->y);
}

/* The events since the last call. */
static const char *events(void)
{
    buffer_clear(&seen);
    for (struct event event; decoder_next(&decoder, &event);)
        describe(&event);
    return buffer_text(&seen);
}

static void feed(const char *text)
{
    decoder_feed(&decoder, text, strlen(text), now);
}

static void pass(int ms)
{
    now += ms;
    decoder_idle(&decoder, now);
}

static void feed_split(const char *text, size_t at, int gap)
{
    decoder_feed(&decoder, text, at, now);
    pass(gap);
    feed(text + at);
}

static void check_every_split(const struct sample *sample, int gap)
{
    for (size_t at = 0; at <= strlen(sample->bytes); at++) {
        reset(NULL);
        if (gap > DECODER_ESCAPE_MS) { /* one late sequence shows that the line is slow */
            feed_split("\033[A", 1, gap);
            events();
        }
        feed_split(sample->bytes, at, gap);
        assert_string_equal(events(), sample->events);
        assert_true(decoder_deadline(&decoder) == NEVER);
    }
}

static void sequences_survive_a_split_at_every_byte(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(samples); i++)
        check_every_split(&samples[i], 10);
    for (int i = 0; i < COUNT_OF(quick_samples); i++)
        check_every_split(&quick_samples[i], 10);
}

static void a_slow_line_may_leave_long_gaps(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(samples); i++)
        check_every_split(&samples[i], 300);
}

/* What xterm, rxvt and the Linux console send after ESC for the keys that have no character. */
static const char *const *named_forms(uint32_t key)
{
    static const char *const forms[][5] = {
        { "[A", "OA" },
        { "[B", "OB" },
        { "[D", "OD" },
        { "[C", "OC" },
        { "[H", "OH", "[1~", "[7~" },
        { "[F", "OF", "[4~", "[8~" },
        { "[5~" },
        { "[6~" },
        { "[2~" },
        { "[3~" },
        { "[Z" },
        { "OP", "[11~", "[[A" },
        { "OQ", "[12~", "[[B" },
        { "OR", "[13~", "[[C" },
        { "OS", "[14~", "[[D" },
        { "[15~", "[[E" },
        { "[17~" },
        { "[18~" },
        { "[19~" },
        { "[20~" },
        { "[21~" },
        { "[23~" },
        { "[24~" },
    };

    assert_in_range(key - K_UP, 0, COUNT_OF(forms) - 1);
    return forms[key - K_UP];
}

/* However the bytes are split, they give one event: the key, or one that falls back to it. */
static void assert_types(uint32_t key, const char *bytes, bool by_fallback)
{
    for (size_t at = 0; at <= strlen(bytes); at++) {
        struct event event = { 0 };

        reset(NULL);
        feed_split(bytes, at, 10);
        pass(DECODER_SEQUENCE_MS);
        if (!decoder_next(&decoder, &event) || decoder_has_event(&decoder) ||
            (by_fallback ? fallback_key(event.key) : event.key) != key)
            fail_msg("%s, split at %zu, gave %s", key_label(key).text, at,
                     key_label(event.key).text);
    }
}

static void assert_named_key_types(uint32_t key)
{
    for (const char *const *form = named_forms(key & ~(uint32_t)K_ALT); *form; form++) {
        const int last = (int)strlen(*form) - 1;
        char bytes[16];

        snprintf(bytes, sizeof bytes, "%s\033%s", key & K_ALT ? "\033" : "", *form);
        assert_types(key, bytes, false);
        if (!(key & K_ALT) || (*form)[1] == '[')
            continue;
        for (const char *modifier = "39"; *modifier; modifier++) { /* Alt, then Meta */
            snprintf(bytes, sizeof bytes, "\033[%.*s;%c%c", max_int(last - 1, 1),
                     last > 1 ? *form + 1 : "1", *modifier, (*form)[last]);
            assert_types(key, bytes, false);
        }
    }
}

static void assert_character_types(uint32_t key)
{
    const uint32_t code = key & ~(uint32_t)K_ALT;
    char bytes[TEXT_CHAR_MAX + 2] = "\033", eight_bit[TEXT_CHAR_MAX + 1] = "";

    text_encode(code, bytes + 1);
    assert_types(key, key & K_ALT ? bytes : bytes + 1, false);
    if (key & K_ALT && code < K_EIGHTH_BIT) {
        text_encode(code + K_EIGHTH_BIT, eight_bit);
        assert_types(key, eight_bit, code >= ' ');
    }
}

/* Returns how many of the names made from `base` and modifiers can be bound. */
static int check_names_from(const char *base)
{
    static const char *const prefixes[] = { "",          "Alt-",       "Ctrl-",      "Shift-",
                                            "Alt-Ctrl-", "Alt-Shift-", "Ctrl-Shift-" };
    int accepted = 0;

    for (int i = 0; i < COUNT_OF(prefixes); i++) {
        char name[64];
        uint32_t key = K_NONE;

        snprintf(name, sizeof name, "%s%s", prefixes[i], base);
        if (!key_parse(name, &key) || key_obstacle(key))
            continue;
        accepted++;
        if ((key & ~(uint32_t)K_ALT) >= K_UP)
            assert_named_key_types(key);
        else
            assert_character_types(key);
    }
    return accepted;
}

static void every_key_that_can_be_bound_can_be_typed(void **state)
{
    int accepted = 0;

    (void)state;
    for (uint32_t key = 1; key <= K_F(12); key += key < 0x500 || key >= K_UP ? 1 : 0x100)
        accepted += check_names_from(key_label(key).text);
    assert_true(accepted > 2000);
}

static void feed_in_batches(const struct buffer *stream, struct rng *rng)
{
    for (int at = 0, size = 0; at < (int)stream->length; at += size) {
        size = min_int(1 + rng_below(rng, 40), (int)stream->length - at);
        decoder_feed(&decoder, stream->data + at, (size_t)size, now);
        pass(rng_below(rng, 2));
    }
}

static void random_streams_keep_every_event_in_order(void **state)
{
    struct rng rng = rng_seeded(1);
    struct buffer stream = { 0 }, expected = { 0 };

    (void)state;
    for (int i = 0; i < 20000; i++) {
        const struct sample *sample =
            i % 5 ? &samples[rng_below(&rng, COUNT_OF(samples))]
                  : &quick_samples[rng_below(&rng, COUNT_OF(quick_samples))];

        buffer_add_text(&stream, sample->bytes);
        buffer_add_text(&expected, sample->events);
    }
    feed_in_batches(&stream, &rng);
    assert_true(strcmp(events(), expected.data) == 0);
    buffer_free(&stream);
    buffer_free(&expected);
}

static void noise_decodes_alike_in_any_batches_and_is_got_over(void **state)
{
    static const char alphabet[] = "\033\033\033[[O<;;0012Mm~]P\\$-\a\xe5\xbc\0";
    struct rng rng = rng_seeded(2);

    for (int round = 0; round < 500; round++) {
        struct buffer stream = { 0 }, whole = { 0 };

        for (int i = 0; i < 200; i++)
            buffer_add_char(&stream, alphabet[rng_below(&rng, COUNT_OF(alphabet))]);
        reset(state);
        decoder_feed(&decoder, stream.data, stream.length, now);
        buffer_add_text(&whole, events());
        reset(state);
        feed_in_batches(&stream, &rng);
        assert_string_equal(events(), buffer_text(&whole));

        pass(DECODER_SEQUENCE_MS);
        events();
        feed("q");
        assert_string_equal(events(), "q ");
        buffer_free(&stream);
        buffer_free(&whole);
    }
}

static void a_lone_escape_is_quick(void **state)
{
    (void)state;
    feed("\033\033\033");
    assert_string_equal(events(), "Esc ");
    assert_true(decoder_deadline(&decoder) == now + DECODER_ESCAPE_MS);
    pass(DECODER_ESCAPE_MS);
    assert_string_equal(events(), "Esc Esc ");
    feed("q");
    assert_string_equal(events(), "q ");
}

static void a_late_report_never_leaks_and_teaches_patience(void **state)
{
    (void)state;
    feed_split("\033[<0;3;4m", 1, 900);
    assert_string_equal(events(), "Esc release0@2,3 ");
    feed_split("\033[M#!!", 1, 300);
    assert_string_equal(events(), "release3@0,0 ");
    feed_split("\033q", 1, 200);
    assert_string_equal(events(), "Esc q ");
}

static void a_held_button_makes_it_wait_for_the_release(void **state)
{
    (void)state;
    feed("\033[<0;3;4M");
    feed_split("\033[<0;3;4m", 1, 300);
    assert_string_equal(events(), "press0@2,3 release0@2,3 ");
}

static void typing_after_an_escape_is_not_lost(void **state)
{
    (void)state;
    feed_split("\033Olga", 1, 200);
    assert_string_equal(events(), "Esc O l g a ");
    feed_split("\033[", 1, 200);
    pass(DECODER_SEQUENCE_MS);
    assert_string_equal(events(), "Esc [ ");
    feed("\033O");
    pass(DECODER_SEQUENCE_MS);
    assert_string_equal(events(), "Alt-O ");
}

static void an_unended_paste_ends_by_itself(void **state)
{
    (void)state;
    feed("\033[200~a");
    pass(DECODER_SEQUENCE_MS);
    feed("q");
    assert_string_equal(events(), "paste:a q ");

    feed("\033[200~");
    for (int ms = 0; ms < DECODER_TRICKLE_MS; ms += 200) {
        feed("\t");
        pass(200);
    }
    feed("q");
    assert_string_equal(events(), "q ");
}

static void a_paste_loses_its_escape_sequences_whole(void **state)
{
    (void)state;
    feed("\033[200~a\033(B\033[mb\033(\033[201~q");
    assert_string_equal(events(), "paste:a paste:b q ");
}

static void a_long_paste_stays_a_paste(void **state)
{
    (void)state;
    feed("\033[200~");
    for (int ms = 0; ms < 3 * DECODER_TRICKLE_MS; ms += 500) {
        feed("a long paste comes in large pieces");
        pass(500);
    }
    events();
    feed("q\033[201~q");
    assert_string_equal(events(), "paste:q q ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(sequences_survive_a_split_at_every_byte, reset),
        cmocka_unit_test_setup(a_slow_line_may_leave_long_gaps, reset),
        cmocka_unit_test_setup(every_key_that_can_be_bound_can_be_typed, reset),
        cmocka_unit_test_setup(random_streams_keep_every_event_in_order, reset),
        cmocka_unit_test_setup(noise_decodes_alike_in_any_batches_and_is_got_over, reset),
        cmocka_unit_test_setup(a_lone_escape_is_quick, reset),
        cmocka_unit_test_setup(a_late_report_never_leaks_and_teaches_patience, reset),
        cmocka_unit_test_setup(a_held_button_makes_it_wait_for_the_release, reset),
        cmocka_unit_test_setup(typing_after_an_escape_is_not_lost, reset),
        cmocka_unit_test_setup(an_unended_paste_ends_by_itself, reset),
        cmocka_unit_test_setup(a_paste_loses_its_escape_sequences_whole, reset),
        cmocka_unit_test_setup(a_long_paste_stays_a_paste, reset),
    };

    if (!setlocale(LC_CTYPE, "C.UTF-8") && !setlocale(LC_CTYPE, "en_US.UTF-8"))
        return 1;
    return cmocka_run_group_tests(tests, NULL, reset);
}
