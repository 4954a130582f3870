#include "mines/coach/hint_words.h"

#include <stdio.h>

#include "base/buffer.h"
#include "mines/coach/chance.h"

struct speech {
    const struct hint *hint;
    const struct hint_question *question;
    const struct logic *known;
    struct buffer nudge, sentence;
};

struct phrase {
    char text[32];
};

/* Such as "a mine", "2 mines" or "one more mine". */
static struct phrase mines_phrase(int count, bool more)
{
    struct phrase out;

    if (count == 1)
        snprintf(out.text, sizeof out.text, "%s mine", more ? "one more" : "a");
    else
        snprintf(out.text, sizeof out.text, "%d %smines", count, more ? "more " : "");
    return out;
}

static int digit_of(const struct speech *speech, int index)
{
    return speech->question->sight.cells[speech->hint->numbers.cells[index]];
}

/* One of two numbers, as "2", or as "left 1" where they are alike. */
static struct phrase name_of(const struct speech *speech, int index)
{
    const int width = speech->known->size.width;
    const int cell = speech->hint->numbers.cells[index];
    const int other = speech->hint->numbers.cells[!index];
    const char *side = "";
    struct phrase out;

    if (digit_of(speech, 0) == digit_of(speech, 1) && cell / width == other / width)
        side = cell < other ? "left " : "right ";
    else if (digit_of(speech, 0) == digit_of(speech, 1))
        side = cell < other ? "upper " : "lower ";
    snprintf(out.text, sizeof out.text, "%s%d", side, digit_of(speech, index));
    return out;
}

static struct phrase need_of(const struct speech *speech, int index)
{
    const int need = speech->known->cells[speech->hint->numbers.cells[index]].need;

    return mines_phrase(need, need != digit_of(speech, index));
}

static const char *conclusion(const struct speech *speech)
{
    static const char *const conclusions[] = {
        [HINT_SAFE] = "this cell is safe",
        [HINT_WRONG_FLAG] = "this flag is wrong",
        [HINT_MINE] = "this cell is a mine",
    };

    return conclusions[speech->hint->kind];
}

static void say_one_number(struct speech *speech)
{
    const int digit = digit_of(speech, 0);
    const char *outcome =
        speech->hint->kind == HINT_SAFE ? "its other neighbours are safe" : conclusion(speech);
    struct buffer *out = &speech->sentence;

    if (digit == 0) {
        buffer_add_text(&speech->nudge, "Look at the marked blank.");
        buffer_printf(out, "A blank touches no mine, so %s.", conclusion(speech));
        return;
    }
    buffer_printf(&speech->nudge, "Look at the marked %d.", digit);
    if (speech->hint->kind != HINT_MINE)
        buffer_printf(out, "This %d already touches %s, so %s.", digit,
                      mines_phrase(digit, false).text, outcome);
    else if (digit == 1)
        buffer_add_text(out, "This 1 has only one covered neighbour, so that is a mine.");
    else
        buffer_printf(out, "This %d has only %d covered neighbours, so each is a mine.", digit,
                      digit);
}

/* The first number needs `excess` more mines than the second, and has that many cells to itself. */
static void say_two_numbers(struct speech *speech)
{
    const int *numbers = speech->hint->numbers.cells;
    const int shared = speech->known->cells[numbers[1]].need;
    const int excess = speech->known->cells[numbers[0]].need - shared;
    const struct phrase first = name_of(speech, 0), second = name_of(speech, 1);
    struct buffer *out = &speech->sentence;

    buffer_printf(&speech->nudge, "Look at the marked %d and %d together.", digit_of(speech, 0),
                  digit_of(speech, 1));
    buffer_printf(out, "The %s needs %s", first.text, need_of(speech, 0).text);
    if (speech->hint->kind == HINT_MINE)
        buffer_printf(out, " and can share only %d with the %s", shared, second.text);
    else if (excess == 0)
        buffer_printf(out, ", which can only be beside the %s. That fills the %s", second.text,
                      second.text);
    else
        buffer_printf(out, " and has room for only %d away from the %s. The rest fills the %s",
                      excess, second.text, second.text);
    buffer_printf(out, ", so %s.", conclusion(speech));
}

