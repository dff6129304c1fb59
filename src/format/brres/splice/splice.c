/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/splice/splice.h"

#include "format/brres/splice/relayout.h"

#include <glib/gi18n.h>

/* Where one of a block's lists goes: to an equal one that the subfile has, or in with a patch. */
typedef struct {
  guint entry;
  const BrresBlockList *list;
  gint64 old_at;
  const BrresPatch *patch;
} ListPlace;

typedef struct {
  BrresPart *subfile;
  BrresGroupKind kind;
  const BrresGroup *old; /* NULL if the subfile has no such group */
  const BrresSpliceRow *rows;
  guint n_rows;

  BrresSurvey survey;
  GPtrArray *patches;       /* BrresPatch */
  GPtrArray *own_blocks;    /* for the group and for new lists */
  BrresPatch **row_patches; /* by row; NULL for one without a block */
  BrresPatch *group_patch;
  GArray *list_places; /* ListPlace */
  BrresRelayout layout;
} Splice;

static void clear_splice (Splice *splice) {
  brres_survey_clear (&splice->survey);
  brres_relayout_clear (&splice->layout);
  g_ptr_array_unref (splice->patches);
  g_ptr_array_unref (splice->own_blocks);
  g_array_unref (splice->list_places);
  g_free (splice->row_patches);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Splice, clear_splice)

static gboolean require_walkable (const BrresPart *subfile, GError **error) {
  return !subfile->opaque ||
         brres_fail (
             error, BRRES_ERROR_REFUSED,
             _ ("The subfile is damaged or of an unknown version, so its parts cannot be moved"));
}

static BrresPatch *add_patch (Splice *splice, gint64 at, gint64 n_removed,
                              const BrresBlock *block) {
  BrresPatch *patch = g_new (BrresPatch, 1);
  *patch = (BrresPatch){ at, n_removed, block, 0 };
  g_ptr_array_add (splice->patches, patch);
  return patch;
}

static BrresBlock *add_own_block (Splice *splice) {
  BrresBlock *block = brres_block_new (BRRES_WORD_SIZE);
  g_ptr_array_add (splice->own_blocks, block);
  return block;
}

static void take_survey (Splice *splice) {
  guint n_nodes = splice->old ? splice->old->n_nodes : 1;
  g_autofree gboolean *is_leaving = g_new (gboolean, n_nodes);
  for (guint entry = 0; entry < n_nodes; entry++)
    is_leaving[entry] = TRUE;
  for (guint i = 0; i < splice->n_rows; i++)
    if (!splice->rows[i].block && !splice->rows[i].shared_data)
      is_leaving[splice->rows[i].origin] = FALSE;
  brres_survey_init (&splice->survey, splice->subfile, splice->old, is_leaving);
}

/* Lists */

static gboolean piece_serves (const Splice *splice, const BrresPiece *piece,
                              const BrresBlockList *list) {
  BrresSpan span = brres_span_of (splice->subfile->bytes);
  guint size = piece->end - piece->start;
  gboolean may_be_short = piece->end == span.size && size + list->optional_tail >= list->bytes->len;
  return piece->is_list &&
         (size == list->bytes->len || (may_be_short && size < list->bytes->len)) &&
         memcmp (span.data + piece->start, list->bytes->data, size) == 0;
}

static const BrresPiece *find_serving (const Splice *splice, const GArray *pieces,
                                       const BrresBlockList *list) {
  for (guint i = 0; i < pieces->len; i++)
    if (piece_serves (splice, brres_pieces_get (pieces, i), list))
      return brres_pieces_get (pieces, i);
  return NULL;
}

/* The next list of the entry `origin` among the leaving pieces from `*next` on, or NULL. */
static const BrresPiece *find_next_old_list (const Splice *splice, guint origin, guint *next) {
  const GArray *leaving = splice->survey.leaving;
  while (*next < leaving->len && brres_pieces_get (leaving, *next)->entry <= origin) {
    const BrresPiece *piece = brres_pieces_get (leaving, (*next)++);
    if (piece->entry == origin && piece->is_list)
      return piece;
  }
  return NULL;
}

/* Finds the lists that the subfile has already, and makes them stay. The one in the same place of
 * the old track is tried first, so that a list that did not change is not traded for its equal. */
static void match_lists (Splice *splice) {
  BrresSurvey *survey = &splice->survey;
  for (guint i = 0, next = 0; i < splice->n_rows; i++) {
    const BrresSpliceRow *row = &splice->rows[i];
    for (guint k = 0; row->block && k < row->block->lists->len; k++) {
      const BrresBlockList *list = &g_array_index (row->block->lists, BrresBlockList, k);
      const BrresPiece *equal = find_next_old_list (splice, row->origin, &next);
      if (!equal || !piece_serves (splice, equal, list))
        equal = find_serving (splice, survey->leaving, list);
      if (equal)
        g_array_append_vals (survey->staying, equal, 1);
      else
        equal = find_serving (splice, survey->staying, list);
      ListPlace place = { i + 1, list, equal ? equal->start : 0, NULL };
      g_array_append_val (splice->list_places, place);
    }
  }
}

