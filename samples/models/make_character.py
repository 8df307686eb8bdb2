"""Makes the sample character, a walking marrow, in glTF, Collada and Ogre.

    blender --background --factory-startup --python samples/models/make_character.py

The files are written beside this script. glTF and Collada come from the exporters of Blender 3.4;
Ogre's XML is written here, and OgreXMLConverter makes it binary. Coordinates in this script are
Blender's: metres, Z up, the figure facing -Y with its left hand at +X.
"""

import math
import re
import shutil
import struct
import subprocess
import tempfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Callable, Iterable, Sequence

import bpy
from mathutils import Euler, Matrix, Vector

Point = tuple[float, float, float]
Uv = tuple[float, float]
Colour = tuple[int, int, int]
Weights = dict[str, float]

NAME = "character"
KEYS_PER_SECOND = 8
SIDES = {"l": 1, "r": -1}

# The skeleton


@dataclass
class Joint:
    name: str
    parent: str | None
    head: Point
    tail: Point


def make_joints() -> list[Joint]:
    joints = [
        Joint("hips", None, (0, 0, 0.42), (0, 0, 0.62)),
        Joint("spine", "hips", (0, 0, 0.62), (0, 0, 0.9)),
        Joint("head", "spine", (0, 0, 0.9), (0, 0, 1.3)),
    ]
    for side, x in SIDES.items():
        shoulder, elbow, wrist = (0.22 * x, 0, 0.8), (0.38 * x, 0, 0.72), (0.5 * x, 0, 0.66)
        hip, knee, ankle = (0.12 * x, 0, 0.42), (0.12 * x, 0, 0.24), (0.12 * x, 0, 0.08)
        joints += [
            Joint(f"arm_{side}", "spine", shoulder, elbow),
            Joint(f"forearm_{side}", f"arm_{side}", elbow, wrist),
            Joint(f"hand_{side}", f"forearm_{side}", wrist, (0.62 * x, 0, 0.6)),
            Joint(f"thigh_{side}", "hips", hip, knee),
            Joint(f"shin_{side}", f"thigh_{side}", knee, ankle),
            Joint(f"foot_{side}", f"shin_{side}", ankle, (0.12 * x, -0.14, 0.03)),
        ]
    return joints


# The texture: the rind unrolled, above a row of plain colours

WIDTH, HEIGHT, RIND_HEIGHT = 512, 256, 240
BODY_BOTTOM, BODY_TOP, GIRTH = 0.33, 1.34, 1.45
DARK, LIGHT, INK, WHITE = (52, 130, 62), (150, 200, 90), (38, 34, 40), (255, 252, 240)
CREAM, BLUSH, BOOT, STALK = (236, 238, 176), (246, 160, 130), (232, 110, 48), (140, 110, 58)
SWATCHES = [WHITE, DARK, BOOT, STALK]  # colours that meet on a limb are neighbours here


def swatch_uv(colour: Colour) -> Uv:
    return ((SWATCHES.index(colour) + 0.5) / len(SWATCHES), 0.03)


def rind_uv(turn: float, z: float) -> Uv:
    height = (z - BODY_BOTTOM) / (BODY_TOP - BODY_BOTTOM)
    return (turn, 0.08 + 0.91 * height)


def rind_colour(x: float, z: float) -> Colour:
    """The colour at height z, x metres round the body from the middle of the face."""

    def within(centre_x: float, centre_z: float, half_width: float, half_height: float) -> bool:
        return math.hypot((x - centre_x) / half_width, (z - centre_z) / half_height) < 1

    if not within(0, 1.02, 0.215, 0.165):
        stripe = math.cos(x / GIRTH * 10 * math.tau) + 0.18 * math.sin(z * 42)
        return LIGHT if stripe > 0.45 else DARK
    eye = math.copysign(0.082, x)
    if within(eye + 0.01, 1.072, 0.011, 0.012):
        return WHITE
    if within(eye, 1.055, 0.029, 0.04):
        return INK
    if z < 0.985 and within(0, 0.985, 0.056, 0.066):
        return BOOT if within(0, 0.92, 0.04, 0.032) else INK
    return BLUSH if within(math.copysign(0.135, x), 0.985, 0.034, 0.022) else CREAM


