"""Times marrow beside its peers, and prints Markdown tables with the targets.

Every contestant runs in a process of its own. They take turns for several rounds, and each one's
best processor time counts. Peers that are not installed are left out; on Debian they are
libassimp-dev, libtinygltf-dev, libogre-1.12-dev and ogre-1.12-tools.
"""

import argparse
import os
import platform
import re
import sys
import tempfile
from pathlib import Path

from contestants import BUILD, HERE, Failure, build
from crowd import crowd_table
from tables import Bench, Table

MODEL_SUFFIXES = (".glb", ".gltf", ".dae", ".mesh.xml", ".mesh")
SAMPLE_MODELS = HERE.parents[1] / "samples" / "models"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    add = parser.add_argument
    add("models", nargs="*", type=Path, help="real models or folders; default: samples/models")
    add(
        "--only",
        action="append",
        metavar="NAME",
        help="rows whose TABLE/FILE holds NAME, as load/sheet.glb or memory/ or .dae; the tables "
        "are load, cold, characters, binary, memory, growth, frame and crowd",
    )
    add("--rounds", type=int, default=5, metavar="N", help="default: 5")
    add("--slow", action="store_true", help="time Assimp on sheet.mesh.xml too: a minute a round")
    add(
        "--workloads",
        type=Path,
        metavar="FOLDER",
        help="keep and reuse the generated files (1.5 GB)",
    )
    add(
        "-D",
        action="append",
        default=[],
        dest="definitions",
        metavar="NAME=VALUE",
        help="for CMake",
    )
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    for path in arguments.models:
        if not path.exists():
            parser.error(f"{path} does not exist")
    return arguments


def find_models(paths: list[Path]) -> list[Path]:
    models = []
    for path in (given.resolve() for given in paths):
        inside = sorted(
            file for file in path.rglob("*") if file.name.lower().endswith(MODEL_SUFFIXES)
        )
        models += inside if path.is_dir() else [path]
    return models


def describe_machine() -> str:
    information = Path("/proc/cpuinfo")
    name = re.search(
        r"model name\s*: (.*)", information.read_text() if information.exists() else ""
    )
    processor = name[1] if name else platform.machine()
    versions = (BUILD / "versions.txt").read_text()
    return f"{processor}, {os.cpu_count()} cores, {platform.system()}; {versions}."


def print_table(table: Table, names: list[str]) -> bool:
    """Returns whether all the rows could be measured."""
    print(f"\n## {table.name.capitalize()}\n\n{table.caption}\n\n| file | {table.columns} |")
    print("|---" + "|--:" * len(table.columns.split("|")) + "|", flush=True)
    is_complete = True
    for name in names:
        try:
            cells = table.rows[name]()
        except Failure as failure:
            print(f"{name}: {failure}", file=sys.stderr)
            cells, is_complete = ["**fails**"], False
        if cells:
            print(f"| {' | '.join([name, *cells])} |", flush=True)
    return is_complete


def main() -> int:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        workloads = (arguments.workloads or scratch).resolve()
        characters = find_models(arguments.models or [SAMPLE_MODELS])
        bench = Bench(workloads, scratch, characters, arguments.rounds, arguments.slow)
        wanted = arguments.only or [""]
        chosen = [
            (table, [n for n in table.rows if any(w in f"{table.name}/{n}" for w in wanted)])
            for table in [*bench.tables(), crowd_table(characters, arguments.rounds)]
        ]
        if not any(names for _, names in chosen):
            raise SystemExit(f"no row matches {' or '.join(wanted)}")
        print(f"Building in {BUILD.name}/", file=sys.stderr)
        try:
            build(arguments.definitions)
        except Failure as failure:
            raise SystemExit(str(failure)) from None
        print(describe_machine())
        outcomes = [print_table(table, names) for table, names in chosen if names]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