/* New lists go before the old ones, because the last of those may be a value short. */
static void insert_new_lists (Splice *splice, gint64 at) {
  g_autoptr (GHashTable) inserted =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  for (guint i = 0; i < splice->list_places->len; i++) {
    ListPlace *place = &g_array_index (splice->list_places, ListPlace, i);
    if (place->old_at)
      continue;
    g_autoptr (GBytes) content =
        g_bytes_new_static (place->list->bytes->data, place->list->bytes->len);
    place->patch = g_hash_table_lookup (inserted, content);
    if (place->patch)
      continue;
    BrresBlock *block = add_own_block (splice);
    brres_append (block->bytes, brres_span_of (content));
    place->patch = add_patch (splice, at, 0, block);
    g_hash_table_insert (inserted, g_steal_pointer (&content), (gpointer) place->patch);
  }
}

static void point_to_lists (Splice *splice) {
  for (guint i = 0; i < splice->list_places->len; i++) {
    const ListPlace *place = &g_array_index (splice->list_places, ListPlace, i);
    gint64 start = splice->row_patches[place->entry - 1]->new_at;
    gint64 target = place->patch ? place->patch->new_at
                                 : brres_relayout_locate (&splice->layout, place->old_at);
    brres_put_u32 (splice->layout.bytes->data + start + place->list->at,
                   target - (start + place->list->base));
  }
}

/* Patches */

/* Where the old data of each row with a block starts, as pieces whose `entry` is the new one. */
static GArray *list_replaced (const Splice *splice) {
  GArray *starts = g_array_new (FALSE, FALSE, sizeof (BrresPiece));
  for (guint i = 0; i < splice->n_rows; i++) {
    const BrresSpliceRow *row = &splice->rows[i];
    if (!row->block || !row->origin)
      continue;
    BrresPiece start = { (guint32) brres_group_data_at (splice->old, row->origin),
                         .entry = (guint16) (i + 1) };
    g_array_append_val (starts, start);
  }
  brres_pieces_sort (starts);
  return starts;
}

/* The end of the padding after a cut: a few zeros that nothing claims. */
static gint64 skip_padding (const Splice *splice, gint64 at, gint64 limit, guint *next_piece) {
  const GArray *staying = splice->survey.staying;
  BrresSpan span = brres_span_of (splice->subfile->bytes);
  while (*next_piece < staying->len && brres_pieces_get (staying, *next_piece)->start < at)
    ++*next_piece;
  if (*next_piece < staying->len)
    limit = MIN (limit, brres_pieces_get (staying, *next_piece)->start);
  gboolean is_padding =
      limit - at < BRRES_GPU_ALIGNMENT && brres_span_trim (span, at, limit) == (gsize) at;
  return is_padding ? limit : at;
}

/* A block takes the place of its entry's old data, unless another entry shares that. */
static void cut_and_replace (Splice *splice, const GArray *cuts) {
  g_autoptr (GArray) replaced = list_replaced (splice);
  for (guint i = 0, next = 0, next_piece = 0; i < cuts->len; i++) {
    const BrresPiece *cut = brres_pieces_get (cuts, i);
    BrresPatch *patch = add_patch (splice, cut->start, cut->end - cut->start, NULL);
    for (; next < replaced->len && brres_pieces_get (replaced, next)->start < cut->end; next++) {
      const BrresPiece *data = brres_pieces_get (replaced, next);
      if (data->start < patch->at || (data->start == patch->at && patch->block))
        continue;
      if (data->start > patch->at) {
        patch->n_removed = data->start - patch->at;
        patch = add_patch (splice, data->start, cut->end - data->start, NULL);
      }
      patch->block = splice->rows[data->entry - 1].block;
      splice->row_patches[data->entry - 1] = patch;
    }
    gint64 limit = i + 1 < cuts->len ? brres_pieces_get (cuts, i + 1)->start
                                     : (gint64) g_bytes_get_size (splice->subfile->bytes);
    if (!patch->block)
      patch->n_removed = skip_padding (splice, cut->end, limit, &next_piece) - patch->at;
  }
}

static gboolean keeps_group (const Splice *splice) {
  return splice->n_rows > 0 || splice->kind == BRRES_GROUP_TRACKS;
}

