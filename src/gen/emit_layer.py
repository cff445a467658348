"""Emits the layer's tables: the properties that it asks for, and Vulkan's SPIR-V extensions."""

from c_text import array, quoted
from model import GeneratorError, Grammar
from vulkan_registry import NEVER, rows

VERSION = "VK_VERSION_1_"
MOST_EXTENSIONS = 2  # in a property_row


def property_row(number: str, byte_size: str, sources: list[str]) -> str:
    minors = [int(name.removeprefix(VERSION)) for name in sources if name.startswith(VERSION)]
    extensions = [quoted(name) for name in sources if not name.startswith(VERSION)]
    if len(extensions) > MOST_EXTENSIONS:
        raise GeneratorError(f"src/layer/properties.c has no room for all of {sources}")
    names = ", ".join(extensions) or "NULL"
    return f"{{{number}, {byte_size}, {min(minors, default=NEVER)}, {{{names}}}}}"


def files(grammar: Grammar) -> dict[str, str]:
    table = (property_row(n, size, sources) for n, size, *sources in rows(grammar, "properties"))
    return {
        "src/layer/generated/properties.inc": array(
            "static const property_row property_rows[]", table
        ),
        "src/layer/generated/extensions.inc": array(
            "static const char *const listed_extensions[]",
            (quoted(name) for name, *_ in rows(grammar, "extension")),
        ),
    }
