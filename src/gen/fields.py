"""Turns each instruction's operands into the named, typed fields of its writer and its decoder."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum

from model import GeneratorError, Grammar, Item, Operand, Space, snake

TYPED_SETS = ("GLSL", "OPENCL")
# The keywords of C and C++ that the grammar gives to operands.
RESERVED = {"asm": "asm_id", "default": "default_label"}
# Lists whose names in the grammar are examples or sentences.
LIST_NAMES = {
    "AliasScope 1, AliasScope 2, ...": "alias_scopes",
    "Argument 0, Argument 1, ...": "arguments",
    "Condition 0, Operand 0, + Condition 1, Operand 1, + ...": "conditions_and_operands",
    "Interface": "interface_ids",  # Windows defines interface as a macro
    "Member 0 type, member 1 type, ...": "member_types",
    "Operand 1, Operand 2, ...": "operands",
    "Parameter 0 Type, Parameter 1 Type, ...": "parameter_types",
    "The name of the opaque type.": "name",
    "Variable, Parent, ...": "incoming",
}


class Shape(Enum):
    """How a field is passed. src/write/writer.c reads the letters; lower case means optional."""

    WORD = "W"
    RESULT = "R"
    OPTIONAL_ID = "i"
    OPTIONAL_WORD = "w"
    STRING = "S"
    OPTIONAL_STRING = "s"
    MASK = "M"
    OPTIONAL_MASK = "m"
    LIST = "L"  # all the words that remain
    PAIRS = "P"
    CASES = "C"  # pairs whose literals may be wide


@dataclass
class Field:
    name: str
    shape: Shape
    kind: str = ""  # a key of Grammar.kinds


@dataclass
class Function:
    """One instruction. An extended one has the fields of OpExtInst before its own."""

    stem: str  # such as op_load or glsl_sqrt
    aliases: list[str]
    constant: str
    ext_set: str  # the symbol of its set, or ""
    provisional: bool
    fields: list[Field]
    is_current: bool = True  # false for a released form that the grammar no longer has


def field_name(operand: Operand) -> str:
    text = re.sub(r"['~]", "", operand.name)
    plain = {"IdResultType": "result_type", "IdResult": "result"}.get(operand.kind)
    name = plain or LIST_NAMES.get(text) or snake(text or operand.kind.removeprefix("Id")).lower()
    name = name if name.isidentifier() else f"operand_{name}"
    return RESERVED.get(name, name)


def shape_of(operand: Operand, kind: Space) -> Shape:
    optional = operand.quantifier == "?"
    parameters = [parameter for item in kind.items for parameter in item.operands]
    if kind.category == "Composite":
        return Shape.CASES if operand.kind == "PairLiteralIntegerIdRef" else Shape.PAIRS
    if operand.quantifier == "*" or operand.kind == "LiteralContextDependentNumber":
        return Shape.LIST
    if operand.kind == "LiteralString":
        return Shape.OPTIONAL_STRING if optional else Shape.STRING
    if kind.category == "BitEnum" and (optional or parameters):
        if any(each.quantifier or each.kind == "LiteralString" for each in parameters):
            raise GeneratorError(f"teach src/write/fields.c the parameters of {kind.name}")
        return Shape.OPTIONAL_MASK if optional else Shape.MASK
    if optional:
        return Shape.OPTIONAL_ID if kind.category == "Id" else Shape.OPTIONAL_WORD
    return Shape.RESULT if operand.kind == "IdResult" else Shape.WORD


def fields_of(grammar: Grammar, item: Item, is_extended: bool) -> list[Field]:
    fields = []
    if is_extended:
        fields = [Field("result_type", Shape.WORD), Field("result", Shape.RESULT)]
        fields.append(Field("set", Shape.WORD))
    for operand in item.operands:
        kind = grammar.kinds[operand.kind]
        fields.append(Field(field_name(operand), shape_of(operand, kind), operand.kind))
        if kind.category == "ValueEnum" and any(each.operands for each in kind.items):
            fields.append(Field("parameters", Shape.LIST))
        elif operand.kind == "LiteralSpecConstantOpInteger":
            fields.append(Field("operands", Shape.LIST))
    if any(field.shape in (Shape.LIST, Shape.PAIRS, Shape.CASES) for field in fields[:-1]):
        raise GeneratorError(f"{item.name} has an operand after a list: teach fields.py its end")

    seen: Counter[str] = Counter()
    for field in fields:
        seen[field.name] += 1
        field.name += f"_{seen[field.name]}" if seen[field.name] > 1 else ""
    return fields


def functions(grammar: Grammar) -> list[Function]:
    found = []
    for space in [grammar.opcodes, *(each for each in grammar.sets if each.symbol in TYPED_SETS)]:
        for item in space.items:
            constants = dict.fromkeys(map(space.constant, [item.name, *item.aliases]))
            stem, *aliases = (name.removeprefix("SPVW_").lower() for name in constants)
            fields = fields_of(grammar, item, bool(space.owner))
            constant = space.constant(item.name)
            found.append(Function(stem, aliases, constant, space.owner, item.provisional, fields))
    return found
