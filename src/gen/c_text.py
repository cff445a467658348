"""Small helpers for writing C."""

import textwrap
from collections.abc import Iterable


def rows(values: Iterable[object]) -> str:
    """The body of an initialiser, wrapped between values."""
    lines = [""]
    for value in values:
        if lines[-1] and len(lines[-1]) + len(str(value)) > 94:
            lines.append("")
        lines[-1] += f" {value},"
    return "".join(f"   {line}\n" for line in lines if line)


def array(declaration: str, values: Iterable[object]) -> str:
    return f"{declaration} = {{\n{rows(values)}}};\n\n"


def comment(text: str) -> str:
    return "/* " + "\n * ".join(textwrap.wrap(text, 94)) + " */\n"


def guarded(path: str, body: str) -> str:
    """A header's text inside its include guard."""
    name = path.removeprefix("include/spvwalk/").removeprefix("src/")
    guard = "SPVW_" + name.upper().replace("/", "_").replace(".", "_")
    return f"#ifndef {guard}\n#define {guard}\n\n{body.rstrip()}\n\n#endif\n"


def quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("??", "?\\?")
    return '"' + escaped.replace("\0", "\\000") + '"'


def pack_words(data: bytes) -> list[int]:
    """Bytes as a SPIR-V string packs them, the first lowest."""
    return [int.from_bytes(data[i : i + 4], "little") for i in range(0, len(data), 4)]


def string_table(declaration: str, pieces: Iterable[str]) -> str:
    """One string, which may be longer than C promises, with a line for each piece."""
    lines = "\n".join("    " + quoted(piece) for piece in pieces)
    return (
        "#ifdef __GNUC__\n#pragma GCC diagnostic push\n"
        '#pragma GCC diagnostic ignored "-Woverlength-strings"\n#endif\n'
        f"{declaration} =\n{lines};\n"
        "#ifdef __GNUC__\n#pragma GCC diagnostic pop\n#endif\n\n"
    )


class StringPool:
    """Terminated strings, each stored once and named by its offset. Offset 0 is empty."""

    def __init__(self) -> None:
        self.offsets = {"": 0}
        self.size = 1

    def add(self, text: str) -> int:
        if text not in self.offsets:
            self.offsets[text] = self.size
            self.size += len(text.encode()) + 1
        return self.offsets[text]

    def definition(self, declaration: str) -> str:
        return string_table(declaration, (text + "\0" for text in self.offsets))
