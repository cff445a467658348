"""Emits, for the full level, where each opcode's ids lie and what they may be."""

from fnmatch import fnmatchcase

from c_text import array
from model import Grammar, Item

FIRST_EXTENSION_OPCODE = 4096
ID_KINDS = ("IdRef", "IdScope", "IdMemorySemantics", "PairIdRefIdRef")
ALL_WORDS = 31

# These only name ids, and their own rules say which.
REMARKS = "OpSource* Op*Name OpLine Op*Decorate* OpEntryPoint OpExecutionMode*"
LANDMARKS = "OpFunction OpFunctionEnd OpLabel OpSwitch OpExtInst* OpMemoryModel OpTypeForward*"

# The first row that matches an opcode holds. An extension's opcode that is in no row may take
# logical pointers, as many do, and leaves them to its own rule.
TAKES = (
    (
        "ANY_ID",
        "OpType* OpFunction OpSizeOf OpConstantSizeOfEXT OpCooperativeMatrixLength* "
        "OpUntypedVariable* OpUntyped*AccessChainKHR OpUntypedArrayLengthKHR "
        "OpUntypedImageTexelPointerEXT OpIsNodePayloadValidAMDX OpAbortKHR OpAsmINTEL "
        "OpAlias*DeclINTEL OpConditional*INTEL OpExecutionModeId",
    ),
    (
        "DATA",
        "OpTraceNV OpExecuteCallableNV OpWritePacked* OpImage*QCOM OpImageSampleFootprintNV "
        "OpFragment*AMD OpSubgroup*KHR OpGroup*AMD OpGroup*KHR OpGroupNonUniform*",
    ),
    ("NO_TYPES", "OpExtInst*"),
    ("LABELS", "OpBranch* OpSwitch Op*Merge OpPhi"),
    (
        "VARIABLE_POINTERS",
        "OpReturnValue OpPtrAccessChain OpPtr*Equal OpPtrDiff OpSelect OpVariable",
    ),
    (
        "VALUES",
        "OpLoad OpStore OpCopyMemory* OpCopyObject OpAccessChain OpInBoundsAccessChain "
        "OpArrayLength OpFunctionCall OpImageTexelPointer OpAtomic*",
    ),
)
GIVES = (
    (
        "VARIABLE_POINTER",
        "OpSelect OpPhi OpFunction OpFunctionCall OpLoad OpConstantNull OpPtrAccessChain "
        "OpUntypedPtrAccessChainKHR",
    ),
    (
        "ANY_POINTER",
        "Op*Variable* OpAccessChain OpInBoundsAccessChain OpUntypedAccessChainKHR "
        "OpUntypedInBoundsAccessChainKHR OpRawAccessChainNV OpFunctionParameter OpCopyObject "
        "OpUndef OpPoisonKHR OpFreezeKHR Op*ImageTexelPointer* OpBufferPointerEXT "
        "OpAllocateNodePayloadsAMDX",
    ),
)


def matches(item: Item, patterns: str) -> bool:
    return any(fnmatchcase(n, p) for n in (item.name, *item.aliases) for p in patterns.split())


def first_match(item: Item, rows: tuple[tuple[str, str], ...], default: str) -> str:
    return next((name for name, patterns in rows if matches(item, patterns)), default)


def parameter_kinds(grammar: Grammar, kind: str) -> set[str]:
    return {operand.kind for item in grammar.kinds[kind].items for operand in item.operands}


def id_words(grammar: Grammar, item: Item) -> tuple[int, int]:
    """The words that hold id operands, and the word count up to which that is the whole truth."""
    if matches(item, REMARKS):
        return 0, ALL_WORDS
    mask = 0
    for word, operand in enumerate(item.operands, 1):
        later = {other.kind for other in item.operands[word:]}
        from_here = 0xFFFFFFFF >> word << word
        parameters = parameter_kinds(grammar, operand.kind)
        if operand.kind in ID_KINDS:
            mask |= from_here if operand.quantifier == "*" else 1 << word
        elif parameters and parameters | later <= set(ID_KINDS):
            return mask | from_here & ~(1 << word), ALL_WORDS
        elif parameters:
            return mask, word + 1
        elif operand.kind.startswith(("Pair", "LiteralExtInst", "LiteralSpec")) or (
            operand.kind == "LiteralString" and later
        ):
            return mask | 1 << word, word  # not 0, which says that there are no ids at all
    return mask, ALL_WORDS


def layout(grammar: Grammar, item: Item) -> str:
    kinds = [operand.kind for operand in item.operands]
    result_word = kinds.index("IdResult") + 1 if "IdResult" in kinds else 0
    mask, known_word_count = id_words(grammar, item)
    takes = first_match(item, TAKES, "VALUES" if item.value >= FIRST_EXTENSION_OPCODE else "DATA")
    gives = first_match(item, GIVES, "NO_POINTER") if result_word == 2 else "NOTHING"
    if item.value in grammar.new_opcodes:  # what it may take and give is not known
        takes, gives = "ANY_ID", "ANY_POINTER" if result_word == 2 else gives
    declares_type = int(result_word == 1 and item.name.startswith("OpType"))
    return (
        f"{{{mask:#x}, SPVW_TAKES_{takes}, SPVW_GIVES_{gives}, {known_word_count}, {result_word}, "
        f"{declares_type}, {int(matches(item, LANDMARKS))}}}"
    )


def files(grammar: Grammar) -> dict[str, str]:
    layouts = {item.value: layout(grammar, item) for item in grammar.opcodes.items}
    distinct = list(dict.fromkeys(layouts.values()))
    rows = (f"[{opcode}] = {distinct.index(row)}" for opcode, row in layouts.items())
    text = array("const spvw_layout spvw_layouts[]", distinct)
    text += array("const uint8_t spvw_opcode_layouts[]", rows)
    return {"src/rules/generated/layouts.inc": text}
