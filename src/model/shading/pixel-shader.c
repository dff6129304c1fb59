/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The chip's texture environment, alpha test and fog, in its own whole-number arithmetic. */

#include "model/shading/glsl.h"

#define LINE(...) brres_glsl_add_line (code, __VA_ARGS__)

/* What a stage reads as its channel, besides the two lit ones. */
enum {
  CHANNEL_BUMP_ALPHA = 5,
  CHANNEL_FULL_BUMP_ALPHA, /* stretched to reach 255 */
};

/* What the constant input of a combiner is. */
enum {
  N_EIGHTHS = 8, /* from 1 down to 1/8 */
  FIRST_WHOLE_CONSTANT = 12,
  FIRST_CONSTANT_PART = 16, /* the reds of the four, then their greens, and so on */
};

enum {
  BIAS_PLUS_HALF = 1,
  BIAS_MINUS_HALF,
  BIAS_COMPARES,
  COMPARE_EACH_COMPONENT = 3, /* below that, so many components and one more as a single number */
};

/* The matrix of a BrresIndirection has a number in its low two bits, and above them a kind. */
enum {
  N_MATRIX_NUMBERS = 4,
  MATRIX_AS_STORED =
      0, /* the other two scale the coordinate by the texel's first or second value */
  N_MATRIX_KINDS = 3,
  WRAP_TO_ZERO = 6, /* below that, at 256 texels, at 128, and so on */
};

/* Textures */

/* The chip repeats by masking the number of a texel. */
static void write_masked_wrap (GString *code, guint wrap, char axis) {
  if (wrap == BRRES_WRAP_MIRROR)
    LINE ("  at.%c = (at.%c & size.%c) != 0 ? ~at.%c : at.%c;", axis, axis, axis, axis, axis);
  if (wrap == BRRES_WRAP_MIRROR || wrap == BRRES_WRAP_REPEAT)
    LINE ("  at.%c &= size.%c - 1;", axis, axis);
}

static void write_masked_fetch (GString *code, const BrresShadingState *state, guint map) {
  LINE ("vec4 fetch%u (ivec2 at) {", map);
  LINE ("  ivec2 size = ivec2 (map_sizes[%u].xy);", map);
  write_masked_wrap (code, state->maps[map].wrap[0], 'x');
  write_masked_wrap (code, state->maps[map].wrap[1], 'y');
  LINE ("  return texelFetch (map%u, clamp (at, ivec2 (0), size - 1), 0);", map);
  LINE ("}");
}

static void write_masked_sampling (GString *code, guint map, gboolean is_smooth) {
  if (!is_smooth) {
    LINE ("  vec4 colour = fetch%u (ivec2 (floor (at)));", map);
    return;
  }
  LINE ("  ivec2 corner = ivec2 (floor (at - 0.5));");
  LINE ("  vec2 share = fract (at - 0.5);");
  LINE ("  vec4 above = mix (fetch%u (corner), fetch%u (corner + ivec2 (1, 0)), share.x);", map,
        map);
  LINE ("  vec4 below = mix (fetch%u (corner + ivec2 (0, 1)), fetch%u (corner + 1), share.x);", map,
        map);
  LINE ("  vec4 colour = mix (above, below, share.y);");
}

/* The chip measures a pixel along U and V apart, where OpenGL takes true lengths. It counts levels
 * in sixteenths and rounds a half up, for which OpenGL needs a trifle more than a half. */
static void write_mipmap_sampling (GString *code, guint map, gboolean by_edge) {
  LINE ("  vec2 across = abs (dFdx (at)), down = abs (dFdy (at));");
  LINE ("  vec2 span = %s;", by_edge ? "max (across, down)" : "across + down");
  LINE ("  vec4 levels = map_levels[%u];", map);
  LINE ("  float level = floor (16.0 * (log2 (max (span.x, span.y)) + levels.x)) / 15.999;");
  LINE ("  level = clamp (level, levels.y, levels.z);");
  LINE ("  vec4 colour = textureLod (map%u, at * map_sizes[%u].zw, level);", map, map);
}

static void write_sampler (GString *code, const BrresShadingState *state, guint map) {
  BrresSampling sampling = state->maps[map].sampling;
  LINE ("uniform sampler2D map%u;", map);
  if (sampling == BRRES_SAMPLE_MASKED)
    write_masked_fetch (code, state, map);
  LINE ("ivec4 sample%u (vec2 at) {", map);
  if (sampling == BRRES_SAMPLE_EMPTY)
    LINE ("  vec4 colour = vec4 (0);");
  else if (sampling == BRRES_SAMPLE_ONE_LEVEL)
    LINE ("  vec4 colour = texture (map%u, at * map_sizes[%u].zw);", map, map);
  else if (sampling == BRRES_SAMPLE_MASKED)
    write_masked_sampling (code, map, state->maps[map].is_smooth);
  else
    write_mipmap_sampling (code, map, sampling == BRRES_SAMPLE_MIPMAPS_BY_EDGE);
  LINE ("  return ivec4 (colour * 255.0 + 0.5);");
  LINE ("}");
}

