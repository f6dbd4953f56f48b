/* Trains the coach's neural network by self-play, with TD(lambda) and a replay buffer. trainer.h
   describes the public functions.

   In each turn the planner chooses a *plan*: the moves up to the next draw or turned card. A
   *step* is one move, or two of which the first only prepares the second. *Home* is the
   foundations. */
#include "trainer.h"
#include "../../solitaire/core/play_out.h"
#include "learning.h"
#include <math.h>

enum { REPLAY_BUFFER_SIZE = 400000, MAX_TRAJECTORY_LENGTH = 2000 }; /* In examples. */
/* The planner plays with fixed-point weights, which are renewed after so many games. */
enum { GAMES_BETWEEN_ROUNDINGS = 200 };
enum { MAX_BLIND_DRAWS = 20 }; /* A weak player draws fewer cards in a row without looking. */
/* For an ending that the solver cannot decide. The hints win about half of those. */
static const float UNDECIDED_REWARD = 0.5f;
/* The share that is kept of the weak openings that seem certainly won or lost. */
static const float DECIDED_SHARE = 0.15f;

/* One position to learn from. */
typedef struct {
    View view;
    float estimate; /* The network's chance of winning with the best plan of that turn. */
    float target; /* The chance that it should learn to give. */
    bool was_random; /* Whether a random plan led here, in place of the best. */
} Example;

/* The positions at which the network's score was relied on, in one part of a game, in order. */
typedef struct {
    int length;
    Example examples[MAX_TRAJECTORY_LENGTH];
} Trajectory;

struct Trainer {
    Learner learner;
    Planner *planner;
    Solver *solver;
    Weights *weights;
    uint64_t random_state, examples_added;
    Example replay_buffer[REPLAY_BUFFER_SIZE]; /* A ring of the latest examples. */
    Trajectory opening, ending; /* Before and after the last unseen card is seen. */
};

Trainer *new_trainer(const Rules *rules, Weights *weights, const Weights *earlier) {
    Trainer *trainer = calloc(1, sizeof *trainer);
    REQUIRE(trainer && (trainer->planner = new_planner(rules, weights)));
    REQUIRE((trainer->solver = new_solver(rules, SHORT_SEARCH_MEBIBYTES)));
    trainer->weights = weights;
    start_learning(&trainer->learner, earlier);
    return trainer;
}

void free_trainer(Trainer *trainer) {
    free_planner(trainer->planner);
    free_solver(trainer->solver);
    free(trainer);
}

static int random_below(Trainer *trainer, int count) {
    return random_number(trainer->random_state++) % count;
}

/* A random number from 0 up to 1. */
static float random_share(Trainer *trainer) {
    return random_below(trainer, 1 << 24) / (float)(1 << 24);
}

/* The chance of winning that a score stands for. */
static float chance_of(int score) { return 1 / (1 + expf(-fmaxf(-30, score / (float)SCORE_ONE))); }

/* A simulated weak player: how likely it is to notice each kind of move, and to begin a run of
   draws without looking. */
typedef struct {
    float home, from_waste, between_piles, blind_draw_chance;
} Style;

/* A chance of noticing one kind of move. Half of the players notice nearly every such move, and
   the others may notice any share. */
static float random_attention(Trainer *trainer) {
    if (random_below(trainer, 2)) return 0.8f + 0.2f * random_share(trainer);
    return fmaxf(0, 1.2f * random_share(trainer) - 0.2f);
}

static Style random_style(Trainer *trainer) {
    Style style = {.blind_draw_chance =
                       random_below(trainer, 2) ? 0.15f * random_share(trainer) : 0};
    style.home = random_attention(trainer);
    style.from_waste = random_attention(trainer);
    style.between_piles = random_attention(trainer);
    return style;
}

/* A random one of the steps that the player notices, and one that goes home if there is any.
   NULL means a draw. */
