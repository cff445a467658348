"""Splits C into tokens that keep their layout, and finds brackets, lists and macros among them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

TOKEN = re.compile(
    r"""((?:/\*.*?\*/|//[^\n]*|\\\n|\s|\#include[^\n]*)*)
        ([A-Za-z_]\w* | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \.?\d(?:[eEpP][+-]|[\w.])*
         | -> | \#\# | << | >> | [-+*/%&|^<>=!]= | . | \Z)""",
    re.VERBOSE | re.DOTALL,
)
COMMENT = re.compile(r"/\*.*?\*/|\\\n", re.DOTALL)
OPENING, CLOSING = ("(", "[", "{"), (")", "]", "}")


@dataclass(slots=True)
class Token:
    space: str  # what comes before it: white space, comments and #include lines
    text: str  # empty for the one that ends a file
    directive: int = 0  # nonzero in a directive, and different in the next
    is_fixed: bool = False  # it names nothing at file scope: it is a member, or is only spelt

    @property
    def is_name(self) -> bool:
        return self.text.isidentifier()


Code = list[Token]


def tokens(text: str) -> Code:
    code, directive = [], 0
    for match in TOKEN.finditer(text):
        space, word = match.groups()
        if directive != 0 and "\n" in COMMENT.sub("", space):
            directive = 0
        if directive == 0 and word == "#":
            directive = match.end()
        code.append(Token(space, word, directive))
    return code


def closing(code: Code, start: int) -> int:
    """The place of the bracket that closes the one at `start`."""
    depth = 0
    for i in range(start, len(code)):
        depth += (code[i].text in OPENING) - (code[i].text in CLOSING)
        if depth == 0:
            return i
    return len(code) - 1


def items(code: Code, start: int) -> list[Code]:
    """The list in the brackets at `start`, without its commas."""
    found: list[Code] = [[]]
    depth = 0
    for token in code[start + 1 : closing(code, start)]:
        depth += (token.text in OPENING) - (token.text in CLOSING)
        if depth == 0 and token.text == ",":
            found.append([])
        else:
            found[-1].append(token)
    return found if found[-1] else found[:-1]


@dataclass
class Macro:
    name: str
    parameters: list[str] | None
    body: Code


def macros(code: Code) -> Iterator[Macro]:
    for number, group in groupby(code, lambda token: token.directive):
        line = list(group)
        if number == 0 or line[1].text != "define":
            continue
        if len(line) > 3 and (line[3].space, line[3].text) == ("", "("):
            parameters = [item[0].text for item in items(line, 3)]
            yield Macro(line[2].text, parameters, line[closing(line, 3) + 1 :])
        else:
            yield Macro(line[2].text, None, line[3:])


def body_keyword(code: Code, brace: int) -> str:
    """struct, union or enum if its body starts at `brace`, or else the bracket that is there."""
    before = code[max(brace - 2, 0) : brace]
    if code[brace].text == "{" and before and before[-1].is_name:
        return next((t.text for t in before if t.text in ("struct", "union", "enum")), "{")
    return code[brace].text
