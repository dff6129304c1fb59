/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The fields of a BRRES or a standalone subfile. */

#include "format/brres/archive.h"
#include "format/brres/subfile/walk.h"
#include "model/inspect/byte-map-private.h"

#include <glib/gi18n.h>

enum {
  WORD_SIZE = 4,
  ROW_FLAG = 2,
};

typedef struct {
  BrresMapper *mapper;
  const BrresItem *item;
  const BrresPart *written;
  gint64 start;
  const BrresGroup *group; /* the last that owned a field, and its item */
  const BrresItem *group_item;
  guint next_group, next_name;
} Visit;

static const BrresItem *find_item (const BrresMapper *mapper, BrresUid uid) {
  return brres_snapshot_find (mapper->map->snapshot, uid);
}

static void add_offset (BrresMapper *mapper, const char *label, gint64 at, gint64 base) {
  gint64 offset = brres_s32 (mapper->span, at);
  brres_mapper_add_pointer (mapper, BRRES_BYTES_OFFSET, label, at, WORD_SIZE,
                            offset ? base + offset : -1);
  if (offset && !brres_span_holds (mapper->span, base + offset, 0))
    brres_mapper_add_fault (mapper, NULL, at, WORD_SIZE);
}

static void add_name (BrresMapper *mapper, const char *label, gint64 at, gint64 base,
                      gboolean readable) {
  gint64 pointer = brres_s32 (mapper->span, at);
  gint64 text = pointer ? base + pointer : -1;
  brres_mapper_add_pointer (mapper, BRRES_BYTES_NAME_POINTER, label, at, WORD_SIZE, text);
  BrresByteRange string = brres_measure_string (mapper->span, text);
  if (!readable || string.size == 0 || !g_hash_table_add (mapper->strings, GSIZE_TO_POINTER (text)))
    return;
  brres_mapper_add (mapper, BRRES_BYTES_SIZE, N_ ("string length"), string.start, WORD_SIZE);
  brres_mapper_add (mapper, BRRES_BYTES_STRING, N_ ("string"), text,
                    (gint64) brres_align (string.size, WORD_SIZE) - WORD_SIZE);
}

static void add_link (BrresMapper *mapper, const char *label, gint64 at, const BrresGroup *group,
                      gint64 group_at) {
  guint node = brres_u16 (mapper->span, at);
  brres_mapper_add_pointer (mapper, BRRES_BYTES_LINK, label, at, sizeof (guint16),
                            node < group->n_nodes ? group_at + (gint64) brres_group_size (node)
                                                  : -1);
}

static void add_group (BrresMapper *mapper, const BrresGroup *group, gint64 at) {
  const BrresItem *item = find_item (mapper, group->uid);
  brres_mapper_set_extent (mapper, &group->uid, at, (gint64) brres_group_size (group->n_nodes));
  brres_mapper_set_owner (mapper, (BrresTarget){ item, 0 });
  brres_mapper_add (mapper, BRRES_BYTES_SIZE, N_ ("group size"), at, WORD_SIZE);
  brres_mapper_add (mapper, BRRES_BYTES_SIZE, N_ ("entry count"), at + WORD_SIZE, WORD_SIZE);
  for (guint node = 0; node < group->n_nodes; node++) {
    gint64 row = at + (gint64) brres_group_size (node);
    brres_mapper_set_owner (mapper, (BrresTarget){ item, node });
    brres_mapper_add (mapper, BRRES_BYTES_ID, N_ ("ID"), row, sizeof (guint16));
    brres_mapper_add (mapper, BRRES_BYTES_INTEGER, N_ ("flag"), row + ROW_FLAG, sizeof (guint16));
    add_link (mapper, N_ ("left link"), row + BRRES_ROW_LEFT, group, at);
    add_link (mapper, N_ ("right link"), row + BRRES_ROW_RIGHT, group, at);
    add_name (mapper, N_ ("name"), row + BRRES_ROW_NAME, at, !group->slots[node].unreadable);
    add_offset (mapper, N_ ("data"), row + BRRES_ROW_DATA, at);
  }
}