static void plan_patches (Splice *splice) {
  take_survey (splice);
  match_lists (splice);
  g_autoptr (GArray) cuts = brres_survey_find_cuts (&splice->survey);
  cut_and_replace (splice, cuts);

  BrresBlock *room = keeps_group (splice) ? add_own_block (splice) : NULL;
  if (room)
    brres_pad_to (room->bytes, brres_group_size (splice->n_rows + 1));
  if (splice->old)
    splice->group_patch =
        add_patch (splice, splice->old->at, (gint64) brres_group_size (splice->old->n_nodes), room);
  else
    splice->group_patch =
        add_patch (splice, brres_survey_place_group (&splice->survey, splice->kind), 0, room);

  gint64 end_of_entries = brres_survey_place_entry (&splice->survey, splice->kind);
  for (guint i = 0; i < splice->n_rows; i++)
    if (splice->rows[i].block && !splice->row_patches[i])
      splice->row_patches[i] = add_patch (splice, end_of_entries, 0, splice->rows[i].block);
  insert_new_lists (splice, end_of_entries);
}

/* The group and its entries */

static gboolean keeps_entries (const Splice *splice) {
  for (guint i = 0; i < splice->n_rows; i++)
    if (splice->rows[i].origin != i + 1)
      return FALSE;
  return splice->old && splice->old->n_nodes == splice->n_rows + 1;
}

static BrresGroup *make_group (const Splice *splice) {
  const BrresGroup *old = splice->old;
  if (keeps_entries (splice))
    return brres_group_copy (old);
  g_autoptr (BrresGroup) none = brres_group_new (splice->kind, 0);
  BrresGroup *group = brres_group_new (splice->kind, splice->n_rows);
  if (old) {
    group->uid = old->uid;
    group->slots[0].uid = old->slots[0].uid;
  }
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    const BrresSpliceRow *row = &splice->rows[entry - 1];
    if (old && row->origin) {
      group->nodes[entry] = old->nodes[row->origin];
      group->slots[entry] = old->slots[row->origin];
    } else {
      brres_group_set_name (group, entry, row->name);
    }
  }
  brres_group_rebuild (group, old ? old : none);
  return group;
}

static gint64 locate_data (const Splice *splice, guint entry) {
  const BrresSpliceRow *row = &splice->rows[entry - 1];
  if (row->block)
    return splice->row_patches[entry - 1]->new_at;
  gint64 old_at =
      row->shared_data ? row->shared_data : brres_group_data_at (splice->old, row->origin);
  return brres_relayout_locate (&splice->layout, old_at);
}

/* New data of an old entry keeps the name that the old data stored, which the game may go by. */
static const char *get_stored_name (const Splice *splice, const BrresSpliceRow *row, guint *hint) {
  if (!row->origin)
    return row->name;
  BrresRecord old = brres_subfile_get_entry (splice->subfile, splice->old, row->origin);
  const BrresNameField *stored = brres_subfile_name_at (
      splice->subfile, brres_record_field_at (&old, BRRES_TAG_NAME, 0), hint);
  return stored ? stored->name : splice->old->nodes[row->origin].name;
}

static void settle_user_data (Splice *splice, const BrresSpliceRow *row, gint64 start) {
  BrresGroup *group = brres_group_copy (row->block->user_data);
  gboolean is_its_own = row->origin && group->owner == splice->old->slots[row->origin].uid;
  if (!is_its_own)
    brres_group_renew_uids (group);
  group->at += (guint32) start;
  brres_relayout_add_group (&splice->layout, group);
}

/* Fills in the fields in which an entry's data repeats its place and its name. */
static void settle_entry (Splice *splice, guint entry, gint64 at, guint *name_hint) {
  const BrresSpliceRow *row = &splice->rows[entry - 1];
  GByteArray *bytes = splice->layout.bytes;
  BrresRecord record = { .layout = brres_entry_struct (splice->subfile->type, splice->kind),
                         .version = splice->subfile->version,
                         .at = at };
  if (!record.layout)
    return;
  if (row->block || row->origin != entry)
    brres_record_put (&record, bytes, BRRES_TAG_INDEX, 0, entry - 1);
  if (!row->block)
    return;
  brres_record_put (&record, bytes, BRRES_TAG_BACK, 0, -at);
  gint64 name_at = brres_record_field_at (&record, BRRES_TAG_NAME, 0);
  if (name_at >= 0)
    g_hash_table_insert (splice->layout.names, GSIZE_TO_POINTER (name_at),
                         (gpointer) get_stored_name (splice, row, name_hint));
  if (row->block->user_data)
    settle_user_data (splice, row, at);
}

static void settle_group (Splice *splice, gint64 header_field) {
  gint64 at = keeps_group (splice) ? splice->group_patch->new_at : 0;
  brres_put_u32 (splice->layout.bytes->data + header_field, at);
  if (!at)
    return;
  BrresGroup *group = make_group (splice);
  group->at = (guint32) at;
  for (guint entry = 1, name_hint = 0; entry < group->n_nodes; entry++) {
    gint64 data = locate_data (splice, entry);
    group->slots[entry].data = (gint32) (data - at);
    settle_entry (splice, entry, data, &name_hint);
  }
  brres_relayout_add_group (&splice->layout, group);
  BrresRecord header = brres_subfile_get_header (splice->subfile);
  if (!keeps_entries (splice))
    brres_record_put (&header, splice->layout.bytes, BRRES_TAG_TRACKS, 0, splice->n_rows);
}

