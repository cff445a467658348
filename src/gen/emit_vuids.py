"""Emits the page that says what becomes of each VUID about a module.

A VUID that no rule table has gets its line from the files in vuids/:

    PATTERNS | CLASS | reason

A pattern is a VUID's five digits, or wildcards for all of it. CLASS is a key of REASONED. Of the
lines that match, one that gives the digits wins, and otherwise the first.
"""

from collections import Counter
from fnmatch import fnmatchcase

from model import HERE, GeneratorError, Grammar, data_lines
from rule_table import all_checks
from vulkan_registry import rows

REASONED = {"core": "default", "device": "device or pipeline", "undecidable": "not decidable"}
CLASSES = ("default", "strict", "device or pipeline", "not decidable", "unlisted")
GROUPS = ("StandaloneSpirv", "Built-ins", "RuntimeSpirv")
PAGE = """# VUIDs

Every rule that Vulkan {release} states about a module, and what a [Vulkan target](../targets.md)
does with it. A name in the last column is one of the [rules](rules.md).

| Class | Meaning |
|---|---|
| default | Checked |
| strict | Checked with `--strict` |
| device or pipeline | Depends on features, limits, other stages or bound resources |
| not decidable | Depends on what happens when the shader runs |
| unlisted | Neither checked nor explained |

"""


def implemented() -> dict[str, tuple[str, str]]:
    """By number, which stays when Khronos moves a VUID to another group."""
    found: dict[str, list[tuple[bool, str]]] = {}
    for check in all_checks():
        for rule in check.rules:
            is_strict = "strict" in f"{check.condition} {rule.condition}".split()
            found.setdefault(rule.vuid[-5:], []).append((is_strict, f"`{rule.name}`"))
    return {
        vuid: (
            "strict" if all(is_strict for is_strict, _ in rules) else "default",
            ", ".join(name for _, name in rules),
        )
        for vuid, rules in found.items()
    }


def read_reasons() -> dict[str, tuple[str, str]]:
    reasons: dict[str, tuple[str, str]] = {}
    for path in sorted((HERE / "vuids").glob("*.txt")):
        for line in data_lines(path):
            fields = [part.strip() for part in line.split("|")]
            if len(fields) != 3 or fields[1] not in REASONED:
                raise GeneratorError(f"vuids/{path.name}: {line} is not PATTERNS | CLASS | reason")
            for pattern in fields[0].split():
                reasons.setdefault(pattern, (REASONED[fields[1]], fields[2]))
    return reasons


def reason_for(vuid: str, reasons: dict[str, tuple[str, str]]) -> tuple[str, str]:
    matches = (reason for pattern, reason in reasons.items() if fnmatchcase(vuid, pattern))
    return reasons.get(vuid[-5:]) or next(matches, ("unlisted", ""))


def files(grammar: Grammar) -> dict[str, str]:
    rules, reasons = implemented(), read_reasons()
    groups: dict[str, dict[str, tuple[str, str]]] = {group: {} for group in GROUPS}
    for (vuid,) in rows(grammar, "vuid"):
        group = groups.get(vuid.split("-")[1], groups["Built-ins"])
        group[vuid] = rules.get(vuid[-5:]) or reason_for(vuid, reasons)

    text = PAGE.format(release=rows(grammar, "release")[0][0])
    text += f"| Group | {' | '.join(CLASSES)} |\n|---|{'--:|' * len(CLASSES)}\n"
    for name, group in groups.items():
        counts = Counter(kind for kind, _ in group.values())
        text += f"| {name} | {' | '.join(str(counts[kind]) for kind in CLASSES)} |\n"
    for name, group in groups.items():
        text += f"\n## {name}\n\n| VUID | Class | Rule or reason |\n|---|---|---|\n"
        text += "".join(f"| {vuid} | {kind} | {why} |\n" for vuid, (kind, why) in group.items())
    return {"docs/generated/vuids.md": text}
