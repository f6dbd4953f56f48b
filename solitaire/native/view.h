/* What the player sees, and the steps open to them. The twin of solitaire/coach/view.py and
   steps.py: both list the same steps in the same order, and a test holds them equal. */
#include <stdint.h>
#include <string.h>

enum { STOCK = -1, WASTE = -2, HOME = -3 };
/* coach/compiled.py repeats these limits, and refuses a variant that exceeds them. */
enum { MOST_PILES = 13, LONGEST = 127, MOST_CARDS = 156 };
enum { CODES = 64, KING = 13, MOST_STEPS = 256 };

#define RANK(card) ((card) & 15)
#define SUIT(card) ((card) >> 4)
#define RED(card) (SUIT(card) == 1 || SUIT(card) == 2)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define EACH(index, count) for (int index = 0; index < (count); index++)

typedef struct { int decks, ranks, piles, rows, hidden_rows, in_suit, lifts_any, kings_only, redeals; } Rules;
typedef struct { int8_t source, target, cards; } Move;
typedef struct { int length; Move moves[2]; } Step; /* One move, or a slide and its use. */
typedef struct { uint8_t length, cards[LONGEST]; } Cards;

typedef struct {
    uint8_t stock_size, redeals;
    uint8_t hidden[MOST_PILES], home[CODES]; /* `home` counts the copies of each card there. */
    Cards waste, known_stock, piles[MOST_PILES];
} View;

static Rules rules;

static int top(const Cards *pile) { return pile->cards[pile->length - 1]; }
static int fills_space(int card) { return !rules.kings_only || RANK(card) == rules.ranks; }

static int lands_on(int card, int base) {
    if (RANK(card) + 1 != RANK(base)) return 0;
    return rules.in_suit ? SUIT(card) == SUIT(base) : RED(card) != RED(base);
}

static int can_go_home(const uint8_t *home, int card) { return home[card - 1] > home[card]; }

static int is_safe(const uint8_t *home, int card) {
    if (home[card - 1] < rules.decks) return 0;
    if (RANK(card) == 1 || (RANK(card) == 2 && rules.decks == 1 && !rules.lifts_any)) return 1;
    for (int lower = RANK(card) - 1; lower < CODES; lower += 16)
        if (lands_on(lower, card) && home[lower] < rules.decks) return 0;
    return 1;
}

/* The pile whose last face-down card is about to turn, or -1. */
static int turning_pile(const View *view) {
    for (int pile = 0; pile < rules.piles; pile++)
        if (view->hidden[pile] && !view->piles[pile].length) return pile;
    return -1;
}

static int count_hidden(const View *view) {
    int count = 0;
    for (int pile = 0; pile < rules.piles; pile++) count += view->hidden[pile];
    return count;
}

static int is_won(const View *view) {
    for (int king = rules.ranks; king < CODES; king += 16)
        if (view->home[king] < rules.decks) return 0;
    return 1;
}

static int can_draw(const View *view) { return view->stock_size || (view->redeals && view->waste.length); }
static int count_unseen(const View *view) { return count_hidden(view) + view->stock_size - view->known_stock.length; }

static void play(View *view, Move move) {
    Cards *from = move.source == WASTE ? &view->waste : &view->piles[move.source];
    from->length -= move.cards;
    if (move.target == HOME) {
        view->home[from->cards[from->length]]++;
        return;
    }
    Cards *to = &view->piles[move.target];
    memcpy(to->cards + to->length, from->cards + from->length, move.cards);
    to->length += move.cards;
}

/* Shows the next unseen card: the one that has been uncovered, or else the one that is drawn. */
static void show(View *view, int card) {
    int pile = turning_pile(view);
    Cards *onto = pile < 0 ? &view->waste : &view->piles[pile];
    onto->cards[onto->length++] = card;
    if (pile < 0) view->stock_size--;
    else view->hidden[pile]--;
}

/* A redeal, or a draw after one. */
static void turn_known_stock(View *view) {
    Cards *known = &view->known_stock;
    if (view->stock_size) {
        view->waste.cards[view->waste.length++] = known->cards[0];
        memmove(known->cards, known->cards + 1, --known->length);
    } else {
        *known = view->waste;
        view->waste.length = 0, view->redeals--;
    }
    view->stock_size = known->length;
}

