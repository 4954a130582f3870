#include "tools/training_set.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "gomoku/engine/engine.h"
#include "gomoku/engine/picker.h"

/* How much of a position's chance is taken from the next position's, and not its own search. */
static const float hindsight = 0.7F;

enum {
    ROOT_ODDS = 8, /* one position in so many is shown as at the root, with no history */
    KEPT_BACK_ODDS = 25,
};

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

/* Counts the points by their two features, less the same counts on an empty board. */
static void note_points(struct sample *sample, const struct position *position,
                        const uint16_t *bare_features)
{
    static int16_t counts[FEATURE_COUNT][FEATURE_COUNT]; /* all 0 between calls */
    struct sample_points points[2 * GOMOKU_POINTS_MAX];
    int listed = 0;

    for (int i = 0; i < position->size * position->size; i++) {
        int cell = cell_at((struct gomoku_point){ i % position->size, i / position->size });
        int16_t own = (int16_t)position_worth(position, position->side, cell).feature;
        int16_t other = (int16_t)position_worth(position, !position->side, cell).feature;
        int16_t bare = (int16_t)bare_features[i];

        if (!counts[own][other]++)
            points[listed++] = (struct sample_points){ own, other, 0 };
        if (!counts[bare][bare]--)
            points[listed++] = (struct sample_points){ bare, bare, 0 };
    }
    for (int i = 0; i < listed; i++) {
        struct sample_points kind = points[i];

        kind.count = counts[kind.own][kind.other];
        counts[kind.own][kind.other] = 0;
        if (kind.count)
            points[sample->point_count++] = kind;
    }
    sample->points = memory_copy(points, (size_t)sample->point_count, sizeof(points[0]));
}

static void note_links(struct sample *sample, const struct position *position)
{
    struct sample_link links[SIDE_COUNT * GOMOKU_POINTS_MAX];

    for (int i = 0; i < position->size * position->size; i++) {
        int cell = cell_at((struct gomoku_point){ i % position->size, i / position->size });

        for (int other = 0; other < SIDE_COUNT; other++) {
            struct sample_link *link = &links[sample->link_count];

            link->other = other;
            link->count =
                link_traits(position, other ? !position->side : position->side, cell, link->traits);
            sample->link_count += link->count > 0;
        }
    }
    sample->links = memory_copy(links, (size_t)sample->link_count, sizeof(links[0]));
}

static void note_moves(struct sample *sample, const struct policy_scene *scene, int best)
{
    const struct position *position = scene->position;
    uint16_t moves[GOMOKU_POINTS_MAX * (POLICY_TRAITS_MAX + 3)];
    uint16_t *end = moves;
    struct move_list list;
    int ratings[GOMOKU_POINTS_MAX];

    picker_list(position, &list);

    int least = policy_glance(scene, &list, ratings) - POLICY_LIKELY;

    for (int i = 0; i < list.count; i++) {
        end[0] = position_worth(position, position->side, list.cells[i]).feature;
        end[1] = position_worth(position, !position->side, list.cells[i]).feature;
        end[2] = (uint16_t)(ratings[i] >= least ? policy_traits(scene, list.cells[i], end + 3) : 0);
        end += 3 + end[2];
        if (list.cells[i] == best) {
            sample->best = i;
            sample->move_count = list.count;
        }
    }
    if (sample->move_count)
        sample->moves = memory_copy(moves, (size_t)(end - moves), sizeof(moves[0]));
}

static void add_sample(struct training_set *set, const struct position *position, int estimate,
                       const struct turn *turn, const uint16_t *bare_features)
{
    struct sample sample = { .chance = turn->chance,
                             .odds = (float)turn->score / NETWORK_PER_LOGIT,
                             .pressure = position_pressure(position),
                             .biases = network_biases(position) };
    struct policy_scene scene = policy_scene(position, estimate);

    memcpy(sample.traits, scene.traits, sizeof sample.traits);
    if (set->count % ROOT_ODDS == 0)
        scene.last = scene.earlier = NO_CELL;
    note_points(&sample, position, bare_features);
    note_links(&sample, position);
    if (turn->score >= -NETWORK_SCORE_MAX) /* the longest way to lose is often a silly one */
        note_moves(&sample, &scene, turn->best);
    set->all = memory_grow(set->all, &set->capacity, set->count + 1, sizeof(sample));
    set->all[set->count++] = sample;
}

static void add_game(struct training_set *set, const struct game *game, struct position *position)
{
    uint16_t bare_features[GOMOKU_POINTS_MAX];
    struct network_sums sums;
    int size = game->start.size;
    int cell;

    position_set(position, &game->start, STONE_BLACK);
    network_sum(position, &sums);
    for (int i = 0; i < size * size; i++) {
        cell = cell_at((struct gomoku_point){ i % size, i / size });
        bare_features[i] = position_worth(position, SIDE_WHITE, cell).feature;
    }
    for (int i = 0; i < game->count; i++) {
        const struct turn *turn = &game->turns[i];

        if (position_mark(position, turn->played) != SHAPE_MARK_EMPTY)
            return;
        if (turn->best != NO_CELL && !position->threats[!position->side][THREAT_FIVE] &&
            !moves_settled(position, &cell))
            add_sample(set, position, network_estimate(position, &sums).score, turn, bare_features);
        position_play(position, turn->played);
        network_advance(position, i, &sums);
    }
}

void training_set_read(struct training_set *set, struct training_set *kept_back, FILE *file)
{
    struct position *position = memory_alloc(1, sizeof(*position));
    struct game game;
    char *line = NULL;
    size_t room = 0;

    for (int count = 1; getline(&line, &room, file) > 0; count++) {
        if (read_game(line, &game)) {
            judge_turns(&game);
            add_game(count % KEPT_BACK_ODDS ? set : kept_back, &game, position);
        }
    }
    free(line);
    free(position);
}

void training_set_free(struct training_set *set)
{
    for (int i = 0; i < set->count; i++) {
        free(set->all[i].points);
        free(set->all[i].links);
        free(set->all[i].moves);
    }
    free(set->all);
}