gboolean brres_subfile_splice (BrresPart *subfile, BrresGroupKind kind, const BrresSpliceRow *rows,
                               guint n_rows, GError **error) {
  if (!require_walkable (subfile, error))
    return FALSE;
  BrresRecord header = brres_subfile_get_header (subfile);
  gint64 header_field = brres_record_group_at (&header, kind);
  const BrresGroup *old = brres_part_find_group (subfile, kind);
  if (header_field < 0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("A %s of version %u cannot hold a %s"),
                       _ (brres_types[subfile->type].noun), subfile->version,
                       brres_group_kind_noun (kind));
  if (n_rows > BRRES_MAX_ENTRIES)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("A group is limited to %u entries"),
                       BRRES_MAX_ENTRIES);
  for (guint i = 0; i < n_rows; i++) {
    const BrresSpliceRow *row = &rows[i];
    g_return_val_if_fail (row->origin < (old ? old->n_nodes : 1), FALSE);
    g_return_val_if_fail (row->origin || (row->name && (row->block || row->shared_data)), FALSE);
  }

  g_auto (Splice) splice = {
    subfile,
    kind,
    old,
    rows,
    n_rows,
    .patches = g_ptr_array_new_with_free_func (g_free),
    .own_blocks = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_block_free),
    .row_patches = g_new0 (BrresPatch *, n_rows + 1),
    .list_places = g_array_new (FALSE, FALSE, sizeof (ListPlace)),
  };
  plan_patches (&splice);
  if (!brres_relayout_init (&splice.layout, &splice.survey, splice.patches, error))
    return FALSE;
  if (splice.layout.bytes->len < brres_record_size (&header))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The group lies inside the subfile's header"));
  point_to_lists (&splice);
  settle_group (&splice, header_field);
  return brres_relayout_commit (&splice.layout, subfile, error);
}

/* A row (BrresSpliceRow) for each entry as it is. */
static GArray *list_rows (const BrresPart *subfile, BrresGroupKind kind) {
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (BrresSpliceRow));
  for (guint entry = 1; entry <= brres_part_count_entries (subfile, kind); entry++)
    g_array_append_vals (rows, &(BrresSpliceRow){ .origin = entry }, 1);
  return rows;
}

gboolean brres_subfile_put_entry (BrresPart *subfile, BrresGroupKind kind, BrresSpliceRow row,
                                  GError **error) {
  g_autoptr (GArray) rows = list_rows (subfile, kind);
  g_return_val_if_fail (row.origin <= rows->len, FALSE);
  if (row.origin)
    g_array_index (rows, BrresSpliceRow, row.origin - 1) = row;
  else
    g_array_append_val (rows, row);
  return brres_subfile_splice (subfile, kind, (const BrresSpliceRow *) rows->data, rows->len,
                               error);
}

gboolean brres_subfile_remove_entry (BrresPart *subfile, BrresGroupKind kind, guint entry,
                                     GError **error) {
  g_autoptr (GArray) rows = list_rows (subfile, kind);
  g_return_val_if_fail (entry >= 1 && entry <= rows->len, FALSE);
  g_array_remove_index (rows, entry - 1);
  return brres_subfile_splice (subfile, kind, (const BrresSpliceRow *) rows->data, rows->len,
                               error);
}

gboolean brres_subfile_splice_range (BrresPart *subfile, BrresSpliceRange range,
                                     const BrresBlock *block, GError **error) {
  if (!require_walkable (subfile, error))
    return FALSE;
  g_auto (BrresSurvey) survey = { 0 };
  g_auto (BrresRelayout) layout = { 0 };
  g_autoptr (GPtrArray) patches = g_ptr_array_new ();
  BrresPatch patch = { range.at, range.size, block, 0 };
  g_ptr_array_add (patches, &patch);
  brres_survey_init (&survey, subfile, NULL, NULL);
  brres_pieces_sort (survey.staying);
  if (!brres_relayout_init (&layout, &survey, patches, error))
    return FALSE;
  BrresRecord header = brres_subfile_get_header (subfile);
  if (range.offset_tag != BRRES_TAG_NONE)
    brres_record_put (&header, layout.bytes, range.offset_tag, range.n, patch.new_at);
  if (range.count_tag != BRRES_TAG_NONE)
    brres_record_put (&header, layout.bytes, range.count_tag, range.n, range.count);
  return brres_relayout_commit (&layout, subfile, error);
}
