/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `tree` and `build`. As text, link 1 is indented and link 0 goes straight on below it, so that the
 * long left spine of a real tree takes no width. */

#include "base/name.h"
#include "base/system/disk.h"
#include "cli/compare.h"
#include "model/snapshot/path.h"
#include "model/teach/dot.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define DOT_OPTION(variable)                                                                       \
  { "dot", 0, 0, G_OPTION_ARG_NONE, &(variable), N_ ("Write Graphviz DOT"), NULL }

enum {
  MAX_INDENT = 24,
  ANNOTATION_COLUMN = 44,
};

typedef struct {
  const BrresGroup *group;
  BrresBranch *branches;
  const gboolean *lost;
  GString *line;
} Drawing;

static void append_link (const Drawing *d, guint node, guint side) {
  static const char *const symbols[] = {
    [BRRES_LINK_CHILD] = "→",
    [BRRES_LINK_BACK] = "↰",
    [BRRES_LINK_CROSS] = "→",
    [BRRES_LINK_BAD] = "⚠",
  };
  guint target = brres_node_link (&d->group->nodes[node], side);
  BrresLinkKind kind = d->branches[node].links[side];
  g_string_append_printf (d->line, "  %u%s%-3u", side, symbols[kind], target);
}

static void print_node (const Drawing *d, guint index) {
  const BrresNode *node = &d->group->nodes[index];
  g_string_append_printf (d->line, "#%u ", index);
  brres_name_append (d->line, node->name);
  glong width = g_utf8_strlen (d->line->str, -1);
  guint character = brres_name_char (node->name, node->length, node->id);
  g_string_append_printf (d->line, _ ("%*s id %-4u char %-2u bit %u  %c "),
                          (int) MAX (ANNOTATION_COLUMN - width, 0), "", node->id,
                          brres_id_char (node->id), brres_id_bit (node->id),
                          g_ascii_isgraph (character) ? character : '.');
  for (guint bit = 8; bit-- > 0;)
    g_string_append_printf (d->line, bit == brres_id_bit (node->id) ? "[%u]" : "%u",
                            character >> bit & 1);
  append_link (d, index, 0);
  append_link (d, index, 1);
  if (d->lost[index])
    g_string_append (d->line, _ ("  ⚠ not found by its name"));
  puts (g_strchomp (d->line->str));
  g_string_truncate (d->line, 0);
}

static guint child_of (const Drawing *d, guint node, guint side) {
  return d->branches[node].links[side] == BRRES_LINK_CHILD
             ? brres_node_link (&d->group->nodes[node], side)
             : 0;
}

static void append_indent (const Drawing *d, const GArray *waiting) {
  guint first = waiting->len > MAX_INDENT ? waiting->len - MAX_INDENT : 0;
  if (first > 0)
    g_string_append_printf (d->line, "(+%u) ", first);
  for (guint i = first; i < waiting->len; i++)
    g_string_append (d->line, g_array_index (waiting, guint, i) ? "│ " : "  ");
}

static void print_linked (const Drawing *d) {
  /* For each level of indent, the left child that is still to come there, or 0. */
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (guint));
  guint node = child_of (d, 0, 0);
  guint side = 0;
  while (node) {
    guint left = child_of (d, node, 0);
    append_indent (d, waiting);
    g_string_append_printf (d->line, "%s%u ", left ? "├" : "└", side);
    print_node (d, node);
    g_array_append_val (waiting, left);
    node = child_of (d, node, 1);
    for (side = 1; node == 0 && waiting->len > 0; side = 0) {
      node = g_array_index (waiting, guint, waiting->len - 1);
      g_array_set_size (waiting, waiting->len - 1);
    }
  }
}

