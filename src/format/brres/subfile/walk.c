/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/subfile/walk.h"

#include <glib/gi18n.h>

static void walk_group (BrresWalk *walk, gint64 at, BrresGroupKind kind);

void brres_walk_fault (BrresWalk *walk, BrresProblemCode code, const char *format, ...) {
  if (!walk->visitor->fault)
    return;
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  walk->visitor->fault (walk, code, message);
}

static gboolean require (BrresWalk *walk, const char *label, gint64 at, gint64 size) {
  if (brres_span_holds (walk->header.span, at, size))
    return TRUE;
  brres_walk_fault (walk, BRRES_PROBLEM_OUT_OF_BOUNDS,
                    _ ("The %s at 0x%X (%u bytes) lies outside the subfile, which ends at 0x%zX"),
                    label, (guint) at, (guint) size, walk->header.span.size);
  return FALSE;
}

gboolean brres_walk_field (BrresWalk *walk, const BrresField *field, gint64 at, gint64 size,
                           gint64 base) {
  if (!require (walk, field->label, at, size))
    return FALSE;
  walk->visitor->field (walk, field, at, size, base);
  return TRUE;
}

gboolean brres_walk_bytes (BrresWalk *walk, const char *label, gint64 at, gint64 size) {
  const BrresField field = { .label = label, .type = BRRES_FIELD_BYTES };
  return brres_walk_field (walk, &field, at, size, at);
}

gint64 brres_walk_offset (BrresWalk *walk, const char *label, gint64 at, gint64 base) {
  const BrresField field = { .label = label, .type = BRRES_FIELD_OFFSET, .detail = 4 };
  gint64 offset = brres_s32 (walk->header.span, at);
  return brres_walk_field (walk, &field, at, 4, base) && offset ? base + offset : 0;
}

static void walk_user_item (BrresWalk *walk, const BrresRecord *item) {
  static const BrresField text = {
    .label = "text", .type = BRRES_FIELD_NAME, .detail = BRRES_ROLE_TEXT, .optional = 1
  };
  static const BrresField values = { .label = "values", .type = BRRES_FIELD_OFFSET, .optional = 1 };
  gint64 at = brres_record_field_at (item, BRRES_TAG_DATA, 0);
  gint64 offset = brres_s32 (item->span, at);
  gint64 size = 4 * (gint64) brres_record_get (item, BRRES_TAG_COUNT);
  if (brres_record_get (item, BRRES_TAG_FORMAT) == BRRES_USER_DATA_STRING) {
    size = brres_record_get (item, BRRES_TAG_SIZE) - offset;
    if (offset <= 0 || size <= 0) { /* else a tool kept the text inside the item */
      brres_walk_field (walk, &text, at, 4, item->at);
      return;
    }
  }
  brres_walk_field (walk, &values, at, 4, item->at);
  if (walk->visitor->deep)
    brres_walk_bytes (walk, "user data values", item->at + offset, size);
}

static void walk_scene_folder (BrresWalk *walk, gint64 at) {
  const char *name = walk->group->nodes[walk->entry].name;
  for (BrresGroupKind kind = BRRES_GROUP_LIGHT_SETS; kind <= BRRES_GROUP_CAMERAS; kind++) {
    if (strcmp (name, brres_group_kind_label (kind)) == 0) {
      walk_group (walk, at, kind);
      return;
    }
  }
  brres_walk_fault (walk, BRRES_PROBLEM_BAD_VALUE, _ ("A scene has no folder of this name"));
}

static void walk_entry (BrresWalk *walk) {
  BrresGroupKind kind = walk->group->kind;
  BrresRecord record = brres_record_other (&walk->header, brres_entry_struct (walk->type, kind),
                                           brres_group_data_at (walk->group, walk->entry));
  if (record.layout && !brres_walk_record (walk, &record))
    return;
  if (kind == BRRES_GROUP_USER_DATA)
    walk_user_item (walk, &record);
  else if (kind == BRRES_GROUP_SCENE)
    walk_scene_folder (walk, record.at);
  else if (kind == BRRES_GROUP_TRACKS && walk->visitor->deep)
    brres_walk_track (walk, &record);
  else if (walk->type == BRRES_MDL0)
    brres_walk_model_entry (walk, &record);
}

