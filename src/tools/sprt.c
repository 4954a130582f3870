#include "tools/sprt.h"

#include <math.h>

static const double deviations = 1.96;
static const double error_rate = 0.05;
static const double first_variance =
    0.25; /* counted as one more pair, so that a few cannot decide */

struct sample {
    double count, mean, variance; /* of a pair's score, from 0 to 1 */
};

static struct sample sample_of(const struct sprt *sprt)
{
    double count = 0, sum = 0, squares = 0;

    for (int i = 0; i < SPRT_OUTCOMES; i++) {
        double score = i / (SPRT_OUTCOMES - 1.0);

        count += sprt->pairs[i];
        sum += sprt->pairs[i] * score;
        squares += sprt->pairs[i] * score * score;
    }
    return (struct sample){ count, sum / count,
                            (squares - sum * sum / count + first_variance) / count };
}

static double elo_of(double score, double pairs)
{
    double least = 1 / (4 * pairs);

    score = fmax(least, fmin(score, 1 - least));
    return 400 * log10(score / (1 - score));
}

struct sprt_elo sprt_elo(const struct sprt *sprt)
{
    struct sample sample = sample_of(sprt);
    double reach = deviations * sqrt(sample.variance / sample.count);

    return (struct sprt_elo){ elo_of(sample.mean, sample.count),
                              elo_of(sample.mean - reach, sample.count),
                              elo_of(sample.mean + reach, sample.count) };
}

double sprt_ratio(const struct sprt *sprt, double gain)
{
    struct sample sample = sample_of(sprt);
    double better = 1 / (1 + pow(10, -gain / 400));

    return sample.count * (better - 0.5) * (2 * sample.mean - better - 0.5) / (2 * sample.variance);
}

enum sprt_verdict sprt_verdict(const struct sprt *sprt, double gain)
{
    double ratio = sprt_ratio(sprt, gain);

    if (fabs(ratio) < log((1 - error_rate) / error_rate))
        return SPRT_UNDECIDED;
    return ratio > 0 ? SPRT_GAIN : SPRT_NO_GAIN;
}
