/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets or moves a key, and makes its track if there is none yet. */

#include "base/name.h"
#include "format/gx/numbers.h"
#include "model/edit-types.h"
#include "model/edit/animations/key-text.h"
#include "model/edit/animations/tracks.h"
#include "model/edit/textures/follow.h"

#include <glib/gi18n.h>

static const BrresParameter value = { "value", BRRES_PARAMETER_VALUE, "VALUE", .is_operand = TRUE };
static const BrresParameter slope = {
  "slope",
  BRRES_PARAMETER_VALUE,
  "S",
  N_ ("How much a number changes in a frame, at the key"),
  .range = BRRES_NUMBERS (1),
};
static const BrresParameter palette = { "palette", BRRES_PARAMETER_NAME, "NAME",
                                        .help = N_ ("The palette to show a texture through") };
static const BrresParameter move_from = {
  "move-from",
  BRRES_PARAMETER_VALUE,
  "FRAME",
  N_ ("Move the key that is on this frame"),
  .range = BRRES_NUMBERS (1),
};
static const BrresParameter track_name = { "track", BRRES_PARAMETER_NAME, "NAME",
                                           .help =
                                               N_ ("The track, if TRACK is only its animation") };

typedef struct {
  BrresPlan *plan;
  const BrresEdit *edit;
  BrresTrackDraft draft;
  BrresTrackChannel channel;
  GArray *keys;          /* as they were */
  const BrresKey *moved; /* among those, or NULL */
  BrresKey key;
} Keying;

static void clear_keying (Keying *keying) {
  brres_track_draft_clear (&keying->draft);
  g_clear_pointer (&keying->keys, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Keying, clear_keying)

static float get_number (const BrresEdit *edit, const BrresParameter *parameter) {
  return brres_edit_get_value (edit, parameter->name).numbers[0];
}

static gboolean read_track (Keying *k, BrresTarget target, GError **error) {
  const char *text = brres_edit_get_text (k->edit, track_name.name);
  if (brres_is_track (NULL, target) == (text != NULL)) {
    brres_fail (error, BRRES_ERROR_REFUSED,
                _ ("Name one track, as ANIMATION/BONE or ANIMATION/MATERIAL"));
    return FALSE;
  }
  if (!text)
    return brres_track_draft_read (&k->draft, k->plan->after, target, error);
  return brres_track_draft_read_or_begin (&k->draft, k->plan->after,
                                          brres_target_get_keyed_animation (target), text, error);
}

static gboolean require_options_apply (const Keying *k, GError **error) {
  if (brres_edit_has (k->edit, slope.name) && k->channel.kind != BRRES_KEYS_NUMBER)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The keys of %s have no slope"),
                       k->channel.name);
  if (brres_edit_has (k->edit, palette.name) && k->channel.kind != BRRES_KEYS_TEXTURE)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("--palette is only for the key of a texture"));
  const BrresTrackData *data = &k->draft.track.data;
  if (data->type == BRRES_PAT0 && data->pat0.layers[k->channel.layer].keys &&
      !brres_track_draft_offers (&k->draft, &k->channel))
    return brres_fail (
        error, BRRES_ERROR_REFUSED,
        k->channel.kind == BRRES_KEYS_PALETTE
            ? _ ("Layer %u has keys of textures; give one of them --palette")
            : _ ("Layer %u has keys that change only its palette; remove them first"),
        k->channel.layer);
  return TRUE;
}

static gboolean require_frame (const Keying *k, float frame, GError **error) {
  gboolean is_within = frame >= 0 && frame <= (float) k->draft.track.n_frames;
  if (!is_within && !brres_keys_find (k->keys, frame))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("Frame %g lies outside the animation, which runs from 0 to %u"), frame,
                       k->draft.track.n_frames);
  BrresKeyKind kind = k->channel.kind;
  if ((kind == BRRES_KEYS_VISIBILITY || kind == BRRES_KEYS_COLOUR) && frame != floorf (frame))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s takes keys on whole frames only"),
                       k->channel.name);
  return TRUE;
}

/* A key keeps its slope, and a new one takes the slope that the curve has there. */
static BrresKey begin_key (const Keying *k, float frame) {
  BrresKey key = { 0 };
  if (k->moved)
    key = *k->moved;
  else if (k->keys->len > 0)
    key = brres_keys_evaluate (k->keys, k->channel.kind, frame);
  key.frame = frame;
  key.slope = brres_finite_or_zero (key.slope);
  if (brres_edit_has (k->edit, slope.name)) {
    key.slope = get_number (k->edit, &slope);
    key.is_sample = FALSE;
  }
  return key;
}

/* Textures */

/* Whether keys show a paletted texture but leave its palette to the material or the game. */
static gboolean leaves_palette_alone (const Keying *k, BrresTextureFinder *finder) {
  for (guint i = 0; i < k->keys->len; i++) {
    BrresLayerNames names = brres_keys_get (k->keys, i)->names;
    if (!names.palette && brres_names_paletted_texture (finder, k->draft.animation, names.texture))
      return TRUE;
  }
  return FALSE;
}

