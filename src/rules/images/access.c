/* The instructions that sample, gather, fetch, read and write an image's texels. */
#include "rules/images/images.h"
#include "rules/pattern.h"

enum {
    IMPLICIT = SPVW_ACCESS_IMPLICIT_LOD,
    EXPLICIT = SPVW_ACCESS_EXPLICIT_LOD,
    GATHER = SPVW_ACCESS_GATHER,
    FETCH = SPVW_ACCESS_FETCH,
    READ = SPVW_ACCESS_READ,
    WRITE = SPVW_ACCESS_WRITE,
    DREF = SPVW_ACCESS_DREF,
    PROJ = SPVW_ACCESS_PROJ,
    SPARSE = SPVW_ACCESS_SPARSE,
    THROUGH_SAMPLER = IMPLICIT | EXPLICIT | GATHER
};

uint32_t spvw_image_access_kind(uint32_t opcode)
{
    /* Two runs of opcodes, from OpImageSampleImplicitLod and its sparse twin, go in this order. */
    static const uint8_t kinds[] = {
        IMPLICIT,        EXPLICIT,        IMPLICIT | DREF,        EXPLICIT | DREF,
        IMPLICIT | PROJ, EXPLICIT | PROJ, IMPLICIT | PROJ | DREF, EXPLICIT | PROJ | DREF,
        FETCH,           GATHER,          GATHER | DREF,          READ,
        WRITE,
    };

    if (opcode >= SPVW_OP_IMAGE_SAMPLE_IMPLICIT_LOD && opcode <= SPVW_OP_IMAGE_WRITE) {
        return kinds[opcode - SPVW_OP_IMAGE_SAMPLE_IMPLICIT_LOD];
    }
    if (opcode >= SPVW_OP_IMAGE_SPARSE_SAMPLE_IMPLICIT_LOD &&
        opcode <= SPVW_OP_IMAGE_SPARSE_DREF_GATHER) {
        return SPARSE | kinds[opcode - SPVW_OP_IMAGE_SPARSE_SAMPLE_IMPLICIT_LOD];
    }
    return opcode == SPVW_OP_IMAGE_SPARSE_READ ? SPARSE | READ : 0;
}

static bool check_sampled_access(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                 uint32_t kind, const spvw_image *image)
{
    const uint32_t dim = image->dim;

    return (image->multisampled == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_NOT_MULTISAMPLED)) &&
           ((kind & GATHER) == 0 || dim == SPVW_DIM_2D || dim == SPVW_DIM_CUBE ||
            dim == SPVW_DIM_RECT || spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_GATHER_DIM)) &&
           ((kind & PROJ) == 0 ||
            ((dim <= SPVW_DIM_3D || dim == SPVW_DIM_RECT) && image->arrayed == 0) ||
            spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_PROJ_DIM));
}

/* The capability that reading or writing such a storage image needs, or 0. */
static uint32_t storage_capability(const spvw_image *image)
{
    switch (image->dim) {
    case SPVW_DIM_1D:
        return SPVW_CAPABILITY_IMAGE_1D;
    case SPVW_DIM_RECT:
        return SPVW_CAPABILITY_IMAGE_RECT;
    case SPVW_DIM_BUFFER:
        return SPVW_CAPABILITY_IMAGE_BUFFER;
    case SPVW_DIM_CUBE:
        return image->arrayed != 0 ? SPVW_CAPABILITY_IMAGE_CUBE_ARRAY : 0;
    default:
        return 0;
    }
}

static bool check_storage_access(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                 uint32_t kind, const spvw_image *image)
{
    const uint32_t needed = storage_capability(image);

    if (image->dim == SPVW_DIM_SUBPASS_DATA && kind == READ) {
        if (!spvw_limit_to(checker, inst, SPVW_IN_FRAGMENT, SPVW_RULE_SUBPASS_READ_IN_FRAGMENT)) {
            return false;
        }
    } else if (spvw_image_is_attachment(image)) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_NOT_ATTACHMENT);
    }
    if (image->sampled != SPVW_IMAGE_USE_STORAGE) {
        return image->sampled == SPVW_IMAGE_USE_UNKNOWN ||
               spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_IS_STORAGE);
    }
    return (needed == 0 || spvw_has_capability(checker, needed) ||
            spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_DIM_CAPABILITY)) &&
           (image->multisampled == 0 || image->arrayed == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_MS_ARRAY_CAPABILITY));
}

static bool check_accessed_image(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                 spvw_image_access *access)
{
    spvw_image *image = &access->image;

    if ((access->kind & THROUGH_SAMPLER) != 0) {
        return spvw_match_sampled_image(checker, inst, word, image) &&
               check_sampled_access(checker, inst, word, access->kind, image);
    }
    if (!spvw_match_image(checker, inst, word, image)) {
        return false;
    }
    if ((access->kind & FETCH) == 0) {
        return check_storage_access(checker, inst, word, access->kind, image);
    }
    return (image->dim != SPVW_DIM_CUBE && image->sampled == SPVW_IMAGE_USE_SAMPLED) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_FETCH_TYPE);
}

