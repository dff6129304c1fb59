/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/teach/dot.h"

#include "base/name.h"

#include <glib/gi18n.h>

enum {
  WRAP_COLUMN = 80,
  PIECE_SIZE = 4096, /* Graphviz cannot read a quoted string of 16 KiB, but joins shorter ones */
};

/* Besides quotes, Graphviz reads backslashes and entities such as &lt; in a label. */
static void append_label (GString *dot, const char *text) {
  g_string_append (dot, "label=\"");
  gsize piece_start = dot->len;
  for (guint column = 0; *text; text = g_utf8_next_char (text)) {
    if (dot->len - piece_start > PIECE_SIZE) {
      g_string_append (dot, "\" + \"");
      piece_start = dot->len;
    }
    if (*text == '\n' || column == WRAP_COLUMN) {
      g_string_append (dot, "\\n");
      column = 0;
    }
    if (*text == '\n')
      continue;
    column++;
    if (*text == '"' || *text == '\\')
      g_string_append_c (dot, '\\');
    if (*text == '&')
      g_string_append (dot, "&amp;");
    else
      g_string_append_unichar (dot, g_utf8_get_char (text));
  }
  g_string_append_c (dot, '"');
}

static char *label_node (const BrresNode *node, guint entry) {
  if (entry == 0)
    return g_strdup (_ ("root"));
  g_autofree char *name = brres_name_to_text (node->name);
  return g_strdup_printf (_ ("%s\n#%u, id %u: char %u, bit %u"), name, entry, node->id,
                          brres_id_char (node->id), brres_id_bit (node->id));
}

static void append_link (GString *dot, guint from, guint side, guint to, BrresLinkKind kind) {
  static const char *const styles[] = {
    [BRRES_LINK_CHILD] = "",
    [BRRES_LINK_BACK] = ", style=dashed, constraint=false",
    [BRRES_LINK_CROSS] = ", style=bold",
    [BRRES_LINK_BAD] = ", style=dotted",
  };
  if (kind == BRRES_LINK_BAD) {
    g_autofree char *label = g_strdup_printf (_ ("no entry %u"), to);
    g_string_append_printf (dot, "  n%u [shape=plaintext, ", to);
    append_label (dot, label);
    g_string_append (dot, "];\n");
  }
  const char *bit = side ? "1" : "0";
  g_string_append_printf (dot, "  n%u -> n%u [label=\"%s\"%s];\n", from, to, from ? bit : "",
                          styles[kind]);
}

char *brres_group_to_dot (const BrresGroup *group, const char *title) {
  g_autofree BrresBranch *branches = g_new (BrresBranch, group->n_nodes);
  g_autofree guint16 *order = g_new (guint16, group->n_nodes);
  brres_tree_shape (group->nodes, group->n_nodes, branches, order);

  GString *dot = g_string_new ("digraph {\n  graph [ordering=out, labelloc=t, fontname=Sans, ");
  g_autofree char *valid_title = g_utf8_make_valid (title ? title : "", -1);
  append_label (dot, valid_title);
  g_string_append (dot, "];\n  node [shape=box, style=rounded, fontname=Monospace];\n");
  for (guint i = 0; i < group->n_nodes; i++) {
    g_autofree char *label = label_node (&group->nodes[i], i);
    g_string_append_printf (dot, "  n%u [", i);
    append_label (dot, label);
    g_string_append (dot, "];\n");
    /* Look-ups never take the root's right link. */
    guint n_links = i == 0 ? 1 : 2;
    for (guint side = 0; side < n_links; side++)
      append_link (dot, i, side, brres_node_link (&group->nodes[i], side), branches[i].links[side]);
  }
  g_string_append (dot, "}\n");
  return g_string_free (dot, FALSE);
}
