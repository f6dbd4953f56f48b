/* The search for a plan. The twin of solitaire/coach/search.py. */

enum { MOST_NODES = 4000, MOST_EXPANSIONS = 120, WON_SCORE = 1000 * ONE, STEP_COST = ONE / 256 };
enum { MOST_BANS = 64, VARIATION = ONE / 8 };

typedef struct { View view; Step step; int parent, score, worth, depth, ends, expanded; uint64_t key; } Node;
typedef struct { int (*score)(const View *); int expansions; uint64_t variation; } Searcher;
typedef struct { int count; Move moves[MOST_BANS]; } Bans;

static Node nodes[MOST_NODES];
static int node_count;

static int same_move(Move one, Move other) { return !memcmp(&one, &other, sizeof one); }

static void add_node(const Searcher *searcher, int parent, const View *from, const Step *step) {
    if (node_count == MOST_NODES) return;
    Node *node = &nodes[node_count];
    node->view = *from;
    node->step = *step;
    play_step(&node->view, step, 0);
    node->key = fingerprint(&node->view);
    EACH(n, node_count) if (nodes[n].key == node->key) return;
    int won = is_won(&node->view);
    node->parent = parent;
    node->depth = parent < 0 ? 0 : nodes[parent].depth + step->length;
    node->expanded = won || turning_pile(&node->view) >= 0;
    node->ends = node->expanded || can_draw(&node->view);
    node->score = won ? WON_SCORE : searcher->score(&node->view);
    node->worth = node->score - STEP_COST * node->depth;
    uint64_t whim = (uint32_t)node->score + (searcher->variation << 32);
    if (searcher->variation) node->worth += next_random(&whim) % VARIATION;
    node_count++;
}

/* The first of the best nodes that end a plan, or of those not yet expanded; -1 if there is none. */
static int best_node(int ending) {
    int best = -1;
    EACH(n, node_count)
        if ((ending ? nodes[n].ends : !nodes[n].expanded) && (best < 0 || nodes[n].worth > nodes[best].worth)) best = n;
    return best;
}

/* Returns the node at which the plan stops, or -1 if nothing helps. */
static int search(const Searcher *searcher, const View *view, const Bans *bans) {
    Step steps[MOST_STEPS], none = {0};
    int unseen = count_unseen(view), open, end;
    node_count = 0;
    add_node(searcher, -1, view, &none);
    for (int expansions = 0;; expansions++) {
        open = best_node(0), end = best_node(1);
        if (open < 0 || expansions == MOST_EXPANSIONS || (end >= 0 && nodes[end].score == WON_SCORE)) break;
        int promising = end < 0 || nodes[open].worth > nodes[end].worth;
        if (expansions >= searcher->expansions && !(unseen && promising)) break;
        nodes[open].expanded = 1;
        int count = list_steps(&nodes[open].view, steps);
        EACH(n, count) {
            int banned = 0;
            EACH(b, open || !bans ? 0 : bans->count) banned |= same_move(bans->moves[b], steps[n].moves[0]);
            if (!banned) add_node(searcher, open, &nodes[open].view, &steps[n]);
        }
    }
    if (end < 0 || (!unseen && open >= 0 && nodes[open].worth > nodes[end].worth)) return open;
    return end;
}

static const Move DRAW = {STOCK, WASTE, 1}, REDEAL = {WASTE, STOCK, 1};

/* The first step of the best plan; its length is 0 if nothing helps. */
static Step first_step(const Searcher *searcher, const View *view, const Bans *bans) {
    Step step = {1};
    if (find_safe_move(view, &step.moves[0])) return step;
    int node = search(searcher, view, bans);
    if (node <= 0) return (Step){node == 0, {view->stock_size ? DRAW : REDEAL}};
    while (nodes[node].parent) node = nodes[node].parent;
    return nodes[node].step;
}

/* The hint: a slide is played only if the next hint will then use it. Says whether there is one. */
static int choose_move(const Searcher *searcher, const View *view, Move *move) {
    Bans bans = {0};
    for (;;) {
        Step step = first_step(searcher, view, &bans), steps[MOST_STEPS];
        *move = step.moves[0];
        if (step.length < 2) return step.length;
        View after = *view;
        play(&after, *move);
        Step next = first_step(searcher, &after, 0);
        int count = list_steps(view, steps);
        EACH(n, count)
            if (steps[n].length == 2 && next.length == 1 && same_move(steps[n].moves[0], *move) &&
                same_move(steps[n].moves[1], next.moves[0])) return 1;
        if (bans.count == MOST_BANS) return 0;
        bans.moves[bans.count++] = *move;
    }
}
