/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/subfile/splice.h"

#include "format/brres/subfile/walk.h"

enum {
  WORD = 4,
};

typedef struct {
  gint64 at, base;
} Offset;

/* Claimed bytes, which may only move by a multiple of `unit`. */
typedef struct {
  BrresExtent range;
  guint unit;
} Piece;

/* Who uses which bytes, and where the offsets are. */
typedef struct {
  const BrresPart *subfile;
  const BrresGroup *group;
  guint entry;
  guint next_group;
  GArray *ours, *theirs; /* BrresExtent */
  GArray *pieces, *offsets;
} Survey;

static void clear_survey (Survey *survey) {
  g_array_unref (survey->ours);
  g_array_unref (survey->theirs);
  g_array_unref (survey->pieces);
  g_array_unref (survey->offsets);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Survey, clear_survey)

static void add_range (GArray *ranges, gint64 start, gint64 end) {
  BrresExtent range = { (guint32) start, (guint32) end };
  if (end > start)
    g_array_append_val (ranges, range);
}

static void claim (Survey *survey, gboolean ours, gint64 start, gint64 end, guint unit) {
  Piece piece = { { (guint32) start, (guint32) end }, unit };
  add_range (ours ? survey->ours : survey->theirs, start, end);
  if (end > start)
    g_array_append_val (survey->pieces, piece);
}

/* Whether a group hangs off the surveyed entry, as its user data does. */
static gboolean hangs_off_entry (const Survey *survey, const BrresGroup *group) {
  return survey->entry && group->owner == survey->group->slots[survey->entry].uid;
}

static const BrresGroup *on_group (BrresWalk *walk, gint64 at, BrresGroupKind kind G_GNUC_UNUSED) {
  Survey *survey = walk->data;
  const BrresGroup *group = brres_subfile_group_at (survey->subfile, at, &survey->next_group);
  if (group)
    claim (survey, group == survey->group ? survey->entry == 0 : hangs_off_entry (survey, group),
           at, brres_group_row_at (group, group->n_nodes), WORD);
  return group;
}

static guint get_unit (const BrresGroup *group) {
  if (group && group->kind == BRRES_GROUP_DEFINITIONS)
    return 1;
  return group && group->kind >= BRRES_GROUP_VERTICES && group->kind <= BRRES_GROUP_OBJECTS
             ? BRRES_GPU_ALIGNMENT
             : WORD;
}

static void on_field (BrresWalk *walk, const BrresField *field, gint64 at, gint64 size,
                      gint64 base) {
  Survey *survey = walk->data;
  gboolean ours = walk->group &&
                  (walk->group == survey->group ? survey->entry == 0 || walk->entry == survey->entry
                                                : hangs_off_entry (survey, walk->group));
  claim (survey, ours, at, at + size, get_unit (walk->group));
  Offset offset = { at, base };
  if (field->type >= BRRES_FIELD_BACK && brres_u32 (walk->header.span, at) != 0)
    g_array_append_val (survey->offsets, offset);
}

static void on_fault (BrresWalk *walk G_GNUC_UNUSED, BrresProblemCode code G_GNUC_UNUSED,
                      const char *message G_GNUC_UNUSED) {
}

static int compare_ranges (gconstpointer a, gconstpointer b) {
  const BrresExtent *first = a;
  const BrresExtent *second = b;
  return (first->start > second->start) - (first->start < second->start);
}

