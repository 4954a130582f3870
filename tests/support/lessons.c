#include "support/lessons.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "gomoku/engine/engine.h"
#include "gomoku/engine/picker.h"

/* How much of a position's chance is taken from the next position's, and not its own search. */
static const float hindsight = 0.7F;

enum { ROOT_ODDS = 8 }; /* one position in so many is shown as at the root, with no history */

struct turn {
    int played;
    int best; /* NO_CELL in the opening */
    int score;
    float chance;
};

struct game {
    struct gomoku_board start;
    int count;
    struct turn turns[GOMOKU_POINTS_MAX];
};

/* Steps past the numbers and the separator after each; NO_CELL unless they are a point. */
static int read_cell(char **text, const struct gomoku_board *board)
{
    struct gomoku_point point = { .x = (int)strtol(*text, text, 10), .y = -1 };

    if (**text == ',')
        point.y = (int)strtol(*text + 1, text, 10);
    return gomoku_board_contains(board, point) ? cell_at(point) : NO_CELL;
}

static bool read_game(char *text, struct game *game)
{
    long size = strtol(text, &text, 10);
    long rule = strtol(text, &text, 10);

    if (size < GOMOKU_SIZE_MIN || size > GOMOKU_SIZE_MAX || rule < 0 || rule >= RULE_COUNT)
        return false;
    gomoku_board_init(&game->start, (int)size, (enum gomoku_rule)rule);
    for (game->count = 0; *text == ' ' && game->count < size * size; game->count++) {
        struct turn turn = { .played = read_cell(&text, &game->start) };

        if (*text == ':') {
            text++;
            turn.best = read_cell(&text, &game->start);
            turn.score = *text == ':' ? (int)strtol(text + 1, &text, 10) : 0;
        }
        if (turn.played == NO_CELL || (*text != ' ' && *text != '\n'))
            break;
        game->turns[game->count] = turn;
    }
    return true;
}

static void judge_turns(struct game *game)
{
    for (int i = game->count - 1; i >= 0; i--) {
        struct turn *turn = &game->turns[i];
        bool sure = abs(turn->score) > NETWORK_SCORE_MAX;

        turn->chance = (float)engine_win_chance(turn->score);
        if (i + 1 < game->count && turn->played == turn->best && !sure)
            turn->chance += hindsight * (1 - turn[1].chance - turn->chance);
    }
}

static void count_point(struct lesson *lesson, int own, int other, int count)
{
    int at = 0;

    while (at < lesson->point_count &&
           (lesson->points[at].own != own || lesson->points[at].other != other))
        at++;
    if (at == lesson->point_count)
        lesson->points[lesson->point_count++] = (struct lesson_points){ own, other, 0 };
    lesson->points[at].count += count;
}

static void note_points(struct lesson *lesson, const struct position *position,
                        const uint16_t *bare_kinds)
{
    struct lesson_points points[2 * GOMOKU_POINTS_MAX];

    lesson->points = points;
    for (int i = 0; i < position->size * position->size; i++) {
        int cell = cell_at((struct gomoku_point){ i % position->size, i / position->size });
        int own = position_worth(position, position->side, cell).kind;
        int other = position_worth(position, !position->side, cell).kind;

        if (own != bare_kinds[i] || other != bare_kinds[i]) {
            count_point(lesson, own, other, 1);
            count_point(lesson, bare_kinds[i], bare_kinds[i], -1);
        }
    }
    lesson->points = memory_copy(points, lesson->point_count, sizeof(points[0]));
}

static void note_moves(struct lesson *lesson, const struct policy_scene *scene, int best)
{
    const struct position *position = scene->position;
    uint16_t moves[GOMOKU_POINTS_MAX * (POLICY_TRAITS_MAX + 3)];
    uint16_t *end = moves;
    struct move_list list;
    int ratings[GOMOKU_POINTS_MAX];

    picker_list(position, &list);

    int least = policy_glance(scene, &list, ratings) - POLICY_LIKELY;

    for (int i = 0; i < list.count; i++) {
        end[0] = position_worth(position, position->side, list.cells[i]).kind;
        end[1] = position_worth(position, !position->side, list.cells[i]).kind;
        end[2] = ratings[i] >= least ? policy_traits(scene, list.cells[i], end + 3) : 0;
        end += 3 + end[2];
        if (list.cells[i] == best) {
            lesson->best = i;
            lesson->move_count = list.count;
        }
    }
    if (lesson->move_count)
        lesson->moves = memory_copy(moves, end - moves, sizeof(moves[0]));
}

static void add_lesson(struct lessons *lessons, const struct position *position,
                       const struct turn *turn, const uint16_t *bare_kinds)
{
    struct lesson lesson = { .chance = turn->chance,
                             .pressure = position_pressure(position),
                             .role = network_role(position) };
    struct network_sums sums;

    network_sum(position, &sums);

    struct policy_scene scene = policy_scene(position, network_score(position, &sums));

    if (lessons->count % ROOT_ODDS == 0)
        scene.last = scene.earlier = NO_CELL;
    note_points(&lesson, position, bare_kinds);
    if (turn->score >= -NETWORK_SCORE_MAX) /* the longest way to lose is often a silly one */
        note_moves(&lesson, &scene, turn->best);
    lessons->all =
        memory_grow(lessons->all, &lessons->capacity, lessons->count + 1, sizeof(lesson));
    lessons->all[lessons->count++] = lesson;
}

static void add_game(struct lessons *lessons, const struct game *game, struct position *position)
{
    uint16_t bare_kinds[GOMOKU_POINTS_MAX];
    int size = game->start.size;
    int cell;

    position_set(position, &game->start, STONE_BLACK);
    for (int i = 0; i < size * size; i++) {
        cell = cell_at((struct gomoku_point){ i % size, i / size });
        bare_kinds[i] = position_worth(position, SIDE_WHITE, cell).kind;
    }
    for (int i = 0; i < game->count; i++) {
        const struct turn *turn = &game->turns[i];

        if (position_mark(position, turn->played) != MARK_EMPTY)
            return;
        if (turn->best != NO_CELL && !position->threats[!position->side][THREAT_FIVE] &&
            !moves_settled(position, &cell))
            add_lesson(lessons, position, turn, bare_kinds);
        position_play(position, turn->played);
    }
}

void lessons_read(struct lessons *lessons, FILE *file)
{
    struct position *position = memory_alloc(1, sizeof(*position));
    struct game game;
    char *line = NULL;
    size_t room = 0;

    while (getline(&line, &room, file) > 0) {
        if (read_game(line, &game)) {
            judge_turns(&game);
            add_game(lessons, &game, position);
        }
    }
    free(line);
    free(position);
}

void lessons_free(struct lessons *lessons)
{
    for (int i = 0; i < lessons->count; i++) {
        free(lessons->all[i].points);
        free(lessons->all[i].moves);
    }
    free(lessons->all);
}
