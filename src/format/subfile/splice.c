/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/subfile/splice.h"

#include "format/subfile/walk.h"

typedef struct {
  gint64 at, base;
} Offset;

/* Who uses which bytes, and where the offsets are. */
typedef struct {
  const BrresPart *subfile;
  const BrresGroup *group;
  guint entry;
  guint next_group;
  GArray *ours, *theirs; /* BrresRange */
  GArray *offsets;       /* of the others */
} Survey;

static void add_range (GArray *ranges, gint64 start, gint64 end) {
  BrresRange range = { (guint32) start, (guint32) end };
  if (end > start)
    g_array_append_val (ranges, range);
}

static const BrresGroup *on_group (BrresWalk *walk, gint64 at, BrresGroupKind kind G_GNUC_UNUSED) {
  Survey *survey = walk->data;
  const BrresGroup *group = brres_subfile_group_at (survey->subfile, at, &survey->next_group);
  if (group)
    add_range (group == survey->group && survey->entry == 0 ? survey->ours : survey->theirs, at,
               brres_group_row_at (group, group->n_nodes));
  return group;
}

static void on_field (BrresWalk *walk, const BrresField *field, gint64 at, gint64 size,
                      gint64 base) {
  Survey *survey = walk->data;
  gboolean ours = walk->group && walk->group == survey->group &&
                  (survey->entry == 0 || walk->entry == survey->entry);
  add_range (ours ? survey->ours : survey->theirs, at, at + size);
  Offset offset = { at, base };
  if (!ours && field->type >= BRRES_FIELD_BACK && brres_u32 (walk->header.span, at) != 0)
    g_array_append_val (survey->offsets, offset);
}

static void on_fault (BrresWalk *walk G_GNUC_UNUSED, BrresProblemCode code G_GNUC_UNUSED,
                      const char *message G_GNUC_UNUSED) {
}

static int compare_ranges (gconstpointer a, gconstpointer b) {
  const BrresRange *first = a;
  const BrresRange *second = b;
  return (first->start > second->start) - (first->start < second->start);
}

static void merge_ranges (GArray *ranges) {
  g_array_sort (ranges, compare_ranges);
  BrresRange *all = (BrresRange *) ranges->data;
  guint count = 0;
  for (guint i = 0; i < ranges->len; i++) {
    if (count > 0 && all[i].start <= all[count - 1].end)
      all[count - 1].end = MAX (all[count - 1].end, all[i].end);
    else
      all[count++] = all[i];
  }
  g_array_set_size (ranges, count);
}

static GArray *subtract_ranges (const GArray *ours, const GArray *theirs) {
  GArray *rest = g_array_new (FALSE, FALSE, sizeof (BrresRange));
  const BrresRange *others = (const BrresRange *) theirs->data;
  for (guint i = 0, first = 0; i < ours->len; i++) {
    BrresRange range = g_array_index (ours, BrresRange, i);
    while (first < theirs->len && others[first].end <= range.start)
      first++;
    for (guint k = first; k < theirs->len && others[k].start < range.end; k++) {
      add_range (rest, range.start, others[k].start);
      range.start = others[k].end;
    }
    add_range (rest, range.start, range.end);
  }
  return rest;
}

static GArray *find_owned (const BrresPart *subfile, const BrresGroup *group, guint entry,
                           GArray *offsets) {
  static const BrresVisitor visitor = { TRUE, on_group, on_field, on_fault };
  g_autoptr (GArray) ours = g_array_new (FALSE, FALSE, sizeof (BrresRange));
  g_autoptr (GArray) theirs = g_array_new (FALSE, FALSE, sizeof (BrresRange));
  Survey survey = { subfile, group, entry, 0, ours, theirs, offsets };
  brres_walk (brres_span_of (subfile->bytes), &visitor, &survey);
  merge_ranges (ours);
  merge_ranges (theirs);
  return subtract_ranges (ours, theirs);
}

GArray *brres_subfile_find_owned (const BrresPart *subfile, const BrresGroup *group, guint entry) {
  g_autoptr (GArray) offsets = g_array_new (FALSE, FALSE, sizeof (Offset));
  return find_owned (subfile, group, entry, offsets);
}

