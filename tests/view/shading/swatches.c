/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "swatches.h"

#include "base/vector.h"
#include "format/brres/judging.h"

enum {
  SIDE = 7, /* vertices along a dome */
  N_VERTICES = SIDE * SIDE,
  ALL_CHANNEL_FIELDS = 0x3F,
  OBJECT_HIDDEN = 1 << 1,
  FIRST_TEXTURE_SLOT = 10,
};

/* The arrays of positions */
enum {
  DOME,
  BACKDROP,
};

/* Textures */

static guint32 rgba (float red, float green, float blue, float alpha) {
  return (guint32) (red * 255) << 24 | (guint32) (green * 255) << 16 | (guint32) (blue * 255) << 8 |
         (guint32) (alpha * 255);
}

static float wave (float turns) {
  return 0.5F + sinf (turns * 2 * (float) G_PI) / 2;
}

static guint32 paint_hues (float u, float v) {
  return rgba (u, v, (u < 0.5F) == (v < 0.25F) ? 0.9F : 0.2F, 1);
}

static guint32 paint_fade (float u, float v) {
  return rgba (1 - v, wave (u), u, 0.1F + 0.9F * v);
}

static guint32 paint_ripples (float u, float v) {
  return rgba (u, wave (u + v), wave (2 * u), wave (v));
}

/* The middle of a texel is an odd number of half texels from the edge, which gives its level. */
static guint32 paint_levels (float u, float v) {
  static const guint32 colours[] = { 0xFF0000FF, 0x00FF00FF, 0x0000FFFF, 0xFFFF00FF, 0x00FFFFFF };
  return sample_mix_colors (colours[g_bit_nth_lsf ((gulong) (u * 128), -1)], 0xFF, v / 2);
}

static guint32 paint_indices (float u, float v) {
  return (guint) (u * 4 + v * 2) % 4;
}

#define TEXTURE(title, ...)                                                                        \
  {                                                                                                \
    title, SAMPLE_TEX0, .texture = &(const SampleTexture) {                                        \
      __VA_ARGS__                                                                                  \
    }                                                                                              \
  }

static const SampleFile textures[] = {
  TEXTURE ("Hues", SAMPLE_RGB565, 16, 16, .paint = paint_hues),
  TEXTURE ("Fade", SAMPLE_RGB5A3, 32, 8, .paint = paint_fade),
  TEXTURE ("Ripples", SAMPLE_RGB5A3, 16, 32, .paint = paint_ripples),
  TEXTURE ("Levels", SAMPLE_RGB565, 64, 64, .paint = paint_levels, .n_mipmaps = 4),
  TEXTURE ("Odd", SAMPLE_RGB565, 24, 20, .paint = paint_hues),
  TEXTURE ("Dyed", SAMPLE_C8, 8, 8, .paint = paint_indices),
  { "Dyed", SAMPLE_PLT0,
    .palette = &(const SamplePalette){ SAMPLE_ARRAY (guint32, 0xFF8000FF, 0x0080FF80, 0x40FF40FF,
                                                     0xFF00FF40) } },
};

/* Materials */

BrresLayerData *swatch_add_layer (Swatch *swatch, const char *texture) {
  BrresMaterialData *material = &swatch->material;
  guint i = material->n_layers++;
  material->n_coordinates++;
  material->state.coordinates[i] =
      (BrresCoordinate){ BRRES_SOURCE_UV + i, .post_matrix = BRRES_ROWS_PER_MATRIX * i };
  material->mappings[i].flags =
      BRRES_UV_IS_USED | BRRES_UV_NO_SCALE | BRRES_UV_NO_ROTATION | BRRES_UV_NO_TRANSLATION;
  swatch->shader.coordinate_maps[i] = (guint8) i;
  material->layers[i] = (BrresLayerData){
    .names = { NAME (texture), g_str_equal (texture, "Dyed") ? NAME (texture) : NULL },
    .map = i,
    .palette_slot = i,
    .wrap = { BRRES_WRAP_REPEAT, BRRES_WRAP_REPEAT },
    .minifying = BRRES_FILTER_LINEAR,
    .magnifying = BRRES_FILTER_LINEAR,
  };
  return &material->layers[i];
}

