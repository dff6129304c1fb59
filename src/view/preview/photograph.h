/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A picture of a pose, made off the screen. */

#pragma once

#include "model/preview/pose.h"

#include <gtk/gtk.h>

/* It is square and shows the whole model. `widget` is realised, and lends its display and theme. */
BrresImage *brres_photograph (GtkWidget *widget, const BrresPose *pose, guint side, GError **error);
