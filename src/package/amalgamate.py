"""Writes the whole library as spvwalk.c and spvwalk.h, which compile as C and as C++."""

import argparse
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import c_names
import cplusplus
from c_tokens import Code, tokens

ROOT = Path(__file__).resolve().parents[2]
ALWAYS = ""
MESSAGES = ("print/error.c", "print/needs.c", "print/text.c")
# The sources that each condition brings, as a file or a folder. The first match counts.
PARTS = {
    ALWAYS: ("grammar", "parse", "structure", "rules/check.c", *MESSAGES),
    "!SPVW_HAS_FULL_LEVEL": ("package/no_full_level.c",),
    "SPVW_HAS_QUERIES": ("module",),
    "SPVW_HAS_FULL_LEVEL": ("rules",),
    "SPVW_HAS_TARGETS": ("client",),
    "SPVW_HAS_TEXT": ("print",),
    "SPVW_HAS_EDITS": ("write",),
    "SPVW_HAS_ASSEMBLER": ("assemble",),
}
MUTATOR_HEADERS = ("mutate.h", "reduce.h")
LARGE_HEADERS = ("decoders.h", "writers.h")  # which come only with the edits
KEYWORDS = re.compile(  # of C++ alone
    "and|and_eq|asm|bitand|bitor|catch|class|compl|concept|consteval|constexpr|constinit|decltype"
    "|delete|explicit|export|friend|mutable|namespace|new|noexcept|not|not_eq|operator|or|or_eq"
    "|private|protected|public|requires|template|this|throw|try|typeid|typename|using|virtual|xor"
)
TAKEN = re.compile(  # by the C library's headers, which another file may bring or C++ may widen
    "abs|basename|div|exit|free|getline|index|link|random|read|remove|rename|rewind|select|system"
)

INCLUDE = re.compile(r'^#include (?:"(.+)"|<(spvwalk/.+)>).*\n', re.MULTILINE)
GUARDED = re.compile(r"(.*?)#ifndef (SPVW_\w+_H)\n#define \2\n(.*)#endif\n", re.DOTALL)


def path_of(name: str) -> str:
    return f"include/{name}" if name.startswith("spvwalk/") else f"src/{name}"


def included(match: re.Match[str]) -> str:
    return match[1] or match[2]


def read(name: str) -> str:
    """A file with its .inc files pasted in, and without the guard that one copy does not need."""
    text = (ROOT / path_of(name)).read_text(encoding="utf-8")
    if guarded := GUARDED.fullmatch(text):
        text = guarded[1] + guarded[3]
    return INCLUDE.sub(lambda m: read(included(m)) if included(m).endswith(".inc") else m[0], text)


@dataclass(eq=False)
class File:
    name: str
    text: str
    code: Code
    scope: cplusplus.Scope  # what it declares itself
    sees: list["File"]  # the headers that it includes, at any depth
    spelling: dict[str, set[int]]  # as for c_names.fix_spelt
    conditions: set[str] = field(default_factory=set)  # it is compiled if any of them holds
    new_names: dict[str, str] = field(default_factory=dict)  # for some that it declares

    @property
    def is_public(self) -> bool:
        return self.name.startswith("spvwalk/")


@cache
def load(name: str) -> File:
    text = read(name)
    headers = [load(included(match)) for match in INCLUDE.finditer(text)]
    sees = dict.fromkeys(seen for header in headers for seen in (*header.sees, header))
    spelling = {macro: at for header in headers for macro, at in header.spelling.items()}
    code = [] if name.endswith(LARGE_HEADERS) else tokens(text)
    c_names.fix_members(code)
    c_names.fix_spelt(code, spelling)
    return File(name, text, code, cplusplus.Scope(code), list(sees), spelling)


def find_sources() -> list[File]:
    sources: list[File] = []
    for condition, places in PARTS.items():
        for place in (ROOT / "src" / place for place in places):
            paths = [place] if place.is_file() else place.rglob("*.c")
            for name in sorted(path.relative_to(ROOT / "src").as_posix() for path in paths):
                source = load(name)
                if source not in sources:
                    sources.append(source)
                    for file in (source, *source.sees):
                        file.conditions.add(condition)
    return sources


def find_public_headers() -> list[File]:
    names = sorted(path.name for path in (ROOT / "include/spvwalk").glob("*.h"))
    headers = []
    for name in (name for name in names if name not in MUTATOR_HEADERS):
        headers.append(header := load(f"spvwalk/{name}"))
        for file in (header, *header.sees):
            file.conditions.add("SPVW_HAS_EDITS" if name in LARGE_HEADERS else ALWAYS)
    return headers


