/* The global variables that an entry point uses must be in its interface.
 *
 * A variable that every entry point lists needs no look at all, so most modules stop at once. The
 * others are watched. One search condenses the graph of uses to digests of the watched variables
 * that lie beneath each node: the first few as a mask, and the rest as a graph with no cycles, no
 * chains and no dead ends. Each entry point's function then reads its digest. That is linear unless
 * many entry points share a dense graph above many watched variables, so it counts as work. */
#include "grammar/tables.h"
#include "module/notes.h"
#include "rules/core/memory.h"
#include "rules/flow/entry_points.h"

enum { MASK_BITS = 32, CLASS_WORD = 3 };

/* An item is nothing (0), a watched variable's id, or IS_DIGEST and a digest's ref. */
#define IS_DIGEST 0x40000000u

/* During the search, a node's rank is twice the least number that it is known to reach, plus IS_OWN
 * while that is its own. Afterwards it is IS_FINAL and the node's item. */
#define IS_OWN 1u
#define IS_FINAL 0x80000000u

typedef struct digest {
    uint32_t stamp;
    uint32_t mask; /* of all that is beneath it */
    uint32_t count;
    uint32_t items[];
} digest;

/* How the search uses a spvw_user. Once a node is final, its link serves as a stamp. */
typedef struct node {
    spvw_record record;
    spvw_ref first_use;
    spvw_ref next_use;
    uint32_t rank;
    spvw_ref link;
} node;

_Static_assert(sizeof(node) == sizeof(spvw_user), "a node takes only the words that are lent");

typedef struct condenser {
    spvw_checker *checker;
    uint32_t masked[MASK_BITS]; /* the variables that have a bit */
    uint32_t masked_count;
    uint32_t stamp;
} condenser;

static node *node_at(const condenser *state, spvw_ref ref)
{
    return spvw_at(state->checker, ref);
}

/* A call may name anything. */
static spvw_ref used_node(const condenser *state, spvw_ref use)
{
    const uint32_t id = ((const spvw_use *)spvw_at(state->checker, use))->id;

    return (spvw_traits(state->checker, id) & (SPVW_IS_TRACKED | SPVW_IS_FUNCTION)) != 0
               ? spvw_ref_of(&state->checker->model, id)
               : 0;
}

static spvw_ref next_use(const condenser *state, spvw_ref use)
{
    return ((const spvw_use *)spvw_at(state->checker, use))->next;
}

static digest *digest_of(const condenser *state, uint32_t item)
{
    return spvw_at(state->checker, (item & IS_DIGEST) != 0 ? item - IS_DIGEST : 0);
}

/* Whether the item is new under the present stamp. */
static bool is_fresh(const condenser *state, uint32_t item)
{
    uint32_t *stamp = (item & IS_DIGEST) != 0
                          ? &digest_of(state, item)->stamp
                          : &node_at(state, spvw_ref_of(&state->checker->model, item))->link;
    const bool fresh = *stamp != state->stamp;

    *stamp = state->stamp;
    return fresh;
}

/* The id of the node's variable, if it is one and is watched; or 0. */
static uint32_t watched_id(const condenser *state, spvw_ref ref)
{
    const spvw_checker *checker = state->checker;
    const spvw_global_variable *variable = spvw_at(checker, ref);
    const uint32_t *words = spvw_words_at(checker, variable->user.record.offset);

    return spvw_opcode_is_variable(spvw_def_opcode(words)) &&
                   spvw_belongs_in_interface(checker, words[CLASS_WORD]) &&
                   variable->listings < checker->entries.count
               ? words[2]
               : 0;
}

/* Adds a node and what it uses to the digest that was taken last. `*whole` is set to an item that
 * has no variable but by its mask. */
static bool digest_node(condenser *state, spvw_ref ref, digest *made, uint32_t *whole)
{
    const uint32_t own = watched_id(state, ref);

    if (own != 0 && state->masked_count < MASK_BITS) {
        made->mask |= 1u << state->masked_count;
        state->masked[state->masked_count++] = own;
    } else if (own != 0 && (made->count++, !spvw_append(state->checker, own))) {
        return false;
    }
    for (spvw_ref use = node_at(state, ref)->first_use; use != 0; use = next_use(state, use)) {
        const uint32_t rank = node_at(state, used_node(state, use))->rank;
        const uint32_t item = (rank & IS_FINAL) != 0 ? rank - IS_FINAL : 0;

        made->mask |= digest_of(state, item)->mask;
        if ((item & IS_DIGEST) != 0 && digest_of(state, item)->count == 0) {
            *whole = digest_of(state, item)->mask == made->mask ? item : *whole;
        } else if (item != 0 && is_fresh(state, item) &&
                   (made->count++, !spvw_append(state->checker, item))) {
            return false;
        }
    }
    return true;
}

/* Gives one item to a component: the nodes at the front of `*waiting`, which the first leads. */
static bool finish_component(condenser *state, spvw_ref *waiting)
{
    const uint32_t least_rank = node_at(state, *waiting)->rank & ~IS_OWN;
    const spvw_ref top = state->checker->model.top;
    digest *made = spvw_take(state->checker, SPVW_WORDS_OF(digest));
    spvw_ref end = *waiting;
    uint32_t item = 0;

    if (made == NULL) {
        return false;
    }
    made->stamp = made->mask = made->count = 0;
    state->stamp++;
    for (; end != 0 && node_at(state, end)->rank >= least_rank; end = node_at(state, end)->link) {
        if (!digest_node(state, end, made, &item)) {
            return false;
        }
    }
    item = made->count == 1 ? made->items[0] : item;
    if (made->count > 1 || digest_of(state, item)->mask != made->mask) {
        item = IS_DIGEST | top;
    } else {
        state->checker->model.top = top;
    }
    while (*waiting != end) {
        node *member = node_at(state, *waiting);

        *waiting = member->link;
        member->rank = IS_FINAL | item;
        member->link = 0;
    }
    return true;
}

