/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/properties/materials/formula.h"

#include "base/error.h"

#include <glib/gi18n.h>

/* The places of a combiner's inputs. */
enum {
  A,
  B,
  C,
  D
};

enum {
  BIAS_NONE,
  BIAS_PLUS,
  BIAS_MINUS,
  BIAS_COMPARES, /* the scale then says what is compared, and subtracting means "==" */
};

enum {
  FIRST_WHOLE_CONSTANT = 12, /* these four are for colours only */
  FIRST_CONSTANT_PART = 16,
  MAX_TERMS = 3,
};

/* The constant input has no name of its own, but that of the constant which it selects. */
static const char *const colour_inputs[] = {
  "prev", "prev.a", "reg0", "reg0.a", "reg1", "reg1.a", "reg2", "reg2.a",
  "tex",  "tex.a",  "ras",  "ras.a",  "1",    "0.5",    NULL,   "0",
};
static const char *const alpha_inputs[] = {
  "prev.a", "reg0.a", "reg1.a", "reg2.a", "tex.a", "ras.a", NULL, "0",
};
static const char *const constants[] = {
  "1",        "0.875",    "0.75",     "0.625",    "0.5",      "0.375",    "0.25",     "0.125",
  NULL,       NULL,       NULL,       NULL,       "konst0",   "konst1",   "konst2",   "konst3",
  "konst0.r", "konst1.r", "konst2.r", "konst3.r", "konst0.g", "konst1.g", "konst2.g", "konst3.g",
  "konst0.b", "konst1.b", "konst2.b", "konst3.b", "konst0.a", "konst1.a", "konst2.a", "konst3.a",
};
static const char *const destinations[] = { "prev", "reg0", "reg1", "reg2" };
static const char *const comparisons[] = { "if_r", "if_gr", "if_bgr", "if" };
static const char *const scales[] = { "", " * 2", " * 4", " / 2" };

static gboolean is_whole_constant (guint constant) {
  return constant >= FIRST_WHOLE_CONSTANT && constant < FIRST_CONSTANT_PART;
}

static gboolean is (const char *a, const char *b) {
  return g_strcmp0 (a, b) == 0;
}

/* Writing */

static const char *name_input (const BrresCombiner *combiner, BrresFormulaKind kind, guint place) {
  guint input = combiner->inputs[place];
  const char *name = kind == BRRES_FORMULA_ALPHA ? alpha_inputs[input] : colour_inputs[input];
  if (name)
    return name;
  gboolean exists = constants[combiner->constant] &&
                    !(kind == BRRES_FORMULA_ALPHA && is_whole_constant (combiner->constant));
  return exists ? constants[combiner->constant] : "0";
}

/* a × (1 − c) + b × c, without what does not count; NULL if it is 0. */
static char *write_mix (const char *a, const char *b, const char *c) {
  if (is (c, "0") || is (c, "1")) {
    const char *only = is (c, "0") ? a : b;
    return is (only, "0") ? NULL : g_strdup (only);
  }
  if (is (a, "0") && is (b, "0"))
    return NULL;
  if (is (a, "0"))
    return is (b, "1") ? g_strdup (c) : g_strdup_printf ("%s * %s", b, c);
  if (is (b, "0"))
    return g_strdup_printf ("%s * (1 - %s)", a, c);
  return g_strdup_printf ("lerp(%s, %s, %s)", a, b, c);
}

static void write_comparison (GString *text, const BrresCombiner *combiner,
                              const char *const *names) {
  if (!is (names[D], "0"))
    g_string_append_printf (text, "%s + ", names[D]);
  g_string_append_printf (text, "%s(%s %s %s, %s)", comparisons[combiner->scale], names[A],
                          combiner->subtracts ? "==" : ">", names[B], names[C]);
}

static void write_sum (GString *text, const BrresCombiner *combiner, const char *const *names) {
  g_autofree char *mix = write_mix (names[A], names[B], names[C]);
  gboolean has_both = mix && (combiner->subtracts || !is (names[D], "0"));
  if (has_both)
    g_string_append_printf (text, "%s %c %s", names[D], combiner->subtracts ? '-' : '+', mix);
  else
    g_string_append (text, mix ? mix : names[D]);
  if (combiner->bias != BIAS_NONE)
    g_string_append (text, combiner->bias == BIAS_PLUS ? " + 0.5" : " - 0.5");
  if (combiner->scale != BRRES_TEV_TIMES_1 && (has_both || combiner->bias != BIAS_NONE))
    g_string_append_c (g_string_prepend_c (text, '('), ')');
  g_string_append (text, scales[combiner->scale]);
}

