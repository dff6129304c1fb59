/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Says what a file is when it is not one of ours. */

#pragma once

#include "base/bytes.h"

/* Appends a noun without an article, such as "LZ11-compressed TPL image". */
void brres_foreign_describe (GString *text, BrresSpan span);

/* For a format that holds our files but cannot be opened, why that is and what to do; else NULL. */
const char *brres_foreign_explain (BrresSpan span);
