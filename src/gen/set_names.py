"""Derives a new extended instruction set's import names from the name of its grammar file.

The JSON does not hold them. Khronos names a file after its import, in lower case and with hyphens
between some words, so only the case and the version are in doubt. A wrong guess does no harm: the
true name then imports an unknown set, as it did before.
"""

import re
from pathlib import Path

SPELLINGS = ("NonSemantic", "DebugInfo", "OpenCL", "GLSL", "TOSA", "ML", "std")


def letters_of(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]", "", name)


def spelt(word: str) -> str:
    return next((known for known in SPELLINGS if known.lower() == word), word.capitalize())


def cased_as_header(name: str, folder: Path) -> str:
    """Most sets have a C header beside their grammar, whose name keeps the case."""
    for header in sorted(folder.glob("*.h")):
        if letters_of(header.stem).lower() == letters_of(name).lower():
            letters = iter(letters_of(header.stem))
            return "".join(next(letters) if letter.isalnum() else letter for letter in name)
    return name


def import_names(stem: str, folder: Path) -> tuple[str, ...]:
    """The names for extinst.STEM.grammar.json. A stem with no version may take any, or none."""
    if stem.startswith("spv-"):
        _, vendor, *words = stem.split("-")
        return ("_".join(["SPV", vendor.upper(), *words]),)
    parts = ["".join(map(spelt, part.split("-"))) for part in stem.split(".")]
    name = cased_as_header(".".join(parts), folder)
    return (name,) if parts[-1].isdigit() else (f"{name}.", name)
