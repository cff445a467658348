"""Finds the items of a device in Vulkan's registry: what a module can depend on.

An item is a version, an extension, a feature or a property. Where two extensions' structures give
one name to different things, the less official has its vendor's suffix, as in cooperativeMatrixNV.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from xml.etree.ElementTree import Element

from model import HERE, GeneratorError, data_lines
from vulkan_structures import ABIS, ROOTS, Structure, Structures, providers

# Vulkan 1.2 gave these members of VkPhysicalDeviceSubgroupProperties other names.
RENAMED = {
    "supportedStages": "subgroupSupportedStages",
    "supportedOperations": "subgroupSupportedOperations",
    "quadOperationsInAllStages": "subgroupQuadOperationsInAllStages",
}
BITS = r"VK_(SHADER_STAGE|SUBGROUP_FEATURE)_(?!RESERVED)\w+"


@cache
def listed_items() -> dict[str, list[list[str]]]:
    """The names in vulkan_items.txt, each with its guarantees."""
    listed: dict[str, list[list[str]]] = {}
    for line in data_lines(HERE / "vulkan_items.txt"):
        names, *guarantees = (part.split() for part in line.split("="))
        listed |= dict.fromkeys(names, guarantees)
    return listed


def vendor_of(structure: Structure) -> str:
    return re.sub(r".*?([A-Z]*)$", r"\1", structure.name)


def simplest(names: Iterable[str]) -> list[str]:
    """Of versions and extensions that would each do, all but the later versions."""
    versions = sorted(name for name in names if name.startswith("VK_VERSION"))
    extensions = sorted(name for name in names if not name.startswith("VK_VERSION"))
    return versions[:1] + ([] if "VK_VERSION_1_0" in versions else extensions)


class Device:
    """`mentioned` has the words of every VUID about a module."""

    def __init__(self, registry: Element, mentioned: set[str]) -> None:
        self.registry = registry
        self.structures = Structures(registry)
        enabling = {e.get("feature") or e.get("member") for e in registry.iter("enable")}
        wanted = (mentioned | enabling | listed_items().keys()) - {"pNext", "sType"}
        owners: dict[str, list[Structure]] = {}
        for name, structure in self.structures.chained.items():
            if name == structure.name and structure.providers:
                for member in {m.name for m in self.structures.lay_out(name, ABIS[0])[0]}:
                    is_renamed = member in RENAMED and name == "VkPhysicalDeviceSubgroupProperties"
                    if (item := RENAMED[member] if is_renamed else member) in wanted:
                        owners.setdefault(item, []).append(structure)
        self.names: dict[tuple[str, str], str] = {}  # of each structure's members, as items
        for item, structures in owners.items():
            vendors = {vendor_of(structure) for structure in structures}
            plain = next((v for v in ("", "KHR", "EXT") if v in vendors), min(vendors))
            for structure in structures:
                suffix = vendor_of(structure)
                self.names[structure.name, item] = item + ("" if suffix == plain else suffix)
        missing = {n for n in listed_items() if not n.startswith("VK_")} - {*self.names.values()}
        if missing:
            raise GeneratorError(f"vulkan_items.txt: Vulkan has no {', '.join(sorted(missing))}")

    def item(self, structure: str, member: str) -> str | None:
        owner = self.structures.chained.get(structure)
        return self.names.get((owner.name, RENAMED.get(member, member))) if owner else None

    def way(self, enable: Element) -> str:
        """An item, or ITEM:BIT, that enables a capability or an extension."""
        if "requires" not in enable.attrib:
            return enable.get("version") or enable.attrib["extension"]
        item = self.item(
            enable.get("struct") or enable.attrib["property"],
            enable.get("feature") or enable.attrib["member"],
        )
        bit = enable.get("value", "VK_TRUE")
        return f"{item}" if bit == "VK_TRUE" else f"{item}:{bit}"

    def structure_lines(self) -> Iterator[str]:
        kinds: dict[str, str] = {}
        sources: dict[str, set[str]] = {}
        for name in sorted({name for name, _ in self.names}):
            structure = self.structures.chained[name]
            yield " ".join(("structure", str(structure.number), name, *structure.aliases))
            if "Properties" in name and name not in ROOTS:
                size = str(self.structures.lay_out(name, ABIS[0])[1])
                yield " ".join(
                    ("properties", str(structure.number), size, *simplest(structure.providers))
                )
            for layouts in zip(*(self.structures.lay_out(name, a)[0] for a in ABIS), strict=True):
                member = layouts[0]
                if item := self.item(name, member.name):
                    item += member.element
                    offsets = " ".join(str(layout.offset) for layout in layouts)
                    yield f"member {name} {member.name}{member.element} {item} {offsets}"
                    group = "feature" if "Features" in name else "property"
                    kinds[item] = f"{group} {member.type}"
                    sources.setdefault(item, set()).update(structure.providers)
        # The sort is stable, so elements stay in their order.
        for item in sorted(kinds, key=lambda item: re.split(r"\W", item)[0]):
            yield " ".join(("item", item, kinds[item], *simplest(sources[item])))

    def requirement_lines(self) -> Iterator[str]:
        for provider, element in providers(self.registry):
            for block in element.iterfind("require"):
                depends = block.get("depends", "")
                for feature in block.iterfind("feature"):
                    item = self.item(feature.attrib["struct"], feature.attrib["name"])
                    if item and not depends:
                        yield f"required {item} {provider}"
                    elif item and element.tag == "feature" and re.fullmatch(r"VK_\w+", depends):
                        yield f"implied {item} {depends}"

    def lines(self) -> list[str]:
        values = self.structures.values
        bits = (f"bit {name} {value}" for name, value in values.items() if re.fullmatch(BITS, name))
        return [*self.structure_lines(), *sorted(set(self.requirement_lines())), *bits]
