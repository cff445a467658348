"""Emits the terms of terms.txt: their numbers, and the rows that src/rules/pattern.c reads."""

from collections.abc import Iterable

from c_text import array, guarded
from model import GeneratorError, Grammar, snake
from term_table import CODES, FORMS, KINDS, PARTS, RELATIONS, Term, read_terms

HEADER = "src/rules/generated/terms.h"


def traits(words: Iterable[str]) -> str:
    """The SPVW_IS_* bits of kinds and forms."""
    names = (word.replace("cooperative", "cooperative-matrix") for word in words)
    return " | ".join(f"SPVW_IS_{snake(name)}" for name in names)


def initialiser(term: Term, fields: dict[str, str]) -> str:
    text = ", ".join(f".{name} = {value}" for name, value in fields.items() if value)
    return f"[SPVW_T_{term.name}] = {{{text or 0}}}"


def shape_row(term: Term) -> str:
    forms = term.among(FORMS)
    fields = {
        "shape": traits([*(term.among(KINDS) or ("bool", "number")), *forms]) if forms else "",
        "counts": " | ".join(f"COUNT({count})" for count in term.asks.get("count", [])),
        "widths": " | ".join(term.asks.get("bits", [])),
        "relations": " | ".join(map(snake, term.among(RELATIONS))),
        "is_plain": "true" if term.is_plain else "",
    }
    return initialiser(term, fields)


def detail_row(grammar: Grammar, term: Term) -> str:
    def one(*asks: str) -> str:
        return "".join(term.asks[ask][0] for ask in term.among(asks))

    values = [
        f"SPVW_{kind}_{snake(name)}"
        for ask, kind in (("storage", "STORAGE_CLASS"), ("access", "ACCESS_QUALIFIER"))
        for name in term.asks.get(ask, [])
    ]
    opcode = one("type", "definition")
    fields = {
        "rule": term.text and f"SPVW_RULE_TERM_{term.name}",
        "first": term.first and f"SPVW_T_{term.first}",
        "otherwise": one("or") and f"SPVW_T_{one('or')}",
        "test": "".join(f"ASKS_{snake(ask)}" for ask in term.among((*CODES, "pointer", *PARTS))),
        "length": one("elements", "columns"),
        "opcode": opcode and grammar.opcodes.constant(opcode),
        "value_count": str(len(values) or ""),
        "values": f"{{{', '.join(values)}}}" if values else "",
    }
    return initialiser(term, fields)


def files(grammar: Grammar) -> dict[str, str]:
    typed = [term for term in read_terms().values() if "call" not in term.asks]
    called = [term for term in read_terms().values() if "call" in term.asks]
    if len(typed) + len(called) > 254:
        raise GeneratorError("terms.txt: the terms no longer fit in a byte")
    names = "".join(f"    SPVW_T_{term.name},\n" for term in typed + called)
    header = (
        f"typedef enum spvw_term {{\n    SPVW_T_REPEAT = 1,\n{names}    SPVW_TERM_COUNT,\n"
        f"    SPVW_FIRST_CALLED_TERM = SPVW_T_{called[0].name}\n}} spvw_term;\n"
    )
    cases = "".join(
        f"    case SPVW_T_{term.name}:\n"
        f"        return spvw_check_{term.asks['call'][0]}(checker, inst, word);\n"
        for term in called
    )
    rows = (
        array("static const term_shape term_shapes[SPVW_TERM_COUNT]", map(shape_row, typed))
        + array(
            "static const term_detail term_details[SPVW_TERM_COUNT]",
            (detail_row(grammar, term) for term in typed),
        )
        + "bool spvw_match_called(spvw_checker *checker, const spvw_inst *inst, uint32_t word,\n"
        f"                       spvw_term term)\n{{\n    switch (term) {{\n{cases}"
        "    default:\n        return true;\n    }\n}\n"
    )
    return {HEADER: guarded(HEADER, header), "src/rules/generated/terms.inc": rows}
