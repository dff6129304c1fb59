/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trees.h"

#include "support/test.h"

#include <string.h>

static Tree *tree_new (guint n_entries) {
  Tree *tree = g_new (Tree, 1);
  *tree = (Tree){ .nodes = g_new0 (BrresNode, n_entries + 1),
                  .n_nodes = n_entries + 1,
                  .names = g_string_chunk_new (4096),
                  .steps = g_new (BrresStep, n_entries + 1) };
  tree->nodes[0].name = "";
  tree->nodes[0].id = BRRES_ROOT_ID;
  return tree;
}

void tree_free (Tree *tree) {
  g_string_chunk_free (tree->names);
  brres_folds_free (tree->folds);
  g_free (tree->steps);
  g_free (tree->nodes);
  g_free (tree);
}

static void set_name (Tree *tree, guint node, const char *name) {
  tree->nodes[node].name = g_string_chunk_insert (tree->names, name);
  tree->nodes[node].length = (guint32) strlen (name);
}

static Tree *build (Tree *tree) {
  assert_int_equal (brres_tree_build (tree->nodes, tree->n_nodes, NULL).status, BRRES_BUILD_OK);
  return tree;
}

Tree *tree_new_named (const char *names) {
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  Tree *tree = tree_new (g_strv_length (list));
  for (guint node = 1; node < tree->n_nodes; node++)
    set_name (tree, node, list[node - 1]);
  return build (tree);
}

/* Two draws in one expression would come in an order that depends on the compiler's flags. */
static guint32 draw_shifted (GRand *random, int least, int end) {
  int shift = g_rand_int_range (random, least, end);
  return g_rand_int (random) >> shift;
}

Tree *tree_new_random (guint32 seed, guint n_entries) {
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Tree *tree = tree_new (n_entries);
  for (guint node = 1; node <= n_entries; node++) {
    char name[32];
    g_snprintf (name, sizeof name, "%u_%x", node, draw_shifted (random, 12, 32));
    set_name (tree, node, name);
  }
  return build (tree);
}

static void set_odd_name (Tree *tree, guint node, GRand *random) {
  static const char *const pieces[] = { "a", " ", "é", "日", "\xFF", "\x80", "\\x41", "<b>", "😀" };
  static const guint counts[] = { 0, 1, 5, 40, 2000 };
  g_autoptr (GString) name = g_string_new (NULL);
  for (guint i = counts[g_rand_int (random) % G_N_ELEMENTS (counts)]; i > 0; i--)
    g_string_append (name, pieces[g_rand_int (random) % G_N_ELEMENTS (pieces)]);
  set_name (tree, node, name->str);
}

Tree *tree_new_broken (guint32 seed, guint n_entries) {
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Tree *tree = tree_new_random (seed, n_entries);
  for (guint n_faults = 1 + n_entries / 3; n_faults > 0; n_faults--) {
    guint node = g_rand_int (random) % tree->n_nodes;
    guint16 link = (guint16) (g_rand_int (random) % (tree->n_nodes + 2));
    switch (g_rand_int_range (random, 0, 4)) {
    case 0:
      tree->nodes[node].left = link;
      break;
    case 1:
      tree->nodes[node].right = link;
      break;
    case 2:
      tree->nodes[node].id = (guint16) draw_shifted (random, 16, 28);
      break;
    default:
      set_odd_name (tree, node, random);
    }
  }
  return tree;
}

Tree *tree_new_chain (guint n_entries, guint side) {
  Tree *tree = tree_new (n_entries);
  tree->nodes[0].left = 1;
  for (guint node = 1; node <= n_entries; node++) {
    guint16 self = (guint16) node;
    guint16 next = node < n_entries ? (guint16) (node + 1) : 0;
    tree->nodes[node] = (BrresNode){ "link", 4, (guint16) (n_entries - node), side ? self : next,
                                     side ? next : self };
  }
  return tree;
}

guint8 *tree_mark_lost (const Tree *tree) {
  guint8 *marks = g_new0 (guint8, tree->n_nodes);
  BrresDiagnosis diagnosis;
  assert_true (brres_tree_diagnose (tree->nodes, tree->n_nodes, &diagnosis));
  for (guint i = 0; i < diagnosis.n_lost; i++)
    marks[diagnosis.lost[i]] = BRRES_MARK_LOST;
  brres_diagnosis_clear (&diagnosis);
  return marks;
}

