/* A device's limits on the locations of a stage, and the memory that a mesh's outputs take. */
#include "client/vulkan/locations.h"

#include "client/vulkan/runtime/runtime.h"
#include "rules/flow/entry_points.h"

/* Or SPVW_VK_NONE. */
static spvw_vk location_limit(const spvw_checker *checker, uint32_t model, uint32_t storage_class)
{
    static const uint16_t by_model[][2] = {
        {SPVW_VK_MAX_VERTEX_INPUT_ATTRIBUTES, SPVW_VK_MAX_VERTEX_OUTPUT_COMPONENTS},
        {SPVW_VK_MAX_TESSELLATION_CONTROL_PER_VERTEX_INPUT_COMPONENTS,
         SPVW_VK_MAX_TESSELLATION_CONTROL_PER_VERTEX_OUTPUT_COMPONENTS},
        {SPVW_VK_MAX_TESSELLATION_EVALUATION_INPUT_COMPONENTS,
         SPVW_VK_MAX_TESSELLATION_EVALUATION_OUTPUT_COMPONENTS},
        {SPVW_VK_MAX_GEOMETRY_INPUT_COMPONENTS, SPVW_VK_MAX_GEOMETRY_OUTPUT_COMPONENTS},
        {SPVW_VK_MAX_FRAGMENT_INPUT_COMPONENTS, SPVW_VK_MAX_FRAGMENT_OUTPUT_ATTACHMENTS}};
    const bool is_output = storage_class == SPVW_STORAGE_CLASS_OUTPUT;
    const bool waits = spvw_when(checker, SPVW_WHEN_BEFORE_PIPELINE);

    if (!is_output && storage_class != SPVW_STORAGE_CLASS_INPUT) {
        return SPVW_VK_NONE;
    }
    if (model == SPVW_EXECUTION_MODEL_MESH_EXT) {
        return is_output && !waits ? SPVW_VK_MAX_MESH_OUTPUT_COMPONENTS : SPVW_VK_NONE;
    }
    return model > SPVW_EXECUTION_MODEL_FRAGMENT ||
                   (model == SPVW_EXECUTION_MODEL_VERTEX && !is_output && waits)
               ? SPVW_VK_NONE
               : (spvw_vk)by_model[model][is_output];
}

static bool check_span_end(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           spvw_vk limit, const spvw_span *span)
{
    const int64_t end = (int64_t)span->first + span->count;

    if (limit == SPVW_VK_MAX_VERTEX_INPUT_ATTRIBUTES ||
        limit == SPVW_VK_MAX_FRAGMENT_OUTPUT_ATTACHMENTS) {
        return spvw_demand_limit(checker, inst, word, SPVW_RULE_VK_LOCATION_COUNT, limit, end);
    }
    /* Vulkan's table of locations has no row for patches, yet their own limit may be higher. */
    const spvw_vk of_patches = SPVW_VK_MAX_TESSELLATION_CONTROL_PER_PATCH_OUTPUT_COMPONENTS;

    return ((span->marks & SPVW_MARK(PATCH)) != 0 &&
            4 * end <= spvw_device_value(checker, of_patches)) ||
           spvw_demand_limit(checker, inst, word, SPVW_RULE_VK_COMPONENT_COUNT, limit, 4 * end);
}

bool spvw_check_vk_location_limits(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t model = inst->words[SPVW_ENTRY_MODEL];

    for (uint32_t word = spvw_entry_interface_word(checker, inst->word_offset);
         word < inst->word_count; word++) {
        const spvw_vk limit = location_limit(
            checker, model, spvw_def(checker, inst->words[word])[SPVW_VARIABLE_CLASS]);
        spvw_location_walk walk;
        spvw_span span;

        if (limit == SPVW_VK_NONE) {
            continue;
        }
        spvw_locations_start(checker, &walk, model, inst->words[word]);
        while (spvw_locations_next(checker, &walk, &span)) {
            if (!check_span_end(checker, inst, word, limit, &span)) {
                return false;
            }
        }
        if (walk.by_members && !spvw_members_spend(checker, &walk.members, inst->word_offset)) {
            return false;
        }
    }
    return true;
}

/* The locations in use, as bits. No device has more; those past them are not counted. */
enum { COUNTED_LOCATIONS = 64 };

static uint64_t locations_below(uint64_t end)
{
    return end < COUNTED_LOCATIONS ? ((uint64_t)1 << end) - 1 : UINT64_MAX;
}

static uint32_t count_locations(uint64_t locations)
{
    uint32_t count = 0;

    for (; locations != 0; locations &= locations - 1) {
        count++;
    }
    return count;
}

/* The bytes of one location, for all the vertices or primitives that a mode gives. */
static uint64_t mesh_location_bytes(const spvw_checker *checker, const spvw_inst *entry,
                                    uint32_t mode, spvw_vk granularity)
{
    const uint32_t *count =
        spvw_notes_mode(&checker->model, entry->words[SPVW_ENTRY_FUNCTION], mode);
    const uint32_t unit = (uint32_t)spvw_device_value(checker, granularity);
    const uint32_t over = unit != 0 ? *count % unit : 0;

    return 16 * ((uint64_t)*count + (over != 0 ? unit - over : 0));
}

/* Of the built-ins it counts only Position, since a block declares others that it never uses. */
bool spvw_mesh_output_bytes(spvw_checker *checker, const spvw_inst *entry, uint64_t *bytes)
{
    uint64_t of_vertices = 0, of_primitives = 0;
    spvw_listed_built_in position;

    for (uint32_t word = spvw_entry_interface_word(checker, entry->word_offset);
         word < entry->word_count; word++) {
        spvw_location_walk walk;
        spvw_span span;

        if (spvw_def(checker, entry->words[word])[SPVW_VARIABLE_CLASS] !=
            SPVW_STORAGE_CLASS_OUTPUT) {
            continue;
        }
        spvw_locations_start(checker, &walk, SPVW_EXECUTION_MODEL_MESH_EXT, entry->words[word]);
        const bool is_per_primitive =
            (walk.marks & SPVW_MARK_PER_PRIMITIVE) != 0 ||
            spvw_notes_find(&checker->model, walk.type, 0, SPVW_NOTE_DECORATION,
                            SPVW_DECORATION_PER_PRIMITIVE_EXT) != NULL;

        while (spvw_locations_next(checker, &walk, &span)) {
            *(is_per_primitive ? &of_primitives : &of_vertices) |=
                locations_below((uint64_t)span.first + span.count) & ~locations_below(span.first);
        }
        if (walk.by_members && !spvw_members_spend(checker, &walk.members, entry->word_offset)) {
            return false;
        }
    }
    if (!spvw_find_built_in(checker, entry, SPVW_STORAGE_CLASS_OUTPUT, SPVW_BUILT_IN_POSITION,
                            &position)) {
        return false;
    }
    *bytes = (count_locations(of_vertices) + (position.word != 0)) *
                 mesh_location_bytes(checker, entry, SPVW_EXECUTION_MODE_OUTPUT_VERTICES,
                                     SPVW_VK_MESH_OUTPUT_PER_VERTEX_GRANULARITY) +
             count_locations(of_primitives) *
                 mesh_location_bytes(checker, entry, SPVW_EXECUTION_MODE_OUTPUT_PRIMITIVES_EXT,
                                     SPVW_VK_MESH_OUTPUT_PER_PRIMITIVE_GRANULARITY);
    return true;
}
