/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tracks of a PAT0: which texture and palette each layer of a material shows. Keys store
 * indices into the animation's two tables of names. */

#include "format/brres/animation/track-private.h"
#include "format/brres/splice/splice.h"

#include <glib/gi18n.h>

#define NOT_LISTED G_MAXUINT

/* The names of one table. They are fields of the animation, which must outlive this. */
typedef struct {
  const BrresNameField *fields;
  guint count;
} Table;

static Table find_table (const BrresPart *animation, guint table) {
  BrresRecord header = brres_subfile_get_header (animation);
  /* The walk meets the tables last, so their fields end the list. */
  gint64 first = animation->names->len;
  for (guint later = table; later < PAT0_N_TABLES; later++)
    first -= brres_record_get_nth (&header, BRRES_TAG_TABLE_SIZES, later);
  guint count = brres_record_get_nth (&header, BRRES_TAG_TABLE_SIZES, table);
  if (count == 0 || first < 0 ||
      brres_part_name_field (animation, (guint) first)->at !=
          brres_record_follow (&header, BRRES_TAG_TABLES, table))
    return (Table){ 0 };
  return (Table){ brres_part_name_field (animation, (guint) first), count };
}

static const char *get_name (Table table, guint index) {
  return index < table.count ? table.fields[index].name : NULL;
}

static guint find_name (Table table, const char *name, guint hint) {
  if (get_name (table, hint) == name)
    return hint;
  for (guint i = 0; i < table.count; i++)
    if (table.fields[i].name == name)
      return i;
  return NOT_LISTED;
}

static BrresPat0Key *key_at (const BrresPat0Layer *layer, guint i) {
  return &g_array_index (layer->keys, BrresPat0Key, i);
}

static float measure_keys (const BrresPat0Layer *layer) {
  return layer->keys->len ? key_at (layer, layer->keys->len - 1)->frame - key_at (layer, 0)->frame
                          : 0;
}

static guint32 imply_flags (const BrresPat0Track *track) {
  guint32 flags = 0;
  for (guint slot = 0; slot < PAT0_N_SLOTS; slot++) {
    const BrresPat0Layer *layer = &track->layers[slot];
    if (!layer->keys)
      continue;
    guint32 own = PAT0_PRESENT;
    own |= layer->is_constant && layer->keys->len == 1 ? PAT0_CONSTANT : 0;
    for (guint table = 0; table < PAT0_N_TABLES; table++)
      own |= layer->uses[table] ? PAT0_NAMES << table : 0;
    flags |= own << PAT0_SLOT_BITS * slot;
  }
  return flags;
}

/* Reading */

gboolean brres_pat0_read_layer (BrresPat0Layer *layer, const BrresStoredTrack *stored,
                                const BrresTrackField *field, GError **error) {
  const BrresListLayout *layout = brres_list_layout (field->format);
  BrresSpan span = stored->record.span;
  gint64 at = brres_track_field_follow (field, span);
  layer->is_constant = field->format == BRRES_CURVE_CONSTANT;
  gint64 size = layer->is_constant ? BRRES_WORD_SIZE : brres_list_size (field->format, span, at, 0);
  if (!brres_stored_track_require (stored, field->at, BRRES_WORD_SIZE, error) ||
      !brres_stored_track_require (stored, at, size, error))
    return FALSE;

  layer->keys = g_array_new (FALSE, TRUE, sizeof (BrresPat0Key));
  g_array_set_size (layer->keys, layer->is_constant ? 1 : brres_u16 (span, at));
  gint64 first_key = at + layout->header_size;
  gint64 first_indices = layer->is_constant ? at : first_key + PAT0_KEY_INDICES;
  for (guint table = 0; table < PAT0_N_TABLES; table++) {
    layer->uses[table] = (stored->flags >> PAT0_SLOT_BITS * field->slot & PAT0_NAMES << table) != 0;
    Table names = layer->uses[table] ? find_table (stored->animation, table) : (Table){ 0 };
    for (guint i = 0; i < layer->keys->len; i++) {
      BrresPat0Key *key = key_at (layer, i);
      key->indices[table] = brres_u16 (span, first_indices + layout->element_size * i + 2 * table);
      key->names[table] = get_name (names, key->indices[table]);
    }
  }
  if (layer->is_constant)
    return TRUE;
  for (guint i = 0; i < layer->keys->len; i++)
    key_at (layer, i)->frame = brres_f32 (span, first_key + layout->element_size * i);
  layer->hint = brres_search_hint_read (span, at, measure_keys (layer));
  return TRUE;
}

gboolean brres_pat0_read (BrresPat0Track *track, const BrresStoredTrack *stored, GError **error) {
  BrresTrackFields all = brres_stored_track_list_fields (stored);
  for (const BrresTrackField *field = all.fields; field < all.fields + all.count; field++)
    if (!brres_pat0_read_layer (&track->layers[field->slot], stored, field, error))
      return FALSE;
  track->flags = (BrresFlagsAsRead){ stored->flags, imply_flags (track) };
  return TRUE;
}

/* Writing */

