/* The planner: the coach's search for a *plan*, the moves up to and including the next one that
   reveals a card. Plan in core.h has the other ways in which one may end. The planner is only ever
   given a *view*, the part of a position that the player can see, so it cannot use a hidden card.

   A *safe move* sends to a foundation a card that no other card can still need, and so cannot lose
   a win (see safe_faces in cards.h). The planner always makes such moves, without searching. */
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
    int score; /* The view's log odds of winning by score_view, times SCORE_ONE. */
    /* What nodes are ranked by: plan_value of the score and the depth, plus any random noise that
       the search's Effort asks for. */
    int value;
    bool ends_plan; /* Whether the game is won here, a card is about to turn, or a draw is left. */
    /* Whether it can still be *expanded*: given a child for each of its steps. A node is never open
       if the game is won there, or a card is about to turn. */
    bool is_open;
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

/* Searches from the view, and leaves the result in the planner's `nodes` and `best`. `effort` says
   how many nodes to expand, and how much noise to add to their values. There is no plan if no draw
   or redeal is left, and the steps run out without a win or a card to turn. */
void search_plans(Planner *planner, const View *view, const Effort *effort);
/* Appends to the line the moves from `start` to a node of the last search, safe ones included. */
void append_path_moves(const Planner *planner, int node, Line *line);
