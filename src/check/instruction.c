/* Takes one instruction through the structure level: its place, gate, operands and result. */
#include "check/instruction.h"

#include "check/device.h"
#include "check/gating.h"
#include "check/layout.h"
#include "check/references.h"
#include "grammar/tables.h"

#include "check/generated/outlines.inc"

enum { NUMBER_WORD = 4, FIRST_EXT_OPERAND_WORD = 5 };

static uint32_t opcode_entry(uint32_t opcode)
{
    return opcode < DIRECT_OPCODES ? opcode + 1 : spvw_item_find(SPVW_SPACE_OPCODES, opcode).entry;
}

static void allow_forward(spvw_outline *outline, uint8_t first_word, uint8_t end_word)
{
    outline->forward = SPVW_FORWARD_ANY;
    outline->first_forward = first_word;
    outline->forward_end = end_word;
}

/* In the two older debug sets, a function and a composite's members may come later. */
static void refine_debug_inst(spvw_outline *outline, const spvw_inst *inst)
{
    enum { FUNCTION_WORD = 14, MEMBERS_WORD = 13, OPENCL_MEMBERS_WORD = 14 };

    if (inst->words[NUMBER_WORD] == SPVW_DEBUG_FUNCTION) {
        allow_forward(outline, FUNCTION_WORD, FUNCTION_WORD + 1);
    } else if (inst->words[NUMBER_WORD] == SPVW_DEBUG_TYPE_COMPOSITE) {
        allow_forward(outline,
                      inst->ext_set == SPVW_EXT_SET_DEBUG ? MEMBERS_WORD : OPENCL_MEMBERS_WORD,
                      SPVW_OUTLINE_OPEN_END);
    }
}

/* The grammar level has seen to the set, so only the operands after the number remain. */
static void refine_ext_inst(spvw_outline *outline, const spvw_inst *inst)
{
    const bool is_non_semantic = spvw_ext_set_is_non_semantic(inst->ext_set);
    const bool has_only_ids = is_non_semantic || inst->ext_set == SPVW_EXT_SET_GLSL;

    outline->place = (uint8_t)spvw_layout_ext_inst_place(inst);
    outline->flags |= is_non_semantic ? SPVW_OUTLINE_NON_SEMANTIC : 0;
    outline->first_id = FIRST_EXT_OPERAND_WORD;
    outline->id_end = has_only_ids ? SPVW_OUTLINE_OPEN_END : FIRST_EXT_OPERAND_WORD;
    outline->tail = has_only_ids ? 0 : NUMBER_WORD;
    if (inst->ext_set == SPVW_EXT_SET_GLSL) {
        outline->flags |= SPVW_OUTLINE_RULE;
    }
    if (inst->opcode == SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR) {
        allow_forward(outline, FIRST_EXT_OPERAND_WORD, SPVW_OUTLINE_OPEN_END);
    } else if (inst->ext_set == SPVW_EXT_SET_DEBUG || inst->ext_set == SPVW_EXT_SET_OPENCL_DEBUG) {
        refine_debug_inst(outline, inst);
    }
}

static void refine(spvw_outline *outline, const spvw_inst *inst)
{
    enum { STORAGE_CLASS_WORD = 3 };

    if (outline->place != SPVW_PLACE_LOCAL_VARIABLE) {
        refine_ext_inst(outline, inst);
    } else if (inst->words[STORAGE_CLASS_WORD] != SPVW_STORAGE_CLASS_FUNCTION) {
        outline->place = SPVW_PLACE_GLOBAL_VARIABLE;
    }
}

/* Most uses are of an earlier result, and need no more than that. A label needs a closer look. */
static inline bool check_id(spvw_structure *state, const spvw_inst *inst,
                            const spvw_outline *outline, uint32_t word)
{
    return ((spvw_ref_mark(state->reader, inst->words[word]) & SPVW_REF_SEMANTIC) != 0 &&
            outline->forward < SPVW_FORWARD_LABEL) ||
           spvw_references_use(state, inst, outline, word);
}

/* The general way to check the operands from `first_word` on. */
static bool check_any_operands(spvw_structure *state, const spvw_inst *inst,
                               const spvw_outline *outline, uint32_t first_word)
{
    spvw_operands operands;
    spvw_operand operand;
    bool fine = true;

    spvw_operands_init(&operands, inst);
    while (fine && spvw_operands_next(&operands, &operand)) {
        if (operand.first_word >= first_word) {
            fine = spvw_kind_is_id(operand.kind)
                       ? check_id(state, inst, outline, operand.first_word)
                       : spvw_gating_check_operand(state, inst, operand.first_word, operand.kind);
        }
    }
    return fine;
}

