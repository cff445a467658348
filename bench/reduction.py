#!/usr/bin/env python3
"""Compares `spvwalk reduce` with spirv-reduce: the size that each ends at, and its tries.

Each module is reduced under each test of interest that it passes. spvwalk keeps it valid for
Vulkan 1.3, and spirv-reduce, which takes no target, for plain SPIR-V. A test is a shell command on
the candidate, $1, which also counts its own runs. spirv-reduce has no limit on steps.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

TARGET = "vulkan1.3"
LISTING = 'spirv-dis --raw-id "$1"'
TESTS = {
    "One instruction": f"{LISTING} | grep -q ' OpExtInst '",
    "Two instructions": f"[ $({LISTING} | grep -oE 'Op(FMul|AccessChain) ' | "
    "sort -u | wc -l) = 2 ]",
    "A loop": f"{LISTING} | grep -q OpLoopMerge",
    "Survives spirv-opt": 'spirv-opt --eliminate-dead-code-aggressive "$1" -o - | '
    "spirv-dis --raw-id | grep -qE 'Op(Dot|FDiv|ImageSample)'",
}


def reduce(command: list[str], folder: Path) -> tuple[int, int]:
    """Gives the output's bytes, and how often the test ran."""
    (folder / "tries").write_bytes(b"")
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    subprocess.run(["spirv-val", "out.spv"], cwd=folder, check=True)
    return (folder / "out.spv").stat().st_size, (folder / "tries").stat().st_size


def compare(spvwalk: Path, module: Path, test: str, folder: Path) -> tuple[int, ...] | None:
    script = folder / "interesting"
    script.write_text(f"#!/bin/sh\necho >>tries\n{test}\n")
    script.chmod(0o755)
    if subprocess.run([script, module], cwd=folder, check=False).returncode != 0:
        return None
    common = [os.fspath(module), "-o", "out.spv"]
    ours = reduce(
        [os.fspath(spvwalk), "reduce", f"--target-env={TARGET}", *common, "--", "./interesting"],
        folder,
    )
    try:
        theirs = reduce(
            ["spirv-reduce", "--step-limit=1000000", *common, "--", "./interesting"], folder
        )
    except subprocess.CalledProcessError:
        print(f"{module.name} is left out: spirv-reduce failed", file=sys.stderr)
        return None
    return ours[0], theirs[0], ours[1], theirs[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spvwalk", type=Path, help="the program")
    parser.add_argument("modules", type=Path, nargs="+")
    args = parser.parse_args()
    print("| Test of interest | Modules | Bytes | spirv-reduce's | Tries | spirv-reduce's | Lost |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    all_lost = 0
    for name, test in TESTS.items():
        with tempfile.TemporaryDirectory() as folder:
            found = [
                compare(args.spvwalk.resolve(), module.resolve(), test, Path(folder))
                for module in args.modules
            ]
        rows = [row for row in found if row is not None]
        lost = sum(row[0] > row[1] or row[2] >= row[3] for row in rows)
        means = " | ".join(f"{sum(column) / len(rows):,.0f}" for column in zip(*rows, strict=True))
        print(f"| {name} | {len(rows)} | {means} | {lost} |", flush=True)
        all_lost += lost
    sys.exit(all_lost != 0)


if __name__ == "__main__":
    main()
