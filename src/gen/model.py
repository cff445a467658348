"""Reads SPIRV-Headers' JSON grammars into the one model that every emitter uses."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
VENDORS = "ALTERA|AMDX?|ARM|EXT|GOOGLE|HUAWEI|INTEL|KHR|NVX?|QCOM|VALVE"


class GeneratorError(Exception):
    """The input cannot be turned into correct output. The text tells the maintainer why."""


@dataclass(frozen=True)
class Operand:
    kind: str  # a key of Grammar.kinds
    quantifier: str  # "", "?" or "*"
    name: str


@dataclass
class Item:
    """An instruction, an extended instruction, an enumerant or a mask bit."""

    name: str
    value: int
    aliases: list[str]
    operands: tuple[Operand, ...]
    capabilities: tuple[str, ...]
    extensions: tuple[str, ...]
    version: str  # "1.3", or "None" for an item in no core version
    last_version: str  # "" where there is none
    provisional: bool
    printing_class: str


@dataclass
class Space:
    """A set of numbered items: the opcodes, an operand kind or an extended instruction set."""

    name: str
    symbol: str  # follows SPVW_ in the names of the space's constants
    category: str  # the JSON's category, or "Instruction"
    owner: str = ""  # the symbol of the extended instruction set that defines the space
    items: list[Item] = field(default_factory=list)

    def constant(self, name: str) -> str:
        """The public constant for one of this space's names."""
        if self.category == "Instruction":
            name = name if self.owner else name.removeprefix("Op")
            return "SPVW_" + join_symbols(self.symbol, snake(name))
        return f"SPVW_{self.symbol}_{snake(name)}"


@dataclass(frozen=True)
class SetSource:
    symbol: str
    import_name: str  # a final "." makes it a prefix
    files: tuple[str, ...]  # the first that exists is read


# The JSON holds no import names. Positions are public numbers: only append.
SET_SOURCES = (
    SetSource("GLSL", "GLSL.std.450", ("glsl.std.450",)),
    SetSource("OPENCL", "OpenCL.std", ("opencl.std.100",)),
    SetSource("DEBUG", "DebugInfo", ("debuginfo",)),
    SetSource("OPENCL_DEBUG", "OpenCL.DebugInfo.100", ("opencl.debuginfo.100",)),
    SetSource(
        "SHADER_DEBUG",
        "NonSemantic.Shader.DebugInfo.",
        ("nonsemantic.shader.debuginfo", "nonsemantic.shader.debuginfo.100"),
    ),
    SetSource("AMD_GCN", "SPV_AMD_gcn_shader", ("spv-amd-gcn-shader",)),
    SetSource("AMD_BALLOT", "SPV_AMD_shader_ballot", ("spv-amd-shader-ballot",)),
    SetSource(
        "AMD_VERTEX",
        "SPV_AMD_shader_explicit_vertex_parameter",
        ("spv-amd-shader-explicit-vertex-parameter",),
    ),
    SetSource("AMD_MINMAX", "SPV_AMD_shader_trinary_minmax", ("spv-amd-shader-trinary-minmax",)),
    SetSource("TOSA", "TOSA.001000.1", ("tosa.001000.1",)),
    SetSource("ARM_MOTION", "Arm.MotionEngine.100", ("arm.motion-engine.100",)),
    SetSource("CLSPV", "NonSemantic.ClspvReflection.", ("nonsemantic.clspvreflection",)),
    SetSource("VKSP", "NonSemantic.VkspReflection.", ("nonsemantic.vkspreflection",)),
    SetSource("PRINTF", "NonSemantic.DebugPrintf", ("nonsemantic.debugprintf",)),
    SetSource("BREAK", "NonSemantic.DebugBreak", ("nonsemantic.debugbreak",)),
)

# Released names that Khronos dropped without an alias, by the name that replaced each.
FORMER_NAMES: dict[str, list[str]] = {}

# What each half of a pair is read as. OpSwitch's literal takes the selector's width.
PAIRS = {
    "PairLiteralIntegerIdRef": ("LiteralContextDependentNumber", "IdRef"),
    "PairIdRefLiteralInteger": ("IdRef", "LiteralInteger"),
    "PairIdRefIdRef": ("IdRef", "IdRef"),
}


@dataclass
class Grammar:
    headers: Path  # the folder that holds spirv/unified1
    release: str  # of SPIRV-Headers, such as "1.4.350"
    magic: int
    version: int
    revision: int
    opcodes: Space
    kinds: dict[str, Space]  # in the order of their public numbers, which start at 1
    sets: list[Space]  # likewise; a set's name is its import name
    carried: dict[str, int] = field(default_factory=dict)  # released constants it lacks

    def spaces(self) -> list[Space]:
        """Every space, at its index in the library's tables."""
        return [self.opcodes, *self.kinds.values(), *self.sets]

    def kind_number(self, key: str) -> int:
        return list(self.kinds).index(key) + 1

    def kind_constant(self, key: str) -> str:
        return f"SPVW_KIND_{self.kinds[key].symbol}"


