"""--retarget and --map, the humanoid in info, and the warnings of plain binding."""

import json
import math
import os
import subprocess
import unittest

from files import CHARACTERS, MODELS, CommandTest, Glb, Gltf

CHARACTER = MODELS / "character.glb"
TRUNK = [("hips", None, (0, 1, 0)), ("chest", "hips", (0, 0.3, 0)), ("head", "chest", (0, 0.3, 0))]
LIMBS = [
    ("upper_arm", "chest", (0.2, 0.2, 0)),
    ("forearm", "upper_arm", (0.3, 0, 0)),
    ("hand", "forearm", (0.25, 0, 0)),
    ("thigh", "hips", (0.1, 0, 0)),
    ("shin", "thigh", (0, -0.45, 0.02)),
    ("foot", "shin", (0, -0.45, -0.02)),
]


def skeleton(joints, holder):
    """A model of these joints, whose triangle hangs from the one called `holder`."""
    nodes = [{"name": name, "translation": offset} for name, _, offset in joints]
    names = [name for name, _, _ in joints]
    places = {None: (0, 0, 0)}
    for index, (name, parent, offset) in enumerate(joints):
        places[name] = tuple(a + b for a, b in zip(places[parent], offset))
        if parent:
            nodes[names.index(parent)].setdefault("children", []).append(index)
    nodes[names.index(holder)]["mesh"] = 0
    model = Gltf(nodes=nodes)
    axes = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0)
    binds = model.accessor([(*axes, *(-x for x in places[name]), 1) for name in names])
    model.add("skins", {"joints": list(range(len(nodes))), "inverseBindMatrices": binds})
    return model


def person(shin=0.45):
    """In a T pose, with the triangle on its left hand."""
    joints = list(TRUNK)
    for side, sign in ("L", 1), ("R", -1):
        for name, parent, (x, y, z) in LIMBS:
            above = parent if parent in ("hips", "chest") else f"{parent}.{side}"
            joints.append((f"{name}.{side}", above, (sign * x, -shin if name == "foot" else y, z)))
    return skeleton(joints, "hand.L")


def turned(model, name, rotation):
    """Gives a model a clip that turns one node in a second."""
    model.animate("rotation", [0, 1], [(0, 0, 0, 1), rotation])
    node = [node["name"] for node in model.json["nodes"]].index(name)
    model.json["animations"][0]["channels"][-1]["target"]["node"] = node
    return model


def snake(prefix, length):
    joints = [(f"{prefix}0", None, (0, 0, 0))]
    joints += [(f"{prefix}{i}", f"{prefix}{i - 1}", (length, 0, 0)) for i in (1, 2)]
    return skeleton(joints, f"{prefix}2")


QUARTER_TURN_UP = (0, 0, math.sqrt(0.5), math.sqrt(0.5))


