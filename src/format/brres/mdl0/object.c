/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/object.h"

#include <glib/gi18n.h>

/* The game fills in the rest of the setup list: a command for each array, by its slot. */
enum {
  SETUP_DESCRIPTOR = 0x0A,
  SETUP_FORMATS = 0x20,
  SETUP_ARRAYS = 0x32,
  SETUP_ARRAY_SIZE = 12,
  SETUP_LEAST_SIZE = 0x80,
  SETUP_BUFFER_SIZE = 0xE0,
};

struct BrresObjectSummary {
  struct {
    guint matrix_id; /* only to tell that it changed */
    guint descriptor[3], attributes;
    guint n_vertices, n_triangles;
  } words;
  GByteArray *matrix_list, *setup_list;
  guint8 padding[BRRES_GPU_ALIGNMENT]; /* after the matrix list, where one tool leaves stale ids */
};

static BrresObjectSummary *summary_new (guint matrix_id) {
  BrresObjectSummary *summary = g_new0 (BrresObjectSummary, 1);
  summary->words.matrix_id = matrix_id;
  summary->matrix_list = g_byte_array_new ();
  summary->setup_list = g_byte_array_new ();
  return summary;
}

static void summary_free (BrresObjectSummary *summary) {
  g_byte_array_unref (summary->matrix_list);
  g_byte_array_unref (summary->setup_list);
  g_free (summary);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresObjectSummary, summary_free)

static gboolean same_bytes (const GByteArray *a, const GByteArray *b) {
  return a->len == b->len && (a->len == 0 || memcmp (a->data, b->data, a->len) == 0);
}

static gboolean same_summary (const BrresObjectSummary *a, const BrresObjectSummary *b) {
  return memcmp (&a->words, &b->words, sizeof a->words) == 0 &&
         memcmp (a->padding, b->padding, sizeof a->padding) == 0 &&
         same_bytes (a->matrix_list, b->matrix_list) && same_bytes (a->setup_list, b->setup_list);
}

static void map_object (BrresFieldMapper *fields, BrresObjectData *object) {
  brres_map_field (fields, BRRES_TAG_MATRIX, 0, &object->matrix_id);
  brres_map_field (fields, BRRES_TAG_FLAGS, 0, &object->flags);
  for (guint slot = 0; slot < BRRES_N_ARRAY_SLOTS; slot++)
    brres_map_field (fields, BRRES_TAG_ARRAYS, slot, &object->arrays[slot]);
}

static void map_summary (BrresFieldMapper *fields, BrresObjectSummary *summary) {
  for (guint i = 0; i < G_N_ELEMENTS (summary->words.descriptor); i++)
    brres_map_field (fields, BRRES_TAG_DESCRIPTOR, i, &summary->words.descriptor[i]);
  brres_map_field (fields, BRRES_TAG_ATTRIBUTES, 0, &summary->words.attributes);
  brres_map_field (fields, BRRES_TAG_VERTEX_COUNT, 0, &summary->words.n_vertices);
  brres_map_field (fields, BRRES_TAG_TRIANGLE_COUNT, 0, &summary->words.n_triangles);
}

/* Working the summary out */

/* FALSE if a value of the layout does not fit in its register. */
static gboolean summarise_layout (BrresObjectSummary *summary, BrresVertexLayout layout) {
  guint32 cp[BRRES_N_CP_REGISTERS] = { 0 };
  BrresBitMapper bits = { .encodes = TRUE };
  brres_vertex_layout_map (&bits, cp, 0, &layout);
  guint *descriptor = summary->words.descriptor;
  descriptor[0] = cp[BRRES_CP_DESCRIPTOR_LOW];
  descriptor[1] = cp[BRRES_CP_DESCRIPTOR_HIGH];
  descriptor[2] = brres_vertex_layout_count_inputs (&layout);

  GByteArray *list = summary->setup_list;
  brres_pad_to (list, SETUP_DESCRIPTOR);
  brres_gx_set_cp (list, BRRES_CP_DESCRIPTOR_LOW, descriptor[0]);
  brres_gx_set_cp (list, BRRES_CP_DESCRIPTOR_HIGH, descriptor[1]);
  brres_gx_set_xf (list, BRRES_XF_INPUTS, descriptor[2]);
  brres_pad_to (list, SETUP_FORMATS);
  for (guint i = 0, address = BRRES_CP_FORMATS; i < 3; i++, address += BRRES_CP_FORMATS_APART)
    brres_gx_set_cp (list, address, cp[address]);
  brres_pad_to (list, SETUP_LEAST_SIZE);

  summary->words.attributes = layout.matrices;
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++) {
    if (layout.attributes[which].storage == BRRES_STORED_NOT)
      continue;
    summary->words.attributes |= 1U << (BRRES_N_VERTEX_MATRICES + which);
    brres_pad_to (list,
                  brres_align (SETUP_ARRAYS + SETUP_ARRAY_SIZE * (which + 1), BRRES_GPU_ALIGNMENT));
  }
  return !bits.overflows;
}

