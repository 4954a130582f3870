#include "gomoku/format/gomoku_extras.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>

#include "base/language.h"
#include "base/text.h"

#define LEFT_MAX ((int64_t)GOMOKU_CLOCK_MAX * (ACTIONS_MAX + 1))

enum { ACTIONS_MAX = GOMOKU_POINTS_MAX + 2 }; /* stones, and Swap2's choices */

enum extra { EXTRA_BLACK, EXTRA_WHITE, EXTRA_CLOCK, EXTRA_LEFT, EXTRA_OPENING, EXTRA_OPPONENT };
static const char *const extra_keys[] = { "black",   "white",    "clock", "left",
                                          "opening", "opponent", NULL };

void gomoku_extras_write(const struct gomoku_session *session, int64_t now, struct buffer *out)
{
    const struct gomoku_terms *terms = &session->terms;

    for (enum stone colour = STONE_BLACK; colour <= STONE_WHITE; colour++) {
        if (!gomoku_terms_name(terms, colour)[0])
            continue;
        buffer_printf(out, "%s = ", stone_names[colour]);
        keyval_add_quoted(out, gomoku_terms_name(terms, colour));
        buffer_add_char(out, '\n');
    }
    if (terms->clock.main > 0) {
        buffer_printf(out, "clock = {%d, %d}\n", terms->clock.main, terms->clock.increment);
        buffer_printf(out, "left = {%" PRId64 ", %" PRId64 ", %d}\n",
                      gomoku_session_time_left(session, STONE_BLACK, now),
                      gomoku_session_time_left(session, STONE_WHITE, now), session->clocks.paid);
    }
    if (terms->opening != OPENING_FREE)
        buffer_printf(out, "opening = %s\n", gomoku_opening_names[terms->opening]);
    if (gomoku_terms_outside(terms))
        buffer_add_text(out, "opponent = outside\n");
}

bool gomoku_entry_has(struct document *document, int count, const char *form)
{
    return document->entry->count == count ||
           document_fail(document, _("expected %s = {%s}"), document->entry->key, form);
}

static bool read_name(struct document *document, struct gomoku_player *player)
{
    const struct keyval_entry *entry = document->entry;
    const struct setting row = { SCHEMA_FIELD(struct gomoku_player, entry->key, name, SETTING_TEXT,
                                              0, PLAYER_NAME_MAX) };

    return setting_parse(&row, player, entry->values, entry->count, &document->reason);
}

static bool read_clock(struct document *document, struct gomoku_clock *clock)
{
    int64_t main_time = 0, increment = 0;

    if (!gomoku_entry_has(document, 2, "MILLISECONDS, INCREMENT") ||
        !document_int(document, 0, NC_("value in a file", "main time in ms"), 1, GOMOKU_CLOCK_MAX,
                      &main_time) ||
        !document_int(document, 1, NC_("value in a file", "increment in ms"), 0, GOMOKU_CLOCK_MAX,
                      &increment))
        return false;
    *clock = (struct gomoku_clock){ (int)main_time, (int)increment };
    return true;
}

static bool read_left(struct document *document, struct gomoku_time_left *left)
{
    int64_t paid = 0;

    left->given = gomoku_entry_has(document, 3, "BLACK, WHITE, PAID") &&
                  document_int(document, 0, NC_("value in a file", "time left in ms"), 0, LEFT_MAX,
                               &left->clocks.left[0]) &&
                  document_int(document, 1, NC_("value in a file", "time left in ms"), 0, LEFT_MAX,
                               &left->clocks.left[1]) &&
                  document_int(document, 2, NC_("value in a file", "number of moves paid"), 0,
                               ACTIONS_MAX, &paid);
    left->clocks.paid = (int)paid;
    return left->given;
}

static bool read_opponent(struct document *document, struct gomoku_terms *terms)
{
    if (!document_values(document, "opponent", 1))
        return false;
    if (strcmp(document->entry->values[0], "outside") != 0)
        return document_fail(document, _("opponent must be outside, not '%s'"),
                             document->entry->values[0]);
    if (gomoku_terms_both_local(terms) || terms->handicap || terms->endgame)
        return document_fail(document, _("an outside engine does not play this kind of game"));
    gomoku_terms_set_engine(terms, PLAYER_OUTSIDE);
    return true;
}

static bool read_opening(struct document *document, struct gomoku_terms *terms)
{
    if (!document_values(document, "opening", 1))
        return false;

    const char *word = document->entry->values[0];
    const int found = text_find_name(gomoku_opening_names, word);

    if (found < 0)
        return document_fail(document, _("opening must be free, pro or swap2, not '%s'"), word);
    terms->opening = (enum gomoku_opening)found;
    if (!gomoku_opening_fits(terms->opening, terms->board.size))
        return document_fail(document, _("the board is too small for the opening %s"), word);
    return found == OPENING_FREE || terms->mode == MODE_TWO_PLAYER ||
           terms->mode == MODE_COMPUTER ||
           document_fail(document, _("this value of opening does not go with the mode %s"),
                         gomoku_mode_names[terms->mode]);
}

static bool read_extra(struct document *document, enum extra extra, struct gomoku_terms *terms,
                       struct gomoku_time_left *left)
{
    switch (extra) {
    case EXTRA_CLOCK:
        return read_clock(document, &terms->clock);
    case EXTRA_LEFT:
        return read_left(document, left);
    case EXTRA_OPENING:
        return read_opening(document, terms);
    case EXTRA_OPPONENT:
        return read_opponent(document, terms);
    default:
        return read_name(document, &terms->players[extra - EXTRA_BLACK]);
    }
}

bool gomoku_extras_read(struct document *document, struct gomoku_terms *terms,
                        struct gomoku_time_left *left)
{
    bool seen[COUNT_OF(extra_keys)] = { false };

    for (int extra; (extra = text_find_name(extra_keys, document->entry->key)) >= 0;) {
        if (seen[extra])
            return document_fail(document, _("%s is given twice"), extra_keys[extra]);
        seen[extra] = true;
        if (!read_extra(document, (enum extra)extra, terms, left) || !document_next(document))
            return false;
    }
    return !left->given || terms->clock.main > 0 ||
           document_fail(document, _("a game without a clock has no time left"));
}
