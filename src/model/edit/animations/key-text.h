/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The values of keys as they are typed and shown: a number, yes or no, a colour as RRGGBBAA, or a
 * name. */

#pragma once

#include "format/brres/animation/keys.h"

/* Sets the one member of `key` that is the channel's value. */
gboolean brres_key_parse_value (BrresKey *key, const BrresTrackChannel *channel, const char *text,
                                GError **error);
/* Text that parses to the same value, which the caller frees. */
char *brres_key_value_to_text (const BrresKey *key, BrresKeyKind kind);
