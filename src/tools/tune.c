/*
 * Fits the Gomoku engine's weights to games from selfplay, and prints them as weights.c.
 *
 *     tune EPOCHS FILE... >weights && mv weights src/gomoku/engine/weights.c
 *
 * The network learns each position's winning chance, and the policy the move that the search chose,
 * both by cross-entropy. This is the engine's arithmetic again in floats, with its derivatives; the
 * steps are Adam's, shrinking to nothing. It starts from the weights that it was built with, or
 * from random ones if those are zero. The last positions read are kept back, to report on.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "base/util.h"
#include "tools/training_set.h"

enum { BATCH = 512, KEPT_BACK_PART = 25, WIDTH = NETWORK_WIDTH, LINE_WIDTH = 93 };

static const float first_step = 0.003F;
/* Weight decay, in proportion to the step. The network's targets are noisier than the policy's. */
static const float network_decay = 0.25F;
static const float policy_decay = 0.02F;
static const float momentum = 0.9F;
static const float steadiness = 0.995F;

/* The weights, or their derivatives; and the same for each feature, with its factors summed. */
struct model {
    float weights[WEIGHT_COUNT];
    float features[FEATURE_COUNT][FACTOR_WIDTH];
};

struct losses {
    double value, glance, policy;
    int values, policies;
};

static struct model model, gradients;
static struct feature_factors factors[FEATURE_COUNT];

static float positive(float x)
{
    return x > 0 ? x : 0;
}

static void add_scaled(float *restrict to, const float *restrict from, float scale, int count)
{
    for (int i = 0; i < count; i++)
        to[i] += scale * from[i];
}

