/* Whether a game can be won with every card in view, by the game of pieces and each suit alone.
   solitaire/solver/pieces.py and suits.py explain both, and why a loss here is a proof. */

enum { FLOOR = CODES, AIR, BASES, FACE_DOWN = 64, EVERY_SUIT = -1, QUICK_EXPANSIONS = 4 };
enum { FIRST_SHARE = 800, SUIT_EFFORT = 2000, EFFORT_OF_A_GAME = 1000, NOTES = 1 << 18 }; /* In states. */

/* Pieces only ever split, so each is a stretch of `laid`, on the floor, in the air or on a kind. */
typedef struct { uint8_t base, first, last; } Piece;
typedef struct {
    uint8_t count, talon_size, cursor, redeals, alone;
    uint8_t home[CODES], talon[LONGEST]; /* The talon holds indices into `laid` too. */
    Piece pieces[MOST_CARDS];
} Pieces;

/* What is known of a state, by the draws left: more draws can only help. */
typedef struct { uint64_t key; uint32_t era; int16_t lost_with, won_with; } Note;

static uint8_t laid[MOST_CARDS];
static Note notes[NOTES];
static uint32_t era;
static int note_count, effort, attempt;

/* Every question starts from nothing, so that no answer depends on the questions before it. */
static void forget_notes(void) { era++, note_count = 0; }

static Note *note_of(uint64_t key) {
    uint32_t slot = key % NOTES;
    while (notes[slot].era == era && notes[slot].key != key) slot = (slot + 1) % NOTES;
    if (notes[slot].era != era) notes[slot] = (Note){key, era, -1, INT16_MAX}, note_count++;
    return &notes[slot];
}

static int notes_are_full(void) { return note_count > NOTES * 7 / 8; }
static int card_at(int index) { return laid[index] % FACE_DOWN; }

/* Cards are of one kind if the same cards land on them. */
static int kind_of(int card) { return rules.in_suit ? card : RANK(card) + 16 * RED(card); }
static int kind_needed(int card) { return rules.in_suit ? card + 1 : RANK(card) + 1 + 16 * !RED(card); }
static int draws_left(const Pieces *state) { return 256 * state->redeals + state->talon_size - state->cursor; }

static void cut(const Game *game, Pieces *state) {
    const View *view = &game->view;
    int size = 0;
    state->count = state->talon_size = state->alone = 0;
    state->cursor = view->waste.length, state->redeals = view->redeals;
    memcpy(state->home, view->home, CODES);
    EACH(pile, rules.piles) {
        int hidden = view->hidden[pile];
        EACH(n, hidden + view->piles[pile].length) {
            int card = n < hidden ? game->face_down[pile][n] + FACE_DOWN : view->piles[pile].cards[n - hidden];
            if (!n || (n > hidden && lands_on(card, laid[size - 1])))
                state->pieces[state->count++] = (Piece){n ? kind_needed(card) : FLOOR, size, size};
            state->pieces[state->count - 1].last = size;
            laid[size++] = card;
        }
    }
    EACH(n, view->waste.length + view->stock_size) {
        int draw = n - view->waste.length;
        state->talon[state->talon_size++] = size;
        laid[size++] = draw < 0 ? view->waste.cards[n]
                       : view->known_stock.length ? view->known_stock.cards[draw]
                                                  : game->stock[view->stock_size - 1 - draw];
    }
}

/* The same whatever the order of the pieces. It leaves out how far the stock has been drawn. */
static uint64_t key_of(const Pieces *state) {
    uint64_t talon = state->alone + 1, sum = 0;
    EACH(n, state->talon_size) talon = talon * 0x100000001B3ull + laid[state->talon[n]];
    EACH(n, state->count) {
        Piece piece = state->pieces[n];
        uint64_t hash = piece.base + 1000;
        for (int index = piece.first; index < piece.last; index++) hash = hash * 0x100000001B3ull + laid[index];
        sum += mix(hash * 0x100000001B3ull + card_at(piece.last));
    }
    return sum + mix(talon);
}

