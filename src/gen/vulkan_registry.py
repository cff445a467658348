"""Extracts what the generator needs of Vulkan's registry: vk.xml and validusage.json.

The extract is committed, so only a move to a newer registry needs those files. Its lines read:

    release VERSION
    capability NAME MINOR WAY...    on Vulkan 1.MINOR or later, with any of these items, or ITEM:BIT
    extension NAME MINOR WAY...
    structure STYPE NAME ALIAS...
    properties STYPE BYTES SOURCE...           one that extends VkPhysicalDeviceProperties2
    member STRUCTURE NAME ITEM OFFSET...       in each of vulkan_structures.ABIS
    item NAME feature|property TYPE SOURCE...  any of these versions and extensions has it
    required ITEM SOURCE                       a device that supports the source supports this
    implied ITEM SOURCE                        enabling the source enables this
    bit NAME VALUE
    source NAME MINOR                          the least Vulkan 1.MINOR that can have it
    vuid VUID
"""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

from model import HERE, GeneratorError, Grammar, data_lines
from vulkan_device import Device, listed_items

EXTRACT = "src/gen/generated/vulkan.txt"
NEVER = 99


def least_minor(expression: str, depends: dict[str, str]) -> int:
    """For names joined by "+" (all) and "," (any), which bind alike and from the left."""
    outer: list[tuple[int, str]] = []
    minor, joint = 0, "+"
    for token in re.findall(r"[\w:]+|\S", expression):
        if token in "+,":
            joint = token
            continue
        if token == "(":
            outer.append((minor, joint))
            minor, joint = 0, "+"
            continue
        if token == ")":
            term, (minor, joint) = minor, outer.pop()
        elif version := re.fullmatch(r"VK_\w*VERSION_1_(\d)", token):
            term = int(version[1])
        else:
            term = least_minor(depends[token], depends) if token in depends else NEVER
        minor = max(minor, term) if joint == "+" else min(minor, term)
    return minor


def registry_lines(path: Path, mentioned: set[str]) -> list[str]:
    registry = ElementTree.parse(path).getroot()
    device = Device(registry, mentioned)
    depends = {
        extension.attrib["name"]: extension.get("depends", "")
        for extension in registry.iterfind("extensions/extension")
        if "vulkan" in extension.attrib["supported"].split(",")
    }
    lines = []
    for kind in ("capability", "extension"):
        for item in registry.iter(f"spirv{kind}"):
            ways = (e.get("version") or e.get("extension") or e.attrib["requires"] for e in item)
            minor = min(least_minor(way, depends) for way in ways)
            enabling = " ".join(dict.fromkeys(device.way(enable) for enable in item))
            lines += [f"{kind} {item.attrib['name']} {minor} {enabling}"] if minor != NEVER else []
    lines = sorted(lines) + device.lines()
    named = {word for line in lines if not line.startswith("required") for word in line.split()}
    named |= listed_items().keys() | mentioned
    sources = (name for name in named if name in depends or name.startswith("VK_VERSION"))
    return lines + sorted(f"source {name} {least_minor(name, depends)}" for name in sources)


def extract(folder: Path | None) -> list[str]:
    if folder is None:
        return data_lines(HERE.parents[1] / EXTRACT)
    for name in ("vk.xml", "validusage.json"):
        if not (folder / name).is_file():
            raise GeneratorError(f"{folder / name} is missing: name Vulkan's registry folder")
    usage = json.loads((folder / "validusage.json").read_text(encoding="utf-8"))
    # The other groups are named after commands and structures.
    vuids = {
        f"vuid {entry['vuid']}": entry["text"]
        for name, group in usage["validation"].items()
        if not name.startswith(("vk", "Vk", "PFN_"))
        for entries in group.values()
        for entry in entries
    }
    mentioned = set(re.findall(r"\w+", re.sub("<[^>]*>", " ", " ".join(vuids.values()))))
    release = f"release {usage['version info']['api version']}"
    return [release, *registry_lines(folder / "vk.xml", mentioned), *sorted(vuids)]


def rows(grammar: Grammar, kind: str) -> list[list[str]]:
    """What follows the first word, in each line of one kind."""
    return [line.split()[1:] for line in grammar.vulkan if line.startswith(f"{kind} ")]