/* The texel's components have the image's sampled type, unless that is void and may be. */
static bool check_texel(spvw_checker *checker, const spvw_inst *inst, spvw_image_access *access)
{
    const uint32_t kind = access->kind;
    const uint32_t word = kind == WRITE ? 3 : 1;
    const uint32_t sampled_type = access->image.sampled_type;
    const spvw_term term = (kind & (READ | WRITE)) != 0       ? SPVW_T_NUMBERS
                           : (kind & (DREF | GATHER)) == DREF ? SPVW_T_NUMBER
                                                              : SPVW_T_NUMBER_X4;

    access->texel_type = spvw_type_at(checker, inst, word);
    if ((kind & SPARSE) != 0) {
        uint32_t pair[2];
        spvw_list_members(checker, inst->type_id, pair, 2);

        if (!spvw_is(checker, pair[0], SPVW_IS_INT | SPVW_IS_SCALAR)) {
            return spvw_refuse(checker, inst, word, SPVW_RULE_TEXEL_SPARSE_PAIR);
        }
        access->texel_type = pair[1];
    }
    return spvw_match_type(checker, inst, word, term, access->texel_type, 0) &&
           (spvw_component_type(checker, access->texel_type) == sampled_type ||
            ((kind & DREF) == 0 && spvw_opcode_of(checker, sampled_type) == SPVW_OP_TYPE_VOID) ||
            spvw_refuse_expecting(checker, inst, word, SPVW_RULE_TEXEL_MATCHES_IMAGE,
                                  sampled_type));
}

bool spvw_match_coordinate_count(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                 uint32_t least)
{
    const uint32_t type = spvw_operand_type(checker, inst, word);

    return spvw_component_count(checker, type) >= least ||
           spvw_is_specialized_vector(checker, type) ||
           spvw_refuse_expecting(checker, inst, word, SPVW_RULE_IMAGE_COORDINATE_COUNT, least);
}

static bool is_origin(const spvw_checker *checker, uint32_t id)
{
    const uint32_t *def = spvw_def(checker, id);
    uint64_t x = 0;
    uint64_t y = 0;

    return spvw_def_opcode(def) == SPVW_OP_CONSTANT_NULL ||
           (spvw_def_opcode(def) == SPVW_OP_CONSTANT_COMPOSITE &&
            spvw_constant_value(checker, spvw_def_word(def, 3), &x) &&
            spvw_constant_value(checker, spvw_def_word(def, 4), &y) && (x | y) == 0);
}

static bool check_coordinate(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                             const spvw_image_access *access)
{
    const spvw_image *image = &access->image;
    const uint32_t kind = access->kind & ~(uint32_t)SPARSE;
    /* A storage cube's third coordinate covers both the face and the layer. */
    const bool faces = image->dim == SPVW_DIM_CUBE && (kind & (READ | WRITE)) != 0;
    const uint32_t least =
        spvw_image_axes(image) + (faces ? 0 : image->arrayed) + ((kind & PROJ) != 0);
    const bool halves =
        (kind & THROUGH_SAMPLER) != 0 && spvw_samples_in_halves(checker, inst, word);
    const spvw_term term = halves                                              ? SPVW_T_FLOATS
                           : kind == FETCH                                     ? SPVW_T_INT32S
                           : kind == EXPLICIT || kind == READ || kind == WRITE ? SPVW_T_NUMBER32S
                                                                               : SPVW_T_FLOAT32S;

    return spvw_match_operand(checker, inst, word, term) &&
           spvw_match_coordinate_count(checker, inst, word, least) &&
           (image->dim != SPVW_DIM_SUBPASS_DATA || is_origin(checker, inst->words[word]) ||
            spvw_refuse(checker, inst, word, SPVW_RULE_SUBPASS_COORDINATE_ORIGIN));
}

bool spvw_check_image_access(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image_access access = {.kind = spvw_image_access_kind(inst->opcode)};
    const uint32_t image_word = access.kind == WRITE ? 1 : 3;
    /* A Dref, a component or a texel may come between the coordinate and the mask. */
    const uint32_t third_word = image_word + 2;
    const bool has_third = (access.kind & (DREF | GATHER | WRITE)) != 0;

    return check_accessed_image(checker, inst, image_word, &access) &&
           check_texel(checker, inst, &access) &&
           check_coordinate(checker, inst, image_word + 1, &access) &&
           ((access.kind & (DREF | GATHER)) == 0 ||
            spvw_match_operand(checker, inst, third_word,
                               (access.kind & DREF) != 0 ? SPVW_T_FLOAT32 : SPVW_T_INT32)) &&
           spvw_match_image_operands(checker, inst, third_word + has_third, &access);
}

bool spvw_check_color_attachment_read(spvw_checker *checker, const spvw_inst *inst)
{
    enum { ATTACHMENT = 3 };
    spvw_image_access access = {.kind = READ};

    return spvw_match_image(checker, inst, ATTACHMENT, &access.image) &&
           (access.image.dim == SPVW_DIM_TILE_IMAGE_DATA_EXT ||
            spvw_refuse(checker, inst, ATTACHMENT, SPVW_RULE_ATTACHMENT_IS_TILE_IMAGE)) &&
           check_texel(checker, inst, &access);
}
