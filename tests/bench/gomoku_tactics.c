/*
 * Gives the Gomoku engine a second for each position of a file, in which the side to move wins.
 *
 *     gomoku_tactics FILE
 *
 * A position is solved by a listed move, or by a proof that another wins.
 *
 * A line has these fields, with tabs between: a name, the board's size, the moves so far, the
 * stones to the five, and the first moves that win. Moves are X,Y from 0, with spaces between.
 * Lines that give no size, such as comments and headings, are passed over.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/stopwatch.h"
#include "gomoku/engine/engine.h"
#include "gomoku/rules.h"

enum { THINK_MS = 1000, PERCENT_WANTED = 95 };
enum field { NAME, SIZE, MOVES, STONES, WINNERS, FIELD_COUNT };

static bool next_point(char **text, struct gomoku_point *point)
{
    point->x = (int)strtol(*text, text, 10);
    if (**text != ',')
        return false;
    point->y = (int)strtol(*text + 1, text, 10);
    return true;
}

static bool read_position(char *line, char *fields[FIELD_COUNT], struct gomoku_game *game)
{
    struct gomoku_point point;

    for (int i = 0; i < FIELD_COUNT; i++)
        if (!(fields[i] = strtok(i ? NULL : line, "\t\r\n")))
            return false;

    long size = strtol(fields[SIZE], NULL, 10);

    if (size < GOMOKU_SIZE_MIN || size > GOMOKU_SIZE_MAX)
        return false;
    *game = (struct gomoku_game){ .turn = STONE_BLACK };
    gomoku_board_init(&game->board, (int)size, RULE_FREESTYLE);
    while (next_point(&fields[MOVES], &point))
        gomoku_play(game, point);
    return true;
}

static bool solves(const struct gomoku_game *game, char *fields[FIELD_COUNT])
{
    const struct engine_limits limits = { .strength = GOMOKU_STRENGTHS,
                                          .think_ms = THINK_MS,
                                          .steady = true };
    struct engine *engine = engine_new();
    struct engine_result result = { .move = { -1, -1 } };
    struct gomoku_point point;
    int64_t start = now_ms();
    bool right = false;

    engine_think(engine, &game->board, game->turn, &limits, &result);
    while (next_point(&fields[WINNERS], &point))
        right |= gomoku_same_point(point, result.move);
    printf("%s: %d,%d is %s; a win in %d against the file's %s, in %d ms\n", fields[NAME],
           result.move.x, result.move.y, right ? "listed" : "NOT listed", result.decided_in,
           fields[STONES], (int)(now_ms() - start));
    engine_free(engine);
    return right || result.decided_in > 0;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        printf("gomoku tactics: skipped, for want of a file of positions as the argument\n");
        return EXIT_SUCCESS;
    }

    FILE *file = fopen(argv[1], "r");
    char *line = NULL;
    size_t room = 0;
    int count = 0, solved = 0;

    if (!file) {
        perror(argv[1]);
        return EXIT_FAILURE;
    }
    while (getline(&line, &room, file) > 0) {
        char *fields[FIELD_COUNT];
        struct gomoku_game game;

        if (read_position(line, fields, &game)) {
            count++;
            solved += solves(&game, fields);
        }
    }
    free(line);
    fclose(file);
    printf("gomoku tactics: %d of %d (limit %d%%)\n", solved, count, PERCENT_WANTED);
    return count && 100 * solved >= PERCENT_WANTED * count ? EXIT_SUCCESS : EXIT_FAILURE;
}