def texture_colour(u: float, v: float) -> Colour:
    if v < 1 - RIND_HEIGHT / HEIGHT:
        return SWATCHES[int(u * len(SWATCHES))]
    z = BODY_BOTTOM + (v - 0.08) / 0.91 * (BODY_TOP - BODY_BOTTOM)
    return rind_colour((u - 0.5) * GIRTH, z)


def make_png() -> bytes:
    """A paletted PNG, with four samples to the pixel."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        check = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", check)

    offsets = [(0.125, 0.375), (0.375, 0.875), (0.625, 0.125), (0.875, 0.625)]
    palette: dict[bytes, int] = {}
    rows = bytearray()
    for y in reversed(range(HEIGHT)):
        rows.append(0)  # no filter
        for x in range(WIDTH):
            samples = [texture_colour((x + i) / WIDTH, (y + j) / HEIGHT) for i, j in offsets]
            colour = bytes(sum(channel) // len(samples) for channel in zip(*samples))
            rows.append(palette.setdefault(colour, len(palette)))
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 3, 0, 0, 0))
        + chunk(b"PLTE", b"".join(palette))
        + chunk(b"IDAT", zlib.compress(rows, 9))
        + chunk(b"IEND", b"")
    )


# The surface: tubes through rings


@dataclass
class Ring:
    centre: Point
    radius: float  # 0 closes the tube
    weights: Weights
    colour: Colour | None = None  # None for the rind
    stretch: float = 1  # of the radius, from front to back


@dataclass
class Surface:
    positions: list[Point] = field(default_factory=list)
    weights: list[Weights] = field(default_factory=list)
    triangles: list[list[int]] = field(default_factory=list)
    corner_uvs: list[Uv] = field(default_factory=list)

    def add_ring(self, ring: Ring, axis: Point, sides: int) -> list[tuple[int, Uv]]:
        """Returns the ring's corners, from the back round to the back again."""
        back = Vector((0, 1, 0))
        across = Vector(axis).normalized().cross(back)
        first, count = len(self.positions), sides if ring.radius else 1
        for i in range(count):
            angle = math.tau * i / sides
            offset = back * math.cos(angle) * ring.stretch + across * math.sin(angle)
            x, y, z = Vector(ring.centre) + offset * ring.radius
            self.positions.append((round(x, 3), round(y, 3), round(z, 3)))
            self.weights.append(ring.weights)
        turns = [i / sides for i in range(sides + 1)]
        uvs = [swatch_uv(ring.colour) if ring.colour else rind_uv(t, ring.centre[2]) for t in turns]
        return [(first + i % count, uv) for i, uv in enumerate(uvs)]

    def add_tube(self, axis: Point, sides: int, rings: Sequence[Ring]) -> None:
        loops = [self.add_ring(ring, axis, sides) for ring in rings]
        for low, high in zip(loops, loops[1:]):
            for i in range(sides):
                for corners in (low[i], low[i + 1], high[i + 1]), (low[i], high[i + 1], high[i]):
                    vertices = [vertex for vertex, _ in corners]
                    if len(set(vertices)) == 3:
                        self.triangles.append(vertices)
                        self.corner_uvs += [uv for _, uv in corners]


def body_rings() -> list[Ring]:
    return [
        Ring((0, 0, BODY_BOTTOM), 0, {"hips": 1}),
        Ring((0, 0, 0.36), 0.15, {"hips": 1}),
        Ring((0, 0, 0.45), 0.25, {"hips": 1}),
        Ring((0, 0, 0.6), 0.285, {"hips": 0.6, "spine": 0.4}),
        Ring((0, 0, 0.82), 0.26, {"hips": 0.1, "spine": 0.7, "head": 0.2}),
        Ring((0, 0, 1.08), 0.232, {"spine": 0.2, "head": 0.8}),
        Ring((0, 0, 1.22), 0.195, {"head": 1}),
        Ring((0, 0, 1.31), 0.115, {"head": 1}),
        Ring((0, 0, BODY_TOP), 0, {"head": 1}),
    ]


