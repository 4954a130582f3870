/*
 * Bytes are added to `pending` one at a time, and whatever is complete is taken off its front,
 * so between calls it holds one unfinished sequence at most.
 *
 * The Esc key and the start of a report are the same byte. To be quick for one and safe for the
 * other, a lone ESC is delivered early but stays pending: if the rest of a sequence follows after
 * all, it is decoded rather than taken for typing, and later ones are given longer.
 */
#include "tui/input/decoder.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "base/util.h"
#include "tui/input/key.h"

enum { BULK_BYTES = 32 };

void decoder_add_key(struct decoder *decoder, const char *bytes, uint32_t key)
{
    struct decoder_key known = { .key = key };
    const size_t length = strlen(bytes);

    if (bytes[0] != K_ESCAPE || length < 2 || length >= sizeof known.bytes)
        return;
    memcpy(known.bytes, bytes, length + 1);
    if (decoder->key_count < DECODER_KEYS_MAX)
        decoder->keys[decoder->key_count++] = known;
}

static void emit(struct decoder *decoder, struct event event)
{
    if (decoder->pasting) {
        decoder->gap |= event.key == K_ENTER || event.key == K_TAB;
        if (event.type != EVENT_KEY || !text_printable(event.key))
            return;
        event.type = EVENT_PASTE;
        event.after_gap = decoder->gap;
        decoder->gap = false;
    }
    if (event.type == EVENT_PRESS || event.type == EVENT_RELEASE)
        decoder->button_down = event.type == EVENT_PRESS;
    decoder->events =
        memory_grow(decoder->events, &decoder->capacity, decoder->count + 1, sizeof event);
    decoder->events[decoder->count++] = event;
}

static void send_escape(struct decoder *decoder)
{
    if (!decoder->escape_sent)
        emit(decoder, (struct event){ .type = EVENT_KEY, .key = K_ESCAPE });
    decoder->escape_sent = true;
}

static void discard(struct decoder *decoder, int length)
{
    decoder->length -= length;
    memmove(decoder->pending, decoder->pending + length, (size_t)decoder->length);
    decoder->escape_sent = false;
}

static bool has_lone_escape(const struct decoder *decoder)
{
    return decoder->length == 1 && decoder->pending[0] == K_ESCAPE;
}

static bool has_double_escape(const struct decoder *decoder)
{
    return decoder->length >= 2 && memcmp(decoder->pending, "\033\033", 2) == 0;
}

/* Mouse reports come first, then this terminal's own keys, then the usual forms. */
static struct sequence read_from(const struct decoder *decoder, int start)
{
    const unsigned char *bytes = decoder->pending + start;
    const int length = decoder->length - start;

    if (length >= 3 && memcmp(bytes, "\033[M", 3) == 0) {
        /* In a paste it is no report, and must not take the closing bracket for coordinates. */
        return decoder->pasting ? sequence_of_key(K_NONE, 3) : sequence_read(bytes, length);
    }
    if (decoder->pasting && length >= 2 && bytes[0] == K_ESCAPE && bytes[1] > ' ' &&
        bytes[1] < '0') {
        /* Copied output may choose a character set, as the ESC ( B of `tput sgr0` does. */
        return length == 2 ? (struct sequence){ .type = SEQUENCE_UNFINISHED }
                           : sequence_of_key(K_NONE, bytes[2] >= '0' && bytes[2] <= '~' ? 3 : 2);
    }
    for (int i = 0; i < decoder->key_count; i++) {
        const struct decoder_key *known = &decoder->keys[i];
        const int needed = (int)strlen(known->bytes);

        if (memcmp(bytes, known->bytes, (size_t)min_int(length, needed)) != 0)
            continue;
        if (length < needed)
            return (struct sequence){ .type = SEQUENCE_UNFINISHED };
        return sequence_of_key(known->key, needed);
    }
    return sequence_read(bytes, length);
}

/* ESC before the sequence of a key, such as Right, adds Alt. Before anything else it is Esc. */
static struct sequence read_pending(const struct decoder *decoder)
{
    if (!has_double_escape(decoder))
        return read_from(decoder, 0);

    const struct sequence rest = read_from(decoder, 1);
    const uint32_t key = rest.event.key & ~(uint32_t)K_ALT;

    if (rest.type == SEQUENCE_UNFINISHED && decoder->length <= DECODER_KEY_BYTES)
        return rest;
    if (key >= K_UP || rest.event.key == K_ENTER)
        return sequence_of_key(key | K_ALT, rest.length + 1);
    return sequence_of_key(K_ESCAPE, 1);
}

