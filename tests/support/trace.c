/* Traces of the reader, for the tests and fuzz targets that compare its forms. */
#include "trace.h"

#include <stdlib.h>
#include <string.h>

#include "parse/reader.h"

uint32_t random_below(uint64_t *state, uint32_t limit)
{
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((*state >> 32) * limit >> 32);
}

static void mix(void *digest, uint64_t value)
{
    *(uint64_t *)digest = (*(uint64_t *)digest ^ value) * 0x100000001B3u + 1;
}

static spvw_flow note_header(void *digest, const spvw_header *header)
{
    mix(digest, header->version);
    mix(digest, (uint64_t)header->generator << 32 | header->bound);
    return SPVW_CONTINUE;
}

static spvw_flow note_instruction(void *digest, const spvw_inst *inst)
{
    mix(digest,
        (uint64_t)inst->word_offset << 32 | (uint32_t)inst->word_count << 16 | inst->opcode);
    mix(digest, (uint64_t)inst->type_id << 32 | inst->result_id);
    mix(digest, (uint64_t)inst->literal_format << 32 | (uint32_t)inst->ext_set << 16 | inst->flags);
    for (size_t i = 0; i < inst->word_count; i++) {
        mix(digest, inst->words[i]);
    }
    if (inst->opcode == SPVW_OP_NAME || inst->opcode == SPVW_OP_EXT_INST_IMPORT) {
        char text[32];

        mix(digest, spvw_string_copy(spvw_inst_string(inst, 2), text, sizeof text));
        for (const char *c = text; *c != '\0'; c++) {
            mix(digest, (unsigned char)*c);
        }
    }
    return SPVW_CONTINUE;
}

/* The highest word count that a walk meets, even in an instruction that is cut short. */
static uint32_t longest_instruction(const uint8_t *bytes, size_t byte_size)
{
    uint32_t longest = 0;

    for (size_t at = 20, count = 1; at + 4 <= byte_size && count != 0; at += 4 * count) {
        count = (size_t)(bytes[0] == 3 ? bytes[at + 3] << 8 | bytes[at + 2]
                                       : bytes[at] << 8 | bytes[at + 1]);
        longest = count > longest ? (uint32_t)count : longest;
    }
    return longest;
}

static spvw_status feed_chunks(spvw_stream *stream, const uint8_t *bytes, size_t byte_size,
                               reading how, spvw_error *error)
{
    spvw_status status = SPVW_NEED_MORE;

    for (size_t at = 0; at < byte_size && status == SPVW_NEED_MORE;) {
        size_t size = 1 + random_below(&how.seed, (uint32_t)how.max_chunk);
        size = size < byte_size - at ? size : byte_size - at;

        /* A chunk lives only for its call, and has nothing readable after it. */
        const size_t lead = (at + how.misalignment) % 4;
        uint8_t *chunk = malloc(lead + size);
        status = spvw_stream_feed(stream, memcpy(chunk + lead, bytes + at, size), size, error);
        free(chunk);
        at += size;
    }
    return spvw_stream_finish(stream, error);
}

static spvw_status pull(spvw_cursor *cursor, trace *seen)
{
    spvw_status status;
    spvw_inst inst;

    note_header(&seen->digest, spvw_cursor_header(cursor));
    while ((status = spvw_cursor_next(cursor, &inst, &seen->error)) == SPVW_OK) {
        note_instruction(&seen->digest, &inst);
    }
    return status == SPVW_END ? SPVW_OK : status;
}

static spvw_status read_as(const uint8_t *bytes, size_t byte_size, reading how, void *scratch,
                           size_t size, trace *seen)
{
    const spvw_options options = {.struct_size = sizeof options, .flags = how.flags};
    const spvw_visitor noting = {sizeof noting, &seen->digest, note_header, note_instruction};
    const spvw_visitor *visitor = how.silent ? NULL : &noting;
    const bool grammar = how.level == SPVW_LEVEL_GRAMMAR;
    spvw_status status;

    if (how.by_cursor) {
        spvw_cursor *cursor;

        status = spvw_cursor_init(&cursor, bytes, byte_size, &options, scratch, size, &seen->error);
        return status == SPVW_OK ? pull(cursor, seen) : status;
    }
    if (how.max_chunk != 0) {
        spvw_stream *stream;

        status = (grammar ? spvw_stream_init : spvw_structure_stream_init)(
            &stream, &options, visitor, scratch, size, &seen->error);
        return status == SPVW_OK ? feed_chunks(stream, bytes, byte_size, how, &seen->error)
                                 : status;
    }
    return (grammar ? spvw_read : spvw_structure_read)(bytes, byte_size, &options, visitor, scratch,
                                                       size, &seen->error);
}

