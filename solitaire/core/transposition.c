/* The solver's transposition table: a hash table with linear probing. transposition.h describes
   the entries and the public functions. */
#include "transposition.h"

enum { MIN_SLOTS = 1 << 9, MAX_PROBES = 16 };

void clear_transpositions(TranspositionTable *transpositions) {
    free(transpositions->slots);
    *transpositions = (TranspositionTable){calloc(MIN_SLOTS, sizeof(Entry)), MIN_SLOTS, 0,
                                           transpositions->max_slots};
    REQUIRE(transpositions->slots);
}

/* The slot that has this key, or else an empty one. If the probes find neither, it is one of the
   probed slots, to be overwritten. */
static Entry *slot_for(const TranspositionTable *transpositions, uint64_t key) {
    for (int probe = 0; probe < MAX_PROBES; probe++) {
        Entry *entry = &transpositions->slots[(key + probe) & (transpositions->size - 1)];
        if (entry->key == key || !entry->key) return entry;
    }
    return &transpositions->slots[(key + (key >> 32) % MAX_PROBES) & (transpositions->size - 1)];
}

/* Doubles the table. If memory is short, the table stays as it is. */
static void grow(TranspositionTable *transpositions) {
    TranspositionTable larger = *transpositions;
    larger.size = 2 * transpositions->size;
    larger.slots = calloc(larger.size, sizeof(Entry));
    if (!larger.slots) return;
    for (const Entry *entry = transpositions->slots;
         entry < transpositions->slots + transpositions->size; entry++)
        if (entry->key) *slot_for(&larger, entry->key) = *entry;
    free(transpositions->slots);
    *transpositions = larger;
}

Entry *find_entry(TranspositionTable *transpositions, uint64_t key) {
    if (transpositions->used > transpositions->size / 4 * 3 &&
        transpositions->size < transpositions->max_slots)
        grow(transpositions);
    Entry *entry = slot_for(transpositions, key);
    if (entry->key != key) {
        transpositions->used += !entry->key;
        *entry = (Entry){.key = key};
    }
    return entry;
}
