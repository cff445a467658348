/* What a variable of each storage class may hold under Vulkan, and the decorations that it needs.
 */
#include "client/vulkan/standalone/storage_classes.h"
#include "module/notes.h"
#include "rules/core/decorations.h"
#include "rules/core/memory.h"

enum {
    VARIABLE_CLASS = 3,
    /* The holdings that only some storage classes allow. */
    RARE_HOLDINGS = SPVW_HAS_RUNTIME_ARRAY | SPVW_HAS_INVARIANT | SPVW_HAS_ENCODING |
                    SPVW_HAS_LONG_VECTOR | SPVW_HAS_ID_VECTOR | SPVW_HAS_SPECIALIZED_ARRAY
};

static bool refuse_class(spvw_checker *checker, const spvw_inst *inst, spvw_rule rule)
{
    return spvw_refuse(checker, inst, VARIABLE_CLASS, rule);
}

static bool check_vk_initializer(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                 uint32_t flags)
{
    return ((flags & SPVW_CLASS_INITIALIZERS) != 0 ||
            refuse_class(checker, inst, SPVW_RULE_VK_INITIALIZER_STORAGE_CLASS)) &&
           (inst->words[VARIABLE_CLASS] != SPVW_STORAGE_CLASS_WORKGROUP ||
            spvw_opcode_of(checker, inst->words[word]) == SPVW_OP_CONSTANT_NULL ||
            spvw_refuse(checker, inst, word, SPVW_RULE_VK_WORKGROUP_INITIALIZER_NULL));
}

static bool is_opaque_resource(uint32_t opcode)
{
    return opcode == SPVW_OP_TYPE_SAMPLED_IMAGE || opcode == SPVW_OP_TYPE_IMAGE ||
           opcode == SPVW_OP_TYPE_SAMPLER || opcode == SPVW_OP_TYPE_ACCELERATION_STRUCTURE_KHR ||
           opcode == SPVW_OP_TYPE_TENSOR_ARM;
}

static bool check_buffer_block(spvw_checker *checker, const spvw_inst *inst, uint32_t type,
                               spvw_rule type_rule)
{
    const bool is_uniform = inst->words[VARIABLE_CLASS] == SPVW_STORAGE_CLASS_UNIFORM;

    if (spvw_opcode_of(checker, type) != SPVW_OP_TYPE_STRUCT) {
        return refuse_class(checker, inst, type_rule);
    }
    return spvw_is_marked(checker, type, is_uniform ? SPVW_MARK_ANY_BLOCK : SPVW_MARK(BLOCK)) ||
           spvw_refuse_expecting(
               checker, inst, 0,
               is_uniform ? SPVW_RULE_VK_UNIFORM_IS_BLOCK : SPVW_RULE_VK_BUFFER_IS_BLOCK, type);
}

static bool check_data_type(spvw_checker *checker, const spvw_inst *inst, uint32_t type)
{
    switch (inst->words[VARIABLE_CLASS]) {
    case SPVW_STORAGE_CLASS_UNIFORM_CONSTANT:
        return is_opaque_resource(spvw_opcode_of(checker, spvw_unarrayed(checker, type))) ||
               refuse_class(checker, inst, SPVW_RULE_VK_UNIFORM_CONSTANT_TYPE);
    case SPVW_STORAGE_CLASS_UNIFORM:
    case SPVW_STORAGE_CLASS_STORAGE_BUFFER:
        return check_buffer_block(checker, inst, spvw_unarrayed(checker, type),
                                  SPVW_RULE_VK_BUFFER_TYPE);
    case SPVW_STORAGE_CLASS_PUSH_CONSTANT:
        return check_buffer_block(checker, inst, type, SPVW_RULE_VK_PUSH_CONSTANT_TYPE);
    case SPVW_STORAGE_CLASS_TILE_IMAGE_EXT:
        return spvw_is_marked(checker, inst->result_id, SPVW_MARK(LOCATION)) ||
               spvw_refuse(checker, inst, 0, SPVW_RULE_VK_TILE_IMAGE_LOCATED);
    default:
        return true;
    }
}

static bool check_typeless(spvw_checker *checker, const spvw_inst *inst)
{
    if (inst->words[VARIABLE_CLASS] != SPVW_STORAGE_CLASS_UNIFORM_CONSTANT) {
        return refuse_class(checker, inst, SPVW_RULE_VK_UNTYPED_HAS_DATA_TYPE);
    }
    return spvw_heap_of(checker, inst->result_id) != 0 ||
           refuse_class(checker, inst, SPVW_RULE_VK_UNTYPED_IS_HEAP);
}

