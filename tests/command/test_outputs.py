"""What the command writes, and above all what it must not: outputs, depfiles, standard output."""

import json
import os
import shutil
import signal
import stat
import subprocess
import time
import unittest
from pathlib import Path

from files import CHARACTERS, MODELS, CommandTest, Glb, Gltf

MARROW = os.environ["MARROW"]


def sliding_box():
    model = Gltf(nodes=[{"mesh": 0, "name": "box"}])
    model.animate("translation", [0, 1], [(0, 0, 0), (1, 0, 0)])
    return model


class OutputTest(CommandTest):
    def copy_character(self, name="."):
        (self.folder / name).mkdir(exist_ok=True)
        for path in MODELS.glob("character.*"):
            shutil.copy(path, self.folder / name)
        return self.folder / name

    def assert_refused(self, victim, *words):
        before, names = victim.read_bytes(), sorted(self.folder.rglob("*"))
        self.assertIn("is an input", self.marrow(*words, status=1, cwd=self.folder))
        self.assertEqual(victim.read_bytes(), before)
        self.assertEqual(sorted(self.folder.rglob("*")), names)


class Inputs(OutputTest):
    def test_no_file_that_was_read_is_written_over(self):
        self.copy_character()
        cases = {
            "character.dae": "convert character.dae",
            "character.glb": "pose character.glb",
            "character.bin": "convert character.gltf",
            "character.png": "convert character.gltf",
            "character.material": "convert character.mesh.xml",
            "character.skeleton.xml": "pose character.mesh.xml",
            "character.gltf": "convert character.dae character.gltf",
            "./character.bin": "pose character.dae --with character.gltf --clip 0",
        }
        for victim, words in cases.items():
            with self.subTest(words):
                self.assert_refused(self.folder / victim, *words.split(), "-o", victim)

    def test_however_the_path_is_spelt(self):
        model = self.write("a.gltf", Gltf())
        (self.folder / "sub").mkdir()
        (self.folder / "here").symlink_to(".")
        (self.folder / "soft.glb").symlink_to("a.gltf")
        os.link(model, self.folder / "hard.glb")
        for spelling in model, "./a.gltf", "sub/../a.gltf", "here/a.gltf", "soft.glb", "hard.glb":
            self.assert_refused(model, "convert", "a.gltf", "-o", spelling)
        self.assert_refused(model, "convert", "soft.glb", "-o", "a.gltf")

    def test_nor_by_the_depfile(self):
        model = self.write("a.gltf", Gltf())
        self.assert_refused(model, "convert", model, "-o", "a.glb", "--depfile", "a.gltf")

    def test_nor_in_a_folder_whose_name_is_not_utf8(self):
        folder = self.copy_character(os.fsdecode(b"caf\xe9 \x93x\x94"))
        model, buffer = folder / "character.gltf", folder / "character.bin"
        self.assert_refused(buffer, "convert", model, "-o", buffer)
        self.assert_refused(model, "convert", model, "-o", model)
        self.marrow("convert", model, "-o", self.folder / "a.glb")
        self.assertEqual(len(Glb(self.folder / "a.glb")["images"]), 1)


class Replacing(OutputTest):
    def test_a_replaced_file_keeps_its_mode_and_a_new_one_follows_the_umask(self):
        output = self.folder / "a.glb"
        self.marrow("convert", CHARACTERS[0], "-o", output, umask=0o027)
        self.assertEqual(stat.S_IMODE(output.stat().st_mode), 0o640)
        for command in "convert", "pose":
            for mode in 0o600, 0o666, 0o754, 0o444:
                output.chmod(mode)
                self.marrow(command, CHARACTERS[0], "-o", output)
                self.assertEqual(stat.S_IMODE(output.stat().st_mode), mode)

    def test_the_longest_name_that_the_disk_takes(self):
        name = "n" * (os.pathconf(self.folder, "PC_NAME_MAX") - 4) + ".glb"
        self.marrow("convert", CHARACTERS[0], "-o", self.folder / name)
        self.assertEqual(os.listdir(self.folder), [name])
        said = self.marrow("convert", CHARACTERS[0], "-o", self.folder / f"n{name}", status=1)
        self.assertIn("too long", said)
        self.assertEqual(os.listdir(self.folder), [name])

    @unittest.skipUnless(Path("/dev/full").exists(), "no /dev/full")
    def test_a_full_disk_is_told_once(self):
        for command in "convert", "pose":
            for path in "/dev/full", "-":
                with open("/dev/full", "w") as full:
                    words = [MARROW, command, CHARACTERS[0], "-o", path]
                    done = subprocess.run(words, stdout=full, stderr=subprocess.PIPE, text=True)
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.stderr, r"^marrow: .*cannot be written: No space.*\n$")

    def test_an_interrupt_leaves_no_temporary_file(self):
        # Gigabytes of OBJ, so that it is still being written when the signal comes.
        model = Gltf()
        model.attribute("POSITION", [(i, i % 7, i % 5) for i in range(3000)])
        copies = {"attributes": {"TRANSLATION": model.accessor([(1, 2, 3)] * 50000)}}
        model.json["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": copies}
        path, output = self.write("many.gltf", model), self.write("old.obj", "old")
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            with subprocess.Popen(
                [MARROW, "pose", path, "-o", output],
                preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
            ) as run:
                while len(os.listdir(self.folder)) == 2 and run.poll() is None:
                    time.sleep(0.002)
                run.send_signal(number)
            self.assertEqual(run.returncode, -number)
            self.assertEqual(sorted(os.listdir(self.folder)), ["many.gltf", "old.obj"])
            self.assertEqual(output.read_text(), "old")

    def test_standard_output_gets_the_same_bytes(self):
        for command in "convert", "pose":
            self.marrow(command, CHARACTERS[2], "-o", self.folder / "file")
            words = [MARROW, command, CHARACTERS[2], "-o", "-"]
            done = subprocess.run(words, capture_output=True, check=True, cwd=self.folder)
            self.assertEqual(done.stdout, (self.folder / "file").read_bytes())
            self.assertEqual(os.listdir(self.folder), ["file"])

    def test_a_glb_is_not_written_to_a_terminal(self):
        ours, terminal = os.openpty()
        words = [MARROW, "convert", CHARACTERS[0], "-o", "-"]
        done = subprocess.run(words, stdout=terminal, stderr=subprocess.PIPE, timeout=60)
        os.close(ours)
        os.close(terminal)
        self.assertEqual(done.returncode, 2)


