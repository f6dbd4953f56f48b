/* Proves a loss in the game of pieces, with all the suits or with a group of them. */
#include "proof.h"

enum { SUIT_BUDGET = 400 };

/* Plays on for as long as there is no choice. Returns the suits that a draw has changed. */
static int play_forced_pieces(Prover *prover, Level *level) {
    int changed = 0;
    while ((level->count = list_shifts(&prover->layout, &level->pieces, 0, level->shifts)) == 1) {
        if (level->shifts[0].place != FROM_TABLE) changed = EVERY_SUIT;
        play_shift(&prover->layout, &level->pieces, level->shifts[0]);
        prover->work++;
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

Verdict search_pieces(Prover *prover, Level *level, int changed, int64_t work_limit) {
    changed |= play_forced_pieces(prover, level);
    const Pieces *pieces = &level->pieces;
    if (is_in_order(pieces)) return WON;
    if (!level->count) return LOST;
    uint64_t key = key_of(pieces);
    int draws = draws_left(pieces);
    Verdict verdict = recall(note_of(&prover->notes, key), draws);
    if (++prover->work > work_limit || verdict != UNDECIDED) return verdict;

    verdict = LOST;
    if (!has_doomed_group(prover, level, SINGLE_SUITS | SUIT_PAIRS, changed, SUIT_BUDGET)) {
        Level *next = next_level(prover, level);
        for (int number = 0; number < level->count && verdict == LOST; number++) {
            next->pieces = *pieces;
            play_shift(&prover->layout, &next->pieces, level->shifts[number]);
            verdict = search_pieces(prover, next, suits_changed(level->shifts[number]), work_limit);
        }
    }
    remember(note_of(&prover->notes, key), draws, verdict);
    return verdict;
}

static bool is_doomed(Prover *prover, Level *level, int budget) {
    uint64_t key = key_of(&level->pieces);
    int draws = draws_left(&level->pieces);
    Note *note = note_of(&prover->notes, key);
    prover->work++;
    Verdict verdict = recall(note, draws);
    if (verdict != UNDECIDED) return verdict == LOST;
    if (note->tried_below && note->tried_in == (uint8_t)prover->attempt) return false;

    int group = level->pieces.suits;
    verdict = search_pieces(prover, level, EVERY_SUIT, prover->work + budget);
    note = note_of(&prover->notes, key);
    remember(note, draws, verdict);
    if (verdict == UNDECIDED) note->tried_below = draws + 1, note->tried_in = prover->attempt;
    if (verdict == LOST) prover->suspects |= SINGLE_SUITS & 1 << group;
    return verdict == LOST;
}

bool has_doomed_group(Prover *prover, Level *level, int groups, int changed, int budget) {
    if (!prover->layout.rules.in_suit) return false;
    int suits = level->pieces.suits;
    for (; groups; groups &= groups - 1) {
        int group = __builtin_ctz(groups);
        if (!(group & changed) || group & ~suits || group == suits) continue;
        Level *next = next_level(prover, level);
        keep_suits(&prover->layout, &level->pieces, group, &next->pieces);
        if (is_doomed(prover, next, budget)) return true;
    }
    return false;
}
