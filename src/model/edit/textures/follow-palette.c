/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives a texture that is stored anew the palette that it needs, or takes the old one away. */

#include "base/name.h"
#include "format/brres/animation/track.h"
#include "format/brres/tex0/store.h"
#include "model/edit/entries/entries.h"
#include "model/edit/textures/follow.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>

typedef struct {
  const BrresTextureChange *change;
  BrresPlan *plan;
  const BrresItem *texture;
  const BrresItem *palette; /* NULL if there is none yet */
  const char *palette_name; /* for its users to name; NULL if it gets no palette */
  gboolean had_palette;
  const GArray *uses;
  GArray *borrowers; /* the uses of that palette with other textures */
} PaletteChange;

static gboolean spans_equal (BrresSpan a, BrresSpan b) {
  return a.size == b.size && (a.size == 0 || memcmp (a.data, b.data, a.size) == 0);
}

gboolean brres_texture_has_other_palettes (BrresTextureFinder *finder,
                                           BrresTextureWithPalette items) {
  const GArray *uses = brres_texture_finder_get_uses (finder, items.texture);
  for (guint i = 0; i < uses->len; i++) {
    const BrresItem *palette = g_array_index (uses, BrresUse, i).items.palette;
    if (palette && palette != items.palette)
      return TRUE;
  }
  return FALSE;
}

/* Whether a key names its palette only because other keys of its layer need theirs. */
static gboolean is_filler (const BrresUse *use) {
  return use->kind == BRRES_USE_KEY && use->palette_name != use->texture_name &&
         use->items.texture && !brres_texture_is_paletted (use->items.texture->part);
}

const BrresItem *brres_texture_find_waiting_palette (BrresTextureFinder *finder,
                                                     const BrresItem *texture) {
  const GArray *uses = brres_texture_finder_get_uses (finder, texture);
  for (guint i = 0; i < uses->len; i++) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    if (use->items.palette && !is_filler (use))
      return use->items.palette;
  }
  return brres_texture_finder_find_palette_named (finder, texture,
                                                  brres_item_get_subfile_name (texture));
}

static GArray *list_borrowers (const PaletteChange *c) {
  GArray *borrowers = g_array_new (FALSE, FALSE, sizeof (BrresUse));
  const GArray *uses =
      c->palette ? brres_texture_finder_get_uses (c->change->finder, c->palette) : NULL;
  const char *name = brres_item_get_subfile_name (c->texture);
  for (guint i = 0; uses && i < uses->len; i++) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    if (use->texture_name && use->texture_name != name && !is_filler (use))
      g_array_append_val (borrowers, *use);
  }
  return borrowers;
}

static const BrresUse *find_kind (const GArray *uses, BrresUseKind kind) {
  for (guint i = 0; i < uses->len; i++)
    if (g_array_index (uses, BrresUse, i).kind == kind)
      return &g_array_index (uses, BrresUse, i);
  return NULL;
}

static gboolean keeps_indices (const PaletteChange *c) {
  const BrresTexture *before = c->change->before;
  const BrresTexture *after = c->change->after;
  return before && before->encoding.format == after->encoding.format &&
         spans_equal (before->pixels, after->pixels);
}

/* Whether a layer or a key would no longer name the palette that the texture needs. */
static gboolean is_out_of_date (const PaletteChange *c, const BrresUse *use) {
  if (use->kind == BRRES_USE_LISTING || use->palette_name == c->palette_name)
    return FALSE;
  /* Where none was named before, the game's code supplies the palette. */
  if (c->had_palette && !use->palette_name)
    return FALSE;
  gboolean still_fits = c->palette && use->items.palette && keeps_indices (c);
  return !still_fits;
}

/* Keys that change only the palette cannot do without it. Keys that show other paletted textures
 * without naming a palette would have to name one. */
static gboolean keys_can_follow (const PaletteChange *c, const BrresUse *use) {
  const BrresItem *animation = use->subfile;
  if (!brres_use_can_follow (use, c->texture))
    return FALSE;
  for (guint entry = 1; entry < animation->group->n_nodes; entry++) {
    g_autoptr (GArray) keys =
        brres_track_list_patterns ((BrresTrack){ animation->part, entry }, use->number);
    gboolean shows_texture = FALSE, borrows_palette = FALSE;
    for (guint i = 0; i < keys->len; i++) {
      BrresLayerNames names = g_array_index (keys, BrresPatternKey, i).names;
      if (!names.texture && names.palette == use->palette_name)
        return FALSE;
      if (names.texture == use->texture_name)
        shows_texture = TRUE;
      else if (!names.palette && !borrows_palette)
        borrows_palette =
            brres_names_paletted_texture (c->change->finder, animation, names.texture);
    }
    if (shows_texture && borrows_palette)
      return FALSE;
  }
  return TRUE;
}

