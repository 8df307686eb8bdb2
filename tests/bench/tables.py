"""The tables of the report, with their targets. A row is measured as it is printed."""

import math
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Callable

from contestants import HERE, Failure, Result, converter, program, race, run, survey

MB = 1e6
REPEAT_SECONDS = 0.25

# The most that marrow may take as a multiple of bare, and the least that Assimp takes of marrow.
LOAD_TARGETS: dict[str, tuple[float, float | None]] = {
    "sheet.glb": (3.5, 20),
    "sheet.gltf": (0.6, 20),
    "crowd.glb": (1, 4),
    "sheet.dae": (2, 5),
    "crowd.dae": (2.3, 2.5),
    "sheet.mesh.xml": (1.45, None),
}
OTHER_SHAPES = [
    *("chain.glb", "chain.dae", "chain.skeleton.xml"),
    *(f"{s}.{f}" for s in ("joints", "clips", "materials") for f in ("glb", "dae", "mesh.xml")),
    *("polygon.dae", "star.dae", "disc.dae", "comb.dae", "windmill.dae"),
]
SCALES = {"chain.skeleton.xml": 0.65}  # Ogre numbers its bones in 16 bits
TWIN_LEAD = 10  # of a binary Ogre mesh over its XML
MEMORY_SLACK = 16 * MB
GROWTH_TARGET = 12
FRAME_TARGETS = {"palette": 4, "skin": 1}

Row = list[str]
Results = dict[str, Result | Failure]


@dataclass
class Table:
    name: str
    caption: str
    columns: str  # after the first, which is the row's name
    rows: dict[str, Callable[[], Row]]


def figure(value: float) -> str:
    """To about three digits."""
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2 if value >= 0.1 else 3}f}"


def verdict(is_met: bool) -> str:
    return "yes" if is_met else "**no**"


def required(results: Results, name: str) -> Result:
    result = results[name]
    if isinstance(result, Failure):
        raise result
    return result


def seconds(results: Results, name: str) -> float | None:
    result = results.get(name)
    return result["seconds"] if isinstance(result, dict) else None


def milliseconds(results: Results, name: str) -> str:
    if name not in results:
        return ""
    time = seconds(results, name)
    return "fails" if time is None else figure(time * 1000)


def ratio(results: Results, over: str, under: str) -> float | None:
    top, bottom = seconds(results, over), seconds(results, under)
    return top / bottom if top and bottom else None


def leads(results: Results) -> Row:
    """marrow's time over bare's, and Assimp's over marrow's."""
    ratios = ratio(results, "marrow", "bare"), ratio(results, "assimp", "marrow")
    return [figure(value) if value else "" for value in ratios]


def binary_cells(results: Results, peer: str, target: float) -> Row:
    required(results, "marrow")
    lead = ratio(results, "peer", "marrow")
    outcome = [figure(lead), f"≥ {target}", verdict(lead >= target)] if lead else ["", "", ""]
    return [milliseconds(results, "marrow"), peer, milliseconds(results, "peer"), *outcome]


def is_gltf(path: Path) -> bool:
    return path.suffix in (".glb", ".gltf")