static void merge_ranges (GArray *ranges) {
  g_array_sort (ranges, compare_ranges);
  BrresExtent *all = (BrresExtent *) ranges->data;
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
  GArray *rest = g_array_new (FALSE, FALSE, sizeof (BrresExtent));
  const BrresExtent *others = (const BrresExtent *) theirs->data;
  for (guint i = 0, first = 0; i < ours->len; i++) {
    BrresExtent range = g_array_index (ours, BrresExtent, i);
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

static Survey take_survey (const BrresPart *subfile, const BrresGroup *group, guint entry) {
  static const BrresVisitor visitor = { TRUE, on_group, on_field, on_fault };
  Survey survey = { subfile,
                    group,
                    entry,
                    .ours = g_array_new (FALSE, FALSE, sizeof (BrresExtent)),
                    .theirs = g_array_new (FALSE, FALSE, sizeof (BrresExtent)),
                    .pieces = g_array_new (FALSE, FALSE, sizeof (Piece)),
                    .offsets = g_array_new (FALSE, FALSE, sizeof (Offset)) };
  brres_walk (brres_span_of (subfile->bytes), &visitor, &survey);
  return survey;
}

GArray *brres_subfile_find_owned (const BrresPart *subfile, const BrresGroup *group, guint entry) {
  g_auto (Survey) survey = take_survey (subfile, group, entry);
  merge_ranges (survey.ours);
  merge_ranges (survey.theirs);
  return subtract_ranges (survey.ours, survey.theirs);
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

GArray *brres_splices_new (void) {
  return g_array_new (FALSE, FALSE, sizeof (BrresByteSplice));
}

void brres_splices_add (GArray *splices, gint64 at, gint64 n_removed, gint64 n_inserted) {
  BrresByteSplice splice = { at, n_removed, n_inserted };
  if (n_removed || n_inserted)
    g_array_append_val (splices, splice);
}

void brres_splices_add_cuts (GArray *splices, const GArray *ranges) {
  for (guint i = 0; i < ranges->len; i++) {
    BrresExtent range = g_array_index (ranges, BrresExtent, i);
    brres_splices_add (splices, range.start, range.end - range.start, 0);
  }
}

gint64 brres_splices_relocate (const GArray *splices, gint64 at) {
  gint64 moved = at;
  for (guint i = 0; i < splices->len; i++) {
    BrresByteSplice splice = g_array_index (splices, BrresByteSplice, i);
    moved += at >= splice.at + splice.n_removed ? splice.n_inserted - splice.n_removed
                                                : MIN (splice.at - at, 0);
  }
  return moved;
}

static gboolean is_removed (const GArray *splices, gint64 at) {
  for (guint i = 0; i < splices->len; i++) {
    BrresByteSplice splice = g_array_index (splices, BrresByteSplice, i);
    if (at >= splice.at && at < splice.at + splice.n_removed)
      return TRUE;
  }
  return FALSE;
}

static int compare_splices (gconstpointer a, gconstpointer b) {
  const BrresByteSplice *first = a;
  const BrresByteSplice *second = b;
  gint64 order =
      first->at != second->at ? first->at - second->at : first->n_removed - second->n_removed;
  return (order > 0) - (order < 0);
}

/* Before each piece that would lose its alignment, trades the padding there for what is needed. */
static void add_padding (GArray *splices, GArray *pieces, BrresSpan old) {
  Piece end = { { (guint32) old.size, (guint32) old.size }, WORD };
  g_array_append_val (pieces, end);
  g_array_sort (pieces, compare_ranges);
  gint64 claimed = 0;
  for (guint i = 0; i < pieces->len; i++) {
    Piece piece = g_array_index (pieces, Piece, i);
    gint64 start = piece.range.start;
    gint64 unit = piece.unit;
    gint64 shift = brres_splices_relocate (splices, start) - start;
    if (start >= claimed && shift % unit &&
        !(is_removed (splices, start - 1) && is_removed (splices, start))) {
      gint64 slack = start - (gint64) brres_span_trim (old, MAX (claimed, start - unit + 1), start);
      brres_splices_add (splices, start - slack, slack, ((slack - shift) % unit + unit) % unit);
    }
    claimed = MAX (claimed, piece.range.end);
  }
}

/* NULL if the splices overlap or reach outside. */
static GByteArray *copy_around (BrresSpan old, GArray *splices) {
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new ((guint) old.size);
  gint64 done = 0;
  g_array_sort (splices, compare_splices);
  for (guint i = 0; i < splices->len; i++) {
    BrresByteSplice splice = g_array_index (splices, BrresByteSplice, i);
    if (splice.at < done || !brres_span_holds (old, splice.at, splice.n_removed))
      return NULL;
    brres_append (bytes, (BrresSpan){ old.data + done, splice.at - done });
    brres_pad_to (bytes, bytes->len + splice.n_inserted);
    done = splice.at + splice.n_removed;
  }
  brres_append (bytes, (BrresSpan){ old.data + done, old.size - done });
  return g_steal_pointer (&bytes);
}

static void relocate_offsets (GByteArray *bytes, BrresSpan old, const GArray *splices,
                              const GArray *offsets) {
  for (guint i = 0; i < offsets->len; i++) {
    Offset offset = g_array_index (offsets, Offset, i);
    gint64 target = offset.base + brres_s32 (old, offset.at);
    gint64 at = brres_splices_relocate (splices, offset.at);
    if (!is_removed (splices, offset.at) && brres_span_holds (old, target, 0) &&
        at + WORD <= bytes->len)
      brres_put_u32 (bytes->data + at, brres_splices_relocate (splices, target) -
                                           brres_splices_relocate (splices, offset.base));
  }
}

static void relocate_names (BrresPart *subfile, const GArray *splices) {
  for (guint i = subfile->names->len; i-- > 0;) {
    BrresNameField *field = brres_part_name_field (subfile, i);
    if (is_removed (splices, field->at)) {
      g_array_remove_index (subfile->names, i);
      continue;
    }
    field->at = (guint32) brres_splices_relocate (splices, field->at);
    field->base = (guint32) brres_splices_relocate (splices, field->base);
  }
}

static void relocate_groups (BrresPart *subfile, const GArray *splices) {
  for (guint i = subfile->groups->len; i-- > 0;) {
    const BrresGroup *before = brres_part_group (subfile, i);
    if (before->kind == BRRES_GROUP_USER_DATA && is_removed (splices, before->at)) {
      g_ptr_array_remove_index (subfile->groups, i);
      continue;
    }
    BrresGroup *group = brres_group_copy (before);
    group->at = (guint32) brres_splices_relocate (splices, before->at);
    for (guint entry = 1; entry < group->n_nodes; entry++)
      group->slots[entry].data =
          (gint32) (brres_splices_relocate (splices, brres_group_data_at (before, entry)) -
                    group->at);
    brres_group_unref (subfile->groups->pdata[i]);
    subfile->groups->pdata[i] = group;
  }
}

GByteArray *brres_subfile_begin_splice (BrresPart *subfile, GArray *splices) {
  BrresSpan old = brres_span_of (subfile->bytes);
  g_return_val_if_fail (old.data, NULL);
  g_auto (Survey) survey = take_survey (subfile, NULL, 0);
  add_padding (splices, survey.pieces, old);
  GByteArray *bytes = copy_around (old, splices);
  if (bytes) {
    relocate_offsets (bytes, old, splices, survey.offsets);
    relocate_names (subfile, splices);
    relocate_groups (subfile, splices);
  }
  return bytes;
}

/* The padding only matters in a damaged file, where a cut can go through another structure. */
void brres_subfile_end_splice (BrresPart *subfile, GByteArray *bytes) {
  for (guint i = 0; i < subfile->names->len; i++)
    brres_pad_to (bytes, brres_part_name_field (subfile, i)->at + WORD);
  for (guint i = 0; i < subfile->groups->len; i++) {
    const BrresGroup *group = brres_part_group (subfile, i);
    brres_pad_to (bytes, brres_group_row_at (group, group->n_nodes));
    brres_group_write (group, bytes->data + group->at);
  }
  brres_subfile_take_bytes (subfile, bytes);
}

void brres_animation_remove_track (BrresPart *animation, guint entry) {
  const BrresGroup *tracks = brres_part_find_group (animation, BRRES_GROUP_TRACKS);
  g_autoptr (GArray) cuts = brres_subfile_find_owned (animation, tracks, entry);
  add_range (cuts, brres_group_row_at (tracks, tracks->n_nodes - 1),
             brres_group_row_at (tracks, tracks->n_nodes));
  merge_ranges (cuts);
  g_autoptr (GArray) splices = brres_splices_new ();
  brres_splices_add_cuts (splices, cuts);
  GByteArray *bytes = brres_subfile_begin_splice (animation, splices);
  g_return_if_fail (bytes);

  tracks = brres_part_find_group (animation, BRRES_GROUP_TRACKS);
  for (guint i = animation->names->len; i-- > 0;) /* those in data that another track shares */
    if (brres_part_name_field (animation, i)->owner == tracks->slots[entry].uid)
      g_array_remove_index (animation->names, i);
  BrresRecord header = brres_subfile_get_header (animation);
  brres_record_put (&header, bytes, BRRES_TAG_TRACKS, 0, tracks->n_nodes - 2);
  brres_part_replace_group (animation, brres_group_edit (tracks, BRRES_CHANGE_REMOVE, entry, NULL));
  brres_subfile_end_splice (animation, bytes);
}
