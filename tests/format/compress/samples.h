/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Inputs for the codecs: made up from a seed, or found among real files. */

#pragma once

#include "format/compress/compress.h"

#define NO_SPAN ((BrresSpan){ 0 })
/* The codecs behind it differ only in their headers, or are the work of a library. */
#define LAST_OWN_CODEC BRRES_CODEC_LH

typedef enum {
  SAMPLE_ZEROS,
  SAMPLE_NOISE,
  SAMPLE_TWO_LETTERS, /* noise in which every string has many near matches */
  SAMPLE_RUNS,        /* zeros, split at random by other bytes */
  SAMPLE_ECHOES,      /* noise mixed with repeats of all lengths and distances */
  N_SAMPLE_KINDS,
} SampleKind;

GBytes *sample_new (SampleKind kind, gsize size, guint32 seed);

/* `path` within the folder that BRRES_SHARED names, or NULL if it is not there. */
char *sample_shared_path (const char *path);

GBytes *sample_read (const char *path);

typedef void (*SampleVisitor) (const char *name, BrresSpan packed, BrresSpan plain);

/* Visits each packed file in `folder`, and each packed member of an archive. Returns how many. */
guint sample_visit_streams (const char *folder, SampleVisitor visit);
