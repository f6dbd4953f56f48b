/* Scores a view, the part of a position that the player can see. A *score* is the log odds of
   winning, times SCORE_ONE, if the next thing to happen is a draw or a turned card. */
#pragma once
#include "features.h"

/* The weights are in fixed point. These numbers stand for 1.0 in the first layer's rows, in the
   second layer's weights and biases, and in the output's weights. */
enum { ROW_ONE = 1 << 11, MIXING_ONE = 1 << 10, OUTPUT_ONE = 1 << 12 };

/* A network that is updated incrementally, as NNUE is in chess. One view differs from the last in
   a few features, so only their rows are added to the sums and taken away. */
typedef struct {
    const Weights *weights;
    SuitFeatures last[SUITS][MAX_DECKS]; /* The cards' features in the view that was scored last. */
    int16_t sums[SUITS][UNITS]; /* The sum of those features' rows. */
} Network;

/* Sets the weights and empties the sums. Call it again whenever the weights have changed. */
void start_network(Network *network, const Weights *weights);
int network_score(Network *network, const Rules *rules, const View *view);
/* The score for a game that has no weights. It leads to sensible hints, though not to good ones. */
int heuristic_score(const Rules *rules, const View *view);
