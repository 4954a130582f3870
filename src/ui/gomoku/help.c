#include "ui/gomoku/help.h"

#include "base/language.h"
#include "ui/dialogs/help.h"

enum topic {
    TOPIC_START,
    TOPIC_RULES,
    TOPIC_MODES,
    TOPIC_OPENINGS,
    TOPIC_SETUP,
    TOPIC_KEYS,
    TOPIC_TIPS,
    TOPIC_COACH,
    TOPIC_STUDY,
    TOPIC_RECORDS
};

const char *const gomoku_help_topics[] = {
    [TOPIC_START] = N_("How to start"),
    [TOPIC_RULES] = N_("Rules"),
    [TOPIC_MODES] = N_("Modes"),
    [TOPIC_OPENINGS] = N_("Openings, clock"),
    [TOPIC_SETUP] = N_("Endgames"),
    [TOPIC_KEYS] = N_("Mouse and keys"),
    [TOPIC_TIPS] = N_("Tips"),
    [TOPIC_COACH] = N_("The coach"),
    [TOPIC_STUDY] = N_("Study board"),
    [TOPIC_RECORDS] = N_("Leaderboard"),
    NULL,
};

enum table_topic { TABLE_TOPIC_START, TABLE_TOPIC_RULES, TABLE_TOPIC_KEYS, TABLE_TOPIC_TIPS };

const char *const gomoku_table_help_topics[] = {
    [TABLE_TOPIC_START] = N_("At a table"),
    [TABLE_TOPIC_RULES] = N_("Rules"),
    [TABLE_TOPIC_KEYS] = N_("Mouse and keys"),
    [TABLE_TOPIC_TIPS] = N_("Tips"),
    NULL,
};

enum study_topic { STUDY_TOPIC_START, STUDY_TOPIC_COACH, STUDY_TOPIC_KEYS, STUDY_TOPIC_RULES };

const char *const gomoku_study_help_topics[] = {
    [STUDY_TOPIC_START] = N_("Study board"),
    [STUDY_TOPIC_COACH] = N_("The coach"),
    [STUDY_TOPIC_KEYS] = N_("Mouse and keys"),
    [STUDY_TOPIC_RULES] = N_("Rules"),
    NULL,
};

static const char *const pages[] = {
    [TOPIC_RULES] = N_(
        "Black moves first. The players take turns to put a stone on an empty crossing, and stones "
        "never move.\n\n"
        "Five of one colour in a row, column or diagonal win. A full board is a draw. Options has "
        "three rules:\n\n"
        "Freestyle\tSix or more in a row, an overline, win too.\n"
        "Exact\tOnly five win. An overline does nothing.\n"
        "Renju\tWhite wins with five or more. Black needs exactly five, and otherwise may not "
        "make an overline, two fours or two open threes with one stone, even to block. Such points "
        "are marked. If Black has no other point left, the game is drawn.\n\n"
        "The Game menu lets you resign or offer a draw. The computer takes a draw only late in a "
        "game that it is not winning.\n"),
    [TOPIC_MODES] = N_(
        "Two players\tShare the terminal. Undo takes back one stone.\n"
        "Computer\tChoose a strength, from 0 for a first game up to 6, and in Options your colour. "
        "Undo takes back its stone and yours. The Coach menu makes it move now. Options can put "
        "any Gomocup engine in its place.\n"
        "Handicap\tThe computer starts with white stones, one more after each of your wins. Beat "
        "five, and you may pick any handicap.\n"
        "Set-up\tLay out a position, or take a ready-made endgame, and play it out against the "
        "computer.\n"
        "Study board\tGo through a game, try variations and ask the engine. File > Archive has "
        "every game that you played.\n"),
    [TOPIC_OPENINGS] = N_(
        "Moving first is a large advantage. Options has two openings that even it out:\n\n"
        "Pro\tThe first stone goes on the centre, and Black's second outside the central 5x5.\n"
        "Swap2\tThe first player places black, white and black. The second takes a colour, or "
        "places two more stones and lets the first choose.\n\n"
        "A clock of 5+3 gives each side five minutes, and three more seconds for each stone. "
        "Running out loses. Yours runs on under dialogs and other screens, and Undo gives no time "
        "back.\n"),
    [TOPIC_SETUP] = N_(
        "In set-up mode a click places a stone or removes one, and the right button places the "
        "other colour. The side panel, or Coach > Position, chooses your side and who moves first. "
        "Fight plays the position out, and Play again returns to it.\n\n"
        "Coach > Endgames lists the ready-made positions, from a win in two moves to a win in ten "
        "and more. Each is a proven win for you. The computer holds out as long as it can, and "
        "tells you when a move throws the win away.\n\n"
        "Solving them earns titles: novice, then kyu, then dan, then master. Open problems plays "
        "an SGF file of your own.\n"),
    [TOPIC_KEYS] = N_("Left button\tPlaces a stone, or presses a button\n"
                      "Pointer\tThe cursor follows it\n"),
    [TOPIC_TIPS] = N_(
        "A four must be blocked at once. So must an open three, one with room at both ends, or it "
        "becomes an open four, which cannot be blocked.\n\n"
        "Games are won by two threats in one move: a four and a three, or two threes.\n\n"
        "Do not spend your threats early. Build twos that cross, and play forcing moves only when "
        "you see a win.\n\n"
        "When you block, choose the side that also helps your own stones.\n"),
    [TOPIC_COACH] = N_(
        "Hint\tMarks the best move and says why.\n"
        "Review\tOpens the game on the study board, with a graph that is dark for Black's chance "
        "and light for White's. Under it, ! marks the move that lost the game and ? each other "
        "mistake, in the colour of the side that made it. Numbers on the board show the better "
        "line.\n"
        "Analyse\tThinks without end about the position shown. Its best moves are ranked on the "
        "board and listed with the mover's chance. A click on a move of a line plays it that far.\n"
        "Puzzles\tSets each mistake of the game for you to mend.\n\n"
        "A move is one stone of either colour, numbered from 1. A win in so many moves counts the "
        "winner's alone.\n"),
    [TOPIC_RECORDS] = N_(
        "Each strength keeps your ten wins with the fewest moves, and a tally of results. After an "
        "undo, or a crash, a win does not rank but counts for all else. After a hint or a review "
        "of a game that goes on, and in a game from a file, only a loss counts.\n\n"
        "Once each side has played three stones, leaving a game for another is a loss. Undo "
        "straight afterwards brings the game back, unranked.\n\n"
        "The leaderboard also shows the highest handicap that you have beaten, and your title.\n"),
};

