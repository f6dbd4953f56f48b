/* Describes a view card by card. Any change here needs new weights. */
#include "features.h"

/* A place says how easily a card can be reached. A card is "taken" by a card that fits on it and
   "blocked" by any other, and "loosely" so if that card has somewhere else to go. Seen from a card
   in the same heap, what matters is which of the two is reached first: the last row. */
// clang-format off
enum {
    AT_HOME, UNSEEN, UNCOVERED, TAKEN_LOOSELY, TAKEN, BLOCKED_LOOSELY, BLOCKED,
    WASTE_TOP, WASTE_NEAR, WASTE_MIDDLE, WASTE_DEEP, STOCK_NEXT, STOCK_NEAR, STOCK_FAR,
    BEFORE, JUST_AFTER, LONG_AFTER, NO_CARD, PLACES
};
/* An outlook puts a place coarsely. */
enum { GONE, TO_COME, IN_REACH, STUCK, WASTED, OUTLOOKS };
static const uint8_t OUTLOOK_OF[PLACES] = {
    GONE, TO_COME, IN_REACH, IN_REACH, STUCK, IN_REACH, STUCK,
    WASTED, WASTED, WASTED, WASTED, TO_COME, TO_COME, TO_COME,
    TO_COME, STUCK, STUCK, GONE
};
/* A support says what a card rests on. */
enum {
    IS_UNSEEN, ON_PARENT, ON_STRANGER, ON_FLOOR, ON_HIDDEN,
    ON_WASTE_TOP, IN_FIRST_WASTE, IN_LAST_WASTE, IN_STOCK, SUPPORTS
};
// clang-format on

/* A situation numbers each combination of support and place. Those in piles come first. */
enum { UNSEEN_SITUATION = 30, WASTE_SITUATIONS = 31, STOCK_SITUATIONS = 39, SITUATIONS = 42 };
enum { PLACE_PAIRS = PLACES * (PLACES + 1) / 2, OUTLOOK_PAIRS = OUTLOOKS * (OUTLOOKS + 1) / 2 };
/* A prospect says how many parents will be free for a card when it comes, and how many ever will.
   It numbers that pair, or else says that the card needs no parent. */
enum { NEEDS_NO_PARENT = 6, PROSPECTS };

/* The first feature of each family. A card's situation or support is combined with: */
enum {
    BY_RANK = 0,
    BY_DISTANCE = BY_RANK + SITUATIONS * 13, /* how many cards must go home before it; */
    BY_PARENTS = BY_DISTANCE + SITUATIONS * 14, /* the places of its parents; */
    BY_CHILDREN = BY_PARENTS + SUPPORTS * PLACE_PAIRS, /* those of its children; */
    BY_BURYING = BY_CHILDREN + SUPPORTS * PLACE_PAIRS, /* what it buries, and if it can leave; */
    BY_TWIN = BY_BURYING + SUPPORTS * 9 * OUTLOOK_PAIRS, /* its twin's place; */
    BY_PREDECESSOR = BY_TWIN + SUPPORTS * 3 * PLACES, /* that of the card to go home before it; */
    BY_NEIGHBOUR = BY_PREDECESSOR + SUPPORTS * 3 * PLACES, /* the card under it; */
    BY_URGENCY = BY_NEIGHBOUR + SUPPORTS * 27, /* and how soon that card is wanted. */
    BY_FOUNDATIONS = BY_URGENCY + SUPPORTS * 4 * OUTLOOK_PAIRS, /* Each suit has one of these. */
    BY_STOCK = BY_FOUNDATIONS + 105, /* The rest describe the table. */
    BY_WASTE = BY_STOCK + 66,
    BY_SPACES = BY_WASTE + 34,
    BY_HIDDEN = BY_SPACES + 35,
    BY_NEXT = BY_HIDDEN + 25,
    BY_SISTER = BY_NEXT + 25, /* With one deck, a card's support is also combined with its rival, */
    BY_ORDER = BY_SISTER + SUPPORTS * OUTLOOKS * OUTLOOK_PAIRS, /* and with the cards on it. */
    BY_PROSPECT = BY_SISTER, /* With two decks, those rows serve for a card's prospect, */
    BY_BOTH_PROSPECTS = BY_ORDER, /* and for the prospects of both twins together. */
};
_Static_assert(BY_PROSPECT + SUPPORTS * PROSPECTS * 9 <= BY_BOTH_PROSPECTS &&
                   BY_BOTH_PROSPECTS + PROSPECTS * PROSPECTS * 4 <= NO_FEATURE,
               "the families for two decks must fit in the rows of those for one");
