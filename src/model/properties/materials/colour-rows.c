/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The colours that a material's stages read: constants, registers and the light channels. */

#include "model/properties/materials/rows.h"

#include <glib/gi18n.h>

enum {
  REGISTER_MIN = -1024,
  REGISTER_MAX = 1023,
};

enum {
  ATTENUATION_NONE,
  ATTENUATION_SPOT,
  ATTENUATION_SPECULAR,
};

static const BrresChoice sources[] = {
  { "material", N_ ("Material") },
  { "vertex", N_ ("Vertices") },
  { 0 },
};
static const BrresChoice diffusions[] = {
  { "none", N_ ("None") },
  { "signed", N_ ("Signed") },
  { "clamped", N_ ("Clamped") },
  { 0 },
};
static const BrresChoice attenuations[] = {
  { "none", N_ ("None") },
  { "spot", N_ ("Spot") },
  { "specular", N_ ("Specular") },
  { 0 },
};

static void read_constant (gconstpointer form, guint n, BrresValue *value) {
  BrresTevColour colour = ((const BrresMaterialDraft *) form)->material.state.constants[n];
  value->integer = (guint32) (guint8) colour.r << 24 | (guint32) (guint8) colour.g << 16 |
                   (guint32) (guint8) colour.b << 8 | (guint8) colour.a;
}

static void write_constant (gpointer form, guint n, const BrresValue *value) {
  gint64 rgba = value->integer;
  ((BrresMaterialDraft *) form)->material.state.constants[n] =
      (BrresTevColour){ (guint8) (rgba >> 24), (guint8) (rgba >> 16), (guint8) (rgba >> 8),
                        (guint8) rgba };
}

/* The first register is "prev", which a material does not set. */
static void read_register (gconstpointer form, guint n, BrresValue *value) {
  BrresTevColour colour = ((const BrresMaterialDraft *) form)->material.state.registers[n + 1];
  *value = (BrresValue){ .numbers = { (float) colour.r, (float) colour.g, (float) colour.b,
                                      (float) colour.a } };
}

static void write_register (gpointer form, guint n, const BrresValue *value) {
  const float *rgba = value->numbers;
  ((BrresMaterialDraft *) form)->material.state.registers[n + 1] =
      (BrresTevColour){ (int) rgba[0], (int) rgba[1], (int) rgba[2], (int) rgba[3] };
}

/* Here `n` counts the colour and then the alpha of each channel. */
static void read_attenuation (gconstpointer form, guint n, BrresValue *value) {
  const BrresColourChannel *channel =
      &((const BrresMaterialDraft *) form)->material.channels[n / 2];
  const BrresLighting *lighting = n % 2 ? &channel->alpha_lighting : &channel->colour_lighting;
  if (lighting->attenuates)
    value->integer = lighting->is_spot ? ATTENUATION_SPOT : ATTENUATION_SPECULAR;
}

static void write_attenuation (gpointer form, guint n, const BrresValue *value) {
  BrresColourChannel *channel = &((BrresMaterialDraft *) form)->material.channels[n / 2];
  BrresLighting *lighting = n % 2 ? &channel->alpha_lighting : &channel->colour_lighting;
  lighting->attenuates = value->integer != ATTENUATION_NONE;
  lighting->is_spot = value->integer != ATTENUATION_SPECULAR;
}

static const BrresProperty constant_row = { .range = BRRES_ANY_COLOUR,
                                            .read_nth = read_constant,
                                            .write_nth = write_constant };
static const BrresProperty register_row = { .range =
                                                BRRES_WHOLE_NUMBERS (4, REGISTER_MIN, REGISTER_MAX),
                                            .read_nth = read_register,
                                            .write_nth = write_register,
                                            .help = N_ ("Red, green, blue and alpha. 255 is full"),
                                            .is_wide = TRUE };