static void write_start(const struct screen *screen, struct buffer *text)
{
    buffer_printf(
        text,
        _("Be the first to make a line of five stones.\n\n"
          "Choose a mode. Then click a crossing, or move to it and press %s.\n\n"
          "Take a move back with %s, and start again with %s. %s opens the menus, where File saves "
          "and opens games. Minesweeper is a click away, at the top right.\n"),
        screen_key(screen, ACTION_OPEN).text, screen_key(screen, ACTION_UNDO).text,
        screen_key(screen, ACTION_RESTART).text, screen_key(screen, ACTION_MENU).text);
}

static void write_study(const struct screen *screen, struct buffer *text)
{
    buffer_printf(
        text,
        _("%s opens the study board. So do Review, the archive, an SGF file, and pasting moves "
          "such as h8i9j10.\n\n"
          "Left and Right step through the game. A click on an empty point starts a variation; by "
          "keys, press %s, move the cursor and press %s. The game's own line is never lost.\n\n"
          "In the list, + marks a move that has variations, and the row under it names them: go "
          "between them with %s and %s. %s makes the line shown the main one, %s deletes from the "
          "move shown, %s writes a comment, and %s takes back any of these.\n\n"
          "Save as .sgf to keep variations and comments. Study that is not saved stays open (%s "
          "lists it), and comes back at the next start.\n"),
        screen_key(screen, ACTION_STUDY).text, screen_key(screen, ACTION_PLACE).text,
        screen_key(screen, ACTION_OPEN).text, screen_key(screen, ACTION_PREVIOUS_VARIATION).text,
        screen_key(screen, ACTION_NEXT_VARIATION).text, screen_key(screen, ACTION_MAIN_LINE).text,
        screen_key(screen, ACTION_DELETE).text, screen_key(screen, ACTION_COMMENT).text,
        screen_key(screen, ACTION_UNDO).text, screen_key(screen, ACTION_GAMES).text);
}

void gomoku_help_write(const void *screen, int topic, struct buffer *text)
{
    if (topic == TOPIC_START)
        write_start(screen, text);
    else if (topic == TOPIC_STUDY)
        write_study(screen, text);
    else
        buffer_add_text(text, _(pages[topic]));
    if (topic == TOPIC_KEYS)
        help_write_keys(screen, text);
}

static void write_table(const struct screen *screen, struct buffer *text)
{
    buffer_printf(
        text,
        _("The game starts when the second player sits down. The host has Black, and the colours "
          "swap at each rematch (%s). %s opens the chat.\n\n"
          "An undo (%s), a draw and a rematch are offers. To accept one, make the same offer; to "
          "decline it, press %s or play on. An undo takes back the last stone of whoever asks, and "
          "any reply to it.\n\n"
          "A finished game is saved with the players' names, and %s reviews it. It counts for "
          "nothing in the records.\n\n"
          "A watcher steps through the game with Left and Right.\n"),
        screen_key(screen, ACTION_REMATCH).text, screen_key(screen, ACTION_CHAT).text,
        screen_key(screen, ACTION_UNDO).text, screen_key(screen, ACTION_CLOSE).text,
        screen_key(screen, ACTION_REVIEW).text);
}

void gomoku_table_help_write(const void *screen, int topic, struct buffer *text)
{
    static const enum topic shared_topics[] = { [TABLE_TOPIC_RULES] = TOPIC_RULES,
                                                [TABLE_TOPIC_KEYS] = TOPIC_KEYS,
                                                [TABLE_TOPIC_TIPS] = TOPIC_TIPS };

    if (topic == TABLE_TOPIC_START)
        write_table(screen, text);
    else
        gomoku_help_write(screen, (int)shared_topics[topic], text);
}

void gomoku_study_help_write(const void *screen, int topic, struct buffer *text)
{
    static const enum topic shared_topics[] = { [STUDY_TOPIC_START] = TOPIC_STUDY,
                                                [STUDY_TOPIC_COACH] = TOPIC_COACH,
                                                [STUDY_TOPIC_RULES] = TOPIC_RULES };

    if (topic != STUDY_TOPIC_KEYS) {
        gomoku_help_write(screen, (int)shared_topics[topic], text);
        return;
    }
    buffer_add_text(text, _("Left button\tPlaces a stone; on a stone, the graph or a list, goes to "
                            "that move\n"
                            "Right button\tSteps back\n"
                            "Wheel\tSteps back and forward\n"));
    help_write_keys(screen, text);
}
