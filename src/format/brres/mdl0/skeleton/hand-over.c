/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives the vertices, weights and draws of a bone to its parent. */

#include "format/brres/mdl0/edit/edit.h"
#include "format/brres/mdl0/skeleton/rebind.h"
#include "format/brres/mdl0/skeleton/uses.h"
#include "format/brres/mdl0/skeleton/write.h"

#include <glib/gi18n.h>

static gboolean names_matrix (const BrresObjectData *object, guint id) {
  g_autoptr (GArray) ids = brres_object_list_matrices (object);
  for (guint i = 0; i < ids->len; i++)
    if (g_array_index (ids, guint, i) == id)
      return TRUE;
  return FALSE;
}

static gboolean hand_over_vertices (BrresPart *model, const GArray *objects,
                                    BrresRebinding rebinding, GError **error) {
  g_autoptr (GArray) rebindings = g_array_new (FALSE, FALSE, sizeof (BrresRebinding));
  g_array_append_val (rebindings, rebinding);
  for (guint i = 0; i < objects->len; i++) {
    guint entry = g_array_index (objects, guint, i);
    g_auto (BrresObjectData) object = { 0 };
    if (!brres_object_read (&object, model, entry, error)) {
      g_prefix_error (error, _ ("Object %u cannot be given to another bone: "), entry - 1);
      return FALSE;
    }
    if (names_matrix (&object, rebinding.from) &&
        (!brres_object_rebind (&object, model, entry, rebindings, error) ||
         !brres_model_replace_object (model, entry, &object, error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean hand_over_draws (BrresPart *model, guint bone, guint parent, GError **error) {
  for (BrresDrawPass pass = 0; pass < BRRES_N_DRAW_PASSES; pass++) {
    g_autoptr (GArray) draws = brres_model_get_draws (model, pass);
    gboolean changes = FALSE;
    for (guint i = 0; i < draws->len; i++) {
      BrresDrawCommand *draw = &g_array_index (draws, BrresDrawCommand, i);
      changes |= draw->bone == bone;
      draw->bone = draw->bone == bone ? (guint16) parent : draw->bone;
    }
    if (changes && !brres_model_set_draws (model, pass, draws, error))
      return FALSE;
  }
  return TRUE;
}

gboolean brres_model_hand_to_parent (BrresPart *model, guint bone, GError **error) {
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (model);
  g_autofree BrresMatrix *worlds = brres_skeleton_get_worlds (skeleton);
  g_auto (BrresBoneUses) uses = brres_bone_find_uses (model, skeleton, bone);
  const BrresBone *giver = &skeleton->bones[bone];
  BrresBone *heir = &skeleton->bones[giver->parent];
  BrresMatrix into_parent;
  if (!brres_matrix_invert (worlds[giver->parent], &into_parent))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The parent cannot take over, as its scale is 0 or too small"));
  BrresRebinding rebinding = { giver->matrix_id, heir->matrix_id,
                               brres_matrix_multiply (into_parent, worlds[bone]) };
  /* A bone that shares its matrix leaves it to the others. */
  if ((!giver->shares_matrix && !hand_over_vertices (model, uses.objects, rebinding, error)) ||
      !hand_over_draws (model, bone, giver->parent, error))
    return FALSE;
  if (giver->is_skinned) {
    g_autoptr (BrresMix) mix = brres_mix_read (model, skeleton);
    brres_mix_hand_over (mix, bone, giver->parent);
    if (!brres_mix_write (mix, skeleton, model, error))
      return FALSE;
  }
  /* Nothing has read the inverse of a bone outside all blends, so it may be stale. */
  if (uses.n_blends > 0 && !heir->is_skinned) {
    heir->inverse = brres_matrix_multiply (rebinding.move, giver->inverse);
    heir->has_new_inverse = TRUE;
  }
  heir->flags |= giver->flags & BRRES_BONE_HAS_GEOMETRY;
  return brres_skeleton_write (skeleton, model, error);
}