def stalk_rings() -> list[Ring]:
    return [
        Ring((0, 0, 1.32), 0.055, {"head": 1}, STALK),
        Ring((0.008, 0, 1.39), 0.028, {"head": 1}, STALK),
        Ring((0.055, 0, 1.46), 0.036, {"head": 1}, STALK),
        Ring((0.065, 0, 1.48), 0, {"head": 1}, STALK),
    ]


def arm_rings(side: str) -> list[Ring]:
    def along(reach: float) -> Point:
        return (reach * SIDES[side], 0, 0.91 - reach / 2)

    arm, forearm, hand = f"arm_{side}", f"forearm_{side}", f"hand_{side}"
    return [
        Ring(along(0.2), 0.046, {"spine": 0.4, arm: 0.6}, DARK),
        Ring(along(0.38), 0.036, {arm: 0.5, forearm: 0.5}, DARK),
        Ring(along(0.5), 0.032, {forearm: 0.6, hand: 0.4}, DARK),
        Ring(along(0.502), 0.036, {forearm: 0.6, hand: 0.4}, WHITE),
        Ring(along(0.545), 0.072, {hand: 1}, WHITE, 0.75),
        Ring(along(0.61), 0.064, {hand: 1}, WHITE, 0.75),
        Ring(along(0.645), 0, {hand: 1}, WHITE),
    ]


def leg_rings(side: str) -> list[Ring]:
    x, thigh, shin, foot = 0.12 * SIDES[side], f"thigh_{side}", f"shin_{side}", f"foot_{side}"
    return [
        Ring((x, -0.04, 0), 0, {foot: 1}, BOOT),
        Ring((x, -0.04, 0), 0.082, {foot: 1}, BOOT, 1.55),
        Ring((x, -0.04, 0.065), 0.078, {foot: 1}, BOOT, 1.5),
        Ring((x, 0, 0.13), 0.048, {shin: 1}, BOOT),
        Ring((x, 0, 0.132), 0.04, {shin: 1}, DARK),
        Ring((x, 0, 0.24), 0.043, {thigh: 0.5, shin: 0.5}, DARK),
        Ring((x, 0, 0.43), 0.054, {"hips": 0.3, thigh: 0.7}, DARK),
    ]


def make_surface() -> Surface:
    surface = Surface()
    surface.add_tube((0, 0, 1), 12, body_rings())
    surface.add_tube((0, 0, 1), 5, stalk_rings())
    for side, x in SIDES.items():
        surface.add_tube((x, 0, -0.5), 6, arm_rings(side))
        surface.add_tube((0, 0, 1), 6, leg_rings(side))
    return surface


# The clips

STRIDE = 0.7  # metres forward in one cycle of the walk
RUN_STRIDE = 1.2


@dataclass
class Pose:
    turns: dict[str, Point]  # degrees about the figure's X, Y and Z, as they lie at rest
    travel: Point = (0, 0, 0)  # of the hips


def walk(phase: float) -> Pose:
    swing, lift = math.cos(math.tau * phase), math.sin(math.tau * phase)
    turns: dict[str, Point] = {
        "hips": (0, 3 * lift, -6 * swing),
        "spine": (4, -2 * lift, 10 * swing),
        "head": (-3, -3 * lift, -4 * swing),
    }
    for side, x in SIDES.items():
        raised = max(0, -x * lift)
        turns[f"thigh_{side}"] = (-26 * x * swing - 24 * raised, 0, 0)
        turns[f"shin_{side}"] = (6 + 55 * raised, 0, 0)
        turns[f"foot_{side}"] = (18 * x * swing - 6 - 15 * raised, 0, 0)
        turns[f"arm_{side}"] = (0, 22 * x, 32 * swing)
        turns[f"forearm_{side}"] = (0, 14 * x, -22 * x + 12 * swing)
    return Pose(turns, (0, -STRIDE * phase, 0.01 - 0.015 * swing * swing))


