"""Emits test data: what the JSON lists as required for each opcode and enumerant.

It is written out as the JSON has it, apart from the library's gates, so the two check each other.
"""

from emit_instances import instances
from model import Grammar, Item


def minor(version: str) -> str:
    return "NO_VERSION" if version in ("", "None") else version.removeprefix("1.")


def row(name: str, kind: str, item: Item) -> str:
    return (
        f'    {{"{name}", {kind}, {item.value}, {minor(item.version)}, {minor(item.last_version)}, '
        f'"{" ".join(item.capabilities)}", "{" ".join(item.extensions)}"}},\n'
    )


def files(grammar: Grammar) -> dict[str, str]:
    items = {item.name: ("0", item) for item in grammar.opcodes.items}
    for key, space in grammar.kinds.items():
        items |= {f"{key} {item.name}": (grammar.kind_constant(key), item) for item in space.items}

    text = "static const requirement requirements[] = {\n"
    for made in instances(grammar):
        kind, item = items.get(made.name.split(" ", 1)[-1], ("", None))
        if item and (item.capabilities or item.version != "1.0" or item.last_version):
            text += row(made.name, kind, item)
    return {"tests/unit/generated/requirements.inc": text + "};\n"}
