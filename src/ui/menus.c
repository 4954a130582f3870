#include "ui/menus.h"

#include "base/language.h"
#include "ui/action.h"

#define ITEMS(list) .items = (list), .count = COUNT_OF(list)
#define SUBMENU(list)                                                                              \
    .submenu = &(const struct menu)                                                                \
    {                                                                                              \
        ITEMS(list)                                                                                \
    }

static const struct menu_item help[] = {
    { N_("&View help"), .id = ACTION_HELP },
    { N_("&About"), .id = ACTION_ABOUT },
};

static const struct menu_item together[] = {
    { N_("H&ost a table"), .id = ACTION_HOST },
    { N_("&Join a table"), .id = ACTION_JOIN },
    { 0 },
    { N_("&Return to the table"), .id = ACTION_TABLE },
    { N_("&Chat"), .id = ACTION_CHAT },
    { N_("&People"), .id = ACTION_PEOPLE },
    { N_("L&eave the table"), .id = ACTION_LEAVE },
};

static const struct menu_item display_switches[] = {
    { N_("&Colour"), .id = ACTION_COLOUR },
    { N_("Sou&nd"), .id = ACTION_SOUND },
};

/* Minesweeper */

static const struct menu_item mines_levels[] = {
    { N_("&Beginner"), .id = ACTION_BEGINNER },
    { N_("&Intermediate"), .id = ACTION_INTERMEDIATE },
    { N_("&Expert"), .id = ACTION_EXPERT },
    { N_("&Custom"), .id = ACTION_CUSTOM },
    { 0 },
    { N_("&No-guess boards"), .id = ACTION_NO_GUESS },
    { N_("Daily ca&lendar"), .id = ACTION_CALENDAR },
};

static const struct menu_item mines_switches[] = {
    { N_("M&arks"), .id = ACTION_MARKS },
    { N_("Colo&ur"), .id = ACTION_COLOUR },
    { N_("Soun&d"), .id = ACTION_SOUND },
};

static const struct menu_item mines_game[] = {
    { N_("&New game"), .id = ACTION_NEW },
    { N_("&Retry this board"), .id = ACTION_RESTART },
    { N_("Dail&y board"), .id = ACTION_DAILY },
    { N_("&Pause"), .id = ACTION_PAUSE },
    { 0 },
    { N_("Le&vel"), SUBMENU(mines_levels) },
    { N_("S&witches"), SUBMENU(mines_switches) },
    { N_("&Options"), .id = ACTION_OPTIONS },
    { N_("&Statistics"), .id = ACTION_STATISTICS },
    { 0 },
    { N_("&Gomoku"), .id = ACTION_GOMOKU },
    { N_("E&xit"), .id = ACTION_QUIT },
};

static const struct menu_item mines_file[] = {
    { N_("&Open a board or replay"), .id = ACTION_OPEN_FILE },
    { N_("&Export"), .id = ACTION_SAVE },
    { N_("&Copy the daily result"), .id = ACTION_COPY },
};

static const struct menu_item mines_coach[] = {
    { N_("Hin&t"), .id = ACTION_HINT },
    { N_("Show the &odds"), .id = ACTION_ODDS },
    { N_("&Undo"), .id = ACTION_UNDO },
    { N_("Watch the &replay"), .id = ACTION_REVIEW },
    { 0 },
    { N_("&Learn"), .id = ACTION_LEARN },
};

const struct menu mines_menus[] = {
    { N_("&Game"), ITEMS(mines_game) },
    { N_("&File"), ITEMS(mines_file) },
    { N_("&Coach"), ITEMS(mines_coach) },
    { N_("&Together"), ITEMS(together) },
    { N_("&Help"), ITEMS(help) },
    { N_("Gomoku"), .link_id = ACTION_GOMOKU },
    { 0 },
};

/* A Minesweeper replay */

static const struct menu_item replay_game[] = {
    { N_("&Play or pause"), .id = ACTION_OPEN }, { N_("Play on &from here"), .id = ACTION_PLAY_ON },
    { N_("&Close"), .id = ACTION_CLOSE },        { 0 },
    { N_("&Gomoku"), .id = ACTION_GOMOKU },      { N_("E&xit"), .id = ACTION_QUIT },
};

static const struct menu_item replay_file[] = {
    { N_("Ope&n"), .id = ACTION_OPEN_FILE },
    { N_("&Export"), .id = ACTION_SAVE },
};

static const struct menu_item replay_coach[] = {
    { N_("&Next mistake"), .id = ACTION_NEXT_MISTAKE },
    { N_("P&revious mistake"), .id = ACTION_PREVIOUS_MISTAKE },
    { N_("Hin&t"), .id = ACTION_HINT },
    { N_("Show the &odds"), .id = ACTION_ODDS },
};

const struct menu mines_replay_menus[] = {
    { N_("&Game"), ITEMS(replay_game) },
    { N_("&File"), ITEMS(replay_file) },
    { N_("&Coach"), ITEMS(replay_coach) },
    { N_("&Together"), ITEMS(together) },
    { N_("&Help"), ITEMS(help) },
    { N_("Gomoku"), .link_id = ACTION_GOMOKU },
    { 0 },
};

