/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/part.h"

#include "base/name.h"
#include "format/foreign.h"
#include "format/gx/gx.h"

#include <glib/gi18n.h>

static void make_arrays (BrresPart *part) {
  part->children = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_part_unref);
  part->groups = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_group_unref);
}

BrresPart *brres_part_new (BrresPartKind kind) {
  BrresPart *part = g_atomic_rc_box_new0 (BrresPart);
  part->uid = brres_uid_new (1);
  part->kind = kind;
  part->type = BRRES_N_TYPES;
  make_arrays (part);
  return part;
}

static void share_bytes (GBytes *bytes) {
  if (bytes)
    g_bytes_ref (bytes);
}

static void share_array (GPtrArray *array) {
  if (array)
    g_ptr_array_ref (array);
}

BrresPart *brres_part_copy (const BrresPart *part) {
  BrresPart *copy = g_atomic_rc_box_dup (sizeof *part, (BrresPart *) part);
  make_arrays (copy);
  for (guint i = 0; i < part->children->len; i++)
    g_ptr_array_add (copy->children, brres_part_ref (brres_part_child (part, i)));
  for (guint i = 0; i < part->groups->len; i++)
    g_ptr_array_add (copy->groups, brres_group_ref (brres_part_group (part, i)));
  copy->names = part->names ? g_array_copy (part->names) : NULL;
  share_array (copy->damage);
  share_array (copy->own_pool.spare);
  share_array (copy->pool.spare);
  share_bytes (copy->stored);
  share_bytes (copy->bytes);
  share_bytes (copy->member_header);
  share_bytes (copy->gap);
  share_bytes (copy->payload);
  copy->findings = NULL;
  copy->edited = TRUE;
  return copy;
}

void brres_findings_free (BrresFindings *findings) {
  g_ptr_array_unref (findings->problems);
  g_free (findings);
}

static void clear_part (gpointer data) {
  BrresPart *part = data;
  g_ptr_array_unref (part->children);
  g_ptr_array_unref (part->groups);
  g_clear_pointer (&part->names, g_array_unref);
  g_clear_pointer (&part->damage, g_ptr_array_unref);
  g_clear_pointer (&part->own_pool.spare, g_ptr_array_unref);
  g_clear_pointer (&part->pool.spare, g_ptr_array_unref);
  g_clear_pointer (&part->findings, brres_findings_free);
  g_bytes_unref (part->stored);
  g_bytes_unref (part->bytes);
  g_bytes_unref (part->member_header);
  g_bytes_unref (part->gap);
  g_bytes_unref (part->payload);
}

BrresPart *brres_part_ref (const BrresPart *part) {
  return g_atomic_rc_box_acquire ((gpointer) part);
}

void brres_part_unref (BrresPart *part) {
  g_atomic_rc_box_release_full (part, clear_part);
}

static BrresUid translate (GHashTable *renewed, BrresUid old) {
  const BrresUid *uid = g_hash_table_lookup (renewed, &old);
  return uid ? *uid : 0;
}

static BrresPart *copy_with_new_uids (const BrresPart *part) {
  BrresPart *copy = brres_part_copy (part);
  copy->edited = part->edited;
  copy->uid = brres_uid_new (1);
  g_autoptr (GHashTable) renewed = g_hash_table_new (g_int64_hash, g_int64_equal);
  for (guint i = 0; i < part->groups->len; i++) {
    const BrresGroup *old = brres_part_group (part, i);
    BrresGroup *group = brres_group_copy (old);
    brres_group_renew_uids (group);
    group->owner_group = translate (renewed, old->owner_group);
    group->owner = translate (renewed, old->owner);
    g_hash_table_insert (renewed, (gpointer) &old->uid, &group->uid);
    for (guint entry = 1; entry < old->n_nodes; entry++)
      g_hash_table_insert (renewed, &old->slots[entry].uid, &group->slots[entry].uid);
    brres_group_unref (copy->groups->pdata[i]);
    copy->groups->pdata[i] = group;
  }
  for (guint i = 0; copy->names && i < copy->names->len; i++)
    brres_part_name_field (copy, i)->owner =
        translate (renewed, brres_part_name_field (copy, i)->owner);
  for (guint i = 0; i < part->children->len; i++)
    brres_part_replace_child (copy, i, copy_with_new_uids (brres_part_child (part, i)));
  return copy;
}