/* Moves `*list` on to the parameters of an enumerant or mask bit, if it has some. Where more of the
 * outer list would follow those, the parameters' end sends the caller the general way. */
static uint32_t enter_item(const uint8_t **list, uint32_t space, uint32_t key)
{
    const spvw_item item = spvw_item_find(space, key);

    if (spvw_operand_lists[item.list] != SPVW_LIST_END) {
        *list = &spvw_operand_lists[item.list];
    }
    return spvw_entry_gate(item.entry);
}

/* Follows the operand list for as long as it is plain: no pair, no wide literal, and no mask of
 * several bits. The operands before the tail take one word each. */
static bool check_tail(spvw_structure *state, const spvw_inst *inst, const spvw_outline *outline)
{
    const uint8_t *list =
        &spvw_operand_lists[spvw_item_find(SPVW_SPACE_OPCODES, inst->opcode).list + outline->tail -
                            1];
    bool fine = true;

    for (uint32_t word = outline->tail; fine && word < inst->word_count; word++) {
        const uint32_t kind = *list & (SPVW_LIST_OPTIONAL - 1);
        const uint32_t category = spvw_spaces[kind].category;
        const uint32_t value = inst->words[word];

        if (kind == SPVW_LIST_END) {
            return check_any_operands(state, inst, outline, word);
        }
        list += list[1] != SPVW_LIST_REPEAT;
        if (category == SPVW_CATEGORY_ENUM) {
            fine = kind == SPVW_KIND_CAPABILITY ||
                   spvw_gating_check(state, inst, word, enter_item(&list, kind, value));
        } else if (category == SPVW_CATEGORY_ID) {
            fine = check_id(state, inst, outline, word);
        } else if (category == SPVW_CATEGORY_MASK && (value & (value - 1)) == 0) {
            fine = value == 0 || spvw_gating_check(state, inst, word,
                                                   enter_item(&list, kind, spvw_lowest_bit(value)));
        } else if (kind == SPVW_KIND_LITERAL_STRING) {
            while (inst->words[word] >> 24 != 0) {
                word++;
            }
        } else if (kind == SPVW_KIND_LITERAL_EXT_INST_INTEGER) {
            enter_item(&list, spvw_ext_set_space(inst->ext_set), value);
        } else if (kind != SPVW_KIND_LITERAL_INTEGER) {
            return check_any_operands(state, inst, outline, word);
        }
    }
    return fine;
}

static bool check_operands(spvw_structure *state, const spvw_inst *inst,
                           const spvw_outline *outline)
{
    const uint32_t end =
        outline->id_end == SPVW_OUTLINE_OPEN_END || outline->id_end > inst->word_count
            ? inst->word_count
            : outline->id_end;

    if (inst->type_id != 0 && (spvw_ref_mark(state->reader, inst->type_id) & SPVW_REF_TYPE) == 0) {
        return spvw_references_refuse_type(state, inst);
    }
    for (uint32_t word = outline->first_id; word < end; word++) {
        if (!check_id(state, inst, outline, word)) {
            return false;
        }
    }
    return outline->tail == 0 || outline->tail >= inst->word_count ||
           check_tail(state, inst, outline);
}

static bool check_ext_inst_gate(spvw_structure *state, const spvw_inst *inst)
{
    const spvw_item item =
        spvw_item_find(spvw_ext_set_space(inst->ext_set), inst->words[NUMBER_WORD]);

    return spvw_gating_check(state, inst, 0, spvw_entry_gate(item.entry));
}

/* The rules of the instructions that declare something about the module as a whole. */
static bool check_declaration(spvw_structure *state, const spvw_inst *inst, uint32_t place)
{
    const uint32_t after_condition = inst->opcode == SPVW_OP_CONDITIONAL_CAPABILITY_INTEL ||
                                     inst->opcode == SPVW_OP_CONDITIONAL_EXTENSION_INTEL;

    if (state->device != NULL && !spvw_device_check(state, inst)) {
        return false;
    }
    switch (place) {
    case SPVW_PLACE_CAPABILITY:
        spvw_gating_declare_capability(state, inst, 1 + after_condition);
        return true;
    case SPVW_PLACE_EXTENSION:
        return spvw_gating_declare_extension(state, inst, 1 + after_condition);
    case SPVW_PLACE_IMPORT:
        return spvw_gating_end_extensions(state) &&
               (!spvw_ext_set_is_non_semantic(inst->ext_set) ||
                spvw_gating_check(state, inst, 2, SPVW_GATE_NON_SEMANTIC));
    case SPVW_PLACE_MEMORY_MODEL:
        return spvw_gating_end_extensions(state);
    case SPVW_PLACE_SAMPLER_MODE:
        state->has_sampler_mode = true;
        return true;
    default:
        state->has_entry_point = true;
        return true;
    }
}

