/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/layout/measure.h"

#include "draw/layout/label.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MIN_CARD_WIDTH = 164,
  MAX_TAG_NAME_CELLS = 16,
  CARD_CHIP_HEIGHT = 24, /* of a chip or the root among cards */
};

static const struct {
  int height;
  int pitches[2]; /* top down, and by length */
} forms[] = {
  [BRRES_FORM_CARD] = { BRRES_CARD_HEIGHT, { 98, 82 } },
  [BRRES_FORM_LINE] = { 17, { 26, 21 } },
  [BRRES_FORM_TIGHT] = { 14, { 22, 16 } },
};

double brres_measure_height (BrresStyle style) {
  return forms[style.form].height;
}

double brres_measure_pitch (BrresStyle style) {
  return forms[style.form].pitches[style.kind == BRRES_LAYOUT_SIZE];
}

guint brres_measure_digits (guint number) {
  guint count = 1;
  for (; number >= 10; number /= 10)
    count++;
  return count;
}

double brres_measure_numbers (const BrresNode *node) {
  guint cells =
      brres_measure_digits (node->id) + brres_measure_digits (brres_id_char (node->id)) + 2;
  return cells * BRRES_CELL + BRRES_NUMBER_GAP;
}

/* Links */

typedef enum {
  WORDS_DOWN,
  WORDS_CHECK,
  WORDS_ROOT,
  WORDS_BAD,
  N_WORDS,
} WordsKind;

typedef struct {
  char *text;
  guint n_cells;
} Words;

/* Translated once, as a large tree has a hundred thousand links to measure. */
static const Words *get_words (WordsKind kind, guint side) {
  static Words words[N_WORDS][2];
  static gsize is_ready;
  if (g_once_init_enter (&is_ready)) {
    const char *const texts[N_WORDS] = {
      [WORDS_DOWN] = _ ("down to "),
      [WORDS_CHECK] = _ ("check "),
      [WORDS_ROOT] = _ ("root: no name"),
      [WORDS_BAD] = _ ("no entry "),
    };
    for (guint i = 0; i < 2 * N_WORDS; i++) {
      char *text = g_strdup_printf ("%u → %s", i % 2, texts[i / 2]);
      words[i / 2][i % 2] = (Words){ text, (guint) g_utf8_strlen (text, -1) };
    }
    g_once_init_leave (&is_ready, 1);
  }
  return &words[kind][side];
}

static WordsKind choose_words (const BrresFolds *folds, guint node, guint side) {
  BrresLinkKind kind = folds->branches[node].links[side];
  if (kind == BRRES_LINK_BAD)
    return WORDS_BAD;
  if (brres_node_link (&folds->nodes[node], side) == 0)
    return WORDS_ROOT;
  return kind == BRRES_LINK_BACK ? WORDS_CHECK : WORDS_DOWN;
}

const char *brres_link_get_words (const BrresFolds *folds, guint node, guint side) {
  return get_words (choose_words (folds, node, side), side)->text;
}

double brres_measure_tag (const BrresFolds *folds, guint node, guint side) {
  WordsKind kind = choose_words (folds, node, side);
  guint target = brres_node_link (&folds->nodes[node], side);
  guint cells = get_words (kind, side)->n_cells;
  if (kind == WORDS_BAD)
    cells += brres_measure_digits (target);
  else if (kind != WORDS_ROOT)
    cells += brres_label_count_plain_cells (folds->nodes, target, MAX_TAG_NAME_CELLS);
  return cells * BRRES_CELL + 2 * BRRES_LINE_PADDING;
}

/* Boxes */

static void append_field (char *text, gsize size, const char *symbol, const char *lead,
                          guint value) {
  gsize length = strlen (text);
  g_snprintf (text + length, (gulong) (size - length), "%s %s%u", length ? "," : symbol, lead,
              value);
}

