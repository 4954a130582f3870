#include "ui/mines/learn/drill_words.h"

#include <math.h>

#include "base/language.h"

static int percent(double odds)
{
    return odds == 0 || odds == 1 ? 100 * (int)odds : clamp_int((int)lround(100 * odds), 1, 99);
}

static struct message task_of(const struct drill *drill)
{
    const enum lesson_goal goal = lessons[drill->lesson].goal;
    struct message text;

    if (goal == GOAL_FIFTY_FIFTY)
        message_set(&text, _("Nothing is safe. Open a cell of the true 50/50."));
    else if (goal == GOAL_GUESS)
        message_set(&text, _("Nothing is safe. Open the cell with the least risk."));
    else if (goal == GOAL_CLICKS)
        message_set(&text, _("Open all the marked cells in %d clicks."), drill->par);
    else if (goal == GOAL_MIXED)
        message_set(&text, _("You lost a game here. Open a cell that is certainly safe."));
    else
        message_set(&text, _("Open a cell that is certainly safe."));
    return text;
}

struct message drill_words_headline(const struct drill *drill, bool hinted, int64_t ms)
{
    struct message text;

    if (drill->verdict == DRILL_UNANSWERED)
        return task_of(drill);
    if (drill->verdict == DRILL_RIGHT && hinted)
        message_set(&text, _("Right, but with a hint it counts as a miss."));
    else if (drill->verdict == DRILL_RIGHT)
        message_set(&text, _("Right, in %.1f seconds."), (double)ms / 1000);
    else if (drill->verdict == DRILL_TOO_MANY_CLICKS)
        message_set(&text, _("That was %d clicks, and cells are left."), drill->clicks);
    else if (drill->verdict == DRILL_WRONG_FLAG)
        message_set(&text, drill->odds[drill->answer] == 0 ? _("No: that cell is certainly safe.")
                                                           : _("No: that cell could be safe."));
    else if (drill->odds[drill->answer] == 1)
        message_set(&text, _("No: that cell is certainly a mine."));
    else
        message_set(&text, _("No: that cell's risk is %d%%."), percent(drill->odds[drill->answer]));
    return text;
}

static double odds_of_guess(const struct drill *drill)
{
    int cell = 0;

    while (drill->parts[cell] != PART_GUESS)
        cell++;
    return drill->odds[cell];
}

struct message drill_words_detail(const struct drill *drill)
{
    const enum lesson_goal goal = lessons[drill->lesson].goal;
    const bool right = drill->verdict == DRILL_RIGHT;
    struct message text = { "" };

    if (drill->verdict == DRILL_UNANSWERED)
        return text;
    if (goal == GOAL_FIFTY_FIFTY)
        message_set(&text, right
                               ? _("Flags wall in the marked pair, so nothing will ever settle it.")
                               : _("This layout fits every number. That cell may yet be settled, "
                                   "but the pair that flags wall in never will."));
    else if (goal == GOAL_GUESS && right)
        message_set(&text, _("Its risk is %d%%, and no cell has less."),
                    percent(odds_of_guess(drill)));
    else if (goal == GOAL_GUESS)
        message_set(&text, _("This layout fits every number. The best guess has a risk of %d%%."),
                    percent(odds_of_guess(drill)));
    else if (drill->verdict == DRILL_TOO_MANY_CLICKS)
        message_set(
            &text,
            _("Flagging the mines of the highlighted number and chording it opens them all."));
    else if (drill->verdict == DRILL_WRONG_OPEN)
        message_set(&text, _("This layout fits every number and has a mine there. The marked cells "
                             "are safe in every layout."));
    else if (drill->verdict == DRILL_WRONG_FLAG)
        message_set(&text, _("This layout fits every number and has no mine there. The marked "
                             "cells are safe in every layout."));
    else if (goal == GOAL_COUNT)
        message_set(&text, _("Only the count of mines proves it."));
    else if (goal == GOAL_PATTERN)
        message_set(&text, _("The highlighted numbers prove it."));
    return text;
}

struct message drill_words_odds(const struct drill *drill)
{
    const struct mines_game *game = &drill->session.game;
    struct logic logic = drill_logic(game);
    struct message text;

    message_set(&text, _("The figures are the chances of a mine before your move."));
    for (int cell = 0; cell < mines_size_cells(game->size); cell++) {
        if (logic.cells[cell].fact == FACT_UNSURE && !logic.cells[cell].open) {
            message_set(&text,
                        _("The figures are the chances of a mine before your move. Away from the "
                          "numbers it was %d%%."),
                        percent(drill->odds[cell]));
            break;
        }
    }
    logic_free(&logic);
    return text;
}
