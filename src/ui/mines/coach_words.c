/* Each case has a whole sentence of its own, since other languages join the parts differently. */
#include "ui/mines/coach_words.h"

#include "base/language.h"
#include "base/message.h"
#include "mines/coach/chance.h"
#include "ui/mines/words.h"

/* The digit shown by one of the numbers that a hint marks. */
static int digit_of(const struct hint *hint, const struct mines_game *game, int index)
{
    return (int)mines_game_look(game, hint->numbers.cells[index]);
}

static void write_pattern(const struct hint *hint, struct buffer *text)
{
    static const char *const names[][2] = {
        [PATTERN_1_1] = { N_("The 1-1 pattern."), N_("A reduced 1-1 pattern.") },
        [PATTERN_1_2] = { N_("The 1-2 pattern."), N_("A reduced 1-2 pattern.") },
        [PATTERN_1_2_1] = { N_("The 1-2-1 pattern."), N_("A reduced 1-2-1 pattern.") },
        [PATTERN_1_2_2_1] = { N_("The 1-2-2-1 pattern."), N_("A reduced 1-2-2-1 pattern.") },
        [PATTERN_HOLE] = { N_("The hole pattern."), N_("A reduced hole pattern.") },
        [PATTERN_CORNER] = { N_("A corner pattern."), N_("A reduced corner pattern.") },
        [PATTERN_CHAIN] = { N_("A chain of three."), N_("A chain of three.") },
    };

    if (names[hint->pattern][hint->reduced])
        mines_words_add(text, "%s", _(names[hint->pattern][hint->reduced]));
}

void mines_words_nudge(const struct hint *hint, const struct mines_game *game, struct buffer *text)
{
    if (hint->kind == HINT_NONE)
        return;
    if (hint->kind == HINT_WRONG_FLAG)
        mines_words_add(text, _("A flag is wrong."));
    write_pattern(hint, text);
    if (hint->reason == HINT_REASON_ONE_NUMBER && hint->numbers.count > 1)
        mines_words_add(text, _("Look at each marked number by itself."));
    else if (hint->reason == HINT_REASON_ONE_NUMBER && digit_of(hint, game, 0) == 0)
        mines_words_add(text, _("Look at the marked blank."));
    else if (hint->reason == HINT_REASON_ONE_NUMBER)
        mines_words_add(text, _("Look at the marked %d."), digit_of(hint, game, 0));
    else if (hint->reason == HINT_REASON_TWO_NUMBERS && hint->numbers.count == 2)
        mines_words_add(text, _("Look at the marked %d and %d together."), digit_of(hint, game, 0),
                        digit_of(hint, game, 1));
    else if (hint->reason != HINT_REASON_COUNT)
        mines_words_add(text, _("Look at the %d marked numbers together."), hint->numbers.count);
    else
        mines_words_add(text, _("Count the mines that are left, and look at the marked numbers."));
}

static void write_one_number(const struct hint *hint, int digit, struct buffer *text)
{
    const enum hint_kind kind = hint->kind;
    const bool safe = kind == HINT_SAFE;

    if (kind == HINT_MINE && hint->numbers.count > 1)
        mines_words_add(text, _("Each marked number has only as many covered neighbours as mines, "
                                "so all those are mines."));
    else if (kind == HINT_MINE && digit == 1)
        mines_words_add(text, _("This 1 has only one covered neighbour, so that is a mine."));
    else if (kind == HINT_MINE)
        mines_words_add(text, _("This %d has only %d covered neighbours, so each is a mine."),
                        digit, digit);
    else if (digit == 0)
        mines_words_add(text, safe ? _("A blank touches no mine, so this cell is safe.")
                                   : _("A blank touches no mine, so this flag is wrong."));
    else if (digit == 1)
        mines_words_add(text,
                        safe ? _("This 1 already touches a mine, so its other neighbours are safe.")
                             : _("This 1 already touches a mine, so this flag is wrong."));
    else
        mines_words_add(
            text,
            safe ? _("This %d already touches %d mines, so its other neighbours are safe.")
                 : _("This %d already touches %d mines, so this flag is wrong."),
            digit, digit);
}

