/* Looks for all of a module's faults, for a target and a count that its header's generator word and
 * its size choose, and reports each. The verdict is an ordinary check's, the faults come in order
 * and include that check's, and a report is bounded, printable, and the same in any buffer. */
#include "fuzz.h"

enum { MOST_ERRORS = 12, MAX_BOUND = 1 << 14, GENERATOR_WORD = 2 };

typedef struct fault_list {
    spvw_error errors[MOST_ERRORS];
    uint32_t count;
} fault_list;

typedef size_t report_part(spvw_reporter *, const spvw_error *, char *, size_t);

static spvw_flow keep_fault(void *user, const spvw_error *error)
{
    fault_list *list = user;

    REQUIRE(list->count < MOST_ERRORS);
    REQUIRE(error->status == SPVW_ERR_INVALID || error->status == SPVW_ERR_UNSUPPORTED);
    REQUIRE(list->count == 0 || list->errors[list->count - 1].word_offset <= error->word_offset);
    list->errors[list->count++] = *error;
    return SPVW_CONTINUE;
}

static bool is_same_fault(const spvw_error *one, const spvw_error *other)
{
    return one->code == other->code &&
           (one->code == SPVW_CODE_NONE ||
            (one->word_offset == other->word_offset && one->value == other->value));
}

static void find_faults(fault_list *list, const uint8_t *module, size_t byte_size,
                        const spvw_options *options, uint32_t most)
{
    const size_t size = spvw_check_all_scratch_size(module, byte_size, options, most);
    void *scratch = dirty_alloc(size);
    spvw_error first;
    spvw_error again;
    const spvw_status status =
        spvw_check_with(module, byte_size, SPVW_LEVEL_FULL, options, scratch, size, &first);
    bool has_first = status == SPVW_OK;

    REQUIRE(spvw_check_all(module, byte_size, options, most, keep_fault, list, scratch, size,
                           &again) == status);
    REQUIRE(is_same_fault(&first, &again));
    REQUIRE(list->count <= (status != SPVW_OK ? most : 0));
    for (uint32_t i = 0; i < list->count; i++) {
        has_first |= is_same_fault(&first, &list->errors[i]);
    }
    REQUIRE(has_first);
    free(scratch);
}

static void write_part(report_part *part, spvw_reporter *reporter, const spvw_error *error)
{
    static char whole[SPVW_REPORT_SIZE];
    const size_t length = part(reporter, error, whole, sizeof whole);
    const size_t cut_size = length / 2 + 1;
    char *cut = dirty_alloc(cut_size);

    REQUIRE(length < sizeof whole && strlen(whole) == length);
    for (size_t i = 0; i < length; i++) {
        const bool starts_line = i == 0 || whole[i - 1] == '\n';

        REQUIRE((whole[i] >= ' ' && whole[i] <= '~') ||
                (whole[i] == '\n' && part == spvw_report_details));
        REQUIRE(!starts_line || part != spvw_report_details || whole[i] == ' ');
    }
    REQUIRE(part(reporter, error, cut, cut_size) == length);
    REQUIRE(strlen(cut) == cut_size - 1 && memcmp(cut, whole, cut_size - 1) == 0);
    free(cut);
}

static void report_faults(const fault_list *list, const uint8_t *module, size_t byte_size)
{
    const size_t size = spvw_reporter_scratch_size(module, byte_size);
    void *scratch = dirty_alloc(size);
    spvw_reporter *reporter;

    REQUIRE(spvw_reporter_init(&reporter, module, byte_size, scratch, size, NULL) == SPVW_OK);
    for (uint32_t i = 0; i < list->count; i++) {
        spvw_source_place place;
        char file[16];

        write_part(spvw_report_message, reporter, &list->errors[i]);
        write_part(spvw_report_details, reporter, &list->errors[i]);
        if (spvw_report_source(reporter, &list->errors[i], &place)) {
            REQUIRE(place.line != 0 && spvw_string_copy(place.file, file, sizeof file) != 0);
        }
    }
    free(scratch);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const targets[] = {"vulkan1.3", "vulkan1.4", "vulkan1.3", "vulkan1.3",
                                          "opencl3.0", "opengl4.5", "spv1.6",    "none"};
    uint32_t generator = 0;
    fault_list list = {.count = 0};

    if (size >= 4 * SPVW_HEADER_WORDS) {
        memcpy(&generator, data + 4 * GENERATOR_WORD, sizeof generator);
    }
    const uint64_t choice = (generator + size) * UINT64_C(0x9E3779B97F4A7C15);
    const spvw_options options = {.struct_size = sizeof options,
                                  .flags = choice >> 60 & 1 ? SPVW_OPTION_STRICT : 0,
                                  .max_bound = MAX_BOUND,
                                  .target = spvw_target_find(targets[choice >> 61])};

    find_faults(&list, data, size, &options, (choice >> 56 & 7) != 0 ? MOST_ERRORS : 2);
    if (list.count != 0) {
        report_faults(&list, data, size);

        /* An error may be read against a module that it did not come from. */
        list.errors[0].word_offset = (uint32_t)(choice >> 24) % (uint32_t)(size / 4 + 1);
        list.count = 1;
        report_faults(&list, data, size - size / 8);
    }
    return 0;
}
