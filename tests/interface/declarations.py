"""Lists what the hand-written public headers declare, one promise a line.

abidiff sees neither macros, inline functions nor the enumerators that no function's type reaches,
and it holds a renamed field harmless. All of these can break a user's source.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]  # of clang's syntax tree

MACRO = re.compile(r"^#define (SPVW_\w+(?:\(.*?\))?) ?(.*)$", re.MULTILINE)
CHANGES_WITH_RELEASES = re.compile(r"SPVW_(VERSION_(?!MAJOR)|SPIRV_|HEADERS_RELEASE)")
PRIVATE = re.compile(r"internal|reserved|SPVW_\w+_H$|SPVW_API")


def clang(include: Path, *options: str) -> str:
    headers = sorted(include.glob("spvwalk/*.h"))
    source = "".join(f"#include <spvwalk/{header.name}>\n" for header in headers)
    skips = ("-DSPVW_GENERATED_DECODERS_H", "-DSPVW_GENERATED_WRITERS_H")  # for speed
    command = ["clang", "-std=c11", f"-I{include}", *skips, *options, "-x", "c", "-"]
    return subprocess.check_output(command, input=source, text=True)


def macros(include: Path) -> Iterator[str]:
    for name, body in MACRO.findall(clang(include, "-E", "-dM")):
        if not PRIVATE.search(name):
            yield f"macro {name}" if CHANGES_WITH_RELEASES.match(name) else f"macro {name} {body}"


def enumerators(enum: Node) -> Iterator[str]:
    value = -1
    for item in enum["inner"]:
        if item["kind"] == "EnumConstantDecl":
            given = [part for part in item.get("inner", []) if part["kind"] != "FullComment"]
            value = constant(given[0]) if given else value + 1
            yield f"enumerator {item['name']} {value}"


def constant(expression: Node) -> int:
    return int(expression["value"]) if "value" in expression else constant(expression["inner"][0])


def fields(record: Node, path: str) -> Iterator[str]:
    """A struct's fields have a position, for initialisers. A union's have none."""
    nested: Node = {}
    position = 0
    for item in record.get("inner", []):
        if item["kind"] == "RecordDecl":
            nested = item
        elif item["kind"] == "FieldDecl":
            name, spelling = f"{path}.{item['name']}", item["type"]["qualType"]
            place = f" #{position}" if record["tagUsed"] == "struct" else ""
            position += 1
            if PRIVATE.search(name):
                continue
            if "(unnamed" in spelling:
                yield f"field {name}{place} {nested['tagUsed']}"
                yield from fields(nested, name)
            else:
                yield f"field {name}{place} {spelling}"


def declarations(include: Path) -> Iterator[str]:
    for node in json.loads(clang(include, "-fsyntax-only", "-Xclang", "-ast-dump=json"))["inner"]:
        kind, name = node["kind"], node.get("name", "")
        if kind == "EnumDecl":
            yield from enumerators(node)
        elif not name.startswith("spvw_") or PRIVATE.search(name):
            continue
        elif kind == "RecordDecl":
            yield from fields(node, name)
        elif kind in ("TypedefDecl", "FunctionDecl"):
            yield f"{kind.removesuffix('Decl').lower()} {name} {node['type']['qualType']}"


def main() -> None:
    include = Path(sys.argv[1])
    generated = "".join(path.read_text() for path in include.glob("spvwalk/generated/*.h"))
    released = set(re.findall(r"^    (SPVW_\w+) = ", generated, re.MULTILINE))
    lines = {f"header {header.name}" for header in include.glob("spvwalk/*.h")}
    lines |= {*macros(include), *declarations(include)}
    print(*sorted(line for line in lines if line.split()[1] not in released), sep="\n")


if __name__ == "__main__":
    main()
