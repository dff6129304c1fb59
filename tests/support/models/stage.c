/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "stage.h"

const BrresPreview *preview_of (const char *model, const char *animation) {
  const GPtrArray *snapshots = brres_workspace_get_snapshots (desk);
  const BrresItem *item = brres_find_model (snapshots, model, NULL);
  assert_non_null (item);
  const BrresItem *motion =
      animation ? brres_find_animation (snapshots, item, animation, NULL) : NULL;
  assert_true (motion || !animation);
  return keep (brres_preview_new (snapshots, item, motion, NULL, NULL, NULL),
               (GDestroyNotify) brres_preview_unref);
}

const BrresPose *pose_of (const char *model, const char *animation, float frame) {
  return keep (brres_pose_new (preview_of (model, animation), frame, FALSE),
               (GDestroyNotify) brres_pose_free);
}

const char *failures_of (const BrresPreview *preview) {
  const char *text = "";
  for (guint i = 0; i < preview->failures->len; i++)
    text = text_of ("%s%s\n", text, brres_preview_failure (preview, i)->text);
  return text;
}

guint index_of (const char *path) {
  return entry_at (document_of (0)->snapshot, path).entry - 1;
}

GBytes *with_lost_entry (GBytes *file, const char *path) {
  BrresTarget target = entry_at (snapshot_of (file), path);
  gint64 row = brres_group_row_at (target.item->group, target.entry);
  row += target.item->is_section ? position_of (file, "MDL0") : 0;
  for (gint64 id = 0; id < 64; id++) {
    GBytes *broken = patched (file, row, id << 16);
    const BrresItem *group = entry_at (snapshot_of (broken), path).item;
    if (brres_reach_entry (group, brres_target_get_name (target)).outcome == BRRES_REACH_LOST)
      return broken;
  }
  fail_msg ("No ID loses %s", path);
  return NULL;
}