char *brres_formula_to_text (const BrresCombiner *combiner, BrresFormulaKind kind) {
  const char *names[G_N_ELEMENTS (combiner->inputs)];
  for (guint place = A; place <= D; place++)
    names[place] = name_input (combiner, kind, place);
  GString *text = g_string_new (NULL);
  if (combiner->bias == BIAS_COMPARES)
    write_comparison (text, combiner, names);
  else
    write_sum (text, combiner, names);
  if (!combiner->clamps)
    g_string_append_c (g_string_prepend (text, "unclamped("), ')');
  if (combiner->destination != 0)
    g_string_prepend (g_string_prepend (text, " = "), destinations[combiner->destination]);
  return g_string_free (text, FALSE);
}

/* Reading */

typedef struct {
  const char *const *next; /* of the words and signs, which end with NULL */
  BrresFormulaKind kind;
  BrresCombiner combiner;
  gboolean has_constant;
  GError *error; /* the first */
} Parser;

/* One part of a sum, as the names of a mix's inputs. A single input has only `names[A]`. */
typedef struct {
  const char *names[3];
  gboolean is_negative;
} Term;

static GStrv split_words (const char *text) {
  g_autofree char *lower = g_ascii_strdown (text, -1);
  GPtrArray *words = g_ptr_array_new ();
  for (const char *at = lower; *at;) {
    gsize length = strspn (at, "abcdefghijklmnopqrstuvwxyz0123456789_.");
    if (length == 0)
      length = g_str_has_prefix (at, "==") ? 2 : 1;
    if (!g_ascii_isspace (*at))
      g_ptr_array_add (words, g_strndup (at, length));
    at += length;
  }
  g_ptr_array_add (words, NULL);
  return (GStrv) g_ptr_array_free (words, FALSE);
}

/* Where a failure goes, so that the first one stays. */
static GError **first_error (Parser *parser) {
  return parser->error ? NULL : &parser->error;
}

static void reject_next (Parser *parser, const char *wanted) {
  if (!*parser->next) {
    brres_fail (first_error (parser), BRRES_ERROR_REFUSED,
                _ ("The formula ends where %s should follow"), wanted);
    return;
  }
  g_autofree char *shown = g_strescape (*parser->next, NULL);
  brres_fail (first_error (parser), BRRES_ERROR_REFUSED,
              _ ("The formula has “%s” where %s should be"), shown, wanted);
}

static gboolean accept (Parser *parser, const char *word) {
  gboolean is_next = is (*parser->next, word);
  parser->next += is_next;
  return is_next;
}

static void expect (Parser *parser, const char *word) {
  g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), word);
  if (!accept (parser, word))
    reject_next (parser, quoted);
}

/* The position of `word` in a list; -1 if it is not there. */
static int find (const char *const *list, gsize count, const char *word) {
  for (gsize i = 0; word && i < count; i++)
    if (is (list[i], word))
      return (int) i;
  return -1;
}

#define FIND(list, word) find ((list), G_N_ELEMENTS (list), (word))

static const char *take_name (Parser *parser) {
  if (*parser->next && g_ascii_isalnum (**parser->next))
    return *parser->next++;
  reject_next (parser, _ ("an input such as tex, ras or prev"));
  return "0";
}

static gboolean is_at_scale (const Parser *parser) {
  return is (parser->next[0], "*") && (is (parser->next[1], "2") || is (parser->next[1], "4"));
}

/* What follows the word of a comparison. */
static void take_comparison (Parser *parser, Term *term) {
  expect (parser, "(");
  term->names[A] = take_name (parser);
  parser->combiner.subtracts = accept (parser, "==");
  if (!parser->combiner.subtracts)
    expect (parser, ">");
  term->names[B] = take_name (parser);
  expect (parser, ",");
  term->names[C] = take_name (parser);
  expect (parser, ")");
}

static Term take_term (Parser *parser, gboolean is_negative) {
  Term term = { { take_name (parser) }, is_negative };
  int comparison = FIND (comparisons, term.names[A]);
  if (comparison >= 0) {
    parser->combiner.bias = BIAS_COMPARES;
    parser->combiner.scale = (guint) comparison;
    take_comparison (parser, &term);
  } else if (is (term.names[A], "lerp")) {
    for (guint place = A; place <= C; place++) {
      expect (parser, place == A ? "(" : ",");
      term.names[place] = take_name (parser);
    }
    expect (parser, ")");
  } else if (!is_at_scale (parser) && accept (parser, "*")) {
    if (accept (parser, "(")) {
      expect (parser, "1");
      expect (parser, "-");
      term = (Term){ { term.names[A], "0", take_name (parser) }, is_negative };
      expect (parser, ")");
    } else {
      term = (Term){ { "0", term.names[A], take_name (parser) }, is_negative };
    }
  }
  return term;
}

