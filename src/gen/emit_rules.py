"""Emits the rules' constants, the checks' prototypes and the pages that list them."""

from c_text import guarded, quoted
from emit_codes import read_groups
from model import GeneratorError, Grammar, Item
from rule_table import (
    IDLE,
    PHASES,
    TABLES,
    Check,
    Rule,
    all_checks,
    checks_by_opcode,
    condition_test,
    read_checks,
)

FOLDER = "src/rules/generated"
CHECK_TYPES = {"": "spvw_inst_check", "@marked": "spvw_inst_check"}
DECLARING = "src/grammar/generated/declaring.h"
RULES_PAGE = """# Rules

Each refusal of the [full level](../full-level.md) comes from one of these rules. Their names may
change between releases; their [codes](errors.md) do not. The code `type` is `result-type` or
`operand-type`, by the operand at fault.
"""
UNTYPED_PAGE = """# Opcodes with no type rule

The [full level](../full-level.md) has a rule for the types of an instruction's result and operands,
unless its extension has no published text, or the tables are built from a newer grammar. It never
refuses an instruction for lacking one. The lower levels still apply, and so do the rules for every
id operand, such as dominance.

"""


def families(client: str = "") -> dict[str, list[Check]]:
    found: dict[str, list[Check]] = {}
    for check in read_checks(client):
        found.setdefault(check.family, []).append(check)
    return found


def rule_conditions() -> list[str]:
    """Each is numbered by its place. The first always holds."""
    conditions = (rule.condition for check in all_checks() for rule in check.rules)
    return list(dict.fromkeys(["", *conditions]))


def rule_text(rule: Rule, codes: dict[str, int], conditions: list[str]) -> str:
    """As src/parse/rule.h describes it."""
    if rule.code not in codes:
        raise GeneratorError(f"rules/: {rule.name} has the unknown code {rule.code}")
    head = f"\1{codes[rule.code]:03}{conditions.index(rule.condition):03}"
    return quoted(f"{head}{rule.name}\0{rule.vuid}\0{rule.message}").replace("\1", "\\001")


def family_header(checks: list[Check], codes: dict[str, int], conditions: list[str]) -> str:
    homes = {check.name: (check.client, check.family) for check in reversed(all_checks())}
    prototypes = (
        f"{CHECK_TYPES.get(check.phase, 'spvw_phase_check')} spvw_check_{check.name};\n"
        for check in checks
        if check.name not in IDLE
        and not check.is_pattern
        and homes[check.name] == (check.client, check.family)
    )
    rules = (
        f"#define {rule.constant} {rule_text(rule, codes, conditions)}\n"
        for check in checks
        for rule in check.rules
    )
    return "".join(dict.fromkeys(prototypes)) + "\n" + "".join(rules)


def conditions_switch(conditions: list[str]) -> str:
    cases = "".join(
        f"    case {number}:\n        return {condition_test(condition)};\n"
        for number, condition in enumerate(conditions)
        if condition
    )
    return (
        "static bool condition_holds(const spvw_checker *checker, uint32_t condition)\n"
        f"{{\n    (void)checker;\n    switch (condition) {{\n{cases}"
        "    default:\n        return true;\n    }\n}\n"
    )


def has_kind(item: Item, *kinds: str) -> bool:
    return any(operand.kind in kinds for operand in item.operands)


def declaring_opcodes(grammar: Grammar) -> str:
    text = ""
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
    return text


def rules_page() -> str:
    text = RULES_PAGE
    sections = (
        (f"{client} {family}".strip(), checks)
        for client in ("", *TABLES)
        for family, checks in families(client).items()
    )
    for family, checks in sections:
        rows = "".join(
            f"| `{rule.name}` | {PHASES.get(check.phase, 'Instruction')} | "
            f"{f'{check.condition} {rule.condition}'.strip()} | `{rule.code}` | {rule.vuid} | "
            f"{rule.message} |\n"
            for check in checks
            for rule in check.rules
        )
        if rows:
            text += f"\n## {family}\n\n| Rule | Phase | Condition | Code | VUID | Message |\n"
            text += f"|---|---|---|---|---|---|\n{rows}"
    return text


def untyped_page(grammar: Grammar) -> str:
    checks = checks_by_opcode(grammar)
    rows = ""
    for item in grammar.opcodes.items:
        names = [check.name for check in checks[item.value]]
        if "unpublished" in names:
            rows += f"| `{item.name}` | Its extension has no published text. |\n"
        elif not names and has_kind(item, "IdResultType", "IdRef", "IdScope"):
            rows += f"| `{item.name}` | It has no rule yet. |\n"
    table = f"| Opcode | Why |\n|---|---|\n{rows}"
    return UNTYPED_PAGE + (table if rows else "This grammar has no such opcode.\n")


def files(grammar: Grammar) -> dict[str, str]:
    codes = {code.name: code.number for group in read_groups().values() for code in group}
    codes["type"] = 0
    conditions = rule_conditions()
    headers = {
        f"{FOLDER}/rules/{family}.h": family_header(checks, codes, conditions)
        for family, checks in families().items()
    }
    includes = "".join(f'#include "{path.removeprefix("src/")}"\n' for path in headers)
    headers[f"{FOLDER}/rules.h"] = includes
    clients = {
        f"src/client/generated/{client}/{family}.h": family_header(checks, codes, conditions)
        for client in TABLES
        for family, checks in families(client).items()
    }
    includes = "".join(f'#include "{path.removeprefix("src/")}"\n' for path in clients)
    headers |= clients | {"src/client/generated/rules.h": includes}
    headers[DECLARING] = "#include <spvwalk/grammar.h>\n\n" + declaring_opcodes(grammar)
    return {path: guarded(path, text) for path, text in headers.items()} | {
        f"{FOLDER}/conditions.inc": conditions_switch(conditions),
        "docs/generated/rules.md": rules_page(),
        "docs/generated/untyped-opcodes.md": untyped_page(grammar),
    }
