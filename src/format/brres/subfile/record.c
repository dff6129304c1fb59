/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/subfile/layout.h"

static gint64 field_extent (const BrresField *field, guint version) {
  return brres_field_in_version (field, version) ? field->size * (field->repeats + 1) : 0;
}

gint64 brres_record_size (const BrresRecord *record) {
  gint64 size = 0;
  for (const BrresField *field = record->layout->fields; field->type; field++)
    size += field_extent (field, record->version);
  return size;
}

static const BrresField *find_field (const BrresRecord *record, BrresTag tag, guint n, gint64 *at) {
  *at = record->at;
  for (const BrresField *field = record->layout->fields; field->type; field++) {
    if (field->tag == tag && brres_field_in_version (field, record->version)) {
      if (n <= field->repeats) {
        *at += n * field->size;
        return field;
      }
      n -= field->repeats + 1;
    }
    *at += field_extent (field, record->version);
  }
  *at = -1;
  return NULL;
}

gint64 brres_record_field_at (const BrresRecord *record, BrresTag tag, guint n) {
  gint64 at;
  find_field (record, tag, n, &at);
  return at;
}

guint32 brres_record_get_nth (const BrresRecord *record, BrresTag tag, guint n) {
  gint64 at;
  const BrresField *field = find_field (record, tag, n, &at);
  if (!field)
    return 0;
  if (field->size == 1)
    return brres_u8 (record->span, at);
  return field->size == 2 ? brres_u16 (record->span, at) : brres_u32 (record->span, at);
}

guint32 brres_record_get (const BrresRecord *record, BrresTag tag) {
  return brres_record_get_nth (record, tag, 0);
}

gint64 brres_record_follow (const BrresRecord *record, BrresTag tag, guint n) {
  gint64 at;
  const BrresField *field = find_field (record, tag, n, &at);
  gint64 offset = field ? brres_s32 (record->span, at) : 0;
  return offset ? record->at + field->base + offset : 0;
}

void brres_record_put (const BrresRecord *record, GByteArray *out, BrresTag tag, guint n,
                       gint64 value) {
  gint64 at;
  const BrresField *field = find_field (record, tag, n, &at);
  if (!field || !brres_span_holds ((BrresSpan){ out->data, out->len }, at, field->size))
    return;
  for (guint i = field->size; i-- > 0; value >>= 8)
    out->data[at + i] = (guint8) value;
}

BrresRecord brres_record_other (const BrresRecord *record, const BrresStruct *layout, gint64 at) {
  return (BrresRecord){ record->span, layout, record->version, at };
}
