/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/preview/preview.h"

#include "base/name.h"
#include "model/preview/binder.h"
#include "model/preview/choose.h"

#include <glib/gi18n.h>

static void report_skipped (BrresBinder *binder) {
  const BrresItem *model = binder->preview->model;
  const BrresItem *objects = brres_item_find_group (model, BRRES_GROUP_OBJECTS);
  const GArray *all = binder->preview->geometry->skipped;
  for (guint i = 0; i < all->len; i++) {
    const BrresSkippedDraw *skipped = &g_array_index (all, BrresSkippedDraw, i);
    guint entry = skipped->object + 1;
    gboolean exists = objects && entry < objects->group->n_nodes;
    g_autofree char *name = exists ? brres_group_name_node (objects->group, entry)
                                   : g_strdup_printf ("%u", skipped->object);
    brres_binder_report (
        binder, g_strdup_printf (_ ("The object %s is skipped: %s"), name, skipped->reason),
        exists ? (BrresTarget){ objects, entry } : (BrresTarget){ model, 0 });
  }
}

/* The game takes each track in turn, and looks its name up in the model. */
static void bind_tracks (BrresBinder *binder, const BrresPart *animation) {
  BrresPreview *preview = binder->preview;
  BrresGroupKind kind = brres_animation_get_target_kind (animation);
  const BrresItem *targets = brres_item_find_group (preview->model, kind);
  const BrresGroup *tracks = brres_part_find_group (animation, BRRES_GROUP_TRACKS);
  preview->n_frames = MAX (preview->n_frames, brres_animation_count_frames (animation));
  for (guint entry = 1; tracks && entry < tracks->n_nodes; entry++) {
    BrresReach reach = brres_reach_entry (targets, tracks->nodes[entry].name);
    BrresTrack track = { animation, entry };
    guint index = reach.target.entry - 1;
    if (reach.outcome == BRRES_REACH_LOST && kind == BRRES_GROUP_BONES)
      binder->is_lost[index] = TRUE;
    if (reach.outcome != BRRES_REACH_FOUND)
      brres_binder_report_miss (binder, brres_group_kind_noun (kind), reach.key, reach);
    else if (animation->type == BRRES_CHR0)
      preview->tracks[index].motion = track;
    else if (animation->type == BRRES_VIS0)
      preview->tracks[index].visibility = track;
    else
      binder->patterns[index] = track;
  }
}

static void bind_animation (BrresBinder *binder, const BrresItem *animation) {
  static const BrresType types[] = { BRRES_CHR0, BRRES_VIS0, BRRES_PAT0 };
  const BrresPreview *preview = binder->preview;
  const char *name = brres_target_get_name (brres_item_as_target (animation));
  g_autoptr (GPtrArray) archives =
      brres_list_archives (preview->snapshots, animation, preview->model);
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++) {
    BrresReach reach = brres_reach_subfile (archives, types[i], name);
    const BrresItem *found = brres_reach_get_subfile (reach);
    if (reach.outcome == BRRES_REACH_LOST)
      brres_binder_report_miss (binder, _ (brres_types[types[i]].noun), name, reach);
    if (types[i] == animation->part->type)
      bind_tracks (binder, animation->part);
    else if (found && brres_animation_count_matches (found, preview->model) > 0)
      bind_tracks (binder, found->part);
  }
}

static int compare_failures (gconstpointer a, gconstpointer b) {
  return ((const BrresFailure *) b)->is_fault - ((const BrresFailure *) a)->is_fault;
}

static gboolean bind (BrresPreview *preview, const BrresPreview *previous, BrresProgress *progress,
                      GError **error) {
  const BrresGeometry *geometry = preview->geometry;
  g_autoptr (GPtrArray) archives =
      brres_list_archives (preview->snapshots, preview->model, preview->model);
  g_autoptr (GHashTable) reported = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree BrresTrack *patterns = g_new0 (BrresTrack, geometry->materials->len + 1);
  g_autofree gboolean *is_lost = g_new0 (gboolean, geometry->skeleton->n_bones + 1);
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new_for_files (preview->snapshots, NULL);
  BrresBinder binder = {
    preview, previous, archives, reported, patterns, is_lost, progress, finder
  };
  report_skipped (&binder);
  if (preview->animation)
    bind_animation (&binder, preview->animation);
  preview->lost_shares = brres_geometry_get_shares (geometry, is_lost);
  if (!brres_binder_bind_materials (&binder, error))
    return FALSE;
  g_array_sort (preview->failures, compare_failures);
  return TRUE;
}

BrresPreview *brres_preview_new (const GPtrArray *snapshots, const BrresItem *model,
                                 const BrresItem *animation, const BrresPreview *previous,
                                 BrresProgress *progress, GError **error) {
  BrresGeometry *geometry = previous && previous->model->part == model->part
                                ? brres_geometry_ref (previous->geometry)
                                : brres_geometry_read (model->part, progress, error);
  if (!geometry)
    return NULL;
  g_autoptr (BrresPreview) preview = g_atomic_rc_box_new (BrresPreview);
  *preview = (BrresPreview){
    .snapshots = brres_snapshots_copy (snapshots),
    .model = model,
    .animation = animation,
    .animations = brres_list_animations (snapshots, model, animation),
    .geometry = geometry,
    .tracks = g_new0 (BrresBoneTracks, geometry->skeleton->n_bones + 1),
    .appearances = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
    .images = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                     (GDestroyNotify) brres_image_unref),
    .failures = g_array_new (FALSE, FALSE, sizeof (BrresFailure)),
  };
  return bind (preview, previous, progress, error) ? g_steal_pointer (&preview) : NULL;
}

BrresPreview *brres_preview_ref (const BrresPreview *preview) {
  return g_atomic_rc_box_acquire ((gpointer) preview);
}

static void clear_preview (gpointer data) {
  BrresPreview *preview = data;
  for (guint i = 0; i < preview->failures->len; i++)
    g_free (brres_preview_failure (preview, i)->text);
  g_array_unref (preview->failures);
  g_hash_table_unref (preview->images);
  g_ptr_array_unref (preview->appearances);
  g_free (preview->lost_shares);
  g_free (preview->tracks);
  brres_geometry_unref (preview->geometry);
  g_ptr_array_unref (preview->animations);
  g_ptr_array_unref (preview->snapshots);
}

void brres_preview_unref (BrresPreview *preview) {
  g_atomic_rc_box_release_full (preview, clear_preview);
}
