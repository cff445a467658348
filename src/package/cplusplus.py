"""Rewrites the C that C++ refuses, with no change to its meaning in C.

The macros that it brings in are in drop_in.c.in. It knows no types: it goes by the names that a
file can see."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from c_tokens import CLOSING, COMMENT, OPENING, Code, Token, body_keyword, closing, items, macros
from c_values import Constants

GIVE_VOID_POINTERS = ("memchr", "memcpy", "memmove", "memset")
NOT_CALLS = ("if", "while", "for", "switch", "sizeof", "offsetof", "return")


class Scope(Constants):
    """What some files declare."""

    def __init__(self, code: Code) -> None:
        super().__init__()
        self.macros = {macro.name: macro for macro in macros(code)}
        self.void_pointers = set(GIVE_VOID_POINTERS)  # variables, members and functions
        self.records: list[tuple[set[str], list[str]]] = []  # the names of each, and its members
        for i, token in enumerate(code):
            if token.text == "void" and code[i + 1].text == "*":
                name = code[i + 3] if code[i + 2].text == "const" else code[i + 2]
                self.void_pointers |= {name.text} if name.is_name else set()
            elif token.text == "{" and body_keyword(code, i) == "enum":
                self.add_enum(code, i)
            elif token.text == "{" and body_keyword(code, i) != "{":
                names = {code[i - 1].text, code[closing(code, i) + 1].text}
                self.records.append((names, list(members(code, i))))

    def with_all(self, others: Iterable["Scope"]) -> "Scope":
        whole = Scope([])
        for scope in (*others, self):
            whole.macros |= scope.macros
            whole.enumerators |= scope.enumerators
            whole.void_pointers |= scope.void_pointers
            whole.records += scope.records
        return whole


def members(code: Code, brace: int) -> Iterator[str]:
    """A record's members in order, with those of its anonymous records."""
    i, end = brace + 1, closing(code, brace)
    while i < end:
        if code[i].is_fixed:
            yield code[i].text
        elif code[i].text == "{" and code[closing(code, i) + 1].text != ";":
            i = closing(code, i)
        i += 1


def operand_end(code: Code, start: int, scope: Scope) -> tuple[int, bool]:
    """Where the expression at `start` ends, and whether a void pointer may be its value."""
    i = branch = start
    may_be_void = False
    while code[i].text not in (",", ";", "=", "", *CLOSING):
        if i == branch and code[i].text == "(":
            cast = [token.text for token in code[i + 1 : closing(code, i)] if token.text != "const"]
            may_be_void |= cast == ["void", "*"]
        if code[i].text in OPENING:
            i = closing(code, i)
        elif code[i].text in ("?", ":"):
            branch = i + 1
        elif code[i].text in scope.void_pointers and code[branch].is_name:
            after = closing(code, i + 1) + 1 if code[i + 1].text == "(" else i + 1
            is_whole = i == branch or code[i - 1].text in (".", "->")
            may_be_void |= is_whole and code[after].text in (",", ";", ":", ")", "}")
        i += 1
    return i, may_be_void


def convert_void_pointers(code: Code, scope: Scope) -> Code:
    """Wraps each argument, initializer, assigned or returned value that may be a void pointer."""
    result: Code = []
    takes_values: list[bool] = []  # for each open bracket
    in_function = False
    ends: list[int] = []
    for i, token in enumerate(code):
        while ends and ends[-1] == i:
            result.append(Token("", ")"))
            ends.pop()
        before = code[i - 1]
        is_listed = before.text in ("(", "{", ",") and takes_values[-1:] == [True]
        if in_function and token.directive == 0 and (is_listed or before.text in ("=", "return")):
            end, may_be_void = operand_end(code, i, scope)
            if may_be_void and not (is_listed and code[end].text in (";", "=")):
                result.append(Token(token.space, "SPVW_ANY"))
                result.append(Token("", "("))
                token = replace(token, space="")
                ends.append(end)
        result.append(token)
        if token.directive == 0 and token.text in OPENING:
            in_function |= not takes_values and (before.text, token.text) == (")", "{")
            is_call = before.is_name and before.text.islower() and before.text not in NOT_CALLS
            takes_values.append(token.text == "{" or (token.text == "(" and is_call))
        elif token.directive == 0 and token.text in CLOSING:
            takes_values.pop()
            in_function &= bool(takes_values)
    return result


