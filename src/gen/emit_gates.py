"""Emits what each item of the grammar requires. src/check/gates.h describes the format."""

from dataclasses import dataclass

from c_text import StringPool, array, guarded
from entries import number
from model import HERE, GeneratorError, Grammar, Item, Space, data_lines

HEADER = "src/check/generated/features.h"
NO_VERSION = 0xF

# Extensions that rules name. Each gets a constant, even from headers that lack it.
NAMED_IN_RULES = "extensions.txt"


@dataclass(frozen=True)
class Gate:
    first_minor: int = 0
    last_minor: int = NO_VERSION
    capabilities: tuple[str, ...] = ()
    extensions: tuple[str, ...] = ()


def capability_values(grammar: Grammar) -> dict[str, int]:
    items = grammar.kinds["Capability"].items
    return {name: item.value for item in items for name in [item.name, *item.aliases]}


def implied_capabilities(grammar: Grammar, item: Item) -> tuple[str, ...]:
    by_name = {n: i for i in grammar.kinds["Capability"].items for n in [i.name, *i.aliases]}
    found = list(item.capabilities)
    for name in found:
        found += [other for other in by_name[name].capabilities if other not in found]
    return tuple(found)


def minor(version: str) -> int:
    return NO_VERSION if version in ("", "None") else int(version.split(".")[1])


def gate_of(grammar: Grammar, space: Space, item: Item) -> Gate:
    """What the item needs in practice, which is not always all that the JSON lists."""
    first, last = minor(item.version), minor(item.last_version)
    capabilities, extensions = item.capabilities, item.extensions
    if space.owner:
        # An import stands in for its extension, and only GLSL.std.450's capabilities are enforced.
        return Gate(capabilities=capabilities if space.owner == "GLSL" else ())
    if space.name == "Capability":
        capabilities = implied_capabilities(grammar, item)
    elif space.name == "BuiltIn" and item.name in ("PointSize", "ClipDistance", "CullDistance"):
        capabilities = ()  # compilers declare these in gl_PerVertex whether used or not
    elif space is grammar.opcodes and capabilities and item.name != "OpTerminateInvocation":
        first = 0  # the capability has a gate of its own
    if first == 0 or (first == NO_VERSION and not extensions):
        first, extensions = 0, ()
    return Gate(first, last, capabilities, extensions)


def extension_names(grammar: Grammar) -> list[str]:
    """By length, as the library searches them."""
    names = {name for s in grammar.spaces() for item in s.items for name in item.extensions}
    names |= set(data_lines(HERE / NAMED_IN_RULES))
    return sorted(names, key=lambda name: (len(name), name))


def gates_text(grammar: Grammar, extensions: list[str]) -> str:
    entries, spaces = number(grammar), grammar.spaces()
    values = capability_values(grammar)
    offsets, words = {Gate(): 0}, [NO_VERSION << 4]
    by_entry = []
    for item, space in zip(entries.items, entries.spaces, strict=True):
        gate = gate_of(grammar, spaces[space], item) if item else Gate()
        if gate not in offsets:
            capabilities = list(dict.fromkeys(values[name] for name in gate.capabilities))
            if max(len(capabilities), len(gate.extensions)) > 0xF:
                raise GeneratorError(f"{gate} lists over 15 alternatives: widen the gates")
            offsets[gate] = len(words)
            counts = len(gate.extensions) << 12 | len(capabilities) << 8
            words += [counts | gate.last_minor << 4 | gate.first_minor, *capabilities]
            words += [extensions.index(name) + 1 for name in gate.extensions]
        by_entry.append(offsets[gate])
    while by_entry[-1] == 0:
        by_entry.pop()
    return array("static const uint16_t entry_gates[]", by_entry) + array(
        "static const uint16_t gate_words[]", words
    )


def extensions_text(extensions: list[str]) -> str:
    pool = StringPool()
    offsets = [0, *(pool.add(name) for name in extensions)]
    lengths = range(len(extensions[-1]) + 2)
    firsts = (1 + sum(len(name) < length for name in extensions) for length in lengths)
    return (
        array("static const uint16_t extension_offsets[SPVW_EXTENSION_COUNT]", offsets)
        + array("static const uint16_t first_extension_of_length[]", firsts)
        + pool.definition("static const char extension_text[]")
    )


def files(grammar: Grammar) -> dict[str, str]:
    extensions = extension_names(grammar)
    eighths = sorted({value // 8 for value in capability_values(grammar).values()})
    if len(eighths) > 0xFF or eighths[-1] * 8 > 0xFFFF:
        raise GeneratorError("the capabilities outgrew their tables: widen them")
    places = (eighths.index(e) + 1 if e in eighths else 0 for e in range(eighths[-1] + 1))

    constants = "".join(f"    SPVW_EXTENSION_{name[4:].upper()},\n" for name in extensions)
    header = (
        f"#define SPVW_CAPABILITY_END {(eighths[-1] + 1) * 8}\n"
        f"#define SPVW_CAPABILITY_BYTES {len(eighths) + 1}\n\n"
        "typedef enum spvw_extension {\n    SPVW_EXTENSION_UNKNOWN,\n"
        f"{constants}    SPVW_EXTENSION_COUNT\n}} spvw_extension;\n"
    )
    features = array("const uint8_t spvw_capability_bytes[SPVW_CAPABILITY_END / 8]", places)
    return {
        HEADER: guarded(HEADER, header),
        "src/check/generated/features.inc": features + extensions_text(extensions),
        "src/check/generated/gates.inc": gates_text(grammar, extensions),
    }
