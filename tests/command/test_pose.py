"""marrow pose: what the OBJ holds, which clip and time it shows, and how the file is written."""

import math
import os
import resource
import shutil
import signal
import unittest

from files import CHARACTERS, MODELS, TRIANGLE, CommandTest, Gltf, collada


def slide(name="", distance=2):
    """A triangle on the node "box", which a clip moves along X from second 1 to second 3."""
    model = Gltf(nodes=[{"mesh": 0, "name": "box"}])
    model.animate("translation", [1, 3], [(0, 0, 0), (distance, 0, 0)])
    model.json["animations"][0]["name"] = name
    return model


class Pose(CommandTest):
    def test_colladas_visibility_hint_hides_nothing(self):
        hint = '<extra><technique profile="FCOLLADA"><visibility>0</visibility></technique></extra>'
        node = f'<node><instance_geometry url="#triangle"/>{hint}</node>'
        self.assertEqual(len(self.corners(self.write("a.dae", collada(nodes=node)))), 3)

    def test_the_obj_is_in_world_space_with_uvs_from_the_bottom_and_normals(self):
        child = {"mesh": 0, "name": "leaf", "scale": [2, 2, 2]}
        model = Gltf(nodes=[{"translation": [0, 0, 5], "children": [1]}, child])
        model.attribute("TEXCOORD_0", [(0, 0), (1, 0.25), (0.5, 1)])
        self.assertEqual(
            self.pose(self.write("a.gltf", model)),
            ["o leaf", "v 0 0 5", "v 2 0 5", "v 0 2 5", "vt 0 1", "vt 1 0.75", "vt 0.5 0"]
            + ["vn 0 0 1"] * 3
            + ["f 1/1/1 2/2/2 3/3/3"],
        )

    def test_numbers_read_back_as_the_same_floats(self):
        numbers = [2.0**-40, -(2.0**-19), 1 + 2.0**-23, -16777215, 2.0**29, 2.0**100]
        model = Gltf()
        model.attribute("POSITION", [(number, 0, 0) for number in numbers])
        model.primitive["mode"] = 0
        lines = self.pose(self.write("a.gltf", model))
        written = [float(line.split()[1]) for line in lines if line.startswith("v ")]
        self.assert_near([a / b for a, b in zip(written, numbers)], [1] * len(numbers), 1e-8)

    def test_names_cannot_add_lines_or_reach_a_terminal(self):
        for name, expected in [
            ("a\nv 9 9 9", "o a_v_9_9_9"),
            ("a\r\x0b\x0cb\x1b[2J\x7f", "o a___b_[2J_"),
            ("a\x85b\x9bc\u2028d\u2029", "o a_b_c_d_"),
            ("#a\\", "o _a_"),
            ("Größe€", "o Größe€"),
            ("", "o unnamed"),
        ]:
            with self.subTest(name):
                lines = self.pose(self.write("a.gltf", Gltf(nodes=[{"mesh": 0, "name": name}])))
                self.assertEqual((lines[0], len(lines)), (expected, 8))

    def test_lines_and_points(self):
        for mode, expected in (3, ["l 1 2", "l 2 3"]), (0, ["p 1", "p 2", "p 3"]):
            model = Gltf()
            model.primitive["mode"] = mode
            self.assertEqual(self.pose(self.write("a.gltf", model))[4:], expected)

    def test_a_mirror_reverses_the_winding(self):
        model = Gltf(nodes=[{"mesh": 0, "scale": [-1, 1, 1]}])
        self.assertEqual(
            self.corners(self.write("a.gltf", model)), [(0, 0, 0), (0, 1, 0), (-1, 0, 0)]
        )

    def test_gpu_instances_are_expanded(self):
        model = Gltf()
        copies = {"attributes": {"TRANSLATION": model.accessor([(0, 0, 1), (0, 0, 2)])}}
        model.json["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": copies}
        expected = [(x, y, z) for z in (1, 2) for x, y, _ in TRIANGLE]
        self.assertEqual(self.corners(self.write("a.gltf", model)), expected)

    def test_only_the_default_scene_and_what_is_visible(self):
        hidden = {"mesh": 0, "extensions": {"KHR_node_visibility": {"visible": False}}}
        nodes = [{"mesh": 0, "name": "first"}, {"mesh": 0, "name": "second"}, hidden]
        model = Gltf(nodes=nodes, scenes=[{"nodes": [0]}, {"nodes": [1, 2]}], scene=1)
        names = [line for line in self.pose(self.write("a.gltf", model)) if line[0] == "o"]
        self.assertEqual(names, ["o second"])

    def test_morphs_come_before_skinning(self):
        nodes = [{"mesh": 0, "skin": 0, "weights": [0.5], "translation": [9, 9, 9]}]
        model = Gltf(nodes=nodes + [{"scale": [3, 3, 3]}], skins=[{"joints": [1]}])
        model.attribute("JOINTS_0", [(0, 0, 0, 0)] * 3, "B")
        model.attribute("WEIGHTS_0", [(1, 0, 0, 0)] * 3)
        model.primitive["targets"] = [{"POSITION": model.accessor([(0, 0, 2)] * 3)}]
        self.assertEqual(
            self.corners(self.write("a.gltf", model)), [(0, 0, 3), (3, 0, 3), (0, 3, 3)]
        )

    def test_time_is_clamped(self):
        path = self.write("a.gltf", slide())
        places = [self.corners(path, "--clip", 0, "--time", t)[0][0] for t in (-1, 1, 1.5, 3, 4.5)]
        self.assertEqual(places, [0, 0, 0.5, 2, 2])

    def test_the_character_waves_alike_in_every_format(self):
        def bounds(*words):
            axes = list(zip(*self.corners(*words)))
            return [tuple(map(min, axes)), tuple(map(max, axes))]

        expected = bounds(CHARACTERS[0], "--clip", "wave", "--time", 1)
        self.assertGreater(math.dist(expected[0], bounds(CHARACTERS[0])[0]), 0.02)
        for path in CHARACTERS[1:]:
            self.assert_near(bounds(path, "--clip", "wave", "--time", 1), expected, 1e-3)

    def test_with_takes_the_clip_from_the_other_file(self):
        model, other = self.write("a.gltf", slide("go")), self.write("b.gltf", slide("go", 8))
        self.assertEqual(self.corners(model, "--with", other, "--clip", "go", "--time", 3)[0][0], 8)

    def test_with_gives_an_ogre_mesh_its_skeleton(self):
        mesh = shutil.copy(MODELS / "character.mesh.xml", self.folder)
        moment = ["--clip", "walk", "--time", 0.3]
        self.assertEqual(
            self.corners(mesh, "--with", MODELS / "character.skeleton.xml", *moment),
            self.corners(MODELS / "character.mesh.xml", *moment),
        )

    def test_an_unknown_clip_lists_the_clips_safely(self):
        path, output = self.write("a.gltf", slide("go\x1b[2J")), self.folder / "a.obj"
        for clip in "run", "1", "":
            said = self.marrow("pose", path, "--clip", clip, "-o", output, status=1)
            self.assertIn(f'no clip "{clip}"; it has:\n  0: go\\x1b[2J\n', said)
        self.assertFalse(output.exists())

    def test_wrong_usage(self):
        for words, expected in [
            ([], "needs -o"),
            (["-o", "a.obj", "--time", "1"], "needs --clip"),
            (["-o", "a.obj", "--clip", "0", "--time", "soon"], "a number of seconds"),
            (["-o", "a.obj", "--with", "b", "--with", "c"], "given twice"),
            (["-o", "a.obj", CHARACTERS[1]], "takes one file"),
        ]:
            said = self.marrow("pose", CHARACTERS[0], *words, status=2, cwd=self.folder)
            self.assertIn(expected, said)

    def test_a_failed_run_leaves_the_output_as_it_was(self):
        def fill_the_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        huge = {"scale": [1e30] * 3}
        overflow = self.write("a.gltf", Gltf(nodes=[huge | {"children": [1]}, huge | {"mesh": 0}]))
        output, link = self.write("old.obj", "old"), self.folder / "link.obj"
        link.symlink_to(output)
        for path in output, link:
            self.marrow("pose", overflow, "-o", path, status=1)
            self.marrow("pose", CHARACTERS[0], "-o", path, status=1, preexec_fn=fill_the_disk)
            self.assertEqual(output.read_text(), "old")
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.gltf", "link.obj", "old.obj"])
        self.marrow("pose", CHARACTERS[0], "-o", link)
        self.assertTrue(link.is_symlink())
        self.assertTrue(output.read_text().startswith("o "))


if __name__ == "__main__":
    unittest.main()
