/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/splice/survey.h"

#include "format/brres/subfile/walk.h"

/* An entry of a group, or with a NULL group the header. */
typedef struct {
  const BrresGroup *group;
  guint entry;
} Owner;

typedef struct {
  BrresSurvey *survey;
  const BrresGroup *group;
  const gboolean *is_leaving;
  guint next_group;
  Owner user_data_owner;         /* of the user data that was entered last */
  GHashTable *staying_user_data; /* the positions of that which a staying structure points to */
  GArray *extents;               /* BrresPiece: what the sizes of leaving structures cover */
} Surveyor;

static gboolean is_in_user_data (const BrresWalk *walk) {
  return walk->group && walk->group->kind == BRRES_GROUP_USER_DATA;
}

static Owner get_owner (const BrresWalk *walk) {
  const Surveyor *surveyor = walk->data;
  return is_in_user_data (walk) ? surveyor->user_data_owner : (Owner){ walk->group, walk->entry };
}

static gboolean is_leaving (const Surveyor *surveyor, Owner owner) {
  return owner.group && owner.group == surveyor->group && surveyor->is_leaving[owner.entry];
}

/* The fields of one structure become one piece, which leaves far fewer to sort. */
static void add_piece (GArray *pieces, BrresPiece piece) {
  BrresPiece *last = pieces->len ? brres_pieces_get (pieces, pieces->len - 1) : NULL;
  if (last && last->end == piece.start && last->entry == piece.entry && last->unit == piece.unit &&
      last->user_data == piece.user_data && !last->is_list && !piece.is_list)
    last->end = piece.end;
  else
    g_array_append_val (pieces, piece);
}

static void claim (Surveyor *surveyor, Owner owner, BrresPiece piece) {
  BrresSurvey *survey = surveyor->survey;
  if (piece.end == piece.start)
    return;
  piece.entry = (guint16) owner.entry;
  add_piece (is_leaving (surveyor, owner) ? survey->leaving : survey->staying, piece);
  gint64 *end = owner.group ? &survey->entry_ends[owner.group->kind] : &survey->header_end;
  if (!piece.is_list && (owner.group || !piece.user_data))
    *end = MAX (*end, piece.end);
}

static const BrresGroup *on_group (BrresWalk *walk, gint64 at, BrresGroupKind kind) {
  Surveyor *surveyor = walk->data;
  BrresSurvey *survey = surveyor->survey;
  const BrresGroup *group = brres_subfile_group_at (survey->subfile, at, &surveyor->next_group);
  if (!group)
    return NULL;
  BrresPiece piece = { (guint32) at, (guint32) brres_group_row_at (group, group->n_nodes),
                       .unit = BRRES_WORD_SIZE };
  if (kind == BRRES_GROUP_USER_DATA) {
    surveyor->user_data_owner = get_owner (walk);
    piece.user_data = piece.start - BRRES_USER_DATA_GROUP;
    claim (surveyor, surveyor->user_data_owner, piece);
  } else {
    g_array_append_val (survey->staying, piece);
    survey->group_ends[kind] = piece.end;
  }
  return group;
}

/* What the GPU reads must keep its alignment, and so must the structures that hold it. */
static guint8 get_unit (const BrresGroup *group) {
  if (group && group->kind == BRRES_GROUP_DEFINITIONS)
    return 1;
  if (group && group->kind >= BRRES_GROUP_VERTICES && group->kind <= BRRES_GROUP_OBJECTS)
    return BRRES_GPU_ALIGNMENT;
  return BRRES_WORD_SIZE;
}

/* A material's shader stays with it, even where no Shaders entry leads there. */
static void keep_shader (const BrresWalk *walk, gint64 at) {
  const Surveyor *surveyor = walk->data;
  gint64 size = brres_u32 (walk->header.span, at);
  BrresPiece piece = { (guint32) at, (guint32) (at + size), .unit = BRRES_GPU_ALIGNMENT };
  if (size > 0 && brres_span_holds (walk->header.span, at, size))
    g_array_append_val (surveyor->survey->staying, piece);
}

