"""Emits the table of Vulkan's built-ins, whose types are in src/client/vulkan/built_in_table.h."""

from c_text import array
from model import Grammar, snake
from rows_built_ins import Cell, Type, read_rows

PAGE_BITS = 6
ENTRY_TESTS = ("MODE", "ARRAY_SIZE", "BLOCK_SIZE", "INDICES")
KINDS = {"f32": "FLOAT", "i32": "INT", "int": "INT", "bool": "BOOL"}
ARRAYINGS = {"": "PLAIN", "or arrayed": "MAY_BE_ARRAYED", "per-primitive": "PER_PRIMITIVE"}


def type_row(wanted: Type) -> str:
    width = 32 if wanted.scalar.endswith("32") else 0
    counts = sum(1 << count for count in wanted.counts)
    return (
        f"{{SPVW_IS_{KINDS[wanted.scalar]}, {width}, {counts}, {wanted.columns}, {wanted.depth}, "
        f"{wanted.length}, {ARRAYINGS[wanted.arraying]}}}"
    )


def cell_row(cell: Cell, number: int, types: list[Type]) -> str:
    stages = " | ".join("SPVW_IN_" + snake(name.removesuffix("KHR")) for name in cell.stages)
    if cell.excepts:
        stages = f"SPVW_IN_ANY_MODEL & ~({stages})"
    argument = cell.test.argument
    return (
        f"{{offsetof(struct cell_rules, r{number}), {stages or 'DECLARED'}, "
        f"{types.index(argument) if isinstance(argument, Type) else argument}, "
        f"TEST_{cell.test.kind}, {cell.test.count}}}"
    )


def index_tables(values: list[int]) -> str:
    """Page 0 stands for all that have no built-in."""
    used = [-1, *sorted({value >> PAGE_BITS for value in values})]
    pages = (used.index(page) if page in used else 0 for page in range(used[-1] + 1))
    slots = ((page << PAGE_BITS) + low for page in used for low in range(1 << PAGE_BITS))
    numbers = (values.index(value) if value in values else len(values) for value in slots)
    return array("static const uint8_t pages[]", pages) + array(
        "static const uint8_t row_numbers[]", numbers
    )


def files(grammar: Grammar) -> dict[str, str]:
    items = grammar.kinds["BuiltIn"].items
    cells: list[Cell] = []
    rows = []
    for item in items:
        own = [cell for name in (item.name, *item.aliases) for cell in read_rows().get(name, [])]
        for_entries = [cell for cell in own if cell.test.kind in ENTRY_TESTS]
        strict = [cell for cell in own if cell.is_strict and cell not in for_entries]
        usual = [cell for cell in own if cell not in strict + for_entries]
        rows.append(f"{{{len(cells)}, {len(usual)}, {len(usual + strict)}, {len(own)}}}")
        cells += usual + strict + for_entries
    types = list(dict.fromkeys(c.test.argument for c in cells if isinstance(c.test.argument, Type)))
    members = (f"    char r{n}[sizeof {cell.rule.constant}];\n" for n, cell in enumerate(cells))
    text = (
        f"enum {{ BUILT_IN_COUNT = {len(items)}, PAGE_BITS = {PAGE_BITS} }};\n\n"
        + index_tables([item.value for item in items])
        + array("static const built_in_row rows[]", rows)
        + array("static const built_in_type types[]", map(type_row, types))
        + f"struct cell_rules {{\n{''.join(members)}}};\n\n"
        + array("static const struct cell_rules cell_rules", (c.rule.constant for c in cells))
        + array(
            "static const built_in_cell cells[]",
            (cell_row(cell, number, types) for number, cell in enumerate(cells)),
        )
    )
    return {"src/client/vulkan/generated/built_ins.inc": text}
