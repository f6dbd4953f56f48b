/* The network in floats, in which it learns. solitaire/core/network.c describes the layers. */
#pragma once
#include "../../solitaire/core/network.h"

enum { OWN_SUIT, OWN_COLOUR, OTHER_COLOUR, SOURCES };

typedef struct {
    float rows[FEATURES][UNITS], mixing[SOURCES][UNITS][MIXED_UNITS];
    float bias[MIXED_UNITS], output[MIXED_UNITS];
    bool has_learned[FEATURES];
} Learner;

void start_learning(Learner *learner, const Weights *earlier); /* It may be null. */
void learn(Learner *learner, const Rules *rules, const View *view, float target, float pace);
void round_weights(const Learner *learner, Weights *weights);
