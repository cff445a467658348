"""Keeps the released fields of each instruction, so that reshaping one breaks no caller.

An instruction's first form has the plain names, and its later ones add _v2, _v3 and so on.
"""

from collections import defaultdict
from dataclasses import replace

from fields import Field, Function, Shape, functions
from model import HERE, Grammar, data_lines

LIST = HERE / "forms.txt"
PREFACE = """\
# The fields of every released writer and decoder. `generate.py --record` adds the new ones.
# A field is its name, then its letter from fields.py unless that is W, then a mask's kind.
# An instruction that was reshaped has a line for each form, the oldest first.
"""


def field_text(field: Field) -> str:
    if field.shape in (Shape.MASK, Shape.OPTIONAL_MASK):
        return f"{field.name}:{field.shape.value}:{field.kind}"
    return field.name if field.shape is Shape.WORD else f"{field.name}:{field.shape.value}"


def read_field(text: str) -> Field:
    name, _, rest = text.partition(":")
    letter, _, kind = rest.partition(":")
    return Field(name, Shape(letter or Shape.WORD.value), kind)


def recorded() -> dict[str, list[list[str]]]:
    forms = defaultdict(list)
    for stem, *fields in map(str.split, data_lines(LIST)):
        forms[stem].append(fields)
    return dict(forms)


def forms_of(function: Function, known: dict[str, list[list[str]]]) -> list[list[str]]:
    """The released forms, under any of its names, and then the grammar's if that is new."""
    forms = next((known[name] for name in (function.stem, *function.aliases) if name in known), [])
    current = list(map(field_text, function.fields))
    return forms if current in forms else [*forms, current]


def all_functions(grammar: Grammar) -> list[Function]:
    """Every form of every instruction."""
    known, found = recorded(), []
    for function in functions(grammar):
        for number, form in enumerate(forms_of(function, known), 1):
            suffix = f"_v{number}" if number > 1 else ""
            found.append(
                replace(
                    function,
                    stem=function.stem + suffix,
                    aliases=[alias + suffix for alias in function.aliases],
                    fields=list(map(read_field, form)),
                    is_current=form == list(map(field_text, function.fields)),
                )
            )
    return found


def record(grammar: Grammar) -> None:
    known = recorded()
    lines = (
        " ".join([function.stem, *form]) + "\n"
        for function in functions(grammar)
        if not function.provisional
        for form in forms_of(function, known)
    )
    LIST.write_text(PREFACE + "".join(lines), encoding="utf-8")
