/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/playback/shapes.h"

#include "format/brres/playback/stored.h"
#include "format/gx/numbers.h"

/* So many of the attributes can be mixed. */
#define N_MIXED (BRRES_ATTRIBUTE_COLOUR + 1)

enum {
  MAX_KEY_SHAPES = 32,
  MIXES_POSITIONS = 1 << 1, /* a track's flag, shifted by the attribute */
  MAX_FLOATS = 1 << 24,     /* far more than fits in a Wii's memory */
};

/* What takes the place of one array. */
typedef struct {
  BrresTrack track;
  guint n_key_shapes;
  const BrresArrayData *shapes[MAX_KEY_SHAPES + 1]; /* the base comes last */
} Mix;

struct BrresMorphs {
  const BrresPart *model;
  GHashTable *arrays[N_MIXED]; /* BrresArrayData, or NULL if it is unreadable, by entry */
  GHashTable *mixes[N_MIXED];  /* Mix, by the entry that it takes the place of */
  gsize n_floats;
};

static void free_array (gpointer array) {
  if (array)
    brres_array_clear (array);
  g_free (array);
}

BrresMorphs *brres_morphs_new (const BrresPart *model) {
  BrresMorphs *morphs = g_new0 (BrresMorphs, 1);
  morphs->model = model;
  for (BrresAttribute which = 0; which < N_MIXED; which++) {
    morphs->arrays[which] = g_hash_table_new_full (NULL, NULL, NULL, free_array);
    morphs->mixes[which] = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  }
  return morphs;
}

void brres_morphs_free (BrresMorphs *morphs) {
  for (BrresAttribute which = 0; which < N_MIXED; which++) {
    g_hash_table_unref (morphs->arrays[which]);
    g_hash_table_unref (morphs->mixes[which]);
  }
  g_free (morphs);
}

static const BrresArrayData *get_array (BrresMorphs *morphs, BrresAttribute which, guint entry) {
  gpointer known;
  if (g_hash_table_lookup_extended (morphs->arrays[which], GUINT_TO_POINTER (entry), NULL, &known))
    return known;
  if (entry == 0 || morphs->n_floats > MAX_FLOATS)
    return NULL;
  BrresArrayData *array = g_new0 (BrresArrayData, 1);
  if (brres_array_read (array, morphs->model, brres_array_slot_get_kind (which), entry, NULL))
    morphs->n_floats += array->values->len;
  else
    g_clear_pointer (&array, free_array);
  g_hash_table_insert (morphs->arrays[which], GUINT_TO_POINTER (entry), array);
  return array;
}

/* Of key shape `shape`, or past the last of those of the base shape; "" if it is damaged. */
static const char *get_shape_name (BrresTrack track, const BrresRecord *record, guint shape,
                                   guint n_key_shapes) {
  BrresRecord header = brres_subfile_get_header (track.animation);
  gint64 indices = brres_record_follow (record, BRRES_TAG_DATA, 0);
  gint64 index = shape < n_key_shapes ? brres_u16 (record->span, indices + 2 * shape)
                                      : brres_record_get (record, BRRES_TAG_REFERENCE);
  gint64 at = brres_record_follow (&header, BRRES_TAG_TABLES, 0) + BRRES_WORD_SIZE * index;
  const BrresNameField *field = brres_subfile_name_at (track.animation, at, &(guint){ 0 });
  return field && field->name ? field->name : "";
}

static guint count_key_shapes (const BrresRecord *record) {
  return MIN (brres_record_get (record, BRRES_TAG_COUNT), MAX_KEY_SHAPES);
}

GPtrArray *brres_track_list_shapes (BrresTrack track) {
  BrresRecord record = brres_subfile_find_entry (track.animation, BRRES_GROUP_TRACKS, track.entry);
  guint n_key_shapes = count_key_shapes (&record);
  GPtrArray *names = g_ptr_array_new ();
  for (guint i = 0; i <= n_key_shapes; i++)
    g_ptr_array_add (names, (gpointer) get_shape_name (track, &record, i, n_key_shapes));
  return names;
}

