/* Turns a view into the neural network's input, card by card. Any change here needs new weights.

   A *feature* is the number of a row of weights, and a *family* is a range of rows that answer
   one question. A card's *parents* are the cards on which it can land, its *children* those that
   can land on it, and its *twin* is its copy in a second deck. A *heap* is a pile, the waste or
   the stock. A card's *distance* is how many cards of its suit must still go home (to a
   foundation) before it. Its *burial* is by how many ranks it is higher than the lowest card of
   its suit that it keeps out of reach. */
#include "features.h"

/* A card's *place* says how easily it can be reached. */
// clang-format off
enum {
    AT_HOME, UNSEEN,
    /* In a pile. A card is "taken" if the card on it fits there, and "blocked" if not. It is
       "loosely" so if the card on it has another pile to go to. */
    UNCOVERED, TAKEN_LOOSELY, TAKEN, BLOCKED_LOOSELY, BLOCKED,
    /* In the waste, under 0, up to 2, up to 7, or more cards. */
    WASTE_TOP, WASTE_NEAR, WASTE_MIDDLE, WASTE_DEEP,
    /* In a stock of known order, after 0, up to 5, or more cards. */
    STOCK_NEXT, STOCK_NEAR, STOCK_FAR,
    /* As seen from another card of the same heap: reached before it, up to 3 cards after it, or
       later still. */
    BEFORE, JUST_AFTER, LONG_AFTER,
    NO_CARD, /* The child of an Ace, or the parent of a King. */
    PLACES
};
/* A card's *outlook* is its place, reduced to five classes. */
enum { GONE, TO_COME, IN_REACH, STUCK, WASTED, OUTLOOKS };
static const uint8_t OUTLOOK_OF[PLACES] = {
    GONE, TO_COME,
    IN_REACH, IN_REACH, STUCK, IN_REACH, STUCK,
    WASTED, WASTED, WASTED, WASTED,
    TO_COME, TO_COME, TO_COME,
    TO_COME, STUCK, STUCK,
    GONE
};
/* A card's *support* says what it rests on. A "stranger" is a face-up card on which it does not
   fit, and the "floor" is the bottom of a pile. A "first" waste will be redealt, and the "last"
   will not. ON_HIDDEN is on a face-down card. A card that is home has IS_UNSEEN too. */
enum {
    IS_UNSEEN, ON_PARENT, ON_STRANGER, ON_FLOOR, ON_HIDDEN,
    ON_WASTE_TOP, IN_FIRST_WASTE, IN_LAST_WASTE, IN_STOCK, SUPPORTS
};
// clang-format on

/* A card's *situation* numbers its support and its place together. The piles have the first 30: six
   supports, since 1, 2 and more face-down cards count apart, times five places. These constants
   give the first number of each other kind, and the total. */
enum { UNSEEN_SITUATION = 30, WASTE_SITUATIONS = 31, STOCK_SITUATIONS = 39, SITUATIONS = 42 };
/* How many unordered pairs there are. */
enum { PLACE_PAIRS = PLACES * (PLACES + 1) / 2, OUTLOOK_PAIRS = OUTLOOKS * (OUTLOOKS + 1) / 2 };
/* A card's *prospect* numbers a pair of counts: how many free parents it will ever have (0 to
   2), and how many of them are there when it comes within reach. A card that is home, or lies on
   a parent, has NEEDS_NO_PARENT. */
enum { NEEDS_NO_PARENT = 6, PROSPECTS };

/* The first row of each family, with the values that the family combines. Each definition adds the
   size of the family before it. A number in brackets counts the classes of a value. */