/* After an Esc, "Ol" is likelier to begin a name than to end the keypad's comma. */
static bool looks_typed(const struct sequence *sequence)
{
    if (sequence->length > 3)
        return false;
    return sequence->type == SEQUENCE_UNKNOWN || sequence->event.key < K_UP;
}

static void take_finished(struct decoder *decoder)
{
    while (decoder->length > 0) {
        const struct sequence sequence = read_pending(decoder);

        if (sequence.type == SEQUENCE_UNFINISHED)
            return;
        if (decoder->escape_sent && looks_typed(&sequence)) {
            discard(decoder, 1);
            continue;
        }
        decoder->slow_line |= decoder->escape_sent;
        if (sequence.type == SEQUENCE_UNKNOWN && !decoder->pasting)
            answers_read(&decoder->answers, decoder->pending, sequence.length);
        discard(decoder, sequence.length);
        if (sequence.type == SEQUENCE_EVENT) {
            emit(decoder, sequence.event);
        } else if (sequence.type != SEQUENCE_UNKNOWN) {
            decoder->pasting = sequence.type == SEQUENCE_PASTE_START;
            decoder->gap = false;
            decoder->last_bulk = decoder->last_input;
        }
    }
}

static void add_byte(struct decoder *decoder, unsigned char byte, int64_t now)
{
    const bool late = decoder->escape_sent || now - decoder->last_input >= DECODER_ESCAPE_MS;
    const bool continues = byte == '[' || byte == 'O' ||
                           (decoder->answers.rounds_open > 0 && (byte == '_' || byte == ']'));

    if (has_lone_escape(decoder) && late && !continues) {
        send_escape(decoder);
        discard(decoder, 1);
    }
    if (decoder->length == SEQUENCE_MAX) { /* only its end matters now */
        decoder->pending[SEQUENCE_MAX - 2] = decoder->pending[SEQUENCE_MAX - 1];
        decoder->length--;
    }
    decoder->pending[decoder->length++] = byte;
    decoder->last_input = now;
    take_finished(decoder);
}

void decoder_feed(struct decoder *decoder, const void *bytes, size_t length, int64_t now)
{
    if (length >= BULK_BYTES)
        decoder->last_bulk = now;
    for (size_t i = 0; i < length; i++)
        add_byte(decoder, ((const unsigned char *)bytes)[i], now);
}

int64_t decoder_deadline(const struct decoder *decoder)
{
    const int64_t silence = decoder->last_input + DECODER_SEQUENCE_MS;

    if (decoder->pasting) {
        const int64_t trickle = decoder->last_bulk + DECODER_TRICKLE_MS;

        return decoder->length == 0 && trickle < silence ? trickle : silence;
    }
    if ((has_lone_escape(decoder) && !decoder->escape_sent) ||
        (has_double_escape(decoder) && decoder->length == 2)) {
        const bool patient = decoder->slow_line || decoder->button_down;

        return decoder->last_input + (patient ? DECODER_PATIENT_MS : DECODER_ESCAPE_MS);
    }
    return decoder->length > 0 ? silence : NEVER;
}

/* ESC and one more byte were keys after all. Anything longer is a broken sequence. */
static void give_up(struct decoder *decoder)
{
    const uint32_t second = decoder->pending[1];

    if (decoder->length == 2 && decoder->pending[0] == K_ESCAPE && second < 0x80) {
        const uint32_t key = decoder->escape_sent ? second : second | K_ALT;

        emit(decoder, (struct event){ .type = EVENT_KEY, .key = key });
    }
    discard(decoder, decoder->length);
    decoder->pasting = false;
}

void decoder_idle(struct decoder *decoder, int64_t now)
{
    while (decoder_deadline(decoder) != NEVER && now >= decoder_deadline(decoder)) {
        if (has_double_escape(decoder)) {
            send_escape(decoder);
            discard(decoder, 1);
        } else if (has_lone_escape(decoder) && !decoder->escape_sent) {
            send_escape(decoder);
        } else {
            give_up(decoder);
        }
    }
}

bool decoder_has_event(const struct decoder *decoder)
{
    return decoder->taken < decoder->count;
}

bool decoder_next(struct decoder *decoder, struct event *event)
{
    if (!decoder_has_event(decoder))
        return false;
    *event = decoder->events[decoder->taken++];
    if (decoder->taken == decoder->count)
        decoder->taken = decoder->count = 0;
    return true;
}

void decoder_free(struct decoder *decoder)
{
    free(decoder->events);
    *decoder = (struct decoder){ 0 };
}
