/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Materials: adding, copying and removing them, their properties, their layers and their stages. */

#include "model/edit/materials/draft.h"
#include "model/properties/property.h"
#include "support/desk.h"

#define FOR_EACH_SET(set) for (guint set = SAMPLE_OLDEST_SET; set < SAMPLE_OLDEST_SET + 4; set++)

static BrresTarget material_at (const char *name) {
  return entry_at (reopened (0), text_of ("Materials/%s", name));
}

static const char *value_of (const char *material, const char *key) {
  g_autoptr (BrresProperties) properties = brres_properties_read (material_at (material), NULL);
  const BrresProperty *row = brres_properties_find (properties, key, NULL);
  return row ? keep_text (brres_properties_get_text (properties, row)) : "(absent)";
}

#define assert_value(material, key, text) assert_string_equal (value_of (material, key), text)

static const BrresMaterialDraft *draft_of (const char *material) {
  BrresMaterialDraft *draft = keep (g_new (BrresMaterialDraft, 1), g_free);
  assert_true (brres_material_draft_read (draft, material_at (material), NULL));
  return draft;
}

static guint count_sharers (const char *material) {
  g_autoptr (GArray) sharers = brres_material_list_sharers (material_at (material));
  return sharers->len;
}

TEST (materials_come_and_go_in_every_version) {
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    edit ("add Materials Fresh\nduplicate Materials/Bark Twig");
    assert_names (0, "Materials", "Bark Petal Plain Fresh Twig");
    assert_names (0, "Shaders", "Bark Petal Plain Fresh Twig");
    assert_names (0, "Twig/UserData", "Count Ratio Label");
    assert_value ("Fresh", "stage0.colour", "ras");
    assert_value ("Fresh", "transparency", "opaque");
    assert_value ("Twig", "layer1.palette", "Dye0");
    assert_sound (0);
    assert_refused ("remove Materials/Bark", BRRES_ERROR_REFUSED, "Stalk");
    assert_refused ("add Materials Bark", BRRES_ERROR_NAME, "already named");
    edit ("remove Materials/Fresh\nremove Materials/Twig");
    assert_names (0, "Shaders", "Bark Petal Plain");
    assert_sound (0);
  }
}

TEST (what_is_set_is_what_the_saved_file_holds) {
  static const char *const values[][2] = {
    { "cull", "front" },
    { "depth.compare", "greater" },
    { "depth.write", "no" },
    { "alpha-test.value1", "200" },
    { "blend.mode", "subtract" },
    { "konst2", "11223344" },
    { "reg1", "-1024,0,255,1023" },
    { "light-set", "20" },
    { "fog", "3" },
    { "fog", "-1" },
    { "channels", "2" },
    { "channel1.ambient", "80FF0010" },
    { "channel1.alpha-attenuation", "specular" },
    { "layer1.wrap-s", "mirror" },
    { "layer0.wrap-t", "clamp" },
    { "layer1.mag-filter", "nearest" },
    { "layer1.scale", "2,0.5" },
    { "layer1.rotate", "45" },
    { "layer1.translate", "0.25,-1" },
    { "layer0.texture", "Dye2" },
    { "stage0.alpha", "tex.a * konst2.a" },
    { "swap1", "bgra" },
  };
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    for (gsize i = 0; i < G_N_ELEMENTS (values); i++) {
      edit (text_of ("set Materials/Bark '%s=%s'", values[i][0], values[i][1]));
      assert_value ("Bark", values[i][0], values[i][1]);
    }
    const BrresMaterialData *bark = &draft_of ("Bark")->material;
    assert_int_equal (bark->culling, BRRES_CULL_FRONT);
    assert_int_equal (bark->layers[1].wrap[0], BRRES_WRAP_MIRROR);
    assert_int_equal (bark->mappings[1].flags, BRRES_UV_IS_USED);
    assert_int_equal (bark->state.registers[2].a, 1023);
    assert_int_equal (bark->state.constants[2].g, 0x22);
    assert_int_equal (bark->channels[1].ambient, 0x80FF0010);
    assert_int_equal (bark->fog, 0xFF);
    assert_value ("Bark", "layer0.palette", "Dye2");
    assert_sound (0);
  }
}

