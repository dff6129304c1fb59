/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits of which textures are used: set a layer, merge and prune. */

#include "base/name.h"
#include "model/command/words.h"
#include "model/document/path.h"
#include "model/edit/textures/edit.h"
#include "model/edit/textures/follow.h"

#include <glib/gi18n.h>

static const char *name_of (const BrresItem *subfile) {
  return subfile ? brres_target_get_name (brres_item_as_target (subfile)) : NULL;
}

/* The texture that a name would mean in a model: the nearest one. */
static BrresLook find_nearest (const BrresBindings *bindings, const BrresItem *model,
                               const char *name) {
  for (const BrresItem *scope = model;; scope = scope->parent) {
    BrresBearers bearers =
        brres_bindings_get_bearers_within (bindings, BRRES_NAMES_TEXTURE, name, scope);
    if (bearers.count > 0)
      return brres_look_find (bindings, bearers.targets[0]);
    if (!scope)
      return (BrresLook){ 0 };
  }
}

gboolean brres_edit_set_layer (BrresPlan *plan, BrresRef material, guint number, const char *text,
                               GError **error) {
  BrresTarget target = brres_plan_resolve (plan, material, error);
  g_autofree char *bytes = target.item ? brres_name_from_text (text, error) : NULL;
  if (!bytes)
    return FALSE;
  g_autoptr (GArray) layers = brres_material_get_layers (target);
  g_autofree char *what = brres_target_describe (target);
  if (number >= layers->len)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The %s has no layer %u; it has %u, counted from 0"), what, number,
                       layers->len);
  if (!*bytes)
    return brres_fail (error, BRRES_ERROR_NAME, _ ("A name cannot be empty"));
  const char *name = brres_name_intern (bytes, -1);
  BrresUse use = { brres_item_get_part (target.item), g_array_index (layers, BrresLayer, number),
                   FALSE };
  plan->result = material;
  if (name == use.layer.texture)
    return TRUE;

  BrresLook look = find_nearest (brres_plan_get_bindings (plan), use.subfile, name);
  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *digits = g_strdup_printf ("%u", number);
  g_autofree char *word = brres_words_from_name (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Point layer %u of %s at “%s”"), number, what, shown);
  brres_plan_record (plan, "set-layer", target, digits, word, NULL);
  if (!look.texture)
    brres_plan_say (plan, BRRES_LINE_WARNING, _ ("No open file has a texture of that name"));
  else if (!look.palette && brres_texture_is_paletted (look.texture->part))
    brres_plan_say (plan, BRRES_LINE_WARNING, _ ("No open file has that texture's palette"));
  if (!brres_follow_with_layer (plan, &use, name, name_of (look.palette), error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

typedef struct {
  BrresTexture texture;
  BrresLook look;
} Stored;

static guint hash_stored (gconstpointer key) {
  const BrresTexture *texture = &((const Stored *) key)->texture;
  g_autoptr (GBytes) pixels = g_bytes_new_static (texture->pixels.data, texture->pixels.size);
  return g_bytes_hash (pixels);
}

static gboolean is_stored_alike (gconstpointer a, gconstpointer b) {
  const Stored *first = a;
  const Stored *second = b;
  return first->look.texture->parent == second->look.texture->parent &&
         brres_texture_equal (&first->texture, &second->texture);
}

/* Why a duplicate has to stay; NULL if its layers can do with the original. */
static const char *find_obstacle (const BrresBindings *bindings, const GArray *uses,
                                  BrresLook duplicate, BrresLook original) {
  if (uses->len == 0)
    return _ ("no layer names it, so the game may ask for it by name");
  for (guint i = 0; i < uses->len; i++) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    if (!use->layer.at)
      return _ ("a texture pattern animation names it");
    if (use->layer.palette && use->layer.palette != name_of (duplicate.palette))
      return _ ("a layer shows it through another palette");
    if (use->is_undecided ||
        find_nearest (bindings, use->subfile, name_of (original.texture)).texture !=
            original.texture)
      return _ ("its layers could come to mean another texture");
  }
  return NULL;
}

static gboolean merge (BrresPlan *plan, const BrresBindings *bindings, BrresLook duplicate,
                       BrresLook original, GArray *merged, GError **error) {
  g_autoptr (GArray) uses = brres_find_uses (bindings, duplicate.texture);
  g_autofree char *what = brres_target_describe (brres_item_as_target (duplicate.texture));
  g_autofree char *kept = brres_name_to_text (name_of (original.texture));
  const char *obstacle = find_obstacle (bindings, uses, duplicate, original);
  if (obstacle) {
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("The %s equals “%s”, but stays: %s"), what, kept,
                    obstacle);
    return TRUE;
  }
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Merge %s into “%s”"), what, kept);
  for (guint i = 0; i < uses->len; i++) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    if (!brres_follow_with_layer (plan, use, name_of (original.texture),
                                  use->layer.palette ? name_of (original.palette) : NULL, error))
      return FALSE;
  }
  g_array_append_vals (merged, &(BrresRef){ duplicate.texture->uid, 0 }, 1);
  return TRUE;
}