static const BrresGroup *on_group (BrresWalk *walk, gint64 at, BrresGroupKind kind G_GNUC_UNUSED) {
  Visit *visit = walk->data;
  const BrresGroup *group = brres_subfile_group_at (visit->item->part, at, &visit->next_group);
  if (!group || brres_progress_is_cancelled (visit->mapper->progress))
    return NULL;
  add_group (visit->mapper, group, visit->start + at);
  return group;
}

static BrresTarget get_owner (Visit *visit, const BrresWalk *walk) {
  if (!walk->group)
    return (BrresTarget){ visit->item, 0 };
  if (walk->group != visit->group) {
    visit->group = walk->group;
    visit->group_item = find_item (visit->mapper, walk->group->uid);
  }
  return (BrresTarget){ visit->group_item, walk->entry };
}

static BrresByteKind kind_of_value (const BrresField *field) {
  if (field->type == BRRES_FIELD_SIZE || field->tag == BRRES_TAG_SIZE)
    return BRRES_BYTES_SIZE;
  if (field->type == BRRES_FIELD_FLOAT)
    return BRRES_BYTES_FLOAT;
  return field->type == BRRES_FIELD_BYTES ? BRRES_BYTES_DATA : BRRES_BYTES_INTEGER;
}

static gboolean lands_on_string (Visit *visit, gint64 at) {
  if (brres_u32 (visit->mapper->span, visit->start + at) == 0)
    return FALSE;
  const BrresNameField *name = brres_subfile_name_at (visit->written, at, &visit->next_name);
  return name && name->name;
}

static void on_field (BrresWalk *walk, const BrresField *field, gint64 at, gint64 size,
                      gint64 base) {
  Visit *visit = walk->data;
  BrresMapper *mapper = visit->mapper;
  brres_mapper_set_owner (mapper, get_owner (visit, walk));
  if (at < BRRES_SUBFILE_HEADER_SIZE)
    return; /* every subfile has that much, known version or not */
  if (field->type == BRRES_FIELD_NAME)
    add_name (mapper, field->label, visit->start + at, visit->start + base,
              lands_on_string (visit, at));
  else if (field->type >= BRRES_FIELD_BACK)
    add_offset (mapper, field->label, visit->start + at, visit->start + base);
  else
    brres_mapper_add (mapper, kind_of_value (field), field->label, visit->start + at, size);
}

static void on_fault (BrresWalk *walk G_GNUC_UNUSED, BrresProblemCode code G_GNUC_UNUSED,
                      const char *message G_GNUC_UNUSED) {
}

static void add_pool (BrresMapper *mapper, const BrresPool *pool, gint64 base) {
  brres_mapper_add (mapper, BRRES_BYTES_DATA, N_ ("unused strings"), base + pool->start,
                    (gint64) pool->end - pool->start);
}

static void add_image_data (BrresMapper *mapper, const BrresPart *written) {
  BrresRecord header = brres_subfile_get_header (written);
  gint64 at = brres_record_follow (&header, BRRES_TAG_DATA, 0);
  gint64 size = written->payload ? (gint64) g_bytes_get_size (written->payload)
                                 : (gint64) header.span.size - at;
  if (at > 0)
    brres_mapper_add (mapper, BRRES_BYTES_DATA,
                      written->type == BRRES_TEX0 ? N_ ("pixels") : N_ ("colours"),
                      written->origin + at, size);
}

