"""Works out the shapes of each opcode. src/parse/shapes.h says what a shape is."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from model import PAIRS, Grammar, Item, Operand, Space

WINDOW_WORDS, ENUM_LIMIT = 8, 64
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
# The tails that start with a string, by the operands that follow it.
STRING_TAILS = {(): "STRING", ("IdRef*",): "STRING_AND_IDS", ("LinkageType",): "STRING_AND_LINKAGE"}


@dataclass(frozen=True)
class Shape:
    letters: str = "o"  # one a word: opcode, id, literal or enumerant
    definition: str = ""  # "typed", "constant", a result's code, or "" where there is no result
    enum_word: int = 0
    legal: int = (1 << ENUM_LIMIT) - 1
    branches: tuple[tuple[int, "Shape"], ...] = ()  # by an enumerant that is not in `legal`
    tail: str = "NONE"
    tail_list: int = 0

    def family(self) -> Iterator["Shape"]:
        yield self
        for _, branch in self.branches:
            yield from branch.family()


NO_SHAPE = Shape(tail="UNKNOWN")


@dataclass(frozen=True)
class Filling:
    """One way to fill an instruction's words."""

    letters: str = ""
    values: tuple[int, ...] = ()  # of its enumerants
    code: str = "SPVW_ID_OTHER"  # of its result, if that has no type
    tail: str = "NONE"  # what takes the words after `letters`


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
    """Every way in which one-word operands, and then at most a string's tail, fill `words`."""
    if words == 0 and all(operand.quantifier for operand in operands):
        yield Filling()
    if words <= 0 or not operands:
        return
    first, kind = operands[0], grammar.kinds[operands[0].kind]
    rest = operands if first.quantifier == "*" else operands[1:]
    if first.kind in PAIRS:
        halves = tuple(Operand(half, "", "") for half in PAIRS[first.kind])
        yield from fillings(grammar, halves + rest, words)
    elif kind.category == "Id" or first.kind in LITERALS:
        for more in fillings(grammar, rest, words - 1):
            yield replace(more, letters=("i" if kind.category == "Id" else "l") + more.letters)
    elif first.kind == "LiteralString":
        following = tuple(operand.kind + operand.quantifier for operand in rest)
        if following in STRING_TAILS and words > sum(not o.quantifier for o in rest):
            yield Filling(tail=STRING_TAILS[following])
    elif kind.category != "Literal":
        for value, parameters in values_below_limit(kind):
            for more in fillings(grammar, parameters + rest, words - 1):
                yield replace(more, letters="e" + more.letters, values=(value, *more.values))


def plain_shape(item: Item, filling: Filling) -> Shape:
    kinds = [operand.kind for operand in item.operands]
    definition = filling.code if "IdResult" in kinds else ""
    if "IdResultType" in kinds:
        definition = "constant" if item.name in CONSTANTS else "typed"
    return Shape("o" + filling.letters.replace("e", "l"), definition, tail=filling.tail)


def decide(item: Item, found: list[Filling], depth: int = 0) -> Shape:
    """The shape for fillings that agree on their first `depth` enumerants."""
    if len(found[0].values) == depth:
        return plain_shape(item, found[0])
    by_value = defaultdict(list)
    for filling in found:
        by_value[filling.values[depth]].append(filling)
    branches = {value: decide(item, group, depth + 1) for value, group in by_value.items()}
    word = 1 + [at for at, letter in enumerate(found[0].letters) if letter == "e"][depth]

    # Values that lead to the same plain shape need no branch. The smallest is the commonest.
    usual = next((shape for shape in branches.values() if not shape.enum_word), Shape())
    legal = sum(1 << value for value, shape in branches.items() if shape == usual)
    others = tuple((value, shape) for value, shape in branches.items() if shape != usual)
    return replace(usual, enum_word=word, legal=legal, branches=others)


def number_fillings(item: Item, word_count: int) -> list[Filling]:
    """The 32-bit types and constants. A width counts as an enumerant, since it picks the code."""
    return {
        ("OpTypeInt", 4): [
            Filling("iee", (32, 0), "SPVW_ID_USUAL_32_BIT"),
            Filling("iee", (32, 1), "(SPVW_ID_USUAL_32_BIT + 1)"),
        ],
        ("OpTypeFloat", 3): [Filling("ie", (32,), "SPVW_ID_FLOAT_32")],
        ("OpConstant", 4): [Filling("iil")],
        ("OpSpecConstant", 4): [Filling("iil")],
    }.get((item.name, word_count), [])


def first_shape(grammar: Grammar, item: Item, word_count: int) -> Shape | None:
    no_or_two_weights = item.name == "OpBranchConditional" and word_count in (4, 6)
    if item.name in SPECIAL_TAILS and not no_or_two_weights:
        found = number_fillings(item, word_count)
    else:
        found = list(fillings(grammar, item.operands, word_count - 1))
    found = [filling for filling in found if len(filling.letters) < WINDOW_WORDS]
    return decide(item, found) if found else None


def last_shape(grammar: Grammar, item: Item) -> Shape:
    """It covers the leading required ids and literals. Its `tail_list` is left to the caller."""
    slot = 0
    for operand in item.operands[: WINDOW_WORDS - 1]:
        simple = grammar.kinds[operand.kind].category == "Id" or operand.kind in LITERALS
        if operand.quantifier or not simple:
            break
        slot += 1
    tail, slot = SPECIAL_TAILS.get(item.name, ("LIST", slot))
    if tail == "UNKNOWN":
        return NO_SHAPE
    return replace(
        plain_shape(item, next(fillings(grammar, item.operands[:slot], slot))), tail=tail
    )