static void move_to_front(const condenser *state, spvw_ref *from, spvw_ref *to)
{
    const spvw_ref moved = *from;

    *from = node_at(state, moved)->link;
    node_at(state, moved)->link = *to;
    *to = moved;
}

/* Finds the strongly connected components beneath `start`, without recursion. */
static bool condense(condenser *state, spvw_ref start)
{
    spvw_ref path = 0;    /* the nodes being searched, the latest first */
    spvw_ref waiting = 0; /* searched nodes whose leader is still on the path */
    uint32_t number = 0;

    for (spvw_ref entered = node_at(state, start)->rank == 0 ? start : 0;
         entered != 0 || path != 0;) {
        if (entered != 0) {
            node_at(state, entered)->rank = 2 * ++number | IS_OWN;
            node_at(state, entered)->next_use = node_at(state, entered)->first_use;
            move_to_front(state, &entered, &path);
        }
        node *current = node_at(state, path);
        if (current->next_use == 0) {
            move_to_front(state, &path, &waiting);
            if ((current->rank & IS_OWN) != 0 && !finish_component(state, &waiting)) {
                return false;
            }
            continue;
        }
        const spvw_ref used = used_node(state, current->next_use);
        const uint32_t rank = used != 0 ? node_at(state, used)->rank : IS_FINAL;

        if (rank == 0) {
            entered = used; /* the use is looked at again afterwards */
            continue;
        }
        if (rank < (current->rank & ~IS_OWN)) {
            current->rank = rank & ~IS_OWN;
        }
        current->next_use = next_use(state, current->next_use);
    }
    return true;
}

/* Appends all that lies beneath an item: the variables, and the digests on the way to them. */
static bool list_beneath(condenser *state, uint32_t item, uint32_t entry)
{
    spvw_checker *checker = state->checker;
    const uint32_t mask = digest_of(state, item)->mask;
    spvw_ref at = checker->model.top;
    bool fits = item == 0 || spvw_append(checker, item);

    state->stamp++;
    for (; fits && at != checker->model.top; at++) {
        const digest *above = digest_of(state, *(const uint32_t *)spvw_at(checker, at));

        fits = spvw_spend(checker, entry, above->count);
        for (uint32_t i = 0; fits && i < above->count; i++) {
            fits = !is_fresh(state, above->items[i]) || spvw_append(checker, above->items[i]);
        }
    }
    for (uint32_t bits = mask; fits && bits != 0; bits &= bits - 1) {
        fits = spvw_append(checker, state->masked[spvw_lowest_bit(bits)]);
    }
    return fits;
}

static bool check_listed(condenser *state, uint32_t entry, const uint32_t *used, uint32_t count)
{
    spvw_checker *checker = state->checker;
    const uint32_t *words = spvw_words_at(checker, entry);

    state->stamp++;
    for (uint32_t word = spvw_entry_interface_word(checker, entry);
         word < spvw_def_word_count(words); word++) {
        is_fresh(state, words[word]);
    }
    for (uint32_t i = 0; i < count; i++) {
        if ((used[i] & IS_DIGEST) == 0 && is_fresh(state, used[i])) {
            const spvw_inst inst = spvw_inst_at(checker, entry);

            return spvw_refuse_expecting(checker, &inst, 0, SPVW_RULE_INTERFACE_LISTS_USED,
                                         used[i]);
        }
    }
    return spvw_spend(checker, entry, count);
}

/* For the first entry point that names a function, checks them all. */
static bool check_function_entries(condenser *state, uint32_t entry)
{
    spvw_checker *checker = state->checker;
    spvw_module *model = &checker->model;
    const uint32_t id = spvw_entry_function_id(checker, entry);
    const spvw_ref top = model->top;
    uint32_t index = spvw_notes_search(model, id, SPVW_NO_INDEX, SPVW_NOTE_ENTRY_POINT, 0);

    if (spvw_note_offset(spvw_note_number(model, index)) != entry) {
        return true;
    }
    bool passes =
        list_beneath(state, node_at(state, spvw_ref_of(model, id))->rank - IS_FINAL, entry);
    for (const spvw_note *note;
         passes && (note = spvw_notes_of_sort(model, index, id, SPVW_NOTE_ENTRY_POINT)) != NULL;
         index++) {
        passes =
            check_listed(state, spvw_note_offset(note), spvw_at(checker, top), model->top - top);
    }
    model->top = top;
    return passes;
}

bool spvw_check_global_uses(spvw_checker *checker)
{
    const spvw_ref top = checker->model.top;
    condenser state = {.checker = checker};
    bool passes = true;

    if (checker->entries.listing_count ==
        (uint64_t)checker->entries.count * checker->entries.listable_count) {
        return true;
    }
    for (uint32_t entry = checker->first_entry; passes && entry < checker->first_mode;
         entry = spvw_next_inst(checker, entry)) {
        passes =
            condense(&state, spvw_ref_of(&checker->model, spvw_entry_function_id(checker, entry)));
    }
    for (uint32_t entry = checker->first_entry; passes && entry < checker->first_mode;
         entry = spvw_next_inst(checker, entry)) {
        passes = check_function_entries(&state, entry);
    }
    checker->model.top = top;
    return passes;
}
