/* Reading a view, and playing on it. */
#pragma once
#include "cards.h"

/* The heaps after the piles. */
static inline int waste_heap(const Rules *rules) { return rules->piles; }
static inline int stock_heap(const Rules *rules) { return rules->piles + 1; }

static inline const uint8_t *cards_in(const View *view, int heap) {
    return view->cards + view->starts[heap];
}

static inline int size_of(const View *view, int heap) {
    return view->starts[heap + 1] - view->starts[heap];
}

static inline int top_of(const View *view, int heap) {
    return view->cards[view->starts[heap + 1] - 1];
}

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

static inline bool is_space(const View *view, int pile) {
    return !size_of(view, pile) && !view->hidden[pile];
}

static inline FaceSet cards_taken_by(const Rules *rules, const View *view, int pile) {
    if (size_of(view, pile)) return children_of(rules, face_bit(top_of(view, pile)));
    return is_space(view, pile) ? space_fillers(rules) : 0;
}

enum { NO_PILE = -1 };
void play_move(const Rules *rules, View *view, Move move);
int turning_pile(const Rules *rules, const View *view);
int count_hidden(const Rules *rules, const View *view);

static inline int count_unseen(const Rules *rules, const View *view) {
    return count_hidden(rules, view) + view->unseen_stock;
}
