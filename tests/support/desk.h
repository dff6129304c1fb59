/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A workspace to edit by script. What is asserted about a file is read from its saved bytes. */

#pragma once

#include "harness.h"
#include "model/command/verbs.h"
#include "model/document/save.h"
#include "model/edit/entries/entries.h"
#include "model/edit/workspace.h"
#include "model/snapshot/path.h"

/* The test's current workspace. */
extern BrresWorkspace *desk;

/* Starts a new one with these files, which it stores as "0", "1" and so on. */
#define DESK(...) desk_open ((GBytes *const[]){ __VA_ARGS__, NULL })
void desk_open (GBytes *const *files);
BrresDocument *document_of (guint file);
BrresDocument *open_document (const char *path);

/* The same with these files, which are on disk already. */
#define DESK_OF(...) desk_open_paths (SAMPLE_NAMES (__VA_ARGS__))
void desk_open_paths (const char *const *paths);

/* An edit by the name of its type, such as add_bone, with names and texts of arguments. */
#define EDIT(type, ref, ...)                                                                       \
  ((BrresEdit *) keep (brres_edit_new (&brres_##type##_edit, ref, __VA_ARGS__, NULL),              \
                       (GDestroyNotify) brres_edit_free))
BrresRef whole_file (guint file);

/* An empty plan for the scope of a file, whose companions it reads first. */
BrresPlan *plan_for (guint file);
/* The finished plan for a batch script, or NULL. */
BrresPlan *plan_script (guint file, const char *script, GError **error);
/* Applies a script as one step, and returns the plan's lines. */
const char *edit_in (guint file, const char *script);
#define edit(script) edit_in (0, script)
const char *refusal (const char *script, BrresError code);
#define assert_refused(script, code, part) assert_holds (refusal (script, code), part)

GBytes *saved (guint file);
const BrresSnapshot *snapshot_of (GBytes *bytes);
#define reopened(file) snapshot_of (saved (file))

const BrresItem *item_at (const BrresSnapshot *snapshot, const char *path);
BrresTarget entry_at (const BrresSnapshot *snapshot, const char *path);
/* A subfile as a standalone file, or a member. */
GBytes *extracted (const BrresSnapshot *snapshot, const char *path);

/* These give words between spaces. */
const char *names_of (const BrresGroup *group);
const char *names_at (const BrresSnapshot *snapshot, const char *path);
/* What a subfile's layers, name tables or light sets name. */
const char *references_at (const BrresSnapshot *snapshot, const char *path, BrresRole role);
/* The codes of the errors. */
const char *errors_of (const BrresSnapshot *snapshot);

#define assert_names(file, path, names)                                                            \
  assert_string_equal (names_at (reopened (file), path), names)
#define assert_references(file, path, role, names)                                                 \
  assert_string_equal (references_at (reopened (file), path, BRRES_ROLE_##role), names)
#define assert_sound(file) assert_string_equal (errors_of (reopened (file)), "")
