/* The game's sounds, made from a few notes each. */
#ifndef TUI_SYNTH_H
#define TUI_SYNTH_H

#include "base/buffer.h"
#include "tui/sound.h"

/* Adds the sound to `wav` as a whole WAV file: 16 bits, one channel, under a second long. */
void synth_render(enum sound sound, struct buffer *wav);

#endif