class Retarget(CommandTest):
    def info(self, *words):
        command = [os.environ["MARROW"], "info", *map(str, words)]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def hand(self, body, clips, *words):
        """Where the first corner of the triangle is at the end of the clip."""
        return self.corners(body, "--with", clips, "--clip", 0, "--time", 1, *words)[:1]

    def test_convert_appends_the_clips_in_order_and_leaves_the_nodes(self):
        clips = self.write("clips.gltf", turned(person(), "upper_arm.L", QUARTER_TURN_UP))
        plain, out = self.folder / "plain.glb", self.folder / "out.glb"
        self.marrow("convert", CHARACTER, "-o", plain)
        self.marrow("convert", CHARACTER, "--with", clips, "--retarget", "-o", out)
        own = [clip["name"] for clip in Glb(plain)["animations"]]
        self.assertEqual([clip["name"] for clip in Glb(out)["animations"]], own + ["clips"])
        self.assertEqual(Glb(out)["nodes"], Glb(plain)["nodes"])

        self.marrow("convert", self.write("a.gltf", person()), CHARACTER, "--retarget", "-o", out)
        self.assertEqual([clip["name"] for clip in Glb(out)["animations"]], own)

    def test_pose_raises_the_arm_of_a_body_with_other_legs(self):
        clips = self.write("clips.gltf", turned(person(), "upper_arm.L", QUARTER_TURN_UP))
        body = self.write("body.gltf", person(shin=0.4))
        self.assert_near(self.hand(body, clips, "--retarget"), [(0.2, 2.05, 0)], 2e-3)

    def test_each_format_of_the_character_gives_the_same_motion(self):
        body = self.write("body.gltf", person())
        words = "--retarget", "--clip", "walk", "--time", 0.25
        hands = [self.corners(body, "--with", clips, *words)[0] for clips in CHARACTERS]
        self.assert_near(hands, [hands[0]] * len(hands), 5e-3)
        self.assertGreater(math.dist(hands[0], self.corners(body)[0]), 0.1)

    def test_plain_binding_names_the_flag_where_the_rigs_differ(self):
        clips = self.write("clips.gltf", turned(person(), "hips", QUARTER_TURN_UP))
        words = "--with", clips, "-o", self.folder / "out.glb"
        self.assertNotIn(
            "--retarget", self.marrow("convert", self.write("a.gltf", person()), *words)
        )
        longer = self.marrow("convert", self.write("b.gltf", person(shin=0.6)), *words)
        self.assertRegex(longer, "2 of its bones differ in length.*--retarget")
        few = self.write(
            "c.gltf", skeleton(TRUNK[:1] + [(n, "hips", (0, 1, 0)) for n in "ab"], "a")
        )
        self.assertRegex(self.marrow("convert", few, *words), "only 1 of its 15 nodes.*--retarget")
        none = self.marrow("convert", self.write("d.gltf", snake("a", 1)), *words, status=1)
        self.assertIn("--retarget", none)

    def test_what_is_no_humanoid_is_refused_with_what_it_lacks(self):
        body = self.write("snake.gltf", snake("a", 1))
        words = body, "--with", CHARACTER, "--retarget", "-o", self.folder / "out.glb"
        self.assertRegex(
            self.marrow("convert", *words, status=1), "the target.*left_upper_leg.*--map"
        )
        self.assertIn("no node was found for hips", self.info(body))
        self.assertFalse(json.loads(self.info(body, "--json"))["humanoid"]["found"])

    def test_pairs_move_other_creatures_however_the_map_was_saved(self):
        clips = self.write("clips.gltf", turned(snake("a", 1), "a1", QUARTER_TURN_UP))
        body = self.write("body.gltf", snake("b ", 2))
        maps = ["a0 = b 0\na1 = b 1\n", '\ufeff# mine\r\n\r\n[Pairs]\r\n\ta0=b 0 \r\n#1 = "b 1"']
        for text in maps:
            tip = self.hand(body, clips, "--map", self.write("pairs.txt", text))
            self.assert_near(tip, [(2, 2, 0)])

    def test_info_prints_a_map_that_can_be_corrected(self):
        body = self.write("body.gltf", person())
        found = json.loads(self.info(body, "--json"))["humanoid"]
        self.assertEqual(
            (found["facing"], found["neutral"], found["doubts"]), ([0, 0, 1], "rest", "")
        )
        lines = [line for line in self.info(body).splitlines() if " = " in line]
        self.assertEqual(len(lines), 2 + len(found["nodes"]))
        self.assertIn("  left_lower_arm = forearm.L", lines)

        # With left and right exchanged it faces the other way, and the other arm rises.
        swapped = [line.translate(str.maketrans("LR", "RL")) for line in lines[2:]]
        corrections = self.write("map.txt", "\n".join(["[model]", *swapped]))
        self.assertIn("facing = -z", self.info(body, "--map", corrections))
        lowered = (0, 0, -math.sqrt(0.5), math.sqrt(0.5))
        clips = self.write("clips.gltf", turned(person(), "upper_arm.R", lowered))
        self.assert_near(self.hand(body, clips, "--map", corrections), [(0.2, 2.05, 0)], 0.02)

    def test_a_wrong_map_is_refused_with_its_line(self):
        body = self.write("body.gltf", person())
        faults = {
            "[model]\nleft_hnad = hand.L": 'map.txt:2: "left_hnad" is no part',
            "[model]\nhead = skull": 'map.txt:2: the model has no node "skull"',
            "[clips]\nhead = #999": 'map.txt:2: the clips have no node "#999"',
            "[model]\nhead = head\nneck = head": "map.txt:3: that node is already the head",
            "[model]\nfacing = north": "map.txt:2: the facing is an axis",
            "[model]\nhead =": "no node was found for head",
            "hips = hips\nhead = hips": "map.txt:2: the model's node hips is paired twice",
            "left_hand = hand.L": "map.txt:1: a correction of left_hand belongs under [model]",
            '{"hips": "hips"}': "map.txt:1: expected NAME = NAME",
            "hips = hips\n".encode(
                "utf-16"
            ): "map.txt:1: the line is too long, or the file is not UTF-8",
        }
        words = "convert", body, "--with", CHARACTER, "-o", self.folder / "out.glb", "--map"
        for text, message in faults.items():
            self.assertIn(message, self.marrow(*words, self.write("map.txt", text), status=1))
        pairs = self.write("map.txt", "head = head")
        self.assertIn("no [model] section", self.marrow("info", body, "--map", pairs, status=1))
        self.assertIn("absent.txt", self.marrow(*words, self.folder / "absent.txt", status=1))

    def test_the_limit_on_keys_can_be_set(self):
        words = self.write("a.gltf", person()), "--with", CHARACTER, "-o", self.folder / "out.glb"
        refusal = self.marrow("convert", *words, "--retarget", "--limit", "keys=100", status=1)
        self.assertIn("--limit keys", refusal)


if __name__ == "__main__":
    unittest.main()
