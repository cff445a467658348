/* The features for keeping 8- and 16-bit numbers in memory.
 *
 * A variable needs the feature for its data, or else shaderUntypedPointers. An access needs the
 * same, since there may be no variable to go by, and also the feature for the size that it moves.
 */
#include "client/layout/measures.h"
#include "client/vulkan/runtime/runtime.h"
#include "rules/core/memory.h"

enum {
    HOLDS_8_BITS = SPVW_HAS_INT8,
    HOLDS_16_BITS = SPVW_HAS_INT16 | SPVW_HAS_FLOAT16 | SPVW_HAS_BFLOAT16,
    HOLDS_NARROW = HOLDS_8_BITS | HOLDS_16_BITS
};

typedef struct narrow_features {
    spvw_clause bytes, halves; /* the first also allows the second */
    bool needs_block;          /* they are only about a Block */
} narrow_features;

static const narrow_features *narrow_features_of(uint32_t storage_class)
{
    static const narrow_features buffers = {SPVW_CLAUSE(BUFFER_8_BIT, STORAGE_BUFFER8_BIT_ACCESS),
                                            SPVW_CLAUSE(BUFFER_16_BIT, STORAGE_BUFFER16_BIT_ACCESS),
                                            false};
    static const narrow_features uniforms = {
        SPVW_CLAUSE(UNIFORM_8_BIT, UNIFORM_AND_STORAGE_BUFFER8_BIT_ACCESS),
        SPVW_CLAUSE(UNIFORM_16_BIT, UNIFORM_AND_STORAGE_BUFFER16_BIT_ACCESS), true};
    static const narrow_features pushed = {SPVW_CLAUSE(PUSH_8_BIT, STORAGE_PUSH_CONSTANT8),
                                           SPVW_CLAUSE(PUSH_16_BIT, STORAGE_PUSH_CONSTANT16),
                                           false};
    static const narrow_features shared = {
        SPVW_CLAUSE(SHARED_8_BIT, WORKGROUP_MEMORY_EXPLICIT_LAYOUT8_BIT_ACCESS),
        SPVW_CLAUSE(SHARED_16_BIT, WORKGROUP_MEMORY_EXPLICIT_LAYOUT16_BIT_ACCESS), true};

    switch (storage_class) {
    case SPVW_STORAGE_CLASS_STORAGE_BUFFER:
    case SPVW_STORAGE_CLASS_SHADER_RECORD_BUFFER_KHR:
    case SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER:
        return &buffers;
    case SPVW_STORAGE_CLASS_UNIFORM:
        return &uniforms;
    case SPVW_STORAGE_CLASS_PUSH_CONSTANT:
        return &pushed;
    case SPVW_STORAGE_CLASS_WORKGROUP:
        return &shared;
    default:
        return NULL;
    }
}

/* Those for the memory that a pointer leads into; or NULL if it needs none, or may not. */
static const narrow_features *narrow_features_at(const spvw_checker *checker, uint32_t pointer)
{
    const narrow_features *features =
        narrow_features_of(spvw_storage_class(checker, spvw_type_of(checker, pointer)));
    const uint32_t *root = spvw_def(checker, spvw_root_of(&checker->model, pointer));
    const uint32_t leaf = spvw_leaves_of(checker, spvw_variable_data_type(checker, root)).type;

    return features != NULL &&
                   (!features->needs_block || spvw_is_marked(checker, leaf, SPVW_MARK(BLOCK)))
               ? features
               : NULL;
}

static bool surely_stores(const spvw_checker *checker, const narrow_features *features,
                          uint32_t holds)
{
    return spvw_surely_has(checker, features->bytes.item) ||
           ((holds & HOLDS_8_BITS) == 0 && spvw_surely_has(checker, features->halves.item));
}

static spvw_rule storage_rule(const narrow_features *features, uint32_t holds)
{
    return (holds & HOLDS_8_BITS) != 0 ? features->bytes.rule : features->halves.rule;
}

/* `otherwise` is one more item that will do, or SPVW_VK_NONE. */
static spvw_vk_choice storage_choice(const narrow_features *features, uint32_t holds,
                                     spvw_vk otherwise)
{
    const uint16_t bytes = (uint16_t)features->bytes.item, halves = (uint16_t)features->halves.item;

    return (holds & HOLDS_8_BITS) != 0
               ? (spvw_vk_choice){.items = {bytes, (uint16_t)otherwise}}
               : (spvw_vk_choice){.items = {halves, bytes, (uint16_t)otherwise}};
}

