/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/splice/relayout.h"

#include "format/brres/subfile/walk.h"

#include <glib/gi18n.h>

/* From `old_at` up to the next move, bytes went to `new_at`, or gave way to `new_size` there. */
typedef struct {
  gint64 old_at, new_at;
  gboolean is_replaced;
  gint64 new_size;
} Move;

typedef struct {
  BrresSpan old;
  GByteArray *out;
  GArray *moves;
  gint64 done;        /* the old bytes before this have been copied or dropped */
  gint64 claimed;     /* the end of the old pieces that have been met */
  gint64 content_end; /* in `out`; only zeros after it can be padding */
} Copier;

static gboolean fail_for_overlap (GError **error) {
  return brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("The structures of the subfile overlap, so they cannot be moved"));
}

static void copy_up_to (Copier *copier, gint64 end) {
  if (end <= copier->done)
    return;
  Move move = { .old_at = copier->done, .new_at = copier->out->len };
  g_array_append_val (copier->moves, move);
  brres_append (copier->out, (BrresSpan){ copier->old.data + move.old_at, end - move.old_at });
  if (copier->claimed > move.old_at)
    copier->content_end = move.new_at + MIN (copier->claimed, end) - move.old_at;
  copier->done = end;
}

/* Trades the padding at the end of the output for the least that ends at `phase` past a multiple of
 * `unit`. So padding does not pile up, and undoing an edit by another gives the old bytes. */
static void align (Copier *copier, gint64 unit, gint64 phase) {
  GByteArray *out = copier->out;
  gint64 least = MAX (copier->content_end, out->len - unit + 1);
  gint64 end = (gint64) brres_span_trim ((BrresSpan){ out->data, out->len }, least, out->len);
  g_byte_array_set_size (out, (guint) end);
  brres_pad_to (out, end + ((phase - end) % unit + unit) % unit);
}

static gboolean apply_patch (Copier *copier, BrresPatch *patch) {
  if (!brres_span_holds (copier->old, patch->at, patch->n_removed) ||
      (patch->n_removed > 0 && patch->at < copier->done))
    return FALSE;
  copy_up_to (copier, patch->at);
  const BrresBlock *block = patch->block;
  if (block)
    align (copier, block->alignment, block->phase);
  patch->new_at = copier->out->len;
  if (block) {
    brres_append (copier->out, (BrresSpan){ block->bytes->data, block->bytes->len });
    copier->content_end = copier->out->len;
  }
  if (patch->n_removed > 0) {
    Move move = { patch->at, patch->new_at, TRUE, copier->out->len - patch->new_at };
    g_array_append_val (copier->moves, move);
    copier->done = patch->at + patch->n_removed;
  }
  return TRUE;
}

static void keep_aligned (Copier *copier, const BrresPiece *piece) {
  gint64 shift = copier->out->len - copier->done;
  if (piece->start >= MAX (copier->done, copier->claimed) && shift % piece->unit != 0) {
    copy_up_to (copier, piece->start);
    align (copier, piece->unit, piece->start % piece->unit);
  }
  copier->claimed = MAX (copier->claimed, piece->end);
}

static int compare_patches (gconstpointer a, gconstpointer b) {
  const BrresPatch *first = *(BrresPatch *const *) a;
  const BrresPatch *second = *(BrresPatch *const *) b;
  if (first->at != second->at)
    return first->at < second->at ? -1 : 1;
  return (first->n_removed > 0) - (second->n_removed > 0);
}

static gboolean copy_with_patches (Copier *copier, const BrresSurvey *survey, GPtrArray *patches) {
  guint32 size = (guint32) copier->old.size;
  BrresPiece end = { size, size,
                     .unit = survey->subfile->type == BRRES_MDL0 ? BRRES_GPU_ALIGNMENT
                                                                 : BRRES_WORD_SIZE };
  g_ptr_array_sort (patches, compare_patches); /* stable */
  guint next = 0;
  for (guint i = 0; i <= survey->staying->len; i++) {
    const BrresPiece *piece =
        i < survey->staying->len ? brres_pieces_get (survey->staying, i) : &end;
    for (; next < patches->len && ((BrresPatch *) patches->pdata[next])->at <= piece->start; next++)
      if (!apply_patch (copier, patches->pdata[next]))
        return FALSE;
    keep_aligned (copier, piece);
  }
  copy_up_to (copier, size);
  Move beyond = { .old_at = size, .new_at = copier->out->len };
  g_array_append_val (copier->moves, beyond);
  return next == patches->len;
}