static int compare_ids (gconstpointer a, gconstpointer b) {
  return *(const guint16 *) a - *(const guint16 *) b;
}

static void summarise_commands (BrresObjectSummary *summary, const BrresPrimitiveList *list) {
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (guint16));
  for (guint i = 0; i < list->commands->len; i++) {
    const BrresListCommand *command = brres_primitive_list_command (list, i);
    if (command->action == BRRES_LIST_DRAW) {
      guint count = command->draw.vertices.count;
      summary->words.n_vertices += count;
      summary->words.n_triangles += brres_primitive_count_triangles (command->draw.kind, count);
    } else if (command->action != BRRES_LIST_PASS) {
      guint16 id = (guint16) command->load.matrix_id;
      g_array_append_val (ids, id);
    }
  }
  g_array_sort (ids, compare_ids);
  for (guint i = 0; i < ids->len; i++)
    if (i == 0 || g_array_index (ids, guint16, i) != g_array_index (ids, guint16, i - 1))
      brres_append_number (summary->matrix_list, g_array_index (ids, guint16, i), sizeof (guint16));
}

/* NULL if the layout does not fit in its registers. */
static BrresObjectSummary *summarise (const BrresObjectData *object) {
  g_autoptr (BrresObjectSummary) summary = summary_new (object->matrix_id);
  summarise_commands (summary, &object->primitives);
  return summarise_layout (summary, object->primitives.layout) ? g_steal_pointer (&summary) : NULL;
}

/* Reading */

/* The bytes of the matrix list, without its count. Empty if it lies outside the model. */
static BrresSpan find_matrix_list (const BrresRecord *object) {
  gint64 at = brres_record_follow (object, BRRES_TAG_MATRICES, 0);
  gint64 size = (gint64) sizeof (guint16) * brres_u32 (object->span, at);
  if (!at || !brres_span_holds (object->span, at + BRRES_WORD_SIZE, size))
    return (BrresSpan){ 0 };
  return (BrresSpan){ object->span.data + at + BRRES_WORD_SIZE, size };
}

/* Sets `*at` to the start of a display list, and `*span` to the model up to its end. */
static gboolean find_list (const BrresRecord *object, BrresObjectList which, BrresSpan *span,
                           gint64 *at) {
  BrresRecord list = brres_object_get_list (object, which);
  gint64 size = brres_record_get (&list, BRRES_TAG_COUNT);
  *at = brres_record_follow (&list, BRRES_TAG_DATA, 0);
  *span = (BrresSpan){ object->span.data, *at + size };
  return *at && brres_span_holds (object->span, *at, size);
}

static void keep_odd_summary (BrresObjectData *object, const BrresRecord *record, BrresSpan setup) {
  g_autoptr (BrresObjectSummary) implied = summarise (object);
  g_autoptr (BrresObjectSummary) stored = summary_new (object->matrix_id);
  map_summary (&(BrresFieldMapper){ .record = *record }, stored);
  BrresSpan listed = find_matrix_list (record);
  brres_append (stored->matrix_list, listed);
  gint64 gap = listed.data ? setup.data - (listed.data + listed.size) : 0;
  if (gap > 0 && gap < BRRES_GPU_ALIGNMENT)
    memcpy (stored->padding, setup.data - gap, gap);
  brres_append (stored->setup_list, setup);
  if (same_summary (stored, implied))
    return;
  object->odd_summary = g_steal_pointer (&stored);
  object->implied_summary = g_steal_pointer (&implied);
}

gboolean brres_object_read (BrresObjectData *object, const BrresPart *model, guint entry,
                            GError **error) {
  BrresRecord record = brres_subfile_find_entry (model, BRRES_GROUP_OBJECTS, entry);
  *object = (BrresObjectData){ 0 };
  if (!brres_record_is_whole (&record))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("it lies outside the model"));
  for (guint slot = 0; slot < BRRES_N_ARRAY_SLOTS; slot++)
    object->arrays[slot] = BRRES_NO_ARRAY;
  map_object (&(BrresFieldMapper){ .record = record }, object);

  BrresSpan span;
  gint64 at;
  BrresGpu gpu = { 0 };
  if (!find_list (&record, BRRES_SETUP_LIST, &span, &at))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("its setup list lies outside the model"));
  BrresSpan setup = { span.data + at, span.size - at };
  if (!brres_gpu_set_up (&gpu, setup))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("its setup list is damaged"));
  if (!find_list (&record, BRRES_PRIMITIVE_LIST, &span, &at))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("its primitives lie outside the model"));

  BrresVertexLayout layout = { 0 };
  brres_vertex_layout_map (BRRES_DECODER, gpu.cp, 0, &layout);
  brres_primitive_list_init (&object->primitives, &layout);
  if (!brres_primitive_list_decode (&object->primitives, span, at, error))
    return FALSE;
  keep_odd_summary (object, &record, setup);
  return TRUE;
}

