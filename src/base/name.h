/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Names are bytes. This is how they are kept, shown and typed. */

#pragma once

#include <glib.h>

/* The one copy of a name, which lasts as long as the program: names compare by pointer. */
const char *brres_name_intern (const char *name, gssize length);

/* Appends the character that starts at `name` as text, and returns how many bytes it took. A byte
 * that is not part of printable UTF-8 becomes \xNN. */
gsize brres_name_append_char (GString *text, const char *name, gsize length);
void brres_name_append (GString *text, const char *name);

/* A whole name as text, which the caller frees. Reading it back gives the same bytes. */
char *brres_name_to_text (const char *name);

/* The bytes that typed text stands for, which the caller frees. Refuses \x00 and names past the
 * length limit. */
char *brres_name_from_text (const char *text, GError **error);
