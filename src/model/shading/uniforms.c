/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/shading/uniforms.h"

#include "base/vector.h"
#include "format/brres/playback/materials.h"
#include "format/gx/numbers.h"
#include "model/shading/state.h"

#include <float.h>

/* The chip samples a pixel this far to the right of its middle, and as far below. */
#define SAMPLE_OFFSET (1.0 / 12)

/* Just above 0, as OpenGL takes 0 itself for magnifying. */
#define FIRST_MINIFYING_LEVEL 1e-3F

/* A mapping may name one of so many cameras. The preview has only its own, which stands for each.
 */
#define N_CAMERAS 32

/* How a material makes an indirect matrix, besides using the stored one. */
enum {
  METHOD_NORMAL_MAP = 1,
  METHOD_SPECULAR_NORMAL_MAP,
};

#define PLACE_OF(member)                                                                           \
  .name = #member, .offset = offsetof (BrresUniforms, member),                                     \
  .n_vectors = G_SIZEOF_MEMBER (BrresUniforms, member) / (sizeof (float[4]))

const BrresUniformInfo brres_uniform_infos[BRRES_N_UNIFORMS] = {
  { PLACE_OF (projection) },
  { PLACE_OF (to_eye) },
  { PLACE_OF (material_colours) },
  { PLACE_OF (ambient_colours) },
  { PLACE_OF (lights) },
  { PLACE_OF (mappings) },
  { PLACE_OF (coordinate_scales) },
  { PLACE_OF (map_sizes), .is_for_pixels = TRUE },
  { PLACE_OF (map_levels), .is_for_pixels = TRUE },
  { PLACE_OF (indirect_matrices), .is_for_pixels = TRUE },
  { PLACE_OF (fog), .is_for_pixels = TRUE },
  { PLACE_OF (registers), .is_integer = TRUE, .is_for_pixels = TRUE },
  { PLACE_OF (constants), .is_integer = TRUE, .is_for_pixels = TRUE },
  { PLACE_OF (alpha_references), .is_integer = TRUE, .is_for_pixels = TRUE },
};

static float narrow (double value) {
  return fabs (value) <= FLT_MAX ? (float) value : 0;
}

static void put_matrix (float rows[3][4], BrresMatrix matrix) {
  for (guint cell = 0; cell < 12; cell++)
    rows[cell / 4][cell % 4] = narrow (matrix.m[cell / 4][cell % 4]);
}

static void put_vector (float out[4], BrresVector vector) {
  for (int axis = 0; axis < 3; axis++)
    out[axis] = narrow (vector.v[axis]);
}

static void put_colour (float out[4], guint32 colour) {
  for (guint i = 0; i < 4; i++)
    out[i] = (float) brres_bits (colour, 24 - 8 * i, 8);
}

void brres_lens_get_projection (const BrresLens *lens, float projection[4][4]) {
  double range = lens->farthest - lens->nearest;
  double middle = lens->farthest + lens->nearest;
  double rows[4][4] = { { 2 * lens->focal_length / lens->width },
                        { 0, 2 * lens->focal_length / lens->height } };
  if (lens->is_orthographic) {
    rows[2][2] = -2 / range;
    rows[2][3] = -middle / range;
    rows[3][3] = 1;
  } else {
    rows[2][2] = -middle / range;
    rows[2][3] = -2 * lens->farthest * lens->nearest / range;
    rows[3][2] = -1;
  }
  for (guint column = 0; column < 4; column++) {
    rows[0][column] += rows[3][column] * 2 * (lens->shift - SAMPLE_OFFSET) / lens->width;
    rows[1][column] += rows[3][column] * 2 * SAMPLE_OFFSET / lens->height;
    for (guint row = 0; row < 4; row++)
      projection[row][column] = narrow (rows[row][column]);
  }
}

/* Lights */

/* Between the way to the eye and the way to a light that shines along `direction`. */
static BrresVector get_half_angle (BrresVector direction) {
  return brres_vector_normalise (brres_vector_subtract ((BrresVector){ { 0, 0, 1 } }, direction));
}

