/* OpenGL's variables, built-ins and entry points. */
#include "client/client.h"

#include "module/notes.h"
#include "rules/core/memory.h"
#include "rules/flow/entry_points.h"

enum { STORAGE_CLASS = 3 };

#define INTERPOLATIONS                                                                             \
    (SPVW_MARK(FLAT) | SPVW_MARK(NO_PERSPECTIVE) | SPVW_MARK(SAMPLE) | SPVW_MARK(CENTROID))

/* What a variable holds, inside any arrays. */
static uint32_t element_of(const spvw_checker *checker, const uint32_t *variable)
{
    const uint32_t type = spvw_variable_data_type(checker, variable);

    return spvw_array_element(checker, type) != 0
               ? ((const spvw_aggregate *)spvw_record_of(&checker->model, type))->array.element
               : type;
}

bool spvw_check_gl_variable(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t storage = inst->words[STORAGE_CLASS];
    const uint32_t data = spvw_variable_data_type(checker, inst->words);
    const uint32_t element = element_of(checker, inst->words);
    const bool is_uniform = storage == SPVW_STORAGE_CLASS_UNIFORM;
    const bool is_storage =
        storage == SPVW_STORAGE_CLASS_STORAGE_BUFFER ||
        (is_uniform && spvw_is_marked(checker, element, SPVW_MARK(BUFFER_BLOCK)));

    return (storage == SPVW_STORAGE_CLASS_INPUT || storage == SPVW_STORAGE_CLASS_OUTPUT ||
            !spvw_is_marked(checker, inst->result_id, INTERPOLATIONS) ||
            spvw_refuse(checker, inst, STORAGE_CLASS, SPVW_RULE_GL_INTERPOLATED_INTERFACE)) &&
           (storage != SPVW_STORAGE_CLASS_ATOMIC_COUNTER ||
            spvw_is_sized(checker, element, SPVW_IS_UNSIGNED | SPVW_IS_SCALAR, 32, 1) ||
            spvw_refuse(checker, inst, 1, SPVW_RULE_GL_COUNTER_TYPE)) &&
           (!(is_uniform || is_storage) || !spvw_is_block(checker, element) ||
            spvw_is_marked(checker, inst->result_id, SPVW_MARK(BINDING)) ||
            spvw_refuse(checker, inst, 0, SPVW_RULE_GL_BLOCK_BINDING)) &&
           ((spvw_holds(checker, data) & SPVW_HAS_RUNTIME_ARRAY) == 0 ||
            (is_storage && (spvw_traits(checker, data) & SPVW_IS_UNBOUNDED) == 0) ||
            spvw_refuse(checker, inst, 1, SPVW_RULE_GL_RUNTIME_ARRAY_IN_BUFFER));
}

/* A built-in of an extension or of kernels is held back by its capability. */
static bool has_built_in(const spvw_checker *checker, uint32_t built_in)
{
    switch (built_in) {
    case SPVW_BUILT_IN_VERTEX_INDEX:
    case SPVW_BUILT_IN_INSTANCE_INDEX:
        return false;
    case SPVW_BUILT_IN_GLOBAL_INVOCATION_ID:
    case SPVW_BUILT_IN_LOCAL_INVOCATION_ID:
    case SPVW_BUILT_IN_LOCAL_INVOCATION_INDEX:
    case SPVW_BUILT_IN_NUM_WORKGROUPS:
    case SPVW_BUILT_IN_WORKGROUP_ID:
    case SPVW_BUILT_IN_WORKGROUP_SIZE:
        return spvw_when(checker, SPVW_WHEN_OPENGL4_3);
    case SPVW_BUILT_IN_HELPER_INVOCATION:
        return spvw_when(checker, SPVW_WHEN_OPENGL4_5);
    default:
        return true;
    }
}

bool spvw_check_gl_built_in(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = inst->opcode == SPVW_OP_DECORATE ? 2 : 3;

    return inst->words[word] != SPVW_DECORATION_BUILT_IN ||
           has_built_in(checker, inst->words[word + 1]) ||
           spvw_refuse(checker, inst, word + 1, SPVW_RULE_GL_BUILT_IN);
}

static bool check_listing(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                          uint32_t stage)
{
    const uint32_t *variable = spvw_def(checker, inst->words[word]);
    const spvw_mark_set marks = spvw_marks(checker, inst->words[word]);
    const bool is_input = variable[STORAGE_CLASS] == SPVW_STORAGE_CLASS_INPUT;
    const bool is_colour =
        variable[STORAGE_CLASS] == SPVW_STORAGE_CLASS_OUTPUT && stage == SPVW_IN_FRAGMENT;
    const bool is_attribute = is_input && stage == SPVW_IN_VERTEX;

    return ((marks & SPVW_MARK(PATCH)) == 0 ||
            (stage & (SPVW_IN_VERTEX | SPVW_IN_GEOMETRY | SPVW_IN_FRAGMENT)) == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_GL_PATCH_IN_TESSELLATION)) &&
           ((marks & INTERPOLATIONS) == 0 || !(is_colour || is_attribute) ||
            spvw_refuse(checker, inst, word, SPVW_RULE_GL_INTERPOLATED_BETWEEN_STAGES)) &&
           (!(is_colour || is_attribute) ||
            (marks & (SPVW_MARK(LOCATION) | SPVW_MARK(BUILT_IN))) != 0 ||
            spvw_is_block(checker, element_of(checker, variable)) ||
            spvw_refuse(checker, inst, word, SPVW_RULE_GL_OUTER_LOCATION)) &&
           (!is_colour ||
            (spvw_holds(checker, spvw_variable_data_type(checker, variable)) & SPVW_HAS_64_BITS) ==
                0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_GL_COLOUR_WIDTH));
}

bool spvw_check_gl_entry_point(spvw_checker *checker, const spvw_inst *inst)
{
    enum { MODEL = 1, FUNCTION };
    const uint32_t stage = spvw_model_bit(inst->words[MODEL]);
    bool passes = stage != SPVW_IN_GL_COMPUTE ||
                  (spvw_refuse(checker, inst, MODEL, SPVW_RULE_GL_COMPUTE_VERSION) &&
                   ((checker->model.all_marks & SPVW_MARK_WORKGROUP_SIZE) != 0 ||
                    spvw_notes_mode(&checker->model, inst->words[FUNCTION],
                                    SPVW_EXECUTION_MODE_LOCAL_SIZE) != NULL ||
                    spvw_refuse(checker, inst, FUNCTION, SPVW_RULE_GL_WORKGROUP_SIZED)));

    for (uint32_t word = spvw_entry_interface_word(checker, inst->word_offset);
         passes && word < inst->word_count; word++) {
        passes = check_listing(checker, inst, word, stage);
    }
    return passes;
}