static float dot(const float *a, const float *b, int count)
{
    float sum = 0;

    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static void sum_points(const struct sample *sample, float *restrict inputs)
{
    for (int p = 0; p < sample->point_count; p++) {
        const float *own = model.features[sample->points[p].own];
        const float *other = model.features[sample->points[p].other];
        float count = sample->points[p].count;

        for (int i = 0; i < WIDTH; i++) {
            inputs[i] += count * positive(own[i] + other[WIDTH + i]);
            inputs[WIDTH + i] += count * positive(other[i] + own[WIDTH + i]);
        }
    }
}

/* Passes the gradients of one side's inputs back to a point where its feature is `own`. */
static void blame_point(int own, int other, float count, const float *restrict blame)
{
    float share[WIDTH];

    for (int i = 0; i < WIDTH; i++)
        share[i] = model.features[own][i] + model.features[other][WIDTH + i] > 0 ? blame[i] : 0;
    add_scaled(gradients.features[own], share, count, WIDTH);
    add_scaled(gradients.features[other] + WIDTH, share, count, WIDTH);
}

static void learn_value(const struct sample *sample, struct losses *losses)
{
    int pressure = WEIGHTS_PRESSURES + (int)sample->pressure * NETWORK_UNITS;
    int role = WEIGHTS_ROLES + (int)sample->role * NETWORK_UNITS;
    int outputs = WEIGHTS_OUTPUTS + (int)sample->pressure * NETWORK_UNITS;
    float inputs[NETWORK_INPUTS] = { 0 }, blame[NETWORK_INPUTS] = { 0 }, units[NETWORK_UNITS];
    const float *w = model.weights;

    sum_points(sample, inputs);
    for (int u = 0; u < NETWORK_UNITS; u++)
        units[u] = positive(w[pressure + u] + w[role + u] +
                            dot(&w[WEIGHTS_HIDDEN + u * NETWORK_INPUTS], inputs, NETWORK_INPUTS));

    float odds = dot(&w[outputs], units, NETWORK_UNITS);
    float error = 1 / (1 + expf(-odds)) - sample->chance;

    losses->value += error * error;
    losses->values++;
    add_scaled(&gradients.weights[outputs], units, error, NETWORK_UNITS);
    for (int u = 0; u < NETWORK_UNITS; u++) {
        float slope = units[u] > 0 ? error * w[outputs + u] : 0;
        int row = WEIGHTS_HIDDEN + u * NETWORK_INPUTS;

        gradients.weights[pressure + u] += slope;
        gradients.weights[role + u] += sample->role == NETWORK_ROLE_EITHER ? 0 : slope;
        add_scaled(&gradients.weights[row], inputs, slope, NETWORK_INPUTS);
        add_scaled(blame, &w[row], slope, NETWORK_INPUTS);
    }
    for (int p = 0; p < sample->point_count; p++) {
        struct sample_points points = sample->points[p];

        blame_point(points.own, points.other, points.count, blame);
        blame_point(points.other, points.own, points.count, blame + WIDTH);
    }
}

/* Turns ratings into the gradients of the loss, and returns the loss. */
static float soften(const struct sample *sample, float *ratings)
{
    float total = 0;

    for (int i = 0; i < sample->move_count; i++)
        total += ratings[i] = expf(ratings[i]);
    for (int i = 0; i < sample->move_count; i++)
        ratings[i] /= total;
    return -logf(ratings[sample->best]--);
}

/* The quick rating must be good by itself, so the traits only learn what it leaves over. */
static void learn_policy(const struct sample *sample, struct losses *losses)
{
    int column = FACTOR_POLICY + (int)sample->pressure * SIDE_COUNT;
    const uint16_t *move = sample->moves;
    float glances[GOMOKU_POINTS_MAX], ratings[GOMOKU_POINTS_MAX];

    for (int i = 0; i < sample->move_count; i++, move += 3 + move[2]) {
        ratings[i] = glances[i] =
            model.features[move[0]][column] + model.features[move[1]][column + 1];
        for (int t = 0; t < move[2]; t++)
            ratings[i] += model.weights[WEIGHTS_TRAITS + move[3 + t]];
    }
    losses->glance += soften(sample, glances);
    losses->policy += soften(sample, ratings);
    losses->policies++;
    move = sample->moves;
    for (int i = 0; i < sample->move_count; i++, move += 3 + move[2]) {
        gradients.features[move[0]][column] += glances[i];
        gradients.features[move[1]][column + 1] += glances[i];
        for (int t = 0; t < move[2]; t++)
            gradients.weights[WEIGHTS_TRAITS + move[3 + t]] += ratings[i];
    }
}

/* Leaves the gradients of the weights for a batch of samples. */
static void study(const struct sample *set, int count, struct losses *losses)
{
    memset(&gradients, 0, sizeof(gradients));
    memset(model.features, 0, sizeof(model.features));
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        for (int i = 0; i < factors[feature].count; i++)
            add_scaled(model.features[feature],
                       &model.weights[factors[feature].factors[i] * FACTOR_WIDTH], 1, FACTOR_WIDTH);
    for (int i = 0; i < count; i++) {
        learn_value(&set[i], losses);
        if (set[i].move_count > 1)
            learn_policy(&set[i], losses);
    }
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        for (int i = 0; i < factors[feature].count; i++)
            add_scaled(&gradients.weights[factors[feature].factors[i] * FACTOR_WIDTH],
                       gradients.features[feature], 1, FACTOR_WIDTH);
}

static float decay_of(int weight)
{
    bool policy =
        weight < WEIGHTS_HIDDEN ? weight % FACTOR_WIDTH >= FACTOR_POLICY : weight >= WEIGHTS_TRAITS;

    return policy ? policy_decay : network_decay;
}

/* A weight with hardly any gradient, which is one that is hardly ever used, hardly moves. */
static void descend(float step)
{
    static float means[WEIGHT_COUNT], squares[WEIGHT_COUNT];
    const float most = (float)WEIGHT_MAX / WEIGHT_ONE;
    const float least_square = 0.01F;

    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float slope = gradients.weights[i];
        float weight = model.weights[i];

        means[i] += (1 - momentum) * (slope - means[i]);
        squares[i] += (1 - steadiness) * (slope * slope + least_square - squares[i]);
        weight -= step * (means[i] / sqrtf(squares[i]) + decay_of(i) * weight);
        model.weights[i] = fmaxf(-most, fminf(weight, most));
    }
}

