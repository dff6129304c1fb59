/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files that break a rule of the format and still work in their games. Edits must keep them so. */

#include "format/brres/archive.h"
#include "support/models/damage.h"
#include "support/models/skeletons.h"

/* Two scenes that end in a camera. As in Fortune Street, the first states a size that is a word
 * short and the second starts there; the second, just as short, is followed by the string pool. */
static GBytes *short_scenes (void) {
  const SampleScene scene = {
    10, { [SAMPLE_CAMERAS] = SAMPLE_LIST (SampleSceneItem, { .name = "Eye" }) }
  };
  const BrresPart *sound = read_part (
      BRRES (.others = SAMPLE_LIST (SampleFile, { "First", SAMPLE_SCN0, .scene = &scene },
                                    { "Second", SAMPLE_SCN0, .scene = &scene })));
  g_autoptr (BrresPart) archive = brres_part_copy (sound);
  BrresPart *folder = brres_part_copy (brres_part_child (archive, 0));
  brres_part_replace_child (archive, 0, folder);
  for (guint i = 0; i < folder->children->len; i++) {
    BrresPart *subfile = brres_part_copy (brres_part_child (folder, i));
    gsize size = g_bytes_get_size (subfile->bytes) - 4;
    GBytes *whole = keep_bytes (subfile->bytes);
    subfile->bytes = g_bytes_ref (patched (cut (whole, size), BRRES_SUBFILE_SIZE, (gint64) size));
    brres_part_replace_child (folder, i, subfile);
  }
  return keep_bytes (brres_part_write (archive, NULL, NULL));
}

static void assert_scene_can_be_edited (GBytes *file, const char *scene, const char *camera) {
  DESK (file);
  assert_string_equal (errors_of (reopened (0)), "subfile-size");
  edit (text_of ("rename %s/Cameras/%s X", scene, camera));
  assert_names (0, text_of ("%s/Cameras", scene), "X");
  assert_string_equal (errors_of (reopened (0)), "subfile-size");

  GBytes *loose = extracted (reopened (0), scene);
  assert_in_range (g_bytes_get_size (loose), 0x100, 0x280);
  assert_string_equal (errors_of (snapshot_of (loose)), "subfile-size");
  assert_string_equal (names_at (snapshot_of (loose), "Cameras"), "X");

  edit (text_of ("remove AnmScn/%s", scene));
  assert_string_equal (errors_of (reopened (0)), "subfile-size");
  DESK (file);
  edit ("repair");
  assert_sound (0);
}

TEST (a_scene_whose_size_is_a_word_short_works_like_any_other) {
  assert_scene_can_be_edited (short_scenes (), "First", "Eye");
  assert_scene_can_be_edited (short_scenes (), "Second", "Eye");
}

TEST (the_scenes_of_fortune_street_work_like_any_other) {
  GBytes *file = get_file (shared_file ("corpus/balatro.cmpres"));
  assert_scene_can_be_edited (file, "cam_intro01", "camera2");
  assert_scene_can_be_edited (file, "cam_switch01", "camera3");
}

static void assert_corner_moves_alone (const char *bones, const char *corner) {
  edit (text_of ("set %s/%s --translate 8,0,-9", bones, corner));
  const BrresBone *bone = bone_named (skeleton_at (document_of (0)->snapshot, bones), corner);
  assert_true (bone->stored.values[BRRES_TRANSLATION][0] == 8);
  assert_true (bone->transform.values[BRRES_TRANSLATION][0] == 0);
  assert_true (bone->world.m[0][3] == 8 && bone->inverse.m[2][3] == 9);
}

TEST (moving_the_corner_of_a_minimap_does_not_move_the_map_that_shares_its_matrix) {
  DESK (BRRES (MODELS (MODEL ("map", "Top", "posRU"))));
  edit ("set Bones/posRU --translate 7,0,-9");
  guint32 id = bone_named (saved_skeleton (), "Top")->matrix_id;
  GBytes *file = with_field (saved (0), "Bones/posRU", "flags", 0x31F);
  DESK (with_field (file, "Bones/posRU", "matrix id", id));
  assert_corner_moves_alone ("Bones", "posRU");
}

TEST (the_corner_of_a_real_minimap_moves_alone) {
  DESK (get_file (shared_file ("corpus/047.szs")));
  assert_corner_moves_alone ("map/Bones", "posRU");
}

/* Relinking can move everything in a model, while other changes of the same step are under way. */
TEST (a_repair_that_moves_a_models_parts_also_rebuilds_its_trees_where_they_now_are) {
  GBytes *file = with_field (COMPLETE (11), "Plant", "palette links", 0);
  DESK (with_field (file, "Bones/Stem", "ID", 0));
  edit ("repair");
  assert_sound (0);
  assert_names (0, "Bones", "Base Stem Bud Leaf Tag");
  assert_names (0, "Plant/Palettes", "Dye0 Dye1");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_scene_whose_size_is_a_word_short_works_like_any_other),
    CASE (the_scenes_of_fortune_street_work_like_any_other),
    CASE (moving_the_corner_of_a_minimap_does_not_move_the_map_that_shares_its_matrix),
    CASE (the_corner_of_a_real_minimap_moves_alone),
    CASE (a_repair_that_moves_a_models_parts_also_rebuilds_its_trees_where_they_now_are),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
