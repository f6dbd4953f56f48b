/* The game of pieces, which the solver searches. docs/solver.md has an example.

   Each pile is cut wherever a card lies on a parent, and it is forgotten which of its parents that
   is. So a slide is no move at all. Every other real move is a shift here, so what is lost here is
   really lost. A win here is no verdict until real_moves.c has followed it with real piles. */
#pragma once
#include "view.h"

/* Here twins are told apart: the second copy of a card is that card plus CARD_CODES. */
enum { COPY_CODES = MAX_DECKS * CARD_CODES, EVERY_SUIT = 15 };
__extension__ typedef unsigned __int128 Bits128;

/* How the cards lay at the start. Pieces only ever split, so it holds for the whole search. */
typedef struct {
    Rules rules;
    View real; /* With every card in view, and twins told apart. */
    uint8_t under[COPY_CODES], over[COPY_CODES];
    uint8_t talon[MAX_CARDS]; /* The waste and then the stock. */
    Bits128 face_down;
    Bits128 on_suit[SUITS], under_suit[SUITS]; /* The cards that lay on, or under, one of a suit. */
    Bits128 talon_of_suit[SUITS];
} Layout;

typedef struct {
    Bits128 on_tableau, tops; /* A top is the last card of a piece. */
    Bits128 on_parent, on_floor; /* The first card of a piece is in one of these. */
    Bits128 talon; /* A bit for each place in the layout's talon that still has its card. */
    FaceSet home[MAX_DECKS];
    uint8_t cursor; /* The first place in the talon that has not been drawn. */
    uint8_t redeals;
    uint8_t suits; /* A bit for each suit that takes part. */
    /* A strict game also knows that no pile can lie on itself. It can prove more, but it has fewer
       sure shifts. It holds only where any card lifts, and only Kings fill a space. */
    bool is_strict;
} RelaxedState;

typedef enum { TO_HOME, TO_PARENT, TO_FLOOR } Goal;
enum { FROM_TABLEAU = 255 };

/* From the talon it means "draw until this card, redealing if it has gone by, and play it". */
typedef struct {
    uint8_t card, goal;
    uint8_t talon_index; /* In the talon, or FROM_TABLE. */
} RelaxedMove;

/* A card can be cut off, leave the floor and go home, and each of those has two goals at most. */
enum { MAX_RELAXED_MOVES = 2 * MAX_CARDS, MAX_DEPTH = 4 * MAX_CARDS };

static inline Bits128 bit(int number) { return (Bits128)1 << number; }

static inline int lowest_bit(Bits128 bits) {
    return (uint64_t)bits ? __builtin_ctzll(bits) : 64 + __builtin_ctzll(bits >> 64);
}

static inline int count_bits(Bits128 bits) {
    return __builtin_popcountll(bits) + __builtin_popcountll(bits >> 64);
}

/* The cards of which one copy or both are in a set, and the set of both copies of some cards. */
static inline FaceSet faces_in(Bits128 cards) {
    return (FaceSet)cards | (FaceSet)(cards >> CARD_CODES);
}
static inline FaceSet pairs_in(Bits128 cards) {
    return (FaceSet)cards & (FaceSet)(cards >> CARD_CODES);
}
static inline Bits128 copies_of(FaceSet faces) { return (Bits128)faces << CARD_CODES | faces; }

/* relaxation.c */
void relax_game(const Rules *rules, const Game *game, Layout *layout, RelaxedState *state);
void keep_suits(const Layout *layout, const RelaxedState *state, int suits, RelaxedState *kept);
uint64_t state_key(const RelaxedState *state);
int draws_left(const RelaxedState *state);
bool is_as_good_as_won(const RelaxedState *state);
int top_of_piece(const Layout *layout, const RelaxedState *state, int card);

/* relaxed_moves.c. A sure shift cannot lose a win, so if there is one, it is the only one listed.
   No shift of a `doubted` card counts as sure. Returns the number of shifts. */
int list_relaxed_moves(const Layout *layout, const RelaxedState *state, Bits128 unforced,
                       RelaxedMove *moves);
void play_relaxed_move(const Layout *layout, RelaxedState *state, RelaxedMove move);

/* real_moves.c. False if real piles cannot make the shift, and then the table is spoilt. With
   `swaps_rival`, the card takes the parent on which its rival lies, and leaves it the other. */
bool make_real_moves(const Rules *rules, const RelaxedState *before, RelaxedMove move,
                     const RelaxedState *after, bool swaps_rival, View *real, Line *line);
void send_all_home(const Rules *rules, View *real, Line *line); /* Its piles must be in order. */
