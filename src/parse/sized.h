/* Takes in the public structs that start with their own size, and so can grow.
 *
 * A caller may have been compiled with an older, shorter struct, so code reads only an adopted
 * copy. A struct must end without padding in every release: an older caller leaves its padding
 * unset, and the next field would lie there. This is all inline, for the mutator's library. */
#ifndef SPVW_PARSE_SIZED_H
#define SPVW_PARSE_SIZED_H

#include <string.h>

#include <spvwalk/parse.h>

static inline void spvw_refuse_size(spvw_error *error, const char *message, size_t given_size,
                                    size_t first_size)
{
    if (error != NULL) {
        memset(error, 0, sizeof *error);
        error->status = SPVW_ERR_BAD_ARGUMENT;
        error->code = SPVW_CODE_BAD_ARGUMENT;
        error->opcode = SPVW_NO_INDEX;
        error->operand_index = SPVW_NO_INDEX;
        error->value = (uint32_t)given_size;
        error->expected = (uint32_t)first_size;
        error->internal.message = message;
    }
}

/* Fills the `size` bytes of `copy` from `given`, with zero for what that lacks, or for NULL. The
 * copy states its own size, so it can be passed on. If `given` is shorter than `first_size`, the
 * copy is as for NULL, and the result is false after filling `*error`, which may be NULL. */
static inline bool spvw_adopt(void *copy, size_t size, const void *given, size_t first_size,
                              const char *message, spvw_error *error)
{
    const size_t given_size = given != NULL ? *(const size_t *)given : 0;
    bool fine = true;

    if (given_size >= size) {
        memcpy(copy, given, size);
    } else {
        memset(copy, 0, size);
        if (given_size >= first_size) {
            memcpy(copy, given,
                   given_size - given_size % sizeof(size_t)); /* never half a pointer */
        } else if (given != NULL) {
            spvw_refuse_size(error, message, given_size, first_size);
            fine = false;
        }
    }
    *(size_t *)copy = size;
    return fine;
}

/* Adopts a `type`, whose last field in release 1.0.0 was `last`. */
#define SPVW_ADOPT(type, last, copy, given, error)                                                 \
    spvw_adopt(copy, sizeof(type), given, offsetof(type, last) + sizeof((copy)->last),             \
               #type ".struct_size is {value}, but must be at least {expected}", error)

static inline bool spvw_options_adopt(spvw_options *copy, const spvw_options *given,
                                      spvw_error *error)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the pointer's own size is meant */
    return SPVW_ADOPT(spvw_options, device, copy, given, error);
}

static inline bool spvw_visitor_adopt(spvw_visitor *copy, const spvw_visitor *given,
                                      spvw_error *error)
{
    return SPVW_ADOPT(spvw_visitor, on_instruction, copy, given, error);
}

#endif