static void note_staying_field (const BrresWalk *walk, const BrresField *field, gint64 at,
                                gint64 base) {
  const Surveyor *surveyor = walk->data;
  gint64 value = brres_s32 (walk->header.span, at);
  BrresSurveyedOffset offset = { at, base, field->type == BRRES_FIELD_SIZE };
  if (value == 0 || !(offset.is_size || brres_field_is_offset (field)))
    return;
  g_array_append_val (surveyor->survey->offsets, offset);
  if (field->type == BRRES_FIELD_USER_DATA)
    g_hash_table_add (surveyor->staying_user_data, GSIZE_TO_POINTER (base + value));
  else if (field->tag == BRRES_TAG_SHADER)
    keep_shader (walk, base + value);
}

static void on_field (BrresWalk *walk, const BrresField *field, gint64 at, gint64 size,
                      gint64 base) {
  Surveyor *surveyor = walk->data;
  Owner owner = get_owner (walk);
  BrresPiece piece = { (guint32) at, (guint32) (at + size), .unit = get_unit (walk->group),
                       .is_list = field->is_list };
  if (is_in_user_data (walk))
    piece.user_data = walk->group->at - BRRES_USER_DATA_GROUP;
  else if (field == &brres_user_data_size)
    piece.user_data = piece.start;
  claim (surveyor, owner, piece);

  gint64 stated_size = brres_u32 (walk->header.span, at);
  if (!is_leaving (surveyor, owner)) {
    note_staying_field (walk, field, at, base);
  } else if (field->type == BRRES_FIELD_SIZE &&
             brres_span_holds (walk->header.span, base, stated_size)) {
    piece.end = (guint32) (base + stated_size);
    g_array_append_val (surveyor->extents, piece);
  }
}

static int compare_pieces (gconstpointer a, gconstpointer b) {
  const BrresPiece *first = a;
  const BrresPiece *second = b;
  return (first->start > second->start) - (first->start < second->start);
}

void brres_pieces_sort (GArray *pieces) {
  g_array_sort (pieces, compare_pieces);
}

/* Padding inside a structure leaves with it. A size may be wrong, so it counts only as far as the
 * next thing that stays. */
static void add_extents (BrresSurvey *survey, GArray *extents) {
  brres_pieces_sort (survey->staying);
  brres_pieces_sort (extents);
  for (guint i = 0, next = 0; i < extents->len; i++) {
    BrresPiece extent = *brres_pieces_get (extents, i);
    while (next < survey->staying->len &&
           brres_pieces_get (survey->staying, next)->start < extent.start)
      next++;
    if (next < survey->staying->len)
      extent.end = MIN (extent.end, brres_pieces_get (survey->staying, next)->start);
    g_array_append_val (survey->leaving, extent);
  }
}

void brres_survey_init (BrresSurvey *survey, const BrresPart *subfile, const BrresGroup *group,
                        const gboolean *is_leaving) {
  static const BrresVisitor visitor = { TRUE, on_group, on_field, NULL };
  *survey = (BrresSurvey){ .subfile = subfile,
                           .staying = g_array_new (FALSE, FALSE, sizeof (BrresPiece)),
                           .leaving = g_array_new (FALSE, FALSE, sizeof (BrresPiece)),
                           .offsets = g_array_new (FALSE, FALSE, sizeof (BrresSurveyedOffset)) };
  g_autoptr (GHashTable) staying_user_data = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) extents = g_array_new (FALSE, FALSE, sizeof (BrresPiece));
  Surveyor surveyor = { survey, group, is_leaving, .staying_user_data = staying_user_data,
                        .extents = extents };
  brres_walk (brres_span_of (subfile->bytes), &visitor, &surveyor);

  /* The walk enters shared user data only once, for its first owner. */
  for (guint i = 0; i < survey->leaving->len; i++) {
    const BrresPiece *piece = brres_pieces_get (survey->leaving, i);
    if (piece->user_data &&
        g_hash_table_contains (staying_user_data, GSIZE_TO_POINTER (piece->user_data)))
      g_array_append_vals (survey->staying, piece, 1);
  }
  if (extents->len > 0)
    add_extents (survey, extents);
}

