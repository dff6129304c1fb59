/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The chip's transform unit: it places a vertex, lights its two channels and makes its texture
 * coordinates. Channels leave it from 0 to 255, and coordinates in texels. */

#include "model/shading/glsl.h"
#include "model/shading/uniforms.h"

#define LINE(...) brres_glsl_add_line (code, __VA_ARGS__)

enum {
  VECTORS_PER_LIGHT = sizeof (BrresLightUniforms) / sizeof (float[4]),
};

/* What makes a texture coordinate. */
enum {
  KIND_MATRIX,
  KIND_EMBOSS,
  KIND_FIRST_CHANNEL,
};

enum {
  DIFFUSE_NONE,
  DIFFUSE_SIGNED,
};

/* A light's vectors are those of a BrresLightUniforms, from `lights[at]` on. */
static const char functions[] =
    "vec3 unit (vec3 v) { return v * inversesqrt (max (dot (v, v), 1e-30)); }\n"
    "vec3 powers (float x) { return vec3 (1, x, x * x); }\n"
    "vec3 toward (int at, vec3 eye) { return unit (lights[at + 1].xyz - eye); }\n"
    "float spot (int at, vec3 eye) {\n"
    "  float cosine = max (0.0, dot (toward (at, eye), lights[at + 2].xyz));\n"
    "  return max (0.0, dot (lights[at + 3].xyz, powers (cosine))) /\n"
    "         dot (lights[at + 4].xyz, powers (distance (lights[at + 1].xyz, eye)));\n"
    "}\n"
    "float highlight (int at, vec3 eye, vec3 n, vec3 divisor) {\n"
    "  float cosine = max (0.0, dot (n, lights[at + 2].xyz)) * step (0.0, dot (n, toward (at, "
    "eye)));\n"
    "  return max (0.0, dot (lights[at + 3].xyz, powers (cosine))) /\n"
    "         max (dot (divisor, powers (cosine)), 1e-20);\n"
    "}\n";

/* Normals go by the inverse transpose, which is the cofactors over the determinant. */
static void write_placing (GString *code, const BrresShadingState *state) {
  if (state->is_rigid) {
    LINE ("  mat3x4 m = mat3x4 (to_eye[0], to_eye[1], to_eye[2]);");
  } else {
    LINE ("  int id = first_matrix + int (matrix_id);");
    LINE ("  ivec2 at = ivec2 ((id & %d) * %d, id / %d);", BRRES_MATRICES_PER_ROW - 1,
          BRRES_TEXELS_PER_MATRIX, BRRES_MATRICES_PER_ROW);
    LINE ("  mat3x4 m = mat3x4 (texelFetch (matrices, at, 0),");
    LINE ("                     texelFetch (matrices, at + ivec2 (1, 0), 0),");
    LINE ("                     texelFetch (matrices, at + ivec2 (2, 0), 0));");
  }
  LINE ("  mat3 turn = mat3 (cross (m[1].xyz, m[2].xyz), cross (m[2].xyz, m[0].xyz),");
  LINE ("                    cross (m[0].xyz, m[1].xyz));");
  LINE ("  float volume = dot (m[0].xyz, turn[0]);");
  LINE ("  turn *= volume == 0.0 ? 0.0 : 1.0 / volume;");
  LINE ("  vec3 eye = vec4 (position, 1) * m;");
  LINE ("  vec3 n = unit (normal * turn);");
  LINE ("  gl_Position = vec4 (eye, 1) *");
  LINE ("                mat4 (projection[0], projection[1], projection[2], projection[3]);");
  LINE ("  gl_PointSize = 1.0;");
  if (state->fog != BRRES_FOG_NONE)
    LINE ("  depth = -eye.z;");
}

static void write_light (GString *code, const BrresLighting *lighting, guint at, const char *part) {
  g_string_append_printf (code, "  sum.%s += round (lights[%u].%s", part, at, part);
  if (lighting->attenuates && lighting->is_spot)
    g_string_append_printf (code, " * spot (%u, eye)", at);
  else if (lighting->attenuates)
    g_string_append_printf (code, " * highlight (%u, eye, n, %s (lights[%u].xyz))", at,
                            lighting->diffuse == DIFFUSE_NONE ? "" : "unit", at + 4);
  if (lighting->diffuse == DIFFUSE_SIGNED)
    g_string_append_printf (code, " * dot (n, toward (%u, eye))", at);
  else if (lighting->diffuse != DIFFUSE_NONE)
    g_string_append_printf (code, " * max (0.0, dot (n, toward (%u, eye)))", at);
  LINE (");");
}

/* `part` is "rgb" or "a". */
static void write_lighting (GString *code, const BrresShadingState *state, guint channel,
                            const BrresLighting *lighting, const char *part) {
  if (lighting->takes_vertex_colour)
    LINE ("  channel%u.%s = own.%s;", channel, part, part);
  else
    LINE ("  channel%u.%s = material_colours[%u].%s;", channel, part, channel, part);
  if (!lighting->is_lit)
    return;
  if (lighting->takes_vertex_ambient)
    LINE ("  sum = own;");
  else
    LINE ("  sum = ambient_colours[%u];", channel);
  for (guint i = 0; i < state->channels[channel].n_lights; i++)
    write_light (code, lighting, (state->channels[channel].first_light + i) * VECTORS_PER_LIGHT,
                 part);
  LINE ("  sum = clamp (sum, 0.0, 255.0);");
  LINE ("  channel%u.%s = floor (channel%u.%s * (sum + step (128.0, sum)).%s / 256.0);", channel,
        part, channel, part, part);
}