BrresPart *brres_part_clone (const BrresPart *part) {
  BrresPart *clone = copy_with_new_uids (part);
  clone->origin = clone->room = 0;
  clone->keeps_distance = FALSE;
  g_clear_pointer (&clone->gap, g_bytes_unref);
  if (part->payload) { /* neighbours with the same payload would share it in the file */
    BrresSpan payload = brres_span_of (part->payload);
    g_bytes_unref (clone->payload);
    clone->payload = g_bytes_new (payload.data, payload.size);
  }
  return clone;
}

const BrresGroup *brres_part_find_group (const BrresPart *part, BrresGroupKind kind) {
  for (guint i = 0; i < part->groups->len; i++)
    if (brres_part_group (part, i)->kind == kind)
      return brres_part_group (part, i);
  return NULL;
}

guint brres_part_count_entries (const BrresPart *part, BrresGroupKind kind) {
  const BrresGroup *group = brres_part_find_group (part, kind);
  return group ? group->n_nodes - 1 : 0;
}

/* Takes over `group`, and returns it with the positions that `current` has. */
static BrresGroup *with_places_of (BrresGroup *group, const BrresGroup *current) {
  gboolean is_placed = group->at == current->at;
  for (guint entry = 1; is_placed && entry < MIN (group->n_nodes, current->n_nodes); entry++)
    if (group->slots[entry].uid == current->slots[entry].uid)
      is_placed = group->slots[entry].data == current->slots[entry].data;
  if (is_placed)
    return group;
  g_autoptr (BrresGroup) given = group;
  BrresGroup *placed = brres_group_copy (given);
  placed->reach = given->reach;
  placed->at = current->at;
  for (guint entry = 1, same = 0; entry < placed->n_nodes; entry++) {
    same = brres_group_find_uid (current, placed->slots[entry].uid, same);
    if (same)
      placed->slots[entry].data = current->slots[same].data;
  }
  return placed;
}

void brres_part_replace_group (BrresPart *part, BrresGroup *group) {
  for (guint i = 0; i < part->groups->len; i++) {
    if (brres_part_group (part, i)->uid == group->uid) {
      if (part->kind == BRRES_PART_SUBFILE)
        group = with_places_of (group, brres_part_group (part, i));
      brres_group_unref (part->groups->pdata[i]);
      part->groups->pdata[i] = group;
      return;
    }
  }
  g_ptr_array_add (part->groups, group);
}

void brres_part_replace_child (BrresPart *part, guint i, BrresPart *child) {
  brres_part_unref (part->children->pdata[i]);
  part->children->pdata[i] = child;
}

const char *brres_subfile_get_name (const BrresPart *subfile) {
  for (guint i = 0; subfile->names && i < subfile->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (subfile, i);
    if (field->role == BRRES_ROLE_OWN && field->owner == 0 && field->name)
      return field->name;
  }
  return brres_name_intern ("", -1);
}

void brres_subfile_set_own_name (BrresPart *subfile, BrresUid owner, const char *name) {
  for (guint i = 0; subfile->names && i < subfile->names->len; i++) {
    BrresNameField *field = brres_part_name_field (subfile, i);
    if (field->role == BRRES_ROLE_OWN && field->owner == owner)
      field->name = name;
  }
}

const BrresGroup *brres_subfile_group_at (const BrresPart *subfile, gint64 at, guint *hint) {
  for (guint i = 0; i < subfile->groups->len; i++) {
    const BrresGroup *group = brres_part_group (subfile, (*hint)++ % subfile->groups->len);
    if (group->at == at)
      return group;
  }
  return NULL;
}

const BrresNameField *brres_subfile_name_at (const BrresPart *subfile, gint64 at, guint *hint) {
  for (guint i = 0; i < subfile->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (subfile, (*hint)++ % subfile->names->len);
    if (field->at == at)
      return field;
  }
  return NULL;
}

BrresRecord brres_subfile_get_header (const BrresPart *subfile) {
  return (BrresRecord){ brres_span_of (subfile->bytes), &brres_types[subfile->type].header,
                        subfile->version, 0 };
}

