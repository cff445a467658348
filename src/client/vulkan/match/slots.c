/* Finds the scalar or vector that each location of an interface holds. */
#include "client/vulkan/match/slots.h"

enum { COMPONENTS = 4 };

void spvw_slots_start(spvw_slot_walk *walk, spvw_matcher *matcher, uint32_t stage, bool is_output,
                      uint64_t first, uint32_t count)
{
    walk->matcher = matcher;
    walk->stage = stage;
    walk->is_output = is_output;
    walk->first = first;
    walk->end = first + count;
    walk->beyond = UINT64_MAX;
    walk->listed = 0;
    walk->has_variable = false;
    walk->next = walk->stop = 0;
}

static const spvw_stage *stage_of(const spvw_slot_walk *walk)
{
    return &walk->matcher->stages[walk->stage];
}

/* A geometry stage of SPV_NV_geometry_shader_passthrough hands its inputs on. */
static bool belongs(const spvw_slot_walk *walk, uint32_t storage_class)
{
    const spvw_stage *stage = stage_of(walk);

    if (storage_class != SPVW_STORAGE_CLASS_INPUT) {
        return walk->is_output && storage_class == SPVW_STORAGE_CLASS_OUTPUT;
    }
    return !walk->is_output ||
           (stage->entry.execution_model == SPVW_EXECUTION_MODEL_GEOMETRY &&
            spvw_has_capability(spvw_stage_checker(stage),
                                SPVW_CAPABILITY_GEOMETRY_SHADER_PASSTHROUGH_NV));
}

static bool begin_variable(spvw_slot_walk *walk)
{
    const spvw_stage *stage = stage_of(walk);
    const spvw_checker *checker = spvw_stage_checker(stage);

    while (walk->listed < stage->entry.interface_ids.count &&
           spvw_matcher_spend(walk->matcher, 1)) {
        const uint32_t id = stage->entry.interface_ids.words[walk->listed++];

        if (belongs(walk, spvw_def_word(spvw_def(checker, id), 3))) {
            spvw_locations_start(checker, &walk->variable, stage->entry.execution_model, id);
            return true;
        }
    }
    return false;
}

static bool begin_span(spvw_slot_walk *walk)
{
    const spvw_checker *checker = spvw_stage_checker(stage_of(walk));
    const spvw_span *span = &walk->span;

    while (!walk->has_variable || !spvw_locations_next(checker, &walk->variable, &walk->span)) {
        if (walk->has_variable && walk->variable.by_members &&
            !spvw_matcher_spend(walk->matcher, spvw_members_steps(&walk->variable.members))) {
            return false;
        }
        walk->has_variable = begin_variable(walk);
        if (!walk->has_variable) {
            return false;
        }
    }
    const uint64_t end = span->is_located ? (uint64_t)span->first + span->count : 0;
    const uint64_t later = span->first > walk->end ? span->first : walk->end;

    walk->next = span->first > walk->first ? span->first : walk->first;
    walk->stop = end < walk->end ? end : walk->end;
    if (later < end && later < walk->beyond) {
        walk->beyond = later;
    }
    return spvw_matcher_can_measure(walk->matcher, checker, span->type);
}

/* The scalar or vector that has the location `*offset` of `type`, and which of its own that is.
 * `*member` gets the outermost member on the way, if it has none. Gives 0 past the work limit. */
static uint32_t descend(spvw_slot_walk *walk, uint32_t type, uint32_t *offset, uint32_t *member)
{
    const spvw_checker *checker = spvw_stage_checker(stage_of(walk));

    for (uint32_t word = 2; spvw_matcher_spend(walk->matcher, word - 1);) {
        type = spvw_leaves_of(checker, type).type;
        const uint32_t *def = spvw_def(checker, type);

        *offset %= spvw_location_count(checker, type);
        word = 2;
        if (spvw_def_opcode(def) == SPVW_OP_TYPE_STRUCT) {
            for (; *offset >= spvw_location_count(checker, def[word]); word++) {
                *offset -= spvw_location_count(checker, def[word]);
            }
            *member = *member == SPVW_NO_INDEX ? word - 2 : *member;
        } else if (spvw_def_opcode(def) != SPVW_OP_TYPE_MATRIX) {
            return type;
        }
        type = def[word];
    }
    return 0;
}

/* Whether the slot's variable, or its member of that, has the decoration. */
static bool is_decorated(const spvw_slot_walk *walk, const spvw_slot *slot, spvw_mark_set mark,
                         uint32_t decoration)
{
    const spvw_checker *checker = spvw_stage_checker(stage_of(walk));
    const spvw_module *model = &checker->model;

    return (walk->variable.marks & mark) != 0 ||
           (slot->side.member != SPVW_NO_INDEX &&
            spvw_matcher_spend(walk->matcher, model->has_groups ? model->note_count : 1) &&
            spvw_notes_decoration(model, spvw_leaves_of(checker, walk->variable.type).type,
                                  slot->side.member, decoration) != NULL);
}

static void describe_slot(spvw_slot_walk *walk, spvw_slot *slot)
{
    const spvw_checker *checker = spvw_stage_checker(stage_of(walk));
    uint32_t offset = (uint32_t)(walk->next - walk->span.first);

    slot->location = walk->next;
    slot->side = spvw_side_of(walk->stage, walk->variable.variable);
    if (walk->variable.by_members) {
        slot->side.member = walk->variable.members.index;
    }
    slot->side.type_id = descend(walk, walk->span.type, &offset, &slot->side.member);

    const spvw_shaped *leaf = spvw_shaped_of(&checker->model, slot->side.type_id);
    const uint64_t left = spvw_component_slots(checker, leaf) - (uint64_t)COMPONENTS * offset;

    slot->first_component = offset == 0 ? walk->span.component % COMPONENTS : 0;
    slot->end_component = left < COMPONENTS - slot->first_component
                              ? slot->first_component + (uint32_t)left
                              : COMPONENTS;
    slot->is_patch = is_decorated(walk, slot, SPVW_MARK(PATCH), SPVW_DECORATION_PATCH);
    slot->type =
        (spvw_slot_type){.width = (uint8_t)leaf->width,
                         .is_float = (leaf->record.traits & SPVW_IS_FLOAT) != 0,
                         .is_per_primitive = is_decorated(walk, slot, SPVW_MARK_PER_PRIMITIVE,
                                                          SPVW_DECORATION_PER_PRIMITIVE_EXT),
                         .length = (uint8_t)spvw_shaped_length(checker, leaf)};
}

bool spvw_slots_next(spvw_slot_walk *walk, spvw_slot *slot)
{
    while (walk->next >= walk->stop) {
        if (!begin_span(walk)) {
            return false;
        }
    }
    describe_slot(walk, slot);
    walk->next++;
    return !spvw_matcher_has_failed(walk->matcher);
}
