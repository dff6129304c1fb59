/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A model's two draw lists, which say which object is drawn with which material. */

#pragma once

#include "format/part.h"

typedef enum {
  BRRES_DRAW_OPAQUE,      /* DrawOpa */
  BRRES_DRAW_TRANSLUCENT, /* DrawXlu */
  BRRES_N_DRAW_PASSES,
} BrresDrawPass;

/* The first three are indices, which are entries less one. */
typedef struct {
  guint16 material, object;
  guint16 bone; /* whose visibility it follows */
  guint8 priority;
} BrresDrawCommand;

/* The commands (BrresDrawCommand) of one list, for the caller to free. */
GArray *brres_model_get_draws (const BrresPart *model, BrresDrawPass pass);

/* Replaces one list, in a changeable model. A list comes and goes with its commands. */
gboolean brres_model_set_draws (BrresPart *model, BrresDrawPass pass, const GArray *draws,
                                GError **error);
