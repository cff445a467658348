/* Builds specialization values. */
#include "values.h"

#include <stdlib.h>
#include <string.h>

static void start_values(test_values *values)
{
    values->info = (spvw_specialization){0, values->entries, 0, values->data};
}

static void add_value(test_values *values, uint32_t spec_id, uint64_t bits, size_t size)
{
    const uint8_t byte = (uint8_t)bits;
    const uint16_t half = (uint16_t)bits;
    const uint32_t word = (uint32_t)bits;
    const void *const forms[] = {[1] = &byte, [2] = &half, [4] = &word, [8] = &bits};
    const uint32_t index = values->info.entry_count++;

    values->entries[index] = (spvw_spec_entry){spec_id, (uint32_t)values->info.data_size, size};
    values->bits[index] = bits;
    memcpy(values->data + values->info.data_size, forms[size], size);
    values->info.data_size += size;
}

const spvw_specialization *values_from(const char *text)
{
    static test_values kept[16];
    static size_t count;
    test_values *values = &kept[count++ % 16];

    if (text == NULL) {
        return NULL;
    }
    start_values(values);
    for (char *end; strchr(text, '=') != NULL; text = end) {
        const uint32_t spec_id = (uint32_t)strtoul(text, &end, 10);
        const uint64_t bits = strtoull(end + 1, &end, 0);

        add_value(values, spec_id, bits, *end == ':' ? strtoul(end + 1, &end, 10) : 4);
    }
    return &values->info;
}

static uint64_t next_random(uint64_t *state)
{
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return *state >> 33;
}

static uint64_t boundary_value(const spvw_constant *constant, uint64_t *state)
{
    const uint64_t top = (uint64_t)1 << (SPVW_FORMAT_WIDTH(constant->format) - 1);
    const uint64_t own = constant->bits;
    const uint64_t choices[] = {0,
                                1,
                                2,
                                3,
                                4,
                                5,
                                7,
                                8,
                                16,
                                17,
                                64,
                                own - 1,
                                own + 1,
                                own * 2,
                                own / 2,
                                top - 1,
                                top,
                                UINT32_MAX,
                                UINT32_MAX - 4,
                                UINT64_MAX,
                                4097};

    return choices[next_random(state) % (sizeof choices / sizeof choices[0])] & (2 * top - 1);
}

void values_seed(test_values *values, const spvw_module *view, uint64_t seed)
{
    uint64_t state = seed * 0x9E3779B97F4A7C15u;
    const uint64_t one_in = 1 + next_random(&state) % 4;
    spvw_constant constant;
    spvw_iter iter = {0};

    start_values(values);
    while (values->info.entry_count < MOST_VALUES &&
           spvw_module_next_spec_constant(view, &iter, &constant) == SPVW_OK) {
        const uint32_t width = SPVW_FORMAT_WIDTH(constant.format);
        bool is_wanted = next_random(&state) % one_in == 0;

        for (uint32_t i = 0; i < values->info.entry_count; i++) {
            is_wanted = is_wanted && values->entries[i].spec_id != constant.spec_id;
        }
        if (is_wanted && constant.kind == SPVW_CONSTANT_BOOL) {
            add_value(values, constant.spec_id, next_random(&state) % 2, 4);
        } else if (is_wanted && constant.kind == SPVW_CONSTANT_NUMBER && width % 8 == 0 &&
                   (width & (width - 1)) == 0) {
            add_value(values, constant.spec_id, boundary_value(&constant, &state), width / 8);
        }
    }
}