static void write_channel (GString *code, const BrresShadingState *state, guint channel) {
  if (channel == 0 || state->has_second_colour)
    LINE ("  own = round (colour%u * 255.0);", channel);
  else
    LINE ("  own = vec4 (255);");
  write_lighting (code, state, channel, &state->channels[channel].colour, "rgb");
  write_lighting (code, state, channel, &state->channels[channel].alpha, "a");
}

static void write_source (GString *code, const BrresShadingState *state, guint source) {
  if (source == BRRES_SOURCE_POSITION)
    LINE ("  t = position;");
  else if (source == BRRES_SOURCE_NORMAL && state->has_normals)
    LINE ("  t = normal;");
  else if (source == BRRES_SOURCE_TANGENT)
    LINE ("  t = tangent;");
  else if (source == BRRES_SOURCE_BINORMAL)
    LINE ("  t = binormal;");
  else if (source - BRRES_SOURCE_UV < BRRES_GPU_COORDINATES)
    LINE ("  t = vec3 (uv%u, 1);", source - BRRES_SOURCE_UV);
  else
    LINE ("  t = vec3 (0, 0, 1);");
}

static void write_mapping (GString *code, const BrresShadingState *state,
                           const BrresCoordinateState *coordinate) {
  const BrresCoordinate *stored = &coordinate->stored;
  guint row = stored->post_matrix * BRRES_ROWS_PER_MATRIX;
  write_source (code, state, stored->source);
  if (!stored->takes_three_inputs)
    LINE ("  t.z = 1.0;");
  if (coordinate->basis == BRRES_BASIS_POSITION)
    LINE ("  t = vec4 (t, 1) * m;");
  else if (coordinate->basis == BRRES_BASIS_NORMAL)
    LINE ("  t = t * turn;");
  if (!stored->is_projected)
    LINE ("  t.z = 1.0;");
  if (stored->normalises)
    LINE ("  t = unit (t);");
  if (stored->post_matrix < BRRES_GPU_COORDINATES)
    LINE ("  t = vec4 (t, 1) * mat3x4 (mappings[%u], mappings[%u], mappings[%u]);", row, row + 1,
          row + 2);
  if (!coordinate->is_flat) /* what the chip does in place of dividing by 0 */
    LINE ("  t.xy = t.z == 0.0 ? clamp (t.xy / 2.0, -1.0, 1.0) : t.xy;");
}

/* Shifts an earlier coordinate towards a light, along the surface. */
static void write_embossing (GString *code, const BrresCoordinate *stored, guint index) {
  LINE ("  t = toward (%u, eye);", stored->emboss_light * VECTORS_PER_LIGHT);
  LINE ("  t = vec3 (dot (t, tangent * turn), dot (t, binormal * turn), 0);");
  if (stored->emboss_source < index)
    LINE ("  t += made%u;", stored->emboss_source);
}

static void write_coordinate (GString *code, const BrresShadingState *state, guint index) {
  const BrresCoordinateState *coordinate = &state->coordinates[index];
  guint kind = coordinate->stored.kind;
  if (kind == KIND_MATRIX)
    write_mapping (code, state, coordinate);
  else if (kind == KIND_EMBOSS)
    write_embossing (code, &coordinate->stored, index);
  else if (kind - KIND_FIRST_CHANNEL < state->n_channels)
    LINE ("  t = vec3 (channel%u.rg / 255.0, 1);", kind - KIND_FIRST_CHANNEL);
  else
    LINE ("  t = vec3 (0, 0, 1);");
  LINE ("  vec3 made%u = t;", index);
  LINE ("  t.xy *= coordinate_scales[%u].xy;", index);
  LINE ("  coordinate%u = t.%s;", index, coordinate->is_flat ? "xy" : "xyz");
}

char *brres_glsl_write_vertex_shader (const BrresShadingState *state) {
  static const char *const types[] = { NULL, "float", "vec2", "vec3", "vec4" };
  GString *code = g_string_new (NULL);
  for (guint i = 0; i < BRRES_N_INPUTS; i++)
    LINE ("in %s %s;", types[brres_input_infos[i].n_components], brres_input_infos[i].name);
  LINE ("invariant gl_Position;"); /* an object may be drawn again with another material */
  LINE ("uniform sampler2D matrices;");
  LINE ("uniform int first_matrix;");
  brres_glsl_declare (code, state, FALSE);
  g_string_append (code, functions);
  LINE ("void main () {");
  LINE ("  vec4 own, sum;");
  LINE ("  vec3 t;");
  write_placing (code, state);
  for (guint i = 0; i < state->n_channels; i++)
    write_channel (code, state, i);
  for (guint i = 0; i < state->n_coordinates; i++)
    write_coordinate (code, state, i);
  LINE ("}");
  return g_string_free (code, FALSE);
}
