/* The moves of the game of pieces. Each is progress that no other undoes, so there is no cycle.

   A piece leaves its parent only to let that card go home. For any other purpose, the rival that
   wants its place could as well take the empty pile itself. */
#include "relaxation.h"

/* Cards are of one kind if they have the same children. A tally counts some cards by kind. */
enum { MOST_OF_A_KIND = 2 * MOST_DECKS };
typedef struct {
    Faces more_than[MOST_OF_A_KIND];
} Tally;

static inline Tally tally(const Rules *rules, Bits cards) {
    Faces one = faces_in(cards), two = pairs_in(cards);
    if (rules->in_suit) return (Tally){{one, two, 0, 0}};
    Faces sister_one = in_sister_suit(one), sister_two = in_sister_suit(two);
    return (Tally){{one | sister_one, two | sister_two | (one & sister_one),
                    (two & sister_one) | (one & sister_two), two & sister_two}};
}

/* The cards of each kind that has more tops than pieces lying on them. Slides can uncover any. */
static inline Faces uncovered(const Rules *rules, const Pieces *pieces) {
    Tally tops = tally(rules, pieces->tops), borne = tally(rules, pieces->on_parent);
    Faces cards = 0;
    for (int count = 0; count < MOST_OF_A_KIND; count++) {
        Faces children = borne.more_than[count];
        cards |=
            tops.more_than[count] & ~((rules->in_suit ? children : in_other_colour(children)) << 1);
    }
    return cards;
}

/* What each card could do if it could be lifted. */
typedef struct {
    Faces to_home, to_parent, to_floor;
    Faces surely_home, surely_parent, surely_floor; /* Where that shift cannot lose a win. */
    bool has_room; /* Whether there is an empty pile for every card that can ever want one. */
    Faces uncovered;
} Chances;

static Chances find_chances(const Layout *layout, const Pieces *pieces) {
    const Rules *rules = &layout->rules;
    const Faces *home = pieces->home;
    Chances chances = {.to_home = ready_after(home), .surely_home = safe_after(rules, home)};
    chances.uncovered = uncovered(rules, pieces);
    chances.to_parent = children_of(rules, chances.uncovered);

    int spaces = rules->piles - count_bits(pieces->on_floor);
    chances.has_room = pieces->suits != EVERY_SUIT;
    if (rules->kings_only && !chances.has_room) {
        Bits kings = copies_of(space_fillers(rules));
        Bits gone = (Bits)home[1] << CARD_CODES | home[0];
        int settled = count_bits(kings & pieces->on_floor) + count_bits(kings & gone);
        chances.has_room = spaces >= SUITS * rules->decks - settled;
    }
    if (spaces > 0 || chances.has_room) chances.to_floor = space_fillers(rules);
    if (chances.has_room) chances.surely_floor = RANK_ZERO << rules->ranks;

    /* In suit, once every copy of a parent is a top or home, each child has a place of its own.
       Nor does a child hold its parent back, since it has to go home first anyway. */
    if (rules->in_suit && !pieces->is_strict) {
        Faces tops = faces_in(pieces->tops);
        Faces all_out = rules->decks == 1 ? tops : pairs_in(pieces->tops) | (tops & home[0]);
        chances.surely_parent = chances.to_parent & all_out >> 1;
    }
    return chances;
}

/* The tops that are sure to lie above a card: that of its own piece, and in a strict game those of
   the pieces whose every parent is among them. */
static Bits tops_above(const Layout *layout, const Pieces *pieces, int card) {
    Bits above = bit(top_of_piece(layout, pieces, card)), riders = 0;
    while (pieces->is_strict) {
        Faces placed_elsewhere = children_of(&layout->rules, faces_in(pieces->tops & ~above));
        Bits added = pieces->on_parent & ~riders & ~copies_of(placed_elsewhere);
        if (!added) break;
        riders |= added;
        for (; added; added &= added - 1)
            above |= bit(top_of_piece(layout, pieces, lowest_bit(added)));
    }
    return above;
}

