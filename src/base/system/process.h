/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What both programs ask of the system about their own process. */

#pragma once

#include <glib.h>
#include <stdio.h>

/* Call it first in main(). It finds the translations, and makes the standard streams carry UTF-8
 * and other bytes unchanged. */
void brres_process_set_up (void);

/* The arguments of main(), in the encoding that paths have in GLib. The caller frees them. */
GStrv brres_process_get_arguments (char **argv);

gboolean brres_process_is_terminal (FILE *stream);

/* Gives freed memory back to the system, after work that took much of it for a short time. */
void brres_process_release_memory (void);