/* For a type that holds a runtime array. By default, one that lies deeper is not judged. */
static bool check_runtime_array(spvw_checker *checker, const spvw_inst *inst, uint32_t type)
{
    const uint32_t *def = spvw_def(checker, type);
    const uint32_t storage_class = inst->words[VARIABLE_CLASS];
    const bool is_buffer = storage_class == SPVW_STORAGE_CLASS_UNIFORM ||
                           storage_class == SPVW_STORAGE_CLASS_STORAGE_BUFFER;

    if (spvw_def_opcode(def) == SPVW_OP_TYPE_RUNTIME_ARRAY) {
        return spvw_refuse(checker, inst, 0, SPVW_RULE_VK_DESCRIPTOR_ARRAY_CAPABILITY) &&
               (is_buffer || storage_class == SPVW_STORAGE_CLASS_UNIFORM_CONSTANT ||
                refuse_class(checker, inst, SPVW_RULE_VK_RUNTIME_ARRAY_STORAGE_CLASS));
    }
    const bool is_member =
        spvw_def_opcode(def) == SPVW_OP_TYPE_STRUCT &&
        spvw_opcode_of(checker, def[spvw_def_word_count(def) - 1]) == SPVW_OP_TYPE_RUNTIME_ARRAY;

    return is_buffer || !(is_member || spvw_when(checker, SPVW_WHEN_STRICT)) ||
           refuse_class(checker, inst, SPVW_RULE_VK_RUNTIME_ARRAY_STORAGE_CLASS);
}

/* For a type that holds an Invariant member. By default, one that lies deeper is not judged. */
static bool check_invariant_members(spvw_checker *checker, const spvw_inst *inst, uint32_t type)
{
    const uint32_t *def = spvw_def(checker, type);
    const uint32_t count =
        spvw_def_opcode(def) == SPVW_OP_TYPE_STRUCT ? spvw_def_word_count(def) - 2 : 0;
    const uint32_t first = spvw_notes_search(&checker->model, type, 0, SPVW_NOTE_DECORATION, 0);
    uint32_t index = first;
    spvw_mark_set marks = spvw_when(checker, SPVW_WHEN_STRICT) ? SPVW_MARK(INVARIANT) : 0;

    for (uint32_t member = 0; member < count; member++) {
        marks |= spvw_marks_gather(&checker->model, &index, type, member);
    }
    return ((marks & SPVW_MARK(INVARIANT)) == 0 ||
            refuse_class(checker, inst, SPVW_RULE_VK_INVARIANT_STORAGE_CLASS)) &&
           spvw_spend(checker, inst->word_offset, (uint64_t)count + (index - first));
}

/* The holdings of what the type is made of. An input or an output may be arrayed once more. */
static uint32_t part_holdings(const spvw_checker *checker, uint32_t type, uint32_t flags)
{
    const uint32_t element = spvw_array_element(checker, type);
    const uint32_t inner =
        (flags & SPVW_CLASS_VARYING) != 0 ? spvw_array_element(checker, element) : 0;

    return spvw_holds(checker, inner != 0 ? inner : element != 0 ? element : type);
}

static bool check_specialized_sizes(spvw_checker *checker, const spvw_inst *inst, uint32_t type,
                                    uint32_t flags)
{
    const uint32_t storage_class = inst->words[VARIABLE_CLASS];
    const bool is_workgroup = storage_class == SPVW_STORAGE_CLASS_WORKGROUP;
    const bool is_laid_out =
        (flags & SPVW_CLASS_LAID_OUT) != 0 || (is_workgroup && spvw_is_block(checker, type));

    if (is_laid_out && (spvw_holds(checker, type) & SPVW_HAS_SPECIALIZED_VECTOR) != 0) {
        return refuse_class(checker, inst, SPVW_RULE_VK_SPECIALIZED_VECTOR);
    }
    return spvw_storage_class_is_private(storage_class) || (is_workgroup && !is_laid_out) ||
           (part_holdings(checker, type, flags) & SPVW_HAS_SPECIALIZED_ARRAY) == 0 ||
           refuse_class(checker, inst, SPVW_RULE_VK_SPECIALIZED_ARRAY);
}

