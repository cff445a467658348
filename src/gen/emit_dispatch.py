"""Emits the code that runs the rule table's checks, for each phase and each opcode."""

from collections.abc import Iterable

from c_text import array
from emit_patterns import pattern_call
from model import Grammar
from rule_table import IDLE, Check, checks_by_opcode, condition_test, read_checks

CHECKER = "spvw_checker *checker"
INSTRUCTION = f"{CHECKER}, const spvw_inst *inst"
HOOKS = {  # the checks' parameters and arguments
    "@begin": (CHECKER, "checker"),
    "@end": (CHECKER, "checker"),
    "@use": (
        f"{INSTRUCTION}, uint32_t word, uint32_t definition",
        "checker, inst, word, definition",
    ),
}


def call(check: Check, arguments: str) -> str:
    text = pattern_call(check.name) if check.is_pattern else f"spvw_check_{check.name}({arguments})"
    return f"(!({condition_test(check.condition)}) || {text})" if check.condition else text


def calls(checks: Iterable[Check], arguments: str) -> str:
    chain = [call(check, arguments) for check in checks if check.name not in IDLE]
    return " &&\n               ".join(chain) or "true"


def phase_dispatch() -> str:
    text = ""
    for hook, (parameters, arguments) in HOOKS.items():
        checks = (check for check in read_checks() if check.phase == hook)
        text += f"static inline bool run_{hook[1:]}_rules({parameters})\n"
        text += f"{{\n    return {calls(checks, arguments)};\n}}\n\n"
    return text


def opcode_dispatch(grammar: Grammar) -> str:
    """A table numbers the opcodes' distinct rules, so that one dense switch reaches any of them."""
    chains = {
        opcode: calls(checks, "checker, inst")
        for opcode, checks in checks_by_opcode(grammar).items()
    }
    numbers = {chain: n for n, chain in enumerate(dict.fromkeys(["true", *chains.values()]))}
    rows = (f"[{opcode}] = {numbers[chain]}" for opcode, chain in chains.items())
    text = array(f"static const uint{8 if len(numbers) <= 256 else 16}_t opcode_rules[]", rows)
    cases = ""
    for chain, number in list(numbers.items())[1:]:
        result = chain
        if "&&" in chain or "||" in chain:  # so that the switch only jumps and saves no registers
            text += f"OUT_OF_LINE static bool run_chain_{number}({INSTRUCTION})\n"
            text += f"{{\n    return {chain};\n}}\n\n"
            result = f"run_chain_{number}(checker, inst)"
        cases += f"    case {number}:\n        return {result};\n"
    return text + (
        f"static inline bool run_rules({INSTRUCTION})\n{{\n"
        f"    switch (opcode_rules[inst->opcode]) {{\n{cases}"
        "    default:\n        return true;\n    }\n}\n"
    )


def files(grammar: Grammar) -> dict[str, str]:
    text = (
        '#include "rules/generated/patterns.inc"\n\n' + phase_dispatch() + opcode_dispatch(grammar)
    )
    return {"src/rules/generated/dispatch.inc": text}
