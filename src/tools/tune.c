/*
 * Fits the Gomoku engine's weights to games from selfplay, and prints them as weights.c.
 *
 *     tune [-r] EPOCHS SEED FILE... >weights && mv weights src/gomoku/engine/weights.c
 *
 * It starts from random weights, so give it all the games there are. With -r it refines the weights
 * that it was built with, in steps so small that they keep what they know. The steps are Adam's:
 * they grow for a moment, and then shrink to nothing. A position takes about 1.5 KB of memory.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "base/util.h"
#include "tools/model.h"

enum { BATCH = 2048, WARM_UP_BATCHES = 200, LINE_WIDTH = 85, ZEROS_SKIPPED = 8 };

/* What is learned: a part of each weight that is its own, and then the rows that factors share. */
enum {
    SHARED_POINTS = WEIGHT_COUNT,
    SHARED_MOVES = SHARED_POINTS + FEATURE_FACTOR_COUNT * ROW_POINT,
    SHARED_GLANCES = SHARED_MOVES + FEATURE_FACTOR_COUNT * ROW_MOVE,
    PARAMETER_COUNT = SHARED_GLANCES + FEATURE_FACTOR_COUNT * ROW_GLANCE,
};

static const struct table {
    int weights, shared, width;
} tables[] = {
    { WEIGHTS_POINTS, SHARED_POINTS, ROW_POINT },
    { WEIGHTS_MOVES, SHARED_MOVES, ROW_MOVE },
    { WEIGHTS_GLANCES, SHARED_GLANCES, ROW_GLANCE },
};

/* The parameters in runs, each up to the start of the next. */
static const struct run {
    int start;
    float step;
    float decay;  /* in proportion to the step */
    float spread; /* of the random first values */
} runs[] = {
    { WEIGHTS_POINTS, 0.001F, 0.05F, 0 },     { WEIGHTS_HIDDEN, 0.004F, 0.02F, 0.14F },
    { WEIGHTS_BIASES, 0.006F, 0.02F, 0 },     { WEIGHTS_OUTPUTS, 0.006F, 0.02F, 0.2F },
    { WEIGHTS_LINKS, 0.006F, 0.02F, 0.04F },  { WEIGHTS_MOVES, 0.006F, 0.02F, 0 },
    { WEIGHTS_RATINGS, 0.006F, 0.02F, 0.5F }, { WEIGHTS_GLANCES, 0.006F, 0.02F, 0 },
    { SHARED_POINTS, 0.001F, 0.02F, 0.03F },  { SHARED_MOVES, 0.006F, 0.02F, 0.1F },
    { SHARED_GLANCES, 0.006F, 0.02F, 0 },     { PARAMETER_COUNT, 0, 0, 0 },
};

static const float refining_pace = 0.4F;
static const float momentum = 0.9F;
static const float steadiness = 0.995F;

static struct model model;
static float parameters[PARAMETER_COUNT], gradients[PARAMETER_COUNT];
static struct feature_factors factors[FEATURE_COUNT];

/* Adds each factor's rows to its features' weights; or, going back, their gradients to its own. */
static void share(bool back)
{
    for (const struct table *table = tables; table < tables + COUNT_OF(tables); table++) {
        for (int feature = 0; feature < FEATURE_COUNT; feature++) {
            const int own = table->weights + feature * table->width;

            for (int i = 0; i < factors[feature].count; i++) {
                const int shared = table->shared + factors[feature].factors[i] * table->width;

                if (back)
                    model_add(&gradients[shared], &model.gradients[own], 1, table->width);
                else
                    model_add(&model.weights[own], &parameters[shared], 1, table->width);
            }
        }
    }
}

/* Sets the model's weights from the parameters, and leaves their gradients for a batch. */
static void study(const struct sample *set, int count, struct model_losses *losses)
{
    memcpy(model.weights, parameters, sizeof model.weights);
    share(false);
    memset(model.gradients, 0, sizeof model.gradients);
    for (int i = 0; i < count; i++) {
        __builtin_prefetch(set[min_int(i + 1, count - 1)].points);
        __builtin_prefetch(set[min_int(i + 1, count - 1)].moves);
        model_study(&model, &set[i], losses);
    }
    memcpy(gradients, model.gradients, sizeof model.gradients);
    memset(gradients + WEIGHT_COUNT, 0, sizeof gradients - sizeof model.gradients);
    share(true);
}

/* A parameter with hardly any gradient, which is one that is hardly ever used, hardly moves. */
static void descend(float pace)
{
    static float means[PARAMETER_COUNT], squares[PARAMETER_COUNT];
    const float most = (float)WEIGHT_MAX / WEIGHT_ONE;
    const float least_square = 0.01F;

    for (const struct run *run = runs; run->start < PARAMETER_COUNT; run++) {
        for (int i = run->start; i < run[1].start; i++) {
            float slope = gradients[i];
            float value = parameters[i];

            means[i] += (1 - momentum) * (slope - means[i]);
            squares[i] += (1 - steadiness) * (slope * slope + least_square - squares[i]);
            value -= pace * run->step * (means[i] / sqrtf(squares[i]) + run->decay * value);
            parameters[i] = fmaxf(-most, fminf(value, most));
        }
    }
}

