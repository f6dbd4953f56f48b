/* Games that the coach plays on, with the unseen cards shuffled. */
#include "play_out.h"

enum {
    PLANS_BETWEEN_TRIES = 8, /* After so many draws, the search is often much easier. */
    SHORT_TRIES_PER_BUDGET = 20, /* A short try is about one of the solver's attempts. */
};

/* Each card draws a lot, and the placing is in the order of the lots. So a shuffle keeps its order
   from one view to the next, and two views' odds differ little by chance. */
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
    int turning = turning_pile(rules, view), unseen = count_unseen(rules, view), at = unseen - 1;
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

/* Plays the best plan up to its end. False if nothing helps. */
static bool play_plan(Planner *planner, Game *game, const Effort *effort, Line *line) {
    search_plans(planner, &game->view, effort);
    if (planner->best == NO_NODE) return false;
    if (line) add_moves_to_node(planner, planner->best, line);
    game->view = planner->nodes[planner->best].view;
    return true;
}

static Verdict solve_game(Solver *solver, const Game *game, int budget, Line *line) {
    start_solving(solver, game, 0);
    return solve_further(solver, budget, line);
}

/* The network plays on, and the solver has a short try now and then. True if one of those wins. */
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

/* Most endings take the solver a moment. Where one does not, the hints follow the network, and that
   often leads to a win sooner than a long search does. Only the long search can prove a loss. */
static Verdict finish(Planner *planner, Solver *solver, const Game *game,
                      const PlayOutSettings *settings, Line *line) {
    int length = line ? line->length : 0;
    Verdict verdict = solve_game(solver, game, settings->budget / SHORT_TRIES_PER_BUDGET, line);
    if (verdict != UNDECIDED) return verdict;
    if (wins_further_on(planner, solver, *game, settings, line)) return WON;
    if (line) line->length = length;
    return solve_game(solver, game, settings->budget, line);
}

/* From the end of a plan to the end of the game. A win is a line that real cards can play. */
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
