"""Emits the capabilities and extensions that each version of Vulkan takes."""

from c_text import StringPool, array
from emit_gates import capabilities_by_name
from model import Grammar
from vulkan_registry import rows


def files(grammar: Grammar) -> dict[str, str]:
    by_name = capabilities_by_name(grammar)
    minors: dict[int, int] = {}
    listed = dict(rows(grammar, "extension"))
    for name, minor in rows(grammar, "capability"):
        if name in by_name:
            needs = by_name[name].extensions
            # vk.xml lists some capabilities without the extension that a module needs for them.
            if by_name[name].version == "None" and listed.keys().isdisjoint(needs):
                listed |= dict.fromkeys(needs, minor)
            value = by_name[name].value
            minors[value] = min(int(minor), minors.get(value, int(minor)))
    pool = StringPool()
    capabilities = (f"{{{value}, {minors[value]}}}" for value in sorted(minors))
    extensions = (f"{{{pool.add(name)}, {minor}}}" for name, minor in sorted(listed.items()))
    text = array("static const registry_row vulkan_capabilities[]", capabilities)
    text += array("static const registry_row vulkan_extensions[]", extensions)
    text += pool.definition("static const char vulkan_extension_text[]")
    return {"src/client/generated/registry.inc": text}
