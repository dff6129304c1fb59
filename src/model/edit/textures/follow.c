/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/textures/follow.h"

#include "format/brres/mdl0/links.h"
#include "format/brres/tex0/store.h"
#include "model/edit/entries/entries.h"
#include "model/edit/rules.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>

/* Of both TEX0 and PLT0. */
enum {
  OLDEST_VERSION = 1,
  NEWEST_VERSION = 3,
};

BrresTextureFinder *brres_plan_update_finder (BrresPlan *plan, BrresTextureFinder **finder,
                                              GArray *choices) {
  const BrresBindings *bindings = brres_plan_get_bindings (plan);
  if (*finder && !brres_texture_finder_is_for (*finder, bindings))
    g_clear_pointer (finder, brres_texture_finder_free);
  if (!*finder)
    *finder = brres_texture_finder_new (bindings, choices);
  return *finder;
}

gboolean brres_follow_with_layer (BrresPlan *plan, const BrresUse *use, const char *texture,
                                  const char *palette, GError **error) {
  if (!brres_item_require_writable (use->subfile, error))
    return FALSE;
  BrresLayer layer;
  if (!brres_use_get_layer (use, &layer))
    return TRUE;
  BrresPart *model = brres_plan_draft (plan, use->subfile);
  brres_model_set_layer (model,
                         &(BrresLayer){ layer.material, layer.number, layer.at, texture, palette });
  if (texture != layer.texture)
    brres_model_relink (model, BRRES_GROUP_TEXTURE_LINKS);
  if (palette != layer.palette)
    brres_model_relink (model, BRRES_GROUP_PALETTE_LINKS);
  return TRUE;
}

gboolean brres_require_pixels_writable (const BrresItem *subfile, GError **error) {
  if (brres_pixel_subfile_is_writable (subfile->part))
    return brres_item_require_writable (subfile, error);
  g_autofree char *what = brres_target_describe (brres_item_as_target (subfile));
  return brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("The header of the %s is damaged; remove it, and add it anew"), what);
}

static guint32 choose_version (const BrresItem *archive, BrresType type) {
  guint32 version = brres_archive_find_usual_version (archive->part, type);
  if (!version)
    version = brres_archive_find_usual_version (archive->part, BRRES_TEX0);
  /* A BRRES of textures alone may serve the models beside it. */
  for (guint i = 0; !version && i < archive->snapshot->n_items; i++)
    if (archive->snapshot->items[i].part->kind == BRRES_PART_ARCHIVE)
      version = brres_archive_find_usual_version (archive->snapshot->items[i].part, BRRES_TEX0);
  if (!version)
    return NEWEST_VERSION;
  return brres_type_has_version (type, version) ? version : OLDEST_VERSION;
}

gboolean brres_follow_with_subfile (BrresPlan *plan, BrresUid archive, BrresType type,
                                    const char *text, const BrresTexture *texture, GError **error) {
  const BrresItem *item = brres_snapshots_resolve (plan->after, (BrresRef){ archive, 0 }).item;
  if (item->part->kind != BRRES_PART_ARCHIVE)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("A texture in a file of its own has nowhere to keep a palette; choose a "
                          "format that needs none"));
  g_autoptr (BrresPart) subfile = brres_pixel_subfile_new (type, choose_version (item, type));
  brres_pixel_subfile_store (subfile, texture);
  return brres_edit_put_subfile (plan, archive, text, subfile, error);
}

gboolean brres_follow_with_removal (BrresPlan *plan, BrresRef ref, GError **error) {
  guint n_lines = plan->lines->len;
  if (!brres_edit_remove_entry (plan, ref, error))
    return FALSE;
  g_array_remove_index (plan->lines, n_lines);
  return TRUE;
}
