"""Emits what spvwalk explain says of each error code, rule and VUID.

Each table is one string, with a line for each row and a NUL after each field. So it needs no
relocations, and a new rule changes one line.
"""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from c_text import string_table
from emit_codes import Code, read_groups
from emit_vuids import read_reasons, reason_for
from model import HERE, Grammar, data_lines
from rule_table import EXTENDED_SETS, PHASES, Check, Rule, all_checks
from vulkan_registry import rows

MOST_TARGETS = 4
CLIENT_TEXTS = {
    "vulkan": 'Vulkan, "Vulkan Environment for SPIR-V" and "Shader Interfaces"',
    "opencl": "The OpenCL SPIR-V Environment Specification",
    "opengl": "GL_ARB_gl_spirv",
}
# What stands for a message's fields. Any other is N.
FIELDS = {
    "inst": "INSTRUCTION",
    "operand": "OPERAND",
    "member": "MEMBER",
    "value": "X",
    "expected-id": "Y",
    "text": "NAME",
    "lacking": "NAME",
    "remedy": "",
}
TARGET_NAMES = ("vulkan", "opencl", "opengl")


def place_of(code: Code) -> str:
    for line in data_lines(HERE / "sections.txt"):
        patterns, _, place = line.partition("|")
        if any(
            fnmatchcase(key, p) for p in patterns.split() for key in (code.name, str(code.number))
        ):
            return place.strip()
    return ""


def plain(markdown: str) -> str:
    return re.sub(r"\[[^]]*\]\(([^)#]*)[^)]*\)", r"docs/\1", markdown).replace("`", "")


def term_text(term: str) -> str:
    name = term.removeprefix("!")
    if name.startswith("1."):
        return f"{'from' if name == term else 'before'} SPIR-V {name}"
    if name.startswith(TARGET_NAMES) and name[-1].isdigit():
        return f"{'from' if name == term else 'before'} {name}"
    if name.startswith(TARGET_NAMES) or name == "embedded":
        return f"{'for' if name == term else 'except for'} {name} targets"
    if name in ("target", "device"):
        name = f"a {name}"
    elif name.islower():
        name = f"--{name}"
    return f"{'without' if term.startswith('!') else 'with'} {name}"


def scope_of(check: Check, rule: Rule) -> str:
    """Where and when the rule is checked."""
    targets = [target for target in check.targets if target not in PHASES]
    more = " and others" if len(targets) > MOST_TARGETS else ""
    client = "target" if check.client == "universal" else check.client
    terms = dict.fromkeys(f"{client} {check.condition} {rule.condition}".split())
    parts = [" or ".join(map(term_text, term.split("/"))) for term in terms]
    place = [f"on {' '.join(targets[:MOST_TARGETS])}{more}"] if targets else []
    return ", ".join(place + parts)


def rule_row(check: Check, rule: Rule) -> list[str]:
    fault = re.sub(r"\{([a-z-]+)\}", lambda field: FIELDS.get(field[1], "N"), rule.message)
    is_extended = any(target.partition(".")[0] in EXTENDED_SETS for target in check.targets)
    place = "the instruction's description in its extended set" if is_extended else ""
    place = CLIENT_TEXTS.get(check.client, place)
    return [rule.name, rule.code, rule.vuid, fault, scope_of(check, rule), place]


def table(name: str, table_rows: Iterable[Iterable[str]]) -> str:
    lines = ("".join(f"{field}\0" for field in row) for row in table_rows)
    return string_table(f"static const char {name}[]", lines)


def files(grammar: Grammar) -> dict[str, str]:
    codes = [code for group in read_groups().values() for code in group]
    rules = [(check, rule) for check in all_checks() for rule in check.rules]
    checked = {rule.vuid[-5:] for _, rule in rules}
    reasons = read_reasons()
    others = (vuid for (vuid,) in rows(grammar, "vuid") if vuid[-5:] not in checked)
    return {
        "src/cli/generated/explanations.inc": (
            table("codes", ([c.name, str(c.number), plain(c.meaning), place_of(c)] for c in codes))
            + table("rules", (rule_row(check, rule) for check, rule in rules))
            + table("other_vuids", ([v, *map(plain, reason_for(v, reasons))] for v in others))
        )
    }
