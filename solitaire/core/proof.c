/* Proves positions lost, by a depth-first search of the *relaxation*, an easier form of the
   game. It searches with all the suits, or with a *group*: some of the suits, played without the
   others. A unit of *work* is about one state. proof.h describes the public functions. */
#include "proof.h"

/* The work for each group that search_relaxation checks on its way. */
enum { NESTED_GROUP_BUDGET = 400 };

/* Plays on for as long as there is only one move, and leaves the next moves in the frame.
   Returns EVERY_SUIT if one of those moves played a card of the waste or the stock, and else 0. */
static int play_forced_relaxed_moves(Prover *prover, Frame *frame) {
    int changed_suits = 0;
    while (true) {
        frame->count = list_relaxed_moves(&prover->layout, &frame->state, 0, frame->moves);
        if (frame->count != 1) break;
        if (frame->moves[0].talon_index != FROM_TABLEAU) changed_suits = EVERY_SUIT;
        play_relaxed_move(&prover->layout, &frame->state, frame->moves[0]);
        prover->work++;
    }
    return changed_suits;
}

/* What an earlier search has found for a state with so many draws left, or else UNDECIDED. */
static Verdict stored_verdict(const Entry *entry, int draws) {
    if (draws < entry->lost_below) return LOST;
    return entry->has_win && draws >= entry->won_from ? WON : UNDECIDED;
}

static void store_verdict(Entry *entry, int draws, Verdict verdict) {
    if (verdict == LOST) entry->lost_below = draws + 1;
    if (verdict == WON) {
        entry->has_win = true;
        entry->won_from = draws;
    }
}

Verdict search_relaxation(Prover *prover, Frame *frame, int changed_suits, int64_t work_limit) {
    /* Step 1. Play the forced moves, and see whether the game is over. */
    changed_suits |= play_forced_relaxed_moves(prover, frame);
    const RelaxedState *state = &frame->state;
    if (is_as_good_as_won(state)) return WON;
    if (!frame->count) return LOST;

    /* Step 2. Probe the transposition table, and stop if the work is spent. */
    uint64_t key = state_key(state);
    int draws = draws_left(state);
    Verdict verdict = stored_verdict(find_entry(&prover->transpositions, key), draws);
    if (++prover->work > work_limit || verdict != UNDECIDED) return verdict;

    /* Step 3. Unless a smaller group is lost already, try each move until one is not lost. */
    verdict = LOST;
    if (!has_lost_group(prover, frame, SINGLE_SUITS | SUIT_PAIRS, changed_suits,
                        NESTED_GROUP_BUDGET)) {
        Frame *next = next_frame(prover, frame);
        for (int number = 0; number < frame->count && verdict == LOST; number++) {
            next->state = *state;
            play_relaxed_move(&prover->layout, &next->state, frame->moves[number]);
            verdict =
                search_relaxation(prover, next, suits_changed(frame->moves[number]), work_limit);
        }
    }

    /* Step 4. Store the verdict. The entry is looked up again, since the table may have changed. */
    store_verdict(find_entry(&prover->transpositions, key), draws, verdict);
    return verdict;
}

/* Whether the frame's state, which has only the suits of one group, is proven lost within the
   budget. */
static bool is_group_lost(Prover *prover, Frame *frame, int budget) {
    uint64_t key = state_key(&frame->state);
    int draws = draws_left(&frame->state);
    Entry *entry = find_entry(&prover->transpositions, key);
    prover->work++;
    Verdict verdict = stored_verdict(entry, draws);
    if (verdict != UNDECIDED) return verdict == LOST;
    /* One search that runs out of work is enough for each attempt. */
    if (entry->tried_below && entry->tried_in == (uint8_t)prover->attempt) return false;

    int group = frame->state.suits;
    verdict = search_relaxation(prover, frame, EVERY_SUIT, prover->work + budget);
    entry = find_entry(&prover->transpositions, key);
    store_verdict(entry, draws, verdict);
    if (verdict == UNDECIDED) {
        entry->tried_below = draws + 1;
        entry->tried_in = prover->attempt;
    }
    if (verdict == LOST) prover->suspect_groups |= SINGLE_SUITS & 1 << group;
    return verdict == LOST;
}

bool has_lost_group(Prover *prover, Frame *frame, int groups, int changed_suits, int budget) {
    if (!prover->layout.rules.builds_in_suit) return false;
    int suits = frame->state.suits;
    for (; groups; groups &= groups - 1) {
        int group = __builtin_ctz(groups);
        bool is_smaller_group = !(group & ~suits) && group != suits;
        if (!is_smaller_group || !(group & changed_suits)) continue;
        Frame *next = next_frame(prover, frame);
        keep_suits(&prover->layout, &frame->state, group, &next->state);
        if (is_group_lost(prover, next, budget)) return true;
    }
    return false;
}