_Static_assert(BY_ORDER + SUPPORTS * 12 * 3 == NO_FEATURE,
               "core.h must give the number of features");

/* Where one copy of each card is, by card. With separate arrays, eight cards are described
   at once. Rank 0 stands for the children that an Ace lacks, and rank 14 for a King's parents. */
enum { ABOVE_KING = MAX_RANKS + 1, SLOTS = CARD_CODES + 2 };
typedef struct {
    int16_t place[SLOTS], outlook[SLOTS], support[SLOTS], situation[SLOTS];
    int16_t heap[SLOTS]; /* Counted from 1, or 0 if the card is not in view. */
    int16_t order[SLOTS]; /* How many cards of its heap are reached before it. */
    int16_t burial[SLOTS]; /* How far it is above the lowest card of its suit that it buries. */
    int16_t under[SLOTS]; /* The card that it lies on, or 0. */
    int16_t urgency[SLOTS]; /* The distance of that card. */
    int16_t prospect[SLOTS];
} Copies;

typedef struct {
    Copies copies[MAX_DECKS];
    int16_t found[SLOTS], home[SLOTS]; /* Counts of copies. */
    int16_t distances[SLOTS]; /* How many cards must go home before it. */
    int lowest[SUITS]; /* Each suit's lowest rank so far in the present heap. */
} CardFacts;

bool has_features(const Rules *rules) {
    return rules->ranks == MAX_RANKS && rules->decks == (rules->builds_in_suit ? 2 : 1);
}

static void set_place(Copies *copies, int card, int place) {
    copies->place[card] = place;
    copies->outlook[card] = OUTLOOK_OF[place];
}

/* Numbers a pair, whichever of the two comes first. */
static inline Lanes pair_number(Lanes one, Lanes other) {
    Lanes high = choose(one > other, one, other);
    return (high * (high + 1) >> 1) + one + other - high;
}

/* Every copy starts as home or unseen. Returns the feature of the suit's foundations. */
static int start_suit(const Rules *rules, const View *view, int suit, int spaces,
                      CardFacts *facts) {
    int first = SUIT_CODES * suit;
    int16_t high = __builtin_ctzll(~(view->home[0] >> first)) - 1;
    int16_t low = __builtin_ctzll(~(view->home[rules->decks - 1] >> first)) - 1;
    for (int16_t start = 0; start < SUIT_CODES; start += LANES) {
        Lanes ranks = LANE_NUMBERS + start, home = splat(0);
        for (int copy = 0; copy < rules->decks; copy++) {
            Copies *copies = &facts->copies[copy];
            Lanes is_home = ranks <= splat(copy ? low : high);
            store(copies->place + first + start, choose(is_home, splat(AT_HOME), splat(UNSEEN)));
            store(copies->outlook + first + start, choose(is_home, splat(GONE), splat(TO_COME)));
            home += is_home & 1;
        }
        store(facts->home + first + start, home);
        store(facts->distances + first + start,
              ranks - 1 - choose(ranks > high, splat(high), splat(low)));
    }
    for (int copy = 0; copy < rules->decks; copy++) {
        bool stands_for_space =
            rules->builds_in_suit ? copy : suit >= 2; /* It is one of a King's two parents. */
        set_place(&facts->copies[copy], first, NO_CARD);
        set_place(&facts->copies[copy], first + ABOVE_KING,
                  stands_for_space && spaces ? UNCOVERED : NO_CARD);
    }
    return BY_FOUNDATIONS + pair_number(splat(low), splat(high))[0];
}

typedef struct {
    int card, under, heap, order, place, support, situation;
} Sighting;

static void start_heap(CardFacts *facts) {
    for (int suit = 0; suit < SUITS; suit++) facts->lowest[suit] = ABOVE_KING;
}

static inline void note_card(CardFacts *facts, Sighting seen) {
    int card = seen.card, gap = rank_of(card) - facts->lowest[suit_of(card)];
    Copies *copies = &facts->copies[facts->found[card]++];
    facts->lowest[suit_of(card)] += min(gap, 0);
    set_place(copies, card, seen.place);
    copies->support[card] = seen.support;
    copies->situation[card] = seen.situation;
    copies->heap[card] = seen.heap + 1;
    copies->order[card] = seen.order;
    copies->burial[card] = gap;
    copies->under[card] = seen.under;
    copies->urgency[card] = facts->distances[seen.under];
}

