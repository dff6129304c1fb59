/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "writer.h"

#include "base/bytes.h"
#include "engine/brres-engine.h"

enum {
  GROUP_HEADER_SIZE = 24, /* with the root entry */
  ENTRY_SIZE = 16,
  ENTRY_DATA_AT = 12,
  USER_ITEM_HEADER_SIZE = 0x18,
};

typedef struct {
  gsize field;
  gsize base;
  char *name;
} NamePointer;

typedef struct {
  gsize field;
  gsize base;
  SampleEmit emit;
  gconstpointer data;
} Deferred;

struct SampleWriter {
  GByteArray *bytes;
  GArray *name_pointers;
  GArray *deferred;
};

static void clear_name_pointer (gpointer pointer) {
  g_free (((NamePointer *) pointer)->name);
}

SampleWriter *sample_writer_new (void) {
  SampleWriter *out = g_new (SampleWriter, 1);
  out->bytes = g_byte_array_new ();
  out->name_pointers = g_array_new (FALSE, FALSE, sizeof (NamePointer));
  out->deferred = g_array_new (FALSE, FALSE, sizeof (Deferred));
  g_array_set_clear_func (out->name_pointers, clear_name_pointer);
  return out;
}

GBytes *sample_writer_finish (SampleWriter *out) {
  g_assert (out->name_pointers->len == 0 && out->deferred->len == 0);
  GBytes *bytes = g_byte_array_free_to_bytes (out->bytes);
  g_array_unref (out->name_pointers);
  g_array_unref (out->deferred);
  g_free (out);
  return bytes;
}

gsize sample_here (const SampleWriter *out) {
  return out->bytes->len;
}

void sample_pad_to (SampleWriter *out, gsize position) {
  g_assert (position >= sample_here (out));
  brres_pad_to (out->bytes, position);
}

void sample_align (SampleWriter *out, gsize unit) {
  sample_pad_to (out, brres_align (sample_here (out), unit));
}

gsize sample_reserve (SampleWriter *out, gsize size) {
  gsize at = sample_here (out);
  sample_pad_to (out, at + size);
  return at;
}

void sample_put_u8 (SampleWriter *out, guint value) {
  g_byte_array_append (out->bytes, &(guint8){ (guint8) value }, 1);
}

void sample_put_u16 (SampleWriter *out, guint value) {
  gsize at = sample_reserve (out, 2);
  brres_put_u16 (out->bytes->data + at, value);
}

void sample_put_u32 (SampleWriter *out, gsize value) {
  sample_set_u32 (out, sample_reserve (out, 4), value);
}

void sample_put_f32 (SampleWriter *out, float value) {
  guint32 bits;
  memcpy (&bits, &value, sizeof bits);
  sample_put_u32 (out, bits);
}

void sample_put_floats (SampleWriter *out, const float *values, gsize n_values) {
  for (gsize i = 0; i < n_values; i++)
    sample_put_f32 (out, values[i]);
}

void sample_put_text (SampleWriter *out, const char *text) {
  brres_append (out->bytes, (BrresSpan){ (const guint8 *) text, strlen (text) });
}

guint32 sample_get_u32 (const SampleWriter *out, gsize field) {
  return brres_u32 ((BrresSpan){ out->bytes->data, out->bytes->len }, (gint64) field);
}

void sample_set_u32 (SampleWriter *out, gsize field, gsize value) {
  brres_put_u32 (out->bytes->data + field, (gint64) value);
}

void sample_link (SampleWriter *out, gsize field, gsize base) {
  sample_set_u32 (out, field, sample_here (out) - base);
}

gsize sample_begin_item (SampleWriter *out, gsize subfile) {
  gsize item = sample_reserve (out, 4);
  sample_put_u32 (out, subfile - item);
  return item;
}

void sample_end_item (SampleWriter *out, gsize item) {
  sample_link (out, item, item);
}

/* Names */

void sample_put_name (SampleWriter *out, gsize base, const char *name) {
  gsize field = sample_reserve (out, 4);
  if (name)
    g_array_append_vals (out->name_pointers, &(NamePointer){ field, base, g_strdup (name) }, 1);
}

static int compare_names (gconstpointer a, gconstpointer b) {
  return strcmp (((const NamePointer *) a)->name, ((const NamePointer *) b)->name);
}

void sample_put_pool (SampleWriter *out) {
  g_array_sort (out->name_pointers, compare_names);
  sample_align (out, 4);
  gsize text = 0;
  for (guint i = 0; i < out->name_pointers->len; i++) {
    const NamePointer *pointer = &g_array_index (out->name_pointers, NamePointer, i);
    if (i == 0 || compare_names (pointer - 1, pointer) != 0) {
      sample_put_u32 (out, strlen (pointer->name));
      text = sample_here (out);
      sample_put_text (out, pointer->name);
      sample_put_u8 (out, 0);
      sample_align (out, 4);
    }
    sample_set_u32 (out, pointer->field, text - pointer->base);
  }
  g_array_set_size (out->name_pointers, 0);
}

/* Lists and groups */

static const char *name_at (gconstpointer list, gsize stride, guint index) {
  return list ? *(const char *const *) ((const char *) list + stride * index) : NULL;
}

guint sample_count_strided (gconstpointer list, gsize stride) {
  guint count = 0;
  while (name_at (list, stride, count))
    count++;
  return count;
}

