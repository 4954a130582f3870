#include "ui/action.h"

#include <string.h>

#include "base/language.h"
#include "tui/input/key.h"

const struct action_row action_table[ACTION_COUNT] = {
    [ACTION_UP] = { "key-up", SCOPE_SHARED, N_("Move up"), { K_UP, 'k' } },
    [ACTION_DOWN] = { "key-down", SCOPE_SHARED, N_("Move down"), { K_DOWN, 'j' } },
    [ACTION_LEFT] = { "key-left", SCOPE_SHARED, N_("Move left"), { K_LEFT, 'h' } },
    [ACTION_RIGHT] = { "key-right", SCOPE_SHARED, N_("Move right"), { K_RIGHT, 'l' } },
    [ACTION_LEFT_EDGE] = { "key-left-edge", SCOPE_SHARED, N_("Go to the left edge"), { K_HOME } },
    [ACTION_RIGHT_EDGE] = { "key-right-edge", SCOPE_SHARED, N_("Go to the right edge"), { K_END } },
    [ACTION_TOP_EDGE] = { "key-top-edge", SCOPE_SHARED, N_("Go to the top edge"), { K_PAGE_UP } },
    [ACTION_BOTTOM_EDGE] = { "key-bottom-edge",
                             SCOPE_SHARED,
                             N_("Go to the bottom edge"),
                             { K_PAGE_DOWN } },
    [ACTION_UP_LEFT] = { "key-up-left", SCOPE_BOARD, N_("Move up and left"), { K_NONE } },
    [ACTION_UP_RIGHT] = { "key-up-right", SCOPE_BOARD, N_("Move up and right"), { K_NONE } },
    [ACTION_DOWN_LEFT] = { "key-down-left", SCOPE_BOARD, N_("Move down and left"), { K_NONE } },
    [ACTION_DOWN_RIGHT] = { "key-down-right", SCOPE_BOARD, N_("Move down and right"), { K_NONE } },
    [ACTION_PAGE_UP] = { "key-page-up", SCOPE_BOARD, N_("Move a page up"), { K_NONE } },
    [ACTION_PAGE_DOWN] = { "key-page-down", SCOPE_BOARD, N_("Move a page down"), { K_NONE } },
    [ACTION_PAGE_LEFT] = { "key-page-left", SCOPE_BOARD, N_("Move a page left"), { K_NONE } },
    [ACTION_PAGE_RIGHT] = { "key-page-right", SCOPE_BOARD, N_("Move a page right"), { K_NONE } },
    [ACTION_NEXT_NUMBER] = { "key-next-number",
                             SCOPE_MINES_BOARD,
                             N_("Go to the next unfinished number"),
                             { 'e' } },
    [ACTION_NEXT_COVERED] = { "key-next-covered",
                              SCOPE_MINES_BOARD,
                              N_("Go to the next covered cell"),
                              { 'w' } },
    [ACTION_PREVIOUS_COVERED] = { "key-previous-covered",
                                  SCOPE_MINES_BOARD,
                                  N_("Go to the previous covered cell"),
                                  { 'b' } },
    [ACTION_OPEN] = { "key-open",
                      SCOPE_SHARED,
                      N_("Open or chord; place a stone"),
                      { ' ', K_ENTER } },
    [ACTION_FLAG] = { "key-flag", SCOPE_MINES_BOARD, N_("Flag, mark or unmark a cell"), { 'f' } },
    [ACTION_CHORD] = { "key-chord", SCOPE_MINES_BOARD, N_("Chord: open around a number"), { 'c' } },
    [ACTION_FLAG_MODE] = { "key-flag-mode", SCOPE_MINES_BOARD, N_("Switch flag mode"), { K_TAB } },
    [ACTION_NEW] = { "key-new",
                     SCOPE_MINES_BOARD | SCOPE_GOMOKU_ALONE,
                     N_("Start a new game"),
                     { 'n', K_F(2) } },
    [ACTION_RESTART] = { "key-restart", SCOPE_PLAY, N_("Start this game again"), { 'r' } },
    [ACTION_PAUSE] = { "key-pause",
                       SCOPE_MINES_PLAY | SCOPE_MINES_REPLAY,
                       N_("Pause, or go on"),
                       { 'p' } },
    [ACTION_UNDO] = { "key-undo",
                      SCOPE_PLAY | SCOPE_GOMOKU_TABLE | SCOPE_GOMOKU_REVIEW,
                      N_("Undo a move"),
                      { 'u' } },
    [ACTION_HINT] = { "key-hint",
                      SCOPE_BOARD | SCOPE_PLAYBACK,
                      N_("Get a hint; in study, analyse"),
                      { 't' } },
    [ACTION_ODDS] = { "key-odds", SCOPE_MINES, N_("Show or hide the odds"), { 'o' } },
    [ACTION_REVIEW] = { "key-review",
                        SCOPE_PLAY | SCOPE_TABLE,
                        N_("Go through the game again"),
                        { 'R' } },
    [ACTION_PLAY_ON] = { "key-play-on",
                         SCOPE_PLAYBACK,
                         N_("In a replay, play on from here"),
                         { 'g' } },
    [ACTION_NEXT_MISTAKE] = { "key-next-mistake",
                              SCOPE_PLAYBACK,
                              N_("Go to the next mistake"),
                              { '.' } },
    [ACTION_PREVIOUS_MISTAKE] = { "key-previous-mistake",
                                  SCOPE_PLAYBACK,
                                  N_("Go to the previous mistake"),
                                  { ',' } },
    [ACTION_LEARN] = { "key-learn",
                       SCOPE_MINES_PLAY | SCOPE_MINES_LESSON,
                       N_("Show the lessons"),
                       { K_F(3) } },
    [ACTION_COPY] = { "key-copy", SCOPE_MINES_PLAY, N_("Copy the daily result"), { 'y' } },
    [ACTION_MENU] = { "key-menu", SCOPE_SHARED, N_("Open the menu"), { K_F(10), 'm' } },
    [ACTION_HELP] = { "key-help", SCOPE_SHARED, N_("View the help"), { K_F(1), '?' } },
    [ACTION_CLOSE] = { "key-close", SCOPE_SHARED, N_("Close a panel"), { K_ESCAPE } },
    [ACTION_QUIT] = { "key-quit", SCOPE_SHARED, N_("Quit"), { 'q' } },
    [ACTION_REDRAW] = { "key-redraw", SCOPE_SHARED, N_("Redraw the screen"), { K_CTRL('L') } },
    [ACTION_BEGINNER] = { "key-beginner", SCOPE_MINES_PLAY, N_("Play beginner"), { K_NONE } },
    [ACTION_INTERMEDIATE] = { "key-intermediate",
                              SCOPE_MINES_PLAY,
                              N_("Play intermediate"),
                              { K_NONE } },
    [ACTION_EXPERT] = { "key-expert", SCOPE_MINES_PLAY, N_("Play expert"), { K_NONE } },
    [ACTION_CUSTOM] = { "key-custom", SCOPE_MINES_PLAY, N_("Choose a custom board"), { K_NONE } },
    [ACTION_DAILY] = { "key-daily", SCOPE_MINES_PLAY, N_("Play the daily board"), { K_NONE } },
    [ACTION_CALENDAR] = { "key-calendar",
                          SCOPE_MINES_PLAY,
                          N_("Show the daily calendar"),
                          { K_NONE } },
    [ACTION_NO_GUESS] = { "key-no-guess",
                          SCOPE_MINES_PLAY,
                          N_("Switch no-guess boards"),
                          { K_NONE } },
    [ACTION_MARKS] = { "key-marks", SCOPE_MINES_PLAY, N_("Switch question marks"), { K_NONE } },
    [ACTION_COLOUR] = { "key-colour", SCOPE_SHARED, N_("Switch colour"), { K_NONE } },
    [ACTION_SOUND] = { "key-sound", SCOPE_SHARED, N_("Switch sound"), { K_NONE } },
    [ACTION_STATISTICS] = { "key-statistics",
                            SCOPE_MINES_PLAY,
                            N_("Show the statistics"),
                            { 's' } },
    [ACTION_MEASURES] = { "key-measures", SCOPE_MINES_PLAY, N_("Explain the measures"), { 'i' } },
    [ACTION_OPTIONS] = { "key-options",
                         SCOPE_MINES_PLAY | SCOPE_GOMOKU_ALONE,
                         N_("Change the options"),
                         { K_NONE } },
    [ACTION_ABOUT] = { "key-about", SCOPE_SHARED, N_("About Sweepstone"), { 'a' } },
    [ACTION_GOMOKU] = { "key-gomoku", SCOPE_MINES, N_("Switch to Gomoku"), { K_NONE } },
    [ACTION_MINESWEEPER] = { "key-minesweeper",
                             SCOPE_GOMOKU,
                             N_("Switch to Minesweeper"),
                             { K_NONE } },
    [ACTION_REDO] = { "key-redo", SCOPE_GOMOKU_PLAY, N_("Redo a move"), { 'U', K_CTRL('R') } },
    [ACTION_LEADERBOARD] = { "key-leaderboard",
                             SCOPE_GOMOKU_ALONE,
                             N_("Show the leaderboard"),
                             { 'L' } },
    [ACTION_BACK] = { "key-back",
                      SCOPE_GOMOKU_PLAY | SCOPE_GOMOKU_REVIEW,
                      N_("Go back to the mode menu"),
                      { K_BACKSPACE } },
    [ACTION_SET_UP] = { "key-set-up", SCOPE_GOMOKU_PLAY, N_("Set up a position"), { 's' } },
    [ACTION_FIGHT] = { "key-fight",
                       SCOPE_GOMOKU_PLAY,
                       N_("Fight from the position set up"),
                       { 'f' } },
    [ACTION_ENDGAMES] = { "key-endgames",
                          SCOPE_GOMOKU_ALONE,
                          N_("Choose a ready-made endgame"),
                          { 'e' } },
    [ACTION_SWAP_STONE] = { "key-swap-stone",
                            SCOPE_GOMOKU_PLAY,
                            N_("Set-up: switch the colour placed"),
                            { K_TAB } },
    [ACTION_SWAP_SIDE] = { "key-swap-side",
                           SCOPE_GOMOKU_PLAY,
                           N_("Set-up: switch your side"),
                           { 'y' } },
    [ACTION_SWAP_TURN] = { "key-swap-turn",
                           SCOPE_GOMOKU_PLAY,
                           N_("Set-up: switch who moves first"),
                           { 'v' } },
    [ACTION_CLEAR] = { "key-clear", SCOPE_GOMOKU_PLAY, N_("Set-up: empty the board"), { 'x' } },
    [ACTION_MOVE_NOW] = { "key-move-now",
                          SCOPE_GOMOKU_PLAY,
                          N_("Make the computer move now"),
                          { 'b' } },
    [ACTION_STUDY] = { "key-study", SCOPE_GOMOKU_ALONE, N_("Open the study board"), { K_F(3) } },
    [ACTION_ARCHIVE] = { "key-archive",
                         SCOPE_GOMOKU_ALONE,
                         N_("Browse your past games"),
                         { K_F(4) } },
    [ACTION_PUZZLES] = { "key-puzzles",
                         SCOPE_GOMOKU_REVIEW,
                         N_("Study: play mistakes as puzzles"),
                         { 'z' } },
    [ACTION_PLACE] = { "key-place",
                       SCOPE_GOMOKU_REVIEW,
                       N_("Study: place stones by keys"),
                       { 'i', K_INSERT } },
    [ACTION_NEXT_VARIATION] = { "key-next-variation",
                                SCOPE_GOMOKU_REVIEW,
                                N_("Study: go to the next variation"),
                                { '>' } },
    [ACTION_PREVIOUS_VARIATION] = { "key-previous-variation",
                                    SCOPE_GOMOKU_REVIEW,
                                    N_("Study: go to the previous variation"),
                                    { '<' } },
    [ACTION_MAIN_LINE] = { "key-main-line",
                           SCOPE_GOMOKU_REVIEW,
                           N_("Study: make this the main line"),
                           { 'p' } },
    [ACTION_DELETE] = { "key-delete",
                        SCOPE_GOMOKU_REVIEW,
                        N_("Study: delete from this move on"),
                        { 'd', K_DELETE } },
    [ACTION_COMMENT] = { "key-comment",
                         SCOPE_GOMOKU_REVIEW,
                         N_("Study: write a comment"),
                         { 'w' } },
    [ACTION_NUMBERS] = { "key-numbers",
                         SCOPE_GOMOKU_REVIEW,
                         N_("Study: number the stones"),
                         { '#' } },
    [ACTION_COPY_MOVES] = { "key-copy-moves",
                            SCOPE_GOMOKU_REVIEW,
                            N_("Study: copy the moves"),
                            { 'c' } },
    [ACTION_GAMES] = { "key-games",
                       SCOPE_GOMOKU_REVIEW,
                       N_("Study: list the open games"),
                       { 'o' } },
    [ACTION_RESIGN] = { "key-resign", SCOPE_GOMOKU_BOARD, N_("Resign"), { K_NONE } },
    [ACTION_DRAW] = { "key-draw", SCOPE_GOMOKU_BOARD, N_("Offer a draw"), { 'D' } },
    [ACTION_SAVE] = { "key-save",
                      SCOPE_PLAY | SCOPE_TABLE | SCOPE_PLAYBACK,
                      N_("Save or export the game"),
                      { 'S' } },
    [ACTION_OPEN_FILE] = { "key-open-file",
                           SCOPE_PLAY | SCOPE_PLAYBACK | SCOPE_GOMOKU_MENU,
                           N_("Open a file"),
                           { 'O' } },
    [ACTION_CHAT] = { "key-chat", SCOPE_TABLE, N_("Chat at a table"), { '/' } },
    [ACTION_CHAT_UP] = { "key-chat-up", SCOPE_TABLE, N_("Scroll the chat back"), { '[' } },
    [ACTION_CHAT_DOWN] = { "key-chat-down", SCOPE_TABLE, N_("Scroll the chat on"), { ']' } },
    [ACTION_START] = { "key-start", SCOPE_MINES_TABLE, N_("Start a round at a table"), { K_NONE } },
    [ACTION_REMATCH] = { "key-rematch",
                         SCOPE_GOMOKU_TABLE,
                         N_("Offer or accept a rematch"),
                         { 'N' } },
    [ACTION_FOLLOW] = { "key-follow",
                        SCOPE_MINES_TABLE,
                        N_("Follow the next board of a race"),
                        { 'v' } },
    [ACTION_HOST] = { "key-host", SCOPE_SHARED, N_("Host a table"), { K_NONE } },
    [ACTION_JOIN] = { "key-join", SCOPE_SHARED, N_("Join a table"), { K_NONE } },
    [ACTION_TABLE] = { "key-table", SCOPE_SHARED, N_("Return to the table"), { 'T' } },
    [ACTION_PEOPLE] = { "key-people", SCOPE_SHARED, N_("Show the people at the table"), { 'P' } },
    [ACTION_LEAVE] = { "key-leave", SCOPE_SHARED, N_("Leave the table"), { K_NONE } },
};

