"""Emits the tables that decode operands. src/grammar/tables.h describes their format."""

from dataclasses import dataclass, field
from itertools import pairwise

from c_text import array, comment, guarded, pack_words, rows
from entries import Entries, number
from model import GeneratorError, Grammar, Item, Space

SIZES = "src/grammar/generated/sizes.h"
TABLES = "src/grammar/generated/tables.inc"
NON_SEMANTIC = ("NON_SEMANTIC", "NonSemantic.")
END, REPEAT, OPTIONAL = 0, 0x7F, 0x80
CATEGORIES = {
    "Instruction": "SPVW_CATEGORY_NONE",
    "Id": "SPVW_CATEGORY_ID",
    "Literal": "SPVW_CATEGORY_LITERAL",
    "Composite": "SPVW_CATEGORY_PAIR",
    "ValueEnum": "SPVW_CATEGORY_ENUM",
    "BitEnum": "SPVW_CATEGORY_MASK",
}


@dataclass
class Segment:
    """The rows of the core or of one extended set, which a build may leave out as a whole."""

    name: str
    first_entry: int = 0
    entry_signatures: list[int] = field(default_factory=list)
    signatures: list[bytes] = field(default_factory=list)
    lists: bytes = bytes([END])
    signature_bases: dict[int, int] = field(default_factory=dict)  # by space


def operand_list(grammar: Grammar, space: Space, item: Item) -> bytes:
    encoded = []
    for position, operand in enumerate(item.operands):
        later = item.operands[position + 1 :]
        nested = grammar.kinds[operand.kind].items
        if operand.quantifier == "*" and later:
            raise GeneratorError(f"{item.name} has an operand after a repeated one")
        if operand.quantifier == "?" and not all(other.quantifier for other in later):
            raise GeneratorError(f"{item.name} has a required operand after an optional one")
        if space.category != "Instruction" and any(other.operands for other in nested):
            raise GeneratorError(f"{item.name} has a parameter that takes parameters")
        encoded.append(grammar.kind_number(operand.kind) | (OPTIONAL if operand.quantifier else 0))
        encoded += [REPEAT] * (operand.quantifier == "*")
    return bytes([*encoded, END])


def build_segment(grammar: Grammar, entries: Entries, owner: str) -> Segment:
    spaces = grammar.spaces()
    mine = [e for e, space in enumerate(entries.spaces) if spaces[space].owner == owner]
    segment = Segment(owner or "CORE", mine[0] if mine else len(entries.items))
    base = 0
    for entry in mine:
        item, space = entries.items[entry], entries.spaces[entry]
        if space == 1 or (space > 1 and list(segment.signature_bases) == [0]):
            base = len(segment.signatures)  # the opcodes alone nearly fill a byte
        segment.signature_bases.setdefault(space, base)
        if item is None:
            segment.entry_signatures.append(0)
            continue
        encoded = operand_list(grammar, spaces[space], item)
        if encoded not in segment.signatures[base:]:
            segment.signatures.append(encoded)
        segment.entry_signatures.append(segment.signatures.index(encoded, base) - base + 1)
    if max(segment.entry_signatures, default=0) > 0xFF:
        raise GeneratorError(f"{segment.name} has over 255 operand lists: widen the entries")
    for encoded in sorted(segment.signatures, key=len, reverse=True):
        if encoded not in segment.lists:
            segment.lists += encoded
    return segment


def bases_text(segments: list[Segment]) -> str:
    """Where each segment starts in each table, given the segments that the build keeps."""
    text = "#define KEEP_CORE 1\n"
    for segment in segments[1:]:
        name = segment.name
        text += f"#ifdef SPVW_OMIT_{name}\n#define KEEP_{name} 0\n"
        text += f"#else\n#define KEEP_{name} 1\n#endif\n"
    text += "\nenum {\n    ENTRIES_CORE = 0,\n    SIGNATURES_CORE = 0,\n    LISTS_CORE = 0,\n"
    for before, segment in pairwise(segments):
        sizes = len(before.entry_signatures), len(before.signatures), len(before.lists)
        for table, size in zip(("ENTRIES", "SIGNATURES", "LISTS"), sizes, strict=True):
            text += f"    {table}_{segment.name} = {table}_{before.name} + "
            text += f"KEEP_{before.name} * {size},\n"
    return text + "};\n\n"


