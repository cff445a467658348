"""Emits the type patterns of the rule table.

A pattern is a row of the terms of terms.txt, as in "FLOATS AS_RESULT...: OpFRem": one for the
result type, if there is one, and then one for each operand word. A last term that ends in "..."
repeats. src/rules/pattern.h has the rest.
"""

from collections.abc import Iterable
from functools import cache

from emit_terms import traits
from model import GeneratorError, Grammar
from rule_table import Check, all_checks, checks_by_opcode
from term_table import FORMS, KINDS, LIKENESSES, RELATIONS, Term, read_terms


@cache
def symbols() -> dict[str, str]:
    """The name of the C array for each pattern."""
    names = dict.fromkeys(check.name for check in all_checks() if check.is_pattern)
    return {name: f"pattern_{number}" for number, name in enumerate(names)}


def terms_of(pattern: str) -> list[Term]:
    try:
        return [read_terms()[name] for name in pattern.removesuffix("...").split()]
    except KeyError as error:
        raise GeneratorError(f"rules/: {pattern} has {error}, which is not a term") from None


def common_shape(terms: list[Term]) -> tuple[list[str], list[str], int]:
    """Kinds, forms and a width, or 0 for any, with which one type fits all of the terms."""
    kinds, forms, width = list(KINDS), list(FORMS), 0
    for term in terms:
        if not term.is_plain or term.among(RELATIONS) != term.among(LIKENESSES):
            return [], [], 0
        allowed = term.among(KINDS) or list(KINDS)
        kinds = [k for k in kinds if k in allowed or (k == "unsigned" and "int" in allowed)]
        forms = [form for form in forms if form in (term.among(FORMS) or FORMS)]
        if "count" in term.asks:
            forms = [form for form in forms if form == "scalar" and "1" in term.asks["count"]]
        if "bits" in term.asks:
            forms, width = forms if "32" in term.asks["bits"] else [], 32
    return [kind for kind in kinds if kind != "unsigned" or "int" not in kinds], forms, width


def short_cut(terms: list[Term]) -> str:
    """C that passes a pattern's commonest instructions, and none that the pattern refuses."""
    if len(terms) < 2 or not terms[1].among(LIKENESSES):
        return ""
    kinds, forms, width = common_shape(terms)
    if kinds and forms:
        return f"spvw_is_uniform(checker, inst, {traits(kinds + forms)}, {width})"
    kinds, forms, width = common_shape(terms[1:])
    compares = len(terms) == 3 and terms[0].name == "BOOLS" and "of-previous" in terms[2].asks
    if compares and terms[1].among(RELATIONS) == ["same-count"] and "scalar" in forms and not width:
        return f"spvw_compares_scalars(checker, inst, {traits(kinds)})"
    return ""


def pattern_call(pattern: str) -> str:
    """C that holds `inst` to a pattern."""
    call = f"spvw_match(checker, inst, {symbols()[pattern]})"
    quick = short_cut(terms_of(pattern))
    return f"({quick} || {call})" if quick else call


def pattern_arrays(chains: Iterable[list[Check]]) -> str:
    """Defines what pattern_call names for these checks."""
    used = {check.name for checks in chains for check in checks}
    text = '#include "rules/pattern.h"\n\n'
    for pattern, symbol in symbols().items():
        if pattern in used:
            terms = "".join(
                f"SPVW_T_{name}, " for name in pattern.replace("...", " REPEAT").split()
            )
            text += f"static const uint8_t {symbol}[] = {{{terms}0}};\n"
    return text


def files(grammar: Grammar) -> dict[str, str]:
    return {"src/rules/generated/patterns.inc": pattern_arrays(checks_by_opcode(grammar).values())}
