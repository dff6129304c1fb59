/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/animation/keys.h"

#include "format/brres/animation/animation.h"
#include "format/gx/numbers.h"

enum {
  N_COMPONENTS = 4, /* of a colour */
};

/* Lists of keys */

static guint count_passed (const GArray *keys, float frame) {
  guint passed = 0;
  for (guint high = keys->len; passed < high;) {
    guint middle = (passed + high) / 2;
    if (brres_keys_get (keys, middle)->frame <= frame)
      passed = middle + 1;
    else
      high = middle;
  }
  return passed;
}

const BrresKey *brres_keys_find (const GArray *keys, float frame) {
  for (guint i = keys->len; i-- > 0;)
    if (brres_keys_get (keys, i)->frame == frame)
      return brres_keys_get (keys, i);
  return NULL;
}

static void remove_keys_on (GArray *keys, float frame) {
  for (guint i = keys->len; i-- > 0;)
    if (brres_keys_get (keys, i)->frame == frame)
      g_array_remove_index (keys, i);
}

void brres_keys_change (GArray *keys, const BrresKey *removed, const BrresKey *added) {
  if (removed)
    remove_keys_on (keys, removed->frame);
  if (!added)
    return;
  remove_keys_on (keys, added->frame);
  g_array_insert_vals (keys, count_passed (keys, added->frame), added, 1);
}

static void append_key (GArray *keys, BrresKey key) {
  g_array_append_val (keys, key);
}

static BrresCurveKey to_curve_key (const BrresKey *key) {
  return (BrresCurveKey){ key->frame, key->value, key->slope, key->level };
}

static int get_component (guint32 colour, guint i) {
  return (int) brres_bits (colour, 8 * i, 8);
}

/* Halves are rounded up. */
static guint32 fade (const BrresKey *from, const BrresKey *to, float frame) {
  double length = to->frame - from->frame;
  double elapsed = frame - from->frame;
  guint32 colour = 0;
  for (guint i = 0; i < N_COMPONENTS; i++) {
    double sum = get_component (from->colour, i) * (length - elapsed) +
                 get_component (to->colour, i) * elapsed;
    colour |= (guint32) floor ((2 * sum + length) / (2 * length)) << 8 * i;
  }
  return colour;
}

BrresKey brres_keys_evaluate (const GArray *keys, BrresKeyKind kind, float frame) {
  guint passed = count_passed (keys, frame);
  const BrresKey *from = brres_keys_get (keys, MAX (passed, 1) - 1);
  BrresKey key = { frame, from->value, .colour = from->colour, .names = from->names };
  if (from->frame == frame)
    return *from;
  if (passed == 0 || passed == keys->len)
    return key;
  const BrresKey *to = from + 1;
  if (kind == BRRES_KEYS_COLOUR) {
    key.colour = fade (from, to, frame);
  } else if (from->is_sample) {
    key.slope = to->value - from->value;
    key.value += key.slope * (frame - from->frame);
  } else if (kind == BRRES_KEYS_NUMBER) {
    key.value = brres_spline_evaluate (to_curve_key (from), to_curve_key (to), frame);
    key.slope = brres_spline_get_slope (to_curve_key (from), to_curve_key (to), frame);
  }
  return key;
}

/* Numbers */

static BrresCurve *find_curve (const BrresTrackData *data, const BrresTrackChannel *channel) {
  const BrresCurve *curves =
      data->type == BRRES_CHR0 ? data->chr0.curves : data->srt0.layers[channel->layer].curves;
  return (BrresCurve *) &curves[channel->slot];
}

static gboolean is_left_to_model (const BrresTrackData *data, const BrresTrackChannel *channel) {
  return data->type == BRRES_CHR0 ? data->chr0.is_from_model[channel->slot / 3]
                                  : !data->srt0.layers[channel->layer].is_driven;
}

float brres_track_get_rest_value (const BrresKeyedTrack *track, const BrresTrackChannel *channel) {
  if (channel->kind == BRRES_KEYS_VISIBILITY)
    return track->rest.vis0.is_visible ? 1 : 0;
  return channel->kind == BRRES_KEYS_NUMBER ? find_curve (&track->rest, channel)->constant : 0;
}

static void list_numbers (GArray *keys, const BrresKeyedTrack *track,
                          const BrresTrackChannel *channel) {
  const BrresCurve *curve = find_curve (&track->data, channel);
  if (is_left_to_model (&track->data, channel))
    return;
  if (!curve->keys && curve->constant != brres_track_get_rest_value (track, channel))
    append_key (keys, (BrresKey){ .value = curve->constant });
  for (guint i = 0; curve->keys && i < curve->keys->len; i++) {
    const BrresCurveKey *key = &g_array_index (curve->keys, BrresCurveKey, i);
    append_key (keys, (BrresKey){ key->frame, key->value, key->slope, key->level,
                                  .is_sample = brres_curve_has_samples (curve) });
  }
}

