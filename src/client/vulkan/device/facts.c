/* Turns facts, which go by name, into items and their values, and back. */
#include "client/vulkan/device/facts.h"

#include <string.h>

#include "parse/number.h"

enum { POINT_BITS = 16 };

_Static_assert(SPVW_VK_FLOAT_ONE == 1 << POINT_BITS, "a float's value has those after its point");

typedef struct named_member {
    uint32_t type; /* of the structure */
    uint16_t name, item;
} named_member;

typedef struct named_structure {
    uint32_t type;
    uint16_t name; /* after "VkPhysicalDevice" */
} named_structure;

/* A bit's own name comes before its aliases. */
typedef struct enumerant_row {
    uint32_t value;
    uint16_t name, type;
} enumerant_row;

#include "client/vulkan/device/generated/bits.inc"
#include "client/vulkan/device/generated/member_names.inc"

static const char independence_names[][56] = {
    [SPVW_VK_INDEPENDENCE_NONE] = "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE",
    [SPVW_VK_INDEPENDENCE_32_BIT_ONLY] = "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY",
    [SPVW_VK_INDEPENDENCE_ALL] = "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL",
};

/* What follows `prefix` in `text`; or NULL. */
static const char *after_prefix(const char *text, const char *prefix)
{
    const size_t length = strlen(prefix);

    return strlen(text) >= length && memcmp(text, prefix, length) == 0 ? text + length : NULL;
}

/* 0 is the type of no structure of a device. */
static uint32_t structure_type(const char *name)
{
    const char *rest = after_prefix(name, "VkPhysicalDevice");

    for (size_t i = 0; rest != NULL && i < sizeof named_structures / sizeof *named_structures;
         i++) {
        if (spvw_vk_same_name(rest, &structure_text[named_structures[i].name])) {
            return named_structures[i].type;
        }
    }
    return 0;
}

static spvw_vk item_of_fact(const spvw_vulkan_fact *fact)
{
    if (fact->structure == NULL) {
        return spvw_vk_find(fact->name);
    }
    const uint32_t type = structure_type(fact->structure);

    for (size_t i = 0; i < sizeof named_members / sizeof named_members[0]; i++) {
        if (named_members[i].type == type &&
            spvw_vk_same_name(fact->name, &structure_text[named_members[i].name])) {
            return (spvw_vk)named_members[i].item;
        }
    }
    return SPVW_VK_NONE;
}

static spvw_status read_enumerant(spvw_vk item, const char *name, int64_t *value)
{
    const uint32_t type = spvw_vk_items[item].type;

    for (*value = 0; type == SPVW_VK_INDEPENDENCE && *value <= SPVW_VK_INDEPENDENCE_ALL; ++*value) {
        const char *rest = after_prefix(name, independence_names[*value]);

        if (rest != NULL && (*rest == '\0' || spvw_vk_same_name(rest, "_KHR"))) {
            return SPVW_OK;
        }
    }
    for (size_t i = 0; i < sizeof bit_rows / sizeof bit_rows[0]; i++) {
        if (bit_rows[i].type == type && spvw_vk_same_name(name, &bit_text[bit_rows[i].name])) {
            *value = bit_rows[i].value;
            return SPVW_OK;
        }
    }
    /* A later Vulkan may have more bits. */
    return spvw_vk_is_mask(item) ? SPVW_NOT_FOUND : SPVW_ERR_BAD_ARGUMENT;
}

/* Doubles are read and written as their bits, since a kernel's build has no arithmetic on them. */
static spvw_status read_number(spvw_vk item, const double *number, int64_t *value)
{
    enum { TOP_EXPONENT = 50 }; /* beyond any value, and still exact */
    const uint32_t type = spvw_vk_items[item].type;
    spvw_float_parts parts;
    uint64_t bits;

    memcpy(&bits, number, sizeof bits);
    const uint32_t words[] = {(uint32_t)bits, (uint32_t)(bits >> 32)};
    spvw_float_split((spvw_number){words, 64, SPVW_NUMBER_FLOAT}, &parts);

    const int32_t exponent = parts.exponent + (type == SPVW_VK_FLOAT ? POINT_BITS : 0);
    const uint64_t significand = (uint64_t)1 << SPVW_FRACTION_BITS | parts.fraction;
    const bool is_huge = !parts.finite || (!parts.zero && exponent >= TOP_EXPONENT);
    bool is_whole = parts.zero || is_huge;

    *value = is_huge ? (int64_t)1 << TOP_EXPONENT : 0;
    if (!is_whole && exponent >= 0) {
        *value = (int64_t)(significand >> (SPVW_FRACTION_BITS - exponent));
        is_whole = (uint64_t)*value << (SPVW_FRACTION_BITS - exponent) == significand;
    }
    *value = parts.negative ? -*value : *value;
    return (!parts.finite && parts.fraction != 0) || (type != SPVW_VK_FLOAT && !is_whole) ||
                   (*value < 0 && type != SPVW_VK_SIGNED && type != SPVW_VK_FLOAT) ||
                   type == SPVW_VK_INDEPENDENCE || (type == SPVW_VK_BOOLEAN && *value > 1)
               ? SPVW_ERR_BAD_ARGUMENT
               : SPVW_OK;
}

/* `value` has `point_bits` bits after its point. */
static void write_number(double *number, int64_t value, uint32_t point_bits)
{
    enum { BIAS = 1023 };
    const uint64_t magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    uint64_t bits = 0;

    if (magnitude != 0) {
        uint32_t top = 63;

        while (magnitude >> top == 0) {
            top--;
        }
        bits = (uint64_t)(value < 0) << 63 |
               (uint64_t)(BIAS + top - point_bits) << SPVW_FRACTION_BITS |
               magnitude << (63 - top) << 1 >> (64 - SPVW_FRACTION_BITS);
    }
    memcpy(number, &bits, sizeof bits);
}

spvw_status spvw_vulkan_device_add(spvw_vulkan_device *device, const spvw_vulkan_fact *fact)
{
    const spvw_vk item = fact->name != NULL ? item_of_fact(fact) : SPVW_VK_NONE;
    int64_t value = 0;

    if (item == SPVW_VK_NONE) {
        return SPVW_NOT_FOUND;
    }
    const spvw_status status = fact->enumerant != NULL
                                   ? read_enumerant(item, fact->enumerant, &value)
                                   : read_number(item, &fact->value, &value);

    if (status == SPVW_OK) {
        spvw_vk_give(device, item, value);
        spvw_vk_settle(device);
    }
    return status;
}

spvw_vulkan_fact spvw_vk_fact(spvw_vk item, int64_t value)
{
    const uint32_t type = spvw_vk_items[item].type;
    spvw_vulkan_fact fact;

    fact.structure = fact.enumerant = NULL;
    fact.name = spvw_vk_name(item);
    write_number(&fact.value, value, type == SPVW_VK_FLOAT ? POINT_BITS : 0);
    if (type == SPVW_VK_INDEPENDENCE) {
        fact.enumerant = independence_names[value];
    }
    for (size_t i = 0; fact.enumerant == NULL && i < sizeof bit_rows / sizeof bit_rows[0]; i++) {
        if (bit_rows[i].type == type && bit_rows[i].value == value) {
            fact.enumerant = &bit_text[bit_rows[i].name];
        }
    }
    return fact;
}
