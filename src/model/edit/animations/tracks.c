/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/animations/tracks.h"

#include "base/name.h"
#include "base/numbers.h"
#include "format/brres/mdl0/material.h"
#include "format/brres/mdl0/skeleton/skeleton.h"
#include "model/edit/entries/entries.h"
#include "model/games/games.h"
#include "model/preview/choose.h"
#include "model/textures/items.h"

#include <glib/gi18n.h>

const BrresParameter brres_channel_parameter = { "channel", BRRES_PARAMETER_VALUE, "CHANNEL",
                                                 .is_operand = TRUE };
const BrresParameter brres_frame_parameter = { "frame", BRRES_PARAMETER_VALUE, "FRAME",
                                               .range = BRRES_NUMBERS (1), .is_operand = TRUE };

const BrresItem *brres_target_get_keyed_animation (BrresTarget target) {
  const BrresItem *item = brres_target_get_subfile (target);
  gboolean has_tracks =
      item && !target.item->is_section && item->group && item->group->kind == BRRES_GROUP_TRACKS;
  return has_tracks && brres_type_has_track_data (item->part->type) ? item : NULL;
}

gboolean brres_is_track (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return target.entry && brres_target_get_keyed_animation (target) == target.item;
}

gboolean brres_is_track_or_animation (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return brres_target_get_keyed_animation (target) != NULL;
}

gboolean brres_can_edit_animation (BrresTarget target, GError **error) {
  const BrresItem *animation = brres_target_get_keyed_animation (target);
  return brres_item_require_writable (animation, error) &&
         brres_edit_require_known_layout (animation, error);
}

/* What a track drives */

static BrresTarget find_in_model (const BrresItem *model, const BrresItem *animation,
                                  const char *name) {
  const BrresGroup *group =
      brres_part_find_group (model->part, brres_animation_get_target_kind (animation->part));
  guint entry = group ? brres_group_find_name (group, name) : 0;
  return (BrresTarget){ entry ? brres_snapshot_find (model->snapshot, group->uid) : NULL, entry };
}

/* Each test outweighs all those after it. */
static guint64 rate_model (const BrresItem *model, const BrresItem *animation) {
  const char *name = brres_item_get_subfile_name (model);
  guint64 rating = name == brres_item_get_subfile_name (animation);
  rating = rating << 1 | !brres_games_is_shadow_model (name);
  rating = rating << 16 | brres_animation_count_matches (animation, model);
  rating = rating << 1 | (brres_item_get_archive (model) == brres_item_get_archive (animation));
  rating = rating << 1 | (model->snapshot == animation->snapshot);
  return rating << 16 |
         brres_part_count_entries (model->part, brres_animation_get_target_kind (animation->part));
}

const BrresItem *brres_animation_find_model (const GPtrArray *snapshots, const BrresItem *animation,
                                             const char *name) {
  const BrresItem *best = NULL;
  guint64 best_rating = 0;
  for (guint i = 0; i < snapshots->len; i++) {
    const BrresSnapshot *file = snapshots->pdata[i];
    guint count = brres_scope_sees (animation->snapshot, file) ? file->n_items : 0;
    for (const BrresItem *model = file->items; model < file->items + count; model++) {
      if (model->is_section || !brres_part_is (model->part, BRRES_MDL0) || model->part->opaque ||
          (name && !find_in_model (model, animation, name).item))
        continue;
      guint64 rating = rate_model (model, animation);
      if (!best || rating > best_rating) {
        best = model;
        best_rating = rating;
      }
    }
  }
  return best;
}

BrresTarget brres_animation_find_driven (const GPtrArray *snapshots, const BrresItem *animation,
                                         const char *name) {
  const BrresItem *model = brres_animation_find_model (snapshots, animation, name);
  return model ? find_in_model (model, animation, name) : (BrresTarget){ 0 };
}