/* `target` is the entry to take the place of, or 0 for the base shape's. */
static const char *bind_mix (BrresMorphs *morphs, BrresTrack track, const BrresRecord *record,
                             BrresAttribute which, guint target) {
  const BrresGroup *group =
      brres_part_find_group (morphs->model, brres_array_slot_get_kind (which));
  Mix mix = { .track = track, .n_key_shapes = count_key_shapes (record) };
  guint entry = 0;
  for (guint i = 0; i <= mix.n_key_shapes; i++) {
    const char *name = get_shape_name (track, record, i, mix.n_key_shapes);
    entry = brres_group_look_up (group, name);
    mix.shapes[i] = get_array (morphs, which, entry);
    if (!mix.shapes[i])
      return name;
  }
  g_hash_table_insert (morphs->mixes[which], GUINT_TO_POINTER (target ? target : entry),
                       g_memdup2 (&mix, sizeof mix));
  return NULL;
}

const char *brres_morphs_bind (BrresMorphs *morphs, BrresTrack track, guint positions) {
  BrresRecord record = brres_subfile_find_entry (track.animation, BRRES_GROUP_TRACKS, track.entry);
  guint32 flags = brres_u32 (record.span, record.at);
  const char *missing = flags & MIXES_POSITIONS
                            ? bind_mix (morphs, track, &record, BRRES_ATTRIBUTE_POSITION, positions)
                            : NULL;
  for (BrresAttribute which = BRRES_ATTRIBUTE_NORMAL; !missing && which < N_MIXED; which++)
    if (flags & MIXES_POSITIONS << which)
      bind_mix (morphs, track, &record, which, 0);
  return missing;
}

/* The base shape gets what the others leave of 1. */
static void weigh_shapes (const Mix *mix, float frame, float *weights) {
  BrresRecord record =
      brres_subfile_find_entry (mix->track.animation, BRRES_GROUP_TRACKS, mix->track.entry);
  guint32 constants = brres_record_get (&record, BRRES_TAG_FLAGS);
  gint64 first = record.at + brres_record_size (&record);
  weights[mix->n_key_shapes] = 1;
  for (guint i = 0; i < mix->n_key_shapes; i++) {
    weights[i] = brres_stored_number_evaluate (record.span, first + BRRES_WORD_SIZE * i,
                                               brres_bits (constants, i, 1), frame);
    weights[mix->n_key_shapes] -= weights[i];
  }
}

/* FALSE if a shape is too short. */
static gboolean mix_value (const Mix *mix, const float *weights, guint index, float sum[4]) {
  for (guint i = 0; i <= mix->n_key_shapes; i++) {
    const BrresArrayData *shape = mix->shapes[i];
    guint size = shape->format.n_components;
    if (weights[i] == 0)
      continue;
    if ((index + 1) * size > shape->values->len)
      return FALSE;
    for (guint k = 0; k < MIN (size, 4); k++)
      sum[k] = brres_finite_or_zero (
          sum[k] + weights[i] * g_array_index (shape->values, float, index *size + k));
  }
  return TRUE;
}

static guint8 to_byte (float share) {
  return (guint8) (CLAMP (share, 0, 1) * 255 + 0.5F);
}

static void set_value (BrresVertex *vertex, BrresAttribute which, const float *value) {
  if (which == BRRES_ATTRIBUTE_COLOUR)
    vertex->colour = (BrresRgba){ to_byte (value[0]), to_byte (value[1]), to_byte (value[2]),
                                  to_byte (value[3]) };
  else
    memcpy (which == BRRES_ATTRIBUTE_POSITION ? vertex->position : vertex->normal, value,
            sizeof vertex->position);
}

void brres_morphs_play (const BrresMorphs *morphs, const BrresGeometry *geometry, float frame,
                        float (*get_frame) (const BrresPart *animation, float frame),
                        BrresVertex *vertices) {
  const BrresVertexSource *sources = (const BrresVertexSource *) geometry->pool.sources->data;
  for (guint draw = 0; draw < geometry->draws->len; draw++) {
    const BrresMesh *mesh = &brres_geometry_draw (geometry, draw)->mesh;
    for (BrresAttribute which = 0; which < N_MIXED; which++) {
      const Mix *mix =
          g_hash_table_lookup (morphs->mixes[which], GUINT_TO_POINTER (mesh->arrays[which] + 1));
      float weights[MAX_KEY_SHAPES + 1];
      if (!mix)
        continue;
      weigh_shapes (mix, get_frame (mix->track.animation, frame), weights);
      for (guint i = mesh->vertices.first; i < mesh->vertices.first + mesh->vertices.count; i++) {
        float value[4] = { 0 };
        if (mix_value (mix, weights, sources[i].indices[which], value))
          set_value (&vertices[i], which, value);
      }
    }
  }
}