static void note_piles(const Rules *rules, const View *view, CardFacts *facts) {
    FaceSet takes[MAX_PILES], taken_once = 0, taken_twice = 0;
    for (int pile = 0; pile < rules->piles; pile++) {
        takes[pile] = cards_taken_by(rules, view, pile);
        taken_twice |= taken_once & takes[pile];
        taken_once |= takes[pile];
    }
    for (int pile = 0; pile < rules->piles; pile++) {
        const uint8_t *cards = cards_in(view, pile);
        FaceSet can_leave = taken_twice | (taken_once & ~takes[pile]);
        int size = size_of(view, pile), under = 0, base = ON_FLOOR + min(view->hidden[pile], 3);
        start_heap(facts);
        for (int depth = 0; depth < size; depth++) {
            int card = cards[depth], over = depth + 1 < size ? cards[depth + 1] : 0;
            bool is_taken = lands_on(rules, over, card);
            int place = over ? BLOCKED - 2 * is_taken - (int)(can_leave >> over & 1) : UNCOVERED;
            int situation = (base - ON_PARENT) * 5 + place - UNCOVERED;
            note_card(facts, (Sighting){card, under, pile, size - depth, place,
                                        min(base, ON_HIDDEN), situation});
            under = card;
            base = is_taken ? ON_PARENT : ON_STRANGER;
        }
    }
}

/* A waste that will be redealt comes out bottom first, so there the lower cards bury the upper.
   Before a draw, its top card counts as covered already. */
static void note_waste(const Rules *rules, const View *view, bool is_draw_next, CardFacts *facts) {
    int heap = waste_heap(rules), size = size_of(view, heap), will_redeal = view->redeals > 0;
    const uint8_t *cards = cards_in(view, heap);
    start_heap(facts);
    for (int count = 0; count < size; count++) {
        int depth = will_redeal ? size - 1 - count : count, under = depth ? cards[depth - 1] : 0;
        int order = size - 1 - depth + is_draw_next,
            remoteness = (order > 0) + (order > 2) + (order > 7);
        int support = order ? IN_LAST_WASTE - will_redeal : ON_WASTE_TOP;
        note_card(facts, (Sighting){cards[depth], under, heap, order, WASTE_TOP + remoteness,
                                    support, WASTE_SITUATIONS + 4 * will_redeal + remoteness});
    }
}

static void note_stock(const Rules *rules, const View *view, CardFacts *facts) {
    int heap = stock_heap(rules);
    const uint8_t *cards = cards_in(view, heap);
    start_heap(facts);
    for (int order = size_of(view, heap) - 1; order >= 0; order--) {
        int under = order ? cards[order - 1] : 0, remoteness = (order > 0) + (order > 5);
        note_card(facts, (Sighting){cards[order], under, heap, order, STOCK_NEXT + remoteness,
                                    IN_STOCK, STOCK_SITUATIONS + remoteness});
    }
}

/* When a card comes within reach, counted roughly in draws. A waste that will be redealt comes out
   after the unseen cards, bottom first. */
enum { NOW, FIRST_PASS, LATE = 3 * MAX_CARDS, NEVER };

static int time_of(const Copies *copies, int card) {
    int order = copies->order[card];
    switch (copies->support[card]) {
    case IS_UNSEEN:
        return copies->place[card] == AT_HOME ? NEVER : FIRST_PASS;
    case IN_STOCK:
        return FIRST_PASS + order;
    case IN_FIRST_WASTE:
        return MAX_CARDS - order;
    case IN_LAST_WASTE:
        return MAX_CARDS + order;
    case ON_WASTE_TOP:
        return FIRST_PASS;
    default:
        return NOW;
    }
}

/* When a card that comes at that time can lie in a pile, given when its parent does. */
static int time_in_pile(int time, int parents_time) {
    if (time == NOW || time == NEVER || parents_time <= time) return time;
    return parents_time == NEVER ? NEVER : LATE;
}

/* Follows a suit down from its Kings. A card from the stock or the waste becomes a parent only once
   it has found one itself, so a card that goes home too early takes the places of all below it. */
