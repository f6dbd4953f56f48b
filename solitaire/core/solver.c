/* The solver's search for a win, with every card seen. core.h describes the public functions.

   The search goes depth first through the *relaxation*, an easier game that relaxation.h
   describes. It makes each relaxed move on real piles too, so a win comes with its line of real
   moves. To cut off lost states early, it asks proof.c whether a *group*, some of the suits
   played without the others, is lost already.

   A search that has gone wrong near the top seldom recovers, so this one restarts. Each
   *attempt* has a small budget of *work* (about one unit for each state) and another order of
   moves, and all attempts share the transposition table. The *talon* is the waste and the stock.

   The relaxation has a *loose* form and a *strict* one, which also knows that no pile can lie on
   itself. A move is *dominant* if it cannot lose a win, and is then the only one tried. */
#include "proof.h"

enum {
    FIRST_ATTEMPT_WORK = 800,
    IN_SUIT_WORK_FACTOR = 8, /* Building in suit gives more ways to go, so attempts are longer. */
    ATTEMPTS_TO_DOUBLE = 8, /* An attempt's work grows linearly, and has doubled after so many. */
    ATTEMPTS_BEFORE_TRIPLES = 8, /* After so many, groups of three suits are checked too. */
    TRIPLES_BUDGET_FACTOR = 6, /* From then on, it multiplies the work for that check. */
    MAX_ROUNDS = 200, /* The solver gives up after so many rounds. See `round` below. */
    GROUP_BUDGET = 400, /* The work for checking one group, times the number of attempts. */
    WORK_BEFORE_PAIRS = 50, /* Pairs of suits are checked once a state has wasted this much. */
    TABLEAU_FIRST_PERIOD = 6, /* One attempt in so many tries the piles before the talon. */
    OTHER_RELAXATION_PERIOD = 8, /* One attempt in so many swaps strict for loose, or back. */
    RANDOM_FIRST_MOVES = 4, /* A random first move is one of the best so many. */
};

struct Solver {
    Prover prover; /* It also holds the stack, the transposition table and the count of work. */
    RelaxedState start;
    bool wants_short_line; /* If so, moves to the foundations are tried first. */
    uint64_t random_state;
    /* How many attempts have tried everything, with neither a win nor a proof. Each such attempt
       ends a *round*, and the next round searches the undecided states again. */
    int round;
    int64_t work_limit; /* The present attempt stops when the count of work passes this. */
    Line line; /* The real moves from the start to the state that is being searched. */
};

Solver *new_solver(const Rules *rules, int mebibytes) {
    Solver *solver = calloc(1, sizeof *solver);
    if (!solver) return NULL;
    solver->prover.layout.rules = *rules;
    solver->prover.transpositions.max_slots = (mebibytes << 20) / sizeof(Entry);
    return solver;
}

void free_solver(Solver *solver) {
    free(solver->prover.transpositions.slots);
    free(solver);
}

int64_t solver_work(const Solver *solver) { return solver->prover.work; }

void start_solving(Solver *solver, const Game *game, int short_line_seed) {
    Prover *prover = &solver->prover;
    Rules rules = prover->layout.rules;
    relax_game(&rules, game, &prover->layout, &solver->start);
    clear_transpositions(&prover->transpositions);
    solver->wants_short_line = short_line_seed;
    solver->random_state = (uint64_t)short_line_seed << 32;
    prover->attempt = solver->round = prover->suspect_groups = 0;
}

/* Fills the next frame with the position after the move, and adds the real moves to the line.
   False if the real piles cannot make the move. */
static bool descend(Solver *solver, const Frame *frame, RelaxedMove move, Frame *next) {
    Prover *prover = &solver->prover;
    next->state = frame->state;
    next->real = frame->real;
    play_relaxed_move(&prover->layout, &next->state, move);
    prover->work++;
    int length = solver->line.length;
    bool swaps_rival = prover->attempt && random_number(solver->random_state++) % 2;
    if (make_real_moves(&prover->layout.rules, &frame->state, move, &next->state, swaps_rival,
                        &next->real, &solver->line))
        return true;
    solver->line.length = length;
    return false;
}

/* Plays on for as long as there is only one move, and leaves the next moves in the frame. A
   dominant move that the real piles cannot make stops being forced. Returns EVERY_SUIT if a move
   played a card of the talon, and otherwise 0. */
