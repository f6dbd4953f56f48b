/* The interface of the *core*: the inner loops of the solver and the coach, in C.

   This is all that Python sees of the core. The build hands this file to cffi, so Python declares
   none of these structures again. cffi is not given the lines that start with #.

   The core has no global state. It uses whole numbers, and its budgets are counts and not times,
   so every machine gives the same answers.

   No structure is passed by value here: on Windows, cffi passes one of three bytes wrongly.

   Terms: a card is *home* when it is on a foundation. It is *unseen* when it lies face down, or in
   the stock before any redeal. *Twins* are the two copies of a card in a game with two decks. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { MAX_DECKS = 2, MAX_RANKS = 13, MAX_CARDS = 104, MAX_PILES = 13, MAX_REDEALS = 7 };

/* The rules of one game: the fields of the engine's Variant that the core needs. */
typedef struct {
    int decks, ranks, piles;
    bool builds_in_suit; /* If false, a card lands on one of the other colour. */
    bool lifts_any_card; /* If false, only a descending run can be picked up. */
    bool only_kings_fill; /* If false, an empty pile takes any card. */
} Rules;

/* A card is the number 16 * suit + rank, so twins are equal. That number is its *face*. A FaceSet
   is a set of cards, with the bit of each one's number set. */
enum { CARD_CODES = 64 };
typedef uint64_t FaceSet;

/* A move of so many cards. As in the engine, its source and its target are each a pile, counted
   from 0, or one of these three. */
enum { STOCK = -1, WASTE = -2, HOME = -3 };
typedef struct {
    int8_t source, target, cards;
} Move;

/* A sequence of moves. Each function here that takes a Line appends to it, and accepts NULL. */
enum { MAX_LINE_MOVES = 4096 };
typedef struct {
    int length;
    Move moves[MAX_LINE_MOVES];
} Line;

/* The part of a position that the player can see. It cannot hold the place of an unseen card.

   The seen cards lie in one array, as a row of *heaps*: each pile from its lowest face-up card,
   then the waste, and then the stock from its next draw, once a redeal has shown its order. */
typedef struct {
    /* The cards of which at least one copy is home, and those of which both are. Rank 0 counts as
       home, so that an Ace can follow it. */
    FaceSet home[MAX_DECKS];
    uint8_t cards[MAX_CARDS];
    uint8_t starts[MAX_PILES + 3]; /* Where each heap starts, and where the last one ends. */
    uint8_t hidden[MAX_PILES]; /* How many face-down cards each pile has. */
    uint8_t unseen_stock; /* How many cards the stock has whose order is unknown. */
    uint8_t redeals; /* How many are left. */
    uint8_t padding; /* Always 0, so that equal views have equal bytes. */
} View;

/* A whole position: a view with one arrangement of its unseen cards. The arrangement lists the
   face-down cards pile by pile, bottom first, and then the stock from its last card to the next
   draw. */
typedef struct {
    View view;
    uint8_t arrangement[MAX_CARDS];
} Game;

/* ---- view.c: questions about a view, and moves on it ---- */

/* The cards that a foundation takes now, wherever they lie. */
FaceSet ready_cards(const View *view);
/* The ready cards that are *safe*: sending one home cannot lose a win. */
FaceSet safe_cards(const Rules *rules, const View *view);
/* The cards that some pile takes now, wherever they lie. */
FaceSet cards_with_a_place(const Rules *rules, const View *view);
/* A hash that ignores the order of the piles. It tells apart only views that are reached from one
   view without a draw or a redeal. */
uint64_t view_key(const Rules *rules, const View *view);
/* Writes the unseen cards to `cards`, in the order of a new pack, and returns their number. */
int list_unseen(const Rules *rules, const View *view, uint8_t *cards);
/* Plays legal moves, none of which may draw an unseen card. An uncovered card stays unseen. */
void play_moves(const Rules *rules, View *view, const Move *moves, int count);
/* Reveals the next unseen card as `card`: the one that has been uncovered, or else a drawn one. */
void show_card(const Rules *rules, View *view, int card);

/* ---- steps.c: the coach's move generator ---- */

enum { MAX_STEPS = 1536 }; /* The most that list_steps may write. */
/* One move that is no *slide*, or a slide together with the move that needs it. A slide takes cards
   from one card on which they fit to another pile. */
typedef struct {
    uint8_t length;
    Move moves[2];
} Step;
/* Writes the steps to `steps`, and returns their number. Left out are draws, redeals, moves to any
   empty pile but the first, and moves of a whole pile to an empty one. */
int list_steps(const Rules *rules, const View *view, Step *steps);
/* Plays a step, and then sends safe cards home until a face-down card is uncovered. */
void play_step(const Rules *rules, View *view, const Step *step, Line *line);
/* Finds a move that sends a safe card home. False if there is none. */
bool find_safe_move(const Rules *rules, const View *view, Move *move);

/* ---- network.c: the neural network that scores a view ---- */

/* A *score* is the log odds of winning, in fixed point. Each X_ONE is the number that stands for
   1.0 in an X. A won game has WON_SCORE. */
