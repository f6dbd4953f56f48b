/* Games that the coach plays on, with the unseen cards shuffled. */
#include "play_out.h"

/* Each card draws a lot, and the placing is in the order of the lots. So a shuffle keeps its order
   from one view to the next, and two views' odds differ little by chance. */
void shuffle_unseen(const Rules *rules, Game *game, int shuffle) {
    uint8_t cards[MOST_CARDS];
    uint64_t lots[MOST_CARDS];
    int count = list_unseen(rules, &game->view, cards);
    for (int number = 0; number < count; number++) {
        int copy = number && cards[number] == cards[number - 1], at = number;
        uint64_t lot = random_number(random_number(shuffle) + 2 * cards[number] + copy);
        for (; at && lots[at - 1] > lot; at--) {
            lots[at] = lots[at - 1];
            game->placing[at] = game->placing[at - 1];
        }
        lots[at] = lot;
        game->placing[at] = cards[number];
    }
}

bool close_plan(const Rules *rules, Game *game, Line *line) {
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
    show_card(rules, view, game->placing[at]);
    memmove(game->placing + at, game->placing + at + 1, unseen - 1 - at);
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

/* From the end of a plan to the end of the game. A win is a line that real cards can play. */
Verdict play_out(Planner *planner, Solver *solver, Game *game, const PlayOutRules *how,
                 Line *line) {
    const Rules *rules = &planner->rules;
    int score = -WON_SCORE;
    while (true) {
        if (!close_plan(rules, game, line)) return LOST;
        if (count_unseen(rules, &game->view) <= how->unseen || score >= how->settled) break;
        if (!play_plan(planner, game, &how->effort, line)) return LOST;
        score = planner->nodes[planner->best].score;
    }
    start_solving(solver, game, 0);
    return solve_further(solver, how->budget, line);
}
