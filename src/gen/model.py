"""Reads SPIRV-Headers' JSON grammars into the one model that every emitter uses."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from set_names import import_names

HERE = Path(__file__).parent
VENDORS = "ALTERA|AMDX?|ARM|EXT|GOOGLE|HUAWEI|INTEL|KHR|NVX?|QCOM|SAMSUNG|VALVE"
MOST_SETS = 20  # that src/parse/id_codes.h has codes for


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
    imports: tuple[str, ...]  # a final "." makes one a prefix
    files: tuple[str, ...]  # the first that exists is read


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
    set_sources: list[SetSource]  # one for each set
    carried: dict[str, int] = field(default_factory=dict)  # released constants it lacks
    new_opcodes: set[int] = field(default_factory=set)  # those that released.txt lacks
    vulkan: list[str] = field(default_factory=list)  # the lines of vulkan_registry.py's extract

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


def add_kind(kinds: dict[str, Space], key: str, category: str) -> None:
    owner, _, name = key.rpartition(".")
    symbol = join_symbols(owner, snake(name)) if owner else snake(name)
    kinds[key] = Space(name, symbol, category, owner)


def known_kinds() -> dict[str, Space]:
    kinds: dict[str, Space] = {}
    for category, key in map(str.split, data_lines(HERE / "kinds.txt")):
        add_kind(kinds, key, category)
    return kinds


def known_sets() -> list[SetSource]:
    rows = (map(str.split, line.split("|")) for line in data_lines(HERE / "sets.txt"))
    return [SetSource(symbol, tuple(imports), tuple(files)) for (symbol,), imports, files in rows]


def set_sources(folder: Path) -> list[SetSource]:
    """The known sets, then as many new ones as fit. A non-semantic one loses least by waiting."""
    sources = known_sets()
    paths = folder.glob("extinst.*.grammar.json")
    stems = {path.name.removeprefix("extinst.").removesuffix(".grammar.json") for path in paths}
    stems -= {stem for source in sources for stem in source.files}
    for stem in sorted(stems, key=lambda stem: (stem.startswith("nonsemantic."), stem)):
        if len(sources) == MOST_SETS:
            print(f"no code is free for the set {stem}, which stays unknown")
            continue
        imports = import_names(stem, folder)
        symbol = snake(imports[0].removeprefix("NonSemantic.").removeprefix("SPV_"))
        if any(source.symbol == symbol for source in sources):
            symbol = snake(imports[0])
        print(f"taking {' or '.join(imports)} to import the new set {stem}")
        sources.append(SetSource(symbol, imports, (stem,)))
    return sources


def kind_key(kinds: dict[str, Space], name: str, owner: str, user: str) -> str:
    """Kind names are per file, and a set may borrow the core's."""
    for key in (f"{owner}.{name}", name):
        if key in kinds:
            return key
    raise GeneratorError(
        f"unknown operand kind {name} in {user}: append it to kinds.txt, and teach "
        "src/parse/operands.c to read it"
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
        key = f"{owner}.{raw['kind']}" if owner else raw["kind"]
        if key not in kinds and raw["category"] in ("ValueEnum", "BitEnum"):
            add_kind(kinds, key, raw["category"])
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

    sources, sets = set_sources(folder), []
    for source in sources:
        paths = [folder / f"extinst.{name}.grammar.json" for name in source.files]
        sets.append(Space(source.imports[0], source.symbol, "Instruction", source.symbol))
        for path in [path for path in paths if path.is_file()][:1]:
            read_file(path, kinds, sets[-1])

    version = core["major_version"] << 16 | core["minor_version"] << 8
    magic = int(core["magic_number"], 0)
    return Grammar(
        headers, release, magic, version, core["revision"], opcodes, kinds, sets, sources
    )
