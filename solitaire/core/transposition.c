/* A hash table of notes. */
#include "transposition.h"

enum { FEWEST_SLOTS = 1 << 9, MOST_PROBES = 16 };

void clear_notes(Notes *notes) {
    free(notes->slots);
    *notes = (Notes){calloc(FEWEST_SLOTS, sizeof(Note)), FEWEST_SLOTS, 0, notes->most_slots};
    REQUIRE(notes->slots);
}

static Note *slot_for(const Notes *notes, uint64_t key) {
    for (int probe = 0; probe < MOST_PROBES; probe++) {
        Note *note = &notes->slots[(key + probe) & (notes->size - 1)];
        if (note->key == key || !note->key) return note;
    }
    return &notes->slots[(key + (key >> 32) % MOST_PROBES) & (notes->size - 1)];
}

static void grow(Notes *notes) {
    Notes larger = *notes;
    larger.size = 2 * notes->size;
    larger.slots = calloc(larger.size, sizeof(Note));
    if (!larger.slots) return;
    for (const Note *note = notes->slots; note < notes->slots + notes->size; note++)
        if (note->key) *slot_for(&larger, note->key) = *note;
    free(notes->slots);
    *notes = larger;
}

Note *note_of(Notes *notes, uint64_t key) {
    if (notes->used > notes->size / 4 * 3 && notes->size < notes->most_slots) grow(notes);
    Note *note = slot_for(notes, key);
    if (note->key != key) {
        notes->used += !note->key;
        *note = (Note){.key = key};
    }
    return note;
}
