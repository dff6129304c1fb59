/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Long seeded runs of edits to materials add no error, and undo to the original bytes. Give a
 * folder to keep the edited files in, for other tools to judge. */

#include "support/random-edits.h"

enum {
  N_EDITS = 200,
  MAX_TRIES = 100 * N_EDITS,
};

static const char *kept_folder;

static const BrresEdit *make_up_material_edit (GRand *dice) {
  static const BrresEditType *const types[] = {
    &brres_set_edit,
    &brres_set_edit,
    &brres_set_edit,
    &brres_set_edit,
    &brres_add_material_edit,
    &brres_duplicate_material_edit,
    &brres_remove_material_edit,
    &brres_add_layer_edit,
    &brres_remove_layer_edit,
    &brres_add_stage_edit,
    &brres_remove_stage_edit,
  };
  const BrresEditType *type = types[g_rand_int (dice) % G_N_ELEMENTS (types)];
  const BrresSnapshot *file = document_of (0)->snapshot;
  for (guint i = 0; i < N_EDITS; i++) {
    const BrresEdit *made = make_up_edit (dice, type, file);
    const BrresGroup *group = made ? brres_snapshot_find (file, made->target.item)->group : NULL;
    if (!made || (group && group->kind == BRRES_GROUP_MATERIALS))
      return made;
  }
  return NULL;
}

static void run (GBytes *original, const char *name, guint seed) {
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  DESK (original);
  const char *errors = errors_of (reopened (0));
  guint n_edits = 0;
  for (guint i = 0; n_edits < N_EDITS && i < MAX_TRIES; i++) {
    const BrresEdit *made = make_up_material_edit (dice);
    n_edits += made && try_to_apply (made, 0);
  }
  assert_int_equal (n_edits, N_EDITS);
  assert_string_equal (errors_of (reopened (0)), errors);
  if (kept_folder)
    put_file (text_of ("%s/%s", kept_folder, name), saved (0));
  while (brres_workspace_get_undo_title (desk))
    brres_workspace_undo (desk);
  assert_same_bytes (saved (0), original);
}

TEST (generated_models_take_many_edits) {
  for (guint set = SAMPLE_OLDEST_SET; set < SAMPLE_OLDEST_SET + 4; set++)
    run (COMPLETE (set), text_of ("set%u.brres", set), set);
}

TEST (real_models_take_many_edits) {
  const char *const *names =
      SAMPLE_NAMES ("kuribo.brres", "FitKirbyWolf.pac", "MashBalloonGC.brres", "bgA_7808.brres");
  for (guint i = 0; names[i]; i++)
    run (get_file (shared_file (text_of ("corpus/%s", names[i]))), names[i], i);
}

int main (int argc, char **argv) {
  kept_folder = argc == 2 ? argv[1] : NULL;
  const struct CMUnitTest tests[] = {
    CASE (generated_models_take_many_edits),
    CASE (real_models_take_many_edits),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
