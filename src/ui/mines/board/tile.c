#include "ui/mines/board/tile.h"

#include "base/util.h"

/* Each step of heat spans a seventh, so that the last begins a little above evens. */
enum { HEAT_SCALE = 7 };

bool tile_shows_odds(struct tile tile)
{
    return tile.odds >= 0 && !tile.pressed && !tile.mark &&
           (tile.look == LOOK_COVERED || tile.look == LOOK_QUESTION);
}

static bool is_raised(struct tile tile)
{
    return !tile.pressed && (tile.look == LOOK_COVERED || tile.look == LOOK_FLAG ||
                             tile.look == LOOK_QUESTION || tile.look == LOOK_WRONG_FLAG);
}

static int raised_role(struct tile tile)
{
    const bool odds = tile_shows_odds(tile);

    if (tile.flashing)
        return TINT_FLASH;
    if (tile.mark > TILE_CLUE)
        return tile.mark == TILE_SAFE ? TINT_SAFE : tile.mark == TILE_MINE ? TINT_MINE : TINT_GUESS;
    if (tile.wave)
        return tile.wave == WAVE_LOSS ? TINT_MINE : TINT_FLASH;
    if (tile.cursor)
        return TINT_CURSOR;
    if (tile.won || (odds && tile.odds == 0))
        return TINT_SAFE;
    if (odds && tile.odds == 1)
        return TINT_MINE;
    if (odds)
        return TINT_HEAT + min_int((int)(tile.odds * HEAT_SCALE), HEAT_STEPS - 1);
    return tile.look == LOOK_FLAG || tile.look == LOOK_WRONG_FLAG ? TINT_FLAGGED : TINT_COVERED;
}

/* CELL_TINTS for open ground. */
static int flat_role(struct tile tile)
{
    if (tile.look == LOOK_EXPLODED || (tile.look == LOOK_MINE && tile.wave))
        return TINT_BLAST;
    if (tile.pressed)
        return TINT_PRESSED;
    if (tile.mark)
        return TINT_CLUE;
    if (tile.cursor)
        return TINT_OPEN_CURSOR;
    if (tile.wave == WAVE_OPENING || tile.wave == WAVE_WIN)
        return tile.wave == WAVE_WIN ? TINT_SAFE : TINT_RIPPLE;
    return tile.look == LOOK_MINE ? TINT_BARED : CELL_TINTS;
}

struct finish tile_finish(const struct mines_palette *palette, struct tile tile)
{
    const bool raised = is_raised(tile);
    const int role = raised ? raised_role(tile) : flat_role(tile);

    if (tile.pointed_by && role != TINT_BLAST && role != TINT_PRESSED && role != TINT_FLASH)
        return (struct finish){ .tint = mines_palette_player(palette, tile.pointed_by - 1, true),
                                .raised = raised };
    if (tile.opened_by && role == CELL_TINTS)
        return (struct finish){ .tint = mines_palette_player(palette, tile.opened_by - 1, false) };
    if (role == CELL_TINTS)
        return (struct finish){
            .tint = { palette->ground, palette->ground, palette->numbers[tile.look] },
            .bare = true,
        };
    return (struct finish){ palette->tints[role], raised, .ringed = tile.cursor && tile.mark };
}
