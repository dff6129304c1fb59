/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Nintendo's own models, exported and built again. */

#include "scenes.h"

static const struct {
  const char *file, *model;
} models[] = {
  { "kuribo.brres", "kuribo" },           { "cow.brres", "cow" },
  { "choropu.brres", "choropu" },         { "human_walk.brres", "human_walk" },
  { "FitCaptain06.pac", "FitCaptain00" }, { "rPB.brres", "course" },
};

static gint64 measure_lists (const BrresPart *model) {
  gint64 size = 0;
  for (guint entry = brres_part_count_entries (model, BRRES_GROUP_OBJECTS); entry > 0; entry--) {
    BrresRecord object = brres_subfile_find_entry (model, BRRES_GROUP_OBJECTS, entry);
    BrresRecord list = brres_object_get_list (&object, BRRES_PRIMITIVE_LIST);
    size += brres_record_get (&list, BRRES_TAG_COUNT);
  }
  return size;
}

TEST (rebuilt_display_lists_are_no_longer_than_nintendos) {
  for (guint i = 0; i < G_N_ELEMENTS (models); i++) {
    DESK (get_file (shared_file (text_of ("corpus/%s", models[i].file))));
    const char *path = text_of ("3DModels/%s", models[i].model);
    const BrresSnapshot *before = reopened (0);
    run_brres (0, text_of ("extract 0 %s --force -o scene.glb", path));
    const char *script = text_of ("replace %s --from scene.glb", path);
    assert_true (brres_plan_is_empty (plan_script (0, script, NULL)));
    edit (text_of ("%s --rebuild", script));
    assert_string_equal (errors_of (reopened (0)), errors_of (before));
    assert_true (measure_lists (item_at (reopened (0), path)->part) <=
                 measure_lists (item_at (before, path)->part));
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (rebuilt_display_lists_are_no_longer_than_nintendos),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
