"""Reads the terms of type patterns from terms.txt.

A line is "NAME | asks | text". C knows the term as SPVW_T_NAME. It is the rule term-name, whose
message ends "which must" and the text. A term asks these things of a type, and all must hold:

    bool int unsigned float           one of these kinds; by default any
    scalar vector matrix cooperative  one of these forms
    bits=16,32  count=2,3             one of these widths, and of these numbers of components
    same-type same-count same-width same-component other-width other-component convertible
                                      relations to the result type: see src/rules/pattern.c
    of-previous                       the relations are to the operand before instead
    type=OpTypePipe  access=ReadOnly  the type's opcode, and one of these qualifiers of a pipe
    pointer                           a typed or an untyped one
    or=TERM                           or else all that TERM asks; one named ELSE_* is only for this,
                                      and has no text

One of these has it ask them of a part of the type instead:

    pointee                           what a typed pointer points to
    any-pointee                       the same, but whatever is not a typed pointer passes
    elements=2  columns=4             the elements of an array, or columns of a matrix, of this size

Or a term asks just one of these, which has an error code of its own:

    storage=Input,Output              a pointer of one of these storage classes
    definition=OpVariable             the opcode that defines the operand
    constant                          a constant or a specialization constant
    call=name                         spvw_check_name(checker, inst, word); the term has no text

The name of another term among the asks holds the operand to that one first, under its own rule.
"""

from dataclasses import dataclass
from functools import cache

from model import HERE, GeneratorError, data_lines

KINDS = ("bool", "int", "unsigned", "float")
FORMS = ("scalar", "vector", "matrix", "cooperative")
LIKENESSES = ("same-type", "same-count", "same-width", "same-component", "of-previous")
RELATIONS = (*LIKENESSES, "other-width", "other-component", "convertible")
PLAIN = (*KINDS, *FORMS, "bits", "count", *RELATIONS)
PARTS = ("pointee", "any-pointee", "elements", "columns")
CODES = {
    "storage": "storage-class",
    "definition": "operand-definition",
    "constant": "operand-not-constant",
}
ASKS = (*PLAIN, *PARTS, *CODES, "type", "access", "pointer", "or", "call")


@dataclass(frozen=True)
class Term:
    name: str
    first: str  # the term that is held before it, or ""
    asks: dict[str, list[str]]
    text: str

    def among(self, words: tuple[str, ...]) -> list[str]:
        return [word for word in words if word in self.asks]

    @property
    def is_plain(self) -> bool:
        """Whether it asks only for a kind, a form, sizes and relations."""
        return not self.first and all(ask in PLAIN for ask in self.asks)

    @property
    def rule_name(self) -> str:
        return "term-" + self.name.lower().replace("_", "-")

    @property
    def message(self) -> str:
        """It names the other type, if the term refers to one."""
        text = "{operand} is {value}, which must " + self.text
        if "same-type" in self.asks:
            return text + ", {expected-id}"
        if "same-count" in self.asks and "same-component" in self.asks:
            return text + ", as in {expected-id}"
        whose = "that operand" if "of-previous" in self.asks else "the result"
        return text + (f"; {whose}'s type is {{expected-id}}" if self.among(RELATIONS) else "")

    @property
    def code(self) -> str:
        return next((CODES[ask] for ask in self.asks if ask in CODES), "type")


def read_term(line: str, earlier: dict[str, Term]) -> Term:
    name, words, text, *_ = (part.strip() for part in f"{line}||".split("|"))
    pairs = (word.partition("=") for word in words.split() if not word.isupper())
    first = "".join(word for word in words.split() if word.isupper())
    term = Term(name, first, {ask: values.split(",") for ask, _, values in pairs}, text)
    base = earlier.get(first)
    other = earlier.get(term.asks.get("or", [""])[0])
    faults = {
        "is already a term": name in earlier,
        "asks for something unknown": any(ask not in ASKS for ask in term.asks),
        "has a kind or a size but no form": term.among((*KINDS, "bits", "count"))
        and not term.among(FORMS),
        "mixes asks of different codes": term.among((*CODES, "call")) and len(term.asks) > 1,
        "needs a text": term.asks and not ("call" in term.asks or name.startswith("ELSE_") or text),
        "must build on an earlier term that has a text, and builds on none": first
        and (not base or base.first or not base.text or "call" in term.asks),
        "needs an earlier, plain term after or=": "or" in term.asks
        and not (other and other.is_plain),
    }
    for fault, found in faults.items():
        if found:
            raise GeneratorError(f"terms.txt: {name} {fault}")
    return term


@cache
def read_terms() -> dict[str, Term]:
    terms: dict[str, Term] = {}
    for line in data_lines(HERE / "terms.txt"):
        term = read_term(line, terms)
        terms[term.name] = term
    return terms
