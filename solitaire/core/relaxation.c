/* Builds the states of the *relaxation*, the easier game that the solver searches, and answers
   questions about them. In it, each pile is cut into *pieces* wherever a card lies on a
   *parent*, a card on which it fits. The *floor* is the bottom of a pile, and the *talon* is the
   waste and the stock as one row. relaxation.h describes the public functions. */
#include "relaxation.h"

/* Fills `layout->real` with the whole game, as a view in which no card is unseen. */
static void lay_open(const Rules *rules, const Game *game, Layout *layout) {
    const View *view = &game->view;
    const uint8_t *placed = game->arrangement;
    View *real = &layout->real;
    *real = (View){.home = {view->home[0], view->home[1]}, .redeals = view->redeals};
    uint8_t *card = real->cards;
    for (int heap = 0; heap <= stock_heap(rules); heap++) {
        for (int left = heap < rules->piles ? view->hidden[heap] : 0; left; left--)
            *card++ = *placed++;
        for (int left = heap == stock_heap(rules) ? view->unseen_stock : 0; left; left--)
            *card++ = placed[left - 1];
        memcpy(card, cards_in(view, heap), size_of(view, heap));
        card += size_of(view, heap);
        real->starts[heap + 1] = card - real->cards;
    }

    /* Give the second copy of each card a number of its own. */
    FaceSet met = 0;
    for (uint8_t *each = real->cards; each < card; each++) {
        if (met & face_bit(*each)) *each += CARD_CODES;
        met |= face_bit(*each);
    }
}

/* Adds one pile's pieces to the state and the layout. `hidden` counts its face-down cards. */
static void cut_pile(Layout *layout, int pile, int hidden, RelaxedState *state) {
    const uint8_t *cards = cards_in(&layout->real, pile);
    for (int depth = 0; depth < size_of(&layout->real, pile); depth++) {
        int card = cards[depth], under = depth ? cards[depth - 1] : 0;
        state->on_tableau |= bit(card);
        state->tops |= bit(card);
        if (depth < hidden) layout->face_down |= bit(card);
        if (!depth) {
            state->on_floor |= bit(card);
        } else if (depth > hidden && lands_on(&layout->rules, card, under)) {
            state->on_parent |= bit(card);
        } else {
            state->tops &= ~bit(under);
            layout->under[card] = under;
            layout->over[under] = card;
            layout->on_suit[suit_of(under)] |= bit(card);
            layout->under_suit[suit_of(card)] |= bit(under);
        }
    }
}

void relax_game(const Rules *rules, const Game *game, Layout *layout, RelaxedState *state) {
    const View *view = &game->view;
    *layout = (Layout){.rules = *rules};
    lay_open(rules, game, layout);
    *state = (RelaxedState){
        .home = {view->home[0], view->home[1]},
        .cursor = size_of(view, waste_heap(rules)),
        .redeals = view->redeals,
        .suits = EVERY_SUIT,
    };
    for (int pile = 0; pile < rules->piles; pile++)
        cut_pile(layout, pile, view->hidden[pile], state);
    for (int talon_index = 0; talon_index < state->cursor + stock_size(rules, view);
         talon_index++) {
        layout->talon[talon_index] = cards_in(&layout->real, waste_heap(rules))[talon_index];
        layout->talon_of_suit[suit_of(layout->talon[talon_index])] |= bit(talon_index);
        state->talon |= bit(talon_index);
    }
}

/* Where building is in suit, a card of another suit is never any help: it can only cover things.
   So the other suits are taken away, and whatever lay on them gets a pile of its own. Any real
   win is also a win of the kept suits alone, so if they are lost, the game is. */
void keep_suits(const Layout *layout, const RelaxedState *state, int suits, RelaxedState *kept) {
    *kept = *state;
    kept->suits = suits;
    for (int suit = 0; suit < SUITS; suit++) {
        if (suits >> suit & 1) continue;
        kept->on_tableau &= ~copies_of(faces_of_suit(suit));
        kept->talon &= ~layout->talon_of_suit[suit];
        kept->tops |= layout->under_suit[suit];
        kept->on_floor |= layout->on_suit[suit];
    }
    kept->tops &= kept->on_tableau;
    kept->on_parent &= kept->on_tableau;
    kept->on_floor &= kept->on_tableau & ~kept->on_parent;
}

uint64_t state_key(const RelaxedState *state) {
    Bits128 lone_on_parent = state->tops & state->on_parent;
    Bits128 lone_on_floor = state->tops & state->on_floor;
    Bits128 parts[] = {
        (Bits128)pairs_in(lone_on_parent) << CARD_CODES | faces_in(lone_on_parent),
        (Bits128)pairs_in(lone_on_floor) << CARD_CODES | faces_in(lone_on_floor),
        state->on_tableau & ~lone_on_floor & ~state->on_parent,
        (state->on_parent | state->on_floor) & ~state->tops,
        state->talon,
    };
    uint64_t key = 2 * state->suits + state->is_strict;
    for (unsigned part = 0; part < sizeof parts / sizeof *parts; part++) {
        key += scramble((uint64_t)parts[part] + random_number(2 * part));
        key += scramble((uint64_t)(parts[part] >> 64) + random_number(2 * part + 1));
    }
    return key;
}

/* A redeal outweighs any stock, since no stock has COPY_CODES cards. */
int draws_left(const RelaxedState *state) {
    return COPY_CODES * state->redeals + count_bits(state->talon >> state->cursor);
}

bool is_as_good_as_won(const RelaxedState *state) {
    return !state->talon && state->tops == state->on_tableau;
}

int top_of_piece(const Layout *layout, const RelaxedState *state, int card) {
    while (!(state->tops & bit(card))) card = layout->over[card];
    return card;
}
