/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/splice/user-data.h"

#include "base/name.h"
#include "format/brres/splice/relayout.h"
#include "format/gx/numbers.h"

#include <glib/gi18n.h>

static const char *read_text (const BrresPart *subfile, const BrresRecord *item) {
  guint hint = 0;
  const BrresNameField *field =
      brres_subfile_name_at (subfile, brres_record_field_at (item, BRRES_TAG_DATA, 0), &hint);
  if (field)
    return field->name;
  /* Some tools keep the text inside the item. */
  gint64 at = brres_record_follow (item, BRRES_TAG_DATA, 0);
  gint64 size = item->at + brres_record_get (item, BRRES_TAG_SIZE) - at;
  if (at <= item->at || !brres_span_holds (item->span, at, size))
    return NULL;
  g_autofree char *text = g_strndup ((const char *) item->span.data + at, size);
  return brres_name_intern (text, -1);
}

gboolean brres_user_value_read (BrresUserValue *value, const BrresPart *subfile,
                                const BrresGroup *group, guint entry, GError **error) {
  BrresRecord item = brres_subfile_get_entry (subfile, group, entry);
  *value = (BrresUserValue){ brres_record_get (&item, BRRES_TAG_FORMAT),
                             g_array_new (FALSE, FALSE, sizeof (guint32)), NULL };
  if (value->type == BRRES_USER_DATA_STRING) {
    value->text = read_text (subfile, &item);
    return TRUE;
  }
  gint64 at = brres_record_follow (&item, BRRES_TAG_DATA, 0);
  gint64 count = brres_record_get (&item, BRRES_TAG_COUNT);
  if (value->type > BRRES_USER_DATA_STRING ||
      !brres_span_holds (item.span, at, BRRES_WORD_SIZE * count))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The user data at 0x%X is damaged"),
                       (guint) item.at);
  for (gint64 i = 0; i < count; i++) {
    guint32 word = brres_u32 (item.span, at + BRRES_WORD_SIZE * i);
    g_array_append_val (value->words, word);
  }
  return TRUE;
}

void brres_user_value_clear (BrresUserValue *value) {
  g_clear_pointer (&value->words, g_array_unref);
}

const BrresGroup *brres_subfile_find_user_data (const BrresPart *subfile,
                                                const BrresRecord *owner) {
  gint64 start = brres_record_follow (owner, BRRES_TAG_USER_DATA, 0);
  guint hint = 0;
  return start ? brres_subfile_group_at (subfile, start + BRRES_USER_DATA_GROUP, &hint) : NULL;
}

static void append_item (BrresBlock *block, guint entry, const BrresUserValue *value) {
  BrresGroup *group = block->user_data;
  GByteArray *out = block->bytes;
  BrresRecord item =
      brres_block_add_record (block, brres_entry_struct (BRRES_MDL0, BRRES_GROUP_USER_DATA), 0);
  gint64 data = brres_record_field_at (&item, BRRES_TAG_DATA, 0);
  gboolean is_text = value->type == BRRES_USER_DATA_STRING;
  group->slots[entry].data = (gint32) (item.at - group->at);
  brres_block_set_name (block, brres_record_field_at (&item, BRRES_TAG_NAME, 0),
                        group->nodes[entry].name);
  if (is_text)
    brres_block_set_name (block, data, value->text);
  else
    brres_put_u32 (out->data + data, brres_record_size (&item));
  for (guint i = 0; !is_text && i < value->words->len; i++)
    brres_append_number (out, g_array_index (value->words, guint32, i), BRRES_WORD_SIZE);
  brres_record_put (&item, out, BRRES_TAG_SIZE, 0, out->len - item.at);
  brres_record_put (&item, out, BRRES_TAG_COUNT, 0, is_text ? 1 : value->words->len);
  brres_record_put (&item, out, BRRES_TAG_FORMAT, 0, value->type);
  brres_record_put (&item, out, BRRES_TAG_INDEX, 0, entry - 1);
}

/* Fills in a block that has its group. Items other than `changed` come from the `old` group. */
static gboolean encode (BrresBlock *block, const BrresPart *subfile, const BrresGroup *old,
                        guint changed, const BrresUserValue *value, GError **error) {
  BrresGroup *group = block->user_data;
  group->at = BRRES_USER_DATA_GROUP;
  brres_pad_to (block->bytes, brres_group_row_at (group, group->n_nodes));
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    g_auto (BrresUserValue) kept = { 0 };
    gboolean is_changed = value && entry == changed;
    guint origin = !value && entry >= changed ? entry + 1 : entry;
    if (!is_changed && !brres_user_value_read (&kept, subfile, old, origin, error))
      return FALSE;
    append_item (block, entry, is_changed ? value : &kept);
  }
  brres_put_u32 (block->bytes->data, block->bytes->len);
  return TRUE;
}

