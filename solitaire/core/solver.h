/* What the solver's two searches share. docs/solver.md tells how they work together. */
#pragma once
#include "notes.h"
#include "pieces.h"

/* One step of a search's depth. Levels lie in the solver, so that the stack stays small. */
typedef struct {
    Pieces pieces;
    View table; /* The real piles. Only the search for a win keeps them. */
    int count;
    Shift shifts[MOST_SHIFTS];
} Level;

/* A group is a set of suits, as a number from 1 to 14. These have a bit for each group. */
enum { SINGLE_SUITS = 0x0116, SUIT_PAIRS = 0x1668, SUIT_TRIPLES = 0x6880 };

struct Solver {
    Layout layout;
    Pieces start;
    Notes notes;
    bool hurries; /* Whether it tries the foundations first, for a shorter line. */
    uint64_t dice;
    int attempt; /* Each starts again from the top, with another order of shifts. */
    int round; /* It ends when an attempt has tried everything, with neither a win nor a proof. */
    int suspects; /* The single suits that have been found doomed somewhere, as groups. */
    int64_t work, work_limit;
    Line line;
    Level levels[LONGEST_ROUTE + SUITS];
};

static inline Level *next_level(Solver *solver, Level *level) {
    REQUIRE(level + 1 < solver->levels + LONGEST_ROUTE + SUITS);
    return level + 1;
}

/* The suits that a shift changes. A draw changes them all. */
static inline int suits_changed(Shift shift) {
    return shift.place == FROM_TABLE ? 1 << suit_of(shift.card) : EVERY_SUIT;
}

/* proof.c. LOST is a proof. WON says only that there is none. */
Verdict search_pieces(Solver *solver, Level *level, int changed, int64_t work_limit);
/* Whether one of the `groups` that has a `changed` suit is lost even by itself. */
bool has_doomed_group(Solver *solver, Level *level, int groups, int changed, int budget);
