/* Finds two inputs, outputs or tile images that take the same component of a location. */
#include "client/vulkan/locations.h"
#include "rules/core/decorations.h"

/* What has locations of its own. A stream's number is above these. */
enum { OUTPUTS = 1, PATCHES = 2, SECOND_INDEX = 4, STREAM_SHIFT = 3 };
enum { LANE_COUNT = 8, ALL_LANES = 0xFF, PER_VERTEX = 1 };

typedef struct location_range {
    uint32_t first, last;
    uint32_t traits; /* the lanes, and above them what it must share with others in its location */
    uint32_t id;
} location_range;

static bool add_range(spvw_checker *checker, uint32_t first, uint32_t count, uint32_t traits,
                      uint32_t id)
{
    if (count == 0) {
        return true;
    }
    location_range *range = spvw_take(checker, SPVW_WORDS_OF(location_range));

    if (range != NULL) {
        *range = (location_range){
            first, count == UINT32_MAX ? count : spvw_saturate((uint64_t)first + count - 1), traits,
            id};
    }
    return range != NULL;
}

static bool expand_variable(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t id)
{
    spvw_location_walk walk;
    spvw_span span;

    spvw_locations_start(checker, &walk, stage->model, id);
    while (spvw_locations_next(checker, &walk, &span)) {
        const uint32_t interpolation = (uint32_t)(span.marks & SPVW_MARK_INTERPOLATION) |
                                       ((span.marks & SPVW_MARK_PER_VERTEX) != 0 ? PER_VERTEX : 0);

        if (!add_range(checker, span.first, span.count, span.lanes | interpolation << LANE_COUNT,
                       id)) {
            return false;
        }
    }
    return !walk.by_members || spvw_members_spend(checker, &walk.members, stage->inst->word_offset);
}

/* To the specification, patches and streams have no locations of their own. */
static bool list_by_class(spvw_checker *checker, const spvw_stage_interface *stage,
                          spvw_listed *listed)
{
    const uint32_t storage_class = spvw_def(checker, listed->id)[3];
    spvw_location_walk walk;

    if (storage_class != SPVW_STORAGE_CLASS_INPUT && storage_class != SPVW_STORAGE_CLASS_OUTPUT) {
        listed->id = 0;
        return true;
    }
    spvw_locations_start(checker, &walk, stage->model, listed->id);
    listed->block = walk.by_members ? walk.type : 0;
    listed->group =
        (storage_class == SPVW_STORAGE_CLASS_OUTPUT ? OUTPUTS : 0) |
        (spvw_id_literal(checker, listed->id, SPVW_DECORATION_INDEX, 0) == 1 ? SECOND_INDEX : 0u);
    return true;
}

static bool list_by_space(spvw_checker *checker, const spvw_stage_interface *stage,
                          spvw_listed *listed)
{
    list_by_class(checker, stage, listed);
    if (spvw_is_marked(checker, listed->id, SPVW_MARK(PATCH))) {
        listed->group |= PATCHES;
    } else if (listed->group == OUTPUTS && stage->model == SPVW_EXECUTION_MODEL_GEOMETRY) {
        listed->group |=
            spvw_saturate((uint64_t)spvw_id_literal(checker, listed->id, SPVW_DECORATION_STREAM, 0)
                          << STREAM_SHIFT);
    }
    return true;
}

/* A lane is one component of every second location. No earlier range starts after this one, so it
 * is enough to know where the earlier ones end in each lane. */
static bool judge_lanes(spvw_checker *checker, const spvw_stage_interface *stage,
                        const location_range *ranges, uint32_t count, spvw_rule rule)
{
    uint64_t ends[LANE_COUNT] = {0};
    uint32_t owners[LANE_COUNT] = {0};

    for (const location_range *range = ranges; range != ranges + count; range++) {
        for (uint32_t turn = 0; turn < LANE_COUNT; turn++) {
            const uint64_t location = (uint64_t)range->first + turn / 4;
            const uint32_t lane = (uint32_t)(location % 2) * 4 + turn % 4;

            if ((range->traits >> lane & 1) == 0 || location > range->last) {
                continue;
            }
            if (location < ends[lane]) {
                spvw_cite(checker, owners[lane]);
                return spvw_refuse_listed(checker, stage, range->id, rule, (uint32_t)location,
                                          turn % 4);
            }
            ends[lane] = (uint64_t)range->last + 1;
            owners[lane] = range->id;
        }
    }
    return true;
}

static bool judge_space(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t group,
                        const void *ranges, uint32_t count)
{
    return judge_lanes(checker, stage, ranges, count,
                       (group & OUTPUTS) != 0 ? SPVW_RULE_VK_OUTPUTS_APART
                                              : SPVW_RULE_VK_INPUTS_APART);
}

