/* Which memory needs an explicit layout, by which rules, and which must have none. */
#include "client/layout/layouts.h"
#include "client/vulkan/device/demands.h"
#include "client/vulkan/device/record.h"
#include "rules/core/decorations.h"
#include "rules/pipeline/judged.h"

enum { CLASS_WORD = 3, POINTER_CLASS_WORD = 2, POINTEE_WORD = 3 };

static uint32_t scalar_flag(uint32_t storage_class)
{
    return storage_class == SPVW_STORAGE_CLASS_WORKGROUP ? SPVW_WHEN_WORKGROUP_SCALAR_BLOCK_LAYOUT
                                                         : SPVW_WHEN_SCALAR_BLOCK_LAYOUT;
}

/* The one of spvw_layouts that holds for `type` under the flags in `when`. */
static uint32_t layout_for(const spvw_checker *checker, uint32_t when, uint32_t storage_class,
                           uint32_t type)
{
    const bool is_extended = storage_class == SPVW_STORAGE_CLASS_UNIFORM &&
                             (when & SPVW_WHEN_UNIFORM_BUFFER_STANDARD_LAYOUT) == 0 &&
                             !spvw_is_marked(checker, type, SPVW_MARK(BUFFER_BLOCK));

    if ((when & scalar_flag(storage_class)) != 0) {
        return SPVW_LAYOUT_SCALAR;
    }
    return (is_extended ? SPVW_LAYOUT_EXTENDED : (uint32_t)SPVW_LAYOUT_BASE)
           << ((when & SPVW_WHEN_RELAX_BLOCK_LAYOUT) != 0);
}

/* Whether a type that has its offsets would pass with these flags too. */
static bool passes_under(const spvw_checker *checker, uint32_t when, uint32_t storage_class,
                         uint32_t type)
{
    return (layout_for(checker, checker->structure.when | when, storage_class, type) &
            spvw_broken_layouts(checker, type)) == 0;
}

/* The mildest flag under which the type would pass, or "". */
static const char *remedy_for(const spvw_checker *checker, uint32_t storage_class, uint32_t type)
{
    static const struct {
        uint32_t when;
        char flag[36];
    } remedies[] = {
        {SPVW_WHEN_RELAX_BLOCK_LAYOUT, "--relax-block-layout"},
        {SPVW_WHEN_UNIFORM_BUFFER_STANDARD_LAYOUT, "--uniform-buffer-standard-layout"},
        {SPVW_WHEN_SCALAR_BLOCK_LAYOUT, "--scalar-block-layout"},
        {SPVW_WHEN_WORKGROUP_SCALAR_BLOCK_LAYOUT, "--workgroup-scalar-block-layout"},
    };

    for (size_t i = 0; i < sizeof remedies / sizeof remedies[0]; i++) {
        if (passes_under(checker, remedies[i].when, storage_class, type)) {
            return remedies[i].flag;
        }
    }
    return "";
}

static bool is_laid_out(const spvw_checker *checker, uint32_t storage_class, uint32_t type)
{
    return spvw_when(checker, SPVW_WHEN_SKIP_BLOCK_LAYOUT) ||
           ((spvw_holds(checker, type) & SPVW_LACKS_OFFSET) == 0 &&
            (spvw_broken_layouts(checker, type) &
             layout_for(checker, checker->structure.when, storage_class, type)) == 0);
}

