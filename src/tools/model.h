/*
 * The engine's network and policy again, in floats and with their derivatives. The network learns
 * each position's winning chance, and the policy the move that the search chose, both by
 * cross-entropy. The network's expected error learns how far the search was from its score.
 */
#ifndef TOOLS_MODEL_H
#define TOOLS_MODEL_H

#include "tools/training_set.h"

/* Both arrays are laid out as gomoku/engine/weights.h says. */
struct model {
    float weights[WEIGHT_COUNT];
    float gradients[WEIGHT_COUNT];
};

struct model_losses {
    double value;          /* squared errors of the chance */
    double error;          /* squared errors of the expected error */
    double glance, policy; /* in nats, before and after policy_refine() */
    int values, policies;  /* the numbers of terms */
};

/* Adds a sample's gradients to the model's, and its losses to `losses`. */
void model_study(struct model *model, const struct sample *sample, struct model_losses *losses);

static inline void model_add(float *restrict to, const float *restrict from, float scale, int count)
{
    for (int i = 0; i < count; i++)
        to[i] += scale * from[i];
}

#endif
