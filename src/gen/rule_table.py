"""Reads the rule table: the files in rules/, in the order of their names.

A line that is not indented is a check: "name: TARGETS" or "name: TARGETS if CONDITION". It runs the
function spvw_check_name. TARGETS are opcodes, with wildcards, whose instructions it judges; or one
of PHASES. A name may have several lines, and a target several checks, which run in the table's
order. In place of a name a check may have a type pattern: see emit_patterns.py. Two names run
nothing: "elsewhere" marks opcodes that need no check, and "shared" heads the rules of a helper.

A target may also be an instruction of one of EXTENDED_SETS, as in GLSL.Sqrt or OpenCL.vload*.
GLSL.others stands for those of the set that no line names.

The indented lines under a check are the rules that it holds a module to:

    name | code | message
    name | code | message | VUID, or nothing | CONDITION, or nothing

C refuses a module with SPVW_RULE_NAME. The code is one from codes/, or "type": result-type at the
result type and operand-type elsewhere. src/print/error.c lists a message's fields.

A CONDITION is terms that must all hold: a capability, an extension, a least version such as 1.4, or
one of the lower-case SPVW_WHEN_* of src/rules/checker.h. "!" negates a term, and "/" joins
alternatives. A check runs only under its condition, and a rule refuses only under its own.
"""

import re
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache

from model import HERE, GeneratorError, Grammar, Item, snake
from term_table import read_terms

PHASES = {
    "@annotations": "Annotations end",
    "@marked": "Instruction",
    "@declarations": "Declarations end",
    "@function": "Function end",
    "@entries": "Module end",
    "@end": "Module end",
}
IDLE = ("elsewhere", "shared")
EXTENDED_SETS = {"GLSL": "GLSL", "OpenCL": "OPENCL"}  # the symbol for each prefix of a target


@dataclass(frozen=True)
class Rule:
    name: str
    code: str
    message: str
    vuid: str = ""
    condition: str = ""

    @property
    def constant(self) -> str:
        return "SPVW_RULE_" + self.name.upper().replace("-", "_")


@dataclass
class Check:
    family: str  # the stem of its file
    name: str
    targets: list[str]
    condition: str
    rules: list[Rule] = field(default_factory=list)

    @property
    def phase(self) -> str:
        """One of PHASES, or "" for an instruction."""
        return next((target for target in self.targets if target in PHASES), "")

    @property
    def is_pattern(self) -> bool:
        return self.name.isupper()


def read_rule(line: str, where: str) -> Rule:
    fields = [part.strip() for part in line.split("|")]
    if not 3 <= len(fields) <= 5 or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", fields[0]):
        raise GeneratorError(f"{where}: a rule reads: kebab-case-name | code | message")
    return Rule(*fields)


def term_rules() -> list[Rule]:
    return [
        Rule(term.rule_name, term.code, "{operand} is {value}, which must " + term.text)
        for term in read_terms().values()
        if term.text
    ]


@cache
def read_checks() -> list[Check]:
    checks: list[Check] = []
    names: set[str] = set()
    for path in sorted((HERE / "rules").glob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            if not line.startswith(" "):
                name, _, rest = line.partition(":")
                targets, _, condition = rest.partition(" if ")
                checks.append(Check(path.stem, name, targets.split(), condition.strip()))
                continue
            rule = read_rule(line, f"rules/{path.name}:{number}")
            if rule.name in names:
                raise GeneratorError(f"rules/{path.name}:{number}: {rule.name} is already a rule")
            names.add(rule.name)
            checks[-1].rules.append(rule)
    return [*checks, Check("terms", "shared", [], "", term_rules())]


def is_named(item: Item, pattern: str) -> bool:
    return any(fnmatchcase(alias, pattern) for alias in (item.name, *item.aliases))


def checks_by_opcode(grammar: Grammar) -> dict[int, list[Check]]:
    """A check that several lines give to one opcode runs once."""
    found: dict[int, list[Check]] = {item.value: [] for item in grammar.opcodes.items}
    for check in read_checks():
        for pattern in (target for target in check.targets if re.match("Op(?!enCL)", target)):
            items = [item for item in grammar.opcodes.items if is_named(item, pattern)]
            # Nobody has read a newer opcode's specification, whatever its name looks like.
            items = [i for i in items if i.value not in grammar.new_opcodes or i.name == pattern]
            if not items and not grammar.carried:
                raise GeneratorError(f"rules/{check.family}.txt: {pattern} matches no opcode")
            for item in items:
                if all(other.name != check.name for other in found[item.value]):
                    found[item.value].append(check)
    return found


def term_test(term: str) -> str:
    if term.startswith("!"):
        return "!" + term_test(term[1:])
    if term.startswith("1."):
        return f"spvw_has_version(checker, {term[2:]})"
    if term.startswith("SPV_"):
        return f"spvw_has_extension(checker, SPVW_EXTENSION_{term[4:].upper()})"
    if term.islower():
        return f"spvw_when(checker, SPVW_WHEN_{snake(term)})"
    return f"spvw_has_capability(checker, SPVW_CAPABILITY_{snake(term)})"


def condition_test(condition: str) -> str:
    """A condition in C."""
    choices = (" || ".join(map(term_test, part.split("/"))) for part in condition.split())
    return " && ".join(f"({choice})" for choice in choices)
