#!/usr/bin/env python3
"""Reports the flash, static RAM and stack of each level on a Cortex-M4, beside their budgets.

Flash is what a call adds to an empty program at -Os with --gc-sections, newlib-nano's memcpy and
memset included. Stack is measured under qemu, by painting it and reading every module of
tests/cases and of the folders given, in both byte orders. Exits with 1 if a budget is passed.
"""

import argparse
import os
import struct
import subprocess
import sys
import tempfile
from array import array
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
BOARD = ROOT / "docs/examples/loader"
CPU = ["-mcpu=cortex-m4", "-mthumb"]
OTHER_SETS = (
    "OPENCL;DEBUG;OPENCL_DEBUG;SHADER_DEBUG;AMD_GCN;AMD_BALLOT;AMD_VERTEX;AMD_MINMAX;TOSA;"
    "ARM_MOTION;CLSPV;VKSP;PRINTF;BREAK"
)
TARGETS = ("vulkan1.0", "vulkan1.4", "opencl2.2", "opengl4.5")


class Row(NamedTuple):
    title: str
    function: str
    flash_budget: int = 0
    stack_budget: int = 0
    omitted: str = ""
    targets: tuple[str, ...] = ("",)  # the figures are the highest among them


ROWS = (
    Row("`spvw_read`", "spvw_read", 16384, 512),
    Row("`spvw_structure_read`", "spvw_structure_read", 40960),
    Row("The full level", "CHECK_FULL", 327680, 1536),
    Row("The full level, with a target", "CHECK_FULL", 524288, 2048, targets=TARGETS),
    Row("`spvw_read`, GLSL.std.450 alone", "spvw_read", omitted=OTHER_SETS),
)


def run(*command: object) -> str:
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def build_library(folder: Path, omitted: str) -> Path:
    settings = {
        "CMAKE_BUILD_TYPE": "MinSizeRel",
        "CMAKE_SYSTEM_NAME": "Generic",
        "CMAKE_C_COMPILER": "arm-none-eabi-gcc",
        "CMAKE_C_FLAGS": " ".join(CPU),
        "SPVWALK_OMIT_SETS": omitted,
    }
    run("cmake", "-S", ROOT, "-B", folder, *(f"-D{k}={v}" for k, v in settings.items()))
    run("cmake", "--build", folder, "--target", "spvwalk", "--parallel", os.cpu_count())
    return folder / "libspvwalk.a"


def link(library: Path, function: str, target: str = "") -> tuple[Path, int, int]:
    """The program, and its bytes of flash and of static RAM."""
    program = library.with_name("probe.elf")
    sources = [Path(__file__).with_name("probe.c"), BOARD / "board.c", library]
    options = ["-Os", "-nostartfiles", "--specs=nano.specs", "-Wl,--gc-sections"]
    options += [
        f"-I{ROOT}/include",
        f"-I{BOARD}",
        "-Wl,--defsym=flash_size=4M",
        f"-T{BOARD}/board.ld",
    ]
    options += [f'-DTARGET="{target}"'] if target else []
    options += [f"-DREAD={function}"] if function else []
    run("arm-none-eabi-gcc", *CPU, *options, *sources, "-o", program)
    text, data, bss = map(int, run("arm-none-eabi-size", program).splitlines()[1].split()[:3])
    return program, text + data, data + bss


def pack_modules(folders: list[Path]) -> bytes:
    packed = []
    for path in (path for folder in folders for path in sorted(folder.rglob("*.spv"))):
        data = path.read_bytes()
        words = array("I", data + bytes(-len(data) % 4))
        for _ in range(2):
            packed += [struct.pack("<I", len(data)), words.tobytes()]
            words.byteswap()
    return b"".join(packed) + struct.pack("<i", -1)


def measure_stack(program: Path, modules: Path) -> int:
    board = ["-machine", "mps2-an386", "-display", "none", "-semihosting", "-kernel", program]
    output = run("qemu-system-arm", *board, "-device", f"loader,file={modules},addr=0x21000000")
    stack, accepted = map(int, output.split())
    if accepted == 0:
        sys.exit("no module passes, so the stack says little: name a folder of shaders and kernels")
    return stack


def measure(row: Row, folder: Path, modules: Path) -> tuple[int, int, int]:
    """The bytes of flash, of stack and of static RAM."""
    library = build_library(folder, row.omitted)
    _, empty_flash, empty_ram = link(library, "")
    figures = []
    for target in row.targets:
        program, flash, ram = link(library, row.function, target)
        figures.append((flash - empty_flash, measure_stack(program, modules), ram - empty_ram))
    flash, stack, ram = map(max, zip(*figures, strict=True))
    return flash, stack, ram


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="of more modules")
    parser.add_argument("--budgets-only", action="store_true", help="skip the rows that have none")
    chosen = parser.parse_args()
    within = True
    print("| Bytes | Flash | Stack | Static RAM |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        modules = Path(scratch, "modules")
        modules.write_bytes(pack_modules([ROOT / "tests/cases", *chosen.folders]))
        for row in (row for row in ROWS if row.flash_budget or not chosen.budgets_only):
            flash, stack, ram = measure(row, Path(scratch), modules)
            figures = ((flash, row.flash_budget), (stack, row.stack_budget))
            cells = (f"{used:,}" + (f" of {most:,}" if most else "") for used, most in figures)
            print(f"| {row.title} | {' | '.join(cells)} | {ram} |", flush=True)
            within &= ram == 0 and all(not most or used <= most for used, most in figures)
    sys.exit(0 if within else 1)


if __name__ == "__main__":
    main()
