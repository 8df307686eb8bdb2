"""marrow convert. With MARROW_GLTF_VALIDATOR, the folder of the npm package gltf-validator, all
that these tests convert must also pass the Khronos validator."""

import math
import os
import resource
import shutil
import signal
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from files import CHARACTERS, MODELS, TRIANGLE, CommandTest, Glb, Gltf
from files import collada, collada_source, data_uri, dds, ogre_mesh, png, read_png

VALIDATOR = os.environ.get("MARROW_GLTF_VALIDATOR")
VALIDATE = """
const validator = require(process.argv[1]), fs = require("fs");
(async () => {
  for (const path of process.argv.slice(2)) {
    const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(path)));
    for (const issue of report.issues.messages.filter(issue => issue.severity == 0))
      console.log(path, issue.code, issue.pointer, issue.message);
  }
  console.log("done");
})();
"""
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def float_before(number):
    return struct.unpack(
        "f", struct.pack("I", struct.unpack("I", struct.pack("f", number))[0] - 1)
    )[0]


def effect(name, shader):
    return f"""<library_effects><effect id="{name}-effect"><profile_COMMON><technique sid="common">
    <phong>{shader}</phong></technique></profile_COMMON></effect></library_effects>
    <library_materials><material id="{name}"><instance_effect url="#{name}-effect"/></material>
    </library_materials>"""


def painted(material):
    return f"""<instance_geometry url="#triangle"><bind_material><technique_common>
    <instance_material symbol="paint" target="#{material}"/>
    </technique_common></bind_material></instance_geometry>"""


def ogre_skeleton(animations=""):
    """Two roots, "left" and "right"."""
    bones = "".join(
        f"""<bone id="{i}" name="{name}"><position x="0" y="0" z="0"/>
        <rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>"""
        for i, name in enumerate(["left", "right"])
    )
    return f"<skeleton><bones>{bones}</bones><animations>{animations}</animations></skeleton>"


def ogre_turn(angle, length):
    keys = "".join(
        f"""<keyframe time="{t}">
        <rotate angle="{t * angle}"><axis x="0" y="0" z="1"/></rotate></keyframe>"""
        for t in (0, 1)
    )
    return f"""<animation name="turn" length="{length}"><tracks><track bone="right">
    <keyframes>{keys}</keyframes></track></tracks></animation>"""


def skinned_ogre_mesh():
    weights = "".join(
        f'<vertexboneassignment vertexindex="{i}" boneindex="{min(i, 1)}" weight="1"/>'
        for i in range(3)
    )
    return ogre_mesh(
        '<skeletonlink name="a.skeleton"/>', f"<boneassignments>{weights}</boneassignments>"
    )


class ConvertTest(CommandTest):
    @classmethod
    def setUpClass(cls):
        cls.results = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.results)

    @classmethod
    def tearDownClass(cls):
        if VALIDATOR:
            command = ["node", "-e", VALIDATE, os.path.abspath(VALIDATOR), *cls.results.iterdir()]
            report = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
            assert report == "done\n", report

    def convert(self, model, *words):
        """Leaves the model's path in `source`, and what was printed in `said`."""
        self.source = self.write("model.gltf", model) if isinstance(model, Gltf) else model
        output = self.results / f"{self._testMethodName}-{len(os.listdir(self.results))}.glb"
        self.said = self.marrow("convert", self.source, *words, "-o", output)
        return Glb(output)

    def assert_same_motion(self, glb, times, clip=0, reach=1e-5):
        for moment in (["--clip", clip, "--time", t] for t in times):
            with self.subTest(moment):
                actual = self.corners(glb.path, "--strict", *moment)
                self.assert_near(actual, self.corners(self.source, *moment), reach)


