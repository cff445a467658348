/* Rules for what a variable pointer may point to, which depend on where it came from.
 *
 * Each sweep over the module carries what is known of every logical pointer to its users. Loops,
 * calls and stores also carry it backwards, one step a sweep. The sweeps are few, to keep the cost
 * linear, so a fault that lies more such steps away goes unseen. */
#include <string.h>

#include "rules/core/memory.h"
#include "rules/facts.h"
#include "rules/uses.h"

enum { MAX_SWEEPS = 6 };

enum { VARIES = 1, IN_MATRIX = 2, IN_SEVERAL_BUFFERS = 4, AT_BLOCK_ARRAY = 8 };

/* One of these lies at the offset of each value and function, which have at least three words.
 * For a function it is about what it returns, and for a holder about what is stored in it. */
typedef struct origin {
    uint32_t flags;
    uint32_t buffer; /* the offset of a StorageBuffer or Workgroup variable that it points into */
    uint32_t holder; /* the offset of the Function or Private variable that it points into */
} origin;

typedef struct tracer {
    spvw_checker *checker;
    uint32_t *origins;
    uint32_t function;
    bool changed;
} tracer;

static origin *origin_at(const tracer *trace, uint32_t offset)
{
    return (origin *)(void *)(trace->origins + offset);
}

/* Any id but a value has the header's, which stays empty. */
static origin origin_of(const tracer *trace, uint32_t id)
{
    const bool typed = spvw_type_of(trace->checker, id) != 0;

    return *origin_at(trace, typed ? spvw_offset_of(trace->checker, id) : 0);
}

static void join(tracer *trace, uint32_t offset, origin from)
{
    origin *to = origin_at(trace, offset);
    const origin before = *to;

    if (to->buffer != 0 && from.buffer != 0 && to->buffer != from.buffer) {
        to->flags |= IN_SEVERAL_BUFFERS;
    }
    to->flags |= from.flags;
    to->buffer = to->buffer != 0 ? to->buffer : from.buffer;
    to->holder = to->holder != 0 ? to->holder : from.holder;
    trace->changed |= memcmp(to, &before, sizeof before) != 0;
}

static void join_varying(tracer *trace, uint32_t offset, origin from)
{
    join(trace, offset, (origin){from.flags | VARIES, from.buffer, 0});
}

static void join_stored(tracer *trace, uint32_t holder, uint32_t object)
{
    const origin stored = origin_of(trace, object);

    if (holder != 0) {
        join(trace, holder, (origin){stored.flags & ~(uint32_t)VARIES, stored.buffer, 0});
    }
}

static bool is_array_of_blocks(const spvw_checker *checker, uint32_t type)
{
    return spvw_is_block(checker, spvw_array_element(checker, type));
}

static void trace_variable(tracer *trace, uint32_t at, const uint32_t *words)
{
    const uint32_t data_type = spvw_variable_data_type(trace->checker, words);

    if (spvw_storage_class_is_private(words[3])) {
        join(trace, at, (origin){0, 0, at});
        join_stored(trace, at,
                    spvw_def_word(words, spvw_def_opcode(words) == SPVW_OP_VARIABLE ? 4 : 5));
    } else if (words[3] == SPVW_STORAGE_CLASS_STORAGE_BUFFER ||
               words[3] == SPVW_STORAGE_CLASS_WORKGROUP) {
        join(trace, at,
             (origin){is_array_of_blocks(trace->checker, data_type) ? AT_BLOCK_ARRAY : 0, at, 0});
    }
}

static void trace_chain(tracer *trace, uint32_t at, const uint32_t *words)
{
    const spvw_chain chain = spvw_chain_of(trace->checker, words);
    origin from = origin_of(trace, words[chain.base_word]);
    uint32_t type = chain.base_type;

    from.flags |= chain.first_index_word > chain.base_word + 1 ? VARIES : 0;
    from.flags &= ~(uint32_t)AT_BLOCK_ARRAY;
    for (uint32_t word = chain.first_index_word;; word++) {
        from.flags |= spvw_opcode_of(trace->checker, type) == SPVW_OP_TYPE_MATRIX ? IN_MATRIX : 0;
        if (word == spvw_def_word_count(words)) {
            break;
        }
        type = spvw_indexed_type(trace->checker, type, words[word]);
    }
    join(trace, at, from);
}

static void trace_call(tracer *trace, uint32_t at, const uint32_t *words)
{
    const uint32_t *module = trace->checker->index.words;
    uint32_t callee = spvw_offset_of(trace->checker, words[3]);

    join_varying(trace, at, origin_of(trace, words[3]));
    /* The walk has matched the arguments with the parameters, which follow their function. */
    for (uint32_t word = 4; word < spvw_def_word_count(words); word++) {
        callee += spvw_def_word_count(module + callee);
        if (spvw_def_opcode(module + callee) != SPVW_OP_FUNCTION_PARAMETER) {
            return; /* debug instructions are not searched, as every call would pay for them */
        }
        const origin argument = origin_of(trace, words[word]);
        join(trace, callee, (origin){argument.flags, argument.buffer, 0});
    }
}