static gboolean take_given_palette (Keying *k, BrresTextureFinder *finder, GError **error) {
  BrresTrackChannel as_palette = { .kind = BRRES_KEYS_PALETTE };
  return brres_key_parse_value (&k->key, &as_palette, brres_edit_get_text (k->edit, palette.name),
                                error) &&
         (!leaves_palette_alone (k, finder) ||
          brres_plan_require_consent (
              k->plan, BRRES_CONSENT_FORCE, error,
              _ ("The layer's other keys name no palette, and would get this one too")));
}

static gboolean complete_texture (Keying *k, GError **error) {
  const BrresKey *old = k->moved ? k->moved : brres_keys_find (k->keys, k->key.frame);
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new (brres_plan_get_bindings (k->plan), NULL);
  if (brres_edit_has (k->edit, palette.name))
    return take_given_palette (k, finder, error);
  if (old && old->names.texture == k->key.names.texture)
    return TRUE;
  BrresTextureWithPalette items =
      brres_texture_finder_find_nearest (finder, k->draft.animation, k->key.names.texture);
  g_autofree char *shown = brres_name_to_text (k->key.names.texture);
  if (!items.texture)
    return brres_plan_require_consent (
        k->plan, BRRES_CONSENT_FORCE, error,
        _ ("The key would show nothing unless the game supplies “%s”, since no open file has a "
           "texture of that name"),
        shown);
  if (!brres_texture_is_paletted (items.texture->part))
    return TRUE;
  if (!items.palette)
    return brres_plan_require_consent (
        k->plan, BRRES_CONSENT_FORCE, error,
        _ ("The key would have no colours, since no open file has the palette of “%s”"), shown);
  if (leaves_palette_alone (k, finder))
    brres_plan_say (k->plan, BRRES_LINE_NOTE,
                    _ ("Like the layer's other keys, it leaves the palette as it is"));
  else
    k->key.names.palette = brres_item_get_subfile_name (items.palette);
  return TRUE;
}

static void announce (const Keying *k) {
  g_autofree char *what = brres_track_draft_describe (&k->draft);
  g_autofree char *shown = brres_key_value_to_text (&k->key, k->channel.kind);
  if (k->moved)
    brres_plan_say (k->plan, BRRES_LINE_CHANGE,
                    _ ("Move the key of %s from frame %g to %g, as %s, in %s"), k->channel.name,
                    k->moved->frame, k->key.frame, shown, what);
  else
    brres_plan_say (k->plan, BRRES_LINE_CHANGE, _ ("Key %s as %s on frame %g in %s"),
                    k->channel.name, shown, k->key.frame, what);
  if (!k->draft.entry)
    brres_plan_say (k->plan, BRRES_LINE_FOLLOW, _ ("Makes that track"));
}

static gboolean find_moved (Keying *k, float frame, GError **error) {
  if (!brres_edit_has (k->edit, move_from.name))
    return TRUE;
  const BrresKey *key =
      brres_keys_require (k->keys, &k->channel, get_number (k->edit, &move_from), error);
  k->moved = key && key->frame != frame ? key : NULL;
  return key != NULL;
}

static gboolean changes_nothing (const Keying *k) {
  const BrresKey *old = k->moved ? NULL : brres_keys_find (k->keys, k->key.frame);
  return old && old->value == k->key.value && old->slope == k->key.slope &&
         old->colour == k->key.colour && old->names.texture == k->key.names.texture &&
         old->names.palette == k->key.names.palette;
}

static gboolean plan_key (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  g_auto (Keying) k = { .plan = plan, .edit = edit };
  if (!read_track (&k, target, error) ||
      !brres_type_find_channel (k.draft.animation->part->type,
                                brres_edit_get_text (edit, brres_channel_parameter.name),
                                &k.channel, error))
    return FALSE;
  k.keys = brres_track_list_keys (&k.draft.track, &k.channel);
  float frame = get_number (edit, &brres_frame_parameter);
  if (!require_options_apply (&k, error) || !require_frame (&k, frame, error) ||
      !find_moved (&k, frame, error))
    return FALSE;
  k.key = begin_key (&k, frame);
  if (!brres_key_parse_value (&k.key, &k.channel, brres_edit_get_text (edit, value.name), error))
    return FALSE;
  guint first_line = plan->lines->len;
  if (k.channel.kind == BRRES_KEYS_TEXTURE && !complete_texture (&k, error))
    return FALSE;
  if (changes_nothing (&k))
    return TRUE;
  guint own_line = plan->lines->len;
  announce (&k);
  brres_plan_move_line (plan, own_line, first_line);
  brres_track_change_key (&k.draft.track, &k.channel, k.moved, &k.key);
  return brres_track_draft_store (&k.draft, plan, error);
}

const BrresEditType brres_key_edit = {
  .verb = "key",
  .summary = N_ ("Set or move a key, and make its track if need be"),
  .target = { "TRACK", BRRES_WANT_ENTRY, N_ ("tracks of CHR0, VIS0, PAT0, SRT0 and CLR0"),
              &track_name },
  .parameters = BRRES_PARAMETERS (&brres_channel_parameter, &brres_frame_parameter, &value, &slope,
                                  &palette, &move_from, &track_name),
  .takes = brres_is_track_or_animation,
  .is_allowed = brres_can_edit_animation,
  .plan = plan_key,
};
