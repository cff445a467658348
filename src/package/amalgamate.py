"""Writes the grammar and structure levels, and error messages, as spvwalk.c and spvwalk.h."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADERS = ("spvwalk/check.h", "spvwalk/value.h")
SOURCES = (
    "grammar/*.c",
    "parse/*.c",
    "structure/*.c",
    "rules/check.c",
    "print/error.c",
    "print/needs.c",
    "print/text.c",
    "package/no_full_level.c",
)
INCLUDE = re.compile(r'#include (?:"(.+)"|<(spvwalk/.+)>)')
DEFINE = re.compile(r"^#define (\w+)", re.MULTILINE)
GUARD = re.compile(r"#ifndef SPVW_\w+_H$")


class Joiner:
    """Replaces each of the project's #include lines with the file that it names."""

    def __init__(self) -> None:
        self.settled: set[str] = set()  # the files already written outside any #if

    def lines(self, name: str, is_conditional: bool = False) -> Iterator[str]:
        """A file under an #if is written each time, and its include guard picks one copy."""
        if name in self.settled:
            return
        if not is_conditional:
            self.settled.add(name)
        folder = "include" if name.startswith("spvwalk/") else "src"
        text = (ROOT / folder / name).read_text(encoding="utf-8")
        conditions: list[bool] = []  # for each open #if, whether it is more than a guard

        yield f"\n/* ---- {folder}/{name} ---- */"
        for line in text.splitlines():
            if line.startswith("#if"):
                conditions.append(not GUARD.match(line))
            elif line.startswith("#endif"):
                conditions.pop()
            if found := INCLUDE.match(line):
                yield from self.lines(found[1] or found[2], is_conditional or any(conditions))
            else:
                yield line
        if name.endswith(".c"):
            yield from (f"#undef {macro}" for macro in dict.fromkeys(DEFINE.findall(text)))


def notice() -> str:
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    lines = [
        "spvwalk's grammar and structure levels. Compile as C11, with -fno-strict-aliasing.",
        "Do not edit. Rebuild with: python3 src/package/amalgamate.py FOLDER",
        "",
        *licence,
    ]
    return "/*\n" + "".join(f" * {line}".rstrip() + "\n" for line in lines) + " */"


def files() -> dict[str, list[str]]:
    joiner = Joiner()
    header = [notice(), "#ifndef SPVW_SINGLE_FILE_H", "#define SPVW_SINGLE_FILE_H"]
    for name in HEADERS:
        header += joiner.lines(name)
    header.append("#endif")

    source = [notice(), "#ifndef SPVW_ENABLE_PROVISIONAL", "#define SPVW_ENABLE_PROVISIONAL"]
    source += ["#endif", '#include "spvwalk.h"']
    source += [
        "#ifdef __clang__ /* which warns of a header's inline function once that is pasted in */",
        '#pragma clang diagnostic ignored "-Wunused-function"',
        "#endif",
    ]
    for pattern in SOURCES:
        for path in sorted((ROOT / "src").glob(pattern)):
            source += joiner.lines(path.relative_to(ROOT / "src").as_posix())
    return {"spvwalk.h": header, "spvwalk.c": source}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write them")
    folder: Path = parser.parse_args().folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, lines in files().items():
            (folder / name).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    except OSError as error:
        sys.exit(f"amalgamate.py: {error}")


if __name__ == "__main__":
    main()
