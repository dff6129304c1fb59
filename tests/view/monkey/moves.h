/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the monkey does. */

#pragma once

#include "view/driver/driver.h"

typedef struct {
  GRand *random;
  GHashTable *runs; /* by command of the main menu, how often it was given */
  GtkWidget *front;
  guint editor, step; /* how far its tour of the editors has come */
} Monkey;

/* Makes one random move in its `front`, and says which on standard error. It is called with the
 * viewer held, and releases it. */
void make_move (Monkey *monkey);
