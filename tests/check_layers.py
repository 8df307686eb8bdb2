"""Holds src/ to the layout in docs/architecture.md.

usage: check_layers.py BUILD

BUILD is a build folder with MARROW_SPLIT, whose object files show which file calls which.
"""

import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[1] / "src"
LAYERS = "load.c formats passes build scene anim geometry io base api".split()
OPEN_TO_FORMATS = ("formats/", "build/front_end.h", "io/", "base/", "api/")
MOST_FILES_IN_A_FOLDER = 24

# For each file, the files that it includes or calls. Paths are relative to src/.
Uses = dict[str, set[str]]


def read_includes() -> Uses:
    return {
        path.relative_to(SOURCES).as_posix(): {
            name
            for name in re.findall(r'^#include "(.+)"', path.read_text(), re.MULTILINE)
            if (SOURCES / name).exists()
        }
        for path in sorted(SOURCES.rglob("*.[ch]"))
    }


def read_calls(build: Path) -> Uses:
    objects = build / "CMakeFiles/marrow_parts.dir/src"
    names = [path.relative_to(SOURCES).as_posix() + ".o" for path in sorted(SOURCES.rglob("*.c"))]
    listing = subprocess.check_output(["nm", "-APg", *names], cwd=objects, text=True)
    symbols = re.findall(r"^(.+)\.o: (\w+) (\w)", listing, re.MULTILINE)
    homes = {symbol: file for file, symbol, kind in symbols if kind != "U"}
    calls: Uses = {}
    for file, symbol, kind in symbols:
        if kind == "U" and symbol in homes:
            calls.setdefault(file, set()).add(homes[symbol])
    return calls


def depth(file: str) -> int:
    return LAYERS.index(file.split("/")[0])


def format_of(file: str) -> str | None:
    found = re.match(r"formats/(\w+)/", file)
    return found[1] if found else None


def direction_faults(uses: Uses, verb: str) -> Iterator[str]:
    for file, others in uses.items():
        for other in sorted(others):
            if depth(other) < depth(file):
                yield f"{file} {verb} {other}, which is above it"
            elif format_of(file) and format_of(other) not in (None, format_of(file)):
                yield f"{file} {verb} {other}, which belongs to another format"
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        yield "a circle: " + f" {verb} ".join(reversed(error.args[1]))


def front_end_faults(includes: Uses) -> Iterator[str]:
    for file, headers in includes.items():
        for header in sorted(headers):
            if file.startswith("formats/") and not header.startswith(OPEN_TO_FORMATS):
                yield f"{file} includes {header}: a front-end has build/front_end.h"
    behind_the_door = ["build/front_end.h"]
    for header in behind_the_door:
        behind_the_door += includes[header] - set(behind_the_door)
    if "build/builder.h" in behind_the_door:
        yield "build/front_end.h leads to build/builder.h: the builder must stay opaque"


def crowded_folders(includes: Uses) -> Iterator[str]:
    for folder, count in Counter(Path(file).parent for file in includes).items():
        if count > MOST_FILES_IN_A_FOLDER:
            yield f"{folder} has {count} files: split it by job"


def main() -> int:
    includes = read_includes()
    faults = [
        *direction_faults(includes, "includes"),
        *direction_faults(read_calls(Path(sys.argv[1])), "calls"),
        *front_end_faults(includes),
        *crowded_folders(includes),
    ]
    for fault in faults:
        print(f"src/: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
