/* The coach's best-first search for a *plan*: the moves up to and including the next one that
   reveals a card. Plan in core.h has the other ways in which one may end. The neural network scores
   each position. core.h and plan.h describe the public functions. */
#include "plan.h"

enum {
    /* Taken off a plan's score for each move, so that of two alike the shorter is better. */
    MOVE_COST = SCORE_ONE / 256,
    /* With cards face down and no draw left, the search may expand so many nodes, whatever its
       effort: for as long as an open node ranks above every node that turns a card. */
    MAX_EXPANSIONS = 120,
};

Planner *new_planner(const Rules *rules, const Weights *weights) {
    Planner *planner = calloc(1, sizeof *planner);
    if (!planner) return NULL;
    planner->rules = *rules;
    REQUIRE(!weights || has_features(rules));
    start_network(&planner->network, weights);
    return planner;
}

void free_planner(Planner *planner) { free(planner); }
int64_t planner_work(const Planner *planner) { return planner->score_count; }

int score_view(Planner *planner, const View *view) {
    planner->score_count++;
    if (is_won(&planner->rules, view)) return WON_SCORE;
    if (!planner->network.weights) return heuristic_score(&planner->rules, view);
    return network_score(&planner->network, &planner->rules, view);
}

int plan_value(int score, int moves) { return score - MOVE_COST * moves; }

/* Plays the step from the view `from`, and adds the scored result to the tree. Does nothing if
   the tree is full, or has that view already. */
static void add_node(Planner *planner, const Effort *effort, int parent, const View *from,
                     Step step) {
    const Rules *rules = &planner->rules;
    if (planner->node_count == MAX_NODES) return;
    Node *node = &planner->nodes[planner->node_count];
    node->view = *from;
    play_step(rules, &node->view, &step, NULL);
    uint64_t key = view_key(rules, &node->view);
    for (int other = 0; other < planner->node_count; other++)
        if (planner->keys[other] == key) return;
    planner->keys[planner->node_count++] = key;
    node->step = step;
    node->parent = parent;
    node->depth = parent == NO_NODE ? 0 : planner->nodes[parent].depth + step.length;
    node->score = score_view(planner, &node->view);
    node->is_open = node->score != WON_SCORE && turning_pile(rules, &node->view) == NO_PILE;
    node->ends_plan = !node->is_open || can_draw(rules, &node->view);
    node->value = plan_value(node->score, node->depth);
    if (effort->noise) {
        uint64_t seed = (uint32_t)node->score + ((uint64_t)effort->noise_seed << 32);
        node->value += random_number(seed) % effort->noise;
    }
}

/* The node of the highest value among those that end a plan if `ending`, or else among the open
   ones. Of equals it takes the first. NO_NODE if there is none. */
static int best_node(const Planner *planner, bool ending) {
    int best = NO_NODE;
    for (int number = 0; number < planner->node_count; number++) {
        const Node *node = &planner->nodes[number];
        if (!(ending ? node->ends_plan : node->is_open)) continue;
        if (best == NO_NODE || node->value > planner->nodes[best].value) best = number;
    }
    return best;
}

void search_plans(Planner *planner, const View *view, const Effort *effort) {
    Node *nodes = planner->nodes;
    bool has_unseen = view->unseen_stock || count_hidden(&planner->rules, view);
    planner->start = *view;
    planner->node_count = 0;
    add_node(planner, effort, NO_NODE, view, (Step){0});
    for (int expansions = 0;; expansions++) {
        /* Step 1. Find the best node to expand, and the best at which to stop. */
        int open = best_node(planner, false), end = best_node(planner, true);
        bool has_end = end != NO_NODE;
        bool is_promising = open != NO_NODE && (!has_end || nodes[open].value > nodes[end].value);

        /* Step 2. Record the best plan so far. With no draw left, there may be no node that ends
           a plan. The plan then stops on the way, at an open node. */
        planner->best = is_promising && (!has_end || !has_unseen) ? open : end;

        /* Step 3. Stop if nothing is open, if a win is found, or if the effort is spent. */
        if (open == NO_NODE || (has_end && nodes[end].score == WON_SCORE)) return;
        if (expansions >= (has_unseen && is_promising ? MAX_EXPANSIONS : effort->expansions))
            return;

        /* Step 4. Expand the open node. */
        nodes[open].is_open = false;
        int count = list_steps(&planner->rules, &nodes[open].view, planner->steps);
        for (int number = 0; number < count; number++)
            add_node(planner, effort, open, &nodes[open].view, planner->steps[number]);
    }
}

void append_path_moves(const Planner *planner, int number, Line *line) {
    const Node *node = &planner->nodes[number];
    if (node->parent != NO_NODE) append_path_moves(planner, node->parent, line);
    View view = node->parent == NO_NODE ? planner->start : planner->nodes[node->parent].view;
    play_step(&planner->rules, &view, &node->step, line);
}

bool find_plan(Planner *planner, const View *view, const Effort *effort, Plan *plan) {
    search_plans(planner, view, effort);
    if (planner->best == NO_NODE) return false;
    const Node *node = &planner->nodes[planner->best];
    plan->end = node->view;
    plan->score = node->score;
    plan->line.length = 0;
    append_path_moves(planner, planner->best, &plan->line);
    while (node->parent > 0) node = &planner->nodes[node->parent];
    plan->first_step = node->step;
    return true;
}

int score_next_cards(Planner *planner, const View *end, const Effort *effort, int *scores) {
    const Rules *rules = &planner->rules;
    if (!end->unseen_stock && turning_pile(rules, end) == NO_PILE) return 0;
    uint8_t cards[MAX_CARDS];
    int count = list_unseen(rules, end, cards);
    for (int number = 0; number < count; number++) {
        if (number && cards[number] == cards[number - 1]) {
            scores[number] = scores[number - 1];
            continue;
        }
        View view = *end;
        show_card(rules, &view, cards[number]);
        search_plans(planner, &view, effort);
        scores[number] =
            planner->best == NO_NODE ? -WON_SCORE : planner->nodes[planner->best].score;
    }
    return count;
}