static const BrresProperty scene_rows[] = {
  { "channels", N_ ("Channels"), BRRES_INTEGER (0, BRRES_N_COLOUR_CHANNELS),
    BRRES_IN_MATERIAL (n_channels), .help = N_ ("How many light channels are in use") },
  { "light-set", N_ ("Light set"), BRRES_SCENE_ENTRY (light_set),
    .help = N_ ("Its number in the scene, or -1 for none") },
  { "fog", N_ ("Fog"), BRRES_SCENE_ENTRY (fog),
    .help = N_ ("Its number in the scene, or -1 for none") },
  { 0 },
};

#define IN_CHANNEL(field) .member = BRRES_IN_MATERIAL (channels[0].field)

static const BrresProperty channel_colour_rows[] = {
  { "colour", N_ ("Colour"), BRRES_ANY_COLOUR, IN_CHANNEL (colour) },
  { "ambient", N_ ("Ambient"), BRRES_ANY_COLOUR, IN_CHANNEL (ambient) },
  { "source", N_ ("Colour from"), BRRES_ONE_OF (sources),
    IN_CHANNEL (colour_lighting.takes_vertex_colour) },
  { "lit", N_ ("Lit"), BRRES_YES_OR_NO, IN_CHANNEL (colour_lighting.is_lit) },
  { "ambient-source", N_ ("Ambient from"), BRRES_ONE_OF (sources),
    IN_CHANNEL (colour_lighting.takes_vertex_ambient) },
  { "diffuse", N_ ("Diffuse"), BRRES_ONE_OF (diffusions), IN_CHANNEL (colour_lighting.diffuse) },
  { "attenuation", N_ ("Attenuation"), BRRES_ONE_OF (attenuations), .read_nth = read_attenuation,
    .write_nth = write_attenuation },
  { 0 },
};

static const BrresProperty channel_alpha_rows[] = {
  { "alpha-source", N_ ("Alpha from"), BRRES_ONE_OF (sources),
    IN_CHANNEL (alpha_lighting.takes_vertex_colour) },
  { "alpha-lit", N_ ("Alpha lit"), BRRES_YES_OR_NO, IN_CHANNEL (alpha_lighting.is_lit) },
  { "alpha-ambient-source", N_ ("Its ambient from"), BRRES_ONE_OF (sources),
    IN_CHANNEL (alpha_lighting.takes_vertex_ambient) },
  { "alpha-diffuse", N_ ("Its diffuse"), BRRES_ONE_OF (diffusions),
    IN_CHANNEL (alpha_lighting.diffuse) },
  { "alpha-attenuation", N_ ("Its attenuation"), BRRES_ONE_OF (attenuations),
    .read_nth = read_attenuation, .write_nth = write_attenuation },
  { 0 },
};

/* Their labels are their names in formulas. */
static void add_colours (GArray *rows, BrresProperty row, const char *stem, guint count) {
  for (guint n = 0; n < count; n++) {
    g_autofree char *name = g_strdup_printf ("%s%u", stem, n);
    row.key = row.label = g_intern_string (name);
    const BrresProperty list[] = { row, { 0 } };
    brres_rows_add (rows, list, (BrresSection){ _ ("Colours"), .n = n });
  }
}

void brres_add_colour_rows (GArray *rows, const BrresMaterialDraft *draft) {
  add_colours (rows, constant_row, "konst", BRRES_N_TEV_COLOURS);
  add_colours (rows, register_row, "reg", BRRES_N_TEV_COLOURS - 1);
  brres_rows_add (rows, scene_rows, (BrresSection){ .title = _ ("Lights and fog") });
  for (guint n = 0; n < MIN (draft->material.n_channels, BRRES_N_COLOUR_CHANNELS); n++) {
    g_autofree char *title = g_strdup_printf (_ ("Light channel %u"), n);
    g_autofree char *prefix = g_strdup_printf ("channel%u.", n);
    gsize offset = n * sizeof (BrresColourChannel);
    brres_rows_add (rows, channel_colour_rows, (BrresSection){ title, prefix, 2 * n, offset });
    brres_rows_add (rows, channel_alpha_rows, (BrresSection){ title, prefix, 2 * n + 1, offset });
  }
}