/* src/gen/emit_outlines.py lists the opcodes that come here. */
static bool check_own_rule(spvw_structure *state, const spvw_inst *inst, uint32_t place)
{
    switch (inst->opcode) {
    case SPVW_OP_EXT_INST:
        return check_ext_inst_gate(state, inst);
    case SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR:
        return spvw_references_check_forward_refs(state, inst);
    case SPVW_OP_TYPE_INT:
    case SPVW_OP_TYPE_FLOAT:
        return spvw_gating_check_width(state, inst);
    case SPVW_OP_SPEC_CONSTANT_OP:
        return spvw_gating_check_spec_op(state, inst);
    case SPVW_OP_FUNCTION_END:
        return spvw_layout_end_function(state, inst) && spvw_references_end_function(state, inst);
    case SPVW_OP_SOURCE_CONTINUED:
        return spvw_layout_check_continuation(state, inst, SPVW_OP_SOURCE);
    case SPVW_OP_TYPE_STRUCT_CONTINUED_INTEL:
        return spvw_layout_check_continuation(state, inst, SPVW_OP_TYPE_STRUCT);
    case SPVW_OP_CONSTANT_COMPOSITE_CONTINUED_INTEL:
        return spvw_layout_check_continuation(state, inst, SPVW_OP_CONSTANT_COMPOSITE);
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE_CONTINUED_INTEL:
        return spvw_layout_check_continuation(state, inst, SPVW_OP_SPEC_CONSTANT_COMPOSITE);
    case SPVW_OP_COMPOSITE_CONSTRUCT_CONTINUED_INTEL:
        return spvw_layout_check_continuation(state, inst, SPVW_OP_COMPOSITE_CONSTRUCT);
    case SPVW_OP_GRAPH_ENTRY_POINT_ARM:
        state->has_graph_entry_point = true;
        return true;
    case SPVW_OP_IMAGE_SPARSE_SAMPLE_PROJ_IMPLICIT_LOD:
    case SPVW_OP_IMAGE_SPARSE_SAMPLE_PROJ_EXPLICIT_LOD:
    case SPVW_OP_IMAGE_SPARSE_SAMPLE_PROJ_DREF_IMPLICIT_LOD:
    case SPVW_OP_IMAGE_SPARSE_SAMPLE_PROJ_DREF_EXPLICIT_LOD:
        return spvw_structure_fail(state, SPVW_CODE_RESERVED_OPCODE, inst, 0);
    default:
        return check_declaration(state, inst, place);
    }
}

static bool define_result(spvw_structure *state, const spvw_inst *inst, const spvw_outline *outline)
{
    uint32_t mark = SPVW_REF_DEFINED;

    mark |= (outline->flags & SPVW_OUTLINE_NON_SEMANTIC) == 0 ? SPVW_REF_SEMANTIC : 0;
    mark |= (outline->flags & SPVW_OUTLINE_TYPE) != 0 ? SPVW_REF_TYPE : 0;
    mark |= outline->place == SPVW_PLACE_LABEL ? SPVW_REF_LABEL : 0;
    return spvw_references_define(state, inst, mark);
}

static bool check_instruction(spvw_structure *state, const spvw_inst *inst)
{
    const uint32_t entry = opcode_entry(inst->opcode);
    const spvw_outline *outline = &outlines[entry_outlines[entry]];
    spvw_outline refined;

    if ((outline->flags & SPVW_OUTLINE_REFINED) != 0) {
        refined = *outline;
        refine(&refined, inst);
        outline = &refined;
    }
    return spvw_layout_check(state, inst, outline->place) &&
           ((outline->flags & SPVW_OUTLINE_GATED) == 0 ||
            spvw_gating_check(state, inst, 0, spvw_entry_gate(entry))) &&
           check_operands(state, inst, outline) &&
           ((outline->flags & SPVW_OUTLINE_RULE) == 0 ||
            check_own_rule(state, inst, outline->place)) &&
           (inst->result_id == 0 || define_result(state, inst, outline));
}

spvw_flow spvw_structure_take(void *user, const spvw_inst *inst)
{
    spvw_structure *state = user;

    if (!check_instruction(state, inst)) {
        return SPVW_STOP;
    }
    state->previous_word = inst->words[0];
    return state->visitor.on_instruction != NULL
               ? state->visitor.on_instruction(state->visitor.user, inst)
               : SPVW_CONTINUE;
}
