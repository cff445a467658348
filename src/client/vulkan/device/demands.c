/* Holds a rule's demand against the device, or records it. */
#include "client/vulkan/device/demands.h"

#include <string.h>

#include "client/vulkan/device/record.h"

SPVW_COLD static bool refuse_lacking(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                     spvw_rule rule, spvw_vk item, int64_t value)
{
    const uint32_t earlier_rank = checker->fault_rank;
    const int64_t own = spvw_finds_needs(checker)              ? spvw_vk_saturate(item, value)
                        : spvw_when(checker, SPVW_WHEN_DEVICE) ? spvw_device_value(checker, item)
                                                               : 0;
    const bool passes = spvw_refuse_expecting(checker, inst, word, rule, (uint32_t)own);

    if (checker->fault_rank != earlier_rank) {
        checker->error->needed_bytes = value < INT32_MIN                      ? (uint32_t)INT32_MIN
                                       : value < 0                            ? (uint32_t)value
                                       : (uint64_t)value > (uint64_t)SIZE_MAX ? SIZE_MAX
                                                                              : (size_t)value;
        memcpy(checker->error->text, spvw_vk_name(item), strlen(spvw_vk_name(item)) + 1);
    }
    return passes;
}

bool spvw_demand_any(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_rule rule,
                     spvw_vk_choice choice)
{
    if (spvw_finds_needs(checker)) {
        if (spvw_rule_applies(checker, rule)) {
            spvw_record_choice(spvw_device_of(checker)->demands, &choice);
        }
        return true;
    }
    return (spvw_when(checker, SPVW_WHEN_DEVICE) &&
            spvw_vk_has_any(spvw_device_of(checker), &choice)) ||
           refuse_lacking(checker, inst, word, rule, (spvw_vk)choice.items[0], 1);
}

bool spvw_demand(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_rule rule,
                 spvw_vk feature)
{
    return spvw_demand_any(checker, inst, word, rule,
                           (spvw_vk_choice){.items = {(uint16_t)feature}});
}

bool spvw_demand_limit(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_rule rule,
                       spvw_vk limit, int64_t value)
{
    if (spvw_finds_needs(checker)) {
        if (spvw_vk_saturate(limit, value) != value) {
            return refuse_lacking(checker, inst, word, rule, limit, value);
        }
        if (spvw_rule_applies(checker, rule)) {
            spvw_record_limit(spvw_device_of(checker)->demands, limit, value);
        }
        return true;
    }
    return spvw_vk_admits(spvw_device_of(checker), limit, value) ||
           refuse_lacking(checker, inst, word, rule, limit, value);
}
