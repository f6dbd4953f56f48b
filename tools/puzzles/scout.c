/* Looks for puzzles: plays careless games, and points out positions in which one move seems to
   matter. Only about one game in a hundred gives a puzzle, so this part is C for speed. scout.h
   describes the public functions.

   A *step* is one move, or two of which the first only prepares the second. A *plan* is the
   moves up to the next draw or turned card. *Odds* are a chance of winning, from 0 to 1. */
#include "scout.h"
#include "../../solitaire/core/play_out.h"
#include <math.h>

enum { PROOF_BUDGET = 3000 }; /* The solver's work for one position, in states. */
/* Below the first chance of winning the game is given up. Above the second no move is weighed. */
static const double MIN_ODDS = 0.15, MAX_ODDS = 0.998;
/* A step is costly if its chance of winning is so much below the best step's. A draw needs more,
   since the network overrates its cost more than that of any other move. */
static const double MIN_COST = 0.24, MIN_COST_OF_A_DRAW = 0.33;

enum { DRAWING, WASTE_TO_PILE, WASTE_HOME, PILE_HOME, BETWEEN_PILES, KINDS_OF_MOVE };

struct Scout {
    Planner *planner;
    Solver *solver;
    const Weights *weights;
    int max_counted; /* See new_scout. */
    Game game;
    uint64_t random_state;
    bool plays_redeals;
    /* How often the careless player notices a move of each kind. Overlooked moves stay on offer,
       and so add up to positions with a choice. */
    int notice_percent[KINDS_OF_MOVE];
    Step steps[MAX_STEPS + 1]; /* Of the present position. The last is the draw or the redeal. */
    bool is_costly[MAX_STEPS + 1]; /* By step. */
    int count; /* Of the steps. It is 0 until weigh_steps has looked at the position. */
    Plan plan; /* Scratch space. */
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

/* A random number from 0 to `sides` - 1. */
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

/* Whether the move is a draw or a redeal. */
static bool is_draw(Move move) { return move.source == STOCK || move.target == STOCK; }

static int kind_of_move(Move move) {
    if (is_draw(move)) return DRAWING;
    if (move.source == WASTE) return move.target == HOME ? WASTE_HOME : WASTE_TO_PILE;
    return move.target == HOME ? PILE_HOME : BETWEEN_PILES;
}

/* The chance of winning that the network's score stands for, after calibration. */
static double odds_of_score(const Scout *scout, int score) {
    double log_odds = scout->weights->slope * (double)score / SCORE_ONE + scout->weights->offset;
    return 1 / (1 + exp(-fmax(-30, log_odds / CALIBRATION_ONE)));
}

/* A rough chance of winning. With every card seen it is the solver's: 1, 0, or a half if it
   cannot tell. Otherwise it is the network's, for the view itself if `plan_has_ended`, or else
   for the end of the best plan. */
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

/* The rough chance of winning after a step, before any card that the step shows is seen. */
static double odds_after(Scout *scout, const Step *step) {
    const Rules *rules = &scout->planner->rules;
    View view = scout->game.view;
    if (is_draw(step->moves[0]) && view.unseen_stock) return quick_odds(scout, &view, true);
    for (int number = 0; number < step->length; number++)
        play_move(rules, &view, step->moves[number]);
    return quick_odds(scout, &view, turning_pile(rules, &view) != NO_PILE);
}

/* Lists the position's steps and marks the costly ones. Those of a single move are also added to
   `found`, unless the solver could not decide them. False if the game is as good as lost. */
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

/* A random one of the steps that the player notices, or else the draw. Costly steps are avoided,
   to keep the game in the balance. If the draw is costly, every step is noticed. */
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

/* Plays the move on the scout's game, and shows the card that it draws or uncovers. */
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
