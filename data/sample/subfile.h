/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The header that all subfiles share, and the body of each kind. */

#pragma once

#include "writer.h"

typedef struct {
  const SampleFile *file;
  gsize start;
  guint version;
  gboolean has_own_pool;
} SampleSubfile;

static inline gboolean sample_set_has_own_pools (guint version_set) {
  return version_set == SAMPLE_OLDEST_SET;
}

const char *sample_folder_name (SampleKind kind);
gsize sample_subfile_alignment (SampleKind kind);
void sample_put_subfile (SampleWriter *out, const SampleFile *file, guint version_set);

/* Points one of the offsets that follow the common header at what comes next. */
void sample_link_section (SampleWriter *out, const SampleSubfile *subfile, guint slot);

/* Each body starts just after the name pointer. */
typedef void SampleBody (SampleWriter *out, const SampleSubfile *subfile);
SampleBody sample_put_mdl0, sample_put_tex0, sample_put_plt0, sample_put_chr0, sample_put_vis0,
    sample_put_clr0, sample_put_pat0, sample_put_srt0, sample_put_shp0, sample_put_scn0;

/* How far a texture that shares its pixels reaches past its own header. */
gsize sample_texture_overhang (const SampleTexture *texture);