class Names(OutputTest):
    def test_a_clip_named_after_a_file_that_is_not_utf8(self):
        names = [b"caf\xe9.gltf", "café.gltf".encode(), b"\x80\xed\xa0\x80.gltf"]
        clips = [self.write(os.fsdecode(name), sliding_box()) for name in names]
        body = self.write("body.gltf", Gltf(nodes=[{"mesh": 0, "name": "box"}]))
        self.marrow("convert", body, *clips, "-o", self.folder / "a.glb")
        found = [clip["name"] for clip in Glb(self.folder / "a.glb")["animations"]]
        self.assertEqual(found, ["café", "café.2", "€í\xa0€"])

    def test_such_a_name_is_text_in_json_and_on_a_terminal(self):
        self.write(os.fsdecode(b"caf\xe9\x9b.gltf"), Gltf())
        options = {"cwd": self.folder, "stderr": subprocess.DEVNULL, "encoding": "utf-8"}
        text = subprocess.check_output([MARROW, "check", "."], **options)
        self.assertIn(r"caf\xe9\x9b.gltf", text)
        text = subprocess.check_output([MARROW, "check", ".", "--json"], **options)
        self.assertEqual(json.loads(text)["files"][0]["path"], "./café›.gltf")


class Depfile(OutputTest):
    def test_it_lists_every_file_that_was_read(self):
        self.copy_character()
        words = "convert character.gltf character.dae -o a.glb --depfile a.d".split()
        self.marrow(*words, cwd=self.folder)
        rule, *empty = (self.folder / "a.d").read_text().replace("\\\n", "").splitlines()
        target, model, *others = rule.split()
        self.assertEqual((target, model), ("a.glb:", "character.gltf"))
        self.assertEqual(sorted(others), ["character.bin", "character.dae", "character.png"])
        self.assertEqual(empty, [f"{name}:" for name in others])

    def test_a_failed_run_writes_neither_file(self):
        words = "convert", CHARACTERS[0], "-o"
        self.marrow(*words, "a.glb", "--depfile", "no/a.d", status=1, cwd=self.folder)
        self.marrow(*words, "no/a.glb", "--depfile", "a.d", status=1, cwd=self.folder)
        self.assertEqual(os.listdir(self.folder), [])

    def assert_rebuilds(self, tool, file_name, script):
        """With a folder whose name needs every escape."""
        if not shutil.which(tool):
            self.skipTest(f"no {tool}")
        folder = self.copy_character("my #1 $hero: v2")
        self.write("cook", f"'{MARROW}' convert my*/character.gltf -o a.glb --depfile a.d")
        self.write(file_name, script)

        def builds():
            done = subprocess.run([tool], capture_output=True, check=True, cwd=self.folder)
            return b"sh cook" in done.stdout

        self.assertEqual([builds(), builds()], [True, False])
        os.utime(folder / "character.png", (time.time() + 100,) * 2)
        self.assertTrue(builds())
        (folder / "character.png").unlink()
        self.assertTrue(builds())

    def test_make_follows_it(self):
        self.assert_rebuilds("make", "Makefile", "a.glb:\n\tsh cook\n-include a.d\n")

    def test_ninja_follows_it(self):
        script = "rule cook\n  command = sh cook\n  depfile = a.d\nbuild a.glb: cook\n"
        self.assert_rebuilds("ninja", "build.ninja", script)


if __name__ == "__main__":
    unittest.main()