enum {
    /* Situation, and rank (13). */
    BY_RANK = 0,
    /* Situation, distance (7), and whether the twin is home (2). */
    BY_DISTANCE = BY_RANK + SITUATIONS * 13,
    /* Support, and the places of the two parents. */
    BY_PARENTS = BY_DISTANCE + SITUATIONS * 14,
    /* Support, and the places of the two children. */
    BY_CHILDREN = BY_PARENTS + SUPPORTS * PLACE_PAIRS,
    /* Support, burial (3), distance (3), and the outlooks of the parents. */
    BY_BURYING = BY_CHILDREN + SUPPORTS * PLACE_PAIRS,
    /* With two decks: support, burial (3), and the twin's place. */
    BY_TWIN = BY_BURYING + SUPPORTS * 9 * OUTLOOK_PAIRS,
    /* With one deck: support, distance (3), and the place of the card that goes home before it. */
    BY_PREDECESSOR = BY_TWIN + SUPPORTS * 3 * PLACES,
    /* Support, and how the card under it compares in suit (3) and in rank (9). */
    BY_NEIGHBOUR = BY_PREDECESSOR + SUPPORTS * 3 * PLACES,
    /* Support, the distance of the card under it (4), and the outlooks of the parents. */
    BY_URGENCY = BY_NEIGHBOUR + SUPPORTS * 27,
    /* Of a suit: the heights of its foundations, as a pair (105). */
    BY_FOUNDATIONS = BY_URGENCY + SUPPORTS * 4 * OUTLOOK_PAIRS,
    /* Of the table: whether a redeal is left (2), and the stock's cards per deck (33). */
    BY_STOCK = BY_FOUNDATIONS + 105,
    /* Of the table: whether a redeal is left (2), and the waste's cards per deck (17). */
    BY_WASTE = BY_STOCK + 66,
    /* Of the table: the number of empty piles (5), and of face-down cards (7). */
    BY_SPACES = BY_WASTE + 34,
    /* Of the table: the number of face-down cards (25). */
    BY_HIDDEN = BY_SPACES + 35,
    /* Of the table: whether a draw or a turned card comes next (5), and the empty piles (5). */
    BY_NEXT = BY_HIDDEN + 25,
    /* With one deck: support, the outlook of the *sister*, which is the other card of its rank and
       colour, and the outlooks of the parents. */
    BY_SISTER = BY_NEXT + 25,
    /* With one deck: support, order in its heap (12), and distance (3). */
    BY_ORDER = BY_SISTER + SUPPORTS * OUTLOOKS * OUTLOOK_PAIRS,
    /* Two decks use the rows of the last two families for two others. The first: support, prospect,
       burial (3) and distance (3). */
    BY_PROSPECT = BY_SISTER,
    /* The second: the prospects of both twins, and whether each buries a card (4). */
    BY_BOTH_PROSPECTS = BY_ORDER,
};
_Static_assert(BY_PROSPECT + SUPPORTS * PROSPECTS * 9 <= BY_BOTH_PROSPECTS &&
                   BY_BOTH_PROSPECTS + PROSPECTS * PROSPECTS * 4 <= NO_FEATURE,
               "the families for two decks must fit in the rows of those for one");
_Static_assert(BY_ORDER + SUPPORTS * 12 * 3 == NO_FEATURE,
               "core.h must give the number of features");

/* Facts about one copy of every card. Each fact is an array by card, so that eight cards can be
   described at once. Rank 0 stands for the children that an Ace lacks, and ABOVE_KING for a King's
   parents. The two spare slots let a vector be loaded at the last suit's end. */
enum { ABOVE_KING = MAX_RANKS + 1, SLOTS = CARD_CODES + 2 };
typedef struct {
    int16_t place[SLOTS], outlook[SLOTS], support[SLOTS], situation[SLOTS];
    int16_t heap[SLOTS]; /* Counted from 1, or 0 if the card is unseen or home. */
    int16_t order[SLOTS]; /* How many cards of its heap are reached before it, plus 1 in a pile. */
    int16_t burial[SLOTS]; /* 0 or less if it buries no lower card of its suit. */
    int16_t under[SLOTS]; /* The card that it lies on, or 0. */
    int16_t urgency[SLOTS]; /* The distance of the card that it lies on. */
    int16_t prospect[SLOTS];
} Copies;

/* What one pass over the view finds out, and from which the features are then made. */
typedef struct {
    Copies copies[MAX_DECKS];
    int16_t found[SLOTS]; /* By card: how many copies have been noted so far, or are home. */
    int16_t home[SLOTS]; /* By card: how many copies are home. */
    int16_t distances[SLOTS];
    int lowest[SUITS]; /* Each suit's lowest rank so far in the heap that is being noted. */
} CardFacts;

bool has_features(const Rules *rules) {
    return rules->ranks == MAX_RANKS && rules->decks == (rules->builds_in_suit ? 2 : 1);
}

static void set_place(Copies *copies, int card, int place) {
    copies->place[card] = place;
    copies->outlook[card] = OUTLOOK_OF[place];
}

/* Numbers an unordered pair of small numbers, from 0 up and without gaps. */
static inline Lanes pair_number(Lanes one, Lanes other) {
    Lanes high = choose(one > other, one, other);
    return (high * (high + 1) >> 1) + one + other - high;
}

/* Notes every copy of a suit's cards as home or unseen, and their distances. Returns the feature
   of the suit's foundations. */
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
        /* An empty pile counts as one of a King's two parents. */
        bool stands_for_space = rules->builds_in_suit ? copy : suit >= 2;
        set_place(&facts->copies[copy], first, NO_CARD);
        set_place(&facts->copies[copy], first + ABOVE_KING,
                  stands_for_space && spaces ? UNCOVERED : NO_CARD);
    }
    return BY_FOUNDATIONS + pair_number(splat(low), splat(high))[0];
}

/* The facts about one seen card. Copies describes the fields. */
typedef struct {
    int card, under, heap, order, place, support, situation;
} Sighting;

