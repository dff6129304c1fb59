/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/layout/column.h"

#include "draw/layout/arrange.h"
#include "draw/layout/label.h"
#include "draw/layout/measure.h"

#include <math.h>
#include <string.h>

enum {
  MIN_PITCH = 21,
  ROOMY_PITCH = 26,
  MAX_PITCH = 40,
  MAX_BOX_HEIGHT = 24,
  MIN_ROW_GAP = 5,

  BRANCH_GAP = 28,
  GAP = 16,
  CHIP_WORD_CELLS = 17, /* for "0 → root: no name", or "▸ 12345 names: " and "…" */
  MIN_NAME_CELLS = 8,
  TURN_WIDTH = 7 * BRRES_CELL,
  COUNT_WIDTH = 5 * BRRES_CELL + 4,
  MIN_BAR_WIDTH = 40,
  MAX_BAR_WIDTH = 140,
  MAX_NAMES_MEASURED = 1000,
};

static guint count_steps_shown (const BrresTrace *trace) {
  return MIN (trace->position, trace->lookup.n_steps);
}

guint brres_trace_get_last_tested (const BrresTrace *trace) {
  return count_steps_shown (trace) ? trace->steps[count_steps_shown (trace) - 1].node : 0;
}

/* Row 0 is the root's, which always goes left. */
static BrresStep get_step (const BrresFolds *folds, const BrresTrace *trace, guint row) {
  return row ? trace->steps[row - 1] : (BrresStep){ .node = 0, .next = folds->nodes[0].left };
}

/* Counting names */

typedef struct {
  const BrresFolds *folds;
  bool *is_entered, *is_reached; /* by node */
  guint16 *stack;
  guint n_waiting, n_reached;
} Census;

static void follow_link (Census *census, guint node, guint side) {
  BrresLinkKind kind = census->folds->branches[node].links[side];
  guint target = brres_node_link (&census->folds->nodes[node], side);
  if (kind == BRRES_LINK_BAD || target == 0)
    return;
  if (kind == BRRES_LINK_BACK) {
    census->n_reached += !census->is_reached[target];
    census->is_reached[target] = true;
  } else if (!census->is_entered[target]) {
    census->is_entered[target] = true;
    census->stack[census->n_waiting++] = (guint16) target;
  }
}

/* From the last row up, so that each only adds to what the next can reach. Entries are counted
 * once, also where a broken tree has several ways to them. */
static void count_names (BrresColumn *column, const BrresFolds *folds, const BrresTrace *trace) {
  g_autofree bool *is_entered = g_new0 (bool, folds->n_nodes);
  g_autofree bool *is_reached = g_new0 (bool, folds->n_nodes);
  g_autofree guint16 *stack = g_new (guint16, folds->n_nodes);
  Census census = {
    .folds = folds, .is_entered = is_entered, .is_reached = is_reached, .stack = stack
  };
  for (guint row = column->n_counted; row-- > 0;) {
    BrresStep step = get_step (folds, trace, row);
    follow_link (&census, step.node, step.value);
    while (census.n_waiting > 0) {
      guint node = stack[--census.n_waiting];
      follow_link (&census, node, 0);
      follow_link (&census, node, 1);
    }
    column->names_left[row] = census.n_reached;
  }
}

/* Across */

typedef struct {
  double branch, node;
} Widths;

/* Measured over the group and not the steps, so that nothing shifts from one step to the next. */
static guint count_name_cells (const BrresFolds *folds) {
  guint cells = MIN_NAME_CELLS;
  guint stride = 1 + folds->n_nodes / MAX_NAMES_MEASURED;
  for (guint entry = 1; entry < folds->n_nodes; entry += stride)
    cells = MAX (cells, brres_label_count_cells (&folds->nodes[entry], BRRES_MAX_NAME_CELLS));
  guint top = brres_folds_get_child (folds, 0, 0); /* one of the longest names */
  return MAX (cells, brres_label_count_cells (&folds->nodes[top], BRRES_MAX_NAME_CELLS));
}

/* Takes up to `wanted` out of the room that is left, or none if that is less than `least`. */
static double take (double *spare, double least, double wanted) {
  double taken = *spare >= least ? MIN (*spare, wanted) : 0;
  *spare -= taken;
  return taken;
}

/* Every part gets its least width, or else the branches go. What is left goes to them in the order
 * of their use. */
static Widths share_width (BrresColumn *column, const BrresFolds *folds, const char *key,
                           double width) {
  double name = count_name_cells (folds) * BRRES_CELL;
  double numbers = brres_measure_numbers (&folds->nodes[brres_folds_get_child (folds, 0, 0)]);
  guint key_cells = brres_label_count_cells (
      &(BrresNode){ .name = key, .length = (guint32) strlen (key) }, BRRES_MAX_NAME_CELLS);
  double whole_key = (key_cells + 2) * BRRES_CELL + GAP; /* with room for a \0 past its end */
  Widths widths = { CHIP_WORD_CELLS * BRRES_CELL + 2 * BRRES_CHIP_PADDING,
                    (MIN_NAME_CELLS + 1) * BRRES_CELL + numbers + 2 * BRRES_CHIP_PADDING };
  double bits = 8 * BRRES_COLUMN_BIT_CELL + GAP;
  double spare = width - (widths.branch + BRANCH_GAP + widths.node + BRRES_COLUMN_ARROW_ROOM +
                          bits + TURN_WIDTH + COUNT_WIDTH);
  /* The way itself matters more than the branches that it leaves. */
  column->has_branches = spare >= 0;
  if (!column->has_branches)
    spare += widths.branch + BRANCH_GAP;

  widths.node += take (&spare, 0, name - MIN_NAME_CELLS * BRRES_CELL);
  double key_width = take (&spare, MIN (whole_key, MIN_NAME_CELLS * BRRES_CELL + GAP), whole_key);
  widths.branch += take (&spare, 0, name);
  column->is_roomy = column->has_branches && spare >= MIN_BAR_WIDTH + GAP;
  double bar = take (&spare, MIN_BAR_WIDTH + GAP, MAX_BAR_WIDTH + GAP);
  widths.node += take (&spare, 0, 2 * GAP);

  column->node_x = column->has_branches ? widths.branch + BRANCH_GAP : 0;
  column->key_x = column->node_x + widths.node + BRRES_COLUMN_ARROW_ROOM;
  column->key_cells = (guint) (MAX (key_width - GAP, 0) / BRRES_CELL);
  column->bits_x = column->key_x + key_width;
  column->turn_x = column->bits_x + bits;
  column->bar_x = column->turn_x + TURN_WIDTH + GAP;
  column->bar_width = MAX (bar - GAP, 0);
  column->right = column->turn_x + TURN_WIDTH + bar + COUNT_WIDTH;
  return widths;
}

