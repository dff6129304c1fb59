/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The program: its options, its style sheet and its one window. */

#pragma once

#include <gtk/gtk.h>

/* The caller owns it. */
GtkApplication *brres_application_new (void);