static void print_tree (const BrresGroup *group, const char *title) {
  g_autofree BrresBranch *branches = g_new (BrresBranch, group->n_nodes);
  g_autofree guint16 *order = g_new (guint16, group->n_nodes);
  g_autofree gboolean *lost = brres_group_find_lost (group);
  g_autoptr (GString) line = g_string_new (NULL);
  Drawing d = { group, branches, lost, line };
  BrresShape shape = brres_tree_shape (group->nodes, group->n_nodes, branches, order);

  guint n_entries = group->n_nodes - 1;
  printf (ngettext ("%s: %u entry, depth %u\n", "%s: %u entries, depth %u\n", n_entries), title,
          n_entries, shape.depth);
  append_link (&d, 0, 0);
  printf (_ ("root%s\n"), g_strchomp (line->str));
  g_string_truncate (line, 0);
  print_linked (&d);
  if (shape.n_linked < n_entries)
    puts (_ ("No link leads down to:"));
  for (guint i = shape.n_linked; i < n_entries; i++) {
    g_string_append (line, "   ");
    print_node (&d, order[i]);
  }
}

static json_t *tree_to_json (const BrresGroup *group, const char *path) {
  json_t *entries = json_array ();
  for (const BrresNode *node = group->nodes; node < group->nodes + group->n_nodes; node++) {
    g_autofree char *name = brres_name_to_text (node->name);
    json_array_append_new (entries, json_pack ("{ss si si si}", "name", name, "id", node->id,
                                               "left", node->left, "right", node->right));
  }
  return json_pack ("{ss so}", "path", path, "entries", entries);
}

static void print_trees (const Cli *cli, gboolean as_dot, const BrresItem *items, guint n_items) {
  CliJsonArray json = { 0 };
  for (const BrresItem *item = items; item < items + n_items; item++) {
    if (!item->group)
      continue;
    g_autofree char *path = brres_target_get_path ((BrresTarget){ item, 0 });
    if (cli->json) {
      cli_json_append (&json, tree_to_json (item->group, path));
    } else if (as_dot) {
      g_autofree char *dot = brres_group_to_dot (item->group, *path ? path : item->snapshot->title);
      fputs (dot, stdout);
    } else {
      print_tree (item->group, *path ? path : item->snapshot->title);
      putchar ('\n');
    }
  }
  if (cli->json)
    cli_json_close (&json);
  else if (!as_dot && brres_snapshot_has_content (items->snapshot))
    puts (_ ("[ ] the tested bit   0 left, 1 right   → on to an entry   ↰ the look-up ends there"));
}

CliStatus cli_tree (Cli *cli) {
  gboolean as_dot = FALSE;
  gboolean compares = FALSE;
  const GOptionEntry options[] = {
    DOT_OPTION (as_dot),
    { "compare", 0, 0, G_OPTION_ARG_NONE, &compares,
      N_ ("List the stored IDs and links beside the expected ones"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (BrresDocument) document =
      cli_parse (cli, options) ? cli_open (cli->operands[0]) : NULL;
  if (!document)
    return CLI_FAILED;
  const char *path = cli->operands[1];
  const BrresItem *first = path ? cli_find_group (document, path) : document->snapshot->items;
  if (!first)
    return CLI_FAILED;
  guint n_items = path ? 1 : document->snapshot->n_items;
  if (compares && as_dot)
    return cli_complain (_ ("--compare gives a table, so it does not go with --dot"));
  if (compares)
    return cli_compare_trees (cli, first, n_items, path == NULL);
  print_trees (cli, as_dot, first, n_items);
  return CLI_DONE;
}

CliStatus cli_build (Cli *cli) {
  g_autofree char *from = NULL;
  gboolean as_dot = FALSE;
  const GOptionEntry options[] = {
    DOT_OPTION (as_dot),
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &from,
      N_ ("Take names from a file, one a line, before any others; - is standard input"), "LIST" },
    G_OPTION_ENTRY_NULL,
  };
  if (!cli_parse (cli, options))
    return CLI_FAILED;
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresGroup) group =
      brres_scratch_from_names (from, (const char *const *) cli->operands, &error);
  if (!group)
    return cli_fail (error);
  g_autoptr (BrresDocument) document = brres_document_new_scratch (group, _ ("Names"));
  print_trees (cli, as_dot, document->snapshot->items, 1);
  return CLI_DONE;
}