static const Move *find_move (const BrresRelayout *layout, gint64 at) {
  guint low = 0;
  for (guint high = layout->moves->len; high - low > 1;) {
    guint middle = (low + high) / 2;
    if (g_array_index (layout->moves, Move, middle).old_at <= at)
      low = middle;
    else
      high = middle;
  }
  return &g_array_index (layout->moves, Move, low);
}

gint64 brres_relayout_locate (const BrresRelayout *layout, gint64 at) {
  const Move *move = find_move (layout, at);
  gint64 distance = at - move->old_at;
  return move->new_at + (move->is_replaced ? MIN (distance, move->new_size) : distance);
}

/* What is inserted right after a structure does not become part of it. */
static gint64 locate_end (const BrresRelayout *layout, gint64 end) {
  const Move *move = find_move (layout, end - 1);
  return move->new_at + (move->is_replaced ? move->new_size : end - move->old_at);
}

static void put_word (BrresRelayout *layout, gint64 at, gint64 value) {
  if (at + BRRES_WORD_SIZE <= layout->bytes->len)
    brres_put_u32 (layout->bytes->data + at, value);
}

static void move_offsets (BrresRelayout *layout, BrresSpan old, const GArray *offsets) {
  for (guint i = 0; i < offsets->len; i++) {
    const BrresSurveyedOffset *offset = &g_array_index (offsets, BrresSurveyedOffset, i);
    gint64 target = offset->base + brres_s32 (old, offset->at);
    if (find_move (layout, offset->at)->is_replaced || !brres_span_holds (old, target, 0))
      continue;
    target = offset->is_size ? locate_end (layout, target) : brres_relayout_locate (layout, target);
    put_word (layout, brres_relayout_locate (layout, offset->at),
              target - brres_relayout_locate (layout, offset->base));
  }
}

void brres_relayout_set_name (BrresRelayout *layout, gint64 at, const char *name) {
  brres_put_u32 (layout->bytes->data + at, name ? BRRES_PENDING_NAME : 0);
  if (name)
    g_hash_table_insert (layout->names, GSIZE_TO_POINTER (at), (gpointer) name);
  else
    g_hash_table_remove (layout->names, GSIZE_TO_POINTER (at));
}

void brres_relayout_add_group (BrresRelayout *layout, BrresGroup *group) {
  g_hash_table_insert (layout->groups, GUINT_TO_POINTER (group->at), group);
}

static void move_groups_and_names (BrresRelayout *layout, const BrresPart *subfile) {
  for (guint i = 0; i < subfile->groups->len; i++) {
    const BrresGroup *old = brres_part_group (subfile, i);
    if (find_move (layout, old->at)->is_replaced)
      continue;
    BrresGroup *group = brres_group_copy (old);
    group->at = (guint32) brres_relayout_locate (layout, old->at);
    for (guint entry = 1; entry < group->n_nodes; entry++)
      group->slots[entry].data =
          (gint32) (brres_relayout_locate (layout, brres_group_data_at (old, entry)) - group->at);
    brres_relayout_add_group (layout, group);
  }
  for (guint i = 0; i < subfile->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (subfile, i);
    if (!find_move (layout, field->at)->is_replaced)
      g_hash_table_insert (layout->names,
                           GSIZE_TO_POINTER (brres_relayout_locate (layout, field->at)),
                           (gpointer) field->name);
  }
}

static void settle_block (BrresRelayout *layout, const BrresBlock *block, gint64 start) {
  for (guint i = 0; i < block->names->len; i++) {
    const BrresBlockName *name = &g_array_index (block->names, BrresBlockName, i);
    g_hash_table_insert (layout->names, GSIZE_TO_POINTER (start + name->at), (gpointer) name->name);
  }
  for (guint i = 0; i < block->links->len; i++) {
    const BrresBlockLink *link = &g_array_index (block->links, BrresBlockLink, i);
    put_word (layout, start + link->at,
              brres_relayout_locate (layout, link->target) - (start + link->base));
  }
}

gboolean brres_relayout_init (BrresRelayout *layout, const BrresSurvey *survey, GPtrArray *patches,
                              GError **error) {
  BrresSpan old = brres_span_of (survey->subfile->bytes);
  gsize most = old.size;
  for (guint i = 0; i < patches->len; i++) {
    const BrresPatch *patch = patches->pdata[i];
    most += patch->block ? patch->block->bytes->len + patch->block->alignment : 0;
  }
  if (most > BRRES_MAX_UNPACKED)
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("The subfile would grow past the limit of %zu MiB"),
                       BRRES_MAX_UNPACKED >> 20);
  *layout = (BrresRelayout){
    .bytes = g_byte_array_sized_new ((guint) most),
    .names = g_hash_table_new (NULL, NULL),
    .groups = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) brres_group_unref),
    .moves = g_array_new (FALSE, FALSE, sizeof (Move)),
  };
  Copier copier = { .old = old, .out = layout->bytes, .moves = layout->moves };
  if (!copy_with_patches (&copier, survey, patches))
    return fail_for_overlap (error);
  move_offsets (layout, old, survey->offsets);
  move_groups_and_names (layout, survey->subfile);
  for (guint i = 0; i < patches->len; i++) {
    const BrresPatch *patch = patches->pdata[i];
    if (patch->block)
      settle_block (layout, patch->block, patch->new_at);
  }
  return TRUE;
}

