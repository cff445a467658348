/* Any text assembles safely within the stated scratch, or gets a mistake with a place in it. The
 * listing of a module that comes out assembles to a module with the same listing. */
#include "write_listing.h"

typedef struct outcome {
    spvw_error error;
    void *module; /* NULL unless it assembled */
    size_t byte_size;
} outcome;

static outcome assemble_within(const char *text, size_t size, uint32_t flags, size_t capacity,
                               size_t scratch_size)
{
    outcome made = {.module = dirty_alloc(capacity)};
    char *scratch = dirty_alloc(scratch_size + 1);
    const spvw_status status =
        spvw_assemble(text, size, NULL, flags, made.module, capacity, &made.byte_size, scratch + 1,
                      scratch_size, &made.error);

    REQUIRE(status == made.error.status && (status == SPVW_OK) == (made.byte_size != 0));
    free(scratch);
    if (status != SPVW_OK) {
        free(made.module);
        made.module = NULL;
    }
    return made;
}

/* Asks for the size, and then gives exactly that. */
static outcome assemble_exactly(const char *text, size_t size, uint32_t flags)
{
    const size_t scratch_size = spvw_assemble_scratch_size(text, size);
    const outcome sized = assemble_within(text, size, flags, 0, scratch_size);

    if (sized.error.status != SPVW_ERR_BUFFER_TOO_SMALL) {
        return sized;
    }
    const outcome made = assemble_within(text, size, flags, sized.error.needed_bytes, scratch_size);

    REQUIRE(made.byte_size == sized.error.needed_bytes);
    return made;
}

static void require_place(spvw_text_place place, size_t size)
{
    REQUIRE(place.line != 0 && place.column != 0 && place.line + place.column <= size + 2);
}

static void require_clear_mistake(const spvw_error *error, size_t size)
{
    char message[SPVW_MESSAGE_SIZE];

    require_place(spvw_error_text_place(error), size);
    REQUIRE(spvw_error_format(error, message, sizeof message) < sizeof message);
    for (const char *at = message; *at != '\0'; at++) {
        REQUIRE(*at >= ' ' && *at <= '~');
    }
}

static void require_less_scratch_is_safe(const char *text, size_t size, uint32_t flags,
                                         const outcome *made)
{
    const outcome again = assemble_within(text, size, flags, made->byte_size, size / 2);

    REQUIRE(again.error.status == SPVW_ERR_SCRATCH_TOO_SMALL ||
            (again.module != NULL && memcmp(again.module, made->module, made->byte_size) == 0));
    free(again.module);
}

static void require_last_word_has_a_place(const char *text, size_t size, uint32_t word_count)
{
    const size_t scratch_size = spvw_assemble_scratch_size(text, size);
    void *scratch = dirty_alloc(scratch_size);
    spvw_text_place place;

    REQUIRE(spvw_assemble_locate(text, size, word_count, scratch, scratch_size, &place) ==
            SPVW_NOT_FOUND);
    if (word_count > SPVW_HEADER_WORDS) {
        REQUIRE(spvw_assemble_locate(text, size, word_count - 1, scratch, scratch_size, &place) ==
                SPVW_OK);
        require_place(place, size);
    }
    free(scratch);
}

/* Returns NULL if the module fails the grammar level. */
static char *listing_of(const outcome *made)
{
    char *text;
    size_t length;
    FILE *file = open_memstream(&text, &length);
    const bool is_whole = write_listing(file, made->module, made->byte_size);

    fclose(file);
    if (!is_whole) {
        free(text);
        return NULL;
    }
    return text;
}

static bool is_too_wide(const spvw_error *error)
{
    char message[SPVW_MESSAGE_SIZE];

    spvw_error_format(error, message, sizeof message);
    return strstr(message, "is wider than") != NULL;
}

/* Raw words can state what names cannot: an unknown import, or a very wide number. */
static void require_round_trip(const outcome *made)
{
    char *first = listing_of(made);

    if (first != NULL && *first != '\0') {
        const outcome again =
            assemble_exactly(first, strlen(first), SPVW_ASSEMBLE_PRESERVE_NUMERIC_IDS);
        char *second = again.module != NULL ? listing_of(&again) : NULL;

        REQUIRE(second != NULL
                    ? strcmp(first, second) == 0
                    : is_too_wide(&again.error) || again.error.opcode == SPVW_OP_EXT_INST_IMPORT);
        free(second);
        free(again.module);
    }
    free(first);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    const uint32_t flags = size % 2 != 0 ? SPVW_ASSEMBLE_PRESERVE_NUMERIC_IDS : 0;
    const outcome made = assemble_exactly(text, size, flags);

    if (made.module == NULL) {
        require_clear_mistake(&made.error, size);
        return 0;
    }
    require_less_scratch_is_safe(text, size, flags, &made);
    require_last_word_has_a_place(text, size, (uint32_t)(made.byte_size / 4));
    require_round_trip(&made);
    free(made.module);
    return 0;
}
