/* The *relaxation* that the solver searches: an easier game, with far fewer states than the real
   one. docs/solver.md has an example.

   A *parent* of a card is a card on which it can land. Each pile is cut into *pieces* wherever a
   card lies on a face-up parent, and the relaxation forgets which of its parents that is. So a
   *slide*, a move from one parent to another, changes nothing here. Draws and redeals are part of
   the move that plays the drawn card. Whatever else a real game can do is possible here, so what is
   lost here is really lost. A win here counts only once real_moves.c has followed it with real
   piles.

   The *floor* is the bottom of a pile, *home* is the foundations, and the *talon* is the waste and
   the stock as one row of cards. */
#pragma once
#include "view.h"

/* Here the two copies of a card, its *twins*, are told apart: the second is the card's number plus
   CARD_CODES. EVERY_SUIT is the full set of suits, with a bit for each. */
enum { COPY_CODES = MAX_DECKS * CARD_CODES, EVERY_SUIT = 15 };
/* A set of cards with twins told apart, or a set of indices into the talon. */
__extension__ typedef unsigned __int128 Bits128;

/* How the cards lay at the start. Pieces only ever split, so this holds for the whole search. */
typedef struct {
    Rules rules;
    View real; /* The real position, with every card seen and twins told apart. */
    uint8_t under[COPY_CODES], over[COPY_CODES]; /* By card: its neighbours within its piece. */
    uint8_t talon[MAX_CARDS]; /* The waste from its bottom, and then the stock. */
    Bits128 face_down;
    /* By suit: the cards that lie right on, or right under, one of that suit within a piece. */
    Bits128 on_suit[SUITS], under_suit[SUITS];
    Bits128 talon_of_suit[SUITS]; /* By suit: the talon's indices that have a card of it. */
} Layout;

/* A position of the relaxation. It has a meaning only together with a Layout. */
typedef struct {
    Bits128 on_tableau; /* The cards in the piles. */
    Bits128 tops; /* The last card of each piece. */
    Bits128 on_parent, on_floor; /* The first card of each piece is in one of these two. */
    Bits128 talon; /* The indices of the layout's talon that still have their card. */
    FaceSet home[MAX_DECKS]; /* As in a View. */
    uint8_t cursor; /* The talon's cards from this index on have not been drawn. */
    uint8_t redeals; /* How many are left. */
    uint8_t suits; /* A bit for each suit that takes part. See keep_suits. */
    /* The *strict* relaxation also knows that no pile can lie on itself. It proves more losses, but
       forces fewer moves. It is valid only where any card lifts and only Kings fill a space. */
    bool is_strict;
} RelaxedState;

typedef enum { TO_HOME, TO_PARENT, TO_FLOOR } Goal;
enum { FROM_TABLEAU = 255 };

/* Takes a card, with whatever lies on it, to a Goal. For a card of the talon it means "draw until
   this card, redealing if it has gone by, and play it". */
typedef struct {
    uint8_t card, goal;
    uint8_t talon_index; /* Or FROM_TABLEAU. */
} RelaxedMove;

/* In one state, a card has two goals at most. In a whole game, it moves only a few times: it can
   be cut off its piece, leave the floor and go home. */
enum { MAX_RELAXED_MOVES = 2 * MAX_CARDS, MAX_DEPTH = 4 * MAX_CARDS };

static inline Bits128 bit(int number) { return (Bits128)1 << number; }

/* The number of the lowest bit that is set. There must be one. */
static inline int lowest_bit(Bits128 bits) {
    return (uint64_t)bits ? __builtin_ctzll(bits) : 64 + __builtin_ctzll(bits >> 64);
}

static inline int count_bits(Bits128 bits) {
    return __builtin_popcountll(bits) + __builtin_popcountll(bits >> 64);
}

/* The cards of which at least one twin is in the set. */
static inline FaceSet faces_in(Bits128 cards) {
    return (FaceSet)cards | (FaceSet)(cards >> CARD_CODES);
}

/* The cards of which both twins are in the set. */
static inline FaceSet pairs_in(Bits128 cards) {
    return (FaceSet)cards & (FaceSet)(cards >> CARD_CODES);
}

/* Both twins of each of these cards. */
static inline Bits128 copies_of(FaceSet faces) { return (Bits128)faces << CARD_CODES | faces; }

/* ---- relaxation.c ---- */

/* Cuts the game's piles into pieces, and fills in the layout and the first state. */
void relax_game(const Rules *rules, const Game *game, Layout *layout, RelaxedState *state);
/* Writes to `kept` the state without the cards of any suit that has no bit in `suits`. */
void keep_suits(const Layout *layout, const RelaxedState *state, int suits, RelaxedState *kept);
/* The state's hash for the transposition table. It leaves out `draws_left`, and which twin is which
   if it is a piece by itself. */
uint64_t state_key(const RelaxedState *state);
/* A measure of the stock and the redeals that are left. Of two states with the same key, the one
   with the higher measure can reach the other by drawing. */
int draws_left(const RelaxedState *state);
/* Whether the talon is empty and every piece is a single card. The lowest card is then always
   uncovered, so all can go home. */
bool is_as_good_as_won(const RelaxedState *state);
/* The last card of the piece that has this card. */
int top_of_piece(const Layout *layout, const RelaxedState *state, int card);

/* ---- relaxed_moves.c ---- */

/* Writes the moves worth trying to `moves`, and returns their number. A *dominant* move cannot lose
   a win, so if there is one, it is the only one listed. A move of an `unforced` card of the tableau
   to a foundation or a parent does not count as dominant. */
int list_relaxed_moves(const Layout *layout, const RelaxedState *state, Bits128 unforced,
                       RelaxedMove *moves);
void play_relaxed_move(const Layout *layout, RelaxedState *state, RelaxedMove move);

/* ---- real_moves.c ---- */

/* Makes a relaxed move on the real piles, with the slides and draws that it needs, and appends
   those moves to the line. The line must not be NULL. False if the real piles cannot make it, even
   after two slides: `real` and the line's end must then be thrown away. With `swaps_rival`, a
   *rival*, a card with the same parents, first slides to the free parent if it can, and the card
   takes the parent that the rival has left. */
bool make_real_moves(const Rules *rules, const RelaxedState *before, RelaxedMove move,
                     const RelaxedState *after, bool swaps_rival, View *real, Line *line);
/* Plays the rest of a game whose state is_as_good_as_won. */
void send_all_home(const Rules *rules, View *real, Line *line);
