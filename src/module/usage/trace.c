/* Reads each instruction that an entry point reaches, once, and adds it to the graph. */
#include "grammar/tables.h"
#include "module/usage/effects.h"
#include "module/usage/nodes.h"
#include "module/variables.h"

/* A step of work is about one instruction. */
enum { WORDS_A_STEP = 4, FIRST_VALUE_WORD = 3 };

/* Most results are numbers, which a checked view tells from their type's record alone. */
static inline bool result_may_lead(const spvw_usage *usage, const uint32_t *inst)
{
    return (spvw_view_record(usage->view, inst[1])->traits & SPVW_ANY_KIND) == 0 &&
           spvw_type_may_lead(usage->view, spvw_view_find(usage->view, inst[1]));
}

static void use_operand(spvw_usage *usage, uint32_t id, uint32_t bits)
{
    spvw_node_use(usage, spvw_node_for(usage, id), bits);
}

/* Uses each id operand in these ways, and makes it an origin of `value`, which may be 0. */
static void use_every_operand(spvw_usage *usage, const uint32_t *words, uint32_t bits,
                              spvw_ref value)
{
    spvw_inst inst;
    spvw_operands operands;
    spvw_operand operand;

    spvw_model_inst(usage->view, spvw_view_offset(usage->view, words), &inst);
    for (spvw_operands_init(&operands, &inst); spvw_operands_next(&operands, &operand);) {
        if (spvw_kind_is_id(operand.kind) && operand.kind != SPVW_KIND_ID_RESULT &&
            operand.kind != SPVW_KIND_ID_RESULT_TYPE) {
            const spvw_ref origin = spvw_node_for(usage, words[operand.first_word]);

            spvw_node_use(usage, origin, bits);
            spvw_node_connect(usage, value, origin);
        }
    }
}

static void apply_effect(spvw_usage *usage, const uint32_t *inst, spvw_effect effect)
{
    if (effect.word == SPVW_ON_EVERY_OPERAND) {
        use_every_operand(usage, inst, effect.bits, 0);
    } else if (effect.word != SPVW_ON_NO_OPERAND) {
        use_operand(usage, inst[effect.word], effect.bits);
    }
    if (effect.read_word != 0) {
        use_operand(usage, inst[effect.read_word], SPVW_USE_READ);
    }
}

/* The result comes from any of `count` operands from `first` on. */
static void merge_operands(spvw_usage *usage, const uint32_t *inst, uint32_t first, uint32_t count)
{
    const spvw_ref value = spvw_node_own(usage, inst[2]);

    for (uint32_t word = first; word < first + count; word++) {
        spvw_node_connect(usage, value, spvw_node_for(usage, inst[word]));
    }
}

static void trace_composite(spvw_usage *usage, const uint32_t *inst)
{
    const spvw_ref value = spvw_node_own(usage, inst[2]);
    spvw_parts parts = spvw_parts_from(inst, FIRST_VALUE_WORD);

    for (uint32_t id; (id = spvw_parts_next(usage->view, &parts)) != 0;) {
        spvw_node_connect(usage, value, spvw_node_for(usage, id));
    }
}

static void trace_phi(spvw_usage *usage, const uint32_t *inst)
{
    const spvw_ref value = spvw_node_own(usage, inst[2]);

    for (uint32_t word = FIRST_VALUE_WORD; word < spvw_view_length(inst); word += 2) {
        const uint32_t *definition = spvw_view_find(usage->view, inst[word]);

        spvw_node_connect(usage, value,
                          definition != NULL && definition > inst
                              ? spvw_node_own(usage, inst[word])
                              : spvw_node_for(usage, inst[word]));
    }
}

/* Of a sampled image that was joined in sight, only the image is taken. */
static uint32_t image_without_sampler(const spvw_module *view, uint32_t id)
{
    const uint32_t *inst = spvw_view_find(view, id);

    return spvw_view_opcode(inst) == SPVW_OP_SAMPLED_IMAGE ? inst[FIRST_VALUE_WORD] : id;
}