BrresTevStage *swatch_add_stage (Swatch *swatch, guint layer) {
  const guint no_colour = BRRES_COLOUR_INPUT_ZERO;
  const guint no_alpha = BRRES_ALPHA_INPUT_ZERO;
  BrresTevStage *stage = &swatch->shader.tev.stages[swatch->shader.n_stages++];
  swatch->material.n_stages++;
  *stage = (BrresTevStage){
    .is_textured = TRUE,
    .map = layer,
    .coordinate = layer,
    .colour = { { no_colour, no_colour, no_colour, BRRES_COLOUR_INPUT_TEXTURE }, .clamps = TRUE },
    .alpha = { { no_alpha, no_alpha, no_alpha, BRRES_ALPHA_INPUT_TEXTURE }, .clamps = TRUE },
  };
  return stage;
}

static void start_swatch (Swatch *swatch, guint number) {
  *swatch = (Swatch){
    number,
    .material = { .n_channels = 1,
                  .state = { .alpha_test.comparisons = { BRRES_PASS_ALWAYS, BRRES_PASS_ALWAYS },
                             .depth = { TRUE, TRUE, BRRES_PASS_ALWAYS },
                             .blending = { .blends = TRUE,
                                           .source_factor = BRRES_FACTOR_ALPHA,
                                           .screen_factor = BRRES_FACTOR_INVERSE_ALPHA } } },
    .shader.tev.swap_tables = { { 0, 1, 2, 3 }, { 0, 0, 0, 3 }, { 1, 1, 1, 3 }, { 2, 2, 2, 3 } },
    .colours = 3,
    .has_normals = TRUE,
  };
  for (guint i = 0; i < BRRES_GPU_COORDINATES; i++) {
    swatch->material.mappings[i] = BRRES_UV_MAPPING_UNUSED;
    swatch->shader.coordinate_maps[i] = BRRES_NO_TEXTURE_MAP;
  }
  for (guint i = 0; i < BRRES_N_COLOUR_CHANNELS; i++)
    swatch->material.channels[i] =
        (BrresColourChannel){ ALL_CHANNEL_FIELDS, G_MAXUINT32, G_MAXUINT32,
                              .colour_lighting.takes_vertex_colour = TRUE,
                              .alpha_lighting.takes_vertex_colour = TRUE };
  for (guint i = 0; i < BRRES_MAX_TEV_STAGES; i++)
    swatch->shader.tev.stages[i] = BRRES_TEV_STAGE_UNUSED;
  swatch_add_layer (swatch, "Hues");
  swatch_add_stage (swatch, 0);
}

/* Geometry */

static void put_vector (float *out, BrresVector vector) {
  for (guint axis = 0; axis < 3; axis++)
    out[axis] = (float) vector.v[axis];
}

/* At a point of the dome; `x` and `y` run from -1 to 1. */
static void get_value (BrresAttribute attribute, guint array, float x, float y, float *out) {
  if (attribute == BRRES_ATTRIBUTE_POSITION) {
    put_vector (out, array == DOME
                         ? (BrresVector){ { 0.7 * x, 0.7 * y, 0.2 - (x * x + y * y) / 6 } }
                         : (BrresVector){ { 4.2 * x, 3.2 * y, 0 } });
  } else if (attribute == BRRES_ATTRIBUTE_NORMAL) {
    BrresVector normal = brres_vector_normalise ((BrresVector){ { 1.5 * x, 1.5 * y, 1 } });
    BrresVector tangent = brres_vector_normalise ((BrresVector){ { 1, 0, -1.5 * x } });
    put_vector (out, normal);
    put_vector (out + 3, tangent);
    put_vector (out + 6, brres_vector_cross (normal, tangent));
  } else if (brres_attribute_is_colour (attribute)) {
    const float colours[][4] = { { 0.5F - x / 2, wave (y / 3), 0.5F + y / 2, 0.7F + 0.3F * x },
                                 { wave (x / 2), 0.5F - y / 2, 0.4F, 0.7F - 0.3F * y } };
    memcpy (out, colours[array], sizeof *colours);
  } else {
    float angle = 0.7F * (float) array;
    out[0] = 0.5F + 0.8F * (x * cosf (angle) + y * sinf (angle));
    out[1] = 0.5F + 0.8F * (x * sinf (angle) - y * cosf (angle));
  }
}