TEST (a_value_out_of_range_is_refused) {
  static const char *const cases[][2] = {
    { "cull=some", "one of" },
    { "alpha-test.value0=256", "0 to 255" },
    { "reg0=0,0,0,1024", "-1024 to 1023" },
    { "reg0=0,0,0,0.5", "whole" },
    { "konst0=12345", "RRGGBB" },
    { "layer0.lod-bias=4", "-4 to 3.99" },
    { "layer0.lod-bias=-4.25", "-4 to 3.99" },
    { "layer2.wrap-s=clamp", "no property" },
    { "stage0.layer=5", "does not have" },
    { "stage0.colour=tex*", "formula ends" },
    { "transparency=custom", "cannot be chosen" },
    { "swap0=rgb", "four of" },
  };
  DESK (COMPLETE (11));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (text_of ("set Materials/Bark %s", cases[i][0]), BRRES_ERROR_REFUSED,
                    cases[i][1]);
  assert_refused ("set Materials/Petal layer0.min-filter=linear-mip-nearest", BRRES_ERROR_HARMFUL,
                  "needs mipmaps");
  assert_refused ("set Materials/Bark layer0.source=uv7", BRRES_ERROR_HARMFUL, "no UV set 7");
  assert_refused ("set Materials/Bark layer0.mapping=environment", BRRES_ERROR_HARMFUL,
                  "several bones");
  assert_same_bytes (saved (0), COMPLETE (11));
}

TEST (transparency_is_one_choice_that_moves_the_objects_to_their_pass) {
  DESK (COMPLETE (11));
  assert_holds (edit ("set Materials/Bark transparency=translucent"), "Stalk");
  const BrresMaterialDraft *bark = draft_of ("Bark");
  assert_int_equal (bark->pass, BRRES_DRAW_TRANSLUCENT);
  assert_true (bark->material.flags & BRRES_MATERIAL_TRANSLUCENT);
  assert_true (bark->material.state.blending.blends && !bark->material.state.depth.writes);
  assert_sound (0);

  edit ("set Materials/Bark transparency=cut-out");
  bark = draft_of ("Bark");
  assert_int_equal (bark->pass, BRRES_DRAW_OPAQUE);
  assert_false (bark->material.tests_depth_early || bark->material.state.blending.blends);
  assert_value ("Bark", "alpha-test.value0", "128");
  assert_value ("Bark", "transparency", "cut-out");
  edit ("set Materials/Bark blend.mode=factors");
  assert_value ("Bark", "transparency", "custom");
  edit ("set Materials/Bark transparency=opaque");
  assert_value ("Bark", "alpha-test.compare0", "always");
  assert_sound (0);
}

TEST (a_shared_shader_changes_for_one_material_unless_asked) {
  DESK (COMPLETE (11));
  edit ("add Materials A\nadd Materials B\nadd Materials C");
  edit ("set Materials/A stage0.colour=konst0");
  assert_value ("A", "stage0.colour", "konst0");
  assert_value ("B", "stage0.colour", "ras");
  assert_int_equal (count_sharers ("A"), 0);
  edit ("set Materials/B stage0.colour=reg0 --shared\nadd-stage Materials/B --shared");
  assert_value ("C", "stage0.colour", "reg0");
  assert_int_equal (draft_of ("C")->material.n_stages, 2);
  assert_value ("A", "stage1.colour", "(absent)");
  edit ("add-layer Materials/B Grain --no-stage");
  assert_refused ("set Materials/B stage0.layer=0 --shared", BRRES_ERROR_REFUSED, "does not have");
  assert_sound (0);
}

TEST (the_shader_follows_the_layers_that_move_up) {
  DESK (COMPLETE (11));
  edit ("add Materials M\nadd-layer Materials/M Grain\nadd-layer Materials/M Dye1");
  assert_value ("M", "layer0.min-filter", "linear-mip-linear");
  assert_value ("M", "layer1.palette", "Dye1");
  assert_value ("M", "stage2.colour", "prev * tex");
  edit ("set Materials/M layer1.scale=3,3");
  assert_refused ("remove-layer Materials/M 0", BRRES_ERROR_HARMFUL, "used by stage 1");
  edit ("remove-layer Materials/M 0 --force");
  assert_value ("M", "stage1.colour", "prev");
  assert_value ("M", "stage1.alpha", "prev.a");
  assert_value ("M", "stage2.layer", "0");
  assert_value ("M", "layer0.texture", "Dye1");
  assert_value ("M", "layer0.scale", "3,3");
  const BrresMaterialDraft *draft = draft_of ("M");
  assert_int_equal (draft->material.n_coordinates, 1);
  assert_int_equal (draft->material.state.coordinates[0].post_matrix, 0);
  assert_int_equal (draft->shader.tev.stages[2].coordinate, 0);
  assert_refused ("remove-layer Materials/Petal 0", BRRES_ERROR_HARMFUL, "Slide");
  assert_sound (0);
}

