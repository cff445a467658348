"""Emits each opcode's outline for the structure level. structure/outlines.h describes the fields.

The JSON states neither where an instruction may stand nor which operands may refer forward. Both
are written here, from the specification's "Logical Layout of a Module" and the extensions.
"""

import re

from c_text import array, guarded
from emit_gates import Gate, gate_of
from entries import number
from model import GeneratorError, Grammar, Item, Space, snake

HEADER = "src/structure/generated/outlines.h"
TABLE = "src/structure/generated/outline_table.h"
OPEN_END = 0xFFFF

# The kinds of most instructions' one enumeration or mask.
TAIL_KINDS = (
    "Decoration",
    "BuiltIn",
    "StorageClass",
    "ExecutionMode",
    "MemoryAccess",
    "FunctionControl",
    "SelectionControl",
    "LoopControl",
    "ExecutionModel",
    "FunctionParameterAttribute",
)

# The fast path has code of its own for these opcodes, and for the many others that are like one.
COMMON = (
    "Capability|ExtInstImport|MemoryModel|EntryPoint|ExecutionMode|String|Source|(Member)?Name"
    "|ModuleProcessed|(Member)?Decorate|Line"
    "|Type(Void|Int|Float|Vector|Struct|Pointer|Function)|Constant(Composite)?|Variable|ExtInst"
    "|Function(Parameter|End|Call)?|Load|Store|(InBoundsPtr)?AccessChain|VectorShuffle|Select"
    "|Bitcast|IAdd|PtrCastToGeneric|MatrixTimesVector|Composite(Construct|Extract|Insert)|Phi"
    "|(Loop|Selection)Merge|Label|Branch(Conditional)?|Return"
)

# Patterns for names without "Op". The first that matches wins; the rest stand in a block.
PLACES = {
    "CAPABILITY": "Capability|ConditionalCapabilityINTEL",
    "EXTENSION": "Extension|ConditionalExtensionINTEL",
    "IMPORT": "ExtInstImport",
    "MEMORY_MODEL": "MemoryModel",
    "SAMPLER_MODE": "SamplerImageAddressingModeNV",
    "ENTRY_POINT": "EntryPoint|ConditionalEntryPointINTEL",
    "MODE": "ExecutionMode(Id)?",
    "SOURCE": "String|Source.*",
    "NAME": "(Member)?Name",
    "PROCESSED": "ModuleProcessed",
    "ANNOTATION": "(Group)?(Member)?Decorate.*|DecorationGroup|Alias.*DeclINTEL",
    "GLOBAL": "Type.*|(Spec)?Constant.*|GraphConstantARM|Asm(Target)?INTEL",
    "LINE": "(No)?Line",
    "UNDEF": "Undef|PoisonKHR",
    "FUNCTION": "Function",
    "PARAMETER": "FunctionParameter",
    "FUNCTION_END": "FunctionEnd",
    "LABEL": "Label",
    "LOCAL_VARIABLE": "Variable|UntypedVariableKHR",
    "PHI": "Phi",
    "SELECTION_MERGE": "SelectionMerge",
    "LOOP_MERGE": "LoopMerge",
    "BRANCH": "Branch",
    "BRANCH_CONDITIONAL": "BranchConditional",
    "SWITCH": "Switch",
    "EXIT": "Return(Value)?|Kill|Unreachable|TerminateInvocation|TerminateRayKHR"
    "|IgnoreIntersectionKHR|EmitMeshTasksEXT|AbortKHR",
    "BLOCK_OR_GRAPH": "CompositeExtract|ExtInst|ExtInstWithForwardRefsKHR",
    "GRAPH": "GraphARM",
    "GRAPH_INPUT": "GraphInputARM",
    "GRAPH_OUTPUT": "GraphSetOutputARM",
    "GRAPH_END": "GraphEndARM",
    "GRAPH_ENTRY_POINT": "GraphEntryPointARM",
}

# What may refer forward, and from which word on.
FORWARD_FROM = {
    "(Conditional)?EntryPoint(INTEL)?|Conditional(Capability|Extension)INTEL": ("ANY", 1),
    "ExecutionMode(Id)?|(Member)?Name|(Member)?Decorate.*": ("ANY", 1),
    "Group(Member)?Decorate": ("ANY", 2),
    "TypeForwardPointer": ("NEW_POINTER", 1),
    "Type.*": ("POINTER", 1),
    "Branch|SelectionMerge|LoopMerge": ("LABEL", 1),
    "BranchConditional|Switch": ("LABEL", 2),
    "Phi": ("PHI", 3),
    "ExtInstWithForwardRefsKHR": ("ANY", 5),
    "CooperativeMatrixLoadTensorNV": ("ANY", 8),  # its DecodeFunc has no fixed place
}
# So may any one operand that names a function or a graph.
FUNCTION_OPERANDS = ("Function", "Func", "CombineFunc", "Invoke", "Graph")

