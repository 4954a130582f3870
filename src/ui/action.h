/* Everything that a key, a menu item or a button can do, and the keys that are bound to it. */
#ifndef UI_ACTION_H
#define UI_ACTION_H

#include <stdint.h>

#include "store/conf/schema.h"

enum action {
    ACTION_NONE = -1,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_LEFT_EDGE,
    ACTION_RIGHT_EDGE,
    ACTION_TOP_EDGE,
    ACTION_BOTTOM_EDGE,
    ACTION_NEXT_COVERED,
    ACTION_PREVIOUS_COVERED,
    ACTION_OPEN,
    ACTION_FLAG,
    ACTION_CHORD,
    ACTION_FLAG_MODE,
    ACTION_NEW,
    ACTION_RESTART,
    ACTION_PAUSE,
    ACTION_UNDO,
    ACTION_HINT,
    ACTION_ODDS,
    ACTION_REVIEW,
    ACTION_PLAY_ON,
    ACTION_MENU,
    ACTION_HELP,
    ACTION_CLOSE,
    ACTION_QUIT,
    ACTION_REDRAW,
    ACTION_BEGINNER,
    ACTION_INTERMEDIATE,
    ACTION_EXPERT,
    ACTION_CUSTOM,
    ACTION_DAILY,
    ACTION_NO_GUESS,
    ACTION_MARKS,
    ACTION_COLOUR,
    ACTION_SOUND,
    ACTION_STATISTICS,
    ACTION_OPTIONS,
    ACTION_ABOUT,
    ACTION_GOMOKU,
    ACTION_MINESWEEPER,
    ACTION_REDO,
    ACTION_LEADERBOARD,
    ACTION_BACK,
    ACTION_SET_UP,
    ACTION_FIGHT,
    ACTION_ENDGAMES,
    ACTION_SWAP_STONE,
    ACTION_SWAP_SIDE,
    ACTION_SWAP_TURN,
    ACTION_CLEAR,
    ACTION_RESIGN,
    ACTION_DRAW,
    ACTION_SAVE,
    ACTION_OPEN_FILE,
    ACTION_COUNT,
};

/* The games in which an action works, as bits. Within one game a key has one action. */
enum action_scope {
    SCOPE_MINES = 1 << 0,
    SCOPE_GOMOKU = 1 << 1,
    SCOPE_SHARED = SCOPE_MINES | SCOPE_GOMOKU,
};

struct action_row {
    const char *setting; /* such as "key-flag" */
    enum action_scope scope;
    const char *help;
    uint32_t keys[SETTING_LIST_MAX]; /* the defaults, up to a K_NONE */
};

extern const struct action_row action_table[ACTION_COUNT];

/* The keys in force (see tui/input/key.h): those of an action are keys[action].items. */
struct keymap {
    struct setting_list keys[ACTION_COUNT];
};

/* ACTION_NONE if the key does nothing in that game. */
enum action keymap_action(const struct keymap *keymap, enum action_scope scope, uint32_t key);

/* The key to show beside an action; K_NONE if it has none. */
uint32_t keymap_first_key(const struct keymap *keymap, enum action action);

/* Takes a key away from an action. False if it did not have it. */
bool keymap_unbind(struct keymap *keymap, enum action action, uint32_t key);

#endif
