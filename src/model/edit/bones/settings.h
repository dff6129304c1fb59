/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The values of one bone that people set. */

#pragma once

#include "format/brres/mdl0/skeleton/skeleton.h"
#include "model/edit/plan.h"

typedef struct {
  BrresTransform transform; /* as stored, whatever the bone's flags say */
  gboolean is_visible;
  guint32 billboard;
} BrresBoneSettings;

typedef struct {
  const char *word;  /* on the command line */
  const char *label; /* to be translated */
} BrresBillboardMode;

#define BRRES_N_BILLBOARD_MODES 7
extern const BrresBillboardMode brres_billboard_modes[BRRES_N_BILLBOARD_MODES];

/* By channel, the option that sets it, such as "--rotate". */
extern const char *const brres_channel_options[BRRES_N_CHANNELS];

BrresBoneSettings brres_bone_get_settings (const BrresBone *bone);
/* The transform that the game would pose the bone with, if it had these settings. */
BrresTransform brres_bone_try_settings (const BrresBone *bone, const BrresBoneSettings *settings);
/* Says which stored values a flag hides from the game's posing; NULL if none. The caller frees it.
 */
char *brres_bone_describe_hidden (const BrresBone *bone);

/* Changes the settings that differ. If none does, the plan stays as it is. */
gboolean brres_bone_set (BrresPlan *plan, BrresRef ref, const BrresBoneSettings *settings,
                         GError **error);