/* The member of a block that an index selects, or SPVW_NO_INDEX. */
static uint32_t picked_member(const spvw_module *view, const uint32_t *block, uint32_t index_id)
{
    const uint32_t *index = spvw_view_find(view, index_id);

    return spvw_view_opcode(index) == SPVW_OP_CONSTANT &&
                   index[3] < spvw_aggregate_of(view, block)->structure.member_count
               ? index[3]
               : SPVW_NO_INDEX;
}

static void add_pick(spvw_usage *usage, uint32_t id, spvw_ref global, uint32_t member)
{
    spvw_pick_node *pick = spvw_usage_take(usage, SPVW_WORDS_OF(spvw_pick_node));

    if (pick != NULL) {
        *pick = (spvw_pick_node){.global = global, .member = member, .next = usage->first_pick};
        usage->first_pick = spvw_usage_ref(usage, pick);
        spvw_node_share(usage, id, usage->first_pick);
    }
}

/* The type that a chain's indexes start from, unless that is no part of its base's declaration. */
static const uint32_t *chain_start(const spvw_module *view, const uint32_t *inst,
                                   uint32_t base_word)
{
    enum { UNTYPED_BASE_TYPE_WORD = 3, DATA_TYPE_WORD = 4 };

    if (base_word == FIRST_VALUE_WORD) {
        return spvw_pointee_of(view, inst[base_word]);
    }
    const uint32_t *base = spvw_view_find(view, inst[base_word]);
    const uint32_t *declared =
        spvw_view_opcode(base) == SPVW_OP_UNTYPED_VARIABLE_KHR
            ? spvw_view_global(view, spvw_view_optional(base, DATA_TYPE_WORD, 0))
            : spvw_pointee_of(view, inst[base_word]);

    return declared != NULL && declared[1] == inst[UNTYPED_BASE_TYPE_WORD] ? declared : NULL;
}

/* A chain shares its base's node, until it picks a member of a block. */
static void trace_chain(spvw_usage *usage, const uint32_t *inst, uint32_t base_word)
{
    const spvw_module *view = usage->view;
    const spvw_ref base = spvw_node_for(usage, inst[base_word]);
    const spvw_global_node *global = spvw_node_as(usage, base, SPVW_NODE_IS_GLOBAL);

    if (global == NULL || global->block == 0) {
        spvw_node_share(usage, inst[2], base);
        return;
    }
    const uint32_t *type = chain_start(view, inst, base_word);
    uint32_t word = base_word + 1;

    for (; word < spvw_view_length(inst) && spvw_is_array(type); word++) {
        type = spvw_view_global(view, type[2]);
    }
    if (word == spvw_view_length(inst) && type != NULL) {
        spvw_node_share(usage, inst[2], base);
        return;
    }
    const uint32_t member =
        spvw_view_opcode(type) == SPVW_OP_TYPE_STRUCT && type[1] == global->block
            ? picked_member(view, type, inst[word])
            : SPVW_NO_INDEX;

    if (member != SPVW_NO_INDEX) {
        add_pick(usage, inst[2], base, member);
    } else {
        merge_operands(usage, inst, base_word, 1);
    }
}

static void trace_load(spvw_usage *usage, const uint32_t *inst)
{
    if (result_may_lead(usage, inst)) {
        const uint32_t *type = spvw_view_find(usage->view, inst[1]);

        spvw_node_share(usage, inst[2],
                        spvw_node_load(usage, inst[FIRST_VALUE_WORD],
                                       spvw_type_elements(usage->view, type).element));
    } else {
        use_operand(usage, inst[FIRST_VALUE_WORD], SPVW_USE_READ);
    }
}

static void trace_copy(spvw_usage *usage, uint32_t target, uint32_t source)
{
    const uint32_t *type = spvw_pointee_of(usage->view, source);

    use_operand(usage, target, SPVW_USE_WRITTEN);
    if (type == NULL || spvw_type_may_lead(usage->view, type)) {
        spvw_node_store(
            usage, target,
            spvw_node_load(usage, source, spvw_type_elements(usage->view, type).element));
    } else {
        use_operand(usage, source, SPVW_USE_READ);
    }
}

/* A texel pointer stands for the image that a load from the operand would give. */
static void trace_texel_pointer(spvw_usage *usage, const uint32_t *inst, uint32_t image_word)
{
    static const uint32_t any_image[] = {SPVW_OP_TYPE_IMAGE};

    spvw_node_share(usage, inst[2], spvw_node_load(usage, inst[image_word], any_image));
}

