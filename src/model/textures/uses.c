/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/uses.h"

#include "format/brres/animation/track.h"

/* A name of a texture or a palette in one subfile, and what it resolves to. */
typedef struct {
  const BrresPart *user;
  const char *name;
  BrresNamespace names;
  gboolean is_undecided;
  guint n_targets;
  const BrresItem *targets[];
} Reference;

struct BrresUses {
  GHashTable *references; /* a set of Reference */
  GHashTable *by_item;    /* by texture or palette, a GArray of BrresUse */
  GArray *none;
};

static guint hash_reference (gconstpointer key) {
  const Reference *reference = key;
  return 31 * g_direct_hash (reference->user) + g_direct_hash (reference->name);
}

static gboolean references_equal (gconstpointer a, gconstpointer b) {
  const Reference *first = a;
  const Reference *second = b;
  return first->user == second->user && first->name == second->name &&
         first->names == second->names;
}

static const Reference *find_reference (const BrresUses *uses, const BrresItem *user,
                                        BrresNamespace names, const char *name) {
  const Reference key = { user->part, name, .names = names };
  return g_hash_table_lookup (uses->references, &key);
}

const BrresItem *brres_uses_resolve (const BrresUses *uses, const BrresItem *user,
                                     BrresNamespace names, const char *name) {
  const Reference *reference = find_reference (uses, user, names, name);
  return reference ? reference->targets[0] : NULL;
}

static void add_reference (BrresUses *uses, const BrresBindings *bindings,
                           const BrresBinding *binding) {
  if (binding->n_targets == 0 ||
      find_reference (uses, binding->user.item, binding->names, binding->name))
    return;
  Reference *reference = g_malloc (sizeof *reference + binding->n_targets * sizeof (gpointer));
  *reference = (Reference){ binding->user.item->part, binding->name, binding->names,
                            brres_binding_is_undecided (binding), binding->n_targets };
  for (guint i = 0; i < binding->n_targets; i++)
    reference->targets[i] = brres_target_get_part (brres_binding_get_target (bindings, binding, i));
  g_hash_table_add (uses->references, reference);
}

/* A fighter's animations resolve in every costume, and each costume goes only with itself. */
static gboolean go_together (const BrresItem *a, const BrresItem *b) {
  return !a || !b || brres_scope_sees (a->snapshot, b->snapshot);
}

static const BrresItem *find_partner (const Reference *reference, const BrresItem *item) {
  for (guint i = 0; reference && i < reference->n_targets; i++)
    if (go_together (item, reference->targets[i]))
      return reference->targets[i];
  return NULL;
}

static void file_under (BrresUses *uses, const BrresItem *used, const BrresUse *use) {
  if (!go_together (use->material.item, used))
    return;
  GArray *list = g_hash_table_lookup (uses->by_item, used);
  if (!list) {
    list = g_array_new (FALSE, FALSE, sizeof (BrresUse));
    g_hash_table_insert (uses->by_item, (gpointer) used, list);
  }
  g_array_append_val (list, *use);
}

/* `texture_user` is the subfile that holds the texture's name. */
static void add_use (BrresUses *uses, BrresUse use, const BrresItem *texture_user) {
  const Reference *texture =
      find_reference (uses, texture_user, BRRES_NAMES_TEXTURE, use.texture_name);
  const Reference *palette =
      find_reference (uses, use.subfile, BRRES_NAMES_PALETTE, use.palette_name);
  use.is_undecided = texture && texture->is_undecided;
  for (guint i = 0; texture && i < texture->n_targets; i++) {
    use.items = (BrresTextureWithPalette){ texture->targets[i],
                                           find_partner (palette, texture->targets[i]) };
    file_under (uses, use.items.texture, &use);
  }
  for (guint i = 0; palette && i < palette->n_targets; i++) {
    use.items = (BrresTextureWithPalette){ find_partner (texture, palette->targets[i]),
                                           palette->targets[i] };
    file_under (uses, use.items.palette, &use);
  }
}

static void add_layers (BrresUses *uses, const BrresItem *model) {
  const BrresGroup *group = brres_part_find_group (model->part, BRRES_GROUP_MATERIALS);
  if (!group)
    return;
  g_autoptr (GArray) layers = brres_model_get_layers (model->part);
  BrresUse use = { BRRES_USE_LAYER, model,
                   .material.item = brres_snapshot_find (model->snapshot, group->uid) };
  for (guint i = 0; i < layers->len; i++) {
    const BrresLayer *layer = &g_array_index (layers, BrresLayer, i);
    guint entry = brres_group_find_uid (group, layer->material, use.material.entry);
    use.number = entry == use.material.entry ? use.number + 1 : 0;
    use.material.entry = entry;
    use.texture_name = layer->texture;
    use.palette_name = layer->palette;
    add_use (uses, use, model);
  }
}