def segmented(declaration: str, parts: dict[str, list[str]]) -> str:
    body = "".join(f"#if KEEP_{name}\n{rows(values)}#endif\n" for name, values in parts.items())
    return f"{declaration} = {{\n{body}}};\n\n"


def spaces_text(grammar: Grammar, entries: Entries, segments: list[Segment]) -> str:
    text, first_run = "const spvw_space spvw_spaces[SPVW_SPACE_COUNT] = {\n", 0
    for index, space in enumerate(grammar.spaces()):
        segment = next(s for s in segments if s.name == (space.owner or "CORE"))
        name, run_count = segment.name, len(entries.runs[index])
        text += (
            f"    {{{first_run}, KEEP_{name} * {run_count}, {CATEGORIES[space.category]}, "
            f"KEEP_{name} * ({segment.first_entry} - ENTRIES_{name}), "
            f"SIGNATURES_{name} + {segment.signature_bases.get(index, 0)}}}, /* {space.name} */\n"
        )
        first_run += run_count
    runs = (f"{{{r.first_key}, {r.first_entry}, {r.count}}}" for rs in entries.runs for r in rs)
    return text + "};\n\n" + array("const spvw_run spvw_runs[]", runs)


def imports_text(grammar: Grammar) -> str:
    text = comment(
        "Each row: a count of words; the set; which bits of the last word matter, so that a name "
        "can be a prefix; and the name's words. A count of 0 ends the table."
    )
    values: list[str] = []
    imports = [(source.symbol, name) for source in grammar.set_sources for name in source.imports]
    for symbol, name in [*imports, NON_SEMANTIC]:
        data = name.encode() + (b"" if name.endswith(".") else b"\0")
        words = pack_words(data)
        last_bits = (1 << 8 * (len(data) - 4 * len(words) + 4)) - 1
        values += [str(len(words)), f"SPVW_EXT_SET_{symbol}", *map(hex, [last_bits, *words])]
    return text + array("static const uint32_t import_rows[]", [*values, "0"])


def files(grammar: Grammar) -> dict[str, str]:
    if len(grammar.kinds) >= REPEAT:
        raise GeneratorError("the operand kinds no longer fit in seven bits: widen the lists")
    entries = number(grammar)
    segments = [build_segment(grammar, entries, o) for o in ["", *(s.owner for s in grammar.sets)]]
    text = bases_text(segments) + spaces_text(grammar, entries, segments)
    text += segmented(
        "const uint8_t spvw_entry_signatures[]",
        {s.name: list(map(str, s.entry_signatures)) for s in segments},
    )
    text += segmented(
        "const uint16_t spvw_signature_lists[]",
        {s.name: [f"LISTS_{s.name} + {s.lists.index(e)}" for e in s.signatures] for s in segments},
    )
    text += segmented(
        "const uint8_t spvw_operand_lists[]", {s.name: list(map(str, s.lists)) for s in segments}
    )
    text += imports_text(grammar)

    non_semantic = " | ".join(
        ["1u << SPVW_EXT_SET_NON_SEMANTIC"]
        + [f"1u << SPVW_EXT_SET_{s.symbol}" for s in grammar.sets if "NonSemantic." in s.name]
    ).replace(" | ", " | \\\n     ")
    is_new = " || ".join(f"(opcode) == {opcode}" for opcode in sorted(grammar.new_opcodes))
    sizes = (
        f"#define SPVW_KIND_COUNT {len(grammar.kinds) + 1}\n"
        f"#define SPVW_EXT_SET_COUNT (SPVW_EXT_SET_{grammar.sets[-1].symbol} + 1)\n"
        f"#define SPVW_SPACE_COUNT {len(grammar.spaces())}\n"
        f"#define SPVW_ENTRY_COUNT {len(entries.items)}\n"
        f"#define SPVW_LONGEST_IMPORT_WORDS {max(len(s.name) for s in grammar.sets) // 4 + 1}\n"
        f"#define SPVW_NON_SEMANTIC_SETS \\\n    ({non_semantic})\n"
        "\n/* Whether it is newer than the committed tables, so that no rule knows it. */\n"
        f"#define SPVW_IS_NEW_OPCODE(opcode) ({is_new or 0})\n"
    )
    return {SIZES: guarded(SIZES, sizes), TABLES: text}
