/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps the libraries' own leaks from LeakSanitizer. They take their memory from g_malloc() as we
 * do, so no line of lsan.supp could single them out. own-leaks.c checks that like blocks of ours
 * are still reported. */

#pragma once

/* In place of gtk_init(). */
void start_gtk_with_leaks_excused (void);
