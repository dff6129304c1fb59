/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shader stages as formulas. */

#include "model/properties/materials/formula.h"
#include "support/harness.h"

static const char *spell (const BrresCombiner *combiner, BrresFormulaKind kind) {
  return keep_text (brres_formula_to_text (combiner, kind));
}

static BrresCombiner parse (const char *text, BrresFormulaKind kind) {
  BrresCombiner combiner = { 0 };
  g_autoptr (GError) error = NULL;
  if (!brres_formula_parse (&combiner, kind, text, &error))
    fail_msg ("%s: %s", text, error->message);
  return combiner;
}

TEST (a_formula_puts_its_inputs_where_the_chip_reads_them) {
  BrresCombiner found =
      parse ("reg1 = (prev - lerp(tex, RAS, konst2.g) + 0.5) / 2", BRRES_FORMULA_COLOUR);
  const BrresCombiner wanted = { { 8, 10, 14, 0 }, .bias = 1,  .subtracts = TRUE,
                                 .clamps = TRUE,   .scale = 3, .destination = 2,
                                 .constant = 0x16 };
  assert_memory_equal (&found, &wanted, sizeof found);
}

TEST (other_spellings_are_understood) {
  static const struct {
    BrresFormulaKind kind;
    const char *typed, *shown;
  } cases[] = {
    { BRRES_FORMULA_COLOUR, "tex*ras+prev", "prev + tex * ras" },
    { BRRES_FORMULA_COLOUR, "prev = (tex * ras) * 2", "tex * ras * 2" },
    { BRRES_FORMULA_COLOUR, "-tex", "0 - tex" },
    { BRRES_FORMULA_COLOUR, "lerp(tex, 0, ras.a)", "tex * (1 - ras.a)" },
    { BRRES_FORMULA_ALPHA, "tex * konst1", "tex.a * konst1.a" },
    { BRRES_FORMULA_ALPHA, "1 - tex.a", "1 - tex.a" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    BrresCombiner combiner = parse (cases[i].typed, cases[i].kind);
    assert_string_equal (spell (&combiner, cases[i].kind), cases[i].shown);
  }
}

TEST (what_a_stage_cannot_compute_is_refused_with_the_reason) {
  static const char *const cases[][2] = {
    { "", "ends where an input" },
    { "tex *", "ends where an input" },
    { "texture", "“texture” is no input" },
    { "konst0 * konst1", "only one constant" },
    { "tex * ras * prev", "more than one stage" },
    { "tex * ras + prev * reg0", "more than one stage" },
    { "prev + tex * 2", "more than one stage" },
    { "prev + tex + ras + reg0", "more than one stage" },
    { "if(tex > ras, 1) * 2", "more than one stage" },
    { "lerp(tex, ras)", "where “,” should be" },
    { "tex \xFF", "where its end should be" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    assert_false (
        brres_formula_parse (&(BrresCombiner){ 0 }, BRRES_FORMULA_COLOUR, cases[i][0], &error));
    assert_holds (error->message, cases[i][1]);
  }
}

/* Each input that is not a fixed number gets an arbitrary value of its own. */
static double get_input (const BrresCombiner *combiner, BrresFormulaKind kind, guint place) {
  gboolean is_alpha = kind == BRRES_FORMULA_ALPHA;
  guint input = combiner->inputs[place], constant = combiner->constant;
  if (input == (is_alpha ? BRRES_ALPHA_INPUT_ZERO : BRRES_COLOUR_INPUT_ZERO))
    return 0;
  if (input == BRRES_COLOUR_INPUT_ONE || input == BRRES_COLOUR_INPUT_HALF)
    return input == BRRES_COLOUR_INPUT_ONE ? 1 : 0.5;
  if (input != (is_alpha ? BRRES_ALPHA_INPUT_CONSTANT : BRRES_COLOUR_INPUT_CONSTANT))
    return 1 / (2.3 + input);
  if (constant < 8)
    return (8 - constant) / 8.0;
  return constant < (is_alpha ? 16 : 12) ? 0 : 9.1 / constant;
}

static float compute (const BrresCombiner *combiner, BrresFormulaKind kind) {
  static const double biases[] = { 0, 0.5, -0.5 }, scales[] = { 1, 2, 4, 0.5 };
  double a = get_input (combiner, kind, 0), b = get_input (combiner, kind, 1);
  double c = get_input (combiner, kind, 2), d = get_input (combiner, kind, 3);
  if (combiner->bias == 3) {
    gboolean passes = combiner->subtracts ? a == b : a > b;
    return (float) (d + (passes ? c : 0) + 10.0 * combiner->scale);
  }
  double mix = a * (1 - c) + b * c;
  return (float) ((d + (combiner->subtracts ? -mix : mix) + biases[combiner->bias]) *
                  scales[combiner->scale]);
}

TEST (every_stage_reads_back_as_one_that_computes_the_same) {
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  for (guint round = 0; round < 10000; round++) {
    BrresFormulaKind kind = round % 2;
    guint n_inputs = kind == BRRES_FORMULA_ALPHA ? 8 : 16;
    BrresCombiner combiner = { .bias = g_rand_int (dice) % 4,
                               .subtracts = g_rand_boolean (dice),
                               .clamps = g_rand_boolean (dice),
                               .scale = g_rand_int (dice) % 4,
                               .destination = g_rand_int (dice) % 4,
                               .constant = g_rand_int (dice) % 32 };
    for (guint place = 0; place < 4; place++) /* zeros make the short forms */
      combiner.inputs[place] = g_rand_int (dice) % 3 ? g_rand_int (dice) % n_inputs : n_inputs - 1;
    const char *text = spell (&combiner, kind);
    BrresCombiner again = parse (text, kind);
    if (ABS (compute (&combiner, kind) - compute (&again, kind)) > 1e-5F ||
        again.clamps != combiner.clamps || again.destination != combiner.destination)
      fail_msg ("%s reads back as %s", text, spell (&again, kind));
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_formula_puts_its_inputs_where_the_chip_reads_them),
    CASE (other_spellings_are_understood),
    CASE (what_a_stage_cannot_compute_is_refused_with_the_reason),
    CASE (every_stage_reads_back_as_one_that_computes_the_same),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
