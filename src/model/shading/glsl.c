/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/shading/glsl.h"

#include "model/shading/uniforms.h"

const BrresInputInfo brres_input_infos[BRRES_N_INPUTS] = {
  { "position", 3, FALSE },  { "normal", 3, FALSE }, { "colour0", 4, TRUE },
  { "matrix_id", 1, FALSE }, { "colour1", 4, TRUE }, { "tangent", 3, FALSE },
  { "binormal", 3, FALSE },  { "uv0", 2, FALSE },    { "uv1", 2, FALSE },
  { "uv2", 2, FALSE },       { "uv3", 2, FALSE },    { "uv4", 2, FALSE },
  { "uv5", 2, FALSE },       { "uv6", 2, FALSE },    { "uv7", 2, FALSE },
};

void brres_glsl_add_line (GString *code, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  g_string_append_vprintf (code, format, arguments);
  va_end (arguments);
  g_string_append_c (code, '\n');
}

void brres_glsl_declare (GString *code, const BrresShadingState *state, gboolean is_for_pixels) {
  const char *way = is_for_pixels ? "in" : "out";
  for (guint i = 0; i < BRRES_N_UNIFORMS; i++) {
    const BrresUniformInfo *info = &brres_uniform_infos[i];
    if (info->is_for_pixels == is_for_pixels)
      brres_glsl_add_line (code, "uniform %s %s[%u];", info->is_integer ? "ivec4" : "vec4",
                           info->name, info->n_vectors);
  }
  for (guint i = 0; i < state->n_channels; i++)
    brres_glsl_add_line (code, "%s vec4 channel%u;", way, i);
  for (guint i = 0; i < state->n_coordinates; i++)
    brres_glsl_add_line (code, "%s vec%d coordinate%u;", way, state->coordinates[i].is_flat ? 2 : 3,
                         i);
  if (state->fog != BRRES_FOG_NONE)
    brres_glsl_add_line (code, "%s float depth;", way);
}
