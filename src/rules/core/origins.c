/* Traces logical pointers over a graph, with a list of the nodes that have news.
 *
 * A node stands for a variable, a parameter, what a function returns, an OpSelect or an OpPhi. That
 * of a Function or Private variable, a holder, is about the pointers stored in it. Any other
 * pointer only has a view of a node. A node changes a few times at most, so the cost is linear. */
#include "rules/core/origins.h"

#include "rules/core/memory.h"
#include "rules/steps.h"

/* A view and a state are each a node's number, or 0, above four flags. */
enum {
    NUMBER_SHIFT = 4,
    FLAGS = (1 << NUMBER_SHIFT) - 1,
    VARIES = SPVW_ORIGIN_VARIES,
    IN_MATRIX = SPVW_ORIGIN_IN_MATRIX,

    /* Of a state, whose number is that of a buffer that it points into. */
    AT_BLOCK_ARRAY = SPVW_ORIGIN_AT_BLOCK_ARRAY,
    IN_SEVERAL_BUFFERS = SPVW_ORIGIN_MIXES_BUFFERS,

    /* Of a view. Each hides the flag of the state that has its bit. */
    PAST_BLOCK_ARRAY = AT_BLOCK_ARRAY,
    BLURRED = IN_SEVERAL_BUFFERS /* the node holds several pointers, so no buffer is sure */
};

#define SEVERAL_SOURCES UINT32_MAX
#define LAST_WAITING UINT32_MAX

typedef struct node {
    uint32_t state;  /* while holders are merged: how many pointers the class holds, up to 2 */
    uint32_t source; /* its own number; for a choice, that of the one node that it comes from */
    spvw_ref first_edge;
    uint32_t next; /* the next that waits, or 0; while holders are merged, one of its class */
} node;

typedef struct edge {
    uint32_t to; /* with the flags of the view through which it reads */
    spvw_ref next;
} edge;

typedef struct tracer {
    spvw_checker *checker;
    node *nodes; /* the first stands for nothing */
    uint32_t node_count;
    uint32_t waiting;
    spvw_user *function;
} tracer;

/* The word that has the view of a logical pointer or a function; or NULL. */
static uint32_t *view_word(const spvw_checker *checker, uint32_t id)
{
    const uint32_t logical = SPVW_IS_VALUE | SPVW_IS_LOGICAL_POINTER;
    spvw_record *record = spvw_record_of(&checker->model, id);

    if ((record->traits & logical) != logical && (record->traits & SPVW_IS_FUNCTION) == 0) {
        return NULL;
    }
    return (record->traits & (SPVW_IS_TRACKED | SPVW_IS_FUNCTION)) != 0
               ? &((spvw_user *)record)->work[0]
               : &((spvw_value_record *)record)->origin;
}

static uint32_t view_of(const spvw_checker *checker, uint32_t id)
{
    const uint32_t *view = view_word(checker, id);

    return view != NULL ? *view : 0;
}

/* The same, for an instruction's result. */
static uint32_t *result_view(const spvw_checker *checker, const uint32_t *words)
{
    return spvw_step_of(spvw_def_opcode(words))->result_word == 2 ? view_word(checker, words[2])
                                                                  : NULL;
}

static uint32_t seen_through(uint32_t state, uint32_t view)
{
    state &= (view & BLURRED) != 0 ? FLAGS : UINT32_MAX;
    return (state & ~(view & (PAST_BLOCK_ARRAY | BLURRED))) | (view & (VARIES | IN_MATRIX));
}

static bool is_holder(const spvw_checker *checker, uint32_t pointer)
{
    return spvw_storage_class_is_private(
        spvw_storage_class(checker, spvw_type_of(checker, pointer)));
}

/* Making the nodes. */

static bool add_node(tracer *trace, uint32_t *view, uint32_t flags, bool is_choice, uint32_t held)
{
    node *added = spvw_take(trace->checker, SPVW_WORDS_OF(node));

    if (added == NULL) {
        return false;
    }
    *added = (node){held, is_choice ? 0 : trace->node_count, 0, 0};
    *view = trace->node_count++ << NUMBER_SHIFT | flags;
    return true;
}

