/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A material's layers, each with the texture coordinate of its number. */

#include "model/properties/materials/rows.h"

#include <glib/gi18n.h>

enum {
  MAPPING_UV,
};

static const BrresChoice wraps[] = {
  { "clamp", N_ ("Clamp") },
  { "repeat", N_ ("Repeat") },
  { "mirror", N_ ("Mirror") },
  { 0 },
};
static const BrresChoice magnifying_filters[] = {
  { "nearest", N_ ("Nearest") },
  { "linear", N_ ("Linear") },
  { 0 },
};
static const BrresChoice minifying_filters[] = {
  { "nearest", N_ ("Nearest") },
  { "linear", N_ ("Linear") },
  { "nearest-mip-nearest", N_ ("Nearest, one mipmap") },
  { "linear-mip-nearest", N_ ("Linear, one mipmap") },
  { "nearest-mip-linear", N_ ("Nearest, blended mipmaps") },
  { "linear-mip-linear", N_ ("Linear, blended mipmaps") },
  { 0 },
};
static const BrresChoice anisotropies[] = { { "1", NULL }, { "2", NULL }, { "4", NULL }, { 0 } };
static const BrresChoice mappings[] = {
  { "uv", N_ ("UVs") },
  { "environment", N_ ("Environment") },
  { "projection", N_ ("Projection") },
  { "light", N_ ("By a light") },
  { "specular", N_ ("Specular") },
  { 0 },
};
static const BrresChoice sources[] = {
  { "position", N_ ("Positions") }, { "normal", N_ ("Normals") },
  { "colour", N_ ("Colours") },     { "tangent", N_ ("Tangents") },
  { "binormal", N_ ("Binormals") }, { "uv0", N_ ("UV set 0") },
  { "uv1", N_ ("UV set 1") },       { "uv2", N_ ("UV set 2") },
  { "uv3", N_ ("UV set 3") },       { "uv4", N_ ("UV set 4") },
  { "uv5", N_ ("UV set 5") },       { "uv6", N_ ("UV set 6") },
  { "uv7", N_ ("UV set 7") },       { 0 },
};

static const BrresMaterialData *material_of (gconstpointer form) {
  return &((const BrresMaterialDraft *) form)->material;
}

static BrresUvMapping *mapping_of (gpointer form, guint n) {
  return &((BrresMaterialDraft *) form)->material.mappings[n];
}

/* The one that the game uses, which trusts the flags over the stored values. */
static BrresUvTransform get_transform (gconstpointer form, guint n) {
  const BrresUvMapping *mapping = &material_of (form)->mappings[n];
  BrresUvTransform transform = mapping->transform;
  if (!(mapping->flags & BRRES_UV_IS_USED))
    return BRRES_UV_MAPPING_UNUSED.transform;
  if (mapping->flags & BRRES_UV_NO_SCALE)
    transform.scale_u = transform.scale_v = 1;
  if (mapping->flags & BRRES_UV_NO_ROTATION)
    transform.degrees = 0;
  if (mapping->flags & BRRES_UV_NO_TRANSLATION)
    transform.shift_u = transform.shift_v = 0;
  return transform;
}

static void read_scale (gconstpointer form, guint n, BrresValue *value) {
  BrresUvTransform transform = get_transform (form, n);
  *value = (BrresValue){ .numbers = { transform.scale_u, transform.scale_v } };
}

static void write_scale (gpointer form, guint n, const BrresValue *value) {
  BrresUvTransform transform = get_transform (form, n);
  transform.scale_u = value->numbers[0];
  transform.scale_v = value->numbers[1];
  brres_uv_mapping_set_transform (mapping_of (form, n), transform);
}

static void read_rotation (gconstpointer form, guint n, BrresValue *value) {
  value->numbers[0] = get_transform (form, n).degrees;
}

static void write_rotation (gpointer form, guint n, const BrresValue *value) {
  BrresUvTransform transform = get_transform (form, n);
  transform.degrees = value->numbers[0];
  brres_uv_mapping_set_transform (mapping_of (form, n), transform);
}

static void read_shift (gconstpointer form, guint n, BrresValue *value) {
  BrresUvTransform transform = get_transform (form, n);
  *value = (BrresValue){ .numbers = { transform.shift_u, transform.shift_v } };
}

static void write_shift (gpointer form, guint n, const BrresValue *value) {
  BrresUvTransform transform = get_transform (form, n);
  transform.shift_u = value->numbers[0];
  transform.shift_v = value->numbers[1];
  brres_uv_mapping_set_transform (mapping_of (form, n), transform);
}

static void read_source (gconstpointer form, guint n, BrresValue *value) {
  value->integer = material_of (form)->state.coordinates[n].source;
}

