/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits spelt as words, as the command line and batch scripts take them. */

#pragma once

#include "model/plan.h"

typedef struct BrresCommand BrresCommand;

typedef struct {
  const char *name;
  const char *operands; /* for the usage line; one in brackets is optional */
  const char *summary;  /* to be translated */
  const char *options;  /* the long names of those that it takes, between spaces */
  gboolean (*run) (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                   GError **error);
} BrresVerb;

/* Ends with one that has no name. */
extern const BrresVerb brres_verbs[];
const BrresVerb *brres_verb_find (const char *name);

struct BrresCommand {
  const BrresVerb *verb;
  const char *const *operands;
  const char *folder; /* that relative file names count from; NULL for the current one */
  char *from, *undecided;
  gboolean alone, adopt, rebuild;
};

void brres_command_clear (BrresCommand *command);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresCommand, brres_command_clear)

/* Lets `context` fill in the options of the command's verb. */
void brres_command_add_options (BrresCommand *command, GOptionContext *context);

/* Adds the command to `plan`, as an edit of the file whose root part is `file`. */
gboolean brres_command_run (const BrresCommand *command, BrresPlan *plan, BrresUid file,
                            GError **error);

/* Whether `count` operands suit a usage such as "FILE [GROUP]" or "FILE...". */
gboolean brres_usage_allows (const char *usage, guint count);