trace trace_reading(const void *bytes, size_t byte_size, reading how)
{
    uint8_t *block = malloc(how.misalignment + byte_size + (byte_size == 0));
    uint8_t *copy = block + how.misalignment;
    trace seen = {0};

    for (size_t i = 0; i < byte_size; i++) {
        copy[i] = ((const uint8_t *)bytes)[how.swapped && (i | 3) < byte_size ? i ^ 3 : i];
    }
    const size_t size = spvw_scratch_size(copy, byte_size, how.level) +
                        (how.max_chunk != 0 ? 4 * (size_t)longest_instruction(copy, byte_size) : 0);
    const size_t skew = how.seed % 8;
    uint8_t *scratch = memset(malloc(skew + size), 0xA5, size < 65536 ? size : 65536);

    seen.error.status = read_as(copy, byte_size, how, scratch + skew, size, &seen);
    free(scratch);
    free(block);
    return seen;
}

static bool same_outcome(const trace *wanted, const void *bytes, size_t byte_size, reading how)
{
    const trace got = trace_reading(bytes, byte_size, how);
    const spvw_error *a = &wanted->error, *b = &got.error;

    if (a->status != b->status || a->code != b->code ||
        (!how.silent && wanted->digest != got.digest)) {
        return false;
    }
    return a->code == SPVW_CODE_NONE ||
           (a->word_offset == b->word_offset && a->opcode == b->opcode &&
            a->operand_index == b->operand_index &&
            (a->value == b->value || a->code == SPVW_CODE_BAD_MAGIC));
}

const char *paths_disagree(const void *bytes, size_t byte_size)
{
    static const reading bases[] = {
        {.level = SPVW_LEVEL_GRAMMAR},
        {.level = SPVW_LEVEL_GRAMMAR, .flags = SPVW_OPTION_ALLOW_UNKNOWN},
        {.level = SPVW_LEVEL_STRUCTURE},
    };
    static const char *const names[] = {"vector", "portable", "vector, silent", "portable, silent"};

    for (size_t base = 0; base < 3; base++) {
        reading how = bases[base];

        how.flags |= SPVW_OPTION_GENERAL_PATH;
        const trace wanted = trace_reading(bytes, byte_size, how);
        for (size_t way = 0; way < 4; way++) {
            how.flags = bases[base].flags | (way % 2 != 0 ? SPVW_OPTION_PORTABLE_PATH : 0);
            how.silent = way >= 2;
            if (!same_outcome(&wanted, bytes, byte_size, how)) {
                return names[way];
            }
        }
    }
    return NULL;
}

const char *deliveries_disagree(const void *bytes, size_t byte_size, uint64_t seed)
{
    static const char *const names[] = {"memory", "small chunks", "large chunks", "cursor"};

    for (spvw_level level = SPVW_LEVEL_GRAMMAR; level <= SPVW_LEVEL_STRUCTURE; level++) {
        const trace wanted = trace_reading(
            bytes, byte_size, (reading){.level = level, .flags = SPVW_OPTION_GENERAL_PATH});

        for (size_t way = 0; way < (level == SPVW_LEVEL_GRAMMAR ? 4 : 3); way++) {
            const uint32_t choice = random_below(&seed, 1u << 16);
            const size_t max_chunks[] = {0, 1 + choice / 16 % 12, 64 + choice / 16, 0};
            const reading how = {
                .level = level,
                .swapped = (choice & 1) != 0,
                .misalignment = (choice & 2) != 0 ? choice / 4 % 4 : 0,
                .max_chunk = max_chunks[way],
                .seed = seed >> 16,
                .by_cursor = way == 3,
            };

            if (!same_outcome(&wanted, bytes, byte_size, how)) {
                return names[way];
            }
        }
    }
    return NULL;
}

size_t damage(uint32_t *words, size_t byte_size, uint64_t *seed)
{
    const uint32_t count = (uint32_t)(byte_size / 4);

    for (uint32_t left = 1 + random_below(seed, 3); left != 0 && count > SPVW_HEADER_WORDS;
         left--) {
        uint32_t *word = &words[random_below(seed, count)];
        const uint32_t small = random_below(seed, 3) - 1;

        switch (random_below(seed, 8)) {
        case 0:
            *word = words[3] + small;
            break;
        case 1:
            *word = random_below(seed, 70);
            break;
        case 2:
            *word ^= 1u << random_below(seed, 32);
            break;
        case 3:
            *word += small << 16;
            break;
        case 4:
            *word += small;
            break;
        case 5:
            *word &= ~(0xFFu << 8 * random_below(seed, 4));
            break;
        case 6:
            *word = words[random_below(seed, count)];
            break;
        default:
            byte_size =
                random_below(seed, 4) == 0 ? random_below(seed, (uint32_t)byte_size) : byte_size;
        }
    }
    return byte_size;
}