/* A track drives all three axes or a whole layer, so the others get their rest values. */
static void take_from_model (BrresKeyedTrack *track, const BrresTrackChannel *channel) {
  gboolean is_bone = track->data.type == BRRES_CHR0;
  guint first = is_bone ? channel->slot / 3 * 3 : 0;
  BrresTrackChannel sibling = *channel;
  for (sibling.slot = first; sibling.slot < first + (is_bone ? 3 : SRT0_N_SLOTS); sibling.slot++) {
    BrresCurve *curve = find_curve (&track->data, &sibling);
    brres_curve_clear (curve);
    curve->constant = brres_track_get_rest_value (track, &sibling);
  }
  if (is_bone)
    track->data.chr0.is_from_model[channel->slot / 3] = FALSE;
  else
    track->data.srt0.layers[channel->layer].is_driven = TRUE;
}

static void release_layer_at_rest (BrresKeyedTrack *track, guint number) {
  BrresSrt0Layer *layer = &track->data.srt0.layers[number];
  layer->is_driven = FALSE;
  for (guint slot = 0; slot < SRT0_N_SLOTS; slot++)
    layer->is_driven |=
        !brres_curve_equal (&layer->curves[slot], &track->rest.srt0.layers[number].curves[slot]);
}

static void store_numbers (BrresKeyedTrack *track, const BrresTrackChannel *channel,
                           const GArray *keys) {
  if (is_left_to_model (&track->data, channel))
    take_from_model (track, channel);
  BrresCurve *curve = find_curve (&track->data, channel);
  if (keys->len == 0) {
    brres_curve_clear (curve);
    curve->constant = brres_track_get_rest_value (track, channel);
    if (track->data.type == BRRES_SRT0)
      release_layer_at_rest (track, channel->layer);
    return;
  }
  if (!curve->keys)
    brres_curve_use_keys (curve);
  g_array_set_size (curve->keys, keys->len);
  for (guint i = 0; i < keys->len; i++)
    g_array_index (curve->keys, BrresCurveKey, i) = to_curve_key (brres_keys_get (keys, i));
}

/* Visibility */

static void list_visibility (GArray *keys, const BrresKeyedTrack *track) {
  const BrresVis0Track *own = &track->data.vis0;
  if (!own->frames && own->is_visible != track->rest.vis0.is_visible)
    append_key (keys, (BrresKey){ .value = (float) own->is_visible });
  const GByteArray *frames = own->frames;
  for (guint frame = 0; frames && frame < MIN (frames->len, track->n_frames + 1); frame++)
    if (frame == 0 || frames->data[frame] != frames->data[frame - 1])
      append_key (keys, (BrresKey){ (float) frame, .value = frames->data[frame] });
}

static void store_visibility (BrresKeyedTrack *track, const GArray *keys) {
  BrresVis0Track *own = &track->data.vis0;
  g_clear_pointer (&own->frames, g_byte_array_unref);
  own->lacks_last_word = FALSE;
  own->is_visible = keys->len ? brres_keys_get (keys, 0)->value != 0 : track->rest.vis0.is_visible;
  if (keys->len == 0)
    return;
  /* Even one key is stored for each frame, so that it is still a key if it is the rest value. */
  own->frames = g_byte_array_set_size (g_byte_array_new (), track->n_frames + 1);
  for (guint frame = 0; frame <= track->n_frames; frame++)
    own->frames->data[frame] =
        brres_keys_evaluate (keys, BRRES_KEYS_VISIBILITY, (float) frame).value != 0;
}

/* Colours */

/* The furthest frame that one fade from `start` reaches with every value on the way exact. Each
 * frame narrows the slopes that such a fade can have, until there are none. */
static guint find_end_of_fade (const guint32 *values, guint count, guint start) {
  double low[N_COMPONENTS] = { -INFINITY, -INFINITY, -INFINITY, -INFINITY };
  double high[N_COMPONENTS] = { INFINITY, INFINITY, INFINITY, INFINITY };
  guint end = start + 1;
  for (guint frame = start + 1; frame < count; frame++) {
    gboolean fits = TRUE;
    double length = frame - start;
    for (guint i = 0; i < N_COMPONENTS; i++) {
      double rise = get_component (values[frame], i) - get_component (values[start], i);
      low[i] = MAX (low[i], (rise - 0.5) / length);
      high[i] = MIN (high[i], (rise + 0.5) / length);
      if (low[i] >= high[i])
        return end;
      fits &= rise / length >= low[i] && rise / length < high[i];
    }
    if (fits)
      end = frame;
  }
  return end;
}

