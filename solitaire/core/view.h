/* Reading a view, and playing moves on it. A *view* is the part of a position that the player
   can see. Its seen cards lie in numbered *heaps*: each pile's face-up cards, then the waste,
   and then the stock if its order is known. */
#pragma once
#include "cards.h"

/* The numbers of the two heaps that follow the piles. */
static inline int waste_heap(const Rules *rules) { return rules->piles; }
static inline int stock_heap(const Rules *rules) { return rules->piles + 1; }

/* A heap's cards: bottom first, or for the stock the next draw first. */
static inline const uint8_t *cards_in(const View *view, int heap) {
    return view->cards + view->starts[heap];
}

static inline int size_of(const View *view, int heap) {
    return view->starts[heap + 1] - view->starts[heap];
}

/* The last card of a heap, which must not be empty. */
static inline int top_of(const View *view, int heap) {
    return view->cards[view->starts[heap + 1] - 1];
}

/* The number of cards in the stock, seen or not. */
static inline int stock_size(const Rules *rules, const View *view) {
    return view->unseen_stock + size_of(view, stock_heap(rules));
}

/* Whether a draw or a redeal is left. */
static inline bool can_draw(const Rules *rules, const View *view) {
    return stock_size(rules, view) || (view->redeals && size_of(view, waste_heap(rules)));
}

static inline bool is_won(const Rules *rules, const View *view) {
    return !(whole_pack(rules) & ~view->home[rules->decks - 1]);
}

static inline int copies_home(const View *view, int card) {
    return (view->home[0] >> card & 1) + (view->home[1] >> card & 1);
}

/* Whether the pile is empty, with no face-down card either. */
static inline bool is_space(const View *view, int pile) {
    return !size_of(view, pile) && !view->hidden[pile];
}

/* The cards that may be put on this pile. None, while its face-down card is about to turn. */
static inline FaceSet cards_taken_by(const Rules *rules, const View *view, int pile) {
    if (size_of(view, pile)) return children_of(rules, face_bit(top_of(view, pile)));
    return is_space(view, pile) ? space_fillers(rules) : 0;
}

enum { NO_PILE = -1 };

/* Plays any legal move but the draw of an unseen card. A card that it uncovers stays unseen. */
void play_move(const Rules *rules, View *view, Move move);
/* The pile whose top card is face down and about to be seen, or NO_PILE. */
int turning_pile(const Rules *rules, const View *view);
/* The number of face-down cards in all piles. */
int count_hidden(const Rules *rules, const View *view);

/* The number of *unseen* cards: those that lie face down, or in a stock of unknown order. */
static inline int count_unseen(const Rules *rules, const View *view) {
    return count_hidden(rules, view) + view->unseen_stock;
}
