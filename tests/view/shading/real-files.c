/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws the models of real files, at rest and with one animation of each kind. Compiling their
 * shaders takes minutes, so only a few files are drawn unless BRRES_ALL_FILES is set. */

#include "base/vector.h"
#include "canvas.h"

enum {
  SIDE = 96,
};

typedef struct {
  guint models, pictures, blank;
} Counts;

static BrresLens aim_at (const BrresPose *pose) {
  g_autoptr (GArray) points = brres_pose_list_points (pose, NULL);
  BrresVector middle = { { 0 } };
  double reach = 1e-3;
  for (guint i = 0; i < points->len; i++)
    middle =
        brres_vector_add_scaled (middle, g_array_index (points, BrresVector, i), 1.0 / points->len);
  for (guint i = 0; i < points->len; i++)
    reach = fmax (reach, brres_vector_distance (middle, g_array_index (points, BrresVector, i)));
  return brres_lens_aim (brres_vector_add_scaled (middle, (BrresVector){ { 1, 1, 2 } }, reach),
                         middle, SIDE, SIDE);
}

static void draw (const BrresPreview *preview, Counts *counts) {
  g_autoptr (BrresPose) pose = brres_pose_new (preview, (float) preview->n_frames / 3, TRUE);
  BrresRenderedModel model = { .pose = pose };
  BrresRendering rendering = rendering_of (&model, 1);
  rendering.lens = aim_at (pose);
  counts->blank += brres_picture_is_blank (picture_of (rendering), &rendering);
  counts->pictures++;
}

static void draw_model (const BrresItem *model, Counts *counts) {
  const GPtrArray *snapshots = brres_workspace_get_snapshots (desk);
  g_autoptr (BrresPreview) at_rest = brres_preview_new (snapshots, model, NULL, NULL, NULL, NULL);
  g_autoptr (GPtrArray) animations = g_ptr_array_new ();
  gboolean has_type[BRRES_N_TYPES] = { FALSE };
  counts->models++;
  draw (at_rest, counts);
  for (guint i = 0; i < model->snapshot->n_items; i++) {
    const BrresItem *item = &model->snapshot->items[i];
    BrresType type = item->part->type;
    if (item->is_section || item->part->kind != BRRES_PART_SUBFILE || type < BRRES_CHR0 ||
        type >= BRRES_N_TYPES || has_type[type] ||
        !brres_type_has_version (type, item->part->version))
      continue;
    has_type[type] = type == BRRES_SCN0 || brres_animation_count_matches (item, model) > 0;
    if (has_type[type])
      g_ptr_array_add (animations, (gpointer) item);
  }
  g_autoptr (BrresPreview) playing =
      brres_preview_new_playing (snapshots, model, animations, at_rest, NULL, NULL, NULL);
  if (animations->len > 0)
    draw (playing, counts);
}

static void draw_file (const char *name, Counts *counts) {
  GBytes *file = get_file (shared_file (text_of ("corpus/%s", name)));
  g_autoptr (BrresPart) root = brres_part_read (file, NULL, NULL);
  if (!root || root->kind == BRRES_PART_RAW) /* the corpus has files of other formats too */
    return;
  DESK (file);
  const BrresSnapshot *snapshot = document_of (0)->snapshot;
  for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items; item++)
    if (!item->is_section && brres_part_is (item->part, BRRES_MDL0))
      draw_model (item, counts);
}

TEST (real_models_draw_with_their_own_shaders) {
  const char *corpus = shared_file ("corpus"); /* first, as skipping would leak the list */
  const char *names = g_getenv ("BRRES_ALL_FILES")
                          ? list_folder (corpus)
                          : "FitCaptain04.pac FlagB2.brres STGONLINETRAINING.pac banana_s.brres "
                            "green_ring.arc pocha.brres";
  g_auto (GStrv) files = g_strsplit (names, " ", -1);
  Counts counts = { 0 };
  for (char **name = files; *name; name++)
    draw_file (*name, &counts);
  print_message ("# %u models, %u pictures, %u of them blank\n", counts.models, counts.pictures,
                 counts.blank);
  assert_true (counts.blank < counts.pictures / 3); /* effects are clear until they fade in */
}

int main (void) {
  const struct CMUnitTest tests[] = { CASE (real_models_draw_with_their_own_shaders) };
  return cmocka_run_group_tests (tests, canvas_set_up_group, canvas_tear_down_group);
}