static void add_listing (BrresUses *uses, const BrresBinding *binding) {
  BrresUse use = { BRRES_USE_LISTING, .subfile = brres_item_get_part (binding->user.item) };
  if (binding->names == BRRES_NAMES_TEXTURE)
    use.texture_name = binding->name;
  else
    use.palette_name = binding->name;
  add_use (uses, use, use.subfile);
}

/* Keys that repeat the names of an earlier key make no further use. */
static void add_keys (BrresUses *uses, BrresUse use, const GArray *keys) {
  g_autoptr (GHashTable) last_palettes = g_hash_table_new (NULL, NULL); /* by texture name */
  BrresLayer layer = { 0 };
  for (guint i = 0; i < keys->len; i++) {
    BrresLayerNames names = g_array_index (keys, BrresPatternKey, i).names;
    gpointer last;
    if (g_hash_table_lookup_extended (last_palettes, names.texture, NULL, &last) &&
        last == names.palette)
      continue;
    g_hash_table_insert (last_palettes, (gpointer) names.texture, (gpointer) names.palette);
    /* A key that names only a palette recolours the layer's own texture. */
    gboolean keeps_texture =
        !names.texture && use.material.item && (layer.at || brres_use_get_layer (&use, &layer));
    use.texture_name = keeps_texture ? layer.texture : names.texture;
    use.palette_name = names.palette;
    add_use (uses, use, keeps_texture ? use.material.item : use.subfile);
  }
}

static void add_track (BrresUses *uses, const BrresBindings *bindings,
                       const BrresBinding *binding) {
  BrresUse use = { BRRES_USE_KEY, .subfile = brres_item_get_part (binding->user.item) };
  BrresTrack track = { use.subfile->part, binding->user.entry };
  for (use.number = 0; use.number < BRRES_MAX_LAYERS; use.number++) {
    g_autoptr (GArray) keys = brres_track_list_patterns (track, use.number);
    for (guint i = 0; keys->len > 0 && i < MAX (binding->n_targets, 1); i++) {
      if (binding->n_targets > 0)
        use.material = brres_binding_get_target (bindings, binding, i);
      add_keys (uses, use, keys);
    }
  }
}

static gboolean is_image_name (const BrresBinding *binding) {
  return binding->field >= 0 &&
         (binding->names == BRRES_NAMES_TEXTURE || binding->names == BRRES_NAMES_PALETTE);
}

BrresUses *brres_uses_new (const BrresBindings *bindings) {
  BrresUses *uses = g_new (BrresUses, 1);
  uses->references = g_hash_table_new_full (hash_reference, references_equal, g_free, NULL);
  uses->by_item = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  uses->none = g_array_new (FALSE, FALSE, sizeof (BrresUse));
  g_autoptr (GPtrArray) models = g_ptr_array_new ();
  g_autoptr (GPtrArray) of_patterns = g_ptr_array_new ();
  for (guint i = 0; i < bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (bindings, i);
    if (binding->names == BRRES_NAMES_BONE)
      continue;
    const BrresItem *user = brres_item_get_part (binding->user.item);
    if (brres_part_is (user->part, BRRES_PAT0))
      g_ptr_array_add (of_patterns, (gpointer) binding);
    if (!is_image_name (binding))
      continue;
    add_reference (uses, bindings, binding);
    gboolean is_listed = models->len > 0 && models->pdata[models->len - 1] == user;
    if (brres_part_is (user->part, BRRES_MDL0) && !is_listed)
      g_ptr_array_add (models, (gpointer) user);
  }
  /* Layers come first in every list, since they say best which palette a texture has. */
  for (guint i = 0; i < models->len; i++)
    add_layers (uses, models->pdata[i]);
  for (guint i = 0; i < of_patterns->len; i++) {
    const BrresBinding *binding = of_patterns->pdata[i];
    if (is_image_name (binding))
      add_listing (uses, binding);
    else if (binding->field < 0 && !binding->user.item->part->opaque)
      add_track (uses, bindings, binding);
  }
  return uses;
}

void brres_uses_free (BrresUses *uses) {
  g_hash_table_unref (uses->references);
  g_hash_table_unref (uses->by_item);
  g_array_unref (uses->none);
  g_free (uses);
}

const GArray *brres_uses_get (const BrresUses *uses, const BrresItem *used) {
  const GArray *list = g_hash_table_lookup (uses->by_item, used);
  return list ? list : uses->none;
}

gboolean brres_use_get_layer (const BrresUse *use, BrresLayer *layer) {
  g_autoptr (GArray) layers = brres_material_get_layers (use->material);
  if (use->number >= layers->len)
    return FALSE;
  *layer = g_array_index (layers, BrresLayer, use->number);
  return TRUE;
}