static void write_samplers (GString *code, const BrresShadingState *state) {
  guint used = 0;
  for (guint i = 0; i < state->n_stages; i++)
    used |= state->tev.stages[i].is_textured ? 1U << state->tev.stages[i].map : 0;
  for (guint i = 0; i < state->n_indirect_stages; i++)
    used |= 1U << state->tev.indirect_sources[i].map;
  for (guint map = 0; map < BRRES_MAX_LAYERS; map++)
    if (used & 1U << map)
      write_sampler (code, state, map);
}

/* The first coordinate stands in for one that is not made. */
static guint get_coordinate (const BrresShadingState *state, guint coordinate) {
  return coordinate < state->n_coordinates ? coordinate : 0;
}

static void write_coordinates (GString *code, const BrresShadingState *state) {
  if (state->n_coordinates == 0)
    LINE ("  vec2 at0 = vec2 (0);");
  for (guint i = 0; i < state->n_coordinates; i++)
    if (state->coordinates[i].is_flat)
      LINE ("  vec2 at%u = coordinate%u;", i, i);
    else
      LINE ("  vec2 at%u = coordinate%u.xy / (coordinate%u.z == 0.0 ? 1.0 : coordinate%u.z);", i, i,
            i, i);
  for (guint i = 0; i < state->n_indirect_stages; i++)
    LINE ("  ivec3 indirect%u = sample%u (at%u / vec2 (%u, %u)).abg;", i,
          state->tev.indirect_sources[i].map,
          get_coordinate (state, state->tev.indirect_sources[i].coordinate),
          1U << state->indirect_shifts[i][0], 1U << state->indirect_shifts[i][1]);
}

/* Adds to `shifted` what an indirect texture says. Its formats give the top 8, 5, 4 or 3 bits of
 * each value to the shift, and the rest to the bump alpha. */
static void write_indirect_shift (GString *code, const BrresIndirection *indirection,
                                  guint coordinate) {
  static const guint shift_bits[] = { 8, 5, 4, 3 };
  guint bits = shift_bits[indirection->format];
  guint number = indirection->matrix % N_MATRIX_NUMBERS;
  guint kind = indirection->matrix / N_MATRIX_NUMBERS;
  if (indirection->alpha)
    LINE ("  bump = (indirect%u[%u] << %u) & 248;", indirection->stage, indirection->alpha - 1,
          bits % 8);
  if (number == 0 || kind >= N_MATRIX_KINDS)
    return;
  guint row = 2 * (number - 1);
  LINE ("  values = vec3 ((indirect%u >> %u) + %d * ivec3 (%u, %u, %u));", indirection->stage,
        8 - bits, bits == 8 ? -128 : 1, indirection->bias & 1, indirection->bias >> 1 & 1,
        indirection->bias >> 2);
  if (kind == MATRIX_AS_STORED)
    LINE ("  shifted += values * mat2x3 (indirect_matrices[%u].xyz, indirect_matrices[%u].xyz);",
          row, row + 1);
  else
    LINE ("  shifted += at%u * values[%u] * indirect_matrices[%u].w / 256.0;", coordinate, kind - 1,
          row);
}

/* Sets `shifted` to where a stage samples its texture. */
static void write_shifting (GString *code, const BrresShadingState *state,
                            const BrresTevStage *stage) {
  const BrresIndirection *indirection = &stage->indirection;
  guint coordinate = get_coordinate (state, stage->coordinate);
  LINE ("  wrapped = at%u;", coordinate);
  for (guint axis = 0; axis < 2; axis++) {
    guint wrap = indirection->wrap[axis];
    if (wrap >= WRAP_TO_ZERO)
      LINE ("  wrapped[%u] = 0.0;", axis);
    else if (wrap > 0)
      LINE ("  wrapped[%u] = mod (wrapped[%u], %u.0);", axis, axis, 512U >> wrap);
  }
  LINE ("  shifted %s wrapped;", indirection->adds_previous ? "+=" : "=");
  if (indirection->stage < state->n_indirect_stages)
    write_indirect_shift (code, indirection, coordinate);
}

