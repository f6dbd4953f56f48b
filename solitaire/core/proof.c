/* Proves a loss in the game of pieces, with all the suits or with a group of them. */
#include "solver.h"

enum { SUIT_BUDGET = 400 };

/* Plays on for as long as there is no choice. Returns the suits that a draw has changed. */
static int play_forced_pieces(Solver *solver, Level *level) {
    int changed = 0;
    while ((level->count = list_shifts(&solver->layout, &level->pieces, 0, level->shifts)) == 1) {
        if (level->shifts[0].place != FROM_TABLE) changed = EVERY_SUIT;
        play_shift(&solver->layout, &level->pieces, level->shifts[0]);
        solver->work++;
    }
    return changed;
}

/* What an earlier search has found, or else UNDECIDED. */
static Verdict recall(const Note *note, int draws) {
    if (draws < note->lost_below) return LOST;
    return note->is_alive && draws >= note->alive_from ? WON : UNDECIDED;
}

static void remember(Note *note, int draws, Verdict verdict) {
    if (verdict == LOST) note->lost_below = draws + 1;
    if (verdict == WON) note->is_alive = true, note->alive_from = draws;
}

Verdict search_pieces(Solver *solver, Level *level, int changed, int64_t work_limit) {
    changed |= play_forced_pieces(solver, level);
    const Pieces *pieces = &level->pieces;
    if (is_in_order(pieces)) return WON;
    if (!level->count) return LOST;
    uint64_t key = key_of(pieces);
    int draws = draws_left(pieces);
    Verdict verdict = recall(note_of(&solver->notes, key), draws);
    if (++solver->work > work_limit || verdict != UNDECIDED) return verdict;

    verdict = LOST;
    if (!has_doomed_group(solver, level, SINGLE_SUITS | SUIT_PAIRS, changed, SUIT_BUDGET)) {
        Level *next = next_level(solver, level);
        for (int number = 0; number < level->count && verdict == LOST; number++) {
            next->pieces = *pieces;
            play_shift(&solver->layout, &next->pieces, level->shifts[number]);
            verdict = search_pieces(solver, next, suits_changed(level->shifts[number]), work_limit);
        }
    }
    remember(note_of(&solver->notes, key), draws, verdict);
    return verdict;
}

static bool is_doomed(Solver *solver, Level *level, int budget) {
    uint64_t key = key_of(&level->pieces);
    int draws = draws_left(&level->pieces);
    Note *note = note_of(&solver->notes, key);
    solver->work++;
    Verdict verdict = recall(note, draws);
    if (verdict != UNDECIDED) return verdict == LOST;
    if (note->tried_below && note->tried_in == (uint8_t)solver->attempt) return false;

    int group = level->pieces.suits;
    verdict = search_pieces(solver, level, EVERY_SUIT, solver->work + budget);
    note = note_of(&solver->notes, key);
    remember(note, draws, verdict);
    if (verdict == UNDECIDED) note->tried_below = draws + 1, note->tried_in = solver->attempt;
    if (verdict == LOST) solver->suspects |= SINGLE_SUITS & 1 << group;
    return verdict == LOST;
}

bool has_doomed_group(Solver *solver, Level *level, int groups, int changed, int budget) {
    if (!solver->layout.rules.in_suit) return false;
    int suits = level->pieces.suits;
    for (; groups; groups &= groups - 1) {
        int group = __builtin_ctz(groups);
        if (!(group & changed) || group & ~suits || group == suits) continue;
        Level *next = next_level(solver, level);
        keep_suits(&solver->layout, &level->pieces, group, &next->pieces);
        if (is_doomed(solver, next, budget)) return true;
    }
    return false;
}
