/* The prover, which proves positions lost. It searches only the *relaxation* of relaxation.h: an
   easier game, so that whatever is lost there is really lost. solver.c builds on it. Its effort is
   counted as *work*, whose unit is about one state visited. */
#pragma once
#include "relaxation.h"
#include "transposition.h"

/* What a search keeps for one depth. Frames lie in the prover, so that the C stack stays small. */
typedef struct {
    RelaxedState state;
    View real; /* The real piles. Only solver.c's search for a win keeps them up to date. */
    int count; /* Of the moves. */
    RelaxedMove moves[MAX_RELAXED_MOVES];
} Frame;

/* A *group* is some of the suits, played without the others: a number from 1 to 14, with a bit for
   each suit. A set of groups has the bit of each group's number. These three sets have all groups
   of one, two and three suits. */
enum { SINGLE_SUITS = 0x0116, SUIT_PAIRS = 0x1668, SUIT_TRIPLES = 0x6880 };

typedef struct {
    Layout layout;
    TranspositionTable transpositions;
    /* How many times the solver has restarted its search. A group's state whose search has run out
       of work is not searched again until this number changes. */
    int attempt;
    int suspect_groups; /* The set of single suits that have been found lost in some state. */
    int64_t work; /* About how many states have been visited, by the solver too. */
    Frame stack[MAX_DEPTH + SUITS];
} Prover;

static inline Frame *next_frame(Prover *prover, Frame *frame) {
    REQUIRE(frame + 1 < prover->stack + MAX_DEPTH + SUITS);
    return frame + 1;
}

/* The suits that a move changes, with a bit for each. A move from the waste or the stock counts as
   changing them all, since it may draw past cards of any suit. */
static inline int suits_changed(RelaxedMove move) {
    return move.talon_index == FROM_TABLEAU ? 1 << suit_of(move.card) : EVERY_SUIT;
}

/* Searches the relaxation from the frame's state, until the prover's work passes `work_limit`. LOST
   is a proof. WON says only that the relaxation is won, so no such proof exists. UNDECIDED says
   that the work ran out. `changed_suits` are those that the last move changed: a group with none of
   them is not checked again in this state. */
Verdict search_relaxation(Prover *prover, Frame *frame, int changed_suits, int64_t work_limit);
/* Whether one group of the set `groups` is proven lost even by itself, and so the frame's state is.
   A group is searched, with `budget` work, only if it is a smaller part of the state's suits and
   has one of the `changed_suits`. Always false unless the game builds in suit. */
bool has_lost_group(Prover *prover, Frame *frame, int groups, int changed_suits, int budget);
