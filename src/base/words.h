/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words of a line in a batch script. Spaces separate them, and quotes of either kind keep
 * spaces. Unlike in a shell, \ and # are ordinary, since names and Windows paths hold them. The
 * caller frees what these functions return. */

#pragma once

#include <glib.h>

/* No words for a blank line or one that starts with #. NULL if a quote is left open. */
GStrv brres_words_split (const char *line, GError **error);

/* A typed path, or a name, as a word that cannot be taken for an option. */
char *brres_words_from_text (const char *text);
char *brres_words_from_name (const char *name);

/* Appends a space and `word`, quoted if need be. */
void brres_words_append (GString *line, const char *word);
