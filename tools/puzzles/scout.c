/* Plays careless games, and points out positions in which one move seems to matter. Only about one
   game in a hundred gives a puzzle, so this part is C for speed. */
#include "scout.h"
#include "../../solitaire/core/play_out.h"
#include <math.h>

enum { PROOF_BUDGET = 3000 };
static const double MIN_ODDS = 0.15, MAX_ODDS = 0.998;
/* The network overrates what a draw costs, more than it does for any other move. */
static const double MIN_COST = 0.24, MIN_COST_OF_A_DRAW = 0.33;

enum { DRAWING, WASTE_TO_PILE, WASTE_HOME, PILE_HOME, BETWEEN_PILES, KINDS_OF_MOVE };

struct Scout {
    Planner *planner;
    Solver *solver;
    const Weights *weights;
    int max_counted;
    Game game;
    uint64_t random_state;
    bool plays_redeals;
    int notice_percent[KINDS_OF_MOVE]; /* In per cent. Moves that are overlooked stay on offer, and
                                   pile up. */
    Step steps[MAX_STEPS + 1];
    bool is_costly[MAX_STEPS + 1];
    int count; /* Of the steps. It is 0 until the position has been looked at. */
    Plan plan;
};

Scout *new_scout(const Rules *rules, const Weights *weights, int max_counted) {
    Scout *scout = calloc(1, sizeof *scout);
    REQUIRE(scout);
    scout->planner = new_planner(rules, weights);
    scout->solver = new_solver(rules, SHORT_SEARCH_MEBIBYTES);
    scout->weights = weights;
    scout->max_counted = max_counted;
    return scout;
}

static int roll_die(Scout *scout, int sides) {
    return random_number(scout->random_state++) % sides;
}

void start_scouting(Scout *scout, const Game *deal, uint64_t seed, bool plays_redeals) {
    static const int shares[] = {10, 50, 90};
    scout->game = *deal;
    scout->random_state = random_number(seed);
    scout->plays_redeals = plays_redeals;
    scout->count = 0;
    for (int kind = 0; kind < KINDS_OF_MOVE; kind++)
        scout->notice_percent[kind] = shares[roll_die(scout, 3)];
}

static bool is_draw(Move move) { return move.source == STOCK || move.target == STOCK; }

static int kind_of_move(Move move) {
    if (is_draw(move)) return DRAWING;
    if (move.source == WASTE) return move.target == HOME ? WASTE_HOME : WASTE_TO_PILE;
    return move.target == HOME ? PILE_HOME : BETWEEN_PILES;
}

static double odds_of_score(const Scout *scout, int score) {
    double log_odds = scout->weights->slope * (double)score / SCORE_ONE + scout->weights->offset;
    return 1 / (1 + exp(-fmax(-30, log_odds / CALIBRATION_ONE)));
}

/* With every card seen, the solver's: 1, 0, or a half if it cannot tell. Else the network's. */
static double quick_odds(Scout *scout, const View *view, bool plan_has_ended) {
    static const Effort effort = {.expansions = DEFAULT_EXPANSIONS};
    if (!count_unseen(&scout->planner->rules, view)) {
        start_solving(scout->solver, &(Game){.view = *view}, 0);
        Verdict verdict = solve_further(scout->solver, PROOF_BUDGET, NULL);
        return verdict == WON ? 1 : verdict == LOST ? 0 : 0.5;
    }
    if (plan_has_ended) return odds_of_score(scout, score_view(scout->planner, view));
    if (!find_plan(scout->planner, view, &effort, &scout->plan)) return 0;
    return odds_of_score(scout, scout->plan.score);
}

static double odds_after(Scout *scout, const Step *step) {
    const Rules *rules = &scout->planner->rules;
    View view = scout->game.view;
    if (is_draw(step->moves[0]) && view.unseen_stock) return quick_odds(scout, &view, true);
    for (int number = 0; number < step->length; number++)
        play_move(rules, &view, step->moves[number]);
    return quick_odds(scout, &view, turning_pile(rules, &view) != NO_PILE);
}

/* Lists the steps and marks the costly ones. False if the game is as good as lost. */
static bool weigh_steps(Scout *scout, CostlyMoves *found) {
    const Rules *rules = &scout->planner->rules;
    const View *view = &scout->game.view;
    int count = list_steps(rules, view, scout->steps), unseen = count_unseen(rules, view), best = 0;
    scout->steps[count++] = (Step){1, {stock_size(rules, view) ? DRAW : REDEAL}};
    scout->count = count;
    memset(scout->is_costly, false, count);
    if (count == 1 || count > MAX_OPTIONS || (unseen && unseen <= scout->max_counted)) return true;
    double now = quick_odds(scout, view, false), odds[MAX_OPTIONS];
    if (now < MIN_ODDS || (!unseen && now < 1)) return false;
    if (unseen && now > MAX_ODDS) return true;
    for (int number = 0; number < count; number++) {
        odds[number] = odds_after(scout, &scout->steps[number]);
        if (odds[number] > odds[best]) best = number;
    }
    for (int number = 0; number < count; number++) {
        double min_cost = number == count - 1 ? MIN_COST_OF_A_DRAW : MIN_COST;
        scout->is_costly[number] = odds[best] - odds[number] >= min_cost;
        if (scout->steps[number].length > 1) continue;
        Move move = scout->steps[number].moves[0];
        bool is_undecided = !unseen && odds[number] > 0;
        if (scout->is_costly[number] && !is_undecided)
            ((Move *)found->costly)[found->costly_count++] = move;
    }
    return true;
}

/* Any step that is noticed, or else a draw. Costly ones are left, to keep the game in balance. */
static const Step *careless_step(Scout *scout) {
    int draw = scout->count - 1, chosen = draw, seen = 0;
    for (int number = 0; number < draw; number++) {
        int kind = kind_of_move(scout->steps[number].moves[0]);
        bool is_noticed =
            scout->is_costly[draw] || roll_die(scout, 100) < scout->notice_percent[kind];
        if (is_noticed && !scout->is_costly[number] && !roll_die(scout, ++seen)) chosen = number;
    }
    return &scout->steps[chosen];
}

static void make_scouts_move(Scout *scout, Move move, Line *played) {
    const Rules *rules = &scout->planner->rules;
    if (!is_draw(move)) {
        add_move(played, move);
        play_move(rules, &scout->game.view, move);
    }
    if (is_draw(move) || turning_pile(rules, &scout->game.view) != NO_PILE)
        turn_or_draw(rules, &scout->game, played);
}

bool scout_further(Scout *scout, Line *played, View *view, CostlyMoves *found) {
    const Rules *rules = &scout->planner->rules;
    while (scout->plays_redeals ? can_draw(rules, &scout->game.view)
                                : scout->game.view.unseen_stock) {
        Move safe;
        *found = (CostlyMoves){0};
        if (scout->count) {
            Step step = *careless_step(scout);
            for (int number = 0; number < step.length; number++)
                make_scouts_move(scout, step.moves[number], played);
            scout->count = 0;
        } else if (find_safe_move(rules, &scout->game.view, &safe)) {
            make_scouts_move(scout, safe, played);
        } else if (!weigh_steps(scout, found)) {
            return false;
        } else if (found->costly_count) {
            *view = scout->game.view;
            return true;
        }
    }
    return false;
}