/* What was stored as a pointer may now be loaded as a number. */
static void trace_bitcast(spvw_usage *usage, const uint32_t *inst)
{
    if (result_may_lead(usage, inst)) {
        merge_operands(usage, inst, FIRST_VALUE_WORD, 1);
        use_operand(usage, inst[FIRST_VALUE_WORD], SPVW_NODE_LEAKS);
    } else {
        use_operand(usage, inst[FIRST_VALUE_WORD], SPVW_NODE_ESCAPES);
    }
}

/* The instruction after `inst` that is no debug information, or NULL. */
static const uint32_t *next_in_header(spvw_usage *usage, const uint32_t *inst)
{
    do {
        inst += spvw_view_length(inst);
        if (inst == spvw_view_end(usage->view) || !spvw_usage_spend(usage, 1)) {
            return NULL;
        }
    } while (spvw_may_stand_among_parameters(spvw_view_opcode(inst)));
    return inst;
}

static void trace_call(spvw_usage *usage, const uint32_t *inst)
{
    const uint32_t *header = spvw_view_find(usage->view, inst[FIRST_VALUE_WORD]);

    if (spvw_view_opcode(header) != SPVW_OP_FUNCTION) {
        use_every_operand(usage, inst, SPVW_NODE_ESCAPES, 0);
        return;
    }
    const spvw_ref returned = spvw_node_for(usage, inst[FIRST_VALUE_WORD]);

    for (uint32_t word = FIRST_VALUE_WORD + 1; word < spvw_view_length(inst); word++) {
        const spvw_ref argument = spvw_node_for(usage, inst[word]);

        header = header != NULL ? next_in_header(usage, header) : NULL;
        if (spvw_view_opcode(header) != SPVW_OP_FUNCTION_PARAMETER) {
            header = NULL;
            spvw_node_use(usage, argument, SPVW_NODE_ESCAPES);
        } else {
            spvw_node_pass(usage, header, argument);
        }
    }
    if (result_may_lead(usage, inst)) {
        spvw_node_share(usage, inst[2], returned);
    }
}

static void trace_local_variable(spvw_usage *usage, const uint32_t *inst)
{
    const uint32_t initializer = spvw_variable_initializer_id(inst);

    spvw_node_add_local(usage, inst);
    if (initializer != 0) {
        spvw_node_store(usage, inst[2], spvw_node_for(usage, initializer));
    }
}

/* The instructions whose result leads to a resource only if its type can. */
static void trace_merge(spvw_usage *usage, const uint32_t *inst)
{
    switch (spvw_view_opcode(inst)) {
    case SPVW_OP_PHI:
        trace_phi(usage, inst);
        break;
    case SPVW_OP_SELECT:
        merge_operands(usage, inst, FIRST_VALUE_WORD + 1, 2);
        break;
    case SPVW_OP_COMPOSITE_CONSTRUCT:
    case SPVW_OP_COMPOSITE_CONSTRUCT_REPLICATE_EXT:
        trace_composite(usage, inst);
        break;
    case SPVW_OP_COMPOSITE_INSERT:
    case SPVW_OP_VECTOR_INSERT_DYNAMIC:
    case SPVW_OP_VECTOR_SHUFFLE:
    case SPVW_OP_SAMPLED_IMAGE:
    case SPVW_OP_VME_IMAGE_INTEL:
        merge_operands(usage, inst, FIRST_VALUE_WORD, 2);
        break;
    default:
        spvw_node_share(usage, inst[2], spvw_node_for(usage, inst[FIRST_VALUE_WORD]));
        break;
    }
}

/* Returns whether the instruction is semantic. */
static bool trace_extended(spvw_usage *usage, const uint32_t *words)
{
    enum { SET_WORD = 3, NUMBER_WORD = 4 };

    if (words[SET_WORD] != usage->import_id) {
        spvw_inst inst;

        spvw_model_inst(usage->view, spvw_view_offset(usage->view, words), &inst);
        usage->import_id = words[SET_WORD];
        usage->import_set = inst.ext_set;
    }
    const uint32_t set = usage->import_set;

    if (spvw_ext_set_is_non_semantic(set) || set == SPVW_EXT_SET_DEBUG ||
        set == SPVW_EXT_SET_OPENCL_DEBUG) {
        return false;
    }
    const spvw_effect effect = spvw_extended_effect_of(set, words[NUMBER_WORD]);

    if (effect.word == SPVW_ON_EVERY_OPERAND || effect.word < spvw_view_length(words)) {
        apply_effect(usage, words, effect);
    }
    return true;
}