static bool add_variable(tracer *trace, const uint32_t *words, uint32_t *view)
{
    const uint32_t data_type = spvw_variable_data_type(trace->checker, words);

    if ((spvw_holds(trace->checker, data_type) & SPVW_HAS_LOGICAL_POINTER) != 0) {
        return add_node(trace, view, 0, false, spvw_is_pointer(trace->checker, data_type) ? 1 : 2);
    }
    return (spvw_traits(trace->checker, words[1]) & SPVW_IS_FIXED_POINTER) != 0 ||
           add_node(trace, view, 0, false, 0);
}

/* A function's node is followed by those of its pointer parameters, which `work[1]` counts. */
static bool add_nodes(tracer *trace, const uint32_t *words)
{
    uint32_t *view = result_view(trace->checker, words);

    if (view == NULL) {
        return true;
    }
    *view = 0;
    switch (spvw_def_opcode(words)) {
    case SPVW_OP_FUNCTION:
        trace->function = &spvw_function_of(trace->checker, words[2])->user;
        trace->function->work[1] = 0;
        return add_node(trace, view, VARIES, false, 0);
    case SPVW_OP_FUNCTION_PARAMETER:
        trace->function->work[1]++;
        return add_node(trace, view, 0, false, 0);
    case SPVW_OP_SELECT:
    case SPVW_OP_PHI:
        return add_node(trace, view, VARIES, true, 0);
    default:
        return !spvw_opcode_is_variable(spvw_def_opcode(words)) || add_variable(trace, words, view);
    }
}

/* Gives `pass` each pointer argument of a call, and the number of its parameter's node. */
static bool pass_arguments(tracer *trace, const uint32_t *call,
                           bool (*pass)(tracer *, uint32_t, uint32_t))
{
    const spvw_user *callee = &spvw_function_of(trace->checker, call[3])->user;
    uint32_t count = 0;

    for (uint32_t word = 4; word < spvw_def_word_count(call) && count < callee->work[1]; word++) {
        if (spvw_is_logical_pointer(trace->checker, call[word]) &&
            !pass(trace, call[word], (callee->work[0] >> NUMBER_SHIFT) + ++count)) {
            return false;
        }
    }
    return true;
}

/* A callee both reads and writes a holder, so that and the parameter become one node. */

static uint32_t leader_of(const tracer *trace, uint32_t number)
{
    uint32_t leader = number;

    while (trace->nodes[leader].next != 0) {
        leader = trace->nodes[leader].next;
    }
    while (number != leader) {
        node *member = &trace->nodes[number];

        number = member->next;
        member->next = leader;
    }
    return leader;
}

static bool merge_holder(tracer *trace, uint32_t argument, uint32_t parameter)
{
    const uint32_t leader = leader_of(trace, view_of(trace->checker, argument) >> NUMBER_SHIFT);
    const uint32_t other = leader_of(trace, parameter);

    if (is_holder(trace->checker, argument) && leader != 0 && leader != other) {
        const uint32_t held = trace->nodes[leader].state + trace->nodes[other].state;

        trace->nodes[other].next = leader;
        trace->nodes[leader].state = held < 2 ? held : 2;
    }
    return true;
}

static bool merge_holders(tracer *trace, const uint32_t *words)
{
    return spvw_def_opcode(words) != SPVW_OP_FUNCTION_CALL ||
           pass_arguments(trace, words, merge_holder);
}

/* The views of the pointers that have one source, which stands before them. */

static uint32_t chain_view(const spvw_checker *checker, const uint32_t *words)
{
    const spvw_chain chain = spvw_chain_of(checker, words);
    uint32_t view = view_of(checker, words[chain.base_word]);
    uint32_t type = chain.base_type;

    if (is_holder(checker, words[2])) {
        return view;
    }
    view |= chain.first_index_word > chain.base_word + 1 ? VARIES : 0;
    for (uint32_t word = chain.first_index_word;; word++) {
        view |= spvw_opcode_of(checker, type) == SPVW_OP_TYPE_MATRIX ? IN_MATRIX : 0;
        if (word == spvw_def_word_count(words)) {
            return view;
        }
        view |= PAST_BLOCK_ARRAY;
        type = spvw_indexed_type(checker, type, words[word]);
    }
}