/* Which cards are unseen, in the order of a new pack. Returns their number. */
static int list_unseen(const View *view, uint8_t *unseen) {
    uint8_t seen[CODES];
    int count = 0;
    memcpy(seen, view->home, CODES);
    EACH(pile, rules.piles) EACH(n, view->piles[pile].length) seen[view->piles[pile].cards[n]]++;
    EACH(n, view->waste.length) seen[view->waste.cards[n]]++;
    EACH(n, view->known_stock.length) seen[view->known_stock.cards[n]]++;
    EACH(card, CODES)
        if (RANK(card) && RANK(card) <= rules.ranks) EACH(copy, rules.decks - seen[card]) unseen[count++] = card;
    return count;
}

static int find_safe_move(const View *view, Move *move) {
    for (int pile = -1; pile < rules.piles; pile++) {
        const Cards *cards = pile < 0 ? &view->waste : &view->piles[pile];
        if (cards->length && is_safe(view->home, top(cards))) {
            *move = (Move){pile < 0 ? WASTE : pile, HOME, 1};
            return 1;
        }
    }
    return 0;
}

/* Plays a step, and the safe moves after it up to one that uncovers an unseen card. Adds the moves
   to `line`, if there is one, and returns their number. */
static int play_step(View *view, const Step *step, Move *line) {
    int count = 0;
    Move move;
    while (count < step->length || (turning_pile(view) < 0 && find_safe_move(view, &move))) {
        if (count < step->length) move = step->moves[count];
        play(view, move);
        if (line) line[count] = move;
        count++;
    }
    return count;
}

static int lies_on_parent(const Cards *pile, int index) {
    return index && lands_on(pile->cards[index], pile->cards[index - 1]);
}

static int add_move(Step *steps, int count, int source, int target, int cards) {
    if (count < MOST_STEPS) steps[count++] = (Step){1, {{source, target, cards}}};
    return count;
}

/* A slide is only ever offered together with a move that it makes possible. */
static int add_slide(const View *view, Step *steps, int count, Move slide) {
    View after = *view;
    play(&after, slide);
    if (can_go_home(after.home, top(&after.piles[slide.source])) && count < MOST_STEPS)
        steps[count++] = (Step){2, {slide, {slide.source, HOME, 1}}};
    for (int way = 0; way < 2 && rules.lifts_any; way++) {
        int source = way ? slide.target : slide.source, target = way ? slide.source : slide.target;
        const Cards *pile = &after.piles[source];
        int stayed = MIN(pile->length, view->piles[source].length);
        for (int index = 0; index < stayed && count < MOST_STEPS; index++)
            if (lands_on(pile->cards[index], top(&after.piles[target])) && !lies_on_parent(pile, index))
                steps[count++] = (Step){2, {slide, {source, target, pile->length - index}}};
    }
    return count;
}

static int list_steps(const View *view, Step *steps) {
    int count = 0, space = -1;
    for (int pile = rules.piles - 1; pile >= 0; pile--)
        if (!view->piles[pile].length) space = pile;
    for (int place = -1; place < rules.piles; place++) {
        int source = place < 0 ? WASTE : place;
        const Cards *pile = place < 0 ? &view->waste : &view->piles[place];
        if (!pile->length) continue;
        if (can_go_home(view->home, top(pile))) count = add_move(steps, count, source, HOME, 1);
        for (int index = pile->length - 1; index >= 0; index--) {
            int card = pile->cards[index], cards = pile->length - index;
            int slides = place >= 0 && lies_on_parent(pile, index);
            int whole = place >= 0 && !index && !view->hidden[place];
            for (int target = 0; target < rules.piles; target++) {
                const Cards *base = &view->piles[target];
                int fits = base->length ? lands_on(card, top(base)) : target == space && fills_space(card) && !whole;
                if (!fits || target == source) continue;
                count = slides ? add_slide(view, steps, count, (Move){source, target, cards})
                               : add_move(steps, count, source, target, cards);
            }
            if (place < 0 || !(slides || rules.lifts_any)) break;
        }
    }
    return count;
}

static uint64_t mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ull;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBull;
    return value ^ (value >> 31);
}

static uint64_t next_random(uint64_t *state) { return mix(*state += 0x9E3779B97F4A7C15ull); }

/* The same whatever the order of the piles. */
static uint64_t fingerprint(const View *view) {
    uint64_t sum = mix(view->waste.length + 977);
    for (int pile = 0; pile < rules.piles; pile++) {
        uint64_t hash = view->hidden[pile] + 1;
        for (int index = 0; index < view->piles[pile].length; index++)
            hash = hash * 0x100000001B3ull + view->piles[pile].cards[index];
        sum += mix(hash);
    }
    return sum;
}
