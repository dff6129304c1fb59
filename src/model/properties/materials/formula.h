/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a shader stage computes, as a formula such as "reg0 = (prev + tex * ras) * 2".
 * docs/materials.md has the syntax. A formula that was written out reads back as one that gives the
 * same result, though its inputs may sit in other places. */

#pragma once

#include "format/gx/tev.h"

typedef enum {
  BRRES_FORMULA_COLOUR,
  BRRES_FORMULA_ALPHA,
} BrresFormulaKind;

/* The caller frees the text. */
char *brres_formula_to_text (const BrresCombiner *combiner, BrresFormulaKind kind);
/* After a failure `combiner` is as it was. */
gboolean brres_formula_parse (BrresCombiner *combiner, BrresFormulaKind kind, const char *text,
                              GError **error);
