/* Backpropagation and stochastic gradient descent for the coach's neural network. learning.h
   describes the public functions.

   The network runs once for each suit. Its first layer adds up a *row* of weights for each of
   the suit's features. Its second, *mixed* layer reads the first layers of the suit and of both
   colours. Suit 3 - s has the colour of suit s, and suits s ^ 1 and s ^ 2 have the other. */
#include "learning.h"
#include <math.h>

/* The most features that one suit has: those of its cards, of its foundations and of the table. */
enum { MAX_ROWS = CARD_FEATURES * MAX_DECKS * MAX_RANKS + 1 + TABLE_FEATURES };
/* The learning rates of the mixed and output layers, and of the first layer. */
static const float MIXING_RATE = 0.0006f, ROW_RATE = 0.004f;

/* A random number from -0.5 to 0.5. */
static float noise(uint64_t seed) { return random_number(seed) % 1000 / 1000.0f - 0.5f; }

static void start_at_random(Learner *learner) {
    int seed = 0;
    for (int unit = 0; unit < UNITS; unit++) {
        for (int row = 0; row < NO_FEATURE; row++) learner->rows[row][unit] = 0.04f * noise(seed++);
        for (int mixed = 0; mixed < MIXED_UNITS; mixed++)
            for (int source = 0; source < SOURCES; source++)
                learner->mixing[source][unit][mixed] = noise(seed++) * (source ? 0.2f : 0.6f);
    }
    for (int mixed = 0; mixed < MIXED_UNITS; mixed++) {
        learner->bias[mixed] = 0.1f;
        learner->output[mixed] = mixed % 2 ? 0.15f : -0.15f;
    }
}

static void start_from(Learner *learner, const Weights *earlier) {
    for (int row = 0; row < NO_FEATURE; row++)
        for (int unit = 0; unit < UNITS; unit++) {
            learner->rows[row][unit] = earlier->rows[row][unit] / (float)ROW_ONE;
            learner->has_learned[row] |= earlier->rows[row][unit] != 0;
        }
    for (int mixed = 0; mixed < MIXED_UNITS; mixed++) {
        learner->bias[mixed] = earlier->bias[mixed] / (float)MIXING_ONE;
        learner->output[mixed] = earlier->output[mixed] / (float)OUTPUT_ONE;
        const int16_t *from[SOURCES] = {earlier->own_suit[mixed], earlier->colours[mixed],
                                        earlier->colours[mixed] + UNITS};
        for (int source = 0; source < SOURCES; source++)
            for (int unit = 0; unit < UNITS; unit++)
                learner->mixing[source][unit][mixed] = from[source][unit] / (float)MIXING_ONE;
    }
}

void start_learning(Learner *learner, const Weights *earlier) {
    if (earlier)
        start_from(learner, earlier);
    else
        start_at_random(learner);
}

/* The weight as a 16-bit number, in which `one` stands for 1.0. */
static int16_t to_fixed_point(float weight, int one) {
    return max(-32000, min(32000, lrintf(weight * one)));
}

/* A row that has never been used is left at zero, which takes no room in the compressed file. */
void round_weights(const Learner *learner, Weights *weights) {
    for (int row = 0; row < NO_FEATURE; row++)
        for (int unit = 0; unit < UNITS && learner->has_learned[row]; unit++)
            weights->rows[row][unit] = to_fixed_point(learner->rows[row][unit], ROW_ONE);
    for (int mixed = 0; mixed < MIXED_UNITS; mixed++) {
        weights->bias[mixed] = to_fixed_point(learner->bias[mixed], MIXING_ONE);
        weights->output[mixed] = to_fixed_point(learner->output[mixed], OUTPUT_ONE);
        int16_t *from[SOURCES] = {weights->own_suit[mixed], weights->colours[mixed],
                                  weights->colours[mixed] + UNITS};
        for (int source = 0; source < SOURCES; source++)
            for (int unit = 0; unit < UNITS; unit++)
                from[source][unit] =
                    to_fixed_point(learner->mixing[source][unit][mixed], MIXING_ONE);
    }
}

/* What the forward pass found for one suit: the rows of its features, the inputs of its mixed
   layer, and that layer's outputs. */
typedef struct {
    int rows[MAX_ROWS + 1], row_count;
    float inputs[SOURCES][UNITS], mixed[MIXED_UNITS];
} SuitActivations;

/* The first layer for one suit. Fills in its rows and its OWN_SUIT inputs. */
static void sum_rows(const Learner *learner, const Features *features, int decks, int suit,
                     SuitActivations *own) {
    own->rows[0] = features->of_foundations[suit];
    int count = 1;
    for (int number = 0; number < TABLE_FEATURES; number++)
        own->rows[count++] = features->of_table[number];
    for (int copy = 0; copy < decks; copy++)
        for (int family = 0; family < CARD_FEATURES; family++)
            for (int card = 0; card < MAX_RANKS; card++) {
                own->rows[count] = features->of_suits[suit][copy].of_cards[family][card];
                count += own->rows[count] != NO_FEATURE;
            }
    own->row_count = count;
    float sums[UNITS] = {0};
    for (int number = 0; number < count; number++)
        for (int unit = 0; unit < UNITS; unit++)
            sums[unit] += learner->rows[own->rows[number]][unit];
    for (int unit = 0; unit < UNITS; unit++)
        own->inputs[OWN_SUIT][unit] = sums[unit] > 0 ? sums[unit] : 0;
}