@dataclass
class Bench:
    workloads: Path
    scratch: Path
    characters: list[Path]
    rounds: int
    with_slow: bool

    def workload(self, name: str, scale: float = 1) -> Path:
        scale *= SCALES.get(name, 1)
        path = self.workloads / f"x{scale:g}" / name
        if not path.exists():
            run("env", f"PYTHONPATH={HERE}", sys.executable, "-Bm", "workloads", path, scale)
        return path

    def race_loaders(self, files: list[Path], with_assimp: bool = True) -> Results:
        path = files[0]
        return race(
            self.rounds,
            marrow=program("load_marrow", REPEAT_SECONDS, path),
            bare=program("load_bare", REPEAT_SECONDS, *files),
            assimp=program("load_assimp", REPEAT_SECONDS, path) if with_assimp else None,
            tinygltf=program("load_tinygltf", REPEAT_SECONDS, path) if is_gltf(path) else None,
            converter=converter(files, self.scratch) if path.suffix == ".xml" else None,
        )

    def load_cells(self, files: list[Path], results: Results) -> Row:
        required(results, "marrow")
        return [
            figure(sum(file.stat().st_size for file in files) / MB),
            *(
                milliseconds(results, name)
                for name in "marrow bare assimp tinygltf converter".split()
            ),
            *leads(results),
        ]

    def load_row(self, name: str) -> Row:
        files, (most, least) = [self.workload(name)], LOAD_TARGETS[name]
        results = self.race_loaders(files, with_assimp=least is not None or self.with_slow)
        cells = self.load_cells(files, results)
        of_bare, lead = ratio(results, "marrow", "bare"), ratio(results, "assimp", "marrow")
        targets, is_met = f"≤ {most} x bare", of_bare is not None and of_bare <= most
        if least and lead:
            targets, is_met = f"{targets}, lead ≥ {least}", is_met and lead >= least
        return [*cells, targets, verdict(is_met)]

    def cold_row(self, name: str) -> Row:
        path, (_, least) = self.workload(name), LOAD_TARGETS[name]
        results = race(
            self.rounds,
            marrow=program("load_marrow", 0, path),
            bare=program("load_bare", 0, path),
            assimp=program("load_assimp", 0, path) if least or self.with_slow else None,
        )
        required(results, "marrow")
        return [*(milliseconds(results, n) for n in ("marrow", "bare", "assimp")), *leads(results)]

    def character_row(self, path: Path) -> Row:
        files = survey(path).files
        return self.load_cells(files, self.race_loaders(files))

    def twin_row(self) -> Row:
        binary, xml = self.workload("sheet.mesh"), self.workload("sheet.mesh.xml")
        results = race(
            self.rounds,
            marrow=program("load_marrow", REPEAT_SECONDS, binary),
            peer=program("load_marrow", REPEAT_SECONDS, xml),
        )
        required(results, "peer")
        return binary_cells(results, "its XML", TWIN_LEAD)

    def binary_row(self, path: Path) -> Row:
        if len(survey(path).files) == 1:  # no skeleton, so no character
            return []
        results = race(
            self.rounds,
            marrow=program("load_marrow", REPEAT_SECONDS, path),
            peer=program("load_assimp", REPEAT_SECONDS, path),
        )
        return binary_cells(results, "Assimp", 1)

    def first_load(self, path: Path) -> Result:
        return required(race(1, marrow=program("load_marrow", 0, path)), "marrow")

    def memory_row(self, name: str) -> Row:
        path = self.workload(name)
        counted, resident = survey(path), self.first_load(path)["resident"]
        allowed = 2 * counted.scene + MEMORY_SLACK + (path.stat().st_size if is_gltf(path) else 0)
        sizes = (counted.scene, counted.peak, resident, allowed)
        return [*(figure(s / MB) for s in sizes), verdict(max(counted.peak, resident) <= allowed)]

    def growth_row(self, name: str, scale: float) -> Row:
        small, large = self.workload(name, scale), self.workload(name, scale * 10)
        results = race(
            self.rounds,
            small=program("load_marrow", 0, small),
            large=program("load_marrow", 0, large),
            small_bare=program("load_bare", 0, *survey(small).files),
            large_bare=program("load_bare", 0, *survey(large).files),
        )
        time = required(results, "large")["seconds"] / required(results, "small")["seconds"]
        memory = survey(large).peak / survey(small).peak
        bare = ratio(results, "large_bare", "small_bare")
        return [
            *(milliseconds(results, size) for size in ("small", "large")),
            *(figure(time), figure(bare) if bare else "fails", figure(memory)),
            verdict(max(time, memory) <= GROWTH_TARGET),
        ]

    def frame_row(self, locate: Callable[[], Path], step: str) -> Row:
        path = locate()
        model = survey(path)
        if not model.clips:
            return []
        convert = converter(model.files, self.scratch)
        ogre = program("frame_ogre", REPEAT_SECONDS, self.scratch / path.stem, model.clips[0], step)
        results = race(1, converter=convert) | race(
            self.rounds,
            marrow=program("frame_marrow", REPEAT_SECONDS, path, model.clips[0], step),
            ogre=ogre if convert else None,
        )
        ours, theirs = required(results, "marrow"), results.get("ogre")
        cells = [model.clips[0], figure(ours["seconds"] / ours["frames"] * 1e6)]
        if not isinstance(theirs, dict):
            return [*cells, "fails" if theirs else "", "", "", ""]
        centres = [[result[axis] for axis in "xyz"] for result in (ours, theirs)]
        if math.dist(centres[0], centres[1]) > 0.01 * math.hypot(*centres[1]) + 1e-4:
            raise Failure(f"marrow and Ogre pose it differently: its centre is at {centres}")
        lead, target = theirs["seconds"] / ours["seconds"], FRAME_TARGETS[step]
        time = theirs["seconds"] / theirs["frames"] * 1e6
        return [*cells, figure(time), figure(lead), f"≥ {target}", verdict(lead >= target)]

    def tables(self) -> list[Table]:
        times = "MB | marrow | bare | Assimp | tinygltf | OgreXMLConverter | x bare | lead"
        characters = {f"{path.parent.name}/{path.name}": path for path in self.characters}
        rigs: dict[str, Callable[[], Path]] = {
            "sheet.mesh.xml": partial(self.workload, "sheet.mesh.xml"),
            **{name: path.resolve for name, path in characters.items() if path.suffix == ".xml"},
        }
        return [
            Table(
                "load",
                "Milliseconds to load and free. Bare reads the named file and runs only cJSON or "
                "libxml2 over it. The lead is Assimp's time over marrow's.",
                f"{times} | target | met",
                {name: partial(self.load_row, name) for name in LOAD_TARGETS},
            ),
            Table(
                "cold",
                "The same for a process's first load, when all of its memory is new.",
                "marrow | bare | Assimp | x bare | lead",
                {name: partial(self.cold_row, name) for name in LOAD_TARGETS},
            ),
            Table(
                "characters",
                "The same for real models. Size, bare and the converter include linked buffers and "
                "skeletons; the converter's time includes its start.",
                times,
                {
                    name: partial(self.character_row, path)
                    for name, path in characters.items()
                    if path.suffix.lower() != ".mesh"
                },
            ),
            Table(
                "binary",
                "Milliseconds for binary Ogre files: the sheet against marrow on its XML twin, and "
                "characters against Assimp, which reads only some versions.",
                "marrow | peer | peer's time | lead | target | met",
                {"sheet.mesh": self.twin_row}
                | {
                    name: partial(self.binary_row, path)
                    for name, path in characters.items()
                    if path.suffix.lower() == ".mesh"
                },
            ),
            Table(
                "memory",
                "Megabytes. Both peaks must be within twice the scene plus 16 MB, plus the file "
                "for glTF. The resident one includes cJSON's and libxml2's own memory.",
                "scene | peak allocated | peak resident | allowed | met",
                {
                    name: partial(self.memory_row, name)
                    for name in [*LOAD_TARGETS, "sheet.mesh", *OTHER_SHAPES]
                },
            ),
            Table(
                "growth",
                f"Ten times the size may take {GROWTH_TARGET} times the time and the memory. Times "
                "are of a process's first load. The sheet and the crowd grow from their usual "
                "size; the others grow to 100,000 nodes (65,000 in Ogre) or corners, or to 10,000 "
                "joints, clips or materials.",
                "small, ms | large, ms | x time | bare's x time | x memory | met",
                {name: partial(self.growth_row, name, 1) for name in LOAD_TARGETS}
                | {name: partial(self.growth_row, name, 0.1) for name in OTHER_SHAPES},
            ),
            Table(
                "frame",
                "Microseconds a frame. `palette` is from sampling to skinning matrices, against "
                "`Skeleton::setAnimationState` and `_getBoneMatrices`. `skin` is positions and "
                "normals, against `Mesh::softwareVertexBlend`.",
                "clip | marrow | Ogre | lead | target | met",
                {
                    f"{name} {step}": partial(self.frame_row, locate, step)
                    for name, locate in rigs.items()
                    for step in FRAME_TARGETS
                },
            ),
        ]