def wave(phase: float) -> Pose:
    """Starts and ends with the arm down; the hand goes to and fro twice a second."""
    raised = min(1, 4 * phase, 4 * (1 - phase))
    raised = raised * raised * (3 - 2 * raised)
    flap = raised * math.cos(4 * math.tau * phase)
    return Pose(
        {
            "spine": (0, 5 * raised, 0),
            "head": (0, 7 * raised + flap, 0),
            "arm_l": (0, 20 - 6 * raised, 0),
            "arm_r": (0, -20 + 66 * raised, 10 * raised),
            "forearm_r": (0, 38 * raised + 18 * flap, 0),
            "hand_r": (0, 14 * flap, 0),
        }
    )


def idle(phase: float) -> Pose:
    breath = math.sin(math.tau * phase)
    turns: dict[str, Point] = {"spine": (1.5 * breath, 0, 0), "head": (-2 * breath, 0, 0)}
    for side, x in SIDES.items():
        turns[f"arm_{side}"] = (0, (24 - 2 * breath) * x, 0)
        turns[f"forearm_{side}"] = (0, 12 * x, (2 * breath - 10) * x)
    return Pose(turns)


def run(phase: float) -> Pose:
    """In step with the walk: the left foot lands at the start, and the right one halfway."""
    swing, lift = math.cos(math.tau * phase), math.sin(math.tau * phase)
    turns: dict[str, Point] = {
        "hips": (6, 4 * lift, -9 * swing),
        "spine": (8, -3 * lift, 16 * swing),
        "head": (-11, -2 * lift, -7 * swing),
    }
    for side, x in SIDES.items():
        raised = max(0, -x * lift)
        turns[f"thigh_{side}"] = (-14 - 40 * x * swing - 30 * raised, 0, 0)
        turns[f"shin_{side}"] = (20 + 75 * raised, 0, 0)
        turns[f"foot_{side}"] = (26 * x * swing - 12 - 15 * raised, 0, 0)
        turns[f"arm_{side}"] = (0, 18 * x, 42 * swing)
        turns[f"forearm_{side}"] = (0, 0, -65 * x + 10 * swing)
    return Pose(turns, (0.025 * lift, -RUN_STRIDE * phase, -0.005 - 0.02 * swing * swing))


def attack(phase: float) -> Pose:
    """A punch with the right hand, which moves nothing below the spine."""
    wound = max(0, 1 - abs(phase - 1 / 3) * (3 if phase < 1 / 3 else 6))
    thrust = max(0, 1 - abs(phase - 1 / 2) * (6 if phase < 1 / 2 else 2))
    return Pose(
        {
            "spine": (8 * thrust, 0, 30 * thrust - 25 * wound),
            "head": (0, 0, 20 * wound - 24 * thrust),
            "arm_r": (0, -20 + 20 * wound + 45 * thrust, 65 * thrust - 35 * wound),
            "forearm_r": (0, 0, 10 + 95 * wound - 10 * thrust),
        }
    )


@dataclass
class Clip:
    name: str
    seconds: float
    pose_at: Callable[[float], Pose]  # of the phase, from 0 to 1

    @property
    def frames(self) -> range:
        return range(round(self.seconds * KEYS_PER_SECOND) + 1)

    @property
    def joints(self) -> list[str]:
        return list(self.pose_at(0).turns)


CLIPS = [
    Clip("walk", 1, walk),
    Clip("wave", 2, wave),
    Clip("idle", 2, idle),
    Clip("run", 0.75, run),
    Clip("attack", 0.75, attack),
]

# The Blender scene


def add_object(name: str, data: Any) -> Any:
    added = bpy.data.objects.new(name, data)
    bpy.context.collection.objects.link(added)
    return added


