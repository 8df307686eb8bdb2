"""The flags of marrow convert that change meshes and clips, and that its output stays in
proportion to its input."""

import math
import unittest

from files import TRIANGLE, Gltf, collada, collada_source, ogre_mesh
from test_convert import ConvertTest


def slide(times, name="take"):
    """Its node is at x = t."""
    model = Gltf(nodes=[{"mesh": 0, "name": "box"}])
    model.animate("translation", times, [(t, 0, 0) for t in times])
    model.json["animations"][0]["name"] = name
    return model


def with_clips(*names):
    model = slide([0, 1])
    model.json["animations"] = [model.json["animations"][0] | {"name": name} for name in names]
    return model


def clip_names(glb):
    return [clip.get("name") for clip in glb["animations"]]


def keys_of(glb, clip, channel=0):
    sampler = glb["animations"][clip]["samplers"][channel]
    return glb.values(sampler["input"]), glb.values(sampler["output"])


class CookingTest(ConvertTest):
    def fail_to_convert(self, model, *words):
        output = self.folder / "none.glb"
        said = self.marrow("convert", self.write("a.gltf", model), *words, "-o", output, status=1)
        self.assertFalse(output.exists())
        return said


class Meshes(CookingTest):
    def roof(self):
        """Two triangles that meet at a right angle."""
        model = Gltf()
        model.attribute("POSITION", [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)])
        model.attribute("TEXCOORD_0", [(0, 0), (1, 0), (0, 1), (0, -1)])
        model.primitive["indices"] = model.accessor([0, 1, 2, 1, 0, 3], "H")
        return model

    def normals(self, *words):
        found = self.convert(self.roof(), *words).attribute("NORMAL")
        return {tuple(round(value, 2) for value in normal) for normal in found}

    def test_normals(self):
        plain = self.convert(self.roof())["meshes"][0]["primitives"][0]
        self.assertNotIn("NORMAL", plain["attributes"])
        hard = {(0, 0, 1), (0, 1, 0)}
        self.assertEqual(self.normals("--normals", "flat"), hard)
        self.assertEqual(self.normals("--normals", "smooth", "--crease-angle", 80), hard)
        soft = self.normals("--normals", "smooth", "--crease-angle", 100)
        self.assertEqual(soft, hard | {(0, 0.71, 0.71)})

    def test_tangents_bring_normals(self):
        tangents = self.convert(self.roof(), "--tangents").attribute("TANGENT")
        self.assert_near([tangent[:3] for tangent in tangents], [(1, 0, 0)] * 6)

    def test_most_influences(self):
        nodes = [{"mesh": 0, "skin": 0}, {"children": [2, 3]}, {}, {}]
        model = Gltf(nodes=nodes, skins=[{"joints": [1, 2, 3]}])
        model.attribute("JOINTS_0", [(0, 1, 2, 0)] * 3, "B")
        model.attribute("WEIGHTS_0", [(0.2, 0.6, 0.2, 0)] * 3)
        glb = self.convert(model, "--max-influences", 2)
        self.assert_near(glb.attribute("WEIGHTS_0"), [(0.75, 0.25, 0, 0)] * 3)
        self.assertIn("weights of up to 0.2", self.said)


