#!/usr/bin/env python3
"""Counts, with callgrind, the machine instructions that each level runs for a SPIR-V instruction.

Exits with 1 if the full level misses its target over all the modules.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from array import array
from pathlib import Path

LEVELS = ("grammar", "structure", "full")
FULL_TARGET = 250
HEADER_WORDS = 5
# Callgrind would count the dynamic linker's work, and each byte of a "rep stosb" or "rep movsb".
ENVIRONMENT = {
    "LD_BIND_NOW": "1",
    "GLIBC_TUNABLES": ":".join(
        f"glibc.cpu.x86_rep_{name}_threshold={1 << 30}" for name in ("stosb", "movsb")
    ),
}


def spirv_instructions(module: Path) -> int:
    words = array("I", module.read_bytes())
    count, at = 0, HEADER_WORDS
    while at < len(words):
        count, at = count + 1, at + (words[at] >> 16)
    return count


def machine_instructions(bench_speed: Path, level: str, modules: Path, profile: Path) -> int:
    callgrind = ["valgrind", "-q", "--tool=callgrind", "--toggle-collect=spvw_check"]
    one_pass = [str(bench_speed), "--rounds", "0", "--only", level, str(modules)]
    command = [*callgrind, f"--callgrind-out-file={profile}", *one_pass]
    subprocess.run(command, check=True, env=os.environ | ENVIRONMENT)
    return int(profile.read_text().rpartition("\ntotals:")[2])


def print_row(name: str, spirv: int, machine: list[int]) -> None:
    print(f"| {name} | {spirv} |", *(f"{count / spirv:.0f} |" for count in machine), flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bench_speed", type=Path, help="the program of that name")
    parser.add_argument("sets", type=Path, nargs="+", metavar="FOLDER_OR_MODULE")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the profiles")
    args = parser.parse_args()

    print("| Machine instructions for each | SPIR-V instructions |", " | ".join(LEVELS), "|")
    print("|---|--:|" + "--:|" * len(LEVELS))
    all_spirv, all_machine = 0, [0] * len(LEVELS)
    with tempfile.TemporaryDirectory() as temporary:
        profiles = args.keep or Path(temporary)
        profiles.mkdir(exist_ok=True)
        for path in args.sets:
            # The benchmark goes first, because it refuses modules that cannot be walked.
            machine = [
                machine_instructions(
                    args.bench_speed.resolve(), level, path, profiles / f"{path.name}.{level}"
                )
                for level in LEVELS
            ]
            spirv = sum(map(spirv_instructions, path.glob("*.spv") if path.is_dir() else [path]))
            print_row(path.name, spirv, machine)
            all_spirv += spirv
            all_machine = [a + b for a, b in zip(all_machine, machine, strict=True)]
    print_row("All", all_spirv, all_machine)
    met = all_machine[LEVELS.index("full")] <= FULL_TARGET * all_spirv
    print(f"\nThe full level's target is {FULL_TARGET} over all{'' if met else ': missed'}.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
