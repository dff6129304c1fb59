/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an MDL0 holds beyond the fixed parts of its structures. */

#include "format/brres/subfile/byte-code.h"
#include "format/brres/subfile/walk.h"

#include <glib/gi18n.h>

static void walk_byte_code (BrresWalk *walk, BrresSpan span, gint64 start) {
  gint64 at = start;
  for (gint64 size; (size = brres_byte_code_size (span, at)) > 1;)
    at += size;
  if (brres_walk_bytes (walk, "byte code", start, at + 1 - start) &&
      brres_u8 (span, at) != BRRES_OP_END)
    brres_walk_fault (walk, BRRES_PROBLEM_BYTE_CODE, _ ("Unknown byte code %u at 0x%X"),
                      brres_u8 (span, at), (guint) at);
}

static void walk_counted (BrresWalk *walk, const char *label, gint64 at, gint64 element_size) {
  if (at)
    brres_walk_bytes (walk, label, at, 4 + element_size * brres_u32 (walk->header.span, at));
}

static void walk_link_list (BrresWalk *walk, BrresSpan span, gint64 at) {
  static const BrresField link = { .label = "link", .type = BRRES_FIELD_OFFSET, .optional = 1 };
  gint64 size = 4 + 8 * (gint64) brres_u32 (span, at);
  if (brres_walk_bytes (walk, "link list", at, size))
    for (gint64 field = at + 4; field < at + size; field += 4)
      brres_walk_field (walk, &link, field, 4, at);
}

static void walk_layers (BrresWalk *walk, const BrresRecord *material) {
  guint32 count = brres_record_get (material, BRRES_TAG_COUNT);
  BrresRecord layer = brres_material_get_layer (material, 0);
  if (count > BRRES_MAX_LAYERS || (count && !layer.at)) {
    brres_walk_fault (walk, BRRES_PROBLEM_BAD_VALUE,
                      _ ("The material claims %u layers, which it cannot have"), count);
    return;
  }
  for (guint i = 0; i < count && brres_walk_record (walk, &layer); i++)
    layer.at += brres_record_size (&layer);
}

static void walk_object (BrresWalk *walk, const BrresRecord *object) {
  for (BrresObjectList which = 0; which < BRRES_N_OBJECT_LISTS; which++) {
    BrresRecord list = brres_object_get_list (object, which);
    brres_walk_record (walk, &list);
    brres_walk_bytes (walk, "display list", brres_record_follow (&list, BRRES_TAG_DATA, 0),
                      brres_record_get (&list, BRRES_TAG_SIZE));
  }
  walk_counted (walk, "matrix list", brres_record_follow (object, BRRES_TAG_MATRICES, 0), 2);
}

/* From `start` to the end that the structure's size gives. */
static void walk_rest (BrresWalk *walk, const char *label, const BrresRecord *record,
                       gint64 start) {
  gint64 end = record->at + brres_record_get (record, BRRES_TAG_SIZE);
  if (brres_span_holds (record->span, end, 0)) /* else the size field is at fault */
    brres_walk_bytes (walk, label, start, end - start);
}

void brres_walk_model_entry (BrresWalk *walk, const BrresRecord *record) {
  BrresGroupKind kind = walk->group->kind;
  if (kind == BRRES_GROUP_MATERIALS)
    walk_layers (walk, record);
  if (!walk->visitor->deep)
    return;
  if (kind == BRRES_GROUP_DEFINITIONS)
    walk_byte_code (walk, record->span, record->at);
  else if (kind == BRRES_GROUP_TEXTURE_LINKS || kind == BRRES_GROUP_PALETTE_LINKS)
    walk_link_list (walk, record->span, record->at);
  else if (kind == BRRES_GROUP_OBJECTS)
    walk_object (walk, record);
  else if (kind == BRRES_GROUP_SHADERS)
    walk_rest (walk, "shader display list", record, record->at + brres_record_size (record));
  else if (kind == BRRES_GROUP_MATERIALS)
    brres_walk_bytes (walk, "material display list",
                      brres_record_follow (record, BRRES_TAG_DATA, 0), BRRES_MATERIAL_LIST_SIZE);
  else if (kind >= BRRES_GROUP_VERTICES && kind <= BRRES_GROUP_FUR_LAYERS)
    walk_rest (walk, "array data", record, brres_record_follow (record, BRRES_TAG_DATA, 0));
}

void brres_walk_model (BrresWalk *walk) {
  BrresRecord info = brres_model_get_info (walk->header);
  if (brres_walk_record (walk, &info) && walk->visitor->deep)
    walk_counted (walk, "matrix table", brres_record_follow (&info, BRRES_TAG_MATRICES, 0), 4);
}
