/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Long runs of edits of real models, with an independent reader as the judge. Neither is part of
 * the project, so without them these are skipped. Give a seed to run another sequence, and after it
 * the names of other files of the corpus to edit those. */

#include "shapes.h"

#include "base/name.h"
#include "model/edit/objects/objects.h"
#include "support/random-edits.h"

enum {
  N_EDITS = 200,
};

static guint32 seed = 1;
static const char *const *other_files = (const char *const[]){ "pendulum.brres", NULL };

static const char *corpus (const char *name) {
  return shared_file (text_of ("corpus/%s", name));
}

static BrresTarget pick (GRand *dice, const BrresItem *model, BrresGroupKind kind) {
  gint32 count = (gint32) brres_part_count_entries (model->part, kind);
  return brres_model_item_get_entry (model, kind,
                                     (guint) g_rand_int_range (dice, 0, MAX (count, 1)) + 1);
}

static const char *pick_name (GRand *dice, const BrresItem *model, BrresGroupKind kind) {
  return keep_text (brres_name_to_text (brres_target_get_name (pick (dice, model, kind))));
}

static const BrresItem *first_model (const BrresSnapshot *file) {
  const BrresItem *item = file->items;
  while (!brres_part_is (item->part, BRRES_MDL0))
    item++;
  return item;
}

static BrresEdit *paste (BrresTarget original, BrresTarget place, const BrresEditType *type) {
  BrresEdit *pasting = brres_edit_new_paste (original, "donor", place);
  if (pasting)
    pasting->type = type;
  return pasting ? keep (pasting, (GDestroyNotify) brres_edit_free) : NULL;
}

static BrresEdit *make_up_for_objects (GRand *dice, const BrresItem *donor) {
  const BrresItem *model = first_model (document_of (0)->snapshot);
  if (brres_part_count_entries (model->part, BRRES_GROUP_OBJECTS) == 0)
    return paste (pick (dice, donor, BRRES_GROUP_OBJECTS), (BrresTarget){ model, 0 },
                  &brres_add_object_edit);
  BrresRef object = brres_target_get_ref (pick (dice, model, BRRES_GROUP_OBJECTS));
  BrresTarget bone = pick (dice, model, BRRES_GROUP_BONES);
  const char *bone_name = pick_name (dice, model, BRRES_GROUP_BONES);
  switch (g_rand_int_range (dice, 0, 10)) {
  case 0:
    return EDIT (duplicate_object, object, "force", BRRES_ON);
  case 1:
  case 2:
    return EDIT (remove_geometry, object, "force", BRRES_ON);
  case 3:
    return EDIT (set, object, "values",
                 text_of ("material=%s", pick_name (dice, model, BRRES_GROUP_MATERIALS)), "force",
                 BRRES_ON);
  case 4:
    return EDIT (set, object, "values", text_of ("bone=%s", bone_name));
  case 5:
    return EDIT (set, object, "values", text_of ("visibility-bone=%s", bone_name), "values",
                 text_of ("priority=%d", g_rand_int_range (dice, 0, 256)), "values",
                 g_rand_boolean (dice) ? "pass=opaque" : "pass=translucent");
  case 6:
    return EDIT (remove_bone, brres_target_get_ref (bone), "hand-over", BRRES_ON, "renumber",
                 BRRES_ON, "force", BRRES_ON);
  case 7:
    return paste (pick (dice, donor, BRRES_GROUP_MATERIALS), bone, &brres_copy_material_edit);
  default:
    return paste (pick (dice, donor, BRRES_GROUP_OBJECTS),
                  g_rand_boolean (dice) ? bone : (BrresTarget){ model, 0 }, &brres_add_object_edit);
  }
}

/* A third each for objects; for materials and bones; and for animations and their tracks. */
static BrresEdit *make_up (GRand *dice, const BrresItem *donor) {
  static const BrresEditType *const of_models[] = {
    &brres_set_edit,          &brres_set_edit,
    &brres_set_edit,          &brres_add_material_edit,
    &brres_add_layer_edit,    &brres_duplicate_material_edit,
    &brres_remove_layer_edit, &brres_remove_material_edit,
    &brres_add_stage_edit,    &brres_remove_stage_edit,
    &brres_add_bone_edit,     &brres_move_bone_edit,
    &brres_sort_bones_edit,
  };
  static const BrresEditType *const of_animations[] = {
    &brres_add_track_edit, &brres_duplicate_track_edit, &brres_key_edit,
    &brres_key_edit,       &brres_unkey_edit,           &brres_scroll_edit,
  };
  const BrresSnapshot *file = document_of (0)->snapshot;
  switch (g_rand_int_range (dice, 0, 3)) {
  case 0:
    return make_up_for_objects (dice, donor);
  case 1:
    return make_up_edit (dice, of_models[g_rand_int (dice) % G_N_ELEMENTS (of_models)], file);
  default:
    return make_up_edit (dice, of_animations[g_rand_int (dice) % G_N_ELEMENTS (of_animations)],
                         file);
  }
}

