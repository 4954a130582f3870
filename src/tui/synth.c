#include "tui/synth.h"

#include <math.h>
#include <stdint.h>

#include "base/rng.h"

enum { RATE = 22050, SAMPLE_BYTES = 2, NOTES_MAX = 4, ATTACK_MS = 3, RUMBLE = 0 };

/* A sine, or a rumble of filtered noise, that is struck at `start_ms` and dies away. */
struct note {
    int hertz;
    int start_ms, length_ms;
    double volume;
};

static const struct note scores[][NOTES_MAX] = {
    [SOUND_TICK] = { { 1400, 0, 35, 0.2 } },
    [SOUND_WIN] = { { 523, 0, 250, 0.3 },
                    { 659, 110, 250, 0.3 },
                    { 784, 220, 250, 0.3 },
                    { 1047, 330, 500, 0.35 } },
    [SOUND_LOSS] = { { RUMBLE, 0, 700, 1.6 }, { 65, 0, 450, 0.35 } },
};

static int samples_in(int ms)
{
    return ms * RATE / 1000;
}

static double note_at(const struct note *note, int sample, double rumble)
{
    const int age = sample - samples_in(note->start_ms);
    const int length = samples_in(note->length_ms);

    if (age < 0 || age >= length)
        return 0;

    const double attack = fmin(1, (double)age / samples_in(ATTACK_MS));
    const double left = 1 - (double)age / length;
    const double wave = note->hertz == RUMBLE ? rumble : sin(2 * M_PI * note->hertz * age / RATE);
    return note->volume * attack * left * left * wave;
}

static void add_little_endian(struct buffer *wav, int value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        buffer_add_char(wav, (char)((uint32_t)value >> 8 * i & 0xff));
}

static void add_header(struct buffer *wav, int samples)
{
    enum { HEADER_REST = 36, FORMAT_SIZE = 16, PCM = 1, CHANNELS = 1 };

    buffer_add_text(wav, "RIFF");
    add_little_endian(wav, HEADER_REST + samples * SAMPLE_BYTES, 4);
    buffer_add_text(wav, "WAVEfmt ");
    add_little_endian(wav, FORMAT_SIZE, 4);
    add_little_endian(wav, PCM, 2);
    add_little_endian(wav, CHANNELS, 2);
    add_little_endian(wav, RATE, 4);
    add_little_endian(wav, RATE * SAMPLE_BYTES, 4);
    add_little_endian(wav, SAMPLE_BYTES, 2);
    add_little_endian(wav, SAMPLE_BYTES * 8, 2);
    buffer_add_text(wav, "data");
    add_little_endian(wav, samples * SAMPLE_BYTES, 4);
}

void synth_render(enum sound sound, struct buffer *wav)
{
    const struct note *notes = scores[sound];
    struct rng rng = rng_seeded(1);
    double rumble = 0;
    int samples = 0;

    for (int i = 0; i < NOTES_MAX; i++)
        samples = max_int(samples, samples_in(notes[i].start_ms + notes[i].length_ms));
    add_header(wav, samples);

    for (int sample = 0; sample < samples; sample++) {
        const double noise = rng_below(&rng, 2001) / 1000.0 - 1;
        double level = 0;

        rumble += (noise - rumble) * 0.06;
        for (int i = 0; i < NOTES_MAX; i++)
            level += note_at(&notes[i], sample, rumble);
        add_little_endian(wav, clamp_int((int)(level * INT16_MAX), -INT16_MAX, INT16_MAX),
                          SAMPLE_BYTES);
    }
}
