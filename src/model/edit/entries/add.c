/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits that bring in a part: add, duplicate and replace. */

#include "model/edit/entries/add.h"

#include "base/name.h"
#include "base/system/disk.h"
#include "format/container/arc.h"
#include "model/command/words.h"
#include "model/document/path.h"
#include "model/edit/bones/edit.h"
#include "model/edit/rules.h"

#include <glib/gi18n.h>

BrresSource *brres_source_open (const char *path, BrresProgress *progress, GError **error) {
  g_autoptr (GBytes) bytes = brres_disk_read (path, error);
  BrresPart *part = bytes ? brres_part_read (bytes, progress, error) : NULL;
  if (!part)
    return NULL;
  BrresSource *source = g_new (BrresSource, 1);
  *source = (BrresSource){ part, g_canonicalize_filename (path, NULL) };
  return source;
}

void brres_source_free (BrresSource *source) {
  brres_part_unref (source->part);
  g_free (source->path);
  g_free (source);
}

/* The subfile of a standalone file, or NULL. */
static const BrresPart *subfile_of (const BrresSource *source) {
  return source->part->kind == BRRES_PART_STANDALONE ? brres_part_child (source->part, 0) : NULL;
}

char *brres_source_suggest_name (const BrresSource *source, const BrresItem *holder) {
  g_autofree char *file = g_path_get_basename (source->path);
  char *dot = strrchr (file, '.');
  if (dot && dot > file && subfile_of (source) && brres_part_is_folder (holder->part))
    *dot = '\0';
  return brres_name_to_text (file);
}

static BrresPart *import_subfile (const BrresSource *source, BrresType type, GError **error) {
  const BrresPart *subfile = subfile_of (source);
  g_autofree char *file = g_filename_display_basename (source->path);
  g_autofree char *what = brres_part_describe (subfile ? subfile : source->part);
  if (!subfile || subfile->type != type)
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s is not a %s file, but: %s"), file,
                type < BRRES_N_TYPES ? brres_types[type].magic : _ ("known"), what);
  else if (subfile->opaque || source->part->salvaged)
    brres_fail (error, BRRES_ERROR_REFUSED,
                _ ("%s (%s) is damaged or of an unknown version, so its names cannot be found"),
                file, what);
  else
    return brres_part_clone (subfile);
  return NULL;
}

guint32 brres_archive_find_usual_version (const BrresPart *archive, BrresType type) {
  static const guint8 by_model[][BRRES_N_TYPES] = {
    [8] = { 8, 1, 1, 3, 0, 0, 0, 4, 0, 4 },
    [9] = { 9, 1, 1, 4, 3, 3, 3, 4, 3, 4 },
    [11] = { 11, 3, 0, 5, 4, 4, 4, 5, 4, 5 },
  };
  guint32 version = 0;
  for (guint i = 0; i < archive->children->len; i++) {
    const BrresPart *folder = brres_part_child (archive, i);
    for (guint k = 0; k < folder->children->len; k++) {
      const BrresPart *other = brres_part_child (folder, k);
      if (brres_part_is (other, type))
        return other->version;
      if (brres_part_is (other, BRRES_MDL0) && other->version < G_N_ELEMENTS (by_model))
        version = by_model[other->version][type];
    }
  }
  return version;
}

static void warn_of_version (BrresPlan *plan, const BrresItem *holder, const BrresPart *part) {
  guint32 usual =
      part->kind == BRRES_PART_SUBFILE
          ? brres_archive_find_usual_version (brres_item_get_archive (holder)->part, part->type)
          : 0;
  if (usual && usual != part->version)
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    _ ("It stays %s version %u, while its neighbours call for version %u; a game "
                       "accepts only one"),
                    brres_types[part->type].magic, part->version, usual);
}

/* Puts `child`, which it takes over, into a drafted holder. */
static BrresRef insert (BrresPart *holder, const char *holder_name, const char *name,
                        BrresPart *child) {
  guint position = brres_edit_choose_position (holder, holder_name, name);
  if (child && holder->kind == BRRES_PART_ARC) {
    brres_arc_append (holder, child);
    return (BrresRef){ child->uid, 0 };
  }
  if (child) {
    child->name = name;
    brres_subfile_set_own_name (child, 0, name);
    g_ptr_array_insert (holder->children, (int) position, child);
  }
  if (holder->groups->len == 0)
    return (BrresRef){ child ? child->uid : 0, 0 };
  BrresGroup *group =
      brres_group_edit (brres_part_group (holder, 0), BRRES_CHANGE_INSERT, position + 1, name);
  brres_part_replace_group (holder, group);
  return (BrresRef){ holder->uid, group->slots[position + 1].uid };
}

static void insert_into (BrresPlan *plan, const BrresItem *holder, const char *name,
                         BrresPart *child) {
  plan->result = insert (brres_plan_draft (plan, holder), holder->name, name, child);
}

