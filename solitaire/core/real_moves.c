/* Makes a shift with real piles, and puts in the slides that it needs. */
#include "relaxation.h"

enum { MOST_SLIDES = 2 };

typedef struct {
    const Rules *rules;
    View *table;
    Bits sliders; /* The cards that lie on a parent. */
    Line *line;
} Carrying;

static void make(const Carrying *real, Move move) {
    play_move(real->rules, real->table, move);
    add_move(real->line, move);
}

static uint8_t *find(const Carrying *real, int card) {
    uint8_t *found = memchr(real->table->cards, card, MOST_CARDS);
    REQUIRE(found);
    return found;
}

/* The move that lifts this card. It is aimed at the first pile. */
static Move lifting(const Carrying *real, int card) {
    const uint8_t *starts = real->table->starts;
    int at = find(real, card) - real->table->cards, heap = 0;
    while (starts[heap + 1] <= at) heap++;
    return (Move){heap == waste_heap(real->rules) ? WASTE : heap, 0, starts[heap + 1] - at};
}

static bool can_lift(const Carrying *real, Move move) {
    if (real->rules->lifts_any || move.cards == 1) return true;
    const uint8_t *cards = cards_in(real->table, move.source + 1) - move.cards;
    for (int depth = 1; depth < move.cards; depth++)
        if (!lands_on(real->rules, cards[depth], cards[depth - 1])) return false;
    return true;
}

/* Aims the move at the next pile, from its present target on, that is the goal of this card. */
static bool aim(const Carrying *real, int card, Goal goal, Move *move) {
    if (!can_lift(real, *move)) return false;
    for (; move->target < real->rules->piles; move->target++) {
        bool is_empty = !size_of(real->table, move->target);
        if (move->target == move->source || is_empty != (goal == TO_FLOOR)) continue;
        if (is_empty || lands_on(real->rules, card, top_of(real->table, move->target))) return true;
    }
    return false;
}

/* Takes the card to its goal after so many slides from or to its pile, or else changes nothing. */
static bool carry_after(const Carrying *real, int card, Goal goal, int slides) {
    Move move = lifting(real, card);
    if (!slides) {
        if (goal == TO_HOME) move.target = HOME;
        if (goal == TO_HOME ? move.cards > 1 : !aim(real, card, goal, &move)) return false;
        make(real, move);
        return true;
    }
    View before = *real->table;
    int length = real->line->length;
    Faces tops = 0;
    for (int pile = 0; pile < real->rules->piles; pile++)
        if (size_of(&before, pile)) tops |= face_of(top_of(&before, pile));
    Bits sliders = real->sliders & copies_of(children_of(real->rules, tops));
    for (; sliders; sliders &= sliders - 1) {
        int slider = lowest_bit(sliders);
        for (Move slide = lifting(real, slider); aim(real, slider, TO_PARENT, &slide);
             slide.target++) {
            if (slide.source != move.source && slide.target != move.source) continue;
            make(real, slide);
            if (carry_after(real, card, goal, slides - 1)) return true;
            *real->table = before;
            real->line->length = length;
        }
    }
    return false;
}

static bool carry_card(const Carrying *real, int card, Goal goal) {
    for (int slides = 0; slides <= MOST_SLIDES; slides++)
        if (carry_after(real, card, goal, slides)) return true;
    return false;
}

static void draw_until(const Carrying *real, int card) {
    int waste = waste_heap(real->rules);
    while (!size_of(real->table, waste) || top_of(real->table, waste) != card)
        make(real, stock_size(real->rules, real->table) ? DRAW : REDEAL);
}

/* Once two rivals lie on twin parents, they cannot swap. This is the last moment to choose. */
static void slide_rival(const Carrying *real, int card) {
    Faces rivals = children_of(real->rules, parents_of(real->rules, face_of(card)));
    Bits cards = real->sliders & copies_of(rivals);
    if (cards) carry_after(real, lowest_bit(cards), TO_PARENT, 0);
}

/* Twins that each lie alone on a parent are the same piece, so either can stand for the other. */
static void take_uncovered_twin(const Carrying *real, int card) {
    int twin = card ^ CARD_CODES;
    if (lifting(real, twin).cards > 1) return;
    uint8_t *own = find(real, card), *other = find(real, twin);
    *own = twin;
    *other = card;
}

bool carry(const Rules *rules, const Pieces *before, Shift shift, const Pieces *after,
           bool swaps_rival, View *table, Line *line) {
    Carrying real = {rules, table, before->on_parent, line};
    Bits made_way = after->on_floor & ~before->on_floor & ~bit(shift.card);
    if (made_way && !carry_card(&real, lowest_bit(made_way), TO_FLOOR)) return false;
    if (shift.goal == TO_HOME && pairs_in(before->tops & before->on_parent) & face_of(shift.card))
        take_uncovered_twin(&real, shift.card);
    if (shift.goal == TO_PARENT && swaps_rival) slide_rival(&real, shift.card);
    if (shift.place != FROM_TABLE) draw_until(&real, shift.card);
    return carry_card(&real, shift.card, shift.goal);
}

void send_all_home(const Rules *rules, View *table, Line *line) {
    Carrying real = {rules, table, 0, line};
    for (int pile = 0, idle = 0; !is_won(rules, table); pile = (pile + 1) % rules->piles) {
        REQUIRE(idle++ < rules->piles);
        while (size_of(table, pile) && ready_after(table->home) & face_of(top_of(table, pile))) {
            make(&real, (Move){pile, HOME, 1});
            idle = 0;
        }
    }
}
