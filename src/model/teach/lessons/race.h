/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What it takes to find a name by going through a plain list, and by walking the tree. */

#pragma once

#include "format/group.h"

typedef struct {
  guint n_compared; /* whole names, by the list: up to the key, or all if that is not there */
  guint n_tests;    /* single bits, by the tree, which then compares at most one name */
  gboolean is_found;
} BrresRace;

/* `key` is bytes. */
BrresRace brres_race_run (const BrresGroup *group, const char *key);
