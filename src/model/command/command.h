/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits spelt as words, as the command line and batch scripts take them. */

#pragma once

#include "model/command/bones.h"
#include "model/command/textures.h"

/* NULL past the last. */
const BrresVerb *brres_verb_get (guint n);
const BrresVerb *brres_verb_find (const char *name);

struct BrresCommand {
  const BrresVerb *verb;
  const char *const *operands;
  const char *folder; /* that relative file names count from; NULL for the current one */
  char *from, *undecided;
  gboolean alone, adopt, rebuild, force;
  BrresBoneOptions bones;
  BrresTextureOptions textures;
};

void brres_command_clear (BrresCommand *command);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresCommand, brres_command_clear)

/* Lets `context` fill in the options of the command's verb. */
void brres_command_add_options (BrresCommand *command, GOptionContext *context);

/* Adds the command to `plan`, as an edit of the file whose root part is `file`. */
gboolean brres_command_run (const BrresCommand *command, BrresPlan *plan, BrresUid file,
                            GError **error);

/* What the verb "batch" runs. */
gboolean brres_command_run_script (const BrresCommand *command, BrresPlan *plan,
                                   const BrresSnapshot *file, GError **error);

/* Whether `count` operands suit a usage such as "FILE [GROUP]" or "FILE...". */
gboolean brres_usage_allows (const char *usage, guint count);

/* A file that the command names, from the folder that it counts from. */
char *brres_command_locate_file (const BrresCommand *command, const char *name);
