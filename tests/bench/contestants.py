"""Builds the timed programs, and runs them in turn."""

import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Callable

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build-bench"
CONVERTER = "OgreXMLConverter"
LINKED_SUFFIXES = (".bin", ".xml", ".dae", ".skeleton")

Result = dict[str, float]  # "seconds" and "resident" bytes, and whatever else the program prints
Contestant = Callable[[], Result]


class Failure(Exception):
    """A program could not do what was asked."""


def run(*command: object) -> str:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise Failure(done.stderr.strip() or done.stdout.strip() or f"status {done.returncode}")
    return done.stdout


def build(definitions: list[str]) -> None:
    run("cmake", "-S", HERE, "-B", BUILD, *(f"-D{definition}" for definition in definitions))
    run("cmake", "--build", BUILD, "--parallel", os.cpu_count() or 1)


def program(name: str, seconds: float, *arguments: object) -> Contestant | None:
    """One of programs/, if it was built. It repeats its work for `seconds`, and at least once."""

    def measure() -> Result:
        output = run(BUILD / name, seconds, *arguments)
        lines = [line for line in output.splitlines() if line.startswith("{")]  # Assimp prints too
        return {key: value for line in lines for key, value in json.loads(line).items()}

    return measure if (BUILD / name).exists() else None


def converter(sources: list[Path], folder: Path) -> Contestant | None:
    """OgreXMLConverter, if it is installed. It leaves the binary files in `folder`."""

    def measure() -> Result:
        result = {"seconds": 0.0, "resident": 0.0}
        for source in sources:
            command = [CONVERTER, "-q", "-o", str(source), str(folder / source.stem)]
            quiet = subprocess.DEVNULL
            with subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet) as process:
                _, status, usage = os.wait4(process.pid, 0)
            if status:
                raise Failure(f"{CONVERTER} cannot convert {source.name}")
            result["seconds"] += usage.ru_utime + usage.ru_stime
            result["resident"] = max(result["resident"], usage.ru_maxrss * 1024)
        return result

    return measure if shutil.which(CONVERTER) else None


def race(rounds: int, **contestants: Contestant | None) -> dict[str, Result | Failure]:
    """Each one's fastest round. They take turns, so that a busy spell slows them all."""
    best: dict[str, Result | Failure] = {}
    for _ in range(rounds):
        for name, contestant in contestants.items():
            before = best.get(name)
            if contestant is None or isinstance(before, Failure):
                continue
            try:
                result = contestant()
                if before is None or result["seconds"] < before["seconds"]:
                    best[name] = result
            except Failure as failure:
                best[name] = failure
    return best


@dataclass
class Survey:
    scene: int  # bytes that the finished scene holds
    peak: int  # bytes from marrow's allocator at one time
    files: list[Path]  # the model and what it links to, but for images
    clips: list[str]  # if it has exactly one skin


@cache
def survey(path: Path) -> Survey:
    facts: dict[str, list[str]] = {"scene": [], "peak": [], "file": [], "clip": []}
    for line in run(BUILD / "survey", path).splitlines():
        kind, _, value = line.partition(" ")
        facts[kind].append(value)
    linked = [Path(f) for f in facts["file"][1:] if f.endswith(LINKED_SUFFIXES)]
    return Survey(int(facts["scene"][0]), int(facts["peak"][0]), [path, *linked], facts["clip"])