void brres_survey_clear (BrresSurvey *survey) {
  g_clear_pointer (&survey->staying, g_array_unref);
  g_clear_pointer (&survey->leaving, g_array_unref);
  g_clear_pointer (&survey->offsets, g_array_unref);
}

/* Appends a range to a list that is in order, joined to the last if they touch. */
static void add_range (GArray *ranges, guint32 start, guint32 end) {
  BrresPiece *last = ranges->len ? brres_pieces_get (ranges, ranges->len - 1) : NULL;
  if (last && start <= last->end)
    last->end = MAX (last->end, end);
  else if (start < end)
    g_array_append_vals (ranges, &(BrresPiece){ .start = start, .end = end }, 1);
}

static GArray *merge (GArray *pieces) {
  GArray *ranges = g_array_new (FALSE, FALSE, sizeof (BrresPiece));
  brres_pieces_sort (pieces);
  for (guint i = 0; i < pieces->len; i++)
    add_range (ranges, brres_pieces_get (pieces, i)->start, brres_pieces_get (pieces, i)->end);
  return ranges;
}

GArray *brres_survey_find_cuts (BrresSurvey *survey) {
  g_autoptr (GArray) leaving = merge (survey->leaving);
  g_autoptr (GArray) staying = merge (survey->staying);
  GArray *cuts = g_array_new (FALSE, FALSE, sizeof (BrresPiece));
  for (guint i = 0, first = 0; i < leaving->len; i++) {
    BrresPiece range = *brres_pieces_get (leaving, i);
    while (first < staying->len && brres_pieces_get (staying, first)->end <= range.start)
      first++;
    for (guint k = first; k < staying->len && brres_pieces_get (staying, k)->start < range.end;
         k++) {
      add_range (cuts, range.start, brres_pieces_get (staying, k)->start);
      range.start = brres_pieces_get (staying, k)->end;
    }
    add_range (cuts, range.start, range.end);
  }
  return cuts;
}

/* The first position from `at` on that is not inside anything that stays. */
static gint64 find_boundary (const BrresSurvey *survey, gint64 at) {
  for (guint i = 0; i < survey->staying->len && brres_pieces_get (survey->staying, i)->start < at;
       i++)
    at = MAX (at, brres_pieces_get (survey->staying, i)->end);
  return at;
}

gint64 brres_survey_place_group (const BrresSurvey *survey, BrresGroupKind kind) {
  gint64 at = survey->header_end;
  for (BrresGroupKind earlier = 0; earlier < kind; earlier++)
    at = MAX (at, survey->group_ends[earlier]);
  return find_boundary (survey, at);
}

gint64 brres_survey_place_entry (const BrresSurvey *survey, BrresGroupKind kind) {
  static const BrresGroupKind order[] = {
    BRRES_GROUP_TRACKS,      BRRES_GROUP_TEXTURE_LINKS, BRRES_GROUP_PALETTE_LINKS,
    BRRES_GROUP_DEFINITIONS, BRRES_GROUP_BONES,         BRRES_GROUP_MATERIALS,
    BRRES_GROUP_SHADERS,     BRRES_GROUP_OBJECTS,       BRRES_GROUP_VERTICES,
    BRRES_GROUP_NORMALS,     BRRES_GROUP_COLORS,        BRRES_GROUP_UVS,
    BRRES_GROUP_FUR_VECTORS,
  };
  if (survey->entry_ends[kind])
    return find_boundary (survey, survey->entry_ends[kind]);
  gint64 at = brres_survey_place_group (survey, BRRES_N_GROUP_KINDS);
  for (gsize i = 0; i < G_N_ELEMENTS (order) && order[i] != kind; i++)
    at = MAX (at, survey->entry_ends[order[i]]);
  return find_boundary (survey, at);
}
