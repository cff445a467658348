"""Emits the names of the tools that a module's header can give as its generator."""

from xml.etree import ElementTree

from c_text import StringPool, array
from model import GeneratorError, Grammar


def files(grammar: Grammar) -> dict[str, str]:
    registry = grammar.headers / "spirv" / "spir-v.xml"
    if not registry.is_file():
        raise GeneratorError(f"{registry} is missing: it names the generators")
    names = {
        int(tool.attrib["value"]): f"{tool.attrib['vendor']} {tool.get('tool', '')}".strip()
        for tool in ElementTree.parse(registry).iterfind("ids[@type='vendor']/id")
    }
    pool = StringPool()
    offsets = [pool.add(names.get(number, "")) for number in range(max(names) + 1)]
    text = array("static const uint16_t generator_names[]", offsets)
    text += pool.definition("static const char generator_text[]")
    return {"src/print/generated/generators.inc": text}
