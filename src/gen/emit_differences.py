"""Emits the page of differences from the fields that tests/reference/differences.h describes."""

import re
from pathlib import Path

from model import HERE, GeneratorError, Grammar

PAGE = """# Differences from SPIRV-Tools

These are against 2026.2. Each is a listing in `tests/differences`, and a test holds both tools to
the verdicts below. spvwalk accepts what the specification allows. It refuses what the
specification forbids, unless real compilers write that.
"""
REFERENCES = {"grammar": "spvBinaryParse", "structure": "spirv-val", "full": "spirv-val"}


def read_fields(path: Path) -> dict[str, str]:
    text = path.read_text(encoding="utf-8").replace("\n;   ", " ")
    fields = dict(re.findall(r"^; ([a-z]+): (.+)$", text, re.MULTILINE))
    verdicts = f"{fields.get('reference')}, {fields.get('spvwalk')}"
    if not (
        {"module", "clause"} <= fields.keys()
        and fields.get("level") in REFERENCES
        and re.fullmatch(r"refuses, accepts|accepts, refuses [a-z0-9-]+", verdicts)
    ):
        raise GeneratorError(f"{path.name} needs a module, a level, a clause and opposite verdicts")
    return fields


def files(_: Grammar) -> dict[str, str]:
    paths = sorted((HERE.parents[1] / "tests/differences").glob("*.spvasm"))
    listings = {path.stem: read_fields(path) for path in paths}
    page = PAGE
    for level, reference in REFERENCES.items():
        page += (
            f"\n## The {level} level\n\n| Listing | Module | `{reference}` | spvwalk | Clause |\n"
        )
        page += "|---|---|---|---|---|\n"
        for name, row in sorted(listings.items(), key=lambda item: item[1]["reference"]):
            if row["level"] == level:
                ours = re.sub(r" (.+)", r": `\1`", row["spvwalk"])
                page += f"| `{name}` | {row['module']} | {row['reference']} | {ours} "
                page += f"| {row['clause']} |\n"
    return {"docs/generated/differences.md": page}