static void keep_one_suit(const Pieces *state, int suit, Pieces *alone) {
    alone->count = alone->talon_size = alone->cursor = 0;
    alone->redeals = state->redeals, alone->alone = 1;
    memcpy(alone->home, state->home, CODES);
    EACH(n, state->count) {
        Piece piece = state->pieces[n];
        for (int index = piece.first; index <= piece.last; index++) {
            if (SUIT(laid[index]) != suit) continue;
            int starts = index == piece.first, base = starts && piece.base != FLOOR ? piece.base : AIR;
            if (starts || SUIT(laid[index - 1]) != suit) alone->pieces[alone->count++] = (Piece){base, index, index};
            else alone->pieces[alone->count - 1].last = index;
        }
    }
    EACH(n, state->talon_size) if (SUIT(laid[state->talon[n]]) == suit) {
        alone->talon[alone->talon_size++] = state->talon[n];
        alone->cursor += n < state->cursor;
    }
}

/* Pieces that only bear each other mean that a card was moved onto its own pile. */
static int can_stand(const Pieces *state) {
    uint64_t bears[CODES] = {0}, borne = 0, needed = 0, done = 0;
    EACH(n, state->count) {
        Piece piece = state->pieces[n];
        uint64_t top = 1ull << kind_of(card_at(piece.last));
        if (piece.base >= FLOOR) borne |= top;
        else bears[piece.base] |= top, needed |= 1ull << piece.base;
    }
    while (borne & ~done) {
        int kind = __builtin_ctzll(borne & ~done);
        done |= 1ull << kind, borne |= bears[kind];
    }
    return !(needed & ~borne);
}

/* A card leaves a piece, or the talon if `piece` is negative, for a base or for HOME. */
typedef struct { int16_t piece, index, base; } Shift;

static int offer(Shift *shifts, int count, int piece, int index, int base) {
    if (count < MOST_STEPS) shifts[count++] = (Shift){piece, index, base};
    return count;
}

/* The likeliest first. A piece leaves a card that it fits on only to let that card go home: for any
   other purpose, the rival that wants its place could as well take the empty pile itself. So every
   shift is progress, and there is no cycle. */
static int list_shifts(const Pieces *state, Shift *shifts) {
    int free[BASES] = {0}, count = 0, ground = state->alone ? AIR : FLOOR;
    free[FLOOR] = rules.piles, free[AIR] = 999;
    EACH(n, state->count) free[state->pieces[n].base]--, free[kind_of(card_at(state->pieces[n].last))]++;
    /* A safe move is the only one worth trying, and so is one that frees a pile for nothing. */
    EACH(n, state->count) {
        Piece piece = state->pieces[n];
        int card = card_at(piece.last), first = laid[piece.first];
        if (can_go_home(state->home, card) && free[kind_of(card)] && is_safe(state->home, card))
            return offer(shifts, 0, n, piece.last, HOME);
        if (piece.base == FLOOR && piece.first == piece.last && !rules.kings_only && free[kind_needed(first % FACE_DOWN)])
            return offer(shifts, 0, n, piece.first, kind_needed(first % FACE_DOWN));
    }
    if (state->cursor && is_safe(state->home, laid[state->talon[state->cursor - 1]]))
        return offer(shifts, 0, -1, state->cursor - 1, HOME);
    EACH(n, state->count) {
        Piece piece = state->pieces[n];
        for (int index = rules.lifts_any ? piece.first : piece.last; index <= piece.last; index++) {
            int card = card_at(index), whole = index == piece.first;
            if ((laid[index] >= FACE_DOWN && index < piece.last) || (whole && piece.base != FLOOR)) continue;
            if (free[kind_needed(card)]) count = offer(shifts, count, n, index, kind_needed(card));
            else if (free[ground] && fills_space(card) && !whole) count = offer(shifts, count, n, index, ground);
        }
    }
    EACH(n, state->count) {
        int last = state->pieces[n].last, card = card_at(last);
        int can_be_freed = free[kind_of(card)] || (free[ground] && !rules.kings_only);
        if (can_go_home(state->home, card) && can_be_freed) count = offer(shifts, count, n, last, HOME);
    }
    int first = MAX(0, state->cursor - 1);
    EACH(n, state->talon_size - (state->redeals ? 0 : first)) {
        int index = (first + n) % state->talon_size, card = laid[state->talon[index]];
        if (can_go_home(state->home, card)) count = offer(shifts, count, -1, index, HOME);
        if (free[kind_needed(card)]) count = offer(shifts, count, -1, index, kind_needed(card));
        else if (free[ground] && fills_space(card)) count = offer(shifts, count, -1, index, ground);
    }
    return count;
}

/* A card of this kind has gone home. If a piece lay on it, that piece is now on an empty pile. */
static void make_way(Pieces *state, int kind) {
    int free = 0, borne = 0;
    EACH(n, state->count) {
        free += kind_of(card_at(state->pieces[n].last)) == kind;
        if (state->pieces[n].base == kind) free--, borne = n;
    }
    if (free < 0) state->pieces[borne].base = state->alone ? AIR : FLOOR;
}

