/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adding, replacing and removing the materials, shaders, objects and arrays of a model. */

#include "judging.h"

#define FOR_EACH_VERSION(version) for (guint version = 8; version <= 11; version++)
#define ADDED NAME ("Added")

static Draft draft_model (GBytes *file) {
  return draft_first (file, BRRES_MDL0, BRRES_GROUP_OBJECTS);
}

static guint count (const BrresPart *model, BrresGroupKind kind) {
  return brres_part_count_entries (model, kind);
}

static const char *names_in (const BrresPart *model, BrresGroupKind kind) {
  return count (model, kind) ? names_of (brres_part_find_group (model, kind)) : "";
}

/* The model as a reader finds it in the saved file, which must be sound. */
static const BrresPart *reread (Draft draft) {
  GBytes *file = save_draft (draft);
  assert_string_equal (errors_of (snapshot_of (file)), "");
  return draft_first (file, BRRES_MDL0, BRRES_GROUP_BONES).subfile;
}

static BrresMaterialData material_of (const BrresPart *model, guint entry) {
  BrresMaterialData material;
  assert_done (brres_material_read, &material, model, entry, NULL);
  return material;
}

static BrresShaderData shader_of (const BrresPart *model, guint material) {
  BrresRecord record = brres_material_get_shader (model, material);
  BrresShaderData shader;
  assert_done (brres_shader_read, &shader, &record);
  return shader;
}

static BrresMaterialData with_another_layer (BrresMaterialData material) {
  guint index = material.n_layers++;
  material.layers[index] = (BrresLayerData){ { NAME ("Extra"), NAME ("ExtraColours") },
                                             index,
                                             index,
                                             .wrap = { BRRES_WRAP_MIRROR, BRRES_WRAP_CLAMP } };
  material.state.coordinates[material.n_coordinates++] =
      (BrresCoordinate){ BRRES_SOURCE_UV, .post_matrix = 3 * index };
  brres_uv_mapping_set_transform (&material.mappings[index],
                                  (BrresUvTransform){ 2, 2, 0, 0.5F, 0 });
  return material;
}

static BrresShaderData with_another_stage (BrresShaderData shader) {
  BrresTevStage *stage = &shader.tev.stages[shader.n_stages++];
  *stage = shader.tev.stages[0];
  stage->colour.scale = BRRES_TEV_HALVED;
  return shader;
}

/* Adds a copy of the first material with its user data, another layer and another stage; and a copy
 * of the first object, with a copy of each array, which is drawn with that material. */
static void add_copies (BrresPart *model) {
  BrresMaterialData material = with_another_layer (material_of (model, 1));
  BrresShaderData shader = with_another_stage (shader_of (model, 1));
  BrresRecord original = brres_subfile_find_entry (model, BRRES_GROUP_MATERIALS, 1);
  g_autoptr (BrresBlock) user_data = NULL;
  assert_done (brres_block_copy_user_data, model, &original, &user_data);
  assert_done (brres_model_add_material, model, ADDED, &material, &shader, user_data);

  g_auto (BrresObjectData) object = { 0 };
  assert_done (brres_object_read, &object, model, 1);
  for (guint slot = 0; slot < BRRES_N_ATTRIBUTES; slot++) {
    BrresGroupKind kind = brres_array_slot_get_kind (slot);
    g_auto (BrresArrayData) array = { 0 };
    if (object.arrays[slot] == BRRES_NO_ARRAY)
      continue;
    assert_done (brres_array_read, &array, model, kind, object.arrays[slot] + 1);
    assert_done (brres_model_add_array, model, NAME (text_of ("Added%u", slot)), &array);
    object.arrays[slot] = count (model, kind) - 1;
  }
  assert_done (brres_model_add_object, model, ADDED, &object);

  g_autoptr (GArray) draws = brres_model_get_draws (model, BRRES_DRAW_TRANSLUCENT);
  BrresDrawCommand draw = { (guint16) (count (model, BRRES_GROUP_MATERIALS) - 1),
                            (guint16) (count (model, BRRES_GROUP_OBJECTS) - 1), 0, 7 };
  g_array_append_val (draws, draw);
  assert_done (brres_model_set_draws, model, BRRES_DRAW_TRANSLUCENT, draws);
}

