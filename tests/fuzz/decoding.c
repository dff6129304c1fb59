/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The decoders of pixels, geometry and animations. */

#include "format/brres/tex0/texture.h"
#include "fuzz.h"
#include "model/shading/glsl.h"
#include "model/shading/uniforms.h"

enum {
  MAX_SHADED_DRAWS = 16,
};

typedef void (*SubfileFunc) (const BrresItem *subfile);

static void visit_subfiles (GBytes *input, SubfileFunc func) {
  g_autoptr (BrresSnapshot) snapshot = fuzz_open (input);
  for (guint i = 0; i < snapshot->n_items; i++)
    if (!snapshot->items[i].is_section && snapshot->items[i].part->kind == BRRES_PART_SUBFILE)
      func (&snapshot->items[i]);
}

static const BrresItem *find_first (const BrresSnapshot *snapshot, BrresType type) {
  for (guint i = 0; i < snapshot->n_items; i++)
    if (brres_part_is (snapshot->items[i].part, type))
      return &snapshot->items[i];
  return NULL;
}

static void decode_texture (const BrresItem *item) {
  if (item->part->type != BRRES_TEX0)
    return;
  const BrresItem *palette = find_first (item->snapshot, BRRES_PLT0);
  BrresTexture texture;
  g_autoptr (GError) error = NULL;
  if (!brres_texture_read (&texture, item->part, palette ? palette->part : NULL, &error)) {
    g_assert_nonnull (error);
    return;
  }
  g_assert_cmpuint (MAX (texture.encoding.width, texture.encoding.height), <=,
                    BRRES_MAX_TEXTURE_SIDE);
  for (guint level = 0; level < texture.encoding.n_levels; level++) {
    g_autoptr (BrresImage) image = brres_texture_decode (&texture, level, level % 2);
    g_assert_cmpuint (image->width, ==, MAX (texture.encoding.width >> level, 1));
    g_assert_cmpuint (image->height, ==, MAX (texture.encoding.height >> level, 1));
  }
  g_autoptr (BrresImage) colours = brres_texture_decode_palette (&texture);
  g_assert_cmpuint (colours ? colours->width : 0, ==, brres_texture_count_colours (&texture));
}

void fuzz_pixels (GBytes *input, int variant G_GNUC_UNUSED) {
  visit_subfiles (input, decode_texture);
}

/* The renderer hands these to OpenGL unchecked. */
static void require_drawable (const BrresGeometry *geometry) {
  const BrresMeshPool *pool = &geometry->pool;
  for (guint i = 0; i < pool->vertices->len; i++)
    g_assert_cmpuint (brres_geometry_vertex (geometry, i)->matrix_id, <, pool->n_matrices);
  for (guint i = 0; i < pool->indices->len; i++)
    g_assert_cmpuint (g_array_index (pool->indices, guint32, i), <, pool->vertices->len);
  for (guint i = 0; i < geometry->draws->len; i++) {
    const BrresDraw *draw = brres_geometry_draw (geometry, i);
    g_assert_cmpuint (draw->material, <, geometry->materials->len);
    g_assert_true (draw->bone == BRRES_NO_BONE || draw->bone < geometry->skeleton->n_bones);
    for (BrresShapeKind shape = 0; shape < BRRES_N_SHAPES; shape++)
      g_assert_cmpuint (draw->mesh.indices[shape].first + draw->mesh.indices[shape].count, <=,
                        pool->indices->len);
  }
}

static void shade (const BrresPose *pose) {
  const BrresGeometry *geometry = pose->preview->geometry;
  const BrresLens lens = { BRRES_MATRIX_IDENTITY, 4, 3, 5, .nearest = 1, .farthest = 100 };
  g_free (brres_pose_get_facing_matrices (pose, lens.view));
  for (guint i = 0; i < MIN (geometry->draws->len, MAX_SHADED_DRAWS); i++) {
    const BrresDraw *draw = brres_geometry_draw (geometry, i);
    const BrresAppearance *appearance = &pose->appearances[draw->material];
    BrresShadingState state;
    BrresUniforms uniforms;
    if (!appearance->material)
      continue;
    brres_shading_state_init (&state, appearance, &draw->mesh);
    brres_uniforms_init (&uniforms, appearance, &lens, lens.view);
    g_free (brres_glsl_write_vertex_shader (&state));
    g_free (brres_glsl_write_pixel_shader (&state));
  }
}

static void pose (const BrresItem *model, const BrresItem *animation) {
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (model->snapshot);
  g_autoptr (BrresPreview) preview =
      brres_preview_new (snapshots, model, animation, NULL, NULL, NULL);
  require_drawable (preview->geometry);
  g_autoptr (BrresPose) posed = brres_pose_new (preview, (float) preview->n_frames / 3, FALSE);
  g_array_unref (brres_pose_list_points (posed, NULL));
  shade (posed);
}

static void decode_model (const BrresItem *item) {
  if (item->part->type == BRRES_MDL0)
    pose (item, NULL);
}

void fuzz_geometry (GBytes *input, int variant G_GNUC_UNUSED) {
  visit_subfiles (input, decode_model);
}

static void play_track (BrresTrack track) {
  float last = (float) brres_animation_count_frames (track.animation);
  const float frames[] = { 0, 0.5F, last / 2, last };
  BrresBone bone = { 0 };
  for (guint i = 0; i < G_N_ELEMENTS (frames); i++)
    if (track.animation->type == BRRES_CHR0)
      brres_track_move_bone (track, frames[i], &bone);
    else if (track.animation->type == BRRES_VIS0)
      brres_track_is_visible (track, frames[i]);
  for (guint layer = 0; track.animation->type == BRRES_PAT0 && layer < BRRES_MAX_LAYERS; layer++)
    g_array_unref (brres_track_list_patterns (track, layer));
}

static void decode_animation (const BrresItem *item) {
  BrresType type = item->part->type;
  const BrresGroup *tracks = brres_part_find_group (item->part, BRRES_GROUP_TRACKS);
  if (type != BRRES_CHR0 && type != BRRES_VIS0 && type != BRRES_PAT0)
    return;
  for (guint entry = 1; tracks && entry < tracks->n_nodes; entry++)
    play_track ((BrresTrack){ item->part, entry });
  const BrresItem *model = find_first (item->snapshot, BRRES_MDL0);
  if (model)
    pose (model, item);
}

void fuzz_animation (GBytes *input, int variant G_GNUC_UNUSED) {
  visit_subfiles (input, decode_animation);
}
