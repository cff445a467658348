"""Emits the cases of src/rules/short_way.c, each with its step and its short cuts."""

import re
from dataclasses import dataclass
from functools import cache

from c_text import array
from emit_dispatch import INSTRUCTION, calls, step_of
from emit_outlines import matches, outline_numbers
from emit_patterns import terms_of
from emit_terms import traits
from model import HERE, Grammar, Item
from operand_sorts import result_word, takes
from rule_table import CLIENTS, IDLE, Check, checks_by_opcode, condition_test
from term_table import FORMS, KINDS, RELATIONS, Term

PREAMBLE = "(Member)?Name|(Member)?Decorate|String|ModuleProcessed|SourceExtension|ExecutionMode"
COMMON = (
    f"{PREAMBLE}|Line|Type(Void|Bool|Int|Float|Vector|Matrix|Array|Struct|Pointer|Function)"
    "|Constant(Composite)?|Variable|ExtInst|Function(Parameter|End|Call)?|Load|Store"
    "|(InBounds(Ptr)?)?AccessChain|[FI](Add|Sub|Mul|Negate)|FDiv|VectorShuffle|Dot|Any|Phi"
    "|VectorTimes(Scalar|Matrix)|MatrixTimesVector|F(Ord|Unord).*|I(Not)?Equal|[SU]LessThan"
    "|Logical(And|Or|Not)|[SU]Convert|PtrCastToGeneric|Composite(Extract|Construct|Insert)"
    "|Bitcast|Bitwise(And|Or|Xor)|Shift.*|Convert([SU]ToF|FTo[SU])|Select|ReturnValue"
    "|(Selection|Loop)Merge|Label|Branch(Conditional)?|Return"
)
# The opcodes that have a taker written by hand, and the steps among which that chooses.
TAKERS = {
    "Capability|EntryPoint|Source": "spvw_take_declaration",
    "Variable": "take_variable",
    "ExtInst": "take_extended",
}
VARIANTS = {
    "OpVariable": {"LOCAL": "0, false", "GLOBAL": "0, true"},
    "OpExtInst": {
        name: f"SPVW_EXT_SET_{name}, false" for name in ("GLSL", "OPENCL", "SHADER_DEBUG")
    },
}
USUAL_CONDITIONS = r"!|\b(Shader|Kernel|vulkan)\b"  # that any other fails is itself a short cut
TAKES_VALUES = ("SPVW_TAKES_DATA", "SPVW_TAKES_VALUES", "SPVW_TAKES_VARIABLE_POINTERS")


@cache
def written(prefix: str) -> list[str]:
    """The checks for which short_cuts.h has a function with this prefix."""
    return re.findall(rf" {prefix}(\w+)\(", (HERE.parent / "rules/short_cuts.h").read_text())


def fits(term: Term, own: str, other: str) -> list[str]:
    """Tests that a type passes only if it fits a plain term. Both types are C expressions."""
    relations = [word for word in term.among(RELATIONS) if word != "of-previous"]
    if not term.among(FORMS):
        return [f"{own} == {other}"] if relations else []
    forms = [form for form in term.among(FORMS) if form != "cooperative"]
    shape, other_shape = (f"spvw_known_shape(checker, {type_id})" for type_id in (own, other))
    tests = [
        f"spvw_known_is_any(checker, {own}, {traits(words) or 0})"
        for words in (term.among(KINDS) or ("bool", "number"), forms)
    ]
    for ask, field in (("bits", "width"), ("count", "count")):
        if ask in term.asks:
            tests.append(
                "(" + " || ".join(f"{shape}->{field} == {n}" for n in term.asks[ask]) + ")"
            )
    if relations:
        tests.append(f"spvw_known_is_any(checker, {other}, SPVW_IS_SCALAR_OR_VECTOR)")
    for relation in relations:
        way, _, field = relation.replace("convertible", "same-count").partition("-")
        sign = "==" if way == "same" else "!="
        pair = (own, other) if field == "type" else (f"{shape}->{field}", f"{other_shape}->{field}")
        tests.append(f"{pair[0]} {sign} {pair[1]}")
    return tests


def pattern_short_cut(pattern: str, item: Item) -> str:
    """For an opcode with a result and a fixed number of values, and plain terms; otherwise ""."""
    terms, operands = terms_of(pattern), item.operands[2:]
    if (
        result_word(item) != 2
        or takes(item, False) not in TAKES_VALUES
        or any(operand.kind != "IdRef" or operand.quantifier for operand in operands)
        or not all(term.is_plain for term in terms)
    ):
        return ""
    if pattern.endswith("..."):
        terms += terms[-1:] * len(operands)
    types = ["inst->type_id"]
    types += [f"spvw_known_type(checker, inst, {3 + n})" for n in range(len(operands))]
    tests = fits(terms[0], types[0], "0")
    for n, term in enumerate(terms[1 : len(types)], 1):
        tests += fits(term, types[n], types[n - 1 if "of-previous" in term.asks else 0])
    return " &&\n               ".join(tests)


