/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The animations that consist of tracks: CHR0, VIS0, CLR0, PAT0, SRT0 and SHP0. They all loop. */

#include "subfile.h"

enum {
  LOOP = 1,
  STANDARD_SCALING = 0,
  MAYA_TEXTURE_MATRIX = 0,
};

typedef void PutTrack (SampleWriter *out, const SampleSubfile *subfile, const SampleTrack *track);

static void put_info_start (SampleWriter *out, const SampleSubfile *subfile, guint count) {
  sample_put_name (out, subfile->start, NULL); /* source path */
  sample_put_u16 (out, subfile->file->animation->n_frames);
  sample_put_u16 (out, count);
}

static guint count_tracks (const SampleSubfile *subfile) {
  return sample_count (subfile->file->animation->tracks);
}

static void put_tracks (SampleWriter *out, const SampleSubfile *subfile, PutTrack *put_track) {
  const SampleAnimation *animation = subfile->file->animation;
  sample_link_section (out, subfile, 0);
  gsize group = sample_put_group (out, animation->tracks);
  for (guint i = 0, n = count_tracks (subfile); i < n; i++) {
    sample_link_entry (out, group, i);
    put_track (out, subfile, &animation->tracks[i]);
  }
  sample_flush_deferred (out, animation->n_frames);
}

/* Starts a track that opens with its name, and returns its position. */
static gsize begin_track (SampleWriter *out, const SampleTrack *track) {
  gsize start = sample_here (out);
  sample_put_name (out, start, track->name);
  return start;
}

static void put_name_table (SampleWriter *out, const char *const *names) {
  gsize table = sample_here (out);
  for (; names && *names; names++)
    sample_put_name (out, table, *names);
}

/* A bit for each axis that has no curve. */
static guint constant_axes (const SampleCurve *const *curves, guint n_axes) {
  guint bits = 0;
  for (guint axis = 0; axis < n_axes; axis++)
    bits |= (guint) !curves[axis] << axis;
  return bits;
}

/* For the kinds that store every frame. */
static float value_at (const SampleCurve *curve, guint frame) {
  const SampleKey *key = curve->keys;
  while (key + 2 < curve->keys + curve->n_keys && key[1].frame <= (float) frame)
    key++;
  float t = ((float) frame - key->frame) / (key[1].frame - key->frame);
  t = CLAMP (t, 0, 1);
  return key->value + (key[1].value - key->value) * t * t * (3 - 2 * t);
}

/* CHR0 */

static guint32 chr0_flags (const SampleTrack *track, guint version) {
  enum {
    PRESENT = 1,
    UNIT_SCALE = 3 << 3 | 7 << 13, /* 1, uniform and constant */
    STORES_ROTATION_AND_TRANSLATION = 3 << 23,
    ALL_AXES = 7,
  };
  const guint32 float_keys = 3;
  guint fixed_rotation = constant_axes (track->rotate, 3);
  guint fixed_translation = constant_axes (track->translate, 3);
  guint32 flags = PRESENT | UNIT_SCALE | STORES_ROTATION_AND_TRANSLATION | fixed_rotation << 16 |
                  fixed_translation << 19;
  /* Version 3 has a format for rotations only, and keeps it elsewhere. */
  if (fixed_rotation != ALL_AXES)
    flags |= float_keys << (version == 3 ? 25 : 27);
  if (fixed_translation != ALL_AXES && version > 3)
    flags |= float_keys << 30;
  return flags;
}

static void put_chr0_track (SampleWriter *out, const SampleSubfile *subfile,
                            const SampleTrack *track) {
  const SampleBone *bones = subfile->file->animation->rest_pose;
  int bone = sample_find (bones, track->name);
  SampleBone rest = bone >= 0 ? bones[bone] : (SampleBone){ 0 };
  gsize start = begin_track (out, track);
  sample_put_u32 (out, chr0_flags (track, subfile->version));
  for (guint axis = 0; axis < 3; axis++)
    sample_put_curve (out, start, track->rotate[axis], rest.rotate[axis]);
  for (guint axis = 0; axis < 3; axis++)
    sample_put_curve (out, start, track->translate[axis], rest.translate[axis]);
}

void sample_put_chr0 (SampleWriter *out, const SampleSubfile *subfile) {
  put_info_start (out, subfile, count_tracks (subfile));
  sample_put_u32 (out, LOOP);
  sample_put_u32 (out, STANDARD_SCALING);
  put_tracks (out, subfile, put_chr0_track);
}

/* VIS0 */

static void put_vis0_track (SampleWriter *out, const SampleSubfile *subfile,
                            const SampleTrack *track) {
  guint n_frames = subfile->file->animation->n_frames;
  begin_track (out, track);
  sample_put_u32 (out, 0); /* not constant */
  for (guint first = 0; first <= n_frames; first += 32) {
    guint32 word = 0;
    for (guint i = 0; i < 32 && first + i <= n_frames; i++)
      word |= (guint32) (value_at (track->value, first + i) >= 0.5F) << (31 - i);
    sample_put_u32 (out, word);
  }
}

void sample_put_vis0 (SampleWriter *out, const SampleSubfile *subfile) {
  put_info_start (out, subfile, count_tracks (subfile));
  sample_put_u32 (out, LOOP);
  put_tracks (out, subfile, put_vis0_track);
}

/* CLR0 */

