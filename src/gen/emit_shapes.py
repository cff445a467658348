"""Emits the tables of the fast paths. src/parse/shapes.h describes them."""

import re
from dataclasses import replace

from c_text import guarded, rows
from emit_tables import build_segment, operand_list
from entries import number
from model import Grammar, Item, Space
from shapes import (
    ENUM_LIMIT,
    NO_SHAPE,
    WINDOW_WORDS,
    Shape,
    first_shape,
    last_shape,
    values_below_limit,
)

SIZES = "src/parse/generated/shape_sizes.h"
OPCODE_LIMIT, WORD_COUNTS, SHAPE_BYTES = 512, 16, 128
WITH_CONTEXT = ("OpConstant", "OpSpecConstant", "OpSwitch", "OpExtInst", "OpExtInstImport")
OFFSETS_BYTES = 2 * OPCODE_LIMIT * WORD_COUNTS


def shapes_by_opcode(grammar: Grammar) -> list[list[Shape]]:
    """For each opcode, the shape to try last, and then the one to try first at each word count."""
    table = [[NO_SHAPE] * WORD_COUNTS] * OPCODE_LIMIT
    lists = build_segment(grammar, number(grammar), "").lists
    for item in (item for item in grammar.opcodes.items if item.value < OPCODE_LIMIT):
        opened = last_shape(grammar, item)
        fewest = len(opened.letters)
        if opened.tail == "LIST":
            rest = operand_list(grammar, grammar.opcodes, item)[fewest - 1 :]
            opened = replace(opened, tail_list=lists.index(rest))
        table[item.value] = [opened if opened.tail != "EXT_INST" else NO_SHAPE] + [
            first_shape(grammar, item, count) or (opened if count >= fewest else NO_SHAPE)
            for count in range(1, WORD_COUNTS)
        ]
    return table


def group(shape: Shape) -> int:
    """The inner loop tells these groups apart by a shape's offset alone."""
    if all(other.tail == "NONE" for other in shape.family()):
        return 0
    if shape.tail == "STRING" and not shape.enum_word:
        return 2 if shape.definition or "i" in shape.letters[2:] else 1
    return 3 if shape.tail == "EXT_INST" else 4


def range_fields(shape: Shape) -> dict[str, object]:
    lanes = [("INT32_MAX", "INT32_MIN") if c == "i" else ("0", "INT32_MAX") for c in shape.letters]
    lanes += [("0", "INT32_MAX")] * (WINDOW_WORDS - len(lanes))
    if shape.enum_word:
        runs = re.finditer("1+", f"{shape.legal:b}"[::-1])
        low, end = max((run.span() for run in runs), key=lambda s: s[1] - s[0], default=(1, 1))
        lanes[shape.enum_word] = (f"INT32_MAX - {end - 1}", f"INT32_MAX - {end - low}")
    return {
        "range_signs": 1 << shape.enum_word if shape.enum_word else 0,
        "range_bias": "{" + ", ".join(bias for bias, _ in lanes) + "}",
        "range_limit": "{" + ", ".join(limit for _, limit in lanes) + "}",
    }


def initialiser(shape: Shape, branch_row: int) -> str:
    lanes = ", ".join("ALL" if letter == "i" else "0" for letter in shape.letters)
    fields: dict[str, object] = {"id_lanes": f"{{{lanes}}}", "legal": f"{shape.legal:#x}u"}
    fields["enum_limit"] = ENUM_LIMIT - 1 if shape.enum_word else "ALL"
    if shape.enum_word:
        fields |= {"enum_word": shape.enum_word, "branch_row": branch_row}
    if shape.definition in ("typed", "constant"):
        fields |= {"definition_keep": "UINT64_MAX", "code_flip": "SPVW_ID_TYPE", "code_limit": 0x7F}
        fields["result_shift"] = 32
    elif shape.definition:
        flip = f"SPVW_ID_TYPE | {shape.definition}"
        fields |= {"definition_keep": "ALL", "code_flip": flip, "code_limit": 0xFF}
    if shape.definition == "constant":
        fields["format_keep"] = 0x7F
        fields["code_limit"] = "SPVW_ID_FLOAT_32" if shape.tail == "NONE" else 0x7F
    fields["tail"] = f"SPVW_TAIL_{shape.tail}"
    if shape.tail != "NONE":
        fields |= {"tail_word": len(shape.letters), "tail_list": shape.tail_list}
    else:
        fields |= range_fields(shape)
    return "{" + ", ".join(f".{name} = {value}" for name, value in fields.items()) + "}"


