#include "ui/mines/help.h"

#include "base/language.h"
#include "ui/dialogs/help.h"

enum topic {
    TOPIC_START,
    TOPIC_RULES,
    TOPIC_MOUSE,
    TOPIC_KEYS,
    TOPIC_TIPS,
    TOPIC_LESSONS,
    TOPIC_COACH,
    TOPIC_NO_GUESS,
    TOPIC_REPLAYS,
    TOPIC_RECORDS
};

const char *const mines_help_topics[] = {
    [TOPIC_START] = N_("How to start"),
    [TOPIC_RULES] = N_("Rules"),
    [TOPIC_MOUSE] = N_("Mouse"),
    [TOPIC_KEYS] = N_("Keys"),
    [TOPIC_TIPS] = N_("Tips"),
    [TOPIC_LESSONS] = N_("Lessons"),
    [TOPIC_COACH] = N_("Hints and odds"),
    [TOPIC_NO_GUESS] = N_("No guessing"),
    [TOPIC_REPLAYS] = N_("Replays"),
    [TOPIC_RECORDS] = N_("Top tens"),
    NULL,
};

const char *const mines_table_help_topics[] = {
    [TOPIC_START] = N_("At a table"), [TOPIC_RULES] = N_("Rules"), [TOPIC_MOUSE] = N_("Mouse"),
    [TOPIC_KEYS] = N_("Keys"),        [TOPIC_TIPS] = N_("Tips"),   NULL,
};

static const char *const pages[] = {
    [TOPIC_RULES] = N_(
        "A number says how many of the eight cells round it hold a mine. A blank has none, so its "
        "neighbours open by themselves.\n\n"
        "Open every cell without a mine and you win. Open a mine and you lose.\n\n"
        "A flag keeps a cell from being opened. A question mark is only a note to yourself.\n\n"
        "To chord a number is to open all its unflagged neighbours at once. That works when it has "
        "as many flags round it as it says, and loses the game if one of them is wrong.\n\n"
        "The left counter is mines minus flags. The clock starts when you open your first cell.\n"),
    [TOPIC_MOUSE] = N_("Left\tOpens a cell when you let go. Drag off the board to take it back.\n"
                       "Right\tFlag, question mark, nothing.\n"
                       "Ctrl or Alt\tWith the left button, flags as the right one does.\n"
                       "Left and right\tChord, in any order. So does the middle button, or any "
                       "click on a number.\n"
                       "Pointer\tThe cursor follows it, so you can point with one hand and press a "
                       "key with the other.\n"
                       "Wheel\tScrolls a large board.\n"
                       "The face\tStarts a new game.\n\n"
                       "# No right button?\n"
                       "Some terminals keep it for themselves. Hold Ctrl or Alt as you click, or "
                       "click Flag mode, in the top row, to make the left button flag.\n"),
    [TOPIC_TIPS] = N_(
        "A number with just as many covered neighbours has a mine in each.\n\n"
        "A number that already touches all its mines makes its other neighbours safe. Chord it.\n\n"
        "Along a wall, 1-2-1 has its mines beside the ones, and 1-2-2-1 beside the twos.\n\n"
        "Near the end, count: the mines left often settle what the numbers cannot.\n\n"
        "Flags are optional. Fast players flag only where a chord will save clicks.\n"),
    [TOPIC_LESSONS] = N_(
        "Coach > Learn has a tutorial, and lessons from the simplest pattern to saving clicks.\n\n"
        "A lesson's drills never run out. Each is a position that needs the lesson's idea, and "
        "your move is judged by what could be known, never by luck. A wrong one shows a layout "
        "that fits every number and proves it wrong.\n\n"
        "A drill solved with a hint counts as a miss, and one that is skipped does not count.\n\n"
        "The mixed drill favours the lessons that you miss or are slow at, and positions from "
        "games that you lost.\n"),
    [TOPIC_COACH] =
        N_("Hint\tThe first press marks the numbers to look at. The second marks the cell, safe or "
           "mine, and says why. A mine that the proof needs comes first: press again for the next "
           "step. Where nothing is certain it shows the best guess.\n"
           "Odds\tThe exact chance of a mine beside the numbers, in percent. Only a tick (\"ok\" "
           "in ASCII) is certainly safe, and only \"!\" certainly a mine.\n"
           "Undo\tTakes back a move, even the one that lost. Straight after a new game, it brings "
           "back the one that you were playing.\n\n"
           "All three are in the Coach menu, and take the game out of the ranking.\n\n"
           "After a loss, the status line tells whether you could have known. Hint and Odds then "
           "show the board as it was before the click.\n"),
    [TOPIC_REPLAYS] =
        N_("Every finished game is recorded. Watch the last from the Coach menu, older ones from "
           "Statistics, and other programs' with File > Open.\n\n"
           "Left and Right step, Up and Down change the speed, and a click on the time bar jumps. "
           "You can show the odds at any move, or play on from it.\n\n"
           "The signs on the timeline are guesses, wrong flags, hesitations and wasted clicks. "
           "Click one, or choose Coach > Next mistake, to see what could have been known there.\n\n"
           "Measures, in Statistics, explains 3BV and the other figures.\n"),
    [TOPIC_NO_GUESS] =
        N_("An ordinary board may leave you nothing but a guess. With Game > Level > No-guess "
           "boards ticked, logic alone clears every board from wherever you start. Logic, in "
           "Options, sets how hard they are. Mercy, also there, keeps an ordinary board but makes "
           "a forced guess safe. Each has top tens of its own.\n\n"
           "Game > Daily board is one such board a day for each level, the same for everyone. "
           "Start at the marked cell. Game > Level > Daily calendar has your streak and the days "
           "that you missed.\n"),
    [TOPIC_RECORDS] =
        N_("The ten fastest wins for each size and set of rules are under Game > Statistics.\n\n"
           "A game does not rank if it is the daily board, is retried, helped or resumed after a "
           "crash, comes from a seed or a file, or is played together. The status line says so.\n\n"
           "The same panel has your wins, streaks, past games and charts. Abandoning a started "
           "game is a loss, and so are a loss undone and a helped win. Boards that are retried or "
           "come from a seed or a file are listed but not counted, and the daily board counts once "
           "a day. Only ranked wins set the best and mean time.\n\n"
           "Choose a row and press Enter, or click it again, to watch its replay. Replays of "
           "top-ten wins and of the last 1000 games are kept.\n\n"
           "Pausing stops the clock and hides the board. Menus and dialogs do not.\n"),
};

