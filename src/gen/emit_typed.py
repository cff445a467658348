"""Emits the typed writers and decoders, and the test cases that join each decoder to its writer."""

from collections.abc import Callable

from c_text import comment, guarded
from fields import Field, Function, Shape
from forms import all_functions
from model import Grammar

WRITERS = "include/spvwalk/generated/writers.h"
DECODERS = "include/spvwalk/generated/decoders.h"
ROUND_TRIPS = "tests/unit/generated/round_trips.inc"

STRINGS = (Shape.STRING, Shape.OPTIONAL_STRING)
MASKS = (Shape.MASK, Shape.OPTIONAL_MASK)
PAIRS = (Shape.PAIRS, Shape.CASES)


def c_type(field: Field, *, decoded: bool) -> str:
    if field.shape in STRINGS:
        return "spvw_string " if decoded else "const char *"
    if field.shape in MASKS:
        return "spvw_mask "
    if field.shape in PAIRS and decoded:
        return "spvw_pairs "
    return "spvw_words " if field.shape in (Shape.LIST, *PAIRS) else "uint32_t "


def warning(function: Function) -> str:
    text = "A released form, whose operands are not those of these tables."
    return "" if function.is_current else comment(text)


def writer(function: Function) -> str:
    parameters = "".join(f", {c_type(f, decoded=False)}{f.name}" for f in function.fields)
    letters = [field.shape.value for field in function.fields]
    values = [field.name for field in function.fields]
    if function.ext_set:
        letters.insert(3, Shape.WORD.value)
        values.insert(3, function.constant)
    opcode = "SPVW_OP_EXT_INST" if function.ext_set else function.constant
    arguments = ", ".join([opcode, '"' + "".join(letters) + '"', *values])
    result, verb = ("uint32_t", "return ") if Shape.RESULT.value in letters else ("void", "")
    name = f"spvw_write_{function.stem}"
    return (
        f"{warning(function)}static inline {result} {name}(spvw_writer *writer{parameters})\n"
        f"{{ {verb}spvw_internal_write(writer, {arguments}); }}\n"
    ) + "".join(f"#define spvw_write_{alias} {name}\n" for alias in function.aliases)


def members(fields: list[Field]) -> str:
    """A struct's members, with neighbours of one type in one declaration."""
    text, last = "", ""
    for field in fields:
        declared = c_type(field, decoded=True)
        text += f", {field.name}" if declared == last else f"; {declared}{field.name}"
        last = declared
    return text.removeprefix("; ") or "char unused"


def taken(grammar: Grammar, field: Field) -> str:
    """The expression for a field whose place depends on those before it."""
    if field.shape in STRINGS:
        return "spvw_words_take_string(&rest)"
    if field.shape in MASKS:
        return f"spvw_internal_take_mask(&rest, {grammar.kind_constant(field.kind)})"
    if field.shape in PAIRS:
        return "spvw_internal_pairs(inst, rest)"
    otherwise = "SPVW_ABSENT" if field.shape is Shape.OPTIONAL_WORD else "0"
    return "rest" if field.shape is Shape.LIST else f"spvw_words_take(&rest, {otherwise})"


def decoder(grammar: Grammar, function: Function) -> str:
    fields = function.fields
    fixed = next(
        (i for i, field in enumerate(fields) if field.shape not in (Shape.WORD, Shape.RESULT)),
        len(fields),
    )
    start = f"spvw_internal_op(inst, {function.constant}, f, {fixed})"
    if function.ext_set:
        ext_set = f"SPVW_EXT_SET_{function.ext_set}"
        start = f"spvw_internal_ext(inst, {ext_set}, {function.constant}, f, {fixed})"
    first_word = fixed + (2 if function.ext_set else 1)
    if not function.is_current:  # the reader no longer vouches for these words
        start = f"(inst->word_count >= {first_word} && {start})"
    body = f"return {start};"
    if fixed < len(fields):
        steps = "".join(f" f->{field.name} = {taken(grammar, field)};" for field in fields[fixed:])
        body = (
            f"if (!{start}) {{ return false; }}\n"
            f"  spvw_words rest = spvw_internal_rest(inst, {first_word});{steps} return true;"
        )
    struct, name = f"spvw_{function.stem}", f"spvw_decode_{function.stem}"
    return (
        f"{warning(function)}typedef struct {{ {members(fields)}; }} {struct};\n"
        f"static inline bool {name}(const spvw_inst *inst, {struct} *f)\n"
        f"{{ {body} }}\n"
    ) + "".join(
        f"typedef {struct} spvw_{alias};\n#define spvw_decode_{alias} {name}\n"
        for alias in function.aliases
    )


def round_trip(function: Function) -> str:
    values = ["writer"]
    for field in function.fields:
        form = "text(f.{})" if field.shape in STRINGS else "f.{}"
        values.append(form.format(field.name) + ".all" * (field.shape in PAIRS))
    ext_set = function.ext_set or "NONE"
    return f"ROUND_TRIP({ext_set}, {function.constant}, {function.stem}, {', '.join(values)})\n"


def listing(every: list[Function], text_of: Callable[[Function], str]) -> str:
    return "".join(
        f"#ifdef SPVW_ENABLE_PROVISIONAL\n{text_of(function)}#endif\n"
        if function.provisional
        else text_of(function)
        for function in every
    )


def files(grammar: Grammar) -> dict[str, str]:
    every = all_functions(grammar)
    writers = comment("Include <spvwalk/writers.h>, which explains these.") + listing(every, writer)
    decoders = comment("Include <spvwalk/decoders.h>, which explains these.")
    decoders += listing(every, lambda function: decoder(grammar, function))
    return {
        WRITERS: guarded(WRITERS, writers),
        DECODERS: guarded(DECODERS, decoders),
        ROUND_TRIPS: listing([each for each in every if each.is_current], round_trip),
    }
