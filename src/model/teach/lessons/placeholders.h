/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The facts in a lesson's text, such as {id:Hip}, which the engine works out so that they cannot be
 * wrong. data/lessons/README.md lists them. */

#pragma once

#include "format/group.h"

char *brres_placeholders_fill (const char *text, const BrresGroup *group, GError **error);

/* The first entry with a name as typed, or for @3 entry 3; 0 if there is none. */
guint brres_placeholders_find_entry (const BrresGroup *group, const char *text);