static Bits parent_tops(const Layout *layout, const Pieces *pieces, int card) {
    return pieces->tops & copies_of(parents_of(&layout->rules, face_of(card)));
}

/* Whether every parent that is open to the card lies above it. */
static bool would_land_on_itself(const Layout *layout, const Pieces *pieces, int card) {
    Bits parents = parent_tops(layout, pieces, card) & ~tops_above(layout, pieces, card);
    if (!parents || !pieces->is_strict || parents & (parents - 1)) return !parents;
    /* One parent is left, and a rival at the foot of the card's own piece must be lying on it. */
    int foot = card;
    while (!((pieces->on_parent | pieces->on_floor) & bit(foot))) foot = layout->under[foot];
    return pieces->on_parent & bit(foot) && parent_tops(layout, pieces, foot) & parents;
}

/* Whether a child must be lying on this card, since its other parents lie above that child. */
static bool is_pinned(const Layout *layout, const Pieces *pieces, int card) {
    Bits children = pieces->on_parent & copies_of(children_of(&layout->rules, face_of(card)));
    for (; children && pieces->is_strict; children &= children - 1) {
        int child = lowest_bit(children);
        Bits others = parent_tops(layout, pieces, child) & ~bit(card);
        if (!(others & ~tops_above(layout, pieces, child))) return true;
    }
    return false;
}

static Shift from_table(Bits cards, Goal goal) {
    return (Shift){lowest_bit(cards), goal, FROM_TABLE};
}

/* The cards that can leave their piece or the floor. */
static Bits liftable(const Layout *layout, const Pieces *pieces, const Chances *chances) {
    Bits cards = pieces->tops;
    if (layout->rules.lifts_any) cards |= pieces->on_table & ~layout->face_down;
    cards &= ~pieces->on_parent;
    return chances->has_room ? cards & ~pieces->on_floor : cards;
}

/* The first of these cards that can make the shift. */
static bool pick(const Layout *layout, const Pieces *pieces, Bits cards, Goal goal, Shift *shift) {
    for (; cards; cards &= cards - 1) {
        *shift = from_table(cards, goal);
        if (goal != TO_PARENT || !would_land_on_itself(layout, pieces, shift->card)) return true;
    }
    return false;
}

/* A shift on the table that cannot lose a win, so that no other need be tried. */
static bool find_sure_shift(const Layout *layout, const Pieces *pieces, const Chances *chances,
                            Bits doubted, Shift *shift) {
    const Rules *rules = &layout->rules;
    Faces homeward = chances->surely_home;
    /* Of two twins that each lie alone on a parent, one is enough for the one child that is left.
     */
    if (rules->in_suit) homeward |= chances->to_home & pairs_in(pieces->tops & pieces->on_parent);
    Bits to_home = pieces->tops & copies_of(homeward & chances->uncovered);
    Bits movable = liftable(layout, pieces, chances);
    Bits to_floor = movable & ~pieces->on_floor & copies_of(chances->surely_floor);
    Bits to_parent = movable & copies_of(chances->surely_parent);
    /* Where any card fills a space, a lone card can always go back to the floor. */
    if (!rules->kings_only)
        to_parent |= movable & pieces->tops & pieces->on_floor & copies_of(chances->to_parent);
    return pick(layout, pieces, to_home & ~doubted, TO_HOME, shift) ||
           pick(layout, pieces, to_floor, TO_FLOOR, shift) ||
           pick(layout, pieces, to_parent & ~doubted, TO_PARENT, shift);
}