/* Ranges that share a location must be alike in all but their lanes. */
static bool judge_likeness(spvw_checker *checker, const spvw_stage_interface *stage,
                           const location_range *ranges, uint32_t count, spvw_rule rule)
{
    const location_range *longest = ranges;

    for (const location_range *range = ranges; range != ranges + count; range++) {
        if (range->first <= longest->last && (range->traits ^ longest->traits) > ALL_LANES) {
            spvw_cite(checker, longest->id);
            return spvw_refuse_listed(checker, stage, range->id, rule, range->first, 0);
        }
        longest = range->last > longest->last ? range : longest;
    }
    return true;
}

static bool judge_class(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t group,
                        const void *ranges, uint32_t count)
{
    if ((group & OUTPUTS) != 0) {
        return judge_lanes(checker, stage, ranges, count, SPVW_RULE_VK_ALL_OUTPUTS_APART);
    }
    return judge_lanes(checker, stage, ranges, count, SPVW_RULE_VK_ALL_INPUTS_APART) &&
           (stage->model != SPVW_EXECUTION_MODEL_FRAGMENT ||
            judge_likeness(checker, stage, ranges, count,
                           SPVW_RULE_VK_LOCATION_INTERPOLATED_ALIKE));
}

bool spvw_check_location_overlap(spvw_checker *checker, const spvw_stage_interface *stage)
{
    const spvw_range_rules by_space = {list_by_space, expand_variable, judge_space,
                                       SPVW_WORDS_OF(location_range)};
    const spvw_range_rules by_class = {list_by_class, expand_variable, judge_class,
                                       SPVW_WORDS_OF(location_range)};

    return spvw_check_ranges(checker, stage, &by_space) &&
           (!spvw_when(checker, SPVW_WHEN_STRICT) || spvw_check_ranges(checker, stage, &by_class));
}

static bool list_colour(spvw_checker *checker, const spvw_stage_interface *stage,
                        spvw_listed *listed)
{
    list_by_class(checker, stage, listed);
    listed->id = (listed->group & OUTPUTS) != 0 ? listed->id : 0;
    return true;
}

static bool expand_colour(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t id)
{
    spvw_location_walk walk;
    spvw_span span;

    spvw_locations_start(checker, &walk, stage->model, id);
    while (spvw_locations_next(checker, &walk, &span)) {
        const uint32_t is_int = spvw_is(checker, spvw_leaves_of(checker, span.type).type,
                                        SPVW_IS_INT | SPVW_IS_SCALAR_OR_VECTOR);

        if (!add_range(checker, span.first, span.count, span.lanes | is_int << LANE_COUNT, id)) {
            return false;
        }
    }
    return !walk.by_members || spvw_members_spend(checker, &walk.members, stage->inst->word_offset);
}

static bool judge_colours(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t group,
                          const void *ranges, uint32_t count)
{
    (void)group;
    return judge_lanes(checker, stage, ranges, count, SPVW_RULE_GL_COLOURS_APART) &&
           judge_likeness(checker, stage, ranges, count, SPVW_RULE_GL_COLOURS_ALIKE);
}

bool spvw_check_colour_overlap(spvw_checker *checker, const spvw_stage_interface *stage)
{
    const spvw_range_rules rules = {list_colour, expand_colour, judge_colours,
                                    SPVW_WORDS_OF(location_range)};

    return spvw_check_ranges(checker, stage, &rules);
}

static bool list_tile_image(spvw_checker *checker, const spvw_stage_interface *stage,
                            spvw_listed *listed)
{
    (void)stage;
    if (spvw_def(checker, listed->id)[3] != SPVW_STORAGE_CLASS_TILE_IMAGE_EXT ||
        !spvw_is_marked(checker, listed->id, SPVW_MARK(LOCATION))) {
        listed->id = 0;
    }
    return true;
}

static bool expand_tile_image(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t id)
{
    (void)stage;
    return add_range(checker, spvw_id_literal(checker, id, SPVW_DECORATION_LOCATION, 0),
                     spvw_leaves_of(checker, spvw_data_type(checker, spvw_def(checker, id))).count,
                     ALL_LANES, id);
}

static bool judge_tile_images(spvw_checker *checker, const spvw_stage_interface *stage,
                              uint32_t group, const void *ranges, uint32_t count)
{
    (void)group;
    return judge_lanes(checker, stage, ranges, count, SPVW_RULE_VK_TILE_IMAGES_APART);
}

bool spvw_check_tile_image_overlap(spvw_checker *checker, const spvw_stage_interface *stage)
{
    const spvw_range_rules rules = {list_tile_image, expand_tile_image, judge_tile_images,
                                    SPVW_WORDS_OF(location_range)};

    return spvw_check_ranges(checker, stage, &rules);
}
