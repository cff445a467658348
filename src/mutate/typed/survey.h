/* What typed mutations need to know of a sample: its features and stages, the types of its values,
 * and which of its code matters. It is safe on any module that passes the grammar level. */
#ifndef SPVW_MUTATE_TYPED_SURVEY_H
#define SPVW_MUTATE_TYPED_SURVEY_H

#include "module/stages.h"
#include "mutate/sample.h"

/* A scalar or vector type on which the module can compute, in a byte; or 0 for any other. */
typedef uint32_t spvw_numeric;

typedef enum spvw_numeric_class { SPVW_BOOL, SPVW_UINT, SPVW_SINT, SPVW_FLOAT } spvw_numeric_class;

enum { SPVW_NUMERIC_END = 0x80 };

/* `width` is 8, 16, 32 or 64, and 32 for a Boolean. `count` is from 1 to 4. */
#define SPVW_NUMERIC(of_class, width, count)                                                       \
    (0x40u | (uint32_t)(of_class) << 4 | ((width) == 64 ? 3u : (width) / 16u) << 2 | ((count)-1u))

static inline spvw_numeric_class spvw_class_of(spvw_numeric type)
{
    return (spvw_numeric_class)(type >> 4 & 3);
}

static inline uint32_t spvw_width_of(spvw_numeric type)
{
    return 8u << (type >> 2 & 3);
}

static inline uint32_t spvw_count_of(spvw_numeric type)
{
    return (type & 3) + 1;
}

static inline spvw_numeric spvw_with_count(spvw_numeric type, uint32_t count)
{
    return (type & ~3u) | (count - 1);
}

typedef struct spvw_survey {
    uint32_t stages; /* the SPVW_IN_* of all its entry points */
    bool is_shader;
    bool has_vulkan_memory_model;
    uint32_t glsl;                        /* the import of GLSL.std.450, or 0 */
    uint64_t capabilities[2];             /* a bit for each below 128 that it declares */
    uint32_t types[SPVW_NUMERIC_END / 2]; /* the id of each spvw_numeric that it has, or 0 */
} spvw_survey;

/* Fills `survey`, and sets each node's `numeric` and SPVW_NODE_LIVE. */
void spvw_survey_sample(spvw_sample *sample, spvw_survey *survey);

static inline bool spvw_survey_declares(const spvw_survey *survey, uint32_t capability)
{
    return capability < 128 && (survey->capabilities[capability / 64] >> capability % 64 & 1) != 0;
}

/* The capability that arithmetic on this type needs, or 0. */
uint32_t spvw_numeric_capability(spvw_numeric type);

/* Whether an instruction of a function does more than give its result. */
bool spvw_has_effect(const spvw_inst *inst);

/* The node from which a pointer is derived by access chains, which is most often a variable. */
const spvw_node *spvw_root_of(const spvw_sample *sample, uint32_t pointer);

#endif