/* Down */

/* What hangs from a link of the node in `parent`: a chip of `n_names`, or else the link itself. */
static BrresBox describe_link (const BrresLayout *layout, int parent, guint side, guint n_names) {
  guint16 node = layout->boxes[parent].node;
  guint16 child = (guint16) brres_folds_get_child (layout->folds, node, side);
  BrresBox box = { .kind = BRRES_BOX_LINK, .node = node, .parent = parent, .side = (guint8) side };
  if (child) {
    box.kind = BRRES_BOX_CHIP;
    box.node = child;
    box.count = (guint16) n_names;
  }
  return box;
}

/* `box` has its row. */
static int add_at (BrresLayout *layout, BrresBox box, double x, double width, double pitch) {
  double height = CLAMP (pitch - GAP, MIN_PITCH - MIN_ROW_GAP, MAX_BOX_HEIGHT);
  box.rect = (BrresRect){ x, box.row * pitch, width, height };
  int index = brres_layout_add_box (layout, box);
  layout->bounds = brres_rect_union (layout->bounds, box.rect);
  return index;
}

static void add_rows (BrresLayout *layout, const BrresTrace *trace, Widths widths, double pitch) {
  const BrresColumn *column = layout->column;
  guint n_steps = count_steps_shown (trace);
  int last = add_at (layout, (BrresBox){ .kind = BRRES_BOX_ROOT, .parent = -1 }, column->node_x,
                     BRRES_ROOT_WIDTH, pitch);
  layout->box_of[0] = last;
  BrresStep step = get_step (layout->folds, trace, 0);
  for (guint row = 1; row <= n_steps; row++) {
    BrresBox node = {
      .kind = BRRES_BOX_NODE, .node = step.next, .parent = last, .side = step.value, .row = row
    };
    last = layout->box_of[node.node] = add_at (layout, node, column->node_x, widths.node, pitch);
    if (row == column->n_counted)
      return; /* its turn is hidden */
    step = get_step (layout->folds, trace, row);
    if (!column->has_branches)
      continue;
    BrresBox branch = describe_link (layout, last, !step.value,
                                     column->names_left[row - 1] - column->names_left[row]);
    branch.row = row;
    add_at (layout, branch, column->branch_x, widths.branch, pitch);
  }

  BrresBox end = describe_link (layout, last, step.value, column->names_left[n_steps]);
  end.row = n_steps + 1;
  if (trace->position > trace->lookup.n_steps)
    end.kind = BRRES_BOX_VERDICT;
  double room = column->right - column->node_x;
  add_at (layout, end, column->node_x,
          end.kind == BRRES_BOX_VERDICT ? room : MIN (widths.branch, room), pitch);
}

/* Each branch was added after its node, but stands left of it. */
static void put_branches_first (BrresLayout *layout) {
  for (const BrresRow *row = layout->rows; row < layout->rows + layout->n_rows; row++) {
    if (row->end - row->first == 2) {
      layout->by_row[row->first]++;
      layout->by_row[row->first + 1]--;
    }
  }
}

BrresLayout *brres_layout_new_column (const BrresFolds *folds, BrresTracing tracing, double width,
                                      double height) {
  const BrresTrace *trace = tracing.trace;
  guint n_steps = count_steps_shown (trace);
  BrresStyle style = { .kind = BRRES_LAYOUT_COLUMN, .form = BRRES_FORM_LINE };
  BrresLayout *layout = brres_layout_allocate (folds, style, 2 * n_steps + 2);
  layout->box_of = g_new (int, folds->n_nodes);
  for (guint node = 0; node < folds->n_nodes; node++)
    layout->box_of[node] = -1;

  BrresColumn *column = layout->column =
      g_malloc0 (sizeof *column + (n_steps + 1) * sizeof *column->names_left);
  column->n_counted = trace->hides_turn && n_steps > 0 ? n_steps : n_steps + 1;
  count_names (column, folds, trace);
  Widths widths = share_width (column, folds, tracing.key, width);
  double pitch = CLAMP (floor ((height - MAX_BOX_HEIGHT) / (n_steps + 1)), MIN_PITCH, MAX_PITCH);
  /* Judged by the deepest path, so that the answer is the same at every step. */
  column->is_roomy &= height >= (folds->shape.depth + 2.0) * ROOMY_PITCH;

  layout->bounds = (BrresRect){ 0, 0, column->right, 0 };
  add_rows (layout, trace, widths, pitch);
  layout->n_linked = layout->n_boxes;
  layout->n_rows = layout->boxes[layout->n_boxes - 1].row + 1;
  brres_layout_index (layout);
  put_branches_first (layout);
  return layout;
}
