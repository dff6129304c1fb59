/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives a subfile, a file or a member the contents of another file. It keeps its name and place. */

#include "format/container/arc.h"
#include "model/edit-types.h"
#include "model/edit/entries/insert.h"

#include <glib/gi18n.h>

static void take_place_of (BrresPart *part, const BrresPart *old) {
  part->uid = old->uid;
  part->name = old->name;
  part->member_header = old->member_header ? g_bytes_ref (old->member_header) : NULL;
  if (old->packing.n_codecs > 0 && part->packing.n_codecs == 0) {
    part->packing = old->packing;
    part->repacked = TRUE;
  }
}

static gboolean plan_replace (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                              GError **error) {
  const char *path = brres_edit_require_source (edit, error);
  if (!path)
    return FALSE;
  g_autofree char *what = brres_target_describe (target);
  g_autofree char *file = g_filename_display_basename (path);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Replace %s with %s"), what, file);
  const BrresItem *old = brres_target_get_part (target);
  g_autoptr (BrresSource) source = brres_source_open (path, plan->progress, error);
  BrresPart *part = source ? brres_source_import (source, plan, old->parent, error) : NULL;
  if (!part)
    return FALSE;
  take_place_of (part, old->part);
  if (part->member_header && brres_arc_member_redirect (part) >= 0) {
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("It no longer takes its data from member %d"),
                    brres_arc_member_redirect (part));
    brres_arc_member_clear_redirect (part);
  }
  brres_subfile_set_own_name (part, 0, brres_target_get_name (target));
  brres_part_replace_child (brres_plan_draft (plan, old->parent), old->position, part);
  plan->result = brres_target_get_ref (target);
  brres_plan_advance_and_warn (plan);
  return TRUE;
}

static gboolean is_file (const BrresEdit *edit, BrresTarget target) {
  return brres_is_entry (edit, target) && brres_target_get_part (target);
}

const BrresEditType brres_replace_edit = {
  .verb = "replace",
  .summary = N_ ("Replace a texture, a subfile, a file or a member"),
  .target = { "PATH", BRRES_WANT_ENTRY, .nouns = N_ ("subfiles, files and members") },
  .parameters = BRRES_PARAMETERS (&brres_from_parameter),
  .takes = is_file,
  .is_allowed = brres_can_replace,
  .plan = plan_replace,
};
