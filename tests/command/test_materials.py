"""What marrow convert makes of materials that glTF states in another way."""

import unittest

from files import CommandTest, Glb, Gltf, collada, data_uri, ogre_mesh, png, read_png

GREEN, WHITE = (0, 255, 0), (255, 255, 255)


def texture(slot, image, attributes=""):
    return f'<{slot} {attributes}><texture texture="{image}" texcoord="UV"/></{slot}>'


def masked(mode, factor, base="leaf"):
    transparent = texture("transparent", "mask", f'opaque="{mode}"')
    transparency = f"<transparency><float>{factor}</float></transparency>"
    return f"<phong>{texture('diffuse', base)}{transparent}{transparency}</phong>"


class Materials(CommandTest):
    def convert(self, name, content):
        self.said = self.marrow("convert", self.write(name, content), "-o", self.folder / "a.glb")
        return Glb(self.folder / "a.glb")

    def convert_effects(self, *techniques):
        """One material for each. The images "leaf" and "again" name one file."""
        files = {"leaf": "leaf", "again": "leaf", "mask": "mask"}
        images = "".join(
            f'<image id="{name}"><init_from>{file}.png</init_from></image>'
            for name, file in files.items()
        )
        libraries = f"<library_images>{images}</library_images>" + "".join(
            f"""<library_effects><effect id="e{i}"><profile_COMMON><technique sid="t">{technique}
            </technique></profile_COMMON></effect></library_effects><library_materials>
            <material id="m{i}"><instance_effect url="#e{i}"/></material></library_materials>"""
            for i, technique in enumerate(techniques)
        )
        return self.convert("a.dae", collada(libraries))

    def alphas(self, glb, used):
        return [(texel + (255,))[3] / 255 for texel in read_png(glb.image(used)).values()]

    def opacities(self, glb):
        pbr = glb["materials"][0]["pbrMetallicRoughness"]
        return [a * pbr["baseColorFactor"][3] for a in self.alphas(glb, pbr["baseColorTexture"])]

    def test_the_four_modes_with_their_factor_and_without_the_diffuse_alpha(self):
        self.write("leaf.png", png([GREEN + (9,)]))
        self.write("mask.png", png([WHITE + (0,), (0, 0, 0, 255)]))
        for mode, expected in [
            ("A_ONE", [0, 0.25]),
            ("RGB_ONE", [0.25, 0]),
            ("A_ZERO", [1, 0.75]),
            ("RGB_ZERO", [0.75, 1]),
        ]:
            with self.subTest(mode):
                glb = self.convert_effects(masked(mode, 0.25))
                self.assertEqual(glb["materials"][0]["alphaMode"], "BLEND")
                self.assert_near(self.opacities(glb), expected, 0.005)

    def test_an_image_is_baked_once_for_all_that_name_its_files(self):
        self.write("leaf.png", png([GREEN]))
        self.write("mask.png", png([WHITE, (0, 0, 0)]))
        same = [masked("RGB_ONE", 1), masked("RGB_ONE", 0.5, "again")]
        self.assertEqual(len(self.convert_effects(*same)["images"]), 1)
        self.assertNotIn("no material uses it", self.said)
        self.assertEqual(len(self.convert_effects(*same, masked("RGB_ZERO", 1))["images"]), 2)

    def test_a_mask_that_changes_nothing_leaves_the_image_as_it_is(self):
        self.write("leaf.png", png([GREEN]))
        self.write("mask.png", png([WHITE, WHITE]))
        glb = self.convert_effects(masked("RGB_ONE", 1))
        used = glb["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]
        self.assertEqual(glb.image(used), png([GREEN]))

    def test_a_colour_past_the_limit_is_kept_without_its_mask(self):
        self.write("leaf.png", png([GREEN] * 3))
        self.write("mask.png", png([(0, 0, 0)]))
        glb = self.convert_effects(masked("RGB_ONE", 1))
        self.assertEqual(self.opacities(glb), [0, 0, 0])
        said = self.marrow("convert", self.folder / "a.dae", "--limit", "pixels=2", "-o", glb.path)
        self.assertEqual(self.opacities(Glb(glb.path)), [1, 1, 1])
        self.assertRegex(said, "does not get its material's opacity.*--limit pixels=N")

    def test_a_specular_level_map_moves_into_alpha(self):
        self.write("mask.png", png([WHITE, (0, 0, 0)]))
        level = texture("specularLevel", "mask")
        glb = self.convert_effects(
            f'<phong/><extra><technique profile="X">{level}</technique></extra>'
        )
        used = glb["materials"][0]["extensions"]["KHR_materials_specular"]["specularTexture"]
        self.assertEqual(self.alphas(glb, used), [1, 0])

    def test_without_its_emissive_map_a_material_does_not_glow(self):
        glowing = f"<phong>{texture('emission', 'leaf')}</phong>"
        for content, factor in [(None, 0), (png([GREEN])[:20], 0), (png([GREEN]), 1)]:
            if content:
                self.write("leaf.png", content)
            material = self.convert_effects(glowing)["materials"][0]
            self.assertEqual(material["emissiveFactor"], [factor] * 3)

    def test_an_unlit_material_gains_no_other_extension(self):
        self.write("leaf.png", png([GREEN]))
        glb = self.convert_effects(
            f"""<constant><emission><color>3 0 0 1</color></emission>{texture("specular", "leaf")}
            <index_of_refraction><float>1.25</float></index_of_refraction></constant>"""
        )
        self.assertEqual(list(glb["materials"][0]["extensions"]), ["KHR_materials_unlit"])
        self.assertEqual(glb["extensionsUsed"], ["KHR_materials_unlit"])
        self.assertIn("KHR_materials_ior of material", self.said)

    def test_a_plain_colour_that_is_added_becomes_transparent(self):
        script = "material paint { technique { pass {\n diffuse 0.2 0 0\n scene_blend add } } }"
        self.write("a.material", script)
        pbr = self.convert("a.mesh.xml", ogre_mesh())["materials"][0]["pbrMetallicRoughness"]
        self.assert_near(pbr["baseColorFactor"], [1, 0, 0, 0.2])

    def test_each_workflow_keeps_only_its_own_texture(self):
        name = "KHR_materials_pbrSpecularGlossiness"
        for has_base, has_diffuse in [(True, False), (False, True), (True, True)]:
            model = Gltf(extensionsUsed=[name])
            used = model.texture(png([GREEN]))
            pbr = {"metallicFactor": 0} | ({"baseColorTexture": used} if has_base else {})
            glossy = {"diffuseTexture": used} if has_diffuse else {}
            model.add("materials", {"pbrMetallicRoughness": pbr, "extensions": {name: glossy}})
            material = self.convert("a.gltf", model)["materials"][0]
            self.assertEqual("baseColorTexture" in material["pbrMetallicRoughness"], has_base)
            self.assertEqual("diffuseTexture" in material["extensions"][name], has_diffuse)

    def test_avif_is_passed_on(self):
        avif, name = b"\0\0\0\x14ftypavif\0\0\0\0avif", "EXT_texture_avif"
        model = Gltf(extensionsUsed=[name], extensionsRequired=[name])
        source = {"source": model.add("images", {"uri": data_uri(avif)})}
        used = {"index": model.add("textures", {"extensions": {name: source}})}
        model.add("materials", {"pbrMetallicRoughness": {"baseColorTexture": used}})
        glb = self.convert("a.gltf", model)
        self.assertEqual(glb["extensionsRequired"], [name])
        self.assertEqual(glb["textures"], [{"extensions": {name: {"source": 0}}}])
        self.assertEqual(glb["images"][0]["mimeType"], "image/avif")
        self.assertEqual(glb.view(glb["images"][0]["bufferView"]), avif)


if __name__ == "__main__":
    unittest.main()
