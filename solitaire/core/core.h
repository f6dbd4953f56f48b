/* All that Python sees of the core. The build hands this file to cffi, so each structure and each
   limit is declared here and nowhere else. cffi is not given the lines that start with #.

   The core has no state of its own. It uses whole numbers, and its budgets are counts, so every
   machine gives the same answers.

   No structure is passed by value here: on Windows, cffi passes one of three bytes wrongly. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { MAX_DECKS = 2, MAX_RANKS = 13, MAX_CARDS = 104, MAX_PILES = 13, MAX_REDEALS = 7 };

/* A row of the variant table. */
typedef struct {
    int decks, ranks, piles;
    bool builds_in_suit, lifts_any_card, only_kings_fill;
} Rules;

/* A card is the number 16 * suit + rank, so twins are equal. Faces has one bit for each. */
enum { CARD_CODES = 64 };
typedef uint64_t FaceSet;

/* As in the engine: a place is a pile, counted from 0, or one of these. */
enum { STOCK = -1, WASTE = -2, HOME = -3 };
typedef struct {
    int8_t source, target, cards;
} Move;

enum { MAX_LINE_MOVES = 4096 };
typedef struct {
    int length;
    Move moves[MAX_LINE_MOVES];
} Line;

/* What the player knows. It has nowhere to keep the place of an unseen card.

   The cards in view lie in one row of heaps: each pile from its lowest face-up card, then the
   waste, and then the stock from its next draw, once a redeal has shown its order. */
typedef struct {
    FaceSet home[MAX_DECKS]; /* By copy. Rank 0 counts as home, so that an Ace can follow it. */
    uint8_t cards[MAX_CARDS];
    uint8_t starts[MAX_PILES + 3]; /* Where each heap starts, and where the last one ends. */
    uint8_t hidden[MAX_PILES];
    uint8_t unseen_stock, redeals, padding;
} View;

/* A view with one placing of its unseen cards: the face-down ones pile by pile, bottom first, and
   then the stock from its last card to the next draw. */
typedef struct {
    View view;
    uint8_t arrangement[MAX_CARDS];
} Game;

/* view.c */
FaceSet ready_cards(const View *view);
FaceSet safe_cards(const Rules *rules, const View *view);
FaceSet cards_with_a_place(const Rules *rules, const View *view);
uint64_t view_key(const Rules *rules, const View *view);
int list_unseen(const Rules *rules, const View *view, uint8_t *cards);
void play_moves(const Rules *rules, View *view, const Move *moves, int count);
void show_card(const Rules *rules, View *view, int card);

/* steps.c. A step is one move, or a slide together with the move that needs it. */
enum { MAX_STEPS = 1536 };
typedef struct {
    uint8_t length;
    Move moves[2];
} Step;
int list_steps(const Rules *rules, const View *view, Step *steps);
void play_step(const Rules *rules, View *view, const Step *step, Line *line);
bool find_safe_move(const Rules *rules, const View *view, Move *move);

/* network.c. A score is the log odds of winning, times SCORE_ONE. */
enum { SCORE_ONE = 65536, WON_SCORE = 1000 * SCORE_ONE, CALIBRATION_ONE = 4096 };
enum { FEATURES = 8472, UNITS = 96, MIXED_UNITS = 32 };
typedef struct {
    int16_t slope, offset, worth; /* weights.py has these as Calibration. */
    int16_t bias[MIXED_UNITS], output[MIXED_UNITS];
    int16_t padding[5]; /* It aligns the rows for vector instructions. */
    int16_t own_suit[MIXED_UNITS][UNITS];
    int16_t colours[MIXED_UNITS]
                   [2 * UNITS]; /* The suit's own colour, and right after it the other. */
    int16_t rows[FEATURES][UNITS];
} Weights;

/* plan.c. A plan is the moves up to the next draw, or up to a card that is about to turn. */
enum { DEFAULT_EXPANSIONS = 16 };
int plan_value(int score, int moves);
typedef struct {
    int expansions; /* How many positions it looks beyond. */
    int noise; /* A random amount below this is added to each score, to reorder close plans. */
    int noise_seed; /* It seeds the noise. */
} Effort;
typedef struct {
    View end;
    int score;
    Step first_step;
    Line line;
} Plan;
typedef struct Planner Planner;
Planner *new_planner(const Rules *rules, const Weights *weights); /* Weights may be null. */
void free_planner(Planner *planner);
int score_view(Planner *planner, const View *view);
bool find_plan(Planner *planner, const View *view, const Effort *effort, Plan *plan);
/* For the end of a plan: the best score after each unseen card that may be shown, in `scores`. */
int score_next_cards(Planner *planner, const View *end, const Effort *effort, int *scores);
int64_t planner_work(const Planner *planner); /* How many scores it has given. */

/* solver.c and proof.c. They see every card. A unit of work is about one state. */
typedef enum { LOST, WON, UNDECIDED } Verdict;
typedef struct Solver Solver;
enum { SHORT_SEARCH_MEBIBYTES = 4, LONG_SEARCH_MEBIBYTES = 32 };
Solver *new_solver(const Rules *rules, int mebibytes); /* The most that its notes may take. */
void free_solver(Solver *solver);
/* Each `haste` other than 0 is another try at a short line. */
void start_solving(Solver *solver, const Game *game, int short_line_seed);
Verdict solve_further(Solver *solver, int budget, Line *line);
bool has_given_up(const Solver *solver);
int64_t solver_work(const Solver *solver);

/* play_out.c */
typedef struct {
    Effort effort;
    int max_unseen,
        sure_score; /* The solver plays the rest with so few cards unseen, or at this score. */
    int budget; /* For the solver's longest try. */
} PlayOutSettings;
void shuffle_unseen(const Rules *rules, Game *game, int shuffle);
Verdict play_out(Planner *planner, Solver *solver, Game *game, const PlayOutSettings *settings,
                 Line *line);