/* Makes each of those copies larger. */
static void grow_copies (BrresPart *model) {
  guint entry = count (model, BRRES_GROUP_MATERIALS);
  BrresMaterialData material = with_another_layer (material_of (model, entry));
  BrresShaderData shader = with_another_stage (shader_of (model, entry));
  assert_done (brres_model_replace_material, model, entry, &material);
  assert_done (brres_model_set_shader, model, entry, &shader, FALSE);

  g_auto (BrresArrayData) array = { 0 };
  entry = count (model, BRRES_GROUP_VERTICES);
  assert_done (brres_array_read, &array, model, BRRES_GROUP_VERTICES, entry);
  array.format = brres_attribute_format (BRRES_ATTRIBUTE_POSITION, array.components != 0,
                                         BRRES_NUMBER_FLOAT, 0);
  g_array_append_vals (array.values, (float[24]){ 123456 }, 8 * array.format.n_components);
  brres_array_fit_box (&array);
  assert_done (brres_model_replace_array, model, entry, &array);

  g_auto (BrresObjectData) object = { 0 };
  entry = count (model, BRRES_GROUP_OBJECTS);
  assert_done (brres_object_read, &object, model, entry);
  BrresListCommand triangles = { BRRES_LIST_DRAW, .draw = { BRRES_TRIANGLES, { 0, 3 } } };
  for (guint i = 0; i < 10; i++)
    g_array_append_val (object.primitives.commands, triangles);
  assert_done (brres_model_replace_object, model, entry, &object);
}

static gboolean ends_in_a_copy (const BrresPart *model, BrresGroupKind kind) {
  const BrresGroup *group = brres_part_find_group (model, kind);
  return group && g_str_has_prefix (group->nodes[group->n_nodes - 1].name, ADDED);
}

static void remove_copies (BrresPart *model) {
  assert_done (brres_model_remove_object, model, count (model, BRRES_GROUP_OBJECTS));
  assert_done (brres_model_remove_material, model, count (model, BRRES_GROUP_MATERIALS));
  for (BrresGroupKind kind = BRRES_GROUP_VERTICES; kind <= BRRES_GROUP_UVS; kind++)
    while (ends_in_a_copy (model, kind))
      assert_done (brres_model_remove_array, model, kind, count (model, kind));
}

/* Removes the first object, and whatever materials and arrays are unused then. */
static void remove_first_object (BrresPart *model) {
  assert_done (brres_model_remove_object, model, 1);
  for (guint entry = count (model, BRRES_GROUP_MATERIALS); entry > 0; entry--) {
    g_autoptr (BrresPart) trial = brres_part_copy (model);
    if (brres_model_remove_material (trial, entry, NULL))
      assert_done (brres_model_remove_material, model, entry);
  }
  for (BrresGroupKind kind = BRRES_GROUP_VERTICES; kind <= BRRES_GROUP_UVS; kind++)
    for (guint entry = count (model, kind); entry > 0; entry--)
      brres_model_remove_array (model, kind, entry, NULL);
}

TEST (what_is_added_and_grown_reads_back_and_removing_it_restores_the_bytes) {
  FOR_EACH_VERSION (version) {
    Draft draft = draft_model (COMPLETE (version));
    add_copies (draft.subfile);
    const BrresPart *model = reread (draft);
    assert_string_equal (names_in (model, BRRES_GROUP_SHADERS), "Bark Petal Plain Added");
    assert_string_equal (names_in (model, BRRES_GROUP_TEXTURE_LINKS), "Dye0 Dye1 Grain Extra");
    assert_string_equal (names_at (snapshot_of (save_draft (draft)), "Added/UserData"),
                         "Count Ratio Label");

    grow_copies (draft.subfile);
    model = reread (draft);
    BrresMaterialData material = material_of (model, 4);
    assert_int_equal (material.n_layers, 4);
    assert_int_equal (material.n_stages, 3);
    assert_ptr_equal (material.layers[3].names.palette, NAME ("ExtraColours"));
    assert_int_equal (material.layers[3].wrap[0], BRRES_WRAP_MIRROR);
    assert_int_equal (material.mappings[3].flags, BRRES_UV_IS_USED | BRRES_UV_NO_ROTATION);
    assert_int_equal (shader_of (model, 4).tev.stages[2].colour.scale, BRRES_TEV_HALVED);
    assert_int_equal (shader_of (model, 1).n_stages, 1);
    g_auto (BrresArrayData) array = { 0 };
    assert_done (brres_array_read, &array, model, BRRES_GROUP_VERTICES, 5);
    assert_true (array.box[1][0] == 123456);
    BrresRecord first = brres_subfile_find_entry (model, BRRES_GROUP_OBJECTS, 1);
    BrresRecord copy = brres_subfile_find_entry (model, BRRES_GROUP_OBJECTS, 5);
    assert_int_equal (brres_record_get (&copy, BRRES_TAG_TRIANGLE_COUNT),
                      brres_record_get (&first, BRRES_TAG_TRIANGLE_COUNT) + 10);

    remove_copies (draft.subfile);
    assert_same_bytes (save_draft (draft), COMPLETE (version));
  }
}

