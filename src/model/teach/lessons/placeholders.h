/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The facts in a lesson's text, such as {id:Hip}, which the engine works out so that they cannot be
 * wrong. data/lessons/README.md lists them. */

#pragma once

#include "format/group.h"

/* A new string with every placeholder replaced; NULL and an error if one stands for nothing. */
char *brres_placeholders_fill (const char *text, const BrresGroup *group, GError **error);

/* The first entry whose name is `text`; "@3" means entry 3. It is 0 if there is none. */
guint brres_placeholders_find_entry (const BrresGroup *group, const char *text);
