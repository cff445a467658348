/* The assembler's public calls: takes the text in, runs the passes and writes the header.
 *
 * One pass is enough, unless numerals keep their numbers and named ids must then avoid them. */
#include "assemble/assembler.h"
#include "parse/fault.h"
#include "parse/limits.h"
#include "parse/sized.h"
#include "parse/target.h"

enum { KNOWN_FLAGS = 2 * SPVW_ASSEMBLE_PREFER_VERSION_COMMENT - 1 };

/* In blocks of a constant size, which compilers turn into vector code. */
static size_t count_percent_signs(const char *text, size_t size)
{
    enum { BLOCK = 128 };
    size_t count = 0;

    for (; size >= BLOCK; size -= BLOCK, text += BLOCK) {
        uint8_t in_block = 0;

        for (size_t i = 0; i < BLOCK; i++) {
            in_block = (uint8_t)(in_block + (text[i] == '%'));
        }
        count += in_block;
    }
    while (size != 0) {
        count += text[--size] == '%';
    }
    return count;
}

size_t spvw_assemble_scratch_size(const char *text, size_t text_size)
{
    const size_t id_count = text != NULL ? count_percent_signs(text, text_size) : 0;
    const uint64_t size = spvw_ids_size(text_size, id_count);

    return size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

static bool starts_with(const char *at, const char *end, const char *start)
{
    return (size_t)(end - at) >= strlen(start) && memcmp(at, start, strlen(start)) == 0;
}

/* Why a text with a NUL or an odd start is no listing. */
static const char *not_a_listing(const char *text, const char *end)
{
    if (starts_with(text, end, "\xFF\xFE") || starts_with(text, end, "\xFE\xFF")) {
        return "{place}this is text in UTF-16: a listing must be saved as UTF-8";
    }
    if (starts_with(text, end, "\x03\x02\x23\x07") || starts_with(text, end, "\x07\x23\x02\x03")) {
        return "{place}this is a binary module, not a listing";
    }
    return "{place}a listing cannot hold a NUL byte";
}

/* Leaves out a byte order mark and any terminators. Returns false if the rest is no listing. */
static bool take_text(spvw_assembler *as, const char *text, size_t text_size)
{
    const char *end = text + text_size;

    text += starts_with(text, end, "\xEF\xBB\xBF") ? 3 : 0;
    while (end > text && end[-1] == '\0') {
        end--;
    }
    const char *nul = memchr(text, '\0', (size_t)(end - text));

    as->text = text;
    as->scanner = (spvw_scanner){text, end, memchr(text, '\n', (size_t)(end - text)) ? '\n' : '\r'};
    if (nul != NULL) {
        return spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, &(spvw_token){nul, 0, 0},
                            not_a_listing(text, end));
    }
    return end > text || spvw_mistake(as, SPVW_CODE_BAD_SYNTAX, &(spvw_token){text, 0, 0},
                                      "{place}the listing is empty");
}

/* The first known version among the comments that open the text, or 0. */
static uint32_t commented_version(const spvw_assembler *as)
{
    static const char start[] = "; Version: 1.";
    const char *const end = as->scanner.end;

    for (const char *at = as->text; at != NULL && at < end && (spvw_is_blank(*at) || *at == ';');) {
        if (starts_with(at, end - 1, start)) {
            const char *minor = at + strlen(start);
            const uint32_t version = SPVW_MAKE_VERSION(1, *minor & 0xF);

            if (spvw_is_digit(*minor) && version <= SPVW_SPIRV_VERSION &&
                (minor + 1 == end || !spvw_is_digit(minor[1]))) {
                return version;
            }
        }
        at = *at == ';' ? memchr(at, as->scanner.line_end, (size_t)(end - at)) : at + 1;
    }
    return 0;
}

static uint32_t version_of(const spvw_assembler *as, const spvw_target *target, uint32_t flags)
{
    const uint32_t commented = commented_version(as);

    if (commented != 0 && (target == NULL || (flags & SPVW_ASSEMBLE_PREFER_VERSION_COMMENT) != 0)) {
        return commented;
    }
    return target != NULL ? target->max_version : SPVW_SPIRV_VERSION;
}

static bool refuse_size(spvw_error *error, uint32_t max_byte_size, const char *message)
{
    spvw_fault(error, SPVW_CODE_MODULE_TOO_LARGE, 0);
    error->expected = max_byte_size;
    error->internal.message = message;
    return false;
}

static bool run_pass(spvw_assembler *as, uint32_t max_byte_size)
{
    as->word_count = SPVW_HEADER_WORDS;
    spvw_scan_from(&as->scanner, as->text);
    spvw_pass_token(as);
    while (as->word_count <= max_byte_size / 4) {
        if (as->token.length == 0) {
            return true;
        }
        if (!spvw_assemble_instruction(as)) {
            return false;
        }
    }
    return refuse_size(&as->error, max_byte_size, NULL);
}

