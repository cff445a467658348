/* What the edits share: the pass that checks a module and takes notes before anything is written.
 *
 * It borrows the structure level's layout of the scratch, so each id has a byte for marks, which
 * the reader clears as ids appear. The pass that then writes follows word counts alone. */
#ifndef SPVW_WRITE_SURVEY_H
#define SPVW_WRITE_SURVEY_H

#include "write/bytes.h"

/* Reads the module with `visitor`, whose callbacks find the reader in `*reader`. To refuse the
 * module, one fills the reader's error and stops. The marks outlive the call. */
spvw_status spvw_survey(spvw_reader **reader, const void *module, size_t byte_size,
                        const spvw_options *options, const spvw_visitor *visitor, void *scratch,
                        size_t scratch_size, spvw_error *error);

/* The marks of `id`, which may be anything. */
static inline uint32_t spvw_marks(const spvw_reader *reader, uint32_t id)
{
    return id < reader->id_count ? reader->ids[2 * (size_t)id + 1] : 0;
}

/* Adds marks to an id below the bound. Returns false, with a fault, if the scratch is too small. */
static inline bool spvw_mark(spvw_reader *reader, uint32_t id, uint32_t marks,
                             const spvw_inst *inst)
{
    if (id >= reader->id_count && !spvw_reader_reach(reader, id, inst)) {
        return false;
    }
    reader->ids[2 * (size_t)id + 1] |= (uint8_t)marks;
    return true;
}

/* Whether `output` is apart from the module, starts where it does, or is NULL and empty. */
bool spvw_output_is_usable(const void *module, size_t byte_size, const void *output,
                           size_t capacity);

#endif
