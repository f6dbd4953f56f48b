/* Proves losses in the game of pieces. */
#pragma once
#include "relaxation.h"
#include "transposition.h"

typedef struct {
    Pieces pieces;
    View table;
    int count;
    Shift shifts[MOST_SHIFTS];
} Level;

enum { SINGLE_SUITS = 0x0116, SUIT_PAIRS = 0x1668, SUIT_TRIPLES = 0x6880 };

typedef struct {
    Layout layout;
    Notes notes;
    int attempt;
    int suspects;
    int64_t work;
    Level levels[LONGEST_ROUTE + SUITS];
} Prover;

static inline Level *next_level(Prover *prover, Level *level) {
    REQUIRE(level + 1 < prover->levels + LONGEST_ROUTE + SUITS);
    return level + 1;
}

static inline int suits_changed(Shift shift) {
    return shift.place == FROM_TABLE ? 1 << suit_of(shift.card) : EVERY_SUIT;
}

Verdict search_pieces(Prover *prover, Level *level, int changed, int64_t work_limit);
bool has_doomed_group(Prover *prover, Level *level, int groups, int changed, int budget);
