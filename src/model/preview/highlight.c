/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a selection stands for in a model. */

#include "model/preview/choose.h"
#include "model/preview/pose.h"

typedef struct {
  const BrresPreview *preview;
  gboolean *bones, *materials;
  GHashTable *objects;             /* their entries */
  GHashTable *textures, *palettes; /* their names */
} Marks;

static void mark_entry (Marks *marks, BrresGroupKind kind, guint entry) {
  if (entry == 0)
    return;
  if (kind == BRRES_GROUP_BONES)
    marks->bones[entry - 1] = TRUE;
  else if (kind == BRRES_GROUP_MATERIALS)
    marks->materials[entry - 1] = TRUE;
  else if (kind == BRRES_GROUP_OBJECTS)
    g_hash_table_add (marks->objects, GUINT_TO_POINTER (entry));
}

static void mark_target (Marks *marks, BrresTarget target) {
  const BrresItem *model = marks->preview->model;
  const BrresItem *subfile = brres_target_get_subfile (target);
  if (!subfile)
    return;
  const char *name = brres_target_get_name (target);
  BrresGroupKind kind = target.entry ? target.item->group->kind : BRRES_GROUP_FOLDER;
  if (kind == BRRES_GROUP_TEXTURE_LINKS || brres_part_is (subfile->part, BRRES_TEX0)) {
    g_hash_table_add (marks->textures, (gpointer) name);
  } else if (kind == BRRES_GROUP_PALETTE_LINKS || brres_part_is (subfile->part, BRRES_PLT0)) {
    g_hash_table_add (marks->palettes, (gpointer) name);
  } else if (kind == BRRES_GROUP_TRACKS) {
    kind = brres_animation_get_target_kind (subfile->part);
    mark_entry (marks, kind,
                brres_reach_entry (brres_item_find_group (model, kind), name).target.entry);
  } else if (target.item == brres_item_find_group (model, kind)) {
    mark_entry (marks, kind, target.entry);
  }
}

static gboolean has_marked_layer (const Marks *marks, const BrresMaterial *material) {
  for (guint i = 0; i < material->n_layers; i++)
    if (g_hash_table_contains (marks->textures, material->layers[i].texture) ||
        g_hash_table_contains (marks->palettes, material->layers[i].palette))
      return TRUE;
  return FALSE;
}

BrresHighlight *brres_highlight_new (const BrresPreview *preview, const GArray *selection) {
  const BrresGeometry *geometry = preview->geometry;
  g_autofree gboolean *materials = g_new0 (gboolean, geometry->materials->len + 1);
  g_autoptr (GHashTable) objects = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) textures = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) palettes = g_hash_table_new (NULL, NULL);
  BrresHighlight *highlight = g_new (BrresHighlight, 1);
  highlight->bones = g_new0 (gboolean, geometry->skeleton->n_bones + 1);
  Marks marks = { preview, highlight->bones, materials, objects, textures, palettes };
  for (guint i = 0; i < selection->len; i++)
    mark_target (&marks, brres_snapshots_resolve (preview->snapshots,
                                                  g_array_index (selection, BrresRef, i)));
  highlight->shares = brres_geometry_get_shares (geometry, highlight->bones);
  highlight->draws = g_new (gboolean, geometry->draws->len);
  for (guint i = 0; i < geometry->draws->len; i++) {
    const BrresDraw *draw = brres_geometry_draw (geometry, i);
    highlight->draws[i] =
        materials[draw->material] ||
        g_hash_table_contains (objects, GUINT_TO_POINTER (draw->object + 1)) ||
        has_marked_layer (&marks, brres_geometry_material (geometry, draw->material));
  }
  return highlight;
}

void brres_highlight_free (BrresHighlight *highlight) {
  g_free (highlight->bones);
  g_free (highlight->draws);
  g_free (highlight->shares);
  g_free (highlight);
}
