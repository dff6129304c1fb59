/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An edit as the command line and batch scripts know it. */

#pragma once

#include "model/edit/plan.h"

typedef struct BrresCommand BrresCommand;

typedef struct {
  const char *name;
  const char *operands; /* for the usage line; one in brackets is optional */
  const char *summary;  /* to be translated */
  const char *options;  /* the long names of those that it takes, between spaces */
  gboolean (*run) (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                   GError **error);
} BrresVerb;