MARKS = {"TYPE": "Type.*", "LABEL": "Label"}

FLAGS = {
    "REFINED": "(Untyped)?Variable(KHR)?|ExtInst|ExtInstWithForwardRefsKHR|Type(Int|Float)",
    "RULE": "(Conditional)?(Capability|Extension|EntryPoint)(INTEL)?|ExtInstImport|MemoryModel"
    "|SamplerImageAddressingModeNV|GraphEntryPointARM|SpecConstantOp|FunctionEnd"
    "|.*Continued(INTEL)?|ImageSparseSampleProj.*|ExtInstWithForwardRefsKHR",
}


def matches(pattern: str, item: Item) -> bool:
    return any(re.fullmatch(pattern, n.removeprefix("Op")) for n in (item.name, *item.aliases))


def forward_range(item: Item) -> tuple[str, int, int]:
    for pattern, (forward, first) in FORWARD_FROM.items():
        if matches(pattern, item):
            return forward, first, OPEN_END
    for word, operand in enumerate(item.operands, 1):
        if operand.kind == "IdRef" and operand.name.strip("'") in FUNCTION_OPERANDS:
            return "ANY", word, word + 1
    return "NONE", 0, 0


def id_run(kinds: list[str], first: int) -> tuple[int, int]:
    """The words of the ids that start at the operand `first`."""
    end = first
    while end < len(kinds) and kinds[end] in ("IdRef", "IdScope", "IdMemorySemantics"):
        end += 1
    return first + 1, OPEN_END if kinds[end:] in ([], ["PairIdRefIdRef"]) else end + 1


def tail_word(grammar: Grammar, kinds: list[str], first_word: int) -> int:
    for word, kind in list(enumerate(kinds, 1))[first_word - 1 :]:
        if grammar.kinds[kind].category != "Literal" or kind == "LiteralSpecConstantOpInteger":
            # What follows a string has no fixed word.
            return kinds.index("LiteralString") + 1 if "LiteralString" in kinds[:word] else word
    return OPEN_END


def operand_fields(grammar: Grammar, kinds: list[str], result_word: int) -> tuple[int, ...]:
    """The run of ids, the tail and its kind."""
    if "LiteralExtInstInteger" in kinds:
        result_word = kinds.index("LiteralExtInstInteger") + 1  # the grammar level checks the set
    first_id, id_end = id_run(kinds, result_word)
    tail = tail_word(grammar, kinds, id_end)
    if tail == OPEN_END or kinds[tail - 1] not in TAIL_KINDS:
        return first_id, id_end, tail, 0
    if first_id == id_end and kinds[tail:] == ["IdRef"]:
        first_id, id_end = id_run(kinds, tail)
    elif kinds[tail:]:
        return first_id, id_end, tail, 0
    return first_id, id_end, tail, TAIL_KINDS.index(kinds[tail - 1]) + 1


def place_of(item: Item) -> str:
    place = next((place for place, pattern in PLACES.items() if matches(pattern, item)), "BLOCK")
    return f"SPVW_PLACE_{place}"


def outline_of(grammar: Grammar, item: Item) -> str:
    kinds = [operand.kind for operand in item.operands]
    result_word = kinds.index("IdResult") + 1 if "IdResult" in kinds else 0
    forward, first_forward, forward_end = forward_range(item)
    first_id, id_end, tail, tail_kind = operand_fields(grammar, kinds, result_word)
    flags = [flag for flag, pattern in FLAGS.items() if matches(pattern, item)]
    flags += ["GATED"] * (gate_of(grammar, grammar.opcodes, item) != Gate())
    marks = ["DEFINED", "SEMANTIC"] + [m for m, pattern in MARKS.items() if matches(pattern, item)]
    fields = (
        place_of(item),
        " | ".join(f"SPVW_OUTLINE_{flag}" for flag in flags) or 0,
        result_word,
        " | ".join(f"SPVW_REF_{mark}" for mark in marks),
        0 if forward in ("LABEL", "PHI") else "SPVW_REF_SEMANTIC",
        f"SPVW_FORWARD_{forward}",
        *(first_forward, first_id, id_end, forward_end, tail, tail_kind),
    )
    return "{" + ", ".join(map(str, fields)) + "}"