static void trace_instruction(spvw_usage *usage, const uint32_t *inst, spvw_ref returned)
{
    switch (spvw_view_opcode(inst)) {
    case SPVW_OP_LOAD:
        trace_load(usage, inst);
        break;
    case SPVW_OP_STORE:
        use_operand(usage, inst[1], SPVW_USE_WRITTEN);
        spvw_node_store(usage, inst[1], spvw_node_for(usage, inst[2]));
        break;
    case SPVW_OP_COPY_MEMORY:
    case SPVW_OP_COPY_MEMORY_SIZED:
        trace_copy(usage, inst[1], inst[2]);
        break;
    case SPVW_OP_ACCESS_CHAIN:
    case SPVW_OP_IN_BOUNDS_ACCESS_CHAIN:
        trace_chain(usage, inst, FIRST_VALUE_WORD);
        break;
    case SPVW_OP_UNTYPED_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_IN_BOUNDS_ACCESS_CHAIN_KHR:
        trace_chain(usage, inst, FIRST_VALUE_WORD + 1);
        break;
    case SPVW_OP_PTR_ACCESS_CHAIN:
    case SPVW_OP_IN_BOUNDS_PTR_ACCESS_CHAIN:
    case SPVW_OP_RAW_ACCESS_CHAIN_NV:
    case SPVW_OP_BUFFER_POINTER_EXT:
    case SPVW_OP_PTR_CAST_TO_GENERIC:
    case SPVW_OP_GENERIC_CAST_TO_PTR:
    case SPVW_OP_GENERIC_CAST_TO_PTR_EXPLICIT:
        merge_operands(usage, inst, FIRST_VALUE_WORD, 1);
        break;
    case SPVW_OP_UNTYPED_PTR_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_IN_BOUNDS_PTR_ACCESS_CHAIN_KHR:
        merge_operands(usage, inst, FIRST_VALUE_WORD + 1, 1);
        break;
    case SPVW_OP_IMAGE_TEXEL_POINTER:
        trace_texel_pointer(usage, inst, FIRST_VALUE_WORD);
        break;
    case SPVW_OP_UNTYPED_IMAGE_TEXEL_POINTER_EXT:
        trace_texel_pointer(usage, inst, FIRST_VALUE_WORD + 1);
        break;
    case SPVW_OP_IMAGE:
        spvw_node_share(
            usage, inst[2],
            spvw_node_for(usage, image_without_sampler(usage->view, inst[FIRST_VALUE_WORD])));
        break;
    case SPVW_OP_BITCAST:
        trace_bitcast(usage, inst);
        break;
    case SPVW_OP_PHI:
    case SPVW_OP_SELECT:
    case SPVW_OP_COPY_OBJECT:
    case SPVW_OP_COPY_LOGICAL:
    case SPVW_OP_COMPOSITE_CONSTRUCT:
    case SPVW_OP_COMPOSITE_CONSTRUCT_REPLICATE_EXT:
    case SPVW_OP_COMPOSITE_EXTRACT:
    case SPVW_OP_COMPOSITE_INSERT:
    case SPVW_OP_VECTOR_EXTRACT_DYNAMIC:
    case SPVW_OP_VECTOR_INSERT_DYNAMIC:
    case SPVW_OP_VECTOR_SHUFFLE:
    case SPVW_OP_SAMPLED_IMAGE:
    case SPVW_OP_VME_IMAGE_INTEL:
        if (result_may_lead(usage, inst)) {
            trace_merge(usage, inst);
        }
        break;
    case SPVW_OP_VARIABLE:
    case SPVW_OP_UNTYPED_VARIABLE_KHR:
        trace_local_variable(usage, inst);
        break;
    case SPVW_OP_FUNCTION_PARAMETER:
        spvw_node_add_parameter(usage, inst, returned);
        break;
    case SPVW_OP_FUNCTION_CALL:
        trace_call(usage, inst);
        break;
    case SPVW_OP_RETURN_VALUE:
        spvw_node_connect(usage, returned, spvw_node_for(usage, inst[1]));
        break;
    case SPVW_OP_EXT_INST:
    case SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR:
        if (!trace_extended(usage, inst)) {
            return;
        }
        break;
    default:
        if (!spvw_only_computes(spvw_view_opcode(inst))) {
            apply_effect(usage, inst, spvw_effect_of(spvw_view_opcode(inst)));
        }
        break;
    }
    if (SPVW_RARELY(usage->hides_addresses)) {
        use_every_operand(usage, inst, 0, 0);
    }
}