static void rest_as_bone (BrresTrackData *rest, BrresTarget driven) {
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (driven.item->part);
  if (driven.entry > skeleton->n_bones)
    return;
  const BrresBone *bone = &skeleton->bones[driven.entry - 1];
  if (rest->type == BRRES_VIS0) {
    rest->vis0.is_visible = (bone->flags & BRRES_BONE_VISIBLE) != 0;
    return;
  }
  for (guint slot = 0; slot < CHR0_N_SLOTS; slot++)
    rest->chr0.curves[slot].constant = bone->transform.values[slot / 3][slot % 3];
  rest->chr0.compensates = (bone->flags & BRRES_BONE_COMPENSATES) != 0;
  rest->chr0.child_compensates = (bone->flags & BRRES_BONE_CHILD_COMPENSATES) != 0;
  rest->chr0.is_softimage = (bone->flags & BRRES_BONE_SOFTIMAGE) != 0;
}

static void rest_as_material (BrresSrt0Track *rest, BrresTarget driven) {
  BrresMaterialData material;
  brres_material_read (&material, driven.item->part, driven.entry, NULL, NULL);
  for (guint i = 0; i < MIN (material.n_layers, BRRES_MAX_LAYERS); i++) {
    const BrresUvMapping *mapping = &material.mappings[i];
    BrresCurve *curves = rest->layers[i].curves;
    if (!(mapping->flags & BRRES_UV_IS_USED))
      continue;
    if (!(mapping->flags & BRRES_UV_NO_SCALE)) {
      curves[SRT0_SCALE_U].constant = mapping->transform.scale_u;
      curves[SRT0_SCALE_V].constant = mapping->transform.scale_v;
    }
    if (!(mapping->flags & BRRES_UV_NO_ROTATION))
      curves[SRT0_ROTATION].constant = mapping->transform.degrees;
    if (!(mapping->flags & BRRES_UV_NO_TRANSLATION)) {
      curves[SRT0_TRANSLATION_U].constant = mapping->transform.shift_u;
      curves[SRT0_TRANSLATION_V].constant = mapping->transform.shift_v;
    }
  }
}

static void find_rest (BrresTrackData *rest, BrresType type, BrresTarget driven) {
  brres_track_data_init (rest, type);
  for (guint channel = 0; type == BRRES_CHR0 && channel < CHR0_N_CHANNELS; channel++)
    rest->chr0.is_from_model[channel] = !driven.item;
  if (driven.item && (type == BRRES_CHR0 || type == BRRES_VIS0))
    rest_as_bone (rest, driven);
  else if (driven.item && type == BRRES_SRT0)
    rest_as_material (&rest->srt0, driven);
}

/* Drafts */

static void begin_draft (BrresTrackDraft *draft, const GPtrArray *snapshots,
                         const BrresItem *animation, const char *name) {
  *draft = (BrresTrackDraft){ animation, .name = name,
                              .driven = brres_animation_find_driven (snapshots, animation, name),
                              .track.n_frames = brres_animation_count_frames (animation->part) };
  find_rest (&draft->track.rest, animation->part->type, draft->driven);
  draft->track.data = draft->track.rest; /* which has no arrays to share */
}

gboolean brres_track_draft_read (BrresTrackDraft *draft, const GPtrArray *snapshots,
                                 BrresTarget track, GError **error) {
  begin_draft (draft, snapshots, track.item, brres_target_get_name (track));
  draft->entry = track.entry;
  return brres_edit_require_known_layout (track.item, error) &&
         brres_track_data_read (&draft->track.data, track.item->part, track.entry, error);
}

gboolean brres_track_draft_read_or_begin (BrresTrackDraft *draft, const GPtrArray *snapshots,
                                          const BrresItem *animation, const char *text,
                                          GError **error) {
  g_autofree char *bytes = brres_name_from_text (text, error);
  if (!bytes)
    return FALSE;
  BrresTarget track = { animation,
                        brres_group_find_name (animation->group, brres_name_intern (bytes, -1)) };
  if (track.entry)
    return brres_track_draft_read (draft, snapshots, track, error);
  const char *name = brres_edit_check_name (BRRES_EDIT_ADD, track, text, error);
  if (name)
    begin_draft (draft, snapshots, animation, name);
  return name != NULL;
}

void brres_track_draft_clear (BrresTrackDraft *draft) {
  brres_keyed_track_clear (&draft->track);
}

