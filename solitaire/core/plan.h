/* The planner: the coach's search for a *plan*, the moves up to the next draw or turned card. It is
   only ever given a view, the part of a position that the player can see, so it cannot peek. */
#pragma once
#include "network.h"

/* A search that has filled its nodes settles for the best plan among them. */
enum { MAX_NODES = 4000, NO_NODE = -1 };

/* A position in the search tree. The root is node 0. */
typedef struct {
    View view; /* After the step, and the safe moves to the foundations that follow it. */
    Step step; /* The one or two moves that lead here from the parent. */
    int parent; /* An index into the planner's nodes, or NO_NODE for the root. */
    int depth; /* The number of moves from the root, without the safe ones. */
    int score; /* The network's opinion of the view. */
    int value; /* What nodes are ranked by: the score, less a little for each move, plus noise. */
    bool ends_plan; /* Whether the game is won here, a card is about to turn, or a draw is left. */
    bool is_open; /* Whether it can still be *expanded*: given a child for each of its steps. */
} Node;

struct Planner {
    Rules rules;
    Network network;
    int64_t score_count; /* How many views it has scored, in all searches. */
    View start; /* Of the last search. The root comes after the safe moves from here. */
    int node_count;
    int best; /* The node at which the best plan ends, or NO_NODE if there is no plan. */
    uint64_t keys[MAX_NODES]; /* Each node's view_key, so that no view is added twice. */
    Node nodes[MAX_NODES];
    Step steps[MAX_STEPS]; /* Scratch space for list_steps. */
};

/* Searches from the view, and leaves the result in the planner's `nodes` and `best`. There is no
   plan if no draw or redeal is left, and the steps run out without a win or a card to turn. */
void search_plans(Planner *planner, const View *view, const Effort *effort);
/* Appends to the line the moves that lead to a node of the last search. */
void append_path_moves(const Planner *planner, int node, Line *line);
