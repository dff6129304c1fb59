/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The work of making a preview. Used by preview.c and materials.c alone. */

#pragma once

#include "model/preview/preview.h"

/* It borrows `previous`, `shared` and `progress`, and owns the rest. */
typedef struct {
  BrresPreview *preview;
  const BrresPreview *previous; /* or NULL */
  BrresTextureCache *shared;    /* or NULL */
  BrresProgress *progress;
  GPtrArray *archives;          /* nearest to the model first */
  GHashTable *pattern_archives; /* the same for each PAT0, by its part */
  GHashTable *reported;         /* the texts of the failures so far */
  gboolean *is_lost;            /* by bone */
} BrresBinder;

/* Makes the preview that it binds, without any animation. Clear it afterwards, which releases the
 * preview unless that has been taken. FALSE only when cancelled. */
gboolean brres_binder_init (BrresBinder *binder, const GPtrArray *snapshots, const BrresItem *model,
                            const BrresPreview *previous, BrresProgress *progress, GError **error);
void brres_binder_clear (BrresBinder *binder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresBinder, brres_binder_clear)

/* Both say each thing once. The first takes over `text`. */
void brres_binder_report (BrresBinder *binder, char *text, BrresTarget target);
void brres_binder_report_miss (BrresBinder *binder, const char *noun, const char *name,
                               BrresReach reach);

gboolean brres_binder_bind_materials (BrresBinder *binder, GError **error);
/* Takes NULL too. */
void brres_bound_material_free (BrresBoundMaterial *material);
