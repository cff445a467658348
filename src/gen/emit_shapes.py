"""Emits the tables of the fast paths. src/parse/shapes.h describes them."""

from collections.abc import Iterator

from c_text import array
from entries import number
from model import PAIRS, Grammar, Item, Operand, Space

OPCODE_LIMIT, WINDOW_WORDS, ENUM_LIMIT = 512, 8, 64
CONSTANTS = ("OpConstant", "OpSpecConstant")
# Their results' codes depend on their operands.
NUMBER_TYPES = ("OpTypeInt", "OpTypeFloat")
LITERALS = ("LiteralInteger", "LiteralFloat")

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
        yield from fillings(
            grammar, (*(Operand(k, "", "") for k in PAIRS[first.kind]), *rest), words
        )
    elif kind.category == "Id" or first.kind in LITERALS:
        letter = "i" if kind.category == "Id" else "l"
        yield from ((letter + more, value) for more, value in fillings(grammar, rest, words - 1))
    elif kind.category != "Literal":
        for value, parameters in values_below_limit(kind):
            for more, _ in fillings(grammar, parameters + rest, words - 1):
                if "e" not in more:
                    yield "e" + more, value


def shape(grammar: Grammar, item: Item, word_count: int) -> str:
    """The initialiser for this opcode at this length, or "" where it has no shape."""
    found = list(fillings(grammar, item.operands, word_count - 1))
    type_low, type_span, format_keep = "SPVW_ID_TYPE", "0x7F", 0
    if item.name in CONSTANTS and word_count in (4, 5):
        found = [("ii" + "l" * (word_count - 3), 0)]
        type_low = f"SPVW_ID_TYPE | SPVW_ID_USUAL_{32 * (word_count - 3)}_BIT"
        type_span, format_keep = "2", 0x7F
    odd_weights = item.name == "OpBranchConditional" and word_count not in (4, 6)
    if not found or odd_weights or item.name in NUMBER_TYPES:
        return ""

    # Where enumerants disagree on which words are ids, the smallest value is the commonest.
    letters = "o" + found[0][0]
    legal = sum({1 << value for other, value in found if "o" + other == letters})
    lanes = ", ".join("ID" if letter == "i" else "0" for letter in letters)
    kinds = [operand.kind for operand in item.operands]
    result_word = kinds.index("IdResult") + 1 if "IdResult" in kinds else 0
    typed = "IdResultType" in kinds
    code_flip = "SPVW_ID_OTHER" if result_word and not typed else "SPVW_ID_TYPE"
    fields = (
        f"{{{lanes}}}",
        f"0x{legal:X}u",
        "0" if typed else "-1",
        "ID" if "e" in letters else "0",
        "ID" if result_word else "0",
        max(letters.find("e"), 0),
        result_word,
        type_low,
        type_span,
        code_flip,
        format_keep,
    )
    return "{" + ", ".join(map(str, fields)) + "}"


def id_counts(space: Space, item: Item | None) -> str:
    """How few and how many operands an extended instruction takes, if they are all ids."""
    kinds = {operand.kind for operand in item.operands} if item else set()
    if item is None or (kinds - {"IdRef"} and "NonSemantic." not in space.name):
        return "{1, 0}"
    fewest = sum(not operand.quantifier for operand in item.operands)
    endless = "NonSemantic." in space.name or any(o.quantifier == "*" for o in item.operands)
    return f"{{{fewest}, {255 if endless else len(item.operands)}}}"


def files(grammar: Grammar) -> dict[str, str]:
    shapes = {"": 0}
    indices = [0] * (OPCODE_LIMIT * WINDOW_WORDS)
    for item in (item for item in grammar.opcodes.items if item.value < OPCODE_LIMIT):
        for word_count in range(1, WINDOW_WORDS + 1):
            index = shapes.setdefault(shape(grammar, item, word_count), len(shapes))
            indices[item.value * WINDOW_WORDS + word_count - 1] = index
    while indices[-1] == 0:
        indices.pop()

    text = "#define ID 0xFFFFFFFFu\n\nconst spvw_shape spvw_shapes[] = {\n"
    text += "".join(f"    {row or '{.legal = 0}'},\n" for row in shapes) + "};\n\n#undef ID\n\n"
    text += array(
        "const uint8_t spvw_shape_indices[SPVW_SHAPE_OPCODES * SPVW_WINDOW_WORDS]", indices
    )

    entries, spaces = number(grammar), grammar.spaces()
    counts = [
        id_counts(spaces[space], item) if spaces[space].owner else "{0, 0}"
        for item, space in zip(entries.items, entries.spaces, strict=True)
    ]
    first = next(entry for entry, space in enumerate(entries.spaces) if spaces[space].owner)
    counts[first] = f"[{first}] = {counts[first]}"
    text += array("const spvw_id_counts spvw_ext_id_counts[SPVW_ENTRY_COUNT]", counts[first:])

    plain_bits = (
        sum(i.value for i in kind.items if i.value.bit_count() == 1 and not i.operands)
        * (kind.category == "BitEnum")
        for kind in [grammar.opcodes, *grammar.kinds.values()]
    )
    text += array("const uint32_t spvw_plain_bits[SPVW_KIND_COUNT]", map(hex, plain_bits))
    return {"src/parse/generated/shapes.inc": text}
