/* The search for a plan. It is only ever given a view, so it cannot peek. */
#pragma once
#include "network.h"

/* A search that has filled its nodes settles for the best plan among them. */
enum { MAX_NODES = 4000, NO_NODE = -1 };

typedef struct {
    View view;
    Step step; /* From its parent. */
    int parent, depth, score;
    int value; /* Its score, less a little for each move. */
    bool ends_plan, is_open;
} Node;

struct Planner {
    Rules rules;
    Network network;
    int64_t score_count;
    View start; /* Of the last search. Its first node comes after the safe moves from here. */
    int node_count;
    int best; /* The node at which the best plan ends, or NO_NODE if nothing helps. */
    uint64_t keys[MAX_NODES];
    Node nodes[MAX_NODES];
    Step steps[MAX_STEPS];
};

void search_plans(Planner *planner, const View *view, const Effort *effort);
/* Adds the moves that lead to a node of the last search. */
void add_moves_to_node(const Planner *planner, int node, Line *line);
