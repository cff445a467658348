/* The assembler and its peer, on each module's listing. Sizing the scratch is timed too, since it
 * reads the text. */
#include <spirv-tools/libspirv.h>

#include "bench.h"

static spv_context context;

__attribute__((constructor)) static void create_context(void)
{
    context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
}

static size_t room_for(bench_text text, const bench_input *input)
{
    return input->byte_size + spvw_assemble_scratch_size(text.bytes, text.size);
}

static size_t friendly_room(const bench_input *input)
{
    return room_for(input->listing, input);
}

static size_t raw_room(const bench_input *input)
{
    return room_for(input->raw_listing, input);
}

static bool assemble(bench_text text, const bench_input *input)
{
    size_t size;

    return spvw_assemble(text.bytes, text.size, NULL, 0, input->scratch, input->byte_size, &size,
                         (char *)input->scratch + input->byte_size,
                         spvw_assemble_scratch_size(text.bytes, text.size), NULL) == SPVW_OK;
}

static bool to_binary(bench_text text)
{
    spv_binary binary = NULL;
    const spv_result_t result = spvTextToBinary(context, text.bytes, text.size, &binary, NULL);

    spvBinaryDestroy(binary);
    return result == SPV_SUCCESS;
}

static bool friendly(const bench_input *input)
{
    return assemble(input->listing, input);
}

static bool raw(const bench_input *input)
{
    return assemble(input->raw_listing, input);
}

static bool peer_friendly(const bench_input *input)
{
    return to_binary(input->listing);
}

static bool peer_raw(const bench_input *input)
{
    return to_binary(input->raw_listing);
}

BENCH_CONTENDER(friendly, 55, "assemble", friendly, friendly_room, {{"spvTextToBinary", 10, true}})
BENCH_CONTENDER(raw, 56, "assemble, raw ids", raw, raw_room,
                {{"spvTextToBinary, raw ids", 10, true}})
BENCH_CONTENDER(peer_friendly, .order = 97, .name = "spvTextToBinary", .run = peer_friendly)
BENCH_CONTENDER(peer_raw, .order = 98, .name = "spvTextToBinary, raw ids", .run = peer_raw)