static void put_light (BrresLightUniforms *out, const BrresLight *light, gboolean is_specular,
                       BrresMatrix view) {
  BrresVector direction = brres_matrix_turn (view, light->direction);
  put_colour (out->colour, light->colour);
  put_vector (out->position, brres_matrix_apply (view, light->position));
  put_vector (out->direction,
              is_specular ? get_half_angle (direction) : brres_vector_scale (direction, -1));
  memcpy (out->by_angle, light->by_angle, sizeof light->by_angle);
  memcpy (out->by_distance, light->by_distance, sizeof light->by_distance);
}

/* In the space of the eye. Its ambient light has full alpha, and its direct light none. */
static BrresLightSet get_lamp_lights (BrresLamp lamp) {
  const guint32 grey = 0x01010100;
  const BrresLight direct = { .colour = lamp.direct * grey,
                              .position = { { 0, 0, BRRES_DISTANT_LIGHT } },
                              .direction = { { 0, 0, -1 } },
                              .by_angle = { 1 },
                              .by_distance = { 1 } };
  return (BrresLightSet){ lamp.ambient * grey | 0xFF, .n_diffuse = 1, .lights = { direct } };
}

static void put_lighting (BrresUniforms *uniforms, const BrresAppearance *appearance,
                          BrresMatrix view) {
  BrresLightSet lamp = get_lamp_lights (appearance->lamp);
  const BrresLightSet *set = appearance->lights ? appearance->lights : &lamp;
  for (guint i = 0; i < set->n_diffuse + set->n_specular; i++)
    put_light (&uniforms->lights[i], &set->lights[i], i >= set->n_diffuse,
               appearance->lights ? view : BRRES_MATRIX_IDENTITY);
  for (guint i = 0; i < BRRES_N_COLOUR_CHANNELS; i++) {
    put_colour (uniforms->material_colours[i], appearance->data->channels[i].colour);
    put_colour (uniforms->ambient_colours[i], appearance->data->channels[i].ambient);
  }
  float ambient[4];
  put_colour (ambient, set->ambient);
  for (guint i = 0; i < 4; i++)
    uniforms->ambient_colours[0][i] = roundf (uniforms->ambient_colours[0][i] * ambient[i] / 255);
}

/* The way in which one of the scene's lights shines, in the world. */
static gboolean find_light_direction (BrresSceneFrame scene, guint number, BrresVector *direction) {
  BrresLight light;
  if (!brres_scene_frame_get_light (scene, number, &light))
    return FALSE;
  *direction = brres_vector_length (light.direction) > 0
                   ? light.direction
                   : brres_vector_normalise (brres_vector_scale (light.position, -1));
  return TRUE;
}

static void put_fog (BrresUniforms *uniforms, BrresFog fog) {
  double depth = (double) fog.end - fog.start;
  put_colour (uniforms->fog[0], fog.colour);
  uniforms->fog[1][0] = depth != 0 ? narrow (1 / depth) : 0;
  uniforms->fog[1][1] = depth != 0 ? narrow (-fog.start / depth) : 0;
}

/* Texture coordinates */

/* From the space of the eye to the picture. */
static BrresMatrix get_projector (const BrresLens *lens) {
  double u = lens->focal_length / lens->width;
  double v = -lens->focal_length / lens->height;
  double axis = 0.5 + lens->shift / lens->width;
  if (lens->is_orthographic)
    return (BrresMatrix){ { { u, 0, 0, axis }, { 0, v, 0, 0.5 }, { 0, 0, 0, 1 } } };
  return (BrresMatrix){ { { u, 0, -axis, 0 }, { 0, v, -0.5, 0 }, { 0, 0, -1, 0 } } };
}

/* From a normal in the space of the eye to a picture of a sphere, as the eye or a light sees it. */
static BrresMatrix get_reflector (const BrresUvMapping *mapping, BrresSceneFrame scene,
                                  BrresMatrix view) {
  const BrresMatrix sphere = { { { 0.5, 0, 0, 0.5 }, { 0, -0.5, 0, 0.5 }, { 0, 0, 0, 1 } } };
  BrresVector direction;
  BrresMatrix to_world;
  gboolean follows_camera = mapping->mode != BRRES_MAP_SPECULAR && mapping->camera < N_CAMERAS;
  if (follows_camera || !find_light_direction (scene, mapping->light, &direction) ||
      !brres_matrix_invert (view, &to_world))
    return sphere;
  BrresVector back = brres_vector_scale (direction, -1);
  if (mapping->mode == BRRES_MAP_SPECULAR)
    back = brres_matrix_turn (to_world, get_half_angle (brres_matrix_turn (view, direction)));
  for (int row = 0; row < 3; row++)
    to_world.m[row][3] = 0;
  return brres_matrix_multiply (sphere,
                                brres_matrix_multiply (brres_matrix_look_from (back), to_world));
}

