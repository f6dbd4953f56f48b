/* What scout.py calls. Like core.h, it is read by cffi. */
#pragma once
#include "../../solitaire/core/core.h"

typedef struct Scout Scout;
Scout *new_scout(const Rules *rules, const Weights *weights, int max_counted);
/* Begins a careless game. The seed decides how careless, and every choice. */
void start_scouting(Scout *scout, const Game *deal, uint64_t seed, bool plays_redeals);

/* What the scout thinks of the moves in a position. */
enum { MAX_OPTIONS = 10 };
typedef struct {
    int costly_count;
    int8_t costly[3 * MAX_OPTIONS]; /* Each is a Move. */
} CostlyMoves;

/* Plays on to a position with a move that seems costly, and says whether it has come to one.
   `played` grows by the moves made. */
bool scout_further(Scout *scout, Line *played, View *view, CostlyMoves *found);
