/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/command.h"

const BrresVerb brres_texture_verbs[] = { { 0 } };

void brres_texture_options_list (BrresTextureOptions *options G_GNUC_UNUSED,
                                 GArray *entries G_GNUC_UNUSED) {
}

void brres_texture_options_clear (BrresTextureOptions *options) {
  g_clear_pointer (&options->format, g_free);
}

gboolean brres_command_takes_image (const BrresCommand *command,
                                    const BrresItem *holder G_GNUC_UNUSED,
                                    const char *folder G_GNUC_UNUSED,
                                    const BrresSource *source G_GNUC_UNUSED) {
  return command->textures.format != NULL;
}

gboolean brres_command_add_image (const BrresCommand *command, BrresPlan *plan,
                                  const BrresItem *holder, const char *folder,
                                  const BrresSource *source, GError **error) {
  return brres_edit_add (plan, holder->uid, folder, command->operands[1], source, error);
}

gboolean brres_command_replace_image (const BrresCommand *command G_GNUC_UNUSED, BrresPlan *plan,
                                      BrresRef ref, const BrresSource *source, GError **error) {
  return brres_edit_replace (plan, ref, source, error);
}