static const Step *noticed_step(Trainer *trainer, const View *view, const Style *style) {
    Step *steps = trainer->planner->steps;
    const Step *chosen = NULL;
    float best = 0;
    for (int left = list_steps(&trainer->planner->rules, view, steps); left--;) {
        Move move = steps[left].moves[0];
        float attention = move.target == HOME    ? style->home
                          : move.source == WASTE ? style->from_waste
                                                 : style->between_piles;
        float liking = random_share(trainer) + (move.target == HOME);
        if (random_share(trainer) < attention && liking > best) {
            best = liking;
            chosen = &steps[left];
        }
    }
    return chosen;
}

/* Plays so many steps as a random weak player might, to reach the kind of position that a review
   has to judge. */
static void play_weakly(Trainer *trainer, Game *game, int moves) {
    const Rules *rules = &trainer->planner->rules;
    Style style = random_style(trainer);
    int blind_draws = 0;
    while (moves--) {
        if (blind_draws)
            blind_draws--;
        else if (random_share(trainer) < style.blind_draw_chance)
            blind_draws = random_below(trainer, MAX_BLIND_DRAWS);
        const Step *step = blind_draws ? NULL : noticed_step(trainer, &game->view, &style);
        if (step) play_moves(rules, &game->view, step->moves, step->length);
        if (!step || turning_pile(rules, &game->view) != NO_PILE) turn_or_draw(rules, game, NULL);
    }
}

/* A newly shuffled game in the shape of `deal`, whose own cards are all replaced. */
static Game random_deal(Trainer *trainer, const View *deal) {
    const Rules *rules = &trainer->planner->rules;
    int in_view = deal->starts[rules->piles];
    Game game = {.view = {.home = {deal->home[0], deal->home[1]}}};
    shuffle_unseen(rules, &game, random_below(trainer, INT32_MAX));
    game.view = *deal;
    memcpy(game.view.cards, game.arrangement, in_view);
    memmove(game.arrangement, game.arrangement + in_view, MAX_CARDS - in_view);
    return game;
}

/* A game that a weak player has begun. One that seems won or lost already teaches little, and is
   seldom kept. */
static Game weak_opening(Trainer *trainer, const View *deal) {
    Planner *planner = trainer->planner;
    while (true) {
        Game game = random_deal(trainer, deal);
        play_weakly(trainer, &game, random_below(trainer, 100 * planner->rules.decks - 50));
        search_plans(planner, &game.view, &(Effort){.expansions = 2});
        float odds = planner->best == NO_NODE ? 0 : chance_of(planner->nodes[planner->best].score);
        if (random_share(trainer) < DECIDED_SHARE + 4 * odds * (1 - odds)) return game;
    }
}

static void add_to_trajectory(Trajectory *trajectory, View view, int score, bool was_random) {
    trajectory->examples[trajectory->length++] = (Example){view, chance_of(score), 0, was_random};
}

/* Why play_to_learn stopped. */
typedef enum { GAME_LOST, GAME_WON, ALL_SEEN } Stop;

/* Lets the network play, and records the trajectory. It plays until the game ends, or with
   `stops_when_seen` until no card is unseen. */
static Stop play_to_learn(Trainer *trainer, Game *game, const Lesson *lesson, bool stops_when_seen,
                          Trajectory *trajectory) {
    Planner *planner = trainer->planner;
    const Node *nodes = planner->nodes;
    trajectory->length = 0;
    while (trajectory->length < MAX_TRAJECTORY_LENGTH - 2) {
        if (stops_when_seen && !count_unseen(&planner->rules, &game->view)) return ALL_SEEN;
        search_plans(planner, &game->view, &(Effort){.expansions = lesson->expansions});
        if (nodes[0].score == WON_SCORE) return GAME_WON;
        if (!nodes[0].ends_plan)
            add_to_trajectory(trajectory, nodes[0].view, nodes[0].score, false);
        if (planner->best == NO_NODE) break;

        /* Take the best plan, or now and then a random one, to explore. */
        const Node *best = &nodes[planner->best];
        const Node *chosen = &nodes[random_below(trainer, planner->node_count)];
        if (random_share(trainer) >= lesson->exploring || !chosen->ends_plan) chosen = best;
        game->view = chosen->view;
        if (chosen->score == WON_SCORE) return GAME_WON;
        if (chosen->ends_plan)
            add_to_trajectory(trajectory, game->view, best->score, chosen != best);
        /* A game that seems won is cut short here, seven times in eight. */
        if (chosen->score >= lesson->settled && random_below(trainer, 8)) return GAME_WON;
        if (chosen->ends_plan) turn_or_draw(&planner->rules, game, NULL);
    }
    return GAME_LOST;
}