void brres_object_clear (BrresObjectData *object) {
  brres_primitive_list_clear (&object->primitives);
  g_clear_pointer (&object->odd_summary, summary_free);
  g_clear_pointer (&object->implied_summary, summary_free);
}

void brres_object_scan (const BrresRecord *object, BrresObjectScan *scan) {
  BrresSpan listed = find_matrix_list (object);
  for (gint64 at = 0; at < (gint64) listed.size; at += (gint64) sizeof (guint16))
    scan->on_listed (brres_u16 (listed, at), scan->data);

  BrresGpu gpu = { 0 };
  for (BrresObjectList which = 0; which < BRRES_N_OBJECT_LISTS; which++) {
    BrresSpan span;
    gint64 at;
    scan->stuck_at[which] = 0;
    if (!find_list (object, which, &span, &at))
      continue;
    for (gint64 size; at < (gint64) span.size; at += size) {
      size = span.data[at] == BRRES_GX_NOTHING ? 1 : brres_gpu_step (&gpu, span, at);
      if (size == 0) {
        scan->stuck_at[which] = at;
        break;
      }
      if (which == BRRES_PRIMITIVE_LIST && brres_gx_is_matrix_load (span.data[at]))
        scan->on_loaded (brres_u16 (span, at + 1), scan->data);
    }
  }
}

/* Writing */

static void add_list (BrresBlock *block, const BrresRecord *object, BrresObjectList which,
                      const GByteArray *commands, gsize least_buffer_size) {
  GByteArray *out = block->bytes;
  BrresRecord list = brres_object_get_list (object, which);
  gsize start = brres_align (out->len, BRRES_GPU_ALIGNMENT);
  gsize buffer_size = MAX (least_buffer_size, brres_align (commands->len, BRRES_GPU_ALIGNMENT));
  brres_record_put (&list, out, BRRES_TAG_SIZE, 0, (gint64) buffer_size);
  brres_record_put (&list, out, BRRES_TAG_COUNT, 0, commands->len);
  brres_record_put (&list, out, BRRES_TAG_DATA, 0, (gint64) start - list.at);
  brres_pad_to (out, start);
  brres_append (out, (BrresSpan){ commands->data, commands->len });
  brres_pad_to (out, start + buffer_size);
}

BrresBlock *brres_object_encode (const BrresObjectData *object, guint version, GError **error) {
  g_autoptr (GByteArray) primitives = g_byte_array_new ();
  if (!brres_primitive_list_encode (&object->primitives, primitives, error))
    return NULL;
  g_autoptr (BrresBlock) block = brres_block_new (BRRES_GPU_ALIGNMENT);
  GByteArray *out = block->bytes;
  BrresRecord record =
      brres_block_add_record (block, brres_entry_struct (BRRES_MDL0, BRRES_GROUP_OBJECTS), version);
  BrresFieldMapper fields = { record, out, FALSE };
  BrresObjectData copy = *object;
  map_object (&fields, &copy);
  g_autoptr (BrresObjectSummary) implied = summarise (object);
  if (!implied || fields.overflows) {
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("A value of the object is out of range"));
    return NULL;
  }
  gboolean keeps_odd_summary =
      object->odd_summary && same_summary (implied, object->implied_summary);
  BrresObjectSummary *summary = keeps_odd_summary ? object->odd_summary : implied;
  map_summary (&fields, summary);

  brres_record_put (&record, out, BRRES_TAG_MATRICES, 0, out->len);
  brres_append_number (out, summary->matrix_list->len / sizeof (guint16), BRRES_WORD_SIZE);
  brres_append (out, (BrresSpan){ summary->matrix_list->data, summary->matrix_list->len });
  brres_append (
      out, (BrresSpan){ summary->padding, brres_align (out->len, BRRES_GPU_ALIGNMENT) - out->len });
  add_list (block, &record, BRRES_SETUP_LIST, summary->setup_list, SETUP_BUFFER_SIZE);
  add_list (block, &record, BRRES_PRIMITIVE_LIST, primitives, 0);
  brres_record_put (&record, out, BRRES_TAG_SIZE, 0, out->len);
  return g_steal_pointer (&block);
}
