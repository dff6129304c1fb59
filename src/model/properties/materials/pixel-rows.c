/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a material's pixels reach the screen: the depth test, the alpha test and blending. */

#include "model/properties/materials/rows.h"

#include <glib/gi18n.h>

#define IN_STATE(member) BRRES_IN_MATERIAL (state.member)
#define ANY_BYTE BRRES_INTEGER (0, G_MAXUINT8)

static const BrresChoice comparisons[] = {
  { "never", N_ ("Never") },
  { "less", N_ ("Less") },
  { "equal", N_ ("Equal") },
  { "less-or-equal", N_ ("Less or equal") },
  { "greater", N_ ("Greater") },
  { "not-equal", N_ ("Not equal") },
  { "greater-or-equal", N_ ("Greater or equal") },
  { "always", N_ ("Always") },
  { 0 },
};

static const BrresChoice joins[] = {
  { "and", N_ ("Both") },
  { "or", N_ ("Either") },
  { "xor", N_ ("Just one") },
  { "xnor", N_ ("Both or neither") },
  { 0 },
};

static const BrresChoice passes[] = {
  { "opaque", N_ ("Opaque") },
  { "translucent", N_ ("Translucent") },
  { "mixed", N_ ("Mixed") },
  { 0 },
};

enum {
  BLEND_OFF,
  BLEND_BY_FACTORS,
  BLEND_SUBTRACT,
  BLEND_LOGIC,
};

static const BrresChoice blend_modes[] = {
  { "off", N_ ("Off") },
  { "factors", N_ ("By factors") },
  { "subtract", N_ ("Subtract") },
  { "logic", N_ ("Logic") },
  { 0 },
};

#define FACTORS(other, label, inverse_label)                                                       \
  {                                                                                                \
    { "zero", N_ ("Zero") }, { "one", N_ ("One") }, { other, label },                              \
        { "inverse-" other, inverse_label }, { "alpha", N_ ("Alpha") },                            \
        { "inverse-alpha", N_ ("1 − alpha") }, { "screen-alpha", N_ ("Screen alpha") },            \
        { "inverse-screen-alpha", N_ ("1 − screen alpha") }, {                                     \
      0                                                                                            \
    }                                                                                              \
  }

static const BrresChoice source_factors[] =
    FACTORS ("screen-colour", N_ ("Screen colour"), N_ ("1 − screen colour"));
static const BrresChoice screen_factors[] = FACTORS ("colour", N_ ("Colour"), N_ ("1 − colour"));

static const BrresChoice logic_operations[] = {
  { "clear", NULL },
  { "and", NULL },
  { "reverse-and", NULL },
  { "copy", NULL },
  { "inverse-and", NULL },
  { "keep", NULL },
  { "xor", NULL },
  { "or", NULL },
  { "nor", NULL },
  { "xnor", NULL },
  { "invert", NULL },
  { "reverse-or", NULL },
  { "inverse-copy", NULL },
  { "inverse-or", NULL },
  { "nand", NULL },
  { "set", NULL },
  { 0 },
};

static void read_pass (gconstpointer form, BrresValue *value) {
  value->integer = ((const BrresMaterialDraft *) form)->pass;
}

static void write_pass (gpointer form, const BrresValue *value) {
  if (value->integer != BRRES_DRAW_MIXED)
    ((BrresMaterialDraft *) form)->pass = (guint) value->integer;
}

static void read_blend_mode (gconstpointer form, BrresValue *value) {
  const BrresBlending *blending = &((const BrresMaterialDraft *) form)->material.state.blending;
  if (blending->subtracts)
    value->integer = BLEND_SUBTRACT;
  else if (blending->blends)
    value->integer = BLEND_BY_FACTORS;
  else
    value->integer = blending->uses_logic ? BLEND_LOGIC : BLEND_OFF;
}

static void write_blend_mode (gpointer form, const BrresValue *value) {
  BrresBlending *blending = &((BrresMaterialDraft *) form)->material.state.blending;
  blending->subtracts = value->integer == BLEND_SUBTRACT;
  blending->blends = value->integer == BLEND_BY_FACTORS || blending->subtracts;
  blending->uses_logic = value->integer == BLEND_LOGIC;
}

static const BrresProperty depth_rows[] = {
  { "test", N_ ("Test"), BRRES_YES_OR_NO, .member = IN_STATE (depth.is_on) },
  { "compare", N_ ("Passes if"), BRRES_ONE_OF (comparisons),
    .member = IN_STATE (depth.comparison) },
  { "write", N_ ("Write"), BRRES_YES_OR_NO, IN_STATE (depth.writes),
    .help = N_ ("Whether it hides what is drawn behind it later") },
  { "early", N_ ("Before texturing"), BRRES_YES_OR_NO, BRRES_IN_MATERIAL (tests_depth_early),
    .help = N_ ("This is quicker, but pixels that the alpha test drops then write their depth") },
  { 0 },
};

static const BrresProperty alpha_test_rows[] = {
  { "compare0", N_ ("Alpha is"), BRRES_ONE_OF (comparisons),
    .member = IN_STATE (alpha_test.comparisons[0]) },
  { "value0", N_ ("Compared to"), ANY_BYTE, .member = IN_STATE (alpha_test.references[0]) },
  { "compare1", N_ ("Alpha is also"), BRRES_ONE_OF (comparisons),
    .member = IN_STATE (alpha_test.comparisons[1]) },
  { "value1", N_ ("Compared to"), ANY_BYTE, .member = IN_STATE (alpha_test.references[1]) },
  { "join", N_ ("Must pass"), BRRES_ONE_OF (joins), .member = IN_STATE (alpha_test.join) },
  { 0 },
};

static const BrresProperty blending_rows[] = {
  { "pass", N_ ("Draw pass"), BRRES_ONE_OF (passes), .read = read_pass, .write = write_pass,
    .help = N_ ("For every object that has this material. The translucent pass comes second") },
  { "blend.mode", N_ ("Mode"), BRRES_ONE_OF (blend_modes), .read = read_blend_mode,
    .write = write_blend_mode },
  { "blend.source", N_ ("Colour times"), BRRES_ONE_OF (source_factors),
    .member = IN_STATE (blending.source_factor) },
  { "blend.screen", N_ ("Screen times"), BRRES_ONE_OF (screen_factors),
    .member = IN_STATE (blending.screen_factor) },
  { "blend.logic", N_ ("Logic"), BRRES_ONE_OF (logic_operations),
    .member = IN_STATE (blending.logic_operation) },
  { "blend.fixed-alpha", N_ ("Fixed alpha"), BRRES_YES_OR_NO, IN_STATE (replaces_screen_alpha),
    .help = N_ ("Whether the screen gets the value below in place of the pixel's alpha") },
  { "blend.alpha", N_ ("Its value"), ANY_BYTE, .member = IN_STATE (screen_alpha) },
  { 0 },
};

void brres_add_pixel_rows (GArray *rows) {
  brres_rows_add (rows, depth_rows, (BrresSection){ _ ("Depth"), .prefix = "depth." });
  brres_rows_add (rows, alpha_test_rows,
                  (BrresSection){ _ ("Alpha test"), .prefix = "alpha-test." });
  brres_rows_add (rows, blending_rows, (BrresSection){ .title = _ ("Blending") });
}