static void write_source (gpointer form, guint n, const BrresValue *value) {
  BrresCoordinate *coordinate = &((BrresMaterialDraft *) form)->material.state.coordinates[n];
  coordinate->source = (guint) value->integer;
  coordinate->takes_three_inputs =
      coordinate->source < BRRES_SOURCE_UV && coordinate->source != BRRES_SOURCE_COLOURS;
}

static void read_mapping (gconstpointer form, guint n, BrresValue *value) {
  const BrresUvMapping *mapping = &material_of (form)->mappings[n];
  value->integer = mapping->flags & BRRES_UV_IS_USED ? mapping->mode : MAPPING_UV;
}

/* Each mapping has its own source, and its own way to make a coordinate from that. */
static void write_mapping (gpointer form, guint n, const BrresValue *value) {
  static const guint usual_sources[] = { BRRES_SOURCE_UV, BRRES_SOURCE_NORMAL,
                                         BRRES_SOURCE_POSITION, BRRES_SOURCE_NORMAL,
                                         BRRES_SOURCE_NORMAL };
  BrresCoordinate *coordinate = &((BrresMaterialDraft *) form)->material.state.coordinates[n];
  guint source = usual_sources[value->integer];
  brres_uv_mapping_set_transform (mapping_of (form, n), get_transform (form, n));
  mapping_of (form, n)->mode = (guint) value->integer;
  write_source (form, n, &(BrresValue){ .integer = source });
  coordinate->kind = 0;
  coordinate->is_projected = value->integer != MAPPING_UV;
  coordinate->normalises = source == BRRES_SOURCE_NORMAL;
}

#define IN_LAYER(field) .member = BRRES_IN_MATERIAL (layers[0].field)

static const BrresProperty sampler_rows[] = {
  { "texture", N_ ("Texture"), IN_LAYER (names.texture) },
  { "palette", N_ ("Palette"), IN_LAYER (names.palette), .is_read_only = TRUE },
  { "wrap-s", N_ ("Wrap across"), BRRES_ONE_OF (wraps), IN_LAYER (wrap[0]) },
  { "wrap-t", N_ ("Wrap down"), BRRES_ONE_OF (wraps), IN_LAYER (wrap[1]) },
  { "mag-filter", N_ ("Filter, near"), BRRES_ONE_OF (magnifying_filters), IN_LAYER (magnifying) },
  { "min-filter", N_ ("Filter, far"), BRRES_ONE_OF (minifying_filters), IN_LAYER (minifying) },
  { "lod-bias", N_ ("Mipmap bias"), BRRES_NUMBERS (1), IN_LAYER (lod_bias), .step = 0.25,
    .help = N_ ("Below 0 the texture stays sharp for longer") },
  { "anisotropy", N_ ("Anisotropy"), BRRES_ONE_OF (anisotropies), IN_LAYER (anisotropy) },
  { 0 },
};

static const BrresProperty mapping_rows[] = {
  { "mapping", N_ ("Mapping"), BRRES_ONE_OF (mappings), .read_nth = read_mapping,
    .write_nth = write_mapping },
  { "source", N_ ("Made from"), BRRES_ONE_OF (sources), .read_nth = read_source,
    .write_nth = write_source },
  { "scale", N_ ("Scale"), BRRES_NUMBERS (2), .step = 0.1, .read_nth = read_scale,
    .write_nth = write_scale },
  { "rotate", N_ ("Rotate"), BRRES_NUMBERS (1), .step = 5, .read_nth = read_rotation,
    .write_nth = write_rotation },
  { "translate", N_ ("Translate"), BRRES_NUMBERS (2), .step = 0.05, .read_nth = read_shift,
    .write_nth = write_shift },
  { "camera", N_ ("Camera"), BRRES_SCENE_ENTRY (mappings[0].camera),
    .help = N_ ("The scene's camera that the mapping goes by, or -1 for the current one") },
  { "light", N_ ("Light"), BRRES_SCENE_ENTRY (mappings[0].light),
    .help = N_ ("The scene's light that the mapping goes by, or -1 for none") },
  { 0 },
};

void brres_add_layer_rows (GArray *rows, const BrresMaterialDraft *draft) {
  for (guint n = 0; n < draft->material.n_layers; n++) {
    g_autofree char *title = g_strdup_printf (_ ("Layer %u"), n);
    g_autofree char *prefix = g_strdup_printf ("layer%u.", n);
    brres_rows_add (rows, sampler_rows,
                    (BrresSection){ title, prefix, n, n * sizeof (BrresLayerData) });
    if (n < draft->material.n_coordinates)
      brres_rows_add (rows, mapping_rows,
                      (BrresSection){ title, prefix, n, n * sizeof (BrresUvMapping) });
  }
}
