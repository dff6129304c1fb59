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
  brres_primitive_add_corners (kind, (BrresIndexRange){ 0, count }, lists);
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

static GBytes *as_bytes (BrresSpan span) {
  return keep_bytes (g_bytes_new (span.data, span.size));
}

TEST (a_direct_position_is_read_in_the_format_that_the_registers_give) {
  /* Direct positions, of three s16 with one fraction bit; then one point. */
  BrresGpu gpu = { 0 };
  assert_true (brres_gpu_set_up (&gpu, SPAN (8, 0x50, 0, 0, 2, 0, 8, 0x70, 0, 0, 0, 0x17)));
  BrresSpan point = SPAN (0xB8, 0, 1, 0, 3, 255, 255, 0, 8);
  BrresVertexLayout layout = { 0 };
  brres_vertex_layout_map (BRRES_DECODER, gpu.cp, 0, &layout);
  g_auto (BrresPrimitiveList) list = { 0 };
  brres_primitive_list_init (&list, &layout);
  assert_true (brres_primitive_list_decode (&list, point, 0, NULL));
  assert_int_equal (brres_primitive_list_command (&list, 0)->draw.kind, BRRES_POINTS);
  assert_memory_equal (list.direct_values[BRRES_ATTRIBUTE_POSITION]->data,
                       ((float[]){ 1.5F, -0.5F, 4 }), 3 * sizeof (float));

  g_autoptr (GByteArray) out = g_byte_array_new ();
  g_autoptr (GError) error = NULL;
  assert_true (brres_primitive_list_encode (&list, out, NULL));
  assert_int_equal (out->len, 32);
  assert_memory_equal (out->data, point.data, point.size);
  point.size--;
  assert_false (brres_primitive_list_decode (&list, point, 0, &error));
  assert_error (error, BRRES_ERROR_DAMAGED, "at 0x0 is unknown or cut short");
}

TEST (a_vertex_keeps_its_matrices_its_tangents_and_all_its_indices) {
  BrresVertexLayout layout = { .matrices = 0x5, .indexes_tangents = TRUE };
  layout.attributes[BRRES_ATTRIBUTE_POSITION].storage = BRRES_STORED_BY_SHORT_INDEX;
  layout.attributes[BRRES_ATTRIBUTE_NORMAL] =
      (BrresAttributeLayout){ BRRES_STORED_BY_BYTE_INDEX, .is_long = TRUE };
  layout.attributes[BRRES_ATTRIBUTE_COLOUR + 1].storage = BRRES_STORED_BY_BYTE_INDEX;
  layout.attributes[BRRES_ATTRIBUTE_UV + 7].storage = BRRES_STORED_BY_BYTE_INDEX;
  /* Matrix 9 into slot 2 for normals, an idle byte, and a point. */
  BrresSpan bytes = SPAN (0x28, 0, 9, 0x84, 0x12, 0, 0xB8, 0, 1, 6, 33, 1, 2, 3, 4, 5, 6, 7);
  g_auto (BrresPrimitiveList) list = { 0 };
  brres_primitive_list_init (&list, &layout);
  assert_true (brres_primitive_list_decode (&list, bytes, 0, NULL));
  const BrresListCommand *load = brres_primitive_list_command (&list, 0);
  assert_true (load->action == BRRES_LIST_LOAD_NORMAL_MATRIX && load->load.matrix_id == 9 &&
               load->load.slot == 2);
  BrresListVertex *vertex = brres_primitive_list_vertex (&list, 0);
  assert_memory_equal (vertex->matrix_rows, ((guint8[]){ 6, 0, 33 }), 3);
  assert_memory_equal (vertex->indices, ((guint16[12]){ 0x102, 3, 0, 6, [11] = 7 }),
                       sizeof vertex->indices);
  assert_memory_equal (vertex->tangent_indices, ((guint16[]){ 4, 5 }),
                       sizeof vertex->tangent_indices);

  g_autoptr (GByteArray) out = g_byte_array_new ();
  g_autoptr (GError) error = NULL;
  assert_true (brres_primitive_list_encode (&list, out, NULL));
  assert_memory_equal (out->data, bytes.data, bytes.size);
  vertex->indices[BRRES_ATTRIBUTE_NORMAL] = 256;
  assert_false (brres_primitive_list_encode (&list, out, &error));
  assert_error (error, BRRES_ERROR_REFUSED, "out of range");
}

/* Also checks that encoding gives the same bytes. */
static const char *colour_of (BrresColourType type, BrresSpan span) {
  BrresAttributeFormat format = brres_attribute_format (BRRES_ATTRIBUTE_COLOUR, TRUE, type, 0);
  float c[4];
  g_autoptr (GByteArray) out = g_byte_array_new ();
  brres_attribute_decode (&format, span.data, c);
  assert_true (brres_attribute_encode (&format, c, out));
  assert_same_bytes (as_bytes ((BrresSpan){ out->data, out->len }), as_bytes (span));
  return text_of ("%.0f %.0f %.0f %.0f", c[0] * 255, c[1] * 255, c[2] * 255, c[3] * 255);
}

TEST (all_six_colour_formats_are_decoded_without_loss) {
  assert_string_equal (colour_of (BRRES_COLOUR_RGB565, SPAN (0xF8, 0x1F)), "255 0 255 255");
  assert_string_equal (colour_of (BRRES_COLOUR_RGB8, SPAN (1, 2, 3)), "1 2 3 255");
  assert_string_equal (colour_of (BRRES_COLOUR_RGBX8, SPAN (1, 2, 3, 4)), "1 2 3 4");
  assert_string_equal (colour_of (BRRES_COLOUR_RGBA4, SPAN (0x12, 0x34)), "17 34 51 68");
  assert_string_equal (colour_of (BRRES_COLOUR_RGBA6, SPAN (0x03, 0xF0, 0x3F)), "0 255 0 255");
  assert_string_equal (colour_of (BRRES_COLOUR_RGBA8, SPAN (1, 2, 3, 4)), "1 2 3 4");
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
  return brres_stored_curve_evaluate (&(BrresStoredCurve){ span, 0, format, 2 }, frame);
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
    CASE (a_direct_position_is_read_in_the_format_that_the_registers_give),
    CASE (a_vertex_keeps_its_matrices_its_tangents_and_all_its_indices),
    CASE (all_six_colour_formats_are_decoded_without_loss),
    CASE (each_tool_scales_a_texture_about_its_own_point),
    CASE (every_key_format_gives_the_same_hermite_spline),
    CASE (samples_are_joined_by_lines_and_a_missing_last_one_repeats),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
