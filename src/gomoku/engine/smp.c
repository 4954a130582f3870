#include "gomoku/engine/smp.h"

#include <pthread.h>
#include <stddef.h>
#include <string.h>

#include "base/memory.h"

enum {
    HELPER_NOISE = 12, /* makes the helpers search in different orders */
    STACK_BYTES = 1 << 21,
};

struct helper {
    pthread_t thread;
    struct rng rng;
    struct search search;
    struct root_choice choice;
};

static void *help(void *context)
{
    struct helper *helper = context;

    helper->choice = root_choose(&helper->search, &helper->rng, NULL);
    return NULL;
}

static bool start(struct helper *helper, const struct search *leader, const atomic_bool *done)
{
    struct search_limits limits = leader->limits;
    pthread_attr_t attributes;

    limits.cancel = done;
    limits.noise = HELPER_NOISE;
    limits.target = 0;
    memcpy(&helper->search.position, &leader->position, offsetof(struct position, marks));
    search_begin(&helper->search, &limits, leader->table);
    if (helper->search.stopped || pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);

    bool started = pthread_create(&helper->thread, &attributes, help, helper) == 0;

    pthread_attr_destroy(&attributes);
    return started;
}

/* A helper's choice is taken if it proves more, or finished a deeper iteration. */
static bool is_better(const struct root_choice *helper, const struct root_choice *leader)
{
    if (helper->proven || leader->proven)
        return helper->proven && helper->score > (leader->proven ? leader->score : SCORE_DECIDED);
    return helper->depth > leader->depth && !score_decided(helper->score);
}

struct root_choice smp_choose(struct search *leader, int helpers, struct rng *rng,
                              const struct root_listener *listener)
{
    if (!helpers)
        return root_choose(leader, rng, listener);

    struct helper *threads = memory_alloc((size_t)helpers, sizeof(*threads));
    atomic_bool done = false;
    int started = 0;

    for (; started < helpers; started++) {
        threads[started].rng = rng_seeded(rng_next(rng));
        if (!start(&threads[started], leader, &done))
            break;
    }

    struct root_choice choice = root_choose(leader, rng, listener);

    atomic_store(&done, true);
    for (int i = 0; i < started; i++) {
        pthread_join(threads[i].thread, NULL);
        if (is_better(&threads[i].choice, &choice))
            choice = threads[i].choice;
        leader->nodes += threads[i].search.nodes;
    }
    free(threads);
    return choice;
}
