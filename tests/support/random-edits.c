/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "random-edits.h"

#include "base/name.h"

static guint roll (GRand *dice, guint sides) {
  return (guint) g_rand_int_range (dice, 0, (gint32) sides);
}

static BrresTarget pick_target (GRand *dice, const BrresSnapshot *snapshot) {
  const BrresItem *item = &snapshot->items[roll (dice, snapshot->n_items)];
  guint entry = item->group ? roll (dice, item->group->n_nodes) : 0;
  return entry ? (BrresTarget){ item, entry } : brres_item_as_target (item);
}

/* New names of any length, names that are in use, and names that look like path or script syntax.
 */
static const char *pick_name (GRand *dice, const BrresSnapshot *snapshot) {
  static const char *const awkward[] = { "@1", "a b", "-x",    "#1",         "a/b",      "a/", "/a",
                                         ".",  "'\"", "\\x20", "\\xE9\\x01", "\\x5Cx41", "0" };
  switch (roll (dice, 6)) {
  case 0:
    return awkward[roll (dice, G_N_ELEMENTS (awkward))];
  case 1:
    return keep_text (brres_name_to_text (brres_target_get_name (pick_target (dice, snapshot))));
  default: {
    int length = (int) roll (dice, 40);
    return text_of ("%c%0*u", 'A' + roll (dice, 26), length, roll (dice, 1000));
  }
  }
}

/* A file with a name of its own, so that a script can find it again. */
static const BrresSource *pick_source (GRand *dice, const BrresItem *like) {
  BrresType type = like ? like->part->type : BRRES_N_TYPES;
  if (type == BRRES_N_TYPES)
    type = roll (dice, BRRES_N_TYPES + 3);
  guint set = SAMPLE_OLDEST_SET + roll (dice, 4);
  const char *path = text_of ("source-%u-%u", type, set);
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    put_file (path, type < BRRES_N_TYPES    ? STANDALONE ((SampleKind) type, set)
                    : type == BRRES_N_TYPES ? BRRES (.version_set = set, TEXTURES ("Grain"))
                                            : bytes_of (&"raw"[set - SAMPLE_OLDEST_SET]));
  return keep (brres_source_open (path, NULL, NULL), (GDestroyNotify) brres_source_free);
}

static gboolean plan_at_random (BrresPlan *plan, GRand *dice, const BrresSnapshot *snapshot,
                                GError **error) {
  BrresTarget target = pick_target (dice, snapshot);
  BrresRef ref = brres_target_get_ref (target);
  const BrresItem *part = brres_target_get_part (target);
  const char *name = pick_name (dice, snapshot);
  switch (roll (dice, 9)) {
  case 0:
  case 1: {
    /* Losing whole folders and members would soon leave nothing to edit. */
    gboolean holds_much = part && part->part->children->len > 1;
    return holds_much || brres_edit_remove (plan, ref, error);
  }
  case 2:
    return brres_edit_duplicate (plan, ref, name, error);
  case 3:
    return (part && part->part->children->len > 1) ||
           brres_edit_replace (plan, ref, pick_source (dice, part), error);
  case 4:
    return brres_edit_add (plan, target.item->uid, NULL, name, pick_source (dice, part), error);
  case 5:
    return brres_edit_rename (plan, ref, name, 1U << roll (dice, 4), error);
  default:
    return brres_edit_rename (plan, ref, name, 0, error);
  }
}

const BrresPlan *edit_at_random (GRand *dice, guint file) {
  BrresPlan *plan = keep (brres_plan_new (brres_workspace_get_snapshots (desk), NULL),
                          (GDestroyNotify) brres_plan_free);
  g_autoptr (GError) error = NULL;
  gboolean planned = plan_at_random (plan, dice, document_of (file)->snapshot, &error);
  assert_int_equal (planned, error == NULL);
  if (!planned || brres_plan_is_empty (plan))
    return NULL;
  brres_plan_finish (plan);
  assert_true (brres_workspace_apply (desk, plan));
  return plan;
}

static int compare_positions (gconstpointer a, gconstpointer b) {
  return (int) ((const BrresNameField *) a)->at - (int) ((const BrresNameField *) b)->at;
}

static void describe_subfile (GString *text, const BrresPart *subfile) {
  g_string_append_printf (text, " type %u v%u", subfile->type, subfile->version);
  g_autoptr (GArray) fields = g_array_copy (subfile->names);
  g_array_sort (fields, compare_positions);
  for (guint i = 0; i < fields->len; i++) {
    const char *name = g_array_index (fields, BrresNameField, i).name;
    g_string_append_printf (text, " %s", name ? name : "?");
  }
  if (subfile->opaque || (subfile->type != BRRES_TEX0 && subfile->type != BRRES_PLT0))
    return;
  BrresRecord header = brres_subfile_get_header (subfile);
  BrresSpan data = brres_span_of (subfile->payload ? subfile->payload : subfile->bytes);
  gsize start = subfile->payload ? 0 : (gsize) brres_record_follow (&header, BRRES_TAG_DATA, 0);
  guint32 hash = 0;
  for (gsize at = start; at < MIN (data.size, start + 8); at++)
    hash = hash * 31 + data.data[at];
  g_string_append_printf (text, " data %08X", hash);
}

char *describe_contents (const BrresSnapshot *snapshot) {
  GString *text = g_string_new (NULL);
  for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
       item++) {
    g_string_append_printf (text, "%u %s:", item->depth, item->name);
    for (guint i = 0; item->group && i < item->group->n_nodes; i++) {
      const BrresNode *node = &item->group->nodes[i];
      g_string_append_printf (text, " %s,%u,%u,%u", node->name, node->id, node->left, node->right);
    }
    if (!item->is_section && item->part->kind == BRRES_PART_SUBFILE)
      describe_subfile (text, item->part);
    g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}
