"""Reads the rule table: the files in rules/, in the order of their names.

A line that is not indented is a check: "name: TARGETS" or "name: TARGETS if CONDITION". It runs the
function spvw_check_name. TARGETS are opcodes, with wildcards, whose instructions it judges; or one
of PHASES. A name may have several lines, and a target several checks, which run in the table's
order. In place of a name a check may have a type pattern: see emit_patterns.py. Some names run
nothing: "elsewhere" marks opcodes that need no check, "unpublished" those that have no published
text to write one from, and "shared" heads the rules of a helper. Every opcode that takes an id or
has a result type needs a line, or tests/system/rule_coverage.sh fails.

A target may also be an instruction of one of EXTENDED_SETS, as in GLSL.Sqrt or OpenCL.vload*.
GLSL.others stands for those of the set that no line names.

The indented lines under a check are the rules that it holds a module to:

    name | code | message
    name | code | message | VUID, or nothing | CONDITION, or nothing

A VUID shows only under a Vulkan target, so a rule of the core may have one.

C refuses a module with SPVW_RULE_NAME. The code is one from codes/, or "type": result-type at the
result type and operand-type elsewhere. src/print/error.c lists a message's fields.

A CONDITION is terms that must all hold: a capability, an extension, a least version such as 1.4, or
one of the lower-case SPVW_WHEN_* of src/parse/target.h. "!" negates a term, and "/" joins
alternatives. A check runs only under its condition, and a rule refuses only under its own.

The folders of TABLES hold the rules that targets add, in the same form: see emit_clients.py. A
file rows_*.py beside this one adds the checks that its function checks() makes from another table.
"""

import importlib
import re
from collections import Counter
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from model import HERE, GeneratorError, Grammar, Item, snake
from term_table import read_terms

PHASES = {
    "@start": "Module start",
    "@annotations": "Annotations end",
    "@marked": "Instruction",
    "@declarations": "Declarations end",
    "@function": "Function end",
    "@entries": "Module end",
    "@end": "Module end",
    "@pipeline": "Pipeline",
}
IDLE = ("elsewhere", "unpublished", "shared", "state", "measured")
CLIENTS = ("vulkan", "opencl", "opengl", "universal")
# The folder of each table but the core's. The pass runs the clients', and a sweep runs a device's.
TABLES = {client: client for client in CLIENTS} | {"runtime": "vulkan/runtime"}
# The symbol for each prefix of a target.
EXTENDED_SETS = {
    "GLSL": "GLSL",
    "OpenCL": "OPENCL",
    "Gcn": "AMD_GCN",
    "Ballot": "AMD_BALLOT",
    "Vertex": "AMD_VERTEX",
    "MinMax": "AMD_MINMAX",
    "Printf": "PRINTF",
    "Break": "BREAK",
}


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
    client: str = ""  # one of TABLES, or "" for the core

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
    if len(fields) > 3 and fields[3] and not re.fullmatch(r"VUID-[-\w]+-\d{5}", fields[3]):
        raise GeneratorError(f"{where}: {fields[3]} is not a whole VUID")
    return Rule(*fields)


def term_rules() -> list[Rule]:
    return [
        Rule(term.rule_name, term.code, term.message) for term in read_terms().values() if term.text
    ]


def read_table(path: Path, client: str) -> list[Check]:
    checks: list[Check] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        if line.startswith(" "):
            checks[-1].rules.append(read_rule(line, f"{path.relative_to(HERE)}:{number}"))
        else:
            name, _, rest = line.partition(":")
            targets, _, condition = rest.partition(" if ")
            checks.append(Check(path.stem, name, targets.split(), condition.strip(), [], client))
    return checks


@cache
def all_checks() -> list[Check]:
    """The core's, and then the clients'."""
    checks: list[Check] = []
    for client in ("", *TABLES):
        for path in sorted((HERE / "rules" / TABLES.get(client, "")).glob("*.txt")):
            checks += read_table(path, client)
        checks += [] if client else [Check("terms", "shared", [], "", term_rules())]
    for path in sorted(HERE.glob("rows_*.py")):
        checks += importlib.import_module(path.stem).checks()
    for name, count in Counter(rule.name for check in checks for rule in check.rules).items():
        if count > 1:
            raise GeneratorError(f"rules/: {count} rules have the name {name}")
    return checks


def read_checks(client: str = "") -> list[Check]:
    return [check for check in all_checks() if check.client == client]


def is_named(item: Item, pattern: str) -> bool:
    return any(fnmatchcase(alias, pattern) for alias in (item.name, *item.aliases))


def checks_by_opcode(grammar: Grammar, client: str = "") -> dict[int, list[Check]]:
    """A check that several lines give to one opcode runs once."""
    found: dict[int, list[Check]] = {item.value: [] for item in grammar.opcodes.items}
    for check in read_checks(client):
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
        return f"spvw_when(checker, SPVW_WHEN_{re.sub('[-.]', '_', term).upper()})"
    return f"spvw_has_capability(checker, SPVW_CAPABILITY_{snake(term)})"


def condition_test(condition: str) -> str:
    """A condition in C."""
    choices = (" || ".join(map(term_test, part.split("/"))) for part in condition.split())
    return " && ".join(f"({choice})" for choice in choices)
