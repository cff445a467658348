"""Emits what each item of the grammar requires. src/grammar/gates.h describes the format."""

from dataclasses import dataclass, replace

from c_text import StringPool, array, guarded
from entries import number
from model import HERE, GeneratorError, Grammar, Item, Space, data_lines

HEADER = "src/grammar/generated/gates.h"
NO_VERSION = 0xF


@dataclass(frozen=True)
class Gate:
    capabilities: tuple[str, ...] = ()
    first_minor: int = 0
    extensions: tuple[str, ...] = ()
    last_minor: int = NO_VERSION
    is_either: bool = False


def either(capabilities: str, extensions: str, first_minor: int = NO_VERSION) -> Gate:
    return Gate(tuple(capabilities.split()), first_minor, tuple(extensions.split()), is_either=True)


STORAGE_8 = (
    "StorageBuffer8BitAccess StoragePushConstant8 WorkgroupMemoryExplicitLayout8BitAccessKHR"
)
STORAGE_16 = (
    "StorageBuffer16BitAccess StoragePushConstant16 StorageInputOutput16 "
    "WorkgroupMemoryExplicitLayout16BitAccessKHR"
)

# The requirements that the JSON does not state. Each becomes a constant, SPVW_GATE_*.
UNLISTED_GATES = {
    "SHADER": Gate(("Shader",)),
    "KERNEL": Gate(("Kernel",)),
    "VERSION_1_3": Gate(first_minor=3),
    "VERSION_1_4": Gate(first_minor=4),
    "NON_SEMANTIC": Gate(first_minor=6, extensions=("SPV_KHR_non_semantic_info",)),
    "CONSTANT_U_CONVERT": either("Kernel", "SPV_AMD_gpu_shader_int16", 4),
    "INT4": Gate(("Int4TypeINTEL", "ArbitraryPrecisionIntegersINTEL")),
    "INT8": Gate(("Int8", *STORAGE_8.split())),
    "INT16": either(f"Int16 {STORAGE_16}", "SPV_AMD_gpu_shader_int16"),
    "INT64": Gate(("Int64",)),
    "FLOAT8": Gate(("Float8EXT",)),
    "FLOAT16": either(
        f"Float16 Float16Buffer {STORAGE_16}",
        "SPV_AMD_gpu_shader_half_float SPV_AMD_gpu_shader_half_float_fetch",
    ),
    "FLOAT64": Gate(("Float64",)),
}


def capabilities_by_name(grammar: Grammar) -> dict[str, Item]:
    items = grammar.kinds["Capability"].items
    return {name: item for item in items for name in [item.name, *item.aliases]}


def implied_capabilities(grammar: Grammar, item: Item) -> tuple[str, ...]:
    by_name, found = capabilities_by_name(grammar), list(item.capabilities)
    for name in found:
        found += [other for other in by_name[name].capabilities if other not in found]
    return tuple(found)


def minor(version: str) -> int:
    return NO_VERSION if version in ("", "None") else int(version.split(".")[1])


def listed_gate(space: Space, item: Item) -> Gate:
    first = minor(item.version)
    if space.category == "Instruction" and item.capabilities:
        # The capability has a gate of its own, unless it is as common as Shader.
        first = first if item.name == "OpTerminateInvocation" else 0
    if first == 0 or (first == NO_VERSION and not item.extensions):
        return Gate(item.capabilities, last_minor=minor(item.last_version))
    return Gate(item.capabilities, first, item.extensions, minor(item.last_version))


def gate_of(grammar: Grammar, space: Space, item: Item) -> Gate:
    """What the item needs in practice, which is not always all that the JSON lists."""
    gate = listed_gate(space, item)
    if space.owner:
        # An import stands in for its extension, and debug information needs nothing.
        return Gate(item.capabilities if space.owner == "GLSL" else ())
    if space.name == "Capability":
        return replace(gate, capabilities=implied_capabilities(grammar, item))
    if space.name == "BuiltIn" and item.name in ("PointSize", "ClipDistance", "CullDistance"):
        return Gate()  # compilers declare these in gl_PerVertex, used or not
    is_scan = space.name == "GroupOperation" and item.value <= 2
    if is_scan or item.name.endswith("NonUniformAMD"):
        return either(" ".join(item.capabilities), "SPV_AMD_shader_ballot")
    return gate


