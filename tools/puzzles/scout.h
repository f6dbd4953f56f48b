/* The interface of the puzzle *scout*, which plays careless games and stops at positions in which
   some move seems to cost much of the chance of winning. scout.py calls it. Like core.h, this file
   is read by cffi. */
#pragma once
#include "../../solitaire/core/core.h"

typedef struct Scout Scout;
/* A position with 1 to `max_counted` unseen cards is passed over: its best move is a matter of
   counting, and not of habit. */
Scout *new_scout(const Rules *rules, const Weights *weights, int max_counted);
/* Begins a careless game. The seed decides how careless it is, and every choice. Unless it
   `plays_redeals`, the game ends with the first pass through the stock. */
void start_scouting(Scout *scout, const Game *deal, uint64_t seed, bool plays_redeals);

enum { MAX_OPTIONS = 10 }; /* A position with more choices than this is passed over. */
/* The moves of one position that seem costly. */
typedef struct {
    int costly_count;
    int8_t costly[3 * MAX_OPTIONS]; /* Each three bytes are a Move, a type that cffi lacks here. */
} CostlyMoves;

/* Plays on to the next position with a costly move, and writes it to `view` and its costly moves to
   `found`. False if the game ends first. `played` grows by the moves made. */
bool scout_further(Scout *scout, Line *played, View *view, CostlyMoves *found);
