/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fits an object of one model to the skeleton of another. Private to this folder. */

#pragma once

#include "format/brres/mdl0/skeleton/rebind.h"
#include "model/edit/objects/objects.h"

/* The caller owns `rebindings` and `draws`, which brres_transplant_fit() fills in. */
typedef struct {
  BrresPlan *plan;
  BrresPart *model; /* drafted */
  BrresTarget original;
  const BrresObjectData *data;
  guint holder;       /* the bone that is to hold all of it; BRRES_NO_BONE to match bones by name */
  GArray *rebindings; /* BrresRebinding, for each of the object's matrix ids */
  GArray *draws;      /* BrresObjectDraw: the original's, whose bones become the model's */
} BrresTransplant;

/* Gives the model the bones and blends that it lacks, and says so in the plan. */
gboolean brres_transplant_fit (const BrresTransplant *transplant, GError **error);