static void shift(Pieces *state, Shift made) {
    Piece moved = {made.base, made.index, made.index};
    if (made.piece < 0) {
        moved.first = moved.last = state->talon[made.index];
        memmove(state->talon + made.index, state->talon + made.index + 1, --state->talon_size - made.index);
        state->redeals -= made.index < state->cursor - 1;
        state->cursor = made.index;
    } else {
        Piece *piece = &state->pieces[made.piece];
        moved.last = piece->last;
        if (made.index > piece->first) piece->last = made.index - 1;
        else *piece = state->pieces[--state->count];
    }
    if (made.base == HOME) state->home[card_at(moved.last)]++;
    else state->pieces[state->count++] = moved;
    if (made.base == HOME && !rules.kings_only) make_way(state, kind_of(card_at(moved.last)));
}

/* With no gap left, the lowest card is always uncovered. */
static int is_in_order(const Pieces *state) {
    if (state->talon_size) return 0;
    EACH(n, state->count) if (state->pieces[n].first != state->pieces[n].last) return 0;
    return 1;
}

static int seek_win(const Pieces *state, int changed_suit);

static int has_doomed_suit(const Pieces *state, int changed_suit) {
    if (state->alone || !rules.in_suit || !rules.lifts_any || rules.hidden_rows) return 0;
    EACH(suit, 4) if (changed_suit == EVERY_SUIT || suit == changed_suit) {
        Pieces alone;
        keep_one_suit(state, suit, &alone);
        int kept_back = effort - SUIT_EFFORT;
        effort = SUIT_EFFORT;
        int verdict = seek_win(&alone, suit);
        effort += kept_back;
        if (verdict == LOST) return 1;
        if (verdict == UNDECIDED) note_of(key_of(&alone))->won_with = draws_left(&alone); /* Ask no more. */
    }
    return 0;
}

static int seek_win(const Pieces *state, int changed_suit) {
    if (is_in_order(state)) return WON;
    if (effort <= 0 || notes_are_full()) return UNDECIDED;
    Note *note = note_of(key_of(state));
    int left = draws_left(state), verdict = LOST;
    if (left >= note->won_with) return WON;
    if (left <= note->lost_with) return LOST;
    effort--;
    Shift shifts[MOST_STEPS];
    int count = has_doomed_suit(state, changed_suit) ? 0 : list_shifts(state, shifts);
    /* A later attempt begins with another of the first four shifts, in one state of three. */
    uint64_t whim = attempt && !state->alone ? mix(note->key + attempt) : 1;
    int start = whim % 3 ? 0 : (whim >> 8) % 4;
    for (int tried = 0; tried < count && verdict == LOST; tried++) {
        int n = (start + tried) % count;
        Pieces child = *state;
        shift(&child, shifts[n]);
        int from_talon = shifts[n].piece < 0;
        if (!from_talon && rules.lifts_any && rules.kings_only && !can_stand(&child)) continue;
        verdict = seek_win(&child, from_talon ? EVERY_SUIT : SUIT(card_at(shifts[n].index)));
    }
    if (verdict == LOST) note->lost_with = left;
    if (verdict == WON) note->won_with = left;
    return verdict;
}

/* A search that goes wrong early can spend all its effort there. So the network has a try, and then
   the search starts again and again with the moves in a slightly different order. What it has proven
   stays in the notes. It looks at about `most` states, and takes them from `effort`. */
static int solve(const Game *game, int most) {
    Pieces state;
    cut(game, &state);
    int verdict = UNDECIDED, spare = MAX(0, effort - most), share = FIRST_SHARE;
    for (attempt = 0; verdict == UNDECIDED && effort > spare && !notes_are_full(); attempt++) {
        int kept_back = MAX(spare, effort - share);
        effort -= kept_back;
        verdict = seek_win(&state, EVERY_SUIT);
        effort += kept_back - 1;
        share += share / 4;
        if (verdict == UNDECIDED && !attempt) {
            Game played = *game;
            turn_card(&played);
            effort -= EFFORT_OF_A_GAME;
            if (play_plans(&played, -1, QUICK_EXPANSIONS, WON_SCORE) == WON) {
                verdict = WON;
                note_of(key_of(&state))->won_with = draws_left(&state);
            }
        }
    }
    return verdict;
}
