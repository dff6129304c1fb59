/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies a subfile, a file, a member or a name of a scratch group. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/entries/folder.h"
#include "model/edit/entries/insert.h"
#include "model/edit/run.h"

#include <glib/gi18n.h>

typedef struct {
  BrresPlan *plan;
  GArray *waiting; /* in a run, the copies wait here so that each tree is built once; else NULL */
} Copying;

static gboolean put_copy (const Copying *copying, BrresTarget target, const char *name) {
  const BrresItem *holder = target.entry ? target.item : target.item->parent;
  const BrresItem *original = brres_target_get_part (target);
  if (!copying->waiting) {
    brres_plan_insert (copying->plan, holder, name,
                       original ? brres_part_clone (original->part) : NULL);
    return TRUE;
  }
  if (!original || !brres_additions_leave_room (copying->waiting, holder))
    return FALSE;
  BrresAddition addition = { holder, brres_part_clone (original->part), name, brres_uid_new (1) };
  addition.part->name = name;
  brres_subfile_set_own_name (addition.part, 0, name);
  g_array_append_val (copying->waiting, addition);
  copying->plan->result = (BrresRef){ holder->uid, addition.entry };
  return TRUE;
}

static gboolean copy_palette (const Copying *copying, BrresTarget texture, const char *text,
                              GError **error) {
  BrresTarget palette = brres_texture_find_palette (texture);
  if (!palette.item || !brres_texture_is_paletted (brres_target_get_part (texture)->part))
    return TRUE;
  const char *name = brres_can_duplicate (palette, error)
                         ? brres_edit_check_name (BRRES_EDIT_DUPLICATE, palette, text, error)
                         : NULL;
  if (!name)
    return FALSE;
  brres_plan_say (copying->plan, BRRES_LINE_FOLLOW, _ ("Duplicates its palette too"));
  return put_copy (copying, palette, name);
}

static gboolean copy_one (const Copying *copying, BrresTarget target, const char *text,
                          GError **error) {
  const char *name = brres_edit_check_name (BRRES_EDIT_DUPLICATE, target, text, error);
  if (!name)
    return FALSE;
  g_autofree char *what = brres_target_describe (target);
  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (copying->plan, BRRES_LINE_CHANGE, _ ("Duplicate %s as “%s”"), what, shown);
  return copy_palette (copying, target, text, error) && put_copy (copying, target, name);
}

static gboolean plan_duplicate (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                GError **error) {
  const char *text = brres_edit_get_name_or_suggest (edit, target);
  if (!copy_one (&(Copying){ plan, NULL }, target, text, error))
    return FALSE;
  brres_plan_advance_and_warn (plan);
  return TRUE;
}

const BrresEditType brres_duplicate_edit = {
  .verb = "duplicate",
  .summary = N_ ("Copy an entry, a subfile, a file or a member"),
  .target = { "PATH", BRRES_WANT_ENTRY, .nouns = N_ ("entries, subfiles and members") },
  .parameters = BRRES_PARAMETERS (&brres_new_name_parameter),
  .takes = brres_is_entry,
  .is_allowed = brres_can_duplicate,
  .plan = plan_duplicate,
};

static gboolean may_join (const BrresEdit *edit, BrresTarget target, GHashTable *involved) {
  return edit->type == &brres_duplicate_edit && target.entry &&
         target.item->part->kind == BRRES_PART_FOLDER &&
         !g_hash_table_contains (involved, brres_target_get_name (target)) &&
         brres_run_involve_new_name (edit, involved);
}

static gboolean plan_run (BrresPlan *plan, const GPtrArray *edits) {
  g_autoptr (GArray) waiting = brres_additions_new ();
  for (guint i = 0; i < edits->len; i++) {
    const BrresEdit *edit = edits->pdata[i];
    if (!copy_one (&(Copying){ plan, waiting }, brres_edit_resolve (edit, plan->after),
                   brres_edit_get_text (edit, "name"), NULL))
      return FALSE;
  }
  brres_plan_add_all (plan, waiting);
  brres_plan_advance_and_warn (plan);
  return TRUE;
}

const BrresRunType brres_duplicate_run = { "duplicate", TRUE, may_join, plan_run };
