/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/byte-map-private.h"

#include "format/brres/archive.h"
#include "model/properties/property.h"

#include <glib/gi18n.h>

enum {
  LENGTH_SIZE = 4,
  SPARE_FIELDS = 1024,
  BUCKET_SIZE = 32, /* in bytes of the file */
};

void brres_mapper_set_owner (BrresMapper *mapper, BrresTarget owner) {
  GArray *owners = mapper->map->owners;
  if (owners->len == 0 ||
      !brres_target_equal (g_array_index (owners, BrresTarget, owners->len - 1), owner))
    g_array_append_val (owners, owner);
}

static guint16 number_label (BrresMapper *mapper, const char *label) {
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (mapper->label_numbers, label));
  if (count == 0) {
    g_ptr_array_add (mapper->map->labels, (gpointer) label);
    count = mapper->map->labels->len;
    g_hash_table_insert (mapper->label_numbers, (gpointer) label, GUINT_TO_POINTER (count));
  }
  return (guint16) (count - 1);
}

static BrresByteRange clip (BrresSpan span, gint64 at, gint64 size) {
  if (size <= 0 || !brres_span_holds (span, at, 1))
    return (BrresByteRange){ 0 };
  return (BrresByteRange){ (guint32) at, (guint32) MIN (size, (gint64) span.size - at) };
}

void brres_mapper_add_pointer (BrresMapper *mapper, BrresByteKind kind, const char *label,
                               gint64 at, gint64 size, gint64 target) {
  BrresByteMap *map = mapper->map;
  BrresByteRange range = clip (mapper->span, at, size);
  /* In a damaged file every entry may claim the same bytes, field by field. */
  if (range.size == 0 || map->fields->len > mapper->span.size / 2 + SPARE_FIELDS)
    return;
  BrresByteField field = { range.start,
                           range.size,
                           brres_span_holds (mapper->span, target, 1) ? (guint32) target
                                                                      : BRRES_NOWHERE,
                           map->owners->len - 1,
                           number_label (mapper, label),
                           (guint8) kind };
  g_array_append_val (map->fields, field);
}

void brres_mapper_add (BrresMapper *mapper, BrresByteKind kind, const char *label, gint64 at,
                       gint64 size) {
  brres_mapper_add_pointer (mapper, kind, label, at, size, -1);
}

void brres_mapper_set_extent (BrresMapper *mapper, const BrresUid *uid, gint64 at, gint64 size) {
  BrresByteRange range = clip (mapper->span, at, size);
  g_hash_table_insert (mapper->map->extents, (gpointer) uid, g_memdup2 (&range, sizeof range));
}

BrresByteRange brres_measure_string (BrresSpan span, gint64 at) {
  gint64 length = brres_u32 (span, at - LENGTH_SIZE);
  return at < LENGTH_SIZE || length > BRRES_MAX_NAME_LENGTH
             ? (BrresByteRange){ 0 }
             : clip (span, at - LENGTH_SIZE, LENGTH_SIZE + length + 1);
}

/* The members of a container, which have maps of their own. */
static void add_members (BrresMapper *mapper, const BrresPart *holder, const BrresPart *written) {
  for (guint i = 0; i < MIN (holder->children->len, written->children->len); i++) {
    const BrresPart *member = brres_part_child (holder, i);
    const BrresPart *place = brres_part_child (written, i);
    if (member->kind == BRRES_PART_DIRECTORY) {
      add_members (mapper, member, place);
      continue;
    }
    gint64 header_size = (gint64) brres_span_of (place->member_header).size;
    brres_mapper_set_owner (
        mapper, (BrresTarget){ brres_snapshot_find (mapper->map->snapshot, member->uid), 0 });
    brres_mapper_add (mapper, BRRES_BYTES_INTEGER, N_ ("member header"),
                      place->origin - header_size, header_size);
    brres_mapper_add (mapper, BRRES_BYTES_DATA, N_ ("member"), place->origin, place->room);
    brres_mapper_set_extent (mapper, &member->uid, place->origin, place->room);
  }
}

