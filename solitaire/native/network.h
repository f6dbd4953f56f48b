/* The network twice: in floats, to learn, and in the game's whole numbers, to play as it does.
   solitaire/coach/network.py describes the layers. */
#include <math.h>

enum { UNITS = 48, MIXED = 32, ONE = 1 << 16 };
enum { OWN_SUIT, OWN_COLOUR, OTHER_COLOUR, SOURCES };

#define EACH(index, count) for (int index = 0; index < (count); index++)
#define COLOUR(suit) ((suit) == 1 || (suit) == 2)
#define LAYERS(Number) struct { Number rows[ROWS][UNITS], mixing[SOURCES][UNITS][MIXED], bias[MIXED], output[MIXED]; }

LAYERS(float) learned;
LAYERS(int16_t) shipped;
const int row_count = ROWS;

typedef struct { Rows rows; float suits[4][UNITS], colours[2][UNITS], mixed[4][MIXED]; } Activity;

#define FORWARD(Number, weights, chosen, suits, colours, mixed, bias_scale)                          \
    Number shared[UNITS] = {0}, by_colour[2][MIXED];                                               \
    EACH(n, SHARED_ROWS) EACH(u, UNITS) shared[u] += weights.rows[chosen.shared[n]][u];             \
    memset(colours, 0, sizeof colours);                                                            \
    EACH(suit, 4) {                                                                                \
        Number sum[UNITS];                                                                         \
        memcpy(sum, shared, sizeof sum);                                                           \
        EACH(n, chosen.count[suit]) EACH(u, UNITS) sum[u] += weights.rows[chosen.of_suit[suit][n]][u]; \
        EACH(u, UNITS) colours[COLOUR(suit)][u] += suits[suit][u] = MAX(sum[u], 0);                \
    }                                                                                              \
    EACH(colour, 2) {                                                                              \
        Number sum[MIXED];                                                                         \
        EACH(m, MIXED) sum[m] = weights.bias[m] * bias_scale;                                      \
        EACH(u, UNITS) EACH(m, MIXED)                                                              \
            sum[m] += colours[colour][u] * weights.mixing[OWN_COLOUR][u][m] +                      \
                      colours[!colour][u] * weights.mixing[OTHER_COLOUR][u][m];                    \
        memcpy(by_colour[colour], sum, sizeof sum);                                                \
    }                                                                                              \
    EACH(suit, 4) {                                                                                \
        Number sum[MIXED];                                                                         \
        memcpy(sum, by_colour[COLOUR(suit)], sizeof sum);                                          \
        EACH(u, UNITS) EACH(m, MIXED) sum[m] += suits[suit][u] * weights.mixing[OWN_SUIT][u][m];   \
        EACH(m, MIXED) mixed[suit][m] = MAX(sum[m], 0);                                            \
    }

static float forward(const View *view, Activity *seen) {
    select_rows(view, &seen->rows);
    FORWARD(float, learned, seen->rows, seen->suits, seen->colours, seen->mixed, 1)
    float logit = 0;
    EACH(suit, 4) EACH(m, MIXED) logit += seen->mixed[suit][m] * learned.output[m];
    return logit;
}

static int learned_score(const View *view) {
    Activity seen;
    return (int)(ONE * forward(view, &seen));
}

static int shipped_score(const View *view) {
    Rows chosen;
    int32_t suits[4][UNITS], colours[2][UNITS], mixed[4][MIXED];
    select_rows(view, &chosen);
    FORWARD(int32_t, shipped, chosen, suits, colours, mixed, 2048)
    int64_t sum = 0;
    EACH(suit, 4) EACH(m, MIXED) sum += (int64_t)mixed[suit][m] * shipped.output[m];
    return (int)(sum >> 17);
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
