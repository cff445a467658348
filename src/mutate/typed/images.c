/* Adds an image to a shader, and samples, reads or writes it. */
#include "mutate/typed/typed.h"

typedef struct image {
    uint32_t dim;
    uint32_t size_count;       /* of the components of an offset or a gradient */
    uint32_t coordinate_count; /* which has the layer too */
    spvw_numeric texel;
    uint32_t type_id;
} image;

/* One of the sorts that every device has. */
static image choose_image(spvw_mutator *mutator, bool is_storage)
{
    static const struct {
        uint8_t dim, size_count, is_arrayed;
    } sorts[] = {
        {SPVW_DIM_2D, 2, 0}, {SPVW_DIM_2D, 2, 1}, {SPVW_DIM_3D, 3, 0}, {SPVW_DIM_CUBE, 3, 0}};
    static const uint8_t formats[] = {[SPVW_UINT] = SPVW_IMAGE_FORMAT_RGBA32UI,
                                      [SPVW_SINT] = SPVW_IMAGE_FORMAT_RGBA32I,
                                      [SPVW_FLOAT] = SPVW_IMAGE_FORMAT_RGBA32F};
    const uint32_t sort = spvw_random_below(&mutator->random, SPVW_COUNT_OF(sorts));
    const spvw_numeric component = spvw_with_count(spvw_choose_numeric(mutator), 1);
    const uint32_t component_id = spvw_need_numeric(mutator, component);
    const uint32_t type_id = spvw_need(
        mutator, 1,
        SPVW_INST(SPVW_OP_TYPE_IMAGE, 0, component_id, sorts[sort].dim, 0, sorts[sort].is_arrayed,
                  0, is_storage ? 2u : 1u, is_storage ? formats[spvw_class_of(component)] : 0u));

    return (image){sorts[sort].dim, sorts[sort].size_count,
                   (uint32_t)sorts[sort].size_count + sorts[sort].is_arrayed,
                   spvw_with_count(component, 4), type_id};
}

/* `access` is NonWritable or NonReadable, or 0 for neither. */
static uint32_t load_new(spvw_mutator *mutator, uint32_t type_id, uint32_t access)
{
    const uint32_t variable =
        spvw_new_resource(mutator, SPVW_STORAGE_CLASS_UNIFORM_CONSTANT, type_id);

    if (access != 0) {
        SPVW_DECORATE(mutator, variable, access);
    }
    return SPVW_EMIT_TYPED(mutator, SPVW_OP_LOAD, type_id, variable);
}

static uint32_t take_coordinate(spvw_mutator *mutator, const image *chosen, spvw_numeric component,
                                spvw_datum *input)
{
    return spvw_take_or_choose(mutator, input, spvw_with_count(component, chosen->coordinate_count))
        .id;
}

static spvw_datum read_storage(spvw_mutator *mutator, spvw_datum input)
{
    const image chosen = choose_image(mutator, true);
    const uint32_t coordinate = take_coordinate(mutator, &chosen, SPVW_ONE_SINT, &input);
    const uint32_t loaded = load_new(mutator, chosen.type_id, SPVW_DECORATION_NON_WRITABLE);

    return SPVW_EMIT(mutator, SPVW_OP_IMAGE_READ, chosen.texel, loaded, coordinate);
}

static spvw_datum fetch(spvw_mutator *mutator, const image *chosen, spvw_datum input)
{
    const uint32_t coordinate = take_coordinate(mutator, chosen, SPVW_ONE_SINT, &input);
    const uint32_t level = spvw_choose_index(mutator, 4, true).id;
    const uint32_t loaded = load_new(mutator, chosen->type_id, 0);

    return SPVW_EMIT(mutator, SPVW_OP_IMAGE_FETCH, chosen->texel, loaded, coordinate,
                     SPVW_IMAGE_OPERANDS_LOD, level);
}

static spvw_datum sample(spvw_mutator *mutator, const image *chosen, spvw_datum input)
{
    const uint32_t coordinate = take_coordinate(mutator, chosen, SPVW_ONE_FLOAT, &input);
    const uint32_t type_id =
        spvw_need(mutator, 1, SPVW_INST(SPVW_OP_TYPE_SAMPLED_IMAGE, 0, chosen->type_id));
    const uint32_t loaded = load_new(mutator, type_id, 0);
    const uint32_t way = spvw_random_below(&mutator->random, 5);

    if (way == 0) {
        const spvw_numeric type = spvw_with_count(SPVW_ONE_FLOAT, chosen->size_count);
        const uint32_t gradient = spvw_choose_datum(mutator, type).id;

        return SPVW_EMIT(mutator, SPVW_OP_IMAGE_SAMPLE_EXPLICIT_LOD, chosen->texel, loaded,
                         coordinate, SPVW_IMAGE_OPERANDS_GRAD, gradient, gradient);
    }
    if (way == 1 && chosen->dim != SPVW_DIM_3D) {
        const uint32_t component = spvw_choose_index(mutator, 4, false).id;

        return SPVW_EMIT(mutator, SPVW_OP_IMAGE_GATHER, chosen->texel, loaded, coordinate,
                         component);
    }
    const uint32_t level = spvw_choose_datum(mutator, SPVW_ONE_FLOAT).id;

    if (way == 2 && chosen->dim != SPVW_DIM_3D && spvw_class_of(chosen->texel) == SPVW_FLOAT) {
        return SPVW_EMIT(mutator, SPVW_OP_IMAGE_SAMPLE_DREF_EXPLICIT_LOD, SPVW_ONE_FLOAT, loaded,
                         coordinate, level, SPVW_IMAGE_OPERANDS_LOD, level);
    }
    if (way == 3 && spvw_runs_only_in(mutator, SPVW_IN_FRAGMENT)) {
        return SPVW_EMIT(mutator, SPVW_OP_IMAGE_SAMPLE_IMPLICIT_LOD, chosen->texel, loaded,
                         coordinate, SPVW_IMAGE_OPERANDS_BIAS, level);
    }
    return SPVW_EMIT(mutator, SPVW_OP_IMAGE_SAMPLE_EXPLICIT_LOD, chosen->texel, loaded, coordinate,
                     SPVW_IMAGE_OPERANDS_LOD, level);
}

spvw_datum spvw_derive_by_sampling(spvw_mutator *mutator, spvw_datum input)
{
    if (!mutator->survey.is_shader || mutator->keeps_interface) {
        return spvw_give_up(mutator);
    }
    if (spvw_one_in(&mutator->random, 6)) {
        return read_storage(mutator, input);
    }
    const image chosen = choose_image(mutator, false);

    return chosen.dim != SPVW_DIM_CUBE && spvw_one_in(&mutator->random, 5)
               ? fetch(mutator, &chosen, input)
               : sample(mutator, &chosen, input);
}

void spvw_store_to_new_image(spvw_mutator *mutator, spvw_datum datum)
{
    const image chosen = choose_image(mutator, true);
    const uint32_t coordinate = take_coordinate(mutator, &chosen, SPVW_ONE_SINT, &(spvw_datum){0});
    const uint32_t texel = spvw_convert(mutator, datum, chosen.texel).id;
    const uint32_t loaded = load_new(mutator, chosen.type_id, SPVW_DECORATION_NON_READABLE);

    spvw_put(mutator, SPVW_INST(SPVW_OP_IMAGE_WRITE, loaded, coordinate, texel));
}
