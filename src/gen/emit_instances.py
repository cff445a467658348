"""Emits test data: a valid instance of every opcode, enumerant and extended instruction.

The instances come from the JSON, not from the library's tables, so the two check each other.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from c_text import array, pack_words
from model import PAIRS, Grammar, Item, Operand, Space

# The ids that tests/support/instances.c defines. A set's import has the set's position, from 1.
TYPE, VALUE, RESULT = 40, 41, 42
OP_EXT_INST, OP_I_ADD = 12, 128

# Each enumerant on the way to the one under test, by its kind.
Choices = dict[str, Item]


@dataclass
class Instance:
    name: str
    opcode: int
    words: list[int] = field(default_factory=list)  # those after the first
    roles: str = ""
    required: int = 0
    open_ended: bool = False

    def add(self, word: int, role: str, required: bool) -> None:
        self.words.append(word)
        self.roles += role
        self.required = len(self.words) if required else self.required


def add_operand(grammar: Grammar, to: Instance, kind: str, choices: Choices, needed: bool) -> None:
    space = grammar.kinds[kind]
    if space.category == "Id":
        to.add({"IdResultType": TYPE, "IdResult": RESULT}.get(kind, VALUE), "i", needed)
    elif kind in PAIRS:
        for half in PAIRS[kind]:
            add_operand(grammar, to, half, choices, needed)
    elif kind == "LiteralString":
        for word in pack_words(b"GLSL.std.450\0"):
            to.add(word, "s", needed)
    elif kind == "LiteralSpecConstantOpInteger":
        for word, role in ((OP_I_ADD, "e"), (VALUE, "i"), (VALUE, "i")):
            to.add(word, role, needed)
    elif space.category == "Literal":
        to.add(0x3FC00000 if kind == "LiteralFloat" else 1000, "l", needed)
    else:
        chosen = kind in choices
        item = choices.pop(kind, space.items[0])
        to.add(item.value, "m" if space.category == "BitEnum" else "e", needed)
        add_operands(grammar, to, item.operands, choices, needed or chosen)


def add_operands(
    grammar: Grammar, to: Instance, operands: tuple[Operand, ...], choices: Choices, needed: bool
) -> None:
    for operand in operands:
        for _ in range(2 if operand.quantifier == "*" else 1):
            add_operand(grammar, to, operand.kind, choices, needed and not operand.quantifier)
        to.open_ended |= operand.quantifier == "*" and "Pair" not in operand.kind


def instance(grammar: Grammar, name: str, space: Space, item: Item, choices: Choices) -> Instance:
    made = Instance(name, OP_EXT_INST if space.owner else item.value)
    if space.owner:
        for word in (TYPE, RESULT, grammar.sets.index(space) + 1):
            made.add(word, "i", True)
        made.add(item.value, "l" if "NonSemantic" in space.name else "e", True)
    add_operands(grammar, made, item.operands, choices, True)
    made.open_ended = "NonSemantic" in space.name or (
        made.open_ended and item.name != "OpBranchConditional"
    )
    return made


def hosts(grammar: Grammar, kind: str) -> Iterator[tuple[Space, Item, Choices]]:
    """The instructions that can hold this kind, directly or as an enumerant's parameter."""
    for space in [grammar.opcodes, *grammar.sets]:
        for item in space.items:
            for operand in item.operands:
                if operand.kind == kind:
                    yield space, item, {}
                for outer in grammar.kinds[operand.kind].items:
                    if any(parameter.kind == kind for parameter in outer.operands):
                        yield space, item, {operand.kind: outer}


def instances(grammar: Grammar) -> Iterator[Instance]:
    for space in [grammar.opcodes, *grammar.sets]:
        for item in space.items:
            if not any(operand.kind == "LiteralExtInstInteger" for operand in item.operands):
                name = f"{space.name} {item.name}" if space.owner else item.name
                yield instance(grammar, name, space, item, {})
    for opcode in grammar.opcodes.items:
        if any(operand.kind == "LiteralExtInstInteger" for operand in opcode.operands):
            made = instance(grammar, opcode.name, grammar.sets[0], grammar.sets[0].items[0], {})
            made.opcode = opcode.value
            yield made
    for key, kind in grammar.kinds.items():
        host = next(hosts(grammar, key), None) if kind.items else None
        for item in kind.items:
            if host is not None:
                name = f"{host[1].name} {kind.name} {item.name}"
                yield instance(grammar, name, host[0], host[1], {**host[2], key: item})


def files(grammar: Grammar) -> dict[str, str]:
    words: list[int] = []
    text = "const instance instances[] = {\n"
    for made in instances(grammar):
        text += (
            f'    {{"{made.name}", "o{made.roles}", {len(words)}, {made.required + 1}, '
            f"{str(made.open_ended).lower()}}},\n"
        )
        words += [(len(made.words) + 1) << 16 | made.opcode, *made.words]
    text += "};\n\n" + array("static const uint32_t instance_words[]", words)
    return {"tests/support/generated/instances.inc": text}
