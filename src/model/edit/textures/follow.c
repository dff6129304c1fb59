/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/textures/follow.h"

#include "base/name.h"
#include "format/brres/mdl0/links.h"
#include "format/brres/tex0/store.h"
#include "model/document/path.h"
#include "model/edit/entries/add.h"
#include "model/edit/rules.h"

#include <glib/gi18n.h>

gboolean brres_follow_with_layer (BrresPlan *plan, const BrresUse *use, const char *texture,
                                  const char *palette, GError **error) {
  if (!brres_item_require_writable (use->subfile, error) ||
      !brres_edit_require_known_layout (use->subfile, error))
    return FALSE;
  BrresPart *model = brres_plan_draft (plan, use->subfile);
  brres_model_set_layer (model,
                         &(BrresLayer){ use->layer.material, use->layer.at, texture, palette });
  if (texture != use->layer.texture)
    brres_model_relink (model, BRRES_GROUP_TEXTURE_LINKS);
  if (palette != use->layer.palette)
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
  return !version ? 3 : brres_type_has_version (type, version) ? version : 1;
}

gboolean brres_follow_with_subfile (BrresPlan *plan, BrresUid archive, BrresType type,
                                    const char *text, const BrresEncoded *encoded, GError **error) {
  const BrresItem *item = brres_snapshots_resolve (plan->after, (BrresRef){ archive, 0 }).item;
  if (item->part->kind != BRRES_PART_ARCHIVE)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("A texture in a file of its own has nowhere to keep a palette; choose a "
                          "format that needs none"));
  g_autoptr (BrresPart) subfile = brres_pixel_subfile_new (type, choose_version (item, type));
  brres_pixel_subfile_store (subfile, &encoded->texture);
  return brres_edit_put_subfile (plan, archive, text, subfile, error);
}

gboolean brres_follow_with_removal (BrresPlan *plan, BrresRef ref, GError **error) {
  guint n_commands = plan->commands->len;
  guint n_lines = plan->lines->len;
  if (!brres_edit_remove (plan, ref, error))
    return FALSE;
  g_array_set_size (plan->commands, n_commands);
  g_array_remove_index (plan->lines, n_lines);
  return TRUE;
}

/* One texture's change of palette. */
typedef struct {
  BrresPlan *plan;
  const char *name;
  gboolean had_palette, gets_palette;
  GArray *uses;
  const BrresItem *palette; /* the one of its name, or NULL */
  GArray *borrowers;        /* the uses of that palette with other textures */
} Change;

static gboolean names_texture (const Change *c, const BrresItem *subfile) {
  for (guint i = 0; i < c->uses->len; i++)
    if (g_array_index (c->uses, BrresUse, i).subfile == subfile)
      return TRUE;
  return FALSE;
}

static gboolean is_in_pattern (const GArray *uses) {
  for (guint i = 0; i < uses->len; i++)
    if (!g_array_index (uses, BrresUse, i).layer.at)
      return TRUE;
  return FALSE;
}

static GArray *find_borrowers (const Change *c, const BrresBindings *bindings) {
  GArray *uses = c->palette ? brres_find_uses (bindings, c->palette)
                            : g_array_new (FALSE, FALSE, sizeof (BrresUse));
  for (guint i = uses->len; i-- > 0;) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    if (use->layer.at ? use->layer.texture == c->name : names_texture (c, use->subfile))
      g_array_remove_index (uses, i);
  }
  return uses;
}

/* The keys of a PAT0 choose a texture and a palette by number, and are not rewritten. */
static gboolean require_patterns_hold (const Change *c, GError **error) {
  if (c->gets_palette && (!c->had_palette || !c->palette) && is_in_pattern (c->uses))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("A texture pattern animation shows this texture, and its keys would not "
                          "name the new palette; choose a format that needs none"));
  if (c->gets_palette && is_in_pattern (c->borrowers))
    return brres_fail (
        error, BRRES_ERROR_REFUSED,
        _ ("A texture pattern animation uses this palette with other textures, whose "
           "colours would change; choose a format that needs no palette"));
  return TRUE;
}

static gboolean is_out_of_date (const Change *c, const BrresUse *use) {
  gboolean does_without = c->had_palette && !use->layer.palette;
  return use->layer.at && use->layer.palette != (c->gets_palette ? c->name : NULL) && !does_without;
}

static gboolean changes_only_colours (const Change *c) {
  for (guint i = 0; i < c->uses->len; i++)
    if (is_out_of_date (c, &g_array_index (c->uses, BrresUse, i)))
      return FALSE;
  return c->gets_palette && c->palette && c->borrowers->len == 0;
}

static gboolean update_layers (const Change *c, GError **error) {
  const char *palette = c->gets_palette ? c->name : NULL;
  guint count = 0;
  gboolean any_undecided = FALSE;
  for (guint i = 0; i < c->uses->len; i++) {
    const BrresUse *use = &g_array_index (c->uses, BrresUse, i);
    if (!is_out_of_date (c, use))
      continue;
    if (!brres_follow_with_layer (c->plan, use, c->name, palette, error))
      return FALSE;
    count++;
    any_undecided |= use->is_undecided;
  }
  if (count > 0)
    brres_plan_say (c->plan, BRRES_LINE_FOLLOW,
                    palette ? ngettext ("Names its palette in %u layer",
                                        "Names its palette in %u layers", count)
                            : ngettext ("Takes the palette out of %u layer",
                                        "Takes the palette out of %u layers", count),
                    count);
  if (any_undecided)
    brres_plan_say (c->plan, BRRES_LINE_WARNING,
                    _ ("Some of those layers could also mean another texture of this name"));
  return TRUE;
}

