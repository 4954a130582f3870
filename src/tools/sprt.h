/*
 * The statistics of a match that is played in pairs of games. The two games of a pair share an
 * opening, so it is the pairs that are independent, and their scores are taken to be normal.
 */
#ifndef TOOLS_SPRT_H
#define TOOLS_SPRT_H

enum { SPRT_OUTCOMES = 5 };

/* How many pairs gave the first player 0, 1/2, 1, 3/2 and 2 points. */
struct sprt {
    int pairs[SPRT_OUTCOMES];
};

struct sprt_elo {
    double likeliest;
    double low, high; /* the 95% interval */
};

enum sprt_verdict { SPRT_UNDECIDED, SPRT_NO_GAIN, SPRT_GAIN };

/* There must be a pair or more. A score of none or all counts as half a game short of that. */
struct sprt_elo sprt_elo(const struct sprt *sprt);

/* The log-likelihood ratio: the first player is `gain` Elo better, against equal. */
double sprt_ratio(const struct sprt *sprt, double gain);

/* Each verdict is wrong one time in twenty. */
enum sprt_verdict sprt_verdict(const struct sprt *sprt, double gain);

#endif
