"""Emits the hash table in which src/assemble/keywords.h finds the grammar's names."""

from c_text import array, guarded
from emit_names import named_values
from model import GeneratorError, Grammar

HEADER = "src/assemble/generated/keyword_hash.h"
MULTIPLIER = 0x9E3779B97F4A7C15


def token_hash(name: str) -> int:
    """As src/assemble/scanner.c has it: of the length and the first and last eight bytes."""
    data = name.encode()
    head, tail = (int.from_bytes(end.rjust(8, b"\0"), "little") for end in (data[:8], data[-8:]))
    return (head * MULTIPLIER + tail + len(data)) * MULTIPLIER % 2**64 >> 32


def files(grammar: Grammar) -> dict[str, str]:
    names = [
        (number, name)
        for number, space in enumerate(grammar.spaces())
        for name in named_values(space)
    ]
    bits = (len(names) * 4 // 3).bit_length()
    slots = ["{0, 0, 0}"] * 2**bits
    free = set(range(2**bits))
    # The core's old names are its common ones, and those that come first get their own slots.
    values = [value for space in grammar.spaces() for value in named_values(space).values()]
    for index in sorted(range(len(names)), key=lambda index: values[index]):
        space, name = names[index]
        if len(name) > 0xFF or not name.replace("_", "").isalnum():
            raise GeneratorError(f"the assembler cannot read the name {name}")
        slot = (token_hash(name) >> 32 - bits) + space
        while slot % 2**bits not in free:
            slot += 1
        free.remove(slot % 2**bits)
        slots[slot % 2**bits] = f"{{{index}, {space}, {len(name)}}}"
    constants = f"#define SPVW_HASH_MULTIPLIER {MULTIPLIER:#x}u\n#define SPVW_KEYWORD_BITS {bits}\n"
    return {
        HEADER: guarded(HEADER, constants),
        "src/assemble/generated/keywords.inc": array("const spvw_keyword spvw_keywords[]", slots),
    }
