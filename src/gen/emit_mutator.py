"""Emits the mutator's catalogue of the grammar, and a dictionary for libFuzzer and AFL++.

src/mutate/catalog.h describes the tables.
"""

import itertools

from c_text import StringPool, array
from emit_outlines import place_of
from model import Grammar, Item, Space

COMMON_BELOW = 1000  # the numbers that extensions reserve start far above this


def catalog(grammar: Grammar) -> str:
    extensions = StringPool()
    families: dict[object, int] = {}
    shelves: list[str] = []
    items: list[str] = []
    for space in grammar.spaces():
        common = sum(item.value < COMMON_BELOW for item in space.items)
        shelves.append(f"{{{len(items)}, {len(space.items)}, {common or len(space.items)}}}")
        for item in space.items:
            shape = item.printing_class, tuple((op.kind, op.quantifier) for op in item.operands)
            family = families.setdefault(shape, len(families))
            extension = extensions.add(item.extensions[0] if item.extensions else "")
            items.append(f"{{{item.value}, {family}, {extension}}}")
    places = [f"[{item.value}] = {place_of(item)}" for item in grammar.opcodes.items]
    return (
        f"enum {{ FIRST_SET_SHELF = {1 + len(grammar.kinds)} }};\n\n"
        + array("static const spvw_shelf shelves[]", shelves)
        + array("static const spvw_catalog_item items[]", items)
        + extensions.definition("static const char extension_text[]")
        + array("const uint8_t spvw_catalog_places[]", places)
    )


def first_word(item: Item) -> int:
    """Of the instruction with its required operands alone, each of one word."""
    return (1 + sum(operand.quantifier == "" for operand in item.operands)) << 16 | item.value


def import_name(instructions: Space) -> str:
    return instructions.name + ("100" if instructions.name.endswith(".") else "")


def dictionary(grammar: Grammar) -> str:
    """Values of one byte are left out: a fuzzer finds those by itself."""
    others = [item for space in grammar.spaces()[1:] for item in space.items]
    words = [grammar.magic, *range(0x10000, grammar.version + 1, 0x100)]
    words += [first_word(item) for item in grammar.opcodes.items]
    words += sorted({item.value for item in others if item.value > 0xFF})
    names = [import_name(instructions) for instructions in grammar.sets]
    everything = itertools.chain(grammar.opcodes.items, others)
    names += sorted({name for item in everything for name in item.extensions})

    tokens = ["".join(f"\\x{byte:02x}" for byte in word.to_bytes(4, "little")) for word in words]
    tokens += [name + "\\x00" * (4 - len(name) % 4) for name in names]
    return "".join(f'"{token}"\n' for token in dict.fromkeys(tokens))


def files(grammar: Grammar) -> dict[str, str]:
    return {
        "src/mutate/generated/catalog.inc": catalog(grammar),
        "fuzz/generated/spirv.dict": dictionary(grammar),
    }