/* Records what would allow a type that only breaks the standard layout. */
static void demand_layout(const spvw_checker *checker, uint32_t storage_class, uint32_t type)
{
    enum {
        RELAX = SPVW_WHEN_RELAX_BLOCK_LAYOUT,
        UNIFORM = SPVW_WHEN_UNIFORM_BUFFER_STANDARD_LAYOUT
    };
    spvw_demands *demands = spvw_device_of(checker)->demands;
    const bool suits_relaxed = passes_under(checker, RELAX, storage_class, type);
    const bool suits_uniform = passes_under(checker, UNIFORM, storage_class, type);
    const uint16_t scalar = storage_class == SPVW_STORAGE_CLASS_WORKGROUP
                                ? SPVW_VK_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_SCALAR_BLOCK_LAYOUT
                                : SPVW_VK_SCALAR_BLOCK_LAYOUT;
    const uint16_t uniform = SPVW_VK_UNIFORM_BUFFER_STANDARD_LAYOUT;
    spvw_block_layout layout = SPVW_BLOCK_LAYOUT_RELAXED;

    if (!passes_under(checker, RELAX | UNIFORM, storage_class, type) && !suits_uniform) {
        spvw_record_limit(demands, (spvw_vk)scalar, 1);
        demands->layout = SPVW_BLOCK_LAYOUT_SCALAR;
        return;
    }
    if (suits_relaxed || !suits_uniform) {
        spvw_record_choice(
            demands,
            &(spvw_vk_choice){.items = {SPVW_VK_VERSION_1_1, SPVW_VK_KHR_RELAXED_BLOCK_LAYOUT,
                                        scalar, suits_uniform ? uniform : 0}});
    }
    if (!suits_relaxed) {
        spvw_record_choice(demands, &(spvw_vk_choice){.items = {uniform, scalar}});
        layout = SPVW_BLOCK_LAYOUT_UNIFORM_BUFFER_STANDARD;
    }
    demands->layout = layout > demands->layout ? layout : demands->layout;
}

static bool require_layout(spvw_checker *checker, const spvw_inst *inst, uint32_t storage_class,
                           uint32_t type)
{
    if (is_laid_out(checker, storage_class, type)) {
        return true;
    }
    if ((spvw_holds(checker, type) & SPVW_LACKS_OFFSET) != 0) {
        return spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_LAYOUT_HAS_OFFSETS, type);
    }
    if (spvw_finds_needs(checker)) {
        if (!passes_under(checker, scalar_flag(storage_class), storage_class, type)) {
            return spvw_refuse_layout(checker, inst, type, SPVW_LAYOUT_SCALAR, "");
        }
        demand_layout(checker, storage_class, type);
        return true;
    }
    return spvw_refuse_layout(checker, inst, type,
                              layout_for(checker, checker->structure.when, storage_class, type),
                              remedy_for(checker, storage_class, type));
}

static bool forbids_layout(const spvw_checker *checker, uint32_t storage_class)
{
    switch (storage_class) {
    case SPVW_STORAGE_CLASS_FUNCTION:
    case SPVW_STORAGE_CLASS_PRIVATE:
        return spvw_has_version(checker, 5);
    case SPVW_STORAGE_CLASS_WORKGROUP:
        return !spvw_has_capability(checker, SPVW_CAPABILITY_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR);
    default:
        return storage_class == SPVW_STORAGE_CLASS_UNIFORM_CONSTANT;
    }
}

static bool require_no_layout(spvw_checker *checker, const spvw_inst *inst, uint32_t storage_class,
                              uint32_t type)
{
    return (spvw_holds(checker, type) & SPVW_HAS_LAYOUT) == 0 ||
           !forbids_layout(checker, storage_class) ||
           spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_VK_NO_EXPLICIT_LAYOUT, type);
}

bool spvw_check_measured_pointer(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t storage_class = inst->words[POINTER_CLASS_WORD];
    const uint32_t pointee = spvw_word(inst, POINTEE_WORD);

    if (forbids_layout(checker, storage_class)) {
        spvw_record *record = spvw_record_of(&checker->model, inst->result_id);

        record->holds |= spvw_own_layout(record) | (spvw_holds(checker, pointee) & SPVW_HAS_LAYOUT);
    } else if (storage_class == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER &&
               !is_laid_out(checker, storage_class, pointee)) {
        spvw_state(checker)->layout.has_bad_physical_pointer = true;
        return !spvw_when(checker, SPVW_WHEN_STRICT) ||
               require_layout(checker, inst, storage_class, pointee);
    }
    return true;
}

bool spvw_check_physical_layouts(spvw_checker *checker)
{
    const uint32_t physical = SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER;
    bool passes = true;

    if (!spvw_state(checker)->layout.has_bad_physical_pointer) {
        return true;
    }
    for (uint32_t at = checker->annotations_end; passes && at < checker->model.word_count;
         at = spvw_next_inst(checker, at)) {
        const spvw_inst inst = spvw_inst_at(checker, at);

        passes = spvw_storage_class(checker, inst.type_id) != physical ||
                 !spvw_is_judged(checker, inst.type_id) ||
                 require_layout(checker, &inst, physical, spvw_pointee(checker, inst.type_id));
    }
    return passes;
}