/* Another marked number with the same digit as the one at `index`, or MINES_NO_CELL. */
static int twin_of(const struct hint *hint, const struct mines_game *game, int index)
{
    for (int i = 0; i < hint->numbers.count; i++)
        if (i != index && digit_of(hint, game, i) == digit_of(hint, game, index))
            return hint->numbers.cells[i];
    return MINES_NO_CELL;
}

/* The name of a marked number: "2", or "left 1" where another shows the same digit. */
static struct message name_of(const struct hint *hint, const struct mines_game *game, int index)
{
    const int cell = hint->numbers.cells[index];
    const int other = twin_of(hint, game, index);
    const int digit = digit_of(hint, game, index);
    struct message name;

    if (other == MINES_NO_CELL)
        message_set(&name, C_("a number on the board", "%d"), digit);
    else if (cell / game->size.width == other / game->size.width)
        message_set(&name,
                    cell < other ? C_("a number on the board", "left %d")
                                 : C_("a number on the board", "right %d"),
                    digit);
    else
        message_set(&name,
                    cell < other ? C_("a number on the board", "upper %d")
                                 : C_("a number on the board", "lower %d"),
                    digit);
    return name;
}

/* The first number needs `excess` more mines than the second, and has that many cells to itself. */
static void write_two_numbers(const struct hint *hint, const struct mines_game *game,
                              struct buffer *text)
{
    const struct message first = name_of(hint, game, 0), second = name_of(hint, game, 1);
    const int need = hint->needs[0];
    const int excess = need - hint->needs[1];
    const bool more = need != digit_of(hint, game, 0);
    const bool safe = hint->kind == HINT_SAFE;

    if (need == 1)
        mines_words_add(text, more ? _("The %s needs one more mine.") : _("The %s needs a mine."),
                        first.text);
    else
        mines_words_add(text, more ? _("The %s needs %d more mines.") : _("The %s needs %d mines."),
                        first.text, need);

    if (hint->kind == HINT_MINE)
        mines_words_add(text, _("It can share only %d with the %s, so this cell is a mine."),
                        hint->needs[1], second.text);
    else if (excess == 0)
        mines_words_add(text,
                        safe ? _("Every place left is beside the %s, which then has all its mines, "
                                 "so this cell is safe.")
                             : _("Every place left is beside the %s, which then has all its mines, "
                                 "so this flag is wrong."),
                        second.text);
    else
        mines_words_add(text,
                        safe ? _("Only %d can be away from the %s, which then has all its mines, "
                                 "so this cell is safe.")
                             : _("Only %d can be away from the %s, which then has all its mines, "
                                 "so this flag is wrong."),
                        excess, second.text);
}

static void write_group(const struct hint *hint, struct buffer *text)
{
    if (hint->kind == HINT_MINE)
        mines_words_add(text,
                        _("Without a mine here, these %d numbers could not all be right, so this "
                          "cell is a mine."),
                        hint->numbers.count);
    else
        mines_words_add(text,
                        hint->kind == HINT_SAFE ? _("With a mine here, these %d numbers could not "
                                                    "all be right, so this cell is safe.")
                                                : _("With a mine here, these %d numbers could not "
                                                    "all be right, so this flag is wrong."),
                        hint->numbers.count);
}

static void write_count(const struct hint *hint, const struct mines_game *game, struct buffer *text)
{
    static const char *const conclusions[] = {
        [HINT_SAFE] = N_("Every way to fit the numbers puts none here, so this cell is safe."),
        [HINT_WRONG_FLAG] =
            N_("Every way to fit the numbers puts none here, so this flag is wrong."),
        [HINT_MINE] = N_("Every way to fit the numbers puts one here, so this cell is a mine."),
    };
    const bool more = hint->mines_left < game->size.mines;

    if (hint->mines_left == 0) {
        mines_words_add(text, hint->kind == HINT_SAFE
                                  ? _("Every mine is accounted for, so this cell is safe.")
                                  : _("Every mine is accounted for, so this flag is wrong."));
        return;
    }
    if (hint->mines_left == 1)
        mines_words_add(text,
                        more ? _("There must be one more mine.") : _("There must be a mine."));
    else
        mines_words_add(text,
                        more ? _("There must be %d more mines.") : _("There must be %d mines."),
                        hint->mines_left);
    mines_words_add(text, "%s", _(conclusions[hint->kind]));
}

