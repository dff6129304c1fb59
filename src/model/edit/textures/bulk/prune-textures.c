/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Removes the textures that no model or animation names. A BRRES that no model draws from is left
 * alone, unless the target singles it out by being that member of a container, or a folder in it.
 */

#include "model/edit-types.h"
#include "model/edit/entries/entries.h"
#include "model/textures/unused.h"

#include <glib/gi18n.h>

static void note_spared (BrresPlan *plan, const BrresItem *folder) {
  g_autofree char *where = brres_plan_locate (plan, (BrresTarget){ folder, 0 });
  brres_plan_say (plan, BRRES_LINE_NOTE,
                  _ ("Leaves textures in %s that the game may fetch by name, such as icons. Give "
                     "that path to remove them too"),
                  where);
}

static gboolean plan_prune (BrresPlan *plan, BrresEdit *edit G_GNUC_UNUSED, BrresTarget target,
                            GError **error) {
  const BrresItem *holder = target.item;
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new (brres_plan_get_bindings (plan), NULL);
  g_autoptr (GArray) unused = brres_list_unused_textures (finder, holder);
  const BrresItem *named = holder->parent ? brres_item_get_archive (holder) : NULL;
  const BrresItem *last_spared = NULL;
  for (guint i = 0; i < unused->len; i++) {
    const BrresUnusedTexture *entry = &g_array_index (unused, BrresUnusedTexture, i);
    const BrresItem *texture = entry->texture;
    if (!brres_progress_update (plan->progress, i, unused->len, error))
      return FALSE;
    if (entry->may_be_fetched && brres_item_get_archive (texture) != named) {
      if (texture->parent != last_spared)
        note_spared (plan, texture->parent);
      last_spared = texture->parent;
    } else if (!brres_edit_remove_entry (plan, (BrresRef){ texture->uid, 0 }, error)) {
      return FALSE;
    }
  }
  return TRUE;
}

const BrresEditType brres_prune_textures_edit = {
  .verb = "prune-textures",
  .summary = N_ ("Remove textures that nothing names; --dry-run lists them"),
  .target = { "[PATH]", .wanted = BRRES_WANT_PART },
  .plan = plan_prune,
};
