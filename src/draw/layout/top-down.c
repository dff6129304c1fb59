/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The top-down layout. As Reingold and Tilford do, it works from the bottom up, and pushes the two
 * branches of each node together until their outlines nearly touch.
 *
 * Names make boxes wide, so a tree whose levels were rows would be far wider than a screen and
 * mostly edges. One of the two branches may therefore be lowered by some rows, to tuck it in below
 * the widest part of the other:
 *
 *            [ node ]---.
 *            |          |
 *        [ leaf ]       |
 *                   [ node ]
 *                   |      |
 *             [ leaf ]    [ leaf ]                                                              */

#include "draw/layout/arrange.h"
#include "draw/layout/measure.h"

#include <math.h>

enum {
  MAX_LOWERING = 12,      /* rows */
  MAX_ROWS_SEARCHED = 48, /* two branches that are both taller just stand side by side */
  ONLY_CHILD_SHIFT = 16,  /* shows which link an only child hangs from */
  ROOT_GAP = 16,          /* between the root and a card */
};

/* What a branch costs beside its width, in units of width. Of those tried on 143 real groups, the
 * prices for lines let the most fit a 1280 by 720 window unfolded. */
typedef struct {
  double row,
      lowering; /* for each row that it has, and that one of its two branches is lowered by */
} Prices;

static const Prices line_prices = { 34, 8 };
static const Prices card_prices = { 150, 35 }; /* in proportion to their taller rows */

typedef struct {
  double sides[2]; /* left and right */
} Span;

/* The room that a branch takes in each of its rows. */
typedef struct {
  GArray *spans; /* of Span, from the bottom row up, so that a parent is appended */
  double origin; /* where, among the spans, the left side of the top box is */
  Span whole;
} Outline;

/* A branch as it hangs from its parent. */
typedef struct {
  BrresBox *top;
  Outline outline;
  guint n_lowered;
} Branch;

static Span shift (Span span, double dx) {
  return (Span){ { span.sides[0] + dx, span.sides[1] + dx } };
}

static Span join (Span a, Span b) {
  return (Span){ { MIN (a.sides[0], b.sides[0]), MAX (a.sides[1], b.sides[1]) } };
}

static guint count_rows (const Branch *branch) {
  return branch->n_lowered + branch->outline.spans->len;
}

/* Rows count from the one below the parent, and spans from the left side of the top box. Above a
 * lowered branch there is only its edge. */
static Span get_span (const Branch *branch, guint row) {
  double middle = round (branch->top->rect.width / 2);
  if (row < branch->n_lowered)
    return (Span){ { middle, middle } };
  Span span = g_array_index (branch->outline.spans, Span, count_rows (branch) - 1 - row);
  return shift (span, -branch->outline.origin);
}

/* How far right of the left branch's top box that of the right branch has to be. */
static double find_distance (const Branch pair[2]) {
  double overlap = -INFINITY;
  for (guint row = 0; row < MIN (count_rows (&pair[0]), count_rows (&pair[1])); row++)
    overlap = MAX (overlap, get_span (&pair[0], row).sides[1] - get_span (&pair[1], row).sides[0]);
  return overlap + BRRES_BOX_GAP;
}

static Span get_whole (const Branch *branch) {
  return shift (branch->outline.whole, -branch->outline.origin);
}

static double get_cost (const Branch pair[2], Prices prices) {
  Span whole = join (get_whole (&pair[0]), shift (get_whole (&pair[1]), find_distance (pair)));
  guint n_rows = MAX (count_rows (&pair[0]), count_rows (&pair[1]));
  guint n_lowered = pair[0].n_lowered + pair[1].n_lowered;
  return whole.sides[1] - whole.sides[0] + prices.row * n_rows + prices.lowering * n_lowered;
}

static void choose_lowering (Branch pair[2], Prices prices) {
  if (MIN (count_rows (&pair[0]), count_rows (&pair[1])) > MAX_ROWS_SEARCHED)
    return;
  guint best[2] = { 0, 0 };
  double least = get_cost (pair, prices);
  for (guint side = 0; side < 2; side++) {
    guint most = MIN (count_rows (&pair[!side]), MAX_LOWERING);
    while (pair[side].n_lowered++ < most) {
      double cost = get_cost (pair, prices);
      if (cost < least) {
        least = cost;
        best[side] = pair[side].n_lowered;
        best[!side] = 0;
      }
    }
    pair[side].n_lowered = 0;
  }
  pair[0].n_lowered = best[0];
  pair[1].n_lowered = best[1];
}

