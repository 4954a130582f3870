/* `sweepstone [mines]`: works out the first game, then hands over to the screen. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "mines/format/mine_text.h"

/* --size without --mines is about as thickly mined as the intermediate level. */
enum { MINES_PERCENT = 16 };

/* Reads `value` as the setting `name` would be read, so that the two allow the same. */
static bool read_as(const char *name, const char *value, int *result, struct error *error)
{
    const struct setting *row = settings_row(name);
    struct settings scratch = { 0 };
    const bool valid = setting_parse_word(row, &scratch, value, error);

    *result = setting_get(row, &scratch);
    return valid;
}

static bool read_sides(const char *value, struct mines_size *size, struct error *error)
{
    const size_t cross = strcspn(value, "xX");

    if (!value[cross])
        return error_set(error, "--size must be WIDTHxHEIGHT, from %dx%d to %dx%d, not '%s'",
                         MINES_SIDE_MIN, MINES_SIDE_MIN, MINES_SIDE_MAX, MINES_SIDE_MAX, value);

    char *width = memory_string(value);
    width[cross] = '\0';

    const bool valid = read_as("width", width, &size->width, error) &&
                       read_as("height", value + cross + 1, &size->height, error);
    free(width);
    size->mines = max_int(MINES_COUNT_MIN, mines_size_cells(*size) * MINES_PERCENT / 100);
    return valid || error_set(error, "--size %s: %s", value, error->text);
}

static bool read_mines(const char *value, struct mines_size *size, struct error *error)
{
    const int most = mines_count_max(size->width, size->height);
    int64_t count = 0;

    if (!text_to_int64(value, &count) || count < MINES_COUNT_MIN || count > most)
        return error_set(error, "--mines must be a number from %d to %d on a %dx%d board, not '%s'",
                         MINES_COUNT_MIN, most, size->width, size->height, value);
    size->mines = (int)count;
    return true;
}

static bool choose_size(const char *const *values, const struct settings *settings,
                        struct mines_start *start, struct error *error)
{
    int level = settings->level;

    if (values[OPTION_LEVEL] && !read_as("level", values[OPTION_LEVEL], &level, error))
        return error_set(error, "--%s", error->text);
    if (values[OPTION_LEVEL] && values[OPTION_SIZE] && level != LEVEL_CUSTOM)
        return error_set(error, "--size cannot be used with --level %s", mines_level_names[level]);

    start->level =
        values[OPTION_SIZE] || values[OPTION_MINES] ? LEVEL_CUSTOM : (enum mines_level)level;
    start->size = settings_mines_size(settings, (enum mines_level)level);
    return (!values[OPTION_SIZE] || read_sides(values[OPTION_SIZE], &start->size, error)) &&
           (!values[OPTION_MINES] || read_mines(values[OPTION_MINES], &start->size, error));
}

static bool choose_seed(const char *value, struct mines_start *start, struct error *error)
{
    start->seeded = value != NULL;
    return !value || text_to_uint64(value, &start->seed) ||
           error_set(error, "--seed must be a number from 0 to %" PRIu64 ", not '%s'", UINT64_MAX,
                     value);
}

static bool check_board_alone(const char *const *values, struct error *error)
{
    static const enum cli_option rivals[] = { OPTION_LEVEL, OPTION_SIZE, OPTION_MINES,
                                              OPTION_SEED };

    for (int i = 0; i < COUNT_OF(rivals); i++)
        if (values[OPTION_BOARD] && values[rivals[i]])
            return error_set(error, "%s cannot be used with --board", cli_options[rivals[i]].name);
    return true;
}

enum cli_status cli_mines(const struct cli_request *request, struct settings *settings,
                          struct error *error)
{
    const char *const *values = request->values;
    struct app_start start = cli_usual_start(settings, GAME_MINES);
    struct mines_position board;

    if (!check_board_alone(values, error) || !choose_size(values, settings, &start.mines, error) ||
        !choose_seed(values[OPTION_SEED], &start.mines, error))
        return STATUS_USAGE;
    if (values[OPTION_BOARD]) {
        if (!mine_text_load(values[OPTION_BOARD], &board, error))
            return STATUS_FAILED;
        start.mines = (struct mines_start){ .level = LEVEL_CUSTOM,
                                            .size = board.field.size,
                                            .board = &board };
    }

    const bool played = app_run(settings, &start, error);
    if (start.mines.board)
        mines_position_free(&board);
    return played ? STATUS_DONE : STATUS_FAILED;
}
