"""Emits the tables of the fast paths. src/parse/shapes.h describes them."""

from collections.abc import Iterator

from c_text import guarded, rows
from emit_tables import build_segment, operand_list
from entries import number
from model import PAIRS, Grammar, Item, Operand, Space

SIZES = "src/parse/generated/shape_sizes.h"
OPCODE_LIMIT, WORD_COUNTS, WINDOW_WORDS, ENUM_LIMIT, SHAPE_BYTES = 512, 16, 8, 64, 64
OFFSETS_BYTES = 2 * OPCODE_LIMIT * WORD_COUNTS
CONSTANTS = ("OpConstant", "OpSpecConstant")
LITERALS = ("LiteralInteger", "LiteralFloat", "LiteralExtInstInteger")
# The opcodes whose tails are more than their operand lists say, and the slot where each starts.
SPECIAL_TAILS = {
    "OpExtInst": ("EXT_INST", 4),
    "OpExtInstImport": ("IMPORT", 1),
    "OpConstant": ("CONSTANT", 2),
    "OpSpecConstant": ("CONSTANT", 2),
    "OpTypeInt": ("NUMBER_TYPE", 3),
    "OpTypeFloat": ("NUMBER_TYPE", 2),
    "OpBranchConditional": ("UNKNOWN", 0),
}
NO_SHAPE = "{.tail = SPVW_TAIL_UNKNOWN}"

# One way to fill an instruction: a letter a word (id, literal or enumerant), and that enumerant.
Filling = tuple[str, int]


def values_below_limit(kind: Space) -> Iterator[tuple[int, tuple[Operand, ...]]]:
    """Each small value of an enum or a mask, with the parameters that it brings."""
    if kind.category == "ValueEnum":
        yield from ((item.value, item.operands) for item in kind.items if item.value < ENUM_LIMIT)
        return
    for value in range(ENUM_LIMIT):
        bits = [item for item in kind.items if item.value.bit_count() == 1 and item.value & value]
        if sum(item.value for item in bits) == value:
            yield value, tuple(operand for item in bits for operand in item.operands)


def fillings(grammar: Grammar, operands: tuple[Operand, ...], words: int) -> Iterator[Filling]:
    """Every way in which one-word operands, at most one an enumerant, fill exactly `words`."""
    if words == 0 and all(operand.quantifier for operand in operands):
        yield "", 0
    if words <= 0 or not operands:
        return
    first, kind = operands[0], grammar.kinds[operands[0].kind]
    rest = operands if first.quantifier == "*" else operands[1:]
    if first.kind in PAIRS:
        halves = tuple(Operand(half, "", "") for half in PAIRS[first.kind])
        yield from fillings(grammar, halves + rest, words)
    elif kind.category == "Id" or first.kind in LITERALS:
        letter = "i" if kind.category == "Id" else "l"
        yield from ((letter + more, value) for more, value in fillings(grammar, rest, words - 1))
    elif kind.category != "Literal":
        for value, parameters in values_below_limit(kind):
            for more, _ in fillings(grammar, parameters + rest, words - 1):
                if "e" not in more:
                    yield "e" + more, value


def shape(item: Item, found: list[Filling], tail: str = "NONE", tail_list: int = 0) -> str:
    # Where enumerants disagree on which words are ids, the smallest value is the commonest.
    letters = "o" + found[0][0]
    kinds = [operand.kind for operand in item.operands]
    fields: dict[str, object] = {
        "id_lanes": "{" + ", ".join("ALL" if letter == "i" else "0" for letter in letters) + "}",
        "legal": hex(sum({1 << value for other, value in found if "o" + other == letters})) + "u",
    }
    if "e" in letters:
        fields |= {"enum_keep": "ALL", "enum_word": letters.index("e")}
    if "IdResultType" in kinds:
        fields |= {"definition_keep": "UINT64_MAX", "code_flip": "SPVW_ID_TYPE", "code_limit": 0x7F}
    elif "IdResult" in kinds:
        code = (
            "SPVW_ID_FLOAT_32" if "e" in letters and item.name == "OpTypeFloat" else "SPVW_ID_OTHER"
        )
        fields |= {
            "definition_keep": "ALL",
            "code_flip": f"SPVW_ID_TYPE | {code}",
            "code_limit": 0xFF,
        }
    if item.name in CONSTANTS:
        fields["format_keep"] = 0x7F
    if item.name in CONSTANTS and tail == "NONE":
        fields["code_limit"] = "SPVW_ID_FLOAT_32"
    fields["tail"] = f"SPVW_TAIL_{tail}"
    if tail != "NONE":
        fields |= {"tail_word": len(letters), "tail_list": tail_list}
    return "{" + ", ".join(f".{name} = {value}" for name, value in fields.items()) + "}"


