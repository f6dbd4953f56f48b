/* Play-outs: games that the coach plays to their end on one arrangement of the unseen cards, to
   estimate the odds of winning. The planner, which sees only what a player sees, plays one
   *plan* (the moves up to and including the next one that reveals a card) after another. The
   solver, which sees every card, plays the ending. core.h describes the public functions and the
   other ways in which a plan may end. */
#include "play_out.h"

enum {
    /* The plans between two of the solver's tries. After so many draws, it often has an easier
       task. */
    PLANS_BETWEEN_TRIES = 8,
    /* A *short try* gets the budget divided by this: about one search without a restart. */
    SHORT_TRIES_PER_BUDGET = 20,
};

/* Sorts the unseen cards by a random key that depends only on the card and on `shuffle`. One
   shuffle therefore keeps its order from one view to the next, and two views' odds differ little
   by chance. */
void shuffle_unseen(const Rules *rules, Game *game, int shuffle) {
    uint8_t cards[MAX_CARDS];
    uint64_t sort_keys[MAX_CARDS];
    int count = list_unseen(rules, &game->view, cards);
    for (int number = 0; number < count; number++) {
        int copy = number && cards[number] == cards[number - 1], at = number;
        uint64_t sort_key = random_number(random_number(shuffle) + 2 * cards[number] + copy);
        for (; at && sort_keys[at - 1] > sort_key; at--) {
            sort_keys[at] = sort_keys[at - 1];
            game->arrangement[at] = game->arrangement[at - 1];
        }
        sort_keys[at] = sort_key;
        game->arrangement[at] = cards[number];
    }
}

bool turn_or_draw(const Rules *rules, Game *game, Line *line) {
    View *view = &game->view;
    int turning = turning_pile(rules, view), unseen = count_unseen(rules, view);
    int at = unseen - 1; /* The card's index in the arrangement, where the next draw is last. */
    if (turning != NO_PILE) {
        at = -1;
        for (int pile = 0; pile <= turning; pile++) at += view->hidden[pile];
    } else {
        if (!can_draw(rules, view)) return false;
        Move move = stock_size(rules, view) ? DRAW : REDEAL;
        add_move(line, move);
        if (!view->unseen_stock) {
            play_move(rules, view, move);
            return true;
        }
    }
    show_card(rules, view, game->arrangement[at]);
    memmove(game->arrangement + at, game->arrangement + at + 1, unseen - 1 - at);
    return true;
}

/* Plays the planner's best plan, without the draw or the turned card after it. False if there is
   no plan. */
static bool play_plan(Planner *planner, Game *game, const Effort *effort, Line *line) {
    search_plans(planner, &game->view, effort);
    if (planner->best == NO_NODE) return false;
    if (line) append_path_moves(planner, planner->best, line);
    game->view = planner->nodes[planner->best].view;
    return true;
}

static Verdict solve_game(Solver *solver, const Game *game, int budget, Line *line) {
    start_solving(solver, game, 0);
    return solve_further(solver, budget, line);
}

/* Lets the planner play on, on a copy of the game, and gives the solver a short try now and
   then. True if one of those tries wins. */
static bool wins_further_on(Planner *planner, Solver *solver, Game game,
                            const PlayOutSettings *settings, Line *line) {
    bool can_go_on = true;
    while (can_go_on) {
        for (int plans = 0; plans < PLANS_BETWEEN_TRIES && can_go_on; plans++)
            can_go_on = play_plan(planner, &game, &settings->effort, line) &&
                        turn_or_draw(&planner->rules, &game, line);
        Verdict verdict =
            solve_game(solver, &game, settings->budget / SHORT_TRIES_PER_BUDGET, line);
        if (verdict != UNDECIDED) return verdict == WON;
    }
    return false;
}

/* Decides the ending of a play-out. */
static Verdict finish(Planner *planner, Solver *solver, const Game *game,
                      const PlayOutSettings *settings, Line *line) {
    int length = line ? line->length : 0;

    /* Step 1. Give the solver a short try, which settles most endings. */
    Verdict verdict = solve_game(solver, game, settings->budget / SHORT_TRIES_PER_BUDGET, line);
    if (verdict != UNDECIDED) return verdict;

    /* Step 2. Follow the planner, as the hints would. That often wins sooner than a long search. */
    if (wins_further_on(planner, solver, *game, settings, line)) return WON;

    /* Step 3. Take those moves back and search in full, since only that can prove a loss. */
    if (line) line->length = length;
    return solve_game(solver, game, settings->budget, line);
}

Verdict play_out(Planner *planner, Solver *solver, Game *game, const PlayOutSettings *settings,
                 Line *line) {
    const Rules *rules = &planner->rules;
    int score = -WON_SCORE;
    while (true) {
        bool can_go_on = turn_or_draw(rules, game, line);
        if (count_unseen(rules, &game->view) <= settings->max_unseen ||
            score >= settings->sure_score)
            return finish(planner, solver, game, settings, line);
        if (!can_go_on || !play_plan(planner, game, &settings->effort, line)) return LOST;
        score = planner->nodes[planner->best].score;
    }
}
