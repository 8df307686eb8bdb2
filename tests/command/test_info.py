"""marrow info and marrow check, and what all commands share: usage, exit status and safe text."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

MARROW = os.environ["MARROW"]
MODELS = Path(os.environ["MARROW_MODELS"])
CHARACTERS = [MODELS / f"character.{kind}" for kind in ("glb", "gltf", "dae", "mesh.xml")]


def marrow(*words, **options):
    return subprocess.run([MARROW, *words], capture_output=True, text=True, **options)


class CommandTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def gltf(self, **members):
        path = self.folder / "model.gltf"
        path.write_text(json.dumps({"asset": {"version": "2.0"}} | members))
        return path

    def test_info_describes_the_character_in_every_format(self):
        for path in CHARACTERS:
            done = marrow("info", path)
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            self.assertIn("457 triangles", done.stdout)
            self.assertIn("1 skin, 15 joints, 5 clips, 1 material", done.stdout)
            self.assertRegex(done.stdout, r"\n( +)forearm_r  joint\n\1  hand_r  joint\n")
            self.assertRegex(done.stdout, r"wave: 2 s")

    def test_json_has_the_same_facts(self):
        for path in CHARACTERS:
            info = json.loads(marrow("info", path, "--json").stdout)
            self.assertEqual(info["totals"]["triangles"], 457)
            clips = {clip["name"]: clip["duration"] for clip in info["clips"]}
            self.assertEqual(clips, {"walk": 1, "wave": 2, "idle": 2, "run": 0.75, "attack": 0.75})
            hand = next(node for node in info["nodes"] if node["name"] == "hand_r")
            self.assertEqual(info["nodes"][hand["parent"]]["name"], "forearm_r")
            self.assertEqual(info["materials"][0]["maps"][0]["slot"], "base_color")
            self.assertEqual(info["dependencies"][0], {"path": str(path), "was_found": True})

    def test_names_cannot_break_json_or_a_terminal(self):
        name = 'a"\\\n\x1b[2J\x9b\x7fé'
        path = self.gltf(nodes=[{"name": name}], images=[{"uri": name}])
        done = marrow("info", path, "--json")
        self.assertEqual(json.loads(done.stdout)["nodes"][0]["name"], name)
        plain = marrow("info", path)
        self.assertIn(r'a"\\x0a\x1b[2J\x9b\x7fé', plain.stdout)
        self.assertEqual(plain.stderr.count("\n"), 1)
        self.assertNotRegex(done.stdout + plain.stdout + plain.stderr, "[\x1b\x9b\x7f]")

    def test_check_goes_on_after_a_failure(self):
        done = marrow("check", self.folder / "gone.dae", *CHARACTERS, "--all-passes")
        self.assertEqual(done.returncode, 1)
        self.assertIn("gone.dae: no such file", done.stderr)
        self.assertIn("4 of 5 files load", done.stdout)
        self.assertEqual(marrow("check", *CHARACTERS).returncode, 0)

    def test_strict_turns_a_repair_into_a_failure(self):
        path = self.gltf(nodes=[{"rotation": [0, 0, 0, 2]}])
        done = marrow("check", path)
        self.assertEqual(done.returncode, 0)
        self.assertIn("warning: ", done.stderr)
        self.assertEqual(marrow("check", "--strict", path).returncode, 1)

    def test_root_widens_what_a_model_may_reach(self):
        (self.folder / "hero").mkdir()
        for name in ("character.bin", "character.png"):
            shutil.copy(MODELS / name, self.folder)
        text = CHARACTERS[1].read_text().replace('"character.', '"../character.')
        (self.folder / "hero/hero.gltf").write_text(text)
        done = marrow("check", "hero.gltf", cwd=self.folder / "hero")
        self.assertEqual(done.returncode, 1)
        self.assertIn("--root", done.stderr)
        for root in (["--root", ".."], [f"--root={self.folder}"]):
            done = marrow("check", "hero.gltf", *root, cwd=self.folder / "hero")
            self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_wrong_usage_says_what_is_wrong(self):
        cases = {
            "": "usage:",
            "show a": 'no command "show"',
            "info": "needs a file",
            "info a b": "takes one file",
            "info a --clip 0": "does not take --clip",
            "info a --json --json": "twice",
            "pose a": "needs -o",
            "pose a -o": "-o needs a value",
            "pose a -o b --time 1": "needs --clip",
            "pose a -o b --clip 0 --time soon": "number of seconds",
        }
        for words, message in cases.items():
            done = marrow(*words.split())
            self.assertEqual((done.returncode, done.stdout), (2, ""), words)
            self.assertIn(message, done.stderr)

    def test_help_and_version(self):
        self.assertIn("marrow convert FILE", marrow("pose", "--help").stdout)
        self.assertRegex(marrow("--version").stdout, r"^marrow \d+\.\d+\.\d+\n$")

    def test_a_full_disk_is_a_failure(self):
        if not Path("/dev/full").exists():
            self.skipTest("no /dev/full")
        with open("/dev/full", "w") as full:
            done = subprocess.run([MARROW, "info", CHARACTERS[0]], stdout=full, stderr=full)
        self.assertEqual(done.returncode, 1)


if __name__ == "__main__":
    unittest.main()
