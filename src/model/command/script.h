/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A batch script while it is being planned. Private to this folder.
 *
 * Each edit makes a new version of its whole file. So that a long script does not take time in
 * proportion to its length times the file's size, a run of lines that do not depend on each other
 * makes only one version. The result is always what the lines give one by one. */

#pragma once

#include "model/command/command.h"

typedef struct {
  GStrv words;
  guint number;
} BrresScriptLine;

/* It owns nothing. */
typedef struct {
  BrresPlan *plan;
  BrresRef file;
  const char *folder;  /* from which file names count */
  const GArray *lines; /* BrresScriptLine, without comments */
  guint next;          /* the first of them that has yet to be planned */
} BrresScript;

/* Whether there is a line that far past the next one, and it has this verb. */
gboolean brres_script_has_verb (const BrresScript *script, guint ahead, const char *verb);
/* Whether that line may name an entry by its position, as in Textures/@3. */
gboolean brres_script_may_use_index (const BrresScript *script, guint ahead);
/* The edit that this line spells for the present version, which the caller owns; NULL if none. */
BrresEdit *brres_script_peek (const BrresScript *script, guint ahead);
/* Plans the next line by itself. */
gboolean brres_script_plan_line (BrresScript *script, GError **error);

/* Plans the lines from the next on that add subfiles; it may be none. */
void brres_script_plan_additions (BrresScript *script);
/* Plans the run that starts at the next line, or at least that line. */
gboolean brres_script_plan_run (BrresScript *script, GError **error);

/* A state of a plan to go back to. It owns the versions and the bindings. */
typedef struct {
  BrresPlan *plan;
  GPtrArray *versions;
  BrresBindings *bindings;
  guint n_lines, n_commands;
  BrresRef result;
} BrresPlanMark;

BrresPlanMark brres_plan_mark (BrresPlan *plan);
void brres_plan_mark_clear (BrresPlanMark *mark);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresPlanMark, brres_plan_mark_clear)

/* Takes back the changes to the files since the mark, but not what the plan has said of them. */
void brres_plan_mark_restore_files (const BrresPlanMark *mark);
/* Takes back everything since the mark, even an edit that was refused. */
void brres_plan_mark_restore (const BrresPlanMark *mark);
