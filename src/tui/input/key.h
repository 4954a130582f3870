/* Keys, and the names that settings and the help give them. */
#ifndef TUI_INPUT_KEY_H
#define TUI_INPUT_KEY_H

#include <stdbool.h>
#include <stdint.h>

/*
 * A key is a Unicode character, a control character (see K_CTRL) or one of the values below,
 * with K_ALT added when Alt was down. The prefix keeps clear of curses' KEY_ names.
 */
enum {
    K_NONE = 0,
    K_TAB = '\t',
    K_ENTER = '\r', /* also LF and the keypad's */
    K_ESCAPE = 0x1b,
    K_BACKSPACE = 0x7f, /* also Ctrl-H */
    K_UP = 0x120000,
    K_DOWN,
    K_LEFT,
    K_RIGHT,
    K_HOME,
    K_END,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_INSERT,
    K_DELETE,
    K_BACKTAB,
    K_F1, /* to K_F(12) */
    K_ALT = 0x200000,
};

enum { K_EIGHTH_BIT = 0x80 }; /* by default, xterm reports Alt by adding this to a character */

#define K_CTRL(letter) ((letter)&0x1f)
#define K_F(number) (K_F1 + (number)-1)

struct key_label {
    char text[24];
};

/* "f", "L", "Space", "Enter", "PgUp", "F2", "Ctrl-L", "Alt-g". */
struct key_label key_label(uint32_t key);

/* The reverse, also for the usual other spellings. Case counts in a character, not in a name. */
bool key_parse(const char *name, uint32_t *key);

/* Why the key never reaches the program, to follow "since"; NULL if it does. */
const char *key_obstacle(uint32_t key);

#endif
