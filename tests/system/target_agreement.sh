# A target's own rules give spirv-val's verdict on aimed changes: they catch at least 99.9% of those
# that it refuses only for the target, and refuse none that it accepts, but for a built-in that is
# repeated in an array of blocks. full_agreement.sh judges the core's rules.
. "$(dirname "$0")/common.bash"
need_shared
need_reference

for env in vulkan1.0 vulkan1.3; do
    "$corpus/../tools/agree" "$spvwalk" "$corpus" --changes aimed --target-env $env --seed 1 \
        --count 4000 --keep $env
    "$spvwalk" check $env 2>by_core || (($? == 1))
    "$spvwalk" check --target-env $env $env 2>by_target || (($? == 1))
    PYTHONPATH=$corpus/../tools python3 -B - $env <<'END'
import re, sys
from pathlib import Path
from reference import CRASHED, Reference

def refusals(name: str) -> dict[Path, str]:
    return {Path(line.split(":")[0]): line for line in open(name, errors="replace")}

core, target = refusals("by_core"), refusals("by_target")
files = [file for file in Path(sys.argv[1]).glob("*.spv") if file not in core]
files = [file for file, fault in zip(files, Reference().faults(files)) if not fault]
faults = dict(zip(files, Reference(sys.argv[1]).faults(files)))
bad = [file for file in files if faults[file] not in ("", CRASHED)]
missed = [f"{file}: {faults[file]}" for file in bad if file not in target]
stricter = [target[file] for file in files if not faults[file] and file in target]
print(f"only for the target: missed {len(missed)} of {len(bad)}, stricter on {len(stricter)}")
assert len(bad) > 100 and len(missed) * 1000 <= len(bad), missed
assert all(re.search("OpEntryPoint-0965[89]", line) for line in stricter), stricter
END
done
