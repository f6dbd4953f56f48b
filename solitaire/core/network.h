/* How good a view is, if the next thing to happen is a draw or a turned card. */
#pragma once
#include "features.h"

/* What 1.0 is in each part of the weights. */
enum { ROW_ONE = 1 << 11, MIXING_ONE = 1 << 10, OUTPUT_ONE = 1 << 12 };

/* One view differs from the last in a few features, so only those rows are added and taken away. */
typedef struct {
    const Weights *weights;
    SuitFeatures last[SUITS][MAX_DECKS];
    int16_t sums[SUITS][UNITS];
} Network;

void start_network(Network *network, const Weights *weights);
int network_score(Network *network, const Rules *rules, const View *view);
int heuristic_score(const Rules *rules, const View *view);
