/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/array.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  TANGENTS_IN_ONE_VALUE = 1, /* as `components` of normals */
};

BrresGroupKind brres_array_slot_get_kind (guint slot) {
  if (slot >= BRRES_N_ATTRIBUTES)
    return BRRES_GROUP_FUR_VECTORS + slot - BRRES_N_ATTRIBUTES;
  if (slot >= BRRES_ATTRIBUTE_UV)
    return BRRES_GROUP_UVS;
  return BRRES_GROUP_VERTICES + MIN (slot, BRRES_ATTRIBUTE_COLOUR);
}

BrresStoredArray brres_array_locate (const BrresPart *model, BrresGroupKind kind, guint entry) {
  BrresRecord record = brres_subfile_find_entry (model, kind, entry);
  return (BrresStoredArray){ brres_record_follow (&record, BRRES_TAG_DATA, 0),
                             brres_record_get (&record, BRRES_TAG_STRIDE),
                             brres_record_get (&record, BRRES_TAG_COUNT) };
}

static void map_array (BrresFieldMapper *fields, BrresArrayData *array) {
  brres_map_field (fields, BRRES_TAG_COMPONENTS, 0, &array->components);
  brres_map_field (fields, BRRES_TAG_FORMAT, 0, &array->format.type);
  brres_map_field (fields, BRRES_TAG_FRACTION_BITS, 0, &array->format.fraction_bits);
  brres_map_field (fields, BRRES_TAG_PADDING, 0, &array->padding);
  for (guint corner = 0; corner < 2; corner++)
    brres_map_floats (fields, BRRES_TAG_BOX, corner, array->box[corner]);
}

static BrresAttributeFormat choose_format (const BrresArrayData *array, guint stride) {
  BrresAttribute attribute = BRRES_ATTRIBUTE_POSITION;
  while (brres_array_slot_get_kind (attribute) != array->kind)
    attribute++;
  guint type = array->format.type;
  guint fraction_bits = array->format.fraction_bits;
  BrresAttributeFormat longer = brres_attribute_format (attribute, TRUE, type, fraction_bits);
  gboolean is_long = array->components != 0;
  if (attribute == BRRES_ATTRIBUTE_NORMAL)
    is_long =
        array->components == TANGENTS_IN_ONE_VALUE && stride >= brres_attribute_size (&longer);
  return brres_attribute_format (attribute, is_long, type, fraction_bits);
}

gboolean brres_array_read (BrresArrayData *array, const BrresPart *model, BrresGroupKind kind,
                           guint entry, GError **error) {
  *array = (BrresArrayData){ kind, .values = g_array_new (FALSE, FALSE, sizeof (float)) };
  g_return_val_if_fail (kind >= BRRES_GROUP_VERTICES && kind <= BRRES_GROUP_UVS, FALSE);
  BrresRecord record = brres_subfile_find_entry (model, kind, entry);
  BrresStoredArray stored = brres_array_locate (model, kind, entry);
  map_array (&(BrresFieldMapper){ .record = record }, array);
  array->format = choose_format (array, stored.stride);
  guint size = brres_attribute_size (&array->format);
  gint64 values_end = stored.at + (gint64) stored.stride * stored.count;
  if (!stored.at || !brres_span_holds (record.span, stored.at, values_end - stored.at))
    return brres_fail (error, BRRES_ERROR_DAMAGED,
                       _ ("The %s at 0x%X runs past the end of its model"),
                       brres_group_kind_noun (kind), (guint) record.at);
  if (size == 0 || size > stored.stride)
    return brres_fail (
        error, BRRES_ERROR_DAMAGED,
        _ ("The %s at 0x%X has a type that does not exist or does not suit its stride"),
        brres_group_kind_noun (kind), (guint) record.at);

  array->gap = stored.stride - size;
  g_array_set_size (array->values, stored.count * array->format.n_components);
  for (guint i = 0; i < stored.count; i++)
    brres_attribute_decode (&array->format, record.span.data + stored.at + i * stored.stride,
                            &g_array_index (array->values, float, i * array->format.n_components));
  gint64 end = record.at + brres_record_get (&record, BRRES_TAG_SIZE);
  if (end > values_end && brres_span_holds (record.span, end, 0)) {
    gsize tail_size = brres_span_trim (record.span, values_end, end) - values_end;
    array->tail = tail_size ? g_bytes_new (record.span.data + values_end, tail_size) : NULL;
  }
  return TRUE;
}

void brres_array_clear (BrresArrayData *array) {
  g_clear_pointer (&array->values, g_array_unref);
  g_clear_pointer (&array->tail, g_bytes_unref);
}

void brres_array_fit_box (BrresArrayData *array) {
  guint n_components = array->format.n_components;
  memset (array->box, 0, sizeof array->box);
  for (guint i = 0; i < brres_array_count (array); i++) {
    for (guint axis = 0; axis < MIN (n_components, 3); axis++) {
      float value = g_array_index (array->values, float, i *n_components + axis);
      array->box[0][axis] = i == 0 ? value : fminf (array->box[0][axis], value);
      array->box[1][axis] = i == 0 ? value : fmaxf (array->box[1][axis], value);
    }
  }
}

BrresBlock *brres_array_encode (const BrresArrayData *array, guint version, GError **error) {
  guint count = brres_array_count (array);
  guint stride = brres_attribute_size (&array->format) + array->gap;
  if (count > G_MAXUINT16) {
    brres_fail (error, BRRES_ERROR_LIMIT, _ ("An array is limited to %u values"), G_MAXUINT16);
    return NULL;
  }
  g_autoptr (BrresBlock) block = brres_block_new (BRRES_GPU_ALIGNMENT);
  GByteArray *out = block->bytes;
  BrresRecord record =
      brres_block_add_record (block, brres_entry_struct (BRRES_MDL0, array->kind), version);
  BrresFieldMapper fields = { record, out, FALSE };
  BrresArrayData copy = *array;
  map_array (&fields, &copy);
  brres_map_field (&fields, BRRES_TAG_STRIDE, 0, &stride);
  brres_map_field (&fields, BRRES_TAG_COUNT, 0, &count);
  brres_pad_to (out, brres_align (out->len, BRRES_GPU_ALIGNMENT));
  brres_record_put (&record, out, BRRES_TAG_DATA, 0, out->len);
  for (guint i = 0; i < count && !fields.overflows; i++) {
    const float *value = &g_array_index (array->values, float, i * array->format.n_components);
    fields.overflows = !brres_attribute_encode (&array->format, value, out);
    brres_pad_to (out, out->len + array->gap);
  }
  if (fields.overflows) {
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("A value of the %s does not fit in its format"),
                brres_group_kind_noun (array->kind));
    return NULL;
  }
  brres_append (out, brres_span_of (array->tail));
  brres_pad_to (out, brres_align (out->len, BRRES_GPU_ALIGNMENT));
  brres_record_put (&record, out, BRRES_TAG_SIZE, 0, out->len);
  return g_steal_pointer (&block);
}
