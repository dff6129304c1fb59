/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the renderer does around the shaders: caching, waiting, falling back, marking, and putting
 * models together. */

#include "base/name.h"
#include "canvas.h"
#include "swatches.h"

#include <epoxy/gl.h>

static const BrresRgba accent = { 255, 0, 255, 255 };
static const BrresRgba rim = { 255, 255, 255, 255 };

static PFNGLLINKPROGRAMPROC link_program;
static guint n_links;
static gboolean is_refusing;

static void GLAPIENTRY watch_linking (GLuint program) {
  n_links++;
  if (!is_refusing)
    link_program (program);
}

static int set_up_group (void **state) {
  int status = canvas_set_up_group (state);
  link_program = epoxy_glLinkProgram;
  epoxy_glLinkProgram = watch_linking;
  return status;
}

static BrresPose *pose_sheet (SwatchFunc change) {
  DESK (build_sheet (change, NULL));
  return (BrresPose *) pose_of ("Sheet", NULL, 0);
}

static guint find_draw (const BrresPose *pose, guint object) {
  guint i = 0;
  while (brres_geometry_draw (pose->preview->geometry, i)->object != object)
    i++;
  return i;
}

static gboolean is_grey (BrresRgba pixel) {
  return pixel.r == pixel.g && pixel.g == pixel.b;
}

static void recolour (Swatch *swatch) {
  swatch->material.state.constants[0].r = (int) swatch->number;
  swatch->material.mappings[0].transform.shift_u = (float) swatch->number;
  swatch->material.culling = swatch->number % 2;
}

TEST (materials_that_differ_only_in_values_share_shaders_even_across_files) {
  picture_of_pose (pose_sheet (NULL));
  picture_of (rendering_of (NULL, 0));
  n_links = 0;
  picture_of_pose (pose_sheet (recolour));
  assert_int_equal (n_links, 0);
}

static void scale_in_three_ways (Swatch *swatch) {
  swatch->shader.tev.stages[0].colour.scale = 1 + swatch->number % 3;
}

TEST (a_frame_without_time_compiles_one_shader_at_most_and_frames_come_to_the_full_picture) {
  BrresRenderedModel model = { .pose = pose_sheet (scale_in_three_ways) };
  BrresRendering rendering = rendering_of (&model, 1);
  guint total = 0;
  for (gboolean is_complete = FALSE; !is_complete; total += n_links) {
    n_links = 0;
    is_complete = brres_renderer_draw (renderer, &rendering, 0);
    assert_in_range (n_links, 0, 1);
  }
  assert_in_range (total, 3, 4); /* the backdrop's may be there already */
  n_links = 0;
  assert_false (is_grey (middle_of (picture_of (rendering), 2)));
  assert_int_equal (n_links, 0);
}

static void bias_the_sixth (Swatch *swatch) {
  swatch->shader.tev.stages[0].colour.bias = swatch->number == 5;
}

TEST (a_material_that_the_driver_refuses_is_plain_and_named) {
  const BrresImage *sound = picture_of_pose (pose_sheet (NULL));
  BrresRenderedModel model = { .pose = pose_sheet (bias_the_sixth) };
  BrresRendering rendering = rendering_of (&model, 1);
  is_refusing = TRUE;
  g_autoptr (BrresImage) image = brres_renderer_take_picture (renderer, &rendering, NULL);
  is_refusing = FALSE;
  assert_holds (brres_renderer_get_warning (renderer), "“Swatch5” is drawn in plain grey");
  assert_true (is_grey (middle_of (image, 5)));
  assert_int_equal (measure_difference (middle_of (image, 6), middle_of (sound, 6)), 0);
  assert_true (brres_renderer_draw (renderer, &rendering, 0));
}

static guint count_pixels (const BrresImage *image, BrresRgba colour) {
  guint count = 0;
  for (gsize i = 0; i < brres_image_area (image); i++)
    count += measure_difference (image->pixels[i], colour) == 0;
  return count;
}

