/* Proves losses in the game of pieces. */
#pragma once
#include "relaxation.h"
#include "transposition.h"

typedef struct {
    RelaxedState state;
    View real;
    int count;
    RelaxedMove moves[MAX_RELAXED_MOVES];
} Frame;

enum { SINGLE_SUITS = 0x0116, SUIT_PAIRS = 0x1668, SUIT_TRIPLES = 0x6880 };

typedef struct {
    Layout layout;
    TranspositionTable transpositions;
    int attempt;
    int suspect_groups;
    int64_t work;
    Frame stack[MAX_DEPTH + SUITS];
} Prover;

static inline Frame *next_frame(Prover *prover, Frame *frame) {
    REQUIRE(frame + 1 < prover->stack + MAX_DEPTH + SUITS);
    return frame + 1;
}

static inline int suits_changed(RelaxedMove move) {
    return move.talon_index == FROM_TABLEAU ? 1 << suit_of(move.card) : EVERY_SUIT;
}

Verdict search_relaxation(Prover *prover, Frame *frame, int changed_suits, int64_t work_limit);
bool has_lost_group(Prover *prover, Frame *frame, int groups, int changed_suits, int budget);