static guint get_type (BrresAttribute attribute) {
  return brres_attribute_is_colour (attribute) ? (guint) BRRES_COLOUR_RGBA8 : BRRES_NUMBER_FLOAT;
}

static void add_array (BrresPart *model, BrresAttribute attribute) {
  BrresGroupKind kind = brres_array_slot_get_kind (attribute);
  guint index = brres_part_count_entries (model, kind);
  g_auto (BrresArrayData) array = {
    .kind = kind,
    .components = 1,
    .format = brres_attribute_format (attribute, TRUE, get_type (attribute), 0),
    .values = g_array_new (FALSE, FALSE, sizeof (float)),
  };
  for (guint row = 0; row < SIDE; row++)
    for (guint column = 0; column < SIDE; column++) {
      float value[BRRES_MAX_COMPONENTS];
      get_value (attribute, index, 2 * (float) column / (SIDE - 1) - 1,
                 2 * (float) row / (SIDE - 1) - 1, value);
      g_array_append_vals (array.values, value, array.format.n_components);
    }
  brres_array_fit_box (&array);
  assert_done (brres_model_add_array, model, NAME (text_of ("#%u", index)), &array);
}

static gboolean has_attribute (const Swatch *swatch, BrresAttribute attribute) {
  if (brres_attribute_is_colour (attribute))
    return swatch->colours >> (attribute - BRRES_ATTRIBUTE_COLOUR) & 1;
  return attribute != BRRES_ATTRIBUTE_NORMAL || swatch->has_normals;
}

static void describe_vertices (BrresObjectData *object, const Swatch *swatch, guint positions) {
  BrresVertexLayout layout = { .scales_bytes = TRUE, .enhances_cache = TRUE };
  /* A jointed one chooses the matrices of its position, and of a first coordinate that needs one.
   */
  if (swatch->is_jointed)
    layout.matrices = swatch->material.mappings[0].mode ? 3 : 1;
  for (guint slot = 0; slot < BRRES_N_ARRAY_SLOTS; slot++)
    object->arrays[slot] = BRRES_NO_ARRAY;
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++) {
    if (!has_attribute (swatch, which))
      continue;
    layout.attributes[which] =
        (BrresAttributeLayout){ BRRES_STORED_BY_BYTE_INDEX, TRUE, .type = get_type (which) };
    object->arrays[which] =
        which >= BRRES_ATTRIBUTE_UV ? which - BRRES_ATTRIBUTE_UV : which > BRRES_ATTRIBUTE_COLOUR;
  }
  object->arrays[BRRES_ATTRIBUTE_POSITION] = positions;
  brres_primitive_list_init (&object->primitives, &layout);
}

static void add_vertex (BrresPrimitiveList *list, const Swatch *swatch, guint row, guint column) {
  guint8 matrix_row = swatch->is_jointed && column > SIDE / 2 ? BRRES_ROWS_PER_MATRIX : 0;
  gboolean is_projected = swatch->material.state.coordinates[0].source == BRRES_SOURCE_POSITION;
  BrresListVertex vertex = { .matrix_rows = { matrix_row } };
  if (list->layout.matrices > 1)
    vertex.matrix_rows[1] =
        is_projected ? matrix_row : matrix_row + FIRST_TEXTURE_SLOT * BRRES_ROWS_PER_MATRIX;
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++)
    vertex.indices[which] = has_attribute (swatch, which) ? (guint16) (row * SIDE + column) : 0;
  g_array_append_val (list->vertices, vertex);
}

static guint get_matrix_id (const BrresPart *model, guint bone) {
  BrresRecord record = brres_subfile_find_entry (model, BRRES_GROUP_BONES, bone + 1);
  return brres_record_get (&record, BRRES_TAG_MATRIX);
}