def short_cut(check: Check, item: Item) -> str:
    if check.is_pattern:
        text = pattern_short_cut(check.name, item)
    else:
        text = f"spvw_passes_{check.name}(checker, inst)" * (check.name in written("spvw_passes_"))
    if not check.condition or (not text and re.search(USUAL_CONDITIONS, check.condition)):
        return text
    return f"(!({condition_test(check.condition)}) || ({text or 'false'}))"


def chains(checks: list[Check], item: Item) -> tuple[str, str]:
    """C for all the short cuts, and for what is left to do once they hold."""
    checks = [check for check in checks if check.name not in IDLE]
    cuts = [text for check in checks if (text := short_cut(check, item))]
    others = [check for check in checks if not short_cut(check, item)]
    if any(check.is_pattern for check in others):
        return "false", "true"
    tallies = "".join(
        f"spvw_tally_{check.name}(checker, inst), "
        for check in checks
        if check.name in written("spvw_tally_")
    )
    return (
        " &&\n               ".join(cuts) or "true",
        tallies + calls(others, "checker, keep(&copy, inst)"),
    )


def preamble_cases(grammar: Grammar, groups: list[list[Item]]) -> str:
    lines = ["#define SPVW_PREAMBLE_CASES(X)"]
    for number, group in enumerate(groups):
        labels = [
            f"case {grammar.opcodes.constant(i.name)}:" for i in group if matches(PREAMBLE, i)
        ]
        lines += [*labels, f"X({number})"] if labels else []
    return " \\\n    ".join(lines) + "\n\n"


def word_counts(item: Item) -> tuple[int, int]:
    """The least and the most that the grammar level lets pass."""
    is_fixed = all(
        not operand.quantifier
        and re.fullmatch("Id(Ref|Result|ResultType)|LiteralInteger", operand.kind)
        for operand in item.operands
    )
    least = 1 + sum(not operand.quantifier for operand in item.operands)
    return least, least if is_fixed else 0xFFFF


@dataclass(frozen=True)
class Step:
    """What the opcodes that share a taker have in common."""

    row: str
    word_counts: tuple[int, int]
    has_client_checks: bool
    short_cuts: str
    other_checks: str
    variant: str
    variant_fields: str

    def initialiser(self, group: list[Item]) -> str:
        opcodes = [item.value for item in group]
        flags = (self.has_client_checks, "spvw_check_" in self.other_checks)
        fields = (self.row, min(opcodes), max(opcodes), *self.word_counts, *map(int, flags))
        return "{" + ", ".join(map(str, (*fields, self.variant_fields))) + "}"

    def functions(self, number: int) -> str:
        text = f"#define SPVW_TAKE_{self.variant} take_{number}\n\n" if self.variant else ""
        return text + (
            f"SPVW_FOLDED bool short_cuts_{number}({INSTRUCTION})\n"
            f"{{\n    (void)checker, (void)inst;\n    return {self.short_cuts};\n}}\n\n"
            f"SPVW_FOLDED bool other_checks_{number}({INSTRUCTION})\n{{\n    spvw_inst copy;\n\n"
            f"    (void)checker, (void)inst, (void)copy;\n    return {self.other_checks};\n}}\n\n"
        )


def common_steps(grammar: Grammar) -> dict[Step, list[Item]]:
    core = checks_by_opcode(grammar)
    clients = [checks_by_opcode(grammar, c) for c in CLIENTS]
    outlines = outline_numbers(grammar)
    groups: dict[Step, list[Item]] = {}
    for item in grammar.opcodes.items:
        if matches(COMMON, item) and item.value not in grammar.new_opcodes:
            for variant, fields in VARIANTS.get(item.name, {"": "0, false"}).items():
                step = Step(
                    step_of(item, False, 0, outlines[item.value]),
                    word_counts(item),
                    item.name == "OpExtInst" or any(checks[item.value] for checks in clients),
                    *chains(core[item.value], item),
                    variant,
                    fields,
                )
                groups.setdefault(step, []).append(item)
    return groups


def files(grammar: Grammar) -> dict[str, str]:
    groups = common_steps(grammar)
    takers = {item.value: f"take_{n}" for n, group in enumerate(groups.values()) for item in group}
    for pattern, name in TAKERS.items():
        takers |= {item.value: name for item in grammar.opcodes.items if matches(pattern, item)}
    names = list(dict.fromkeys(["take_uncommon", *takers.values()]))

    rows = (step.initialiser(group) for step, group in groups.items())
    text = array("static const common_step common_steps[]", rows)
    rows = (f"[{opcode}] = {names.index(takers[opcode])}" for opcode in sorted(takers))
    text += array("static const uint8_t opcode_takers[]", rows)
    text += f"#define SPVW_TAKERS {', '.join(names)}\n"
    text += f"#define SPVW_COMMON_STEPS(X) {' '.join(f'X({n})' for n in range(len(groups)))}\n"
    text += preamble_cases(grammar, list(groups.values()))
    text += "".join(step.functions(number) for number, step in enumerate(groups))
    return {"src/rules/generated/short_way.inc": text}