/* An imported function may do anything with its parameters. */
static void lose_parameters(spvw_usage *usage, const uint32_t *function, const uint32_t *end)
{
    for (const uint32_t *inst = function; inst != end; inst += spvw_view_length(inst)) {
        if (spvw_view_opcode(inst) == SPVW_OP_FUNCTION_PARAMETER) {
            spvw_node_use(usage, spvw_node_of(usage, inst[2]), SPVW_NODE_ESCAPES);
        }
    }
}

/* Gives the instruction after the body. A function that lacks its end stops at the next. */
static const uint32_t *trace_function(spvw_usage *usage, const uint32_t *function)
{
    const uint32_t *const end = spvw_view_end(usage->view);
    const spvw_ref returned = spvw_node_of(usage, function[2]);
    const uint32_t *inst = function + spvw_view_length(function);
    bool has_body = false;

    for (; inst != end; inst += spvw_view_length(inst)) {
        const uint32_t opcode = spvw_view_opcode(inst);

        if (opcode == SPVW_OP_FUNCTION_END || opcode == SPVW_OP_FUNCTION) {
            break;
        }
        has_body = has_body || opcode == SPVW_OP_LABEL;
        trace_instruction(usage, inst, returned);
    }
    if (!has_body) {
        lose_parameters(usage, function, inst);
    }
    return inst;
}

/* Reads a definition that was reached, and gives the instruction after it. */
static const uint32_t *trace_definition(spvw_usage *usage, const uint32_t *inst)
{
    switch (spvw_view_opcode(inst)) {
    case SPVW_OP_FUNCTION:
        return trace_function(usage, inst);
    case SPVW_OP_VARIABLE:
    case SPVW_OP_UNTYPED_VARIABLE_KHR:
        spvw_node_store(usage, inst[2], spvw_node_for(usage, spvw_variable_initializer_id(inst)));
        break;
    case SPVW_OP_CONSTANT_FUNCTION_POINTER_INTEL:
        use_every_operand(usage, inst, SPVW_NODE_ESCAPES, 0);
        break;
    case SPVW_OP_SPEC_CONSTANT_OP:
        use_every_operand(usage, inst,
                          result_may_lead(usage, inst) ? SPVW_NODE_LEAKS : SPVW_NODE_ESCAPES,
                          spvw_node_of(usage, inst[2]));
        break;
    default:
        trace_composite(usage, inst);
        for (const uint32_t *next; (next = spvw_continuation(usage->view, inst)) != NULL;) {
            inst = next;
        }
        break;
    }
    return inst + spvw_view_length(inst);
}

void spvw_usage_trace(spvw_usage *usage, const spvw_entry_point *entry)
{
    spvw_node_for(usage, entry->function_id);
    for (size_t i = 0; (usage->flags & SPVW_USAGE_INTERFACE) != 0 && i < entry->interface_ids.count;
         i++) {
        if (spvw_is_variable(spvw_view_global(usage->view, entry->interface_ids.words[i]))) {
            spvw_node_for(usage, entry->interface_ids.words[i]);
        }
    }
    while (usage->first_unread != 0 && usage->fault == SPVW_CODE_NONE) {
        const spvw_unread *unread = spvw_usage_at(usage, usage->first_unread);
        const uint32_t *inst = usage->view->words + unread->offset;

        usage->first_unread = unread->next;
        spvw_usage_spend(usage, 1 + (size_t)(trace_definition(usage, inst) - inst) / WORDS_A_STEP);
    }
}
