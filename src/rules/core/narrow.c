/* Narrow numbers: the storage capabilities of 8- and 16-bit types, and the instructions that
 * BFloat16 and the 8-bit floats lack. */
#include "rules/core/memory.h"

static const struct narrow_storage {
    uint16_t storage_class;
    uint16_t width;
    uint16_t capability;
} narrow_storages[] = {
    {SPVW_STORAGE_CLASS_STORAGE_BUFFER, 8, SPVW_CAPABILITY_STORAGE_BUFFER_8_BIT_ACCESS},
    {SPVW_STORAGE_CLASS_STORAGE_BUFFER, 16, SPVW_CAPABILITY_STORAGE_BUFFER_16_BIT_ACCESS},
    {SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER, 8, SPVW_CAPABILITY_STORAGE_BUFFER_8_BIT_ACCESS},
    {SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER, 16, SPVW_CAPABILITY_STORAGE_BUFFER_16_BIT_ACCESS},
    {SPVW_STORAGE_CLASS_UNIFORM, 8, SPVW_CAPABILITY_UNIFORM_AND_STORAGE_BUFFER_8_BIT_ACCESS},
    {SPVW_STORAGE_CLASS_UNIFORM, 16, SPVW_CAPABILITY_UNIFORM_AND_STORAGE_BUFFER_16_BIT_ACCESS},
    {SPVW_STORAGE_CLASS_PUSH_CONSTANT, 8, SPVW_CAPABILITY_STORAGE_PUSH_CONSTANT8},
    {SPVW_STORAGE_CLASS_PUSH_CONSTANT, 16, SPVW_CAPABILITY_STORAGE_PUSH_CONSTANT16},
    {SPVW_STORAGE_CLASS_INPUT, 16, SPVW_CAPABILITY_STORAGE_INPUT_OUTPUT16},
    {SPVW_STORAGE_CLASS_OUTPUT, 16, SPVW_CAPABILITY_STORAGE_INPUT_OUTPUT16},
    {SPVW_STORAGE_CLASS_WORKGROUP, 8,
     SPVW_CAPABILITY_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_8_BIT_ACCESS_KHR},
    {SPVW_STORAGE_CLASS_WORKGROUP, 16,
     SPVW_CAPABILITY_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_16_BIT_ACCESS_KHR},
};

bool spvw_stores_narrow(const spvw_checker *checker, uint32_t storage_class, uint32_t width)
{
    for (size_t i = 0; i < sizeof narrow_storages / sizeof narrow_storages[0]; i++) {
        const struct narrow_storage *row = &narrow_storages[i];

        if (row->storage_class == storage_class && row->width == width &&
            spvw_has_capability(checker, row->capability)) {
            return true;
        }
    }
    return false;
}

static bool check_is_ieee(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return (spvw_holds(checker, inst->words[word]) & SPVW_HAS_ENCODING) == 0 ||
           spvw_refuse(checker, inst, word, SPVW_RULE_FLOAT_IS_IEEE);
}

bool spvw_check_ieee_result(spvw_checker *checker, const spvw_inst *inst)
{
    return check_is_ieee(checker, inst, 1);
}

bool spvw_check_ieee_last_operand(spvw_checker *checker, const spvw_inst *inst)
{
    return check_is_ieee(checker, inst, inst->word_count - 1u);
}
