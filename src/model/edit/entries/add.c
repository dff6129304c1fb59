/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds a file to a container, a BRRES or a folder, or a name to a scratch group. A subfile goes to
 * the folder of its kind. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/entries/insert.h"

#include <glib/gi18n.h>

/* A U8 whose files all lie in a folder named "." takes new ones there. */
static const BrresItem *skip_dot (const BrresItem *holder) {
  const BrresPart *part = holder->part;
  const BrresPart *only =
      part->kind == BRRES_PART_U8 && part->children->len == 1 ? brres_part_child (part, 0) : NULL;
  return only && only->kind == BRRES_PART_DIRECTORY && strcmp (only->name, ".") == 0
             ? brres_snapshot_find (holder->snapshot, only->uid)
             : holder;
}

static const BrresItem *find_destination (BrresPlan *plan, const BrresItem *holder,
                                          const char *folder, const BrresSource *source,
                                          GError **error) {
  const BrresPart *subfile = source ? brres_source_get_subfile (source) : NULL;
  if (!folder && subfile && subfile->type < BRRES_N_TYPES &&
      holder->part->kind == BRRES_PART_ARCHIVE)
    folder = brres_types[subfile->type].folder;
  return folder ? brres_plan_require_folder (plan, skip_dot (holder), folder, error)
                : skip_dot (holder);
}

gboolean brres_edit_add_source (BrresPlan *plan, BrresEdit *edit, const BrresItem *holder,
                                const BrresSource *source, BrresTarget original, GError **error) {
  guint first_line = plan->lines->len;
  BrresTarget target = { find_destination (plan, holder, edit->new_folder, source, error), 0 };
  if (target.item && original.item)
    brres_edit_get_name_for_copy (edit, target.item, original);
  const char *name = target.item ? brres_edit_check_name (BRRES_EDIT_ADD, target,
                                                          brres_edit_get_text (edit, "name"), error)
                                 : NULL;
  if (!name)
    return FALSE;
  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *where = brres_plan_locate (plan, target);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Add “%s” to %s"), shown, where);
  brres_plan_move_line (plan, plan->lines->len - 1, first_line);
  BrresPart *part = source ? brres_source_import (source, plan, target.item, error) : NULL;
  if (source && !part)
    return FALSE;
  brres_plan_insert (plan, target.item, name, part);
  brres_plan_advance_and_warn (plan);
  return TRUE;
}

static gboolean plan_add (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  gboolean is_scratch = target.item->part->kind == BRRES_PART_LIST;
  if (is_scratch && brres_edit_has (edit, "from"))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("A scratch group holds only names"));
  if (is_scratch)
    return brres_edit_add_source (plan, edit, target.item, NULL, (BrresTarget){ 0 }, error);
  const char *path = brres_edit_require_source (edit, error);
  g_autoptr (BrresSource) source = path ? brres_source_open (path, plan->progress, error) : NULL;
  if (!source)
    return FALSE;
  if (!brres_edit_has (edit, "name")) {
    g_autofree char *name = brres_source_suggest_name (source, target.item);
    brres_edit_set (edit, "name", name);
  }
  return brres_edit_add_source (plan, edit, target.item, source, (BrresTarget){ 0 }, error);
}

const BrresEditType brres_add_edit = {
  .verb = "add",
  .summary = N_ ("Add an entry, an image, a subfile, a file or a member"),
  .target = { "GROUP", .wanted = BRRES_WANT_HOLDER },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter, &brres_from_parameter),
  .is_allowed = brres_can_add,
  .plan = plan_add,
};
