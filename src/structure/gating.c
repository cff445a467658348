/* Holds what a module uses against the version, capabilities and extensions that it declares. */
#include "structure/gating.h"

#include "grammar/tables.h"

static bool has_any_capability(const spvw_features *features, const spvw_gate *gate)
{
    for (size_t i = 0; i < gate->capability_count; i++) {
        if (spvw_features_has_capability(features, gate->capabilities[i])) {
            return true;
        }
    }
    return gate->capability_count == 0;
}

/* What is wrong with the module's version and extensions, capabilities aside. */
static spvw_code version_fault(const spvw_features *features, const spvw_gate *gate)
{
    if (features->version > SPVW_MAKE_VERSION(1, gate->last_minor)) {
        return SPVW_CODE_REMOVED_IN_VERSION;
    }
    if (features->version >= SPVW_MAKE_VERSION(1, gate->first_minor)) {
        return SPVW_CODE_NONE;
    }
    for (size_t i = 0; i < gate->extension_count; i++) {
        if (spvw_features_has_extension(features, (spvw_extension)gate->extensions[i])) {
            return SPVW_CODE_NONE;
        }
    }
    return gate->extension_count != 0 ? SPVW_CODE_MISSING_EXTENSION : SPVW_CODE_VERSION_TOO_OLD;
}

static spvw_code gate_fault(const spvw_features *features, uint32_t offset)
{
    const spvw_gate gate = spvw_gate_at(offset);

    if (has_any_capability(features, &gate)) {
        return gate.is_either ? SPVW_CODE_NONE : version_fault(features, &gate);
    }
    return gate.is_either && version_fault(features, &gate) == SPVW_CODE_NONE
               ? SPVW_CODE_NONE
               : SPVW_CODE_MISSING_CAPABILITY;
}

/* Reports a closed gate, with what the message needs to name the alternatives. */
static bool fail_gate(spvw_structure *state, spvw_code code, const spvw_inst *inst, uint32_t word,
                      uint32_t offset)
{
    const spvw_gate gate = spvw_gate_at(offset);
    spvw_error *error = state->error;

    spvw_structure_fail(state, code, inst, word);
    error->internal.gate = (uint16_t)offset;
    if (code == SPVW_CODE_MISSING_CAPABILITY) {
        error->expected = gate.capabilities[0];
    } else if (code != SPVW_CODE_MISSING_EXTENSION) {
        error->expected = SPVW_MAKE_VERSION(
            1, code == SPVW_CODE_REMOVED_IN_VERSION ? gate.last_minor : gate.first_minor);
    }
    if (word == 0) {
        error->internal.message = "{inst} needs {needs}";
    } else if (error->kind == SPVW_KIND_LITERAL_STRING) {
        error->internal.message = "{operand} is {text}, which needs {needs}";
    }
    return false;
}

bool spvw_gating_try(spvw_structure *state, const spvw_inst *inst, uint32_t word, uint32_t gate)
{
    const spvw_code code = gate_fault(&state->features, gate);

    if (code != SPVW_CODE_NONE) {
        return fail_gate(state, code, inst, word, gate);
    }
    state->open_gates[gate % SPVW_OPEN_GATES] = (uint16_t)gate;
    return true;
}

bool spvw_gating_allows(const spvw_structure *state, uint32_t space, uint32_t key)
{
    const uint32_t gate = spvw_entry_gate(spvw_item_find(space, key).entry);

    return gate_fault(&state->features, gate) == SPVW_CODE_NONE;
}

static bool check_item(spvw_structure *state, const spvw_inst *inst, uint32_t word, uint32_t kind,
                       uint32_t key)
{
    return spvw_gating_check(state, inst, word, spvw_entry_gate(spvw_item_find(kind, key).entry));
}

bool spvw_gating_check_operand(spvw_structure *state, const spvw_inst *inst, uint32_t word,
                               uint32_t kind)
{
    const uint32_t category = spvw_spaces[kind].category;

    /* To name a capability is to declare it or to ask about it, never to use it. */
    if (category == SPVW_CATEGORY_ENUM && kind != SPVW_KIND_CAPABILITY) {
        return check_item(state, inst, word, kind, inst->words[word]);
    }
    for (uint32_t bits = category == SPVW_CATEGORY_MASK ? inst->words[word] : 0; bits != 0;
         bits &= bits - 1) {
        if (!check_item(state, inst, word, kind, spvw_lowest_bit(bits))) {
            state->error->value = bits & (0 - bits);
            return false;
        }
    }
    return true;
}