static bool check_rare_holdings(spvw_checker *checker, const spvw_inst *inst, uint32_t type,
                                uint32_t flags)
{
    const uint32_t holds = spvw_holds(checker, type);
    const bool is_varying = (flags & SPVW_CLASS_VARYING) != 0;

    return ((holds & SPVW_HAS_RUNTIME_ARRAY) == 0 || check_runtime_array(checker, inst, type)) &&
           ((holds & SPVW_HAS_INVARIANT) == 0 || is_varying ||
            check_invariant_members(checker, inst, type)) &&
           ((holds & SPVW_HAS_BFLOAT16) == 0 || !is_varying ||
            refuse_class(checker, inst, SPVW_RULE_VK_NO_BFLOAT16_VARYING)) &&
           ((holds & SPVW_HAS_FLOAT8) == 0 || !is_varying ||
            refuse_class(checker, inst, SPVW_RULE_VK_NO_FLOAT8_VARYING)) &&
           ((holds & SPVW_HAS_ID_VECTOR) == 0 ||
            spvw_storage_class_is_private(inst->words[VARIABLE_CLASS]) ||
            refuse_class(checker, inst, SPVW_RULE_VK_COOPERATIVE_VECTOR_PRIVATE)) &&
           ((holds & SPVW_HAS_LONG_VECTOR) == 0 || (flags & SPVW_CLASS_LONG_VECTORS) != 0 ||
            refuse_class(checker, inst, SPVW_RULE_VK_LONG_VECTOR_STORAGE_CLASS)) &&
           check_specialized_sizes(checker, inst, type, flags);
}

static bool check_vk_marks(spvw_checker *checker, const spvw_inst *inst, uint32_t flags)
{
    const spvw_mark_set marks = spvw_marks(checker, inst->result_id);

    if ((flags & SPVW_CLASS_RESOURCE) == 0) {
        if ((marks & (SPVW_MARK(DESCRIPTOR_SET) | SPVW_MARK(BINDING))) != 0) {
            return refuse_class(checker, inst, SPVW_RULE_VK_BINDING_STORAGE_CLASS);
        }
    } else if (spvw_lacks_binding(checker, inst->words)) {
        if (!spvw_when(checker, SPVW_WHEN_BEFORE_HLSL_LEGALIZATION)) {
            return spvw_refuse(checker, inst, 0, SPVW_RULE_VK_RESOURCE_BOUND);
        }
        spvw_state(checker)->standalone.has_unbound = true;
    }
    return ((marks & SPVW_MARK(INPUT_ATTACHMENT_INDEX)) == 0 ||
            inst->words[VARIABLE_CLASS] == SPVW_STORAGE_CLASS_UNIFORM_CONSTANT ||
            refuse_class(checker, inst, SPVW_RULE_VK_INPUT_ATTACHMENT_STORAGE_CLASS)) &&
           ((marks & SPVW_MARK(INVARIANT)) == 0 || (flags & SPVW_CLASS_VARYING) != 0 ||
            refuse_class(checker, inst, SPVW_RULE_VK_INVARIANT_STORAGE_CLASS));
}

bool spvw_check_vk_variable(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t type = spvw_variable_data_type(checker, inst->words);
    const bool is_rare = (spvw_holds(checker, type) & RARE_HOLDINGS) != 0;

    if (inst->words[VARIABLE_CLASS] == SPVW_STORAGE_CLASS_FUNCTION && !is_rare &&
        (spvw_traits(checker, inst->result_id) & SPVW_IS_MARKED) == 0) {
        return true;
    }
    spvw_standalone_state *state = &spvw_state(checker)->standalone;
    const uint32_t flags = spvw_class_flags(inst->words[VARIABLE_CLASS]);
    const uint32_t initializer_word = inst->opcode == SPVW_OP_VARIABLE ? 4 : 5;

    state->single_repeated |= state->single_seen & flags;
    state->single_seen |= flags & SPVW_CLASS_SINGLE;
    return (inst->word_count <= initializer_word ||
            check_vk_initializer(checker, inst, initializer_word, flags)) &&
           (type != 0 ? check_data_type(checker, inst, type) : check_typeless(checker, inst)) &&
           (!is_rare || check_rare_holdings(checker, inst, type, flags)) &&
           check_vk_marks(checker, inst, flags);
}
