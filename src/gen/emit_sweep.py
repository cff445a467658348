"""Emits the code that runs a Vulkan device's rules: see src/client/vulkan/runtime/runtime.h."""

from c_text import array
from emit_clients import instruction_dispatch
from emit_dispatch import CHECKER, calls
from model import Grammar
from rule_table import checks_by_opcode, read_checks

TABLE = "runtime"
CORE_OPCODES = 512
# The sweep itself stops at the first, and the second leads to the checks of extended sets.
ALWAYS = ("OpFunction", "OpExtInst")


def swept_opcodes(grammar: Grammar) -> str:
    checks = checks_by_opcode(grammar, TABLE)
    rows = (
        f"[{item.value}] = true"
        for item in grammar.opcodes.items
        if item.value < CORE_OPCODES and (checks[item.value] or item.name in ALWAYS)
    )
    return array(f"static const bool swept_core_opcodes[{CORE_OPCODES}]", rows)


def files(grammar: Grammar) -> dict[str, str]:
    chain = calls((check for check in read_checks(TABLE) if check.phase == "@end"), "checker")
    text = swept_opcodes(grammar) + instruction_dispatch(grammar, TABLE, [])
    text += f"static bool {TABLE}_end({CHECKER})\n{{\n    return {chain};\n}}\n"
    return {"src/client/generated/sweep.inc": text}