static void start_heap(CardFacts *facts) {
    for (int suit = 0; suit < SUITS; suit++) facts->lowest[suit] = ABOVE_KING;
}

/* Stores the facts under the first copy of that card that is not yet accounted for. A heap's
   cards must be noted in the order in which each buries the ones before it. */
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
        /* The cards that some other pile takes. */
        FaceSet can_leave = taken_twice | (taken_once & ~takes[pile]);
        int size = size_of(view, pile), under = 0;
        /* The next card's support, but with 1, 2 and more face-down cards counted apart. */
        int base = ON_FLOOR + min(view->hidden[pile], 3);
        start_heap(facts);
        for (int depth = 0; depth < size; depth++) {
            int card = cards[depth], over = depth + 1 < size ? cards[depth + 1] : 0;
            bool is_taken = lands_on(rules, over, card);
            int is_loose = can_leave >> over & 1; /* A loose place is numbered one lower. */
            int place = over ? (is_taken ? TAKEN : BLOCKED) - is_loose : UNCOVERED;
            int situation = (base - ON_PARENT) * 5 + place - UNCOVERED;
            note_card(facts, (Sighting){card, under, pile, size - depth, place,
                                        min(base, ON_HIDDEN), situation});
            under = card;
            base = is_taken ? ON_PARENT : ON_STRANGER;
        }
    }
}

/* A waste that will be redealt comes out bottom first, so there the lower cards bury the upper.
   If a draw comes next, the top card counts as covered already. */