static uint32_t capability_gate(uint32_t capability)
{
    return spvw_entry_gate(spvw_item_find(SPVW_KIND_CAPABILITY, capability).entry);
}

static spvw_code capability_fault(const spvw_features *features, uint32_t capability)
{
    const spvw_gate gate = spvw_gate_at(capability_gate(capability));

    return version_fault(features, &gate);
}

static spvw_rule target_objection(const spvw_structure *state, uint32_t capability)
{
    const spvw_target *target = state->target;

    return target != NULL && target->declarations.capability != NULL
               ? target->declarations.capability(state, capability)
               : NULL;
}

static bool fail_rule(spvw_structure *state, spvw_rule rule, const spvw_inst *inst, uint32_t word)
{
    spvw_structure_fail(state, (spvw_code)spvw_rule_digits(rule, SPVW_RULES_CODE), inst, word);
    state->error->internal.message = rule;
    return false;
}

bool spvw_gating_add_capability(spvw_structure *state, uint32_t capability)
{
    spvw_features_add_capability(&state->features, capability);
    if (spvw_features_has_capability(&state->features, SPVW_CAPABILITY_SHADER)) {
        state->plain_values = spvw_plain_values[SPVW_PLAIN_WITH_SHADER];
    } else if (spvw_features_has_capability(&state->features, SPVW_CAPABILITY_KERNEL)) {
        state->plain_values = spvw_plain_values[SPVW_PLAIN_WITH_KERNEL];
    }
    return capability_fault(&state->features, capability) == SPVW_CODE_NONE &&
           target_objection(state, capability) == NULL;
}

void spvw_gating_declare_capability(spvw_structure *state, const spvw_inst *inst, uint32_t word)
{
    const uint16_t capability = (uint16_t)inst->words[word];
    spvw_waiting *waiting = &state->waiting;

    if (spvw_gating_add_capability(state, capability)) {
        return;
    }
    spvw_capabilities_set(waiting->capabilities, capability);
    if (waiting->end == 0 || capability < waiting->lowest) {
        waiting->lowest = capability;
    }
    if (capability >= waiting->end) {
        waiting->end = (uint16_t)(capability + 1);
    }
    if (waiting->located_count < SPVW_LOCATED_CAPABILITIES && inst->word_offset <= UINT16_MAX) {
        waiting->located[waiting->located_count].capability = capability;
        waiting->located[waiting->located_count++].word_offset = (uint16_t)inst->word_offset;
    }
}

/* A stream no longer has the declaration, so this builds one like it. If its offset found no room,
 * the capabilities' start stands in. */
static bool settle_capability(spvw_structure *state, uint32_t capability)
{
    const spvw_code code = capability_fault(&state->features, capability);
    const spvw_rule objection = target_objection(state, capability);

    if (code == SPVW_CODE_NONE && objection == NULL) {
        return true;
    }
    const uint32_t words[] = {2u << 16 | SPVW_OP_CAPABILITY, capability};
    spvw_inst inst = {words, SPVW_HEADER_WORDS, SPVW_OP_CAPABILITY, 2, 0, 0, 0, 0, 0};

    for (size_t i = state->waiting.located_count; i-- > 0;) {
        if (state->waiting.located[i].capability == capability) {
            inst.word_offset = state->waiting.located[i].word_offset;
        }
    }
    return code != SPVW_CODE_NONE ? fail_gate(state, code, &inst, 1, capability_gate(capability))
                                  : fail_rule(state, objection, &inst, 1);
}

bool spvw_gating_end_extensions(spvw_structure *state)
{
    spvw_waiting *waiting = &state->waiting;

    for (uint32_t eight = waiting->lowest / 8u; eight * 8 < waiting->end; eight++) {
        for (uint32_t bits = waiting->capabilities[spvw_capability_bytes[eight]]; bits != 0;
             bits &= bits - 1) {
            if (!settle_capability(state, eight * 8 + spvw_lowest_bit(bits))) {
                return false;
            }
        }
    }
    waiting->end = 0;
    return true;
}

