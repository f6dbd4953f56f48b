/* Cuts a game into pieces, and answers questions about them. */
#include "relaxation.h"

/* The whole game as a view in which no card is unseen. */
static void lay_open(const Rules *rules, const Game *game, Layout *layout) {
    const View *view = &game->view;
    const uint8_t *placed = game->placing;
    View *table = &layout->table;
    *table = (View){.home = {view->home[0], view->home[1]}, .redeals = view->redeals};
    uint8_t *card = table->cards;
    for (int heap = 0; heap <= stock_heap(rules); heap++) {
        for (int left = heap < rules->piles ? view->hidden[heap] : 0; left; left--)
            *card++ = *placed++;
        for (int left = heap == stock_heap(rules) ? view->unseen_stock : 0; left; left--)
            *card++ = placed[left - 1];
        memcpy(card, cards_in(view, heap), size_of(view, heap));
        card += size_of(view, heap);
        table->starts[heap + 1] = card - table->cards;
    }
    Faces met = 0;
    for (uint8_t *each = table->cards; each < card; each++) {
        if (met & face_of(*each)) *each += CARD_CODES;
        met |= face_of(*each);
    }
}

static void cut_pile(Layout *layout, int pile, int hidden, Pieces *pieces) {
    const uint8_t *cards = cards_in(&layout->table, pile);
    for (int depth = 0; depth < size_of(&layout->table, pile); depth++) {
        int card = cards[depth], under = depth ? cards[depth - 1] : 0;
        pieces->on_table |= bit(card);
        pieces->tops |= bit(card);
        if (depth < hidden) layout->face_down |= bit(card);
        if (!depth) {
            pieces->on_floor |= bit(card);
        } else if (depth > hidden && lands_on(&layout->rules, card, under)) {
            pieces->on_parent |= bit(card);
        } else {
            pieces->tops &= ~bit(under);
            layout->under[card] = under;
            layout->over[under] = card;
            layout->on_suit[suit_of(under)] |= bit(card);
            layout->under_suit[suit_of(card)] |= bit(under);
        }
    }
}

void cut_into_pieces(const Rules *rules, const Game *game, Layout *layout, Pieces *pieces) {
    const View *view = &game->view;
    *layout = (Layout){.rules = *rules};
    lay_open(rules, game, layout);
    *pieces = (Pieces){
        .home = {view->home[0], view->home[1]},
        .cursor = size_of(view, waste_heap(rules)),
        .redeals = view->redeals,
        .suits = EVERY_SUIT,
    };
    for (int pile = 0; pile < rules->piles; pile++)
        cut_pile(layout, pile, view->hidden[pile], pieces);
    for (int place = 0; place < pieces->cursor + stock_size(rules, view); place++) {
        layout->talon[place] = cards_in(&layout->table, waste_heap(rules))[place];
        layout->talon_of_suit[suit_of(layout->talon[place])] |= bit(place);
        pieces->talon |= bit(place);
    }
}

/* Where building is in suit, a card of another suit is never any help: it can only cover things.
   So take the others away, and give whatever lay on them a pile of its own. A real win is a win
   of these suits alone. */
void keep_suits(const Layout *layout, const Pieces *pieces, int suits, Pieces *kept) {
    *kept = *pieces;
    kept->suits = suits;
    for (int suit = 0; suit < SUITS; suit++) {
        if (suits >> suit & 1) continue;
        kept->on_table &= ~copies_of(of_suit(suit));
        kept->talon &= ~layout->talon_of_suit[suit];
        kept->tops |= layout->under_suit[suit];
        kept->on_floor |= layout->on_suit[suit];
    }
    kept->tops &= kept->on_table;
    kept->on_parent &= kept->on_table;
    kept->on_floor &= kept->on_table & ~kept->on_parent;
}

/* It leaves out how far the stock has been drawn, and which twin is which if it lies alone. */
uint64_t key_of(const Pieces *pieces) {
    Bits lone_on_parent = pieces->tops & pieces->on_parent;
    Bits lone_on_floor = pieces->tops & pieces->on_floor;
    Bits parts[] = {
        (Bits)pairs_in(lone_on_parent) << CARD_CODES | faces_in(lone_on_parent),
        (Bits)pairs_in(lone_on_floor) << CARD_CODES | faces_in(lone_on_floor),
        pieces->on_table & ~lone_on_floor & ~pieces->on_parent,
        (pieces->on_parent | pieces->on_floor) & ~pieces->tops,
        pieces->talon,
    };
    uint64_t key = 2 * pieces->suits + pieces->is_strict;
    for (unsigned part = 0; part < sizeof parts / sizeof *parts; part++) {
        key += scramble((uint64_t)parts[part] + random_number(2 * part));
        key += scramble((uint64_t)(parts[part] >> 64) + random_number(2 * part + 1));
    }
    return key;
}

/* Of two states that are alike but for this, the higher can reach the lower by drawing. */
int draws_left(const Pieces *pieces) {
    return COPY_CODES * pieces->redeals + count_bits(pieces->talon >> pieces->cursor);
}

/* With every piece a single card, the lowest card is always uncovered, so the game is won. */
bool is_in_order(const Pieces *pieces) {
    return !pieces->talon && pieces->tops == pieces->on_table;
}

int top_of_piece(const Layout *layout, const Pieces *pieces, int card) {
    while (!(pieces->tops & bit(card))) card = layout->over[card];
    return card;
}
