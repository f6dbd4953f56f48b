/* What trainer.py calls. Like core.h, it is read by cffi. */
#pragma once
#include "../../solitaire/core/core.h"

typedef struct {
    float pace; /* It scales the rates of learning. */
    float home_share; /* The part of a lost game's reward that is for the cards sent home. */
    float weak_share; /* The share of games that a weak player begins. */
    float exploring; /* The share of plans that are chosen at random. */
    float trace_decay; /* The lambda of TD(lambda). */
    int replays; /* How often each position is learned from. */
    int expansions;
    int solver_budget; /* In units of work, for an ending that the network has lost. */
    int settled; /* At this score a game counts as won, since the rest would teach little. */
} Lesson;

typedef struct Trainer Trainer;
/* It keeps `weights` up to date. With `earlier` weights, it goes on from those. */
Trainer *new_trainer(const Rules *rules, Weights *weights, const Weights *earlier);
void free_trainer(Trainer *trainer);
float train(Trainer *trainer, const View *deal, int games, const Lesson *lesson);
