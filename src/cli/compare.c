/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/compare.h"

#include "base/name.h"
#include "model/inspect/comparison.h"
#include "model/inspect/summary.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum {
  COLUMN_WIDTH = 15,
};

static const struct {
  BrresNodeField field;
  const char *key, *title;
} columns[] = {
  { BRRES_NODE_ID, "id", N_ ("ID") },
  { BRRES_NODE_LEFT, "left", N_ ("Left") },
  { BRRES_NODE_RIGHT, "right", N_ ("Right") },
};

/* printf() would count the bytes of the arrow, and not its one column. */
static void print_cell (const char *text) {
  printf ("%s%*s", text, (int) MAX (COLUMN_WIDTH - g_utf8_strlen (text, -1), 1), "");
}

static void print_row (const BrresGroup *group, const BrresGroup *expected, guint node) {
  const BrresNode *stored = &group->nodes[node];
  const BrresNode *right = &expected->nodes[node];
  gboolean differs =
      stored->id != right->id || stored->left != right->left || stored->right != right->right;
  printf ("%c %5u  ", differs ? '!' : ' ', node);
  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++) {
    g_autofree char *text =
        brres_describe_comparison (brres_node_get_field (stored, columns[i].field),
                                   brres_node_get_field (right, columns[i].field));
    print_cell (text);
  }
  g_autofree char *name = brres_name_to_text (stored->name);
  puts (node == 0 ? _ ("(root)") : name);
}

static void print_table (const BrresGroup *group, const BrresGroup *expected, const char *title) {
  guint count = expected ? brres_group_count_differing (group, expected) : 0;
  if (!expected)
    printf (_ ("%s: some names are missing, so no ID or link can be called wrong\n"), title);
  else
    printf (ngettext ("%s: %u of %u nodes differs from the rebuilt tree (stored → expected)\n",
                      "%s: %u of %u nodes differ from the rebuilt tree (stored → expected)\n",
                      count),
            title, count, group->n_nodes);
  printf ("%7s  ", _ ("Entry"));
  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    print_cell (_ (columns[i].title));
  puts (_ ("Name"));
  for (guint node = 0; node < group->n_nodes; node++)
    print_row (group, expected ? expected : group, node);
}

static json_t *fields_to_json (const BrresNode *node) {
  json_t *object = json_object ();
  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    json_object_set_new (object, columns[i].key,
                         json_integer (brres_node_get_field (node, columns[i].field)));
  return object;
}

static json_t *comparison_to_json (const BrresGroup *group, const BrresGroup *expected,
                                   const char *path) {
  json_t *entries = json_array ();
  for (guint node = 0; node < group->n_nodes; node++) {
    g_autofree char *name = brres_name_to_text (group->nodes[node].name);
    json_t *entry = fields_to_json (&group->nodes[node]);
    json_object_set_new (entry, "name", json_string (name));
    json_object_set_new (entry, "expected",
                         expected ? fields_to_json (&expected->nodes[node]) : json_null ());
    json_array_append_new (entries, entry);
  }
  return json_pack ("{ss so}", "path", path, "entries", entries);
}

/* By the identity of a group, the line that gives its cause. The keys belong to `lines`. */
static GHashTable *index_causes (const GPtrArray *lines) {
  GHashTable *causes = g_hash_table_new (g_int64_hash, g_int64_equal);
  for (guint i = 0; i < lines->len; i++) {
    BrresProblem *line = lines->pdata[i];
    if (line->cause)
      g_hash_table_insert (causes, &line->place.group, line);
  }
  return causes;
}

CliStatus cli_compare_trees (const Cli *cli, const BrresItem *items, guint n_items,
                             gboolean only_differing) {
  g_autoptr (GPtrArray) lines = brres_problems_summarise (items->snapshot, NULL, BRRES_FOLD_KINDS);
  g_autoptr (GHashTable) causes = index_causes (lines);
  CliJsonArray json = { 0 };
  guint n_differing = 0;
  for (const BrresItem *item = items; item < items + n_items; item++) {
    if (!item->group)
      continue;
    g_autoptr (BrresGroup) expected = brres_group_new_expected (item->group);
    gboolean differs = !expected || !brres_group_same_tree (item->group, expected);
    g_autofree char *path = brres_target_get_path ((BrresTarget){ item, 0 });
    n_differing += differs;
    if (cli->json) {
      cli_json_append (&json, comparison_to_json (item->group, expected, path));
    } else if (differs || !only_differing) {
      print_table (item->group, expected, *path ? path : item->snapshot->title);
      const BrresProblem *cause = g_hash_table_lookup (causes, &item->group->uid);
      if (cause)
        printf (_ ("%s. %s\n"), cause->message, cause->cure);
      putchar ('\n');
    }
  }
  if (cli->json)
    cli_json_close (&json);
  else if (only_differing && n_differing == 0)
    puts (_ ("Every tree is what a rebuild gives"));
  return n_differing > 0 ? CLI_NO : CLI_DONE;
}