static uint32_t derived_view(const tracer *trace, const uint32_t *words, uint32_t own)
{
    switch (spvw_def_opcode(words)) {
    case SPVW_OP_ACCESS_CHAIN:
    case SPVW_OP_IN_BOUNDS_ACCESS_CHAIN:
    case SPVW_OP_PTR_ACCESS_CHAIN:
    case SPVW_OP_UNTYPED_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_IN_BOUNDS_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_PTR_ACCESS_CHAIN_KHR:
        return chain_view(trace->checker, words);
    case SPVW_OP_COPY_OBJECT:
    case SPVW_OP_FREEZE_KHR:
        return view_of(trace->checker, words[3]);
    case SPVW_OP_LOAD:
    case SPVW_OP_FUNCTION_CALL:
        return view_of(trace->checker, words[3]) | VARIES;
    case SPVW_OP_CONSTANT_NULL:
        return VARIES;
    default: {
        const uint32_t leader = leader_of(trace, own >> NUMBER_SHIFT);

        return leader << NUMBER_SHIFT | (own & FLAGS) |
               (trace->nodes[leader].state > 1 ? BLURRED : 0);
    }
    }
}

static bool derive_view(tracer *trace, const uint32_t *words)
{
    uint32_t *view = result_view(trace->checker, words);

    if (view != NULL) {
        *view = derived_view(trace, words, *view);
    }
    return true;
}

/* The edges. */

static void join(tracer *trace, const node *from, uint32_t to)
{
    const uint32_t number = to >> NUMBER_SHIFT;
    const uint32_t state = seen_through(from->state, to);
    node *target = &trace->nodes[number];
    const node before = *target;

    if (before.state > FLAGS && state > FLAGS && (before.state ^ state) > FLAGS) {
        target->state |= IN_SEVERAL_BUFFERS;
    }
    target->state |= before.state > FLAGS ? state & FLAGS : state;
    if (before.source != number && from->source != 0 && from->source != before.source) {
        target->source = before.source == 0 ? from->source : SEVERAL_SOURCES;
    }
    if ((target->state != before.state || target->source != before.source) && before.next == 0) {
        target->next = trace->waiting;
        trace->waiting = number;
    }
}

/* Lets what is known of `pointer` flow into the node of the view `to`, now and whenever it grows.
 */
static bool flow(tracer *trace, uint32_t pointer, uint32_t to)
{
    const uint32_t view = view_of(trace->checker, pointer);
    const uint32_t number = view >> NUMBER_SHIFT;
    node *from = &trace->nodes[number];

    if (to <= FLAGS) {
        return true;
    }
    to = (to & ~(uint32_t)FLAGS) | (view & FLAGS);
    join(trace, from, to);
    if (number == 0 || from->state >> NUMBER_SHIFT == number) {
        return true; /* nothing flows into a buffer's own node */
    }
    edge *added = spvw_take(trace->checker, SPVW_WORDS_OF(edge));

    if (added != NULL) {
        *added = (edge){to, from->first_edge};
        from->first_edge = spvw_model_ref(&trace->checker->model, added);
    }
    return added != NULL;
}

static bool flow_into_parameter(tracer *trace, uint32_t argument, uint32_t parameter)
{
    return is_holder(trace->checker, argument) || flow(trace, argument, parameter << NUMBER_SHIFT);
}

/* `object` is a pointer, a holder that is copied, or an aggregate that may come from one. */
static bool flow_into_holder(tracer *trace, uint32_t object, uint32_t holder)
{
    const spvw_checker *checker = trace->checker;
    const uint32_t from =
        spvw_is_pointer(checker, object) ? object : spvw_word_of(checker, object, SPVW_OP_LOAD, 3);

    return (spvw_holds(checker, object) & SPVW_HAS_LOGICAL_POINTER) == 0 ||
           !is_holder(checker, holder) || flow(trace, from, view_of(checker, holder));
}

