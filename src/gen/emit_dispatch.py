"""Emits each opcode's step, and the code that runs the rule table's checks."""

from collections.abc import Iterable

from c_text import array
from emit_outlines import outline_numbers
from emit_patterns import pattern_call
from model import Grammar, Item
from operand_sorts import gives, result_word, root_word, takes
from rule_table import IDLE, PHASES, Check, checks_by_opcode, condition_test, read_checks

CHECKER = "spvw_checker *checker"
INSTRUCTION = f"{CHECKER}, const spvw_inst *inst"


def call(check: Check, arguments: str) -> str:
    text = pattern_call(check.name) if check.is_pattern else f"spvw_check_{check.name}({arguments})"
    return f"(!({condition_test(check.condition)}) || {text})" if check.condition else text


def calls(checks: Iterable[Check], arguments: str) -> str:
    chain = [call(check, arguments) for check in checks if check.name not in IDLE]
    return " &&\n               ".join(chain) or "true"


def phase_dispatch() -> str:
    text = ""
    for phase in (phase for phase in PHASES if phase != "@start"):
        checks = (check for check in read_checks() if check.phase == phase)
        parameters, arguments = (
            (INSTRUCTION, "checker, inst") if phase == "@marked" else (CHECKER, "checker")
        )
        text += f"static inline bool run_{phase[1:]}_checks({parameters})\n"
        client = f"(checker->client == NULL || checker->client->{phase[1:]}({arguments}))"
        text += f"{{\n    return {calls(checks, arguments)} &&\n           {client};\n}}\n\n"
    return text


def chain_switch(name: str, chains: dict[int, str], default: str) -> str:
    cases = "".join(f"    case {n}:\n        return {chain};\n" for n, chain in chains.items())
    return (
        f"{name}({INSTRUCTION}, uint32_t chain)\n{{\n    switch (chain) {{\n{cases}"
        f"    default:\n        return {default};\n    }}\n}}\n\n"
    )


def step_of(item: Item, is_new: bool, chain: int, outline: int) -> str:
    fields = (
        takes(item, is_new),
        gives(item, is_new),
        chain,
        outline,
        result_word(item),
        root_word(item),
    )
    return "{" + ", ".join(map(str, fields)) + "}"


def opcode_dispatch(grammar: Grammar) -> str:
    items = grammar.opcodes.items
    checks = checks_by_opcode(grammar)
    chains = {item.value: calls(checks[item.value], "checker, inst") for item in items}
    numbers = {chain: n for n, chain in enumerate(dict.fromkeys(["true", *chains.values()]))}
    outlines = outline_numbers(grammar)
    steps = {
        i.value: step_of(
            i, i.value in grammar.new_opcodes, numbers[chains[i.value]], outlines[i.value]
        )
        for i in items
    }
    indexes = {step: n for n, step in enumerate(dict.fromkeys(steps.values()))}

    text = array("const spvw_step spvw_steps[]", indexes)
    rows = (f"[{opcode}] = {indexes[steps[opcode]]}" for opcode in sorted(steps))
    text += array("const uint16_t spvw_opcode_steps[]", rows)

    # Out of line, a chain lets the switch only jump, and save no registers.
    for chain, number in numbers.items():
        text += f"SPVW_APART static bool run_chain_{number}({INSTRUCTION})\n"
        text += f"{{\n    (void)checker, (void)inst;\n    return {chain};\n}}\n\n"
    apart = {number: f"run_chain_{number}(checker, inst)" for number in numbers.values()}
    return text + chain_switch("static bool run_any_chain", apart, "true")


def files(grammar: Grammar) -> dict[str, str]:
    patterns = '#include "rules/generated/patterns.inc"\n\n'
    return {
        "src/rules/generated/dispatch.inc": patterns + opcode_dispatch(grammar),
        "src/rules/generated/phases.inc": phase_dispatch(),
    }
