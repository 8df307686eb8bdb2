"""The shapes. Each takes a scale, which multiplies the count that its description gives."""

import math
import random
from typing import Callable

from .model import Clip, Joint, Mesh, Model, Prop, Vector

SPAN = 64  # a surface's width and depth


def surface(side: int, joint_count: int = 0) -> Mesh:
    """A square of waves, with `side` vertices each way and its joints in bands across X."""
    mesh = Mesh()
    steps = [i / (side - 1) for i in range(side)]
    for v in steps:
        for u in steps:
            x, z = u * SPAN, v * SPAN
            dx, dz = math.cos(x) * math.sin(z + 1), math.sin(x) * math.cos(z + 1)
            length = math.hypot(dx, 1, dz)
            mesh.positions.append((x, math.sin(x) * math.sin(z + 1), z))
            mesh.normals.append((-dx / length, 1 / length, -dz / length))
            mesh.uvs.append((u, v))
            if joint_count:
                band = min(int(u * joint_count), joint_count - 2)
                share = 0.2 + 0.6 * min(u * joint_count - band, 1)
                mesh.joints.append((band, band + 1))
                mesh.weights.append((1 - share, share))
    for row in range(side - 1):
        for a in range(row * side, row * side + side - 1):
            mesh.faces += [(a, a + side, a + side + 1), (a, a + side + 1, a + 1)]
    return mesh


def joint_chain(count: int) -> list[Joint]:
    return [Joint(None, (0, 0, 0))] + [Joint(i, (1, 0, 0)) for i in range(count - 1)]


def sway(joints: range, key_count: int) -> Clip:
    times = [key / 30 for key in range(key_count)]
    return Clip(times, {j: [math.cos(2 * t + j / 3) / 20 for t in times] for j in joints})


def grid_place(index: int) -> Vector:
    return (index % 100 * 70.25, index // 10_000 * 5.5, index // 100 % 100 * 70.25)


def sheet(scale: float) -> Model:
    """200,000 skinned triangles, on 64 joints with 300 keys each. The cost is in the numbers."""
    mesh = surface(round(317 * math.sqrt(scale)), 64)
    return Model("sheet", joint_chain(64), [Prop(mesh)], [sway(range(64), 300)])


def crowd(scale: float) -> Model:
    """10,000 small meshes, each on its own node. The cost is in the structure."""
    mesh = surface(3)
    return Model("crowd", props=[Prop(mesh, grid_place(i)) for i in range(round(10_000 * scale))])


def chain(scale: float) -> Model:
    """100,000 nodes, each the child of the one before."""
    return Model("chain", joint_chain(round(100_000 * scale)))


def joints(scale: float) -> Model:
    """10,000 joints in a tree, all weighted and all animated."""
    count = round(10_000 * scale)
    tree = [Joint((i - 1) // 4 if i else None, (1, i % 4, 0)) for i in range(count)]
    mesh = surface(round(2 * math.sqrt(count)))
    mesh.joints = [(i % count, (i + 1) % count) for i in range(len(mesh.positions))]
    mesh.weights = [(0.75, 0.25)] * len(mesh.positions)
    return Model("joints", tree, [Prop(mesh)], [sway(range(count), 4)])


def clips(scale: float) -> Model:
    """10,000 clips, each moving two of 64 joints."""
    many = [sway(range(i % 63, i % 63 + 2), 4) for i in range(round(10_000 * scale))]
    return Model("clips", joint_chain(64), [Prop(surface(8, 64))], many)


def materials(scale: float) -> Model:
    """10,000 materials, each on a mesh of two triangles."""
    mesh, count = surface(2), round(10_000 * scale)
    props = [Prop(mesh, grid_place(i), (i / count, 0.5, 0.25, 1)) for i in range(count)]
    return Model("materials", props=props)


def face(name: str, corners: list[tuple[float, float]]) -> Model:
    mesh, count = Mesh(), len(corners)
    for i, (x, y) in enumerate(corners):
        mesh.positions.append((x, y, 0))
        mesh.normals.append((0, 0, 1))
        mesh.uvs.append((i / count, i % 2))
    mesh.faces.append(tuple(range(count)))
    return Model(name, props=[Prop(mesh)])


def round_face(name: str, radii: list[float]) -> Model:
    """One face, with its corners at equal angles."""
    turns = [(radius, math.tau * i / len(radii)) for i, radius in enumerate(radii)]
    return face(name, [(r * math.cos(angle), r * math.sin(angle)) for r, angle in turns])


def disc(scale: float) -> Model:
    """A circle of 100,000 corners, which rounding makes concave."""
    return round_face("disc", [100] * round(100_000 * scale))


def comb(scale: float) -> Model:
    """A polygon of 100,000 corners, whose centre sees few of them."""
    count = round(100_000 * scale)
    teeth = [(0.0 if i % 2 else -1000.0, float(i)) for i in range(count, 0, -1)]
    return face("comb", [(1, 0), (1, count), *teeth])


def windmill(scale: float) -> Model:
    """A polygon of 100,000 corners, a third of which are in one place."""
    count = round(100_000 * scale / 3)
    sails = [((0, 0), (count, 2 * i), (count, 2 * i + 1)) for i in range(count)]
    return face("windmill", [corner for sail in sails for corner in sail])


def polygon(scale: float) -> Model:
    """A saw blade of 100,000 corners, every second one concave."""
    count = 2 * round(50_000 * scale)
    return round_face("polygon", [count / 100 + i % 2 for i in range(count)])


def star(scale: float) -> Model:
    """A polygon of 100,000 corners, with long spikes of random length."""
    dice = random.Random(1)
    return round_face("star", [dice.uniform(50, 100) for _ in range(round(100_000 * scale))])


SHAPES: dict[str, Callable[[float], Model]] = {
    shape.__name__: shape
    for shape in (
        sheet,
        crowd,
        chain,
        joints,
        clips,
        materials,
        polygon,
        star,
        disc,
        comb,
        windmill,
    )
}