/* Where, on its top box, the edge to a branch is nearest to the other branch. */
static double get_inlet (const Branch *branch) {
  if (branch->n_lowered > 0)
    return get_span (branch, 0).sides[0];
  return branch->top->side ? BRRES_EDGE_INSET : branch->top->rect.width - BRRES_EDGE_INSET;
}

/* The outline of the taller branch, widened by the other. Until the rows are counted from the root,
 * a box holds its place relative to its parent, and so does the result. */
static Outline merge (Branch *taller, Branch *shorter) {
  Outline merged = taller->outline;
  Span edge = shift (get_span (taller, 0), merged.origin);
  for (guint i = 0; i < taller->n_lowered; i++)
    g_array_append_val (merged.spans, edge);
  merged.origin -= taller->top->rect.x;

  double dx = merged.origin + shorter->top->rect.x;
  for (guint row = 0; row < count_rows (shorter); row++) {
    Span *span = &g_array_index (merged.spans, Span, merged.spans->len - 1 - row);
    *span = join (*span, shift (get_span (shorter, row), dx));
  }
  merged.whole = join (merged.whole, shift (get_whole (shorter), dx));
  g_array_unref (shorter->outline.spans);
  return merged;
}

/* These two return the outline below `parent`, and widen `own_row` by any edge that leaves it
 * sideways. */
static Outline adopt_two (const BrresBox *parent, Branch pair[2], Prices prices, Span *own_row) {
  choose_lowering (pair, prices);
  double distance = find_distance (pair);
  double between = (get_inlet (&pair[0]) + distance + get_inlet (&pair[1])) / 2;
  pair[0].top->rect.x = round (parent->rect.width / 2 - between);
  pair[1].top->rect.x = pair[0].top->rect.x + distance;
  for (guint side = 0; side < 2; side++) {
    double inlet = pair[side].top->rect.x + get_inlet (&pair[side]);
    *own_row = join (*own_row, (Span){ { inlet, inlet } });
    pair[side].top->row = 1 + pair[side].n_lowered;
    pair[side].top->is_lowered = pair[side].n_lowered > 0;
  }
  guint taller = count_rows (&pair[1]) > count_rows (&pair[0]);
  return merge (&pair[taller], &pair[!taller]);
}

static Outline adopt_one (const BrresBox *parent, Branch *only) {
  BrresBox *child = only->top;
  double spare = parent->rect.width - child->rect.width;
  if (parent->kind == BRRES_BOX_ROOT)
    child->rect.x = round (spare / 2);
  else
    child->rect.x = child->side ? spare + ONLY_CHILD_SHIFT : -ONLY_CHILD_SHIFT;
  child->row = 1;
  only->outline.origin -= child->rect.x;
  return only->outline;
}

static Branch pop (GArray *stack) {
  Branch top = g_array_index (stack, Branch, stack->len - 1);
  g_array_set_size (stack, stack->len - 1);
  return top;
}

/* Backwards through the boxes, the finished branches of a box are always on top of the stack. */
static void place_below_parents (BrresLayout *layout) {
  Prices prices = layout->style.form == BRRES_FORM_CARD ? card_prices : line_prices;
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (Branch));
  for (int i = (int) layout->n_linked - 1; i >= 0; i--) {
    Branch children[2];
    guint n_children = 0;
    while (n_children < 2 && stack->len > 0 &&
           g_array_index (stack, Branch, stack->len - 1).top->parent == i)
      children[n_children++] = pop (stack);

    Branch branch = { .top = &layout->boxes[i] };
    Span own_row = { { 0, branch.top->rect.width } };
    if (n_children == 2)
      branch.outline = adopt_two (branch.top, children, prices, &own_row);
    else if (n_children == 1)
      branch.outline = adopt_one (branch.top, &children[0]);
    else
      branch.outline = (Outline){ g_array_new (FALSE, FALSE, sizeof (Span)), 0, own_row };
    own_row = shift (own_row, branch.outline.origin);
    g_array_append_val (branch.outline.spans, own_row);
    branch.outline.whole = join (branch.outline.whole, own_row);
    g_array_append_val (stack, branch);
  }
  g_array_unref (pop (stack).outline.spans);
}

void brres_layout_arrange_top_down (BrresLayout *layout) {
  place_below_parents (layout);
  double pitch = brres_measure_pitch (layout->style);
  double first_top = MIN (pitch, layout->boxes[0].rect.height + ROOT_GAP);
  for (guint i = 1; i < layout->n_linked; i++) {
    BrresBox *box = &layout->boxes[i];
    box->rect.x += layout->boxes[box->parent].rect.x;
    box->row += layout->boxes[box->parent].row;
    box->rect.y = first_top + (box->row - 1) * pitch;
  }
}
