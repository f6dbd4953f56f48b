/* The neural network that scores a position for the coach. It runs once for each suit, with the
   same weights.

   The first layer adds up a row of weights for each of the suit's *features*, the facts that
   features.c finds. The second, *mixed* layer reads the first layers of the suit, of its colour
   and of the other colour. Both layers set negatives to zero (ReLU). The score is a weighted sum
   of all four mixed layers. The first layer's sums fit in 16 bits, so every processor has vector
   instructions for them. */
#include "network.h"

/* Adds the rows in `added` to the sums, and subtracts those in `removed`, which may be NULL. The
   sums may wrap round on the way, which does no harm to their final values. */
static inline void change_rows(const Weights *weights, const int16_t *added, const int16_t *removed,
                               int count, int16_t *sums) {
    Lanes totals[UNITS / LANES];
    memcpy(totals, sums, UNITS * sizeof *sums);
    for (int number = 0; number < count; number++) {
        const int16_t *new_row = weights->rows[added[number]];
        const int16_t *old_row = weights->rows[removed ? removed[number] : NO_FEATURE];
        for (int unit = 0; unit < UNITS; unit += LANES)
            totals[unit / LANES] += load(new_row + unit) - load(old_row + unit);
    }
    memcpy(sums, totals, UNITS * sizeof *sums);
}

void start_network(Network *network, const Weights *weights) {
    *network = (Network){.weights = weights};
    SuitFeatures none;
    for (int family = 0; family < CARD_FEATURES; family++)
        for (int card = 0; card < SUIT_CODES; card++) none.of_cards[family][card] = NO_FEATURE;
    for (int suit = 0; suit < SUITS; suit++)
        for (int copy = 0; copy < MAX_DECKS; copy++) network->last[suit][copy] = none;
}

/* Brings the sums, and `last`, from the features in `last` to those in `now`. */
static inline void update_sums(const Weights *weights, const SuitFeatures *now, SuitFeatures *last,
                               int16_t *sums) {
    Lanes flags = splat(0); /* A bit for each card of which a feature has changed. */
    for (int first = 0; first < SUIT_CODES; first += LANES) {
        Lanes differs = splat(0);
        for (int family = 0; family < CARD_FEATURES; family++)
            differs |= load(now->of_cards[family] + first) ^ load(last->of_cards[family] + first);
        flags |= (differs != 0) & (Lanes){1, 2, 4, 8, 16, 32, 64, 128} << first;
    }
    unsigned changed = 0;
    for (int lane = 0; lane < LANES; lane++) changed |= flags[lane];
    if (!changed) return;

    int16_t added[CARD_FEATURES * SUIT_CODES], removed[CARD_FEATURES * SUIT_CODES];
    int count = 0;
    for (; changed; changed &= changed - 1)
        for (int family = 0, card = __builtin_ctz(changed); family < CARD_FEATURES; family++) {
            added[count] = now->of_cards[family][card];
            removed[count] = last->of_cards[family][card];
            count += added[count] != removed[count];
        }
    change_rows(weights, added, removed, count, sums);
    *last = *now;
}

static inline int32_t weighted_sum(const int16_t *values, const int16_t *weights, int count) {
    int32_t sum = 0;
    for (int unit = 0; unit < count; unit++) sum += values[unit] * weights[unit];
    return sum;
}

int network_score(Network *network, const Rules *rules, const View *view) {
    const Weights *weights = network->weights;
    /* Step 1. Find the features. */
    Features features;
    find_features(rules, view, &features);

    /* Step 2. The first layer: each suit's sums, and those of each colour. */
    int16_t table[UNITS] = {0}, suits[SUITS][UNITS];
    int16_t colours[3 * UNITS] = {0}; /* Black, red, black: the other colour follows each. */
    change_rows(weights, features.of_table, NULL, TABLE_FEATURES, table);
    for (int suit = 0; suit < SUITS; suit++) {
        int16_t *sums = network->sums[suit];
        const int16_t *foundations = weights->rows[features.of_foundations[suit]];
        for (int copy = 0; copy < rules->decks; copy++)
            update_sums(weights, &features.of_suits[suit][copy], &network->last[suit][copy], sums);
        for (int unit = 0; unit < UNITS; unit++) {
            int16_t sum = sums[unit] + table[unit] + foundations[unit];
            suits[suit][unit] = sum > 0 ? sum : 0;
            colours[UNITS * is_red(suit) + unit] += suits[suit][unit];
        }
    }
    memcpy(colours + 2 * UNITS, colours, UNITS * sizeof *colours);

    /* Step 3. The mixed layer, and the weighted sum of its units. */
    int64_t total = 0;
    for (int unit = 0; unit < MIXED_UNITS; unit++) {
        int32_t by_colour[2];
        for (int red = 0; red < 2; red++)
            by_colour[red] = weights->bias[unit] * ROW_ONE +
                             weighted_sum(colours + UNITS * red, weights->colours[unit], 2 * UNITS);
        for (int suit = 0; suit < SUITS; suit++) {
            int32_t own = weighted_sum(suits[suit], weights->own_suit[unit], UNITS);
            total += (int64_t)max(by_colour[is_red(suit)] + own, 0) * weights->output[unit];
        }
    }

    /* Step 4. Rescale from the product of the three layers' scales to that of a score. */
    return total >> __builtin_ctzll((int64_t)ROW_ONE * MIXING_ONE * OUTPUT_ONE / SCORE_ONE);
}

/* Counts points for empty piles, and against each card in the piles or the waste: more if it is
   face down, or lies on a card on which it does not fit. The stock does not count. 25 points make
   one unit of log odds. */
int heuristic_score(const Rules *rules, const View *view) {
    int face_down = count_hidden(rules, view) - (turning_pile(rules, view) != NO_PILE);
    int points = 40 - 2 * size_of(view, waste_heap(rules)) - 4 * face_down;
    for (int pile = 0; pile < rules->piles; pile++) {
        const uint8_t *cards = cards_in(view, pile);
        int size = size_of(view, pile);
        points += 2 * is_space(view, pile) - size;
        for (int depth = 1; depth < size; depth++)
            points -= 2 * !lands_on(rules, cards[depth], cards[depth - 1]);
    }
    return points * (SCORE_ONE / 25);
}
