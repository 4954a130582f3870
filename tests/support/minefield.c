#include "support/minefield.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "mines/format/mine_text.h"

struct mines_game minefield_game(const char *text, struct mines_rules rules)
{
    struct mines_position position;
    struct error error;

    if (!mine_text_parse("test board", text, &position, &error)) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }

    struct mines_game game = mines_game_from(&position, rules);

    mines_position_free(&position);
    return game;
}

const char *minefield_picture(const struct mines_game *game)
{
    static struct buffer picture;

    buffer_clear(&picture);
    for (int cell = 0; cell < mines_size_cells(game->size); cell++) {
        if (cell > 0 && cell % game->size.width == 0)
            buffer_add_char(&picture, '/');
        buffer_add_char(&picture, "012345678.F?*@X"[mines_game_look(game, cell)]);
    }
    return buffer_text(&picture);
}