/* 1 for a win. A loss gets a small reward for the cards that went home. */
static float reward_of(const Rules *rules, const View *end, Stop stop, const Lesson *lesson) {
    if (stop == GAME_WON) return 1;
    FaceSet pack = whole_pack(rules);
    int home =
        __builtin_popcountll(end->home[0] & pack) + __builtin_popcountll(end->home[1] & pack);
    return lesson->home_share * home / (rules->decks * __builtin_popcountll(pack));
}

/* Gives each example its lambda-return as its target, from the final reward in `target`
   backwards, and stores it. Then learns from random examples of the replay buffer. */
static void learn_from_trajectory(Trainer *trainer, Trajectory *trajectory, float target,
                                  const Lesson *lesson) {
    for (int number = trajectory->length - 1; number >= 0; number--) {
        Example *example = &trajectory->examples[number];
        example->target = target;
        trainer->replay_buffer[trainer->examples_added++ % REPLAY_BUFFER_SIZE] = *example;
        /* What followed a random choice says nothing about what came before it. */
        float lambda = example->was_random ? 0 : lesson->trace_decay;
        target = lambda * target + (1 - lambda) * example->estimate;
    }
    int stored =
        trainer->examples_added < REPLAY_BUFFER_SIZE ? trainer->examples_added : REPLAY_BUFFER_SIZE;
    for (int replay = 0; replay < trajectory->length * lesson->replays; replay++) {
        const Example *example = &trainer->replay_buffer[random_below(trainer, stored)];
        learn(&trainer->learner, &trainer->planner->rules, &example->view, example->target,
              lesson->pace);
    }
}

/* Plays and learns from an ending in which every card has been seen. Returns the reward for the
   moves before it. The coach has the solver's help in such an ending, so that reward counts the
   solver's wins too. */
static float play_ending(Trainer *trainer, const Game *start, const Lesson *lesson) {
    Game game = *start;
    Stop stop = play_to_learn(trainer, &game, lesson, false, &trainer->ending);
    float reward = reward_of(&trainer->planner->rules, &game.view, stop, lesson);
    learn_from_trajectory(trainer, &trainer->ending, reward, lesson);
    if (stop == GAME_WON) return reward;
    start_solving(trainer->solver, start, 0);
    Verdict verdict = solve_further(trainer->solver, lesson->solver_budget, NULL);
    return verdict == WON ? 1 : verdict == LOST ? reward : UNDECIDED_REWARD;
}

float train(Trainer *trainer, const View *deal, int games, const Lesson *lesson) {
    int won = 0;
    for (int number = 0; number < games; number++) {
        bool is_weak = random_share(trainer) < lesson->weak_share;
        Game game = is_weak ? weak_opening(trainer, deal) : random_deal(trainer, deal);
        Stop stop = play_to_learn(trainer, &game, lesson, true, &trainer->opening);
        float reward = stop == ALL_SEEN
                           ? play_ending(trainer, &game, lesson)
                           : reward_of(&trainer->planner->rules, &game.view, stop, lesson);
        won += reward == 1;
        learn_from_trajectory(trainer, &trainer->opening, reward, lesson);
        if (number % GAMES_BETWEEN_ROUNDINGS == 0 || number == games - 1) {
            round_weights(&trainer->learner, trainer->weights);
            start_network(&trainer->planner->network, trainer->weights);
        }
    }
    return won / (float)games;
}