static const BrresImage *picture_with (const BrresPose *pose, const char *selected) {
  g_autoptr (GArray) selection = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  BrresRef ref = brres_target_get_ref (entry_at (document_of (0)->snapshot, selected));
  g_array_append_val (selection, ref);
  g_autoptr (BrresHighlight) highlight = brres_highlight_new (pose->preview, selection);
  return picture_of (rendering_of (&(BrresRenderedModel){ pose, highlight }, 1));
}

TEST (a_selection_gets_an_outline_and_keeps_its_colours) {
  const BrresPose *pose = pose_sheet (NULL);
  const BrresImage *bare = picture_of_pose (pose);
  const BrresImage *outlined = picture_with (pose, "Objects/Swatch5");
  assert_in_range (count_pixels (outlined, accent), 600, 1200); /* two pixels around 110 by 110 */
  assert_int_equal (count_differences (outlined, bare),
                    count_pixels (outlined, accent) + count_pixels (outlined, rim));
  assert_int_equal (count_differences (picture_with (pose, "Bones/Swatch5"), outlined), 0);
}

/* A click takes such a picture in the context of the window's own. */
TEST (a_picture_off_the_screen_leaves_the_viewport_as_it_was) {
  const GLint before[4] = { 0, 0, 321, 123 };
  GLint after[4];
  glViewport (before[0], before[1], before[2], before[3]);
  picture_of_pose (pose_sheet (NULL));
  glGetIntegerv (GL_VIEWPORT, after);
  assert_memory_equal (after, before, sizeof before);
}

static void hide_the_sixth (Swatch *swatch) {
  swatch->is_hidden = swatch->number == 5;
}

TEST (an_object_that_the_caller_hides_is_gone_with_its_outline) {
  const BrresImage *expected = picture_of_pose (pose_sheet (hide_the_sixth));
  BrresPose *pose = pose_sheet (NULL);
  assert_true (count_differences (picture_of_pose (pose), expected) > 0);
  pose->is_drawn[find_draw (pose, 5)] = FALSE;
  assert_int_equal (count_differences (picture_with (pose, "Objects/Swatch5"), expected), 0);
}

static void lose_the_texture (Swatch *swatch) {
  swatch->material.layers[0].names.texture = brres_name_intern ("Absent", -1);
}

TEST (an_unbound_material_is_chequered_or_else_white) {
  BrresRenderedModel model = { .pose = pose_sheet (lose_the_texture) };
  BrresRendering rendering = rendering_of (&model, 1);
  const BrresImage *marked = picture_of (rendering);
  const BrresRgba *square = &marked->pixels[CANVAS_WIDTH * CANVAS_HEIGHT / 2 + 240];
  assert_true (is_grey (square[0]) != is_grey (square[8]));
  rendering.is_unmarked = TRUE;
  assert_int_equal (middle_of (picture_of (rendering), 5).g, 255);
}

/* Only the sixth swatch uses the texel. The others switch the map on and take the channel. */
static void read_an_empty_map (Swatch *swatch) {
  BrresTevStage *stage = &swatch->shader.tev.stages[0];
  stage->map = 7;
  stage->alpha.inputs[3] = BRRES_ALPHA_INPUT_CHANNEL;
  if (swatch->number != 5)
    stage->colour.inputs[3] = BRRES_COLOUR_INPUT_CHANNEL;
  swatch->material.state.blending.blends = FALSE;
}

TEST (a_map_that_no_layer_fills_is_black_and_is_listed_where_it_is_used) {
  const BrresPose *pose = pose_sheet (read_an_empty_map);
  assert_int_equal (measure_difference (middle_of (picture_of_pose (pose), 5), (BrresRgba){ 0 }),
                    0);
  assert_int_equal (pose->preview->failures->len, 1);
  assert_non_null (strstr (failures_of (pose->preview), "“Swatch5” will show a texture left over"));
}