def exact_shape(grammar: Grammar, item: Item, word_count: int) -> str:
    """The initialiser for this opcode at this length, or "" where it has no exact shape."""
    if item.name in CONSTANTS and word_count == 4:
        return shape(item, [("iil", 0)])
    if item.name == "OpTypeFloat" and word_count == 3:
        return shape(item, [("ie", 32)])
    no_or_two_weights = item.name == "OpBranchConditional" and word_count in (4, 6)
    if word_count > WINDOW_WORDS or (item.name in SPECIAL_TAILS and not no_or_two_weights):
        return ""
    found = list(fillings(grammar, item.operands, word_count - 1))
    return shape(item, found) if found else ""


def open_shape(grammar: Grammar, item: Item, lists: bytes) -> tuple[str, int]:
    """It covers the leading required ids and literals. Also gives the fewest words it suits."""
    slot = 0
    for operand in item.operands[: WINDOW_WORDS - 1]:
        simple = grammar.kinds[operand.kind].category == "Id" or operand.kind in LITERALS
        if operand.quantifier or not simple:
            break
        slot += 1
    rest = tuple(operand.kind + operand.quantifier for operand in item.operands[slot:])
    tail, slot = SPECIAL_TAILS.get(
        item.name, ("STRING" if rest == ("LiteralString",) else "LIST", slot)
    )
    if tail == "UNKNOWN":
        return NO_SHAPE, 0
    tail_list = lists.index(operand_list(grammar, grammar.opcodes, item)[slot:]) * (tail == "LIST")
    return shape(
        item, list(fillings(grammar, item.operands[:slot], slot)), tail, tail_list
    ), slot + 1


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


def files(grammar: Grammar) -> dict[str, str]:
    items = [item for item in grammar.opcodes.items if item.value < OPCODE_LIMIT]
    by_opcode = {value: [NO_SHAPE] * WORD_COUNTS for value in range(OPCODE_LIMIT)}
    lists = build_segment(grammar, number(grammar), "").lists
    for item in items:
        opened, fewest = open_shape(grammar, item, lists)
        by_opcode[item.value] = [
            exact_shape(grammar, item, count) or (opened if count >= fewest else NO_SHAPE)
            for count in range(WORD_COUNTS)
        ]
    used = dict.fromkeys(text for row in by_opcode.values() for text in row)
    shapes = sorted(used, key=lambda text: "SPVW_TAIL_NONE" not in text)

    ranges: list[str] = []
    counts: list[str] = []
    for space in grammar.sets:
        by_number = {item.value: item for item in space.items}
        count = max(by_number, default=-1) + 1
        ranges.append(f"[SPVW_EXT_SET_{space.symbol}] = {{{len(counts)}, {count}}}")
        counts += (id_counts(space, by_number.get(value)) for value in range(count))
    plain_bits = (
        sum(i.value for i in kind.items if i.value.bit_count() == 1 and not i.operands)
        * (kind.category == "BitEnum")
        for kind in [grammar.opcodes, *grammar.kinds.values()]
    )
    plain_values = (
        sum(1 << value for value, parameters in values_below_limit(kind) if not parameters)
        * kind.category.endswith("Enum")
        for kind in [grammar.opcodes, *grammar.kinds.values()]
    )
    offsets = (
        ",".join(str(OFFSETS_BYTES + SHAPE_BYTES * shapes.index(text)) for text in row)
        for row in by_opcode.values()
    )

    text = "#define ALL 0xFFFFFFFFu\n\nconst spvw_shape_tables spvw_shapes = {\n"
    text += member("shapes", rows(shapes)) + member("offsets", rows(offsets))
    text += member("ext_ranges", rows(ranges)) + member("ext_id_counts", rows(counts))
    text += member("plain_values", rows(f"{bits:#x}u" for bits in plain_values))
    text += member("plain_bits", rows(map(hex, plain_bits))) + "};\n\n#undef ALL\n"
    sizes = (
        f"#define SPVW_SHAPE_COUNT {len(shapes)}\n"
        f"#define SPVW_EXACT_SHAPE_COUNT {sum('SPVW_TAIL_NONE' in text for text in shapes)}\n"
        f"#define SPVW_EXT_NUMBER_COUNT {len(counts)}\n"
    )
    return {"src/parse/generated/shapes.inc": text, SIZES: guarded(SIZES, sizes)}
