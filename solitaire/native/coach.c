/* What coach/compiled.py calls. All of it is in whole numbers, and every budget is a count, so every
   machine gives the same answers. */
#include "view.h"
#include "features.h"
#include "network.h"
#include "search.h"
#include "game.h"
#include "pieces.h"
#include "exact.h"

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT
#endif

enum { LONGEST_GAME = 2000 };

EXPORT void set_variant(const Rules *wanted, const Weights *trained) {
    rules = *wanted, weights = trained;
    if (weights) find_relatives();
}

EXPORT int score(const View *view) { return score_of(view); }
EXPORT int placing_of(const View *view, int number, uint8_t *placing) { return nth_placing(view, number, placing); }

/* LOST, WON or UNDECIDED, with every card in view. */
EXPORT int verdict(const View *view, const uint8_t *placing, int budget) {
    Game game;
    place(&game, view, placing);
    forget_notes(), effort = budget;
    return solve(&game, budget);
}

EXPORT int exact_plan(const View *view, int budget, int shortest, Odds *odds, Move *plan) {
    forget_notes(), effort = budget, search_count = 0;
    return best_odds_by(view, shortest, odds, plan);
}

EXPORT void exact_closing(const View *view, int budget, Odds *odds) {
    forget_notes(), effort = budget, search_count = 0;
    *odds = odds_of_closing(view);
}

/* Follows the network's hints, asking again after every move, while more than `unseen` cards are
   unseen. Returns the number of moves. */
EXPORT int follow_hints(const View *view, const uint8_t *placing, int unseen, int expansions, int variation, Move *moves) {
    Searcher searcher = {score_of, expansions, variation};
    Game game;
    int length = 0;
    place(&game, view, placing);
    while (count_unseen(&game.view) > unseen && !is_won(&game.view) && length < LONGEST_GAME &&
           choose_move(&searcher, &game.view, &moves[length]))
        play_move(&game, moves[length++]);
    return length;
}

/* A bit for each play-out that was won, and for each whose ending the solver did not decide. */
typedef struct { int won, undecided, work; } Batch;

/* From the end of a plan, on the placings from `first` on. Once few cards are unseen, the solver
   decides the rest. The work is counted in about microseconds. */
EXPORT void play_outs(const View *end, int first, int count, int expansions, int settled, int budget, Batch *batch) {
    *batch = (Batch){0};
    scores_given = 0;
    EACH(n, count) {
        uint8_t placing[MOST_CARDS];
        Game game;
        nth_placing(end, first + n, placing);
        place(&game, end, placing);
        close_plan(&game);
        int verdict = play_plans(&game, MOST_COUNTED, expansions, settled);
        forget_notes(), effort = budget;
        if (verdict == UNDECIDED) verdict = solve(&game, budget);
        batch->won |= (verdict == WON) << n;
        batch->undecided |= (verdict == UNDECIDED) << n;
        batch->work += budget - effort;
    }
    batch->work += 2 * rules.decks * scores_given;
}