static void write_start(const struct screen *screen, struct buffer *text)
{
    buffer_printf(text,
                  _("Mines are hidden under some of the cells. Clear all the others.\n\n"
                    "Click any cell, or move to it and press %s. The first is always safe.\n\n"
                    "The numbers that appear count the mines next to them. Mark a mine with the "
                    "right button or %s, and open the cells that must be safe.\n\n"
                    "Click the face or press %s for a new game. For a larger board, open the menu "
                    "with %s and choose Level.\n"),
                  screen_key(screen, ACTION_OPEN).text, screen_key(screen, ACTION_FLAG).text,
                  screen_key(screen, ACTION_NEW).text, screen_key(screen, ACTION_MENU).text);
}

void mines_help_write(const void *screen, int topic, struct buffer *text)
{
    if (topic == TOPIC_START)
        write_start(screen, text);
    else if (topic == TOPIC_KEYS)
        help_write_keys(screen, text);
    else
        buffer_add_text(text, _(pages[topic]));
}

void mines_table_help_write(const void *screen, int topic, struct buffer *text)
{
    if (topic != TOPIC_START) {
        mines_help_write(screen, topic, text);
        return;
    }
    buffer_printf(
        text,
        _("The host starts the first round with %s, and each later one with %s. Press %s to "
          "chat.\n\n"
          "# The race\n"
          "Everyone gets the same board and the same opening. A mine freezes you for ten seconds, "
          "and is then flagged. The first to clear the board wins, and the rest may finish.\n\n"
          "When you are not playing, press %s or click a name to follow another board.\n\n"
          "# One board\n"
          "Each cursor has its player's colour and letter. One mine ends the round for everyone, "
          "and the board then shows who cleared what.\n\n"
          "# Afterwards\n"
          "Hints and odds are off for players until the round is over. Your game is kept with its "
          "replay, but counts for no top ten, best time, win rate or streak.\n"),
        screen_key(screen, ACTION_OPEN).text, screen_key(screen, ACTION_NEW).text,
        screen_key(screen, ACTION_CHAT).text, screen_key(screen, ACTION_FOLLOW).text);
}
