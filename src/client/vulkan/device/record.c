/* Records a module's demands. */
#include "client/vulkan/device/record.h"

#include <string.h>

void spvw_record_limit(spvw_demands *demands, spvw_vk item, int64_t value)
{
    const int64_t earlier = demands->limits[item];

    demands->limits[item] = earlier != 0 ? spvw_vk_join(item, earlier, value) : value;
}

void spvw_record_choice(spvw_demands *demands, const spvw_vk_choice *choice)
{
    const spvw_vk first = (spvw_vk)choice->items[0];
    uint32_t place = 0;

    if (choice->items[1] == SPVW_VK_NONE) {
        spvw_record_limit(demands, first, spvw_vk_is_mask(first) ? choice->bit : 1);
        return;
    }
    while (place < demands->choice_count &&
           memcmp(&demands->choices[place], choice, sizeof *choice) != 0) {
        place++;
    }
    if (place == demands->choice_count && place < SPVW_MOST_CHOICES) {
        demands->choices[demands->choice_count++] = *choice;
    }
}
