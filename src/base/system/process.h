/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What both programs ask of the system about their own process. */

#pragma once

#include <glib.h>
#include <stdio.h>

/* Call it first in main(). A limit on the size of files then fails a write, as a full disk does,
 * where it would end the program. */
void brres_process_set_up (void);

gboolean brres_process_is_terminal (FILE *stream);

/* Gives freed memory back to the system, after work that took much of it for a short time. */
void brres_process_release_memory (void);