/* The JSON does not say which extensions build on a later version: these are from their texts. */
static uint32_t extension_gate(spvw_extension extension)
{
    switch (extension) {
    case SPVW_EXTENSION_KHR_VULKAN_MEMORY_MODEL:
    case SPVW_EXTENSION_QCOM_COOPERATIVE_MATRIX_CONVERSION:
        return SPVW_GATE_VERSION_1_3;
    case SPVW_EXTENSION_EXT_MESH_SHADER:
    case SPVW_EXTENSION_EXT_SHADER_INVOCATION_REORDER:
    case SPVW_EXTENSION_KHR_WORKGROUP_MEMORY_EXPLICIT_LAYOUT:
    case SPVW_EXTENSION_NV_CLUSTER_ACCELERATION_STRUCTURE:
    case SPVW_EXTENSION_NV_LINEAR_SWEPT_SPHERES:
    case SPVW_EXTENSION_NV_SHADER_INVOCATION_REORDER:
    case SPVW_EXTENSION_QCOM_IMAGE_PROCESSING:
    case SPVW_EXTENSION_QCOM_IMAGE_PROCESSING2:
        return SPVW_GATE_VERSION_1_4;
    default:
        return SPVW_GATE_OPEN;
    }
}

bool spvw_gating_declare_extension(spvw_structure *state, const spvw_inst *inst, uint32_t word)
{
    const spvw_string name = spvw_inst_string(inst, word);
    const spvw_extension extension = spvw_extension_find(name);
    const spvw_target *target = state->target;
    const spvw_rule objection = target != NULL && target->declarations.extension != NULL
                                    ? target->declarations.extension(state, name)
                                    : NULL;

    if (objection != NULL) {
        return fail_rule(state, objection, inst, word);
    }
    spvw_features_add_extension(&state->features, extension);
    return spvw_gating_check(state, inst, word, extension_gate(extension));
}

/* Which widths exist is the full level's to judge, and a float's encoding has a gate of its own. */
static uint32_t width_gate(const spvw_inst *inst, uint32_t width)
{
    const bool is_integer = inst->opcode == SPVW_OP_TYPE_INT;

    switch (is_integer || inst->word_count == 3 ? width : 0) {
    case 4:
        return is_integer ? SPVW_GATE_INT4 : SPVW_GATE_OPEN;
    case 8:
        return is_integer ? SPVW_GATE_INT8 : SPVW_GATE_FLOAT8;
    case 16:
        return is_integer ? SPVW_GATE_INT16 : SPVW_GATE_FLOAT16;
    case 64:
        return is_integer ? SPVW_GATE_INT64 : SPVW_GATE_FLOAT64;
    default:
        return SPVW_GATE_OPEN;
    }
}

bool spvw_gating_check_width(spvw_structure *state, const spvw_inst *inst)
{
    enum { WIDTH_WORD = 2 };

    return spvw_gating_check(state, inst, WIDTH_WORD, width_gate(inst, inst->words[WIDTH_WORD]));
}

static uint32_t spec_op_gate(uint32_t opcode)
{
    switch (opcode) {
    case SPVW_OP_QUANTIZE_TO_F16:
        return SPVW_GATE_SHADER;
    case SPVW_OP_U_CONVERT:
        return SPVW_GATE_CONSTANT_U_CONVERT;
    case SPVW_OP_CONVERT_F_TO_S:
    case SPVW_OP_CONVERT_S_TO_F:
    case SPVW_OP_CONVERT_F_TO_U:
    case SPVW_OP_CONVERT_U_TO_F:
    case SPVW_OP_CONVERT_PTR_TO_U:
    case SPVW_OP_CONVERT_U_TO_PTR:
    case SPVW_OP_GENERIC_CAST_TO_PTR:
    case SPVW_OP_PTR_CAST_TO_GENERIC:
    case SPVW_OP_BITCAST:
    case SPVW_OP_F_NEGATE:
    case SPVW_OP_F_ADD:
    case SPVW_OP_F_SUB:
    case SPVW_OP_F_MUL:
    case SPVW_OP_F_DIV:
    case SPVW_OP_F_REM:
    case SPVW_OP_F_MOD:
    case SPVW_OP_ACCESS_CHAIN:
    case SPVW_OP_IN_BOUNDS_ACCESS_CHAIN:
    case SPVW_OP_PTR_ACCESS_CHAIN:
    case SPVW_OP_IN_BOUNDS_PTR_ACCESS_CHAIN:
    case SPVW_OP_UNTYPED_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_IN_BOUNDS_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_PTR_ACCESS_CHAIN_KHR:
    case SPVW_OP_UNTYPED_IN_BOUNDS_PTR_ACCESS_CHAIN_KHR:
        return SPVW_GATE_KERNEL;
    default:
        return SPVW_GATE_OPEN;
    }
}

bool spvw_gating_check_spec_op(spvw_structure *state, const spvw_inst *inst)
{
    enum { OPCODE_WORD = 3 };

    return spvw_gating_check(state, inst, OPCODE_WORD, spec_op_gate(inst->words[OPCODE_WORD]));
}
