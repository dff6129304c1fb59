/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Display lists, vertex values, texture transforms and curves, from bytes written by hand. */

#include "format/brres/animation/curve.h"
#include "support/models/stage.h"

#define SPAN(...)                                                                                  \
  ((BrresSpan){ (const guint8[]){ __VA_ARGS__ }, sizeof ((const guint8[]){ __VA_ARGS__ }) })
#define ONE 0x3F, 0x80, 0, 0
#define TWO 0x40, 0, 0, 0
#define TEN 0x41, 0x20, 0, 0
#define ZERO 0, 0, 0, 0
#define TWO_KEYS 0, 2, 0, 0, ZERO

static const char *corners_of (BrresPrimitiveKind kind, guint count, BrresShapeKind shape) {
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (guint32));
  GArray *lists[BRRES_N_SHAPES] = { NULL };
  const char *text = "";
  lists[shape] = list;
  brres_primitive_list_corners (&(BrresPrimitive){ .kind = kind, .n_vertices = count }, 0, lists);
  for (guint i = 0; i < list->len; i++)
    text = text_of ("%s%u", text, g_array_index (list, guint32, i));
  return text;
}

TEST (every_primitive_keeps_its_winding_and_drops_spare_vertices) {
  assert_string_equal (corners_of (BRRES_QUADS, 6, BRRES_SHAPE_TRIANGLE), "012023");
  assert_string_equal (corners_of (BRRES_TRIANGLES, 7, BRRES_SHAPE_TRIANGLE), "012345");
  assert_string_equal (corners_of (BRRES_TRIANGLE_STRIP, 5, BRRES_SHAPE_TRIANGLE), "012213234");
  assert_string_equal (corners_of (BRRES_TRIANGLE_FAN, 5, BRRES_SHAPE_TRIANGLE), "012023034");
  assert_string_equal (corners_of (BRRES_LINES, 5, BRRES_SHAPE_LINE), "0123");
  assert_string_equal (corners_of (BRRES_LINE_STRIP, 3, BRRES_SHAPE_LINE), "0112");
  assert_string_equal (corners_of (BRRES_POINTS, 2, BRRES_SHAPE_POINT), "01");
}

TEST (a_direct_position_is_read_in_the_format_that_the_list_sets) {
  /* Direct positions; three s16 with one fraction bit; one point. */
  BrresSpan list =
      SPAN (8, 0x50, 0, 0, 2, 0, 8, 0x70, 0, 0, 0, 0x17, 0xB8, 0, 1, 0, 3, 255, 255, 0, 8);
  BrresGpu gpu = { 0 };
  BrresPrimitive point;
  gint64 at = 0;
  float position[3] = { 0 };
  assert_int_equal (brres_gpu_run (&gpu, list, &at, &point), BRRES_GPU_DRAWS);
  brres_attribute_read_numbers (&point.format.attributes[0], list, point.at, position);
  assert_near (position[0], 1.5);
  assert_near (position[1], -0.5);
  assert_near (position[2], 4);
  assert_int_equal (brres_gpu_run (&gpu, list, &at, &point), BRRES_GPU_DONE);
  at = 0;
  list.size--;
  assert_int_equal (brres_gpu_run (&gpu, list, &at, &point), BRRES_GPU_STUCK);
}

static const char *colour_of (guint type, BrresSpan span) {
  BrresRgba colour = brres_attribute_read_colour (&(BrresAttributeFormat){ .type = type }, span, 0);
  return text_of ("%02X%02X%02X%02X", colour.r, colour.g, colour.b, colour.a);
}

TEST (all_six_colour_formats_widen_to_bytes) {
  assert_string_equal (colour_of (0, SPAN (0xF8, 0x1F)), "FF00FFFF");
  assert_string_equal (colour_of (1, SPAN (1, 2, 3)), "010203FF");
  assert_string_equal (colour_of (2, SPAN (1, 2, 3, 4)), "010203FF");
  assert_string_equal (colour_of (3, SPAN (0x12, 0x34)), "11223344");
  assert_string_equal (colour_of (4, SPAN (0x03, 0xF0, 0x3F)), "00FF00FF");
  assert_string_equal (colour_of (5, SPAN (1, 2, 3, 4)), "01020304");
}

TEST (each_tool_scales_a_texture_about_its_own_point) {
  static const float expected[][2] = { { -0.5F, -1 }, { -0.5F, -1 }, { -1, -0.5F } };
  for (BrresUvConvention tool = 0; tool <= BRRES_UV_MAX; tool++) {
    float matrix[2][3];
    brres_uv_transform_get_matrix ((BrresUvTransform){ 2, 2, 0, 0.25F, 0 }, tool, matrix);
    assert_near (matrix[0][0], 2);
    assert_near (matrix[0][2], expected[tool][0]);
    assert_near (matrix[1][2], expected[tool][1]);
  }
}

static float value_of (BrresCurveFormat format, BrresSpan span, float frame) {
  return brres_curve_evaluate (&(BrresCurve){ span, 0, format, 2 }, frame);
}

TEST (every_key_format_gives_the_same_hermite_spline) {
  /* From 1 with slope 1 at frame 0, to 2 with slope -1 at frame 10. */
  const BrresSpan lists[] = {
    [BRRES_CURVE_KEYS_32] = SPAN (TWO_KEYS, ONE, ONE, 0, 0, 0, 32, 10, 0, 0x1F, 0xE0),
    [BRRES_CURVE_KEYS_48] = SPAN (TWO_KEYS, ONE, ONE, 0, 0, 0, 0, 1, 0, 1, 64, 0, 1, 255, 0),
    [BRRES_CURVE_KEYS_96] = SPAN (TWO_KEYS, ZERO, ONE, ONE, TEN, TWO, 0xBF, 0x80, 0, 0),
  };
  for (BrresCurveFormat format = BRRES_CURVE_KEYS_32; format <= BRRES_CURVE_KEYS_96; format++) {
    assert_near (value_of (format, lists[format], -3), 1);
    assert_near (value_of (format, lists[format], 2), 2.704);
    assert_near (value_of (format, lists[format], 5), 4);
    assert_near (value_of (format, lists[format], 99), 2);
  }
  BrresSpan angles = SPAN (TWO_KEYS, 0, 0, 0, 0, 0, 0, 1, 64, 0xC0, 0, 0, 0);
  assert_near (value_of (BRRES_CURVE_ANGLE_KEYS, angles, 5), -45);
}

TEST (samples_are_joined_by_lines_and_a_missing_last_one_repeats) {
  assert_near (value_of (BRRES_CURVE_SAMPLES_8, SPAN (TWO, ONE, 0, 1, 4), 1.5F), 6);
  assert_near (value_of (BRRES_CURVE_SAMPLES_16, SPAN (TWO, ONE, 0, 0, 0, 1, 1, 0), 9), 513);
  assert_near (value_of (BRRES_CURVE_SAMPLES_32, SPAN (ONE, TEN), 2), 10);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (every_primitive_keeps_its_winding_and_drops_spare_vertices),
    CASE (a_direct_position_is_read_in_the_format_that_the_list_sets),
    CASE (all_six_colour_formats_widen_to_bytes),
    CASE (each_tool_scales_a_texture_about_its_own_point),
    CASE (every_key_format_gives_the_same_hermite_spline),
    CASE (samples_are_joined_by_lines_and_a_missing_last_one_repeats),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
