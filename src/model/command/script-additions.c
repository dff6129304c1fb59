/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plans a script's new subfiles, each against the files as they were before the first. While a line
 * only adds subfiles that no later line can depend on, these are set aside. At the end of the run
 * they all go into their folders at once. */

#include "base/system/folder.h"
#include "model/command/script.h"
#include "model/edit-types.h"
#include "model/edit/entries/folder.h"
#include "model/edit/run.h"
#include "model/games/games.h"

typedef struct {
  GArray *additions;             /* BrresAddition, for the folders as they were before the run */
  const BrresBindings *bindings; /* from before the run */
  GHashTable *names_in_use;      /* by references, and by the additions of earlier lines */
} Run;

/* Whether a later line could come out otherwise for seeing it. */
static gboolean has_influence (const Run *run, const BrresItem *added, const BrresPart *folder) {
  BrresType type = added->part->type;
  if (type == BRRES_MDL0 || type == BRRES_PAT0) /* they follow new textures */
    return TRUE;
  if (g_hash_table_contains (run->names_in_use, added->name))
    return TRUE;
  /* A new subfile takes the version of the first of its type. */
  if (added->position == 0 &&
      (folder->children->len == 0 || brres_part_child (folder, 0)->version != added->part->version))
    return TRUE;
  if (type == BRRES_PLT0) /* it goes with the texture of its name */
    return brres_bindings_get_bearers (run->bindings, BRRES_NAMES_TEXTURE, added->name) != NULL;
  /* A new texture takes the format of a neighbour in its series. */
  return type == BRRES_TEX0 &&
         brres_games_find_neighbour (&(GPtrArray){ (gpointer *) &added, 1 }, added->name, 0, 0);
}

static gboolean set_aside (Run *run, const BrresItem *folder, const BrresItem *added) {
  BrresType type = brres_type_of_folder (folder->name);
  if (type == BRRES_N_TYPES || !brres_part_is (added->part, type) ||
      has_influence (run, added, folder->part) ||
      !brres_additions_leave_room (run->additions, folder))
    return FALSE;
  BrresAddition addition = { folder, brres_part_ref (added->part), added->name,
                             brres_target_get_ref (brres_item_as_target (added)).entry };
  g_array_append_val (run->additions, addition);
  return TRUE;
}

/* Whether `after` differs from the part of `before` only by what can be set aside. */
static gboolean gather (Run *run, const BrresItem *before, const BrresItem *after) {
  const BrresPart *old = before->part;
  if (old == after->part)
    return TRUE;
  if (old->kind == BRRES_PART_SUBFILE || old->kind == BRRES_PART_LIST)
    return FALSE;
  guint n_kept = 0;
  for (guint i = 0; i < after->part->children->len; i++) {
    const BrresPart *child = brres_part_child (after->part, i);
    if (n_kept < old->children->len && child == brres_part_child (old, n_kept)) {
      n_kept++;
      continue;
    }
    const BrresItem *was = brres_snapshot_find (before->snapshot, child->uid);
    const BrresItem *is = brres_snapshot_find (after->snapshot, child->uid);
    if (was ? was->position != n_kept++ || !gather (run, was, is)
            : old->kind != BRRES_PART_FOLDER || !set_aside (run, before, is))
      return FALSE;
  }
  return n_kept == old->children->len;
}

/* Moves what the line since `mark` has added from the plan's files to the run, if it can. */
static gboolean take_additions (Run *run, const BrresPlanMark *mark) {
  guint first = run->additions->len;
  for (guint i = 0; i < mark->versions->len; i++) {
    const BrresSnapshot *before = mark->versions->pdata[i];
    const BrresSnapshot *after = mark->plan->after->pdata[i];
    if (!gather (run, before->items, after->items)) {
      g_array_set_size (run->additions, first);
      return FALSE;
    }
  }
  for (guint i = first; i < run->additions->len; i++)
    g_hash_table_add (run->names_in_use,
                      (gpointer) g_array_index (run->additions, BrresAddition, i).name);
  brres_plan_mark_restore_files (mark);
  return TRUE;
}

static gboolean adds_subfile (const BrresEditType *type) {
  return type == &brres_add_image_edit || type == &brres_add_texture_edit ||
         type == &brres_add_animation_edit || type == &brres_add_edit;
}

/* The edit of that line if it may add a subfile, or NULL. A line may have to be planned twice, so
 * its data must not come from a pipe. */
static BrresEdit *peek_addition (const BrresScript *script, guint ahead) {
  if (!brres_script_has_verb (script, ahead, brres_add_edit.verb))
    return NULL;
  g_autoptr (BrresEdit) edit = brres_script_peek (script, ahead);
  if (!edit || !adds_subfile (edit->type))
    return NULL;
  const char *path = brres_edit_get_text (edit, "from");
  return !path || brres_disk_is_file (path) ? g_steal_pointer (&edit) : NULL;
}

/* Whether the run goes on. If not, the line may still be the next. */
static gboolean try_line (Run *run, BrresScript *script) {
  g_autoptr (BrresEdit) edit = peek_addition (script, 0);
  if (!edit)
    return FALSE;
  g_auto (BrresPlanMark) mark = brres_plan_mark (script->plan);
  gboolean is_planned = brres_edit_plan (edit, script->plan, NULL);
  gboolean goes_on = is_planned && take_additions (run, &mark);
  gboolean saw_everything = run->additions->len == 0;
  if (goes_on || (is_planned && saw_everything))
    script->next++;
  else
    brres_plan_mark_restore (&mark);
  return goes_on;
}

void brres_script_plan_additions (BrresScript *script) {
  g_autoptr (BrresEdit) second = peek_addition (script, 1);
  if (!second)
    return;
  g_autoptr (GArray) additions = brres_additions_new ();
  g_autoptr (GHashTable) names_in_use = brres_plan_list_image_names (script->plan);
  g_autoptr (BrresBindings) bindings = brres_bindings_ref (brres_plan_get_bindings (script->plan));
  while (try_line (&(Run){ additions, bindings, names_in_use }, script))
    continue;
  brres_plan_add_all (script->plan, additions);
  brres_plan_advance (script->plan);
}
