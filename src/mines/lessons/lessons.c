#include "mines/lessons/lessons.h"

#include "base/language.h"

#define KIND(kind) (1U << (kind))

const struct lesson lessons[LESSON_COUNT] = {
    {
        .name = "tutorial",
        .title = N_("Tutorial"),
        .text = N_("Never played? Clear a small board in about two minutes, one step at a time. "
                   "You cannot lose this one."),
        .diagram = "F++/+cF/+F+",
        .goal = GOAL_TUTORIAL,
    },
    {
        .name = "1-1",
        .title = N_("1-1"),
        .text = N_("The first 1 has its mine in one of two cells. The second 1 touches both of "
                   "them, so that mine is its mine too. Its third cell is safe."),
        .diagram = "..+../aa___",
        .goal = GOAL_PATTERN,
        .patterns = KIND(PATTERN_1_1),
        .reduction = REDUCTION_NEVER,
        .mines = 10,
    },
    {
        .name = "1-2",
        .title = N_("1-2"),
        .text = N_("The two cells that the 1 and the 2 share hold one mine at most. So the 2 has "
                   "its other mine in the cell beyond it. That uses up the 1, and the cell beyond "
                   "the 1 is safe."),
        .diagram = ".+..!./__ab__",
        .goal = GOAL_PATTERN,
        .patterns = KIND(PATTERN_1_2),
        .reduction = REDUCTION_NEVER,
        .mines = 11,
    },
    {
        .name = "1-2-1",
        .title = N_("1-2-1"),
        .text = N_("Along a wall, 1-2-1 is a 1-2 read from both ends. The mines are beside the 1s. "
                   "The cell beside the 2 is safe, and so are the cells at both ends."),
        .diagram = "+!+!+/_aba_",
        .goal = GOAL_PATTERN,
        .patterns = KIND(PATTERN_1_2_1),
        .reduction = REDUCTION_NEVER,
        .mines = 11,
    },
    {
        .name = "1-2-2-1",
        .title = N_("1-2-2-1"),
        .text = N_("Along a wall, each 1-2 puts a mine beside the other 2. So the mines are beside "
                   "the 2s, and all else that the 1s touch is safe."),
        .diagram = "++!!++/_abba_",
        .goal = GOAL_PATTERN,
        .patterns = KIND(PATTERN_1_2_2_1),
        .reduction = REDUCTION_NEVER,
        .mines = 11,
    },
    {
        .name = "reducing",
        .title = N_("Reducing by flags"),
        .text = N_("Take from each number the flags that it touches, and read what is left. Here "
                   "2-3-2 shares one flag, so it is really 1-2-1. Most patterns in a game are "
                   "hidden in this way."),
        .diagram = "+!+!+/_bcb_/__F__",
        .goal = GOAL_PATTERN,
        .patterns =
            KIND(PATTERN_1_1) | KIND(PATTERN_1_2) | KIND(PATTERN_1_2_1) | KIND(PATTERN_1_2_2_1),
        .reduction = REDUCTION_ALWAYS,
        .mines = 12,
    },
    {
        .name = "pairs",
        .title = N_("Any two numbers"),
        .text = N_("Any two numbers that share cells can be compared. This 4 needs three mines "
                   "more than the 1, and has just three cells of its own, so those are mines. The "
                   "last mine is shared, and the 1's own cells are safe."),
        .diagram = "!..+/!da+/!..+",
        .goal = GOAL_PATTERN,
        .patterns = KIND(PATTERN_PAIR),
        .mines = 12,
    },
    {
        .name = "corners",
        .title = N_("Corners"),
        .text = N_("A number in a corner shares two cells with the number on each side. In 1-3-1 "
                   "the sides give the 3 only two mines, so the corner is a mine and the ends are "
                   "safe. In 2-2-2 it is the other way round."),
        .diagram = "!..+/.ca_/.a__/+___",
        .goal = GOAL_PATTERN,
        .patterns = KIND(PATTERN_CORNER),
        .mines = 11,
    },
    {
        .name = "holes",
        .title = N_("Holes"),
        .text = N_("The 1 in front of the hole has its mine to the left or the right of it. The 1 "
                   "in the hole touches both of those cells. So the whole row behind it is safe."),
        .diagram = ".+++./..a../__a__",
        .goal = GOAL_PATTERN,
        .patterns = KIND(PATTERN_HOLE),
        .mines = 12,
    },
    {
        .name = "chains",
        .title = N_("Chains of three"),
        .text = N_(
            "When no two numbers settle anything, carry what one says through a second to a third. "
            "Here each 1 puts a mine next to the 2. That makes two, so the 2's last cell is safe."),
        .diagram = "_.+._/a.b.a",
        .goal = GOAL_PATTERN,
        .patterns = KIND(PATTERN_CHAIN),
        .mines = 12,
    },
    {
        .name = "counting",
        .title = N_("Counting mines"),
        .text =
            N_("Near the end, the counter of mines is one more number. These 1s could have a mine "
               "each, or share one. If only one mine is left they share it, and all else is safe."),
        .diagram = "+!+/a_a",
        .goal = GOAL_COUNT,
        .mines = 12,
    },
    {
        .name = "fifty-fifty",
        .title = N_("The true 50/50"),
        .text = N_("One of these two cells is a mine, and every cell that could tell which is a "
                   "mine too. No later move will help. So guess it at once: you lose no time, and "
                   "its number may help elsewhere."),
        .diagram = "%%F/acF",
        .goal = GOAL_FIFTY_FIFTY,
        .mines = 13,
    },
    {
        .name = "guessing",
        .title = N_("Choosing a guess"),
        .text = N_("When nothing is safe, compare the risks. A 2 with three cells is two chances "
                   "in three, and a 1 with five is one in five. Cells away from the numbers share "
                   "the mines that are left over."),
        .diagram = "..._%%%/_b__%a%",
        .goal = GOAL_GUESS,
        .mines = 12,
    },
    {
        .name = "clicks",
        .title = N_("Saving clicks"),
        .text = N_("A flag and a chord are two clicks, however many cells they open. Here they "
                   "open four. Fast players flag only when the chord will save a click."),
        .diagram = "+++/Fa+",
        .goal = GOAL_CLICKS,
        .mines = 10,
    },
    {
        .name = "mixed",
        .title = N_("Mixed drill"),
        .text = N_("Drills from every lesson, without being told which. Those that you miss or are "
                   "slow at come most often. So do positions from your own lost games, where a "
                   "safe cell was there to be found."),
        .goal = GOAL_MIXED,
    },
};

bool lesson_teaches(const struct lesson *lesson, const struct pattern *pattern)
{
    return (lesson->patterns & KIND(pattern->kind)) &&
           lesson->reduction != (pattern->reduced ? REDUCTION_NEVER : REDUCTION_ALWAYS);
}
