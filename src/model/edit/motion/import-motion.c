/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes every animation of a scene file. Those that the model has already are replaced where they
 * are, and the others are added. */

#include "format/exchange/read/read.h"
#include "model/edit-types.h"
#include "model/edit/entries/insert.h"
#include "model/edit/motion/import.h"

#include <glib/gi18n.h>

static gboolean takes (const BrresEdit *edit, BrresTarget target G_GNUC_UNUSED) {
  const char *path = brres_edit_get_text (edit, brres_from_parameter.name);
  return path && brres_path_is_scene (path);
}

static guint count_bone_animations (const BrresItem *archive) {
  const BrresItem *end = archive->snapshot->items + archive->snapshot->n_items;
  guint count = 0;
  for (const BrresItem *item = archive + 1; item < end && item->depth > archive->depth; item++)
    count += !item->is_section && brres_part_is (item->part, BRRES_CHR0);
  return count;
}

/* Of the archives in `place`, the one with most bone animations, or else the model's. Without any,
 * the one that `place` lies in. */
static const BrresItem *choose_archive (const BrresItem *place, const BrresItem *model) {
  const BrresItem *end = place->snapshot->items + place->snapshot->n_items;
  const BrresItem *best = brres_item_get_archive (place);
  guint best_rating = 0;
  for (const BrresItem *item = place; item < end && brres_item_is_within (item, place); item++) {
    if (item->is_section || item->part->kind != BRRES_PART_ARCHIVE)
      continue;
    guint rating = 1 + 2 * count_bone_animations (item) + (item == brres_item_get_archive (model));
    best = rating > best_rating ? item : best;
    best_rating = MAX (rating, best_rating);
  }
  return best ? best : place;
}

static gboolean plan_import_motion (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                    GError **error) {
  g_auto (BrresMotionImport) import = { 0 };
  if (!brres_motion_import_begin (&import, plan, edit, target.item, error))
    return FALSE;
  const BrresItem *model = brres_snapshots_resolve (plan->after, import.model).item;
  plan->result = import.model;
  const BrresItem *home =
      brres_find_home_of_animations (plan->after, model, choose_archive (target.item, model));
  return brres_motion_import_all (&import, (BrresRef){ home->uid, 0 }, error);
}

const BrresEditType brres_import_motion_edit = {
  .verb = "import",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_PART, .nouns = N_ ("files and archives") },
  .parameters = BRRES_PARAMETERS (&brres_from_parameter, &brres_motion_model_parameter,
                                  &brres_tolerance_parameter, &brres_motion_loop_parameter),
  .takes = takes,
  .plan = plan_import_motion,
};