/* The two indices of a key, as one word. */
static gboolean encode_indices (const BrresPat0Layer *layer, const BrresPat0Key *key,
                                const Table *tables, guint32 *word, GError **error) {
  *word = 0;
  for (guint table = 0; table < PAT0_N_TABLES; table++) {
    guint index = key->indices[table];
    if (layer->uses[table])
      index = find_name (tables[table], key->names[table], index);
    if (index > G_MAXUINT16 || (layer->uses[table] && index >= tables[table].count))
      return brres_fail (
          error, BRRES_ERROR_REFUSED,
          _ ("The key on frame %g names a texture or a palette that the animation does not list"),
          key->frame);
    *word = *word << 16 | index;
  }
  return TRUE;
}

static gboolean encode_layer (const BrresPat0Layer *layer, const BrresTrackField *field,
                              BrresTrackWriter *writer, GError **error) {
  const Table tables[] = { find_table (writer->animation, 0), find_table (writer->animation, 1) };
  if (layer->keys->len > G_MAXUINT16)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("A layer is limited to %u keys"), G_MAXUINT16);
  g_autoptr (GByteArray) list = g_byte_array_new ();
  guint32 indices = 0;
  brres_keys_append_header (list, layer->keys->len, layer->hint, measure_keys (layer));
  for (guint i = 0; i < layer->keys->len; i++) {
    if (!encode_indices (layer, key_at (layer, i), tables, &indices, error))
      return FALSE;
    brres_append_float (list, key_at (layer, i)->frame);
    brres_append_number (list, indices, BRRES_WORD_SIZE);
  }
  if (field->format == BRRES_CURVE_CONSTANT)
    brres_put_u32 (writer->block->bytes->data + field->at, indices);
  else
    brres_track_writer_set_list (writer, field, g_steal_pointer (&list));
  return TRUE;
}

gboolean brres_pat0_encode (const BrresPat0Track *track, BrresTrackWriter *writer, GError **error) {
  BrresTrackFields all =
      brres_track_writer_set_flags (writer, brres_flags_choose (track->flags, imply_flags (track)));
  for (const BrresTrackField *field = all.fields; field < all.fields + all.count; field++)
    if (!encode_layer (&track->layers[field->slot], field, writer, error))
      return FALSE;
  return TRUE;
}

/* The names of a table, followed by those that the track adds to it. */
static GPtrArray *list_with_new_names (Table old, const BrresPat0Track *track, guint table) {
  GPtrArray *names = g_ptr_array_new ();
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < old.count; i++) {
    g_ptr_array_add (names, (gpointer) old.fields[i].name);
    g_hash_table_add (listed, (gpointer) old.fields[i].name);
  }
  for (const BrresPat0Layer *layer = track->layers; layer < track->layers + PAT0_N_SLOTS; layer++) {
    for (guint i = 0; layer->keys && layer->uses[table] && i < layer->keys->len; i++) {
      gpointer name = (gpointer) key_at (layer, i)->names[table];
      if (name && g_hash_table_add (listed, name))
        g_ptr_array_add (names, name);
    }
  }
  return names;
}

/* The place of one of the tables. An empty one may point anywhere, so it gets a place at the end.
 */
static BrresSpliceRange locate_table (const BrresPart *animation, BrresTag tag, guint table) {
  BrresRecord header = brres_subfile_get_header (animation);
  gint64 size =
      BRRES_WORD_SIZE * (gint64) brres_record_get_nth (&header, BRRES_TAG_TABLE_SIZES, table);
  gint64 at = size ? brres_record_follow (&header, tag, table) : (gint64) header.span.size;
  return (BrresSpliceRange){ at, size, .offset_tag = tag, .n = table };
}

/* The game has a run-time table as long as each table of names. */
static gboolean store_table (BrresPart *animation, guint table, const GPtrArray *names,
                             GError **error) {
  if (names->len > G_MAXUINT16)
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("An animation is limited to %u names of each kind"), G_MAXUINT16);
  g_autoptr (BrresBlock) block = brres_block_new (BRRES_WORD_SIZE);
  brres_pad_to (block->bytes, BRRES_WORD_SIZE * names->len);
  if (!brres_subfile_splice_range (
          animation, locate_table (animation, BRRES_TAG_RUN_TIME_TABLES, table), block, error))
    return FALSE;
  for (guint i = 0; i < names->len; i++)
    brres_block_set_name (block, BRRES_WORD_SIZE * i, names->pdata[i]);
  BrresSpliceRange range = locate_table (animation, BRRES_TAG_TABLES, table);
  range.count_tag = BRRES_TAG_TABLE_SIZES;
  range.count = names->len;
  return brres_subfile_splice_range (animation, range, block, error);
}

gboolean brres_pat0_list_names (BrresPart *animation, const BrresPat0Track *track, GError **error) {
  for (guint table = 0; table < PAT0_N_TABLES; table++) {
    Table old = find_table (animation, table);
    g_autoptr (GPtrArray) names = list_with_new_names (old, track, table);
    if (names->len > old.count && !store_table (animation, table, names, error))
      return FALSE;
  }
  return TRUE;
}

gboolean brres_pat0_unlist_name (BrresPart *animation, guint table, const char *name,
                                 GError **error) {
  Table old = find_table (animation, table);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  for (guint i = 0; i < old.count; i++)
    if (old.fields[i].name != name)
      g_ptr_array_add (names, (gpointer) old.fields[i].name);
  return names->len == old.count || store_table (animation, table, names, error);
}
