/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A .tex0 holds no colours if it is paletted, so its palette comes along from the .plt0 that
 * extraction wrote beside it. */

#include "base/system/folder.h"
#include "format/gx/texels/encode.h"
#include "model/document/extract.h"
#include "model/edit/textures/follow.h"

#include <glib/gi18n.h>

static const BrresPart *get_subfile (const BrresSource *source, BrresType type) {
  const BrresPart *subfile = brres_source_get_subfile (source);
  return subfile && brres_part_is (subfile, type) ? subfile : NULL;
}

char *brres_find_palette_file (const char *texture_path) {
  g_autofree char *beside = brres_extract_get_palette_path (texture_path);
  if (brres_disk_is_file (beside))
    return g_steal_pointer (&beside);
  g_autofree char *folder = g_path_get_dirname (beside);
  g_autofree char *folder_name = g_path_get_basename (folder);
  g_autofree char *above = g_path_get_dirname (folder);
  g_autofree char *name = g_path_get_basename (beside);
  g_autofree char *apart = g_build_filename (above, brres_types[BRRES_PLT0].folder, name, NULL);
  if (strcmp (folder_name, brres_types[BRRES_TEX0].folder) == 0 && brres_disk_is_file (apart))
    return g_steal_pointer (&apart);
  return NULL;
}

static gboolean follow_without_palette (const BrresTextureChange *change, const BrresSource *source,
                                        gboolean is_new, GError **error) {
  /* The palette of a new texture may have been added first. */
  gboolean has_palette =
      is_new && brres_texture_find_waiting_palette (change->finder, change->items.texture);
  BrresTexture as_now;
  gboolean keeps_indices = change->before && change->items.palette &&
                           brres_texture_read (&as_now, get_subfile (source, BRRES_TEX0),
                                               change->items.palette->part, NULL) &&
                           brres_texture_equal (&as_now, change->before);
  if (has_palette || keeps_indices)
    return TRUE;
  g_autofree char *path = brres_extract_get_palette_path (source->path);
  g_autofree char *texture = g_filename_display_basename (source->path);
  g_autofree char *palette = g_filename_display_basename (path);
  return brres_plan_require_consent (
      change->plan, BRRES_CONSENT_FORCE, error,
      _ ("%s would have the wrong colours, since it is paletted and there is no %s beside it"),
      texture, palette);
}

static gboolean follow_with_palette_file (BrresTextureChange change, const BrresSource *source,
                                          const char *path, GError **error) {
  g_autoptr (BrresSource) palette = brres_source_open (path, change.plan->progress, error);
  if (!palette)
    return FALSE;
  g_autofree char *shown = g_filename_display_basename (path);
  BrresTexture whole;
  if (!brres_texture_read (&whole, get_subfile (source, BRRES_TEX0),
                           get_subfile (palette, BRRES_PLT0), error))
    return FALSE;
  if (brres_texture_count_colours (&whole) == 0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s is damaged, or is not a PLT0 file"),
                       shown);
  brres_plan_say (change.plan, BRRES_LINE_FOLLOW, _ ("Takes its palette from %s"), shown);
  change.after = &whole;
  return brres_follow_with_palette (&change, error);
}

static gboolean follow_palette (const BrresTextureChange *change, const BrresSource *source,
                                gboolean is_new, GError **error) {
  if (!change->after->encoding.format->paletted)
    return brres_follow_with_palette (change, error);
  g_autofree char *path = brres_find_palette_file (source->path);
  return path ? follow_with_palette_file (*change, source, path, error)
              : follow_without_palette (change, source, is_new, error);
}

gboolean brres_follow_with_source (BrresPlan *plan, BrresRef ref, const char *path, gboolean is_new,
                                   GError **error) {
  g_autoptr (BrresSource) source = brres_source_open (path, plan->progress, error);
  if (!source)
    return FALSE;
  BrresTarget target = brres_snapshots_resolve (plan->after, ref);
  const BrresItem *texture = target.item ? brres_target_get_part (target) : NULL;
  BrresTexture before;
  BrresTexture after;
  if (!texture || !brres_part_is (texture->part, BRRES_TEX0) ||
      !brres_texture_read (&after, get_subfile (source, BRRES_TEX0), NULL, NULL))
    return TRUE;
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new (brres_plan_get_bindings (plan), NULL);
  BrresTextureChange change = { plan, finder, { texture, NULL }, .after = &after };
  if (!is_new) {
    change.items = brres_texture_finder_find (finder, target);
    if (brres_texture_with_palette_read (change.items, &before, NULL))
      change.before = &before;
  }
  /* Layers that waited for a new texture keep their settings, so that taking one out and putting it
   * back changes nothing. */
  if (!is_new && !brres_follow_with_samplers (&change, error))
    return FALSE;
  if (!follow_palette (&change, source, is_new, error))
    return FALSE;
  brres_plan_advance (plan);
  plan->result = ref;
  return TRUE;
}