void brres_subfile_take_bytes (BrresPart *subfile, GByteArray *bytes) {
  BrresSpan old = brres_span_of (subfile->bytes);
  gint64 growth = (gint64) bytes->len - (gint64) old.size;
  gint64 size = brres_u32 (old, BRRES_SUBFILE_SIZE) + growth;
  if (subfile->own_pool.end) {
    subfile->own_pool.start = (guint32) (subfile->own_pool.start + growth);
    subfile->own_pool.end = (guint32) (subfile->own_pool.end + growth);
  } else if (growth > 0) {
    size = bytes->len; /* the new bytes follow any that an understated size left out */
  }
  brres_put_u32 (bytes->data + BRRES_SUBFILE_SIZE, size);
  g_bytes_unref (subfile->bytes);
  subfile->bytes = g_byte_array_free_to_bytes (bytes);
}

/* Where a position goes once `cuts` are taken out. */
static gint64 relocate (const GArray *cuts, gint64 at) {
  gint64 moved = at;
  for (guint i = 0; i < cuts->len; i++) {
    BrresRange cut = g_array_index (cuts, BrresRange, i);
    moved -= CLAMP (at - cut.start, 0, (gint64) cut.end - cut.start);
  }
  return moved;
}

/* Shrinks each cut to whole words, so that what follows stays aligned. */
static void align_cuts (GArray *cuts, GByteArray *bytes) {
  for (guint i = 0; i < cuts->len; i++) {
    BrresRange *cut = &g_array_index (cuts, BrresRange, i);
    memset (bytes->data + cut->start, 0, cut->end - cut->start);
    cut->start += (cut->end - cut->start) % 4;
  }
}

static void cut_out (BrresPart *subfile, GByteArray *bytes, const GArray *cuts,
                     const GArray *offsets) {
  BrresSpan old = brres_span_of (subfile->bytes);
  for (guint i = 0; i < offsets->len; i++) {
    Offset offset = g_array_index (offsets, Offset, i);
    gint64 target = offset.base + brres_s32 (old, offset.at);
    brres_put_u32 (bytes->data + offset.at, relocate (cuts, target) - relocate (cuts, offset.base));
  }
  for (guint i = cuts->len; i-- > 0;) {
    BrresRange cut = g_array_index (cuts, BrresRange, i);
    g_byte_array_remove_range (bytes, cut.start, cut.end - cut.start);
  }
  for (guint i = 0; i < subfile->names->len; i++) {
    BrresNameField *field = brres_part_name_field (subfile, i);
    field->at = (guint32) relocate (cuts, field->at);
    field->base = (guint32) relocate (cuts, field->base);
  }
  for (guint i = 0; i < subfile->groups->len; i++) {
    const BrresGroup *before = brres_part_group (subfile, i);
    BrresGroup *group = brres_group_copy (before);
    group->at = (guint32) relocate (cuts, before->at);
    for (guint entry = 1; entry < group->n_nodes; entry++)
      group->slots[entry].data =
          (gint32) (relocate (cuts, brres_group_data_at (before, entry)) - group->at);
    brres_group_write (group, bytes->data + group->at);
    brres_part_replace_group (subfile, group);
  }
}

void brres_animation_remove_track (BrresPart *animation, guint entry) {
  const BrresGroup *tracks = brres_part_find_group (animation, BRRES_GROUP_TRACKS);
  g_autoptr (GArray) offsets = g_array_new (FALSE, FALSE, sizeof (Offset));
  g_autoptr (GArray) cuts = find_owned (animation, tracks, entry, offsets);
  add_range (cuts, brres_group_row_at (tracks, tracks->n_nodes - 1),
             brres_group_row_at (tracks, tracks->n_nodes));
  merge_ranges (cuts);
  for (guint i = animation->names->len; i-- > 0;)
    if (brres_part_name_field (animation, i)->owner == tracks->slots[entry].uid)
      g_array_remove_index (animation->names, i);

  BrresRecord header = brres_subfile_get_header (animation);
  GByteArray *bytes = g_byte_array_new ();
  brres_append (bytes, header.span);
  gint64 count_at = brres_record_field_at (&header, BRRES_TAG_TRACKS, 0);
  if (count_at >= 0)
    brres_put_u16 (bytes->data + count_at, tracks->n_nodes - 2);
  brres_part_replace_group (animation, brres_group_edit (tracks, BRRES_CHANGE_REMOVE, entry, NULL));
  align_cuts (cuts, bytes);
  cut_out (animation, bytes, cuts, offsets);
  brres_subfile_take_bytes (animation, bytes);
}
