/* Self-play and learning. tools/training/trainer.py compiles this file and calls what is not
   static in it. */
#include "../../solitaire/native/view.h"
#include "../../solitaire/native/features.h"
#include "../../solitaire/native/network.h"
#include "../../solitaire/native/search.h"
#include "../../solitaire/native/game.h"
#include "learning.h"

enum { MEMORY = 120000, LONGEST_GAME = 2000 };

typedef struct { View view; float estimate, target; int explored; } Example;
typedef struct { float rate, row_rate, home_share, casual_share, exploring, lambda; int replays, expansions; } Lesson;

static Example memory[MEMORY], trail[LONGEST_GAME];
static uint64_t remembered, dice = 1;

static float roll(void) { return (next_random(&dice) >> 40) / (float)(1 << 24); }

static int count_home(const View *view) {
    int count = 0;
    for (int card = 0; card < CODES; card++) count += RANK(card) ? view->home[card] : 0;
    return count;
}

static void deal(Game *game, uint64_t seed) {
    uint8_t pack[104];
    int size = 52 * rules.decks, dealt = rules.rows * rules.piles;
    EACH(n, size) pack[n] = n / 13 % 4 * 16 + n % 13 + 1;
    shuffle(pack, size, seed);
    memset(game, 0, sizeof *game);
    View *view = &game->view;
    EACH(n, dealt) {
        int pile = n % rules.piles;
        if (n / rules.piles < rules.hidden_rows) game->face_down[pile][view->hidden[pile]++] = pack[n];
        else view->piles[pile].cards[view->piles[pile].length++] = pack[n];
    }
    EACH(n, size - dealt) game->stock[n] = pack[size - 1 - n]; /* The next draw last. */
    EACH(suit, 4) view->home[16 * suit] = rules.decks;
    view->stock_size = size - dealt;
    view->redeals = rules.redeals;
}

/* Plays as a casual player might, to reach the positions that a review has to judge. */
static void play_casually(Game *game, int moves) {
    Step steps[MOST_STEPS];
    float attention = 0.7 + 0.3 * roll();
    while (moves--) {
        int count = list_steps(&game->view, steps), chosen = -1;
        float best = 0;
        EACH(n, count) {
            float liking = roll() < attention ? roll() + (steps[n].moves[0].target == HOME) : 0;
            if (liking > best) best = liking, chosen = n;
        }
        if (chosen >= 0) EACH(n, steps[chosen].length) play(&game->view, steps[chosen].moves[n]);
        else if (can_draw(&game->view)) draw_or_redeal(game);
        turn_card(game);
    }
}

/* Plays a game to its end, and leaves in `trail` each view that the network was trusted on. */
static int play_to_learn(Game *game, const Lesson *lesson) {
    Searcher searcher = {learned_score, lesson->expansions, 0};
    int length = 0;
    while (!is_won(&game->view) && length < LONGEST_GAME - 2) {
        int best = search(&searcher, &game->view, 0), chosen = best;
        if (!nodes[0].ends) trail[length++] = (Example){nodes[0].view, chance_of(nodes[0].score / (float)ONE)};
        if (best < 0) break;
        float estimate = chance_of(nodes[best].score / (float)ONE);
        if (roll() < lesson->exploring) chosen = next_random(&dice) % node_count;
        if (!nodes[chosen].ends) chosen = best;
        game->view = nodes[chosen].view;
        if (is_won(&game->view) || !nodes[chosen].ends) continue;
        trail[length++] = (Example){game->view, estimate, 0, chosen != best};
        close_plan(game);
    }
    return length;
}

const int row_count = ROWS;

void set_rules(const Rules *wanted) {
    rules = *wanted;
    find_relatives();
}

void forget(void) {
    memset(&learned, 0, sizeof learned);
    remembered = 0, dice = 1;
    EACH(row, BY_PARENTS) EACH(u, UNITS) learned.rows[row][u] = 0.1 * (roll() - 0.5);
    EACH(source, SOURCES) EACH(u, UNITS) EACH(m, MIXED) learned.mixing[source][u][m] = (source ? 0.2 : 0.6) * (roll() - 0.5);
    EACH(m, MIXED) learned.bias[m] = 0.1, learned.output[m] = m % 2 ? 0.15 : -0.15;
}

/* TD(lambda) on seeds of 2^63 and up. Returns the share won of the games played from the deal. */
float train(int games, const Lesson *lesson) {
    int from_the_deal = 0, won = 0;
    EACH(number, games) {
        Game game;
        deal(&game, next_random(&dice) | 1ull << 63);
        int casual = roll() < lesson->casual_share;
        if (casual) play_casually(&game, roll() * (rules.decks > 1 ? 190 : 70));
        int length = play_to_learn(&game, lesson);
        from_the_deal += !casual, won += !casual && is_won(&game.view);
        float target = is_won(&game.view) ? 1 : lesson->home_share * count_home(&game.view) / (52 * rules.decks);
        for (int n = length - 1; n >= 0; n--) {
            trail[n].target = target;
            memory[remembered++ % MEMORY] = trail[n];
            /* What followed an exploring choice says nothing about what came before it. */
            target = trail[n].explored ? trail[n].estimate : lesson->lambda * target + (1 - lesson->lambda) * trail[n].estimate;
        }
        EACH(n, length * lesson->replays) {
            const Example *example = &memory[next_random(&dice) % MIN(remembered, MEMORY)];
            learn(&example->view, example->target, lesson->rate, lesson->row_rate);
        }
    }
    return won / (float)MAX(from_the_deal, 1);
}