static void remark_on_new_track (const BrresTrackDraft *draft, BrresPlan *plan) {
  if (draft->driven.item)
    return;
  g_autofree char *shown = brres_name_to_text (draft->name);
  const char *noun =
      brres_group_kind_noun (brres_animation_get_target_kind (draft->animation->part));
  brres_plan_say (plan, BRRES_LINE_WARNING,
                  _ ("No open model has a %s “%s”, so the track may drive nothing"), noun, shown);
}

gboolean brres_track_draft_store (const BrresTrackDraft *draft, BrresPlan *plan, GError **error) {
  BrresPart *animation = brres_plan_draft (plan, draft->animation);
  const BrresTrackData *data = &draft->track.data;
  if (draft->entry ? !brres_animation_replace_track (animation, draft->entry, data, error)
                   : !brres_animation_add_track (animation, draft->name, data, error))
    return FALSE;
  if (!draft->entry)
    remark_on_new_track (draft, plan);
  const BrresGroup *tracks = brres_part_find_group (animation, BRRES_GROUP_TRACKS);
  guint entry = draft->entry ? draft->entry : tracks->n_nodes - 1;
  plan->result = (BrresRef){ animation->uid, tracks->slots[entry].uid };
  brres_plan_advance (plan);
  return TRUE;
}

char *brres_track_draft_describe (const BrresTrackDraft *draft) {
  g_autofree char *track = brres_name_to_text (draft->name);
  g_autofree char *animation = brres_name_to_text (brres_item_get_subfile_name (draft->animation));
  return g_strdup_printf (_ ("track “%s” of “%s”"), track, animation);
}

gboolean brres_track_draft_offers (const BrresTrackDraft *draft, const BrresTrackChannel *channel) {
  const BrresTrackData *data = &draft->track.data;
  if (data->type != BRRES_PAT0 && data->type != BRRES_SRT0)
    return TRUE;
  if (data->type == BRRES_SRT0 && data->srt0.layers[channel->layer].is_driven)
    return TRUE;
  if (data->type == BRRES_PAT0 && data->pat0.layers[channel->layer].keys)
    return data->pat0.layers[channel->layer].uses[PAT0_TEXTURES] ==
           (channel->kind == BRRES_KEYS_TEXTURE);
  g_autoptr (GArray) layers = draft->driven.item ? brres_material_get_layers (draft->driven) : NULL;
  return channel->kind != BRRES_KEYS_PALETTE && channel->layer < MAX (layers ? layers->len : 0, 1);
}

const BrresKey *brres_keys_require (const GArray *keys, const BrresTrackChannel *channel,
                                    float frame, GError **error) {
  const BrresKey *key = brres_keys_find (keys, frame);
  if (key)
    return key;
  g_autofree char *shown = brres_number_to_text (frame, BRRES_DIGITS_PLAIN);
  brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s has no key on frame %s"), channel->name, shown);
  return NULL;
}

/* New animations */

/* A BRRES without such neighbours may serve the models beside it, or those of its scope. */
static guint32 choose_version (const BrresPlan *plan, const BrresItem *archive, BrresType type) {
  guint32 version = brres_archive_find_usual_version (archive->part, type);
  for (guint i = 0; i < plan->after->len; i++) {
    const BrresSnapshot *file = plan->after->pdata[i];
    for (guint k = 0; !version && k < file->n_items; k++)
      if (file->items[k].part->kind == BRRES_PART_ARCHIVE)
        version = brres_archive_find_usual_version (file->items[k].part, type);
  }
  if (brres_type_has_version (type, version))
    return version;
  /* Failing that, it is as old as the animations of bones would be. */
  guint32 of_bones = brres_archive_find_usual_version (archive->part, BRRES_CHR0);
  guint32 newest = g_bit_nth_msf (brres_types[type].versions, -1);
  gboolean is_old = of_bones && brres_type_has_version (BRRES_CHR0, of_bones + 1);
  return is_old ? newest - 1 : newest;
}

const BrresItem *brres_plan_add_animation (BrresPlan *plan, const BrresItem *archive,
                                           BrresType type, const char *text,
                                           BrresAnimationInfo info, GError **error) {
  g_autoptr (BrresPart) empty =
      brres_animation_new (type, choose_version (plan, archive, type), info);
  if (!brres_edit_put_subfile (plan, archive->uid, text, empty, error))
    return NULL;
  return brres_target_get_part (brres_snapshots_resolve (plan->after, plan->result));
}
