"""Emits the code that runs the rule table's checks for an extended instruction, by its number."""

from emit_dispatch import INSTRUCTION, calls
from emit_patterns import pattern_arrays
from model import GeneratorError, Grammar, Space
from rule_table import EXTENDED_SETS, Check, is_named, read_checks

OTHERS = -1


def checks_by_number(
    grammar: Grammar, space: Space, prefix: str, client: str = ""
) -> dict[int, list[Check]]:
    found: dict[int, list[Check]] = {OTHERS: []}
    for check in read_checks(client):
        numbers: set[int] = set()
        for target in (target for target in check.targets if target.startswith(f"{prefix}.")):
            name = target.partition(".")[2]
            named = [item.value for item in space.items if is_named(item, name)]
            if not named and name != "others" and not grammar.carried:
                raise GeneratorError(f"rules/{check.family}.txt: {target} matches no instruction")
            numbers.update([OTHERS] if name == "others" else named)
        for number in sorted(numbers):
            found.setdefault(number, []).append(check)
    return found


def set_dispatch(space: Space, checks: dict[int, list[Check]]) -> str:
    labels: dict[str, str] = {}
    for item in space.items:
        if item.value in checks:
            chain = calls(checks[item.value], "checker, inst")
            labels[chain] = labels.get(chain, "") + f"    case {space.constant(item.name)}:\n"
    others = calls(checks[OTHERS], "checker, inst")
    labels[others] = labels.get(others, "") + "    default:\n"
    cases = "".join(f"{label}        return {chain};\n" for chain, label in labels.items())
    return (
        f"\nstatic bool run_{space.symbol.lower()}_rules({INSTRUCTION})\n{{\n"
        "    (void)checker; /* older headers may lack the set */\n"
        f"    switch (inst->words[SPVW_EXT_NUMBER]) {{\n{cases}    }}\n}}\n"
    )


def files(grammar: Grammar) -> dict[str, str]:
    spaces = {space.symbol: space for space in grammar.sets}
    sets = [
        (spaces[symbol], checks_by_number(grammar, spaces[symbol], prefix))
        for prefix, symbol in EXTENDED_SETS.items()
    ]
    text = pattern_arrays(chain for _, checks in sets for chain in checks.values())
    text += "".join(set_dispatch(space, checks) for space, checks in sets)
    return {"src/rules/generated/extended.inc": text}
