/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/scene/outfit.h"

#include "base/name.h"
#include "format/brres/animation/track.h"
#include "model/document/document.h"
#include "model/games/games.h"
#include "model/scene/moveset.h"

#define WAITING_ANIMATION "Wait1"

gboolean brres_model_is_fighter (const BrresItem *model) {
  const BrresSnapshot *file = model->snapshot;
  for (const BrresItem *item = file->items; item < model; item++)
    if (brres_part_is (item->part, BRRES_MDL0))
      return FALSE;
  return file->scope.role == BRRES_FILE_COSTUME;
}

/* The moveset's file bears the fighter's name and nothing more. */
static gboolean is_named_as_moveset (const BrresScope *costume, const char *path) {
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *wanted = g_strconcat (costume->fighter, ".pac", NULL);
  return g_ascii_strcasecmp (name, wanted) == 0;
}

static gboolean is_among (const BrresScope *scope, const GPtrArray *files) {
  for (guint i = 0; i < files->len; i++)
    if (((const BrresSnapshot *) files->pdata[i])->scope.pair == scope->pair)
      return TRUE;
  return FALSE;
}

GPtrArray *brres_outfit_read_files (const BrresSnapshot *costume, const char *path,
                                    const GPtrArray *open, BrresProgress *progress) {
  GPtrArray *files = brres_snapshots_new ();
  g_autoptr (GArray) companions = brres_games_list_companions (&costume->scope, path);
  for (guint i = 0; i < companions->len; i++) {
    const BrresCompanion *companion = &g_array_index (companions, BrresCompanion, i);
    gboolean is_wanted = companion->scope.role == BRRES_FILE_MOTION ||
                         is_named_as_moveset (&costume->scope, companion->path);
    if (!is_wanted || is_among (&companion->scope, open) || is_among (&companion->scope, files))
      continue;
    g_autoptr (BrresDocument) document = brres_document_open (companion->path, 0, progress, NULL);
    if (document)
      g_ptr_array_add (files, brres_snapshot_ref (document->snapshot));
  }
  return files;
}

static gboolean follow_moveset (gboolean *outfit, guint n_bones, const BrresSnapshot *file) {
  const BrresPart *root = file->root;
  if (root->kind != BRRES_PART_ARC || root->children->len == 0 ||
      file->scope.role == BRRES_FILE_COSTUME)
    return FALSE;
  g_autoptr (GArray) switched =
      brres_moveset_list_switched_bones (brres_span_of (brres_part_child (root, 0)->bytes));
  for (guint i = 0; switched && i < switched->len; i++) {
    BrresSwitchedBone bone = g_array_index (switched, BrresSwitchedBone, i);
    if (bone.bone < n_bones)
      outfit[bone.bone] = bone.is_shown;
  }
  return switched != NULL;
}

static gboolean follow_waiting (gboolean *outfit, const BrresItem *model,
                                const BrresSnapshot *file) {
  const BrresItem *bones = brres_item_find_group (model, BRRES_GROUP_BONES);
  const char *name = brres_name_intern (WAITING_ANIMATION, -1);
  guint count = file->scope.role == BRRES_FILE_MOTION ? file->n_items : 0;
  for (const BrresItem *item = file->items; item < file->items + count; item++) {
    if (item->is_section || !brres_part_is (item->part, BRRES_VIS0) || !item->group ||
        item->part->opaque || brres_subfile_get_name (item->part) != name)
      continue;
    for (guint entry = 1; entry < item->group->n_nodes; entry++) {
      BrresReach bone = brres_reach_entry (bones, item->group->nodes[entry].name);
      if (bone.outcome == BRRES_REACH_FOUND)
        outfit[bone.target.entry - 1] =
            brres_track_is_visible ((BrresTrack){ item->part, entry }, 0);
    }
    return TRUE;
  }
  return FALSE;
}

gboolean *brres_outfit_find (const BrresPreview *fighter, const GPtrArray *open,
                             const GPtrArray *others) {
  const BrresSkeleton *skeleton = fighter->geometry->skeleton;
  g_autoptr (GPtrArray) files = brres_snapshots_copy (open);
  for (guint i = 0; others && i < others->len; i++)
    g_ptr_array_add (files, brres_snapshot_ref (others->pdata[i]));
  g_autofree gboolean *outfit = g_new (gboolean, skeleton->n_bones + 1);
  for (guint i = 0; i < skeleton->n_bones; i++)
    outfit[i] = (skeleton->bones[i].flags & BRRES_BONE_VISIBLE) != 0;
  gboolean has_waiting = FALSE;
  gboolean has_moveset = FALSE;
  for (guint i = 0; i < files->len && !has_waiting; i++)
    has_waiting = follow_waiting (outfit, fighter->model, files->pdata[i]);
  for (guint i = 0; i < files->len && !has_moveset; i++)
    has_moveset = follow_moveset (outfit, skeleton->n_bones, files->pdata[i]);
  return has_waiting || has_moveset ? g_steal_pointer (&outfit) : NULL;
}

void brres_outfit_put_on (const gboolean *outfit, BrresPose *pose, gboolean shows_hidden) {
  const BrresGeometry *geometry = pose->preview->geometry;
  BrresBone *bones = pose->skeleton->bones;
  for (guint i = 0; i < pose->skeleton->n_bones; i++) {
    if (pose->preview->tracks[i].visibility.animation)
      continue;
    bones[i].flags &= ~(guint32) BRRES_BONE_VISIBLE;
    bones[i].flags |= outfit[i] ? BRRES_BONE_VISIBLE : 0;
  }
  for (guint i = 0; i < geometry->draws->len && !shows_hidden; i++) {
    const BrresDraw *draw = brres_geometry_draw (geometry, i);
    if (draw->bone != BRRES_NO_BONE && !draw->mesh.is_hidden)
      pose->is_drawn[i] = (bones[draw->bone].flags & BRRES_BONE_VISIBLE) != 0;
  }
}
