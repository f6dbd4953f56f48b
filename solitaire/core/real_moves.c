/* Turns a move of the solver's *relaxation* into real moves. relaxation.h describes the public
   functions.

   A card's *parents* are the cards on which it can land, and a *slide* takes it from one parent
   to another. The relaxation ignores slides and draws, so this file puts in those that a move
   needs. The *floor* is the bottom of a pile, and *twins* are the two copies of a card, which
   have different numbers here. */
#include "relaxation.h"

enum { MAX_SLIDES = 2 }; /* The most that are tried in order to prepare one move. */

/* The real position on which moves are made, and the line that records them. */
typedef struct {
    const Rules *rules;
    View *real;
    Bits128 sliders; /* The cards that lie on a parent, and so may be able to slide. */
    Line *line;
} MoveMaker;

static void make_move(const MoveMaker *maker, Move move) {
    play_move(maker->rules, maker->real, move);
    add_move(maker->line, move);
}

/* Where the card is stored in the real position. */
static uint8_t *find_card(const MoveMaker *maker, int card) {
    uint8_t *found = memchr(maker->real->cards, card, MAX_CARDS);
    REQUIRE(found);
    return found;
}

/* The move that picks up this card, with whatever lies on it. Its target is pile 0 for now. */
static Move move_lifting(const MoveMaker *maker, int card) {
    const uint8_t *starts = maker->real->starts;
    int at = find_card(maker, card) - maker->real->cards, heap = 0;
    while (starts[heap + 1] <= at) heap++;
    return (Move){heap == waste_heap(maker->rules) ? WASTE : heap, 0, starts[heap + 1] - at};
}

static bool can_lift(const MoveMaker *maker, Move move) {
    if (maker->rules->lifts_any_card || move.cards == 1) return true;
    const uint8_t *cards = cards_in(maker->real, move.source + 1) - move.cards;
    for (int depth = 1; depth < move.cards; depth++)
        if (!lands_on(maker->rules, cards[depth], cards[depth - 1])) return false;
    return true;
}

/* Advances the move's target, from its present one on, to the first pile that is the card's
   goal: a parent or an empty pile. False if there is none, or if the cards cannot be lifted. */
static bool find_target(const MoveMaker *maker, int card, Goal goal, Move *move) {
    if (!can_lift(maker, *move)) return false;
    for (; move->target < maker->rules->piles; move->target++) {
        bool is_empty = !size_of(maker->real, move->target);
        if (move->target == move->source || is_empty != (goal == TO_FLOOR)) continue;
        if (is_empty || lands_on(maker->rules, card, top_of(maker->real, move->target)))
            return true;
    }
    return false;
}

/* Takes the card to its goal after exactly so many slides, each from or to the card's pile. If
   that cannot be done, it changes nothing and returns false. */
static bool move_after_slides(const MoveMaker *maker, int card, Goal goal, int slides) {
    Move move = move_lifting(maker, card);
    if (!slides) {
        if (goal == TO_HOME) move.target = HOME;
        if (goal == TO_HOME ? move.cards > 1 : !find_target(maker, card, goal, &move)) return false;
        make_move(maker, move);
        return true;
    }
    View before = *maker->real;
    int length = maker->line->length;
    FaceSet tops = 0;
    for (int pile = 0; pile < maker->rules->piles; pile++)
        if (size_of(&before, pile)) tops |= face_bit(top_of(&before, pile));
    Bits128 sliders = maker->sliders & copies_of(children_of(maker->rules, tops));
    for (; sliders; sliders &= sliders - 1) {
        int slider = lowest_bit(sliders);
        for (Move slide = move_lifting(maker, slider);
             find_target(maker, slider, TO_PARENT, &slide); slide.target++) {
            if (slide.source != move.source && slide.target != move.source) continue;
            make_move(maker, slide);
            if (move_after_slides(maker, card, goal, slides - 1)) return true;
            *maker->real = before;
            maker->line->length = length;
        }
    }
    return false;
}

/* Takes the card to its goal with the fewest slides. False if MAX_SLIDES are not enough. */
static bool move_card(const MoveMaker *maker, int card, Goal goal) {
    for (int slides = 0; slides <= MAX_SLIDES; slides++)
        if (move_after_slides(maker, card, goal, slides)) return true;
    return false;
}

/* Draws, and redeals if need be, until the card is on top of the waste. */
static void draw_until(const MoveMaker *maker, int card) {
    int waste = waste_heap(maker->rules);
    while (!size_of(maker->real, waste) || top_of(maker->real, waste) != card)
        make_move(maker, stock_size(maker->rules, maker->real) ? DRAW : REDEAL);
}

/* Slides a *rival*, a card with the same parents, to the free parent, so that the card gets the
   other one. Once both lie on parents they cannot swap, so this is the last moment to choose. */
static void slide_rival(const MoveMaker *maker, int card) {
    FaceSet rivals = children_of(maker->rules, parents_of(maker->rules, face_bit(card)));
    Bits128 cards = maker->sliders & copies_of(rivals);
    if (cards) move_after_slides(maker, lowest_bit(cards), TO_PARENT, 0);
}

/* If the card's twin is uncovered, swaps the two cards' numbers. Twins that each lie alone on a
   parent are the same to the relaxation, so either can stand for the other. */
static void take_uncovered_twin(const MoveMaker *maker, int card) {
    int twin = card ^ CARD_CODES;
    if (move_lifting(maker, twin).cards > 1) return;
    uint8_t *own = find_card(maker, card), *other = find_card(maker, twin);
    *own = twin;
    *other = card;
}

bool make_real_moves(const Rules *rules, const RelaxedState *before, RelaxedMove move,
                     const RelaxedState *after, bool swaps_rival, View *real, Line *line) {
    MoveMaker maker = {rules, real, before->on_parent, line};

    /* Step 1. If the relaxed move sent a child to an empty pile to uncover the card, do so too. */
    Bits128 sent_to_space = after->on_floor & ~before->on_floor & ~bit(move.card);
    if (sent_to_space && !move_card(&maker, lowest_bit(sent_to_space), TO_FLOOR)) return false;

    /* Step 2. Choose between twins, or between parents, where the relaxation leaves that open. */
    if (move.goal == TO_HOME && pairs_in(before->tops & before->on_parent) & face_bit(move.card))
        take_uncovered_twin(&maker, move.card);
    if (move.goal == TO_PARENT && swaps_rival) slide_rival(&maker, move.card);

    /* Step 3. Draw up to the card if it is in the waste or the stock, and move it. */
    if (move.talon_index != FROM_TABLEAU) draw_until(&maker, move.card);
    return move_card(&maker, move.card, move.goal);
}

void send_all_home(const Rules *rules, View *real, Line *line) {
    MoveMaker maker = {rules, real, 0, line};
    for (int pile = 0, idle = 0; !is_won(rules, real); pile = (pile + 1) % rules->piles) {
        REQUIRE(idle++ < rules->piles);
        while (size_of(real, pile) && ready_faces(real->home) & face_bit(top_of(real, pile))) {
            make_move(&maker, (Move){pile, HOME, 1});
            idle = 0;
        }
    }
}
