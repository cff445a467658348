"""Reads built_ins.txt, and makes a rule of each of its cells.

"name = STAGES" names some execution models. "BuiltIn: CELL; CELL" starts a row, and indented lines
continue it. A cell reads "VUID TEST", or "VUID TEST in STAGES" if it holds only where an entry
point of those models statically uses the built-in. A VUID of five digits is in the built-in's own
group. A "!" after a VUID, or after the built-in for all of them, makes the rule strict.

    only STAGES             no other model uses it
    never                   it is absent
    needs CAPABILITY/...    the module declares one of these
    Input/Output            it has one of these storage classes
    constant                it is a constant
    f32x3x4, i32[], f32[2]  its type: a scalar, components, columns, and arrays with their length
    TYPE or arrayed         a variable may have one more array, for vertices or primitives
    TYPE per-primitive      a variable must have that array, and a member must be in a Block
    at-most N               its array is no longer
    has DECORATION
    mode MODE               the entry point has this execution mode
    array-size, block-size  the variable has an element for each primitive, where it is the built-in
                            and where that is a member
    indices N MODE          under this mode it has N elements for each primitive
"""

import re
from dataclasses import dataclass, replace
from functools import cache

from model import HERE, GeneratorError, snake
from rule_table import Check, Rule

CLASSES = ("Input", "Output", "UniformConstant")
SCALARS = {"f32": "32-bit float", "i32": "32-bit integer", "int": "integer", "bool": "Boolean"}
TYPE = re.compile(r"(f32|i32|int|bool)(?:x([\d/]+))?(?:x(\d))?((?:\[\d*\])*)(?: (.+))?")


@dataclass(frozen=True)
class Type:
    scalar: str
    counts: tuple[int, ...]  # the numbers of components that it may have
    columns: int
    depth: int  # of arrays
    length: int  # of the outermost, or 0 for any
    arraying: str  # "", "or arrayed" or "per-primitive"

    def __str__(self) -> str:
        noun = SCALARS[self.scalar]
        text = f"{'an' if noun == 'integer' else 'a'} {noun}"
        if self.counts != (1,):
            text = f"a vector of {' or '.join(map(str, self.counts))} {noun}s"
        if self.columns:
            text = f"a matrix of {self.columns} columns, each {text}"
        if self.depth:
            length = f" of {self.length} elements" if self.length else ""
            text = f"an array{' of arrays' * (self.depth - 1)}{length}, each element {text}"
        if self.arraying == "per-primitive":
            return f"{text} in a Block, or a variable with an array of them"
        return text + (", or a variable with an array of those" if self.arraying else "")


@dataclass(frozen=True)
class Test:
    kind: str  # follows TEST_ in built_ins.c
    code: str
    demand: str  # completes "the built-in ..."
    argument: str | Type = "0"  # C, or a type
    count: int = 0
    condition: str = ""


@dataclass(frozen=True)
class Cell:
    test: Test
    stages: tuple[str, ...]  # none for a cell that always holds
    excepts: bool  # it holds in all the other stages instead
    is_strict: bool
    rule: Rule