/* Moves the layers that borrow the palette over to a copy of it. It advances the plan. */
static gboolean give_borrowers_a_copy (const Change *c, GError **error) {
  g_autofree char *text = brres_edit_suggest_name (brres_item_as_target (c->palette));
  g_autofree char *name = brres_name_from_text (text, NULL);
  for (guint i = 0; i < c->borrowers->len; i++) {
    const BrresUse *use = &g_array_index (c->borrowers, BrresUse, i);
    if (!brres_follow_with_layer (c->plan, use, use->layer.texture, brres_name_intern (name, -1),
                                  error))
      return FALSE;
  }
  brres_plan_say (c->plan, BRRES_LINE_FOLLOW,
                  _ ("Other textures use its palette, and get a copy of the old one: “%s”"), text);
  brres_plan_advance (c->plan);
  return brres_edit_put_subfile (c->plan, brres_item_get_archive (c->palette)->uid, text,
                                 c->palette->part, error);
}

static gboolean drop_palette (const Change *c, GError **error) {
  gboolean is_keyed = is_in_pattern (c->uses);
  brres_plan_advance (c->plan);
  if (is_keyed)
    brres_plan_say (c->plan, BRRES_LINE_WARNING,
                    _ ("The keys of a texture pattern animation go on naming a palette for it"));
  if (!c->palette || is_keyed || c->borrowers->len > 0)
    return TRUE;
  brres_plan_say (c->plan, BRRES_LINE_FOLLOW, _ ("Removes its palette, which nothing else uses"));
  return brres_follow_with_removal (c->plan, (BrresRef){ c->palette->uid, 0 }, error);
}

/* Whether a PAT0 lists a palette that goes with none of its textures by name. */
static gboolean swaps_palettes (const BrresPart *pattern) {
  g_autoptr (GHashTable) textures = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < pattern->names->len; i++) { /* the textures come first */
    const BrresNameField *field = brres_part_name_field (pattern, i);
    if (field->role == BRRES_ROLE_TEXTURE)
      g_hash_table_add (textures, (gpointer) field->name);
    else if (field->role == BRRES_ROLE_PALETTE && !g_hash_table_contains (textures, field->name))
      return TRUE;
  }
  return FALSE;
}

static void warn_of_swapped_palettes (const Change *c) {
  for (guint i = 0; i < c->uses->len; i++) {
    const BrresUse *use = &g_array_index (c->uses, BrresUse, i);
    if (!use->layer.at && swaps_palettes (use->subfile->part)) {
      g_autofree char *what = brres_target_describe (brres_item_as_target (use->subfile));
      brres_plan_say (c->plan, BRRES_LINE_WARNING,
                      _ ("The %s may show it through other palettes, which will no longer fit"),
                      what);
    }
  }
}

static gboolean store_palette (const Change *c, const BrresEncoded *encoded, GError **error) {
  if (!brres_require_pixels_writable (c->palette, error) ||
      (c->borrowers->len > 0 && !give_borrowers_a_copy (c, error)))
    return FALSE;
  warn_of_swapped_palettes (c);
  BrresTarget palette = brres_snapshots_resolve (c->plan->after, (BrresRef){ c->palette->uid, 0 });
  brres_pixel_subfile_store (brres_plan_draft (c->plan, palette.item), &encoded->texture);
  return TRUE;
}

static const BrresItem *find_namesake (const BrresBindings *bindings, BrresTarget texture) {
  BrresTarget own = brres_texture_find_palette (texture);
  const BrresItem *palette =
      own.item ? brres_target_get_part (own) : brres_look_find (bindings, texture).palette;
  return palette && brres_target_get_name ((BrresTarget){ palette, 0 }) ==
                        brres_target_get_name (texture)
             ? palette
             : NULL;
}

gboolean brres_follow_with_palette (BrresPlan *plan, BrresRef texture, const BrresEncoded *encoded,
                                    GError **error) {
  const BrresItem *item = brres_target_get_texture (brres_snapshots_resolve (plan->after, texture));
  BrresTarget target = brres_item_as_target (item);
  Change c = { plan, brres_target_get_name (target), brres_texture_is_paletted (item->part),
               .gets_palette = encoded->colours != NULL };
  if (!c.had_palette && !c.gets_palette)
    return TRUE;
  const BrresBindings *bindings = brres_plan_get_bindings (plan);
  g_autoptr (GArray) uses = brres_find_uses (bindings, item);
  c.uses = uses;
  c.palette = find_namesake (bindings, target);
  g_autoptr (GArray) borrowers = find_borrowers (&c, bindings);
  c.borrowers = borrowers;
  if (!require_patterns_hold (&c, error))
    return FALSE;
  if (changes_only_colours (&c))
    return store_palette (&c, encoded, error);
  /* They keep the items above alive while the plan advances. */
  g_autoptr (BrresBindings) kept G_GNUC_UNUSED = brres_plan_take_bindings (plan);
  if (!update_layers (&c, error))
    return FALSE;
  if (!c.gets_palette)
    return drop_palette (&c, error);
  if (c.palette) {
    gboolean stored = store_palette (&c, encoded, error);
    brres_plan_advance (plan);
    return stored;
  }
  g_autofree char *text = brres_name_to_text (c.name);
  brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Adds a palette of its name"));
  brres_plan_advance (plan);
  return brres_follow_with_subfile (plan, brres_item_get_archive (item)->uid, BRRES_PLT0, text,
                                    encoded, error);
}
