"""marrow check and marrow convert on folders."""

import json
import os
import resource
import shutil
import signal
import subprocess
import unittest

from files import CHARACTERS, MODELS, CommandTest, Glb, Gltf, collada

MARROW = os.environ["MARROW"]
SKELETON = (MODELS / "character.skeleton.xml").read_text()


def named(name):
    """A glTF file that can be told by its node."""
    return Gltf(nodes=[{"name": name}])


def named_collada(name):
    return collada(nodes=f'<node name="{name}"/>')


class FolderTest(CommandTest):
    def project(self, files):
        for name, content in files.items():
            (self.folder / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            self.write(f"in/{name}", content)

    def run_in_folder(self, words, status=0, **options):
        """Leaves stderr in `said`, and returns stdout."""
        command = [MARROW, *words.split()]
        done = subprocess.run(
            command, capture_output=True, text=True, timeout=120, cwd=self.folder, **options
        )
        self.assertEqual(done.returncode, status, done.stderr)
        self.said = done.stderr
        return done.stdout

    def tree(self, name):
        top = self.folder / name
        return {str(p.relative_to(top)): p.read_bytes() for p in top.rglob("*") if p.is_file()}

    def first_nodes(self, name="out"):
        files = (path for path in self.tree(name) if path.endswith(".glb"))
        return {path: Glb(self.folder / name / path)["nodes"][0]["name"] for path in files}


class Converting(FolderTest):
    def test_the_tree_is_mirrored(self):
        files = {"a.gltf": named("a"), "x/y/B.v2.DAE": named_collada("b"), "x/c.vrm": named("c")}
        others = {"notes.txt": "", "x/._c.vrm": "", ".git/d.gltf": "", "art/e.png": ""}
        self.project(files | others)
        for spelling in "in", "in/", "./in/.":
            printed = self.run_in_folder(f"convert {spelling} -o new/out")
            self.assertEqual(
                self.first_nodes("new/out"), {"a.glb": "a", "x/y/B.v2.glb": "b", "x/c.glb": "c"}
            )
            self.assertEqual(sorted(os.listdir(self.folder / "new/out")), ["a.glb", "x"])
            self.assertIn("3 of 3 files written to new/out", printed)

    def test_jobs_change_nothing_and_each_file_is_as_if_converted_alone(self):
        shutil.copytree(MODELS, self.folder / "in")
        results = []
        for jobs in 1, 3, 1000:
            printed = self.run_in_folder(f"convert in -o out --jobs {jobs} --tangents")
            results.append((printed, self.said, self.tree("out")))
            shutil.rmtree(self.folder / "out")
        self.assertEqual(results, [results[0]] * 3)
        self.run_in_folder("convert in/character.dae -o alone.glb --tangents")
        alone = (self.folder / "alone.glb").read_bytes()
        self.assertEqual(results[0][2]["character.dae.glb"], alone)

    def test_the_folder_is_the_root_unless_one_is_given(self):
        text = CHARACTERS[1].read_text().replace('"character.', '"../data/character.')
        data = {f"data/character.{k}": (MODELS / f"character.{k}") for k in ("bin", "png")}
        self.project({"models/a.gltf": text} | {k: v.read_bytes() for k, v in data.items()})
        self.run_in_folder("convert in -o out")
        self.assertEqual((self.said, list(self.tree("out"))), ("", ["models/a.glb"]))
        self.run_in_folder("check in/models", status=1)
        self.assertIn("--root", self.said)
        self.run_in_folder("check in/models --root in")

    def test_a_broken_file_stops_no_other(self):
        self.project({"a.gltf": named("a"), "bad/b.dae": "<COLLADA", "c.gltf": named("c")})
        printed = self.run_in_folder("convert in -o out", status=1)
        self.assertEqual(sorted(os.listdir(self.folder / "out")), ["a.glb", "c.glb"])
        self.assertRegex(printed, r"2 of 3 files written to out\n1 failed:\n  in/bad/b.dae\b.*: ")
        self.assertIn("in/bad/b.dae", self.said)

    def test_nor_does_one_that_the_disk_cannot_take(self):
        self.project({"a.gltf": named("a"), "large.glb": CHARACTERS[0].read_bytes()})

        def shrink_the_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

        self.run_in_folder("convert in -o out", status=1, preexec_fn=shrink_the_disk)
        self.assertIn("out/large.glb: cannot be written", self.said)
        self.assertEqual(list(self.tree("out")), ["a.glb"])

    def test_clashing_names_keep_their_endings(self):
        self.project(
            {
                "a.dae": named_collada("1"),
                "a.gltf": named("2"),
                "a.dae.gltf": named("3"),
                "b.glb": named("4"),
                "b.gltf": named("5"),
                "c.gltf": named("6"),
                "C.gltf": named("7"),
                "sub/a.gltf": named("8"),
            }
        )
        self.run_in_folder("convert in -o out")
        names = "a.dae.2 a.gltf a.dae b b.gltf c.gltf.2 C.gltf sub/a".split()
        expected = {f"{name}.glb": str(i + 1) for i, name in enumerate(names)}
        self.assertEqual(self.first_nodes(), expected)
        self.assertRegex(self.said, r'in/b.gltf: .*same name.*"b.gltf.glb"')

    def test_two_names_of_one_output_do_not_overwrite_each_other(self):
        self.project({"x/a.gltf": named("x"), "y/a.gltf": named("y")})
        (self.folder / "out/x").mkdir(parents=True)
        (self.folder / "out/y").symlink_to("x")
        self.run_in_folder("convert in -o out --jobs 1", status=1)
        self.assertEqual(self.first_nodes("out/x"), {"a.glb": "x"})

    def test_a_skeleton_is_a_model_only_if_no_mesh_uses_it(self):
        names = "character.mesh.xml", "character.material", "character.png"
        self.project({name: (MODELS / name).read_bytes() for name in names})
        self.project({"character.skeleton.xml": SKELETON, "spare.skeleton.xml": SKELETON})
        printed = self.run_in_folder("convert in -o out")
        self.assertEqual(sorted(self.tree("out")), ["character.glb", "spare.glb"])
        self.assertIn("meshes", Glb(self.folder / "out/character.glb").json)
        self.assertIn("2 of 2 files written to out\n1 skeleton is part of a mesh", printed)
        self.assertNotIn("character.skeleton", self.run_in_folder("check in"))

    def test_an_output_folder_inside_the_input_is_no_input(self):
        self.project({"a.gltf": named("a")})
        for output in "in/out", "in/../in/out/":
            self.assertIn("1 of 1 files", self.run_in_folder(f"convert in -o {output}"))
            self.assertEqual(sorted(self.tree("in")), ["a.gltf", "out/a.glb"])

    def test_converting_in_place_replaces_no_model(self):
        self.project({"a.gltf": named("a"), "b.gltf": named("b"), "b.glb": named("precious")})
        before = self.tree("in")
        printed = self.run_in_folder("convert in -o in", status=1)
        self.assertIn("1 GLB file would be its own output", printed)
        self.assertIn("in/b.glb: is an input", self.said)
        after = self.tree("in")
        del after["a.glb"]
        self.assertEqual(after, before)

    def test_nor_a_file_that_a_later_model_reads(self):
        reader = Gltf()
        reader.json["buffers"][0]["uri"] = "out/a.glb"
        self.project({"a.gltf": named("a"), "z.gltf": reader, "out/a.glb": bytes(36)})
        self.run_in_folder("convert in -o in/out --jobs 1", status=1)
        self.assertIn("in/out/a.glb: is an input", self.said)
        self.assertEqual(sorted(self.tree("in/out")), ["a.glb", "z.glb"])
        self.assertEqual(self.tree("in/out")["a.glb"], bytes(36))

    def test_links_that_loop(self):
        self.project({"sub/a.gltf": named("a")})
        self.write("outside.gltf", named("outside"))
        for link, target in ("sub/up", ".."), ("self", "self"), ("twin", "sub"), ("away", ".."):
            (self.folder / "in" / link).symlink_to(target)
        self.run_in_folder("convert in -o out")
        self.assertEqual(list(self.tree("out")), ["sub/a.glb"])
        self.assertRegex(self.said, r"^marrow: warning: in/away is a link .*not followed\n$")
        (self.folder / "in/b.dae").symlink_to("b.dae")
        self.assertIn("1 of 2 files load", self.run_in_folder("check in", status=1))

    def test_an_interrupt_ends_the_run_and_leaves_only_whole_files(self):
        # The lines of these files overfill the pipe, so the run cannot end before the signal. The
        # largest file goes first, and its output waits to replace the old one.
        names = [f"{i:03}{'n' * 230}" for i in range(500)]
        self.project({f"{name}.gltf": named("a") for name in names})
        self.project({"z.glb": CHARACTERS[0].read_bytes()})
        (self.folder / "out").mkdir()
        old = self.write("out/z.glb", "old")
        with subprocess.Popen(
            [MARROW, "convert", "in", "-o", "out", "--jobs", "2", "--depfile", "out/all.d"],
            stdout=subprocess.PIPE,
            bufsize=0,
            cwd=self.folder,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as run:
            run.stdout.readline()
            run.send_signal(signal.SIGINT)
            self.assertIn(b"the run was interrupted", run.stdout.read())
        self.assertEqual(run.returncode, -signal.SIGINT)
        self.assertEqual(old.read_text(), "old")
        old.unlink()
        self.assertEqual(self.first_nodes().keys(), self.tree("out").keys())
        self.assertLess(len(self.tree("out")), len(names))

    def test_the_depfile_has_a_rule_for_each_output(self):
        names = "character.gltf", "character.bin", "character.png"
        self.project({name: (MODELS / name).read_bytes() for name in names})
        self.project({"a.gltf": named("a"), "bad.gltf": "{"})
        self.run_in_folder("convert in -o out --depfile all.d", status=1)
        lines = (self.folder / "all.d").read_text().replace("\\\n", "").splitlines()
        rules = {words[0]: sorted(words[1:]) for words in map(str.split, lines) if words[1:]}
        inputs = sorted(f"in/{name}" for name in names)
        self.assertEqual(rules, {"out/a.glb:": ["in/a.gltf"], "out/character.glb:": inputs})

    def test_clip_flags_need_not_fit_every_model(self):
        self.project({"prop.gltf": named("a"), "hero.glb": CHARACTERS[0].read_bytes()})
        self.run_in_folder("convert in -o out --keep walk --keep fly")
        self.assertEqual(self.said, 'marrow: warning: in/hero.glb: there is no clip "fly"\n')
        clips = Glb(self.folder / "out/hero.glb")["animations"]
        self.assertEqual([clip["name"] for clip in clips], ["walk"])

    def test_wrong_usage(self):
        self.project({"a.gltf": named("a")})
        for words in "in -o a.glb", "in -o -", "in -o in/a.gltf", "in in/a.gltf -o out":
            self.run_in_folder(f"convert {words}", status=2)
            self.assertIn("folder", self.said)
        self.assertEqual(os.listdir(self.folder), ["in"])


class Checking(FolderTest):
    def warned_project(self):
        def missing(*names):
            return Gltf(images=[{"uri": name} for name in names])

        self.project(
            {
                "a.gltf": Gltf(nodes=[{"rotation": [0, 0, 0, 2]}]),
                "b.gltf": missing("one.png", "two.png"),
                "my models/c.gltf": missing("third one.jpg"),
                "d.gltf": '{"asset": {"version": "2.0"}, "nodes": [{"mesh": 4}]}',
            }
        )

    def test_the_summary_counts_warnings_by_kind_and_file(self):
        self.warned_project()
        printed = self.run_in_folder("check in", status=1)
        lines = "ok      in/a.gltf\nok      in/b.gltf\nFAILED  in/d.gltf\nok      in/my models/c"
        self.assertTrue(printed.startswith(lines), printed)
        self.assertRegex(printed, r"common warnings.*\n +2 files .*one.png.*\n +1 file .*\n$")

    def test_json(self):
        self.warned_project()
        report = json.loads(self.run_in_folder("check in --json", status=1))
        self.assertEqual(report["totals"], {"ok": 3, "failed": 1, "not_done": 0, "warnings": 4})
        _, warned, broken, _ = report["files"]
        self.assertEqual((warned["path"], warned["ok"], warned["errors"]), ("in/b.gltf", True, []))
        self.assertEqual([w["code"] for w in warned["warnings"]], ["missing_file"] * 2)
        self.assertEqual(warned["dependencies"][0], {"path": "in/b.gltf", "was_found": True})
        self.assertIn({"path": "in/one.png", "was_found": False}, warned["dependencies"])
        (error,) = broken["errors"]
        self.assertEqual((broken["ok"], error["code"]), (False, "invalid"))
        self.assertEqual(error["file"], "in/d.gltf")
        self.assertIn("nodes[0]", error["path"])
        alone = json.loads(self.run_in_folder("check in/b.gltf --json --root in"))
        self.assertEqual(alone["files"], [warned])

    def test_files_and_folders_together_keep_their_order(self):
        self.project({"a.gltf": named("a"), "sub/b.gltf": named("b")})
        printed = self.run_in_folder("check in/sub in/a.gltf --all-passes")
        self.assertEqual(printed, "ok      in/sub/b.gltf\nok      in/a.gltf\n\n2 of 2 files load\n")

    def test_a_folder_without_models_is_a_failure(self):
        self.project({"notes.txt": ""})
        self.run_in_folder("check in", status=1)
        self.assertIn("no glTF, Collada or Ogre model", self.said)

    def test_progress_shows_only_on_a_terminal(self):
        self.project({"a.gltf": named("a"), "b.gltf": named("b")})
        self.run_in_folder("check in")
        self.assertEqual(self.said, "")
        ours, terminal = os.openpty()
        words = [MARROW, "check", self.folder / "in"]
        subprocess.run(words, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
        self.assertRegex(os.read(ours, 4096), rb"checking: \d of 2 files")
        os.close(ours)
        os.close(terminal)


if __name__ == "__main__":
    unittest.main()
