/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The decoded forms of materials, shaders, objects, arrays and tracks, and the splices that put
 * them back. */

#include "base/name.h"
#include "format/brres/rewriting.h"
#include "fuzz.h"

/* Each of these may be refused, and then goes no further. */
static void shuffle_model (BrresPart *model) {
  const char *name = brres_name_intern ("Copy", -1);
  BrresRecord record = brres_material_get_shader (model, 1);
  BrresMaterialData material;
  BrresShaderData shader;
  g_auto (BrresObjectData) object = { 0 };
  if (brres_material_read (&material, model, 1, NULL, NULL) &&
      brres_shader_read (&shader, &record, NULL)) {
    shader.tev.stages[0].colour.clamps = !shader.tev.stages[0].colour.clamps;
    if (!brres_model_add_material (model, name, &material, &shader, NULL, NULL) ||
        !brres_model_set_shader (model, 1, &shader, FALSE, NULL))
      return;
  }
  if (!brres_object_read (&object, model, 1, NULL) ||
      !brres_model_add_object (model, name, &object, NULL) ||
      !brres_model_remove_object (model, 1, NULL))
    return;
  if (brres_part_count_entries (model, BRRES_GROUP_UVS) > 0)
    brres_model_remove_array (model, BRRES_GROUP_UVS,
                              brres_part_count_entries (model, BRRES_GROUP_UVS), NULL);
  if (brres_part_count_entries (model, BRRES_GROUP_MATERIALS) > 0)
    brres_model_remove_material (model, brres_part_count_entries (model, BRRES_GROUP_MATERIALS),
                                 NULL);
}

static void shuffle_animation (BrresPart *animation) {
  g_auto (BrresTrackData) track = { 0 };
  if (!brres_track_data_read (&track, animation, 1, NULL))
    return;
  if (track.type == BRRES_CHR0)
    brres_curve_set_key (&track.chr0.curves[3 * CHR0_ROTATION],
                         (BrresCurveKey){ .frame = 1, .value = 0.1F });
  GArray *patterns = track.type == BRRES_PAT0 ? track.pat0.layers[0].keys : NULL;
  if (patterns && patterns->len > 0)
    g_array_index (patterns, BrresPat0Key, 0).names[0] = brres_name_intern ("Another", -1);
  if (brres_animation_add_track (animation, brres_name_intern ("Copy", -1), &track, NULL))
    brres_subfile_remove_entry (animation, BRRES_GROUP_TRACKS, 1, NULL);
}

static void exercise (const BrresPart *archive) {
  g_autoptr (GPtrArray) subfiles = g_ptr_array_new ();
  g_autoptr (BrresPart) draft = draft_archive (archive, subfiles);
  for (guint i = 0; i < subfiles->len; i++) {
    BrresPart *subfile = subfiles->pdata[i];
    g_autoptr (GError) error = NULL;
    if (!rewrite_subfile (subfile, &(RewriteCounts){ 0 }, &error))
      g_assert_nonnull (error);
    else if (subfile->type == BRRES_MDL0)
      shuffle_model (subfile);
    else if (brres_type_has_track_data (subfile->type))
      shuffle_animation (subfile);
  }
  g_autoptr (GBytes) written = brres_part_write (draft, NULL, NULL);
  if (written)
    brres_part_unref (brres_part_read (written, NULL, NULL));
}

void fuzz_forms (GBytes *input, int variant G_GNUC_UNUSED) {
  g_autoptr (BrresPart) root = brres_part_read (input, NULL, NULL);
  g_autoptr (GPtrArray) archives = g_ptr_array_new ();
  list_archives (root, archives);
  for (guint i = 0; i < archives->len; i++)
    exercise (archives->pdata[i]);
}