TEST (a_material_in_the_middle_grows_and_shrinks_and_keeps_its_identity) {
  FOR_EACH_VERSION (version) {
    for (guint entry = 1; entry <= 3; entry++) {
      Draft draft = draft_model (COMPLETE (version));
      g_autoptr (BrresPart) before = brres_part_copy (draft.subfile);
      BrresMaterialData original = material_of (before, entry);
      BrresMaterialData larger = with_another_layer (original);
      assert_done (brres_model_replace_material, draft.subfile, entry, &larger);
      assert_int_equal (material_of (reread (draft), entry).n_layers, original.n_layers + 1);
      assert_done (brres_model_replace_material, draft.subfile, entry, &original);
      assert_same_bytes (save_draft (draft), COMPLETE (version));
      for (guint i = 0; i < before->groups->len; i++) {
        const BrresGroup *old = brres_part_group (before, i);
        const BrresGroup *new = brres_part_group (draft.subfile, i);
        assert_true (old->uid == new->uid && old->owner == new->owner &&
                     old->slots[1].uid == new->slots[1].uid);
      }
    }
  }
}

TEST (a_shared_shader_changes_for_one_material_unless_all_are_asked_for) {
  FOR_EACH_VERSION (version) {
    Draft draft = draft_model (COMPLETE (version));
    BrresShaderData original = shader_of (draft.subfile, 2);
    BrresShaderData longer = with_another_stage (original);
    assert_done (brres_model_set_shader, draft.subfile, 2, &longer, FALSE);
    assert_int_equal (material_of (reread (draft), 1).n_stages, 1);
    assert_int_equal (shader_of (reread (draft), 1).n_stages, 1);
    assert_int_equal (shader_of (reread (draft), 2).n_stages, 2);

    draft = draft_model (COMPLETE (version));
    assert_done (brres_model_set_shader, draft.subfile, 2, &longer, TRUE);
    assert_int_equal (material_of (reread (draft), 1).n_stages, 2);
    assert_int_equal (shader_of (reread (draft), 1).n_stages, 2);
    assert_int_equal (g_bytes_get_size (save_draft (draft)), g_bytes_get_size (COMPLETE (version)));
  }
}

TEST (a_model_can_lose_everything_but_its_bones_and_get_it_back_from_another_version) {
  FOR_EACH_VERSION (version) {
    Draft draft = draft_model (COMPLETE (version));
    BrresPart *model = draft.subfile;
    for (guint left = 4; left-- > 0;) {
      remove_first_object (model);
      assert_int_equal (count (reread (draft), BRRES_GROUP_OBJECTS), left);
    }
    assert_string_equal (names_in (model, BRRES_GROUP_DEFINITIONS), "NodeTree NodeMix");
    for (BrresGroupKind kind = BRRES_GROUP_VERTICES; kind <= BRRES_GROUP_PALETTE_LINKS; kind++)
      assert_null (brres_part_find_group (model, kind));

    const BrresPart *source = draft_model (COMPLETE (19 - version)).subfile;
    BrresMaterialData material = material_of (source, 1);
    BrresShaderData shader = shader_of (source, 1);
    g_auto (BrresObjectData) object = { 0 };
    assert_done (brres_model_add_material, model, ADDED, &material, &shader, NULL);
    for (BrresGroupKind kind = BRRES_GROUP_VERTICES; kind <= BRRES_GROUP_UVS; kind++) {
      g_auto (BrresArrayData) array = { 0 };
      if (brres_array_read (&array, source, kind, 1, NULL))
        assert_done (brres_model_add_array, model, ADDED, &array);
    }
    assert_done (brres_object_read, &object, source, 1);
    assert_done (brres_model_add_object, model, ADDED, &object);
    assert_string_equal (names_in (reread (draft), BRRES_GROUP_TEXTURE_LINKS), "Grain Dye0");
    assert_string_equal (names_in (reread (draft), BRRES_GROUP_OBJECTS), "Added");
  }
}