class Clips(CookingTest):
    def test_keep_and_rename_by_name_or_index(self):
        model = with_clips("a", "b", "x=y", "")
        self.assertEqual(clip_names(self.convert(model, "--keep", 2, "--keep", "a")), ["a", "x=y"])
        glb = self.convert(model, *"--rename a=b --rename b=a --rename x=y=c --rename 3=d".split())
        self.assertEqual(clip_names(glb), ["b", "a", "c", "d"])

    def test_they_reach_the_clips_of_further_files(self):
        run = self.write("run.gltf", slide([0, 2], ""))
        glb = self.convert(with_clips("a"), run, "--keep", "run", "--rename", "run=sprint")
        self.assertEqual((clip_names(glb), glb.keys()[0]), (["sprint"], [0, 2]))

    def test_a_wrong_name_is_an_error_that_lists_the_clips(self):
        for words in "--keep c", "--keep 2", "--rename c=d", "--cut d=c:0:1":
            said = self.fail_to_convert(with_clips("a", "b"), *words.split())
            self.assertIn("it has:\n  0: a\n  1: b\n", said)
        said = self.fail_to_convert(with_clips("a", "b"), "--rename", "a=b")
        self.assertIn('two clips get the name "b"', said)

    def test_cuts_start_at_0_and_replace_their_timeline(self):
        for words in "--cut a=0.5:2 --cut b=2.5:2.75", "--fps 20 --cut a=10:40 --cut b=50:55":
            glb = self.convert(slide([0, 1, 2, 3]), *words.split())
            self.assertEqual((clip_names(glb), self.said), (["a", "b"], ""))
            self.assertEqual(keys_of(glb, 0), ([0, 0.5, 1.5], [(0.5, 0, 0), (1, 0, 0), (2, 0, 0)]))
            self.assertEqual(keys_of(glb, 1), ([0, 0.25], [(2.5, 0, 0), (2.75, 0, 0)]))

    def test_a_cut_of_a_curve_follows_it(self):
        model = Gltf()
        keys = [(0, 0, 0), (0, 0, 0), (5, 1, 0), (-3, 2, 0), (1, 1, 1), (0, 0, 0)]
        model.animate("translation", [0, 2], keys, "CUBICSPLINE")
        model.animate("scale", [0, 1, 2], [(1, 1, 1), (2, 2, 2), (3, 3, 3)], "STEP")
        glb = self.convert(model, "--cut", "part=0.5:1.5")
        for time in 0, 0.3, 0.7, 1:
            whole = self.corners(self.source, "--clip", 0, "--time", time + 0.5)
            self.assert_near(self.corners(glb.path, "--clip", "part", "--time", time), whole)

    def test_a_cut_by_frames_meets_keys_whose_times_are_rounded(self):
        model = Gltf()
        model.animate("scale", [0, 0.33334, 0.66667, 1], [(n, n, n) for n in (1, 2, 3, 4)], "STEP")
        for first, last, sizes in (10, 20, [2, 3]), (20, 30, [3, 4]):
            _, keys = self.convert(model, "--fps", 30, "--cut", f"a={first}:{last}").keys()
            self.assertEqual([key[0] for key in keys], sizes)

    def test_a_cut_names_its_clip_where_there_are_several(self):
        model = with_clips("rig:all", "other")
        glb = self.convert(model, "--cut", "pose=rig:all:1:1")
        self.assertEqual(clip_names(glb), ["other", "pose"])
        self.assertEqual(keys_of(glb, 1), ([0], [(1, 0, 0)]))
        glb = self.convert(model, "--cut", "pose=0:0:1", "--keep", 0)
        self.assertEqual(clip_names(glb), ["rig:all", "pose"])
        self.assertIn("NAME=CLIP:FROM:TO", self.fail_to_convert(model, "--cut", "pose=0:1"))

    def test_a_cut_outside_its_clip(self):
        self.assertIn("from 0 to 1 s", self.fail_to_convert(slide([0, 1]), "--cut", "a=30:60"))
        self.assertEqual(self.convert(slide([0, 1]), "--cut", "a=0.5:2").keys()[0], [0, 0.5, 1.5])
        self.assertIn("holds still", self.said)

    def test_trim_and_its_warning(self):
        late = slide([5, 5.5])
        late.animate("scale", [0], [(2, 2, 2)])
        body = self.write("body.gltf", Gltf(nodes=[{"mesh": 0, "name": "box"}]))
        for files in [late], [body, self.write("late.gltf", late)]:
            self.assertEqual(self.convert(*files).keys()[0], [5, 5.5])
            self.assertIn("--trim", self.said)
            glb = self.convert(*files, "--trim")
            self.assertEqual(glb.keys(), ([0, 0.5], [(5, 0, 0), (5.5, 0, 0)]))
            self.assertEqual(glb.keys(1), ([0], [(2, 2, 2)]))
            self.assertNotIn("--trim", self.said)

    def test_a_start_on_frame_1_is_trimmed_but_not_warned_of(self):
        self.convert(slide([1 / 32, 1]))
        self.assertEqual(self.said, "")
        self.assertEqual(self.convert(slide([1 / 32, 1]), "--trim").keys()[0], [0, 31 / 32])

    def test_later_files_with_meshes_and_no_clips_are_not_converted(self):
        twin = self.write("twin.gltf", Gltf(nodes=[{"mesh": 0, "name": "box"}]))
        self.convert(slide([0, 1]), twin)
        self.assertRegex(self.said, "twin.gltf has meshes and no clips, and will not be converted")
        others = [self.write(f"{n}.gltf", Gltf(nodes=[{"mesh": 0, "name": n}])) for n in "xy"]
        said = self.fail_to_convert(slide([0, 1]), *others)
        self.assertEqual(said.count("will not be converted"), 2)
        self.assertIn("marrow convert DIR -o OUTDIR", said)

    def test_selectability_and_hoverability_are_carried_over(self):
        names = {"KHR_node_selectability": "selectable", "KHR_node_hoverability": "hoverable"}
        extensions = {name: {key: False} for name, key in names.items()}
        model = Gltf(nodes=[{"extensions": extensions}, {"mesh": 0, "children": [0]}])
        model.json["extensionsUsed"] = [*names, "KHR_animation_pointer"]
        for name, key in names.items():
            model.animate(f"/nodes/0/extensions/{name}/{key}", [0, 1], [0, 1], "STEP")
        glb = self.convert(model)
        self.assertEqual((glb["nodes"][1]["extensions"], self.said), (extensions, ""))
        self.assertEqual(sorted(glb["extensionsUsed"]), sorted(model.json["extensionsUsed"]))
        for channel in glb["animations"][0]["channels"]:
            pointer = channel["target"]["extensions"]["KHR_animation_pointer"]["pointer"]
            self.assertTrue(pointer.startswith("/nodes/1/"))
        output = glb["animations"][0]["samplers"][0]["output"]
        self.assertEqual(glb["accessors"][output]["componentType"], 5121)