static void emit_colors (SampleWriter *out, gconstpointer data, guint n_frames) {
  const SampleTrack *track = data;
  for (guint frame = 0; frame <= n_frames; frame++) {
    float amount = value_at (track->value, frame);
    sample_put_u32 (out, sample_mix_colors (track->colors[0], track->colors[1], amount));
  }
}

static void put_clr0_track (SampleWriter *out, const SampleSubfile *subfile G_GNUC_UNUSED,
                            const SampleTrack *track) {
  begin_track (out, track);
  sample_put_u32 (out, 1); /* the first channel's material colour, frame by frame */
  sample_put_u32 (out, 0); /* mask: keeps nothing of the old colour */
  sample_put_deferred (out, sample_here (out), emit_colors, track);
}

void sample_put_clr0 (SampleWriter *out, const SampleSubfile *subfile) {
  put_info_start (out, subfile, count_tracks (subfile));
  sample_put_u32 (out, LOOP);
  put_tracks (out, subfile, put_clr0_track);
}

/* PAT0 */

static void emit_pattern_keys (SampleWriter *out, gconstpointer data,
                               guint n_frames G_GNUC_UNUSED) {
  const SampleCurve *curve = data;
  sample_put_key_list_header (out, curve);
  for (guint i = 0; i < curve->n_keys; i++) {
    sample_put_f32 (out, curve->keys[i].frame);
    sample_put_u16 (out, (guint) curve->keys[i].value); /* texture */
    sample_put_u16 (out, (guint) curve->keys[i].value); /* palette, read only if there are any */
  }
}

static void put_pat0_track (SampleWriter *out, const SampleSubfile *subfile,
                            const SampleTrack *track) {
  enum {
    FIRST_LAYER = 1,
    SETS_TEXTURE = 4,
    SETS_PALETTE = 8
  };
  gboolean has_palettes = subfile->file->animation->palettes != NULL;
  gsize start = begin_track (out, track);
  sample_put_u32 (out, FIRST_LAYER | SETS_TEXTURE | (has_palettes ? SETS_PALETTE : 0));
  sample_put_deferred (out, start, emit_pattern_keys, track->value);
}

void sample_put_pat0 (SampleWriter *out, const SampleSubfile *subfile) {
  const SampleAnimation *animation = subfile->file->animation;
  const char *const *tables[] = { animation->names, animation->palettes };
  put_info_start (out, subfile, count_tracks (subfile));
  sample_put_u16 (out, sample_count (tables[0]));
  sample_put_u16 (out, sample_count (tables[1]));
  sample_put_u32 (out, LOOP);
  put_tracks (out, subfile, put_pat0_track);
  for (guint i = 0; i < 2; i++) {
    sample_link_section (out, subfile, 1 + i);
    put_name_table (out, tables[i]);
  }
  for (guint i = 0; i < 2; i++) { /* room for the pointers that the game binds */
    sample_link_section (out, subfile, 3 + i);
    sample_reserve (out, 4 * sample_count (tables[i]));
  }
}

/* SRT0 */

static void put_srt0_track (SampleWriter *out, const SampleSubfile *subfile G_GNUC_UNUSED,
                            const SampleTrack *track) {
  enum {
    ONLY_TRANSLATES = 0xF7
  }; /* scale 1 and rotation 0, both constant */
  gsize start = begin_track (out, track);
  sample_put_u32 (out, 1); /* the first layer */
  sample_put_u32 (out, 0); /* no indirect layer */
  sample_link (out, sample_reserve (out, 4), start);
  sample_put_u32 (out, ONLY_TRANSLATES | constant_axes (track->translate, 2) << 8);
  for (guint axis = 0; axis < 2; axis++)
    sample_put_curve (out, sample_here (out), track->translate[axis], 0);
}

void sample_put_srt0 (SampleWriter *out, const SampleSubfile *subfile) {
  put_info_start (out, subfile, count_tracks (subfile));
  sample_put_u32 (out, MAYA_TEXTURE_MATRIX);
  sample_put_u32 (out, LOOP);
  put_tracks (out, subfile, put_srt0_track);
}

/* SHP0 */

static void put_shp0_track (SampleWriter *out, const SampleSubfile *subfile,
                            const SampleTrack *track) {
  enum {
    MOVES_VERTICES = 3
  };
  const char *const *arrays = subfile->file->animation->names;
  int base = sample_find (arrays, track->name);
  int morph = sample_find (arrays, track->morph);
  g_assert (base >= 0 && morph >= 0);

  gsize start = sample_here (out);
  sample_put_u32 (out, MOVES_VERTICES);
  sample_put_name (out, start, track->name);
  sample_put_u16 (out, base);
  sample_put_u16 (out, 2); /* shapes: the base and the morph */
  sample_put_u32 (out, 1); /* the base's weight is constant */
  gsize indices_field = sample_reserve (out, 4);
  sample_put_f32 (out, 1);
  sample_put_curve (out, sample_here (out), track->value, 0);
  sample_link (out, indices_field, start);
  sample_put_u16 (out, base);
  sample_put_u16 (out, morph);
}

void sample_put_shp0 (SampleWriter *out, const SampleSubfile *subfile) {
  const char *const *arrays = subfile->file->animation->names;
  put_info_start (out, subfile, sample_count (arrays));
  sample_put_u32 (out, LOOP);
  put_tracks (out, subfile, put_shp0_track);
  sample_link_section (out, subfile, 1);
  put_name_table (out, arrays);
}
