/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/command/command.h"

#include "model/document/path.h"
#include "model/edit/edit.h"

#include <glib/gi18n.h>

static gboolean parse_rename_flags (const BrresCommand *command, BrresRenameFlags *flags,
                                    GError **error) {
  *flags = (command->alone ? BRRES_RENAME_ALONE : 0) | (command->adopt ? BRRES_RENAME_ADOPT : 0);
  if (g_strcmp0 (command->undecided, "follow") == 0)
    *flags |= BRRES_RENAME_FOLLOW_UNDECIDED;
  else if (g_strcmp0 (command->undecided, "leave") == 0)
    *flags |= BRRES_RENAME_LEAVE_UNDECIDED;
  else if (command->undecided)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("--undecided takes follow or leave"));
  return TRUE;
}

static gboolean find_entry (const BrresCommand *command, const BrresSnapshot *file, BrresRef *ref,
                            GError **error) {
  *ref = brres_target_get_ref (
      brres_path_resolve (file, command->operands[0], BRRES_WANT_ENTRY, error));
  return ref->item != 0;
}

char *brres_command_locate_file (const BrresCommand *command, const char *name) {
  return command->folder ? g_canonicalize_filename (name, command->folder) : g_strdup (name);
}

static BrresSource *open_source (const BrresCommand *command, BrresPlan *plan, GError **error) {
  if (!command->from) {
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("Name the file to take the data from with --from"));
    return NULL;
  }
  g_autofree char *path = brres_command_locate_file (command, command->from);
  return brres_source_open (path, plan->progress, error);
}

static gboolean run_rename (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                            GError **error) {
  BrresRenameFlags flags;
  BrresRef ref;
  return parse_rename_flags (command, &flags, error) && find_entry (command, file, &ref, error) &&
         brres_edit_rename (plan, ref, command->operands[1], flags, error);
}

static gboolean run_substitute (const BrresCommand *command, BrresPlan *plan,
                                const BrresSnapshot *file, GError **error) {
  BrresRenameFlags flags;
  const BrresItem *item =
      brres_path_resolve (file, command->operands[0], BRRES_WANT_GROUP, error).item;
  if (!item || !parse_rename_flags (command, &flags, error))
    return FALSE;
  g_autoptr (GArray) refs = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  for (guint entry = 1; entry < item->group->n_nodes; entry++) {
    BrresRef ref = brres_target_get_ref ((BrresTarget){ item, entry });
    g_array_append_val (refs, ref);
  }
  return brres_edit_replace_in_names (plan, refs, command->operands[1], command->operands[2], flags,
                                      error);
}

static gboolean run_remove (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                            GError **error) {
  BrresRef ref;
  if (!find_entry (command, file, &ref, error))
    return FALSE;
  BrresTarget target = brres_snapshots_resolve (plan->after, ref);
  return brres_target_get_namespace (target) == BRRES_NAMES_BONE
             ? brres_command_remove_bone (command, plan, ref, error)
             : brres_edit_remove (plan, ref, error);
}

static gboolean run_duplicate (const BrresCommand *command, BrresPlan *plan,
                               const BrresSnapshot *file, GError **error) {
  BrresRef ref;
  return find_entry (command, file, &ref, error) &&
         brres_edit_duplicate (plan, ref, command->operands[1], error);
}

static gboolean run_replace (const BrresCommand *command, BrresPlan *plan,
                             const BrresSnapshot *file, GError **error) {
  BrresRef ref;
  g_autoptr (BrresSource) source =
      find_entry (command, file, &ref, error) ? open_source (command, plan, error) : NULL;
  if (source && brres_command_takes_image (command, brres_snapshots_resolve (plan->after, ref).item,
                                           NULL, source))
    return brres_command_replace_image (command, plan, ref, source, error);
  return source && brres_edit_replace (plan, ref, source, error);
}

static gboolean run_add (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                         GError **error) {
  g_autofree char *folder = NULL;
  const BrresItem *holder = brres_path_find_holder (file, command->operands[0], &folder, error);
  if (holder && holder->group && holder->group->kind == BRRES_GROUP_BONES)
    return brres_command_add_bone (command, plan, holder, error);
  if (!holder || !brres_edit_is_allowed (BRRES_EDIT_ADD, (BrresTarget){ holder, 0 }, error))
    return FALSE;
  g_autoptr (BrresSource) source = open_source (command, plan, error);
  if (source && brres_command_takes_image (command, holder, folder, source))
    return brres_command_add_image (command, plan, holder, folder, source, error);
  return source && brres_edit_add (plan, holder->uid, folder, command->operands[1], source, error);
}