/* Minesweeper's lessons */

static const struct menu_item lesson_game[] = {
    { N_("&New board"), .id = ACTION_NEW },
    { N_("&Back"), .id = ACTION_CLOSE },
    { 0 },
    { N_("S&witches"), SUBMENU(display_switches) },
    { 0 },
    { N_("&Gomoku"), .id = ACTION_GOMOKU },
    { N_("E&xit"), .id = ACTION_QUIT },
};

static const struct menu_item lesson_coach[] = {
    { N_("Hin&t"), .id = ACTION_HINT },
    { N_("Show the &odds"), .id = ACTION_ODDS },
    { 0 },
    { N_("&Learn"), .id = ACTION_LEARN },
};

const struct menu mines_lesson_menus[] = {
    { N_("&Game"), ITEMS(lesson_game) },        { N_("&Coach"), ITEMS(lesson_coach) },
    { N_("&Together"), ITEMS(together) },       { N_("&Help"), ITEMS(help) },
    { N_("Gomoku"), .link_id = ACTION_GOMOKU }, { 0 },
};

/* Gomoku */

static const struct menu_item gomoku_game[] = {
    { N_("&New game"), .id = ACTION_NEW },
    { N_("&Restart"), .id = ACTION_RESTART },
    { N_("Resi&gn"), .id = ACTION_RESIGN },
    { N_("O&ffer draw"), .id = ACTION_DRAW },
    { 0 },
    { N_("&Back to the modes"), .id = ACTION_BACK },
    { N_("S&witches"), SUBMENU(display_switches) },
    { N_("&Options"), .id = ACTION_OPTIONS },
    { N_("Le&aderboard"), .id = ACTION_LEADERBOARD },
    { 0 },
    { N_("M&inesweeper"), .id = ACTION_MINESWEEPER },
    { N_("E&xit"), .id = ACTION_QUIT },
};

static const struct menu_item gomoku_file[] = {
    { N_("O&pen"), .id = ACTION_OPEN_FILE },
    { N_("&Save"), .id = ACTION_SAVE },
    { N_("Arc&hive"), .id = ACTION_ARCHIVE },
};

/* The side panel's controls for setting up, which a small window has no room for. */
static const struct menu_item gomoku_position[] = {
    { N_("&Set up"), .id = ACTION_SET_UP },
    { N_("&Fight"), .id = ACTION_FIGHT },
    { 0 },
    { N_("Switch the &colour placed"), .id = ACTION_SWAP_STONE },
    { N_("Switch &your side"), .id = ACTION_SWAP_SIDE },
    { N_("Switch who mo&ves first"), .id = ACTION_SWAP_TURN },
    { N_("Clear the &board"), .id = ACTION_CLEAR },
};

static const struct menu_item gomoku_coach[] = {
    { N_("Hin&t"), .id = ACTION_HINT },
    { NC_("gomoku", "&Undo"), .id = ACTION_UNDO },
    { N_("Re&do"), .id = ACTION_REDO },
    { N_("Computer, move no&w"), .id = ACTION_MOVE_NOW },
    { N_("&Review"), .id = ACTION_REVIEW },
    { N_("Stud&y board"), .id = ACTION_STUDY },
    { 0 },
    { N_("&Endgames"), .id = ACTION_ENDGAMES },
    { N_("&Position"), SUBMENU(gomoku_position) },
};

const struct menu gomoku_shared_menus[] = {
    { N_("&Game"), ITEMS(gomoku_game) },
    { N_("&File"), ITEMS(gomoku_file) },
    { N_("&Coach"), ITEMS(gomoku_coach) },
    { N_("&Together"), ITEMS(together) },
    { N_("&Help"), ITEMS(help) },
    { N_("Minesweeper"), .link_id = ACTION_MINESWEEPER },
    { 0 },
};

/* Gomoku's study board */

static const struct menu_item study_game[] = {
    { N_("&New game"), .id = ACTION_NEW },
    { N_("Play on &from here"), .id = ACTION_PLAY_ON },
    { N_("Clos&e"), .id = ACTION_CLOSE },
    { 0 },
    { N_("&Back to the modes"), .id = ACTION_BACK },
    { N_("S&witches"), SUBMENU(display_switches) },
    { N_("&Options"), .id = ACTION_OPTIONS },
    { N_("Le&aderboard"), .id = ACTION_LEADERBOARD },
    { 0 },
    { N_("M&inesweeper"), .id = ACTION_MINESWEEPER },
    { N_("E&xit"), .id = ACTION_QUIT },
};

static const struct menu_item study_file[] = {
    { N_("Empt&y board"), .id = ACTION_STUDY },
    { N_("O&pen"), .id = ACTION_OPEN_FILE },
    { N_("&Save"), .id = ACTION_SAVE },
    { N_("Arc&hive"), .id = ACTION_ARCHIVE },
    { 0 },
    { N_("&List the open games"), .id = ACTION_GAMES },
    { N_("Copy the &moves"), .id = ACTION_COPY_MOVES },
};