TEST (the_objects_that_use_an_array_take_its_new_format) {
  Draft draft = draft_model (COMPLETE (9));
  g_auto (BrresArrayData) array = { 0 };
  g_auto (BrresArrayData) rounded = { 0 };
  g_auto (BrresObjectData) object = { 0 };
  assert_done (brres_array_read, &array, draft.subfile, BRRES_GROUP_UVS, 2);
  array.format = brres_attribute_format (BRRES_ATTRIBUTE_UV, TRUE, BRRES_NUMBER_S16, 8);
  g_array_index (array.values, float, 0) = -1.251F;
  assert_done (brres_model_replace_array, draft.subfile, 2, &array);
  assert_done (brres_array_read, &rounded, reread (draft), BRRES_GROUP_UVS, 2);
  assert_true (g_array_index (rounded.values, float, 0) == -1.25F);
  assert_done (brres_object_read, &object, reread (draft), 2);
  const BrresAttributeLayout *uv = &object.primitives.layout.attributes[BRRES_ATTRIBUTE_UV];
  assert_true (uv->type == BRRES_NUMBER_S16 && uv->fraction_bits == 8);
}

/* The bits are worked out by hand from the chip's registers. */
TEST (each_value_lands_in_its_own_bits_of_its_own_register) {
  Draft draft = draft_model (COMPLETE (11));
  BrresMaterialData material = material_of (draft.subfile, 3);
  material.state.alpha_test = (BrresAlphaTest){ { 6, 3 }, { 0x80, 0xFE }, BRRES_JOIN_XOR };
  material.state.registers[2] = (BrresTevColour){ -1, 2, 3, 255 };
  material.state.constants[1] = (BrresTevColour){ 0x11, 0x22, 0x33, 0x44 };
  material.state.indirect_matrices[2] =
      (BrresIndirectMatrix){ TRUE, { { 1, 2, 3 }, { -1, 0, 1 } }, 0x39 };
  assert_done (brres_model_replace_material, draft.subfile, 3, &material);
  BrresRecord record = brres_subfile_find_entry (reread (draft), BRRES_GROUP_MATERIALS, 3);
  const guint8 *list = record.span.data + brres_record_follow (&record, BRRES_TAG_DATA, 0);
  assert_memory_equal (list, "\x61\xF3\x9E\xFE\x80", 5);
  assert_memory_equal (list + 0x34, "\x61\xE4\x0F\xF7\xFF\x61\xE5\x00\x20\x03", 10);
  assert_memory_equal (list + 0x6A, "\x61\xE2\x84\x40\x11\x61\xE3\x82\x20\x33", 10);
  assert_memory_equal (list + 0xCF, "\x61\x0C\x7F\xF8\x01\x61\x0D\x80\x00\x02\x61\x0E\xC0\x08\x03",
                       15);
  BrresMaterialData read_back = material_of (reread (draft), 3);
  assert_memory_equal (&read_back.state, &material.state, sizeof material.state);
}

TEST (a_tools_own_commands_stay_until_their_state_is_edited) {
  GBytes *file = COMPLETE (9);
  BrresRecord record =
      brres_subfile_find_entry (draft_model (file).subfile, BRRES_GROUP_MATERIALS, 1);
  gint64 idle_end = position_of (file, "MDL0") + brres_record_follow (&record, BRRES_TAG_DATA, 0) +
                    BRRES_MATERIAL_LIST_SIZE - 4;
  Draft draft = draft_model (patched (file, idle_end, BRRES_GX_INVALIDATE));
  BrresMaterialData material = material_of (draft.subfile, 1);
  material.culling = 0;
  assert_done (brres_model_replace_material, draft.subfile, 1, &material);
  assert_true (material_of (reread (draft), 1).has_odd_list);
  material.state.depth.writes = FALSE;
  assert_done (brres_model_replace_material, draft.subfile, 1, &material);
  assert_false (material_of (reread (draft), 1).has_odd_list);
  assert_false (material_of (reread (draft), 1).state.depth.writes);
}

