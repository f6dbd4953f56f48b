/* The search for a win. It goes depth first through the game of pieces, and makes each shift on
   real piles too, so a win comes with its line. A search that has gone wrong near the top seldom
   recovers, so it works in short attempts, which keep each other's notes. */
#include "proof.h"

enum {
    FIRST_ATTEMPT_WORK =
        800, /* Its work. In suit there are more ways to go, and it has 8 times more. */
    ATTEMPTS_TO_DOUBLE = 8,
    ATTEMPTS_BEFORE_TRIPLES = 8,
    MAX_ROUNDS = 200, /* After these, more work would only repeat them. */
    GROUP_BUDGET = 400, /* For each attempt so far. */
    WORK_BEFORE_PAIRS = 50, /* Pairs of suits are checked once a state has wasted this much. */
};

struct Solver {
    Prover prover;
    RelaxedState start;
    bool wants_short_line; /* Whether it tries the foundations first, for a shorter line. */
    uint64_t random_state;
    int round; /* It ends when an attempt has tried everything, with neither a win nor a proof. */
    int64_t work_limit;
    Line line;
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
    Rules rules = solver->prover.layout.rules;
    relax_game(&rules, game, &solver->prover.layout, &solver->start);
    clear_transpositions(&solver->prover.transpositions);
    solver->wants_short_line = short_line_seed;
    solver->random_state = (uint64_t)short_line_seed << 32;
    solver->prover.attempt = solver->round = solver->prover.suspect_groups = 0;
}

/* Makes the shift in the next level. False if real piles cannot make it. */
static bool descend(Solver *solver, const Frame *frame, RelaxedMove move, Frame *next) {
    next->state = frame->state;
    next->real = frame->real;
    play_relaxed_move(&solver->prover.layout, &next->state, move);
    solver->prover.work++;
    int length = solver->line.length;
    bool swaps_rival = solver->prover.attempt && random_number(solver->random_state++) % 2;
    if (make_real_moves(&solver->prover.layout.rules, &frame->state, move, &next->state,
                        swaps_rival, &next->real, &solver->line))
        return true;
    solver->line.length = length;
    return false;
}

