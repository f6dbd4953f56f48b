/* The exact odds of a view with few unseen cards, and a plan that has them.

   The odds are those of the best plan, and a plan's are the mean over the cards that it may show.
   No move is chosen with knowledge of the placing. Such knowledge only gives a ceiling: a position
   cannot win more placings than can be won with every card in view. So the search goes best first
   by that ceiling, and stops when no position that is left could beat the best plan. */

/* Odds are counted in 24ths, since four cards have 24 placings. */
enum { MOST_COUNTED = 4, PLACINGS = 24, MOST_TRIED = 30000, EFFORT_OF_A_PLACING = 20000, EFFORT_OF_A_TRY = 4 };
enum { LONGEST_PLAN = 400 };

typedef struct { int least, most; } Odds; /* They are equal unless the effort ran out. */
typedef struct { int parent, depth, worth, ceiling; Step step; } Try;

/* Each search takes the room after its caller's, in both arrays. */
static Try tries[MOST_TRIED];
static int queues[MOST_TRIED], try_count;
static uint64_t search_count;

/* The next order in the dictionary. Returns 0 after the last. Twins are not told apart. */
static int next_order(uint8_t *cards, int count) {
    int turn = count - 2, other = count - 1;
    while (turn >= 0 && cards[turn] >= cards[turn + 1]) turn--;
    if (turn < 0) return 0;
    while (cards[other] <= cards[turn]) other--;
#define SWAP(a, b) { uint8_t kept = cards[a]; cards[a] = cards[b], cards[b] = kept; }
    SWAP(turn, other)
    for (int low = turn + 1, high = count - 1; low < high; low++, high--) SWAP(low, high)
#undef SWAP
    return 1;
}

/* The share of the placings that can be won with every card in view. */
static Odds peeking_odds(const View *view) {
    uint8_t placing[MOST_COUNTED];
    int count = list_unseen(view, placing), orders = 0, won = 0, not_lost = 0;
    do {
        Game game;
        place(&game, view, placing);
        int verdict = solve(&game, EFFORT_OF_A_PLACING);
        orders++, won += verdict == WON, not_lost += verdict != LOST;
    } while (next_order(placing, count));
    return (Odds){PLACINGS * won / orders, PLACINGS * not_lost / orders};
}

/* The same for views that differ only by slides. */
static uint64_t key_of_view(const View *view) {
    static const uint8_t blanks[MOST_COUNTED];
    Game game;
    Pieces state;
    place(&game, view, blanks);
    cut(&game, &state);
    uint64_t key = key_of(&state) + draws_left(&state);
    EACH(card, CODES) key = key * 0x100000001B3ull + view->home[card]; /* It tells which are unseen. */
    return mix(key);
}

static int closes_a_plan(const View *view) { return turning_pile(view) >= 0 || can_draw(view); }

static int best_odds_by(const View *view, int shortest, Odds *odds, Move *plan);

static Odds exact_odds(const View *view) {
    uint8_t unseen[MOST_COUNTED];
    int count = list_unseen(view, unseen);
    if (!count || unseen[0] == unseen[count - 1]) return peeking_odds(view); /* Known by elimination. */
    if (notes_are_full()) return (Odds){0, PLACINGS};
    Note *note = note_of(key_of_view(view));
    if (note->lost_with < 0) {
        Odds odds;
        best_odds_by(view, 0, &odds, 0);
        note->lost_with = odds.least, note->won_with = odds.most;
    }
    return (Odds){note->lost_with, note->won_with};
}

/* Of a view at the end of a plan, just before the card is turned or drawn. */
static Odds odds_of_closing(const View *view) {
    View next = *view;
    if (turning_pile(view) < 0 && view->stock_size == view->known_stock.length) {
        if (!can_draw(view)) return (Odds){0, 0};
        turn_known_stock(&next);
        return exact_odds(&next);
    }
    uint8_t unseen[MOST_COUNTED];
    int count = list_unseen(view, unseen), least = 0, most = 0;
    EACH(n, count) {
        next = *view;
        show(&next, unseen[n]);
        Odds odds = exact_odds(&next);
        least += odds.least, most += odds.most;
    }
    return (Odds){least / count, most / count};
}

