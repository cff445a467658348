"""Writes a C program that holds the device's table of members against Vulkan's own header.

Usage: vulkan_members.py VK_XML EXTRACT

Compiling it checks every offset for the compiler's host. Running it sets each member alone in the
real structure, and sees that the device then has that item and no other.
"""

import sys
from pathlib import Path
from xml.etree import ElementTree

HEAD = """#define VK_ENABLE_BETA_EXTENSIONS
#include <vulkan/vulkan.h>
#include "client/vulkan/device/device.h"
#include "client/vulkan/device/offsets.h"
int printf(const char *format, ...);

static int differs(const void *chain, const void *features, const char *name, uint32_t wanted)
{
    const spvw_vulkan_info info = {sizeof info, .enabled_features = features, .features = chain};
    const spvw_vk own = spvw_vk_find(name);
    spvw_vulkan_device device;
    int faults = spvw_vulkan_device_init(&device, sizeof device, &info, NULL) != SPVW_OK;

    for (spvw_vk item = SPVW_VK_VERSION_1_1; item < SPVW_VK_COUNT; item++) {
        const bool is_zero_named = spvw_vk_items[item].type == SPVW_VK_INDEPENDENCE;

        faults += item == own ? device.values[item] != wanted
                              : device.values[item] != 0 && !is_zero_named;
    }
    return (faults != 0 || own == SPVW_VK_NONE) && printf("%s is misread\\n", name);
}

int main(void)
{
    int faults = 0;
"""
# A value for each type, and how the device holds it.
VALUES = {
    "VkBool32": ("VK_TRUE", "1"),
    "float": ("-0.75f", "(uint32_t)(-SPVW_VK_FLOAT_ONE / 4 * 3)"),
    "int32_t": ("-9", "(uint32_t)-9"),
    "VkDeviceSize": ("1ull << 40", "UINT32_MAX"),
    "VkShaderFloatControlsIndependence": (
        "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL",
        "SPVW_VK_INDEPENDENCE_ALL",
    ),
}
NESTED = {
    "VkPhysicalDeviceFeatures2": "features.",
    "VkPhysicalDeviceProperties2": "properties.limits.",
}


def main() -> None:
    registry = ElementTree.parse(sys.argv[1])
    rows = [line.split() for line in Path(sys.argv[2]).read_text(encoding="utf-8").splitlines()]
    types = {row[1]: row[3] for row in rows if row[:1] == ["item"]}
    tags = {
        structure.attrib["name"]: member.attrib["values"]
        for structure in registry.iterfind("types/type")
        for member in structure.iterfind("member[@values]")
    }
    print(HEAD)
    for _, structure, member, item, *offsets in (row for row in rows if row[:1] == ["member"]):
        path = ("properties." if member == "apiVersion" else NESTED.get(structure, "")) + member
        given, held = VALUES.get(types[item], ("0x81234567", "0x81234567"))
        offset = f"SPVW_HOST_OFFSET({', '.join(offsets)})"
        print(f'{{ _Static_assert(offsetof({structure}, {path}) == {offset}, "{item}");')
        print(f"  const {structure} s = {{.sType = {tags[structure]}, .{path} = {given}}};")
        print(f'  faults += differs(&s, NULL, "{item}", {held});')
        if structure == "VkPhysicalDeviceFeatures2":
            print(f'  faults += differs(NULL, &s.features, "{item}", {held});')
        print("}")
    print("return faults != 0;\n}")


if __name__ == "__main__":
    main()