static void note_waste(const Rules *rules, const View *view, bool is_draw_next, CardFacts *facts) {
    int heap = waste_heap(rules), size = size_of(view, heap), will_redeal = view->redeals > 0;
    const uint8_t *cards = cards_in(view, heap);
    start_heap(facts);
    for (int count = 0; count < size; count++) {
        int depth = will_redeal ? size - 1 - count : count, under = depth ? cards[depth - 1] : 0;
        int order = size - 1 - depth + is_draw_next;
        int remoteness = (order > 0) + (order > 2) + (order > 7);
        int support = will_redeal ? IN_FIRST_WASTE : IN_LAST_WASTE;
        if (!order) support = ON_WASTE_TOP;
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

/* Times at which a card comes within reach, counted roughly in draws. An unseen card comes in
   the FIRST_PASS through the stock. A waste that will be redealt comes out after that, bottom
   first. A card that has to wait for a parent comes LATE. */
enum { NOW, FIRST_PASS, LATE = 3 * MAX_CARDS, NEVER };

/* When this copy of the card comes within reach. */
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

/* When a card that comes within reach at `time` can lie in a pile, given when its parent does. */
static int time_in_pile(int time, int parents_time) {
    if (time == NOW || time == NEVER || parents_time <= time) return time;
    return parents_time == NEVER ? NEVER : LATE;
}

/* Finds the prospects of a suit's cards, from the Kings down. A card from the stock or the waste
   becomes a parent only once it has found one itself. So a card that goes home too early leaves
   every lower card without a place. */
static void note_prospects(int suit, CardFacts *facts) {
    int sooner = NOW, later = NOW; /* When the two parents of the present rank lie in a pile. */
    for (int card = SUIT_CODES * suit + MAX_RANKS; rank_of(card); card--) {
        /* Step 1. A copy that lies on a parent has used up the sooner one. */
        int times[MAX_DECKS];
        for (int copy = 0; copy < MAX_DECKS; copy++) {
            times[copy] = time_of(&facts->copies[copy], card);
            if (facts->copies[copy].support[card] == ON_PARENT) {
                sooner = later;
                later = NEVER;
            }
        }
        /* Step 2. Count the parents that are left for each copy. */
        int ever = (sooner != NEVER) + (later != NEVER);
        for (int copy = 0; copy < MAX_DECKS; copy++) {
            Copies *copies = &facts->copies[copy];
            int in_time = (sooner <= times[copy]) + (later <= times[copy]);
            bool is_settled = times[copy] == NEVER || copies->support[card] == ON_PARENT;
            copies->prospect[card] = is_settled ? NEEDS_NO_PARENT : ever * (ever + 1) / 2 + in_time;
        }
        /* Step 3. These two copies are the parents of the next rank. */
        int first = min(times[0], times[1]), second = max(times[0], times[1]);
        int second_parent = first == NOW ? sooner : later;
        first = time_in_pile(first, sooner);
        second = time_in_pile(second, second_parent);
        sooner = min(first, second);
        later = max(first, second);
    }
}

/* For each of eight cards, where one related card is, as seen from that card. */
typedef struct {
    Lanes place, outlook;
} Relatives;

/* `cards` and `relatives` are each the first of eight cards in a row, in `own` and in `other`. */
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

/* Reduces a number to three classes: 0 for 0 or less, 1 for one or two, and 2 for more. */
static inline Lanes coarsely(Lanes number) { return ((number > 0) & 1) + ((number > 2) & 1); }

/* Finds the features of one copy of eight cards of a suit, from the rank after `below` on. */
static void describe_cards(const Rules *rules, const CardFacts *facts, int suit, int copy,
                           int16_t below, SuitFeatures *features) {
    const Copies *own = &facts->copies[copy];
    int cards = SUIT_CODES * suit + below + 1;

    /* Step 1. Locate each card's two parents and two children. */
    Relatives parents[2], children[2];
    for (int which = 0; which < 2; which++) {
        const Copies *kin = &facts->copies[rules->builds_in_suit ? which : 0];
        int kin_suit = rules->builds_in_suit ? suit : is_red(suit) ? 3 * which : 1 + which;
        parents[which] = locate_relatives(own, cards, kin, SUIT_CODES * kin_suit + below + 2);
        children[which] = locate_relatives(own, cards, kin, SUIT_CODES * kin_suit + below);
    }

    /* Step 2. Gather the values that the families combine. */
    Lanes rank = LANE_NUMBERS + below + 1, support = load(own->support + cards);
    Lanes in_play = (rank <= MAX_RANKS) & (load(own->place + cards) != AT_HOME);
    Lanes in_view = support != IS_UNSEEN, under = load(own->under + cards);
    Lanes on_stranger = (under != 0) & (support != ON_PARENT);

    Lanes situation = choose(in_view, load(own->situation + cards), splat(UNSEEN_SITUATION));
    Lanes distance = load(facts->distances + cards), burial = coarsely(load(own->burial + cards));
    Lanes outlook = pair_number(parents[0].outlook, parents[1].outlook);
    /* The card under it is of the same suit (0), of the same colour (1), or of the other (2). */
    Lanes kinship = ((under >> 4) != splat(suit)) & (1 + (((under >> 4) != splat(3 - suit)) & 1));
    /* From -4 to 4. */
    Lanes rank_gap = -at_most(-at_most((under & 15) - rank, 4), 4);

    /* Step 3. Find the rows of the three families that differ between one deck and two. */
    Lanes by_twin_or_predecessor =
        rules->decks > 1 ? BY_TWIN + (support * 3 + burial) * PLACES +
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

    /* Step 4. Find the row of every family, and keep it for the cards to which it applies. */
    Lanes found[CARD_FEATURES] = {
        BY_RANK + situation * 13 + rank - 1,
        BY_DISTANCE + situation * 14 + at_most(distance, 6) * 2 + load(facts->home + cards),
        BY_PARENTS + support * PLACE_PAIRS + pair_number(parents[0].place, parents[1].place),
        BY_CHILDREN + support * PLACE_PAIRS + pair_number(children[0].place, children[1].place),
        BY_BURYING + (support * 9 + burial * 3 + coarsely(distance)) * OUTLOOK_PAIRS + outlook,
        by_twin_or_predecessor,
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

    /* Step 1. Note the facts about every card. */
    CardFacts facts = {0};
    for (int suit = 0; suit < SUITS; suit++)
        features->of_foundations[suit] = start_suit(rules, view, suit, spaces, &facts);
    memcpy(facts.found, facts.home, sizeof facts.home);
    note_piles(rules, view, &facts);
    note_waste(rules, view, is_draw_next, &facts);
    note_stock(rules, view, &facts);
    for (int suit = 0; suit < SUITS && rules->decks > 1; suit++) note_prospects(suit, &facts);

    /* Step 2. Turn the facts into each card's features. */
    for (int suit = 0; suit < SUITS; suit++)
        for (int copy = 0; copy < rules->decks; copy++)
            for (int below = 0; below < SUIT_CODES; below += LANES)
                describe_cards(rules, &facts, suit, copy, below, &features->of_suits[suit][copy]);

    /* Step 3. Describe the table as a whole. */
    int decks = rules->decks, will_redeal = view->redeals > 0, few_spaces = min(spaces, 4);
    int stock = (stock_size(rules, view) + decks - 1) / decks;
    int waste = (size_of(view, waste_heap(rules)) + decks - 1) / decks;
    int next = turning == NO_PILE ? is_draw_next : 1 + min(view->hidden[turning], 3);
    features->of_table[0] = BY_STOCK + 33 * will_redeal + min(stock, 32);
    features->of_table[1] = BY_WASTE + 17 * will_redeal + min(waste, 16);
    features->of_table[2] = BY_SPACES + few_spaces * 7 + min((hidden + 3) / 4, 6);
    features->of_table[3] = BY_HIDDEN + min(hidden, 24);
    features->of_table[4] = BY_NEXT + next * 5 + few_spaces;
}
