/* The features of a view. Each is the number of a row of the network's weights. */
#pragma once
#include "lanes.h"
#include "view.h"

enum { NO_FEATURE = FEATURES - 1 }; /* Its row is all zeros. */
enum { CARD_FEATURES = 10, TABLE_FEATURES = 5 };

/* Of one copy of each card of a suit, from the Ace on. */
typedef struct {
    int16_t of_cards[CARD_FEATURES][SUIT_CODES];
} SuitFeatures;

/* Suits share their weights, so a feature never names a suit. It is listed under its suit. */
typedef struct {
    SuitFeatures of_suits[SUITS][MAX_DECKS];
    int16_t of_foundations[SUITS], of_table[TABLE_FEATURES];
} Features;

/* They describe only a full pack in which each card has two parents. */
bool has_features(const Rules *rules);
void find_features(const Rules *rules, const View *view, Features *features);
