/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opens a file, edits it, saves it, and undoes the edits. */

#include "base/name.h"
#include "fuzz.h"
#include "model/document/save.h"
#include "model/edit/workspace.h"
#include "support/random-edits.h"

/* The bytes that choose one edit. */
typedef struct {
  guint8 verb, item, entry, other_item, other_entry, name, option, spare;
} Choice;

static BrresTarget choose_target (const BrresSnapshot *snapshot, guint item, guint entry) {
  const BrresItem *chosen = &snapshot->items[item % snapshot->n_items];
  entry = chosen->group ? entry % chosen->group->n_nodes : 0;
  return entry ? (BrresTarget){ chosen, entry } : brres_item_as_target (chosen);
}

static BrresEdit *make_edit (const BrresSnapshot *snapshot, Choice choice) {
  static const char *const formats[] = { "I4", "I8", "IA4", "IA8", "RGB565", "RGB5A3", "C4" };
  static const char *const layers[] = { "0", "1", "2", "3" };
  static const char *const values[] = { "position=3,2,1", "specular=yes", "start=7",  "light0=",
                                        "type=text",      "value=1,2",    "frames=70" };
  static const char *const channels[] = { "translate.x", "material0", "layer0.rotate",
                                          "layer0.texture" };
  BrresTarget target = choose_target (snapshot, choice.item, choice.entry);
  BrresTarget other = choose_target (snapshot, choice.other_item, choice.other_entry);
  BrresRef ref = brres_target_get_ref (target);
  BrresRef sibling =
      brres_target_get_ref (choose_target (snapshot, choice.item, choice.other_entry));
  g_autofree char *name = choice.name % 4 == 0 ? brres_name_to_text (brres_target_get_name (other))
                                               : g_strdup_printf ("N%0*u", choice.name / 8, 1);
  const char *flag = choice.option % 2 ? BRRES_ON : NULL;
  BrresRef file = { snapshot->root->uid, 0 };
  BrresRef group = { target.item->uid, 0 };
  BrresEdit *edit;
  switch (choice.verb % 18) {
  case 0:
    return brres_edit_new (&brres_remove_edit, ref, NULL);
  case 1:
    return brres_edit_new (&brres_duplicate_edit, ref, "name", name, NULL);
  case 2:
    return brres_edit_new (&brres_repair_edit, file, "rebuild", flag, NULL);
  case 3:
    edit = brres_edit_new (&brres_add_bone_edit, group, "name", name, NULL);
    brres_edit_add_entry (edit, "parent", ref);
    return edit;
  case 4:
    return brres_edit_new (&brres_remove_bone_edit, ref, "drop-tracks", flag, NULL);
  case 5:
    edit = brres_edit_new (&brres_move_bone_edit, ref, "keep-local", flag, NULL);
    brres_edit_add_entry (edit, "parent", sibling);
    return edit;
  case 6:
    return brres_edit_new (&brres_set_edit, ref, "values", flag ? "scale=2,1,0" : "visible=no",
                           NULL);
  case 7:
    return brres_edit_new (&brres_sort_bones_edit, group, NULL);
  case 8:
    return brres_edit_new (&brres_set_layer_edit, ref, "layer", layers[choice.option % 4],
                           "texture", name, NULL);
  case 9:
    return brres_edit_new (&brres_merge_textures_edit, file, NULL);
  case 10:
    return brres_edit_new (&brres_convert_edit, ref, "format",
                           formats[choice.option % G_N_ELEMENTS (formats)], NULL);
  case 14:
    return brres_edit_new (&brres_add_edit, group, "name", name, NULL);
  case 15:
    return brres_edit_new (&brres_add_user_data_edit, ref, "name", name, NULL);
  case 16:
    return brres_edit_new (&brres_set_edit, ref, "values",
                           values[choice.option % G_N_ELEMENTS (values)], NULL);
  case 17:
    return brres_edit_new (&brres_key_edit, ref, "channel",
                           channels[choice.option % G_N_ELEMENTS (channels)], "frame",
                           layers[choice.spare % 4], "value", "102030", NULL);
  default:
    return brres_edit_new (&brres_rename_edit, ref, "name", name, "alone",
                           choice.option % 5 == 1 ? BRRES_ON : NULL, "adopt",
                           choice.option % 5 == 2 ? BRRES_ON : NULL, "undecided",
                           choice.option % 5 == 3 ? "follow" : NULL, NULL);
  }
}

