"""Works out integer constant expressions, made of numbers, enumerators and macros."""

import operator
from collections import deque
from collections.abc import Callable

from c_tokens import Code, Macro, Token, closing, items, tokens

OPERATORS: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "*": (6, operator.mul),
    "+": (5, operator.add),
    "-": (5, operator.sub),
    "<<": (4, operator.lshift),
    ">>": (4, operator.rshift),
    "<": (3, operator.lt),
    ">": (3, operator.gt),
    "&": (2, operator.and_),
    "|": (1, operator.or_),
}


class Constants:
    """What a file can see. A ValueError says that an expression is beyond this class."""

    def __init__(self) -> None:
        self.macros: dict[str, Macro] = {}
        self.enumerators: dict[str, tuple[Code, int]] = {}  # an expression, and what to add to it

    def add_enum(self, code: Code, brace: int) -> None:
        base, distance = tokens("0")[:1], 0
        for item in items(code, brace):
            if len(item) > 2:
                base, distance = item[2:], 0
            self.enumerators[item[0].text] = base, distance
            distance += 1

    def expanded(self, code: Code) -> Code:
        for i, token in enumerate(code):
            if macro := self.macros.get(token.text):
                end, given = i, {}
                if macro.parameters is not None:
                    end = closing(code, i + 1)
                    given = dict(zip(macro.parameters, items(code, i + 1), strict=True))
                body = [word for part in macro.body for word in given.get(part.text, [part])]
                pasted = " ".join(word.text for word in body).replace(" ## ", "")
                return code[:i] + self.expanded(tokens(pasted)[:-1] + code[end + 1 :])
        return code

    def value(self, code: Code) -> int:
        words = deque([*self.expanded(code), Token("", "")])
        found = self.conditional(words)
        if len(words) != 1:
            raise ValueError(f"cannot work out {' '.join(token.text for token in code)}")
        return found

    def conditional(self, words: deque[Token]) -> int:
        condition = self.binary(words, 1)
        if words[0].text != "?":
            return condition
        words.popleft()
        first = self.conditional(words)
        words.popleft()
        second = self.conditional(words)
        return first if condition else second

    def binary(self, words: deque[Token], lowest_rank: int) -> int:
        left = self.operand(words)
        while words[0].text in OPERATORS and OPERATORS[words[0].text][0] >= lowest_rank:
            rank, apply = OPERATORS[words.popleft().text]
            left = apply(left, self.binary(words, rank + 1))
        return left

    def operand(self, words: deque[Token]) -> int:
        word = words.popleft().text
        if word == "(" and words[0].text in ("int", "uint32_t"):
            words.popleft(), words.popleft()
            return self.operand(words)
        if word == "(":
            inner = self.conditional(words)
            words.popleft()
            return inner
        if word in self.enumerators:
            base, distance = self.enumerators[word]
            return self.value(base) + distance
        return int(word.rstrip("uU"), 0)
