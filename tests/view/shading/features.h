/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For each thing that a material can do, a sheet whose swatches do it in twelve ways. */

#pragma once

#include "swatches.h"

typedef struct {
  const char *name;
  SwatchFunc change;
} Feature;

#define N_FEATURES 20

extern const Feature features[N_FEATURES];