static gboolean run_repair (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                            GError **error) {
  const char *path = command->operands[0] ? command->operands[0] : "";
  const BrresItem *within = brres_path_resolve (file, path, BRRES_WANT_ITEM, error).item;
  return within && brres_edit_repair (plan, within->uid, command->rebuild, error);
}

static const BrresVerb verbs[] = {
  { "rename", "PATH NEW", N_ ("Rename an entry, and the references to it"),
    " alone adopt undecided ", run_rename },
  { "substitute", "GROUP FIND REPLACEMENT", N_ ("Find and replace in the names of a group"),
    " alone adopt undecided ", run_substitute },
  { "remove", "PATH", N_ ("Remove a bone, a track, a subfile, a file or a member"),
    BRRES_BONE_REMOVE_OPTIONS, run_remove },
  { "duplicate", "PATH NEW", N_ ("Copy a bone, a subfile, a file or a member"), "", run_duplicate },
  { "add", "GROUP NAME", N_ ("Add a bone, an image, a subfile, a file or a member"),
    " from " BRRES_BONE_ADD_OPTIONS BRRES_IMAGE_OPTIONS, run_add },
  { "replace", "PATH", N_ ("Replace a texture, a subfile, a file or a member"),
    " from " BRRES_IMAGE_OPTIONS, run_replace },
  { "repair", "[PATH]", N_ ("Fix broken trees, names, link lists, counts and sizes"), " rebuild ",
    run_repair },
  { "batch", "SCRIPT", N_ ("Make the edits of a script, one a line; all or nothing"), "",
    brres_command_run_script },
  { 0 },
};

const BrresVerb *brres_verb_get (guint n) {
  const BrresVerb *const tables[] = { verbs, brres_bone_verbs, brres_texture_verbs };
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const BrresVerb *verb = tables[i]; verb->name; verb++)
      if (n-- == 0)
        return verb;
  return NULL;
}

const BrresVerb *brres_verb_find (const char *name) {
  guint n = 0;
  while (brres_verb_get (n) && strcmp (brres_verb_get (n)->name, name) != 0)
    n++;
  return brres_verb_get (n);
}

void brres_command_clear (BrresCommand *command) {
  g_clear_pointer (&command->from, g_free);
  g_clear_pointer (&command->undecided, g_free);
  brres_bone_options_clear (&command->bones);
  brres_texture_options_clear (&command->textures);
}

void brres_command_add_options (BrresCommand *command, GOptionContext *context) {
  const GOptionEntry all[] = {
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &command->from, N_ ("Take the data from this file"),
      "FILE" },
    { "alone", 0, 0, G_OPTION_ARG_NONE, &command->alone, N_ ("Leave references as they are"),
      NULL },
    { "adopt", 0, 0, G_OPTION_ARG_NONE, &command->adopt,
      N_ ("Let dangling references with the new name resolve to it"), NULL },
    { "undecided", 0, 0, G_OPTION_ARG_FILENAME, &command->undecided,
      N_ ("What references that could mean something else do"), "follow|leave" },
    { "rebuild", 0, 0, G_OPTION_ARG_NONE, &command->rebuild,
      N_ ("Also regenerate every sound tree and string pool"), NULL },
    { "force", 0, 0, G_OPTION_ARG_NONE, &command->force,
      N_ ("Go ahead although the edit would break something"), NULL },
  };
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (GOptionEntry));
  g_array_append_vals (options, all, G_N_ELEMENTS (all));
  brres_bone_options_list (&command->bones, options);
  brres_texture_options_list (&command->textures, options);
  for (guint i = 0; i < options->len; i++) {
    const GOptionEntry entries[] = { g_array_index (options, GOptionEntry, i),
                                     G_OPTION_ENTRY_NULL };
    g_autofree char *word = g_strdup_printf (" %s ", entries[0].long_name);
    if (strstr (command->verb->options, word) || entries[0].arg_data == &command->force ||
        entries[0].arg_data == &command->alone)
      g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  }
}

gboolean brres_usage_allows (const char *usage, guint count) {
  g_auto (GStrv) words = g_strsplit (usage, " ", -1);
  guint required = 0;
  for (guint i = 0; words[i]; i++)
    required += words[i][0] != '[';
  return count >= required && (count <= g_strv_length (words) || strstr (usage, "..."));
}

gboolean brres_command_run (const BrresCommand *command, BrresPlan *plan, BrresUid file,
                            GError **error) {
  const BrresItem *root = brres_snapshots_resolve (plan->after, (BrresRef){ file, 0 }).item;
  g_return_val_if_fail (root, FALSE);
  if (!brres_usage_allows (command->verb->operands, g_strv_length ((GStrv) command->operands)))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Usage: %s %s"), command->verb->name,
                       command->verb->operands);
  plan->consents = command->force ? BRRES_CONSENT_FORCE : 0;
  return command->verb->run (command, plan, root->snapshot, error);
}
