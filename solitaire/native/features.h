/* The rows of weights that a view selects. The twin of solitaire/coach/features.py and
   whereabouts.py, which explain them. */

enum { AT_HOME, UNSEEN, UNCOVERED, TAKEN_LOOSELY, TAKEN, BLOCKED_LOOSELY, BLOCKED,
       WASTE_TOP, WASTE_NEAR, WASTE_MIDDLE, WASTE_DEEP, STOCK_NEXT, STOCK_NEAR, STOCK_FAR,
       BEFORE, JUST_AFTER, LONG_AFTER, NO_CARD, PLACES };
enum { IS_UNSEEN, ON_PARENT, ON_STRANGER, ON_FLOOR, ON_HIDDEN, ON_WASTE_TOP, IN_FIRST_WASTE,
       IN_LAST_WASTE, IN_STOCK, KINDS };
enum { SITUATIONS = 42, PLACE_PAIRS = PLACES * (PLACES + 1) / 2, OUTLOOK_PAIRS = 15 };
enum {
    BY_RANK = 0,
    BY_DISTANCE = BY_RANK + SITUATIONS * 13,
    BY_PARENTS = BY_DISTANCE + SITUATIONS * 14,
    BY_CHILDREN = BY_PARENTS + KINDS * PLACE_PAIRS,
    BY_BURYING = BY_CHILDREN + KINDS * PLACE_PAIRS,
    BY_TWIN = BY_BURYING + KINDS * 9 * OUTLOOK_PAIRS,
    BY_PREDECESSOR = BY_TWIN + KINDS * 3 * PLACES,
    BY_NEIGHBOUR = BY_PREDECESSOR + KINDS * 3 * PLACES,
    BY_URGENCY = BY_NEIGHBOUR + KINDS * 27,
    BY_FOUNDATIONS = BY_URGENCY + KINDS * 4 * OUTLOOK_PAIRS,
    BY_STOCK = BY_FOUNDATIONS + 105,
    BY_WASTE = BY_STOCK + 66,
    BY_SPACES = BY_WASTE + 34,
    BY_HIDDEN = BY_SPACES + 35,
    BY_NEXT = BY_HIDDEN + 25,
    ROWS = BY_NEXT + 25,
};
enum { SHARED_ROWS = 5, MOST_ROWS = 26 * 9 + 1, NO_SLOT = 0, SPACE_SLOT = 1, WASTE_ROW = 20, STOCK_ROW = 21 };

static const uint8_t OUTLOOK[PLACES] = {0, 1, 2, 2, 3, 2, 3, 4, 4, 4, 4, 1, 1, 1, 1, 3, 3, 0};

typedef struct { int count[4], of_suit[4][MOST_ROWS], shared[SHARED_ROWS]; } Rows;
typedef struct { uint8_t place, row, order, kind, situation, buries, neighbour; } Copy;

static int parents[CODES][2], children[CODES][2];

static void find_relatives(void) {
    for (int card = 0; card < CODES; card++) {
        int above = 0, below = 0;
        if (RANK(card) < 1 || RANK(card) > KING) continue;
        parents[card][0] = children[card][0] = children[card][1] = NO_SLOT;
        parents[card][1] = SPACE_SLOT;
        for (int other = 0; other < CODES; other++)
            for (int copy = 0; copy < rules.decks && RANK(other) >= 1 && RANK(other) <= KING; copy++) {
                if (lands_on(card, other)) parents[card][above++] = 2 * other + copy;
                if (lands_on(other, card)) children[card][below++] = 2 * other + copy;
            }
    }
}

static int pair(int one, int other) { return MAX(one, other) * (MAX(one, other) + 1) / 2 + MIN(one, other); }

static int seen_from(const Copy *own, const Copy *other) {
    if (!own->row || other->row != own->row) return other->place;
    return other->order < own->order ? BEFORE : other->order - own->order <= 3 ? JUST_AFTER : LONG_AFTER;
}

static int burial(int card, int *lowest) {
    int gap = RANK(card) - lowest[SUIT(card)];
    if (gap < 0) lowest[SUIT(card)] = RANK(card);
    return gap <= 0 ? 0 : gap <= 2 ? 1 : 2;
}