static void trace_instruction(tracer *trace, uint32_t at, const uint32_t *words)
{
    switch (spvw_def_opcode(words)) {
    case SPVW_OP_FUNCTION:
        trace->function = at;
        break;
    case SPVW_OP_VARIABLE:
    case SPVW_OP_UNTYPED_VARIABLE_KHR:
        trace_variable(trace, at, words);
        break;
    case SPVW_OP_ACCESS_CHAIN:
    case SPVW_OP_IN_BOUNDS_ACCESS_CHAIN:
    case SPVW_OP_PTR_ACCESS_CHAIN:
    case SPVW_OP_UNTYPED_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_IN_BOUNDS_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_PTR_ACCESS_CHAIN_KHR:
        trace_chain(trace, at, words);
        break;
    case SPVW_OP_COPY_OBJECT:
        join(trace, at, origin_of(trace, words[3]));
        break;
    case SPVW_OP_CONSTANT_NULL:
        join_varying(trace, at, (origin){0, 0, 0});
        break;
    case SPVW_OP_SELECT:
        join_varying(trace, at, origin_of(trace, words[4]));
        join_varying(trace, at, origin_of(trace, words[5]));
        break;
    case SPVW_OP_PHI:
        for (uint32_t word = 3; word < spvw_def_word_count(words); word += 2) {
            join_varying(trace, at, origin_of(trace, words[word]));
        }
        break;
    case SPVW_OP_LOAD:
        if (spvw_is_pointer(trace->checker, words[1])) {
            join_varying(trace, at, *origin_at(trace, origin_of(trace, words[3]).holder));
        }
        break;
    case SPVW_OP_STORE:
        join_stored(trace, origin_of(trace, words[1]).holder, words[2]);
        break;
    case SPVW_OP_FUNCTION_CALL:
        trace_call(trace, at, words);
        break;
    case SPVW_OP_RETURN_VALUE:
        join_varying(trace, trace->function, origin_of(trace, words[1]));
        break;
    default:
        break;
    }
}

static bool varies(const tracer *trace, uint32_t id)
{
    return spvw_is_logical_pointer(trace->checker, id) &&
           (origin_of(trace, id).flags & VARIES) != 0;
}

/* Each of these gives the rule that is broken, or NULL. */

static spvw_rule result_fault(const tracer *trace, const uint32_t *words)
{
    const spvw_checker *checker = trace->checker;
    const uint32_t flags = origin_of(trace, words[2]).flags;
    const uint32_t pointee = spvw_pointee(checker, words[1]);
    const uint32_t opcode = spvw_def_opcode(words);

    if ((flags & IN_SEVERAL_BUFFERS) != 0 && (opcode == SPVW_OP_SELECT || opcode == SPVW_OP_PHI) &&
        !spvw_has_capability(checker, SPVW_CAPABILITY_VARIABLE_POINTERS)) {
        return SPVW_RULE_VARIABLE_POINTER_ONE_BUFFER;
    }
    if (pointee != 0 ? is_array_of_blocks(checker, pointee) : (flags & AT_BLOCK_ARRAY) != 0) {
        return SPVW_RULE_VARIABLE_POINTER_NO_BLOCK_ARRAY;
    }
    if ((spvw_holds(checker, pointee) & SPVW_HAS_MATRIX) != 0 ||
        ((flags & IN_MATRIX) != 0 &&
         (pointee == 0 || spvw_is(checker, pointee, SPVW_IS_FLOAT | SPVW_IS_SCALAR_OR_VECTOR)))) {
        return SPVW_RULE_VARIABLE_POINTER_NO_MATRIX;
    }
    return NULL;
}

static spvw_rule access_fault(const tracer *trace, uint32_t pointer, uint32_t data)
{
    return varies(trace, pointer) && (spvw_holds(trace->checker, data) & SPVW_HAS_MATRIX) != 0
               ? SPVW_RULE_VARIABLE_POINTER_NO_MATRIX_ACCESS
               : NULL;
}

static spvw_rule instruction_fault(const tracer *trace, const uint32_t *words)
{
    const uint32_t opcode = spvw_def_opcode(words);

    if (spvw_layout_of(opcode)->result_word == 2 && varies(trace, words[2])) {
        return result_fault(trace, words);
    }
    switch (opcode) {
    case SPVW_OP_ARRAY_LENGTH:
    case SPVW_OP_UNTYPED_ARRAY_LENGTH_KHR:
        return varies(trace, words[spvw_def_word_count(words) - 2])
                   ? SPVW_RULE_VARIABLE_POINTER_NO_LENGTH
                   : NULL;
    case SPVW_OP_LOAD:
        return access_fault(trace, words[3], words[1]);
    case SPVW_OP_STORE:
        return access_fault(trace, words[1], words[2]);
    default:
        return NULL;
    }
}

bool spvw_check_variable_pointers(spvw_checker *checker)
{
    const uint32_t *words = checker->index.words;
    const uint32_t end = checker->index.word_count;

    if (!spvw_has_logical_addressing(checker)) {
        return true;
    }
    tracer trace = {checker, spvw_arena_take(checker, end), 0, true};
    if (trace.origins == NULL) {
        return false;
    }
    memset(trace.origins, 0, end * sizeof *trace.origins);
    for (uint32_t sweep = 0; sweep < MAX_SWEEPS && trace.changed; sweep++) {
        trace.changed = false;
        for (uint32_t at = SPVW_HEADER_WORDS; at < end; at += words[at] >> 16) {
            trace_instruction(&trace, at, words + at);
        }
    }
    for (uint32_t at = SPVW_HEADER_WORDS; at < end; at += words[at] >> 16) {
        spvw_rule fault = instruction_fault(&trace, words + at);

        if (fault != NULL) {
            return spvw_refuse_at(checker, at, 0, fault);
        }
    }
    checker->arena = trace.origins;
    return true;
}
