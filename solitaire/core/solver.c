/* The search for a win. It goes depth first through the game of pieces, and makes each shift on
   real piles too, so a win comes with its line. A search that has gone wrong near the top seldom
   recovers, so it works in short attempts, which keep each other's notes. */
#include "proof.h"

enum {
    FIRST_ATTEMPT = 800, /* Its work. In suit there are more ways to go, and it has 8 times more. */
    ATTEMPTS_TO_DOUBLE = 8,
    ATTEMPTS_BEFORE_TRIPLES = 8,
    MOST_ROUNDS = 200, /* After these, more work would only repeat them. */
    GROUP_BUDGET = 400, /* For each attempt so far. */
    WORK_BEFORE_PAIRS = 50, /* Pairs of suits are checked once a state has wasted this much. */
};

struct Solver {
    Prover prover;
    Pieces start;
    bool hurries; /* Whether it tries the foundations first, for a shorter line. */
    uint64_t dice;
    int round; /* It ends when an attempt has tried everything, with neither a win nor a proof. */
    int64_t work_limit;
    Line line;
};

Solver *new_solver(const Rules *rules, int mebibytes) {
    Solver *solver = calloc(1, sizeof *solver);
    if (!solver) return NULL;
    solver->prover.layout.rules = *rules;
    solver->prover.notes.most_slots = (mebibytes << 20) / sizeof(Note);
    return solver;
}

void free_solver(Solver *solver) {
    free(solver->prover.notes.slots);
    free(solver);
}

int64_t solver_work(const Solver *solver) { return solver->prover.work; }

void start_solving(Solver *solver, const Game *game, int haste) {
    Rules rules = solver->prover.layout.rules;
    cut_into_pieces(&rules, game, &solver->prover.layout, &solver->start);
    clear_notes(&solver->prover.notes);
    solver->hurries = haste;
    solver->dice = (uint64_t)haste << 32;
    solver->prover.attempt = solver->round = solver->prover.suspects = 0;
}

/* Makes the shift in the next level. False if real piles cannot make it. */
static bool descend(Solver *solver, const Level *level, Shift shift, Level *next) {
    next->pieces = level->pieces;
    next->table = level->table;
    play_shift(&solver->prover.layout, &next->pieces, shift);
    solver->prover.work++;
    int length = solver->line.length;
    bool swaps_rival = solver->prover.attempt && random_number(solver->dice++) % 2;
    if (carry(&solver->prover.layout.rules, &level->pieces, shift, &next->pieces, swaps_rival,
              &next->table, &solver->line))
        return true;
    solver->line.length = length;
    return false;
}

/* Plays on for as long as there is no choice. Returns the suits that a draw has changed. */
static int play_forced(Solver *solver, Level *level) {
    Level *next = next_level(&solver->prover, level);
    Bits doubted = 0;
    int changed = 0;
    while (!is_in_order(&level->pieces)) {
        level->count = list_shifts(&solver->prover.layout, &level->pieces, doubted, level->shifts);
        Shift shift = level->shifts[0];
        if (level->count != 1 || doubted & bit(shift.card)) break;
        solver->prover.work++;
        if (descend(solver, level, shift, next)) {
            level->pieces = next->pieces;
            level->table = next->table;
            doubted = 0;
            if (shift.place != FROM_TABLE) changed = EVERY_SUIT;
        } else {
            doubted |= bit(shift.card);
        }
    }
    return changed;
}

static void move_to_front(Shift *shifts, int number) {
    Shift shift = shifts[number];
    memmove(shifts + 1, shifts, number * sizeof *shifts);
    shifts[0] = shift;
}

/* The talon's cards go by, while the table's can wait. But some attempts start on the table, as
   does the first if there is a redeal to come. A card that has gone home is no place any more. */
static int urgency_of(const Solver *solver, const Pieces *pieces, Shift shift) {
    bool table_first = solver->prover.attempt ? solver->prover.attempt % 6 == 5 : pieces->redeals;
    if (shift.place != FROM_TABLE) return table_first ? 1 : 3;
    if (shift.goal == TO_HOME) return solver->hurries ? 4 : 0;
    return 2;
}

/* That order is a good one, so a later attempt changes it only a little. */
static void order_shifts(Solver *solver, Level *level) {
    Shift *shifts = level->shifts;
    for (int number = 1; number < level->count; number++) {
        int at = number, urgency = urgency_of(solver, &level->pieces, shifts[number]);
        while (at && urgency_of(solver, &level->pieces, shifts[at - 1]) < urgency) at--;
        move_to_front(shifts + at, number - at);
    }
    for (int number = 1; number < level->count && solver->hurries; number++)
        if (shifts[number].goal == TO_HOME && shifts[number].card == shifts[number - 1].card)
            move_to_front(shifts + number - 1, 1);
    uint64_t dice = random_number(solver->dice++);
    if ((solver->prover.attempt || solver->hurries) && dice % 2)
        move_to_front(shifts, dice / 2 % min(level->count, 4));
}

