#include "gomoku/rules.h"

#include <assert.h>

#include "base/language.h"
#include "gomoku/renju.h"

/* How many stones of the same colour follow the one at `point`; `sense` is 1 or -1. */
static int run_from(const struct gomoku_board *board, struct gomoku_point point,
                    struct gomoku_point step, int sense)
{
    const enum stone colour = gomoku_board_at(board, point);
    int length = 0;

    while (gomoku_board_at(board, gomoku_point_along(point, step, sense * (length + 1))) == colour)
        length++;
    return length;
}

bool gomoku_win_at(const struct gomoku_board *board, struct gomoku_point point,
                   struct gomoku_win *win)
{
    const enum stone colour = gomoku_board_at(board, point);

    win->count = 0;
    if (colour == STONE_NONE)
        return false;
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        const struct gomoku_point step = gomoku_steps[direction];
        const int behind = run_from(board, point, step, -1);
        const int ahead = run_from(board, point, step, 1);
        const int length = behind + 1 + ahead;

        if (length < GOMOKU_FIVE ||
            (length > GOMOKU_FIVE && !gomoku_overline_wins(board->rule, colour)))
            continue;
        if (win->count == 0)
            win->points[win->count++] = point;
        for (int distance = -behind; distance <= ahead; distance++)
            if (distance != 0)
                win->points[win->count++] = gomoku_point_along(point, step, distance);
    }
    return win->count > 0;
}

bool gomoku_win_anywhere(const struct gomoku_board *board, struct gomoku_win *win)
{
    for (int y = 0; y < board->size; y++)
        for (int x = 0; x < board->size; x++)
            if (gomoku_win_at(board, (struct gomoku_point){ x, y }, win))
                return true;
    return false;
}

bool gomoku_win_contains(const struct gomoku_win *win, struct gomoku_point point)
{
    for (int i = 0; i < win->count; i++)
        if (gomoku_same_point(win->points[i], point))
            return true;
    return false;
}

enum gomoku_ruling gomoku_judge(const struct gomoku_board *board, enum stone colour,
                                struct gomoku_point point)
{
    if (!gomoku_board_contains(board, point))
        return RULING_OUTSIDE;
    if (gomoku_board_at(board, point) != STONE_NONE)
        return RULING_TAKEN;
    if (board->rule == RULE_RENJU && colour == STONE_BLACK)
        return renju_judge(board, point);
    return RULING_LEGAL;
}

bool gomoku_can_move(const struct gomoku_board *board, enum stone colour)
{
    for (int y = 0; y < board->size; y++)
        for (int x = 0; x < board->size; x++)
            if (gomoku_judge(board, colour, (struct gomoku_point){ x, y }) == RULING_LEGAL)
                return true;
    return false;
}

enum gomoku_ruling gomoku_check(const struct gomoku_game *game, struct gomoku_point point)
{
    if (game->result != RESULT_NONE)
        return RULING_NOT_IN_PLAY;
    return gomoku_judge(&game->board, game->turn, point);
}

enum gomoku_ruling gomoku_play(struct gomoku_game *game, struct gomoku_point point)
{
    const enum gomoku_ruling ruling = gomoku_check(game, point);

    if (ruling != RULING_LEGAL)
        return ruling;
    gomoku_board_set(&game->board, point, game->turn);
    if (gomoku_win_at(&game->board, point, &game->win))
        game->result = gomoku_victory(game->turn);
    else if (!gomoku_can_move(&game->board, stone_other(game->turn)))
        game->result = RESULT_DRAW;
    game->turn = stone_other(game->turn);
    return RULING_LEGAL;
}

enum gomoku_ruling gomoku_play_recorded(struct gomoku_game *game, struct gomoku_point point)
{
    const enum gomoku_ruling ruling = gomoku_play(game, point);

    if (!gomoku_ruling_forbids(ruling))
        return ruling;
    gomoku_board_set(&game->board, point, STONE_BLACK);
    game->result = RESULT_WHITE_WINS;
    game->turn = STONE_WHITE;
    return RULING_LEGAL;
}

void gomoku_judge_position(struct gomoku_game *game)
{
    game->result = gomoku_win_anywhere(&game->board, &game->win)
                       ? gomoku_victory(gomoku_board_at(&game->board, game->win.points[0]))
                       : RESULT_NONE;
}

const char *gomoku_ruling_sentence(enum gomoku_ruling ruling)
{
    static const char *const sentences[] = {
        [RULING_LEGAL] = N_("%s is free"),
        [RULING_OUTSIDE] = N_("%s is not on the board"),
        [RULING_TAKEN] = N_("%s already holds a stone"),
        [RULING_NOT_IN_PLAY] = N_("%s cannot be played: the game is not in play"),
        [RULING_OUT_OF_TURN] = N_("%s is played out of turn"),
        [RULING_NO_OFFER] = N_("%s answers no offer"),
        [RULING_OPENING] = N_("%s is not allowed by the opening rule"),
        [RULING_OVERLINE] = N_("%s is forbidden to Black: overline"),
        [RULING_DOUBLE_FOUR] = N_("%s is forbidden to Black: double four"),
        [RULING_DOUBLE_THREE] = N_("%s is forbidden to Black: double three"),
    };

    return sentences[ruling];
}

enum gomoku_result gomoku_victory(enum stone winner)
{
    assert(winner != STONE_NONE);
    return winner == STONE_BLACK ? RESULT_BLACK_WINS : RESULT_WHITE_WINS;
}

enum stone gomoku_winner(enum gomoku_result result)
{
    if (result == RESULT_BLACK_WINS)
        return STONE_BLACK;
    return result == RESULT_WHITE_WINS ? STONE_WHITE : STONE_NONE;
}