def separate_names(files: list[File]) -> None:
    """Gives a new name to each that would clash once the files share a scope."""
    owners: dict[str, list[File]] = defaultdict(list)
    staying: set[tuple[str, File]] = set()
    users: dict[str, set[File]] = defaultdict(set)
    for file in files:
        declared = dict(c_names.declarations(file.code)) | dict.fromkeys(file.scope.macros, False)
        for name, is_external in declared.items():
            if is_external or file.is_public:
                staying.add((name, file))
            owners[name].append(file)
        for token in file.code:
            users[token.text].add(file)

    for name, declaring in owners.items():
        # A file that includes another's declaration only defines it, or declares it again.
        first = [file for file in declaring if set(declaring).isdisjoint(file.sees)]
        for file in first:
            if (name, file) in staying:
                continue
            if len(first) > 1 or TAKEN.fullmatch(name) or leaks(name, file, users[name]):
                place = re.sub(r"\W", "_", file.name.removesuffix(".c"))
                file.new_names[name] = f"{name}_in_{place}"


def leaks(name: str, file: File, users: set[File]) -> bool:
    """Whether it is a header's macro, and a file without that header has the same word."""
    is_macro = file.name.endswith(".h") and name in file.scope.macros
    return is_macro and any(
        user is not file and file not in user.sees and user not in file.sees for user in users
    )


def final_text(file: File) -> str:
    if file.is_public:
        return file.text
    names = {old: new for seen in (*file.sees, file) for old, new in seen.new_names.items()}
    try:
        code = cplusplus.rewritten(file.code, file.scope.with_all(f.scope for f in file.sees))
    except ValueError as error:
        sys.exit(f"amalgamate.py: {path_of(file.name)}: an array's designator: {error}")
    words = []
    for token in code:
        word = token.text if token.is_fixed else names.get(token.text, token.text)
        words += [token.space, f"{word}_" if KEYWORDS.fullmatch(word) else word]
    if file.name.endswith(".c"):
        words += [f"#undef {names.get(macro, macro)}\n" for macro in file.scope.macros]
    return "".join(words)


def pieces(file: File, written: set[File]) -> Iterator[tuple[File, str]]:
    """The text of a header, and in their places that of the headers which are not yet written."""
    if file not in written:
        written.add(file)
        text, start = f"\n/* ---- {path_of(file.name)} ---- */\n{final_text(file)}", 0
        for match in INCLUDE.finditer(text):
            yield file, text[start : match.start()]
            yield from pieces(load(included(match)), written)
            start = match.end()
        yield file, text[start:]


def source_pieces(sources: list[File], written: set[File]) -> Iterator[tuple[File, str]]:
    """Every header comes first, since a source may include one under an #if."""
    for source in sources:
        for match in INCLUDE.finditer(source.text):
            yield from pieces(load(included(match)), written)
    for source in sources:
        yield source, "".join(text for _, text in pieces(source, written))


def joined(all_pieces: Iterator[tuple[File, str]]) -> str:
    """The pieces, each under its file's condition."""
    texts, present = [], ALWAYS
    for file, text in all_pieces:
        wanted = ALWAYS if ALWAYS in file.conditions else " || ".join(sorted(file.conditions))
        if wanted != present and text.strip():
            texts += ["#endif\n" if present else "", f"#if {wanted}\n" if wanted else ""]
            present = wanted
        texts.append(text)
    return "".join(texts) + ("#endif\n" if present else "")


def notice() -> str:
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    lines = [
        "spvwalk, as two files. Compile as C11 or as C++, with -fno-strict-aliasing.",
        "Do not edit. Rebuild with: python3 src/package/amalgamate.py FOLDER",
        "",
        *licence,
    ]
    return "/*\n" + "".join(f" * {line}".rstrip() + "\n" for line in lines) + " */\n"


def files() -> dict[str, str]:
    sources, public = find_sources(), find_public_headers()
    everything = {seen for file in sources for seen in (file, *file.sees)}
    separate_names(sorted(everything, key=lambda file: file.name))

    written: set[File] = set()
    header = joined(piece for file in public for piece in pieces(file, written))
    source = joined(source_pieces(sources, written))
    return {
        "spvwalk.h": notice() + read("package/drop_in.h.in").replace("@HEADERS@\n", header),
        "spvwalk.c": notice() + read("package/drop_in.c.in").replace("@SOURCES@\n", source),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write them")
    folder: Path = parser.parse_args().folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files().items():
            (folder / name).write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        sys.exit(f"amalgamate.py: {error}")


if __name__ == "__main__":
    main()