BrresFolds *tree_get_folds (Tree *tree) {
  if (!tree->folds) {
    g_autofree guint8 *marks = tree_mark_lost (tree);
    tree->folds = brres_folds_new (tree->nodes, tree->n_nodes, marks);
  }
  return tree->folds;
}

BrresLayout *tree_lay_out (Tree *tree, BrresLayoutKind kind, BrresNodeForm form) {
  return brres_layout_new (tree_get_folds (tree), (BrresStyle){ .kind = kind, .form = form });
}

BrresTrace tree_trace (Tree *tree, const char *key) {
  BrresLookup lookup =
      brres_tree_lookup (tree->nodes, tree->n_nodes, key, strlen (key), tree->steps);
  return (BrresTrace){ .lookup = lookup, .steps = tree->steps, .position = lookup.n_steps + 1 };
}

void for_many_trees (void (*check) (Tree *tree)) {
  for (guint32 seed = 0; seed < 40; seed++) {
    guint n_entries = seed < 8 ? seed / 2 : 3 * seed;
    g_autoptr (Tree) tree = (seed % 2 ? tree_new_broken : tree_new_random) (seed, n_entries);
    check (tree);
  }
}

static void (*check_layout) (const Tree *tree, const BrresLayout *layout);

static void lay_out_every_way (Tree *tree) {
  g_autoptr (GRand) random = g_rand_new_with_seed (tree->n_nodes);
  for (guint round = 0; round < 2; round++) {
    for (BrresLayoutKind kind = BRRES_LAYOUT_TREE; kind <= BRRES_LAYOUT_SIZE; kind++) {
      for (BrresNodeForm form = BRRES_FORM_CARD; form <= BRRES_FORM_TIGHT; form++) {
        g_autoptr (BrresLayout) layout = tree_lay_out (tree, kind, form);
        check_layout (tree, layout);
      }
    }
    brres_folds_fold_up_to (tree->folds, g_rand_int_range (random, 1, 40));
    for (guint i = 0; i < 4; i++)
      brres_folds_reveal (tree->folds, g_rand_int (random) % tree->n_nodes);
  }
}

void for_many_layouts (void (*check) (const Tree *tree, const BrresLayout *layout)) {
  check_layout = check;
  for_many_trees (lay_out_every_way);
}

/* The rectangles of the last layout that was asked about. */
static const BrresRect *list_boxes_and_tags (const BrresLayout *layout, guint *count) {
  static GArray *rects;
  static guint serial;
  if (!rects)
    rects = g_array_new (FALSE, FALSE, sizeof (BrresRect));
  if (serial != layout->serial) {
    serial = layout->serial;
    g_array_set_size (rects, 0);
    for (guint box = 0; box < layout->n_boxes; box++) {
      g_array_append_val (rects, layout->boxes[box].rect);
      for (guint side = 0; side < 2; side++) {
        if (!brres_layout_has_tag (layout, box, side))
          continue;
        BrresRect tag = brres_layout_get_tag (layout, box, side);
        g_array_append_val (rects, tag);
      }
    }
  }
  *count = rects->len;
  return (const BrresRect *) rects->data;
}

void assert_apart (const BrresLayout *layout) {
  guint count;
  const BrresRect *rects = list_boxes_and_tags (layout, &count);
  for (guint i = 0; i < count; i++) {
    assert_true (brres_rect_contains (layout->bounds, rects[i]));
    for (guint j = 0; j < i; j++)
      if (brres_rect_touches (rects[i], rects[j]))
        fail_msg ("Two boxes touch at %g, %g", rects[i].x, rects[i].y);
  }
}

void assert_clear_of_boxes (const BrresLayout *layout, const BrresPoint *points, guint n_points) {
  guint count;
  const BrresRect *rects = list_boxes_and_tags (layout, &count);
  for (guint i = 1; i < n_points; i++) {
    BrresRect leg = brres_rect_between (points[i - 1], points[i]);
    assert_true (leg.width == 0 || leg.height == 0);
    leg = brres_rect_grow (leg, -0.01, -0.01); /* it may end on a box */
    for (guint j = 0; j < count; j++)
      if (brres_rect_touches (leg, rects[j]))
        fail_msg ("Leg %u of %u crosses a box, in layout %d and form %d", i, n_points - 1,
                  layout->style.kind, layout->style.form);
  }
}
