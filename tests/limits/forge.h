/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files that no tool would write, in which many things point to the same bytes. What these
 * functions return lasts until the test ends. */

#pragma once

#include "support/desk.h"

/* A file in the making. */
GByteArray *forge_from (GBytes *start);
GBytes *forge_finish (GByteArray *out);

/* These append at a multiple of 32, and return the position. */
gint64 forge_fill (GByteArray *out, guint8 byte, gsize size);
gint64 forge_bytes (GByteArray *out, GBytes *bytes);
gint64 forge_name (GByteArray *out, gsize length);
/* A group whose entries all have the same data, and the same name or with 0 none. */
gint64 forge_crowd (GByteArray *out, guint n_entries, gint64 name_at, gint64 data_at);

/* A standalone subfile of the fixtures in the making, and one of its groups as it was. */
typedef struct {
  GByteArray *out;
  const BrresGroup *group;
  BrresRecord first; /* the data of the group's first entry */
} Victim;

Victim forge_victim (SampleKind kind, BrresGroupKind group);
/* Puts the group at `at` in the place of the old one. */
GBytes *forge_swap_group (const Victim *victim, gint64 at);
/* The same, with a crowd that bears the first entry's name. */
GBytes *forge_swap_crowd (const Victim *victim, guint n_entries, gint64 data_at);
/* Makes an offset or a name pointer lead to `target`. */
void forge_point (const Victim *victim, const BrresRecord *record, BrresTag tag, gint64 target);

/* A BRRES whose root has `n_entries`, which all lead to `data`. */
GBytes *forge_archive (guint n_entries, GBytes *data);
/* A U8 of `n_files`. Each starts `step` bytes further into `data`, and has a name that starts as
 * much further into one string of `name_length`. */
GBytes *forge_u8 (guint n_files, GBytes *data, guint step, gsize name_length);

/* An LZ11 stream of a few bytes for each 64 KiB: `start`, and zeros up to `size`. */
GBytes *forge_bomb (GBytes *start, gsize size);
