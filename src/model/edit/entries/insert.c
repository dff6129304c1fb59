/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/entries/insert.h"
#include "base/name.h"
#include "base/system/disk.h"
#include "format/container/arc.h"
#include "model/document/document.h"

#include <glib/gi18n.h>

const BrresParameter brres_from_parameter = { "from", BRRES_PARAMETER_FILE, "FILE",
                                              .help = N_ ("Take the data from this file") };

const char *brres_edit_require_source (const BrresEdit *edit, GError **error) {
  const char *path = brres_edit_get_text (edit, brres_from_parameter.name);
  if (!path)
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("Name the file to take the data from with --from"));
  return path;
}

const BrresParameter brres_entry_parameter = { "entry", BRRES_PARAMETER_VALUE, "PATH",
                                               .help = N_ ("Copy this entry of the other file"),
                                               .is_required = TRUE };

static BrresSnapshot *open_from (BrresPlan *plan, const BrresEdit *edit, GError **error) {
  if (edit->source)
    return brres_snapshot_ref (edit->source);
  const char *path = brres_edit_require_source (edit, error);
  g_autoptr (BrresDocument) document =
      path ? brres_document_open (path, BRRES_OPEN_FORMATS, plan->progress, error) : NULL;
  return document ? brres_snapshot_ref (document->snapshot) : NULL;
}

BrresSnapshot *brres_edit_open_original (BrresPlan *plan, const BrresEdit *edit,
                                         BrresTarget *original, GError **error) {
  g_autoptr (BrresSnapshot) file = open_from (plan, edit, error);
  if (!file)
    return NULL;
  const char *path = brres_edit_get_text (edit, brres_entry_parameter.name);
  *original = brres_path_resolve (file, path, BRRES_WANT_ENTRY, error);
  const BrresItem *part = original->item ? brres_target_get_part (*original) : NULL;
  if (original->item && brres_edit_require_known_layout (part ? part : original->item, error))
    return g_steal_pointer (&file);
  g_prefix_error (error, "%s: ", file->title);
  return NULL;
}

const char *brres_edit_get_name_for_copy (BrresEdit *edit, const BrresItem *holder,
                                          BrresTarget original) {
  const char *name = brres_target_get_name (original);
  g_autofree char *stem = brres_name_to_text (name);
  for (guint number = 1; !brres_edit_has (edit, "name"); number++) {
    g_autofree char *text = number > 1 ? g_strdup_printf ("%s_%u", stem, number) : g_strdup (stem);
    g_autofree char *bytes = brres_name_from_text (text, NULL);
    if (!bytes ||
        brres_edit_require_free ((BrresTarget){ holder, 0 }, brres_name_intern (bytes, -1), NULL))
      brres_edit_set (edit, "name", text);
  }
  return brres_edit_get_text (edit, "name");
}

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

const BrresPart *brres_source_get_subfile (const BrresSource *source) {
  if (source->part->kind == BRRES_PART_SUBFILE)
    return source->part;
  return source->part->kind == BRRES_PART_STANDALONE ? brres_part_child (source->part, 0) : NULL;
}

char *brres_source_suggest_name (const BrresSource *source, const BrresItem *holder) {
  g_autofree char *file = g_path_get_basename (source->path);
  char *dot = strrchr (file, '.');
  if (dot && dot > file && brres_source_get_subfile (source) && brres_part_is_folder (holder->part))
    *dot = '\0';
  return brres_name_to_text (file);
}

char *brres_edit_suggest_name_for_file (const char *path, const BrresItem *holder,
                                        BrresProgress *progress, GError **error) {
  g_autoptr (BrresSource) source = brres_source_open (path, progress, error);
  return source ? brres_source_suggest_name (source, holder) : NULL;
}

static BrresPart *import_subfile (const BrresSource *source, BrresType type, GError **error) {
  const BrresPart *subfile = brres_source_get_subfile (source);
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

static gboolean require_usual_version (BrresPlan *plan, const BrresItem *holder,
                                       const BrresPart *subfile, GError **error) {
  /* Published mods mix versions of these two, whose fields lie in the same places. */
  if (subfile->type == BRRES_TEX0 || subfile->type == BRRES_PLT0)
    return TRUE;
  guint32 usual =
      brres_archive_find_usual_version (brres_item_get_archive (holder)->part, subfile->type);
  return !usual || usual == subfile->version ||
         brres_plan_require_consent (
             plan, BRRES_CONSENT_FORCE, error,
             _ ("The game would misread it: it is %s version %u, and its neighbours call for "
                "version %u"),
             brres_types[subfile->type].magic, subfile->version, usual);
}

static BrresType type_held_by (const BrresItem *holder) {
  return holder->part->kind == BRRES_PART_FOLDER && holder->parent->part->kind == BRRES_PART_ARCHIVE
             ? brres_type_of_folder (holder->name)
             : BRRES_N_TYPES;
}

BrresPart *brres_source_import (const BrresSource *source, BrresPlan *plan, const BrresItem *holder,
                                GError **error) {
  BrresType type = type_held_by (holder);
  if (type < BRRES_N_TYPES) {
    g_autoptr (BrresPart) subfile = import_subfile (source, type, error);
    return subfile && require_usual_version (plan, holder, subfile, error)
               ? g_steal_pointer (&subfile)
               : NULL;
  }
  if (source->part->kind == BRRES_PART_SUBFILE) {
    brres_fail (error, BRRES_ERROR_REFUSED,
                _ ("A subfile goes into a BRRES, in the folder for its kind"));
    return NULL;
  }
  if (!brres_part_is_folder (holder->part) || g_bytes_get_size (source->part->stored) > 0)
    return brres_part_clone (source->part);
  brres_fail (error, BRRES_ERROR_REFUSED,
              _ ("A BRRES stores no size for such a file, so it cannot hold an empty one"));
  return NULL;
}

/* Puts `child`, which it takes over, into a drafted holder. */
static BrresRef insert (BrresPart *holder, const char *holder_name, const char *name,
                        BrresPart *child) {
  guint position = brres_edit_choose_position (holder, holder_name, name, 0);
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

void brres_plan_insert (BrresPlan *plan, const BrresItem *holder, const char *name,
                        BrresPart *child) {
  plan->result = insert (brres_plan_draft (plan, holder), holder->name, name, child);
}

const BrresItem *brres_plan_require_folder (BrresPlan *plan, const BrresItem *holder,
                                            const char *name, GError **error) {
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
  brres_plan_insert (plan, holder, name, folder);
  brres_plan_advance (plan);
  return brres_snapshots_resolve (plan->after, ref).item;
}

gboolean brres_edit_put_subfile (BrresPlan *plan, BrresUid archive, const char *text,
                                 const BrresPart *subfile, GError **error) {
  const BrresItem *holder = brres_snapshots_resolve (plan->after, (BrresRef){ archive, 0 }).item;
  BrresTarget folder = {
    brres_plan_require_folder (plan, holder, brres_types[subfile->type].folder, error), 0
  };
  const char *name = folder.item && brres_can_add (folder, error)
                         ? brres_edit_check_name (BRRES_EDIT_ADD, folder, text, error)
                         : NULL;
  if (!name)
    return FALSE;
  brres_plan_insert (plan, folder.item, name, brres_part_clone (subfile));
  brres_plan_advance (plan);
  return TRUE;
}
