/* The move generator of the *relaxation*, the easier game that the solver searches. Each of its
   moves is progress that no other undoes, so there is no cycle.

   A card's *parents* are the cards on which it can land, its *children* those that can land on
   it, and its *rivals* those with the same parents. The piles are cut into *pieces* wherever a
   card lies on a parent, and which parent is forgotten. A *top* is the last card of a piece. The
   *floor* is the bottom of a pile, *home* is the foundations, and the *talon* is the waste and
   the stock as one row. A move is *dominant* if it cannot lose a win. A *strict* state also
   knows that no pile can lie on itself.

   A piece leaves its parent for an empty pile only to let that parent go home. For any other
   purpose, the rival that wants its place could as well take the empty pile itself. */
#include "relaxation.h"

/* Cards are of one *kind* if they have the same children. A Tally counts a set of cards by kind:
   `more_than[n]` has the cards of each kind of which the set has more than n. */
enum { MAX_OF_A_KIND = 2 * MAX_DECKS };
typedef struct {
    FaceSet more_than[MAX_OF_A_KIND];
} Tally;

static inline Tally tally(const Rules *rules, Bits128 cards) {
    FaceSet one = faces_in(cards), two = pairs_in(cards);
    if (rules->builds_in_suit) return (Tally){{one, two, 0, 0}};
    FaceSet sister_one = in_sister_suit(one), sister_two = in_sister_suit(two);
    return (Tally){{one | sister_one, two | sister_two | (one & sister_one),
                    (two & sister_one) | (one & sister_two), two & sister_two}};
}

/* The cards of each kind that has more tops than there are pieces lying on that kind. One of
   those tops is free, and sliding children between them can free any one. */
static inline FaceSet uncovered(const Rules *rules, const RelaxedState *state) {
    Tally tops = tally(rules, state->tops), children_on_them = tally(rules, state->on_parent);
    FaceSet cards = 0;
    for (int count = 0; count < MAX_OF_A_KIND; count++) {
        FaceSet children = children_on_them.more_than[count];
        cards |= tops.more_than[count] &
                 ~((rules->builds_in_suit ? children : in_other_colour(children)) << 1);
    }
    return cards;
}

/* Which goals are open to each card, if the card can be lifted. */
typedef struct {
    FaceSet to_home, to_parent, to_floor;
    FaceSet dominant_home, dominant_parent, dominant_floor; /* Where that move cannot lose a win. */
    bool has_enough_spaces; /* Whether there is an empty pile for every card that can want one. */
    FaceSet uncovered; /* The result of uncovered(). */
} Options;

static Options find_options(const Layout *layout, const RelaxedState *state) {
    const Rules *rules = &layout->rules;
    const FaceSet *home = state->home;
    Options options = {.to_home = ready_faces(home), .dominant_home = safe_faces(rules, home)};
    options.uncovered = uncovered(rules, state);
    options.to_parent = children_of(rules, options.uncovered);

    /* With only some suits in play, there is no limit to the piles. Where only Kings fill a
       space, there are enough if each King that is neither on the floor nor home can have one. */
    int spaces = rules->piles - count_bits(state->on_floor);
    options.has_enough_spaces = state->suits != EVERY_SUIT;
    if (rules->only_kings_fill && !options.has_enough_spaces) {
        Bits128 kings = copies_of(space_fillers(rules));
        Bits128 gone = (Bits128)home[1] << CARD_CODES | home[0];
        int settled = count_bits(kings & state->on_floor) + count_bits(kings & gone);
        options.has_enough_spaces = spaces >= SUITS * rules->decks - settled;
    }
    if (spaces > 0 || options.has_enough_spaces) options.to_floor = space_fillers(rules);
    if (options.has_enough_spaces) options.dominant_floor = RANK_ZERO << rules->ranks;

    /* Building in suit, once every copy of a parent is a top or home, each child has a place of
       its own, so taking it harms no rival. Nor does a child hold its parent back, since the
       child has to go home first anyway. */
    if (rules->builds_in_suit && !state->is_strict) {
        FaceSet tops = faces_in(state->tops);
        FaceSet all_out = rules->decks == 1 ? tops : pairs_in(state->tops) | (tops & home[0]);
        options.dominant_parent = options.to_parent & all_out >> 1;
    }
    return options;
}

/* The tops that are sure to lie above a card, or to be that card: the top of its own piece, and
   in a strict state those of the pieces whose every parent is among them. */
