/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/animation/channel.h"

#include "base/name.h"

#include <glib/gi18n.h>

static const char *const bone_slots[CHR0_N_SLOTS] = {
  "scale.x",  "scale.y",     "scale.z",     "rotate.x",    "rotate.y",
  "rotate.z", "translate.x", "translate.y", "translate.z",
};

static const char *const uv_slots[SRT0_N_SLOTS] = {
  "scale.u", "scale.v", "rotate", "translate.u", "translate.v",
};

static const char *const colour_slots[CLR0_N_SLOTS] = {
  "material0", "material1", "ambient0",  "ambient1",  "register0", "register1",
  "register2", "constant0", "constant1", "constant2", "constant3",
};

guint brres_type_count_channels (BrresType type) {
  switch (type) {
  case BRRES_CHR0:
    return CHR0_N_SLOTS;
  case BRRES_CLR0:
    return CLR0_N_SLOTS;
  case BRRES_PAT0:
    return PAT0_N_SLOTS * PAT0_N_TABLES;
  case BRRES_SRT0:
    return (BRRES_MAX_LAYERS + SRT0_N_INDIRECT_MATRICES) * SRT0_N_SLOTS;
  default:
    return 1;
  }
}

static BrresTrackChannel get_pattern_channel (guint index) {
  BrresTrackChannel channel = { .layer = index / PAT0_N_TABLES };
  gboolean is_texture = index % PAT0_N_TABLES == PAT0_TEXTURES;
  channel.kind = is_texture ? BRRES_KEYS_TEXTURE : BRRES_KEYS_PALETTE;
  g_snprintf (channel.name, sizeof channel.name, "layer%u.%s", channel.layer,
              is_texture ? "texture" : "palette");
  return channel;
}

static BrresTrackChannel get_uv_channel (guint index) {
  BrresTrackChannel channel = { .layer = index / SRT0_N_SLOTS, .slot = index % SRT0_N_SLOTS };
  g_snprintf (channel.name, sizeof channel.name, "%s%u.%s",
              channel.layer < BRRES_MAX_LAYERS ? "layer" : "indirect",
              channel.layer % BRRES_MAX_LAYERS, uv_slots[channel.slot]);
  return channel;
}

BrresTrackChannel brres_type_get_channel (BrresType type, guint index) {
  if (type == BRRES_PAT0)
    return get_pattern_channel (index);
  if (type == BRRES_SRT0)
    return get_uv_channel (index);
  if (type == BRRES_VIS0)
    return (BrresTrackChannel){ "visible", .kind = BRRES_KEYS_VISIBILITY };
  gboolean is_colour = type == BRRES_CLR0;
  BrresTrackChannel channel = { .kind = is_colour ? BRRES_KEYS_COLOUR : BRRES_KEYS_NUMBER,
                                .slot = index };
  g_strlcpy (channel.name, is_colour ? colour_slots[index] : bone_slots[index],
             sizeof channel.name);
  return channel;
}

gboolean brres_type_find_channel (BrresType type, const char *name, BrresTrackChannel *channel,
                                  GError **error) {
  g_autoptr (GString) names = g_string_new (NULL);
  for (guint i = 0; i < brres_type_count_channels (type); i++) {
    *channel = brres_type_get_channel (type, i);
    if (g_ascii_strcasecmp (channel->name, name) == 0)
      return TRUE;
    if (channel->layer == 0)
      g_string_append_printf (names, "%s%s", i ? ", " : "", channel->name);
  }
  if (type == BRRES_PAT0 || type == BRRES_SRT0)
    g_string_append (names, _ (", and the same for layer1 to layer7"));
  if (type == BRRES_SRT0)
    g_string_append (names, _ (" and indirect0 to indirect2"));
  g_autofree char *shown = brres_name_to_text (name);
  return brres_fail (error, BRRES_ERROR_REFUSED, _ ("A %s has no channel “%s”. It has: %s"),
                     _ (brres_types[type].noun), shown, names->str);
}
