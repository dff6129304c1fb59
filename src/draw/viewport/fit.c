/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/viewport/fit.h"

#include "draw/layout/measure.h"

/* Scales go by the width of a character in pixels, as text is sharp only at whole ones. */
enum {
  ROOMY_CELL = BRRES_CELL + 1, /* for a column */
  SMALL_TREE_CELL = BRRES_CELL + 3,
  PRESENTED_CELL = BRRES_CELL + 2, /* for a folded tree */
  LARGEST_CELL = BRRES_CELL + 4,
};

/* Each trial lays the picture out again, so their number has limits. */
enum {
  MAX_PROBLEM_TRIALS = 32,
  MAX_CHIP_TRIALS = 48,
  MIN_BOX_WIDTH = 60,
};

typedef struct {
  BrresFolds *folds;
  BrresStyle style;
  double width, height; /* the room, in layout units */
} Trial;

static bool is_enlarged (const BrresFit *fit) {
  return fit->max_zoom > BRRES_CARD_ZOOM;
}

/* A hair more than the quotient, so that rounding never gives the next smaller font. */
static double get_scale_for (guint cell) {
  return cell == BRRES_CELL ? 1 : (cell + 1e-6) / BRRES_CELL;
}

static Trial start_trial (BrresFolds *folds, const BrresFit *fit, double zoom) {
  double scale = brres_zoom_get_scale (zoom);
  return (Trial){ folds,
                  { fit->kind, brres_zoom_get_form (zoom), fit->rebuilt },
                  fit->width / scale,
                  fit->height / scale };
}

/* NULL if it does not fit. */
static BrresLayout *try_layout (const Trial *trial) {
  double n_rows = trial->height / brres_measure_pitch (trial->style) + 2;
  double max_boxes = MIN (n_rows * (trial->width / MIN_BOX_WIDTH + 1), BRRES_MAX_ENTRIES + 1);
  BrresLayout *layout = brres_layout_sketch (trial->folds, trial->style, (guint) max_boxes);
  if (layout && (layout->bounds.width > trial->width || layout->bounds.height > trial->height))
    g_clear_pointer (&layout, brres_layout_free);
  return layout;
}

static bool fits (const Trial *trial) {
  g_autoptr (BrresLayout) layout = try_layout (trial);
  return layout != NULL;
}

/* The whole tree */

/* The largest scale at which the tree fits in the form of `zoom`; 0 if it does not. */
static double find_scale (BrresFolds *folds, const BrresFit *fit, double zoom) {
  Trial trial = start_trial (folds, fit, zoom);
  g_autoptr (BrresLayout) layout = zoom <= fit->max_zoom ? try_layout (&trial) : NULL;
  return layout ? MIN (fit->width / layout->bounds.width, fit->height / layout->bounds.height) : 0;
}

/* 0 if it fits in no form. */
static double find_whole_zoom (BrresFolds *folds, const BrresFit *fit) {
  brres_folds_unfold_all (folds);
  double scale = find_scale (folds, fit, BRRES_CARD_ZOOM);
  if (scale > 0)
    return MIN (scale, fit->max_zoom);
  scale = find_scale (folds, fit, BRRES_LINE_ZOOM);
  if (scale > 0) {
    guint cell =
        (guint) MIN (scale * BRRES_CELL, is_enlarged (fit) ? LARGEST_CELL : SMALL_TREE_CELL);
    return BRRES_LINE_ZOOM * get_scale_for (cell);
  }
  return find_scale (folds, fit, BRRES_TIGHT_ZOOM) > 0 ? BRRES_TIGHT_ZOOM : 0;
}

/* Folding */

/* Reveals an entry if the tree then still fits. */
static bool try_revealing (const Trial *trial, guint entry) {
  BrresFolds *folds = trial->folds;
  g_autoptr (GArray) unfolded = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint node = entry; node != 0; node = folds->branches[node].parent)
    if (folds->is_folded[node])
      g_array_append_val (unfolded, node);
  if (!brres_folds_reveal (folds, entry) || fits (trial))
    return true;
  for (guint i = 0; i < unfolded->len; i++)
    folds->is_folded[g_array_index (unfolded, guint, i)] = true;
  return false;
}

/* From the most telling to the least. */
typedef enum {
  INTEREST_CAUSE, /* its ID or a link differs from the rebuilt tree, or a link is faulty */
  INTEREST_LOST,
  INTEREST_CHANGED,
  INTEREST_NONE,
} Interest;

static Interest get_interest (const BrresFolds *folds, const BrresFit *fit, guint entry) {
  const BrresNode *node = &folds->nodes[entry];
  const BrresNode *rebuilt = fit->rebuilt ? &fit->rebuilt[entry] : node;
  if (node->id != rebuilt->id || node->left != rebuilt->left || node->right != rebuilt->right)
    return INTEREST_CAUSE;
  bool is_stray = brres_folds_is_stray (folds, entry);
  for (guint side = 0; side < 2 && !is_stray; side++) {
    BrresLinkKind kind = folds->branches[entry].links[side];
    if (kind == BRRES_LINK_BAD || kind == BRRES_LINK_CROSS ||
        brres_folds_is_stray (folds, brres_node_link (node, side)))
      return INTEREST_CAUSE;
  }
  guint marks = fit->marks ? fit->marks[entry] : 0;
  if (is_stray || marks & BRRES_MARK_LOST)
    return INTEREST_LOST;
  return marks & BRRES_MARKS_OF_CHANGE ? INTEREST_CHANGED : INTEREST_NONE;
}

