/* The global variables that an entry point uses must be in its interface.
 *
 * A variable that every entry point lists needs no look at all, so most modules stop
 * at once. The others are followed up to the entry points 32 at a time, through only the functions
 * where paths from different entry points meet. That is linear unless very many variables, each
 * missing from some interface, lie beneath very many such functions; and then it is at worst 2,048
 * passes over the call graph. */
#include "grammar/tables.h"
#include "rules/core/memory.h"
#include "rules/flow/entry_points.h"
#include "rules/flow/user_graph.h"

enum { VARIABLE_CLASS_WORD = 3, BATCH_SIZE = 32 };

static bool is_unlisted_somewhere(const spvw_checker *checker, uint32_t offset)
{
    return spvw_opcode_is_variable(spvw_opcode_at(checker, offset)) &&
           spvw_belongs_in_interface(checker, checker->index.words[offset + VARIABLE_CLASS_WORD]) &&
           checker->notes[offset + SPVW_VARIABLE_LISTINGS] < checker->entry_count;
}

/* The node of `id`, which may be any word, if it is a global value that has one; or 0. */
static uint32_t watched_node(const spvw_checker *checker, uint32_t id)
{
    const uint32_t offset = spvw_offset_of(checker, id);

    return (checker->notes[offset + 1] & SPVW_FACT_VALUE) != 0
               ? spvw_user_node_find(checker, offset)
               : 0;
}

/* Rules out nearly every instruction without decoding it. */
static bool may_use_watched(const spvw_checker *checker, uint32_t offset)
{
    const uint32_t end = spvw_next_inst(checker, offset);

    while (++offset < end && watched_node(checker, checker->index.words[offset]) == 0) {
    }
    return offset < end;
}

static bool add_user(spvw_checker *checker, uint32_t used, uint32_t user_definition)
{
    const uint32_t user = used != 0 ? spvw_user_node_get(checker, user_definition) : 0;

    return user != 0 && spvw_user_edge_add(checker, used, user);
}

/* `user` is the instruction's function, or else the instruction itself. */
static bool add_uses(spvw_checker *checker, uint32_t offset, uint32_t user)
{
    const spvw_inst inst = spvw_inst_at(checker, offset);
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, &inst);
    while (spvw_operands_next(&operands, &operand)) {
        const uint32_t used = spvw_kind_is_id(operand.kind) && operand.kind != SPVW_KIND_ID_RESULT
                                  ? watched_node(checker, inst.words[operand.first_word])
                                  : 0;

        if (used != 0 && !add_user(checker, used, user)) {
            return false;
        }
    }
    return true;
}

static bool add_function(spvw_checker *checker, uint32_t function)
{
    const uint32_t reached_by = checker->notes[function + SPVW_FUNCTION_REACHED_BY];
    const uint32_t end = checker->notes[function + SPVW_FUNCTION_END];

    for (uint32_t at = function; reached_by != 0 && at < end; at = spvw_next_inst(checker, at)) {
        if (may_use_watched(checker, at) && !add_uses(checker, at, function)) {
            return false;
        }
        if (spvw_opcode_at(checker, at) == SPVW_OP_FUNCTION_CALL &&
            !add_user(checker, spvw_user_node_get(checker, spvw_callee(checker, at)), function)) {
            return false;
        }
    }
    return true;
}

static bool add_users(spvw_checker *checker, uint32_t first_watched)
{
    for (uint32_t at = first_watched; at < checker->index.word_count;
         at = spvw_next_inst(checker, at)) {
        if (spvw_opcode_at(checker, at) == SPVW_OP_FUNCTION) {
            if (!add_function(checker, at)) {
                return false;
            }
            at = checker->notes[at + SPVW_FUNCTION_END];
        } else if (may_use_watched(checker, at) &&
                   (checker->notes[at + 1] & SPVW_FACT_VALUE) != 0 && !add_uses(checker, at, at)) {
            return false;
        }
    }
    return true;
}

static bool add_listings(spvw_checker *checker)
{
    for (uint32_t entry = checker->first_entry; entry < checker->first_mode;
         entry = spvw_next_inst(checker, entry)) {
        for (uint32_t at = entry + spvw_entry_interface_word(checker, entry);
             at < spvw_next_inst(checker, entry); at++) {
            const uint32_t node = watched_node(checker, checker->index.words[at]);

            if (node != 0 && !spvw_user_edge_add(checker, node, SPVW_USER_LISTS | entry)) {
                return false;
            }
        }
    }
    return true;
}

