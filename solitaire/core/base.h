/* Small tools that every C file of the core uses: assertions, random numbers and lines of moves. */
#pragma once
#include "core.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Stops the process if the condition is false. Unlike assert, it is in every build. Python
   checks each variant and position first, but not moves or arrangements. So a failure means a bug
   in the core or in its caller, or no memory. */
#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: %s does not hold\n", __FILE__, __LINE__, #condition);          \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

static inline int min(int one, int other) { return one < other ? one : other; }
static inline int max(int one, int other) { return one > other ? one : other; }

/* The last stage of SplitMix64: it turns similar numbers into unrelated ones. */
static inline uint64_t scramble(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ull;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBull;
    return value ^ (value >> 31);
}

/* The first number that SplitMix64 gives for this seed. Callers count the seed up for a
   sequence. */
static inline uint64_t random_number(uint64_t seed) {
    return scramble(seed + 0x9E3779B97F4A7C15ull);
}

/* Appends the move to the line. Does nothing if the line is NULL. */
static inline void add_move(Line *line, Move move) {
    if (!line) return;
    REQUIRE(line->length < MAX_LINE_MOVES);
    line->moves[line->length++] = move;
}