static const struct menu_item study_variations[] = {
    { N_("Pl&ace stones by keys"), .id = ACTION_PLACE },
    { N_("&Next variation"), .id = ACTION_NEXT_VARIATION },
    { N_("Pre&vious variation"), .id = ACTION_PREVIOUS_VARIATION },
    { N_("&Make this the main line"), .id = ACTION_MAIN_LINE },
    { N_("&Delete from this move on"), .id = ACTION_DELETE },
};

static const struct menu_item study_coach[] = {
    { N_("&Analyse"), .id = ACTION_HINT },
    { N_("Nex&t mistake"), .id = ACTION_NEXT_MISTAKE },
    { N_("P&revious mistake"), .id = ACTION_PREVIOUS_MISTAKE },
    { N_("Mistakes as pu&zzles"), .id = ACTION_PUZZLES },
    { 0 },
    { N_("&Variations"), SUBMENU(study_variations) },
    { N_("&Comment"), .id = ACTION_COMMENT },
    { NC_("gomoku", "&Undo"), .id = ACTION_UNDO },
    { N_("Number the &stones"), .id = ACTION_NUMBERS },
    { 0 },
    { N_("En&dgames"), .id = ACTION_ENDGAMES },
};

const struct menu gomoku_study_menus[] = {
    { N_("&Game"), ITEMS(study_game) },
    { N_("&File"), ITEMS(study_file) },
    { N_("&Coach"), ITEMS(study_coach) },
    { N_("&Together"), ITEMS(together) },
    { N_("&Help"), ITEMS(help) },
    { N_("Minesweeper"), .link_id = ACTION_MINESWEEPER },
    { 0 },
};

/* Tables */

static const struct menu_item mines_table_game[] = {
    { N_("&Start a round"), .id = ACTION_START },
    { N_("&Follow the next board"), .id = ACTION_FOLLOW },
    { 0 },
    { N_("S&witches"), SUBMENU(display_switches) },
    { 0 },
    { N_("Play &alone"), .id = ACTION_MINESWEEPER },
    { N_("&Gomoku"), .id = ACTION_GOMOKU },
    { N_("E&xit"), .id = ACTION_QUIT },
};

static const struct menu_item mines_table_file[] = {
    { N_("&Export"), .id = ACTION_SAVE },
};

static const struct menu_item mines_table_coach[] = {
    { N_("Hin&t"), .id = ACTION_HINT },
    { N_("Show the &odds"), .id = ACTION_ODDS },
    { N_("Watch the &replay"), .id = ACTION_REVIEW },
};

const struct menu mines_table_menus[] = {
    { N_("&Game"), ITEMS(mines_table_game) },
    { N_("&File"), ITEMS(mines_table_file) },
    { N_("&Coach"), ITEMS(mines_table_coach) },
    { N_("&Together"), ITEMS(together) },
    { N_("&Help"), ITEMS(help) },
    { N_("Gomoku"), .link_id = ACTION_GOMOKU },
    { 0 },
};

static const struct menu_item gomoku_table_game[] = {
    { N_("&Rematch"), .id = ACTION_REMATCH },
    { N_("Resi&gn"), .id = ACTION_RESIGN },
    { N_("O&ffer draw"), .id = ACTION_DRAW },
    { N_("Ask to &undo"), .id = ACTION_UNDO },
    { 0 },
    { N_("S&witches"), SUBMENU(display_switches) },
    { 0 },
    { N_("Play &alone"), .id = ACTION_GOMOKU },
    { N_("M&inesweeper"), .id = ACTION_MINESWEEPER },
    { N_("E&xit"), .id = ACTION_QUIT },
};

static const struct menu_item gomoku_table_file[] = {
    { N_("&Save"), .id = ACTION_SAVE },
};

static const struct menu_item gomoku_table_coach[] = {
    { N_("Hin&t"), .id = ACTION_HINT },
    { N_("&Review"), .id = ACTION_REVIEW },
};

const struct menu gomoku_table_menus[] = {
    { N_("&Game"), ITEMS(gomoku_table_game) },
    { N_("&File"), ITEMS(gomoku_table_file) },
    { N_("&Coach"), ITEMS(gomoku_table_coach) },
    { N_("&Together"), ITEMS(together) },
    { N_("&Help"), ITEMS(help) },
    { N_("Minesweeper"), .link_id = ACTION_MINESWEEPER },
    { 0 },
};

/* A guest's lobby */

static const struct menu_item lobby_game[] = {
    { N_("&Minesweeper"), .id = ACTION_MINESWEEPER },
    { N_("&Gomoku"), .id = ACTION_GOMOKU },
    { 0 },
    { N_("To&p tens"), .id = ACTION_LEADERBOARD },
    { N_("S&witches"), SUBMENU(display_switches) },
    { 0 },
    { N_("E&xit"), .id = ACTION_QUIT },
};

const struct menu lobby_menus[] = {
    { N_("&Game"), ITEMS(lobby_game) },
    { N_("&Together"), ITEMS(together) },
    { N_("&Help"), ITEMS(help) },
    { 0 },
};
