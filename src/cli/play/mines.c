/* `sweepstone [mines]`: works out the first game, then hands over to the screen. */
#include "cli/board.h"
#include "mines/format/formats.h"

enum cli_status cli_mines(const struct cli_request *request, struct settings *settings,
                          struct error *error)
{
    const char *const *values = request->values;
    struct app_start start = cli_usual_start(settings, GAME_MINES);
    struct mines_position board;

    start.new_game = cli_starts_new_game(request);
    if (!board_read_logic(request, settings, error) ||
        !board_choose(request, settings, &start.mines, error))
        return STATUS_USAGE;
    if (values[OPTION_BOARD]) {
        if (!formats_load_board(values[OPTION_BOARD], &board, error))
            return STATUS_FAILED;
        start.mines.board = &board;
    }

    const bool played = app_run(settings, &start, error);
    if (start.mines.board)
        mines_position_free(&board);
    return played ? STATUS_DONE : STATUS_FAILED;
}
