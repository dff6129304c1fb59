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

typedef struct {
  BrresDrawCommand command;
  BrresDrawPass pass;
  guint position; /* in the list of its pass */
} BrresObjectDraw;

/* The draws (BrresObjectDraw) of one entry of Objects, for the caller to free. */
GArray *brres_object_get_draws (const BrresPart *model, guint entry);

/* A list is drawn in order, so a new command goes after the last whose priority is no higher. */
gboolean brres_model_add_draw (BrresPart *model, BrresDrawPass pass, BrresDrawCommand command,
                               GError **error);
/* It keeps its position unless its pass or its priority changes. */
gboolean brres_model_change_draw (BrresPart *model, BrresObjectDraw old, BrresDrawPass pass,
                                  BrresDrawCommand command, GError **error);
