/* Rules for what a variable pointer may point to, which depend on where it came from.
 *
 * Each sweep over the module carries what is known of every logical pointer to its users. Loops,
 * calls and stores also carry it backwards, one step a sweep. The sweeps are few, to keep the cost
 * linear, so a fault that lies more such steps away goes unseen. */
#include <string.h>

#include "rules/core/memory.h"
#include "rules/steps.h"

enum { MAX_SWEEPS = 6 };

enum { VARIES = 1, IN_MATRIX = 2, IN_SEVERAL_BUFFERS = 4, AT_BLOCK_ARRAY = 8 };

/* Each pointer and function has one. For a function it is about what it returns, and for a holder
 * about what is stored in it. */
typedef struct origin {
    uint32_t flags;
    uint32_t buffer; /* a StorageBuffer or Workgroup variable that it points into */
    uint32_t holder; /* the Function or Private variable that it points into */
} origin;

typedef struct tracer {
    spvw_checker *checker;
    spvw_refs origins; /* those that have been taken */
    uint32_t function;
    bool changed;
} tracer;

/* The word of an id's record that leads to its origin, if it is among those; or NULL. */
static spvw_ref *origin_link(const tracer *trace, uint32_t id)
{
    spvw_record *record = spvw_record_of(&trace->checker->model, id);

    if ((record->traits & (SPVW_IS_TRACKED | SPVW_IS_FUNCTION)) != 0) {
        return &((spvw_user *)record)->work[0];
    }
    return (record->traits & SPVW_IS_VALUE) != 0 && (record->traits & SPVW_IS_POINTER) != 0
               ? &((spvw_value_record *)record)->origin
               : NULL;
}

static bool has_origin(const tracer *trace, const spvw_ref *link)
{
    return link != NULL && *link - trace->origins.first < trace->origins.count;
}

static origin origin_of(const tracer *trace, uint32_t id)
{
    const spvw_ref *link = origin_link(trace, id);

    return *(const origin *)spvw_at(trace->checker, has_origin(trace, link) ? *link : 0);
}

static void join(tracer *trace, uint32_t id, origin from)
{
    spvw_ref *link = origin_link(trace, id);

    if (!has_origin(trace, link)) {
        origin *fresh = link != NULL ? spvw_take(trace->checker, SPVW_WORDS_OF(origin)) : NULL;

        if (fresh == NULL) {
            return;
        }
        *fresh = (origin){0, 0, 0};
        *link = spvw_model_ref(&trace->checker->model, fresh);
        trace->origins.count += SPVW_WORDS_OF(origin);
    }
    origin *to = spvw_at(trace->checker, *link);
    const origin before = *to;

    if (to->buffer != 0 && from.buffer != 0 && to->buffer != from.buffer) {
        to->flags |= IN_SEVERAL_BUFFERS;
    }
    to->flags |= from.flags;
    to->buffer = to->buffer != 0 ? to->buffer : from.buffer;
    to->holder = to->holder != 0 ? to->holder : from.holder;
    trace->changed |= memcmp(to, &before, sizeof before) != 0;
}

static void join_varying(tracer *trace, uint32_t id, origin from)
{
    join(trace, id, (origin){from.flags | VARIES, from.buffer, 0});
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

static void trace_variable(tracer *trace, const uint32_t *words)
{
    const uint32_t data_type = spvw_variable_data_type(trace->checker, words);

    if (spvw_storage_class_is_private(words[3])) {
        join(trace, words[2], (origin){0, 0, words[2]});
        join_stored(trace, words[2],
                    spvw_def_word(words, spvw_def_opcode(words) == SPVW_OP_VARIABLE ? 4 : 5));
    } else if (words[3] == SPVW_STORAGE_CLASS_STORAGE_BUFFER ||
               words[3] == SPVW_STORAGE_CLASS_WORKGROUP) {
        join(trace, words[2],
             (origin){is_array_of_blocks(trace->checker, data_type) ? AT_BLOCK_ARRAY : 0, words[2],
                      0});
    }
}

static void trace_chain(tracer *trace, const uint32_t *words)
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
    join(trace, words[2], from);
}

static void trace_call(tracer *trace, const uint32_t *words)
{
    const uint32_t *module = trace->checker->model.words;
    uint32_t callee = spvw_offset_of(trace->checker, words[3]);

    join_varying(trace, words[2], origin_of(trace, words[3]));
    /* The walk has matched the arguments with the parameters, which follow their function. */
    for (uint32_t word = 4; word < spvw_def_word_count(words); word++) {
        callee += spvw_def_word_count(module + callee);
        if (spvw_def_opcode(module + callee) != SPVW_OP_FUNCTION_PARAMETER) {
            return; /* debug instructions are not searched, as every call would pay for them */
        }
        const origin argument = origin_of(trace, words[word]);
        join(trace, module[callee + 2], (origin){argument.flags, argument.buffer, 0});
    }
}

static void trace_instruction(tracer *trace, const uint32_t *words)
{
    switch (spvw_def_opcode(words)) {
    case SPVW_OP_FUNCTION:
        trace->function = words[2];
        break;
    case SPVW_OP_VARIABLE:
    case SPVW_OP_UNTYPED_VARIABLE_KHR:
        trace_variable(trace, words);
        break;
    case SPVW_OP_ACCESS_CHAIN:
    case SPVW_OP_IN_BOUNDS_ACCESS_CHAIN:
    case SPVW_OP_PTR_ACCESS_CHAIN:
    case SPVW_OP_UNTYPED_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_IN_BOUNDS_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_PTR_ACCESS_CHAIN_KHR:
        trace_chain(trace, words);
        break;
    case SPVW_OP_COPY_OBJECT:
        join(trace, words[2], origin_of(trace, words[3]));
        break;
    case SPVW_OP_CONSTANT_NULL:
        join_varying(trace, words[2], (origin){0, 0, 0});
        break;
    case SPVW_OP_SELECT:
        join_varying(trace, words[2], origin_of(trace, words[4]));
        join_varying(trace, words[2], origin_of(trace, words[5]));
        break;
    case SPVW_OP_PHI:
        for (uint32_t word = 3; word < spvw_def_word_count(words); word += 2) {
            join_varying(trace, words[2], origin_of(trace, words[word]));
        }
        break;
    case SPVW_OP_LOAD:
        if (spvw_is_pointer(trace->checker, words[1])) {
            join_varying(trace, words[2], origin_of(trace, origin_of(trace, words[3]).holder));
        }
        break;
    case SPVW_OP_STORE:
        join_stored(trace, origin_of(trace, words[1]).holder, words[2]);
        break;
    case SPVW_OP_FUNCTION_CALL:
        trace_call(trace, words);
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

    if (spvw_step_of(opcode)->result_word == 2 && varies(trace, words[2])) {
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
    const uint32_t *words = checker->model.words;
    const uint32_t end = checker->model.word_count;

    if (!checker->model.has_logical_pointers) {
        return true;
    }
    tracer trace = {checker, {checker->model.top, 0}, 0, true};

    for (uint32_t sweep = 0; sweep < MAX_SWEEPS && trace.changed; sweep++) {
        trace.changed = false;
        for (uint32_t at = SPVW_HEADER_WORDS; at < end; at += words[at] >> 16) {
            trace_instruction(&trace, words + at);
        }
    }
    for (uint32_t at = SPVW_HEADER_WORDS; at < end; at += words[at] >> 16) {
        spvw_rule fault = instruction_fault(&trace, words + at);

        if (fault != NULL) {
            return spvw_refuse_at(checker, at, 0, fault);
        }
    }
    checker->model.top = trace.origins.first;
    return true;
}
