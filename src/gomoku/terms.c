#include "gomoku/terms.h"

#include <assert.h>
#include <string.h>

#include "base/language.h"
#include "base/text.h"
#include "gomoku/rules.h"

const char *const gomoku_mode_names[] = { "two-player", "computer", "handicap", "setup", NULL };

struct gomoku_terms gomoku_terms_plain(enum gomoku_mode mode, int size, enum gomoku_rule rule,
                                       enum stone person, int strength)
{
    struct gomoku_terms terms = {
        .mode = mode,
        .first = STONE_BLACK,
        .players = { { PLAYER_LOCAL, strength, "" }, { PLAYER_LOCAL, strength, "" } },
    };

    assert(strength >= 0 && strength <= GOMOKU_STRENGTHS);
    if (mode != MODE_TWO_PLAYER)
        terms.players[stone_other(person) - STONE_BLACK].kind = PLAYER_BUILT_IN;
    gomoku_board_init(&terms.board, size, rule);
    return terms;
}

struct gomoku_terms gomoku_terms_handicap(int size, enum gomoku_rule rule, int stones,
                                          enum gomoku_scatter scatter, uint64_t seed)
{
    struct gomoku_terms terms =
        gomoku_terms_plain(MODE_HANDICAP, size, rule, STONE_BLACK, GOMOKU_HANDICAP_STRENGTH);

    terms.handicap = stones;
    gomoku_handicap_place(&terms.board, stones, scatter, seed);
    return terms;
}

bool gomoku_terms_is_local(const struct gomoku_terms *terms, enum stone colour)
{
    return terms->players[colour - STONE_BLACK].kind == PLAYER_LOCAL;
}

bool gomoku_terms_both_local(const struct gomoku_terms *terms)
{
    return gomoku_terms_is_local(terms, STONE_BLACK) && gomoku_terms_is_local(terms, STONE_WHITE);
}

enum stone gomoku_terms_person(const struct gomoku_terms *terms)
{
    return gomoku_terms_is_local(terms, STONE_BLACK) ? STONE_BLACK : STONE_WHITE;
}

int gomoku_terms_strength(const struct gomoku_terms *terms)
{
    return terms->players[stone_other(gomoku_terms_person(terms)) - STONE_BLACK].strength;
}

bool gomoku_terms_outside(const struct gomoku_terms *terms)
{
    return terms->players[0].kind == PLAYER_OUTSIDE || terms->players[1].kind == PLAYER_OUTSIDE;
}

void gomoku_terms_set_engine(struct gomoku_terms *terms, enum gomoku_player_kind kind)
{
    assert(!gomoku_terms_both_local(terms) && kind != PLAYER_LOCAL);
    terms->players[stone_other(gomoku_terms_person(terms)) - STONE_BLACK].kind = kind;
}

void gomoku_terms_swap(struct gomoku_terms *terms)
{
    const struct gomoku_player black = terms->players[0];

    terms->players[0] = terms->players[1];
    terms->players[1] = black;
}

void gomoku_terms_set_name(struct gomoku_terms *terms, enum stone colour, const char *name)
{
    char *kept = terms->players[colour - STONE_BLACK].name;
    const char *end = kept;

    text_clean(kept, PLAYER_NAME_SIZE, name);
    for (int i = 0; i < PLAYER_NAME_MAX; i++)
        text_next(&end);
    memset(kept + (end - kept), 0, PLAYER_NAME_SIZE - (size_t)(end - kept));
}

const char *gomoku_terms_name(const struct gomoku_terms *terms, enum stone colour)
{
    return terms->players[colour - STONE_BLACK].name;
}

bool gomoku_terms_named(const struct gomoku_terms *terms)
{
    return terms->players[0].name[0] || terms->players[1].name[0];
}

bool gomoku_terms_playable(const struct gomoku_terms *terms, struct error *error)
{
    const struct gomoku_board *board = &terms->board;
    struct gomoku_win win;

    if (gomoku_win_anywhere(board, &win))
        return error_set(error,
                         gomoku_board_at(board, win.points[0]) == STONE_BLACK
                             ? _("Black already has five in a row, from %s")
                             : _("White already has five in a row, from %s"),
                         gomoku_point_name(board, win.points[0]).text);
    if (gomoku_board_count(board, STONE_NONE) == 0)
        return error_set(error, _("The board is full, so there is no move to make"));
    return gomoku_can_move(board, terms->first) ||
           error_set(error, _("Every empty point is forbidden to Black, who is to move"));
}
