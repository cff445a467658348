"""Finds the names that a C file declares at file scope, and the tokens that cannot mean them."""

import re
from collections.abc import Iterator

from c_tokens import CLOSING, OPENING, Code, body_keyword, items, macros

TAGS = ("struct", "union", "enum")
INTERNAL = ("static", "typedef", "SPVW_INLINE", "SPVW_FOLDED")
# Words that a parenthesis follows in a declaration, without being what it declares.
SPECIFIERS = re.compile(r"_\w+|sizeof|void|bool|int|u?int\d+_t|size_t|[A-Z_\d]+")


def fix_members(code: Code) -> None:
    """Marks each member's name, where it is declared and where it is used."""
    opened: list[str] = []
    for i, token in enumerate(code[:-1]):
        before, after = code[i - 1].text, code[i + 1].text
        if token.text in OPENING:
            opened.append("offsetof" if before == "offsetof" else body_keyword(code, i))
        elif token.text in CLOSING:
            opened.pop()
        elif token.is_name:
            in_record = opened[-1:] in (["struct"], ["union"])
            in_pointer = opened[-2:] in (["struct", "("], ["union", "("]) and before == "*"
            token.is_fixed = (
                before in (".", "->")
                or (in_record and after in (";", ",", "[", ":") and before != ":")
                or (in_pointer and code[i - 2].text == "(")
                or (opened[-1:] == ["offsetof"] and before == ",")
            )


def fix_arguments(code: Code, spelling: dict[str, set[int]]) -> None:
    for i, token in enumerate(code[:-1]):
        if token.text in spelling and code[i + 1].text == "(":
            for number, argument in enumerate(items(code, i + 1)):
                for word in argument:
                    word.is_fixed |= number in spelling[token.text]


def fix_spelt(code: Code, spelling: dict[str, set[int]]) -> None:
    """Marks the arguments that a macro only pastes or quotes. `spelling` has their numbers for the
    macros of the file's headers, and gains those of the file."""
    for macro in macros(code):
        body = macro.body
        fix_arguments(body, spelling)
        spelt = {token.text for token in body if token.is_fixed}
        used = set()
        for i, token in enumerate(body):
            if any(near.text in ("#", "##") for near in body[max(i - 1, 0) : i + 2]):
                spelt.add(token.text)
                token.is_fixed |= token.text not in (macro.parameters or ())
            elif not token.is_fixed:
                used.add(token.text)
        for token in body:
            token.is_fixed &= token.text not in (macro.parameters or ())
        numbers = {n for n, name in enumerate(macro.parameters or ()) if name in spelt - used}
        if numbers:
            spelling[macro.name] = numbers
    fix_arguments([token for token in code if token.directive == 0], spelling)


def declarations(all_code: Code) -> Iterator[tuple[str, bool]]:
    """The functions, variables, types, tags and enumerators, but none that a macro declares, and
    whether each has external linkage."""
    code = [token for token in all_code if token.directive == 0]
    opened: list[str] = []
    in_initializer, is_external = False, True
    for i, token in enumerate(code[:-1]):
        before, after = code[i - 1].text, code[i + 1].text
        if token.text in OPENING:
            opened.append(body_keyword(code, i))
        elif token.text in CLOSING:
            is_external |= opened.pop() == "{" and not opened and not in_initializer
        elif not opened and token.text in ("=", ";", ","):
            in_initializer = token.text == "="
            is_external |= token.text == ";"
        elif not opened and token.text in INTERNAL:
            is_external = False
        elif not token.is_name or token.is_fixed or in_initializer or token.text in TAGS:
            continue
        elif before in TAGS:
            if after == "{" and set(opened) <= set(TAGS):
                yield token.text, False
        elif not opened:
            is_function = after == "(" and not SPECIFIERS.fullmatch(token.text)
            if is_function or after in ("[", "=", ";", ","):
                yield token.text, is_external
        elif opened == ["("] and (code[i - 2].text, before, after) == ("(", "*", ")"):
            yield token.text, is_external
        elif opened[-1] == "enum" and before in ("{", ",") and set(opened) <= set(TAGS):
            yield token.text, False
