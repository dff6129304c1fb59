/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The values of one bone that people set. */

#pragma once

#include "format/brres/mdl0/skeleton/skeleton.h"
#include "model/edit/plan.h"

typedef struct {
  BrresTransform transform;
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

/* Changes the settings that differ. If none does, the plan stays as it is. */
gboolean brres_bone_set (BrresPlan *plan, BrresRef ref, const BrresBoneSettings *settings,
                         GError **error);