static void add_fields (BrresMapper *mapper, const BrresPart *written) {
  const BrresItem *item = mapper->map->item;
  brres_mapper_set_owner (mapper, (BrresTarget){ item, 0 });
  brres_mapper_set_extent (mapper, &item->part->uid, 0, (gint64) mapper->span.size);
  if (written->kind != item->part->kind)
    return;
  if (brres_item_get_archive (item)) {
    brres_mapper_add_archive (mapper, item, written);
  } else if (written->kind == BRRES_PART_U8 || written->kind == BRRES_PART_ARC) {
    brres_mapper_add (mapper, BRRES_BYTES_MAGIC, N_ ("magic"), 0, 4);
    brres_mapper_add (mapper, BRRES_BYTES_DATA, N_ ("table of members"), 0, written->table_end);
    add_members (mapper, item->part, written);
  } else if (brres_span_has_magic (mapper->span, 0, "bres")) {
    /* Of a BRRES that fails to parse, only this much is certain. */
    brres_mapper_add_header (mapper);
    brres_mapper_add (mapper, BRRES_BYTES_DATA, N_ ("root group's size and count"),
                      BRRES_ROOT_GROUP, BRRES_GROUP_HEADER_SIZE);
  }
}

/* A field comes after those that hold it, and of equals the one to show comes last. */
static int compare_fields (gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED) {
  const BrresByteField *first = a;
  const BrresByteField *second = b;
  if (first->start != second->start)
    return first->start < second->start ? -1 : 1;
  if (first->size != second->size)
    return first->size > second->size ? -1 : 1;
  if (first->kind != second->kind)
    return first->kind - second->kind;
  return (first->owner < second->owner) - (first->owner > second->owner);
}

/* Deals the fields out by where they start, which leaves few to compare. */
static BrresByteField *sort_fields (const GArray *fields, gsize n_bytes) {
  const BrresByteField *all = (const BrresByteField *) fields->data;
  gsize n_buckets = n_bytes / BUCKET_SIZE + 1;
  g_autofree guint *next = g_new0 (guint, n_buckets + 1);
  for (guint i = 0; i < fields->len; i++)
    next[all[i].start / BUCKET_SIZE + 1]++;
  for (gsize bucket = 1; bucket < n_buckets; bucket++)
    next[bucket] += next[bucket - 1];
  BrresByteField *sorted = g_new0 (BrresByteField, fields->len);
  for (guint i = 0; i < fields->len; i++)
    sorted[next[all[i].start / BUCKET_SIZE]++] = all[i];
  for (guint bucket = 0, first = 0; bucket < n_buckets; first = next[bucket++])
    if (next[bucket] > first + 1)
      g_qsort_with_data (sorted + first, (gint) (next[bucket] - first), sizeof *sorted,
                         compare_fields, NULL);
  return sorted;
}

/* Gives the bytes from `at` to `end` to the innermost of the `open` fields. */
static void fill (GArray *flat, GPtrArray *open, guint32 at, guint32 end) {
  while (open->len > 0 && at < end) {
    BrresByteField piece = *(const BrresByteField *) open->pdata[open->len - 1];
    guint32 piece_end = MIN (piece.start + piece.size, end);
    if (piece_end <= at) {
      g_ptr_array_set_size (open, (gint) open->len - 1);
      continue;
    }
    piece.start = at;
    piece.size = piece_end - at;
    g_array_append_val (flat, piece);
    at = piece_end;
  }
}

/* Puts the fields in order, and cuts each around those that lie inside it. */
static void flatten (BrresByteMap *map) {
  guint count = map->fields->len;
  g_autofree BrresByteField *nested = sort_fields (map->fields, g_bytes_get_size (map->bytes));
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  g_array_set_size (map->fields, 0);
  for (guint i = 0; i < count; i++) {
    g_ptr_array_add (open, &nested[i]);
    fill (map->fields, open, nested[i].start, i + 1 < count ? nested[i + 1].start : G_MAXUINT32);
  }
}

const BrresItem *brres_byte_map_get_scope (const BrresItem *item) {
  const BrresItem *archive = brres_item_get_archive (item);
  if (archive)
    return archive;
  while (item->part->kind == BRRES_PART_DIRECTORY)
    item = item->parent;
  return item;
}

static GBytes *write_unpacked (const BrresPart *part, BrresProgress *progress, GError **error) {
  if (!part->edited && part->bytes)
    return g_bytes_ref (part->bytes);
  g_autoptr (BrresPart) plain = brres_part_copy (part);
  plain->packing = (BrresPacking){ 0 };
  return brres_part_write (plain, progress, error);
}

