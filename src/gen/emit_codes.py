"""Emits the error codes' constants, messages and manual page from the files in codes/."""

from dataclasses import dataclass

from c_text import StringPool, array, comment, guarded
from model import HERE, GeneratorError, Grammar, data_lines

HEADER = "include/spvwalk/generated/codes.h"
PAGE = """# Error codes

A call that fails returns a `spvw_status` and fills a `spvw_error`. The error's `code` is one of
those below: `id-out-of-bounds` is `SPVW_CODE_ID_OUT_OF_BOUNDS` in C. Names and numbers are stable.
The wording of messages is not.

| Numbers | Status |
|---|---|
| 1 | `SPVW_ERR_SCRATCH_TOO_SMALL` |
| 2 | `SPVW_ERR_BUFFER_TOO_SMALL` |
| 3 to 99 | `SPVW_ERR_BAD_ARGUMENT`: the call is at fault, not the module |
| 100 to 899 | `SPVW_ERR_INVALID`: the module breaks the specification |
| 900 to 999 | `SPVW_ERR_UNSUPPORTED`: the module may be valid, but cannot be taken here |
"""


@dataclass(frozen=True)
class Code:
    number: int
    name: str
    message: str  # a template: src/print/error.c lists the fields
    meaning: str

    @property
    def constant(self) -> str:
        return "SPVW_CODE_" + self.name.upper().replace("-", "_")


def read_groups() -> dict[str, list[Code]]:
    """A file's first line is its title. The others read: number | name | message | meaning."""
    groups = {}
    for path in (HERE / "codes").glob("*.txt"):
        title, *lines = data_lines(path)
        fields = ([part.strip() for part in line.split("|")] for line in lines)
        groups[title] = [Code(int(n), name, text, meaning) for n, name, text, meaning in fields]
    return dict(sorted(groups.items(), key=lambda group: group[1][0].number))


def files(_: Grammar) -> dict[str, str]:
    groups = read_groups()
    codes = sorted((code for group in groups.values() for code in group), key=lambda c: c.number)
    if len({c.number for c in codes}) < len(codes) or len({c.name for c in codes}) < len(codes):
        raise GeneratorError("two error codes in codes/ share a name or a number")

    lines = "".join(f"    {code.constant} = {code.number},\n" for code in codes)
    header = comment("Why a call failed. docs/generated/errors.md explains each code.")
    header += f"typedef enum spvw_code {{\n    SPVW_CODE_NONE = 0,\n{lines}}} spvw_code;\n"

    pool = StringPool()
    table = [f"{{{c.number}, {pool.add(c.name)}, {pool.add(c.message)}}}" for c in codes]
    messages = array("static const code_row code_rows[]", table)
    messages += pool.definition("static const char code_text[]")

    page = PAGE
    for title, group in groups.items():
        page += f"\n## {title}\n\n| Number | Code | Meaning |\n|---|---|---|\n"
        page += "".join(f"| {code.number} | `{code.name}` | {code.meaning} |\n" for code in group)
    return {
        HEADER: guarded(HEADER, header),
        "src/print/generated/codes.inc": messages,
        "docs/generated/errors.md": page,
    }
