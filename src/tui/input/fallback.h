/* What a key stands for when it has no meaning of its own, as under Caps Lock or another layout. */
#ifndef TUI_INPUT_FALLBACK_H
#define TUI_INPUT_FALLBACK_H

#include <stdbool.h>
#include <stdint.h>

/* The ASCII form of a full-width character. Any other key is returned as it is. */
uint32_t fallback_narrow(uint32_t key);

/*
 * The key to try when `key` meant nothing, or K_NONE. Each call takes one step, so that every
 * step can be bound: 'Д' gives 'L', which gives 'l', and Alt-Right gives Right.
 */
uint32_t fallback_key(uint32_t key);

/* Whether the key is a letter outside the Latin script whose place on the keyboard is unknown. */
bool fallback_needs_latin_layout(uint32_t key);

#endif