static int group_budget(const Solver *solver) {
    return GROUP_BUDGET * (1 + solver->prover.attempt);
}
static bool is_out_of_work(const Solver *solver) {
    return solver->prover.work > solver->work_limit;
}
static Verdict search(Solver *solver, Level *level, int changed);

static Verdict try_shifts(Solver *solver, Level *level) {
    Level *next = next_level(&solver->prover, level);
    int64_t began = solver->prover.work;
    int length = solver->line.length, checked = 0;
    bool all_lost = true, all_carried = true;
    order_shifts(solver, level);
    for (int number = 0; number < level->count; number++) {
        solver->line.length = length;
        if (!descend(solver, level, level->shifts[number], next)) {
            all_carried = false;
            continue;
        }
        Verdict verdict = search(solver, next, suits_changed(level->shifts[number]));
        if (verdict == WON) return WON;
        if (verdict == UNDECIDED && is_out_of_work(solver)) return UNDECIDED;
        all_lost &= verdict == LOST;
        if (number + 1 == level->count) break;
        /* A shift has failed, so it is worth asking whether this state is doomed already. */
        int groups =
            SINGLE_SUITS | (solver->prover.work - began > WORK_BEFORE_PAIRS ? SUIT_PAIRS : 0);
        if (has_doomed_group(&solver->prover, level, groups & ~checked, EVERY_SUIT,
                             group_budget(solver)))
            return LOST;
        checked = groups;
    }
    if (!all_lost || all_carried) return all_lost ? LOST : UNDECIDED;
    /* Other piles with the same pieces might make the shift that these could not. */
    next->pieces = level->pieces;
    return search_pieces(&solver->prover, next, 0, solver->work_limit) == LOST ? LOST : UNDECIDED;
}

static Verdict search(Solver *solver, Level *level, int changed) {
    changed |= play_forced(solver, level);
    if (is_in_order(&level->pieces)) {
        send_all_home(&solver->prover.layout.rules, &level->table, &solver->line);
        return WON;
    }
    if (!level->count) return LOST;
    uint64_t key = key_of(&level->pieces);
    int draws = draws_left(&level->pieces);
    Note *note = note_of(&solver->prover.notes, key);
    solver->prover.work++;
    if (draws < note->lost_below) return LOST;
    if (draws < note->tried_below && note->tried_in == solver->round) return UNDECIDED;
    if (is_out_of_work(solver)) return UNDECIDED;

    bool doomed = has_doomed_group(&solver->prover, level, solver->prover.suspects, changed,
                                   group_budget(solver));
    Verdict verdict = doomed ? LOST : try_shifts(solver, level);
    note = note_of(&solver->prover.notes, key);
    if (verdict == LOST) note->lost_below = draws + 1;
    if (verdict == UNDECIDED && !is_out_of_work(solver))
        note->tried_below = draws + 1, note->tried_in = solver->round;
    return verdict;
}

static Verdict make_attempt(Solver *solver, int64_t most_work) {
    const Rules *rules = &solver->prover.layout.rules;
    int64_t work = FIRST_ATTEMPT * (rules->in_suit ? 8 : 1);
    work += work * solver->prover.attempt / ATTEMPTS_TO_DOUBLE;
    solver->work_limit = solver->prover.work + (work < most_work ? work : most_work);
    /* The strict game is slower. It gets most attempts once the loose one has run dry. */
    bool is_eighth = solver->prover.attempt % 8 == 7;
    solver->start.is_strict = rules->lifts_any && rules->kings_only && is_eighth == !solver->round;
    Level *top = solver->prover.levels;
    top->pieces = solver->start;
    top->table = solver->prover.layout.table;
    solver->line.length = 0;
    Verdict verdict = search(solver, top, EVERY_SUIT);
    if (verdict != UNDECIDED) return verdict;

    solver->round += !is_out_of_work(solver);
    top->pieces = solver->start;
    bool is_hard = solver->prover.attempt >= ATTEMPTS_BEFORE_TRIPLES;
    int groups = SINGLE_SUITS | SUIT_PAIRS | (is_hard ? SUIT_TRIPLES : 0);
    int budget = group_budget(solver) * (is_hard ? 6 : 1);
    bool doomed = has_doomed_group(&solver->prover, top, groups, EVERY_SUIT, budget);
    solver->prover.attempt++;
    return doomed ? LOST : UNDECIDED;
}

bool has_given_up(const Solver *solver) { return solver->round == MOST_ROUNDS; }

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
