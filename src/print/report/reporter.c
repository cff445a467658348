/* Indexes a module that may be invalid. The scratch holds the reporter, its list of functions, a
 * copy of the words if they need one, and then the view. */
#include "print/report/reporter.h"

#include "parse/bytes.h"
#include "parse/fault.h"

enum { FUNCTION_BYTES = 20, ALIGNMENT = _Alignof(spvw_reporter) };

/* The error may come of a check with any limits. */
static const spvw_options widest = {
    .struct_size = sizeof widest, .max_bound = 1u << 28, .max_byte_size = 1u << 31};

/* Whole words, and none of what is no module. */
static size_t usable_bytes(const void *module, size_t byte_size)
{
    const bool is_module = module != NULL && byte_size / 4 >= SPVW_HEADER_WORDS &&
                           spvw_load_word(module, 0, spvw_is_swapped(module)) == SPVW_MAGIC;

    return is_module && byte_size <= widest.max_byte_size ? byte_size & ~(size_t)3 : 0;
}

static size_t function_bytes(size_t byte_size)
{
    return byte_size / FUNCTION_BYTES * sizeof(spvw_known_function);
}

static size_t copy_bytes(const void *module, size_t byte_size)
{
    return byte_size != 0 && spvw_module_needs_copy(module, byte_size) ? byte_size : 0;
}

size_t spvw_reporter_scratch_size(const void *module, size_t byte_size)
{
    byte_size = usable_bytes(module, byte_size);
    const uint64_t size = (uint64_t)ALIGNMENT - 1 + sizeof(spvw_reporter) +
                          function_bytes(byte_size) + copy_bytes(module, byte_size) +
                          spvw_module_scratch_size(module, byte_size, SPVW_EXTENT_WHOLE, &widest);

    return size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

/* Of the whole module, or else of all that stands before its fault. */
static const spvw_module *open_view(const spvw_reporter *reporter, void *scratch, size_t size)
{
    spvw_module *view;
    spvw_error error;

    if (spvw_module_open(&view, reporter->words, 4 * reporter->word_count, SPVW_EXTENT_WHOLE,
                         &widest, scratch, size, &error) == SPVW_OK) {
        return view;
    }
    return error.word_offset < reporter->word_count &&
                   spvw_module_open(&view, reporter->words, 4 * (size_t)error.word_offset,
                                    SPVW_EXTENT_WHOLE, &widest, scratch, size, NULL) == SPVW_OK
               ? view
               : NULL;
}

static void list_functions(spvw_reporter *reporter)
{
    const spvw_module *view = reporter->view;
    uint32_t line = 0;

    for (uint32_t at = SPVW_HEADER_WORDS; at < view->word_count;
         at += spvw_view_length(view->words + at)) {
        const uint32_t opcode = spvw_view_opcode(view->words + at);

        if (opcode == SPVW_OP_FUNCTION) {
            reporter->functions[reporter->function_count++] = (spvw_known_function){at, line, 0, 0};
        }
        line = opcode == SPVW_OP_LINE ? at : 0;
    }
}

spvw_status spvw_reporter_init(spvw_reporter **reporter, const void *module, size_t byte_size,
                               void *scratch, size_t scratch_size, spvw_error *error)
{
    const size_t needed = spvw_reporter_scratch_size(module, byte_size);

    *reporter = NULL;
    if (scratch == NULL || scratch_size < needed) {
        return spvw_fault_call(error, SPVW_CODE_SCRATCH_TOO_SMALL, needed);
    }
    byte_size = usable_bytes(module, byte_size);
    spvw_reporter *made = (void *)((char *)scratch + (0 - (uintptr_t)scratch) % ALIGNMENT);
    uint32_t *copy = (void *)((char *)(made + 1) + function_bytes(byte_size));
    const size_t copied_words = copy_bytes(module, byte_size) / 4;
    char *rest = (char *)(copy + copied_words);

    for (size_t i = 0; i < copied_words; i++) {
        copy[i] = spvw_load_word(module, i, spvw_is_swapped(module));
    }
    *made = (spvw_reporter){.words = copied_words != 0 ? copy : module,
                            .word_count = byte_size / 4,
                            .functions = (void *)(made + 1)};
    made->view = open_view(made, rest, scratch_size - (size_t)(rest - (char *)scratch));
    if (made->view != NULL) {
        list_functions(made);
    }
    *reporter = made;
    return spvw_no_fault(error, SPVW_OK);
}

spvw_known_function *spvw_function_at(const spvw_reporter *reporter, uint32_t offset)
{
    uint32_t low = 0;

    for (uint32_t high = reporter->function_count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;

        if (reporter->functions[middle].offset <= offset) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low != 0 ? &reporter->functions[low - 1] : NULL;
}

uint32_t spvw_function_end(const spvw_reporter *reporter, const spvw_known_function *function)
{
    return function + 1 != reporter->functions + reporter->function_count
               ? function[1].offset
               : reporter->view->word_count;
}

bool spvw_starts_instruction(const spvw_reporter *reporter, uint32_t offset)
{
    const spvw_known_function *function = spvw_function_at(reporter, offset);
    uint32_t at = function != NULL ? function->offset : SPVW_HEADER_WORDS;

    if (offset >= reporter->view->word_count) {
        return false;
    }
    while (at < offset) {
        at += spvw_view_length(reporter->words + at);
    }
    return at == offset;
}
