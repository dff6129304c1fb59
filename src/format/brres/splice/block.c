/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/splice/block.h"

#include <glib/gi18n.h>

static void clear_list (gpointer list) {
  g_byte_array_unref (((BrresBlockList *) list)->bytes);
}

BrresBlock *brres_block_new (guint alignment) {
  BrresBlock *block = g_new (BrresBlock, 1);
  *block = (BrresBlock){ .bytes = g_byte_array_new (),
                         .alignment = alignment,
                         .names = g_array_new (FALSE, FALSE, sizeof (BrresBlockName)),
                         .links = g_array_new (FALSE, FALSE, sizeof (BrresBlockLink)),
                         .lists = g_array_new (FALSE, FALSE, sizeof (BrresBlockList)) };
  g_array_set_clear_func (block->lists, clear_list);
  return block;
}

void brres_block_free (BrresBlock *block) {
  if (!block)
    return;
  g_byte_array_unref (block->bytes);
  g_array_unref (block->names);
  g_array_unref (block->links);
  g_array_unref (block->lists);
  g_clear_pointer (&block->user_data, brres_group_unref);
  g_free (block);
}

BrresRecord brres_block_add_record (BrresBlock *block, const BrresStruct *layout, guint version) {
  BrresRecord record = { .layout = layout, .version = version, .at = block->bytes->len };
  brres_pad_to (block->bytes, record.at + brres_record_size (&record));
  return record;
}

void brres_block_set_name (BrresBlock *block, gint64 at, const char *name) {
  BrresBlockName field = { (guint32) at, name };
  brres_put_u32 (block->bytes->data + at, name ? BRRES_PENDING_NAME : 0);
  if (name)
    g_array_append_val (block->names, field);
}

void brres_block_set_link (BrresBlock *block, gint64 at, gint64 base, gint64 target) {
  BrresBlockLink link = { (guint32) at, (guint32) base, target };
  g_array_append_val (block->links, link);
}

void brres_block_set_list (BrresBlock *block, BrresBlockList list) {
  g_array_append_val (block->lists, list);
}

/* Where the last item or value of a user data group ends; 0 if any lies before it or outside. */
static gint64 find_user_data_end (const BrresPart *subfile, const BrresGroup *group) {
  gint64 end = brres_group_row_at (group, group->n_nodes);
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    BrresRecord item = brres_subfile_get_entry (subfile, group, entry);
    gint64 item_size = MAX (brres_record_size (&item), brres_record_get (&item, BRRES_TAG_SIZE));
    gint64 values = brres_record_follow (&item, BRRES_TAG_DATA, 0);
    gboolean has_numbers = brres_record_get (&item, BRRES_TAG_FORMAT) != BRRES_USER_DATA_STRING;
    if (item.at < group->at || (has_numbers && values && values < group->at))
      return 0;
    end = MAX (end, item.at + item_size);
    if (has_numbers && values)
      end = MAX (end, values + 4 * (gint64) brres_record_get (&item, BRRES_TAG_COUNT));
  }
  return end <= (gint64) g_bytes_get_size (subfile->bytes) ? end : 0;
}

gboolean brres_block_copy_user_data (const BrresPart *subfile, const BrresRecord *owner,
                                     BrresBlock **copy, GError **error) {
  *copy = NULL;
  gint64 start = brres_record_follow (owner, BRRES_TAG_USER_DATA, 0);
  if (!start)
    return TRUE;
  guint hint = 0;
  const BrresGroup *group = brres_subfile_group_at (subfile, start + BRRES_USER_DATA_GROUP, &hint);
  gint64 end =
      group && group->kind == BRRES_GROUP_USER_DATA ? find_user_data_end (subfile, group) : 0;
  if (!end)
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The user data at 0x%X is damaged"),
                       (guint) start);

  gint64 stated_end = start + brres_u32 (owner->span, start);
  gboolean ends_in_padding = stated_end > end && stated_end - end < BRRES_GPU_ALIGNMENT &&
                             brres_span_holds (owner->span, stated_end, 0) &&
                             brres_span_trim (owner->span, end, stated_end) == (gsize) end;
  if (ends_in_padding)
    end = stated_end;
  BrresBlock *block = *copy = brres_block_new (BRRES_WORD_SIZE);
  brres_append (block->bytes, (BrresSpan){ owner->span.data + start, end - start });
  brres_pad_to (block->bytes, brres_align (block->bytes->len, BRRES_WORD_SIZE));
  brres_put_u32 (block->bytes->data, MIN (brres_u32 (owner->span, start), block->bytes->len));
  block->user_data = brres_group_copy (group);
  block->user_data->at = BRRES_USER_DATA_GROUP;
  for (guint i = 0; i < subfile->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (subfile, i);
    BrresBlockName name = { (guint32) (field->at - start), field->name };
    if (field->at >= start && field->at + BRRES_WORD_SIZE <= end)
      g_array_append_val (block->names, name);
  }
  return TRUE;
}

void brres_block_add_user_data (BrresBlock *block, const BrresRecord *owner,
                                const BrresBlock *user_data) {
  guint32 start = block->bytes->len;
  brres_record_put (owner, block->bytes, BRRES_TAG_USER_DATA, 0, user_data ? start - owner->at : 0);
  if (!user_data)
    return;
  g_byte_array_append (block->bytes, user_data->bytes->data, user_data->bytes->len);
  block->user_data = brres_group_copy (user_data->user_data);
  block->user_data->at += start;
  for (guint i = 0; i < user_data->names->len; i++) {
    BrresBlockName name = g_array_index (user_data->names, BrresBlockName, i);
    name.at += start;
    g_array_append_val (block->names, name);
  }
}
