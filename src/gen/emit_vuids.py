"""Emits the page that says what becomes of each VUID about a module.

A VUID that no rule table has gets its line from the files in vuids/:

    PATTERNS | CLASS | reason

A pattern is a VUID's five digits, or wildcards for all of it. CLASS is a key of REASONED. Of the
lines that match, one that gives the digits wins, and otherwise the first.
"""

from collections import Counter
from fnmatch import fnmatchcase

from model import HERE, GeneratorError, Grammar, data_lines
from rule_table import Check, Rule, all_checks, read_checks
from vulkan_registry import rows

REASONED = {
    "core": "default",
    "gate": "device",
    "pipeline": "pipeline state",
    "undecidable": "not decidable",
}
CLASSES = ("default", "strict", "device", "stages", "pipeline state", "not decidable", "unlisted")
GROUPS = ("StandaloneSpirv", "Built-ins", "RuntimeSpirv")
PAGE = """# VUIDs

Every rule that Vulkan {release} states about a module, and what a [Vulkan target](../targets.md)
does with it. A name in the last column is one of the [rules](rules.md).
`SPVW_OPTION_BEFORE_PIPELINE` puts off those that are marked "at a pipeline".

| Class | Meaning |
|---|---|
| default | Checked |
| strict | Checked with `--strict` |
| device | Checked for a [device](../devices.md) |
| stages | Checked when stages are matched |
| pipeline state | Depends on how a pipeline is made, on what is bound, or on a query of its own |
| not decidable | Depends on what happens when the shader runs |
| unlisted | Neither checked nor explained |

"""


def class_of(check: Check, rule: Rule) -> str:
    terms = f"{check.condition} {rule.condition}".split()
    if check.client == "runtime" or "device" in terms:
        return "device"
    return "strict" if "strict" in terms else "default"


def implemented() -> dict[str, tuple[str, str]]:
    """By number, which stays when Khronos moves a VUID to another group."""
    swept = {check.name: check for check in read_checks("runtime")}
    matched = {line.split()[0] for line in data_lines(HERE / "rules/vulkan/matching.txt")}
    found: dict[str, list[tuple[str, str]]] = {}
    for check in all_checks():
        for rule in check.rules:
            kind = "stages" if rule.name in matched else class_of(check, rule)
            text = f"`{rule.name}`"
            if check.name in swept and check.name != "shared":
                conditions = f"{swept[check.name].condition} {rule.condition}".split()
                text += " (at a pipeline)" if "!before-pipeline" in conditions else ""
                text += ", also with `--strict`" if kind == "strict" else ""
                kind = "device"
            found.setdefault(rule.vuid[-5:], []).append((kind, text))
    return {
        vuid: (
            min((kind for kind, _ in rules), key=CLASSES.index),
            ", ".join(text for _, text in rules),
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
