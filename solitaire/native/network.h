/* The score of a view. The twin of solitaire/coach/network.py, which describes the layers.

   A suit's sums fit in 16 bits, and the mixing is stored as one row for each result. Both let any
   compiler use the vector instructions that every processor has. */

enum { UNITS = 48, MIXED = 32, ONE = 1 << 16, BIAS_SCALE = 1 << 11, OUTPUT_SHIFT = 17 };

typedef struct {
    int16_t rows[ROWS][UNITS];
    int16_t own_suit[MIXED][UNITS], own_colour[MIXED][UNITS], other_colour[MIXED][UNITS];
    int16_t bias[MIXED], output[MIXED];
} Weights;

static const Weights *weights; /* None for a variant that has not been trained. */
static uint32_t scores_given;

static int32_t weighted(const int16_t *values, const int16_t *by) {
    int32_t sum = 0;
    EACH(u, UNITS) sum += values[u] * by[u];
    return sum;
}

static void add_rows(int16_t *restrict sums, const int *rows, int count) {
    typedef uint16_t Lanes __attribute__((vector_size(16), aligned(2), may_alias));
    Lanes *to = (Lanes *)sums, a = to[0], b = to[1], c = to[2], d = to[3], e = to[4], f = to[5];
    EACH(n, count) {
        const Lanes *row = (const Lanes *)weights->rows[rows[n]];
        a += row[0], b += row[1], c += row[2], d += row[3], e += row[4], f += row[5];
    }
    to[0] = a, to[1] = b, to[2] = c, to[3] = d, to[4] = e, to[5] = f;
}

static int network_score(const View *view) {
    Rows chosen;
    int16_t shared[UNITS] = {0}, suits[4][UNITS], colours[2][UNITS] = {{0}};
    select_rows(view, &chosen);
    add_rows(shared, chosen.shared, SHARED_ROWS);
    EACH(suit, 4) {
        memcpy(suits[suit], shared, sizeof shared);
        add_rows(suits[suit], chosen.of_suit[suit], chosen.count[suit]);
        EACH(u, UNITS) colours[RED(16 * suit)][u] += suits[suit][u] = MAX(suits[suit][u], 0);
    }
    int64_t total = 0;
    EACH(m, MIXED) {
        int32_t by_colour[2];
        EACH(red, 2)
            by_colour[red] = weights->bias[m] * BIAS_SCALE + weighted(colours[red], weights->own_colour[m]) +
                             weighted(colours[!red], weights->other_colour[m]);
        EACH(suit, 4) {
            int32_t mixed = by_colour[RED(16 * suit)] + weighted(suits[suit], weights->own_suit[m]);
            total += (int64_t)MAX(mixed, 0) * weights->output[m];
        }
    }
    return (int)(total >> OUTPUT_SHIFT);
}

static int rule_of_thumb(const View *view) {
    int points = 40 - 2 * view->waste.length - 4 * (count_hidden(view) - (turning_pile(view) >= 0));
    EACH(pile, rules.piles) {
        const Cards *cards = &view->piles[pile];
        points += 2 * (!cards->length && !view->hidden[pile]) - cards->length;
        for (int index = 1; index < cards->length; index++) points -= 2 * !lies_on_parent(cards, index);
    }
    return points * (ONE / 25);
}

static int score_of(const View *view) {
    scores_given++;
    return weights ? network_score(view) : rule_of_thumb(view);
}