static int play_forced_moves(Solver *solver, Frame *frame) {
    Prover *prover = &solver->prover;
    Frame *next = next_frame(prover, frame);
    Bits128 unforced = 0;
    int changed_suits = 0;
    while (!is_as_good_as_won(&frame->state)) {
        frame->count = list_relaxed_moves(&prover->layout, &frame->state, unforced, frame->moves);
        RelaxedMove move = frame->moves[0];
        if (frame->count != 1 || unforced & bit(move.card)) break;
        prover->work++;
        if (descend(solver, frame, move, next)) {
            frame->state = next->state;
            frame->real = next->real;
            unforced = 0;
            if (move.talon_index != FROM_TABLEAU) changed_suits = EVERY_SUIT;
        } else {
            unforced |= bit(move.card);
        }
    }
    return changed_suits;
}

static void move_to_front(RelaxedMove *moves, int number) {
    RelaxedMove move = moves[number];
    memmove(moves + 1, moves, number * sizeof *moves);
    moves[0] = move;
}

/* Moves of a higher priority are tried first. The talon's cards usually come first, since they
   go by while those in the piles can wait. But some attempts start in the piles, as does the
   first if a redeal is still to come. Moves from a pile to a foundation come last, since nothing
   can land on a card there, unless a short line is wanted. */
static int priority_of(const Solver *solver, const RelaxedState *state, RelaxedMove move) {
    int attempt = solver->prover.attempt;
    bool is_tableau_first = attempt % TABLEAU_FIRST_PERIOD == TABLEAU_FIRST_PERIOD - 1;
    if (!attempt) is_tableau_first = state->redeals;
    if (move.talon_index != FROM_TABLEAU) return is_tableau_first ? 1 : 3;
    if (move.goal == TO_HOME) return solver->wants_short_line ? 4 : 0;
    return 2;
}

/* Sorts the frame's moves into the order in which they are tried. */
static void order_moves(Solver *solver, Frame *frame) {
    RelaxedMove *moves = frame->moves;

    /* Step 1. Insertion sort by priority. */
    for (int number = 1; number < frame->count; number++) {
        int at = number, priority = priority_of(solver, &frame->state, moves[number]);
        while (at && priority_of(solver, &frame->state, moves[at - 1]) < priority) at--;
        move_to_front(moves + at, number - at);
    }

    /* Step 2. For a short line, a card's move to a foundation comes before its move to a pile. */
    for (int number = 1; number < frame->count && solver->wants_short_line; number++)
        if (moves[number].goal == TO_HOME && moves[number].card == moves[number - 1].card)
            move_to_front(moves + number - 1, 1);

    /* Step 3. Vary the order between attempts. It is a good one, so it changes only a little:
       half of the time, one of the first few moves comes to the front. */
    uint64_t roll = random_number(solver->random_state++);
    if ((solver->prover.attempt || solver->wants_short_line) && roll % 2)
        move_to_front(moves, roll / 2 % min(frame->count, RANDOM_FIRST_MOVES));
}

static int group_budget(const Solver *solver) {
    return GROUP_BUDGET * (1 + solver->prover.attempt);
}

static bool is_out_of_work(const Solver *solver) {
    return solver->prover.work > solver->work_limit;
}

static Verdict search(Solver *solver, Frame *frame, int changed_suits);

/* Tries each move of the frame's state. After WON, the solver's line has the win. */
static Verdict search_moves(Solver *solver, Frame *frame) {
    Prover *prover = &solver->prover;
    Frame *next = next_frame(prover, frame);
    int64_t work_at_start = prover->work;
    int length = solver->line.length;
    int checked = 0; /* The groups that have been checked in this state. */
    bool all_lost = true, all_made = true;
    order_moves(solver, frame);
    for (int number = 0; number < frame->count; number++) {
        solver->line.length = length;
        /* Step 1. Make the move, or pass over it if the real piles cannot. */
        if (!descend(solver, frame, frame->moves[number], next)) {
            all_made = false;
            continue;
        }

        /* Step 2. Search the state after it. */
        Verdict verdict = search(solver, next, suits_changed(frame->moves[number]));
        if (verdict == WON) return WON;
        if (verdict == UNDECIDED && is_out_of_work(solver)) return UNDECIDED;
        all_lost &= verdict == LOST;
        if (number + 1 == frame->count) break;

        /* Step 3. A move has failed, so before the next, check whether a group is lost here. */
        int groups =
            SINGLE_SUITS | (prover->work - work_at_start > WORK_BEFORE_PAIRS ? SUIT_PAIRS : 0);
        if (has_lost_group(prover, frame, groups & ~checked, EVERY_SUIT, group_budget(solver)))
            return LOST;
        checked = groups;
    }

    /* Step 4. The state is lost if every move was made, and each of them lost. */
    if (!all_lost) return UNDECIDED;
    if (all_made) return LOST;

    /* Step 5. Other real piles with the same relaxed state might make a move that these could
       not, so only a search of the relaxation can prove the state lost. */
    next->state = frame->state;
    Verdict relaxed = search_relaxation(prover, next, 0, solver->work_limit);
    return relaxed == LOST ? LOST : UNDECIDED;
}

