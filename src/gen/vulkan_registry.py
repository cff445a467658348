"""Extracts what the generator needs of Vulkan's registry: vk.xml and validusage.json.

The extract is committed, so only a move to a newer registry needs those files. Its lines read:

    release VERSION
    capability NAME MINOR    the least Vulkan 1.MINOR on which some device may take it
    extension NAME MINOR
    vuid VUID
"""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

from model import HERE, GeneratorError, Grammar, data_lines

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


def declaration_lines(path: Path) -> list[str]:
    registry = ElementTree.parse(path).getroot()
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
            lines += [f"{kind} {item.attrib['name']} {minor}"] if minor != NEVER else []
    return sorted(lines)


def extract(folder: Path | None) -> list[str]:
    if folder is None:
        return data_lines(HERE.parents[1] / EXTRACT)
    for name in ("vk.xml", "validusage.json"):
        if not (folder / name).is_file():
            raise GeneratorError(f"{folder / name} is missing: name Vulkan's registry folder")
    usage = json.loads((folder / "validusage.json").read_text(encoding="utf-8"))
    # The other groups are named after commands and structures.
    vuids = {
        f"vuid {entry['vuid']}"
        for name, group in usage["validation"].items()
        if not name.startswith(("vk", "Vk", "PFN_"))
        for entries in group.values()
        for entry in entries
    }
    release = f"release {usage['version info']['api version']}"
    return [release, *declaration_lines(folder / "vk.xml"), *sorted(vuids)]


def rows(grammar: Grammar, kind: str) -> list[list[str]]:
    """What follows the first word, in each line of one kind."""
    return [line.split()[1:] for line in grammar.vulkan if line.startswith(f"{kind} ")]
