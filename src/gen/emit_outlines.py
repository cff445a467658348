"""Emits each opcode's outline for the structure level. src/check/outlines.h describes the fields.

The JSON states neither where an instruction may stand nor which operands may refer forward. Both
are written here, from the specification's "Logical Layout of a Module" and the extensions.
"""

import re

from c_text import array
from emit_gates import Gate, gate_of
from entries import number
from model import GeneratorError, Grammar, Item

OPEN_END = 0xFF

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
    "CooperativeMatrixLoadTensorNV": ("ANY", 8),  # its DecodeFunc has no fixed place
}
# So may any one operand that names a function or a graph.
FUNCTION_OPERANDS = ("Function", "Func", "CombineFunc", "Invoke", "Graph")

FLAGS = {
    "TYPE": "Type.*",
    "REFINED": "(Untyped)?Variable(KHR)?|ExtInst|ExtInstWithForwardRefsKHR",
    "RULE": "(Conditional)?(Capability|Extension|EntryPoint)(INTEL)?|ExtInstImport|MemoryModel"
    "|SamplerImageAddressingModeNV|GraphEntryPointARM|Type(Int|Float)|SpecConstantOp|FunctionEnd"
    "|.*Continued(INTEL)?|ImageSparseSampleProj.*|ExtInstWithForwardRefsKHR",
}


def matches(pattern: str, item: Item) -> bool:
    return re.fullmatch(pattern, item.name.removeprefix("Op")) is not None


def forward_range(item: Item) -> tuple[str, int, int]:
    for pattern, (forward, first) in FORWARD_FROM.items():
        if matches(pattern, item):
            return forward, first, OPEN_END
    for word, operand in enumerate(item.operands, 1):
        if operand.kind == "IdRef" and operand.name.strip("'") in FUNCTION_OPERANDS:
            return "ANY", word, word + 1
    return "NONE", 0, 0


def operand_runs(grammar: Grammar, item: Item) -> tuple[int, int, int]:
    """The words of the ids that lead the operands, and where the rest starts if it matters."""
    kinds = [operand.kind for operand in item.operands]
    first = end = sum(kind in ("IdResultType", "IdResult") for kind in kinds)
    while end < len(kinds) and kinds[end] in ("IdRef", "IdScope", "IdMemorySemantics"):
        end += 1
    if kinds[end:] in ([], ["PairIdRefIdRef"]):
        return first + 1, OPEN_END, 0
    matters = [
        index + 1
        for index in range(end, len(kinds))
        if grammar.kinds[kinds[index]].category != "Literal" or kinds[index].endswith("OpInteger")
    ]
    if matters and "LiteralString" in kinds[: matters[0]]:
        matters[0] = kinds.index("LiteralString") + 1  # what follows a string has no fixed word
    return first + 1, end + 1, matters[0] if matters else 0


def outline_of(grammar: Grammar, item: Item) -> str:
    place = next((place for place, pattern in PLACES.items() if matches(pattern, item)), "BLOCK")
    forward, first_forward, forward_end = forward_range(item)
    flags = [flag for flag, pattern in FLAGS.items() if matches(pattern, item)]
    flags += ["GATED"] * (gate_of(grammar, grammar.opcodes, item) != Gate())
    fields = (
        f"SPVW_PLACE_{place}",
        " | ".join(f"SPVW_OUTLINE_{flag}" for flag in flags) or 0,
        *operand_runs(grammar, item),
        f"SPVW_FORWARD_{forward}",
        first_forward,
        forward_end,
    )
    return "{" + ", ".join(map(str, fields)) + "}"


def files(grammar: Grammar) -> dict[str, str]:
    entries = number(grammar)
    opcodes = entries.items[: entries.spaces.count(0)]
    outlines: dict[str, int] = {}
    by_entry = [outlines.setdefault(outline_of(grammar, i), len(outlines)) if i else 0 for i in opcodes]
    if len(outlines) > 0x100:
        raise GeneratorError("the opcodes have over 256 outlines: widen spvw_entry_outlines")
    text = f"enum {{ DIRECT_OPCODES = {entries.runs[0][0].count} }};\n\n"
    text += array("static const uint8_t entry_outlines[]", by_entry)
    text += array("static const spvw_outline outlines[]", outlines)
    return {"src/check/generated/outlines.inc": text}