static bool start_variable(tracer *trace, const uint32_t *words)
{
    const spvw_checker *checker = trace->checker;
    const uint32_t view = view_of(checker, words[2]);
    const uint32_t element = spvw_array_element(checker, spvw_variable_data_type(checker, words));

    if (is_holder(checker, words[2])) {
        return flow_into_holder(
            trace, spvw_def_word(words, spvw_def_opcode(words) == SPVW_OP_VARIABLE ? 4 : 5),
            words[2]);
    }
    if (view != 0) {
        trace->nodes[view >> NUMBER_SHIFT].state =
            view | (spvw_is_block(checker, element) ? AT_BLOCK_ARRAY : 0);
    }
    return true;
}

static bool add_edges(tracer *trace, const uint32_t *words)
{
    const uint32_t opcode = spvw_def_opcode(words);
    bool fits = true;

    switch (opcode) {
    case SPVW_OP_FUNCTION:
        trace->function = &spvw_function_of(trace->checker, words[2])->user;
        return true;
    case SPVW_OP_VARIABLE:
    case SPVW_OP_UNTYPED_VARIABLE_KHR:
        return start_variable(trace, words);
    case SPVW_OP_SELECT:
    case SPVW_OP_PHI:
        for (uint32_t word = opcode == SPVW_OP_PHI ? 3 : 4;
             fits && word < spvw_def_word_count(words); word += opcode == SPVW_OP_PHI ? 2 : 1) {
            fits = flow(trace, words[word], view_of(trace->checker, words[2]));
        }
        return fits;
    case SPVW_OP_COPY_MEMORY:
        return !is_holder(trace->checker, words[2]) || flow_into_holder(trace, words[2], words[1]);
    case SPVW_OP_STORE:
        return flow_into_holder(trace, words[2], words[1]);
    case SPVW_OP_FUNCTION_CALL:
        return pass_arguments(trace, words, flow_into_parameter);
    case SPVW_OP_RETURN_VALUE:
        return flow(trace, words[1], trace->function->work[0]);
    default:
        return true;
    }
}

static bool visit_all(tracer *trace, bool (*visit)(tracer *, const uint32_t *))
{
    const uint32_t *const end = spvw_view_end(&trace->checker->model);
    const uint32_t *words = spvw_words_at(trace->checker, trace->checker->annotations_end);

    while (words != end && visit(trace, words)) {
        words += spvw_def_word_count(words);
    }
    return words == end;
}

bool spvw_trace_origins(spvw_checker *checker, spvw_ref *origins)
{
    tracer trace = {checker, spvw_at(checker, checker->model.top), 0, LAST_WAITING,
                    spvw_at(checker, 0)};
    uint32_t no_view;

    *origins = checker->model.top;
    if (!add_node(&trace, &no_view, 0, false, 0) || !visit_all(&trace, add_nodes) ||
        !visit_all(&trace, merge_holders) || !visit_all(&trace, derive_view)) {
        return false;
    }
    for (uint32_t number = 0; number < trace.node_count; number++) {
        trace.nodes[number].state = trace.nodes[number].next = 0;
    }
    if (!visit_all(&trace, add_edges)) {
        return false;
    }
    while (trace.waiting != LAST_WAITING) {
        node *from = &trace.nodes[trace.waiting];

        trace.waiting = from->next;
        from->next = 0;
        for (spvw_ref ref = from->first_edge; ref != 0;) {
            const edge *out = spvw_at(checker, ref);

            join(&trace, from, out->to);
            ref = out->next;
        }
    }
    return true;
}

/* A choice from one source keeps to one buffer in each call, whatever the callers pass. */
uint32_t spvw_origin_of(const spvw_checker *checker, spvw_ref origins, uint32_t id)
{
    const uint32_t sort = SPVW_IS_LOGICAL_POINTER | SPVW_IS_FIXED_POINTER;

    if ((spvw_traits(checker, id) & sort) != SPVW_IS_LOGICAL_POINTER) {
        return 0;
    }
    const uint32_t view = view_of(checker, id);
    const node *viewed = (const node *)spvw_at(checker, origins) + (view >> NUMBER_SHIFT);

    return seen_through(viewed->state, view) &
           (viewed->source == SEVERAL_SOURCES ? FLAGS : FLAGS & ~IN_SEVERAL_BUFFERS);
}