static gboolean admit_group (BrresWalk *walk, gint64 at) {
  guint n_nodes = brres_group_measure (walk->header.span, at);
  if (n_nodes == 0 && brres_group_is_overfull (walk->header.span, at)) {
    brres_walk_fault (walk, BRRES_PROBLEM_PAST_LIMIT,
                      _ ("The group at 0x%X has %u entries, past the limit of %u"), (guint) at,
                      brres_u32 (walk->header.span, at + 4), BRRES_MAX_ENTRIES);
    return FALSE;
  }
  if (n_nodes == 0) {
    brres_walk_fault (walk, BRRES_PROBLEM_OUT_OF_BOUNDS,
                      _ ("The group at 0x%X, of %u entries, does not fit in the subfile"),
                      (guint) at, brres_u32 (walk->header.span, at + 4));
    return FALSE;
  }
  if (!walk->seen_groups)
    walk->seen_groups = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_add (walk->seen_groups, GSIZE_TO_POINTER (at)))
    return FALSE;
  /* Groups that overlap could claim far more entries than the subfile has bytes for. */
  walk->rows_left -= n_nodes;
  if (walk->rows_left < 0)
    brres_walk_fault (walk, BRRES_PROBLEM_OVERLAP, _ ("The group at 0x%X overlaps others"),
                      (guint) at);
  return walk->rows_left >= 0;
}

static void walk_group (BrresWalk *walk, gint64 at, BrresGroupKind kind) {
  const BrresGroup *group = admit_group (walk, at) ? walk->visitor->group (walk, at, kind) : NULL;
  if (!group)
    return;
  const BrresGroup *outer_group = walk->group;
  guint outer_entry = walk->entry;
  walk->group = group;
  for (walk->entry = 1; walk->entry < group->n_nodes; walk->entry++)
    walk_entry (walk);
  walk->group = outer_group;
  walk->entry = outer_entry;
}

static void walk_one_field (BrresWalk *walk, const BrresRecord *record, const BrresField *field,
                            gint64 at, guint copy) {
  if (field->type >= BRRES_FIELD_KEYS && walk->visitor->deep) {
    guint32 flags = brres_record_get (record, BRRES_TAG_FLAGS);
    brres_walk_animated (walk, field, at, flags >> (field->detail + copy) & 1);
    return;
  }
  walk->visitor->field (walk, field, at, field->size, record->at + field->base);
  if (field->type != BRRES_FIELD_GROUP && field->type != BRRES_FIELD_USER_DATA)
    return;
  gint64 target = record->at + brres_s32 (record->span, at);
  if (target == record->at)
    return;
  if (field->type == BRRES_FIELD_GROUP)
    walk_group (walk, target, field->detail);
  else if (brres_walk_field (walk, &brres_user_data_size, target, 4, target))
    walk_group (walk, target + BRRES_USER_DATA_GROUP, BRRES_GROUP_USER_DATA);
}

gboolean brres_walk_record (BrresWalk *walk, const BrresRecord *record) {
  if (!require (walk, record->layout->label, record->at, brres_record_size (record)))
    return FALSE;
  gint64 at = record->at;
  for (const BrresField *field = record->layout->fields; field->type; field++) {
    if (!brres_field_in_version (field, record->version))
      continue;
    for (guint copy = 0; copy <= field->repeats; copy++, at += field->size)
      walk_one_field (walk, record, field, at, copy);
  }
  return TRUE;
}

void brres_walk (BrresSpan span, const BrresVisitor *visitor, gpointer data) {
  BrresType type = brres_type_of_magic (span, 0);
  g_return_if_fail (type < BRRES_N_TYPES);
  BrresWalk walk = {
    .visitor = visitor,
    .data = data,
    .type = type,
    .header = { span, &brres_types[type].header, brres_u32 (span, BRRES_SUBFILE_VERSION), 0 },
    .rows_left = (gint64) span.size / BRRES_ROW_SIZE,
  };
  if (brres_walk_record (&walk, &walk.header)) {
    if (type == BRRES_MDL0)
      brres_walk_model (&walk);
    else
      brres_walk_animation (&walk);
  }
  g_clear_pointer (&walk.seen_groups, g_hash_table_unref);
}