static Bits128 tops_above(const Layout *layout, const RelaxedState *state, int card) {
    Bits128 above = bit(top_of_piece(layout, state, card)), riders = 0;
    while (state->is_strict) {
        FaceSet placed_elsewhere = children_of(&layout->rules, faces_in(state->tops & ~above));
        Bits128 added = state->on_parent & ~riders & ~copies_of(placed_elsewhere);
        if (!added) break;
        riders |= added;
        for (; added; added &= added - 1)
            above |= bit(top_of_piece(layout, state, lowest_bit(added)));
    }
    return above;
}

/* The tops on which this card can land, whether or not a piece lies on them. */
static Bits128 parent_tops(const Layout *layout, const RelaxedState *state, int card) {
    return state->tops & copies_of(parents_of(&layout->rules, face_bit(card)));
}

/* Whether every parent that is open to the card lies above it. */
static bool would_land_on_itself(const Layout *layout, const RelaxedState *state, int card) {
    Bits128 parents = parent_tops(layout, state, card) & ~tops_above(layout, state, card);
    if (!parents || !state->is_strict || parents & (parents - 1)) return !parents;
    /* One parent is left, and a rival at the foot of the card's own piece must be lying on it. */
    int foot = card;
    while (!((state->on_parent | state->on_floor) & bit(foot))) foot = layout->under[foot];
    return state->on_parent & bit(foot) && parent_tops(layout, state, foot) & parents;
}

/* Whether a child must be lying on this card, since the child's other parents lie above the
   child. Only a strict state can tell. */
static bool is_pinned(const Layout *layout, const RelaxedState *state, int card) {
    Bits128 children = state->on_parent & copies_of(children_of(&layout->rules, face_bit(card)));
    for (; children && state->is_strict; children &= children - 1) {
        int child = lowest_bit(children);
        Bits128 others = parent_tops(layout, state, child) & ~bit(card);
        if (!(others & ~tops_above(layout, state, child))) return true;
    }
    return false;
}

/* The move of the lowest-numbered of these cards. */
static RelaxedMove tableau_move(Bits128 cards, Goal goal) {
    return (RelaxedMove){lowest_bit(cards), goal, FROM_TABLEAU};
}

/* The cards that can leave their piece or the floor. With enough spaces, none needs to leave the
   floor. */
static Bits128 liftable(const Layout *layout, const RelaxedState *state, const Options *options) {
    Bits128 cards = state->tops;
    if (layout->rules.lifts_any_card) cards |= state->on_tableau & ~layout->face_down;
    cards &= ~state->on_parent;
    return options->has_enough_spaces ? cards & ~state->on_floor : cards;
}

/* Finds the first of these cards that can reach the goal. False if none can. */
static bool pick_move(const Layout *layout, const RelaxedState *state, Bits128 cards, Goal goal,
                      RelaxedMove *move) {
    for (; cards; cards &= cards - 1) {
        *move = tableau_move(cards, goal);
        if (goal != TO_PARENT || !would_land_on_itself(layout, state, move->card)) return true;
    }
    return false;
}

/* Finds a move of a card in the piles that cannot lose a win, so that no other need be tried.
   False if there is none. */
static bool find_dominant_move(const Layout *layout, const RelaxedState *state,
                               const Options *options, Bits128 unforced, RelaxedMove *move) {
    const Rules *rules = &layout->rules;
    FaceSet homeward = options->dominant_home;
    /* If both copies of a card lie alone on parents, one can go home: the other is enough for the
       one child that is left. */
    if (rules->builds_in_suit)
        homeward |= options->to_home & pairs_in(state->tops & state->on_parent);
    Bits128 to_home = state->tops & copies_of(homeward & options->uncovered);
    Bits128 movable = liftable(layout, state, options);
    Bits128 to_floor = movable & ~state->on_floor & copies_of(options->dominant_floor);
    Bits128 to_parent = movable & copies_of(options->dominant_parent);
    /* Where any card fills a space, a lone card can always go back to the floor. */
    if (!rules->only_kings_fill)
        to_parent |= movable & state->tops & state->on_floor & copies_of(options->to_parent);
    return pick_move(layout, state, to_home & ~unforced, TO_HOME, move) ||
           pick_move(layout, state, to_floor, TO_FLOOR, move) ||
           pick_move(layout, state, to_parent & ~unforced, TO_PARENT, move);
}

/* Writes the moves of the cards in the piles, and returns their number. A card goes to the floor
   only if no parent is open to it. */
