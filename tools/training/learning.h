/* The coach's neural network in floating point, the form in which it learns.
   solitaire/core/network.c describes the layers, and runs them in fixed point. */
#pragma once
#include "../../solitaire/core/network.h"

/* What a suit's second, *mixed* layer reads: its own first layer, and each colour's sum of them. */
enum { OWN_SUIT, OWN_COLOUR, OTHER_COLOUR, SOURCES };

/* The weights that are being learned. Weights in core.h describes them. */
typedef struct {
    float rows[FEATURES][UNITS], mixing[SOURCES][UNITS][MIXED_UNITS];
    float bias[MIXED_UNITS], output[MIXED_UNITS];
    bool has_learned[FEATURES]; /* Whether any example has had this feature. */
} Learner;

/* Starts from the `earlier` weights, or from random ones if that is NULL. */
void start_learning(Learner *learner, const Weights *earlier);
/* Takes one step of gradient descent on the log loss, towards a `target` chance of winning for the
   view. `pace` scales the learning rates. */
void learn(Learner *learner, const Rules *rules, const View *view, float target, float pace);
/* Writes the weights in the core's fixed point. */
void round_weights(const Learner *learner, Weights *weights);
