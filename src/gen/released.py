"""Keeps the list of released names, so that a newer grammar cannot take one away unnoticed."""

import hashlib
import re

from model import HERE, GeneratorError, Grammar, data_lines, known_kinds, known_sets

LIST = HERE / "released.txt"
PREFACE = """\
# Every generated public name, with its value or a hash of its signature.
# `generate.py --record` adds the new ones.
# A name marked provisional carries no promise; it is here for builds from older headers.
"""
CONSTANT = re.compile(r"    (SPVW_\w+) = (\w+),")
WRITER = re.compile(r"static inline (\w+) (spvw_write_\w+)(\(.*\))")
DECODER = re.compile(r"typedef struct (\{.*\}) spvw_(\w+);")  # the fields that it fills
ALIAS = re.compile(r"#define (spvw_\w+) (spvw_\w+)")
PROVISIONAL = "provisional"

Names = dict[str, tuple[str, bool]]  # name: its value, and whether it is provisional


def digest(signature: str) -> str:
    return hashlib.sha256(signature.encode()).hexdigest()[:8]


def names_in(files: dict[str, str]) -> Names:
    names: Names = {}
    for text in (text for path, text in files.items() if path.startswith("include/")):
        provisional = False
        for line in text.splitlines():
            if line.startswith(("#if", "#endif")):
                provisional = "SPVW_ENABLE_PROVISIONAL" in line
            elif found := CONSTANT.fullmatch(line):
                names[found[1]] = (str(int(found[2], 0)), provisional)
            elif found := WRITER.fullmatch(line):
                names[found[2]] = (digest(found[1] + found[3]), provisional)
            elif found := DECODER.fullmatch(line):
                names[f"spvw_decode_{found[2]}"] = (digest(found[1]), provisional)
            elif found := ALIAS.fullmatch(line):
                names[found[1]] = names[found[2]]
    return names


def recorded() -> Names:
    rows = (line.split() for line in data_lines(LIST))
    return {name: (value, PROVISIONAL in marks) for name, value, *marks in rows}


def missing_constants(files: dict[str, str]) -> dict[str, int]:
    """The recorded constants that these files lack."""
    present = names_in(files)
    return {
        name: int(value)
        for name, (value, _) in recorded().items()
        if name.startswith("SPVW_") and name not in present
    }


def new_opcodes(grammar: Grammar) -> set[int]:
    known = {value for name, (value, _) in recorded().items() if name.startswith("SPVW_OP_")}
    return {item.value for item in grammar.opcodes.items if str(item.value) not in known}


def require_all(files: dict[str, str]) -> None:
    present = names_in(files)
    for name, (value, provisional) in recorded().items():
        if not provisional and present.get(name) != (value, False):
            raise GeneratorError(
                f"the released name {name} would vanish or change: see docs/architecture.md"
            )


def record(files: dict[str, str]) -> None:
    lines = (
        f"{name} {value}{f' {PROVISIONAL}' * provisional}\n"
        for name, (value, provisional) in sorted(names_in(files).items())
    )
    LIST.write_text(PREFACE + "".join(lines), encoding="utf-8")


def record_numbers(grammar: Grammar) -> None:
    """Fixes the public numbers of the new kinds and sets."""
    kinds = list(grammar.kinds.items())[len(known_kinds()) :]
    sets = grammar.set_sources[len(known_sets()) :]
    with (HERE / "kinds.txt").open("a", encoding="utf-8") as file:
        file.writelines(f"{kind.category} {key}\n" for key, kind in kinds)
    with (HERE / "sets.txt").open("a", encoding="utf-8") as file:
        file.writelines(f"{s.symbol} | {' '.join(s.imports)} | {s.files[0]}\n" for s in sets)