static const char *start_sentence(bool safe, bool laid)
{
    if (laid)
        return safe ? _("The board was made to start here, so this cell is safe.")
                    : _("The board was made to start here, so this flag is wrong.");
    return safe ? _("This is a good place to start, and the first cell never holds a mine, so this "
                    "cell is safe.")
                : _("This is a good place to start, and the first cell never holds a mine, so this "
                    "flag is wrong.");
}

void mines_words_hint(const struct hint *hint, const struct mines_game *game, struct buffer *text)
{
    if (hint->kind == HINT_NONE)
        return;
    write_pattern(hint, text);
    switch (hint->reason) {
    case HINT_REASON_ONE_NUMBER:
        write_one_number(hint, digit_of(hint, game, 0), text);
        break;
    case HINT_REASON_TWO_NUMBERS:
        write_two_numbers(hint, game, text);
        break;
    case HINT_REASON_GROUP:
        write_group(hint, text);
        break;
    case HINT_REASON_COUNT:
        write_count(hint, game, text);
        break;
    case HINT_REASON_START:
        mines_words_add(text, "%s",
                        start_sentence(hint->kind == HINT_SAFE, game->position.field.laid));
        break;
    case HINT_REASON_ODDS:
        mines_words_add(text,
                        game->position.cover[hint->cell] == COVER_FLAG
                            ? _("Nothing more is certain. This flagged cell is the best guess: its "
                                "chance of a mine is %s.")
                            : _("Nothing more is certain. This cell is the best guess: its chance "
                                "of a mine is %s."),
                        chance_text(hint->odds).text);
        break;
    case HINT_REASON_TOO_HARD:
        mines_words_add(text, _("This position is too hard to work out in full, and no safe cell "
                                "was found. This one seems a fair guess."));
        break;
    }
    if (hint->kind == HINT_MINE && hint->guess != MINES_NO_CELL)
        mines_words_add(text, _("Then guess row %d, column %d (risk %s)."),
                        hint->guess / game->size.width + 1, hint->guess % game->size.width + 1,
                        chance_text(hint->odds).text);
    else if (hint->leads_on)
        mines_words_add(text, _("Ask again to go on."));
}

void mines_words_verdict(const struct verdict *verdict, struct mines_size size, struct buffer *text)
{
    if (verdict->kind == VERDICT_PROVABLE)
        mines_words_add(text, _("That cell was provably a mine."));
    else if (verdict->kind == VERDICT_NEEDLESS)
        mines_words_add(text,
                        verdict->exact
                            ? _("That was a guess while a safe cell existed: row %d, column %d.")
                            : _("That was a risk while a safe cell existed: row %d, column %d."),
                        verdict->safe / size.width + 1, verdict->safe % size.width + 1);
    else if (verdict->kind == VERDICT_FORCED && verdict->fifty_fifty)
        mines_words_add(text, _("Nothing could settle that 50/50, so you chose the best guess."));
    else if (verdict->kind == VERDICT_FORCED && verdict->chose_best)
        mines_words_add(text, _("A guess was forced (risk %s), and you chose the best guess."),
                        chance_text(verdict->odds).text);
    else if (verdict->kind == VERDICT_FORCED)
        mines_words_add(text,
                        _("A guess was forced. Its chance of a mine was %s; the best was %s."),
                        chance_text(verdict->odds).text, chance_text(verdict->best_odds).text);
    else if (verdict->kind == VERDICT_UNKNOWN)
        mines_words_add(text, _("The position was too hard to tell whether a guess was needed."));
}

void mines_words_odds(double here, double interior, struct buffer *text)
{
    if (here < 0)
        mines_words_add(text, _("Figures are the chance of a mine, in percent."));
    else if (here == 0)
        mines_words_add(text, _("This cell is certainly safe."));
    else if (here == 1)
        mines_words_add(text, _("This cell is certainly a mine."));
    else
        mines_words_add(text, _("Chance of a mine here: %s."), chance_text(here).text);
    if (interior >= 0)
        mines_words_add(text, _("Away from the numbers: %s."), chance_text(interior).text);
}
