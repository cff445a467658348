/* Assigns locations and components, as the chapter on shader interfaces does. */
#include "client/vulkan/locations.h"

#include "rules/core/decorations.h"

enum { ALL_LANES = 0xFF };

static bool has_outer_dimension(uint32_t model, bool is_output, spvw_mark_set marks)
{
    switch (model) {
    case SPVW_EXECUTION_MODEL_TESSELLATION_CONTROL:
        return (marks & SPVW_MARK(PATCH)) == 0;
    case SPVW_EXECUTION_MODEL_TESSELLATION_EVALUATION:
        return !is_output && (marks & SPVW_MARK(PATCH)) == 0;
    case SPVW_EXECUTION_MODEL_GEOMETRY:
        return !is_output;
    case SPVW_EXECUTION_MODEL_FRAGMENT:
        return (marks & SPVW_MARK_PER_VERTEX) != 0;
    default:
        return is_output &&
               (model == SPVW_EXECUTION_MODEL_MESH_EXT || model == SPVW_EXECUTION_MODEL_MESH_NV);
    }
}

void spvw_locations_start(const spvw_checker *checker, spvw_location_walk *walk, uint32_t model,
                          uint32_t variable)
{
    const uint32_t *def = spvw_def(checker, variable);

    walk->variable = variable;
    walk->marks = spvw_marks(checker, variable);
    walk->type = spvw_data_type(checker, def);
    if (has_outer_dimension(model, def[3] == SPVW_STORAGE_CLASS_OUTPUT, walk->marks)) {
        walk->type = spvw_unarrayed(checker, walk->type);
    }
    const spvw_mark_set type_marks = spvw_marks(checker, walk->type);

    walk->is_done = walk->is_built_in =
        (walk->marks & SPVW_MARK(BUILT_IN)) != 0 || (type_marks & SPVW_MARK_BUILT_IN_MEMBER) != 0;
    walk->by_members = !walk->is_built_in && (walk->marks & SPVW_MARK(LOCATION)) == 0 &&
                       (type_marks & SPVW_MARK(BLOCK)) != 0 &&
                       spvw_opcode_of(checker, walk->type) == SPVW_OP_TYPE_STRUCT;
    if (walk->by_members) {
        spvw_members_start(checker, &walk->members, spvw_def(checker, walk->type));
    }
}

static void measure_span(const spvw_checker *checker, spvw_span *span)
{
    const spvw_leaves leaves = spvw_leaves_of(checker, span->type);
    const spvw_shaped *leaf = spvw_shaped_of(&checker->model, leaves.type);
    const uint64_t slots = (leaf->record.traits & SPVW_IS_SCALAR_OR_VECTOR) != 0
                               ? spvw_component_slots(checker, leaf)
                               : UINT32_MAX;

    if (slots <= 4) {
        span->count = leaves.count;
        span->lanes = (((1u << slots) - 1) << span->component % 4 & 0xF) * 0x11;
        return;
    }
    span->count = spvw_location_count(checker, span->type);
    span->lanes = slots < 8 ? (1u << slots) - 1 : ALL_LANES;
    if (span->first % 2 != 0) {
        span->lanes = span->lanes * 0x101 >> 4 & ALL_LANES;
    }
}

bool spvw_locations_next(const spvw_checker *checker, spvw_location_walk *walk, spvw_span *span)
{
    spvw_members *members = &walk->members;

    if (walk->by_members ? !spvw_members_next(checker, members) : walk->is_done) {
        return false;
    }
    const spvw_mark_set own = walk->by_members ? members->marks : walk->marks;

    walk->is_done = true;
    span->marks = own | walk->marks;
    span->is_located = (own & SPVW_MARK(LOCATION)) != 0;
    if (walk->by_members) {
        span->type = members->type;
        span->first = spvw_member_literal(members, SPVW_DECORATION_LOCATION, 0);
        span->component = spvw_member_literal(members, SPVW_DECORATION_COMPONENT, 0);
    } else {
        span->type = walk->type;
        span->first = spvw_id_literal(checker, walk->variable, SPVW_DECORATION_LOCATION, 0);
        span->component = spvw_id_literal(checker, walk->variable, SPVW_DECORATION_COMPONENT, 0);
    }
    measure_span(checker, span);
    return true;
}
