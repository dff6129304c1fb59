/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits spelt as words, as the command line and batch scripts take them. */

#pragma once

#include "model/command/verbs.h"

/* The options of one verb, while they are parsed. */
typedef struct BrresCommand BrresCommand;

/* Adds the options of every type of the verb to `context`, which must not be parsed once the
 * command is freed. File names count from `folder`, or with NULL from the current one. The caller
 * owns the command, and `folder` has to outlast it. */
BrresCommand *brres_command_new (const BrresEditType *verb, GOptionContext *context,
                                 const char *folder);
void brres_command_free (BrresCommand *command);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresCommand, brres_command_free)

/* After parsing, the edit that the options and these operands spell for `file`, which the caller
 * owns; NULL if a path names nothing. */
BrresEdit *brres_command_get_edit (const BrresCommand *command, const char *const *operands,
                                   const BrresSnapshot *file, GError **error);
/* After parsing, whether the flag of this name was given. */
gboolean brres_command_has_flag (const BrresCommand *command, const char *name);
/* After parsing, whether any of the verb's own options was given. */
gboolean brres_command_has_arguments (const BrresCommand *command);

/* The edit that the words of one line spell, from the verb on. */
BrresEdit *brres_command_parse (GStrv words, const char *folder, const BrresSnapshot *file,
                                GError **error);

/* Parses the options among `words`, whose first is the verb, and returns the operands, which the
 * caller frees. */
GStrv brres_command_parse_options (GOptionContext *context, GStrv words, GError **error);
/* Whether `count` operands suit a usage such as "FILE [GROUP]" or "FILE...". */
gboolean brres_usage_allows (const char *usage, guint count);

/* How to overcome a refusal of the verb, such as "To go ahead anyway, add --force"; or NULL. The
 * caller frees it. */
char *brres_command_explain_answer (const GError *error);