/* So that there are tracks to edit in a file that has none. */
static void animate_first_bone (void) {
  const BrresItem *model = first_model (document_of (0)->snapshot);
  const char *archive =
      keep_text (brres_target_get_exact_path ((BrresTarget){ brres_item_get_archive (model), 0 }));
  const char *folder = text_of ("%s/AnmChr", strcmp (archive, "/") == 0 ? "" : archive);
  edit (text_of ("add '%s' Sway --frames 9\nkey '%s/Sway/%s' rotate.z 4 30", folder, folder,
                 brres_target_get_name (brres_model_item_get_entry (model, BRRES_GROUP_BONES, 1))));
}

static void assert_faultless (GBytes *file) {
  Outcome outcome = run_program (SAMPLE_NAMES (find_oracle (), "check", put_file ("judged", file)));
  if (outcome.status != 0)
    fail_msg ("%s", outcome.out);
}

static void edit_for_long (const char *name, const char *donor_name) {
  GBytes *file = get_file (corpus (name));
  const BrresSnapshot *donor = snapshot_of (get_file (corpus (donor_name)));
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  DESK (file);
  guint n_made = 0;
  g_autoptr (GHashTable) types_made = g_hash_table_new (NULL, NULL);
  animate_first_bone ();
  for (guint i = 0; n_made < N_EDITS && i < 10 * N_EDITS; i++) {
    const BrresEdit *made = make_up (dice, first_model (donor));
    if (made && try_to_apply (made, 0)) {
      g_hash_table_add (types_made, (gpointer) made->type);
      n_made++;
    }
  }
  assert_in_range (g_hash_table_size (types_made), 15, N_EDITS);
  assert_true (g_hash_table_contains (types_made, &brres_key_edit));
  assert_int_equal (n_made, N_EDITS);
  assert_sound (0);
  assert_faultless (saved (0));
  while (brres_workspace_get_undo_title (desk))
    brres_workspace_undo (desk);
  assert_same_bytes (saved (0), file);
}

TEST (a_fighter_takes_mixed_edits) {
  edit_for_long ("FitCaptain02.pac", "old_mario_gc_hayasi.brres");
}

TEST (a_newer_model_takes_mixed_edits) {
  edit_for_long ("kuribo.brres", "FitCaptain02.pac");
}

TEST (other_models_take_mixed_edits) {
  for (const char *const *name = other_files; *name; name++) {
    print_message ("%s\n", *name);
    edit_for_long (*name, "kuribo.brres");
  }
}

TEST (a_fighter_keeps_its_shape_without_its_spine) {
  const BrresSnapshot *before = snapshot_of (get_file (corpus ("FitCaptain02.pac")));
  DESK (get_file (corpus ("FitCaptain02.pac")));
  for (const char *const *bone = SAMPLE_NAMES ("BustN", "HeadN", "LKneeJ"); *bone; bone++)
    edit (text_of ("remove FitCaptain00/Bones/%s --hand-over --renumber", *bone));
  const BrresSnapshot *after = reopened (0);
  for (guint entry = 1; entry < item_at (before, "FitCaptain00/Objects")->group->n_nodes; entry++) {
    const char *path = text_of ("FitCaptain00/Objects/@%u", entry);
    assert_same_places (places_of (after, path), places_of (before, path));
  }
  assert_faultless (saved (0));
}

int main (int argc, char **argv) {
  if (argc > 2)
    other_files = (const char *const *) argv + 2;
  if (argc > 1)
    seed = (guint32) g_ascii_strtoull (argv[1], NULL, 10);
  const struct CMUnitTest tests[] = {
    CASE (a_fighter_takes_mixed_edits),
    CASE (a_newer_model_takes_mixed_edits),
    CASE (other_models_take_mixed_edits),
    CASE (a_fighter_keeps_its_shape_without_its_spine),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