static void scatter(float *first, int count, float reach, struct rng *rng)
{
    for (int i = 0; i < count; i++)
        first[i] = reach * (float)(rng_below(rng, 2 * WEIGHT_ONE + 1) - WEIGHT_ONE) / WEIGHT_ONE;
}

static void start_model(struct rng *rng)
{
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        factors[feature] = feature_factors(feature);
    for (int i = 0; i < WEIGHT_COUNT; i++)
        model.weights[i] = (float)weights[i] / WEIGHT_ONE;
    if (dot(model.weights, model.weights, WEIGHT_COUNT) > 0)
        return;
    for (int pair = 0; pair < FEATURE_PAIRS; pair++)
        scatter(&model.weights[pair * FACTOR_WIDTH], NETWORK_INPUTS, 0.03F, rng);
    scatter(&model.weights[WEIGHTS_HIDDEN], NETWORK_UNITS * NETWORK_INPUTS, 0.2F, rng);
    scatter(&model.weights[WEIGHTS_OUTPUTS], PRESSURE_COUNT * NETWORK_UNITS, 0.2F, rng);
}

static void shuffle(struct sample *set, int count, struct rng *rng)
{
    for (int i = count - 1; i > 0; i--) {
        int j = rng_below(rng, i + 1);
        struct sample sample = set[i];

        set[i] = set[j];
        set[j] = sample;
    }
}

static void report(const char *name, const struct losses *losses)
{
    fprintf(stderr, "  %s: chances off by %.4f, moves by %.3f nats, then %.3f", name,
            sqrt(losses->value / losses->values), losses->glance / losses->policies,
            losses->policy / losses->policies);
}

static void train(struct training_set *set, int epochs, struct rng *rng)
{
    int kept_back = set->count / KEPT_BACK_PART;
    int batches = (set->count - kept_back) / BATCH;

    for (int epoch = 0; epoch < epochs; epoch++) {
        struct losses seen = { 0 }, unseen = { 0 };

        shuffle(set->all, set->count - kept_back, rng);
        for (int batch = 0; batch < batches; batch++) {
            study(set->all + batch * BATCH, BATCH, &seen);
            descend(first_step *
                    (1 - (float)(epoch * batches + batch) / (float)(epochs * batches)));
        }
        study(set->all + set->count - kept_back, kept_back, &unseen);
        fprintf(stderr, "%d", epoch + 1);
        report("seen", &seen);
        report("unseen", &unseen);
        fprintf(stderr, "\n");
    }
}

static void print_weights(int positions)
{
    printf("/* Written by src/tools/tune.c, from %d positions. */\n", positions);
    printf("#include \"gomoku/engine/weights.h\"\n\n/* clang-format off */\n");
    printf("const int16_t weights[WEIGHT_COUNT] = {\n");
    for (int i = 0, column = 0; i < WEIGHT_COUNT; i++) {
        column += printf("%ld,", lroundf(model.weights[i] * WEIGHT_ONE));
        if (column > LINE_WIDTH || i == WEIGHT_COUNT - 1) {
            printf("\n");
            column = 0;
        }
    }
    printf("};\n/* clang-format on */\n");
}

int main(int argc, char **argv)
{
    struct training_set set = { 0 };
    struct rng rng = rng_seeded(1);
    int epochs = argc > 2 ? (int)strtol(argv[1], NULL, 10) : 0;

    for (int i = 2; i < argc; i++) {
        FILE *file = fopen(argv[i], "r");

        if (!file) {
            perror(argv[i]);
            return EXIT_FAILURE;
        }
        training_set_read(&set, file);
        fclose(file);
    }
    if (epochs < 1 || set.count < 2 * BATCH) {
        fprintf(stderr, "usage: tune EPOCHS FILE..., with %d positions or more\n", 2 * BATCH);
        training_set_free(&set);
        return EXIT_FAILURE;
    }
    start_model(&rng);
    train(&set, epochs, &rng);
    print_weights(set.count);
    training_set_free(&set);
    return EXIT_SUCCESS;
}
