/* Portable SIMD: vectors of eight 16-bit numbers, called *lanes*, that are worked on at once.
   Every processor has instructions for that. */
#pragma once
#include <stdint.h>

enum { LANES = 8 };
typedef int16_t Lanes __attribute__((vector_size(2 * LANES)));
/* The same numbers in an array, at any address. This type is only for loading and storing, since
   GCC 8 and 9 refuse these attributes on a type that is used in arithmetic. */
typedef int16_t StoredLanes __attribute__((vector_size(2 * LANES), aligned(2), may_alias));
static const Lanes LANE_NUMBERS = {0, 1, 2, 3, 4, 5, 6, 7};

/* A vector with this number in every lane. */
static inline Lanes splat(int16_t number) { return (Lanes){0} + number; }
static inline Lanes load(const int16_t *numbers) { return *(const StoredLanes *)numbers; }
static inline void store(int16_t *numbers, Lanes lanes) { *(StoredLanes *)numbers = lanes; }

/* Lane by lane, `holds ? then : otherwise`. `holds` must come from a comparison of vectors,
   which sets every bit of the lanes in which it is true. */
static inline Lanes choose(Lanes holds, Lanes then, Lanes otherwise) {
    return (holds & then) | (~holds & otherwise);
}

/* Lane by lane, the smaller of the number and the limit. */
static inline Lanes at_most(Lanes numbers, int16_t limit) {
    return choose(numbers < limit, numbers, splat(limit));
}
