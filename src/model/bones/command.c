/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/command.h"
#include "model/edit.h"

const BrresVerb brres_bone_verbs[] = { { 0 } };

void brres_bone_options_list (BrresBoneOptions *options G_GNUC_UNUSED,
                              GArray *entries G_GNUC_UNUSED) {
}

void brres_bone_options_clear (BrresBoneOptions *options) {
  g_clear_pointer (&options->parent, g_free);
}

gboolean brres_command_add_bone (const BrresCommand *command, BrresPlan *plan,
                                 const BrresItem *bones, GError **error) {
  return brres_edit_add (plan, bones->uid, NULL, command->operands[1], NULL, error);
}

gboolean brres_command_remove_bone (const BrresCommand *command G_GNUC_UNUSED, BrresPlan *plan,
                                    BrresRef ref, GError **error) {
  return brres_edit_remove (plan, ref, error);
}
