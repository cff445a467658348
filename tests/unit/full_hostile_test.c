/* Hostile shapes are valid, and fit the stated scratch even where a copy takes its share. */
#include "hostile.h"
#include "support.h"

Test(full_hostile, accepts_every_shape_at_an_odd_address)
{
    const hostile_shape *shape;

    for (size_t i = 0; (shape = hostile_shape_at(i)) != NULL; i++) {
        const test_module module = assemble_hostile(shape, 3000);
        const spvw_options options = hostile_options(shape->aim);
        char *room = malloc(module.byte_size + 1);
        const spvw_error error = check_bytes(memcpy(room + 1, module.words, module.byte_size),
                                             module.byte_size, SPVW_LEVEL_FULL, &options);

        cr_expect_eq(error.status, SPVW_OK, "%s: %s", shape->name, message_of(&error));
        free(room);
        free(module.words);
    }
}
