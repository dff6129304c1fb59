/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The work of making a preview. Used by preview.c and materials.c alone. */

#pragma once

#include "model/preview/preview.h"
#include "model/textures/finder.h"

/* It borrows all its fields. */
typedef struct {
  BrresPreview *preview;
  const BrresPreview *previous;
  GPtrArray *archives;  /* nearest to the model first */
  GHashTable *reported; /* the texts of the failures so far */
  BrresTrack *patterns; /* by material */
  gboolean *is_lost;    /* by bone */
  BrresProgress *progress;
  BrresTextureFinder *finder;
} BrresBinder;

/* Both say each thing once. The first takes over `text`. */
void brres_binder_report (BrresBinder *binder, char *text, BrresTarget target);
void brres_binder_report_miss (BrresBinder *binder, const char *noun, const char *name,
                               BrresReach reach);

gboolean brres_binder_bind_materials (BrresBinder *binder, GError **error);
