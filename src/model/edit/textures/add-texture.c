/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds a .tex0 or a .plt0 file to a BRRES. A texture brings its palette along, and layers that
 * name it already follow. */

#include "base/name.h"
#include "format/gx/texels/encode.h"
#include "model/edit-types.h"
#include "model/edit/textures/encoder.h"
#include "model/edit/textures/follow.h"

#include <glib/gi18n.h>

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return brres_part_is_folder (target.item->part) &&
         (brres_edit_brings (edit, BRRES_TEX0) || brres_edit_brings (edit, BRRES_PLT0));
}

/* Whether the BRRES has the palette already, under the same name and with the same colours, as it
 * does once that has come along with its texture. */
static gboolean has_palette_already (const BrresEdit *edit, const BrresItem *holder) {
  g_autoptr (BrresSource) source =
      brres_source_open (brres_edit_get_text (edit, "from"), NULL, NULL);
  const BrresPart *offered = source ? brres_source_get_subfile (source) : NULL;
  if (!offered)
    return FALSE;
  g_autofree char *text = brres_edit_has (edit, "name")
                              ? g_strdup (brres_edit_get_text (edit, "name"))
                              : brres_source_suggest_name (source, holder);
  g_autofree char *name = brres_name_from_text (text, NULL);
  g_autoptr (BrresTextureFinder) finder = brres_texture_finder_new (NULL, NULL);
  const BrresItem *present =
      name ? brres_texture_finder_find_palette_named (finder, holder, brres_name_intern (name, -1))
           : NULL;
  return present && brres_palettes_equal (present->part, offered);
}

static gboolean plan_add_texture (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                  GError **error) {
  if (brres_edit_brings (edit, BRRES_PLT0) && has_palette_already (edit, target.item)) {
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("That palette is there already"));
    return TRUE;
  }
  return brres_add_edit.plan (plan, edit, target, error) &&
         brres_follow_with_source (plan, plan->result, brres_edit_get_text (edit, "from"), TRUE,
                                   error) &&
         brres_follow_with_frames (plan, plan->result, error);
}

const BrresEditType brres_add_texture_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("folders of textures") },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter, &brres_from_parameter),
  .takes = takes,
  .is_allowed = brres_can_add,
  .plan = plan_add_texture,
};