def is_open(gate: Gate, declared: set[str]) -> bool:
    """Whether these capabilities open it in every version."""
    needs_no_more = gate == Gate(gate.capabilities)
    return needs_no_more and (not gate.capabilities or not declared.isdisjoint(gate.capabilities))


def plain_values(grammar: Grammar, space: Space, declared: set[str]) -> str:
    plain = {
        item.value
        for item in space.items
        if is_open(gate_of(grammar, space, item), declared)
        and all(grammar.kinds[operand.kind].category == "Literal" for operand in item.operands)
    }
    if space.category == "BitEnum":
        bits = sum(value for value in plain if value.bit_count() == 1)
        plain = {value for value in range(64) if value & ~bits == 0}
    return f"{sum(1 << value for value in plain if value < 64):#x}u"


def outline_numbers(grammar: Grammar) -> dict[int, int]:
    """Each opcode's index in spvw_outlines."""
    found: dict[str, int] = {}
    return {
        item.value: found.setdefault(outline_of(grammar, item), len(found))
        for item in grammar.opcodes.items
    }


def word_counts(grammar: Grammar, item: Item) -> tuple[int, int]:
    """The fewest words that the grammar level passes, and the most if it is simple to say."""
    fewest = 1 + sum(not operand.quantifier for operand in item.operands)
    is_fixed = all(
        not operand.quantifier
        and (grammar.kinds[operand.kind].category == "Id" or operand.kind == "LiteralInteger")
        for operand in item.operands
    )
    return fewest, fewest if is_fixed else OPEN_END


def common_text(grammar: Grammar, opcodes: list[Item]) -> str:
    """A number for each group of alike opcodes that has a common one, and 0 for all others."""
    numbers = outline_numbers(grammar)
    keys = {item.value: (numbers[item.value], *word_counts(grammar, item)) for item in opcodes}
    common = dict.fromkeys(keys[item.value] for item in opcodes if matches(COMMON, item))
    groups = {key: group for group, key in enumerate(common, 1)}
    by_opcode = (groups.get(keys[n], 0) if n in keys else 0 for n in range(max(keys) + 1))
    return (
        array("static const uint8_t spvw_opcode_groups[]", by_opcode)
        + "/* X(group, outline, fewest words, most words) */\n#define SPVW_OPCODE_GROUPS(X)"
        + "".join(f" \\\n    X{(group, *key)}" for key, group in groups.items())
    )


def files(grammar: Grammar) -> dict[str, str]:
    entries = number(grammar)
    opcodes = entries.items[: entries.spaces.count(0)]
    numbers = outline_numbers(grammar)
    by_entry = [numbers[item.value] if item else 0 for item in opcodes]
    found = dict.fromkeys(outline_of(grammar, item) for item in grammar.opcodes.items)
    if len(found) > 0x100:
        raise GeneratorError("the opcodes have over 256 outlines: widen spvw_entry_outlines")

    plain = (
        ", ".join(plain_values(grammar, grammar.kinds[kind], declared) for kind in TAIL_KINDS)
        for declared in ({"Shader", "Matrix"}, {"Kernel"}, set[str]())
    )
    text = array("const uint8_t spvw_entry_outlines[]", by_entry)
    text += array(
        "const uint64_t spvw_plain_values[][SPVW_TAIL_KINDS]", (f"{{0, {row}}}" for row in plain)
    )
    kinds = "".join(f"    SPVW_TAIL_OF_{snake(kind)},\n" for kind in ("Other", *TAIL_KINDS))
    header = f"enum {{\n{kinds}    SPVW_TAIL_KINDS\n}};\n\n"
    header += "/* The entry of an opcode below this is the opcode plus one. */\n"
    header += f"#define SPVW_DIRECT_OPCODES {entries.runs[0][0].count}\n"
    table = array("static const spvw_outline spvw_outlines[]", found)
    direct = [item for item in opcodes[: entries.runs[0][0].count + 1] if item]
    return {
        HEADER: guarded(HEADER, header),
        TABLE: guarded(TABLE, table),
        "src/structure/generated/groups.inc": common_text(grammar, direct),
        "src/structure/generated/outlines.inc": text,
    }
