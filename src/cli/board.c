#include "cli/board.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/generate.h"
#include "mines/solver/guess.h"

/* --size without --mines is about as dense as the intermediate level. */
enum { MINES_PERCENT = 16 };

/* Reads `value` as the setting `name` would be read. An error calls it `label`. */
static bool read_as(const char *name, const char *label, const char *value, int *result,
                    struct error *error)
{
    struct setting row = *settings_row(name);
    struct settings scratch = { 0 };

    row.name = label;

    const bool valid = setting_parse_word(&row, &scratch, value, error);

    *result = setting_get(&row, &scratch);
    return valid;
}

static bool read_sides(const char *value, struct mines_size *size, struct error *error)
{
    const size_t cross = strcspn(value, "xX");

    if (!value[cross])
        return error_set(error, _("--size must be WIDTHxHEIGHT, from %dx%d to %dx%d, not '%s'"),
                         MINES_SIDE_MIN, MINES_SIDE_MIN, MINES_SIDE_MAX, MINES_SIDE_MAX, value);

    char *width = memory_string(value);
    width[cross] = '\0';

    const bool valid = read_as("width", "width", width, &size->width, error) &&
                       read_as("height", "height", value + cross + 1, &size->height, error);
    free(width);
    size->mines = max_int(MINES_COUNT_MIN, mines_size_cells(*size) * MINES_PERCENT / 100);
    return valid || error_set(error, "--size %s: %s", value, error->text);
}

static bool read_mines(const char *value, struct mines_size *size, struct error *error)
{
    const int most = mines_count_max(size->width, size->height);
    int64_t count = 0;

    if (!text_to_int64(value, &count) || count < MINES_COUNT_MIN || count > most)
        return error_set(error,
                         _("--mines must be a number from %d to %d on a %dx%d board, not '%s'"),
                         MINES_COUNT_MIN, most, size->width, size->height, value);
    size->mines = (int)count;
    return true;
}

static bool choose_size(const char *const *values, const struct settings *settings,
                        struct mines_start *start, struct error *error)
{
    int level = settings->level;

    if (values[OPTION_LEVEL] && !read_as("level", "--level", values[OPTION_LEVEL], &level, error))
        return false;
    if (values[OPTION_LEVEL] && values[OPTION_SIZE] && level != LEVEL_CUSTOM)
        return error_set(error, _("--size cannot be used with --level %s"),
                         mines_level_names[level]);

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
           error_set(error, _("--seed must be a number from 0 to %ju, not '%s'"),
                     (uintmax_t)UINT64_MAX, value);
}

static bool check_conflicts(const char *const *values, struct error *error)
{
    static const enum cli_option conflicts[][2] = {
        { OPTION_LEVEL, OPTION_BOARD },    { OPTION_SIZE, OPTION_BOARD },
        { OPTION_MINES, OPTION_BOARD },    { OPTION_SEED, OPTION_BOARD },
        { OPTION_NO_GUESS, OPTION_BOARD }, { OPTION_DAILY, OPTION_BOARD },
        { OPTION_SIZE, OPTION_DAILY },     { OPTION_MINES, OPTION_DAILY },
        { OPTION_SEED, OPTION_DAILY },     { OPTION_LOGIC, OPTION_DAILY },
        { OPTION_LOGIC, OPTION_BOARD },
    };

    for (int i = 0; i < COUNT_OF(conflicts); i++)
        if (values[conflicts[i][0]] && values[conflicts[i][1]])
            return error_set(error, _("%s cannot be used with %s"),
                             cli_options[conflicts[i][0]].name, cli_options[conflicts[i][1]].name);
    return true;
}

/* There is no custom daily board, so a custom level from the settings becomes beginner. */
static bool choose_daily(const char *const *values, struct mines_start *start, struct error *error)
{
    start->daily = values[OPTION_DAILY] != NULL;
    if (!start->daily || start->level != LEVEL_CUSTOM)
        return true;
    start->level = LEVEL_BEGINNER;
    start->size = mines_level_size(start->level);
    return !values[OPTION_LEVEL] ||
           error_set(error, _("--daily cannot be used with --level custom"));
}