TEST (what_is_translucent_in_one_model_blends_with_a_later_model_behind_it) {
  const BrresPose *sheet = pose_sheet (NULL);
  DESK (SAMPLE ());
  BrresPose *lantern = (BrresPose *) pose_of ("Lantern", NULL, 0);
  for (guint i = 0; i < lantern->preview->geometry->draws->len; i++)
    lantern->is_drawn[i] &=
        brres_geometry_draw (lantern->preview->geometry, i)->pass == BRRES_DRAW_TRANSLUCENT;
  guint flame = index_of ("Bones/Flame");
  for (int axis = 0; axis < 3; axis++)
    lantern->placement.m[axis][3] = (axis == 2 ? 3 : 0) - lantern->worlds[flame].m[axis][3];
  brres_pose_update (lantern);
  const BrresRenderedModel models[] = { { .pose = sheet }, { .pose = lantern }, { .pose = sheet } };
  const BrresImage *sheet_first = picture_of (rendering_of (models, 2));
  assert_true (count_differences (sheet_first, picture_of_pose (sheet)) > 1000);
  assert_int_equal (count_differences (picture_of (rendering_of (models + 1, 2)), sheet_first), 0);
}

static Outcome export_sheet (const char *camera, const char *option) {
  return run_program (SAMPLE_NAMES (g_getenv ("BRRES_VIEWER"), "sheet.brres", "--preview=Sheet",
                                    "--export=out.png", camera, option));
}

TEST (an_export_with_a_camera_is_the_bare_picture) {
  const char *camera = text_of ("--camera=%g,%d,%g,0,0,0", SHEET_EYE);
  GBytes *file = build_sheet (NULL, NULL);
  put_file ("sheet.brres", file);
  assert_int_equal (export_sheet (camera, NULL).status, 0);
  assert_int_equal (count_differences (read_picture ("out.png"), picture_of_sheet (file, NULL, 0)),
                    0);
  assert_int_equal (export_sheet ("--camera=0,0,50,0,0,0", "--background=102030").status, 0);
  assert_int_equal (read_picture ("out.png")->pixels[0].b, 0x30);
  assert_int_equal (export_sheet (camera, "--size=33x20").status, 0);
  assert_int_equal (read_picture ("out.png")->width, 33);
}

TEST (bad_values_for_an_export_are_refused_by_name) {
  put_file ("sheet.brres", build_sheet (NULL, NULL));
  assert_holds (export_sheet ("--camera=1,2,3", NULL).err, "--camera takes six numbers");
  assert_holds (export_sheet ("--camera=1,2,3,1,2,3", NULL).err, "is at its target");
  assert_holds (export_sheet ("--size=0x5", NULL).err, "--size takes");
  assert_holds (export_sheet ("--background=grey", NULL).err, "--background takes");
  assert_string_equal (list_folder ("."), "sheet.brres");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (materials_that_differ_only_in_values_share_shaders_even_across_files),
    CASE (a_frame_without_time_compiles_one_shader_at_most_and_frames_come_to_the_full_picture),
    CASE (a_material_that_the_driver_refuses_is_plain_and_named),
    CASE (a_selection_gets_an_outline_and_keeps_its_colours),
    CASE (a_picture_off_the_screen_leaves_the_viewport_as_it_was),
    CASE (an_object_that_the_caller_hides_is_gone_with_its_outline),
    CASE (an_unbound_material_is_chequered_or_else_white),
    CASE (a_map_that_no_layer_fills_is_black_and_is_listed_where_it_is_used),
    CASE (what_is_translucent_in_one_model_blends_with_a_later_model_behind_it),
    CASE (an_export_with_a_camera_is_the_bare_picture),
    CASE (bad_values_for_an_export_are_refused_by_name),
  };
  return cmocka_run_group_tests (tests, set_up_group, canvas_tear_down_group);
}
