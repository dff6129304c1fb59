/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Holds parts against the format's rules. */

#pragma once

#include "format/part.h"

/* Adds the problems of `part` and of everything in it, as it would be written. */
void brres_check (const BrresPart *part, GPtrArray *problems);

void brres_check_group (const BrresGroup *group, BrresUid part, GPtrArray *problems);
