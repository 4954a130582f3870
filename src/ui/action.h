/* Everything that a key, a menu item or a button can do, and the keys that are bound to it. */
#ifndef UI_ACTION_H
#define UI_ACTION_H

#include <stdint.h>

#include "store/conf/schema.h"
#include "tui/widgets/grid.h"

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
    ACTION_UP_LEFT,
    ACTION_UP_RIGHT,
    ACTION_DOWN_LEFT,
    ACTION_DOWN_RIGHT,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_PAGE_LEFT,
    ACTION_PAGE_RIGHT,
    ACTION_NEXT_NUMBER,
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
    ACTION_NEXT_MISTAKE,
    ACTION_PREVIOUS_MISTAKE,
    ACTION_LEARN,
    ACTION_COPY,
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
    ACTION_CALENDAR,
    ACTION_NO_GUESS,
    ACTION_MARKS,
    ACTION_COLOUR,
    ACTION_SOUND,
    ACTION_STATISTICS,
    ACTION_MEASURES,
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
    ACTION_MOVE_NOW,
    ACTION_STUDY,
    ACTION_ARCHIVE,
    ACTION_PUZZLES,
    ACTION_PLACE,
    ACTION_NEXT_VARIATION,
    ACTION_PREVIOUS_VARIATION,
    ACTION_MAIN_LINE,
    ACTION_DELETE,
    ACTION_COMMENT,
    ACTION_NUMBERS,
    ACTION_COPY_MOVES,
    ACTION_GAMES,
    ACTION_RESIGN,
    ACTION_DRAW,
    ACTION_SAVE,
    ACTION_OPEN_FILE,
    ACTION_CHAT,
    ACTION_CHAT_UP,
    ACTION_CHAT_DOWN,
    ACTION_START,
    ACTION_REMATCH,
    ACTION_FOLLOW,
    ACTION_HOST,
    ACTION_JOIN,
    ACTION_TABLE,
    ACTION_PEOPLE,
    ACTION_LEAVE,
    ACTION_COUNT,
};

/* The screens on which an action works, as bits. */
enum action_scope {
    SCOPE_MINES_PLAY = 1 << 0,
    SCOPE_MINES_REPLAY = 1 << 1,
    SCOPE_GOMOKU_MENU = 1 << 2,
    SCOPE_GOMOKU_PLAY = 1 << 3,
    SCOPE_GOMOKU_REVIEW = 1 << 4,
    SCOPE_MINES_TABLE = 1 << 5,
    SCOPE_GOMOKU_TABLE = 1 << 6,
    SCOPE_MINES_LESSON = 1 << 7,

    SCOPE_MINES_BOARD = SCOPE_MINES_PLAY | SCOPE_MINES_TABLE | SCOPE_MINES_LESSON,
    SCOPE_GOMOKU_BOARD = SCOPE_GOMOKU_PLAY | SCOPE_GOMOKU_TABLE,
    SCOPE_GOMOKU_ALONE = SCOPE_GOMOKU_MENU | SCOPE_GOMOKU_PLAY | SCOPE_GOMOKU_REVIEW,
    SCOPE_MINES = SCOPE_MINES_BOARD | SCOPE_MINES_REPLAY,
    SCOPE_GOMOKU = SCOPE_GOMOKU_ALONE | SCOPE_GOMOKU_TABLE,
    SCOPE_PLAY = SCOPE_MINES_PLAY | SCOPE_GOMOKU_PLAY,
    SCOPE_TABLE = SCOPE_MINES_TABLE | SCOPE_GOMOKU_TABLE,
    SCOPE_BOARD = SCOPE_MINES_BOARD | SCOPE_GOMOKU_BOARD,
    SCOPE_PLAYBACK = SCOPE_MINES_REPLAY | SCOPE_GOMOKU_REVIEW,
    SCOPE_SHARED = SCOPE_MINES | SCOPE_GOMOKU,
};

struct action_row {
    const char *setting; /* such as "key-flag" */
    enum action_scope scope;
    const char *help;
    uint32_t keys[SETTING_LIST_MAX]; /* the defaults, up to a K_NONE */
};

extern const struct action_row action_table[ACTION_COUNT];

/* Whether two actions belong to one game, and so may not have the same key. */
bool action_clashes(enum action a, enum action b);

/* Moves a board's cursor if `action` is a move, and returns whether it is. */
bool action_move_cursor(enum action action, struct grid *grid);

/* Whether a count typed before its key repeats the action, as in 7j. */
bool action_repeats(enum action action);

/* The key that does in a menu or dialog what a move does on a board; K_NONE for other actions. */
uint32_t action_panel_key(enum action action);

/* The keys in force (see tui/input/key.h): those of an action are keys[action].items. */
struct keymap {
    struct setting_list keys[ACTION_COUNT];
};

/* ACTION_NONE if the key does nothing on those screens. */
enum action keymap_action(const struct keymap *keymap, enum action_scope scope, uint32_t key);

/* The key to show beside an action; K_NONE if it has none. */
uint32_t keymap_first_key(const struct keymap *keymap, enum action action);

/* Takes a key away from an action. False if it did not have it. */
bool keymap_unbind(struct keymap *keymap, enum action action, uint32_t key);

#endif
