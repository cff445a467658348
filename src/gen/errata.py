"""Corrects the grammar where errata.ini says that the JSON is wrong."""

from configparser import ConfigParser

from model import HERE, Grammar, Item, Operand


def listed(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part]


def operand(text: str) -> Operand:
    form, _, name = text.partition(" ")
    kind = form.rstrip("?*")
    return Operand(kind, form.removeprefix(kind), name)


def named(items: list[Item], name: str) -> list[Item]:
    """Older headers may have none."""
    return [item for item in items if name in (item.name, *item.aliases)]


def correct(grammar: Grammar) -> None:
    errata = ConfigParser()
    errata.read_string((HERE / "errata.ini").read_text(encoding="utf-8"))
    for title in errata.sections():
        wrong, right = listed(errata[title]["wrong"]), listed(errata[title]["right"])
        kind, _, name = title.rpartition(" ")
        for item in named((grammar.kinds[kind] if kind else grammar.opcodes).items, name):
            if kind and list(item.capabilities) == wrong:
                item.capabilities = tuple(right)
            elif not kind and [each.kind + each.quantifier for each in item.operands] == wrong:
                item.operands = tuple(map(operand, right))