/* The folder of this name in `holder`, which is made if need be. */
static const BrresItem *require_folder (BrresPlan *plan, const BrresItem *holder, const char *name,
                                        GError **error) {
  name = brres_name_intern (name, -1);
  guint entry = holder->group ? brres_group_find_name (holder->group, name) : 0;
  const BrresItem *existing = entry ? brres_target_get_part ((BrresTarget){ holder, entry }) : NULL;
  if (existing && existing->part->kind == BRRES_PART_FOLDER)
    return existing;
  if (holder->part->kind == BRRES_PART_ARC) {
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("A Brawl ARC has no folders"));
    return NULL;
  }
  g_autofree char *text = brres_name_to_text (name);
  if (brres_type_of_folder (name) < BRRES_N_TYPES
          ? !brres_edit_require_free ((BrresTarget){ holder, 0 }, name, error)
          : !brres_edit_check_name (BRRES_EDIT_ADD, (BrresTarget){ holder, 0 }, text, error))
    return NULL;
  BrresPart *folder = brres_part_new (holder->group ? BRRES_PART_FOLDER : BRRES_PART_DIRECTORY);
  if (holder->group)
    g_ptr_array_add (folder->groups, brres_group_new (BRRES_GROUP_FOLDER, 0));
  BrresRef ref = { folder->uid, 0 };
  brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Makes the folder “%s”"), text);
  insert_into (plan, holder, name, folder);
  brres_plan_advance (plan);
  return brres_snapshots_resolve (plan->after, ref).item;
}

gboolean brres_edit_put_subfile (BrresPlan *plan, BrresUid archive, const char *text,
                                 const BrresPart *subfile, GError **error) {
  const BrresItem *holder = brres_snapshots_resolve (plan->after, (BrresRef){ archive, 0 }).item;
  BrresTarget folder = { require_folder (plan, holder, brres_types[subfile->type].folder, error),
                         0 };
  const char *name = folder.item && brres_edit_is_allowed (BRRES_EDIT_ADD, folder, error)
                         ? brres_edit_check_name (BRRES_EDIT_ADD, folder, text, error)
                         : NULL;
  if (!name)
    return FALSE;
  insert_into (plan, folder.item, name, brres_part_clone (subfile));
  brres_plan_advance (plan);
  return TRUE;
}

/* A U8 whose files all lie in a folder named "." takes new ones there. */
static const BrresItem *skip_dot (const BrresItem *holder) {
  const BrresPart *part = holder->part;
  const BrresPart *only =
      part->kind == BRRES_PART_U8 && part->children->len == 1 ? brres_part_child (part, 0) : NULL;
  return only && only->kind == BRRES_PART_DIRECTORY && strcmp (only->name, ".") == 0
             ? brres_snapshot_find (holder->snapshot, only->uid)
             : holder;
}

static BrresType type_held_by (const BrresItem *holder) {
  return holder->part->kind == BRRES_PART_FOLDER && holder->parent->part->kind == BRRES_PART_ARCHIVE
             ? brres_type_of_folder (holder->name)
             : BRRES_N_TYPES;
}

static const BrresItem *find_destination (BrresPlan *plan, const BrresItem *holder,
                                          const char *folder, const BrresSource *source,
                                          GError **error) {
  const BrresPart *subfile = source ? subfile_of (source) : NULL;
  if (!folder && subfile && subfile->type < BRRES_N_TYPES &&
      holder->part->kind == BRRES_PART_ARCHIVE)
    folder = brres_types[subfile->type].folder;
  return folder ? require_folder (plan, skip_dot (holder), folder, error) : skip_dot (holder);
}

static BrresPart *import (const BrresItem *holder, const BrresSource *source, GError **error) {
  BrresType type = type_held_by (holder);
  if (type < BRRES_N_TYPES)
    return import_subfile (source, type, error);
  if (!brres_part_is_folder (holder->part) || g_bytes_get_size (source->part->stored) > 0)
    return brres_part_clone (source->part);
  brres_fail (error, BRRES_ERROR_REFUSED,
              _ ("A BRRES stores no size for such a file, so it cannot hold an empty one"));
  return NULL;
}

static void warn_of_missing_palette (BrresPlan *plan) {
  BrresTarget target = brres_snapshots_resolve (plan->after, plan->result);
  const BrresItem *added = brres_target_get_part (target);
  if (added && brres_texture_is_paletted (added->part) && !brres_texture_find_palette (target).item)
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    _ ("The texture is paletted, and its BRRES has no palette of its name"));
}