static int add_table_shifts(const Layout *layout, const Pieces *pieces, const Chances *chances,
                            Shift *shifts) {
    int count = 0;
    Bits cards = liftable(layout, pieces, chances);
    for (cards &= copies_of(chances->to_parent | chances->to_floor); cards; cards &= cards - 1) {
        int card = lowest_bit(cards);
        if (chances->to_parent & face_of(card) && !would_land_on_itself(layout, pieces, card))
            shifts[count++] = from_table(cards, TO_PARENT);
        else if (chances->to_floor & face_of(card) && !(pieces->on_floor & bit(card)))
            shifts[count++] = from_table(cards, TO_FLOOR);
    }
    /* A card can be uncovered by a slide, or by moving its child to an empty pile. */
    Faces free = chances->uncovered | parents_of(&layout->rules, chances->to_floor);
    for (cards = pieces->tops & copies_of(chances->to_home & free); cards; cards &= cards - 1)
        if (!is_pinned(layout, pieces, lowest_bit(cards)))
            shifts[count++] = from_table(cards, TO_HOME);
    return count;
}

static int waste_top(const Pieces *pieces) {
    Bits drawn = pieces->talon & (bit(pieces->cursor) - 1);
    if (!drawn) return -1;
    return drawn >> 64 ? 127 - __builtin_clzll(drawn >> 64) : 63 - __builtin_clzll(drawn);
}

/* A draw and a move between piles can swap places, so each draw waits until a talon card is
   played. No card is passed over if playing it cannot lose a win. */
static int add_talon_shifts(const Layout *layout, const Pieces *pieces, const Chances *chances,
                            Shift *shifts, int count) {
    Faces sure = chances->surely_home | chances->surely_parent | chances->surely_floor;
    Faces playable = chances->to_home | chances->to_parent | chances->to_floor;
    int top = waste_top(pieces);
    Bits buried = pieces->talon & (bit(max(top, 0)) - 1);
    Bits passes[2] = {pieces->talon & ~buried, pieces->redeals ? buried : 0};
    for (int pass = 0; pass < 2; pass++)
        for (Bits places = passes[pass]; places; places &= places - 1) {
            int place = lowest_bit(places), card = layout->talon[place];
            Faces face = face_of(card);
            if (!(playable & face)) continue;
            Shift to_home = {card, TO_HOME, place};
            Shift to_table = {card, chances->to_parent & face ? TO_PARENT : TO_FLOOR, place};
            if (sure & face) {
                if (place == top) count = 0;
                shifts[count++] = chances->surely_home & face ? to_home : to_table;
                return count;
            }
            if ((chances->to_parent | chances->to_floor) & face) shifts[count++] = to_table;
            if (chances->to_home & face) shifts[count++] = to_home;
        }
    return count;
}

int list_shifts(const Layout *layout, const Pieces *pieces, Bits doubted, Shift *shifts) {
    Chances chances = find_chances(layout, pieces);
    if (find_sure_shift(layout, pieces, &chances, doubted, shifts)) return 1;
    int count = add_table_shifts(layout, pieces, &chances, shifts);
    return add_talon_shifts(layout, pieces, &chances, shifts, count);
}

void play_shift(const Layout *layout, Pieces *pieces, Shift shift) {
    const Rules *rules = &layout->rules;
    Bits card = bit(shift.card);
    if (shift.place != FROM_TABLE) {
        pieces->redeals -= shift.place < waste_top(pieces);
        pieces->cursor = shift.place;
        pieces->talon &= ~bit(shift.place);
        pieces->on_table |= card;
        pieces->tops |= card;
    } else {
        if (shift.goal == TO_HOME && !rules->kings_only &&
            !(uncovered(rules, pieces) & face_of(shift.card))) {
            Bits children = pieces->on_parent & copies_of(children_of(rules, face_of(shift.card)));
            pieces->on_parent &= ~bit(lowest_bit(children));
            pieces->on_floor |= bit(lowest_bit(children));
        }
        if (!((pieces->on_parent | pieces->on_floor) & card))
            pieces->tops |= bit(layout->under[shift.card]);
        pieces->on_parent &= ~card;
        pieces->on_floor &= ~card;
    }
    if (shift.goal == TO_PARENT) pieces->on_parent |= card;
    if (shift.goal == TO_FLOOR) pieces->on_floor |= card;
    if (shift.goal == TO_HOME) {
        pieces->on_table &= ~card;
        pieces->tops &= ~card;
        send_home(pieces->home, shift.card);
    }
}
