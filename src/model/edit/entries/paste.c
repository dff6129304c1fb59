/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a copied entry goes when it is pasted. */

#include "base/name.h"
#include "format/brres/animation/track-data.h"
#include "format/brres/splice/scene.h"
#include "model/edit-types.h"
#include "model/edit/entries/entries.h"
#include "model/preview/choose.h"

static const BrresItem *find_section (const BrresItem *model, BrresGroupKind kind) {
  const BrresGroup *group = brres_part_find_group (model->part, kind);
  return group ? brres_snapshot_find (model->snapshot, group->uid) : NULL;
}

static const BrresItem *find_group (BrresTarget original, BrresTarget place) {
  BrresGroupKind kind = original.item->group->kind;
  if (kind == BRRES_GROUP_USER_DATA)
    return place.item->group && place.item->group->kind == kind ? place.item : NULL;
  const BrresItem *subfile = brres_target_get_subfile (place);
  if (!subfile || !brres_part_is (original.item->part, subfile->part->type))
    return NULL;
  if (brres_group_kind_is_of_scene_items (kind) || brres_type_has_track_data (subfile->part->type))
    return subfile;
  if (kind != BRRES_GROUP_OBJECTS && kind != BRRES_GROUP_MATERIALS)
    return NULL;
  const BrresItem *group = find_section (subfile, kind);
  return group || kind != BRRES_GROUP_OBJECTS ? group : find_section (subfile, BRRES_GROUP_BONES);
}

static gboolean can_hold (const BrresItem *holder, const BrresItem *original) {
  BrresPartKind kind = holder->part->kind;
  if (original->part->kind == BRRES_PART_SUBFILE)
    return kind == BRRES_PART_ARCHIVE;
  if (original->parent && brres_part_is_folder (original->parent->part))
    return kind == BRRES_PART_ARCHIVE ||
           (kind == BRRES_PART_FOLDER && brres_type_of_folder (holder->name) == BRRES_N_TYPES);
  return kind == BRRES_PART_ARC || kind == BRRES_PART_U8 || kind == BRRES_PART_DIRECTORY;
}

static const BrresItem *find_holder (BrresTarget original, BrresTarget place) {
  const BrresItem *part = brres_target_get_part (original);
  if (!part)
    return find_group (original, place);
  if (part->part->kind == BRRES_PART_FOLDER || part->part->kind == BRRES_PART_DIRECTORY)
    return NULL;
  const BrresItem *holder = place.item;
  while (holder && !can_hold (holder, part))
    holder = holder->parent;
  return holder;
}

BrresEdit *brres_edit_new_paste (BrresTarget original, const char *path, BrresTarget place) {
  const BrresItem *holder =
      place.item && brres_is_entry (NULL, original) ? find_holder (original, place) : NULL;
  if (!holder)
    return NULL;
  g_autofree char *entry = brres_target_get_exact_path (original);
  BrresEdit *edit = brres_edit_new (&brres_add_edit, (BrresRef){ holder->uid, 0 }, "from", path,
                                    "entry", entry, NULL);
  edit->source = brres_snapshot_ref (original.item->snapshot);
  if (place.entry && place.item->group->kind == BRRES_GROUP_BONES && original.entry &&
      original.item->group->kind == BRRES_GROUP_OBJECTS) {
    g_autofree char *bone = brres_name_to_text (brres_target_get_name (place));
    brres_edit_set (edit, "bone", bone);
  }
  return edit;
}