/* Flips `bit` in each entry point that lists a variable. The listings are its first edges. */
static void flip_listings(spvw_checker *checker, uint32_t node, uint32_t bit)
{
    for (uint32_t edge = spvw_user_node_at(checker, node)->first_edge;
         edge != 0 && (spvw_user_edge_at(checker, edge)->user & SPVW_USER_LISTS) != 0;
         edge = spvw_user_edge_at(checker, edge)->next) {
        const uint32_t entry = spvw_user_edge_at(checker, edge)->user & ~SPVW_USER_LISTS;

        checker->notes[entry + SPVW_ENTRY_LISTED] ^= bit;
    }
}

/* Bit i of `used` stands for the variable batch[i]. */
static bool check_listed(spvw_checker *checker, uint32_t function, uint32_t used,
                         const uint32_t *batch)
{
    for (uint32_t entry = checker->notes[function + SPVW_FUNCTION_FIRST_ENTRY]; entry != 0;
         entry = checker->notes[entry + SPVW_ENTRY_NEXT]) {
        const uint32_t missing = used & ~checker->notes[entry + SPVW_ENTRY_LISTED];

        if (missing != 0) {
            const spvw_inst inst = spvw_inst_at(checker, entry);
            const uint32_t variable =
                spvw_user_node_at(checker, batch[spvw_lowest_bit(missing)])->definition;

            return spvw_refuse_expecting(checker, &inst, 0, SPVW_RULE_INTERFACE_LISTS_USED,
                                         checker->index.words[variable + 2]);
        }
    }
    return true;
}

static bool check_batch(spvw_checker *checker, const uint32_t *batch, uint32_t count)
{
    uint32_t order = 0;

    for (uint32_t i = 0; i < count; i++) {
        spvw_users_order(checker, batch[i], &order);
        spvw_user_leader(checker, batch[i])->mask |= 1u << i;
        flip_listings(checker, batch[i], 1u << i);
    }
    for (uint32_t at = order; at != 0; at = spvw_user_node_at(checker, at)->link) {
        const spvw_user_node *node = spvw_user_node_at(checker, at);
        const uint32_t used = spvw_user_leader(checker, at)->mask;

        for (uint32_t edge = node->first_edge; edge != 0;
             edge = spvw_user_edge_at(checker, edge)->next) {
            const uint32_t user = spvw_user_edge_at(checker, edge)->user;

            if ((user & SPVW_USER_LISTS) == 0) {
                spvw_user_leader(checker, user)->mask |= used;
            }
        }
        if (spvw_opcode_at(checker, node->definition) == SPVW_OP_FUNCTION &&
            !check_listed(checker, node->definition, used, batch)) {
            return false;
        }
    }
    spvw_users_forget(checker, order);
    for (uint32_t i = 0; i < count; i++) {
        flip_listings(checker, batch[i], 1u << i);
    }
    return true;
}

/* Spares each batch the chains and trees of calls that all would walk. */
static void shorten_users(spvw_checker *checker, uint32_t first_watched)
{
    uint32_t order = 0;

    for (uint32_t at = first_watched; at < checker->first_function;
         at = spvw_next_inst(checker, at)) {
        if (is_unlisted_somewhere(checker, at)) {
            spvw_users_order(checker, spvw_user_node_find(checker, at), &order);
        }
    }
    spvw_users_shorten(checker, order);
}

static bool check_batches(spvw_checker *checker, uint32_t first_watched, uint32_t watched_count)
{
    uint32_t batch[BATCH_SIZE];
    uint32_t count = 0;

    if (watched_count > BATCH_SIZE) {
        shorten_users(checker, first_watched);
    }
    for (uint32_t at = first_watched; at < checker->first_function;
         at = spvw_next_inst(checker, at)) {
        if (is_unlisted_somewhere(checker, at)) {
            batch[count++] = spvw_user_node_find(checker, at);
        }
        if (count == BATCH_SIZE) {
            if (!check_batch(checker, batch, count)) {
                return false;
            }
            count = 0;
        }
    }
    return check_batch(checker, batch, count);
}

bool spvw_check_global_uses(spvw_checker *checker)
{
    uint32_t *const arena = checker->arena;
    uint32_t first_watched = 0;
    uint32_t watched_count = 0;

    for (uint32_t at = checker->first_mode;
         checker->entry_count != 0 && at < checker->first_function;
         at = spvw_next_inst(checker, at)) {
        if (is_unlisted_somewhere(checker, at)) {
            first_watched = watched_count++ != 0 ? first_watched : at;
            if (spvw_user_node_get(checker, at) == 0) {
                return false;
            }
        }
    }
    const bool passed =
        first_watched == 0 || (add_users(checker, first_watched) && add_listings(checker) &&
                               check_batches(checker, first_watched, watched_count));
    checker->arena = arena;
    return passed;
}
