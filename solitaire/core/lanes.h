/* Eight numbers that are worked on at once. Every processor has instructions for that. */
#pragma once
#include <stdint.h>

enum { LANES = 8 };
typedef int16_t Lanes __attribute__((vector_size(2 * LANES), aligned(2), may_alias));
static const Lanes COUNTING = {0, 1, 2, 3, 4, 5, 6, 7};

static inline Lanes all(int16_t number) { return (Lanes){0} + number; }
static inline Lanes load(const int16_t *numbers) { return *(const Lanes *)numbers; }
static inline Lanes *lanes_at(int16_t *numbers) { return (Lanes *)numbers; }

/* A comparison of lanes sets every bit of those in which it holds. */
static inline Lanes choose(Lanes holds, Lanes then, Lanes otherwise) {
    return (holds & then) | (~holds & otherwise);
}

static inline Lanes at_most(Lanes numbers, int16_t most) {
    return choose(numbers < most, numbers, all(most));
}