static guint count_owners (const BrresSurvey *survey, BrresSpan span, gint64 start) {
  guint count = 0;
  for (guint i = 0; i < survey->offsets->len; i++) {
    const BrresSurveyedOffset *offset = &g_array_index (survey->offsets, BrresSurveyedOffset, i);
    count += !offset->is_size && offset->base + brres_s32 (span, offset->at) == start;
  }
  return count;
}

/* A new block goes after its owner, since other tools take no negative offset. An animation's own
 * goes before its lists, because the last of those may be a value short. */
static gboolean find_place (BrresPatch *patch, const BrresSurvey *survey, const BrresRecord *owner,
                            GError **error) {
  g_autoptr (BrresBlock) old = NULL;
  if (!brres_block_copy_user_data (survey->subfile, owner, &old, error))
    return FALSE;
  if (!old) {
    gboolean is_of_animation = owner->at == 0 && survey->subfile->type >= BRRES_CHR0;
    patch->at = is_of_animation ? brres_record_size (owner) : (gint64) owner->span.size;
    return TRUE;
  }
  patch->at = brres_record_follow (owner, BRRES_TAG_USER_DATA, 0);
  patch->n_removed = MIN (old->bytes->len, (gint64) owner->span.size - patch->at);
  return count_owners (survey, owner->span, patch->at) <= 1 ||
         brres_fail (error, BRRES_ERROR_REFUSED, _ ("Several entries share the user data at 0x%X"),
                     (guint) patch->at);
}

static gboolean put_block (BrresPart *subfile, const BrresRecord *owner, const BrresBlock *block,
                           GError **error) {
  g_auto (BrresSurvey) survey = { 0 };
  g_auto (BrresRelayout) layout = { 0 };
  brres_survey_init (&survey, subfile, NULL, NULL);
  brres_pieces_sort (survey.staying);
  BrresPatch patch = { .block = block };
  g_autoptr (GPtrArray) patches = g_ptr_array_new ();
  g_ptr_array_add (patches, &patch);
  if (!find_place (&patch, &survey, owner, error) ||
      !brres_relayout_init (&layout, &survey, patches, error))
    return FALSE;
  BrresRecord moved = *owner;
  moved.at = brres_relayout_locate (&layout, owner->at);
  brres_record_put (&moved, layout.bytes, BRRES_TAG_USER_DATA, 0,
                    block ? patch.new_at - moved.at : 0);
  if (block) {
    BrresGroup *group = brres_group_copy (block->user_data);
    group->at += (guint32) patch.new_at;
    brres_relayout_add_group (&layout, group);
  }
  return brres_relayout_commit (&layout, subfile, error);
}

gboolean brres_subfile_put_user_value (BrresPart *subfile, const BrresRecord *owner, guint entry,
                                       const char *name, const BrresUserValue *value,
                                       BrresUid uids[2], GError **error) {
  if (subfile->payload || subfile->keeps_distance)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The subfile's data is shared or has to stay in its place, so its user "
                          "data cannot change"));
  g_autoptr (BrresGroup) none = brres_group_new (BRRES_GROUP_USER_DATA, 0);
  const BrresGroup *found = brres_subfile_find_user_data (subfile, owner);
  const BrresGroup *old = found ? found : none;
  g_autoptr (BrresBlock) block = brres_block_new (BRRES_WORD_SIZE);
  guint changed = entry ? entry : old->n_nodes;
  if (entry && value)
    block->user_data = brres_group_copy (old);
  else
    block->user_data =
        brres_group_edit (old, value ? BRRES_CHANGE_INSERT : BRRES_CHANGE_REMOVE, changed, name);
  gboolean is_empty = block->user_data->n_nodes == 1;
  uids[0] = is_empty ? 0 : block->user_data->uid;
  uids[1] = value ? block->user_data->slots[changed].uid : 0;
  return encode (block, subfile, old, changed, value, error) &&
         put_block (subfile, owner, is_empty ? NULL : block, error);
}