class RootMotion(CookingTest):
    PATH = [(0, 1, 0), (0.25, 1.5, 1), (0, 1.25, 2)]

    def walker(self, moved="hips", path=PATH):
        """A still root, hips, three joints above them and a foot beside them."""
        names = ["root", "hips", "spine", "arm", "hand", "foot"]
        children = {"root": [1, 5], "hips": [2], "spine": [3], "arm": [4]}
        nodes = [{"name": n} | ({"children": children[n]} if n in children else {}) for n in names]
        model = Gltf(nodes=nodes, skins=[{"joints": list(range(6))}])
        for name in moved.split():
            model.animate("translation", [0, 1, 2], path)
            model.json["animations"][0]["channels"][-1]["target"]["node"] = names.index(name)
        return model

    def test_the_travel_goes_from_the_keys_to_the_extras(self):
        cases = {
            "": ([(0, 1, 0), (0, 1.5, 0), (0, 1.25, 0)], (0, 0, 2)),
            "--travel height": ([(0, 1, 0)] * 3, (0, 0.25, 2)),
            "--cut end=1:2": ([(0.25, 1.5, 1), (0.25, 1.25, 1)], (-0.25, 0, 1)),
        }
        for words, (keys, travel) in cases.items():
            glb = self.convert(self.walker(), "--in-place", *words.split())
            self.assert_near(glb.keys()[1], keys)
            self.assert_near(glb["animations"][0]["extras"]["rootMotion"]["translation"], travel)

    def test_a_straight_travel_keeps_the_sway(self):
        times, keys = self.convert(self.walker(), "--in-place", "--travel", "straight").keys()
        self.assert_near([keys[times.index(1)], keys[-1]], [(0.25, 1.5, 0), (0, 1.25, 0)])

    def test_a_turn(self):
        model, half = self.walker(), math.sqrt(0.5)
        model.animate("rotation", [0, 2], [(0, 0, 0, 1), (0, half, 0, half)])
        model.json["animations"][0]["channels"][-1]["target"]["node"] = 1
        self.assert_near(self.convert(model, "--in-place").keys(1)[1][-1], (0, half, 0, half))
        glb = self.convert(model, "--in-place", "--travel", "turn,height")
        self.assert_near(glb.keys(1)[1][-1], (0, 0, 0, 1))
        turn = glb["animations"][0]["extras"]["rootMotion"]["rotation"]
        self.assert_near(turn, (0, half, 0, half))

    def test_only_the_highest_moving_node_loses_it(self):
        glb = self.convert(self.walker("hips root"), "--in-place")
        self.assertEqual(glb.keys(0)[1], self.PATH)
        self.assertEqual([key[2] for key in glb.keys(1)[1]], [0, 0, 0])

    def test_a_hand_is_no_body_unless_it_is_named(self):
        self.assertEqual(self.convert(self.walker("hand"), "--in-place").keys()[1], self.PATH)
        self.assertIn("--travel-node", self.said)
        glb = self.convert(self.walker("hand"), "--in-place", "--travel-node", "hand")
        self.assertEqual([key[2] for key in glb.keys()[1]], [0, 0, 0])
        said = self.fail_to_convert(self.walker(), "--in-place", "--travel-node", "tail")
        self.assertIn('no node "tail"', said)

    def test_hips_below_a_turning_root_keep_their_keys(self):
        sway = [(0, 1, 0), (0, 1, 0.03125), (0, 1, 0.0625)]
        for path, is_told in (sway, False), (self.PATH, True):
            model = self.walker(path=path)
            model.animate("rotation", [0, 2], [(0, 0, 0, 1), (0, 0.6, 0, 0.8)])
            self.assertEqual(self.convert(model, "--in-place").keys()[1], path)
            self.assertEqual("keeps its root motion" in self.said, is_told)
        said = self.fail_to_convert(model, "--in-place", "--travel-node", "hips")
        self.assertIn('also moves "root"', said)

    def test_a_foot_that_travels_beside_the_hips_is_told(self):
        self.convert(self.walker("hips foot"), "--in-place")
        self.assertIn('joint "foot" still travels', self.said)