/* The translation is in `shift_column`: 2 where it is to be divided like the rest, and else 3. */
static BrresMatrix get_transform (const BrresUvMapping *mapping, guint convention,
                                  guint shift_column) {
  BrresUvTransform transform = mapping->transform;
  float cells[2][3];
  if (mapping->flags & BRRES_UV_NO_SCALE)
    transform.scale_u = transform.scale_v = 1;
  if (mapping->flags & BRRES_UV_NO_ROTATION)
    transform.degrees = 0;
  if (mapping->flags & BRRES_UV_NO_TRANSLATION)
    transform.shift_u = transform.shift_v = 0;
  brres_uv_transform_get_matrix (transform, convention <= BRRES_UV_MAX ? convention : BRRES_UV_MAYA,
                                 cells);
  BrresMatrix matrix = BRRES_MATRIX_IDENTITY;
  for (guint row = 0; row < 2; row++) {
    matrix.m[row][0] = cells[row][0];
    matrix.m[row][1] = cells[row][1];
    matrix.m[row][shift_column] = cells[row][2];
  }
  return matrix;
}

static BrresMatrix get_mapping (const BrresAppearance *appearance, guint index,
                                const BrresLens *lens) {
  const guint at_rest = BRRES_UV_NO_SCALE | BRRES_UV_NO_ROTATION | BRRES_UV_NO_TRANSLATION;
  const BrresUvMapping *mapping = &appearance->data->mappings[index];
  BrresMappingMode mode = brres_uv_mapping_get_mode (mapping);
  gboolean has_effect = brres_uv_mapping_has_effect_matrix (mapping);
  BrresMatrix matrix = BRRES_MATRIX_IDENTITY;
  if (mode == BRRES_MAP_PROJECTION)
    matrix = get_projector (lens);
  else if (mode != BRRES_MAP_BY_UVS)
    matrix = get_reflector (mapping, appearance->scene, lens->view);
  if (!(mapping->flags & BRRES_UV_IS_USED) ||
      ((mapping->flags & at_rest) == at_rest && !has_effect))
    return matrix;
  if (has_effect || mode != BRRES_MAP_BY_UVS) {
    BrresMatrix effect;
    for (guint cell = 0; cell < 12; cell++)
      effect.m[cell / 4][cell % 4] = mapping->effect_matrix[cell];
    matrix = brres_matrix_multiply (effect, matrix);
  }
  return brres_matrix_multiply (
      get_transform (mapping, appearance->data->uv_convention, mode == BRRES_MAP_BY_UVS ? 3 : 2),
      matrix);
}

static void put_map (BrresUniforms *uniforms, const BrresAppearance *appearance, guint map) {
  guint layer = brres_material_find_layer_of_map (appearance->data, map);
  const BrresMipmaps *texture = layer == BRRES_NO_LAYER ? NULL : appearance->textures[layer];
  float *size = uniforms->map_sizes[map];
  size[0] = texture ? (float) texture->levels[0]->width : 1;
  size[1] = texture ? (float) texture->levels[0]->height : 1;
  size[2] = 1 / size[0];
  size[3] = 1 / size[1];
  if (!texture)
    return;
  float bias = brres_finite_or_zero (appearance->data->layers[layer].lod_bias);
  uniforms->map_levels[map][0] = CLAMP (bias, -4, 4);
  uniforms->map_levels[map][1] = texture->least_level;
  uniforms->map_levels[map][2] = fmaxf (texture->greatest_level, FIRST_MINIFYING_LEVEL);
}

/* The chip counts a coordinate in the texels of the map that the shader names for it. If it names
 * none, the count is what another material left, so that of a map that uses it stands in. */
