"""Emits the mutator's catalogue of the grammar, and a dictionary for libFuzzer and AFL++.

src/mutate/catalog.h describes the tables, and src/mutate/typed/variables.c that of the built-ins.
"""

import itertools

from c_text import StringPool, array
from emit_outlines import place_of
from model import Grammar, Item, Space, snake
from rows_built_ins import Cell, Type, read_rows

COMMON_BELOW = 1000  # the numbers that extensions reserve start far above this
# What a module with a built-in's stage has already.
STAGE_CAPABILITIES = {"Shader", "Geometry", "Tessellation", "RayTracingKHR"}
# The stages of a built-in that names none. In the others it may have to be Volatile.
PLAIN_STAGES = ("Vertex", "Fragment", "GLCompute")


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


def plain_input_type(cells: list[Cell]) -> Type | None:
    """The type of a built-in that is always an input, a scalar or a vector, and asks no more."""
    tests = [cell.test for cell in cells if not cell.excepts and not cell.is_strict]
    match tests:
        case [storage, wanted] if storage.argument == "1 << CLASS_INPUT":
            if isinstance(wanted.argument, Type) and wanted.kind == "TYPE":
                return None if wanted.argument.columns or wanted.argument.depth else wanted.argument
    return None


def built_in_row(grammar: Grammar, item: Item, cells: list[Cell]) -> str | None:
    wanted = plain_input_type(cells)
    gates = [
        capability
        for capability in grammar.kinds["Capability"].items
        if capability.name in item.capabilities
        and capability.name != "Kernel"
        and capability.version != "None"
    ]
    if not item.capabilities or STAGE_CAPABILITIES & set(item.capabilities):
        gate = "0, 0"
    elif gates:
        gate = f"SPVW_CAPABILITY_{snake(gates[0].name)}, {gates[0].version[-1]}"
    else:
        return None
    if wanted is None:
        return None
    stages = next((cell.stages for cell in cells if cell.excepts), PLAIN_STAGES)
    bits = " | ".join("SPVW_IN_" + snake(name.removesuffix("KHR")) for name in stages)
    scalar = {"f32": "FLOAT", "bool": "BOOL"}.get(wanted.scalar, "UINT")
    numeric = f"SPVW_NUMERIC(SPVW_{scalar}, 32, {wanted.counts[0]})"
    return f"{{{bits}, SPVW_BUILT_IN_{snake(item.name)}, {gate}, {numeric}}}"


def built_ins(grammar: Grammar) -> str:
    known = read_rows()
    items = (item for item in grammar.kinds["BuiltIn"].items if item.name in known)
    found = (built_in_row(grammar, item, known[item.name]) for item in items)
    return array("static const built_in built_ins[]", filter(None, found))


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
        "src/mutate/generated/built_ins.inc": built_ins(grammar),
        "fuzz/generated/spirv.dict": dictionary(grammar),
    }