static gboolean try_edit (BrresWorkspace *workspace, const BrresSnapshot *snapshot, Choice choice) {
  g_autoptr (BrresPlan) plan = brres_plan_new (brres_workspace_get_snapshots (workspace), NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresEdit) edit = make_edit (snapshot, choice);
  plan->consents = BRRES_CONSENT_FORCE | BRRES_CONSENT_RENUMBER;
  gboolean planned = brres_edit_choose_and_plan (edit, plan, &error);
  g_assert_true (planned == (error == NULL));
  if (!planned || brres_plan_is_empty (plan))
    return FALSE;
  brres_plan_finish (plan);
  g_assert_true (brres_workspace_apply (workspace, plan));
  return TRUE;
}

/* NULL if it is refused, as it must be where structures overlap and an edit would break one. */
static GBytes *save (const BrresDocument *document) {
  g_autoptr (GError) error = NULL;
  GBytes *bytes = brres_snapshot_encode (document->snapshot, document->home.packing, NULL, &error);
  if (!bytes)
    g_assert_error (error, BRRES_ERROR, BRRES_ERROR_UNSOUND);
  return bytes;
}

static void require_saved_as (const BrresDocument *document, GBytes *wanted) {
  g_autoptr (GBytes) bytes = save (document);
  g_assert_true (bytes == wanted || (bytes && wanted && g_bytes_equal (bytes, wanted)));
}

static gboolean has_errors (const BrresSnapshot *snapshot) {
  guint counts[BRRES_N_PROBLEM_CODES];
  return brres_snapshot_count_faults (snapshot, counts) > 0;
}

static void require_read_back (const BrresSnapshot *snapshot, GBytes *bytes) {
  g_autoptr (BrresSnapshot) again = fuzz_open (bytes);
  g_autofree char *meant = describe_contents (snapshot);
  g_autofree char *got = describe_contents (again);
  g_assert_cmpstr (meant, ==, got);
}

void fuzz_edits (GBytes *input, int variant G_GNUC_UNUSED) {
  BrresSpan span = brres_span_of (input);
  if (span.size <= FUZZ_N_CHOICES)
    return;
  Choice choices[FUZZ_N_CHOICES / sizeof (Choice)];
  memcpy (choices, span.data + span.size - sizeof choices, sizeof choices);
  g_autoptr (GBytes) file = g_bytes_new (span.data, span.size - sizeof choices);
  g_autoptr (BrresPart) root = brres_part_read (file, NULL, NULL);
  g_autoptr (BrresWorkspace) workspace = brres_workspace_new ();
  BrresDocument *document = brres_document_new (root, "input");
  brres_workspace_add (workspace, document);
  require_saved_as (document, file);
  gboolean was_sound = !has_errors (document->snapshot);

  guint n_steps = 0;
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    n_steps += try_edit (workspace, document->snapshot, choices[i]);
  if (n_steps == 0)
    return;
  g_autoptr (GBytes) edited = save (document);
  if (edited && was_sound)
    require_read_back (document->snapshot, edited);

  for (guint i = 0; i < n_steps; i++)
    brres_workspace_undo (workspace);
  g_assert_false (brres_document_is_modified (document));
  require_saved_as (document, file);
  for (guint i = 0; i < n_steps; i++)
    brres_workspace_redo (workspace);
  require_saved_as (document, edited);
}
