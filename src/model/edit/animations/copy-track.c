/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies a track from another animation of its kind, in any file and of any version. That of a PAT0
 * brings the textures that the animation cannot find already. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/animations/tracks.h"
#include "model/edit/entries/insert.h"
#include "model/edit/textures/follow.h"

#include <glib/gi18n.h>

/* Textures */

/* A texture or a palette to copy. Its bytes belong to the other file. */
typedef struct {
  BrresType type;
  const char *name;
  BrresTexture texture;
} Import;

typedef struct {
  BrresPlan *plan;
  const BrresItem *animation, *original;
  BrresTextureFinder *here, *there;
  GHashTable *seen[PAT0_N_TABLES]; /* interned names */
  GArray *imports;
} Needs;

static void note_palette (Needs *needs, const BrresItem *palette, const BrresTexture *texture) {
  Import import = { BRRES_PLT0, brres_item_get_subfile_name (palette), *texture };
  if (!g_hash_table_add (needs->seen[PAT0_PALETTES], (gpointer) import.name))
    return;
  g_autofree char *shown = brres_name_to_text (import.name);
  if (brres_texture_finder_find_palette_named (needs->here, needs->animation, import.name))
    brres_plan_say (needs->plan, BRRES_LINE_WARNING,
                    _ ("The BRRES has a palette “%s” already, whose colours may not suit"), shown);
  else
    g_array_append_val (needs->imports, import);
}

static void note_key (Needs *needs, const BrresPat0Key *key) {
  Import import = { .type = BRRES_TEX0, .name = key->names[PAT0_TEXTURES] };
  if (!import.name ||
      brres_texture_finder_find_nearest (needs->here, needs->animation, import.name).texture)
    return;
  gboolean is_new = g_hash_table_add (needs->seen[PAT0_TEXTURES], (gpointer) import.name);
  BrresTextureWithPalette items =
      brres_texture_finder_find_nearest (needs->there, needs->original, import.name);
  const BrresItem *named = NULL;
  if (items.palette && key->names[PAT0_PALETTES])
    named = brres_texture_finder_find_palette_named (needs->there, items.texture,
                                                     key->names[PAT0_PALETTES]);
  items.palette = named ? named : items.palette;
  if (!items.texture || !brres_texture_with_palette_read (items, &import.texture, NULL) ||
      brres_item_get_archive (needs->animation)->part->kind != BRRES_PART_ARCHIVE) {
    g_autofree char *shown = brres_name_to_text (import.name);
    if (is_new)
      brres_plan_say (needs->plan, BRRES_LINE_WARNING,
                      _ ("Keys show the texture “%s”, which is missing and cannot be copied"),
                      shown);
    return;
  }
  if (is_new)
    g_array_append_val (needs->imports, import);
  if (import.texture.colours.size > 0)
    note_palette (needs, items.palette, &import.texture);
}

/* The caller frees the array of Import. */
static GArray *list_imports (BrresPlan *plan, const BrresTrackDraft *draft,
                             const BrresItem *original) {
  GArray *imports = g_array_new (FALSE, FALSE, sizeof (Import));
  if (draft->track.data.type != BRRES_PAT0)
    return imports;
  g_autoptr (GPtrArray) file = brres_snapshots_of (original->snapshot);
  g_autoptr (BrresBindings) bindings = brres_bindings_new (file);
  g_autoptr (BrresTextureFinder) there = brres_texture_finder_new (bindings, NULL);
  g_autoptr (BrresTextureFinder) here =
      brres_texture_finder_new (brres_plan_get_bindings (plan), NULL);
  g_autoptr (GHashTable) textures = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) palettes = g_hash_table_new (NULL, NULL);
  Needs needs = { plan, draft->animation, original, here, there, { textures, palettes }, imports };
  const BrresPat0Layer *layers = draft->track.data.pat0.layers;
  for (const BrresPat0Layer *layer = layers; layer < layers + PAT0_N_SLOTS; layer++)
    for (guint i = 0; layer->keys && i < layer->keys->len; i++)
      note_key (&needs, &g_array_index (layer->keys, BrresPat0Key, i));
  return imports;
}

