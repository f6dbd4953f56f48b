/* The coach's move generator: the moves that are worth trying between two draws.

   A *slide* takes cards from a *parent*, a card on which they fit, to another pile. By itself it
   gains nothing. So a *step* is either one move that is no slide, or a slide together with a
   move that needs it. core.h describes the public functions. */
#include "view.h"

typedef struct {
    Step *steps;
    int count;
} StepList;

static void add_step(StepList *list, Step step) {
    REQUIRE(list->count < MAX_STEPS);
    list->steps[list->count++] = step;
}

/* Whether the card at this index of a pile fits on the card under it. */
static bool lies_on_parent(const Rules *rules, const uint8_t *pile, int depth) {
    return depth && lands_on(rules, pile[depth], pile[depth - 1]);
}

/* Adds a step for each move that the slide makes possible. Either the uncovered card goes home,
   or, where any card lifts, a card reaches a parent that lay in its own pile before the slide. */
static void add_steps_with_slide(const Rules *rules, const View *view, Move slide, StepList *list) {
    View after = *view;
    play_move(rules, &after, slide);
    if (ready_faces(view->home) & face_bit(top_of(&after, slide.source)))
        add_step(list, (Step){2, {slide, {slide.source, HOME, 1}}});
    if (!rules->lifts_any_card) return;
    for (int is_back = 0; is_back < 2; is_back++) {
        int source = is_back ? slide.target : slide.source;
        int target = is_back ? slide.source : slide.target;
        const uint8_t *pile = cards_in(&after, source);
        int size = size_of(&after, source), stayed = min(size, size_of(view, source));
        FaceSet fitting = cards_taken_by(rules, &after, target);
        for (int depth = 0; depth < stayed; depth++)
            if (fitting & face_bit(pile[depth]) && !lies_on_parent(rules, pile, depth))
                add_step(list, (Step){2, {slide, {source, target, size - depth}}});
    }
}

/* The cards that each pile takes, and that any pile takes. Only the first empty pile takes
   cards, since a move to another would be the same. */
typedef struct {
    FaceSet by_pile[MAX_PILES], by_any;
} Landings;

static void find_landings(const Rules *rules, const View *view, Landings *takes) {
    bool has_met_space = false;
    takes->by_any = 0;
    for (int pile = 0; pile < rules->piles; pile++) {
        bool is_spare_space = has_met_space && is_space(view, pile);
        takes->by_pile[pile] = is_spare_space ? 0 : cards_taken_by(rules, view, pile);
        has_met_space |= is_space(view, pile);
        takes->by_any |= takes->by_pile[pile];
    }
}

/* Adds the steps that begin with a move from this pile, or from the waste. */
static void add_steps_from(const Rules *rules, const View *view, const Landings *takes, int source,
                           StepList *list) {
    bool is_pile = source != WASTE;
    int heap = is_pile ? source : waste_heap(rules), size = size_of(view, heap);
    const uint8_t *cards = cards_in(view, heap);
    if (size && ready_faces(view->home) & face_bit(cards[size - 1]))
        add_step(list, (Step){1, {{source, HOME, 1}}});
    for (int depth = size - 1; depth >= 0; depth--) {
        FaceSet card = face_bit(cards[depth]);
        for (int target = 0; takes->by_any & card && target < rules->piles; target++) {
            bool is_whole_pile = is_pile && !depth && !view->hidden[source];
            if (!(takes->by_pile[target] & card) || target == source) continue;
            if (is_whole_pile && !size_of(view, target)) continue;
            Move move = {source, target, size - depth};
            if (is_pile && lies_on_parent(rules, cards, depth))
                add_steps_with_slide(rules, view, move, list);
            else
                add_step(list, (Step){1, {move}});
        }
        /* A deeper card can be lifted only from a pile, and only if the cards on it may come
           along. */
        if (!is_pile || !(rules->lifts_any_card || lies_on_parent(rules, cards, depth))) break;
    }
}

int list_steps(const Rules *rules, const View *view, Step *steps) {
    StepList list = {steps, 0};
    Landings takes;
    find_landings(rules, view, &takes);
    add_steps_from(rules, view, &takes, WASTE, &list);
    for (int pile = 0; pile < rules->piles; pile++)
        add_steps_from(rules, view, &takes, pile, &list);
    return list.count;
}

/* The waste's card comes first, since it is the one that a draw would bury. The piles follow
   from the left. The engine has the same order. */
bool find_safe_move(const Rules *rules, const View *view, Move *move) {
    FaceSet safe = safe_faces(rules, view->home);
    for (int place = -1; place < rules->piles; place++) {
        int heap = place < 0 ? waste_heap(rules) : place;
        if (size_of(view, heap) && safe & face_bit(top_of(view, heap))) {
            *move = (Move){place < 0 ? WASTE : place, HOME, 1};
            return true;
        }
    }
    return false;
}

void play_step(const Rules *rules, View *view, const Step *step, Line *line) {
    for (int number = 0; number < step->length; number++) {
        play_move(rules, view, step->moves[number]);
        add_move(line, step->moves[number]);
    }
    Move safe;
    while (find_safe_move(rules, view, &safe) && turning_pile(rules, view) == NO_PILE) {
        play_move(rules, view, safe);
        add_move(line, safe);
    }
}
