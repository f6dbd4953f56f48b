/* What the solver has found out about the states that it has met. */
#pragma once
#include "base.h"

/* More draws can only help, so each finding holds for a range of `draws_left`. */
typedef struct {
    uint64_t key;
    uint16_t lost_below; /* Proven lost with fewer draws left than this. */
    uint16_t tried_below; /* Searched in vain, without a proof, with fewer than this. */
    uint16_t won_from; /* If `is_alive`: won in the game of pieces with this many or more. */
    bool has_win;
    uint8_t tried_in; /* The round, or for a group of suits the attempt, of `tried_below`. */
} Entry;

/* It grows up to a limit, and then forgets old notes, which costs time but never an answer. */
typedef struct {
    Entry *slots;
    uint32_t size, used, max_slots;
} TranspositionTable;

void clear_transpositions(TranspositionTable *transpositions);
Entry *find_entry(TranspositionTable *transpositions,
                  uint64_t key); /* It is valid until the next call. */
