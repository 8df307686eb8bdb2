"""Writes a workload, and the files that it links to.

    python3 -m workloads FOLDER/SHAPE.SUFFIX [SCALE]
"""

import sys
from pathlib import Path

from . import collada, gltf, ogre, ogre_binary
from .shapes import SHAPES

WRITERS = {
    "glb": gltf.write_binary,
    "gltf": gltf.write_embedded,
    "dae": collada.write,
    "mesh.xml": ogre.write_mesh,
    "mesh": ogre_binary.write_mesh,
    "skeleton.xml": ogre.write_skeleton,
}


def main() -> None:
    if len(sys.argv) not in (2, 3):
        raise SystemExit(__doc__)
    path = Path(sys.argv[1])
    shape, _, suffix = path.name.partition(".")
    if shape not in SHAPES or suffix not in WRITERS:
        raise SystemExit(f"shapes: {' '.join(SHAPES)}\nsuffixes: {' '.join(WRITERS)}")
    model = SHAPES[shape](float(sys.argv[2]) if len(sys.argv) == 3 else 1)
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(path.name + ".part")
    WRITERS[suffix](model, unfinished)
    unfinished.rename(path)


main()