def extension_names(grammar: Grammar) -> list[str]:
    """By length, as the library searches them."""
    names = {name for s in grammar.spaces() for item in s.items for name in item.extensions}
    names |= set(data_lines(HERE / "extensions.txt"))
    return sorted(names, key=lambda name: (len(name), name))


class GateTable:
    """Gates, each stored once and named by its offset. The gate at 0 asks for nothing."""

    def __init__(self, grammar: Grammar, extensions: list[str]) -> None:
        self.capabilities, self.extensions = capabilities_by_name(grammar), extensions
        self.offsets: dict[Gate, int] = {}
        self.words: list[int] = []
        self.add(Gate())

    def add(self, gate: Gate) -> int:
        if gate not in self.offsets:
            known = (name for name in gate.capabilities if name in self.capabilities)
            values = dict.fromkeys(self.capabilities[name].value for name in known)
            if len(values) > 15 or len(gate.extensions) > 7:
                raise GeneratorError(f"{gate} lists too many alternatives: widen the gates")
            self.offsets[gate] = len(self.words)
            counts = gate.is_either << 15 | len(gate.extensions) << 12 | len(values) << 8
            self.words += [counts | gate.last_minor << 4 | gate.first_minor, *values]
            self.words += [self.extensions.index(name) + 1 for name in gate.extensions]
        return self.offsets[gate]


def extensions_text(extensions: list[str]) -> str:
    pool = StringPool()
    offsets = [0, *(pool.add(name.removeprefix("SPV_")) for name in extensions)]
    lengths = range(len(extensions[-1]) + 2)
    firsts = (1 + sum(len(name) < length for name in extensions) for length in lengths)
    return (
        array("const uint16_t spvw_extension_offsets[SPVW_EXTENSION_COUNT]", offsets)
        + array("const uint16_t spvw_extensions_by_length[SPVW_LONGEST_EXTENSION + 2]", firsts)
        + pool.definition("const char spvw_extension_text[]")
    )


def capability_bytes(grammar: Grammar) -> list[int]:
    """Capabilities cluster, so a set of them keeps a byte only for each eight that has some."""
    eighths = sorted({item.value // 8 for item in grammar.kinds["Capability"].items})
    if len(eighths) > 0xFF or eighths[-1] * 8 > 0xFFFF:
        raise GeneratorError("the capabilities outgrew their tables: widen them")
    return [eighths.index(e) + 1 if e in eighths else 0 for e in range(eighths[-1] + 1)]


def files(grammar: Grammar) -> dict[str, str]:
    entries, spaces = number(grammar), grammar.spaces()
    extensions, places = extension_names(grammar), capability_bytes(grammar)
    table = GateTable(grammar, extensions)
    by_entry = [
        table.add(gate_of(grammar, spaces[space], item)) if item else 0
        for item, space in zip(entries.items, entries.spaces, strict=True)
    ]
    while by_entry[-1] == 0:
        by_entry.pop()

    unlisted = "".join(f"    SPVW_GATE_{n} = {table.add(g)},\n" for n, g in UNLISTED_GATES.items())
    constants = "".join(f"    SPVW_EXTENSION_{name[4:].upper()},\n" for name in extensions)
    header = (
        f"#define SPVW_GATED_ENTRY_END {len(by_entry)}\n"
        f"#define SPVW_CAPABILITY_END {len(places) * 8}\n"
        f"#define SPVW_CAPABILITY_BYTES {max(places) + 1}\n"
        f"#define SPVW_LONGEST_EXTENSION {len(extensions[-1])}\n\n"
        f"enum {{\n    SPVW_GATE_OPEN = 0,\n{unlisted}}};\n\n"
        "typedef enum spvw_extension {\n    SPVW_EXTENSION_UNKNOWN,\n"
        f"{constants}    SPVW_EXTENSION_COUNT\n}} spvw_extension;\n"
    )
    text = array("const uint16_t spvw_entry_gates[SPVW_GATED_ENTRY_END]", by_entry)
    text += array("const uint16_t spvw_gate_words[]", table.words)
    text += array("const uint8_t spvw_capability_bytes[SPVW_CAPABILITY_END / 8]", places)
    text += extensions_text(extensions)
    return {HEADER: guarded(HEADER, header), "src/grammar/generated/gates.inc": text}