int sample_find_strided (gconstpointer list, gsize stride, const char *name) {
  for (guint i = 0; name_at (list, stride, i); i++)
    if (g_strcmp0 (name_at (list, stride, i), name) == 0)
      return (int) i;
  return -1;
}

static BrresNode *build_tree (gconstpointer list, gsize stride, guint count) {
  BrresNode *nodes = g_new0 (BrresNode, count + 1);
  g_autofree bool *is_duplicate = g_new0 (bool, count + 1);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 1; i <= count; i++) {
    const char *name = name_at (list, stride, i - 1);
    nodes[i] = (BrresNode){ .name = name, .length = (guint32) strlen (name) };
    is_duplicate[i] = !g_hash_table_add (seen, (gpointer) name);
  }
  BrresBuildResult result = brres_tree_build (nodes, count + 1, is_duplicate);
  g_assert (result.status == BRRES_BUILD_OK);
  return nodes;
}

gsize sample_put_group_strided (SampleWriter *out, gconstpointer list, gsize stride) {
  guint count = sample_count_strided (list, stride);
  g_autofree BrresNode *nodes = build_tree (list, stride, count);
  gsize group = sample_here (out);
  sample_put_u32 (out, GROUP_HEADER_SIZE + ENTRY_SIZE * count);
  sample_put_u32 (out, count);
  for (guint i = 0; i <= count; i++) {
    sample_put_u16 (out, nodes[i].id);
    sample_put_u16 (out, 0);
    sample_put_u16 (out, nodes[i].left);
    sample_put_u16 (out, nodes[i].right);
    sample_put_name (out, group, i > 0 ? nodes[i].name : NULL);
    sample_reserve (out, 4);
  }
  return group;
}

static gsize entry_data_field (gsize group, guint index) {
  return group + GROUP_HEADER_SIZE + ENTRY_SIZE * index + ENTRY_DATA_AT;
}

gsize sample_link_entry (SampleWriter *out, gsize group, guint index) {
  sample_link (out, entry_data_field (group, index), group);
  return sample_here (out);
}

gsize sample_entry_target (const SampleWriter *out, gsize group, guint index) {
  return group + sample_get_u32 (out, entry_data_field (group, index));
}

static void put_user_item (SampleWriter *out, const SampleUserData *item, guint index) {
  gsize start = sample_reserve (out, 4);
  if (item->type == SAMPLE_STRING)
    sample_put_name (out, start, item->string);
  else
    sample_put_u32 (out, USER_ITEM_HEADER_SIZE);
  sample_put_u32 (out, 1); /* values */
  sample_put_u32 (out, item->type);
  sample_put_name (out, start, item->name);
  sample_put_u32 (out, index);
  if (item->type == SAMPLE_S32)
    sample_put_u32 (out, (guint32) item->s32);
  else if (item->type == SAMPLE_F32)
    sample_put_f32 (out, item->f32);
  sample_end_item (out, start);
}

void sample_put_user_data (SampleWriter *out, gsize field, gsize base,
                           const SampleUserData *items) {
  if (!items || !items[0].name)
    return;
  sample_link (out, field, base);
  gsize block = sample_reserve (out, 4);
  gsize group = sample_put_group (out, items);
  for (guint i = 0; items[i].name; i++) {
    sample_link_entry (out, group, i);
    put_user_item (out, &items[i], i);
  }
  sample_end_item (out, block);
}

/* Animation data */

void sample_put_deferred (SampleWriter *out, gsize base, SampleEmit emit, gconstpointer data) {
  Deferred request = { sample_reserve (out, 4), base, emit, data };
  g_array_append_val (out->deferred, request);
}

void sample_put_key_list_header (SampleWriter *out, const SampleCurve *curve) {
  sample_put_u16 (out, curve->n_keys);
  sample_put_u16 (out, 0);
  sample_put_f32 (out, 1 / (curve->keys[curve->n_keys - 1].frame - curve->keys[0].frame));
}

static void emit_keys (SampleWriter *out, gconstpointer data, guint n_frames G_GNUC_UNUSED) {
  const SampleCurve *curve = data;
  sample_put_key_list_header (out, curve);
  for (guint i = 0; i < curve->n_keys; i++)
    sample_put_floats (out, (const float[]){ curve->keys[i].frame, curve->keys[i].value, 0 }, 3);
}

void sample_put_curve (SampleWriter *out, gsize base, const SampleCurve *curve, float constant) {
  if (curve)
    sample_put_deferred (out, base, emit_keys, curve);
  else
    sample_put_f32 (out, constant);
}

void sample_flush_deferred (SampleWriter *out, guint n_frames) {
  for (guint i = 0; i < out->deferred->len; i++) {
    const Deferred *request = &g_array_index (out->deferred, Deferred, i);
    const Deferred *first = &g_array_index (out->deferred, Deferred, 0);
    while (first->emit != request->emit || first->data != request->data)
      first++;
    if (first == request) {
      sample_link (out, request->field, request->base);
      request->emit (out, request->data, n_frames);
    } else {
      gsize shared = first->base + sample_get_u32 (out, first->field);
      sample_set_u32 (out, request->field, shared - request->base);
    }
  }
  g_array_set_size (out->deferred, 0);
}
