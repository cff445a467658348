"""Emits the type patterns of the rule table.

A pattern is a row of terms, as in "FLOATS AS_RESULT: OpFRem"; src/rules/pattern.h lists them. Terms
in parentheses are a signature: see signature.h there.
"""

from functools import cache

from model import Grammar
from rule_table import checks_by_opcode, read_checks


@cache
def signatures() -> dict[str, str]:
    """The name of the C array for each signature."""
    names = dict.fromkeys(check.name for check in read_checks() if check.name.startswith("("))
    return {name: f"signature_{number}" for number, name in enumerate(names)}


def pattern_call(pattern: str) -> str:
    """C that holds `inst` to a pattern."""
    if pattern in signatures():
        return f"spvw_match_signature(checker, inst, {signatures()[pattern]})"
    terms = ", ".join(f"SPVW_T_{term}" for term in pattern.split())
    return f"spvw_match(checker, inst, SPVW_PATTERN({terms}))"


def files(grammar: Grammar) -> dict[str, str]:
    used = {check.name for checks in checks_by_opcode(grammar).values() for check in checks}
    text = '#include "rules/signature.h"\n\n'
    for name, symbol in signatures().items():
        if name in used:
            terms = "".join(f"SPVW_T_{term}, " for term in name.strip("()").split())
            text += f"static const uint8_t {symbol}[] = {{{terms}0}};\n"
    return {"src/rules/generated/patterns.inc": text}
