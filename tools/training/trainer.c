/* The network plays games against the cards, and learns from them by TD(lambda). */
#include "trainer.h"
#include "../../solitaire/core/play_out.h"
#include "learning.h"
#include <math.h>

enum { MEMORY = 400000, LONGEST_GAME = 2000, GAMES_BETWEEN_ROUNDINGS = 200 };

typedef struct {
    View view;
    float estimate, target;
    bool explored;
} Example;

struct Trainer {
    Learner learner;
    Planner *planner;
    Weights *weights;
    uint64_t dice, remembered;
    Example memory[MEMORY], trail[LONGEST_GAME];
};

Trainer *new_trainer(const Rules *rules, Weights *weights, const Weights *earlier) {
    Trainer *trainer = calloc(1, sizeof *trainer);
    REQUIRE(trainer && (trainer->planner = new_planner(rules, weights)));
    trainer->weights = weights;
    start_learning(&trainer->learner, weights->units, earlier);
    return trainer;
}

void free_trainer(Trainer *trainer) {
    free_planner(trainer->planner);
    free(trainer);
}

static int random_below(Trainer *trainer, int count) {
    return random_number(trainer->dice++) % count;
}
static float random_share(Trainer *trainer) {
    return random_below(trainer, 1 << 24) / (float)(1 << 24);
}
static float chance_of(int score) { return 1 / (1 + expf(-fmaxf(-30, score / (float)SCORE_ONE))); }

/* Plays as a casual player might, to reach the positions that a review has to judge. */
static void play_casually(Trainer *trainer, Game *game, int moves) {
    const Rules *rules = &trainer->planner->rules;
    Step *steps = trainer->planner->steps;
    float attention = 0.7f + 0.3f * random_share(trainer);
    while (moves--) {
        int count = list_steps(rules, &game->view, steps), chosen = -1;
        float best = 0;
        for (int number = 0; number < count; number++) {
            float liking = random_share(trainer) + (steps[number].moves[0].target == HOME);
            if (random_share(trainer) < attention && liking > best) best = liking, chosen = number;
        }
        if (chosen >= 0) play_step(rules, &game->view, &steps[chosen], NULL);
        if (chosen < 0 || turning_pile(rules, &game->view) != NO_PILE)
            close_plan(rules, game, NULL);
    }
}

/* Leaves in the trail each view that the network was trusted on. Returns the game's reward. */
static float play_to_learn(Trainer *trainer, Game *game, const Lesson *lesson, int *length) {
    Planner *planner = trainer->planner;
    const Node *nodes = planner->nodes;
    while (*length < LONGEST_GAME - 2) {
        search_plans(planner, &game->view, &(Effort){.expansions = lesson->expansions});
        if (nodes[0].score == WON_SCORE) return 1;
        if (!nodes[0].ends_plan)
            trainer->trail[(*length)++] =
                (Example){.view = nodes[0].view, .estimate = chance_of(nodes[0].score)};
        if (planner->best == NO_NODE) break;
        const Node *best = &nodes[planner->best],
                   *chosen = &nodes[random_below(trainer, planner->node_count)];
        if (random_share(trainer) >= lesson->exploring || !chosen->ends_plan) chosen = best;
        game->view = chosen->view;
        if (chosen->ends_plan && chosen->score != WON_SCORE)
            trainer->trail[(*length)++] =
                (Example){game->view, chance_of(best->score), 0, chosen != best};
        if (chosen->score >= lesson->settled &&
            (chosen->score == WON_SCORE || random_below(trainer, 8)))
            return 1;
        if (chosen->ends_plan) close_plan(&planner->rules, game, NULL);
    }
    Faces pack = whole_pack(&planner->rules);
    int home = __builtin_popcountll(game->view.home[0] & pack) +
               __builtin_popcountll(game->view.home[1] & pack);
    return lesson->home_share * home / (planner->rules.decks * __builtin_popcountll(pack));
}

static void learn_from_trail(Trainer *trainer, int length, float target, const Lesson *lesson) {
    for (int number = length - 1; number >= 0; number--) {
        Example *example = &trainer->trail[number];
        example->target = target;
        trainer->memory[trainer->remembered++ % MEMORY] = *example;
        /* What followed an exploring choice says nothing about what came before it. */
        float trust = example->explored ? 0 : lesson->trace_decay;
        target = trust * target + (1 - trust) * example->estimate;
    }
    int stored = trainer->remembered < MEMORY ? trainer->remembered : MEMORY;
    for (int replay = 0; replay < length * lesson->replays; replay++) {
        const Example *example = &trainer->memory[random_below(trainer, stored)];
        learn(&trainer->learner, &trainer->planner->rules, &example->view, example->target,
              lesson->pace);
    }
}

/* The cards of `deal` that are in view are replaced, so any deal serves. Returns the share won. */
float train(Trainer *trainer, const View *deal, int games, const Lesson *lesson) {
    const Rules *rules = &trainer->planner->rules;
    int won = 0, in_view = deal->starts[rules->piles];
    for (int number = 0; number < games; number++) {
        Game game = {.view = {.home = {deal->home[0], deal->home[1]}}};
        shuffle_unseen(rules, &game, random_below(trainer, INT32_MAX));
        game.view = *deal;
        memcpy(game.view.cards, game.placing, in_view);
        memmove(game.placing, game.placing + in_view, MOST_CARDS - in_view);
        if (random_share(trainer) < lesson->casual_share)
            play_casually(trainer, &game, random_below(trainer, 110 * rules->decks - 50));
        int length = 0;
        float reward = play_to_learn(trainer, &game, lesson, &length);
        won += reward == 1;
        learn_from_trail(trainer, length, reward, lesson);
        if (number % GAMES_BETWEEN_ROUNDINGS == 0 || number == games - 1) {
            round_weights(&trainer->learner, trainer->weights);
            start_network(&trainer->planner->network, trainer->weights);
        }
    }
    return won / (float)games;
}