class Sizes(CookingTest):
    def test_keys_that_channels_and_clips_share_are_written_once(self):
        model = slide([i / 30 for i in range(2000)])
        model.json["nodes"] = [{"name": f"n{i}"} for i in range(100)]
        clip = model.json["animations"][0]
        clip["channels"] = [
            {"sampler": 0, "target": {"node": i, "path": "translation"}} for i in range(100)
        ]
        model.json["animations"] = [clip | {"name": name} for name in "abc"]
        twin = self.write("twin.gltf", model)
        for words in [], [twin], ["--trim"]:
            glb = self.convert(model, *words)
            samplers = [s for clip in glb["animations"] for s in clip["samplers"]]
            self.assertEqual(len({(s["input"], s["output"]) for s in samplers}), 1)

    def test_vertices_and_deltas_that_meshes_share_are_stored_once(self):
        model = Gltf()
        corners = model.accessor([(i, i % 7, i % 5) for i in range(3000)])
        deltas = model.accessor([(0, i, 0) for i in range(3000)])
        model.json["meshes"] = [
            {"primitives": [{"attributes": {"POSITION": corners}, "targets": targets}]}
            for targets in ([{"POSITION": deltas}] * count for count in range(1, 9))
        ]
        self.assertLess(len(self.convert(model).buffer), 2 * 36000 + 6000 + 100)

    def test_a_morph_that_moves_few_vertices_is_sparse(self):
        model = Gltf()
        model.attribute("POSITION", TRIANGLE * 1000)
        deltas = [(0, 0, 1 if i in (7, 2000) else 0) for i in range(3000)]
        model.primitive["targets"] = [{"POSITION": model.accessor(deltas)}]
        glb = self.convert(model)
        index = glb["meshes"][0]["primitives"][0]["targets"][0]["POSITION"]
        self.assertLess(glb["accessors"][index]["sparse"]["count"], 4)
        self.assertEqual(glb.values(index), deltas)

    def assert_linear(self, make, name, count, times):
        small = self.convert(self.write(name, make(count))).path.stat().st_size
        glb = self.convert(self.write(name, make(3 * count)))
        self.assertLess(glb.path.stat().st_size, 3.3 * small)
        self.assert_same_motion(glb, times, reach=1e-3)

    def test_ogre_morph_keys(self):
        def flipbook(count):
            keys = "".join(
                f'<keyframe time="{i}">'
                + "".join(f'<position x="{x}" y="{y}" z="{i % 9}"/>' for x, y, _ in TRIANGLE)
                + "</keyframe>"
                for i in range(count)
            )
            return ogre_mesh(
                f"""<animations><animation name="flip" length="{count}"><tracks>
                <track target="submesh" index="0" type="morph"><keyframes>{keys}</keyframes>
                </track></tracks></animation></animations>"""
            )

        self.assert_linear(flipbook, "a.mesh.xml", 100, [0, 0.5, 17.25, 299, 299.5])

    def test_collada_morphs_that_each_have_their_own_keys(self):
        def face(count):
            shapes = "".join(
                f"""<geometry id="g{i}"><mesh>
                {collada_source(f"p{i}", [0, 0, i % 9, 1, 0, 0, 0, 1, 0], "XYZ")}
                <vertices id="v{i}"><input semantic="POSITION" source="#p{i}"/></vertices>
                <triangles count="1"><input semantic="VERTEX" source="#v{i}" offset="0"/>
                <p>0 1 2</p></triangles></mesh></geometry>"""
                for i in range(count)
            )
            curves = "".join(
                f"""<animation>{collada_source(f"t{i}", [i, i + 0.7, i + 1.6], ["TIME"])}
                {collada_source(f"w{i}", [0, 1, 0], "W")}<sampler id="s{i}">
                <input semantic="INPUT" source="#t{i}"/><input semantic="OUTPUT" source="#w{i}"/>
                </sampler><channel source="#s{i}" target="weights({i})"/></animation>"""
                for i in range(count - 1)
            )
            libraries = f"""<library_geometries>{shapes}</library_geometries>
            <library_animations>{curves}</library_animations><library_controllers>
            <controller id="morph"><morph source="#triangle"><source id="shapes">
            <IDREF_array id="ids" count="{count}">{" ".join(f"g{i}" for i in range(count))}
            </IDREF_array><technique_common><accessor source="#ids" count="{count}">
            <param name="MORPH_TARGET" type="IDREF"/></accessor></technique_common></source>
            {collada_source("weights", [0] * (count - 1) + [0.5], ["MORPH_WEIGHT"])}
            <targets><input semantic="MORPH_TARGET" source="#shapes"/>
            <input semantic="MORPH_WEIGHT" source="#weights"/></targets></morph></controller>
            </library_controllers>"""
            return collada(libraries, '<node><instance_controller url="#morph"/></node>')

        self.assert_linear(face, "a.dae", 100, [0, 0.3, 41.2, 298.9, 400])

    def test_all_passes_do_not_visit_every_gpu_copy(self):
        # 3 billion vertices in all, which would take past the timeout.
        model = Gltf()
        model.attribute("POSITION", [(i, i % 7, i % 5) for i in range(60000)])
        copies = {"attributes": {"TRANSLATION": model.accessor([(1, 2, 3)] * 50000)}}
        model.json["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": copies}
        self.assertEqual(self.marrow("check", "--all-passes", self.write("a.gltf", model)), "")


if __name__ == "__main__":
    unittest.main()
