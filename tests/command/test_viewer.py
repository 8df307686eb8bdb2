"""The viewer's pictures, drawn by Mesa on an X server that the test starts for itself."""

import json
import os
import shutil
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from files import MODELS, data_uri, dds, png, read_png

VIEWER = os.environ.get("MARROW_VIEWER", "")
CHARACTER = MODELS / "character.glb"
SIDE = 128
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
MAGENTA = (255, 0, 255)


def textured(*rows):
    """The glTF lists for one texture of these rows of colours, not filtered."""
    return {
        "images": [{"uri": data_uri(png(*rows))}],
        "samplers": [{"magFilter": 9728}],
        "textures": [{"source": 0, "sampler": 0}],
    }


def unlit(colour=(1, 1, 1, 1), texture=None, **more):
    pbr = {"baseColorFactor": colour, **({"baseColorTexture": texture} if texture else {})}
    return {"pbrMetallicRoughness": pbr, "extensions": {"KHR_materials_unlit": {}}, **more}


def squares(materials, nodes=({"mesh": 0},), **more):
    """A glTF whose mesh i is a square facing +Z in material i, with a morph that narrows it."""
    corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
    floats = [value for x, y in corners for value in (x, y, 0)]
    floats += [value for x, _ in corners for value in (-x / 2, 0, 0)]
    floats += [value for x, y in corners for value in ((1 + x) / 2, (1 - y) / 2)]
    accessor = {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}
    primitive = {"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "targets": [{"POSITION": 1}]}
    return {
        "asset": {"version": "2.0"},
        "extensionsUsed": ["KHR_materials_unlit", "KHR_texture_transform", "MSFT_lod"],
        "buffers": [{"byteLength": 128, "uri": data_uri(struct.pack("<32f", *floats))}],
        "bufferViews": [{"buffer": 0, "byteLength": 128}],
        "accessors": [
            {**accessor, "min": [-1, -1, 0], "max": [1, 1, 0]},
            {**accessor, "byteOffset": 48, "min": [-0.5, 0, 0], "max": [0.5, 0, 0]},
            {**accessor, "byteOffset": 96, "type": "VEC2"},
        ],
        "materials": materials,
        "meshes": [
            {"primitives": [{**primitive, "mode": 5, "material": i}]} for i in range(len(materials))
        ],
        "nodes": nodes,
        "scenes": [{"nodes": list(range(len(nodes)))}],
        **more,
    }


def places(picture, wanted):
    return [at for at, colour in picture.items() if wanted(*colour)]


def difference(a, b):
    """How many pixels differ plainly."""
    return sum(max(abs(p - q) for p, q in zip(a[at], b[at])) > 48 for at in a)


def centre(picture):
    return picture[SIDE // 2, SIDE // 2]


def quarters(picture):
    return [picture[x * SIDE // 8, y * SIDE // 8] for y in (3, 5) for x in (3, 5)]


@unittest.skipUnless(VIEWER and shutil.which("Xvfb"), "needs MARROW_VIEWER and Xvfb")
class Viewer(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.pictures = {}
        command = "Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 640x480x24".split()
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        cls.addClassCleanup(server.communicate)
        cls.addClassCleanup(server.terminate)
        cls.environment = {
            **os.environ,
            "DISPLAY": f":{int(server.stdout.readline())}",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "ASAN_OPTIONS": "detect_leaks=0",  # the driver keeps memory until the end
        }

    def run_program(self, *command):
        return subprocess.run(
            list(map(str, command)),
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=60,
        )

    def picture(self, model, options=""):
        key = repr(model), options
        if key not in self.pictures:
            self.pictures[key] = self.take_picture(model, options)
        return self.pictures[key]

    def take_picture(self, model, options):
        if isinstance(model, dict):
            (self.folder / "model.gltf").write_text(json.dumps(model))
            model = self.folder / "model.gltf"
        output = self.folder / "picture.png"
        fixed = ["--size", f"{SIDE},{SIDE}", "--view", "0,0", "--screenshot", output]
        done = self.run_program(VIEWER, model, *fixed, *options.split())
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertNotIn("marrow-viewer:", done.stderr)
        return read_png(output.read_bytes())

    def test_the_character_is_textured_and_upright(self):
        picture = self.picture(CHARACTER)
        boots = places(picture, lambda r, g, b: r > 150 and r > 1.8 * g and g > 1.3 * b)
        rind = places(picture, lambda r, g, b: g > 1.5 * r and g > 1.5 * b)
        self.assertGreater(len(rind), 800)
        self.assertGreater(sum(y > 0.75 * SIDE for _, y in boots), 80)
        self.assertLess(max(y for _, y in rind), max(y for _, y in boots))

    def test_the_face_is_on_the_front_only(self):
        def is_cream(r, g, b):
            return abs(r - g) < 10 and 150 < g and 0.65 * g < b < 0.85 * g

        self.assertGreater(len(places(self.picture(CHARACTER), is_cream)), 200)
        self.assertLess(len(places(self.picture(CHARACTER, "--view 180,0"), is_cream)), 20)

    def test_every_format_gives_the_same_picture(self):
        expected = self.picture(CHARACTER, "--clip walk --time 0.25")
        for suffix in ".gltf", ".dae", ".mesh.xml":
            with self.subTest(suffix):
                actual = self.picture(MODELS / f"character{suffix}", "--clip walk --time 0.25")
                self.assertLess(difference(expected, actual), 10)

    def test_skinning_raises_the_right_hand(self):
        def glove_heights(options):
            gloves = places(
                self.picture(CHARACTER, options), lambda r, g, b: r >= b > 0.9 * g > 160
            )
            return [y for x, y in gloves if x < SIDE // 3]

        self.assertGreater(min(glove_heights("")), SIDE // 2)
        self.assertLess(max(glove_heights("--clip wave --time 1")), SIDE // 2)

    def test_a_cross_fade_goes_from_one_clip_to_the_other(self):
        def unlike(seconds, clip):
            fade = self.picture(CHARACTER, f"--from walk --clip wave --time {seconds}")
            return difference(fade, self.picture(CHARACTER, f"--clip {clip} --time {seconds}"))

        self.assertEqual(unlike(0, "walk"), 0)
        self.assertGreater(unlike(0.2, "walk"), 50)
        self.assertGreater(unlike(0.2, "wave"), 50)
        self.assertEqual(unlike(0.5, "1"), 0)

    def test_the_skeleton_shows_through_the_body(self):
        self.assertNotIn(MAGENTA, self.picture(CHARACTER).values())
        joints = places(self.picture(CHARACTER, "--skeleton"), lambda *colour: colour == MAGENTA)
        self.assertGreater(len(joints), 13 * 16)

    def test_a_crowd_stands_apart(self):
        picture = self.picture(squares([unlit()]), "--crowd 9 --view 0,40")
        rows = [[picture[x, y] == WHITE for x in range(SIDE)] for y in range(SIDE)]
        runs = [sum(now and not before for before, now in zip(row, row[1:])) for row in rows]
        self.assertEqual(max(runs), 3)

    def test_a_crowd_plays_its_clips(self):
        early, late = (self.picture(CHARACTER, f"--crowd 4 --time {time}") for time in (0, 0.3))
        self.assertGreater(difference(early, late), 50)

    def test_clips_of_another_file_come_first(self):
        nodes = [{"mesh": 0, "name": "square"}]
        times = {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 1}
        clips = squares([unlit()], nodes)
        clips["accessors"] += [
            {**times, "type": "SCALAR", "min": [0], "max": [0]},
            {**times, "type": "VEC3", "byteOffset": 112},  # (0, 0, 1): it vanishes
        ]
        channel = {"sampler": 0, "target": {"node": 0, "path": "scale"}}
        clips["animations"] = [{"channels": [channel], "samplers": [{"input": 3, "output": 4}]}]
        (self.folder / "clips.gltf").write_text(json.dumps(clips))
        model = squares([unlit()], nodes)
        self.assertEqual(centre(self.picture(model, f"--with {self.folder}/clips.gltf")), WHITE)
        played = self.picture(model, f"--with {self.folder}/clips.gltf --clip 0")
        self.assertNotEqual(centre(played), WHITE)

    def test_retargeting_to_the_same_body_keeps_the_pose(self):
        expected = self.picture(CHARACTER, "--clip wave --time 1")
        options = f"--with {MODELS / 'character.dae'} --retarget --clip 1 --time 1"
        self.assertLess(difference(expected, self.picture(CHARACTER, options)), 60)

    def test_a_stated_up_axis_turns_the_model(self):
        square = squares([unlit()])
        self.assertNotEqual(centre(self.picture(square, "--up z --view 0,-20")), WHITE)
        self.assertEqual(centre(self.picture(square, "--up z --unit 0.01 --view 0,90")), WHITE)

    def test_a_morph_narrows_the_square(self):
        def width_over_height(weight):
            model = squares([unlit()], [{"mesh": 0, "weights": [weight]}])
            picture = self.picture(model)
            white = places(picture, lambda *colour: colour == WHITE)
            return len({x for x, _ in white}) / len({y for _, y in white})

        self.assertAlmostEqual(width_over_height(0), 1, delta=0.03)
        self.assertAlmostEqual(width_over_height(1), 0.5, delta=0.03)

    def test_levels_of_detail(self):
        nodes = [{"mesh": 0, "extensions": {"MSFT_lod": {"ids": [1]}}}, {"mesh": 1}]
        model = squares([unlit((1, 0, 0, 1)), unlit((0, 1, 0, 1))], nodes, scenes=[{"nodes": [0]}])
        shown = [centre(self.picture(model, f"--level {level}")) for level in (0, 1, 7)]
        self.assertEqual(shown, [RED, GREEN, GREEN])

    def test_a_texture_is_the_right_way_up_and_keeps_its_colours(self):
        grey = (128, 128, 128)
        model = squares([unlit(texture={"index": 0})], **textured([RED, GREEN], [BLUE, grey]))
        self.assertEqual(quarters(self.picture(model)), [RED, GREEN, BLUE, grey])

    def test_a_dds_texture(self):
        (self.folder / "blue.dds").write_bytes(dds(4, 4, struct.pack("<HHI", 31, 0, 0), b"DXT1"))
        lists = {"images": [{"uri": "blue.dds"}], "textures": [{"source": 0}]}
        self.assertEqual(
            centre(self.picture(squares([unlit(texture={"index": 0})], **lists))), BLUE
        )

    def test_a_texture_transform(self):
        turned = {"KHR_texture_transform": {"rotation": 1.5707963, "offset": [0, 1]}}
        material = unlit(texture={"index": 0, "extensions": turned})
        model = squares([material], **textured([RED, GREEN], [BLUE, WHITE]))
        self.assertEqual(quarters(self.picture(model)), [BLUE, RED, WHITE, GREEN])

    def test_a_normal_map_turns_the_surface_towards_the_light_at_the_upper_left(self):
        up, down, left, right = (128, 218, 218), (128, 37, 218), (37, 128, 218), (218, 128, 218)
        material = {"pbrMetallicRoughness": {"metallicFactor": 0}, "normalTexture": {"index": 0}}
        model = squares([material], **textured([up, down], [left, right]))
        up, down, left, right = map(sum, quarters(self.picture(model)))
        self.assertGreater(up, down + 60)
        self.assertGreater(left, right + 30)

    def test_glass_is_drawn_after_what_is_behind_it_and_in_linear_light(self):
        materials = [unlit((1, 0, 0, 0.5), alphaMode="BLEND"), unlit((0, 0, 1, 1))]
        model = squares(materials, [{"mesh": 0, "translation": [0, 0, 1]}, {"mesh": 1}])
        for actual, expected in zip(centre(self.picture(model)), (188, 0, 188)):
            self.assertAlmostEqual(actual, expected, delta=2)

    def test_masks_and_back_faces_hide_and_mirrors_do_not(self):
        def is_seen(material, options="", **node):
            model = squares([material], [{"mesh": 0, **node}])
            return centre(self.picture(model, options)) == WHITE

        self.assertTrue(is_seen(unlit((1, 1, 1, 0.6), alphaMode="MASK")))
        self.assertFalse(is_seen(unlit((1, 1, 1, 0.4), alphaMode="MASK")))
        self.assertFalse(is_seen(unlit(), "--view 180,0"))
        self.assertTrue(is_seen(unlit(doubleSided=True), "--view 180,0"))
        self.assertTrue(is_seen(unlit(), scale=[-1, 1, 1]))

    def test_mistakes_are_explained(self):
        output = self.folder / "never.png"
        for status, words, arguments in [
            (1, "absent.glb", [self.folder / "absent.glb", "--screenshot", output]),
            (1, 'no clip "swim"', [CHARACTER, "--clip", "swim", "--screenshot", output]),
            (1, "cannot be written", [CHARACTER, "--screenshot", output / "inside.png"]),
            (2, "--size takes two whole numbers", [CHARACTER, "--size", "0,5"]),
            (2, "--time needs a value", [CHARACTER, "--time"]),
            (2, "take --fast", ["--fast"]),
            (2, "--crowd takes a whole number", [CHARACTER, "--crowd", "0"]),
            (2, "need --with", [CHARACTER, "--retarget"]),
            (1, "absent.dae", [CHARACTER, "--with", "absent.dae", "--screenshot", output]),
            (2, "need a FILE", ["--screenshot", output]),
        ]:
            with self.subTest(words):
                done = self.run_program(VIEWER, *arguments)
                self.assertEqual(done.returncode, status)
                self.assertIn(words, done.stderr)
                self.assertFalse(output.exists())

    @unittest.skipUnless(shutil.which("xdotool"), "needs xdotool")
    def test_keys_choose_clips_and_quit(self):
        def await_title(pattern):
            deadline = time.monotonic() + 30
            while self.run_program("xdotool", "search", "--name", pattern).returncode:
                self.assertLess(time.monotonic(), deadline, f"no window is called {pattern}")
                time.sleep(0.05)

        viewer = subprocess.Popen([VIEWER, CHARACTER, "--size", "64,64"], env=self.environment)
        self.addCleanup(viewer.wait)
        self.addCleanup(viewer.kill)
        await_title("at rest")
        self.run_program("xdotool", "search", "--name", "at rest", "windowfocus", "--sync")
        for key, title in ("Left", "wave"), ("Right", "at rest"), ("space", "paused"):
            self.run_program("xdotool", "key", key)
            await_title(title)
        self.run_program("xdotool", "key", "Escape")
        self.assertEqual(viewer.wait(30), 0)


if __name__ == "__main__":
    unittest.main()