static void say_group(struct speech *speech)
{
    const int count = speech->hint->numbers.count;

    buffer_printf(&speech->nudge, "Look at the %d marked numbers together.", count);
    buffer_printf(&speech->sentence,
                  "%s a mine here, these %d numbers could not all be right, so %s.",
                  speech->hint->kind == HINT_MINE ? "Without" : "With", count, conclusion(speech));
}

static void say_count(struct speech *speech)
{
    const int left = speech->known->mines_left;
    const bool some_known = left < speech->known->size.mines;
    struct buffer *out = &speech->sentence;

    buffer_printf(&speech->nudge, "Count the mines that are left%s.",
                  speech->hint->numbers.count > 0 ? ", and look at the marked numbers" : "");
    if (left == 0)
        buffer_add_text(out, "Every mine is accounted for");
    else
        buffer_printf(out, "There must be %s, and every way to fit the numbers puts %s here",
                      mines_phrase(left, some_known).text,
                      speech->hint->kind == HINT_MINE ? "one" : "none");
    buffer_printf(out, ", so %s.", conclusion(speech));
}

static void say_start(struct speech *speech)
{
    const bool laid = speech->question->laid;

    buffer_add_text(&speech->nudge, laid ? "The starting cell is still covered."
                                         : "The first cell that you open is always safe.");
    buffer_printf(&speech->sentence, "%s, so %s.",
                  laid ? "The board was made to start here"
                       : "This is a good place to start, and the first cell never holds a mine",
                  conclusion(speech));
}

static void say_odds(struct speech *speech)
{
    buffer_add_text(&speech->nudge, "Nothing more is certain: you will have to guess.");
    buffer_printf(
        &speech->sentence,
        "Nothing more is certain. This %scell is the best guess: its chance of a mine is %s.",
        speech->question->flagged[speech->hint->cell] ? "flagged " : "",
        chance_text(speech->hint->odds).text);
}

static void say_too_hard(struct speech *speech)
{
    buffer_add_text(&speech->nudge, "This position is too hard to work out in full.");
    buffer_add_text(&speech->sentence, "This position is too hard to work out in full, and no "
                                       "safe cell was found. This one seems a fair guess.");
}

void hint_words(struct hint *hint, const struct hint_question *question, const struct logic *known)
{
    static void (*const sayings[])(struct speech *) = {
        [HINT_REASON_ONE_NUMBER] = say_one_number, [HINT_REASON_TWO_NUMBERS] = say_two_numbers,
        [HINT_REASON_GROUP] = say_group,           [HINT_REASON_COUNT] = say_count,
        [HINT_REASON_START] = say_start,           [HINT_REASON_ODDS] = say_odds,
        [HINT_REASON_TOO_HARD] = say_too_hard,
    };
    struct speech speech = { .hint = hint, .question = question, .known = known };

    if (hint->kind == HINT_NONE)
        return;
    if (hint->kind == HINT_WRONG_FLAG)
        buffer_add_text(&speech.nudge, "A flag is wrong. ");
    sayings[hint->reason](&speech);
    if (hint->kind == HINT_MINE && hint->guess != MINES_NO_CELL)
        buffer_printf(&speech.sentence, " Then guess row %d, column %d (risk %s).",
                      hint->guess / known->size.width + 1, hint->guess % known->size.width + 1,
                      chance_text(hint->odds).text);
    snprintf(hint->nudge, sizeof hint->nudge, "%s", buffer_text(&speech.nudge));
    snprintf(hint->sentence, sizeof hint->sentence, "%s", buffer_text(&speech.sentence));
    buffer_free(&speech.nudge);
    buffer_free(&speech.sentence);
}
