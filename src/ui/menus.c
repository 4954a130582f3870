#include "ui/menus.h"

#include "ui/action.h"

#define ITEMS(list) .items = (list), .count = COUNT_OF(list)
#define SUBMENU(list)                                                                              \
    .submenu = &(const struct menu)                                                                \
    {                                                                                              \
        ITEMS(list)                                                                                \
    }

static const struct menu_item help[] = {
    { "&View help", .id = ACTION_HELP },
    { "&About", .id = ACTION_ABOUT },
};

static const struct menu_item together[] = {
    { "H&ost a table", .id = ACTION_HOST },
    { "&Join a table", .id = ACTION_JOIN },
    { 0 },
    { "&Return to the table", .id = ACTION_TABLE },
    { "&Chat", .id = ACTION_CHAT },
    { "&People", .id = ACTION_PEOPLE },
    { "L&eave the table", .id = ACTION_LEAVE },
};

static const struct menu_item display_switches[] = {
    { "&Colour", .id = ACTION_COLOUR },
    { "Sou&nd", .id = ACTION_SOUND },
};

/* Minesweeper */

static const struct menu_item mines_levels[] = {
    { "&Beginner", .id = ACTION_BEGINNER },
    { "&Intermediate", .id = ACTION_INTERMEDIATE },
    { "&Expert", .id = ACTION_EXPERT },
    { "&Custom", .id = ACTION_CUSTOM },
    { 0 },
    { "&No-guess boards", .id = ACTION_NO_GUESS },
    { "Daily ca&lendar", .id = ACTION_CALENDAR },
};

static const struct menu_item mines_switches[] = {
    { "M&arks", .id = ACTION_MARKS },
    { "Colo&ur", .id = ACTION_COLOUR },
    { "Soun&d", .id = ACTION_SOUND },
};

static const struct menu_item mines_game[] = {
    { "&New game", .id = ACTION_NEW },
    { "&Retry this board", .id = ACTION_RESTART },
    { "Dail&y board", .id = ACTION_DAILY },
    { "&Pause", .id = ACTION_PAUSE },
    { 0 },
    { "Le&vel", SUBMENU(mines_levels) },
    { "S&witches", SUBMENU(mines_switches) },
    { "&Options", .id = ACTION_OPTIONS },
    { "&Statistics", .id = ACTION_STATISTICS },
    { 0 },
    { "&Gomoku", .id = ACTION_GOMOKU },
    { "E&xit", .id = ACTION_QUIT },
};

static const struct menu_item mines_file[] = {
    { "&Open a board or replay", .id = ACTION_OPEN_FILE },
    { "&Export", .id = ACTION_SAVE },
    { "&Copy the daily result", .id = ACTION_COPY },
};

static const struct menu_item mines_coach[] = {
    { "Hin&t", .id = ACTION_HINT },
    { "Show the &odds", .id = ACTION_ODDS },
    { "&Undo", .id = ACTION_UNDO },
    { "Watch the &replay", .id = ACTION_REVIEW },
    { 0 },
    { "&Learn", .id = ACTION_LEARN },
};

const struct menu mines_menus[] = {
    { "&Game", ITEMS(mines_game) },
    { "&File", ITEMS(mines_file) },
    { "&Coach", ITEMS(mines_coach) },
    { "&Together", ITEMS(together) },
    { "&Help", ITEMS(help) },
    { "Gomoku", .link_id = ACTION_GOMOKU },
    { 0 },
};

/* A Minesweeper replay */

static const struct menu_item replay_game[] = {
    { "&Play or pause", .id = ACTION_OPEN }, { "Play on &from here", .id = ACTION_PLAY_ON },
    { "&Close", .id = ACTION_CLOSE },        { 0 },
    { "&Gomoku", .id = ACTION_GOMOKU },      { "E&xit", .id = ACTION_QUIT },
};

static const struct menu_item replay_file[] = {
    { "Ope&n", .id = ACTION_OPEN_FILE },
    { "&Export", .id = ACTION_SAVE },
};

static const struct menu_item replay_coach[] = {
    { "&Next mistake", .id = ACTION_NEXT_MISTAKE },
    { "P&revious mistake", .id = ACTION_PREVIOUS_MISTAKE },
    { "Hin&t", .id = ACTION_HINT },
    { "Show the &odds", .id = ACTION_ODDS },
};

const struct menu mines_replay_menus[] = {
    { "&Game", ITEMS(replay_game) },
    { "&File", ITEMS(replay_file) },
    { "&Coach", ITEMS(replay_coach) },
    { "&Together", ITEMS(together) },
    { "&Help", ITEMS(help) },
    { "Gomoku", .link_id = ACTION_GOMOKU },
    { 0 },
};