/* What goes wrong with a use that is out of date; NULL if it can simply follow. */
static char *describe_harm (const PaletteChange *c, const BrresUse *use) {
  gboolean had_other_palette =
      c->had_palette && use->items.palette && use->items.palette != c->palette;
  if (!had_other_palette && (use->kind == BRRES_USE_LAYER || keys_can_follow (c, use)))
    return NULL;
  g_autofree char *user = brres_target_describe (
      use->kind == BRRES_USE_LAYER ? use->material : brres_item_as_target (use->subfile));
  g_autofree char *texture = brres_target_describe (brres_item_as_target (c->texture));
  if (had_other_palette)
    return g_strdup_printf (
        _ ("The %s would lose its own colours for the %s, which it shows through another palette"),
        user, texture);
  if (c->palette_name)
    return g_strdup_printf (
        _ ("The %s would show the %s without its colours, since its keys do not "
           "name the new palette. A format without a palette avoids that"),
        user, texture);
  return g_strdup_printf (_ ("The %s would fail to show the %s, since its keys go on naming a "
                             "palette. A format with a palette avoids that"),
                          user, texture);
}

static gboolean require_users_can_follow (const PaletteChange *c, GError **error) {
  for (guint i = 0; i < c->uses->len; i++) {
    const BrresUse *use = &g_array_index (c->uses, BrresUse, i);
    g_autofree char *harm = is_out_of_date (c, use) ? describe_harm (c, use) : NULL;
    if (harm)
      return brres_plan_require_consent (c->plan, BRRES_CONSENT_FORCE, error, "%s", harm);
  }
  return TRUE;
}

static gboolean has_use_out_of_date (const PaletteChange *c, BrresUseKind kind) {
  for (guint i = 0; i < c->uses->len; i++) {
    const BrresUse *use = &g_array_index (c->uses, BrresUse, i);
    if (use->kind == kind && is_out_of_date (c, use))
      return TRUE;
  }
  return FALSE;
}

static gboolean update_layers (const PaletteChange *c, GError **error) {
  g_autoptr (GArray) materials = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  gboolean any_undecided = FALSE;
  for (guint i = 0; i < c->uses->len; i++) {
    const BrresUse *use = &g_array_index (c->uses, BrresUse, i);
    if (use->kind != BRRES_USE_LAYER || !is_out_of_date (c, use))
      continue;
    if (!brres_follow_with_layer (c->plan, use, use->texture_name, c->palette_name, error))
      return FALSE;
    g_array_append_val (materials, use->material);
    any_undecided |= use->is_undecided;
  }
  brres_plan_list (c->plan, BRRES_LINE_FOLLOW,
                   c->palette_name ? _ ("Names its palette in") : _ ("Takes the palette out of"),
                   materials);
  return !any_undecided ||
         brres_plan_require_consent (
             c->plan, BRRES_CONSENT_FORCE, error,
             _ ("A layer that has to change its palette could also mean another texture of this "
                "name, and would no longer suit that one"));
}

static gboolean update_keys (const PaletteChange *c, GError **error) {
  if (!has_use_out_of_date (c, BRRES_USE_KEY))
    return TRUE;
  BrresKeyChange change = { c->change->finder,
                            { c->texture, c->had_palette ? c->palette : NULL },
                            { brres_item_get_subfile_name (c->texture), c->palette_name } };
  return brres_follow_with_keys (c->plan, &change,
                                 c->palette_name ? _ ("Names its palette in the keys of")
                                                 : _ ("Takes the palette out of the keys of"),
                                 error);
}

/* Another texture whose colours come from the palette, though no layer says so; or NULL. */
static const BrresItem *find_unnamed_borrower (const PaletteChange *c) {
  if (brres_item_get_subfile_name (c->palette) == brres_item_get_subfile_name (c->texture))
    return NULL;
  BrresTextureFinder *finder = c->change->finder;
  g_autoptr (GPtrArray) textures = brres_item_get_textures (c->texture->parent);
  for (guint i = 0; i < textures->len; i++) {
    const BrresItem *other = textures->pdata[i];
    if (other != c->texture &&
        !find_kind (brres_texture_finder_get_uses (finder, other), BRRES_USE_LAYER) &&
        brres_texture_finder_find (finder, (BrresTarget){ other, 0 }).palette == c->palette)
      return other;
  }
  return NULL;
}

static gboolean require_borrowers_can_follow (const PaletteChange *c, GError **error) {
  const BrresUse *key = find_kind (c->borrowers, BRRES_USE_KEY);
  const BrresItem *other = key ? key->items.texture : find_unnamed_borrower (c);
  if (!other)
    return TRUE;
  g_autofree char *texture = brres_target_describe (brres_item_as_target (other));
  g_autofree char *palette = brres_target_describe (brres_item_as_target (c->palette));
  return brres_plan_require_consent (
      c->plan, BRRES_CONSENT_FORCE, error,
      _ ("The colours of the %s would change too, since it also uses the %s"), texture, palette);
}

