/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds, reads and writes the fields of a structure by its table in layout.c. */

#include "format/brres/subfile/layout.h"
#include "format/gx/numbers.h"

static guint32 read_integer (BrresSpan span, gint64 at, guint size) {
  if (size == 1)
    return brres_u8 (span, at);
  return size == 2 ? brres_u16 (span, at) : brres_u32 (span, at);
}

static void write_integer (GByteArray *out, gint64 at, guint size, gint64 value) {
  if (!brres_span_holds ((BrresSpan){ out->data, out->len }, at, size))
    return;
  for (guint i = size; i-- > 0; value >>= 8)
    out->data[at + i] = (guint8) value;
}

static gint64 field_extent (const BrresField *field, guint version) {
  return brres_field_in_version (field, version) ? field->size * (field->repeats + 1) : 0;
}

gint64 brres_record_size (const BrresRecord *record) {
  gint64 size = 0;
  for (const BrresField *field = record->layout->fields; field->type; field++)
    size += field_extent (field, record->version);
  return size;
}

gboolean brres_record_is_whole (const BrresRecord *record) {
  return brres_span_holds (record->span, record->at, brres_record_size (record));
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
  return field ? read_integer (record->span, at, field->size) : 0;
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
  if (field)
    write_integer (out, at, field->size, value);
}

BrresRecord brres_record_other (const BrresRecord *record, const BrresStruct *layout, gint64 at) {
  return (BrresRecord){ record->span, layout, record->version, at };
}

gint64 brres_record_group_at (const BrresRecord *record, BrresGroupKind kind) {
  gint64 at = record->at;
  for (const BrresField *field = record->layout->fields; field->type; field++) {
    if (field->type == BRRES_FIELD_GROUP && field->detail == kind &&
        brres_field_in_version (field, record->version))
      return at;
    at += field_extent (field, record->version);
  }
  return -1;
}

void brres_map_field (BrresFieldMapper *mapper, BrresTag tag, guint n, guint *member) {
  gint64 at;
  const BrresField *field = find_field (&mapper->record, tag, n, &at);
  if (!field)
    return;
  if (mapper->out) {
    write_integer (mapper->out, at, field->size, *member);
    mapper->overflows |= (guint64) *member >> 8 * field->size != 0;
  } else {
    *member = read_integer (mapper->record.span, at, field->size);
  }
}

void brres_map_floats (BrresFieldMapper *mapper, BrresTag tag, guint n, float *members) {
  gint64 at;
  const BrresField *field = find_field (&mapper->record, tag, n, &at);
  for (guint i = 0; field && i < field->size / sizeof (float); i++, at += (gint64) sizeof (float)) {
    if (mapper->out)
      write_integer (mapper->out, at, sizeof (float), brres_float_to_bits (members[i]));
    else
      members[i] = brres_f32 (mapper->record.span, at);
  }
}

void brres_map_bytes (BrresFieldMapper *mapper, BrresTag tag, guint8 *members) {
  gint64 at;
  const BrresField *field = find_field (&mapper->record, tag, 0, &at);
  if (field && mapper->out)
    memcpy (mapper->out->data + at, members, field->size);
  else if (field && brres_span_holds (mapper->record.span, at, field->size))
    memcpy (members, mapper->record.span.data + at, field->size);
}
