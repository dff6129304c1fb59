/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/subfile/byte-code.h"

#include "base/name.h"

gint64 brres_byte_code_size (BrresSpan span, gint64 at) {
  switch (brres_u8 (span, at)) {
  case BRRES_OP_END:
    return 1;
  case BRRES_OP_BONE:
  case BRRES_OP_SKIN:
  case BRRES_OP_COPY:
    return 5;
  case BRRES_OP_BLEND:
    return BRRES_BLEND_SOURCES + BRRES_BLEND_SOURCE_SIZE * brres_u8 (span, at + BRRES_BLEND_COUNT);
  case BRRES_OP_DRAW:
    return 8;
  default:
    return 0;
  }
}

guint brres_model_find_byte_code (const BrresPart *model, const char *list) {
  const BrresGroup *lists = brres_part_find_group (model, BRRES_GROUP_DEFINITIONS);
  return lists ? brres_group_find_name (lists, brres_name_intern (list, -1)) : 0;
}

GArray *brres_model_list_commands (const BrresPart *model, const char *list) {
  const BrresGroup *lists = brres_part_find_group (model, BRRES_GROUP_DEFINITIONS);
  BrresSpan span = brres_span_of (model->bytes);
  GArray *commands = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL); /* lists may share their ends */
  guint only = list ? brres_model_find_byte_code (model, list) : 0;
  for (guint entry = 1; lists && entry < lists->n_nodes; entry++) {
    if (list && entry != only)
      continue;
    gint64 at = brres_group_data_at (lists, entry);
    for (gint64 size; (size = brres_byte_code_size (span, at)) > 1; at += size) {
      if (!brres_span_holds (span, at, size) || !g_hash_table_add (seen, GSIZE_TO_POINTER (at)))
        break;
      g_array_append_val (commands, at);
    }
  }
  return commands;
}
