"""Emits the full level's dispatch, and the list of opcodes it has no rule for, from rules/.

A line of a file there reads "name: OpA OpB*", and runs spvw_check_name for those opcodes. A name
may have several lines, and an opcode several rules, which run in the order of files and lines.
In place of opcodes a line may have:

    @begin  before the walk
    @end    after the walk
    @use    for an id operand that is defined at or after the first OpFunction, unless that is
            earlier in the same block, a parameter or in the first block of the same function, or
            emit_layouts.py calls the instruction a remark; it runs before the instruction's rules

In place of a name a line may have the terms of a type pattern, as in "FLOATS AS_RESULT: OpFRem";
src/rules/pattern.h lists them. Terms in parentheses are a signature: see signature.h there.
The name "elsewhere" marks opcodes that need no rule, or that a pass over the module checks.
"""

import textwrap
from collections import defaultdict
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache

from c_text import array, comment, guarded
from model import HERE, GeneratorError, Grammar, Item, data_lines

HEADER = "src/rules/generated/rules.h"
ELSEWHERE = "elsewhere"
CHECKER = "spvw_checker *checker"
INSTRUCTION = f"{CHECKER}, const spvw_inst *inst"
HOOKS = {  # the rules' type, parameters and arguments
    "@begin": ("spvw_module_rule", CHECKER, "checker"),
    "@end": ("spvw_module_rule", CHECKER, "checker"),
    "@use": (
        "spvw_use_rule",
        f"{INSTRUCTION}, uint32_t word, uint32_t definition",
        "checker, inst, word, definition",
    ),
}
PAGE = """# Opcodes with no type rule

The [full level](../full-level.md) has no rule for the types of these instructions' results and
operands, and never refuses one for that reason. The lower levels still apply to them, and so do
the rules for every id operand, such as dominance.

"""


def read_rules() -> list[tuple[str, str]]:
    """Each rule's name, with one of its patterns or hooks."""
    lines = (line for path in sorted((HERE / "rules").glob("*.txt")) for line in data_lines(path))
    parts = (line.split(":") for line in lines)
    return [(name, pattern) for name, patterns in parts for pattern in patterns.split()]


def rules_by_target(grammar: Grammar) -> dict[str, list[str]]:
    """The rules of each hook, and of each opcode by its name."""
    rules: dict[str, list[str]] = defaultdict(list)
    for name, pattern in read_rules():
        targets = [hook for hook in HOOKS if hook == pattern] + [
            item.name
            for item in grammar.opcodes.items
            if any(fnmatchcase(alias, pattern) for alias in (item.name, *item.aliases))
        ]
        if not targets and not grammar.carried:
            raise GeneratorError(f"rules/: {pattern} matches no opcode")
        for target in targets:
            if name not in rules[target]:
                rules[target].append(name)
    return rules


@cache
def signatures() -> dict[str, str]:
    """The name of the C array for each signature."""
    names = dict.fromkeys(name for name, _ in read_rules() if name.startswith("("))
    return {name: f"signature_{number}" for number, name in enumerate(names)}


def signature_arrays(rules: dict[str, list[str]]) -> str:
    used = {name for names in rules.values() for name in names}
    text = '#include "rules/signature.h"\n\n'
    for name, symbol in signatures().items():
        if name in used:
            terms = "".join(f"SPVW_T_{term}, " for term in name.strip("()").split())
            text += f"static const uint8_t {symbol}[] = {{{terms}0}};\n"
    return text + "\n"


def call(name: str, arguments: str) -> str:
    if name in signatures():
        return f"spvw_match_signature({arguments}, {signatures()[name]})"
    if name.isupper():
        terms = ", ".join(f"SPVW_T_{term}" for term in name.split())
        return f"spvw_match({arguments}, SPVW_PATTERN({terms}))"
    return f"spvw_check_{name}({arguments})"


def calls(names: Iterable[str], arguments: str) -> str:
    chain = [call(name, arguments) for name in names if name != ELSEWHERE]
    return " &&\n               ".join(chain) or "true"


def has_kind(item: Item, *kinds: str) -> bool:
    return any(operand.kind in kinds for operand in item.operands)


def header(grammar: Grammar) -> str:
    text = comment("The rules that src/gen/rules names, and the opcodes that declare things.")
    text += "".join(
        dict.fromkeys(
            f"{HOOKS[pattern][0] if pattern in HOOKS else 'spvw_rule'} spvw_check_{name};\n"
            for name, pattern in read_rules()
            if name != ELSEWHERE and not name.isupper()
        )
    )
    text += "\n"
    definitions = [item for item in grammar.opcodes.items if has_kind(item, "IdResult")]
    for what, prefixes in (
        ("type", ("OpType",)),
        ("constant", ("OpConstant", "OpSpecConstant")),
        ("spec_constant", ("OpSpecConstant",)),
    ):
        items = [item for item in definitions if item.name.startswith(prefixes)]
        text += f"static inline bool spvw_opcode_declares_{what}(uint32_t opcode)\n"
        text += "{\n    switch (opcode) {\n"
        text += "".join(f"    case {grammar.opcodes.constant(item.name)}:\n" for item in items)
        text += "        return true;\n    default:\n        return false;\n    }\n}\n\n"
    return guarded(HEADER, text)


def dispatch(grammar: Grammar, rules: dict[str, list[str]]) -> str:
    text = signature_arrays(rules)
    for hook, (_, parameters, arguments) in HOOKS.items():
        unused = "" if rules[hook] else "".join(f"    (void){a};\n" for a in arguments.split(", "))
        text += f"static inline bool run_{hook[1:]}_rules({parameters})\n"
        text += f"{{\n{unused}    return {calls(rules[hook], arguments)};\n}}\n\n"
    return text + opcode_dispatch(grammar, rules)


def opcode_dispatch(grammar: Grammar, rules: dict[str, list[str]]) -> str:
    """A table numbers the opcodes' distinct rules, so that one dense switch reaches any of them."""
    chains = {
        item.value: calls(rules[item.name], "checker, inst") for item in grammar.opcodes.items
    }
    numbers = {chain: n for n, chain in enumerate(dict.fromkeys(["true", *chains.values()]))}
    rows = (f"[{opcode}] = {numbers[chain]}" for opcode, chain in chains.items())
    text = array(f"static const uint{8 if len(numbers) <= 256 else 16}_t opcode_rules[]", rows)
    cases = ""
    for chain, number in list(numbers.items())[1:]:
        result = chain
        if "&&" in chain:  # out of line, so that the switch only jumps and saves no registers
            text += f"OUT_OF_LINE static bool run_chain_{number}({INSTRUCTION})\n"
            text += f"{{\n    return {chain};\n}}\n\n"
            result = f"run_chain_{number}(checker, inst)"
        cases += f"    case {number}:\n        return {result};\n"
    return text + (
        f"static inline bool run_rules({INSTRUCTION})\n{{\n"
        f"    switch (opcode_rules[inst->opcode]) {{\n{cases}"
        "    default:\n        return true;\n    }\n}\n"
    )


def page(grammar: Grammar, rules: dict[str, list[str]]) -> str:
    names = sorted(
        f"`{item.name}`"
        for item in grammar.opcodes.items
        if not rules[item.name] and has_kind(item, "IdResultType", "IdRef", "IdScope")
    )
    return PAGE + textwrap.fill(", ".join(names), 100)


def files(grammar: Grammar) -> dict[str, str]:
    rules = rules_by_target(grammar)
    return {
        HEADER: header(grammar),
        "src/rules/generated/dispatch.inc": dispatch(grammar, rules),
        "docs/generated/untyped-opcodes.md": page(grammar, rules),
    }
