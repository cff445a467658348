/* Matches each component of a stage's inputs with an output of the stage before it.
 *
 * An array can take billions of locations, so they are compared a window at a time, and those
 * without an input are skipped. One window holds all that most devices have. */
#include "client/vulkan/match/slots.h"

enum { WINDOW = 32, COMPONENTS = 4 };

/* The inputs that have no output yet. Patches have locations of their own. */
typedef spvw_slot_type wanted_inputs[2][WINDOW][COMPONENTS];

static spvw_rule type_fault(const spvw_matcher *matcher, spvw_slot_type output,
                            spvw_slot_type input)
{
    if (output.width != input.width || output.is_float != input.is_float) {
        return SPVW_RULE_VK_COMPONENT_TYPES_MATCH;
    }
    if (output.length > input.length && input.length > 1 &&
        (matcher->flags & SPVW_MATCH_MAINTENANCE4) == 0) {
        return SPVW_RULE_VK_VECTOR_LENGTHS_MATCH;
    }
    return NULL;
}

/* `earlier` is the output's stage. Only after a mesh stage does PerPrimitiveEXT mean anything. */
static spvw_rule slot_fault(const spvw_matcher *matcher, uint32_t earlier, spvw_slot_type output,
                            spvw_slot_type input)
{
    const uint32_t model = spvw_model_bit(matcher->stages[earlier].entry.execution_model);

    return (model & (SPVW_IN_MESH_EXT | SPVW_IN_MESH_NV)) != 0 &&
                   output.is_per_primitive != input.is_per_primitive
               ? SPVW_RULE_VK_PER_PRIMITIVE_MATCHES
               : type_fault(matcher, output, input);
}

/* Says why a component of an input has no match. Returns false. */
static bool explain(spvw_matcher *matcher, const spvw_slot *input, uint32_t component)
{
    const uint32_t location = spvw_saturate(input->location);
    const uint32_t earlier = input->side.stage - 1;
    spvw_rule rule = SPVW_RULE_VK_INPUT_HAS_OUTPUT;
    spvw_misfit_side nearest = spvw_side_of(earlier, 0);
    spvw_slot_walk walk;
    spvw_slot output;

    spvw_slots_start(&walk, matcher, earlier, true, input->location, 1);
    while (spvw_slots_next(&walk, &output)) {
        const bool is_alike = output.is_patch == input->is_patch;

        if (component >= output.first_component && component < output.end_component) {
            nearest = output.side;
            rule = is_alike ? slot_fault(matcher, earlier, output.type, input->type)
                            : SPVW_RULE_VK_PATCHES_MATCH;
            if (is_alike) {
                break;
            }
        } else if (is_alike && nearest.variable_id == 0) {
            nearest = output.side; /* such as a vector that is too short */
        }
    }
    if (spvw_matcher_has_failed(matcher)) {
        return false;
    }
    matcher->misfit->location = location;
    matcher->misfit->component = component;
    return spvw_misfit_by(matcher, rule, nearest, input->side, location, component);
}

/* Moves `*first` to the next location that has an input, or to UINT64_MAX. */
static bool match_window(spvw_matcher *matcher, uint32_t later, uint64_t *first)
{
    wanted_inputs wanted = {0};
    spvw_slot_walk walk;
    spvw_slot slot;

    spvw_slots_start(&walk, matcher, later, false, *first, WINDOW);
    while (spvw_slots_next(&walk, &slot)) {
        for (uint32_t at = slot.first_component; at < slot.end_component; at++) {
            wanted[slot.is_patch][slot.location - *first][at] = slot.type;
        }
    }
    /* A geometry stage has outputs for each stream. Any one of them will do. */
    spvw_slots_start(&walk, matcher, later - 1, true, *first, WINDOW);
    while (spvw_slots_next(&walk, &slot)) {
        for (uint32_t at = slot.first_component; at < slot.end_component; at++) {
            spvw_slot_type *input = &wanted[slot.is_patch][slot.location - *first][at];

            if (slot_fault(matcher, later - 1, slot.type, *input) == NULL) {
                input->width = 0;
            }
        }
    }
    spvw_slots_start(&walk, matcher, later, false, *first, WINDOW);
    while (spvw_slots_next(&walk, &slot)) {
        for (uint32_t at = slot.first_component; at < slot.end_component; at++) {
            const spvw_slot_type input = wanted[slot.is_patch][slot.location - *first][at];

            if (input.width != 0) {
                slot.type = input; /* the same, unless two inputs overlap */
                return explain(matcher, &slot, at);
            }
        }
    }
    *first = walk.beyond;
    return !spvw_matcher_has_failed(matcher);
}

bool spvw_match_inputs(spvw_matcher *matcher, uint32_t later)
{
    for (uint64_t first = 0; first != UINT64_MAX;) {
        if (!match_window(matcher, later, &first)) {
            return false;
        }
    }
    return true;
}
