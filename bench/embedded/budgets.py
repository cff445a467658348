#!/usr/bin/env python3
"""Reports the flash, static RAM and stack of the reader on a Cortex-M4, beside their budgets.

Flash is what a call adds to an empty program at -Os with --gc-sections, newlib-nano's memcpy and
memset included. Stack is measured under qemu, by painting it and reading every module of
tests/cases and of the folders given, in both byte orders. Exits with 1 if a budget is passed.
"""

import os
import struct
import subprocess
import sys
import tempfile
from array import array
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BOARD = ROOT / "docs/examples/loader"
CPU = ["-mcpu=cortex-m4", "-mthumb"]
OTHER_SETS = (
    "OPENCL;DEBUG;OPENCL_DEBUG;SHADER_DEBUG;AMD_GCN;AMD_BALLOT;AMD_VERTEX;AMD_MINMAX;TOSA;"
    "ARM_MOTION;CLSPV;VKSP;PRINTF;BREAK"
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


def link(library: Path, function: str) -> tuple[Path, int, int]:
    """The program, and its bytes of flash and of static RAM."""
    program = library.with_name("probe.elf")
    sources = [Path(__file__).with_name("probe.c"), BOARD / "board.c", library]
    options = ["-Os", "-nostartfiles", "--specs=nano.specs", "-Wl,--gc-sections"]
    options += [f"-I{ROOT}/include", f"-I{BOARD}", f"-T{BOARD}/board.ld"]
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
        sys.exit("the program accepted no module")
    return stack


def main() -> None:
    rows = [
        ("`spvw_read`", "spvw_read", "", 16384, 512),
        ("`spvw_structure_read`", "spvw_structure_read", "", 40960, 0),
        ("`spvw_read`, GLSL.std.450 alone", "spvw_read", OTHER_SETS, 0, 0),
    ]
    within = True
    print("| Bytes | Flash | Stack | Static RAM |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        modules = Path(scratch, "modules")
        modules.write_bytes(pack_modules([ROOT / "tests/cases", *map(Path, sys.argv[1:])]))
        for title, function, omitted, flash_budget, stack_budget in rows:
            library = build_library(Path(scratch), omitted)
            _, empty_flash, empty_ram = link(library, "")
            program, flash, ram = link(library, function)
            figures = (
                (flash - empty_flash, flash_budget),
                (measure_stack(program, modules), stack_budget),
            )
            cells = (f"{used:,}" + (f" of {most:,}" if most else "") for used, most in figures)
            print(f"| {title} | {' | '.join(cells)} | {ram - empty_ram} |")
            within &= ram == empty_ram and all(not most or used <= most for used, most in figures)
    sys.exit(0 if within else 1)


if __name__ == "__main__":
    main()
