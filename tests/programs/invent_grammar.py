"""Adds one of each sort of novelty to the grammar files in a folder, for newer_grammar.sh."""

import json
import sys
from pathlib import Path
from typing import Any


def instruction(name: str, opcode: int, *kinds: str) -> dict[str, Any]:
    operands = [{"kind": each.split()[0], "name": each.split()[-1]} for each in kinds]
    return {"opname": name, "opcode": opcode, "operands": operands}


def kind(name: str, category: str) -> dict[str, Any]:
    values = [{"enumerant": "Red", "value": 1}, {"enumerant": "Blue", "value": 2}]
    return {"kind": name, "category": category, "enumerants": values}


def main() -> None:
    folder = Path(sys.argv[1])
    path = folder / "spirv.core.grammar.json"
    core = json.loads(path.read_text(encoding="utf-8"))
    core["operand_kinds"] += [kind("Hue", "ValueEnum"), kind("Tints", "BitEnum")]
    core["instructions"] += [
        instruction("OpTypePaintEXT", 7100, "IdResult", "Hue"),
        instruction("OpConstantPaintEXT", 7101, "IdResultType", "IdResult", "Tints"),
        instruction("OpDecoratePaintEXT", 7102, "IdRef Target"),
        instruction("OpPaintWithEXT", 7103, "IdRef Function"),
        instruction("OpHitObjectIsPaintedEXT", 7104, "IdRef Paint"),
    ]
    encodings = next(each for each in core["operand_kinds"] if each["kind"] == "FPEncoding")
    encodings["enumerants"].append({"enumerant": "OddEXT", "value": 7105})
    fence = next(each for each in core["instructions"] if each["opname"] == "OpMemoryBarrier")
    fence["operands"].append({"kind": "Tints", "quantifier": "?"})
    path.write_text(json.dumps(core), encoding="utf-8")

    brushes = {
        "instructions": [instruction("Stroke", 1, "Hue", "IdRef Paint")],
        "operand_kinds": [kind("Hue", "BitEnum")],
    }
    path = folder / "extinst.acme.hd-brushes.grammar.json"
    path.write_text(json.dumps(brushes), encoding="utf-8")
    (folder / "AcmeHDBrushes.h").touch()


if __name__ == "__main__":
    main()