BrresRecord brres_subfile_get_entry (const BrresPart *subfile, const BrresGroup *group,
                                     guint entry) {
  return (BrresRecord){ brres_span_of (subfile->bytes),
                        brres_entry_struct (subfile->type, group->kind), subfile->version,
                        brres_group_data_at (group, entry) };
}

BrresRecord brres_subfile_find_entry (const BrresPart *subfile, BrresGroupKind kind, guint entry) {
  const BrresGroup *group = brres_part_find_group (subfile, kind);
  if (group && entry > 0 && entry < group->n_nodes)
    return brres_subfile_get_entry (subfile, group, entry);
  BrresSpan span = brres_span_of (subfile->bytes);
  return (BrresRecord){ span, brres_entry_struct (subfile->type, kind), subfile->version,
                        (gint64) span.size };
}

GByteArray *brres_subfile_copy_bytes (const BrresPart *subfile) {
  GByteArray *bytes = g_byte_array_sized_new ((guint) g_bytes_get_size (subfile->bytes));
  brres_append (bytes, brres_span_of (subfile->bytes));
  return bytes;
}

void brres_subfile_take_bytes (BrresPart *subfile, GByteArray *bytes) {
  BrresSpan old = brres_span_of (subfile->bytes);
  gint64 growth = (gint64) bytes->len - (gint64) old.size;
  gint64 size = brres_u32 (old, BRRES_SUBFILE_SIZE) + growth;
  if (subfile->own_pool.end) {
    subfile->own_pool.start = (guint32) (subfile->own_pool.start + growth);
    subfile->own_pool.end = (guint32) (subfile->own_pool.end + growth);
  } else if (growth > 0 || size < BRRES_SUBFILE_HEADER_SIZE) {
    size = bytes->len; /* the new bytes may follow some that an understated size left out */
  }
  brres_put_u32 (bytes->data + BRRES_SUBFILE_SIZE, size);
  g_bytes_unref (subfile->bytes);
  subfile->bytes = g_byte_array_free_to_bytes (bytes);
}

gboolean brres_texture_is_paletted (const BrresPart *texture) {
  if (!brres_part_is (texture, BRRES_TEX0) || texture->opaque)
    return FALSE;
  BrresRecord header = brres_subfile_get_header (texture);
  const BrresPixelFormat *format =
      brres_pixel_format (brres_record_get (&header, BRRES_TAG_FORMAT));
  return format && format->paletted;
}

BrresProblem *brres_part_add_damage (BrresPart *part, BrresProblemCode code, const char *format,
                                     ...) {
  if (!part->damage)
    part->damage = brres_problems_new ();
  va_list arguments;
  va_start (arguments, format);
  BrresProblem *problem =
      brres_problems_add_valist (part->damage, code, (BrresPlace){ 0 }, format, arguments);
  va_end (arguments);
  return problem;
}

char *brres_part_describe (const BrresPart *part) {
  static const char *const kinds[] = {
    [BRRES_PART_U8] = N_ ("U8 archive"),
    [BRRES_PART_DIRECTORY] = N_ ("folder"),
    [BRRES_PART_ARC] = N_ ("Brawl ARC"),
    [BRRES_PART_ARCHIVE] = N_ ("BRRES"),
    [BRRES_PART_FOLDER] = N_ ("folder"),
    [BRRES_PART_STANDALONE] = N_ ("standalone subfile"),
    [BRRES_PART_SUBFILE] = N_ ("subfile of unknown kind"),
    [BRRES_PART_LIST] = N_ ("scratch group"),
  };
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < part->packing.n_codecs; i++)
    g_string_append_printf (text, _ ("%s-compressed "), brres_codec_name (part->packing.codecs[i]));
  if (part->kind == BRRES_PART_RAW)
    brres_foreign_describe (text, brres_span_of (part->bytes));
  else if (part->type < BRRES_N_TYPES)
    g_string_append_printf (text, "%s v%u", brres_types[part->type].magic, part->version);
  else
    g_string_append (text, _ (kinds[part->kind]));
  return g_string_free (text, FALSE);
}
