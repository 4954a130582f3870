#include "ui/action.h"

#include <string.h>

#include "tui/input/key.h"

const struct action_row action_table[ACTION_COUNT] = {
    [ACTION_UP] = { "key-up", SCOPE_SHARED, "Move up", { K_UP, 'k' } },
    [ACTION_DOWN] = { "key-down", SCOPE_SHARED, "Move down", { K_DOWN, 'j' } },
    [ACTION_LEFT] = { "key-left", SCOPE_SHARED, "Move left", { K_LEFT, 'h' } },
    [ACTION_RIGHT] = { "key-right", SCOPE_SHARED, "Move right", { K_RIGHT, 'l' } },
    [ACTION_LEFT_EDGE] = { "key-left-edge", SCOPE_SHARED, "Go to the left edge", { K_HOME } },
    [ACTION_RIGHT_EDGE] = { "key-right-edge", SCOPE_SHARED, "Go to the right edge", { K_END } },
    [ACTION_TOP_EDGE] = { "key-top-edge", SCOPE_SHARED, "Go to the top edge", { K_PAGE_UP } },
    [ACTION_BOTTOM_EDGE] = { "key-bottom-edge",
                             SCOPE_SHARED,
                             "Go to the bottom edge",
                             { K_PAGE_DOWN } },
    [ACTION_NEXT_COVERED] = { "key-next-covered",
                              SCOPE_MINES,
                              "Go to the next covered cell",
                              { 'w' } },
    [ACTION_PREVIOUS_COVERED] = { "key-previous-covered",
                                  SCOPE_MINES,
                                  "Go to the previous covered cell",
                                  { 'b' } },
    [ACTION_OPEN] = { "key-open", SCOPE_SHARED, "Open or chord; place a stone", { ' ', K_ENTER } },
    [ACTION_FLAG] = { "key-flag", SCOPE_MINES, "Flag, mark or unmark a cell", { 'f' } },
    [ACTION_CHORD] = { "key-chord", SCOPE_MINES, "Chord: open around a number", { 'c' } },
    [ACTION_FLAG_MODE] = { "key-flag-mode", SCOPE_MINES, "Switch flag mode", { K_TAB } },
    [ACTION_NEW] = { "key-new", SCOPE_SHARED, "Start a new game", { 'n', K_F(2) } },
    [ACTION_RESTART] = { "key-restart", SCOPE_SHARED, "Start this game again", { 'r' } },
    [ACTION_PAUSE] = { "key-pause", SCOPE_MINES, "Pause, or go on", { 'p' } },
    [ACTION_UNDO] = { "key-undo", SCOPE_SHARED, "Undo a move", { 'u' } },
    [ACTION_HINT] = { "key-hint", SCOPE_SHARED, "Get a hint", { 't' } },
    [ACTION_ODDS] = { "key-odds", SCOPE_MINES, "Show or hide the odds", { 'o' } },
    [ACTION_REVIEW] = { "key-review", SCOPE_SHARED, "Go through the game again", { 'R' } },
    [ACTION_PLAY_ON] = { "key-play-on", SCOPE_SHARED, "In a replay, play on from here", { 'g' } },
    [ACTION_MENU] = { "key-menu", SCOPE_SHARED, "Open the menu", { K_F(10), 'm' } },
    [ACTION_HELP] = { "key-help", SCOPE_SHARED, "View the help", { K_F(1), '?' } },
    [ACTION_CLOSE] = { "key-close", SCOPE_SHARED, "Close a panel", { K_ESCAPE } },
    [ACTION_QUIT] = { "key-quit", SCOPE_SHARED, "Quit", { 'q' } },
    [ACTION_REDRAW] = { "key-redraw", SCOPE_SHARED, "Redraw the screen", { K_CTRL('L') } },
    [ACTION_BEGINNER] = { "key-beginner", SCOPE_MINES, "Play beginner", { K_NONE } },
    [ACTION_INTERMEDIATE] = { "key-intermediate", SCOPE_MINES, "Play intermediate", { K_NONE } },
    [ACTION_EXPERT] = { "key-expert", SCOPE_MINES, "Play expert", { K_NONE } },
    [ACTION_CUSTOM] = { "key-custom", SCOPE_MINES, "Choose a custom board", { K_NONE } },
    [ACTION_DAILY] = { "key-daily", SCOPE_MINES, "Play the daily board", { K_NONE } },
    [ACTION_NO_GUESS] = { "key-no-guess", SCOPE_MINES, "Switch no-guess boards", { K_NONE } },
    [ACTION_MARKS] = { "key-marks", SCOPE_MINES, "Switch question marks", { K_NONE } },
    [ACTION_COLOUR] = { "key-colour", SCOPE_SHARED, "Switch colour", { K_NONE } },
    [ACTION_SOUND] = { "key-sound", SCOPE_SHARED, "Switch sound", { K_NONE } },
    [ACTION_STATISTICS] = { "key-statistics", SCOPE_MINES, "Show the statistics", { K_NONE } },
    [ACTION_OPTIONS] = { "key-options", SCOPE_SHARED, "Change the options", { K_NONE } },
    [ACTION_ABOUT] = { "key-about", SCOPE_SHARED, "About Sweepstone", { 'a' } },
    [ACTION_GOMOKU] = { "key-gomoku", SCOPE_MINES, "Switch to Gomoku", { K_NONE } },
    [ACTION_MINESWEEPER] = { "key-minesweeper", SCOPE_GOMOKU, "Switch to Minesweeper", { K_NONE } },
    [ACTION_REDO] = { "key-redo", SCOPE_GOMOKU, "Redo a move", { 'U', K_CTRL('R') } },
    [ACTION_LEADERBOARD] = { "key-leaderboard", SCOPE_GOMOKU, "Show the leaderboard", { 'L' } },
    [ACTION_BACK] = { "key-back", SCOPE_GOMOKU, "Go back to the mode menu", { K_BACKSPACE } },
    [ACTION_SET_UP] = { "key-set-up", SCOPE_GOMOKU, "Set up a position", { 's' } },
    [ACTION_FIGHT] = { "key-fight", SCOPE_GOMOKU, "Fight from the position set up", { 'f' } },
    [ACTION_ENDGAMES] = { "key-endgames", SCOPE_GOMOKU, "Choose a ready-made endgame", { 'e' } },
    [ACTION_SWAP_STONE] = { "key-swap-stone",
                            SCOPE_GOMOKU,
                            "Set-up: switch the colour placed",
                            { K_TAB } },
    [ACTION_SWAP_SIDE] = { "key-swap-side", SCOPE_GOMOKU, "Set-up: switch your side", { 'y' } },
    [ACTION_SWAP_TURN] = { "key-swap-turn",
                           SCOPE_GOMOKU,
                           "Set-up: switch who moves first",
                           { 'v' } },
    [ACTION_CLEAR] = { "key-clear", SCOPE_GOMOKU, "Set-up: empty the board", { 'x' } },
    [ACTION_RESIGN] = { "key-resign", SCOPE_GOMOKU, "Resign", { K_NONE } },
    [ACTION_DRAW] = { "key-draw", SCOPE_GOMOKU, "Offer a draw", { K_NONE } },
    [ACTION_SAVE] = { "key-save", SCOPE_SHARED, "Save or export the game", { 'S' } },
    [ACTION_OPEN_FILE] = { "key-open-file", SCOPE_SHARED, "Open a file", { 'O' } },
};

/* -1 if the key is not there. */
static int place_of(const struct setting_list *keys, uint32_t key)
{
    int place = keys->count - 1;

    while (place >= 0 && keys->items[place] != key)
        place--;
    return place;
}

enum action keymap_action(const struct keymap *keymap, enum action_scope scope, uint32_t key)
{
    for (enum action action = 0; action < ACTION_COUNT; action++)
        if ((action_table[action].scope & scope) && place_of(&keymap->keys[action], key) >= 0)
            return action;
    return ACTION_NONE;
}

uint32_t keymap_first_key(const struct keymap *keymap, enum action action)
{
    return keymap->keys[action].count > 0 ? keymap->keys[action].items[0] : K_NONE;
}

bool keymap_unbind(struct keymap *keymap, enum action action, uint32_t key)
{
    struct setting_list *keys = &keymap->keys[action];
    const int place = place_of(keys, key);

    if (place < 0)
        return false;
    keys->count--;
    memmove(keys->items + place, keys->items + place + 1,
            (size_t)(keys->count - place) * sizeof key);
    keys->items[keys->count] = K_NONE;
    return true;
}
