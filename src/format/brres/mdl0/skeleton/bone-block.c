/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bytes of a bone that comes or goes: its record and its user data. */

#include "format/brres/mdl0/skeleton/rewrite.h"

#include <glib/gi18n.h>

static const BrresGroup *get_old_group (const BrresRewrite *rewrite) {
  return brres_part_find_group (rewrite->source, BRRES_GROUP_BONES);
}

static BrresRecord get_old_record (const BrresRewrite *rewrite, guint index) {
  return brres_subfile_get_entry (rewrite->source, get_old_group (rewrite), index + 1);
}

static gint64 find_user_data (const BrresRewrite *rewrite, guint index) {
  BrresRecord record = get_old_record (rewrite, index);
  return brres_record_follow (&record, BRRES_TAG_USER_DATA, 0);
}

static GArray *find_owned (const BrresRewrite *rewrite, guint index, GError **error) {
  gint64 user_data = find_user_data (rewrite, index);
  for (guint i = 0; user_data && i < rewrite->old->n_bones; i++) {
    if (i != index && find_user_data (rewrite, i) == user_data) {
      brres_fail (error, BRRES_ERROR_REFUSED, _ ("Bones %u and %u share their user data"), index,
                  i);
      return NULL;
    }
  }
  return brres_subfile_find_owned (rewrite->source, get_old_group (rewrite), index + 1);
}

gboolean brres_bone_block_plan_removal (BrresRewrite *rewrite, guint index, GError **error) {
  g_autoptr (GArray) owned = find_owned (rewrite, index, error);
  if (owned)
    brres_splices_add_cuts (rewrite->splices, owned);
  return owned != NULL;
}

/* From the first to the last byte that a bone owns outside its record. */
static BrresExtent span_the_rest (const GArray *owned, const BrresRecord *record) {
  guint32 record_end = (guint32) (record->at + brres_record_size (record));
  BrresExtent rest = { G_MAXUINT32, 0 };
  for (guint i = 0; i < owned->len; i++) {
    BrresExtent range = g_array_index (owned, BrresExtent, i);
    if (range.start >= record->at && range.start < record_end)
      range.start = record_end;
    if (range.end > record->at && range.end <= record_end)
      range.end = (guint32) record->at;
    if (range.start < range.end)
      rest = (BrresExtent){ MIN (rest.start, range.start), MAX (rest.end, range.end) };
  }
  return rest.end ? rest : (BrresExtent){ 0 };
}

gboolean brres_bone_block_make (const BrresRewrite *rewrite, const BrresBone *bone,
                                BrresBoneBlock *block, GError **error) {
  gboolean is_copy = bone->origin != BRRES_NO_BONE;
  BrresRecord original = get_old_record (rewrite, is_copy ? bone->origin : 0);
  BrresRecord record = brres_record_other (&original, original.layout, 0);
  gint64 size = brres_record_size (&record);
  gint64 user_data = is_copy ? find_user_data (rewrite, bone->origin) : 0;
  g_autoptr (GArray) owned = user_data ? find_owned (rewrite, bone->origin, error) : NULL;
  if (user_data && !owned)
    return FALSE;

  *block = (BrresBoneBlock){ g_byte_array_new (), { 0 } };
  brres_append (block->bytes, (BrresSpan){ original.span.data + original.at, is_copy ? size : 0 });
  brres_pad_to (block->bytes, size);
  if (owned) {
    BrresExtent rest = block->user_data = span_the_rest (owned, &original);
    brres_append (block->bytes,
                  (BrresSpan){ original.span.data + rest.start, rest.end - rest.start });
    brres_pad_to (block->bytes, brres_align (block->bytes->len, 4));
    brres_record_put (&record, block->bytes, BRRES_TAG_USER_DATA, 0,
                      rest.end ? size + user_data - rest.start : 0);
  }
  brres_record_put (&record, block->bytes, BRRES_TAG_SIZE, 0,
                    CLAMP (brres_record_get (&original, BRRES_TAG_SIZE), size, block->bytes->len));
  return TRUE;
}

static const BrresGroup *find_group_owned_by (const BrresPart *model, BrresUid owner) {
  for (guint i = 0; i < model->groups->len; i++)
    if (brres_part_group (model, i)->owner == owner)
      return brres_part_group (model, i);
  return NULL;
}

/* Groups are listed each before what hangs off it, which is what the outline shows. */
static void list_after_bones (BrresPart *model, const BrresGroup *bones, BrresGroup *group) {
  guint position = model->groups->len;
  while (brres_part_group (model, position - 1)->uid != bones->uid &&
         brres_part_group (model, position - 1)->owner_group != bones->uid)
    position--;
  g_ptr_array_insert (model->groups, (int) position, group);
}

static void copy_user_data (BrresRewrite *rewrite, const BrresGroup *bones, guint entry,
                            gint64 shift) {
  guint origin = rewrite->skeleton->bones[entry - 1].origin;
  const BrresGroup *original =
      find_group_owned_by (rewrite->source, get_old_group (rewrite)->slots[origin + 1].uid);
  if (!original)
    return;
  BrresGroup *copy = brres_group_copy (original);
  brres_group_renew_uids (copy);
  copy->owner = bones->slots[entry].uid;
  copy->at = (guint32) (copy->at + shift);
  list_after_bones (rewrite->model, bones, copy);
  for (guint i = 0; i < rewrite->source->names->len; i++) {
    BrresNameField field = *brres_part_name_field (rewrite->source, i);
    guint item = brres_group_find_uid (original, field.owner, 0);
    field.at = (guint32) (field.at + shift);
    field.base = (guint32) (field.base + shift);
    field.owner = copy->slots[item].uid;
    if (item)
      g_array_append_val (rewrite->model->names, field);
  }
}

void brres_bone_block_write (BrresRewrite *rewrite, const BrresBoneBlock *block,
                             const BrresGroup *group, guint entry) {
  BrresRecord record = brres_subfile_get_entry (rewrite->model, group, entry);
  memcpy (rewrite->bytes->data + record.at, block->bytes->data, block->bytes->len);
  brres_record_put (&record, rewrite->bytes, BRRES_TAG_BACK, 0, -record.at);
  BrresNameField name = { (guint32) brres_record_field_at (&record, BRRES_TAG_NAME, 0),
                          (guint32) record.at, group->nodes[entry].name, group->slots[entry].uid,
                          BRRES_ROLE_OWN };
  g_array_append_val (rewrite->model->names, name);
  if (block->user_data.end)
    copy_user_data (rewrite, group, entry,
                    record.at + brres_record_size (&record) - block->user_data.start);
}
