"""Writes a model as a binary Ogre mesh and skeleton, in v1.8, which Assimp reads too."""

import math
from pathlib import Path
from struct import pack

from .model import Clip, Mesh, Model
from .ogre import script_lines, write_lines

CHUNK_HEADER = 6
FLOAT2, FLOAT3 = 1, 2
POSITION, NORMAL, TEXCOORDS = 1, 4, 7


def chunk(kind: int, *parts: bytes) -> bytes:
    body = b"".join(parts)
    return pack("<HI", kind, CHUNK_HEADER + len(body)) + body


def line(text: str) -> bytes:
    return text.encode() + b"\n"


def header(version: str) -> bytes:
    return pack("<H", 0x1000) + line(f"[{version}]")


def geometry(mesh: Mesh) -> bytes:
    elements = [(FLOAT3, POSITION, 0), (FLOAT3, NORMAL, 12), (FLOAT2, TEXCOORDS, 24)]
    vertices = zip(mesh.positions, mesh.normals, mesh.uvs)
    data = chunk(
        0x5210, *(pack("<8f", *position, *normal, *uv) for position, normal, uv in vertices)
    )
    return chunk(
        0x5000,
        pack("<I", len(mesh.positions)),
        chunk(0x5100, *(chunk(0x5110, pack("<5H", 0, *element, 0)) for element in elements)),
        chunk(0x5200, pack("<2H", 0, 32), data),
    )


def submesh(mesh: Mesh, material: str) -> bytes:
    assignments = (
        chunk(0x4100, pack("<IHf", vertex, joint, weight))
        for vertex, (joints, weights) in enumerate(zip(mesh.joints, mesh.weights))
        for joint, weight in zip(joints, weights)
    )
    return chunk(
        0x4000,
        line(material) + pack("<?I?", False, 3 * len(mesh.faces), True),
        *(pack("<3I", *face) for face in mesh.faces),
        geometry(mesh),
        *assignments,
    )


def animation(index: int, clip: Clip) -> bytes:
    def key(time: float, angle: float) -> bytes:
        return chunk(
            0x4110, pack("<8f", time, 0, 0, math.sin(angle / 2), math.cos(angle / 2), 0, 0, 0)
        )

    tracks = (
        chunk(0x4100, pack("<H", joint), *map(key, clip.times, angles))
        for joint, angles in clip.turns.items()
    )
    return chunk(0x4000, line(f"clip{index}"), pack("<f", clip.times[-1]), *tracks)


def write_skeleton(model: Model, path: Path) -> None:
    parts = [header("Serializer_v1.80")]
    for index, joint in enumerate(model.joints):
        fields = pack("<H7f", index, *joint.translation, 0, 0, 0, 1)
        # A bone's length leaves out its name.
        parts += [pack("<HI", 0x2000, CHUNK_HEADER + len(fields)), line(f"j{index}"), fields]
    for index, joint in enumerate(model.joints):
        if joint.parent is not None:
            parts.append(chunk(0x3000, pack("<2H", index, joint.parent)))
    parts += [animation(index, clip) for index, clip in enumerate(model.clips)]
    path.write_bytes(b"".join(parts))


def write_mesh(model: Model, path: Path) -> None:
    parts = [submesh(prop.mesh, f"{model.name}{index}") for index, prop in enumerate(model.props)]
    if model.joints:
        write_skeleton(model, path.with_name(f"{model.name}.skeleton"))
        parts.append(chunk(0x6000, line(f"{model.name}.skeleton")))
    write_lines(script_lines(model), path.with_name(f"{model.name}.material"))
    mesh = chunk(0x3000, pack("<?", bool(model.joints)), *parts)
    path.write_bytes(header("MeshSerializer_v1.8") + mesh)
