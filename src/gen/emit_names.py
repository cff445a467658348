"""Emits the tables of names, which src/grammar/names.c reads."""

import re

from c_text import StringPool, array
from entries import number
from model import GeneratorError, Grammar, Operand, Space

UNNAMED = {"IdResultType": "Result Type", "IdResult": "Result"}


def operand_name(operand: Operand) -> str:
    """The JSON names a list as "'Member 0 type', + 'member 1 type', + ...": keep one word of it."""
    name = operand.name.replace("'", "").replace("~", "")
    name = re.sub(r"<<[^,]*,(.*)>>", r"\1", name)
    if operand.quantifier == "*":
        name = re.sub(r" ?\b[01]\b", "", name.split(",")[0]).removesuffix("...").strip()
    return UNNAMED.get(operand.kind, name)


def named_values(space: Space) -> dict[str, int]:
    """Names and aliases, in the order of the table."""
    names = {name: item.value for item in space.items for name in [item.name, *item.aliases]}
    return dict(sorted(names.items()))


def files(grammar: Grammar) -> dict[str, str]:
    pool, operand_pool = StringPool(), StringPool()
    entries = number(grammar)
    by_name, starts = [], [0]
    for space in grammar.spaces():
        by_name += [f"{{{pool.add(name)}, {value}}}" for name, value in named_values(space).items()]
        starts.append(len(by_name))
    space_names = [pool.add(space.name) for space in grammar.spaces()]

    lists: dict[tuple[int, ...], int] = {}
    operand_names: list[int] = []
    first_names = []
    for item in entries.items:
        offsets = tuple(operand_pool.add(operand_name(o)) for o in (item.operands if item else ()))
        if offsets not in lists:
            lists[offsets] = len(operand_names) + 1
            operand_names += [len(offsets), *offsets]
        first_names.append(lists[offsets])
    if operand_pool.size > 0xFFFF:
        raise GeneratorError("the operands' names outgrew 16-bit offsets: widen them")

    entry_names = (pool.add(item.name) if item else 0 for item in entries.items)
    text = array("static const uint32_t entry_names[SPVW_ENTRY_COUNT]", entry_names)
    text += array("static const uint32_t space_names[SPVW_SPACE_COUNT]", space_names)
    text += array("const uint16_t spvw_first_named_values[SPVW_SPACE_COUNT + 1]", starts)
    text += array("const spvw_named_value spvw_named_values[]", by_name)
    text += pool.definition("const char spvw_name_text[]")
    text += array("static const uint16_t first_operand_names[SPVW_ENTRY_COUNT]", first_names)
    text += array("static const uint16_t operand_names[]", operand_names)
    text += operand_pool.definition("static const char operand_name_text[]")
    return {"src/grammar/generated/names.inc": text}