static void note_prospects(int suit, CardFacts *facts) {
    int sooner = NOW, later = NOW; /* When the two parents of the present rank lie in a pile. */
    for (int card = SUIT_CODES * suit + MAX_RANKS; rank_of(card); card--) {
        int times[MAX_DECKS];
        for (int copy = 0; copy < MAX_DECKS; copy++) {
            times[copy] = time_of(&facts->copies[copy], card);
            if (facts->copies[copy].support[card] == ON_PARENT) {
                sooner = later;
                later = NEVER;
            }
        }
        int ever = (sooner != NEVER) + (later != NEVER);
        for (int copy = 0; copy < MAX_DECKS; copy++) {
            Copies *copies = &facts->copies[copy];
            int in_time = (sooner <= times[copy]) + (later <= times[copy]);
            bool is_settled = times[copy] == NEVER || copies->support[card] == ON_PARENT;
            copies->prospect[card] = is_settled ? NEEDS_NO_PARENT : ever * (ever + 1) / 2 + in_time;
        }
        int first = min(times[0], times[1]), second = max(times[0], times[1]);
        int second_parent = first == NOW ? sooner : later;
        first = time_in_pile(first, sooner);
        second = time_in_pile(second, second_parent);
        sooner = min(first, second);
        later = max(first, second);
    }
}

/* For a row of cards, where one relative of each is, as seen from that card. */
typedef struct {
    Lanes place, outlook;
} Relatives;

static inline Relatives locate_relatives(const Copies *own, int cards, const Copies *other,
                                         int relatives) {
    Lanes heap = load(own->heap + cards);
    Lanes shares_heap = (heap != 0) & (heap == load(other->heap + relatives));
    Lanes gap = load(other->order + relatives) - load(own->order + cards);
    Lanes place = BEFORE + ((gap >= 0) & 1) + ((gap > 3) & 1);
    Lanes outlook = choose(gap >= 0, splat(STUCK), splat(TO_COME));
    return (Relatives){choose(shares_heap, place, load(other->place + relatives)),
                       choose(shares_heap, outlook, load(other->outlook + relatives))};
}

/* 0 for nothing, 1 for one or two, and 2 for more. */
static inline Lanes coarsely(Lanes number) { return ((number > 0) & 1) + ((number > 2) & 1); }