bool action_clashes(enum action a, enum action b)
{
    const enum action_scope first = action_table[a].scope, second = action_table[b].scope;

    return ((first & SCOPE_MINES) && (second & SCOPE_MINES)) ||
           ((first & SCOPE_GOMOKU) && (second & SCOPE_GOMOKU));
}

enum {
    FAR = 1000, /* past the edge of any board */
    PAGE = 2,   /* stands for the cells in view */
};

static const struct step {
    enum action action;
    int dx, dy;
    uint32_t panel_key;
} steps[] = {
    { ACTION_UP, 0, -1, K_UP },
    { ACTION_DOWN, 0, 1, K_DOWN },
    { ACTION_LEFT, -1, 0, K_LEFT },
    { ACTION_RIGHT, 1, 0, K_RIGHT },
    { ACTION_LEFT_EDGE, -FAR, 0, K_HOME },
    { ACTION_RIGHT_EDGE, FAR, 0, K_END },
    { ACTION_TOP_EDGE, 0, -FAR, K_PAGE_UP },
    { ACTION_BOTTOM_EDGE, 0, FAR, K_PAGE_DOWN },
    { ACTION_UP_LEFT, -1, -1, K_NONE },
    { ACTION_UP_RIGHT, 1, -1, K_NONE },
    { ACTION_DOWN_LEFT, -1, 1, K_NONE },
    { ACTION_DOWN_RIGHT, 1, 1, K_NONE },
    { ACTION_PAGE_UP, 0, -PAGE, K_NONE },
    { ACTION_PAGE_DOWN, 0, PAGE, K_NONE },
    { ACTION_PAGE_LEFT, -PAGE, 0, K_NONE },
    { ACTION_PAGE_RIGHT, PAGE, 0, K_NONE },
};

static const struct step *step_for(enum action action)
{
    for (int i = 0; i < COUNT_OF(steps); i++) {
        if (steps[i].action == action)
            return &steps[i];
    }
    return NULL;
}

static int distance(int step, const struct scroller *axis)
{
    return step == PAGE || step == -PAGE ? step / PAGE * axis->visible : step;
}

bool action_repeats(enum action action)
{
    return step_for(action) || action == ACTION_NEXT_NUMBER || action == ACTION_NEXT_COVERED ||
           action == ACTION_PREVIOUS_COVERED;
}

bool action_move_cursor(enum action action, struct grid *grid)
{
    const struct step *step = step_for(action);

    if (step)
        grid_set_cursor(grid, grid->cursor_x + distance(step->dx, &grid->across),
                        grid->cursor_y + distance(step->dy, &grid->down));
    return step != NULL;
}

uint32_t action_panel_key(enum action action)
{
    const struct step *step = step_for(action);

    return step ? step->panel_key : K_NONE;
}

/* The index of `key` in the list, or -1. */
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