/* Searches the frame's state. WON and LOST are certain. UNDECIDED says that the work ran out, or
   that the real piles found no win although the relaxation may have one. `changed_suits` are
   those that the last move changed. */
static Verdict search(Solver *solver, Frame *frame, int changed_suits) {
    Prover *prover = &solver->prover;

    /* Step 1. Play the forced moves. */
    changed_suits |= play_forced_moves(solver, frame);

    /* Step 2. See whether the game is over. */
    if (is_as_good_as_won(&frame->state)) {
        send_all_home(&prover->layout.rules, &frame->real, &solver->line);
        return WON;
    }
    if (!frame->count) return LOST;

    /* Step 3. Probe the transposition table. */
    uint64_t key = state_key(&frame->state);
    int draws = draws_left(&frame->state);
    Entry *entry = find_entry(&prover->transpositions, key);
    prover->work++;
    if (draws < entry->lost_below) return LOST;
    if (draws < entry->tried_below && entry->tried_in == solver->round) return UNDECIDED;

    /* Step 4. Stop if the attempt's work is spent. */
    if (is_out_of_work(solver)) return UNDECIDED;

    /* Step 5. Check the single suits that have been lost elsewhere, since they often are again. */
    bool is_lost =
        has_lost_group(prover, frame, prover->suspect_groups, changed_suits, group_budget(solver));

    /* Step 6. Try the moves. */
    Verdict verdict = is_lost ? LOST : search_moves(solver, frame);

    /* Step 7. Store the result. The entry is looked up again, since the table may have changed. */
    entry = find_entry(&prover->transpositions, key);
    if (verdict == LOST) entry->lost_below = draws + 1;
    if (verdict == UNDECIDED && !is_out_of_work(solver)) {
        entry->tried_below = draws + 1;
        entry->tried_in = solver->round;
    }
    return verdict;
}

/* Searches once from the start, with at most `max_work` for the search itself. */
static Verdict make_attempt(Solver *solver, int64_t max_work) {
    Prover *prover = &solver->prover;
    const Rules *rules = &prover->layout.rules;

    /* Step 1. Set the attempt's budget. */
    int64_t work = FIRST_ATTEMPT_WORK * (rules->builds_in_suit ? IN_SUIT_WORK_FACTOR : 1);
    work += work * prover->attempt / ATTEMPTS_TO_DOUBLE;
    solver->work_limit = prover->work + (work < max_work ? work : max_work);

    /* Step 2. Choose the relaxation. The strict one proves more but is slower, so it is the
       exception in the first round, and the rule once the loose one has tried everything. It is
       valid only where any card lifts and only Kings fill a space. */
    bool is_exception = prover->attempt % OTHER_RELAXATION_PERIOD == OTHER_RELAXATION_PERIOD - 1;
    bool wants_strict = solver->round ? !is_exception : is_exception;
    solver->start.is_strict = rules->lifts_any_card && rules->only_kings_fill && wants_strict;

    /* Step 3. Search. */
    Frame *top = prover->stack;
    top->state = solver->start;
    top->real = prover->layout.real;
    solver->line.length = 0;
    Verdict verdict = search(solver, top, EVERY_SUIT);
    if (verdict != UNDECIDED) return verdict;

    /* Step 4. An attempt with work left has tried everything, and ends the round. */
    if (!is_out_of_work(solver)) solver->round++;

    /* Step 5. Try to prove a group of suits lost from the start. */
    top->state = solver->start;
    bool tries_triples = prover->attempt >= ATTEMPTS_BEFORE_TRIPLES;
    int groups = SINGLE_SUITS | SUIT_PAIRS | (tries_triples ? SUIT_TRIPLES : 0);
    int budget = group_budget(solver) * (tries_triples ? TRIPLES_BUDGET_FACTOR : 1);
    bool is_lost = has_lost_group(prover, top, groups, EVERY_SUIT, budget);
    prover->attempt++;
    return is_lost ? LOST : UNDECIDED;
}

bool has_given_up(const Solver *solver) { return solver->round == MAX_ROUNDS; }

Verdict solve_further(Solver *solver, int budget, Line *line) {
    int64_t end = solver->prover.work + budget;
    Verdict verdict = UNDECIDED;
    while (verdict == UNDECIDED && solver->prover.work < end && !has_given_up(solver))
        verdict = make_attempt(solver, end - solver->prover.work);
    for (int number = 0; verdict == WON && line && number < solver->line.length; number++)
        add_move(line, solver->line.moves[number]);
    return verdict;
}