enum { SCORE_ONE = 65536, WON_SCORE = 1000 * SCORE_ONE, CALIBRATION_ONE = 4096 };
/* The sizes of the network's input, of its first layer and of its second. */
enum { FEATURES = 8472, UNITS = 96, MIXED_UNITS = 32 };
/* The trained weights, exactly as a weights file holds them. network.h has their scales. */
typedef struct {
    int16_t slope, offset, prior_weight; /* Calibration in weights.py describes these. */
    int16_t bias[MIXED_UNITS]; /* Of the second layer. */
    int16_t output[MIXED_UNITS]; /* From the second layer to the score. */
    int16_t padding[5]; /* Aligns the arrays below for vector instructions. */
    /* To a suit's second layer: from its own first layer, and from the first layers of its own
       colour and then of the other colour. */
    int16_t own_suit[MIXED_UNITS][UNITS];
    int16_t colours[MIXED_UNITS][2 * UNITS];
    int16_t rows[FEATURES][UNITS]; /* What each feature adds to the first layer. */
} Weights;

/* ---- plan.c: the coach's search, which sees only a view ---- */

/* How the planner searches. To *expand* a position is to score every step from it. */
enum { DEFAULT_EXPANSIONS = 16 };
typedef struct {
    int expansions; /* The most that it expands, unless it is looking for a card to turn. */
    /* A random amount below this, on the scale of a score, is added to each plan's value. Close
       plans then change places, as they would for another good player. 0 for none. */
    int noise;
    int noise_seed;
} Effort;

/* A *plan* is the moves up to and including the next one that reveals a card. The planner also ends
   one at a win, a redeal or the draw of a known card. With no draw or redeal left, it may stop
   sooner. `line` leaves out a closing draw or redeal, which the caller makes. */
typedef struct {
    View end; /* After the moves. */
    int score; /* Of `end`. */
    Step first_step; /* After any safe moves that open the line. Empty if there is no other step. */
    Line line;
} Plan;

typedef struct Planner Planner;
/* NULL if memory is short. With NULL for the weights, a simple heuristic gives the scores. */
Planner *new_planner(const Rules *rules, const Weights *weights);
void free_planner(Planner *planner);
/* The score of a view, if the next thing to happen is a draw or a turned card. */
int score_view(Planner *planner, const View *view);
/* What plans are ranked by: the score of the plan's end, less a little for each of its moves. */
int plan_value(int score, int moves);
/* Finds the best plan within the effort. Its line stops before the draw that follows it. False if
   no draw or redeal is left, and the steps run out without a win or a card to turn. */
bool find_plan(Planner *planner, const View *view, const Effort *effort, Plan *plan);
/* For each unseen card that may be shown at the end of a plan, writes the score of the best plan
   after it to `scores`, or -WON_SCORE if there is no plan. Returns their number, which is 0 if no
   card is about to be shown. */
int score_next_cards(Planner *planner, const View *end, const Effort *effort, int *scores);
/* How many views the planner has scored since it was made. */
int64_t planner_work(const Planner *planner);

/* ---- solver.c: the search for a win or a proof of a loss, which sees every card ---- */

/* The solver's budgets are counts of *work*. A unit is about one state of its search. */
typedef enum { LOST, WON, UNDECIDED } Verdict;
typedef struct Solver Solver;
/* Sizes for `mebibytes` below. The coach's searches are short, and each thread has a table. */
enum { SHORT_SEARCH_MEBIBYTES = 4, LONG_SEARCH_MEBIBYTES = 32 };
/* NULL if memory is short. Its transposition table grows to `mebibytes` at most. */
Solver *new_solver(const Rules *rules, int mebibytes);
void free_solver(Solver *solver);
/* Sets the position to solve. With a `short_line_seed` other than 0, the solver tries the
   foundations first, for a shorter line, and each such seed gives another order of moves. */
void start_solving(Solver *solver, const Game *game, int short_line_seed);
/* Searches for about `budget` more work, and adds a win's moves to the line. After UNDECIDED it can
   be called again. */
Verdict solve_further(Solver *solver, int budget, Line *line);
/* Whether the solver has searched everything many times over, without a win or a proof. If so,
   solve_further returns UNDECIDED at once. */
bool has_given_up(const Solver *solver);
/* The work that the solver has done since it was made. */
int64_t solver_work(const Solver *solver);

/* ---- play_out.c: games that the planner and then the solver play to their end ---- */

typedef struct {
    Effort effort;
    /* The solver takes over once at most so many cards are unseen, or a plan's score is at
       least `sure_score`. */
    int max_unseen, sure_score;
    int budget; /* The work for the solver's longest try. */
} PlayOutSettings;
/* Gives the game a random arrangement. `shuffle` is the seed. */
void shuffle_unseen(const Rules *rules, Game *game, int shuffle);
/* Plays from the end of a plan to the end of the game. After WON, the line has the winning moves.
   LOST says that this way of playing lost, and not that every way does. UNDECIDED says that the
   solver could not decide the ending. `game` is left where the solver took over or play ended. */
Verdict play_out(Planner *planner, Solver *solver, Game *game, const PlayOutSettings *settings,
                 Line *line);
