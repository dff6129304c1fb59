/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The stages of a material's shader, and the swap tables that they read their inputs through. */

#include "model/properties/materials/formula.h"
#include "model/properties/materials/rows.h"

#include <glib/gi18n.h>

static const char components[] = "rgba";

static const BrresChoice layers[] = {
  { "none", N_ ("None") }, { "0", N_ ("Layer 0") },
  { "1", N_ ("Layer 1") }, { "2", N_ ("Layer 2") },
  { "3", N_ ("Layer 3") }, { "4", N_ ("Layer 4") },
  { "5", N_ ("Layer 5") }, { "6", N_ ("Layer 6") },
  { "7", N_ ("Layer 7") }, { 0 },
};

static const BrresChoice channels[] = {
  { "none", N_ ("None") },
  { "0", N_ ("Light channel 0") },
  { "1", N_ ("Light channel 1") },
  { "bump", N_ ("Bump alpha") },
  { "normalised-bump", N_ ("Normalised bump alpha") },
  { 0 },
};
static const guint channel_codes[] = { BRRES_NO_CHANNEL, 0, 1, 5, 6 };

static const BrresTevStage *stage_of (gconstpointer form, guint n) {
  return &((const BrresMaterialDraft *) form)->shader.tev.stages[n];
}

static BrresTevStage *changeable_stage_of (gpointer form, guint n) {
  return &((BrresMaterialDraft *) form)->shader.tev.stages[n];
}

static void read_formula (const BrresCombiner *combiner, BrresFormulaKind kind, BrresValue *value) {
  g_autofree char *text = brres_formula_to_text (combiner, kind);
  value->text = g_intern_string (text);
}

static void read_colour (gconstpointer form, guint n, BrresValue *value) {
  read_formula (&stage_of (form, n)->colour, BRRES_FORMULA_COLOUR, value);
}

static void read_alpha (gconstpointer form, guint n, BrresValue *value) {
  read_formula (&stage_of (form, n)->alpha, BRRES_FORMULA_ALPHA, value);
}

static void write_colour (gpointer form, guint n, const BrresValue *value) {
  brres_formula_parse (&changeable_stage_of (form, n)->colour, BRRES_FORMULA_COLOUR, value->text,
                       NULL);
}

static void write_alpha (gpointer form, guint n, const BrresValue *value) {
  brres_formula_parse (&changeable_stage_of (form, n)->alpha, BRRES_FORMULA_ALPHA, value->text,
                       NULL);
}

static gboolean check_colour (const char *text, GError **error) {
  return brres_formula_parse (&(BrresCombiner){ 0 }, BRRES_FORMULA_COLOUR, text, error);
}

static gboolean check_alpha (const char *text, GError **error) {
  return brres_formula_parse (&(BrresCombiner){ 0 }, BRRES_FORMULA_ALPHA, text, error);
}

/* A stage that reads a texture map which no layer fills shows the number of that map. */
static void read_layer (gconstpointer form, guint n, BrresValue *value) {
  const BrresTevStage *stage = stage_of (form, n);
  guint layer = brres_material_find_layer (&((const BrresMaterialDraft *) form)->material, stage);
  if (stage->is_textured)
    value->integer = 1 + (layer == BRRES_NO_LAYER ? stage->map : layer);
}

static void write_layer (gpointer form, guint n, const BrresValue *value) {
  brres_material_draft_set_stage_layer (
      form, n, value->integer ? (guint) value->integer - 1 : BRRES_NO_LAYER);
}

static void read_channel (gconstpointer form, guint n, BrresValue *value) {
  for (gsize i = 0; i < G_N_ELEMENTS (channel_codes); i++)
    if (channel_codes[i] == stage_of (form, n)->channel)
      value->integer = (gint64) i;
}

static void write_channel (gpointer form, guint n, const BrresValue *value) {
  changeable_stage_of (form, n)->channel = channel_codes[value->integer];
}

static void read_swap (gconstpointer form, guint n, BrresValue *value) {
  char text[sizeof components] = "";
  for (gsize i = 0; components[i]; i++)
    text[i] = components[((const BrresMaterialDraft *) form)->shader.tev.swap_tables[n][i]];
  value->text = g_intern_string (text);
}