/* Moves the layers that borrow the palette over to a copy of it. It advances the plan. */
static gboolean give_borrowers_a_copy (const PaletteChange *c, GError **error) {
  g_autofree char *text = brres_edit_suggest_name (brres_item_as_target (c->palette));
  g_autofree char *name = brres_name_from_text (text, NULL);
  for (guint i = 0; i < c->borrowers->len; i++) {
    const BrresUse *use = &g_array_index (c->borrowers, BrresUse, i);
    if (use->kind == BRRES_USE_LAYER &&
        !brres_follow_with_layer (c->plan, use, use->texture_name, brres_name_intern (name, -1),
                                  error))
      return FALSE;
  }
  brres_plan_say (c->plan, BRRES_LINE_FOLLOW,
                  _ ("Other textures use its palette, and get a copy of the old one: “%s”"), text);
  brres_plan_advance (c->plan);
  return brres_edit_put_subfile (c->plan, brres_item_get_archive (c->palette)->uid, text,
                                 c->palette->part, error);
}

static gboolean keeps_colours (const PaletteChange *c) {
  const BrresTexture *before = c->change->before;
  const BrresTexture *after = c->change->after;
  return before && before->encoding.palette_format == after->encoding.palette_format &&
         spans_equal (before->colours, after->colours);
}

static gboolean store_palette (const PaletteChange *c, GError **error) {
  if (keeps_colours (c))
    return TRUE;
  if (!brres_require_pixels_writable (c->palette, error) ||
      !require_borrowers_can_follow (c, error))
    return FALSE;
  if (find_kind (c->borrowers, BRRES_USE_LAYER) && !give_borrowers_a_copy (c, error))
    return FALSE;
  if (c->palette_name != brres_item_get_subfile_name (c->texture)) {
    g_autofree char *what = brres_target_describe (brres_item_as_target (c->palette));
    brres_plan_say (c->plan, BRRES_LINE_FOLLOW, _ ("Writes its colours to the %s"), what);
  }
  BrresTarget palette = brres_snapshots_resolve (c->plan->after, (BrresRef){ c->palette->uid, 0 });
  brres_pixel_subfile_store (brres_plan_draft (c->plan, palette.item), c->change->after);
  return TRUE;
}

/* Whether a PAT0 lists the palette even now that its keys have followed. */
static gboolean is_still_listed (const PaletteChange *c) {
  const GArray *uses = brres_texture_finder_get_uses (c->change->finder, c->palette);
  for (guint i = 0; i < uses->len; i++) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    if (use->kind != BRRES_USE_LISTING)
      continue;
    const BrresPart *now =
        brres_snapshots_resolve (c->plan->after, (BrresRef){ use->subfile->uid, 0 }).item->part;
    for (guint k = 0; k < now->names->len; k++)
      if (brres_part_name_field (now, k)->role == BRRES_ROLE_PALETTE &&
          brres_part_name_field (now, k)->name == use->palette_name)
        return TRUE;
  }
  return FALSE;
}

static gboolean drop_palette (const PaletteChange *c, GError **error) {
  brres_plan_advance (c->plan);
  if (!c->palette || c->borrowers->len > 0 || find_unnamed_borrower (c) || is_still_listed (c))
    return TRUE;
  brres_plan_say (c->plan, BRRES_LINE_FOLLOW, _ ("Removes its palette, which nothing else uses"));
  return brres_follow_with_removal (c->plan, (BrresRef){ c->palette->uid, 0 }, error);
}

static gboolean add_palette (const PaletteChange *c, GError **error) {
  g_autofree char *text = brres_name_to_text (c->palette_name);
  brres_plan_say (c->plan, BRRES_LINE_FOLLOW, _ ("Adds the palette “%s”"), text);
  brres_plan_advance (c->plan);
  return brres_follow_with_subfile (c->plan, brres_item_get_archive (c->texture)->uid, BRRES_PLT0,
                                    text, c->change->after, error);
}

gboolean brres_follow_with_palette (const BrresTextureChange *change, GError **error) {
  PaletteChange c = { change, change->plan, change->items.texture,
                      .palette = change->items.palette };
  gboolean gets_palette = change->after->encoding.format->paletted;
  c.had_palette = change->before ? change->before->encoding.format->paletted : c.palette != NULL;
  if (!c.had_palette && !gets_palette)
    return TRUE;
  if (gets_palette && !c.palette)
    c.palette = brres_texture_find_waiting_palette (change->finder, c.texture);
  if (gets_palette)
    c.palette_name = brres_item_get_subfile_name (c.palette ? c.palette : c.texture);
  c.uses = brres_texture_finder_get_uses (change->finder, c.texture);
  g_autoptr (GArray) borrowers = list_borrowers (&c);
  c.borrowers = borrowers;

  gboolean changes_names =
      has_use_out_of_date (&c, BRRES_USE_LAYER) || has_use_out_of_date (&c, BRRES_USE_KEY);
  if (!require_users_can_follow (&c, error) || !update_layers (&c, error) ||
      !update_keys (&c, error))
    return FALSE;
  if (!gets_palette)
    return drop_palette (&c, error);
  if (!c.palette)
    return add_palette (&c, error);
  if (!store_palette (&c, error))
    return FALSE;
  if (changes_names)
    brres_plan_advance (c.plan);
  return TRUE;
}