static const BrresItem *find_scope (BrresPlan *plan, BrresUid within, GError **error) {
  BrresRef ref = { within, 0 };
  return brres_plan_resolve (plan, ref, error).item
             ? brres_snapshots_resolve (plan->after, ref).item
             : NULL;
}

gboolean brres_edit_merge_textures (BrresPlan *plan, BrresUid within, GError **error) {
  const BrresItem *scope = find_scope (plan, within, error);
  if (!scope)
    return FALSE;
  g_autoptr (BrresBindings) bindings = brres_plan_take_bindings (plan);
  g_autoptr (GPtrArray) textures = brres_item_get_textures (scope);
  g_autofree Stored *all = g_new (Stored, textures->len);
  g_autoptr (GHashTable) originals = g_hash_table_new (hash_stored, is_stored_alike);
  g_autoptr (GArray) merged = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  for (guint i = 0; i < textures->len; i++) {
    all[i].look = brres_look_find (bindings, (BrresTarget){ textures->pdata[i], 0 });
    if (!brres_look_read (all[i].look, &all[i].texture, NULL) ||
        brres_texture_lacks_palette (&all[i].texture))
      continue;
    const Stored *original = g_hash_table_lookup (originals, &all[i]);
    if (!original)
      g_hash_table_add (originals, &all[i]);
    else if (!merge (plan, bindings, all[i].look, original->look, merged, error))
      return FALSE;
  }
  if (merged->len > 0)
    brres_plan_record (plan, "merge-textures", (BrresTarget){ scope, 0 }, NULL);
  brres_plan_advance (plan);
  for (guint i = 0; i < merged->len; i++)
    if (!brres_follow_with_removal (plan, g_array_index (merged, BrresRef, i), error))
      return FALSE;
  return TRUE;
}

gboolean brres_edit_prune_textures (BrresPlan *plan, BrresUid within, GError **error) {
  const BrresItem *scope = find_scope (plan, within, error);
  if (!scope)
    return FALSE;
  g_autoptr (BrresBindings) bindings = brres_plan_take_bindings (plan);
  g_autoptr (GPtrArray) textures = brres_item_get_textures (scope);
  guint first_line = plan->lines->len;
  for (guint i = 0; i < textures->len; i++) {
    const BrresItem *texture = textures->pdata[i];
    g_autoptr (GArray) uses = brres_find_uses (bindings, texture);
    if (!brres_progress_update (plan->progress, i, textures->len, error) ||
        (uses->len == 0 && !brres_edit_remove (plan, (BrresRef){ texture->uid, 0 }, error)))
      return FALSE;
  }
  if (plan->lines->len > first_line) {
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    _ ("No open model or animation names these textures, but other files or the "
                       "game's own code may"));
    brres_plan_move_last_line (plan, first_line);
  }
  return TRUE;
}
