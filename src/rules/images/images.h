/* What the rules for images, their operands and their atomics share. */
#ifndef SPVW_RULES_IMAGES_IMAGES_H
#define SPVW_RULES_IMAGES_IMAGES_H

#include "rules/checker.h"

/* The operands of an OpTypeImage. */
typedef struct spvw_image {
    uint32_t sampled_type;
    uint32_t dim;
    uint32_t depth;
    uint32_t arrayed;
    uint32_t multisampled;
    uint32_t sampled;
    uint32_t format;
} spvw_image;

enum { SPVW_IMAGE_USE_UNKNOWN, SPVW_IMAGE_USE_SAMPLED, SPVW_IMAGE_USE_STORAGE }; /* `sampled` */

/* What an instruction does to an image. */
enum {
    SPVW_ACCESS_IMPLICIT_LOD = 1 << 0,
    SPVW_ACCESS_EXPLICIT_LOD = 1 << 1,
    SPVW_ACCESS_GATHER = 1 << 2,
    SPVW_ACCESS_FETCH = 1 << 3,
    SPVW_ACCESS_READ = 1 << 4,
    SPVW_ACCESS_WRITE = 1 << 5,
    /* With one of those: */
    SPVW_ACCESS_DREF = 1 << 6,
    SPVW_ACCESS_PROJ = 1 << 7,
    SPVW_ACCESS_SPARSE = 1 << 8
};

typedef struct spvw_image_access {
    spvw_image image;
    uint32_t kind;       /* SPVW_ACCESS_* */
    uint32_t texel_type; /* of what is read or written */
} spvw_image_access;

/* The SPVW_ACCESS_* bits of an opcode; 0 for one that reads or writes no texel. */
uint32_t spvw_image_access_kind(uint32_t opcode);

/* Reads the type, or returns false if it is no OpTypeImage. */
bool spvw_image_read(const spvw_checker *checker, uint32_t type, spvw_image *image);

/* Each reads the image type of the operand at inst->words[word], or refuses the operand. */
bool spvw_match_image(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                      spvw_image *image);
bool spvw_match_sampled_image(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                              spvw_image *image);

/* Refuses coordinates that have fewer than `least` components. */
bool spvw_match_coordinate_count(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                 uint32_t least);

/* Checks the optional mask at inst->words[word], and the operands that it brings. */
bool spvw_match_image_operands(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                               const spvw_image_access *access);

/* Judges the use of an OpSampledImage's result at inst->words[word]. */
bool spvw_check_sampled_image_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word);

/* The coordinates that address one layer. A cube's are a direction. */
static inline uint32_t spvw_image_axes(const spvw_image *image)
{
    switch (image->dim) {
    case SPVW_DIM_1D:
    case SPVW_DIM_BUFFER:
        return 1;
    case SPVW_DIM_3D:
    case SPVW_DIM_CUBE:
        return 3;
    default:
        return 2;
    }
}

/* 1D, 2D, 3D and Cube images have levels of detail. */
static inline bool spvw_image_has_levels(const spvw_image *image)
{
    return image->dim <= SPVW_DIM_CUBE;
}

static inline bool spvw_image_is_attachment(const spvw_image *image)
{
    return image->dim == SPVW_DIM_SUBPASS_DATA || image->dim == SPVW_DIM_TILE_IMAGE_DATA_EXT;
}

/* Whether inst->words[word] has 16-bit floats, and the module may sample with such. */
static inline bool spvw_samples_in_halves(const spvw_checker *checker, const spvw_inst *inst,
                                          uint32_t word)
{
    return spvw_has_capability(checker, SPVW_CAPABILITY_FLOAT16_IMAGE_AMD) &&
           (spvw_holds(checker, inst->words[word]) & SPVW_HAS_FLOAT16) != 0;
}

/* Whether `type` is a vector of 16-bit floats that the module may access atomically. */
static inline bool spvw_is_atomic_half_vector(const spvw_checker *checker, uint32_t type)
{
    return spvw_has_capability(checker, SPVW_CAPABILITY_ATOMIC_FLOAT16_VECTOR_NV) &&
           (spvw_is_sized(checker, type, SPVW_IS_FLOAT | SPVW_IS_VECTOR, 16, 2) ||
            spvw_is_sized(checker, type, SPVW_IS_FLOAT | SPVW_IS_VECTOR, 16, 4));
}

#endif
