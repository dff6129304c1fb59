/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps the libraries' own leaks from LeakSanitizer. They take their memory from g_malloc() as we
 * do, so no line of lsan.supp could single them out. */

#pragma once

/* Call the first before gtk_init(), and the second after it. */
void excuse_accessible_objects (void);
void stop_css_transitions (void);