static void locate(const View *view, Copy *copies, int spaces, int drawing) {
    uint8_t found[CODES];
    int landings[CODES] = {0};
    for (int card = 0; card < CODES; card++) {
        found[card] = view->home[card];
        for (int copy = 0; copy < 2; copy++)
            copies[2 * card + copy] = (Copy){copy < found[card] ? AT_HOME : UNSEEN, 0, 0, IS_UNSEEN, 30};
    }
    copies[NO_SLOT].place = NO_CARD;
    copies[SPACE_SLOT].place = spaces ? UNCOVERED : NO_CARD;
    for (int pile = 0; pile < rules.piles; pile++)
        for (int n = 0; n < 2 && view->piles[pile].length; n++)
            landings[children[top(&view->piles[pile])][n] / 2] |= 1 << pile;
    for (int pile = 0; pile < rules.piles; pile++) {
        const Cards *cards = &view->piles[pile];
        int lowest[4] = {99, 99, 99, 99};
        for (int index = 0; index < cards->length; index++) {
            int card = cards->cards[index], under = index ? cards->cards[index - 1] : 0, place = UNCOVERED;
            if (index + 1 < cards->length) {
                int over = cards->cards[index + 1];
                int loose = (landings[over] & ~(1 << pile)) || (spaces && fills_space(over));
                place = (lands_on(over, card) ? TAKEN : BLOCKED) - loose;
            }
            int support = index ? !lands_on(card, under) : 2 + MIN(view->hidden[pile], 3);
            copies[2 * card + found[card]++] = (Copy){place, pile + 1, cards->length - index,
                MIN(ON_PARENT + support, ON_HIDDEN), support * 5 + place - UNCOVERED, burial(card, lowest), under};
        }
    }
    int lowest[4] = {99, 99, 99, 99}, length = view->waste.length, returns = view->redeals > 0;
    for (int n = 0; n < length; n++) {
        int index = returns ? length - 1 - n : n, card = view->waste.cards[index];
        int depth = length - 1 - index + drawing;
        int place = !depth ? WASTE_TOP : depth <= 2 ? WASTE_NEAR : depth <= 7 ? WASTE_MIDDLE : WASTE_DEEP;
        int kind = !depth ? ON_WASTE_TOP : returns ? IN_FIRST_WASTE : IN_LAST_WASTE;
        copies[2 * card + found[card]++] = (Copy){place, WASTE_ROW, depth, kind,
            31 + 4 * returns + place - WASTE_TOP, burial(card, lowest), index ? view->waste.cards[index - 1] : 0};
    }
    for (int suit = 0; suit < 4; suit++) lowest[suit] = 99;
    for (int index = view->known_stock.length - 1; index >= 0; index--) {
        int card = view->known_stock.cards[index], place = !index ? STOCK_NEXT : index <= 5 ? STOCK_NEAR : STOCK_FAR;
        copies[2 * card + found[card]++] = (Copy){place, STOCK_ROW, index, IN_STOCK,
            39 + place - STOCK_NEXT, burial(card, lowest), index ? view->known_stock.cards[index - 1] : 0};
    }
}

static void select_rows(const View *view, Rows *rows) {
    Copy copies[2 * CODES];
    int spaces = 0, turning = turning_pile(view), hidden = count_hidden(view);
    int drawing = turning < 0 && can_draw(view), returns = view->redeals > 0, distances[CODES];
    for (int pile = 0; pile < rules.piles; pile++) spaces += !view->piles[pile].length && !view->hidden[pile];
    locate(view, copies, spaces, drawing);
    for (int suit = 0; suit < 4; suit++) {
        int low = 0, high = 0;
        for (int card = 16 * suit + 1; RANK(card) <= KING; card++) {
            high += view->home[card] > 0;
            low += view->home[card] == rules.decks;
        }
        for (int rank = 1; rank <= KING; rank++) distances[16 * suit + rank] = rank - 1 - (rank > high ? high : low);
        rows->of_suit[suit][0] = BY_FOUNDATIONS + pair(low, high);
    }
    for (int suit = 0; suit < 4; suit++) {
        int *row = rows->of_suit[suit] + 1;
        for (int card = 16 * suit + 1; RANK(card) <= KING; card++)
            for (int copy = view->home[card]; copy < rules.decks; copy++) {
                const Copy *own = &copies[2 * card + copy];
                int kind = own->kind, distance = distances[card], nearness = distance <= 0 ? 0 : distance <= 2 ? 1 : 2;
                int first = seen_from(own, &copies[parents[card][0]]), second = seen_from(own, &copies[parents[card][1]]);
                *row++ = BY_RANK + own->situation * 13 + RANK(card) - 1;
                *row++ = BY_DISTANCE + own->situation * 14 + MIN(distance, 6) * 2 + view->home[card];
                *row++ = BY_PARENTS + kind * PLACE_PAIRS + pair(first, second);
                *row++ = BY_CHILDREN + kind * PLACE_PAIRS +
                         pair(seen_from(own, &copies[children[card][0]]), seen_from(own, &copies[children[card][1]]));
                if (kind == IS_UNSEEN) continue;
                int outlook = pair(OUTLOOK[first], OUTLOOK[second]), under = own->neighbour;
                *row++ = BY_BURYING + (kind * 9 + own->buries * 3 + nearness) * OUTLOOK_PAIRS + outlook;
                if (rules.decks > 1)
                    *row++ = BY_TWIN + (kind * 3 + own->buries) * PLACES + seen_from(own, &copies[2 * card + 1 - copy]);
                else
                    *row++ = BY_PREDECESSOR + (kind * 3 + nearness) * PLACES + seen_from(own, &copies[RANK(card) > 1 ? 2 * (card - 1) : NO_SLOT]);
                if (!under || kind == ON_PARENT) continue;
                int kinship = SUIT(under) == suit ? 0 : RED(under) == RED(card) ? 1 : 2;
                *row++ = BY_NEIGHBOUR + kind * 27 + kinship * 9 + MAX(-4, MIN(4, RANK(under) - RANK(card))) + 4;
                *row++ = BY_URGENCY + (kind * 4 + MIN(distances[under], 3)) * OUTLOOK_PAIRS + outlook;
            }
        rows->count[suit] = row - rows->of_suit[suit];
    }
    int next = turning >= 0 ? 1 + MIN(view->hidden[turning], 3) : drawing;
    rows->shared[0] = BY_STOCK + 33 * returns + MIN(32, (view->stock_size + rules.decks - 1) / rules.decks);
    rows->shared[1] = BY_WASTE + 17 * returns + MIN(16, (view->waste.length + rules.decks - 1) / rules.decks);
    rows->shared[2] = BY_SPACES + MIN(spaces, 4) * 7 + MIN(6, (hidden + 3) / 4);
    rows->shared[3] = BY_HIDDEN + MIN(hidden, 24);
    rows->shared[4] = BY_NEXT + next * 5 + MIN(spaces, 4);
}