def snake(name: str) -> str:
    """FPFastMathMode becomes FP_FAST_MATH_MODE, and BlockIOINTEL becomes BLOCK_IO_INTEL."""
    for word in ("BFloat", "DPd", "NDrange"):
        name = name.replace(word, word.capitalize())
    name = re.sub(rf"({VENDORS})$", r"_\1", name)
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z0-9])(?=[A-Z][a-z])", "_", name)
    name = re.sub(r"(?<=[a-z])(?=\d+_Bit|\dD(_|$))|(?<=Float8)(?=E)", "_", name)
    return re.sub(r"[^A-Za-z0-9]+", "_", name).strip("_").upper()


def join_symbols(prefix: str, name: str) -> str:
    """Joins two symbols without saying DEBUG twice."""
    return f"{prefix}_{name.removeprefix('DEBUG_') if prefix.endswith('DEBUG') else name}"


def data_lines(path: Path) -> list[str]:
    lines = (line.strip() for line in path.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def known_kinds() -> dict[str, Space]:
    kinds = {}
    for line in data_lines(HERE / "kinds.txt"):
        category, key = line.split()
        owner, _, name = key.rpartition(".")
        symbol = join_symbols(owner, snake(name)) if owner else snake(name)
        kinds[key] = Space(name, symbol, category, owner)
    return kinds


def kind_key(kinds: dict[str, Space], name: str, owner: str, user: str) -> str:
    """Kind names are per file, and a set may borrow the core's."""
    for key in (f"{owner}.{name}", name):
        if key in kinds:
            return key
    raise GeneratorError(
        f"unknown operand kind {name} in {user}: append it to kinds.txt and, unless it is a "
        "plain enum or mask, teach src/parse/operands.c to read it"
    )


def read_item(raw: dict[str, Any], kinds: dict[str, Space], owner: str) -> Item:
    name = raw.get("opname") or raw["enumerant"]
    operands = tuple(
        Operand(
            kind_key(kinds, operand["kind"], owner, name),
            operand.get("quantifier", ""),
            " ".join(operand.get("name", "").split()),
        )
        for operand in raw.get("operands", raw.get("parameters", []))
    )
    singular = [raw["capability"]] if "capability" in raw else []
    return Item(
        name=name,
        value=int(str(raw.get("opcode", raw.get("value"))), 0),
        aliases=raw.get("aliases", []) + FORMER_NAMES.get(name, []),
        operands=operands,
        capabilities=tuple(raw.get("capabilities", singular)),
        extensions=tuple(raw.get("extensions", [])),
        version=raw.get("version", "1.0"),
        last_version=raw.get("lastVersion", ""),
        provisional=raw.get("provisional", False),
        printing_class=raw.get("class", ""),
    )


def read_items(raws: list[dict[str, Any]], kinds: dict[str, Space], owner: str) -> list[Item]:
    """Older grammars give an alias as a second item with the same value."""
    items: dict[int, Item] = {}
    for raw in raws:
        item = read_item(raw, kinds, owner)
        first = items.setdefault(item.value, item)
        if first is not item:
            first.aliases.append(item.name)
            first.capabilities = tuple(dict.fromkeys(first.capabilities + item.capabilities))
            first.extensions = tuple(dict.fromkeys(first.extensions + item.extensions))
    return sorted(items.values(), key=lambda item: item.value)


def read_file(path: Path, kinds: dict[str, Space], instructions: Space) -> dict[str, Any]:
    document: dict[str, Any] = json.loads(path.read_text(encoding="utf-8"))
    owner = instructions.owner
    for raw in document.get("operand_kinds", []):
        kind = kinds[kind_key(kinds, raw["kind"], owner, path.name)]
        if (kind.category, kind.owner) != (raw["category"], owner):
            raise GeneratorError(
                f"unknown operand kind {raw['kind']} in {path.name}: kinds.txt lists no "
                f"{raw['category']} of that name for this file"
            )
        kind.items = read_items(raw.get("enumerants", []), kinds, owner)
    instructions.items = read_items(document["instructions"], kinds, owner)
    return document


def load(headers: Path, release: str) -> Grammar:
    folder = headers / "spirv" / "unified1"
    core_file = folder / "spirv.core.grammar.json"
    if not core_file.is_file():
        raise GeneratorError(f"{core_file} is missing: name SPIRV-Headers' include folder")
    kinds = known_kinds()
    opcodes = Space("Op", "OP", "Instruction")
    core = read_file(core_file, kinds, opcodes)

    unread = set(folder.glob("extinst.*.grammar.json"))
    sets = []
    for source in SET_SOURCES:
        paths = [folder / f"extinst.{name}.grammar.json" for name in source.files]
        sets.append(Space(source.import_name, source.symbol, "Instruction", source.symbol))
        for path in [path for path in paths if path.is_file()][:1]:
            read_file(path, kinds, sets[-1])
        unread -= set(paths)
    if unread:
        raise GeneratorError(f"unknown instruction set {min(unread).name}: add it to SET_SOURCES")

    version = core["major_version"] << 16 | core["minor_version"] << 8
    magic = int(core["magic_number"], 0)
    return Grammar(headers, release, magic, version, core["revision"], opcodes, kinds, sets)
