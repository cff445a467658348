"""Emits the public constants: opcodes, enumerants, mask bits, kinds and extended instructions."""

from c_text import comment, guarded
from model import GeneratorError, Grammar, Space

CORE = "include/spvwalk/generated/constants.h"
EXTENDED = "include/spvwalk/generated/ext_constants.h"


def enum_text(space: Space, seen: dict[str, int]) -> str:
    lines = []
    for item in space.items:
        value = f"0x{item.value:X}" if space.category == "BitEnum" else str(item.value)
        names = []
        for name in map(space.constant, [item.name, *item.aliases]):
            if name not in seen:
                names.append(f"    {name} = {value},\n")
            if seen.setdefault(name, item.value) != item.value:
                raise GeneratorError(f"two values would share the name {name}")
        text = "".join(names)
        lines.append(
            f"#ifdef SPVW_ENABLE_PROVISIONAL\n{text}#endif\n" if item.provisional else text
        )
    title = "Opcodes" if space.symbol == "OP" else space.name
    return f"{comment(title)}enum {{\n{''.join(lines)}}};\n\n" if lines else ""


def numbered(title: str, type_name: str, names: list[str]) -> str:
    lines = "".join(f"    {name} = {value},\n" for value, name in enumerate(names))
    return f"{comment(title)}typedef enum {type_name} {{\n{lines}}} {type_name};\n\n"


def files(grammar: Grammar) -> dict[str, str]:
    core = comment(
        "The constants of the core grammar. Those that Khronos marks provisional may be renamed "
        "or removed: define SPVW_ENABLE_PROVISIONAL to see them."
    )
    core += (
        f"\n#define SPVW_MAGIC 0x{grammar.magic:08X}u\n"
        f"#define SPVW_SPIRV_VERSION 0x{grammar.version:08X}u\n"
        f"#define SPVW_SPIRV_REVISION {grammar.revision}u\n"
        f'#define SPVW_HEADERS_RELEASE "{grammar.release}"\n\n'
    )
    kinds = ["SPVW_KIND_NONE", *map(grammar.kind_constant, grammar.kinds)]
    core += numbered("Operand kinds", "spvw_kind", kinds)
    sets = ["NONE", "UNKNOWN", "NON_SEMANTIC", *(space.symbol for space in grammar.sets)]
    core += numbered(
        "Extended instruction sets. UNKNOWN is a set that this grammar lacks, and NON_SEMANTIC "
        'one of those whose name begins with "NonSemantic.".',
        "spvw_ext_set",
        [f"SPVW_EXT_SET_{name}" for name in sets],
    )
    extended = comment("The constants of the extended instruction sets.") + "\n"
    seen: dict[str, int] = {}
    for space in grammar.spaces():
        if space.owner:
            extended += enum_text(space, seen)
        else:
            core += enum_text(space, seen)
    if grammar.carried:
        lines = "".join(f"    {name} = {value},\n" for name, value in grammar.carried.items())
        core += f"{comment('Names from newer headers. The tables lack them.')}enum {{\n{lines}}};\n"
    return {CORE: guarded(CORE, core), EXTENDED: guarded(EXTENDED, extended)}
