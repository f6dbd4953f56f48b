/* Cards and sets of cards, and which cards fit together.

   A card is the number 16 * suit + rank, with the suits clubs, diamonds, hearts and spades. A
   FaceSet has that bit for each card, so shifting one left raises every rank by one. A card's
   *children* are the cards that can land on it, and its *parents* are those on which it can
   land. A card is *home* on a foundation: `home[0]` has the cards with a copy there, and
   `home[1]` those with both. Rank 0 counts as home, so that an Ace can follow it. */
#pragma once
#include "base.h"

enum { SUITS = 4, SUIT_CODES = 16 };
/* The unused rank below the Ace, in every suit. Shifted left by a rank, it gives the four cards of
   that rank. */
static const FaceSet RANK_ZERO = 0x0001000100010001ull;
static const Move DRAW = {STOCK, WASTE, 1}, REDEAL = {WASTE, STOCK, 1};

static inline int rank_of(unsigned card) { return card % SUIT_CODES; }
static inline int suit_of(unsigned card) { return card / SUIT_CODES % SUITS; }
static inline bool is_red(int suit) { return suit == 1 || suit == 2; }
static inline FaceSet face_bit(unsigned card) { return 1ull << (card % CARD_CODES); }
static inline FaceSet faces_of_suit(int suit) { return 0xFFFFull << (SUIT_CODES * suit); }

static inline FaceSet whole_pack(const Rules *rules) {
    return RANK_ZERO * ((2ull << rules->ranks) - 2);
}

/* Replaces each card by the card of its rank in the other suit of the same colour. */
static inline FaceSet in_sister_suit(FaceSet cards) {
    return cards << 48 | cards >> 48 | (cards & faces_of_suit(1)) << 16 |
           (cards & faces_of_suit(2)) >> 16;
}

/* Replaces each card by a card of its rank in the other colour: clubs swap with diamonds, and
   hearts with spades. */
static inline FaceSet in_other_colour(FaceSet cards) {
    const FaceSet clubs_and_hearts = faces_of_suit(0) | faces_of_suit(2);
    return (cards & clubs_and_hearts) << 16 | (cards >> 16 & clubs_and_hearts);
}

/* The cards of the same ranks, in every suit that can be built on these cards. */
static inline FaceSet in_building_suits(const Rules *rules, FaceSet cards) {
    return rules->builds_in_suit ? cards : in_other_colour(cards | in_sister_suit(cards));
}

/* The cards that can land on any of these. */
static inline FaceSet children_of(const Rules *rules, FaceSet cards) {
    return in_building_suits(rules, cards) >> 1;
}

/* The cards on which any of these can land. */
static inline FaceSet parents_of(const Rules *rules, FaceSet cards) {
    return in_building_suits(rules, cards) << 1;
}

static inline bool lands_on(const Rules *rules, int card, int base) {
    bool suit_fits = rules->builds_in_suit ? suit_of(card) == suit_of(base)
                                           : is_red(suit_of(card)) != is_red(suit_of(base));
    return suit_fits & (rank_of(card) + 1 == rank_of(base));
}

/* The cards that an empty pile takes. */
static inline FaceSet space_fillers(const Rules *rules) {
    return rules->only_kings_fill ? RANK_ZERO << rules->ranks : whole_pack(rules);
}

/* The cards that a foundation takes next. */
static inline FaceSet ready_faces(const FaceSet *home) {
    return (home[0] << 1 & ~home[0]) | (home[1] << 1 & ~home[1]);
}

/* The cards that can go home without losing a win: every copy of the card before them in suit,
   and of each of their children, is home. With one deck, where only runs lift, a Two need not
   wait for its children. engine/rules.py has the same rule. */
static inline FaceSet safe_faces(const Rules *rules, const FaceSet *home) {
    FaceSet done = home[rules->decks - 1];
    FaceSet needed = parents_of(rules, ~done & whole_pack(rules));
    if (rules->decks == 1 && !rules->lifts_any_card) needed &= ~(RANK_ZERO << 2);
    return done << 1 & ~done & ~needed;
}

/* Records that one more copy of the card is home. */
static inline void send_home(FaceSet *home, int card) {
    int copy = (home[0] & face_bit(card)) != 0;
    home[copy] |= face_bit(card);
}