/* Plays the steps that lead to a try. Returns the number of moves. */
static int retrace(int number, View *view, Move *plan) {
    int before = tries[number].parent < 0 ? 0 : retrace(tries[number].parent, view, plan);
    return before + play_step(view, &tries[number].step, plan ? plan + before : 0);
}

static int comes_before(int one, int other) {
    if (tries[one].ceiling != tries[other].ceiling) return tries[one].ceiling > tries[other].ceiling;
    return tries[one].worth != tries[other].worth ? tries[one].worth > tries[other].worth : one < other;
}

/* A queue is a binary heap of the numbers of tries. */
static void push(int *queue, int *size, int number) {
    int at = (*size)++;
    for (; at && comes_before(number, queue[(at - 1) / 2]); at = (at - 1) / 2) queue[at] = queue[(at - 1) / 2];
    queue[at] = number;
}

static int pop(int *queue, int *size) {
    int first = queue[0], last = queue[--*size], at = 0;
    for (int child = 1; child < *size; at = child, child = 2 * at + 1) {
        child += child + 1 < *size && comes_before(queue[child + 1], queue[child]);
        if (!comes_before(queue[child], last)) break;
        queue[at] = queue[child];
    }
    queue[at] = last;
    return first;
}

/* Sets the odds, and the plan up to its closing draw. Returns the plan's length, or -1 if no plan
   wins. Among equals it takes the plan that the network likes, or else the `shortest`. */
static int best_odds_by(const View *root, int shortest, Odds *odds, Move *plan) {
    int first = try_count, *queue = queues + first, queued = 0, best = -1;
    uint64_t salt = mix(++search_count);
    *odds = (Odds){0, 0};
    tries[try_count] = (Try){-1, 0, 0, PLACINGS, {0}};
    push(queue, &queued, try_count++);
    while (queued && tries[queue[0]].ceiling > odds->least) {
        if (effort <= 0 || notes_are_full() || try_count > MOST_TRIED - 2 * MOST_STEPS) {
            odds->most = MAX(odds->most, tries[queue[0]].ceiling);
            break;
        }
        int number = pop(queue, &queued);
        View view = *root;
        retrace(number, &view, 0);
        int ceiling = peeking_odds(&view).most;
        if (ceiling < tries[number].ceiling) { /* Until now it had its parent's. */
            tries[number].ceiling = ceiling;
            push(queue, &queued, number);
            continue;
        }
        if (closes_a_plan(&view)) {
            Odds closing = odds_of_closing(&view);
            if (closing.least > odds->least) odds->least = closing.least, best = number;
            odds->most = MAX(odds->most, MIN(closing.most, ceiling));
        }
        if (turning_pile(&view) >= 0 || odds->least >= ceiling) continue;
        if (tries[number].depth > LONGEST_PLAN - MOST_CARDS) {
            odds->most = MAX(odds->most, ceiling);
            continue;
        }
        Step steps[MOST_STEPS];
        int count = list_steps(&view, steps);
        EACH(n, count) {
            View child = view;
            play_step(&child, &steps[n], 0);
            Note *note = note_of(key_of_view(&child) + salt);
            effort -= EFFORT_OF_A_TRY;
            if (note->lost_with++ >= 0) continue;
            int depth = tries[number].depth + steps[n].length;
            int worth = (shortest ? 0 : score_of(&child)) - STEP_COST * depth;
            tries[try_count] = (Try){number, depth, worth, tries[number].ceiling, steps[n]};
            push(queue, &queued, try_count++);
        }
    }
    odds->most = MAX(odds->most, odds->least);
    View end = *root;
    int length = best < 0 ? -1 : retrace(best, &end, plan);
    try_count = first;
    return length;
}