bool spvw_check_vk_variable_layout(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t storage_class = inst->words[CLASS_WORD];
    const uint32_t data = spvw_data_type(checker, inst->words);

    if (((spvw_holds(checker, inst->type_id) | spvw_holds(checker, data)) & SPVW_HAS_LAYOUT) == 0) {
        return true;
    }
    if (forbids_layout(checker, storage_class)) {
        return (inst->opcode != SPVW_OP_VARIABLE &&
                spvw_is_marked(checker, inst->result_id, SPVW_MARK(BUILT_IN))) || /* a heap */
               (require_no_layout(checker, inst, storage_class, data) &&
                require_no_layout(checker, inst, storage_class, inst->type_id));
    }
    const uint32_t block = spvw_buffer_block(checker, storage_class, data);

    return block == 0 || require_layout(checker, inst, storage_class, block);
}

bool spvw_check_vk_other_layout(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t storage_class = inst->words[CLASS_WORD];
    const uint32_t data = spvw_data_type(checker, inst->words);

    if (storage_class == SPVW_STORAGE_CLASS_SHADER_RECORD_BUFFER_KHR) {
        return require_layout(checker, inst, storage_class, data);
    }
    return storage_class != SPVW_STORAGE_CLASS_WORKGROUP ||
           (spvw_holds(checker, data) & SPVW_HAS_LAYOUT) == 0 ||
           spvw_is_marked(checker, data, SPVW_MARK(BLOCK)) ||
           spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_VK_WORKGROUP_LAYOUT_IN_BLOCK, data);
}

/* The block of an array of descriptors; any other type itself. */
static uint32_t behind_descriptors(const spvw_checker *checker, uint32_t type)
{
    const uint32_t element = spvw_unarrayed(checker, type);

    return spvw_is_marked(checker, element, SPVW_MARK_ANY_BLOCK) ? element : type;
}

/* Whether a pointer may lead into a descriptor heap, or into a buffer that was found there. */
static bool may_come_from_heap(const spvw_checker *checker, uint32_t pointer)
{
    const uint32_t root = spvw_root_of(&checker->model, pointer);

    return spvw_has_capability(checker, SPVW_CAPABILITY_DESCRIPTOR_HEAP_EXT) &&
           (root == 0 || spvw_is_marked(checker, root, SPVW_MARK(BUILT_IN)));
}

bool spvw_check_vk_untyped_layout(spvw_checker *checker, const spvw_inst *inst)
{
    const bool is_store = inst->opcode == SPVW_OP_STORE;
    const bool is_load = inst->opcode == SPVW_OP_LOAD;
    const uint32_t pointer = inst->words[is_store ? 1 : is_load ? 3 : 4];
    const uint32_t pointer_type = spvw_type_of(checker, pointer);
    const uint32_t storage_class = spvw_storage_class(checker, pointer_type);
    const uint32_t type =
        is_store ? spvw_operand_type(checker, inst, 2) : inst->words[is_load ? 1 : 3];

    if ((is_store || is_load) && spvw_pointee(checker, pointer_type) != 0) {
        return true;
    }
    if (may_come_from_heap(checker, pointer)) {
        return !spvw_when(checker, SPVW_WHEN_STRICT) ||
               require_layout(checker, inst, SPVW_STORAGE_CLASS_STORAGE_BUFFER,
                              behind_descriptors(checker, type));
    }
    if (forbids_layout(checker, storage_class)) {
        return require_no_layout(checker, inst, storage_class, type) &&
               require_no_layout(checker, inst, storage_class, inst->type_id);
    }
    return require_layout(checker, inst, storage_class, behind_descriptors(checker, type));
}

bool spvw_check_vk_buffer_pointer_layout(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t pointee = spvw_pointee(checker, inst->type_id);

    return (spvw_holds(checker, pointee) & (SPVW_LACKS_OFFSET | SPVW_LACKS_STRIDE)) != 0
               ? spvw_refuse(checker, inst, 1, SPVW_RULE_VK_BUFFER_POINTER_LAID_OUT)
               : require_layout(checker, inst, spvw_storage_class(checker, inst->type_id), pointee);
}
