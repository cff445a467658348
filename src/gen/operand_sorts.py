"""Says, for the full level, what each opcode's ids may be. src/rules/steps.h names the sorts."""

from fnmatch import fnmatchcase

from model import Item

FIRST_EXTENSION_OPCODE = 4096

# These only name ids, and their own rules say which.
NAMES = "OpSource* Op*Name OpLine Op*Decorate* OpEntryPoint OpExecutionMode*"

# The first row that matches an opcode holds. An extension's opcode that is in no row may take
# logical pointers, as many do, and leaves them to its own rule.
TAKES = (
    ("NAMES", NAMES),
    ("TYPES_OR_DATA", "OpSizeOf OpAbortKHR"),
    (
        "ANY_ID",
        "OpType* OpFunction OpConstantSizeOfEXT OpCooperativeMatrixLength* "
        "OpUntypedVariable* OpUntyped*AccessChainKHR OpUntypedArrayLengthKHR "
        "OpUntypedImageTexelPointerEXT OpIsNodePayloadValidAMDX OpAsmINTEL "
        "OpAlias*DeclINTEL OpConditional*INTEL OpExecutionModeId",
    ),
    (
        "DATA",
        "OpTraceNV OpExecuteCallableNV OpWritePacked* OpImage*QCOM OpImageSampleFootprintNV "
        "OpFragment*AMD OpSubgroup*KHR OpGroup*AMD OpGroup*KHR OpGroupNonUniform* "
        "Op*Cast* OpConvert* OpMasked*INTEL Op*ReplicateEXT Op*Composite*ContinuedINTEL",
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
        "OpAllocateNodePayloadsAMDX OpConstantFunctionPointerINTEL OpConditionalCopyObjectINTEL",
    ),
)
# The word of the pointer into whose variable the result points.
ROOT_WORDS = (
    ("2", "OpVariable OpUntypedVariableKHR"),
    ("3", "Op*AccessChain OpRawAccessChainNV OpCopyObject OpImageTexelPointer"),
    ("4", "OpUntyped*AccessChainKHR OpUntypedImageTexelPointerEXT"),
)


def matches(item: Item, patterns: str) -> bool:
    return any(fnmatchcase(n, p) for n in (item.name, *item.aliases) for p in patterns.split())


def first_match(item: Item, rows: tuple[tuple[str, str], ...], default: str) -> str:
    return next((name for name, patterns in rows if matches(item, patterns)), default)


def result_word(item: Item) -> int:
    kinds = [operand.kind for operand in item.operands]
    return kinds.index("IdResult") + 1 if "IdResult" in kinds else 0


def takes(item: Item, is_new: bool) -> str:
    """What an opcode of a newer grammar may take and give is not known."""
    if is_new:
        return "SPVW_TAKES_ANY_ID"
    default = "VALUES" if item.value >= FIRST_EXTENSION_OPCODE else "DATA"
    return "SPVW_TAKES_" + first_match(item, TAKES, default)


def gives(item: Item, is_new: bool) -> str:
    sort = "ANY_POINTER" if is_new else first_match(item, GIVES, "NO_POINTER")
    return "SPVW_GIVES_" + (sort if result_word(item) == 2 else "NOTHING")


def root_word(item: Item) -> str:
    return first_match(item, ROOT_WORDS, "0")