def address_literals(code: Code) -> Code:
    """Wraps &(T){...} and (T[]){...} where they are arguments or a macro's body. In C++ they last
    only to the end of the statement, so elsewhere it is well that the compiler refuses them."""
    code = list(code)
    for i in reversed(range(1, len(code) - 1)):
        if code[i].text != "(" or code[(brace := closing(code, i) + 1) % len(code)].text != "{":
            continue
        is_array = code[brace - 2].text == "]" and not code[i - 1].is_name
        start = i if is_array else i - 1
        if (is_array or code[start].text == "&") and code[start - 1].text in ("(", ","):
            end = closing(code, brace) + 1
            opening = Token(code[start].space, "SPVW_FIRST(" if is_array else "SPVW_ADDRESS(")
            code[start:end] = [
                opening,
                replace(code[i], space=""),
                *code[i + 1 : end],
                Token("", ")"),
            ]
    return code


def ordered_members(rows: list[Code], before: Code, scope: Scope) -> list[Code]:
    """The record is the one that was just named, or else any one that has these members."""
    given = {row[1].text for row in rows}
    fitting = [record for record in scope.records if given <= set(record[1])]
    named = [record for record in fitting if any(token.text in record[0] for token in before)]
    orders = {tuple(name for name in names if name in given) for _, names in named or fitting}
    if len(orders) != 1:
        return rows
    order = orders.pop()
    return sorted(rows, key=lambda row: order.index(row[1].text))


def ordered_elements(rows: list[Code], scope: Scope) -> list[Code]:
    """Every row gets its index, and the first of each gap's followers brings the gap."""
    placed: dict[int, Code] = {}
    index = -1
    for row in rows:
        spelt = row if row[0].text == "[" else scope.expanded(row)
        if spelt[0].text == "[":
            index = scope.value(spelt[1 : closing(spelt, 0)])
            placed[index] = row
        else:
            index += 1
            placed[index] = [
                Token(row[0].space, f"[{index}] ="),
                replace(row[0], space=" "),
                *row[1:],
            ]
    result, after = [], 0
    for index, row in sorted(placed.items()):
        gap = " ".join(f"SPVW_GAP({unset})" for unset in range(after, index))
        result.append(
            [Token(row[0].space, gap), replace(row[0], space=" "), *row[1:]] if gap else row
        )
        after = index + 1
    return result


def is_indexed(row: Code, scope: Scope) -> bool:
    macro = scope.macros.get(row[0].text)
    return [token.text for token in (macro.body if macro else row)[:1]] == ["["]


def order_designators(code: Code, scope: Scope) -> Code:
    """Puts each list of designated members or elements in the order of their declaration."""
    code = list(code)
    for i in reversed(range(len(code) - 1)):
        if code[i].text != "{" or not (
            code[i + 1].text == "." or is_indexed(code[i + 1 : i + 2], scope)
        ):
            continue
        rows, end = items(code, i), closing(code, i)
        if any(token.directive != code[i].directive for row in rows for token in row):
            continue
        if is_indexed(rows[0], scope):
            ordered = ordered_elements(rows, scope)
        elif all(row[0].text == "." for row in rows):
            ordered = ordered_members(rows, code[max(i - 6, 0) : i], scope)
        else:
            continue
        if ordered != rows:
            code[i + 1 : end] = [
                token
                for row in ordered
                for token in (
                    replace(row[0], space=uncommented(row[0].space)),
                    *row[1:],
                    Token("", ",", code[i].directive),
                )
            ]
    return code


def uncommented(space: str) -> str:
    """A comment between two rows may be about either."""
    return COMMENT.sub(lambda found: found[0] if found[0] == "\\\n" else "", space)


def rewritten(code: Code, scope: Scope) -> Code:
    return address_literals(convert_void_pointers(order_designators(code, scope), scope))