/* Minesweeper's lessons */

static const struct menu_item lesson_game[] = {
    { "&New board", .id = ACTION_NEW },
    { "&Back", .id = ACTION_CLOSE },
    { 0 },
    { "S&witches", SUBMENU(display_switches) },
    { 0 },
    { "&Gomoku", .id = ACTION_GOMOKU },
    { "E&xit", .id = ACTION_QUIT },
};

static const struct menu_item lesson_coach[] = {
    { "Hin&t", .id = ACTION_HINT },
    { "Show the &odds", .id = ACTION_ODDS },
    { 0 },
    { "&Learn", .id = ACTION_LEARN },
};

const struct menu mines_lesson_menus[] = {
    { "&Game", ITEMS(lesson_game) },        { "&Coach", ITEMS(lesson_coach) },
    { "&Together", ITEMS(together) },       { "&Help", ITEMS(help) },
    { "Gomoku", .link_id = ACTION_GOMOKU }, { 0 },
};

/* Gomoku */

static const struct menu_item gomoku_game[] = {
    { "&New game", .id = ACTION_NEW },
    { "&Restart", .id = ACTION_RESTART },
    { "Resi&gn", .id = ACTION_RESIGN },
    { "O&ffer draw", .id = ACTION_DRAW },
    { 0 },
    { "&Back to the modes", .id = ACTION_BACK },
    { "S&witches", SUBMENU(display_switches) },
    { "&Options", .id = ACTION_OPTIONS },
    { "Le&aderboard", .id = ACTION_LEADERBOARD },
    { 0 },
    { "M&inesweeper", .id = ACTION_MINESWEEPER },
    { "E&xit", .id = ACTION_QUIT },
};

static const struct menu_item gomoku_file[] = {
    { "O&pen", .id = ACTION_OPEN_FILE },
    { "&Save", .id = ACTION_SAVE },
    { "Arc&hive", .id = ACTION_ARCHIVE },
};

/* The side panel's controls for setting up, which a small window has no room for. */
static const struct menu_item gomoku_position[] = {
    { "&Set up", .id = ACTION_SET_UP },
    { "&Fight", .id = ACTION_FIGHT },
    { 0 },
    { "Switch the &colour placed", .id = ACTION_SWAP_STONE },
    { "Switch &your side", .id = ACTION_SWAP_SIDE },
    { "Switch who mo&ves first", .id = ACTION_SWAP_TURN },
    { "Clear the &board", .id = ACTION_CLEAR },
};

static const struct menu_item gomoku_coach[] = {
    { "Hin&t", .id = ACTION_HINT },
    { "&Undo", .id = ACTION_UNDO },
    { "Re&do", .id = ACTION_REDO },
    { "Computer, move no&w", .id = ACTION_MOVE_NOW },
    { "&Review", .id = ACTION_REVIEW },
    { "Stud&y board", .id = ACTION_STUDY },
    { 0 },
    { "&Endgames", .id = ACTION_ENDGAMES },
    { "&Position", SUBMENU(gomoku_position) },
};

const struct menu gomoku_shared_menus[] = {
    { "&Game", ITEMS(gomoku_game) },
    { "&File", ITEMS(gomoku_file) },
    { "&Coach", ITEMS(gomoku_coach) },
    { "&Together", ITEMS(together) },
    { "&Help", ITEMS(help) },
    { "Minesweeper", .link_id = ACTION_MINESWEEPER },
    { 0 },
};

/* Gomoku's study board */

static const struct menu_item study_game[] = {
    { "&New game", .id = ACTION_NEW },
    { "Play on &from here", .id = ACTION_PLAY_ON },
    { "Clos&e", .id = ACTION_CLOSE },
    { 0 },
    { "&Back to the modes", .id = ACTION_BACK },
    { "S&witches", SUBMENU(display_switches) },
    { "&Options", .id = ACTION_OPTIONS },
    { "Le&aderboard", .id = ACTION_LEADERBOARD },
    { 0 },
    { "M&inesweeper", .id = ACTION_MINESWEEPER },
    { "E&xit", .id = ACTION_QUIT },
};

static const struct menu_item study_file[] = {
    { "Empt&y board", .id = ACTION_STUDY },
    { "O&pen", .id = ACTION_OPEN_FILE },
    { "&Save", .id = ACTION_SAVE },
    { "Arc&hive", .id = ACTION_ARCHIVE },
    { 0 },
    { "&List the open games", .id = ACTION_GAMES },
    { "Copy the &moves", .id = ACTION_COPY_MOVES },
};

