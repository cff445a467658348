"""Emits the capabilities and extensions that Vulkan takes, and what enables each on a device."""

from c_text import StringPool, array
from emit_codes import read_groups
from emit_device import FOLDER, choice_of, items_of
from emit_gates import capabilities_by_name
from model import Grammar
from rule_table import all_checks
from vulkan_registry import rows


def declarations(grammar: Grammar) -> tuple[dict[int, list[str]], dict[str, list[str]]]:
    """For each capability and each extension: the least minor version, and then its ways."""
    by_name = capabilities_by_name(grammar)
    capabilities: dict[int, list[str]] = {}
    extensions = {name: row for name, *row in rows(grammar, "extension")}
    for name, minor, *ways in rows(grammar, "capability"):
        if name in by_name:
            needs = by_name[name].extensions
            # vk.xml lists some capabilities without the extension that a module needs for them.
            if by_name[name].version == "None" and extensions.keys().isdisjoint(needs):
                extensions |= {extension: [minor, *ways] for extension in needs}
            least, *others = capabilities.get(by_name[name].value, [minor])
            capabilities[by_name[name].value] = [min(minor, least), *dict.fromkeys(others + ways)]
    return dict(sorted(capabilities.items())), dict(sorted(extensions.items()))


def either(names: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def spelt(source: str) -> str:
    return source.replace("VK_VERSION_1_", "Vulkan 1.")


def wording(ways: list[str], sources: dict[str, list[str]]) -> str:
    """Such as "shaderInt8 (of Vulkan 1.2 or VK_KHR_shader_float16_int8)"."""
    groups: dict[str, list[str]] = {}
    for way in ways:
        item, _, bit = way.partition(":")
        origin = [spelt(source) for source in sources[item] if source != "VK_VERSION_1_0"]
        group = groups.setdefault(f" (of {either(origin)})" if origin else "", [])
        group.append(f"{bit} in {item}" if bit else spelt(item))
    return ", or ".join(either(names) + origin for origin, names in groups.items())


def device_rows(
    grammar: Grammar, rule_name: str, ways: list[list[str]], pool: StringPool
) -> list[str]:
    """Each row has the rule again, with its own ways in the message: see src/parse/rule.h."""
    rule = next(r for check in all_checks() for r in check.rules if r.name == rule_name)
    code = next(c.number for group in read_groups().values() for c in group if c.name == rule.code)
    sources = {item.name: item.sources for item in items_of(grammar)}
    head = f"\1{code:03}000{rule.name}\0{rule.vuid}\0"
    texts = (head + rule.message.replace("{lacking}", wording(own, sources)) for own in ways)
    return [
        f"{{{pool.add(text)}, {choice_of(own)}}}" for text, own in zip(texts, ways, strict=True)
    ]


def files(grammar: Grammar) -> dict[str, str]:
    capabilities, extensions = declarations(grammar)
    extensions = dict(sorted(extensions.items()))  # for a binary search
    names, rules = StringPool(), StringPool()
    text = array(
        "static const registry_row vulkan_capabilities[]",
        (f"{{{value}, {row[0]}}}" for value, row in capabilities.items()),
    )
    text += array(
        "static const registry_row vulkan_extensions[]",
        (f"{{{names.add(name)}, {row[0]}}}" for name, row in extensions.items()),
    )
    ways = ""
    for kind, table in (("capability", capabilities.values()), ("extension", extensions.values())):
        own = device_rows(grammar, f"device-{kind}", [row[1:] for row in table], rules)
        ways += array(f"static const enabling_row {kind}_rows[]", own)
    return {
        "src/client/generated/registry.inc": text
        + names.definition("static const char vulkan_extension_text[]"),
        f"{FOLDER}/enabling.inc": ways
        + rules.definition("static const char enabling_rules[]").replace("\1", "\\001"),
    }