#define assert_refuses(code, text, function, ...)                                                  \
  G_STMT_START {                                                                                   \
    GError *error = NULL;                                                                          \
    assert_false (function (draft_model (COMPLETE (9)).subfile, __VA_ARGS__, &error));             \
    assert_error (error, BRRES_ERROR_##code, text);                                                \
  }                                                                                                \
  G_STMT_END

TEST (what_is_in_use_or_out_of_range_is_refused) {
  const BrresPart *model = draft_model (COMPLETE (9)).subfile;
  assert_refuses (REFUSED, "is drawn with the material", brres_model_remove_material, 1);
  assert_refuses (REFUSED, "Object 1 uses the normal array", brres_model_remove_array,
                  BRRES_GROUP_NORMALS, 2);

  BrresMaterialData material = material_of (model, 1);
  material.state.alpha_test.references[0] = 256;
  assert_refuses (REFUSED, "out of range", brres_model_replace_material, 1, &material);
  material.n_layers = 9;
  assert_refuses (LIMIT, "8 layers", brres_model_replace_material, 1, &material);
  BrresShaderData shader = shader_of (model, 1);
  shader.n_stages = 17;
  assert_refuses (LIMIT, "16 stages", brres_model_set_shader, 1, &shader, FALSE);

  g_auto (BrresObjectData) object = { 0 };
  assert_done (brres_object_read, &object, model, 1);
  object.arrays[BRRES_ATTRIBUTE_UV] = 4;
  assert_refuses (REFUSED, "UV array 4, which does not exist", brres_model_add_object, ADDED,
                  &object);
  object.matrix_id = 99;
  assert_refuses (REFUSED, "matrix id 99", brres_model_replace_object, 1, &object);

  g_auto (BrresArrayData) array = { 0 };
  assert_done (brres_array_read, &array, model, BRRES_GROUP_VERTICES, 1);
  g_array_set_size (array.values, 3);
  assert_refuses (REFUSED, "which has only 1", brres_model_replace_array, 1, &array);
  array.format.type = BRRES_NUMBER_S8;
  g_array_index (array.values, float, 0) = 128;
  assert_refuses (REFUSED, "does not fit in its format", brres_model_add_array, ADDED, &array);
}

/* Facts that only list or count what a model holds. */
#define TOTALS "^.*: (order|info) .*"

static void judge_edits (GBytes *file) {
  Draft draft = draft_model (file);
  GBytes *original = save_draft (draft);
  const char *before = oracle_facts (original);
  add_copies (draft.subfile);
  grow_copies (draft.subfile);
  const char *after = oracle_facts (save_draft (draft));
  assert_no_new_faults (original, save_draft (draft));
  assert_string_equal (find_lost_fact (before, after, TOTALS), "");
  assert_holds (after, "object Added material Added");
  assert_holds (after, "texture Extra\n");

  remove_copies (draft.subfile);
  remove_first_object (draft.subfile);
  assert_no_new_faults (original, save_draft (draft));
  after = oracle_facts (save_draft (draft));
  assert_string_equal (find_lost_fact (after, before,
                                       TOTALS
                                       "|draw [0-9]{4}|^.*: (unclaimed|unreferenced-string) .*"),
                       "");
  assert_in_range (strlen (after), 100, strlen (before) - 100);
}

TEST (the_oracle_finds_what_was_asked_for_and_no_other_change_in_generated_models) {
  FOR_EACH_VERSION (version) {
    judge_edits (COMPLETE (version));
  }
}

TEST (the_oracle_finds_the_same_in_real_models_of_each_version) {
  static const char *const names[] = {
    "choropu.brres",    "old_mario_gc_hayasi.brres",
    "FitCaptain02.pac", "STGDONKEY.pac",
    "cow.brres",        "moray.brres",
    "pumpkin.arc",      "047.szs",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    judge_edits (get_file (shared_file (text_of ("corpus/%s", names[i]))));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (what_is_added_and_grown_reads_back_and_removing_it_restores_the_bytes),
    CASE (a_material_in_the_middle_grows_and_shrinks_and_keeps_its_identity),
    CASE (a_shared_shader_changes_for_one_material_unless_all_are_asked_for),
    CASE (a_model_can_lose_everything_but_its_bones_and_get_it_back_from_another_version),
    CASE (the_objects_that_use_an_array_take_its_new_format),
    CASE (each_value_lands_in_its_own_bits_of_its_own_register),
    CASE (a_tools_own_commands_stay_until_their_state_is_edited),
    CASE (what_is_in_use_or_out_of_range_is_refused),
    CASE (the_oracle_finds_what_was_asked_for_and_no_other_change_in_generated_models),
    CASE (the_oracle_finds_the_same_in_real_models_of_each_version),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