def add_rig() -> Any:
    rig = add_object("rig", bpy.data.armatures.new("rig"))
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for joint in make_joints():
        bone = rig.data.edit_bones.new(joint.name)
        bone.head, bone.tail = joint.head, joint.tail
        bone.parent = rig.data.edit_bones[joint.parent] if joint.parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def make_material(texture: Path) -> Any:
    material = bpy.data.materials.new(NAME)
    material.use_nodes = material.use_backface_culling = True
    shader = material.node_tree.nodes["Principled BSDF"]
    shader.inputs["Roughness"].default_value = 0.5
    image = material.node_tree.nodes.new("ShaderNodeTexImage")
    image.image = bpy.data.images.load(str(texture))
    material.node_tree.links.new(image.outputs["Color"], shader.inputs["Base Color"])
    return material


def add_body(rig: Any, texture: Path) -> Any:
    surface = make_surface()
    mesh = bpy.data.meshes.new(NAME)
    mesh.from_pydata(surface.positions, [], surface.triangles)
    mesh.polygons.foreach_set("use_smooth", [True] * len(mesh.polygons))
    for corner, uv in zip(mesh.uv_layers.new(name="uv").data, surface.corner_uvs):
        corner.uv = [round(value, 3) for value in uv]
    mesh.materials.append(make_material(texture))
    body = add_object(NAME, mesh)
    for bone in rig.data.bones:
        body.vertex_groups.new(name=bone.name)
    for vertex, weights in enumerate(surface.weights):
        for joint, weight in weights.items():
            body.vertex_groups[joint].add([vertex], weight, "REPLACE")
    body.parent = body.modifiers.new("skin", "ARMATURE").object = rig
    return body


def play(rig: Any, action: Any) -> None:
    """Makes `action` the only thing that moves the rig; None leaves it at rest."""
    rig.animation_data_create().action = action
    for bone in rig.pose.bones:
        bone.matrix_basis = Matrix()
    bpy.context.scene.frame_set(0)


def add_action(rig: Any, clip: Clip) -> None:
    play(rig, bpy.data.actions.new(clip.name))
    for frame in clip.frames:
        pose = clip.pose_at(frame / clip.frames[-1])
        for joint, degrees in pose.turns.items():
            bone = rig.pose.bones[joint]
            rest = bone.bone.matrix_local.to_quaternion()
            turn = Euler([math.radians(angle) for angle in degrees]).to_quaternion()
            bone.rotation_quaternion = rest.inverted() @ turn @ rest
            bone.keyframe_insert("rotation_quaternion", frame=frame)
            if joint == "hips":
                bone.location = rest.inverted() @ Vector(pose.travel)
                bone.keyframe_insert("location", frame=frame)


def decimal(value: float, places: int = 5) -> str:
    return f"{round(value, places) + 0.0:.{places}f}".rstrip("0").rstrip(".")


# glTF


def export_gltf(rig: Any, folder: Path) -> None:
    play(rig, None)
    for number, clip in enumerate(CLIPS):
        action = bpy.data.actions[clip.name]
        action.name = str(number)  # the exporter sorts by this, and names a clip after its track
        track = rig.animation_data.nla_tracks.new()
        track.name = clip.name
        track.strips.new(clip.name, 0, action)
        track.mute = True
    for kind, suffix in ("GLB", "glb"), ("GLTF_SEPARATE", "gltf"):
        path = folder / f"{NAME}.{suffix}"
        bpy.ops.export_scene.gltf(filepath=str(path), export_format=kind, export_frame_range=False)
    path.write_text(path.read_text().replace("    ", "\t"))


# Collada


def export_collada_text(rig: Any, clip: Clip | None, folder: Path) -> str:
    play(rig, bpy.data.actions[clip.name] if clip else None)
    bpy.context.scene.frame_end = clip.frames[-1] if clip else 0
    path = folder / f"{NAME}.dae"
    bpy.ops.wm.collada_export(
        filepath=str(path),
        include_animations=clip is not None,
        include_all_actions=False,
        use_blender_profile=False,
    )
    return path.read_text()