static void add_object (BrresPart *model, const char *name, const Swatch *swatch, guint bone) {
  g_auto (BrresObjectData) object = {
    .matrix_id = swatch->is_jointed ? BRRES_NO_MATRIX : get_matrix_id (model, bone),
    .flags = swatch->is_hidden ? OBJECT_HIDDEN : 0,
  };
  BrresPrimitiveList *list = &object.primitives;
  describe_vertices (&object, swatch, bone == 0 ? BACKDROP : DOME);
  for (guint slot = 0; swatch->is_jointed && slot < 2; slot++)
    for (BrresListAction action = 0; action <= BRRES_LIST_LOAD_TEXTURE_MATRIX; action++) {
      guint first = action == BRRES_LIST_LOAD_TEXTURE_MATRIX ? FIRST_TEXTURE_SLOT : 0;
      BrresListCommand load = { action,
                                .load = { get_matrix_id (model, bone + slot), first + slot } };
      g_array_append_val (list->commands, load);
    }
  for (guint row = 0; row + 1 < SIDE; row++) {
    BrresListCommand strip = { BRRES_LIST_DRAW, .draw = { BRRES_TRIANGLE_STRIP,
                                                          { list->vertices->len, 2 * SIDE } } };
    g_array_append_val (list->commands, strip);
    for (guint i = 0; i < 2 * SIDE; i++)
      add_vertex (list, swatch, row + i % 2, i / 2);
  }
  assert_done (brres_model_add_object, model, name, &object);
}

/* The whole */

static void add_swatch (BrresPart *model, const Swatch *swatch, guint bone, guint8 priority) {
  const char *name = NAME (bone == 0 ? "Backdrop" : text_of ("Swatch%u", swatch->number));
  guint16 index = (guint16) brres_part_count_entries (model, BRRES_GROUP_OBJECTS);
  assert_done (brres_model_add_material, model, name, &swatch->material, &swatch->shader, NULL);
  add_object (model, name, swatch, bone);
  assert_done (brres_model_add_draw, model, BRRES_DRAW_OPAQUE,
               (BrresDrawCommand){ index, index, (guint16) bone, priority });
}

/* The root is turned, so that the view is too. Each swatch's bone has a child for its joint. */
static GBytes *build_skeleton (const SampleFile *others) {
  SampleBone bones[2 * N_SWATCHES + 2] = { { "Root", .rotate = { 0, 30, 0 } } };
  for (guint i = 0; i < N_SWATCHES; i++) {
    guint row = i / SHEET_COLUMNS;
    const char *name = text_of ("Swatch%u", i);
    bones[1 + 2 * i] = (SampleBone){ name,
                                     "Root",
                                     { 2 * (float) (i % SHEET_COLUMNS) - 3, 2 - 2 * (float) row },
                                     .rotate = { 15, -20, 5 } };
    bones[2 + 2 * i] = (SampleBone){ text_of ("Joint%u", i), name, .rotate = { 10, 35, 0 } };
  }
  g_autoptr (GArray) files = g_array_new (TRUE, FALSE, sizeof (SampleFile));
  SampleFile model = { "Sheet", SAMPLE_MDL0, .model = &(SampleModel){ .bones = bones } };
  g_array_append_val (files, model);
  g_array_append_vals (files, textures, G_N_ELEMENTS (textures));
  g_array_append_vals (files, others, sample_count (others));
  return keep_bytes (sample_build_archive ((SampleFile *) files->data, SAMPLE_NEWEST_SET));
}

GBytes *build_sheet (SwatchFunc change, const SampleFile *others) {
  Draft draft = draft_first (build_skeleton (others), BRRES_MDL0, BRRES_GROUP_BONES);
  Swatch swatch;
  add_array (draft.subfile, BRRES_ATTRIBUTE_POSITION);
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++)
    add_array (draft.subfile, which);
  for (guint i = 0; i < N_SWATCHES; i++) {
    start_swatch (&swatch, i);
    if (change)
      change (&swatch);
    add_swatch (draft.subfile, &swatch, 1 + 2 * i, swatch.precedes_backdrop ? 0 : 2);
  }
  start_swatch (&swatch, N_SWATCHES);
  swatch.material.state.depth.comparison = BRRES_PASS_LESS;
  swatch.material.fog = 0xFF;
  swatch.shader.tev.stages[0].colour.inputs[3] = BRRES_COLOUR_INPUT_CHANNEL;
  add_swatch (draft.subfile, &swatch, 0, 1);
  return save_draft (draft);
}