def listed(names: tuple[str, ...] | list[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def read_type(match: re.Match[str]) -> Type:
    scalar, counts, columns, arrays, arraying = match.groups("")
    lengths = re.findall(r"\[(\d*)\]", arrays)
    return Type(
        scalar,
        tuple(int(count) for count in (counts or "1").split("/")),
        int(columns or 0),
        len(lengths),
        int(lengths[0] or 0) if lengths else 0,
        arraying,
    )


def read_test(text: str) -> Test:
    if match := TYPE.fullmatch(text):
        wanted = read_type(match)
        return Test("TYPE", "built-in-type", f"must be {wanted}", wanted)
    match text.split():
        case ["never"]:
            return Test("NEVER", "target-rule", "must not be used")
        case ["needs", names]:
            demand = f"needs the capability {listed(names.split('/'))}"
            condition = " ".join("!" + name for name in names.split("/"))
            return Test("NEVER", "use-needs-feature", demand, condition=condition)
        case [names] if set(names.split("/")) <= set(CLASSES):
            bits = " | ".join(f"1 << CLASS_{snake(name)}" for name in names.split("/"))
            demand = f"must have the storage class {listed(names.split('/'))}"
            return Test("CLASS", "storage-class", demand, bits)
        case ["constant"]:
            return Test("CONSTANT", "decoration-target", "must be a constant")
        case ["at-most", most]:
            return Test("AT_MOST", "built-in-type", f"must have at most {most} elements", most)
        case ["has", name]:
            demand = f"needs the decoration {name}"
            return Test("HAS", "decoration-missing", demand, f"SPVW_DECORATION_{snake(name)}")
        case ["mode", name]:
            demand = f"needs the execution mode {name}"
            return Test("MODE", "target-rule", demand, f"SPVW_EXECUTION_MODE_{snake(name)}")
        case ["array-size" | "block-size" as kind]:
            demand = "needs an array whose length is that of OutputPrimitivesEXT"
            return Test(snake(kind), "built-in-type", demand)
        case ["indices", count, name]:
            demand = f"must under {name} have {count} times as many elements as OutputPrimitivesNV"
            mode = f"SPVW_EXECUTION_MODE_{snake(name)}"
            return Test("INDICES", "built-in-type", demand, mode, int(count))
    raise GeneratorError(f"built_ins.txt: cannot read the test '{text}'")


def read_cell(built_in: str, text: str, groups: dict[str, tuple[str, ...]]) -> Cell:
    vuid, _, text = text.partition(" ")
    excepts = text.startswith("only ")
    text, _, names = text.replace("only ", "never in ").partition(" in ")
    stages = tuple(stage for name in names.split() for stage in groups.get(name, (name,)))
    is_strict = "!" in built_in + vuid
    built_in, vuid = built_in.rstrip("!"), vuid.rstrip("!")
    test = read_test(text)
    if excepts:
        test = replace(test, demand=f"is only for {listed(stages)} shaders")
    elif stages:
        test = replace(test, demand=f"{test.demand} in {listed(stages)} shaders")
    if stages and text == "never":
        test = replace(test, code="execution-model")
    rule = Rule(
        f"vk-{snake(built_in).lower().replace('_', '-')}-{vuid[-5:]}",
        test.code,
        f"the built-in {built_in} in {{expected-id}} {test.demand}",
        f"VUID-{built_in}-{built_in}-{vuid}" if vuid.isdigit() else f"VUID-{vuid}",
        f"{'strict' * is_strict} {test.condition}".strip(),
    )
    return Cell(test, stages, excepts, is_strict, rule)


@cache
def read_rows() -> dict[str, list[Cell]]:
    groups: dict[str, tuple[str, ...]] = {}
    found: dict[str, list[Cell]] = {}
    text = re.sub(r"#.*", "", (HERE / "built_ins.txt").read_text(encoding="utf-8"))
    for line in filter(None, re.sub(r"\n +", "; ", text).splitlines()):
        if match := re.fullmatch(r"(\w+) = (.+)", line):
            groups[match[1]] = tuple(s for n in match[2].split() for s in groups.get(n, (n,)))
            continue
        name, _, rest = line.partition(": ")
        cells = found.setdefault(name.rstrip("!"), [])
        for cell in (read_cell(name, part, groups) for part in rest.split("; ")):
            twins = sum(other.rule.vuid == cell.rule.vuid for other in cells)
            suffix = f"-{twins + 1}" if twins else ""
            cells.append(replace(cell, rule=replace(cell.rule, name=cell.rule.name + suffix)))
    return found


def checks() -> list[Check]:
    rules = [cell.rule for cells in read_rows().values() for cell in cells]
    return [Check("built_in_table", "shared", ["@end"], "", rules, client="vulkan")]