void brres_relayout_clear (BrresRelayout *layout) {
  g_clear_pointer (&layout->bytes, g_byte_array_unref);
  g_clear_pointer (&layout->names, g_hash_table_unref);
  g_clear_pointer (&layout->groups, g_hash_table_unref);
  g_clear_pointer (&layout->moves, g_array_unref);
}

/* Committing walks the new bytes. That gives groups and names the owners and the order that reading
 * the saved file would, and drops those that nothing leads to any more. */

typedef struct {
  const BrresRelayout *layout;
  GPtrArray *groups;
  GArray *names;
  gboolean is_damaged;
} Collector;

static const BrresGroup *collect_group (BrresWalk *walk, gint64 at, BrresGroupKind kind) {
  Collector *collector = walk->data;
  BrresGroup *group = g_hash_table_lookup (collector->layout->groups, GSIZE_TO_POINTER (at));
  if (!group || group->kind != kind) {
    collector->is_damaged = TRUE;
    return NULL;
  }
  group->owner_group = walk->group ? walk->group->uid : 0;
  group->owner = brres_walk_get_owner (walk);
  g_ptr_array_add (collector->groups, brres_group_ref (group));
  return group;
}

static void collect_name (BrresWalk *walk, const BrresField *field, gint64 at,
                          gint64 size G_GNUC_UNUSED, gint64 base) {
  Collector *collector = walk->data;
  gpointer name = NULL;
  if (field->type != BRRES_FIELD_NAME ||
      (!g_hash_table_lookup_extended (collector->layout->names, GSIZE_TO_POINTER (at), NULL,
                                      &name) &&
       field->optional))
    return;
  BrresNameField stored = { (guint32) at, (guint32) base, name, brres_walk_get_owner (walk),
                            field->detail };
  g_array_append_val (collector->names, stored);
}

static void note_damage (BrresWalk *walk, BrresProblemCode code G_GNUC_UNUSED,
                         const char *message G_GNUC_UNUSED) {
  ((Collector *) walk->data)->is_damaged = TRUE;
}

static gboolean write_groups (BrresRelayout *layout) {
  GHashTableIter iter;
  g_hash_table_iter_init (&iter, layout->groups);
  for (gpointer value; g_hash_table_iter_next (&iter, NULL, &value);) {
    const BrresGroup *group = value;
    if (group->at < BRRES_SUBFILE_HEADER_SIZE ||
        brres_group_row_at (group, group->n_nodes) > layout->bytes->len)
      return FALSE;
    brres_group_write (group, layout->bytes->data + group->at);
    brres_group_write_stale_pointers (group, layout->bytes->data + group->at);
  }
  return TRUE;
}

static gboolean keeps_kind (const BrresRelayout *layout, const BrresPart *subfile) {
  BrresSpan span = { layout->bytes->data, layout->bytes->len };
  return brres_type_of_magic (span, 0) == subfile->type &&
         brres_u32 (span, BRRES_SUBFILE_VERSION) == subfile->version;
}

gboolean brres_relayout_commit (BrresRelayout *layout, BrresPart *subfile, GError **error) {
  static const BrresVisitor visitor = { FALSE, collect_group, collect_name, note_damage };
  g_autoptr (GPtrArray) groups =
      g_ptr_array_new_with_free_func ((GDestroyNotify) brres_group_unref);
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (BrresNameField));
  Collector collector = { layout, groups, names, FALSE };
  if (!write_groups (layout) || !keeps_kind (layout, subfile))
    return fail_for_overlap (error);
  brres_walk ((BrresSpan){ layout->bytes->data, layout->bytes->len }, &visitor, &collector);
  if (collector.is_damaged)
    return fail_for_overlap (error);
  g_ptr_array_unref (subfile->groups);
  g_array_unref (subfile->names);
  subfile->groups = g_steal_pointer (&groups);
  subfile->names = g_steal_pointer (&names);
  brres_subfile_take_bytes (subfile, g_steal_pointer (&layout->bytes));
  return TRUE;
}