TEST (there_are_at_most_8_layers_and_from_1_to_16_stages) {
  DESK (COMPLETE (9));
  edit ("add Materials M");
  assert_refused ("remove-stage Materials/M 0", BRRES_ERROR_REFUSED, "at least one");
  for (guint i = 0; i < 8; i++)
    edit ("add-layer Materials/M Grain");
  assert_refused ("add-layer Materials/M Grain", BRRES_ERROR_LIMIT, "8 layers");
  for (guint i = 9; i < 16; i++)
    edit ("add-stage Materials/M --at 1");
  assert_refused ("add-stage Materials/M", BRRES_ERROR_LIMIT, "16 stages");
  assert_value ("M", "stage15.layer", "7");
  edit ("remove-stage Materials/M 1");
  assert_value ("M", "stage14.layer", "7");
  edit ("set Materials/M stage14.colour=reg1=tex\nadd-stage Materials/M");
  assert_value ("M", "stage15.colour", "reg1");
  assert_sound (0);
}

TEST (a_copy_from_another_file_brings_its_textures_once) {
  put_file ("other", COMPLETE (8));
  DESK (keep_bytes (fixture_sample ()));
  edit ("duplicate Textures(NW4R)/Fire Grain");
  assert_holds (edit ("add Materials Bark --from other --entry Materials/Bark"), "Grain_2");
  assert_value ("Bark", "layer0.texture", "Grain_2");
  assert_value ("Bark", "layer1.palette", "Dye0");
  edit ("add Materials Again --from other --entry Materials/Bark");
  assert_value ("Again", "layer0.texture", "Grain_2");
  assert_names (0, "Textures(NW4R)", "Brass Dye0 EyesOpen EyesShut Fire Grain Grain_2 Stripes");
  assert_names (0, "Palettes(NW4R)", "Dye0 Stripes");
  assert_refused ("add Materials X --from other --entry Bones/Bud", BRRES_ERROR_REFUSED,
                  "not a material");
  assert_sound (0);
}

TEST (a_copy_brings_its_metal_material_to_a_model_that_has_those) {
  DESK (COMPLETE (9));
  edit ("duplicate Materials/Bark Bark_ExtMtl");
  put_file ("other", saved (0));
  DESK (COMPLETE (9));
  edit ("add Materials A --from other --entry Materials/Bark");
  edit ("duplicate Materials/Plain Plain_ExtMtl");
  assert_holds (edit ("add Materials B --from other --entry Materials/Bark"), "metal look");
  edit ("add Materials C --from other --entry Materials/Petal");
  assert_names (0, "Materials", "Bark Petal Plain A Plain_ExtMtl B B_ExtMtl C");
  assert_sound (0);
}

TEST (an_entry_of_shaders_sets_the_stages_of_its_material) {
  DESK (COMPLETE (11));
  edit ("add Materials A\nadd Materials B\nadd Materials C");
  edit ("set Shaders/A stage0.colour=konst0\nset Shaders/B stage0.colour=reg0 --shared");
  assert_value ("A", "stage0.colour", "konst0");
  assert_value ("C", "stage0.colour", "reg0");
  assert_refused ("set Shaders/A cull=none", BRRES_ERROR_REFUSED, "no property");
  assert_refused ("remove Shaders/A", BRRES_ERROR_FIXED, "with their materials");
  assert_sound (0);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (materials_come_and_go_in_every_version),
    CASE (what_is_set_is_what_the_saved_file_holds),
    CASE (a_value_out_of_range_is_refused),
    CASE (transparency_is_one_choice_that_moves_the_objects_to_their_pass),
    CASE (a_shared_shader_changes_for_one_material_unless_asked),
    CASE (the_shader_follows_the_layers_that_move_up),
    CASE (there_are_at_most_8_layers_and_from_1_to_16_stages),
    CASE (a_copy_from_another_file_brings_its_textures_once),
    CASE (a_copy_brings_its_metal_material_to_a_model_that_has_those),
    CASE (an_entry_of_shaders_sets_the_stages_of_its_material),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
