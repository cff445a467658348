"""Emits the page of operand classes, and the same rows as the data of the test that it names."""

from collections.abc import Iterator
from dataclasses import dataclass

from c_text import quoted
from emit_instances import RESULT, TYPE, VALUE, hosts
from model import PAIRS, Grammar, Item, Space

PAGE = """# Operand coverage

Every operand class of the grammar, in each form that some instruction or enumerant gives it.

The test `coverage/decodes_and_prints_each_example` in `tests/unit/coverage_test.c` runs every row
of the first table: it builds the example, decodes that operand to a value with the tag shown, and
prints it as the text shown. `coverage/leaves_out_no_class` walks the library's own tables, and
fails if they hold a class or a form that is on neither table.

## Classes that instructions take

| Class | Form | Example | Tag, after `SPVW_VALUE_` | Text |
|---|---|---|---|---|
"""
UNUSED_HEADING = """
## Classes that no instruction takes as a literal

These have constants and names, and `spvw_enumerant_name` gives the name of a value.

| Class | Why |
|---|---|
"""

FORMS = {"": "ONE", "?": "OPTIONAL", "*": "REPEATED"}

# The tag and the text of the values that emit_instances.py chooses.
EXAMPLES = {
    "IdResultType": ("ID", f"%{TYPE}"),
    "IdResult": ("ID", f"%{RESULT}"),
    "IdRef": ("ID", f"%{VALUE}"),
    "IdScope": ("SCOPE_ID", f"%{VALUE}"),
    "IdMemorySemantics": ("MEMORY_SEMANTICS_ID", f"%{VALUE}"),
    "LiteralInteger": ("NUMBER", "1000"),
    "LiteralString": ("STRING", '"GLSL.std.450"'),
    "LiteralFloat": ("NUMBER", "1.5"),
    "LiteralContextDependentNumber": ("NUMBER", "1000"),
    "LiteralExtInstInteger": ("EXT_INST", "Round"),
    "LiteralSpecConstantOpInteger": ("OPCODE", "IAdd"),
    "PairLiteralIntegerIdRef": ("NUMBER_AND_ID", f"1000 %{VALUE}"),
    "PairIdRefLiteralInteger": ("ID_AND_INTEGER", f"%{VALUE} 1000"),
    "PairIdRefIdRef": ("ID_PAIR", f"%{VALUE} %{VALUE}"),
}

BY_ID = "It is passed as the id of a constant"
RETURNED = "It is the run-time result of"
REASONS = {
    "Scope": f"{BY_ID}, in an `IdScope` operand.",
    "MemorySemantics": f"{BY_ID}, in an `IdMemorySemantics` operand.",
    "KernelProfilingInfo": f"{BY_ID}, to `OpCaptureEventProfilingInfo`.",
    "KernelEnqueueFlags": f"{BY_ID} or a value, to `OpEnqueueKernel`.",
    "RayFlags": f"{BY_ID} or a value, to `OpTraceRayKHR` and its kin.",
    "RayQueryIntersection": f"{BY_ID}, to the `OpRayQueryGetIntersection` instructions.",
    "CooperativeMatrixLayout": f"{BY_ID}, to cooperative matrix loads and stores.",
    "CooperativeMatrixUse": f"{BY_ID}, to `OpTypeCooperativeMatrixKHR`.",
    "TensorClampMode": f"{BY_ID}, to `OpTypeTensorLayoutNV`.",
    "CooperativeVectorMatrixLayout": f"{BY_ID}, to the cooperative vector instructions.",
    "ComponentType": f"{BY_ID}, to the cooperative vector instructions.",
    "FragmentShadingRate": "It is the run-time value of the shading rate built-ins.",
    "ImageChannelOrder": f"{RETURNED} `OpImageQueryOrder`.",
    "ImageChannelDataType": f"{RETURNED} `OpImageQueryFormat`.",
    "RayQueryCommittedIntersectionType": f"{RETURNED} `OpRayQueryGetIntersectionTypeKHR`.",
    "RayQueryCandidateIntersectionType": f"{RETURNED} `OpRayQueryGetIntersectionTypeKHR`.",
    "QuantizationModes": "The fixed-point instructions declare it as a `LiteralInteger`.",
    "OverflowModes": "The fixed-point instructions declare it as a `LiteralInteger`.",
}
NON_SEMANTIC_REASON = f"{BY_ID}, like every operand of a non-semantic set."


@dataclass(frozen=True)
class Row:
    kind: str
    quantifier: str
    instance: str  # its name in emit_instances.py
    tag: str
    text: str


def owners(grammar: Grammar) -> Iterator[tuple[str, Item]]:
    """Everything that declares operands, with the name of its instance."""
    for space in [grammar.opcodes, *grammar.sets]:
        for item in space.items:
            yield f"{space.name} {item.name}" if space.owner else item.name, item
    for key, kind in grammar.kinds.items():
        host = next(hosts(grammar, key), None) if kind.items else None
        for item in kind.items:
            if host is not None:
                yield f"{host[1].name} {kind.name} {item.name}", item


def example(key: str, kind: Space) -> tuple[str, str]:
    if key in EXAMPLES:
        return EXAMPLES[key]
    return "MASK" if kind.category == "BitEnum" else "ENUM", kind.items[0].name


def rows(grammar: Grammar) -> list[Row]:
    first: dict[tuple[str, str], str] = {}
    for name, item in owners(grammar):
        for operand in item.operands:
            first.setdefault((operand.kind, operand.quantifier), name)
            if operand.kind == "LiteralExtInstInteger":
                break  # the set's own operands replace the rest
    return [
        Row(key, quantifier, first[key, quantifier], *example(key, kind))
        for key, kind in grammar.kinds.items()
        for quantifier in FORMS
        if (key, quantifier) in first
    ]


def set_name(grammar: Grammar, kind: Space) -> str:
    return next((space.name for space in grammar.sets if space.owner == kind.owner), "")


def title(grammar: Grammar, key: str) -> str:
    kind = grammar.kinds[key]
    return f"`{kind.name}`" + (f" of {set_name(grammar, kind).rstrip('.')}" if kind.owner else "")


def reason(grammar: Grammar, key: str) -> str:
    non_semantic = set_name(grammar, grammar.kinds[key]).startswith("NonSemantic.")
    return (
        NON_SEMANTIC_REASON if non_semantic else REASONS.get(key, "No operand is declared with it.")
    )


def files(grammar: Grammar) -> dict[str, str]:
    page, data = PAGE, "static const coverage_row coverage_rows[] = {\n"
    examples = rows(grammar)
    for row in examples:
        form = FORMS[row.quantifier].lower().replace("one", "plain")
        form += " pair" if row.kind in PAIRS else ""
        page += f"| {title(grammar, row.kind)} | {form} | `{row.instance}` "
        page += f"| `{row.tag}` | `{row.text}` |\n"
        data += (
            f"    {{{grammar.kind_constant(row.kind)}, SPVW_QUANTIFIER_{FORMS[row.quantifier]}, "
        )
        data += f"{quoted(row.instance)}, SPVW_VALUE_{row.tag}, {quoted(row.text)}}},\n"

    page += UNUSED_HEADING
    data += "};\n\nstatic const uint16_t kinds_never_literal[] = {\n"
    used = {row.kind for row in examples}
    for key in grammar.kinds:
        if key not in used:
            page += f"| {title(grammar, key)} | {reason(grammar, key)} |\n"
            data += f"    {grammar.kind_constant(key)},\n"
    return {
        "docs/generated/coverage.md": page,
        "tests/support/generated/coverage.inc": data + "};\n",
    }
