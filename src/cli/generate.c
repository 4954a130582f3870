/* `sweepstone generate`: boards in .mine text. */
#include <limits.h>
#include <stdio.h>

#include "cli/board.h"
#include "mines/format/mine_text.h"

enum cli_status cli_generate(const struct cli_request *request, struct settings *settings,
                             struct error *error)
{
    struct board_series series;
    int count = 1;

    if (!board_series_choose(request, settings, &series, error) ||
        !board_read_count(request, OPTION_BOARD_COUNT, INT_MAX, &count, error))
        return STATUS_USAGE;
    for (int i = 0; i < count && !ferror(stdout); i++) {
        struct buffer text = { 0 };
        struct mines_game game;

        if (!board_series_deal(&series, i, &game, error))
            return STATUS_FAILED;
        mine_text_write(&game.position, &text);
        fputs(buffer_text(&text), stdout);
        buffer_free(&text);
        mines_game_free(&game);
    }
    return STATUS_DONE;
}