/* Takes the text and the scratch, and runs the first pass. */
static bool start(spvw_assembler *as, const char *text, size_t text_size, uint32_t flags,
                  uint32_t max_byte_size, void *scratch, size_t scratch_size)
{
    as->draft.opcode = SPVW_NO_INDEX;
    as->draft.operand_index = SPVW_NO_INDEX;
    if (!take_text(as, text != NULL ? text : "", text_size)) {
        return false;
    }
    if (!spvw_ids_init(&as->ids, text_size, (flags & SPVW_ASSEMBLE_PRESERVE_NUMERIC_IDS) != 0,
                       scratch, scratch_size)) {
        spvw_fault(&as->error, SPVW_CODE_SCRATCH_TOO_SMALL, 0);
        return false;
    }
    return run_pass(as, max_byte_size);
}

static bool finish(spvw_assembler *as, uint32_t version, uint32_t max_byte_size)
{
    if (as->word_count > as->word_capacity) {
        spvw_fault_call(&as->error, SPVW_CODE_BUFFER_TOO_SMALL, 4 * (size_t)as->word_count);
        return false;
    }
    if (as->ids.numeral_count != 0 && as->ids.numeral_count != as->ids.count) {
        spvw_ids_fill_gaps(&as->ids);
        if (!run_pass(as, max_byte_size)) {
            return false;
        }
    }
    const uint32_t header[] = {SPVW_MAGIC, version, 0, spvw_ids_bound(&as->ids), 0};

    memcpy(as->output, header, sizeof header);
    return true;
}

spvw_status spvw_assemble(const char *text, size_t text_size, const spvw_options *options,
                          uint32_t flags, void *output, size_t output_capacity, size_t *output_size,
                          void *scratch, size_t scratch_size, spvw_error *error)
{
    spvw_assembler as = {.output = output, .word_capacity = output_capacity / 4};
    spvw_options adopted;

    if (output_size != NULL) {
        *output_size = 0;
    }
    if (!spvw_options_adopt(&adopted, options, error)) {
        return SPVW_ERR_BAD_ARGUMENT;
    }
    if ((text == NULL && text_size != 0) || (flags & ~(uint32_t)KNOWN_FLAGS) != 0 ||
        (output == NULL && output_capacity != 0) || output_size == NULL ||
        (scratch == NULL && scratch_size != 0)) {
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    const uint32_t max_byte_size = spvw_options_max_byte_size(&adopted);

    if (text_size > max_byte_size) {
        refuse_size(&as.error, max_byte_size,
                    "the listing is larger than the limit of {expected} bytes");
    } else if (start(&as, text, text_size, flags, max_byte_size, scratch, scratch_size) &&
               finish(&as, version_of(&as, adopted.target, flags), max_byte_size)) {
        *output_size = 4 * (size_t)as.word_count;
        return spvw_no_fault(error, SPVW_OK);
    }
    if (as.error.code == SPVW_CODE_SCRATCH_TOO_SMALL) {
        as.error.needed_bytes = spvw_assemble_scratch_size(text, text_size);
    }
    if (error != NULL) {
        *error = as.error;
    }
    return (spvw_status)as.error.status;
}

spvw_status spvw_assemble_locate(const char *text, size_t text_size, uint32_t word_offset,
                                 void *scratch, size_t scratch_size, spvw_text_place *place)
{
    spvw_assembler as = {.sought_word = word_offset};

    if ((text == NULL && text_size != 0) || text_size > SPVW_BYTE_SIZE_CEILING || place == NULL) {
        return SPVW_ERR_BAD_ARGUMENT;
    }
    if (word_offset < SPVW_BYTE_SIZE_CEILING / 4) {
        /* A limit that the word passes ends the pass at its instruction. */
        (void)start(&as, text, text_size, 0, 4 * word_offset, scratch, scratch_size);
    }
    if (as.found_at == NULL) {
        return as.error.code == SPVW_CODE_SCRATCH_TOO_SMALL ? SPVW_ERR_SCRATCH_TOO_SMALL
                                                            : SPVW_NOT_FOUND;
    }
    *place = spvw_text_place_of(&as, as.found_at);
    return SPVW_OK;
}

spvw_status spvw_assemble_names(const char *text, size_t text_size, uint32_t flags,
                                spvw_id_name_sink *sink, void *user, void *scratch,
                                size_t scratch_size)
{
    spvw_assembler as = {.output = NULL};

    if ((text == NULL && text_size != 0) || text_size > SPVW_BYTE_SIZE_CEILING ||
        (flags & ~(uint32_t)KNOWN_FLAGS) != 0 || sink == NULL) {
        return SPVW_ERR_BAD_ARGUMENT;
    }
    if (!start(&as, text, text_size, flags, SPVW_BYTE_SIZE_CEILING, scratch, scratch_size)) {
        return (spvw_status)as.error.status;
    }
    spvw_ids_fill_gaps(&as.ids);
    for (uint32_t offset = as.ids.first_name; offset < as.ids.pool_used;) {
        const spvw_name *name = spvw_name_at(as.ids.pool, offset);

        sink(user, spvw_ids_record(&as.ids, name->value)->number, name->text, name->length);
        offset += spvw_name_size(name->length);
    }
    return SPVW_OK;
}