static guint find_scaling_map (const BrresShaderData *shader, guint coordinate) {
  if (shader->coordinate_maps[coordinate] < BRRES_MAX_LAYERS)
    return shader->coordinate_maps[coordinate];
  for (guint i = 0; i < MIN (shader->n_stages, BRRES_MAX_TEV_STAGES); i++)
    if (shader->tev.stages[i].is_textured && shader->tev.stages[i].coordinate == coordinate)
      return shader->tev.stages[i].map;
  return coordinate;
}

/* Its rows give the brightness and the highlight of a normal that a texture holds. */
static BrresIndirectMatrix light_normal_map (BrresVector direction, gboolean is_specular,
                                             BrresMatrix to_eye) {
  const BrresVector rows[] = { brres_vector_scale (direction, -1),
                               is_specular ? get_half_angle (direction) : (BrresVector){ { 0 } } };
  float cells[2][3];
  for (int axis = 0; axis < 3; axis++) {
    BrresVector turned = brres_vector_normalise (brres_matrix_get_axis (to_eye, axis));
    for (guint row = 0; row < 2; row++)
      cells[row][axis] = narrow (brres_vector_dot (rows[row], turned) / 2);
  }
  return brres_indirect_matrix_from_floats (cells);
}

static void put_indirect_matrix (BrresUniforms *uniforms, const BrresAppearance *appearance,
                                 guint index, BrresMatrix view, BrresMatrix to_eye) {
  BrresIndirectMatrix matrix = appearance->data->state.indirect_matrices[index];
  guint method = appearance->data->indirect_methods[index];
  BrresVector direction;
  if ((method == METHOD_NORMAL_MAP || method == METHOD_SPECULAR_NORMAL_MAP) &&
      find_light_direction (appearance->scene, appearance->data->indirect_lights[index],
                            &direction))
    matrix = light_normal_map (brres_matrix_turn (view, direction),
                               method == METHOD_SPECULAR_NORMAL_MAP, to_eye);
  /* The chip reads only five of the exponent's six bits. */
  float factor =
      ldexpf (1, (int) brres_bits (matrix.exponent, 0, 5) - BRRES_INDIRECT_EXPONENT_BIAS);
  for (guint row = 0; row < 2; row++) {
    float *out = uniforms->indirect_matrices[index][row];
    for (guint column = 0; column < 3; column++)
      out[column] = (float) matrix.cells[row][column] * factor / BRRES_INDIRECT_ONE;
    out[3] = factor;
  }
}

void brres_uniforms_init (BrresUniforms *uniforms, const BrresAppearance *appearance,
                          const BrresLens *lens, BrresMatrix to_eye) {
  const BrresMaterialData *material = appearance->data;
  const BrresRenderState *state = &material->state;
  *uniforms =
      (BrresUniforms){ .alpha_references = { { (gint32) state->alpha_test.references[0],
                                               (gint32) state->alpha_test.references[1] } } };
  brres_lens_get_projection (lens, uniforms->projection);
  put_matrix (uniforms->to_eye, to_eye);
  put_lighting (uniforms, appearance, lens->view);
  put_fog (uniforms, brres_scene_frame_get_fog (appearance->scene, material->fog));
  for (guint map = 0; map < BRRES_MAX_LAYERS; map++)
    put_map (uniforms, appearance, map);
  for (guint i = 0; i < BRRES_GPU_COORDINATES; i++)
    put_matrix (uniforms->mappings[i], get_mapping (appearance, i, lens));
  for (guint i = 0; i < material->n_coordinates; i++)
    memcpy (uniforms->coordinate_scales[i],
            uniforms->map_sizes[find_scaling_map (&appearance->material->shader, i)],
            sizeof *uniforms->map_sizes);
  for (guint i = 0; material->n_indirect_stages > 0 && i < BRRES_N_INDIRECT_MATRICES; i++)
    put_indirect_matrix (uniforms, appearance, i, lens->view, to_eye);
  G_STATIC_ASSERT (sizeof uniforms->registers == sizeof state->registers);
  memcpy (uniforms->registers, state->registers, sizeof state->registers);
  memcpy (uniforms->constants, state->constants, sizeof state->constants);
}