static bool demand_data(spvw_checker *checker, const spvw_inst *inst,
                        const narrow_features *features, uint32_t holds)
{
    return spvw_demand_any(checker, inst, 0, storage_rule(features, holds),
                           storage_choice(features, holds, SPVW_VK_SHADER_UNTYPED_POINTERS));
}

/* The narrow data that a piece of this size is like. */
static uint32_t holdings_of_piece(uint64_t bytes)
{
    return bytes % 4 == 0 ? 0 : bytes % 2 == 0 ? HOLDS_16_BITS : HOLDS_8_BITS;
}

bool spvw_check_vk_narrow_type(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_runtime(checker)->narrow |= spvw_holds(checker, inst->result_id) & HOLDS_NARROW;
    return true;
}

bool spvw_check_vk_narrow_variable(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t storage_class = inst->words[SPVW_VARIABLE_CLASS];
    const uint32_t holds = spvw_runtime(checker)->narrow != 0
                               ? spvw_holds(checker, spvw_variable_data_type(checker, inst->words))
                               : 0;

    if ((holds & HOLDS_NARROW) == 0) {
        return true;
    }
    if (storage_class == SPVW_STORAGE_CLASS_INPUT || storage_class == SPVW_STORAGE_CLASS_OUTPUT) {
        return (holds & HOLDS_16_BITS) == 0 ||
               spvw_demand(checker, inst, 0, SPVW_RULE_VK_INTERFACE_16_BIT,
                           SPVW_VK_STORAGE_INPUT_OUTPUT16);
    }
    const narrow_features *features = narrow_features_at(checker, inst->result_id);

    if (features == NULL || surely_stores(checker, features, holds)) {
        return true;
    }
    spvw_runtime(checker)->may_lack_narrow = true;
    return demand_data(checker, inst, features, holds);
}

static bool check_narrow_access(spvw_checker *checker, const spvw_inst *inst)
{
    const bool is_load = inst->opcode == SPVW_OP_LOAD;

    if (!is_load && inst->opcode != SPVW_OP_STORE) {
        return true;
    }
    const uint32_t type = is_load ? inst->type_id : spvw_operand_type(checker, inst, 2);
    const uint32_t holds = spvw_holds(checker, type) & HOLDS_NARROW;
    const narrow_features *features =
        holds != 0 ? narrow_features_at(checker, inst->words[is_load ? 3 : 1]) : NULL;

    if (features == NULL) {
        return true;
    }
    /* The pieces in which an aggregate moves are not known. */
    const uint32_t piece = spvw_is(checker, type, SPVW_IS_NUMBER | SPVW_IS_SCALAR_OR_VECTOR)
                               ? holdings_of_piece((uint64_t)spvw_component_width(checker, type) /
                                                   8 * spvw_component_count(checker, type))
                               : 0;

    return demand_data(checker, inst, features, holds) &&
           (piece == 0 || spvw_demand_any(checker, inst, 0, storage_rule(features, holds),
                                          storage_choice(features, piece, SPVW_VK_NONE)));
}

bool spvw_check_vk_narrow_accesses(spvw_checker *checker)
{
    const spvw_runtime_state *state = spvw_runtime(checker);

    if (state->narrow == 0) {
        return true;
    }
    const bool may_lack =
        state->may_lack_narrow ||
        spvw_has_capability(checker, SPVW_CAPABILITY_UNTYPED_POINTERS_KHR) ||
        (checker->addressing_model == SPVW_ADDRESSING_MODEL_PHYSICAL_STORAGE_BUFFER64 &&
         !surely_stores(checker, narrow_features_of(SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER),
                        state->narrow));

    return !may_lack || spvw_check_each_judged(checker, check_narrow_access);
}

bool spvw_check_vk_narrow_copy(spvw_checker *checker, const spvw_inst *inst)
{
    enum { TARGET = 1, SIZE = 3 };
    uint64_t size;

    if (!spvw_constant_if_known(checker, inst->words[SIZE], &size) || size % 4 == 0) {
        return true;
    }
    for (uint32_t word = TARGET; word < SIZE; word++) {
        const narrow_features *features = narrow_features_at(checker, inst->words[word]);

        if (features != NULL &&
            !spvw_demand_any(checker, inst, SIZE, SPVW_RULE_VK_NARROW_COPY,
                             storage_choice(features, holdings_of_piece(size), SPVW_VK_NONE))) {
            return false;
        }
    }
    return true;
}
