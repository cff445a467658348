"""Reads the structures of features and properties from vk.xml, and lays them out as C does."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

ROOTS = ("VkPhysicalDeviceFeatures2", "VkPhysicalDeviceProperties2")
# The size of a pointer and the alignment of a 64-bit number, in each ABI.
ABIS = ((8, 8), (4, 8), (4, 4))
SIZES = {"char": 1, "uint8_t": 1, "uint16_t": 2, "VkDeviceSize": 8, "uint64_t": 8, "int64_t": 8}


@dataclass
class Structure:
    name: str
    number: int = 0  # its sType
    aliases: list[str] = field(default_factory=list)
    providers: set[str] = field(default_factory=set)  # versions and extensions


@dataclass(frozen=True)
class Member:
    """A scalar. `element` is "[1]" or ".width" for one in an array or an extent."""

    name: str
    element: str
    type: str
    offset: int


def is_vulkan(element: Element) -> bool:
    return "vulkan" in element.get("api", element.get("supported", "vulkan")).split(",")


def providers(registry: Element) -> Iterator[tuple[str, Element]]:
    """Each version and extension, by name. A version comes in several parts."""
    for path in ("feature", "extensions/extension"):
        for element in filter(is_vulkan, registry.iterfind(path)):
            yield re.sub(r"^VK_[A-Z]+_VERSION", "VK_VERSION", element.attrib["name"]), element


def enum_values(registry: Element) -> dict[str, int]:
    """The values of all constants and enumerants that are plain integers, aliases too."""
    values: dict[str, int] = {}
    aliases: dict[str, str] = {}
    for owner in (*registry.iterfind("enums"), *(e for _, e in providers(registry))):
        for enum in owner.iter("enum"):
            name = enum.attrib["name"]
            if "alias" in enum.attrib:
                aliases[name] = enum.attrib["alias"]
            elif "bitpos" in enum.attrib:
                values[name] = 1 << int(enum.attrib["bitpos"])
            elif "offset" in enum.attrib:
                extension = int(enum.get("extnumber") or owner.attrib["number"])
                values[name] = 10**9 + (extension - 1) * 1000 + int(enum.attrib["offset"])
            elif re.fullmatch(r"\d+|0x\w+", enum.get("value", "")):
                values[name] = int(enum.attrib["value"], 0)
    return values | {name: values[other] for name, other in aliases.items() if other in values}


class Structures:
    """`chained` has those that may stand in a device's chains, by each of their names."""

    def __init__(self, registry: Element) -> None:
        self.values = enum_values(registry)
        self.types = {t.attrib["name"]: t for t in registry.iterfind("*/type[@category='struct']")}
        self.chained: dict[str, Structure] = {}
        for name, element in self.types.items():
            tag = element.find("member[@values]")
            is_chained = not {name, *element.get("structextends", "").split(",")}.isdisjoint(ROOTS)
            if is_chained and tag is not None and tag.attrib["values"] in self.values:
                self.chained[name] = Structure(name, self.values[tag.attrib["values"]])
        aliases = {name: element.get("alias", "") for name, element in self.types.items()}
        aliases |= {root.removesuffix("2"): root for root in ROOTS}
        for name, other in aliases.items():
            if other in self.chained:
                self.chained[name] = self.chained[other]
                self.chained[other].aliases.append(name)
        for provider, element in providers(registry):
            for required in element.iterfind("require/type"):
                if structure := self.chained.get(required.attrib["name"]):
                    structure.providers.add(provider)

    def lay_out(self, name: str, abi: tuple[int, int]) -> tuple[list[Member], int, int]:
        """The scalars at any depth, the size and the alignment."""
        members: list[Member] = []
        end, widest = 0, 1
        for element in filter(is_vulkan, self.types[name].iterfind("member")):
            kind, own = element.findtext("type", ""), element.findtext("name", "")
            text = "".join(element.itertext()).removesuffix(element.findtext("comment", ""))
            if kind in self.types and "*" not in text:
                inner, size, alignment = self.lay_out(kind, abi)
            else:
                size = abi[0] if "*" in text or kind == "size_t" else SIZES.get(kind, 4)
                inner, alignment = [Member(own, "", kind, 0)], min(size, abi[1])
            if kind.startswith("VkExtent"):
                inner = [Member(own, f".{m.name}", m.type, m.offset) for m in inner]
            if bound := re.search(r"\[(\w+)\]", text):
                count = self.values.get(bound[1]) or int(bound[1])
                inner = [Member(own, f"[{i}]", kind, i * size) for i in range(count)]
                size *= count
            end += -end % alignment
            members += (Member(m.name, m.element, m.type, end + m.offset) for m in inner)
            end, widest = end + size, max(widest, alignment)
        return members, end + -end % widest, widest