static void reveal_problems (const Trial *trial, const BrresFit *fit) {
  guint entries[INTEREST_NONE][MAX_PROBLEM_TRIALS];
  guint counts[INTEREST_NONE] = { 0 };
  for (guint entry = 1; entry < trial->folds->n_nodes; entry++) {
    Interest interest = get_interest (trial->folds, fit, entry);
    if (interest != INTEREST_NONE && counts[interest] < MAX_PROBLEM_TRIALS)
      entries[interest][counts[interest]++] = entry;
  }
  for (Interest interest = 0; interest < INTEREST_NONE; interest++)
    for (guint i = 0; i < counts[interest]; i++)
      try_revealing (trial, entries[interest][i]);
}

/* The tops of the branches that could be unfolded next, with the largest first. */
typedef GSequence Queue;

static int compare_queued (gconstpointer a, gconstpointer b, gpointer data) {
  const BrresFolds *folds = data;
  int order = folds->n_entries[GPOINTER_TO_INT (b)] - folds->n_entries[GPOINTER_TO_INT (a)];
  return order ? order : GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
}

static void enqueue_children (Queue *queue, BrresFolds *folds, guint node) {
  for (guint side = 0; side < 2; side++) {
    guint child = brres_folds_get_child (folds, node, side);
    if (folds->n_entries[child] > 1 && child != 0)
      g_sequence_insert_sorted (queue, GUINT_TO_POINTER (child), compare_queued, folds);
  }
}

/* Takes the largest folded branch off the queue, passing through those that are drawn. It is 0 if
 * none with `least_size` entries is left. */
static guint dequeue (Queue *queue, BrresFolds *folds, guint least_size) {
  while (!g_sequence_is_empty (queue)) {
    GSequenceIter *first = g_sequence_get_begin_iter (queue);
    guint entry = GPOINTER_TO_UINT (g_sequence_get (first));
    if (folds->n_entries[entry] < least_size)
      break;
    g_sequence_remove (first);
    if (folds->is_folded[entry])
      return entry;
    enqueue_children (queue, folds, entry);
  }
  return 0;
}

/* Unfolds the next `count` branches, and lists them in `unfolded`. */
static void unfold_next (Queue *queue, BrresFolds *folds, guint count, guint least_size,
                         GArray *unfolded) {
  g_array_set_size (unfolded, 0);
  for (guint entry; unfolded->len < count && (entry = dequeue (queue, folds, least_size));) {
    folds->is_folded[entry] = false;
    enqueue_children (queue, folds, entry);
    g_array_append_val (unfolded, entry);
  }
}

/* Folds again what unfold_next() unfolded, and makes the queue as it was before. */
static void undo_unfolding (Queue *queue, BrresFolds *folds, const GArray *unfolded) {
  for (guint i = unfolded->len; i-- > 0;) {
    guint entry = g_array_index (unfolded, guint, i);
    for (guint side = 0; side < 2; side++) {
      gpointer child = GUINT_TO_POINTER (brres_folds_get_child (folds, entry, side));
      GSequenceIter *queued = g_sequence_lookup (queue, child, compare_queued, folds);
      if (queued)
        g_sequence_remove (queued);
    }
    folds->is_folded[entry] = true;
    g_sequence_insert_sorted (queue, GUINT_TO_POINTER (entry), compare_queued, folds);
  }
}

/* Unfolds the largest branch, again and again, and gives up on any that does not fit. To save
 * trials it takes twice as many at once after a success, and a quarter as many after a failure. */
static void unfold_largest (const Trial *trial) {
  BrresFolds *folds = trial->folds;
  g_autoptr (GSequence) queue = g_sequence_new (NULL);
  g_autoptr (GArray) unfolded = g_array_new (FALSE, FALSE, sizeof (guint));
  enqueue_children (queue, folds, 0);
  guint least_size = 0;
  for (guint count = 4, n_failures = 0; n_failures < MAX_CHIP_TRIALS;) {
    unfold_next (queue, folds, count, least_size, unfolded);
    if (unfolded->len == 0)
      return;
    if (fits (trial)) {
      count *= 2;
      continue;
    }
    n_failures++;
    undo_unfolding (queue, folds, unfolded);
    if (unfolded->len == 1) {
      guint size = folds->n_entries[dequeue (queue, folds, 0)];
      /* Top down, small branches in every gap that is left would only make the edges hard to
       * follow. */
      if (trial->style.kind == BRRES_LAYOUT_TREE)
        least_size = MAX (least_size, size / 2);
    }
    count = MAX (unfolded->len / 4, 1);
  }
}

double brres_fit_tree (BrresFolds *folds, const BrresFit *fit) {
  double zoom = find_whole_zoom (folds, fit);
  if (zoom > 0)
    return zoom;
  zoom = MIN (BRRES_LINE_ZOOM * get_scale_for (is_enlarged (fit) ? PRESENTED_CELL : BRRES_CELL),
              fit->max_zoom);
  Trial trial = start_trial (folds, fit, zoom);
  brres_folds_fold_up_to (folds, BRRES_MAX_ENTRIES);
  for (guint i = 0; i < G_N_ELEMENTS (fit->needed); i++)
    brres_folds_reveal (folds, fit->needed[i]);
  if (fits (&trial)) {
    reveal_problems (&trial, fit);
    unfold_largest (&trial);
  }
  return zoom;
}

BrresLayout *brres_fit_column (const BrresFolds *folds, BrresTracing tracing, const BrresFit *fit,
                               double *scale) {
  for (guint cell = is_enlarged (fit) ? LARGEST_CELL : ROOMY_CELL;; cell--) {
    *scale = get_scale_for (cell);
    BrresLayout *layout =
        brres_layout_new_column (folds, tracing, fit->width / *scale, fit->height / *scale);
    if (cell == BRRES_CELL || layout->column->is_roomy)
      return layout;
    brres_layout_free (layout);
  }
}