static void select_constant (Parser *parser, const char *name) {
  int constant = FIND (constants, name);
  if (constant < 0)
    brres_fail (first_error (parser), BRRES_ERROR_REFUSED,
                _ ("“%s” is no input. There are tex, ras, prev, reg0 to reg2, konst0 to konst3, "
                   "and the eighths from 0 to 1"),
                name);
  else if (parser->has_constant && parser->combiner.constant != (guint) constant)
    brres_fail (first_error (parser), BRRES_ERROR_REFUSED,
                _ ("A formula can read only one constant, and this has %s and %s"),
                constants[parser->combiner.constant], name);
  else
    parser->combiner.constant = (guint) constant;
  parser->has_constant |= constant >= 0;
}

static void set_input (Parser *parser, guint place, const char *name) {
  gboolean is_alpha = parser->kind == BRRES_FORMULA_ALPHA;
  /* In the alpha's formula, a colour means its alpha. */
  g_autofree char *alpha = g_strconcat (name, ".a", NULL);
  if (is_alpha && (FIND (alpha_inputs, alpha) >= 0 || FIND (constants, alpha) >= 0))
    name = alpha;
  int input = is_alpha ? FIND (alpha_inputs, name) : FIND (colour_inputs, name);
  if (input < 0) {
    select_constant (parser, name);
    input = is_alpha ? BRRES_ALPHA_INPUT_CONSTANT : BRRES_COLOUR_INPUT_CONSTANT;
  }
  parser->combiner.inputs[place] = (guint) input;
}

static void reject_shape (Parser *parser) {
  brres_fail (first_error (parser), BRRES_ERROR_REFUSED,
              _ ("That is more than one stage computes, which is at most "
                 "(d ± lerp(a, b, c) ± 0.5) * 2"));
}

static gboolean is_addend (const Term *term) {
  return !term->names[B] && !term->is_negative;
}

/* Puts the terms into the combiner's places: an input that is added, a mix, and the bias. */
static void place_terms (Parser *parser, const Term *terms, guint count) {
  BrresCombiner *combiner = &parser->combiner;
  gboolean compares = combiner->bias == BIAS_COMPARES;
  const Term *last = &terms[count - 1];
  if (count > 1 && !compares && !last->names[B] && is (last->names[A], "0.5")) {
    combiner->bias = last->is_negative ? BIAS_MINUS : BIAS_PLUS;
    count--;
  }
  const Term *addend = NULL, *mix = NULL;
  for (const Term *term = terms; term < terms + count; term++) {
    if (!addend && is_addend (term))
      addend = term;
    else if (!mix && !(compares && term->is_negative))
      mix = term;
    else
      reject_shape (parser);
  }
  for (guint place = A; place <= C; place++)
    set_input (parser, place, mix && mix->names[place] ? mix->names[place] : "0");
  set_input (parser, D, addend ? addend->names[A] : "0");
  if (!compares)
    combiner->subtracts = mix && mix->is_negative;
}

/* Returns how many terms it had. */
static guint take_sum (Parser *parser) {
  Term terms[MAX_TERMS];
  guint count = 0;
  gboolean is_negative = accept (parser, "-");
  do {
    if (count == MAX_TERMS) {
      reject_shape (parser);
      break;
    }
    terms[count++] = take_term (parser, is_negative);
    is_negative = accept (parser, "-");
  } while (is_negative || accept (parser, "+"));
  place_terms (parser, terms, count);
  return count;
}

static void take_scaled_sum (Parser *parser) {
  gboolean has_brackets = accept (parser, "(");
  guint n_terms = take_sum (parser);
  if (has_brackets)
    expect (parser, ")");
  if (!is_at_scale (parser) && !is (*parser->next, "/"))
    return;
  if (parser->combiner.bias == BIAS_COMPARES || (n_terms > 1 && !has_brackets))
    reject_shape (parser);
  if (accept (parser, "/")) {
    expect (parser, "2");
    parser->combiner.scale = BRRES_TEV_HALVED;
  } else {
    parser->combiner.scale = is (parser->next[1], "2") ? BRRES_TEV_TIMES_2 : BRRES_TEV_TIMES_4;
    parser->next += 2;
  }
}

gboolean brres_formula_parse (BrresCombiner *combiner, BrresFormulaKind kind, const char *text,
                              GError **error) {
  g_auto (GStrv) words = split_words (text);
  Parser parser = { (const char *const *) words, kind, .combiner.constant = combiner->constant };
  int destination = FIND (destinations, words[0]);
  if (destination >= 0 && is (words[1], "=")) {
    parser.combiner.destination = (guint) destination;
    parser.next += 2;
  }
  parser.combiner.clamps = !accept (&parser, "unclamped");
  if (!parser.combiner.clamps)
    expect (&parser, "(");
  take_scaled_sum (&parser);
  if (!parser.combiner.clamps)
    expect (&parser, ")");
  if (is (*parser.next, "*"))
    reject_shape (&parser);
  else if (*parser.next)
    reject_next (&parser, _ ("its end"));
  if (parser.error) {
    g_propagate_error (error, parser.error);
    return FALSE;
  }
  *combiner = parser.combiner;
  return TRUE;
}
