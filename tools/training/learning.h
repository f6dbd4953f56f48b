/* The network in floats, in which it learns. solitaire/coach/network.py describes the layers. */
#include <math.h>

enum { OWN_SUIT, OWN_COLOUR, OTHER_COLOUR, SOURCES };

#define COLOUR(suit) ((suit) == 1 || (suit) == 2)

struct { float rows[ROWS][UNITS], mixing[SOURCES][UNITS][MIXED], bias[MIXED], output[MIXED]; } learned;

typedef struct { Rows rows; float suits[4][UNITS], colours[2][UNITS], mixed[4][MIXED]; } Activity;

static float forward(const View *view, Activity *seen) {
    float shared[UNITS] = {0}, by_colour[2][MIXED], logit = 0;
    select_rows(view, &seen->rows);
    EACH(n, SHARED_ROWS) EACH(u, UNITS) shared[u] += learned.rows[seen->rows.shared[n]][u];
    memset(seen->colours, 0, sizeof seen->colours);
    EACH(suit, 4) {
        float sum[UNITS];
        memcpy(sum, shared, sizeof sum);
        EACH(n, seen->rows.count[suit]) EACH(u, UNITS) sum[u] += learned.rows[seen->rows.of_suit[suit][n]][u];
        EACH(u, UNITS) seen->colours[COLOUR(suit)][u] += seen->suits[suit][u] = MAX(sum[u], 0);
    }
    EACH(colour, 2) {
        float sum[MIXED];
        memcpy(sum, learned.bias, sizeof sum);
        EACH(u, UNITS) EACH(m, MIXED)
            sum[m] += seen->colours[colour][u] * learned.mixing[OWN_COLOUR][u][m] +
                      seen->colours[!colour][u] * learned.mixing[OTHER_COLOUR][u][m];
        memcpy(by_colour[colour], sum, sizeof sum);
    }
    EACH(suit, 4) {
        float sum[MIXED];
        memcpy(sum, by_colour[COLOUR(suit)], sizeof sum);
        EACH(u, UNITS) EACH(m, MIXED) sum[m] += seen->suits[suit][u] * learned.mixing[OWN_SUIT][u][m];
        EACH(m, MIXED) seen->mixed[suit][m] = MAX(sum[m], 0);
    }
    EACH(suit, 4) EACH(m, MIXED) logit += seen->mixed[suit][m] * learned.output[m];
    return logit;
}

static int learned_score(const View *view) {
    Activity seen;
    return (int)(ONE * forward(view, &seen));
}

static float chance_of(float logit) { return 1 / (1 + expf(-logit)); }

/* One step down the gradient of the log loss. */
static void learn(const View *view, float target, float rate, float row_rate) {
    Activity seen;
    float error = target - chance_of(forward(view, &seen));
    float mixed[4][MIXED], colours[2][MIXED] = {{0}}, shared[UNITS] = {0};
    EACH(suit, 4) EACH(m, MIXED)
        colours[COLOUR(suit)][m] += mixed[suit][m] = seen.mixed[suit][m] > 0 ? error * learned.output[m] : 0;
    EACH(suit, 4) {
        float units[UNITS] = {0};
        EACH(u, UNITS) if (seen.suits[suit][u] > 0) {
            float sum = 0;
            EACH(m, MIXED)
                sum += mixed[suit][m] * learned.mixing[OWN_SUIT][u][m] +
                       colours[COLOUR(suit)][m] * learned.mixing[OWN_COLOUR][u][m] +
                       colours[!COLOUR(suit)][m] * learned.mixing[OTHER_COLOUR][u][m];
            shared[u] += units[u] = row_rate * sum;
        }
        EACH(n, seen.rows.count[suit]) EACH(u, UNITS) learned.rows[seen.rows.of_suit[suit][n]][u] += units[u];
    }
    EACH(n, SHARED_ROWS) EACH(u, UNITS) learned.rows[seen.rows.shared[n]][u] += shared[u];
    EACH(suit, 4) {
        EACH(u, UNITS) EACH(m, MIXED) learned.mixing[OWN_SUIT][u][m] += rate * seen.suits[suit][u] * mixed[suit][m];
        EACH(m, MIXED) learned.output[m] += rate * error * seen.mixed[suit][m];
        EACH(m, MIXED) learned.bias[m] += rate * mixed[suit][m];
    }
    EACH(colour, 2) EACH(u, UNITS) EACH(m, MIXED) {
        learned.mixing[OWN_COLOUR][u][m] += rate * seen.colours[colour][u] * colours[colour][m];
        learned.mixing[OTHER_COLOUR][u][m] += rate * seen.colours[!colour][u] * colours[colour][m];
    }
}
