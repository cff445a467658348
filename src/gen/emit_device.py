"""Emits the items of a Vulkan device, and where Vulkan's structures have them."""

import re
from dataclasses import dataclass, field

from c_text import StringPool, array, guarded
from model import GeneratorError, Grammar
from vulkan_device import listed_items
from vulkan_registry import rows

FOLDER = "src/client/vulkan/device/generated"
CHOICE_SIZE = 4
FLOAT_ONE = 1 << 16
LONGEST_NAME = 55  # for an error's text
ELEMENTS = {"[0]": "_X", "[1]": "_Y", "[2]": "_Z", ".width": "_WIDTH", ".height": "_HEIGHT"}
TYPES = {
    "VkBool32": "BOOLEAN",
    "uint32_t": "UNSIGNED",
    "int32_t": "SIGNED",
    "float": "FLOAT",
    "VkDeviceSize": "WIDE",
    "VkShaderStageFlags": "STAGES",
    "VkSubgroupFeatureFlags": "OPERATIONS",
    "VkShaderFloatControlsIndependence": "INDEPENDENCE",
}


@dataclass
class Item:
    name: str
    group: str  # version, extension, feature or property
    type: str
    minor: int  # of the least Vulkan 1.x that can have it
    sources: list[str] = field(default_factory=list)


def constant(name: str) -> str:
    stem, element = re.findall(r"^(\w+)(.*)", name.removeprefix("VK_"))[0]
    if not name.startswith("VK_"):
        stem = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z])", "_", stem)
    return f"SPVW_VK_{stem.upper()}{ELEMENTS.get(element, element)}"


def choice_of(ways: list[str]) -> str:
    """A spvw_vk_choice."""
    if len(ways) > CHOICE_SIZE:
        raise GeneratorError(f"a choice holds {CHOICE_SIZE} items, but {ways} are more")
    items = ", ".join(constant(way.partition(":")[0]) for way in ways) or "0"
    bit = next((constant(way.partition(":")[2]) for way in ways if ":" in way), "0")
    return f"{{{{{items}}}, {bit}}}"


def items_of(grammar: Grammar) -> list[Item]:
    """The versions come first, in order, and then the extensions."""
    minors = {name: int(minor) for name, minor in rows(grammar, "source")}
    items = [
        Item(name, "version" if name.startswith("VK_VERSION") else "extension", "BOOLEAN", minor)
        for name, minor in minors.items()
    ]
    items.sort(key=lambda item: item.group != "version")
    for name, group, kind, *sources in rows(grammar, "item"):
        if kind not in TYPES or len(name) > LONGEST_NAME:
            raise GeneratorError(f"a device cannot hold {name}, of the type {kind}")
        items.append(Item(name, group, TYPES[kind], min(minors[s] for s in sources), sources))
    return items


def items_header(grammar: Grammar, items: list[Item]) -> str:
    names = "".join(f"    {constant(item.name)},\n" for item in items)
    bits = "".join(f"    {constant(name)} = {value},\n" for name, value in rows(grammar, "bit"))
    latest = sum(item.group == "version" for item in items) - 1
    return (
        f"enum {{ SPVW_VK_CHOICE_SIZE = {CHOICE_SIZE}, SPVW_VK_FLOAT_ONE = {FLOAT_ONE}, "
        f"SPVW_VK_LATEST_MINOR = {latest} }};\n\n"
        f"typedef enum spvw_vk {{\n    SPVW_VK_NONE,\n{names}    SPVW_VK_COUNT\n}} spvw_vk;\n\n"
        f"enum {{\n{bits}}};\n"
    )


def is_floor(item: Item) -> bool:
    is_signed = item.type in ("SIGNED", "FLOAT")
    return (item.name.startswith("min") and is_signed) or item.name.endswith("Alignment")


def item_table(items: list[Item]) -> str:
    pool = StringPool()
    table = (
        f"{{{pool.add(item.name)}, SPVW_VK_IS_{item.group.upper()}, SPVW_VK_{item.type}, "
        f"{int(is_floor(item))}, {item.minor}, "
        f"{{{', '.join(map(constant, item.sources)) or 0}}}}}"
        for item in items
    )
    return array("const spvw_vk_item spvw_vk_items[]", ["{0}", *table]) + pool.definition(
        "const char spvw_vk_text[]"
    )


def default_rows(grammar: Grammar, items: list[Item]) -> str:
    """Of those for one item, a later row overrides."""
    known = {item.name for item in items}
    table = [
        (item, source, "1", kind == "implied")
        for kind in ("implied", "required")
        for item, source in rows(grammar, kind)
        if source in known
    ]
    for name, guarantees in listed_items().items():
        parts = [item for item in items if re.split(r"\W", item.name)[0] == name]
        for source, values in zip(("VK_VERSION_1_0", "VK_VERSION_1_4"), guarantees, strict=False):
            for item, value in zip(parts, values, strict=True):
                is_mask = value.startswith("VK_")
                scale = FLOAT_ONE if item.type == "FLOAT" else 1
                number = constant(value) if is_mask else str(int(float(value) * scale))
                table.append((item.name, source, number, is_mask))
    return array(
        "static const default_row default_rows[]",
        (f"{{{constant(i)}, {constant(s)}, {int(a)}, {v}}}" for i, s, v, a in table),
    )


def structure_tables(grammar: Grammar) -> tuple[str, str]:
    """Those by number and offset, and those by name."""
    structures = {name: (number, others) for number, name, *others in rows(grammar, "structure")}
    pool = StringPool()
    by_number, by_name = [], []
    for structure, member, item, *offsets in rows(grammar, "member"):
        number = structures[structure][0]
        by_number.append(f"{{{number}, SPVW_HOST_OFFSET({', '.join(offsets)}), {constant(item)}}}")
        by_name.append(f"{{{number}, {pool.add(member)}, {constant(item)}}}")
    names = (
        f"{{{number}, {pool.add(own.removeprefix('VkPhysicalDevice'))}}}"
        for name, (number, others) in structures.items()
        for own in (name, *others)
    )
    return (
        array("static const member_row member_rows[]", by_number),
        array("static const named_member named_members[]", by_name)
        + array("static const named_structure named_structures[]", names)
        + pool.definition("static const char structure_text[]"),
    )


def bit_table(grammar: Grammar) -> str:
    pool = StringPool()
    table = (
        f"{{{value}, {pool.add(name)}, SPVW_VK_{'STAGES' if 'STAGE' in name else 'OPERATIONS'}}}"
        for name, value in rows(grammar, "bit")
    )
    return array("static const enumerant_row bit_rows[]", table) + pool.definition(
        "static const char bit_text[]"
    )


def files(grammar: Grammar) -> dict[str, str]:
    items = items_of(grammar)
    by_number, by_name = structure_tables(grammar)
    return {
        f"{FOLDER}/items.h": guarded(f"{FOLDER}/items.h", items_header(grammar, items)),
        f"{FOLDER}/items.inc": item_table(items),
        f"{FOLDER}/defaults.inc": default_rows(grammar, items),
        f"{FOLDER}/members.inc": by_number,
        f"{FOLDER}/member_names.inc": by_name,
        f"{FOLDER}/bits.inc": bit_table(grammar),
    }