BrresDifference brres_difference_describe (const BrresFolds *folds, BrresStyle style, guint node) {
  BrresDifference difference = { "", "" };
  if (!style.rebuilt)
    return difference;
  const BrresNode *stored = &folds->nodes[node];
  const BrresNode *rebuilt = &style.rebuilt[node];
  const struct {
    const char *lead;
    guint stored, rebuilt;
  } fields[] = {
    { "id ", stored->id, rebuilt->id },
    { "0→", stored->left, rebuilt->left },
    { "1→", stored->right, rebuilt->right },
  };
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++) {
    if (fields[i].stored == fields[i].rebuilt)
      continue;
    append_field (difference.stored, sizeof difference.stored, "✗", fields[i].lead,
                  fields[i].stored);
    append_field (difference.rebuilt, sizeof difference.rebuilt, "✓", fields[i].lead,
                  fields[i].rebuilt);
  }
  return difference;
}

static double measure_difference (const BrresLayout *layout, guint node) {
  if (!layout->style.rebuilt)
    return 0;
  BrresDifference difference = brres_difference_describe (layout->folds, layout->style, node);
  double cells =
      (double) MAX (g_utf8_strlen (difference.stored, -1), g_utf8_strlen (difference.rebuilt, -1));
  return cells > 0 ? (cells + 1) * BRRES_CELL : 0;
}

static double measure_card (const BrresLayout *layout, guint node) {
  const BrresFolds *folds = layout->folds;
  guint name_cells = brres_label_count_cells (&folds->nodes[node], BRRES_MAX_NAME_CELLS);
  guint index_cells = 2 + brres_measure_digits (node); /* with a space and the # */
  double inside = name_cells * BRRES_CARD_NAME_CELL + index_cells * BRRES_CELL;
  double difference = measure_difference (layout, node);
  if (difference > 0) /* the ID stands beside it */
    inside =
        MAX (inside, difference + (3 + brres_measure_digits (folds->nodes[node].id)) * BRRES_CELL);
  double width = inside + 2 * BRRES_CARD_PADDING;
  /* A tag below the card leaves the other corner free for an edge. */
  for (guint side = 0; side < 2; side++)
    if (!brres_folds_get_child (folds, node, side))
      width = MAX (width, brres_measure_tag (folds, node, side) + BRRES_EDGE_INSET + BRRES_TAG_GAP);
  return MAX (width, MIN_CARD_WIDTH);
}

static double measure_line (const BrresLayout *layout, guint node) {
  const BrresNode *entry = &layout->folds->nodes[node];
  guint cells = brres_label_count_cells (entry, BRRES_MAX_NAME_CELLS) + 1;
  return cells * BRRES_CELL + brres_measure_numbers (entry) + measure_difference (layout, node) +
         2 * BRRES_LINE_PADDING;
}

/* ▸ Name +103 !2 */
static double measure_chip (const BrresLayout *layout, const BrresBox *box) {
  guint cells =
      2 + brres_label_count_plain_cells (layout->folds->nodes, box->node, BRRES_MAX_NAME_CELLS) +
      2 + brres_measure_digits (box->count - 1U);
  if (box->n_lost > 0)
    cells += 2 + brres_measure_digits (box->n_lost);
  return cells * BRRES_CELL + 2 * BRRES_CHIP_PADDING;
}

void brres_measure_box (const BrresLayout *layout, BrresBox *box) {
  bool is_card = layout->style.form == BRRES_FORM_CARD;
  box->rect.height = brres_measure_height (layout->style);
  if (box->kind == BRRES_BOX_NODE) {
    box->rect.width = is_card ? measure_card (layout, box->node) : measure_line (layout, box->node);
    return;
  }
  if (is_card)
    box->rect.height = CARD_CHIP_HEIGHT;
  box->rect.width = box->kind == BRRES_BOX_CHIP ? measure_chip (layout, box)
                                                : BRRES_ROOT_WIDTH + measure_difference (layout, 0);
}