def collada_animation(rig: Any, clip: Clip, folder: Path) -> str:
    """Blender's channels for the joints that the clip moves, under one <animation>."""
    text = export_collada_text(rig, clip, folder)
    channels = re.findall(r'<animation id="[^"]*_pose_matrix".*?</animation>\n', text, re.DOTALL)
    moving = [c for c in channels if any(f'"rig_{joint}/transform"' in c for joint in clip.joints)]
    if len(moving) != len(clip.joints):
        raise SystemExit(f"Blender exported {len(moving)} of the channels of {clip.name}")
    body = re.sub(rf"rig_{clip.name}_(\w+)_pose_matrix", rf"{clip.name}-\1", "".join(moving))
    return f'<animation id="{clip.name}" name="{clip.name}">\n{body}</animation>\n'


def export_collada(rig: Any, folder: Path) -> None:
    """Blender writes one action at a time and no clips, so its exports are joined here."""
    animations = "".join(collada_animation(rig, clip, folder) for clip in CLIPS)
    clips = "".join(
        f'<animation_clip id="{clip.name}-clip" name="{clip.name}" start="0" end="{clip.seconds}">'
        f'<instance_animation url="#{clip.name}"/></animation_clip>\n'
        for clip in CLIPS
    )
    text = export_collada_text(rig, None, folder).replace(
        "<library_visual_scenes>",
        f"<library_animations>\n{animations}</library_animations>\n"
        f"<library_animation_clips>\n{clips}</library_animation_clips>\n<library_visual_scenes>",
    )
    edits: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
        (r"<author>.*</author>", ""),
        (r"(<authoring_tool>Blender [\d.]+)[^<]*", r"\1"),
        (r"(<created>|<modified>)[^<]*", r"\g<1>1970-01-01T00:00:00"),  # the schema requires them
        (r"(?<=[ >])-?\d+(\.\d+)?e-\d+|(?<=[ >])-?\d+\.\d{6,}", lambda m: decimal(float(m[0]))),
        (r"(?m)^\s+", ""),
    ]
    for pattern, replacement in edits:
        text = re.sub(pattern, replacement, text)
    (folder / f"{NAME}.dae").write_text(text)


# Ogre XML

Y_UP = Matrix.Rotation(-math.pi / 2, 4, "X")

OGRE_MATERIAL = f"""material {NAME}
{{
    technique
    {{
        pass
        {{
            specular 0.2 0.2 0.2 30
            texture_unit
            {{
                texture {NAME}.png
            }}
        }}
    }}
}}
"""


def element(tag: str, names: str, values: Iterable[float], places: int = 5) -> str:
    pairs = (f'{name}="{decimal(value, places)}"' for name, value in zip(names.split(), values))
    return f'<{tag} {" ".join(pairs)}/>'


def ogre_rotation(tag: str, rotation: Any) -> str:
    sine = Vector(rotation[1:]).length
    axis = Vector(rotation[1:]) / sine if sine > 1e-6 else (1, 0, 0)
    angle = 2 * math.atan2(sine, rotation.w)
    return f'<{tag} angle="{decimal(angle)}">{element("axis", "x y z", axis)}</{tag}>'


def ogre_mesh(body: Any) -> list[str]:
    mesh = body.data
    corners = [(c.vertex_index, *uv.uv) for c, uv in zip(mesh.loops, mesh.uv_layers[0].data)]
    numbers = {corner: number for number, corner in enumerate(dict.fromkeys(corners))}
    faces = [
        element("face", "v1 v2 v3", (numbers[corners[i]] for i in polygon.loop_indices))
        for polygon in mesh.polygons
    ]
    vertices, assignments = [], []
    for (index, u, v), number in numbers.items():
        vertex = mesh.vertices[index]
        vertices.append(
            f'<vertex>{element("position", "x y z", Y_UP @ vertex.co)}'
            f'{element("normal", "x y z", Y_UP @ vertex.normal, 3)}'
            f'{element("texcoord", "u v", (u, 1 - v))}</vertex>'
        )
        for group in vertex.groups:
            values = (number, group.group, group.weight)
            assignments.append(
                element("vertexboneassignment", "vertexindex boneindex weight", values)
            )
    return [
        "<mesh>",
        "<submeshes>",
        f'<submesh material="{NAME}" usesharedvertices="false" operationtype="triangle_list">',
        *(f'<faces count="{len(faces)}">', *faces, "</faces>"),
        f'<geometry vertexcount="{len(vertices)}">',
        '<vertexbuffer positions="true" normals="true" texture_coords="1">',
        *(*vertices, "</vertexbuffer>", "</geometry>"),
        *("<boneassignments>", *assignments, "</boneassignments>"),
        *("</submesh>", "</submeshes>"),
        f'<skeletonlink name="{NAME}.skeleton"/>',
        "</mesh>",
    ]


