/* A view together with one placing of its unseen cards. A search is only ever given the view. */

enum { LOST, WON, UNDECIDED };
enum { MOST_PLANS = 400 };

typedef struct { View view; uint8_t face_down[MOST_PILES][16], stock[LONGEST]; } Game;

/* A placing lists the face-down cards pile by pile, bottom first, and then the stock from its last
   card to the next draw. */
static void place(Game *game, const View *view, const uint8_t *placing) {
    game->view = *view;
    EACH(pile, rules.piles) EACH(n, view->hidden[pile]) game->face_down[pile][n] = *placing++;
    memcpy(game->stock, placing, view->stock_size - view->known_stock.length);
}

static void shuffle(uint8_t *cards, int count, uint64_t seed) {
    for (int last = count - 1; last > 0; last--) {
        int other = next_random(&seed) % (last + 1), card = cards[last];
        cards[last] = cards[other], cards[other] = card;
    }
}

/* The placing of that number. All views with the same unseen cards have the same placings. */
static int nth_placing(const View *view, uint64_t number, uint8_t *placing) {
    int count = list_unseen(view, placing);
    uint64_t seed = number;
    EACH(n, count) seed = mix(seed) + placing[n];
    shuffle(placing, count, seed);
    return count;
}

static void turn_card(Game *game) {
    int pile = turning_pile(&game->view);
    if (pile >= 0) show(&game->view, game->face_down[pile][game->view.hidden[pile] - 1]);
}

static void draw_or_redeal(Game *game) {
    View *view = &game->view;
    if (view->stock_size > view->known_stock.length) show(view, game->stock[view->stock_size - 1]);
    else turn_known_stock(view);
}

/* What closes a plan: the uncovered card turns up, or else one is drawn. */
static void close_plan(Game *game) {
    if (turning_pile(&game->view) >= 0) turn_card(game);
    else if (can_draw(&game->view)) draw_or_redeal(game);
}

static void play_move(Game *game, Move move) {
    if (move.source == STOCK || move.target == STOCK) draw_or_redeal(game);
    else play(&game->view, move);
    turn_card(game);
}

/* Plays whole plans while more than `unseen` cards are unseen. Returns WON or LOST if the game ends
   before that, or if its score reaches `settled`. */
static int play_plans(Game *game, int unseen, int expansions, int settled) {
    Searcher searcher = {score_of, expansions, 0};
    for (int plans = 0; count_unseen(&game->view) > unseen; plans++) {
        int best = search(&searcher, &game->view, 0);
        if (best < 0 || plans == MOST_PLANS) return LOST;
        if (nodes[best].score >= settled) return WON;
        game->view = nodes[best].view;
        close_plan(game);
    }
    return UNDECIDED;
}
