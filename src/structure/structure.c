/* Puts the structure level between a reader and the caller's callbacks. */
#include "structure/structure.h"

#include <string.h>

#include "parse/sized.h"
#include "structure/device.h"
#include "structure/layout.h"
#include "structure/references.h"
#include "structure/walk.h"

enum { STRUCTURE_BYTES = (sizeof(spvw_structure) + 7) / 8 * 8 };

_Static_assert(sizeof(spvw_reader) + SPVW_SLACK_BYTES + STRUCTURE_BYTES <=
                   SPVW_STRUCTURE_STATE_BYTES,
               "the state has a budget");

static spvw_flow take_header(void *user, const spvw_header *header)
{
    spvw_structure *state = user;

    state->features.version = header->version;
    if (state->device != NULL && !spvw_device_check_version(state)) {
        return SPVW_STOP;
    }
    return state->visitor.on_header != NULL ? state->visitor.on_header(state->visitor.user, header)
                                            : SPVW_CONTINUE;
}

static void take_end(void *user)
{
    if (spvw_layout_end_module(user)) {
        spvw_references_end_module(user);
    }
}

void spvw_structure_init(spvw_structure *state, const spvw_options *adopted, spvw_error *error)
{
    memset(state, 0, offsetof(spvw_structure, waiting.located));
    state->error = error;
    state->device = adopted->device;
    state->target = adopted->target;
    state->when = spvw_conditions_of(adopted);
    state->is_general_only = (adopted->flags & SPVW_OPTION_GENERAL_PATH) != 0;
    state->plain_values = spvw_plain_values[SPVW_PLAIN_ALWAYS];
    state->position = AT_CAPABILITIES;
}

/* Returns NULL after filling `*error`, which may be NULL, and `*status`. */
static spvw_reader *create_structure_reader(const spvw_options *options,
                                            const spvw_visitor *visitor, void *scratch,
                                            size_t scratch_size, spvw_error *error,
                                            spvw_status *status)
{
    spvw_reader *reader =
        spvw_reader_create(options, visitor, STRUCTURE_BYTES, scratch, scratch_size, error, status);

    if (reader == NULL) {
        return NULL;
    }
    spvw_structure *state = spvw_reader_level_state(reader);
    spvw_options adopted;

    spvw_options_adopt(&adopted, options, NULL); /* the reader has judged their size */
    spvw_structure_init(state, &adopted, &reader->error);
    state->reader = reader;
    state->take_ids = spvw_references_use_run;
    state->grammar_path = reader->path;
    state->visitor.user = reader->user;
    state->visitor.on_header = reader->on_header;
    state->visitor.on_instruction = reader->on_instruction;
    if (state->device != NULL && !spvw_device_is_usable(state->device, error)) {
        *status = SPVW_ERR_BAD_ARGUMENT;
        return NULL;
    }
    reader->user = state;
    reader->on_header = take_header;
    reader->on_instruction = NULL;
    reader->path = spvw_structure_path;
    reader->on_end = take_end;
    return reader;
}

spvw_status spvw_structure_read(const void *module, size_t byte_size, const spvw_options *options,
                                const spvw_visitor *visitor, void *scratch, size_t scratch_size,
                                spvw_error *error)
{
    spvw_status status;
    spvw_reader *reader =
        create_structure_reader(options, visitor, scratch, scratch_size, error, &status);

    return reader != NULL ? spvw_reader_read(reader, module, byte_size, error)
                          : spvw_reader_not_created(status, module, byte_size, SPVW_LEVEL_STRUCTURE,
                                                    options, error);
}

spvw_status spvw_structure_stream_init(spvw_stream **stream, const spvw_options *options,
                                       const spvw_visitor *visitor, void *scratch,
                                       size_t scratch_size, spvw_error *error)
{
    spvw_status status;

    *stream = create_structure_reader(options, visitor, scratch, scratch_size, error, &status);
    return status;
}