static void write_swap (gpointer form, guint n, const BrresValue *value) {
  for (gsize i = 0; components[i]; i++)
    ((BrresMaterialDraft *) form)->shader.tev.swap_tables[n][i] =
        (guint) (strchr (components, value->text[i]) - components);
}

static gboolean check_swap (const char *text, GError **error) {
  gsize length = strspn (text, components);
  return (length == strlen (components) && !text[length]) ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("Give four of the letters r, g, b and a, such as rrra"));
}

#define IN_STAGE(field) .member = BRRES_MEMBER (BrresMaterialDraft, shader.tev.stages[0].field)
#define FORMULA_HELP                                                                               \
  N_ ("Such as tex * ras, prev + tex * konst0, or reg0 = lerp(prev, tex, tex.a) * 2. prev is the " \
      "result so far; konst0 to konst3 and reg0 to reg2 are under Colours")
#define ANY_SWAP_TABLE BRRES_INTEGER (0, BRRES_N_SWAP_TABLES - 1)

static const BrresProperty stage_rows[] = {
  { "colour",
    N_ ("Colour"),
    { .check = check_colour },
    .read_nth = read_colour,
    .write_nth = write_colour,
    .help = FORMULA_HELP,
    .is_wide = TRUE },
  { "alpha",
    N_ ("Alpha"),
    { .check = check_alpha },
    .read_nth = read_alpha,
    .write_nth = write_alpha,
    .help = FORMULA_HELP,
    .is_wide = TRUE },
  { "layer", N_ ("tex is"), BRRES_ONE_OF (layers), .read_nth = read_layer,
    .write_nth = write_layer },
  { "channel", N_ ("ras is"), BRRES_ONE_OF (channels), .read_nth = read_channel,
    .write_nth = write_channel },
  { "texture-swap", N_ ("Swap for tex"), ANY_SWAP_TABLE, IN_STAGE (texture_swap),
    .help = N_ ("The number of a swap table") },
  { "channel-swap", N_ ("Swap for ras"), ANY_SWAP_TABLE, IN_STAGE (channel_swap),
    .help = N_ ("The number of a swap table") },
  { 0 },
};

static void add_swap_rows (GArray *rows) {
  for (guint n = 0; n < BRRES_N_SWAP_TABLES; n++) {
    g_autofree char *name = g_strdup_printf ("swap%u", n);
    const BrresProperty list[] = {
      { name,
        g_intern_string (name),
        { .check = check_swap },
        .read_nth = read_swap,
        .write_nth = write_swap,
        .help = N_ ("What red, green, blue and alpha are taken from") },
      { 0 },
    };
    brres_rows_add (rows, list, (BrresSection){ _ ("Swap tables"), .n = n });
  }
}

void brres_add_stage_rows (GArray *rows, const BrresMaterialDraft *draft) {
  for (guint n = 0; n < draft->shader.n_stages; n++) {
    g_autofree char *title = g_strdup_printf (_ ("Stage %u"), n);
    g_autofree char *prefix = g_strdup_printf ("stage%u.", n);
    brres_rows_add (rows, stage_rows,
                    (BrresSection){ title, prefix, n, n * sizeof (BrresTevStage) });
  }
  add_swap_rows (rows);
}

gboolean brres_shader_shows_texture_alpha (const BrresShaderData *shader) {
  /* By BrresAlphaInput, whether a texture's alpha has reached that input. */
  gboolean has_it[BRRES_ALPHA_INPUT_ZERO + 1] = { [BRRES_ALPHA_INPUT_TEXTURE] = TRUE };
  gboolean is_shown = FALSE;
  for (guint n = 0; n < shader->n_stages; n++) {
    const BrresCombiner *alpha = &shader->tev.stages[n].alpha;
    is_shown = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS (alpha->inputs); i++)
      is_shown |= has_it[alpha->inputs[i]];
    has_it[alpha->destination] = is_shown;
  }
  return is_shown;
}