static gboolean add_imports (BrresPlan *plan, BrresUid archive, const GArray *imports,
                             GError **error) {
  BrresRef track = plan->result;
  for (guint i = 0; i < imports->len; i++) {
    const Import *import = &g_array_index (imports, Import, i);
    g_autofree char *text = brres_name_to_text (import->name);
    brres_plan_say (plan, BRRES_LINE_FOLLOW,
                    import->type == BRRES_TEX0 ? _ ("Copies the texture “%s”")
                                               : _ ("Copies the palette “%s”"),
                    text);
    if (!brres_follow_with_subfile (plan, archive, import->type, text, &import->texture, error))
      return FALSE;
  }
  plan->result = track;
  return TRUE;
}

/* The track */

static gboolean take_keys (BrresTrackDraft *draft, BrresPlan *plan, BrresTarget original,
                           GError **error) {
  BrresTrackData *data = &draft->track.data;
  BrresAnimationInfo from = brres_animation_get_info (original.item->part);
  BrresAnimationInfo to = brres_animation_get_info (draft->animation->part);
  brres_track_data_clear (data);
  if (!brres_track_data_read (data, original.item->part, original.entry, error))
    return FALSE;
  if (from.mode != to.mode)
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    _ ("The two animations follow the conventions of different modelling "
                       "programs, so the same keys may look different"));
  if (from.n_frames == to.n_frames)
    return TRUE;
  brres_plan_say (plan, BRRES_LINE_NOTE,
                  _ ("The keys stay on their frames, although the length was %u and is %u here"),
                  from.n_frames, to.n_frames);
  GByteArray *bits = data->type == BRRES_VIS0 ? data->vis0.frames : NULL;
  if (bits) /* those that fill its last word are no frames */
    g_byte_array_set_size (bits, MIN (bits->len, MIN (from.n_frames, to.n_frames) + 1));
  return TRUE;
}

static gboolean plan_copy_track (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                 GError **error) {
  BrresTarget original;
  g_autoptr (BrresSnapshot) file = brres_edit_open_original (plan, edit, &original, error);
  if (!file)
    return FALSE;
  g_autofree char *what = brres_target_describe (original);
  if (!brres_is_track (NULL, original) || original.item->part->type != target.item->part->type)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The %s is not a track of this kind of animation"), what);
  /* Its name says what it drives, so a number after it would be no use. */
  g_autofree char *own_name = brres_name_to_text (brres_target_get_name (original));
  if (!brres_edit_has (edit, brres_name_parameter.name))
    brres_edit_set (edit, brres_name_parameter.name, own_name);
  g_auto (BrresTrackDraft) draft = { 0 };
  if (!brres_track_draft_read_or_begin (&draft, plan->after, target.item,
                                        brres_edit_get_text (edit, brres_name_parameter.name),
                                        error))
    return FALSE;
  g_autofree char *copy = brres_track_draft_describe (&draft);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Copy %s of %s to %s"), what, file->title, copy);
  if (draft.entry && !brres_plan_require_consent (plan, BRRES_CONSENT_FORCE, error,
                                                  _ ("The %s would lose its own keys"), copy))
    return FALSE;
  if (!take_keys (&draft, plan, original, error))
    return FALSE;
  g_autoptr (GArray) imports = list_imports (plan, &draft, original.item);
  BrresUid archive = brres_item_get_archive (target.item)->uid;
  return brres_track_draft_store (&draft, plan, error) &&
         add_imports (plan, archive, imports, error);
}

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return brres_edit_has (edit, brres_entry_parameter.name) &&
         brres_target_get_keyed_animation (target) == target.item;
}

const BrresEditType brres_copy_track_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("animations") },
  .parameters =
      BRRES_PARAMETERS (&brres_name_parameter, &brres_from_parameter, &brres_entry_parameter),
  .takes = takes,
  .is_allowed = brres_can_edit_animation,
  .plan = plan_copy_track,
};