/* Stages */

static void write_swap (GString *code, const char *variable, const guint table[4]) {
  const char *names = "rgba";
  LINE ("  %s = %s.%c%c%c%c;", variable, variable, names[table[0]], names[table[1]],
        names[table[2]], names[table[3]]);
}

static void write_texel (GString *code, const BrresShadingState *state,
                         const BrresTevStage *stage) {
  write_shifting (code, state, stage);
  if (state->n_coordinates == 0)
    LINE ("  texel = ivec4 (0);");
  else if (!stage->is_textured)
    LINE ("  texel = ivec4 (255);");
  else
    LINE ("  texel = sample%u (shifted);", stage->map);
  write_swap (code, "texel", state->tev.swap_tables[stage->texture_swap]);
}

static void write_channel (GString *code, const BrresShadingState *state,
                           const BrresTevStage *stage) {
  if (stage->channel < state->n_channels)
    LINE ("  channel = ivec4 (channel%u + 0.5);", stage->channel);
  else if (stage->channel == CHANNEL_BUMP_ALPHA)
    LINE ("  channel = ivec4 (bump);");
  else if (stage->channel == CHANNEL_FULL_BUMP_ALPHA)
    LINE ("  channel = ivec4 (bump | (bump >> 5));");
  else
    LINE ("  channel = ivec4 (0);");
  write_swap (code, "channel", state->tev.swap_tables[stage->channel_swap]);
}

static void append_constant (GString *code, guint choice, gboolean is_alpha) {
  static const int eighths[N_EIGHTHS] = { 255, 223, 191, 159, 128, 96, 64, 32 };
  guint number = choice % BRRES_N_TEV_COLOURS;
  if (choice >= FIRST_CONSTANT_PART)
    g_string_append_printf (code, "constants[%u][%u]", number,
                            (choice - FIRST_CONSTANT_PART) / BRRES_N_TEV_COLOURS);
  else if (choice >= FIRST_WHOLE_CONSTANT && !is_alpha)
    g_string_append_printf (code, "constants[%u].rgb", number);
  else
    g_string_append_printf (code, "%d", choice < N_EIGHTHS ? eighths[choice] : 0);
}

/* Only the last input keeps a register's sign and its bits above 255. */
static void write_input (GString *code, const BrresTevStage *stage, guint input) {
  static const char *const colours[] = { "r0.rgb",    "r0.a",    "r1.rgb",      "r1.a",
                                         "r2.rgb",    "r2.a",    "r3.rgb",      "r3.a",
                                         "texel.rgb", "texel.a", "channel.rgb", "channel.a",
                                         "255",       "128",     NULL,          "0" };
  static const char *const alphas[] = { "r0.a",    "r1.a",      "r2.a", "r3.a",
                                        "texel.a", "channel.a", NULL,   "0" };
  const char *colour = colours[stage->colour.inputs[input]];
  const char *alpha = alphas[stage->alpha.inputs[input]];
  g_string_append_printf (code, "  %c = ivec4 (ivec3 (", 'a' + input);
  if (colour)
    g_string_append (code, colour);
  else
    append_constant (code, stage->colour.constant, FALSE);
  g_string_append (code, "), ");
  if (alpha)
    g_string_append (code, alpha);
  else
    append_constant (code, stage->alpha.constant, TRUE);
  LINE (")%s;", input < 3 ? " & 255" : "");
}

/* result = d + c where a and b compare so, and else d. */
static void write_comparison (GString *code, const BrresCombiner *combiner) {
  const char *relation = combiner->subtracts ? "equal" : "greaterThan";
  if (combiner->scale == COMPARE_EACH_COMPONENT) {
    LINE ("  result = d + c * ivec4 (%s (a, b));", relation);
    return;
  }
  guint mask = (1U << 8 * (combiner->scale + 1)) - 1;
  LINE ("  result = d + c * int ((join (a) & %u) %s (join (b) & %u));", mask,
        combiner->subtracts ? "==" : ">", mask);
}

/* The chip scales before it rounds, and stretches c so that 255 gives all of b. */
static void write_interpolation (GString *code, const BrresCombiner *combiner) {
  static const int biases[] = { [BIAS_PLUS_HALF] = 128, [BIAS_MINUS_HALF] = -128 };
  gboolean halves = combiner->scale == BRRES_TEV_HALVED;
  int factor = halves ? 1 : 1 << combiner->scale;
  int rounding = combiner->subtracts ? 127 : 128;
  LINE ("  result = (a * 256 + (b - a) * (c + (c >> 7))) * %d + %d;", factor,
        halves ? 0 : rounding);
  LINE ("  result = ((d + %d) * %d %c (result >> 8)) >> %d;", biases[combiner->bias], factor,
        combiner->subtracts ? '-' : '+', halves);
}