static void add_subfile (BrresMapper *mapper, const BrresItem *item, const BrresPart *written) {
  static const BrresVisitor visitor = { TRUE, on_group, on_field, on_fault };
  gint64 start = written->origin;
  brres_mapper_add (mapper, BRRES_BYTES_MAGIC, N_ ("magic"), start, WORD_SIZE);
  brres_mapper_add (mapper, BRRES_BYTES_SIZE, N_ ("size"), start + BRRES_SUBFILE_SIZE, WORD_SIZE);
  brres_mapper_add (mapper, BRRES_BYTES_INTEGER, N_ ("version"), start + BRRES_SUBFILE_VERSION,
                    WORD_SIZE);
  add_offset (mapper, N_ ("offset to the archive"), start + BRRES_SUBFILE_BACK, start);
  add_pool (mapper, &written->own_pool, start);
  if (written->type == BRRES_N_TYPES || !brres_type_has_version (written->type, written->version))
    return;
  if (written->type == BRRES_TEX0 || written->type == BRRES_PLT0)
    add_image_data (mapper, written);
  brres_walk (brres_span_of (written->bytes), &visitor,
              &(Visit){ mapper, item, written, .start = start });
}

static void add_file (BrresMapper *mapper, const BrresItem *item, const BrresPart *written) {
  brres_mapper_set_owner (mapper, (BrresTarget){ item, 0 });
  brres_mapper_set_extent (mapper, &item->part->uid, written->origin, written->room);
  if (written->kind == BRRES_PART_SUBFILE)
    add_subfile (mapper, item, written);
  else
    brres_mapper_add (mapper, BRRES_BYTES_DATA, N_ ("file"), written->origin, written->room);
}

static void add_folder (BrresMapper *mapper, const BrresPart *folder, const BrresPart *written) {
  if (brres_part_is_folder (folder))
    add_group (mapper, brres_part_group (folder, 0), brres_part_group (written, 0)->at);
  for (guint i = 0; i < MIN (folder->children->len, written->children->len); i++) {
    const BrresPart *child = brres_part_child (folder, i);
    const BrresPart *place = brres_part_child (written, i);
    if (child->kind == BRRES_PART_FOLDER && place->kind == BRRES_PART_FOLDER) {
      const BrresGroup *group = brres_part_group (place, 0);
      brres_mapper_set_extent (mapper, &child->uid, group->at,
                               (gint64) brres_group_size (group->n_nodes));
      add_folder (mapper, child, place);
    } else if (brres_progress_update (mapper->progress, place->origin, mapper->span.size, NULL)) {
      add_file (mapper, find_item (mapper, child->uid), place);
    }
  }
}

void brres_mapper_add_header (BrresMapper *mapper) {
  static const struct {
    guint8 at, size, kind;
    const char *label;
  } fields[] = {
    { 0, 4, BRRES_BYTES_MAGIC, N_ ("magic") },
    { BRRES_ARCHIVE_BYTE_ORDER, 2, BRRES_BYTES_MAGIC, N_ ("byte order mark") },
    { BRRES_ARCHIVE_BYTE_ORDER + 2, 2, BRRES_BYTES_INTEGER, N_ ("version") },
    { BRRES_ARCHIVE_SIZE, 4, BRRES_BYTES_SIZE, N_ ("file size") },
    { BRRES_ARCHIVE_SECTIONS, 2, BRRES_BYTES_SIZE, N_ ("section count") },
    { BRRES_ROOT_SECTION, 4, BRRES_BYTES_MAGIC, N_ ("root tag") },
    { BRRES_ROOT_SIZE, 4, BRRES_BYTES_SIZE, N_ ("root section size") },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    brres_mapper_add (mapper, fields[i].kind, fields[i].label, fields[i].at, fields[i].size);
  brres_mapper_add_pointer (mapper, BRRES_BYTES_OFFSET, N_ ("root section"), BRRES_ARCHIVE_ROOT_AT,
                            sizeof (guint16), brres_u16 (mapper->span, BRRES_ARCHIVE_ROOT_AT));
}

void brres_mapper_add_archive (BrresMapper *mapper, const BrresItem *item,
                               const BrresPart *written) {
  if (written->kind == BRRES_PART_ARCHIVE)
    brres_mapper_add_header (mapper);
  add_pool (mapper, &written->pool, 0);
  add_pool (mapper, &written->own_pool, 0);
  add_folder (mapper, item->part, written);
}
