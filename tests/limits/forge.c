/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "forge.h"

enum {
  LZ11_SHORTEST_LONG_RUN = 0x111,
  LZ11_LONGEST_RUN = 0x10110,
};

GByteArray *forge_from (GBytes *start) {
  GByteArray *out = keep (g_byte_array_new (), (GDestroyNotify) g_byte_array_unref);
  brres_append (out, brres_span_of (start));
  return out;
}

GBytes *forge_finish (GByteArray *out) {
  return keep_bytes (g_bytes_new (out->data, out->len));
}

gint64 forge_fill (GByteArray *out, guint8 byte, gsize size) {
  gsize at = brres_align (out->len, BRRES_GPU_ALIGNMENT);
  brres_pad_to (out, at + size);
  memset (out->data + at, byte, size);
  return (gint64) at;
}

gint64 forge_bytes (GByteArray *out, GBytes *bytes) {
  gint64 at = forge_fill (out, 0, 0);
  brres_append (out, brres_span_of (bytes));
  return at;
}

gint64 forge_name (GByteArray *out, gsize length) {
  gint64 at = forge_fill (out, 0, 4 + length + 1);
  brres_put_u32 (out->data + at, (gint64) length);
  memset (out->data + at + 4, 'n', length);
  return at + 4;
}

static void put_crowd (GByteArray *out, gint64 at, guint n_entries, gint64 name_at,
                       gint64 data_at) {
  brres_put_u32 (out->data + at, (gint64) brres_group_size (n_entries + 1));
  brres_put_u32 (out->data + at + 4, n_entries);
  brres_put_u16 (out->data + at + BRRES_GROUP_HEADER_SIZE, BRRES_ROOT_ID);
  for (guint entry = 1; entry <= n_entries; entry++) {
    guint8 *row = out->data + at + brres_group_size (entry);
    brres_put_u32 (row + BRRES_ROW_NAME, name_at ? name_at - at : 0);
    brres_put_u32 (row + BRRES_ROW_DATA, data_at - at);
  }
}

gint64 forge_crowd (GByteArray *out, guint n_entries, gint64 name_at, gint64 data_at) {
  gint64 at = forge_fill (out, 0, brres_group_size (n_entries + 1));
  put_crowd (out, at, n_entries, name_at, data_at);
  return at;
}

Victim forge_victim (SampleKind kind, BrresGroupKind group) {
  GBytes *file = STANDALONE (kind, SAMPLE_NEWEST_SET);
  const BrresPart *subfile = brres_part_child (read_part (file), 0);
  const BrresGroup *old = brres_part_find_group (subfile, group);
  return (Victim){ forge_from (file), old, brres_subfile_get_entry (subfile, old, 1) };
}

GBytes *forge_swap_group (const Victim *victim, gint64 at) {
  gint64 field = BRRES_SUBFILE_HEADER_SIZE;
  while (brres_u32 (victim->first.span, field) != victim->group->at)
    field += 4;
  brres_put_u32 (victim->out->data + field, at);
  brres_put_u32 (victim->out->data + BRRES_SUBFILE_SIZE, victim->out->len);
  return forge_finish (victim->out);
}

GBytes *forge_swap_crowd (const Victim *victim, guint n_entries, gint64 data_at) {
  gint64 name_at = victim->group->at + victim->group->slots[1].name_pointer;
  return forge_swap_group (victim, forge_crowd (victim->out, n_entries, name_at, data_at));
}

void forge_point (const Victim *victim, const BrresRecord *record, BrresTag tag, gint64 target) {
  brres_record_put (record, victim->out, tag, 0, target - record->at);
}

GBytes *forge_archive (guint n_entries, GBytes *data) {
  enum {
    ROOT_SECTION = 16,
    ROOT_GROUP = 24,
  };
  GByteArray *out = forge_from (cut (RAW_FILES (), ROOT_GROUP));
  brres_pad_to (out, ROOT_GROUP + brres_group_size (n_entries + 1));
  brres_put_u32 (out->data + ROOT_SECTION + 4, out->len - ROOT_SECTION);
  gint64 data_at = forge_bytes (out, data);
  if (brres_type_of_magic (brres_span_of (data), 0) < BRRES_N_TYPES)
    brres_put_u32 (out->data + data_at + BRRES_SUBFILE_BACK, -data_at);
  put_crowd (out, ROOT_GROUP, n_entries, forge_name (out, 1), data_at);
  brres_put_u32 (out->data + 8, out->len);
  return forge_finish (out);
}

GBytes *forge_u8 (guint n_files, GBytes *data, guint step, gsize name_length) {
  enum {
    TABLE = 32,
    NODE_SIZE = 12,
  };
  GByteArray *out = forge_from (cut (U8 ({ "a", data }), TABLE + NODE_SIZE));
  brres_put_u32 (out->data + TABLE + 8, n_files + 1);
  gsize names = TABLE + NODE_SIZE * (gsize) (n_files + 1);
  brres_pad_to (out, names + name_length + 2);
  memset (out->data + names + 1, 'n', name_length);
  gint64 data_at = forge_bytes (out, data);
  for (guint i = 0; i < n_files; i++) {
    guint8 *node = out->data + TABLE + NODE_SIZE * (gsize) (i + 1);
    brres_put_u32 (node, (gint64) (1 + i * step % name_length));
    brres_put_u32 (node + 4, data_at + i * step);
    brres_put_u32 (node + 8, (gint64) g_bytes_get_size (data) - i * step);
  }
  return forge_finish (out);
}

GBytes *forge_bomb (GBytes *start, gsize size) {
  GByteArray *literals = forge_from (start);
  brres_pad_to (literals, brres_align (literals->len + 1, 8));
  GByteArray *out = forge_from (NULL);
  const guint32 header[] = { GUINT32_TO_LE (0x11), GUINT32_TO_LE ((guint32) size) };
  g_byte_array_append (out, (const guint8 *) header, sizeof header);
  for (guint at = 0; at < literals->len; at += 8) {
    brres_pad_to (out, out->len + 1);
    g_byte_array_append (out, literals->data + at, 8);
  }
  for (gsize left = size - literals->len, n = 0; left > 0; n++) {
    gsize run = left <= LZ11_LONGEST_RUN ? left : LZ11_LONGEST_RUN / 2;
    if (n % 8 == 0)
      g_byte_array_append (out, &(guint8){ 0xFF }, 1);
    brres_pad_to (out, out->len + 4);
    brres_put_u32 (out->data + out->len - 4,
                   (gint64) (1 << 28 | (run - LZ11_SHORTEST_LONG_RUN) << 12));
    left -= run;
  }
  return forge_finish (out);
}