class Command(ConvertTest):
    def test_the_character_keeps_its_motion_and_its_texture(self):
        for path in CHARACTERS:
            glb = self.convert(path)
            names = [clip["name"] for clip in glb["animations"]]
            self.assertEqual(names, ["walk", "wave", "idle", "run", "attack"])
            texture = glb["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]
            self.assertEqual(glb.image(texture), (MODELS / "character.png").read_bytes())
            self.assert_same_motion(glb, [0.37], "walk", 2e-4)
            self.assert_same_motion(glb, [1.21], "wave", 2e-4)

    def test_converting_the_result_changes_nothing(self):
        once = self.convert(CHARACTERS[0])
        self.assertEqual(self.said, "")
        self.assertEqual(self.convert(once.path).path.read_bytes(), once.path.read_bytes())

    def test_a_file_with_nothing_in_it(self):
        glb = self.convert(self.write("a.gltf", '{"asset": {"version": "2.0"}}'))
        self.assertEqual(sorted(glb.json), ["asset", "scene", "scenes"])

    def test_further_files_give_clips_named_after_them_where_need_be(self):
        def slide(name, distance):
            model = Gltf(nodes=[{"name": "box"}])
            model.animate("translation", [0, 1], [(0, 0, 0), (distance, 0, 0)])
            model.json["animations"][0]["name"] = name
            return model

        run, jump = self.write("run.gltf", slide("take", 1)), self.write(
            "jump.gltf", slide("take", 2)
        )
        idle = self.write("idle.gltf", slide("", 3))
        glb = self.convert(
            Gltf(nodes=[{"mesh": 0, "name": "box"}]), run, jump, "--with", idle, "--with", idle
        )
        self.assertEqual([c["name"] for c in glb["animations"]], ["take", "jump", "idle", "idle.2"])
        self.assertEqual(self.corners(glb.path, "--clip", "jump", "--time", 1)[0], (2, 0, 0))
        self.assertIn("only its clips are taken", self.said)

    def test_an_ogre_skeleton_is_taken_once_linked_or_not(self):
        skeleton = MODELS / "character.skeleton.xml"
        lone = Path(shutil.copy(MODELS / "character.mesh.xml", self.folder))
        for mesh, other in (lone, skeleton), (CHARACTERS[3], f"{MODELS}/./{skeleton.name}"):
            glb = self.convert(mesh, other, mesh)
            names = [clip["name"] for clip in glb["animations"]]
            self.assertEqual(names, ["walk", "wave", "idle", "run", "attack"])
            self.assertEqual(len(glb["skins"][0]["joints"]), 15)

    def test_a_failed_run_leaves_the_output_as_it_was(self):
        def fill_the_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        output, broken = self.write("old.glb", "old"), self.write("broken.gltf", '{"asset": ')
        stranger = self.write("stranger.gltf", Gltf(nodes=[{"name": "nobody"}]))
        for files in [broken], [CHARACTERS[0], broken], [CHARACTERS[0], stranger]:
            self.assertIn(files[-1].name, self.marrow("convert", *files, "-o", output, status=1))
        said = self.marrow(
            "convert", CHARACTERS[0], "-o", output, status=1, preexec_fn=fill_the_disk
        )
        self.assertIn("old.glb: cannot be written", said)
        self.assertEqual(output.read_text(), "old")
        self.assertEqual(
            sorted(os.listdir(self.folder)), ["broken.gltf", "old.glb", "stranger.gltf"]
        )
        self.assertIn("needs -o", self.marrow("convert", CHARACTERS[0], status=2))

    def test_warnings_of_one_kind_are_counted_after_a_few(self):
        nodes = [{"extensions": {f"X_{i}\x1b": {}}} for i in range(30)]
        self.convert(Gltf(nodes=nodes))
        self.assertEqual(len(self.said.splitlines()), 8)
        self.assertIn("extension X_29\\x1b is left out (and 22 more like it)", self.said)


class Nodes(ConvertTest):
    def test_scenes_names_and_extras(self):
        extras = {"extras": {"tag": ["a\n", 1.5]}}
        node = {"name": 'a "b"\n\\é', "mesh": 0, "translation": [1, 2, 3.1]} | extras
        hidden = {"extensions": {"KHR_node_visibility": {"visible": False}}}
        scenes = [{"name": "one", "nodes": [0]} | extras, {"nodes": [0, 1]}]
        asset = {"version": "2.0", "copyright": "ours"} | extras
        glb = self.convert(
            Gltf(nodes=[node, hidden], scenes=scenes, scene=1, asset=asset, extras=7)
        )
        self.assertEqual((glb["nodes"], glb["scenes"]), ([node, hidden], scenes))
        self.assertEqual((glb["scene"], glb["extras"]), (1, 7))
        self.assertLessEqual(asset.items(), glb["asset"].items())

    def test_a_node_with_two_meshes_in_two_materials_writes_the_vertices_once(self):
        materials = effect("a", "") + effect("b", "")
        nodes = f'<node name="both">{painted("a")}{painted("b")}</node><node>{painted("a")}</node>'
        glb = self.convert(self.write("a.dae", collada(materials, nodes)))
        self.assertEqual([mesh["primitives"][0]["material"] for mesh in glb["meshes"]], [0, 1])
        self.assertEqual(len(glb["accessors"]), 2)
        self.assertEqual(self.corners(glb.path), TRIANGLE * 3)

    def test_gpu_instances(self):
        model = Gltf(extensionsRequired=["EXT_mesh_gpu_instancing"])
        copies = {
            "TRANSLATION": model.accessor([(0, 0, 1), (0, 0, 2)]),
            "_ID": model.accessor([5, 6]),
        }
        model.json["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": {"attributes": copies}}
        glb = self.convert(model)
        written = glb["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]
        self.assertEqual(glb.values(written["_ID"]), [5, 6])
        self.assertEqual(self.corners(glb.path), self.corners(self.source))
        self.assertEqual(glb["extensionsRequired"], ["EXT_mesh_gpu_instancing"])

    def test_levels_of_detail(self):
        nodes = [{"mesh": 0}, {"mesh": 0, "extensions": {"MSFT_lod": {"ids": [0]}}}]
        self.assertEqual(self.convert(Gltf(nodes=nodes, scenes=[{"nodes": [1]}]))["nodes"], nodes)

        levels = """<levelofdetail numlevels="2" manual="false"><lodgenerated value="10">
        <lodfacelist submeshindex="0" numfaces="1"><face v1="2" v2="1" v3="0"/></lodfacelist>
        </lodgenerated></levelofdetail>"""
        glb = self.convert(self.write("a.mesh.xml", ogre_mesh(levels)))
        coarse = glb["nodes"][glb["nodes"][0]["extensions"]["MSFT_lod"]["ids"][0]]
        indices = glb["meshes"][coarse["mesh"]]["primitives"][0]["indices"]
        self.assertEqual((glb.values(indices), glb["scenes"][0]["nodes"]), ([2, 1, 0], [0]))
        self.assertIn("thresholds", self.said)

    def test_cameras_and_lights_of_a_z_up_file_still_look_down(self):
        libraries = """<library_cameras><camera id="eye"><optics><technique_common><perspective>
        <xfov>90</xfov><znear>0</znear><zfar>50</zfar></perspective></technique_common></optics>
        </camera></library_cameras><library_lights><light id="sky"><technique_common><ambient>
        <color>1 1 1</color></ambient></technique_common></light><light id="lamp"><technique_common>
        <spot><color>4 2 0</color></spot></technique_common></light></library_lights>"""
        nodes = """<node><instance_camera url="#eye"/><instance_light url="#lamp"/></node>
        <node><instance_light url="#sky"/></node>"""
        glb = self.convert(self.write("a.dae", collada(libraries, nodes, "Z_UP")))
        aimed = [node for node in glb["nodes"] if "camera" in node or "extensions" in node]
        self.assert_near(
            [node["rotation"] for node in aimed], [(-(0.5**0.5), 0, 0, 0.5**0.5)] * 2
        )
        lens = glb["cameras"][0]["perspective"]
        self.assertAlmostEqual(math.tan(lens["yfov"] / 2) * lens["aspectRatio"], 1, places=5)
        self.assertEqual((lens["znear"], lens["zfar"]), (0.01, 50))
        (lamp,) = glb["extensions"]["KHR_lights_punctual"]["lights"]
        self.assertEqual((lamp["type"], lamp["color"], lamp["intensity"]), ("spot", [1, 0.5, 0], 4))
        self.assertLess(lamp["spot"]["innerConeAngle"], lamp["spot"]["outerConeAngle"])
        self.assertIn('ambient light "sky" is left out', self.said)


class Meshes(ConvertTest):
    def test_attributes_are_brought_within_the_rules(self):
        model = Gltf()
        model.attribute("NORMAL", [(0, 3, 0), (0, 0, 0), (1, 0, 0)])
        model.attribute("TANGENT", [(2, 0, 0, -0.5), (0, 0, 0, 0), (0, 1, 0, 1)])
        model.attribute("COLOR_0", [(2, -1, 0.5, 1)] * 3)
        model.attribute("TEXCOORD_1", [(0.5, 0.25)] * 3)
        model.attribute("_HEAT", [1, 2, 3])
        model.primitive["targets"] = [{"NORMAL": model.accessor([(6, 0, 0)] * 3)}]
        glb = self.convert(model)
        self.assertEqual(glb.attribute("NORMAL"), [(0, 1, 0), (0, 0, 1), (1, 0, 0)])
        self.assertEqual(glb.attribute("TANGENT"), [(1, 0, 0, -1), (1, 0, 0, 1), (0, 1, 0, 1)])
        self.assertEqual(glb.attribute("COLOR_0"), [(1, 0, 0.5, 1)] * 3)
        self.assertEqual(glb.attribute("TEXCOORD_0"), [(0, 0)] * 3)
        self.assertEqual(glb.attribute("TEXCOORD_1"), [(0.5, 0.25)] * 3)
        self.assertEqual(glb.attribute("_HEAT"), [1, 2, 3])
        deltas = glb.values(glb["meshes"][0]["primitives"][0]["targets"][0]["NORMAL"])
        self.assert_near(deltas[:1], [(2, 0, 0)])
        for words in "normals of length 0", "tangents of length 0", "colours are cut":
            self.assertIn(words, self.said)

    def test_indices_are_short_until_one_is_the_restart_value(self):
        for count, component in (65535, 5123), (65536, 5125):
            model = Gltf()
            model.attribute("POSITION", [(i, 0, 0) for i in range(count)])
            model.primitive["mode"] = 0
            glb = self.convert(model)
            primitive = glb["meshes"][0]["primitives"][0]
            self.assertEqual(glb["accessors"][primitive["indices"]]["componentType"], component)
            self.assertEqual(
                (primitive["mode"], glb.values(primitive["indices"])[-1]), (0, count - 1)
            )

    def test_morphs_keep_their_names_and_stay_sparse(self):
        model = Gltf(nodes=[{"mesh": 0, "weights": [1, 0.5]}])
        model.attribute("POSITION", TRIANGLE * 3)
        deltas = [(0, 0, 0)] * 8 + [(0, 0, 4)]
        model.primitive["targets"] = [
            {"POSITION": model.accessor(d)} for d in ([(0, 0, 0)] * 9, deltas)
        ]
        model.json["meshes"][0] |= {"extras": {"targetNames": ["still", "tip"]}}
        glb = self.convert(model)
        tip = glb["meshes"][0]["primitives"][0]["targets"][1]["POSITION"]
        self.assertEqual((glb["accessors"][tip]["sparse"]["count"], glb.values(tip)), (1, deltas))
        self.assertEqual(glb["meshes"][0]["extras"], {"targetNames": ["still", "tip"]})
        self.assertEqual(self.corners(glb.path)[-1], (0, 1, 2))

    def test_influences_are_merged_and_ordered_in_sets_of_four(self):
        joints = [{"translation": [i, 0, 0]} for i in range(300)]
        model = Gltf(
            nodes=[{"mesh": 0, "skin": 0}] + joints, skins=[{"joints": list(range(1, 301))}]
        )
        model.attribute("JOINTS_0", [(1, 2, 3, 2)] * 3, "H")
        model.attribute("WEIGHTS_0", [(1 / 32, 1 / 16, 3 / 32, 1 / 16)] * 3)
        model.attribute("JOINTS_1", [(7, 299, 5, 0)] * 3, "H")
        model.attribute("WEIGHTS_1", [(0, 1 / 2, 1 / 4, 0)] * 3)
        glb = self.convert(model)
        self.assertEqual(
            glb.attribute("JOINTS_0")[0] + glb.attribute("JOINTS_1")[0], (299, 5, 2, 3, 1, 0, 0, 0)
        )
        self.assertEqual(glb.attribute("WEIGHTS_0")[0], (1 / 2, 1 / 4, 1 / 8, 3 / 32))
        self.assert_near(self.corners(glb.path), self.corners(self.source))

    def test_a_skin_with_a_joint_twice_outside_the_scene_over_a_partly_rigid_mesh(self):
        nodes = [{"mesh": 0, "skin": 0, "translation": [0, 0, 9]}, {"translation": [5, 0, 0]}]
        model = Gltf(nodes=nodes, skins=[{"joints": [1, 1]}], scenes=[{"nodes": [0]}])
        model.json["meshes"][0]["primitives"].append(
            {"attributes": dict(model.primitive["attributes"])}
        )
        model.attribute("JOINTS_0", [(1, 0, 0, 0)] * 3, "B")
        model.attribute("WEIGHTS_0", [(1, 0, 0, 0)] * 3)
        glb = self.convert(model)
        self.assertEqual(len(set(glb["skins"][0]["joints"])), 2)
        self.assertEqual((len(glb["meshes"]), glb["scenes"][0]["nodes"]), (2, [0, 1]))
        self.assertEqual(self.corners(glb.path), self.corners(self.source))

    def test_a_skeleton_with_two_roots_gets_one_and_stays_a_skeleton_without_a_mesh(self):
        glb = self.convert(self.write("a.skeleton.xml", ogre_skeleton()))
        (root,) = glb["scenes"][0]["nodes"]
        self.assertEqual(glb["nodes"][root]["children"], glb["skins"][0]["joints"])


class Clips(ConvertTest):
    def test_keys_that_gltf_can_hold_are_copied_exactly(self):
        times = [0.25, 1, 3]
        cubic = [(0, 0, 0)] + [(i, -i, 0.5) for i in range(7)] + [(0, 0, 0)]
        model = Gltf()
        model.animate("translation", times, cubic, "CUBICSPLINE")
        model.animate("scale", times, cubic[1:4], "STEP")
        model.animate("rotation", times, [(0, 0, 0, 1), (0.5, 0.5, 0.5, 0.5), (0, 1, 0, 0)])
        glb = self.convert(model)
        self.assertEqual((glb.keys(0), glb.keys(1)), ((times, cubic), (times, cubic[1:4])))
        self.assertEqual(glb.keys(2)[1], [(0, 0, 0, 1), (0.5, 0.5, 0.5, 0.5), (0, 1, 0, 0)])
        self.assertEqual(len({s["input"] for s in glb["animations"][0]["samplers"]}), 1)

    def test_the_keys_of_a_jump_go_one_float_step_apart(self):
        places = [(x, 0, 0) for x in range(7)]
        model = Gltf()
        model.animate("translation", [0, 0, 1, 1, 1, 2, 2], places)
        glb = self.convert(model)
        times = [0, float_before(1), 1, float_before(2), 2]
        self.assertEqual(glb.keys(), (times, [places[i] for i in (1, 2, 4, 5, 6)]))
        self.assert_same_motion(glb, [0, 0.999, 1, 2])

    def test_jumps_in_steps_and_splines(self):
        for interpolation, per_key in ("STEP", 1), ("CUBICSPLINE", 3):
            model = Gltf()
            values = [(i * i % 7, i, 0) for i in range(5 * per_key)]
            model.animate("translation", [1, 1, 2, 2, 3], values, interpolation)
            self.assert_same_motion(self.convert(model), [0.5, 1, 1.7, 2, 2.4])

    def test_a_spline_of_one_key(self):
        model = Gltf()
        model.animate("translation", [1], [(9, 9, 9), (1, 2, 3), (9, 9, 9)], "CUBICSPLINE")
        self.assertEqual(self.convert(model).keys(), ([1], [(1, 2, 3)]))

    def test_a_rotation_spline_that_is_cut_at_0_and_not_of_length_1(self):
        model = Gltf()
        keys = [(0, 0, 0, 0), (0, 0, 0, 1), (1, 0, 2, 0), (0, 1, 0, 0), (0, 1, 1, 0), (0, 0, 0, 0)]
        model.animate("rotation", [-1, 1], keys, "CUBICSPLINE")
        glb = self.convert(model)
        times, values = glb.keys()
        self.assertEqual((times[0], times[-1]), (0, 1))
        self.assert_near([math.hypot(*key) for key in values[1::3]], [1] * len(times))
        self.assert_same_motion(glb, [0, 0.13, 0.41, 0.77], reach=1e-4)

    def test_ogres_blend_of_rotations_gets_keys_until_it_is_the_same(self):
        self.write("a.skeleton.xml", ogre_skeleton(ogre_turn(3, 1)))
        glb = self.convert(self.write("a.mesh.xml", skinned_ogre_mesh()))
        paths = [channel["target"]["path"] for channel in glb["animations"][0]["channels"]]
        # Keys h apart stray by h * h / 8 times the angle's acceleration, here up to 4.5 rad/s/s.
        self.assertIn(len(glb.keys(paths.index("rotation"))[0]), range(70, 110))
        self.assert_same_motion(glb, [0.03, 0.21, 0.3, 0.62, 0.79], reach=1e-4)

    def test_a_clip_keeps_its_length_even_with_nothing_to_move(self):
        for animation in ogre_turn(1, 4), '<animation name="wait" length="4"><tracks/></animation>':
            glb = self.convert(self.write("a.skeleton.xml", ogre_skeleton(animation)))
            self.assertEqual(glb.keys()[0][-1], 4)

    def test_a_clip_that_starts_before_0_is_moved(self):
        animation = f"""<library_animations><animation>{collada_source("t", [-2, 1], ["TIME"])}
        {collada_source("x", [0, 6], "X")}<sampler id="s"><input semantic="INPUT" source="#t"/>
        <input semantic="OUTPUT" source="#x"/></sampler><channel source="#s" target="box/place.X"/>
        </animation></library_animations>"""
        node = '<node id="box"><translate sid="place">0 0 0</translate></node>'
        glb = self.convert(self.write("a.dae", collada(animation, node)))
        self.assertEqual(glb.keys(), ([0, 3], [(0, 0, 0), (6, 0, 0)]))
        self.assertIn("moved 2 s later", self.said)

    def test_weights_with_their_own_times_and_interpolations_become_one_channel(self):
        for last, values in ("LINEAR", [1, -1]), ("CUBICSPLINE", [0, 1, 3, -2, 0.5, 0]):
            model = Gltf(nodes=[{"mesh": 0, "weights": [0, 0, 0.25, 0]}])
            directions = [(1, 0, 0), (0, 1, 0), (1, 1, 1), (0, 0, 1)]
            model.primitive["targets"] = [{"POSITION": model.accessor([d] * 3)} for d in directions]
            model.animate("/nodes/0/weights/0", [0, 2], [0, 1])
            model.animate("/nodes/0/weights/1", [0.5, 1], [0.5, 1], "STEP")
            model.animate("/nodes/0/weights/3", [0.25, 1.5], values, last)
            glb = self.convert(model)
            (channel,) = glb["animations"][0]["channels"]
            self.assertEqual(channel["target"], {"node": 0, "path": "weights"})
            self.assert_same_motion(glb, [0.1, 0.7, 0.99, 1, 1.3, 1.8])

    def test_pointers_follow_their_targets(self):
        model = Gltf(nodes=[{"mesh": 0}, {"children": [0]}])
        model.add("materials", {"emissiveTexture": model.texture(png([RED]))})
        offset = "/materials/0/emissiveTexture/extensions/KHR_texture_transform/offset"
        model.animate(offset, [0, 1], [(0, 0), (1, 0)])
        model.animate("/nodes/0/extensions/KHR_node_visibility/visible", [0, 1], [1, 0], "STEP")
        model.animate("/materials/0/normalTexture/scale", [0, 1], [1, 0])
        glb = self.convert(model)
        targets = [channel["target"] for channel in glb["animations"][0]["channels"]]
        self.assertEqual(
            [target["extensions"]["KHR_animation_pointer"]["pointer"] for target in targets],
            [offset, "/nodes/1/extensions/KHR_node_visibility/visible"],
        )
        self.assertEqual((glb["nodes"][1]["mesh"], glb.keys(1)[1]), (0, [1, 0]))
        self.assertIn("KHR_node_visibility", glb["nodes"][1]["extensions"])
        self.assertIn("KHR_texture_transform", glb["materials"][0]["emissiveTexture"]["extensions"])
        self.assertIn("animation of /materials/0/normalTexture/scale is left out", self.said)


class Materials(ConvertTest):
    def embedded(self, image):
        """The base colour's image after conversion, or None."""
        model = Gltf()
        model.add("materials", {"pbrMetallicRoughness": {"baseColorTexture": model.texture(image)}})
        model.primitive["material"] = 0
        return self.base_image(self.convert(model))

    def base_image(self, glb):
        texture = glb["materials"][0]["pbrMetallicRoughness"].get("baseColorTexture")
        return list(read_png(glb.image(texture)).values()) if texture else None

    def test_every_extension_comes_through(self):
        model = Gltf()
        plain = model.texture(png([RED]))
        transform = {"KHR_texture_transform": {"offset": [0.5, 0], "rotation": 1, "scale": [2, 3]}}
        color = [0.25, 0.5, 0.75]

        def part(maps="", **factors):
            return factors | {f"{name}Texture": plain for name in maps.split()}

        extensions = {
            "anisotropy": part("anisotropy", anisotropyStrength=0.1, anisotropyRotation=-2),
            "clearcoat": part(
                "clearcoat clearcoatRoughness",
                clearcoatFactor=0.2,
                clearcoatRoughnessFactor=0.3,
                clearcoatNormalTexture=plain | {"scale": 2},
            ),
            "diffuse_transmission": part(
                "diffuseTransmission diffuseTransmissionColor",
                diffuseTransmissionFactor=0.4,
                diffuseTransmissionColorFactor=color,
            ),
            "dispersion": part(dispersion=3),
            "emissive_strength": part(emissiveStrength=5),
            "ior": part(ior=1.25),
            "iridescence": part(
                "iridescence iridescenceThickness",
                iridescenceFactor=0.6,
                iridescenceIor=1.7,
                iridescenceThicknessMinimum=10,
                iridescenceThicknessMaximum=20,
            ),
            "pbrSpecularGlossiness": part(
                "diffuse specularGlossiness",
                diffuseFactor=color + [1],
                specularFactor=color,
                glossinessFactor=0.7,
            ),
            "sheen": part(
                "sheenColor sheenRoughness", sheenColorFactor=color, sheenRoughnessFactor=0.8
            ),
            "specular": part(
                "specular specularColor", specularFactor=0.9, specularColorFactor=[2, 1, 0]
            ),
            "transmission": part("transmission", transmissionFactor=0.15),
            "unlit": {},
            "volume": part(
                "thickness", thicknessFactor=4, attenuationDistance=6, attenuationColor=color
            ),
        }
        material = {
            "name": "all",
            "pbrMetallicRoughness": part(
                "baseColor metallicRoughness",
                baseColorFactor=color + [0.5],
                metallicFactor=0.1,
                roughnessFactor=0.2,
            ),
            "normalTexture": plain | {"scale": -1, "texCoord": 1},
            "occlusionTexture": plain | {"strength": 0.5, "extras": {"a": 1}},
            "emissiveTexture": plain | {"extensions": transform},
            "emissiveFactor": color,
            "alphaMode": "MASK",
            "alphaCutoff": 0.3,
            "doubleSided": True,
            "extensions": {f"KHR_materials_{name}": value for name, value in extensions.items()},
        }
        sampler = {"magFilter": 9728, "minFilter": 9985, "wrapS": 33071, "wrapT": 33648}
        model.json["textures"][0]["sampler"] = model.add("samplers", sampler)
        variants = {"KHR_materials_variants": {"variants": [{"name": "fancy"}]}}
        mappings = {"KHR_materials_variants": {"mappings": [{"material": 0, "variants": [0]}]}}
        model.json |= {"materials": [material], "extensions": variants}
        model.primitive["extensions"] = mappings
        glb = self.convert(model)
        self.assertEqual((glb["materials"], glb["samplers"]), ([material], [sampler]))
        self.assertEqual(glb["extensions"], variants)
        self.assertEqual(glb["meshes"][0]["primitives"][0]["extensions"], mappings)
        self.assertEqual((len(glb["images"]), self.said), (1, ""))

    def test_tga_and_bmp_become_png(self):
        tga = struct.pack("<2xB9xHHBB", 2, 1, 2, 32, 8) + bytes([255, 0, 0, 128, 0, 0, 255, 255])
        self.assertEqual(self.embedded(tga), [RED + (255,), BLUE + (128,)])
        header = struct.pack("<2sI4xIIiiHH24x", b"BM", 62, 54, 40, 2, 1, 1, 24)
        self.assertEqual(self.embedded(header + bytes([0, 255, 0, 0, 0, 255, 0, 0])), [GREEN, RED])

    def test_dds_becomes_png(self):
        red_to_blue = struct.pack("<HHI", 0xF800, 0x001F, 0b11100100)
        blue_to_red = struct.pack("<HHI", 0x001F, 0xF800, 0b11100100)
        ramp = struct.pack("<BBIH", 210, 0, 0o7210, 0)
        ramp_with_ends = struct.pack("<BBIH", 0, 100, 0o7621, 0)
        mixes = [RED, BLUE, (170, 0, 85), (85, 0, 170)]

        def with_alpha(*alphas):
            return [mix + (alpha,) for mix, alpha in zip(mixes, alphas)]

        for code, block, expected in [
            (b"DXT1", red_to_blue, mixes),
            (b"DXT1", blue_to_red, [BLUE + (255,), RED + (255,), (127, 0, 127, 255), (0, 0, 0, 0)]),
            (b"DXT3", struct.pack("<Q", 0xF810) + red_to_blue, with_alpha(0, 17, 136, 255)),
            (b"DXT5", ramp + red_to_blue, with_alpha(210, 0, 180, 30)),
            (b"DXT5", ramp_with_ends + red_to_blue, with_alpha(100, 20, 0, 255)),
            (b"ATI1", ramp, [(value,) * 3 for value in (210, 0, 180, 30)]),
            (b"ATI2", bytes([128] + [0] * 7) * 2, [(128, 128, 255)] * 4),
            (b"DX10", struct.pack("<I16x", 72) + red_to_blue, mixes),
            (b"DX10", struct.pack("<I16x", 98) + bytes(16), None),
            (b"DXT1", red_to_blue[:7], None),
        ]:
            with self.subTest(code):
                self.assertEqual(self.embedded(dds(4, 1, block, code)), expected)
        masked = dds(1, 1, b"\x21\x8f", bits=16, masks=(0xF00, 0xF0, 0xF, 0xF000))
        self.assertEqual(self.embedded(masked), [(255, 34, 17, 136)])

    def test_images_that_are_broken_missing_or_unused_are_warned_of(self):
        self.assertIsNone(self.embedded(png([RED])[:20]))
        self.assertIn("it is broken", self.said)
        images = [{"uri": "gone.png"}, {"uri": data_uri(png([RED])), "name": "spare"}]
        materials = [{"normalTexture": {"index": 0}}]
        glb = self.convert(Gltf(images=images, textures=[{"source": 0}], materials=materials))
        self.assertNotIn("textures", glb.json)
        self.assertIn('image "gone.png" is left out: it was not found', self.said)
        self.assertIn('image "spare" is left out: no material uses it', self.said)

    def test_ktx2_stays_as_it_is_and_is_required_without_a_fallback(self):
        ktx2 = b"\xabKTX 20\xbb\r\n\x1a\n" + bytes(68)
        textures = [{"extensions": {"KHR_texture_basisu": {"source": 0}}}]
        materials = [{"emissiveTexture": {"index": 0}}]
        glb = self.convert(
            Gltf(images=[{"uri": data_uri(ktx2)}], textures=textures, materials=materials)
        )
        self.assertEqual(
            (glb["textures"], glb.view(glb["images"][0]["bufferView"])), (textures, ktx2)
        )
        self.assertEqual(glb["extensionsRequired"], ["KHR_texture_basisu"])

    def test_a_transparency_map_is_baked_into_the_base_colour(self):
        self.write("leaf.png", png([GREEN]))
        self.write("holes.png", png([WHITE, (0, 0, 0)]))
        images = "".join(
            f'<image id="{n}"><init_from>{n}.png</init_from></image>' for n in ("leaf", "holes")
        )
        shader = """<emission><color>3 0 0 1</color></emission><diffuse><texture texture="leaf"/>
        </diffuse><transparent opaque="RGB_ZERO"><texture texture="holes"/></transparent>
        <ambient><texture texture="leaf"/></ambient>"""
        libraries = f"<library_images>{images}</library_images>" + effect("a", shader)
        glb = self.convert(self.write("a.dae", collada(libraries, f'<node>{painted("a")}</node>')))
        self.assertEqual(self.base_image(glb), [GREEN + (0,), GREEN + (255,)])
        material = glb["materials"][0]
        self.assertEqual((material["alphaMode"], material["emissiveFactor"]), ("BLEND", [1, 0, 0]))
        self.assertEqual(
            material["extensions"]["KHR_materials_emissive_strength"], {"emissiveStrength": 3}
        )
        self.assertIn('the ambient map of material "a" is left out', self.said)

    def test_ogres_blending_is_imitated_and_colours_that_it_ignores_are_set_aside(self):
        self.write("glow.png", png([(0, 0, 0), (100, 0, 0), WHITE]))
        for blend, expected in [
            ("add", [(0, 0, 0, 0), RED + (100,), WHITE + (255,)]),
            ("modulate", [(0, 0, 0, 255), (0, 0, 0, 234), (0, 0, 0, 0)]),
        ]:
            unit = "texture_unit {\n texture glow.png \n}"
            script = "material paint { technique { pass {\n scene_blend %s \n %s } } }"
            self.write("a.material", script % (blend, unit))
            glb = self.convert(self.write("a.mesh.xml", ogre_mesh()))
            self.assertEqual(self.base_image(glb), expected)
            self.assertEqual(glb["materials"][0]["alphaMode"], "BLEND")
            self.assertEqual(glb.attribute("_COLOR_0"), [(1, 0, 0, 1)] * 3)


if __name__ == "__main__":
    unittest.main()
