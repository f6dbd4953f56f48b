/* The solver's transposition table: what it has found out about the states that it has met.

   The solver searches a *relaxation*, an easier form of the game that relaxation.h describes. */
#pragma once
#include "base.h"

/* What is known of one state. States that differ only in how far the stock has been drawn share a
   key. The one with more draws left can reach the other by drawing, so it is at least as good, and
   each finding holds for a range of `draws_left`. */
typedef struct {
    uint64_t key; /* 0 in an empty slot. */
    uint16_t lost_below; /* Proven lost with fewer draws left than this. */
    uint16_t tried_below; /* Searched in vain, without a proof, with fewer than this. */
    uint16_t won_from; /* If `has_win`: the relaxation is won with this many draws left, or more. */
    bool has_win;
    /* When `tried_below` was set, since it expires. For a state with only some of the suits, it is
       the solver's *attempt*, a count of its restarts. Otherwise it is the *round*, a count of the
       attempts that tried everything in vain. */
    uint8_t tried_in;
} Entry;

/* A hash table that doubles up to `max_slots`. A new entry overwrites another if no slot near its
   own is free. Losing an entry costs time, but never makes an answer wrong. */
typedef struct {
    Entry *slots;
    uint32_t size, used, max_slots; /* In slots. `size` is a power of two. */
} TranspositionTable;

/* Empties the table and shrinks it. It must be called before the first find_entry. */
void clear_transpositions(TranspositionTable *transpositions);
/* The entry of this key, which is blank if it is new. The pointer is valid until the next call. */
Entry *find_entry(TranspositionTable *transpositions, uint64_t key);
