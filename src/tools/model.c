#include "tools/model.h"

#include <math.h>
#include <string.h>

enum { WIDTH = NETWORK_WIDTH };

/* The expected error counts a miss as at most this many logits, even against a proved win. */
static const float miss_max = 2;
/* The loss of the expected error, beside that of the chance. */
static const float error_weight = 0.05F;

static float positive(float x)
{
    return x > 0 ? x : 0;
}

static float dot(const float *a, const float *b, int count)
{
    float sum = 0;

    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

/* The network */

static void sum_points(const float *w, const struct sample *sample, float *restrict inputs)
{
    for (int p = 0; p < sample->point_count; p++) {
        const float *own = &w[WEIGHTS_POINTS + sample->points[p].own * ROW_POINT];
        const float *other = &w[WEIGHTS_POINTS + sample->points[p].other * ROW_POINT];
        float count = sample->points[p].count;

        for (int i = 0; i < WIDTH; i++) {
            inputs[i] += count * positive(own[i] + other[WIDTH + i]);
            inputs[WIDTH + i] += count * positive(other[i] + own[WIDTH + i]);
        }
    }
}

/* Passes the gradients of one side's inputs back to a point where its feature is `own`. */
static void blame_point(struct model *model, int own, int other, float count,
                        const float *restrict blame)
{
    const int own_row = WEIGHTS_POINTS + own * ROW_POINT;
    const int other_row = WEIGHTS_POINTS + other * ROW_POINT + WIDTH;
    float share[WIDTH];

    for (int i = 0; i < WIDTH; i++)
        share[i] = model->weights[own_row + i] + model->weights[other_row + i] > 0 ? blame[i] : 0;
    model_add(&model->gradients[own_row], share, count, WIDTH);
    model_add(&model->gradients[other_row], share, count, WIDTH);
}

static void sum_link(const float *w, const struct sample_link *link, float *restrict levels)
{
    memset(levels, 0, WIDTH * sizeof *levels);
    for (int i = 0; i < link->count; i++)
        model_add(levels, &w[WEIGHTS_LINKS + link->traits[i] * WIDTH], 1, WIDTH);
}

static void sum_links(const float *w, const struct sample *sample, float *restrict inputs)
{
    for (const struct sample_link *link = sample->links; link < sample->links + sample->link_count;
         link++) {
        float levels[WIDTH];

        sum_link(w, link, levels);
        for (int i = 0; i < WIDTH; i++)
            inputs[link->other * WIDTH + i] += positive(levels[i]);
    }
}

static void blame_link(struct model *model, const struct sample_link *link,
                       const float *restrict blame)
{
    float share[WIDTH];

    sum_link(model->weights, link, share);
    for (int i = 0; i < WIDTH; i++)
        share[i] = share[i] > 0 ? blame[link->other * WIDTH + i] : 0;
    for (int i = 0; i < link->count; i++)
        model_add(&model->gradients[WEIGHTS_LINKS + link->traits[i] * WIDTH], share, 1, WIDTH);
}

static void study_value(struct model *model, const struct sample *sample,
                        struct model_losses *losses)
{
    const int outputs = WEIGHTS_OUTPUTS + (int)sample->pressure * NETWORK_UNITS;
    const int errors = WEIGHTS_ERRORS + (int)sample->pressure * NETWORK_UNITS;
    const float *w = model->weights;
    float inputs[NETWORK_INPUTS] = { 0 }, blame[NETWORK_INPUTS] = { 0 };
    float units[NETWORK_UNITS] = { 0 }, slopes[NETWORK_UNITS];

    sum_points(w, sample, inputs);
    sum_links(w, sample, inputs + INPUTS_LINKS);
    for (int i = 0; i < NETWORK_BIASES; i++)
        model_add(units, &w[WEIGHTS_BIASES + sample->biases.rows[i] * NETWORK_UNITS], 1,
                  NETWORK_UNITS);
    for (int u = 0; u < NETWORK_UNITS; u++)
        units[u] = positive(units[u] +
                            dot(&w[WEIGHTS_HIDDEN + u * NETWORK_INPUTS], inputs, NETWORK_INPUTS));

    const float odds = dot(&w[outputs], units, NETWORK_UNITS);
    const float error = 1 / (1 + expf(-odds)) - sample->chance;
    const float excess =
        dot(&w[errors], units, NETWORK_UNITS) - fminf(fabsf(sample->odds - odds), miss_max);

    losses->error += excess * excess;
    model_add(&model->gradients[errors], units, error_weight * excess, NETWORK_UNITS);
    losses->value += error * error;
    losses->values++;
    model_add(&model->gradients[outputs], units, error, NETWORK_UNITS);
    for (int u = 0; u < NETWORK_UNITS; u++) {
        int row = WEIGHTS_HIDDEN + u * NETWORK_INPUTS;

        slopes[u] =
            units[u] > 0 ? error * w[outputs + u] + error_weight * excess * w[errors + u] : 0;
        if (units[u] > 0) {
            model_add(&model->gradients[row], inputs, slopes[u], NETWORK_INPUTS);
            model_add(blame, &w[row], slopes[u], NETWORK_INPUTS);
        }
    }
    for (int i = 0; i < NETWORK_BIASES; i++)
        model_add(&model->gradients[WEIGHTS_BIASES + sample->biases.rows[i] * NETWORK_UNITS],
                  slopes, 1, NETWORK_UNITS);
    for (int p = 0; p < sample->point_count; p++) {
        struct sample_points points = sample->points[p];

        blame_point(model, points.own, points.other, points.count, blame);
        blame_point(model, points.other, points.own, points.count, blame + WIDTH);
    }
    for (int i = 0; i < sample->link_count; i++)
        blame_link(model, &sample->links[i], blame + INPUTS_LINKS);
}

/* The policy */

/* A likely move, as policy_refine() sees it. */
struct likely_move {
    int index; /* among the sample's moves */
    int row_count;
    int rows[SIDE_COUNT + POLICY_TRAITS_MAX]; /* where each of its vectors starts */
    float units[POLICY_WIDTH];
};

static void sum_move(const float *w, const uint16_t *move, struct likely_move *likely)
{
    likely->rows[0] = WEIGHTS_MOVES + move[0] * ROW_MOVE;
    likely->rows[1] = WEIGHTS_MOVES + move[1] * ROW_MOVE + POLICY_WIDTH;
    likely->row_count = SIDE_COUNT;
    for (int t = 0; t < move[2]; t++)
        likely->rows[likely->row_count++] = WEIGHTS_TRAITS + move[3 + t] * POLICY_WIDTH;
    for (int i = 0; i < likely->row_count; i++)
        model_add(likely->units, &w[likely->rows[i]], 1, POLICY_WIDTH);
    for (int i = 0; i < POLICY_WIDTH; i++)
        likely->units[i] = positive(likely->units[i]);
}

/* Passes back the gradient of a move's rating, and adds that of its units to `common`. */
static void blame_move(struct model *model, const struct likely_move *move, int outputs,
                       float slope, float *common)
{
    float share[POLICY_WIDTH];

    for (int i = 0; i < POLICY_WIDTH; i++)
        share[i] = move->units[i] > 0 ? model->weights[outputs + i] : 0;
    model_add(&model->gradients[outputs], move->units, slope, POLICY_WIDTH);
    model_add(common, share, slope, POLICY_WIDTH);
    for (int i = 0; i < move->row_count; i++)
        model_add(&model->gradients[move->rows[i]], share, slope, POLICY_WIDTH);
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

/* The quick rating must be good by itself, so the refinement only learns what it leaves over. */
static void study_policy(struct model *model, const struct sample *sample,
                         struct model_losses *losses)
{
    static struct likely_move likely[GOMOKU_POINTS_MAX];
    const int own = WEIGHTS_GLANCES + (int)sample->pressure, other = own + PRESSURE_COUNT;
    const int outputs = WEIGHTS_RATINGS + (int)sample->pressure * POLICY_WIDTH;
    const float *w = model->weights;
    const uint16_t *move = sample->moves;
    float glances[GOMOKU_POINTS_MAX], ratings[GOMOKU_POINTS_MAX];
    float common[POLICY_WIDTH] = { 0 }, blame[POLICY_WIDTH] = { 0 };
    int count = 0;

    for (int i = 0; i < POLICY_SCENE_TRAITS; i++)
        model_add(common, &w[WEIGHTS_TRAITS + sample->traits[i] * POLICY_WIDTH], 1, POLICY_WIDTH);
    for (int i = 0; i < sample->move_count; i++, move += 3 + move[2]) {
        ratings[i] = glances[i] = w[own + move[0] * ROW_GLANCE] + w[other + move[1] * ROW_GLANCE];
        if (!move[2])
            continue;
        likely[count].index = i;
        memcpy(likely[count].units, common, sizeof common);
        sum_move(w, move, &likely[count]);
        ratings[i] += dot(likely[count++].units, &w[outputs], POLICY_WIDTH);
    }
    losses->glance += soften(sample, glances);
    losses->policy += soften(sample, ratings);
    losses->policies++;

    move = sample->moves;
    for (int i = 0; i < sample->move_count; i++, move += 3 + move[2]) {
        model->gradients[own + move[0] * ROW_GLANCE] += glances[i];
        model->gradients[other + move[1] * ROW_GLANCE] += glances[i];
    }
    for (int i = 0; i < count; i++)
        blame_move(model, &likely[i], outputs, ratings[likely[i].index], blame);
    for (int i = 0; i < POLICY_SCENE_TRAITS; i++)
        model_add(&model->gradients[WEIGHTS_TRAITS + sample->traits[i] * POLICY_WIDTH], blame, 1,
                  POLICY_WIDTH);
}

void model_study(struct model *model, const struct sample *sample, struct model_losses *losses)
{
    study_value(model, sample, losses);
    if (sample->move_count > 1)
        study_policy(model, sample, losses);
}
