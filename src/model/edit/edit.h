/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An edit is a value: a type, a target and arguments. The type is one declaration, in a file of its
 * own, from which come its command, its help, its line in the history, whether its action is
 * enabled, and the questions that the window asks about it.
 *
 * The build lists the types in "model/edit-types.h": the file add-bone.c declares
 * brres_add_bone_edit. docs/contributing.md shows how to add one. */

#pragma once

#include "model/edit/plan.h"
#include "model/edit/value.h"
#include "model/snapshot/path.h"

typedef struct BrresEdit BrresEdit;

typedef enum {
  BRRES_PARAMETER_VALUE, /* within the parameter's range */
  BRRES_PARAMETER_FLAG,
  BRRES_PARAMETER_NAME,  /* the name of an entry, as typed */
  BRRES_PARAMETER_FILE,  /* a file or a folder on disk */
  BRRES_PARAMETER_ENTRY, /* another entry of the target's file */
} BrresParameterKind;

typedef struct {
  const char *name; /* of its option, and of its argument in an edit */
  BrresParameterKind kind;
  const char *placeholder; /* in the usage, such as BONE; NULL for a flag or a short choice */
  const char *help;        /* to be translated */
  BrresValueRange range;
  gboolean is_operand; /* it follows the target, without an option's name */
  gboolean is_required;
  gboolean repeats;

  /* For a parameter that overcomes a refusal. The window asks `question`, and offers `button` or
   * the labels of the choices. Both are to be translated. */
  struct {
    BrresError refusal;
    const char *question, *button;
  } answer;
} BrresParameter;

/* A list of pointers to parameters. */
#define BRRES_PARAMETERS(...)                                                                      \
  (const BrresParameter *const[]) {                                                                \
    __VA_ARGS__, NULL                                                                              \
  }

/* Every edit takes --force without listing it. */
extern const BrresParameter brres_force_parameter;
extern const BrresParameter brres_renumber_parameter;
/* The operand "name", for an edit that gives a name. */
extern const BrresParameter brres_name_parameter;

typedef struct {
  /* Several types may share a verb, such as `add`. The general one has the summary and spells the
   * target, and each special one stands in for it wherever it takes the target. */
  const char *verb;
  gboolean is_special;
  const char *summary; /* to be translated; NULL keeps a verb off the command line */
  struct {
    const char *placeholder; /* in brackets if it may be left out; NULL for the whole file */
    BrresWanted wanted;
    const char *nouns; /* what it takes, such as "bones"; to be translated */
    /* For an edit that makes its target if need be: where the path names no entry yet, its last
     * part becomes this argument, and the target is the group that the rest names. Or NULL. */
    const BrresParameter *new_name;
  } target;
  const BrresParameter *const *parameters; /* or NULL */

  /* Whether the edit is meant for such a target; NULL for any. `edit` may lack arguments. */
  gboolean (*takes) (const BrresEdit *edit, BrresTarget target);
  /* Whether this one can take it, whatever the arguments; NULL if the planner finds that out. */
  gboolean (*is_allowed) (BrresTarget target, GError **error);
  /* Adds to the plan and advances it, or refuses. The arguments are within their ranges. `edit` is
   * a copy, which becomes the history's line, so the planner fills in what it chooses itself. */
  gboolean (*plan) (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error);
  gboolean is_composite; /* it only plans other edits, and the history has those */

  /* What the window offers when the edit is refused for the harm that it would do; or NULLs. */
  struct {
    const char *button; /* to be translated */
    BrresEdit *(*make) (const BrresEdit *refused);
  } harmless;
} BrresEditType;

typedef struct {
  const char *name; /* interned */
  char *text;       /* as typed; "" for a flag; NULL if `entry` is set */
  BrresRef entry;
} BrresArgument;

struct BrresEdit {
  const BrresEditType *type;
  BrresRef target;
  char *new_folder;      /* for an add, a folder to make in the target first; or NULL */
  GArray *arguments;     /* BrresArgument */
  BrresSnapshot *source; /* owned; what to read in place of the file "from"; or NULL */
};

/* The text of a flag that is given. */
#define BRRES_ON ""

/* Names and texts of arguments follow in pairs, up to a NULL name; a NULL text is passed over. The
 * edit copies every string, and the caller owns it. */
BrresEdit *brres_edit_new (const BrresEditType *type, BrresRef target, ...) G_GNUC_NULL_TERMINATED;
BrresEdit *brres_edit_copy (const BrresEdit *edit);
void brres_edit_free (BrresEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresEdit, brres_edit_free)
/* An array that owns its BrresEdit elements. */
GPtrArray *brres_edits_new (void);

/* Replaces any arguments of that name; with NULL, removes them. */
void brres_edit_set (BrresEdit *edit, const char *name, const char *text);
/* These add one more. */
void brres_edit_add_text (BrresEdit *edit, const char *name, const char *text);
void brres_edit_add_entry (BrresEdit *edit, const char *name, BrresRef entry);

/* Steps through the arguments of one name, from `previous` = NULL on; NULL after the last. What
 * these give lasts until the edit's arguments change. */
const BrresArgument *brres_edit_next (const BrresEdit *edit, const char *name,
                                      const BrresArgument *previous);
gboolean brres_edit_has (const BrresEdit *edit, const char *name);
/* These give NULL or zeros for an argument that is not there. */
const char *brres_edit_get_text (const BrresEdit *edit, const char *name);
BrresRef brres_edit_get_entry (const BrresEdit *edit, const char *name);
BrresValue brres_edit_get_value (const BrresEdit *edit, const char *name);

/* The type's parameters and then --force; NULL past the last. */
const BrresParameter *brres_edit_type_get_parameter (const BrresEditType *type, guint n);
const BrresParameter *brres_edit_type_find_parameter (const BrresEditType *type, const char *name);
/* The parameter that overcomes `error`, or NULL. */
const BrresParameter *brres_edit_type_find_answer (const BrresEditType *type, const GError *error);

/* The edit's target in `snapshots`; a file in a folder becomes its entry where the type wants one.
 * The item is NULL if it is gone. */
BrresTarget brres_edit_resolve (const BrresEdit *edit, const GPtrArray *snapshots);
/* Whether the edit is meant for `target`, and that can take it. */
gboolean brres_edit_is_allowed (const BrresEdit *edit, BrresTarget target, GError **error);

/* Adds the edit to a plan, with its line for the history, or refuses with a reason. After a
 * refusal, drop the plan. The other half of a pair that differs gets the same edit. */
gboolean brres_edit_plan (const BrresEdit *edit, BrresPlan *plan, GError **error);

/* The edit as a line of a batch script for `file`, which holds its target. Short paths take a
 * search of the whole file. The caller frees the line. */
char *brres_edit_to_line (const BrresEdit *edit, const BrresSnapshot *file,
                          gboolean has_short_paths);