def id_counts(space: Space, item: Item | None) -> str:
    """How few and how many operands an extended instruction takes, if they are all ids."""
    non_semantic = "NonSemantic." in space.name
    if item is None or not (non_semantic or all(o.kind == "IdRef" for o in item.operands)):
        return "{1, 0}"
    fewest = sum(not operand.quantifier for operand in item.operands)
    endless = non_semantic or any(operand.quantifier == "*" for operand in item.operands)
    return f"{{{fewest}, {255 if endless else len(item.operands)}}}"


def member(name: str, body: str) -> str:
    return f".{name} = {{\n{body}}},\n"


def shapes_text(grammar: Grammar, sizes: dict[str, int]) -> str:
    table = shapes_by_opcode(grammar)
    used = dict.fromkeys(shape for row in table for first in row for shape in first.family())
    shapes = sorted(used, key=group)
    offsets = {shape: OFFSETS_BYTES + SHAPE_BYTES * index for index, shape in enumerate(shapes)}
    branchings = list(dict.fromkeys([(), *(shape.branches for shape in shapes)]))
    sizes["SHAPE"] = len(shapes)
    sizes["EXACT_SHAPE"] = sum(group(shape) == 0 for shape in shapes)
    sizes["NAME_SHAPE"] = sum(group(shape) == 1 for shape in shapes)
    sizes["STRING_SHAPE"] = sum(group(shape) == 2 for shape in shapes)
    sizes["BRANCH_ROW"] = len(branchings)

    firsts = (",".join(str(offsets[shape]) for shape in row) for row in table)
    by_value = ({value: offsets[shape] for value, shape in row} for row in branchings)
    branches = (",".join(str(row.get(value, 0)) for value in range(ENUM_LIMIT)) for row in by_value)
    return (
        member("offsets", rows(f"{{{row}}}" for row in firsts))
        + member("shapes", rows(initialiser(s, branchings.index(s.branches)) for s in shapes))
        + member("branches", rows(f"{{{row}}}" for row in branches))
    )


def ext_counts_text(grammar: Grammar, sizes: dict[str, int]) -> str:
    ranges: list[str] = []
    counts: list[str] = []
    for space in grammar.sets:
        by_number = {item.value: item for item in space.items}
        count = max(by_number, default=-1) + 1
        ranges.append(f"[SPVW_EXT_SET_{space.symbol}] = {{{len(counts)}, {count}}}")
        counts += (id_counts(space, by_number.get(value)) for value in range(count))
    sizes["EXT_NUMBER"] = len(counts)
    return member("ext_ranges", rows(ranges)) + member("ext_id_counts", rows(counts))


def plain_text(grammar: Grammar) -> str:
    values, bits = ["0"], ["0"]
    for kind in grammar.kinds.values():
        small = sum(1 << value for value, parameters in values_below_limit(kind) if not parameters)
        single = sum(i.value for i in kind.items if i.value.bit_count() == 1 and not i.operands)
        values.append(f"{small * kind.category.endswith('Enum'):#x}u")
        bits.append(f"{single * (kind.category == 'BitEnum'):#x}")
    return member("plain_values", rows(values)) + member("plain_bits", rows(bits))


def result_words_text(grammar: Grammar) -> str:
    words = ["0"] * OPCODE_LIMIT
    for item in (item for item in grammar.opcodes.items if item.value < OPCODE_LIMIT):
        count = sum(operand.kind in ("IdResultType", "IdResult") for operand in item.operands)
        words[item.value] = "SPVW_NEEDS_CONTEXT" if item.name in WITH_CONTEXT else str(count)
    return member("result_words", rows(words))


def files(grammar: Grammar) -> dict[str, str]:
    sizes: dict[str, int] = {}
    text = "#define ALL 0xFFFFFFFFu\n\nconst spvw_shape_tables spvw_shapes = {\n"
    text += shapes_text(grammar, sizes) + ext_counts_text(grammar, sizes) + plain_text(grammar)
    text += result_words_text(grammar)
    defines = "".join(f"#define SPVW_{name}_COUNT {size}\n" for name, size in sizes.items())
    return {
        "src/parse/generated/shapes.inc": text + "};\n\n#undef ALL\n",
        SIZES: guarded(SIZES, defines),
    }
