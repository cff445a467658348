"""Emits the code that runs each client's tables, and the state of their families.

Beside the core's lines, a client's table may have these:

    name: @start               a check that runs before the first instruction
    state: NAME HEADER         spvw_state(checker)->NAME, of the type spvw_NAME_state in HEADER
    measured: if CONDITION     the model gives aggregates their sizes; CONDITION is optional
"""

from c_text import guarded
from emit_dispatch import CHECKER, INSTRUCTION, calls
from emit_extended import checks_by_number, set_dispatch
from emit_patterns import pattern_arrays
from model import Grammar
from operand_sorts import result_word
from rule_table import (
    CLIENTS,
    EXTENDED_SETS,
    PHASES,
    Check,
    all_checks,
    checks_by_opcode,
    condition_test,
    read_checks,
)

STATE = "src/client/generated/state.h"


def state_header() -> str:
    states = dict(check.targets for check in all_checks() if check.name == "state")
    includes = "".join(f'#include "{header}"\n' for header in sorted(set(states.values())))
    members = "".join(f"    spvw_{name}_state {name};\n" for name in states)
    return (
        f"{includes}\ntypedef struct spvw_client_state {{\n"
        f"    spvw_checker checker;\n{members}}} spvw_client_state;\n"
    )


def extended_dispatch(grammar: Grammar, client: str, used: list[list[Check]]) -> tuple[str, str]:
    """The functions for the client's checks of extended instructions, and a call of them."""
    spaces = {space.symbol: space for space in grammar.sets}
    text = call = ""
    for prefix, symbol in EXTENDED_SETS.items():
        checks = checks_by_number(grammar, spaces[symbol], prefix, client)
        if any(checks.values()):
            used += checks.values()
            name = f"{client}_{symbol.lower()}_rules"
            text += set_dispatch(spaces[symbol], checks).replace(
                f"run_{symbol.lower()}_rules", name
            )
            call += f" && (inst->ext_set != SPVW_EXT_SET_{symbol} || {name}(checker, inst))"
    return text + "\n", call


def instruction_dispatch(grammar: Grammar, client: str, used: list[list[Check]]) -> str:
    """Out of line, a chain lets the switch only jump, and save no registers."""
    checks = checks_by_opcode(grammar, client)
    used += checks.values()
    text, extended = extended_dispatch(grammar, client, used)
    labels: dict[tuple[str, int, bool], str] = {}
    for item in grammar.opcodes.items:
        chain = calls(checks[item.value], "checker, inst")
        chain += extended if item.name == "OpExtInst" else ""
        if chain != "true":
            key = (
                chain,
                result_word(item),
                item.name.startswith("OpExtInst") and result_word(item) == 2,
            )
            label = f"    case {grammar.opcodes.constant(item.name)}:\n"
            labels[key] = labels.get(key, "") + label
    cases = ""
    for number, ((chain, result, is_extended), label) in enumerate(labels.items()):
        ext_set = "spvw_imported_set(checker, words[3])" if is_extended else "SPVW_EXT_SET_NONE"
        text += (
            f"SPVW_APART static bool {client}_chain_{number}({CHECKER}, const uint32_t *words)\n"
            f"{{\n    const spvw_step step = {{.result_word = {result}}};\n"
            f"    const spvw_inst taken = spvw_step_inst(checker, words, &step, {ext_set});\n"
            f"    const spvw_inst *inst = &taken;\n\n    return {chain};\n}}\n\n"
        )
        cases += f"{label}        return {client}_chain_{number}(checker, words);\n"
    return text + (
        f"static bool {client}_take({CHECKER}, const uint32_t *words)\n"
        f"{{\n    (void)checker;\n    switch (spvw_def_opcode(words)) {{\n{cases}"
        "    default:\n        return true;\n    }\n}\n\n"
    )


def start_of(checks: list[Check]) -> str:
    return "    clear_state(checker);\n" + "".join(
        f"    checker->model.is_measured |= {condition_test(check.condition) or 'true'};\n"
        for check in checks
        if check.name == "measured"
    )


def phase_dispatch(client: str) -> str:
    checks = read_checks(client)
    text = ""
    for phase in PHASES:
        parameters, arguments = (
            (INSTRUCTION, "checker, inst") if phase == "@marked" else (CHECKER, "checker")
        )
        unused = ", ".join(f"(void){name}" for name in arguments.split(", "))
        chain = calls((check for check in checks if check.phase == phase), arguments)
        text += f"static bool {client}_{phase[1:]}({parameters})\n{{\n"
        text += start_of(checks) if phase == "@start" else f"    {unused};\n"
        text += f"    return {chain};\n}}\n\n"
    names = ("take", *(phase[1:] for phase in PHASES))
    fields = "".join(f"    .{name} = {client}_{name},\n" for name in names)
    return text + (
        f"const spvw_client spvw_{client}_client = {{\n"
        f"    .state_bytes = sizeof(spvw_client_state),\n{fields}}};\n"
    )


def files(grammar: Grammar) -> dict[str, str]:
    used: list[list[Check]] = []
    text = "".join(
        instruction_dispatch(grammar, client, used) + phase_dispatch(client) for client in CLIENTS
    )
    # The rules between stages take two modules, and have a table of cases of their own.
    alone = [check for check in all_checks() if check.family != "matching"]
    vuids = sorted({rule.vuid for check in alone for rule in check.rules} - {""})
    return {
        STATE: guarded(STATE, state_header()),
        "src/client/generated/dispatch.inc": pattern_arrays(used) + text,
        "tests/client/generated/vuids.inc": "".join(f'"{vuid}",\n' for vuid in vuids),
    }