/* Plays on for as long as there is no choice. Returns the suits that a draw has changed. */
static int play_forced_moves(Solver *solver, Frame *frame) {
    Frame *next = next_frame(&solver->prover, frame);
    Bits128 unforced = 0;
    int changed_suits = 0;
    while (!is_as_good_as_won(&frame->state)) {
        frame->count =
            list_relaxed_moves(&solver->prover.layout, &frame->state, unforced, frame->moves);
        RelaxedMove move = frame->moves[0];
        if (frame->count != 1 || unforced & bit(move.card)) break;
        solver->prover.work++;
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

/* The talon's cards go by, while the table's can wait. But some attempts start on the table, as
   does the first if there is a redeal to come. A card that has gone home is no place any more. */
static int priority_of(const Solver *solver, const RelaxedState *state, RelaxedMove move) {
    bool is_tableau_first =
        solver->prover.attempt ? solver->prover.attempt % 6 == 5 : state->redeals;
    if (move.talon_index != FROM_TABLEAU) return is_tableau_first ? 1 : 3;
    if (move.goal == TO_HOME) return solver->wants_short_line ? 4 : 0;
    return 2;
}

/* That order is a good one, so a later attempt changes it only a little. */
static void order_moves(Solver *solver, Frame *frame) {
    RelaxedMove *moves = frame->moves;
    for (int number = 1; number < frame->count; number++) {
        int at = number, priority = priority_of(solver, &frame->state, moves[number]);
        while (at && priority_of(solver, &frame->state, moves[at - 1]) < priority) at--;
        move_to_front(moves + at, number - at);
    }
    for (int number = 1; number < frame->count && solver->wants_short_line; number++)
        if (moves[number].goal == TO_HOME && moves[number].card == moves[number - 1].card)
            move_to_front(moves + number - 1, 1);
    uint64_t random_state = random_number(solver->random_state++);
    if ((solver->prover.attempt || solver->wants_short_line) && random_state % 2)
        move_to_front(moves, random_state / 2 % min(frame->count, 4));
}

static int group_budget(const Solver *solver) {
    return GROUP_BUDGET * (1 + solver->prover.attempt);
}
static bool is_out_of_work(const Solver *solver) {
    return solver->prover.work > solver->work_limit;
}
static Verdict search(Solver *solver, Frame *frame, int changed_suits);

static Verdict search_moves(Solver *solver, Frame *frame) {
    Frame *next = next_frame(&solver->prover, frame);
    int64_t work_at_start = solver->prover.work;
    int length = solver->line.length, checked = 0;
    bool all_lost = true, all_made = true;
    order_moves(solver, frame);
    for (int number = 0; number < frame->count; number++) {
        solver->line.length = length;
        if (!descend(solver, frame, frame->moves[number], next)) {
            all_made = false;
            continue;
        }
        Verdict verdict = search(solver, next, suits_changed(frame->moves[number]));
        if (verdict == WON) return WON;
        if (verdict == UNDECIDED && is_out_of_work(solver)) return UNDECIDED;
        all_lost &= verdict == LOST;
        if (number + 1 == frame->count) break;
        /* A shift has failed, so it is worth asking whether this state is doomed already. */
        int groups = SINGLE_SUITS |
                     (solver->prover.work - work_at_start > WORK_BEFORE_PAIRS ? SUIT_PAIRS : 0);
        if (has_lost_group(&solver->prover, frame, groups & ~checked, EVERY_SUIT,
                           group_budget(solver)))
            return LOST;
        checked = groups;
    }
    if (!all_lost || all_made) return all_lost ? LOST : UNDECIDED;
    /* Other piles with the same pieces might make the shift that these could not. */
    next->state = frame->state;
    return search_relaxation(&solver->prover, next, 0, solver->work_limit) == LOST ? LOST
                                                                                   : UNDECIDED;
}

static Verdict search(Solver *solver, Frame *frame, int changed_suits) {
    changed_suits |= play_forced_moves(solver, frame);
    if (is_as_good_as_won(&frame->state)) {
        send_all_home(&solver->prover.layout.rules, &frame->real, &solver->line);
        return WON;
    }
    if (!frame->count) return LOST;
    uint64_t key = state_key(&frame->state);
    int draws = draws_left(&frame->state);
    Entry *entry = find_entry(&solver->prover.transpositions, key);
    solver->prover.work++;
    if (draws < entry->lost_below) return LOST;
    if (draws < entry->tried_below && entry->tried_in == solver->round) return UNDECIDED;
    if (is_out_of_work(solver)) return UNDECIDED;

    bool is_lost = has_lost_group(&solver->prover, frame, solver->prover.suspect_groups,
                                  changed_suits, group_budget(solver));
    Verdict verdict = is_lost ? LOST : search_moves(solver, frame);
    entry = find_entry(&solver->prover.transpositions, key);
    if (verdict == LOST) entry->lost_below = draws + 1;
    if (verdict == UNDECIDED && !is_out_of_work(solver))
        entry->tried_below = draws + 1, entry->tried_in = solver->round;
    return verdict;
}

static Verdict make_attempt(Solver *solver, int64_t max_work) {
    const Rules *rules = &solver->prover.layout.rules;
    int64_t work = FIRST_ATTEMPT_WORK * (rules->builds_in_suit ? 8 : 1);
    work += work * solver->prover.attempt / ATTEMPTS_TO_DOUBLE;
    solver->work_limit = solver->prover.work + (work < max_work ? work : max_work);
    /* The strict game is slower. It gets most attempts once the loose one has run dry. */
    bool is_eighth = solver->prover.attempt % 8 == 7;
    solver->start.is_strict =
        rules->lifts_any_card && rules->only_kings_fill && is_eighth == !solver->round;
    Frame *top = solver->prover.stack;
    top->state = solver->start;
    top->real = solver->prover.layout.real;
    solver->line.length = 0;
    Verdict verdict = search(solver, top, EVERY_SUIT);
    if (verdict != UNDECIDED) return verdict;

    solver->round += !is_out_of_work(solver);
    top->state = solver->start;
    bool tries_triples = solver->prover.attempt >= ATTEMPTS_BEFORE_TRIPLES;
    int groups = SINGLE_SUITS | SUIT_PAIRS | (tries_triples ? SUIT_TRIPLES : 0);
    int budget = group_budget(solver) * (tries_triples ? 6 : 1);
    bool is_lost = has_lost_group(&solver->prover, top, groups, EVERY_SUIT, budget);
    solver->prover.attempt++;
    return is_lost ? LOST : UNDECIDED;
}

bool has_given_up(const Solver *solver) { return solver->round == MAX_ROUNDS; }

/* A win's moves are added to the line. After UNDECIDED it can be called again. */
Verdict solve_further(Solver *solver, int budget, Line *line) {
    int64_t end = solver->prover.work + budget;
    Verdict verdict = UNDECIDED;
    while (verdict == UNDECIDED && solver->prover.work < end && !has_given_up(solver))
        verdict = make_attempt(solver, end - solver->prover.work);
    for (int number = 0; verdict == WON && line && number < solver->line.length; number++)
        add_move(line, solver->line.moves[number]);
    return verdict;
}