static void scatter_parameters(struct rng *rng)
{
    for (const struct run *run = runs; run->start < PARAMETER_COUNT; run++)
        for (int i = run->start; i < run[1].start; i++)
            parameters[i] =
                run->spread * (float)(rng_below(rng, 2 * WEIGHT_ONE + 1) - WEIGHT_ONE) / WEIGHT_ONE;
}

static void adopt_parameters(void)
{
    for (int i = 0; i < WEIGHT_COUNT; i++)
        parameters[i] = (float)weights[i] / WEIGHT_ONE;
}

static void shuffle(struct training_set *set, struct rng *rng)
{
    for (int i = set->count - 1; i > 0; i--) {
        int j = rng_below(rng, i + 1);
        struct sample sample = set->all[i];

        set->all[i] = set->all[j];
        set->all[j] = sample;
    }
}

static void report(const char *name, const struct model_losses *losses)
{
    fprintf(stderr, "  %s: chances off by %.4f, errors by %.3f, moves by %.3f nats, then %.3f",
            name, sqrt(losses->value / losses->values), sqrt(losses->error / losses->values),
            losses->glance / losses->policies, losses->policy / losses->policies);
}

static void train(struct training_set *set, const struct training_set *kept_back, int epochs,
                  float pace, struct rng *rng)
{
    const int batches = set->count / BATCH;

    for (int epoch = 0, done = 0; epoch < epochs; epoch++) {
        struct model_losses seen = { 0 }, unseen = { 0 };

        shuffle(set, rng);
        for (int batch = 0; batch < batches; batch++, done++) {
            study(set->all + batch * BATCH, BATCH, &seen);
            descend(pace * fminf(1, (float)(done + 1) / WARM_UP_BATCHES) *
                    (1 - (float)done / (float)(epochs * batches)));
        }
        study(kept_back->all, kept_back->count, &unseen);
        fprintf(stderr, "%d", epoch + 1);
        report("seen", &seen);
        report("unseen", &unseen);
        fprintf(stderr, "\n");
    }
}

static long weight_at(int index)
{
    return lroundf(model.weights[index] * WEIGHT_ONE);
}

/* Long runs of zeros, which belong to traits that never occur, are stepped over. */
static void print_weights(int positions)
{
    printf("/* Written by src/tools/tune.c, whose last fit was to %d positions. */\n", positions);
    printf("#include \"gomoku/engine/weights.h\"\n\n/* clang-format off */\n");
    printf("_Alignas(64) const int16_t weights[WEIGHT_COUNT] = {\n");
    for (int i = 0, column = 0; i < WEIGHT_COUNT; i++) {
        int zeros = 0;

        while (i + zeros < WEIGHT_COUNT - 1 && !weight_at(i + zeros))
            zeros++;
        if (zeros >= ZEROS_SKIPPED)
            column += printf("[%d]=", i += zeros);
        column += printf("%ld,", weight_at(i));
        if (column > LINE_WIDTH || i == WEIGHT_COUNT - 1) {
            printf("\n");
            column = 0;
        }
    }
    printf("};\n/* clang-format on */\n");
}

static bool read_games(char **paths, struct training_set *set, struct training_set *kept_back)
{
    for (; *paths; paths++) {
        FILE *file = fopen(*paths, "r");

        if (!file) {
            perror(*paths);
            return false;
        }
        training_set_read(set, kept_back, file);
        fclose(file);
    }
    return true;
}

int main(int argc, char **argv)
{
    struct training_set set = { 0 }, kept_back = { 0 };
    const bool refining = argc > 1 && strcmp(argv[1], "-r") == 0;
    char **words = argv + 1 + refining;
    const int epochs = argc > 3 + refining ? (int)strtol(words[0], NULL, 10) : 0;
    const bool ready = epochs > 0 && read_games(words + 2, &set, &kept_back) &&
                       set.count >= BATCH && kept_back.count > 0;

    if (ready) {
        struct rng rng = rng_seeded(strtoull(words[1], NULL, 10));

        for (int feature = 0; feature < FEATURE_COUNT; feature++)
            factors[feature] = feature_factors(feature);
        if (refining)
            adopt_parameters();
        else
            scatter_parameters(&rng);
        train(&set, &kept_back, epochs, refining ? refining_pace : 1, &rng);
        print_weights(set.count);
    } else {
        fprintf(stderr, "usage: tune [-r] EPOCHS SEED FILE..., with %d positions or more\n", BATCH);
    }
    training_set_free(&set);
    training_set_free(&kept_back);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
