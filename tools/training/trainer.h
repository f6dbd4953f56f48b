/* The interface of the trainer, which teaches the coach's neural network by self-play. trainer.py
   calls it. Like core.h, this file is read by cffi. */
#pragma once
#include "../../solitaire/core/core.h"

/* The hyperparameters for one batch of games. */
typedef struct {
    float pace; /* The factor on the learning rates. */
    float
        home_share; /* A lost game's reward is this times the share of cards on the foundations. */
    float weak_share; /* The share of games that a simulated weak player begins. */
    float exploring; /* The share of turns in which a random plan is tried in place of the best. */
    float trace_decay; /* The lambda of TD(lambda). */
    int replays; /* How many stored positions are learned from, for each new one. */
    int expansions; /* How many positions the planner expands in each turn. */
    int solver_budget; /* The solver's work, in states, for an ending that the network has lost. */
    /* From this score on, a game is usually cut short as won, since the rest would teach little. */
    int settled;
} Lesson;

typedef struct Trainer Trainer;
/* The trainer writes what it learns to `weights`. It goes on from the `earlier` weights, or starts
   afresh if that is NULL. */
Trainer *new_trainer(const Rules *rules, Weights *weights, const Weights *earlier);
void free_trainer(Trainer *trainer);
/* Plays so many games and learns from them. Returns the share won. `deal` is any opening position
   of the game, since only its shape is used. */
float train(Trainer *trainer, const View *deal, int games, const Lesson *lesson);
