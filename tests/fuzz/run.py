"""Runs the fuzz targets of a build, with the models of the tests as seeds."""

import argparse
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TARGETS = ("gltf", "collada", "ogre", "ogre_binary", "material", "zip", "base64", "number", "clip")
SOURCES = Path(__file__).resolve().parents[2] / "src"
LONGEST_INPUT = 16384
DICTIONARY_SOURCES = {"gltf": "gltf", "collada": "collada", "ogre": "ogre", "material": "ogre"}
EXTRA_WORDS = ("-1", "1e38", "1e-38", "4294967295", "65536", "NaN", "1,5", "<![CDATA[", "&#38;")
NUMBER_SEEDS = (b"0 1 -1.5 2e-3 16777217 3.4028235e38 1.4e-45 0,5 -1.#IND00", b"12 345 6789 " * 20)


def seeds_in(bundle: bytes) -> Iterator[tuple[str, bytes]]:
    """The targets that a test's files are good for, each with its part of them."""
    model, *linked = bundle.split(b"\n==> ")
    if model.startswith(b"PK"):
        yield "zip", model
    elif model[2:].startswith((b"[MeshSerializer", b"[Serializer")):
        yield "ogre_binary", bundle
    elif b"<COLLADA" in model:
        yield "collada", bundle
    elif b"<mesh" in model or b"<skeleton" in model:
        yield "ogre", bundle
    elif b'"asset"' in model:
        yield "gltf", bundle
    for name, _, content in (file.partition(b"\n") for file in linked):
        if name.lower().endswith(b".material"):
            yield "material", content
    for uri in re.findall(rb"data:[^\"]*", model)[:1]:
        yield "base64", uri
    for numbers in re.findall(rb">([-0-9.e ]{60,})<", model)[:1]:
        yield "number", numbers


def gather_seeds(build: Path) -> None:
    saved = build / "saved"
    saved.mkdir(exist_ok=True)
    subprocess.run(
        ["ctest", "--test-dir", build, "-j", str(os.cpu_count()), "-L", "seeds", "-Q"],
        env=os.environ | {"MARROW_SEED_DIR": str(saved), "MARROW_NO_FAULTS": "1"},
        check=False,
    )
    seeds = [seed for file in sorted(saved.iterdir()) for seed in seeds_in(file.read_bytes())]
    seeds += [("number", text) for text in NUMBER_SEEDS]
    seeds += [("base64", b"data:;base64," + b"bWFycm93" * 20)]
    seeds += [("clip", (SOURCES.parent / "tests/released/version_1.clip").read_bytes())]
    for number, (target, content) in enumerate(seeds):
        (build / "corpus" / target / f"seed-{number}").write_bytes(content)


def write_dictionary(build: Path, target: str) -> Path:
    """The words that the target's front-end knows."""
    words = set(EXTRA_WORDS)
    if target in DICTIONARY_SOURCES:
        for source in (SOURCES / "formats" / DICTIONARY_SOURCES[target]).rglob("*.[ch]"):
            text = source.read_text()
            words.update(re.findall(r'"(\w{2,40})"', text))
            words.update(re.findall(r"\bX\((\w+)\)", text))
    path = build / f"{target}.dict"
    path.write_text("".join(f'"{word}"\n' for word in sorted(words)))
    return path


def fuzz(build: Path, target: str, flags: list[str]) -> bool:
    log = build / f"{target}.log"
    command: list[str | Path] = [
        build / "tests" / "fuzz" / f"fuzz_{target}",
        build / "corpus" / target,
        f"-dict={write_dictionary(build, target)}",
        f"-artifact_prefix={build}/{target}-",
        f"-max_len={LONGEST_INPUT}",
        "-timeout=10",
        "-malloc_limit_mb=1024",
        *flags,
    ]
    with log.open("w") as output:
        passed = subprocess.run(command, stdout=output, stderr=output, check=False).returncode == 0
    lines = log.read_text(errors="replace").splitlines()
    print(f"{target}: {lines[-1]}" if passed else "\n".join([f"{target}: FAILED", *lines[-60:]]))
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=int, help="for each target (default: a brief, fixed run)")
    options = parser.parse_intermixed_args()
    build = options.build.resolve()
    for target in TARGETS:
        (build / "corpus" / target).mkdir(parents=True, exist_ok=True)
    gather_seeds(build)
    flags = (
        [f"-max_total_time={options.seconds}"] if options.seconds else ["-seed=1", "-runs=20000"]
    )
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda name: fuzz(build, name, flags), options.targets or TARGETS))
    print(f"fuzz: {sum(results)} passed, {results.count(False)} failed")
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