gboolean brres_edit_add (BrresPlan *plan, BrresUid uid, const char *folder, const char *text,
                         const BrresSource *source, GError **error) {
  if (!brres_plan_resolve (plan, (BrresRef){ uid, 0 }, error).item)
    return FALSE;
  const BrresTarget holder = brres_snapshots_resolve (plan->after, (BrresRef){ uid, 0 });
  /* Making a folder advances the plan, and `holder` is needed after that. */
  g_autoptr (BrresSnapshot) before G_GNUC_UNUSED = brres_snapshot_ref (holder.item->snapshot);
  BrresTarget target = holder;
  if (!brres_edit_is_allowed (BRRES_EDIT_ADD, target, error))
    return FALSE;
  if ((target.item->part->kind == BRRES_PART_LIST) != !source)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       source ? _ ("A scratch group holds only names")
                              : _ ("A new entry here needs a file to take its data from"));
  guint first_line = plan->lines->len;
  target.item = find_destination (plan, target.item, folder, source, error);
  const char *name =
      target.item ? brres_edit_check_name (BRRES_EDIT_ADD, target, text, error) : NULL;
  BrresPart *part = name && source ? import (target.item, source, error) : NULL;
  if (!name || (source && !part))
    return FALSE;

  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *where = brres_plan_locate (plan, target);
  g_autofree char *word = brres_words_from_name (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Add “%s” to %s"), shown, where);
  brres_plan_move_last_line (plan, first_line);
  /* A script must not name a folder that is still to be made if it can help it: the path could
   * then mean one in a nested BRRES. */
  gboolean needs_folder = folder && brres_type_of_folder (folder) == BRRES_N_TYPES;
  brres_plan_record (plan, "add", needs_folder ? target : holder, word, source ? "--from" : NULL,
                     source ? source->path : NULL, NULL);
  if (part)
    warn_of_version (plan, target.item, part);
  insert_into (plan, target.item, name, part);
  brres_plan_advance_and_warn (plan);
  warn_of_missing_palette (plan);
  return TRUE;
}

gboolean brres_edit_duplicate (BrresPlan *plan, BrresRef ref, const char *text, GError **error) {
  BrresTarget target = brres_plan_resolve (plan, ref, error);
  if (target.item && brres_item_is_bones (target.item))
    return brres_bone_duplicate (plan, ref, text, error);
  const char *name = target.item && brres_edit_is_allowed (BRRES_EDIT_DUPLICATE, target, error)
                         ? brres_edit_check_name (BRRES_EDIT_DUPLICATE, target, text, error)
                         : NULL;
  if (!name)
    return FALSE;
  g_autofree char *what = brres_target_describe (target);
  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *word = brres_words_from_name (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Duplicate %s as “%s”"), what, shown);
  brres_plan_record (plan, "duplicate", target, word, NULL);

  const BrresItem *original = brres_target_get_part (target);
  BrresTarget palette = brres_texture_find_palette (target);
  if (palette.item && brres_texture_is_paletted (original->part)) {
    if (!brres_edit_is_allowed (BRRES_EDIT_DUPLICATE, palette, error) ||
        !brres_edit_check_name (BRRES_EDIT_DUPLICATE, palette, text, error))
      return FALSE;
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Duplicates its palette too"));
    insert_into (plan, palette.item, name,
                 brres_part_clone (brres_target_get_part (palette)->part));
  }
  insert_into (plan, target.entry ? target.item : target.item->parent, name,
               original ? brres_part_clone (original->part) : NULL);
  brres_plan_advance_and_warn (plan);
  return TRUE;
}

static void take_place_of (BrresPart *part, const BrresPart *old) {
  part->uid = old->uid;
  part->name = old->name;
  part->member_header = old->member_header ? g_bytes_ref (old->member_header) : NULL;
  if (old->packing.n_codecs > 0 && part->packing.n_codecs == 0) {
    part->packing = old->packing;
    part->repacked = TRUE;
  }
}

gboolean brres_edit_replace (BrresPlan *plan, BrresRef ref, const BrresSource *source,
                             GError **error) {
  BrresTarget target = brres_plan_resolve (plan, ref, error);
  if (!target.item || !brres_edit_is_allowed (BRRES_EDIT_REPLACE, target, error))
    return FALSE;
  const BrresItem *old = brres_target_get_part (target);
  BrresPart *part = import (old->parent, source, error);
  if (!part)
    return FALSE;
  g_autofree char *what = brres_target_describe (target);
  g_autofree char *file = g_filename_display_basename (source->path);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Replace %s with %s"), what, file);
  brres_plan_record (plan, "replace", target, "--from", source->path, NULL);
  warn_of_version (plan, old->parent, part);
  if (brres_part_is (part, BRRES_TEX0) && !old->part->opaque &&
      brres_texture_is_paletted (part) != brres_texture_is_paletted (old->part))
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    _ ("Only one of the two textures takes a palette, and the layers that use it "
                       "stay as they are"));
  if (old->part->member_header && brres_arc_member_redirect (old->part) >= 0)
    brres_plan_say (plan, BRRES_LINE_WARNING, _ ("The member still redirects to member %d"),
                    brres_arc_member_redirect (old->part));
  take_place_of (part, old->part);
  brres_subfile_set_own_name (part, 0, brres_target_get_name (target));
  brres_part_replace_child (brres_plan_draft (plan, old->parent), old->position, part);
  plan->result = brres_target_get_ref (target);
  brres_plan_advance_and_warn (plan);
  warn_of_missing_palette (plan);
  return TRUE;
}
