/* Questions about a view, and moves on it. With cards.h and steps.c, this is the core's copy of
   the rules. core.h and view.h describe the public functions.

   A *view* is the part of a position that the player can see. Its seen cards lie in one array,
   as a row of *heaps*: the piles, the waste and the stock. The waste ends where the stock
   starts, so a draw or a redeal only moves that boundary. */
#include "view.h"

FaceSet ready_cards(const View *view) { return ready_faces(view->home); }
FaceSet safe_cards(const Rules *rules, const View *view) { return safe_faces(rules, view->home); }

FaceSet cards_with_a_place(const Rules *rules, const View *view) {
    FaceSet cards = 0;
    for (int pile = 0; pile < rules->piles; pile++) cards |= cards_taken_by(rules, view, pile);
    return cards;
}

int turning_pile(const Rules *rules, const View *view) {
    for (int pile = 0; pile < rules->piles; pile++)
        if (view->hidden[pile] && !size_of(view, pile)) return pile;
    return NO_PILE;
}

int count_hidden(const Rules *rules, const View *view) {
    int count = 0;
    for (int pile = 0; pile < rules->piles; pile++) count += view->hidden[pile];
    return count;
}

int list_unseen(const Rules *rules, const View *view, uint8_t *cards) {
    uint8_t in_view[CARD_CODES] = {0};
    for (int at = 0; at < view->starts[stock_heap(rules) + 1]; at++) in_view[view->cards[at]]++;
    int count = 0;
    for (FaceSet left = whole_pack(rules); left; left &= left - 1) {
        int card = __builtin_ctzll(left);
        for (int copy = in_view[card] + copies_home(view, card); copy < rules->decks; copy++)
            cards[count++] = card;
    }
    return count;
}

/* Moves the last `count` cards of a heap to `cards`. The array behind the last heap stays zero,
   so that equal views have equal bytes. */
static void take_from(const Rules *rules, View *view, int heap, uint8_t *cards, int count) {
    int last = stock_heap(rules) + 1, end = view->starts[heap + 1], total = view->starts[last];
    REQUIRE(count > 0 && count <= size_of(view, heap));
    memcpy(cards, view->cards + end - count, count);
    memmove(view->cards + end - count, view->cards + end, total - end);
    memset(view->cards + total - count, 0, count);
    for (int later = heap + 1; later <= last; later++) view->starts[later] -= count;
}

/* Adds cards to the end of a heap. */
static void put_on(const Rules *rules, View *view, int heap, const uint8_t *cards, int count) {
    int last = stock_heap(rules) + 1, end = view->starts[heap + 1], total = view->starts[last];
    REQUIRE(total + count <= MAX_CARDS);
    memmove(view->cards + end + count, view->cards + end, total - end);
    memcpy(view->cards + end, cards, count);
    for (int later = heap + 1; later <= last; later++) view->starts[later] += count;
}

void play_move(const Rules *rules, View *view, Move move) {
    if (move.source == STOCK) {
        REQUIRE(size_of(view, stock_heap(rules)));
        view->starts[stock_heap(rules)]++;
    } else if (move.target == STOCK) {
        REQUIRE(view->redeals && !stock_size(rules, view));
        view->starts[stock_heap(rules)] = view->starts[waste_heap(rules)];
        view->redeals--;
    } else {
        uint8_t cards[MAX_CARDS];
        int source = move.source == WASTE ? waste_heap(rules) : move.source;
        take_from(rules, view, source, cards, move.cards);
        if (move.target == HOME)
            send_home(view->home, cards[0]);
        else
            put_on(rules, view, move.target, cards, move.cards);
    }
}

void show_card(const Rules *rules, View *view, int card) {
    int pile = turning_pile(rules, view);
    uint8_t shown = card;
    uint8_t *unseen = pile == NO_PILE ? &view->unseen_stock : &view->hidden[pile];
    REQUIRE(*unseen);
    --*unseen;
    put_on(rules, view, pile == NO_PILE ? waste_heap(rules) : pile, &shown, 1);
}

/* The piles' hashes are added up, so their order does not matter. Between two draws the waste
   only shrinks, so its size is enough, and the foundations follow from the rest. */
uint64_t view_key(const Rules *rules, const View *view) {
    const uint64_t FNV_PRIME = 0x100000001B3ull;
    uint64_t sum = random_number(size_of(view, waste_heap(rules)));
    for (int pile = 0; pile < rules->piles; pile++) {
        uint64_t hash = view->hidden[pile] + 1;
        for (int at = view->starts[pile]; at < view->starts[pile + 1]; at++)
            hash = hash * FNV_PRIME + view->cards[at];
        sum += scramble(hash);
    }
    return sum;
}

void play_moves(const Rules *rules, View *view, const Move *moves, int count) {
    for (int number = 0; number < count; number++) play_move(rules, view, moves[number]);
}
