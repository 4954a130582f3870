#include "gomoku/gomocup/limits.h"

#include <inttypes.h>

#include "base/stopwatch.h"
#include "base/text.h"

enum { BIT_EXACT = 1, BIT_RENJU = 4 };

/* Yixin-Board's number for Renju. To Gomocup it is a continuous game, which is not supported. */
enum { YIXIN_RENJU = 2 };

enum {
    UNLIMITED = INT32_MAX,
    COUNTED_TURN_MS = 30000, /* without timeout_turn, when nodes or depth are to end the search */
    FASTEST_MS = 3,
    /* Kept back from a move's time, for the pipes and for waiting on a busy core. */
    MARGIN_MS = 28,
    MARGIN_SHARE = 50,
    MARGIN_MAX_MS = 300,
    /* A move should take this share of the game's time that is left, and may take that. */
    TARGET_SHARE = 20,
    LONGEST_SHARE = 6,
    RESERVE_MS_A_POINT = 2, /* so that the board can be filled after the rest has gone */
};

static const char *const key_names[INFO_KEYS + 1] = {
    [INFO_TIMEOUT_TURN] = "timeout_turn",
    [INFO_TIMEOUT_MATCH] = "timeout_match",
    [INFO_TIME_LEFT] = "time_left",
    [INFO_MAX_MEMORY] = "max_memory",
    [INFO_MAX_NODE] = "max_node",
    [INFO_MAX_DEPTH] = "max_depth",
    [INFO_THREAD_NUM] = "thread_num",
    [INFO_RULE] = "rule",
    [INFO_TIME_INCREMENT] = "time_increment",
    [INFO_SHOW_DETAIL] = "show_detail",
};

bool gomocup_limits_set(struct gomocup_limits *info, const char *key, const char *value,
                        struct error *error)
{
    const int found = text_find_name(key_names, key);
    int64_t number;

    if (found < 0)
        return true;
    if (!text_to_int64(value, &number) || (number < 0 && found != INFO_TIME_LEFT))
        return error_set(error, "%s cannot be '%.40s'", key_names[found], value);
    if (found == INFO_RULE && number == YIXIN_RENJU)
        number = BIT_RENJU;
    info->values[found] = number < 0 ? 0 : number;
    info->given[found] = true;
    if (found == INFO_TIME_LEFT)
        info->time_left_old = false;
    return true;
}

static bool rule_known(int64_t bits)
{
    return (bits & ~(int64_t)(BIT_EXACT | BIT_RENJU)) == 0;
}

bool gomocup_limits_check(const struct gomocup_limits *info, struct error *error)
{
    const int64_t rule = info->values[INFO_RULE];
    const int64_t memory = info->values[INFO_MAX_MEMORY];

    if (!rule_known(rule))
        return error_set(error, "rule %" PRId64 " is not supported: only 0, 1, 2 and 4 are", rule);
    if (memory > 0 && memory < INFO_MEMORY_MIN)
        return error_set(error, "max_memory must be at least %d bytes", INFO_MEMORY_MIN);
    return true;
}

enum gomoku_rule gomocup_limits_rule(const struct gomocup_limits *info)
{
    const int64_t bits = info->values[INFO_RULE];

    if (bits == 0 || !rule_known(bits))
        return RULE_FREESTYLE;
    return bits & BIT_RENJU ? RULE_RENJU : RULE_EXACT;
}

void gomocup_limits_new_game(struct gomocup_limits *info)
{
    info->spent = 0;
    if (info->time_left_old)
        info->given[INFO_TIME_LEFT] = false;
}

void gomocup_limits_spend(struct gomocup_limits *info, int64_t time)
{
    info->spent += time;
    info->time_left_old = true;
    if (info->values[INFO_TIME_LEFT] < UNLIMITED)
        info->values[INFO_TIME_LEFT] -= time;
}

static int capped(int64_t value, int most)
{
    return value < 0 ? 0 : (int)sooner(value, most);
}

static int game_time(const struct gomocup_limits *info)
{
    if (info->given[INFO_TIME_LEFT])
        return capped(info->values[INFO_TIME_LEFT], UNLIMITED);
    if (info->values[INFO_TIMEOUT_MATCH] > 0)
        return capped(info->values[INFO_TIMEOUT_MATCH] - info->spent, UNLIMITED);
    return UNLIMITED;
}

static int turn_time(const struct gomocup_limits *info)
{
    if (info->given[INFO_TIMEOUT_TURN])
        return capped(info->values[INFO_TIMEOUT_TURN], UNLIMITED);
    if (info->values[INFO_MAX_NODE] > 0 || info->values[INFO_MAX_DEPTH] > 0)
        return COUNTED_TURN_MS;
    return ENGINE_THINK_MS_DEFAULT;
}

/* What may be spent of a time that must not be overrun. */
static int less_margin(int time)
{
    const int margin = min_int(MARGIN_MS + time / MARGIN_SHARE, MARGIN_MAX_MS);

    return max_int(time - margin, time / 4);
}

struct engine_limits gomocup_limits_for_move(const struct gomocup_limits *info, int empties,
                                             int64_t waited)
{
    const int turn = turn_time(info);
    const int game = less_margin(game_time(info));
    const int spare = max_int(game - RESERVE_MS_A_POINT * empties, 0);
    const int bonus = capped(info->values[INFO_TIME_INCREMENT], spare / LONGEST_SHARE);
    const int longest =
        min_int(turn > 0 ? less_margin(turn) : FASTEST_MS, spare / LONGEST_SHARE + bonus);
    const int think = max_int(capped(longest - waited, UNLIMITED), 1);
    const int target = max_int(spare / TARGET_SHARE + bonus, 1);

    return (struct engine_limits){
        .strength = GOMOKU_STRENGTHS,
        .think_ms = think,
        .target_ms = target < think ? target : 0,
        .nodes = info->values[INFO_MAX_NODE],
        .depth = capped(info->values[INFO_MAX_DEPTH], GOMOKU_POINTS_MAX),
        .threads = capped(info->values[INFO_THREAD_NUM], ENGINE_THREADS_MAX),
        .memory = info->values[INFO_MAX_MEMORY],
        .steady = true,
    };
}
