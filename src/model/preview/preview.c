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

/* The game finds the two lists by name. */
static void bind_draw_lists (BrresBinder *binder) {
  const BrresItem *lists = brres_item_find_group (binder->preview->model, BRRES_GROUP_DEFINITIONS);
  for (BrresDrawPass pass = 0; pass < BRRES_N_DRAW_PASSES; pass++) {
    const char *name = brres_name_intern (pass == BRRES_DRAW_OPAQUE ? "DrawOpa" : "DrawXlu", -1);
    BrresReach reach = brres_reach_entry (lists, name);
    binder->preview->is_pass_lost[pass] = reach.outcome == BRRES_REACH_LOST;
    if (reach.outcome == BRRES_REACH_LOST)
      brres_binder_report_miss (binder, _ ("draw list"), name, reach);
  }
}

static void bind_shapes (BrresBinder *binder, BrresTrack track, BrresTarget positions) {
  BrresPreview *preview = binder->preview;
  if (!preview->morphs)
    preview->morphs = brres_morphs_new (preview->model->part);
  const char *missing = brres_morphs_bind (preview->morphs, track, positions.entry);
  if (missing)
    brres_binder_report_miss (binder, brres_group_kind_noun (BRRES_GROUP_VERTICES), missing,
                              brres_reach_entry (positions.item, brres_name_intern (missing, -1)));
}

static void bind_track (BrresBinder *binder, BrresTrack track, BrresTarget target) {
  BrresPreview *preview = binder->preview;
  guint index = target.entry - 1;
  switch (track.animation->type) {
  case BRRES_CHR0:
    preview->tracks[index].motion = track;
    break;
  case BRRES_VIS0:
    preview->tracks[index].visibility = track;
    break;
  case BRRES_PAT0:
    preview->material_tracks[index].patterns = track;
    break;
  case BRRES_SRT0:
    preview->material_tracks[index].transforms = track;
    break;
  case BRRES_CLR0:
    preview->material_tracks[index].colours = track;
    break;
  default:
    bind_shapes (binder, track, target);
    break;
  }
}

/* The game takes each track in turn, and looks its name up in the model. */
static void bind_tracks (BrresBinder *binder, const BrresPart *animation) {
  BrresGroupKind kind = brres_animation_get_target_kind (animation);
  const BrresItem *targets = brres_item_find_group (binder->preview->model, kind);
  const BrresGroup *tracks = brres_part_find_group (animation, BRRES_GROUP_TRACKS);
  for (guint entry = 1; tracks && entry < tracks->n_nodes; entry++) {
    BrresReach reach = brres_reach_entry (targets, tracks->nodes[entry].name);
    if (reach.outcome == BRRES_REACH_LOST && kind == BRRES_GROUP_BONES)
      binder->is_lost[reach.target.entry - 1] = TRUE;
    if (reach.outcome == BRRES_REACH_FOUND)
      bind_track (binder, (BrresTrack){ animation, entry }, reach.target);
    else
      brres_binder_report_miss (binder, brres_group_kind_noun (kind), reach.key, reach);
  }
}

static void bind_animation (BrresBinder *binder, const BrresItem *item) {
  BrresPreview *preview = binder->preview;
  const BrresPart *animation = item->part;
  preview->n_frames = MAX (preview->n_frames, brres_animation_count_frames (animation));
  if (animation->type == BRRES_PAT0)
    g_hash_table_insert (binder->pattern_archives, (gpointer) animation,
                         brres_list_archives (preview->snapshots, item, preview->model));
  if (animation->type == BRRES_SCN0)
    preview->scene = animation;
  else
    bind_tracks (binder, animation);
}

static void bind_namesakes (BrresBinder *binder, const BrresItem *animation) {
  const BrresPreview *preview = binder->preview;
  const char *name = brres_target_get_name (brres_item_as_target (animation));
  g_autoptr (GPtrArray) archives =
      brres_list_archives (preview->snapshots, animation, preview->model);
  for (BrresType type = BRRES_CHR0; type < BRRES_N_TYPES; type++) {
    BrresReach reach = brres_reach_subfile (archives, type, name);
    const BrresItem *found = brres_reach_get_subfile (reach);
    if (reach.outcome == BRRES_REACH_LOST)
      brres_binder_report_miss (binder, _ (brres_types[type].noun), name, reach);
    if (type == animation->part->type)
      bind_animation (binder, animation);
    else if (found && brres_type_has_version (type, found->part->version) &&
             (type == BRRES_SCN0 || brres_animation_count_matches (found, preview->model) > 0))
      bind_animation (binder, found);
  }
}

static int compare_failures (gconstpointer a, gconstpointer b) {
  return ((const BrresFailure *) b)->is_fault - ((const BrresFailure *) a)->is_fault;
}

/* Binds what is left once the animations are. */
static BrresPreview *finish (BrresBinder *binder, GError **error) {
  BrresPreview *preview = binder->preview;
  report_skipped (binder);
  bind_draw_lists (binder);
  for (guint i = 0; !preview->lost_shares && i < preview->geometry->skeleton->n_bones; i++)
    if (binder->is_lost[i])
      preview->lost_shares = brres_geometry_get_shares (preview->geometry, binder->is_lost);
  if (!brres_binder_bind_materials (binder, error))
    return NULL;
  g_array_sort (preview->failures, compare_failures);
  return g_steal_pointer (&binder->preview);
}

BrresPreview *brres_preview_new (const GPtrArray *snapshots, const BrresItem *model,
                                 const BrresItem *animation, const BrresPreview *previous,
                                 BrresProgress *progress, GError **error) {
  g_auto (BrresBinder) binder = { 0 };
  if (!brres_binder_init (&binder, snapshots, model, previous, progress, error))
    return NULL;
  binder.preview->animation = animation;
  if (animation)
    bind_namesakes (&binder, animation);
  return finish (&binder, error);
}

BrresPreview *brres_preview_new_playing (const GPtrArray *snapshots, const BrresItem *model,
                                         const GPtrArray *animations, const BrresPreview *previous,
                                         BrresTextureCache *shared, BrresProgress *progress,
                                         GError **error) {
  g_auto (BrresBinder) binder = { 0 };
  if (!brres_binder_init (&binder, snapshots, model, previous, progress, error))
    return NULL;
  binder.shared = shared;
  binder.preview->animation = animations->len > 0 ? animations->pdata[0] : NULL;
  for (guint i = 0; i < animations->len; i++)
    bind_animation (&binder, animations->pdata[i]);
  return finish (&binder, error);
}

BrresPreview *brres_preview_ref (const BrresPreview *preview) {
  return g_atomic_rc_box_acquire ((gpointer) preview);
}

static void clear_preview (gpointer data) {
  BrresPreview *preview = data;
  for (guint i = 0; i < preview->failures->len; i++)
    g_free (brres_preview_failure (preview, i)->text);
  g_array_unref (preview->failures);
  brres_texture_cache_free (preview->textures);
  g_clear_pointer (&preview->morphs, brres_morphs_free);
  for (guint i = 0; i < preview->geometry->materials->len; i++)
    brres_bound_material_free (preview->materials[i]);
  g_free (preview->materials);
  g_free (preview->material_tracks);
  g_free (preview->lost_shares);
  g_free (preview->tracks);
  brres_geometry_unref (preview->geometry);
  g_ptr_array_unref (preview->snapshots);
}

void brres_preview_unref (BrresPreview *preview) {
  g_atomic_rc_box_release_full (preview, clear_preview);
}