def ogre_local(bone: Any) -> Any:
    """A pose bone's present transform, relative to its parent."""
    return (bone.parent.matrix.inverted() if bone.parent else Y_UP) @ bone.matrix


def ogre_animation(rig: Any, clip: Clip, binds: dict[str, Any]) -> list[str]:
    play(rig, bpy.data.actions[clip.name])
    lines = [f'<animation name="{clip.name}" length="{clip.seconds}"><tracks>']
    for joint in clip.joints:
        lines.append(f'<track bone="{joint}"><keyframes>')
        for frame in clip.frames:
            bpy.context.scene.frame_set(frame)
            bind, local = binds[joint], ogre_local(rig.pose.bones[joint])
            lines.append(
                f'<keyframe time="{decimal(frame / KEYS_PER_SECOND)}">'
                + element("translate", "x y z", local.translation - bind.translation)
                + ogre_rotation("rotate", (bind.inverted() @ local).to_quaternion())
                + "</keyframe>"
            )
        lines.append("</keyframes></track>")
    return lines + ["</tracks></animation>"]


def ogre_skeleton(rig: Any) -> list[str]:
    play(rig, None)
    binds = {bone.name: ogre_local(rig.pose.bones[bone.name]) for bone in rig.data.bones}
    bones = [
        f'<bone id="{number}" name="{name}">{element("position", "x y z", bind.translation)}'
        f'{ogre_rotation("rotation", bind.to_quaternion())}</bone>'
        for number, (name, bind) in enumerate(binds.items())
    ]
    parents = [
        f'<boneparent bone="{bone.name}" parent="{bone.parent.name}"/>'
        for bone in rig.data.bones
        if bone.parent
    ]
    animations = [line for clip in CLIPS for line in ogre_animation(rig, clip, binds)]
    return [
        "<skeleton>",
        *("<bones>", *bones, "</bones>"),
        *("<bonehierarchy>", *parents, "</bonehierarchy>"),
        *("<animations>", *animations, "</animations>"),
        "</skeleton>",
    ]


def export_ogre(rig: Any, body: Any, folder: Path) -> None:
    (folder / f"{NAME}.material").write_text(OGRE_MATERIAL)
    for kind, lines in ("skeleton", ogre_skeleton(rig)), ("mesh", ogre_mesh(body)):
        (folder / f"{NAME}.{kind}.xml").write_text("\n".join(lines) + "\n")
        subprocess.run(["OgreXMLConverter", "-q", f"{NAME}.{kind}.xml"], cwd=folder, check=True)


def main() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = KEYS_PER_SECOND
    bpy.context.scene.frame_start = 0
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        texture = folder / f"{NAME}.png"
        texture.write_bytes(make_png())
        rig = add_rig()
        body = add_body(rig, texture)
        for clip in CLIPS:
            add_action(rig, clip)
        export_ogre(rig, body, folder)
        export_collada(rig, folder)
        export_gltf(rig, folder)
        for suffix in "glb gltf bin dae mesh skeleton mesh.xml skeleton.xml material png".split():
            shutil.copy(folder / f"{NAME}.{suffix}", Path(__file__).parent)


if __name__ == "__main__":
    main()