static int add_tableau_moves(const Layout *layout, const RelaxedState *state,
                             const Options *options, RelaxedMove *moves) {
    int count = 0;
    Bits128 cards = liftable(layout, state, options);
    for (cards &= copies_of(options->to_parent | options->to_floor); cards; cards &= cards - 1) {
        int card = lowest_bit(cards);
        if (options->to_parent & face_bit(card) && !would_land_on_itself(layout, state, card))
            moves[count++] = tableau_move(cards, TO_PARENT);
        else if (options->to_floor & face_bit(card) && !(state->on_floor & bit(card)))
            moves[count++] = tableau_move(cards, TO_FLOOR);
    }
    /* A card can be uncovered by a slide, or by moving its child to an empty pile. */
    FaceSet free = options->uncovered | parents_of(&layout->rules, options->to_floor);
    for (cards = state->tops & copies_of(options->to_home & free); cards; cards &= cards - 1)
        if (!is_pinned(layout, state, lowest_bit(cards)))
            moves[count++] = tableau_move(cards, TO_HOME);
    return count;
}

/* The talon's index of the waste's top card, or -1 if the waste is empty. */
static int waste_top(const RelaxedState *state) {
    Bits128 drawn = state->talon & (bit(state->cursor) - 1);
    if (!drawn) return -1;
    return drawn >> 64 ? 127 - __builtin_clzll(drawn >> 64) : 63 - __builtin_clzll(drawn);
}

/* Adds the moves of the talon's cards to the `count` moves so far, and returns the new count.

   A draw and a move between piles can swap places, so each draw waits until a talon card is
   played. The list ends at the first card with a dominant move, since nothing is gained by
   drawing past it. If that card is the waste's top, its move is the only one. */
static int add_talon_moves(const Layout *layout, const RelaxedState *state, const Options *options,
                           RelaxedMove *moves, int count) {
    FaceSet dominant = options->dominant_home | options->dominant_parent | options->dominant_floor;
    FaceSet playable = options->to_home | options->to_parent | options->to_floor;
    int top = waste_top(state);
    Bits128 buried = state->talon & (bit(max(top, 0)) - 1);
    /* The cards in the order in which they come: from the waste's top on, and after a redeal the
       rest. */
    Bits128 passes[2] = {state->talon & ~buried, state->redeals ? buried : 0};
    for (int pass = 0; pass < 2; pass++)
        for (Bits128 indices = passes[pass]; indices; indices &= indices - 1) {
            int talon_index = lowest_bit(indices), card = layout->talon[talon_index];
            FaceSet face = face_bit(card);
            if (!(playable & face)) continue;
            RelaxedMove to_home = {card, TO_HOME, talon_index};
            RelaxedMove to_tableau = {card, options->to_parent & face ? TO_PARENT : TO_FLOOR,
                                      talon_index};
            if (dominant & face) {
                if (talon_index == top) count = 0;
                moves[count++] = options->dominant_home & face ? to_home : to_tableau;
                return count;
            }
            if ((options->to_parent | options->to_floor) & face) moves[count++] = to_tableau;
            if (options->to_home & face) moves[count++] = to_home;
        }
    return count;
}

int list_relaxed_moves(const Layout *layout, const RelaxedState *state, Bits128 unforced,
                       RelaxedMove *moves) {
    Options options = find_options(layout, state);
    if (find_dominant_move(layout, state, &options, unforced, moves)) return 1;
    int count = add_tableau_moves(layout, state, &options, moves);
    return add_talon_moves(layout, state, &options, moves, count);
}

void play_relaxed_move(const Layout *layout, RelaxedState *state, RelaxedMove move) {
    const Rules *rules = &layout->rules;
    Bits128 card = bit(move.card);
    if (move.talon_index != FROM_TABLEAU) {
        /* A card under the waste's top is reached by a redeal. */
        state->redeals -= move.talon_index < waste_top(state);
        state->cursor = move.talon_index;
        state->talon &= ~bit(move.talon_index);
        state->on_tableau |= card;
        state->tops |= card;
    } else {
        /* If no slide can uncover the card, one of its children moves to an empty pile. */
        if (move.goal == TO_HOME && !rules->only_kings_fill &&
            !(uncovered(rules, state) & face_bit(move.card))) {
            Bits128 children =
                state->on_parent & copies_of(children_of(rules, face_bit(move.card)));
            state->on_parent &= ~bit(lowest_bit(children));
            state->on_floor |= bit(lowest_bit(children));
        }
        /* A card from the middle of a piece leaves the card under it as a new top. */
        if (!((state->on_parent | state->on_floor) & card))
            state->tops |= bit(layout->under[move.card]);
        state->on_parent &= ~card;
        state->on_floor &= ~card;
    }
    if (move.goal == TO_PARENT) state->on_parent |= card;
    if (move.goal == TO_FLOOR) state->on_floor |= card;
    if (move.goal == TO_HOME) {
        state->on_tableau &= ~card;
        state->tops &= ~card;
        send_home(state->home, move.card);
    }
}
