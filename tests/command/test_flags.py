"""The table of flags: help, the man page, wrong values, and the flags of every command."""

import json
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from files import CHARACTERS, MODELS, CommandTest, Gltf, collada, ogre_mesh

TOP = Path(__file__).parents[2]
COMMANDS = ["info", "check", "pose", "convert"]


def printed(*words):
    return subprocess.check_output([os.environ["MARROW"], *words], text=True)


def flags_of(command):
    return set(re.findall(r"^  (-[-\w]+)", printed(command, "--help"), re.MULTILINE))


class Help(CommandTest):
    def test_each_command_lists_its_own_flags(self):
        for command in COMMANDS:
            self.assertLessEqual({"--root", "--up", "--unit", "--limit"}, flags_of(command))
            self.assertEqual(printed("help", command), printed(command, "a", "-h"))
        self.assertIn("--time", flags_of("pose") - flags_of("convert"))
        self.assertEqual(printed("help"), printed("--help"))

    def test_the_examples_are_right_usage(self):
        for command in COMMANDS:
            examples = printed(command, "--help").partition("Examples:")[2]
            lines = re.findall(r"^  marrow (.*)", examples, re.MULTILINE)
            self.assertGreater(len(lines), 1)
            for line in lines:
                said = self.marrow(*line.split(), status=1, cwd=self.folder)
                self.assertIn("no such file", said)

    def test_the_man_page_is_fresh(self):
        page = (TOP / "tools/marrow/marrow.1").read_text()
        self.assertEqual(printed("--manual"), page, "marrow --manual > tools/marrow/marrow.1")

    def test_the_docs_name_every_flag(self):
        docs = (TOP / "docs/command.md").read_text() + (TOP / "docs/convert.md").read_text()
        named = set(re.findall(r"(?<![-\w])-[-\w]+", docs))
        for command in COMMANDS:
            self.assertEqual(flags_of(command) - named, set())


class Values(CommandTest):
    def test_a_wrong_value_says_what_the_flag_takes(self):
        cases = {
            "--up w": "x, y, z",
            "--up zz": "x, y, z",
            "--unit 0": "metres above 0",
            "--unit 1cm": "metres above 0",
            "--limit work": "NAME=N",
            "--limit work=0": "NAME=N",
            "--limit work=1T": "NAME=N",
            "--limit patience=1": "memory, work",
            "--jobs 0": "whole number",
            "--max-influences 1.5": "whole number",
            "--normals round": "flat or smooth",
            "--normals smooth --crease-angle 181": "up to 180",
            "--crease-angle 30": "needs --normals smooth",
            "--rename a": "CLIP=NAME",
            "--cut a=1": "NAME=FROM:TO",
            "--cut a=2:1": "NAME=FROM:TO",
            "--cut =1:2": "NAME=FROM:TO",
            "--fps 30": "needs --cut",
            "--in-place --travel height,": "height, turn or straight",
            "--travel turn": "needs --in-place",
            "--retarget": "needs --with",
            "--trim=1": "does not take",
            "--depfile b": "two files",
            "--up z --up y": "twice",
        }
        for words, message in cases.items():
            said = self.marrow("convert", "a", "-o", "b", *words.split(), status=2)
            self.assertIn(message, said, words)
            self.assertIn("Try 'marrow convert --help'", said)

    def test_up_and_unit_replace_what_the_file_says(self):
        mesh = self.write("a.mesh.xml", ogre_mesh())
        node = '<node><instance_geometry url="#triangle"/></node>'
        self.assert_near(
            self.corners(mesh, "--up", "z", "--unit", 0.5), [(0, 0, 0), (0.5, 0, 0), (0, 0, -0.5)]
        )
        self.assert_near(self.corners(mesh, "--up", "-y")[2], (0, -1, 0))
        z_up = self.write("a.dae", collada(nodes=node, up="Z_UP"))
        self.assert_near(self.corners(z_up, "--up=+Y")[2], (0, 1, 0))
        self.assert_near(self.corners(z_up, "--unit", 2)[2], (0, 0, -2))

    def test_search_finds_what_lies_elsewhere(self):
        model = shutil.copy(MODELS / "character.gltf", self.folder)
        self.assertIn("character.bin", self.marrow("check", model, status=1))
        words = "--search", self.folder / "none", "--search", MODELS
        self.assertEqual(self.marrow("check", model, *words), "")

    def test_info_shows_the_humanoid_as_a_map_corrects_it(self):
        self.assertIn("hips = hips", printed("info", CHARACTERS[0]))
        before = json.loads(printed("info", CHARACTERS[0], "--json"))["humanoid"]["nodes"]
        corrections = self.write("a.map", "[model]\nhead =\n")
        after = json.loads(printed("info", CHARACTERS[0], "--json", "--map", corrections))
        self.assertEqual(before.keys() - after["humanoid"]["nodes"].keys(), {"head"})
        self.assertIn("no.map", self.marrow("info", CHARACTERS[0], "--map", "no.map", status=1))

    def test_a_limit_names_the_flag_that_raises_it(self):
        path = self.write("a.gltf", Gltf(nodes=[{}] * 1000))
        said = self.marrow("check", path, "--limit", "nodes=999", status=1)
        self.assertIn("--limit nodes=N or --limit nodes=none", said)
        self.marrow("check", path, "--limit", "all=999", status=1)
        for limit in "nodes=1K", "max_nodes=1000", "nodes=none", "all=none", "nodes=99999999999G":
            self.marrow("check", path, "--limit", "nodes=1", "--limit", limit)

    def test_every_limit_of_the_library_has_a_name(self):
        header = next((TOP / "src/api").rglob("load.h")).read_text()
        fields = re.findall(r"uint64_t max_(\w+);", header.partition("} marrow_limits;")[0])
        self.assertIn("memory", fields)
        path = self.write("a.gltf", Gltf())
        for name in fields:
            self.marrow("check", path, "--limit", f"{name}=none")
            self.assertIn(name, printed("check", "--help").partition("--limit")[2])


if __name__ == "__main__":
    unittest.main()
