/* Runs the pass that checks a module before an edit. */
#include "write/survey.h"

#include "parse/fault.h"
#include "parse/sized.h"

spvw_status spvw_survey(spvw_reader **reader, const void *module, size_t byte_size,
                        const spvw_options *options, const spvw_visitor *visitor, void *scratch,
                        size_t scratch_size, spvw_error *error)
{
    enum { LEVEL_BYTES = 8 }; /* unused, but asking for some brings the second byte for each id */
    spvw_options chosen;
    spvw_status status;

    if (!spvw_options_adopt(&chosen, options, error)) {
        return SPVW_ERR_BAD_ARGUMENT;
    }
    /* The reader takes this for a higher level, so the grammar level's options are judged here. */
    if (chosen.device != NULL) {
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    const bool allow_unknown = (chosen.flags & SPVW_OPTION_ALLOW_UNKNOWN) != 0;
    chosen.flags &= ~(uint32_t)SPVW_OPTION_ALLOW_UNKNOWN;
    *reader =
        spvw_reader_create(&chosen, visitor, LEVEL_BYTES, scratch, scratch_size, error, &status);
    if (*reader == NULL) {
        return spvw_reader_not_created(status, module, byte_size, SPVW_LEVEL_STRUCTURE, options,
                                       error);
    }
    (*reader)->allow_unknown = allow_unknown;
    return spvw_reader_read(*reader, module, byte_size, error);
}

bool spvw_output_is_usable(const void *module, size_t byte_size, const void *output,
                           size_t capacity)
{
    const uintptr_t from = (uintptr_t)module;
    const uintptr_t to = (uintptr_t)output;

    if (output == NULL) {
        return capacity == 0;
    }
    return to == from || (to > from ? to - from >= byte_size : from - to >= capacity);
}