static void list_colours (GArray *keys, const BrresClr0Colour *colour) {
  if (!colour->values || colour->values->len == 0)
    return;
  const guint32 *values = &g_array_index (colour->values, guint32, 0);
  guint count = colour->values->len;
  for (guint frame = 0; frame < count; frame = find_end_of_fade (values, count, frame)) {
    gboolean only_holds = frame > 0 && frame == count - 1 &&
                          values[frame] == brres_keys_get (keys, keys->len - 1)->colour;
    if (!only_holds)
      append_key (keys, (BrresKey){ (float) frame, .colour = values[frame] });
  }
}

static void store_colours (BrresClr0Colour *colour, const GArray *keys, guint n_frames) {
  g_clear_pointer (&colour->values, g_array_unref);
  if (keys->len == 0)
    return;
  colour->is_constant = keys->len == 1;
  colour->values = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (guint frame = 0; frame <= (colour->is_constant ? 0 : n_frames); frame++) {
    guint32 value = brres_keys_evaluate (keys, BRRES_KEYS_COLOUR, (float) frame).colour;
    g_array_append_val (colour->values, value);
  }
}

/* Textures and palettes */

static void list_patterns (GArray *keys, const BrresPat0Layer *layer, BrresKeyKind kind) {
  if (!layer->keys || layer->uses[PAT0_TEXTURES] != (kind == BRRES_KEYS_TEXTURE))
    return;
  for (guint i = 0; i < layer->keys->len; i++) {
    const BrresPat0Key *key = &g_array_index (layer->keys, BrresPat0Key, i);
    append_key (keys, (BrresKey){ key->frame, .names = { key->names[PAT0_TEXTURES],
                                                         key->names[PAT0_PALETTES] } });
  }
}

static void store_patterns (BrresPat0Layer *layer, const GArray *keys, BrresKeyKind kind) {
  g_clear_pointer (&layer->keys, g_array_unref);
  if (keys->len == 0)
    return;
  layer->keys = g_array_new (FALSE, FALSE, sizeof (BrresPat0Key));
  layer->is_constant = keys->len == 1 && brres_keys_get (keys, 0)->frame == 0;
  layer->uses[PAT0_TEXTURES] = kind == BRRES_KEYS_TEXTURE;
  for (guint i = 0; i < keys->len; i++) {
    const BrresKey *key = brres_keys_get (keys, i);
    BrresPat0Key stored = { key->frame, .names = { key->names.texture, key->names.palette } };
    g_array_append_val (layer->keys, stored);
  }
  brres_pat0_layer_settle_palettes (layer);
}

/* Any channel */

void brres_keyed_track_clear (BrresKeyedTrack *track) {
  brres_track_data_clear (&track->data);
  brres_track_data_clear (&track->rest);
}

GArray *brres_track_list_keys (const BrresKeyedTrack *track, const BrresTrackChannel *channel) {
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (BrresKey));
  if (channel->kind == BRRES_KEYS_NUMBER)
    list_numbers (keys, track, channel);
  else if (channel->kind == BRRES_KEYS_VISIBILITY)
    list_visibility (keys, track);
  else if (channel->kind == BRRES_KEYS_COLOUR)
    list_colours (keys, &track->data.clr0.colours[channel->slot]);
  else
    list_patterns (keys, &track->data.pat0.layers[channel->layer], channel->kind);
  return keys;
}

void brres_track_change_key (BrresKeyedTrack *track, const BrresTrackChannel *channel,
                             const BrresKey *removed, const BrresKey *added) {
  BrresCurve *curve =
      channel->kind == BRRES_KEYS_NUMBER ? find_curve (&track->data, channel) : NULL;
  gboolean keeps_samples = !removed && added && added->is_sample;
  if (curve && brres_curve_has_samples (curve) && !keeps_samples)
    brres_curve_use_keys (curve);

  g_autoptr (GArray) keys = brres_track_list_keys (track, channel);
  if (keys->len == 0 && channel->kind == BRRES_KEYS_VISIBILITY) /* until its first key */
    append_key (keys, (BrresKey){ .value = brres_track_get_rest_value (track, channel) });
  brres_keys_change (keys, removed, added);
  if (curve)
    store_numbers (track, channel, keys);
  else if (channel->kind == BRRES_KEYS_VISIBILITY)
    store_visibility (track, keys);
  else if (channel->kind == BRRES_KEYS_COLOUR)
    store_colours (&track->data.clr0.colours[channel->slot], keys, track->n_frames);
  else
    store_patterns (&track->data.pat0.layers[channel->layer], keys, channel->kind);
}