bool board_choose(const struct cli_request *request, const struct settings *settings,
                  struct mines_start *start, struct error *error)
{
    const char *const *values = request->values;

    return check_conflicts(values, error) && choose_size(values, settings, start, error) &&
           choose_seed(values[OPTION_SEED], start, error) && choose_daily(values, start, error);
}

bool board_read_logic(const struct cli_request *request, struct settings *settings,
                      struct error *error)
{
    const char *value = request->values[OPTION_LOGIC];
    const int logic = value ? text_find_name(mines_logic_names, value) : settings->no_guess_logic;

    if (logic < 0)
        return error_set(error, _("--logic must be any, easy, medium or hard, not '%s'"), value);
    settings->no_guess_logic = logic;
    settings->no_guess |= value != NULL;
    return true;
}

bool board_read_count(const struct cli_request *request, enum cli_option option, int most,
                      int *count, struct error *error)
{
    const char *value = request->values[option];
    int64_t number = *count;

    if (value && (!text_to_int64(value, &number) || number < 1 || number > most))
        return error_set(error, _("%s must be a number from 1 to %d, not '%s'"),
                         cli_options[option].name, most, value);
    *count = (int)number;
    return true;
}

bool board_series_choose(const struct cli_request *request, struct settings *settings,
                         struct board_series *series, struct error *error)
{
    if (!board_read_logic(request, settings, error))
        return false;
    *series = (struct board_series){
        .start.seed = rng_fresh_seed(),
        .rules = { .first_click = (enum mines_first_click)settings->first_click,
                   .flood = (enum mines_flood)settings->flood,
                   .mercy = settings->mercy },
        .no_guess = settings->no_guess || request->values[OPTION_DAILY],
        .logic = (enum mines_logic)settings->no_guess_logic,
        .today = time(NULL),
    };
    return board_choose(request, settings, &series->start, error);
}

/* Mixes the seed, so that the series of nearby seeds have no boards in common. */
static uint64_t seed_at(const struct board_series *series, int index)
{
    const uint64_t seed = series->start.seed;

    return index == 0 ? seed : rng_seeded(seed).state + (uint64_t)index;
}

static struct generate_request request_at(const struct board_series *series, int index)
{
    const struct mines_size size = series->start.size;
    const enum mines_first_click rule =
        series->no_guess ? FIRST_CLICK_OPENING : series->rules.first_click;

    if (series->start.daily)
        return generate_daily(series->start.level,
                              series->today + (int64_t)index * GENERATE_DAY_SECONDS);
    return (struct generate_request){ .size = size,
                                      .first = guess_first_click(size, rule),
                                      .seed = seed_at(series, index),
                                      .logic = series->logic };
}

static bool report_none_found(struct generate_request request, struct error *error)
{
    const struct mines_size size = request.size;

    if (request.logic == LOGIC_ANY)
        return error_set(error,
                         _("found no %dx%d board with %d mines that needs no guess within the work "
                           "limit; try fewer mines"),
                         size.width, size.height, size.mines);
    return error_set(error,
                     /* TRANSLATORS: %s is the value of --logic, as it is typed. */
                     _("found no %s %dx%d board with %d mines that needs no guess within the work "
                       "limit; try another number of mines, or other logic"),
                     mines_logic_names[request.logic], size.width, size.height, size.mines);
}

bool board_series_deal(const struct board_series *series, int index, struct mines_game *game,
                       struct error *error)
{
    const struct generate_request request = request_at(series, index);
    struct mines_field field;

    if (series->no_guess && !generate_no_guess(request, NULL, &field))
        return report_none_found(request, error);
    *game = mines_game_new(request.size, series->rules, request.seed);
    if (series->no_guess)
        mines_game_move_mines(game, field);
    mines_play(game, (struct mines_move){ MOVE_OPEN, request.first });
    return true;
}
