/* The moves that are worth a look between two draws.

   A slide takes cards from one place where they fit to another. By itself it gains nothing, so it
   is only offered as the first half of a step whose second half needs it. */
#include "view.h"

typedef struct {
    Step *steps;
    int count;
} StepList;

static void add_step(StepList *list, Step step) {
    REQUIRE(list->count < MAX_STEPS);
    list->steps[list->count++] = step;
}

static bool lies_on_parent(const Rules *rules, const uint8_t *pile, int depth) {
    return depth && lands_on(rules, pile[depth], pile[depth - 1]);
}

/* The uncovered card goes home, or a card reaches a parent that lay in its own pile. */
static void add_steps_with_slide(const Rules *rules, const View *view, Move slide, StepList *list) {
    View after = *view;
    play_move(rules, &after, slide);
    if (ready_faces(view->home) & face_bit(top_of(&after, slide.source)))
        add_step(list, (Step){2, {slide, {slide.source, HOME, 1}}});
    for (int way = 0; way < 2 && rules->lifts_any_card; way++) {
        int source = way ? slide.target : slide.source, target = way ? slide.source : slide.target;
        const uint8_t *pile = cards_in(&after, source);
        int size = size_of(&after, source), stayed = min(size, size_of(view, source));
        FaceSet fitting = cards_taken_by(rules, &after, target);
        for (int depth = 0; depth < stayed; depth++)
            if (fitting & face_bit(pile[depth]) && !lies_on_parent(rules, pile, depth))
                add_step(list, (Step){2, {slide, {source, target, size - depth}}});
    }
}

/* What each pile takes. One empty pile stands for all. */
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
        if (!is_pile || !(rules->lifts_any_card || lies_on_parent(rules, cards, depth))) break;
    }
}

/* Every step but a draw, for a view in which no card is about to turn. Returns their number. */
int list_steps(const Rules *rules, const View *view, Step *steps) {
    StepList list = {steps, 0};
    Landings takes;
    find_landings(rules, view, &takes);
    add_steps_from(rules, view, &takes, WASTE, &list);
    for (int pile = 0; pile < rules->piles; pile++)
        add_steps_from(rules, view, &takes, pile, &list);
    return list.count;
}

/* The waste's card comes first, since it is the one that a draw would bury. */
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

/* Plays a step, and the safe moves after it up to one that uncovers an unseen card. */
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