static const struct menu_item study_variations[] = {
    { "Pl&ace stones by keys", .id = ACTION_PLACE },
    { "&Next variation", .id = ACTION_NEXT_VARIATION },
    { "Pre&vious variation", .id = ACTION_PREVIOUS_VARIATION },
    { "&Make this the main line", .id = ACTION_MAIN_LINE },
    { "&Delete from this move on", .id = ACTION_DELETE },
};

static const struct menu_item study_coach[] = {
    { "&Analyse", .id = ACTION_HINT },
    { "Nex&t mistake", .id = ACTION_NEXT_MISTAKE },
    { "P&revious mistake", .id = ACTION_PREVIOUS_MISTAKE },
    { "Mistakes as pu&zzles", .id = ACTION_PUZZLES },
    { 0 },
    { "&Variations", SUBMENU(study_variations) },
    { "&Comment", .id = ACTION_COMMENT },
    { "&Undo", .id = ACTION_UNDO },
    { "Number the &stones", .id = ACTION_NUMBERS },
    { 0 },
    { "En&dgames", .id = ACTION_ENDGAMES },
};

const struct menu gomoku_study_menus[] = {
    { "&Game", ITEMS(study_game) },
    { "&File", ITEMS(study_file) },
    { "&Coach", ITEMS(study_coach) },
    { "&Together", ITEMS(together) },
    { "&Help", ITEMS(help) },
    { "Minesweeper", .link_id = ACTION_MINESWEEPER },
    { 0 },
};

/* Tables */

static const struct menu_item mines_table_game[] = {
    { "&Start a round", .id = ACTION_START },
    { "&Follow the next board", .id = ACTION_FOLLOW },
    { 0 },
    { "S&witches", SUBMENU(display_switches) },
    { 0 },
    { "Play &alone", .id = ACTION_MINESWEEPER },
    { "&Gomoku", .id = ACTION_GOMOKU },
    { "E&xit", .id = ACTION_QUIT },
};

static const struct menu_item mines_table_file[] = {
    { "&Export", .id = ACTION_SAVE },
};

static const struct menu_item mines_table_coach[] = {
    { "Hin&t", .id = ACTION_HINT },
    { "Show the &odds", .id = ACTION_ODDS },
    { "Watch the &replay", .id = ACTION_REVIEW },
};

const struct menu mines_table_menus[] = {
    { "&Game", ITEMS(mines_table_game) },
    { "&File", ITEMS(mines_table_file) },
    { "&Coach", ITEMS(mines_table_coach) },
    { "&Together", ITEMS(together) },
    { "&Help", ITEMS(help) },
    { "Gomoku", .link_id = ACTION_GOMOKU },
    { 0 },
};

static const struct menu_item gomoku_table_game[] = {
    { "&Rematch", .id = ACTION_REMATCH },
    { "Resi&gn", .id = ACTION_RESIGN },
    { "O&ffer draw", .id = ACTION_DRAW },
    { "Ask to &undo", .id = ACTION_UNDO },
    { 0 },
    { "S&witches", SUBMENU(display_switches) },
    { 0 },
    { "Play &alone", .id = ACTION_GOMOKU },
    { "M&inesweeper", .id = ACTION_MINESWEEPER },
    { "E&xit", .id = ACTION_QUIT },
};

static const struct menu_item gomoku_table_file[] = {
    { "&Save", .id = ACTION_SAVE },
};

static const struct menu_item gomoku_table_coach[] = {
    { "Hin&t", .id = ACTION_HINT },
    { "&Review", .id = ACTION_REVIEW },
};

const struct menu gomoku_table_menus[] = {
    { "&Game", ITEMS(gomoku_table_game) },
    { "&File", ITEMS(gomoku_table_file) },
    { "&Coach", ITEMS(gomoku_table_coach) },
    { "&Together", ITEMS(together) },
    { "&Help", ITEMS(help) },
    { "Minesweeper", .link_id = ACTION_MINESWEEPER },
    { 0 },
};

/* A guest's lobby */

static const struct menu_item lobby_game[] = {
    { "&Minesweeper", .id = ACTION_MINESWEEPER },
    { "&Gomoku", .id = ACTION_GOMOKU },
    { 0 },
    { "To&p tens", .id = ACTION_LEADERBOARD },
    { "S&witches", SUBMENU(display_switches) },
    { 0 },
    { "E&xit", .id = ACTION_QUIT },
};

const struct menu lobby_menus[] = {
    { "&Game", ITEMS(lobby_game) },
    { "&Together", ITEMS(together) },
    { "&Help", ITEMS(help) },
    { 0 },
};