/* The features of one copy of a suit's cards, from the rank after `below` on. */
static void describe_cards(const Rules *rules, const CardFacts *facts, int suit, int copy,
                           int16_t below, SuitFeatures *features) {
    const Copies *own = &facts->copies[copy];
    int cards = SUIT_CODES * suit + below + 1;
    Relatives parents[2], children[2];
    for (int which = 0; which < 2; which++) {
        const Copies *kin = &facts->copies[rules->builds_in_suit ? which : 0];
        int kin_suit = rules->builds_in_suit ? suit : is_red(suit) ? 3 * which : 1 + which;
        parents[which] = locate_relatives(own, cards, kin, SUIT_CODES * kin_suit + below + 2);
        children[which] = locate_relatives(own, cards, kin, SUIT_CODES * kin_suit + below);
    }
    Lanes rank = LANE_NUMBERS + below + 1, support = load(own->support + cards);
    Lanes in_play = (rank <= MAX_RANKS) & (load(own->place + cards) != AT_HOME);
    Lanes in_view = support != IS_UNSEEN, under = load(own->under + cards);
    Lanes on_stranger = (under != 0) & (support != ON_PARENT);

    Lanes situation = choose(in_view, load(own->situation + cards), splat(UNSEEN_SITUATION));
    Lanes distance = load(facts->distances + cards), burial = coarsely(load(own->burial + cards));
    Lanes outlook = pair_number(parents[0].outlook, parents[1].outlook);
    Lanes kinship = ((under >> 4) != splat(suit)) & (1 + (((under >> 4) != splat(3 - suit)) & 1));
    Lanes rank_gap = -at_most(-at_most((under & 15) - rank, 4), 4);
    Lanes by_rival = rules->decks > 1
                         ? BY_TWIN + (support * 3 + burial) * PLACES +
                               locate_relatives(own, cards, &facts->copies[!copy], cards).place
                         : BY_PREDECESSOR + (support * 3 + coarsely(distance)) * PLACES +
                               locate_relatives(own, cards, own, cards - 1).place;
    Lanes by_sister_or_prospect, by_order_or_both_prospects;
    if (rules->decks == 1) {
        Relatives sister = locate_relatives(own, cards, own, SUIT_CODES * (3 - suit) + below + 1);
        Lanes order = at_most(load(own->order + cards), 11);
        by_sister_or_prospect =
            BY_SISTER + (support * OUTLOOKS + sister.outlook) * OUTLOOK_PAIRS + outlook;
        by_order_or_both_prospects = BY_ORDER + (support * 12 + order) * 3 + coarsely(distance);
    } else {
        const Copies *twin = &facts->copies[!copy];
        Lanes prospect = load(own->prospect + cards);
        Lanes both = prospect * PROSPECTS + load(twin->prospect + cards);
        Lanes twin_buries = (load(twin->burial + cards) > 0) & 1;
        by_sister_or_prospect =
            BY_PROSPECT + (support * PROSPECTS + prospect) * 9 + burial * 3 + coarsely(distance);
        by_order_or_both_prospects =
            BY_BOTH_PROSPECTS + both * 4 + at_most(burial, 1) * 2 + twin_buries;
    }
    Lanes found[CARD_FEATURES] = {
        BY_RANK + situation * 13 + rank - 1,
        BY_DISTANCE + situation * 14 + at_most(distance, 6) * 2 + load(facts->home + cards),
        BY_PARENTS + support * PLACE_PAIRS + pair_number(parents[0].place, parents[1].place),
        BY_CHILDREN + support * PLACE_PAIRS + pair_number(children[0].place, children[1].place),
        BY_BURYING + (support * 9 + burial * 3 + coarsely(distance)) * OUTLOOK_PAIRS + outlook,
        by_rival,
        BY_NEIGHBOUR + support * 27 + kinship * 9 + rank_gap + 4,
        BY_URGENCY + (support * 4 + at_most(load(own->urgency + cards), 3)) * OUTLOOK_PAIRS +
            outlook,
        by_sister_or_prospect,
        by_order_or_both_prospects,
    };
    Lanes applies[CARD_FEATURES] = {
        in_play, in_play,     in_play,     in_play, in_view,
        in_view, on_stranger, on_stranger, in_play, rules->decks == 1 ? in_view : in_play,
    };
    for (int family = 0; family < CARD_FEATURES; family++)
        store(features->of_cards[family] + below,
              choose(applies[family], found[family], splat(NO_FEATURE)));
}

void find_features(const Rules *rules, const View *view, Features *features) {
    int spaces = 0, turning = turning_pile(rules, view), hidden = count_hidden(rules, view);
    for (int pile = 0; pile < rules->piles; pile++) spaces += is_space(view, pile);
    bool is_draw_next = turning == NO_PILE && can_draw(rules, view);

    CardFacts facts = {0};
    for (int suit = 0; suit < SUITS; suit++)
        features->of_foundations[suit] = start_suit(rules, view, suit, spaces, &facts);
    memcpy(facts.found, facts.home, sizeof facts.home);
    note_piles(rules, view, &facts);
    note_waste(rules, view, is_draw_next, &facts);
    note_stock(rules, view, &facts);
    for (int suit = 0; suit < SUITS && rules->decks > 1; suit++) note_prospects(suit, &facts);
    for (int suit = 0; suit < SUITS; suit++)
        for (int copy = 0; copy < rules->decks; copy++)
            for (int below = 0; below < SUIT_CODES; below += LANES)
                describe_cards(rules, &facts, suit, copy, below, &features->of_suits[suit][copy]);

    int decks = rules->decks, will_redeal = view->redeals > 0, room = min(spaces, 4);
    int stock = (stock_size(rules, view) + decks - 1) / decks;
    int waste = (size_of(view, waste_heap(rules)) + decks - 1) / decks;
    int next = turning == NO_PILE ? is_draw_next : 1 + min(view->hidden[turning], 3);
    features->of_table[0] = BY_STOCK + 33 * will_redeal + min(stock, 32);
    features->of_table[1] = BY_WASTE + 17 * will_redeal + min(waste, 16);
    features->of_table[2] = BY_SPACES + room * 7 + min((hidden + 3) / 4, 6);
    features->of_table[3] = BY_HIDDEN + min(hidden, 24);
    features->of_table[4] = BY_NEXT + next * 5 + room;
}