/* The forward pass. Returns the log odds of winning, and fills `suits` for the backward pass. */
static float forward(const Learner *learner, const Rules *rules, const View *view,
                     SuitActivations *suits) {
    Features features;
    find_features(rules, view, &features);
    for (int suit = 0; suit < SUITS; suit++)
        sum_rows(learner, &features, rules->decks, suit, &suits[suit]);
    float logit = 0;
    for (int suit = 0; suit < SUITS; suit++) {
        SuitActivations *own = &suits[suit];
        for (int unit = 0; unit < UNITS; unit++) {
            own->inputs[OWN_COLOUR][unit] =
                own->inputs[OWN_SUIT][unit] + suits[3 - suit].inputs[OWN_SUIT][unit];
            own->inputs[OTHER_COLOUR][unit] =
                suits[suit ^ 1].inputs[OWN_SUIT][unit] + suits[suit ^ 2].inputs[OWN_SUIT][unit];
        }
        float sums[MIXED_UNITS];
        memcpy(sums, learner->bias, sizeof sums);
        for (int unit = 0; unit < UNITS; unit++)
            for (int mixed = 0; mixed < MIXED_UNITS; mixed++)
                sums[mixed] +=
                    own->inputs[OWN_SUIT][unit] * learner->mixing[OWN_SUIT][unit][mixed] +
                    own->inputs[OWN_COLOUR][unit] * learner->mixing[OWN_COLOUR][unit][mixed] +
                    own->inputs[OTHER_COLOUR][unit] * learner->mixing[OTHER_COLOUR][unit][mixed];
        for (int mixed = 0; mixed < MIXED_UNITS; mixed++) {
            own->mixed[mixed] = sums[mixed] > 0 ? sums[mixed] : 0;
            logit += own->mixed[mixed] * learner->output[mixed];
        }
    }
    return logit;
}

/* Adds the gradients, times the rate, to each row that the suit has used. */
static void move_rows(Learner *learner, const SuitActivations *own, const float *gradients,
                      float rate) {
    for (int number = 0; number < own->row_count; number++) {
        int row = own->rows[number];
        learner->has_learned[row] = true;
        for (int unit = 0; unit < UNITS; unit++) learner->rows[row][unit] += rate * gradients[unit];
    }
}

void learn(Learner *learner, const Rules *rules, const View *view, float target, float pace) {
    SuitActivations suits[SUITS];

    /* Step 1. The forward pass, and the error of its chance of winning. */
    float error = target - 1 / (1 + expf(-forward(learner, rules, view, suits)));

    /* Step 2. The gradient at each unit of the mixed layer. */
    float gradients[SUITS][MIXED_UNITS], rate = MIXING_RATE * pace;
    for (int suit = 0; suit < SUITS; suit++)
        for (int mixed = 0; mixed < MIXED_UNITS; mixed++)
            gradients[suit][mixed] =
                suits[suit].mixed[mixed] > 0 ? error * learner->output[mixed] : 0;

    /* Step 3. Carry the gradients back to the first layer, and update its rows. */
    for (int suit = 0; suit < SUITS; suit++) {
        float unit_gradients[UNITS] = {0};
        for (int unit = 0; unit < UNITS; unit++) {
            float sum = 0;
            for (int mixed = 0; mixed < MIXED_UNITS; mixed++)
                sum += gradients[suit][mixed] * learner->mixing[OWN_SUIT][unit][mixed] +
                       (gradients[suit][mixed] + gradients[3 - suit][mixed]) *
                           learner->mixing[OWN_COLOUR][unit][mixed] +
                       (gradients[suit ^ 1][mixed] + gradients[suit ^ 2][mixed]) *
                           learner->mixing[OTHER_COLOUR][unit][mixed];
            unit_gradients[unit] = suits[suit].inputs[OWN_SUIT][unit] > 0 ? sum : 0;
        }
        move_rows(learner, &suits[suit], unit_gradients, ROW_RATE * pace);
    }

    /* Step 4. Update the mixed layer's weights. */
    for (int source = 0; source < SOURCES; source++)
        for (int unit = 0; unit < UNITS; unit++)
            for (int mixed = 0; mixed < MIXED_UNITS; mixed++) {
                float sum = 0;
                for (int suit = 0; suit < SUITS; suit++)
                    sum += suits[suit].inputs[source][unit] * gradients[suit][mixed];
                learner->mixing[source][unit][mixed] += rate * sum;
            }

    /* Step 5. Update the output's weights and the biases. */
    for (int suit = 0; suit < SUITS; suit++)
        for (int mixed = 0; mixed < MIXED_UNITS; mixed++) {
            learner->output[mixed] += rate * error * suits[suit].mixed[mixed];
            learner->bias[mixed] += rate * gradients[suit][mixed];
        }
}