/* `part` is "rgb" or "a"; the driver drops the work for the rest. */
static void write_combiner (GString *code, const BrresCombiner *combiner, const char *part) {
  if (combiner->bias == BIAS_COMPARES)
    write_comparison (code, combiner);
  else
    write_interpolation (code, combiner);
  LINE ("  r%u.%s = clamp (result.%s, %s);", combiner->destination, part, part,
        combiner->clamps ? "0, 255" : "-1024, 1023");
}

static void write_stage (GString *code, const BrresShadingState *state,
                         const BrresTevStage *stage) {
  write_texel (code, state, stage);
  write_channel (code, state, stage);
  for (guint input = 0; input < G_N_ELEMENTS (stage->colour.inputs); input++)
    write_input (code, stage, input);
  write_combiner (code, &stage->colour, "rgb");
  write_combiner (code, &stage->alpha, "a");
}

/* After the stages */

static void write_alpha_test (GString *code, const BrresAlphaTest *test) {
  static const char *const relations[] = { NULL, "<", "==", "<=", ">", "!=", ">=", NULL };
  static const char *const joins[] = { [BRRES_JOIN_AND] = "&&",
                                       [BRRES_JOIN_OR] = "||",
                                       [BRRES_JOIN_XOR] = "!=",
                                       [BRRES_JOIN_XNOR] = "==" };
  for (guint i = 0; i < 2; i++) {
    guint comparison = test->comparisons[i];
    if (relations[comparison])
      LINE ("  bool passes%u = result.a %s alpha_references[0][%u];", i, relations[comparison], i);
    else
      LINE ("  bool passes%u = %s;", i, comparison == BRRES_PASS_ALWAYS ? "true" : "false");
  }
  LINE ("  if (!(passes0 %s passes1))", joins[test->join]);
  LINE ("    discard;");
}

static void write_fog (GString *code, BrresFogKind kind) {
  gboolean is_reversed = kind >= BRRES_FOG_REVERSED;
  LINE ("  float share = clamp (depth * fog[1].x + fog[1].y, 0.0, 1.0);");
  if (is_reversed)
    LINE ("  share = 1.0 - share;");
  if (kind == BRRES_FOG_EXPONENTIAL_SQUARED || kind == BRRES_FOG_REVERSED_SQUARED)
    LINE ("  share *= share;");
  if (kind >= BRRES_FOG_EXPONENTIAL)
    LINE ("  share = %sexp2 (-8.0 * share);", is_reversed ? "" : "1.0 - ");
  LINE ("  pixel.rgb = mix (pixel.rgb, fog[0].rgb / 255.0, share);");
}

/* A pixel that then fails the alpha test has still written its depth. */
static const char early_depth_test[] = "#ifdef GL_ARB_shader_image_load_store\n"
                                       "#extension GL_ARB_shader_image_load_store : enable\n"
                                       "layout (early_fragment_tests) in;\n"
                                       "#endif\n";

char *brres_glsl_write_pixel_shader (const BrresShadingState *state) {
  const BrresTevStage *last = &state->tev.stages[state->n_stages - 1];
  GString *code = g_string_new (state->tests_depth_early ? early_depth_test : NULL);
  brres_glsl_declare (code, state, TRUE);
  LINE ("out vec4 pixel;");
  LINE ("int join (ivec4 v) { return v.r | (v.g << 8) | (v.b << 16); }");
  write_samplers (code, state);
  LINE ("void main () {");
  LINE ("  ivec4 r0 = registers[0], r1 = registers[1], r2 = registers[2], r3 = registers[3];");
  LINE ("  ivec4 texel, channel, a, b, c, d, result;");
  LINE ("  vec2 wrapped, shifted = vec2 (0);");
  LINE ("  vec3 values;");
  LINE ("  int bump = 0;");
  write_coordinates (code, state);
  for (guint i = 0; i < state->n_stages; i++)
    write_stage (code, state, &state->tev.stages[i]);
  LINE ("  result = ivec4 (r%u.rgb, r%u.a) & 255;", last->colour.destination,
        last->alpha.destination);
  if (state->tests_alpha)
    write_alpha_test (code, &state->alpha_test);
  LINE ("  pixel = vec4 (result) / 255.0;");
  if (state->fog != BRRES_FOG_NONE)
    write_fog (code, state->fog);
  LINE ("}");
  return g_string_free (code, FALSE);
}
