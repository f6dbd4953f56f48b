/* The input of the neural network: the features of a view, which is the part of a position that
   the player can see.

   A *feature* is one fact, such as "a Five lies uncovered on a face-down card", given as the number
   of a row of the network's weights. A *family* is a range of rows that answer the same question,
   so a card has at most one feature of each family. */
#pragma once
#include "lanes.h"
#include "view.h"

enum {
    NO_FEATURE = FEATURES - 1
}; /* Stands where a family does not apply. Its row is all zeros. */
/* How many families describe a card, and how many describe the table as a whole. */
enum { CARD_FEATURES = 10, TABLE_FEATURES = 5 };

/* The features of one copy of each card of a suit, by family and then by rank, with the Ace at 0.
 */
typedef struct {
    int16_t of_cards[CARD_FEATURES][SUIT_CODES];
} SuitFeatures;

/* All features of a view. Suits share their weights, so a feature never names a suit, but is listed
   under its suit. */
typedef struct {
    SuitFeatures of_suits[SUITS][MAX_DECKS];
    int16_t of_foundations[SUITS], of_table[TABLE_FEATURES];
} Features;

/* Whether the features can describe this game. They need 13 ranks, and exactly two cards on which
   each card can land: one deck in alternating colours, or two decks in suit. */
bool has_features(const Rules *rules);
void find_features(const Rules *rules, const View *view, Features *features);
