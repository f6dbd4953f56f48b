/* Cards, and which of them fit together. The suits are clubs, diamonds, hearts and spades. */
#pragma once
#include "base.h"

enum { SUITS = 4, SUIT_CODES = 16 };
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

/* Each card turned into that of its rank in the other suit of its colour. */
static inline FaceSet in_sister_suit(FaceSet cards) {
    return cards << 48 | cards >> 48 | (cards & faces_of_suit(1)) << 16 |
           (cards & faces_of_suit(2)) >> 16;
}

/* Each card turned into one of its rank in the other colour. */
static inline FaceSet in_other_colour(FaceSet cards) {
    const FaceSet clubs_and_hearts = faces_of_suit(0) | faces_of_suit(2);
    return (cards & clubs_and_hearts) << 16 | (cards >> 16 & clubs_and_hearts);
}

static inline FaceSet in_building_suits(const Rules *rules, FaceSet cards) {
    return rules->builds_in_suit ? cards : in_other_colour(cards | in_sister_suit(cards));
}

/* A card's children are those that can land on it, and its parents those on which it can land. */
static inline FaceSet children_of(const Rules *rules, FaceSet cards) {
    return in_building_suits(rules, cards) >> 1;
}

static inline FaceSet parents_of(const Rules *rules, FaceSet cards) {
    return in_building_suits(rules, cards) << 1;
}

static inline bool lands_on(const Rules *rules, int card, int base) {
    bool suit_fits = rules->builds_in_suit ? suit_of(card) == suit_of(base)
                                           : is_red(suit_of(card)) != is_red(suit_of(base));
    return suit_fits & (rank_of(card) + 1 == rank_of(base));
}

static inline FaceSet space_fillers(const Rules *rules) {
    return rules->only_kings_fill ? RANK_ZERO << rules->ranks : whole_pack(rules);
}

/* The cards that a foundation takes. */
static inline FaceSet ready_faces(const FaceSet *home) {
    return (home[0] << 1 & ~home[0]) | (home[1] << 1 & ~home[1]);
}

/* Those of them that nothing can need any more. The engine's `awaited` has the rule. */
static inline FaceSet safe_faces(const Rules *rules, const FaceSet *home) {
    FaceSet done = home[rules->decks - 1];
    FaceSet needed = parents_of(rules, ~done & whole_pack(rules));
    if (rules->decks == 1 && !rules->lifts_any_card) needed &= ~(RANK_ZERO << 2);
    return done << 1 & ~done & ~needed;
}

static inline void send_home(FaceSet *home, int card) {
    int copy = (home[0] & face_bit(card)) != 0;
    home[copy] |= face_bit(card);
}