BrresByteMap *brres_byte_map_new (const BrresItem *item, BrresProgress *progress, GError **error) {
  item = brres_byte_map_get_scope (item);
  g_autoptr (GBytes) bytes = write_unpacked (item->part, progress, error);
  if (!bytes)
    return NULL;
  g_autoptr (BrresPart) written =
      item->part->edited ? brres_part_read (bytes, progress, error) : brres_part_ref (item->part);
  if (!written)
    return NULL;

  g_autoptr (BrresByteMap) map = g_new (BrresByteMap, 1);
  *map = (BrresByteMap){
    .snapshot = brres_snapshot_ref (item->snapshot),
    .item = item,
    .bytes = g_bytes_ref (bytes),
    .fields = g_array_new (FALSE, FALSE, sizeof (BrresByteField)),
    .stopped_at = BRRES_NOWHERE,
    .faults = g_array_new (FALSE, FALSE, sizeof (BrresByteFault)),
    .expected = g_hash_table_new (NULL, NULL),
    .owners = g_array_new (FALSE, FALSE, sizeof (BrresTarget)),
    .labels = g_ptr_array_new (),
    .extents = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_free),
  };
  g_autoptr (GHashTable) label_numbers = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) strings = g_hash_table_new (NULL, NULL);
  BrresMapper mapper = { map, brres_span_of (bytes), progress, label_numbers, strings };
  add_fields (&mapper, written);
  brres_mapper_add_problems (&mapper);
  if (!brres_progress_update (progress, 1, 1, error))
    return NULL;
  flatten (map);
  return g_steal_pointer (&map);
}

void brres_byte_map_free (BrresByteMap *map) {
  g_hash_table_unref (map->extents);
  g_ptr_array_unref (map->labels);
  g_array_unref (map->owners);
  g_array_unref (map->faults);
  g_hash_table_unref (map->expected);
  g_array_unref (map->fields);
  g_bytes_unref (map->bytes);
  brres_snapshot_unref (map->snapshot);
  g_free (map);
}

guint brres_byte_map_seek (const BrresByteMap *map, gsize at) {
  guint low = 0;
  for (guint high = map->fields->len; low < high;) {
    guint middle = low + (high - low) / 2;
    const BrresByteField *field = brres_byte_map_get (map, middle);
    if (field->start + field->size > at)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

const BrresByteField *brres_byte_map_find (const BrresByteMap *map, gsize at) {
  guint i = brres_byte_map_seek (map, at);
  return i < map->fields->len && brres_byte_map_get (map, i)->start <= at
             ? brres_byte_map_get (map, i)
             : NULL;
}

const char *brres_byte_map_get_label (const BrresByteMap *map, const BrresByteField *field) {
  return _ ((const char *) map->labels->pdata[field->label]);
}

char *brres_byte_map_describe (const BrresByteMap *map, const BrresByteField *field) {
  GString *text = g_string_new (brres_byte_map_get_label (map, field));
  BrresTarget owner = g_array_index (map->owners, BrresTarget, field->owner);
  g_autoptr (BrresProperties) properties =
      brres_properties_read (owner.entry ? owner : brres_item_as_target (owner.item), NULL);
  guint count = 0;
  for (const BrresProperty *row = properties ? properties->rows : NULL; row && row->key; row++) {
    if (g_strcmp0 (row->field, map->labels->pdata[field->label]) != 0)
      continue;
    g_autofree char *value = brres_properties_get_text (properties, row);
    g_string_append_printf (text, "%s%s=%s", count++ ? ", " : " (", row->key, value);
  }
  g_string_append (text, count > 0 ? ")" : "");
  return g_string_free (text, FALSE);
}

BrresRef brres_byte_map_get_owner (const BrresByteMap *map, const BrresByteField *field) {
  return brres_target_get_ref (g_array_index (map->owners, BrresTarget, field->owner));
}

BrresByteRanges brres_byte_map_locate_node (const BrresByteMap *map, const BrresItem *item,
                                            guint node) {
  const BrresByteRange *group =
      item->group ? g_hash_table_lookup (map->extents, &item->group->uid) : NULL;
  if (!group || node >= item->group->n_nodes)
    return (BrresByteRanges){ 0 };
  BrresSpan span = brres_span_of (map->bytes);
  gint64 row = group->start + (gint64) brres_group_size (node);
  BrresByteRanges ranges = { .whole = clip (span, row, BRRES_ROW_SIZE) };
  if (node > 0 && !item->group->slots[node].unreadable)
    ranges.string =
        brres_measure_string (span, group->start + brres_s32 (span, row + BRRES_ROW_NAME));
  return ranges;
}

BrresByteRanges brres_byte_map_locate (const BrresByteMap *map, BrresTarget target) {
  if (target.entry)
    return brres_byte_map_locate_node (map, target.item, target.entry);
  const BrresByteRange *extent = g_hash_table_lookup (map->extents, &target.item->uid);
  return (BrresByteRanges){ .whole = extent ? *extent : (BrresByteRange){ 0 } };
}
