/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/tex0/sampler.h"

#include "format/brres/tex0/choose.h"

enum {
  LAYER_WRAP = 0x18,
  LAYER_MINIFYING_FILTER = 0x20,
  LAYER_SAMPLER_END = 0x24,
};

/* A filter is one way of using mipmaps, plus 1 if it blends the texels within a level. */
enum {
  BLENDS_TEXELS = 1,
  NO_MIPMAPS = 0,
  NEAREST_MIPMAP = 2,
  BLENDED_MIPMAPS = 4, /* which GX forbids for paletted textures */
};

BrresSampler brres_sampler_read (const BrresPart *model, guint32 at) {
  BrresSpan span = brres_span_of (model->bytes);
  return (
      BrresSampler){ { brres_u32 (span, at + LAYER_WRAP), brres_u32 (span, at + LAYER_WRAP + 4) },
                     brres_u32 (span, at + LAYER_MINIFYING_FILTER) };
}

void brres_sampler_write (BrresPart *model, guint32 at, BrresSampler sampler) {
  BrresSpan span = brres_span_of (model->bytes);
  if (!brres_span_holds (span, at, LAYER_SAMPLER_END))
    return;
  GByteArray *bytes = g_byte_array_new ();
  brres_append (bytes, span);
  brres_put_u32 (bytes->data + at + LAYER_WRAP, sampler.wrap[0]);
  brres_put_u32 (bytes->data + at + LAYER_WRAP + 4, sampler.wrap[1]);
  brres_put_u32 (bytes->data + at + LAYER_MINIFYING_FILTER, sampler.minifying_filter);
  brres_subfile_take_bytes (model, bytes);
}

gboolean brres_sampler_cannot_repeat (BrresSampler sampler, guint axis, guint length) {
  return sampler.wrap[axis] != 0 && !brres_is_power_of_two (length);
}

gboolean brres_sampler_uses_mipmaps (BrresSampler sampler) {
  return sampler.minifying_filter >= NEAREST_MIPMAP;
}

guint32 brres_sampler_fit_filter (BrresSampler sampler, const BrresEncoding *before,
                                  const BrresEncoding *after) {
  gboolean has_mipmaps = after->n_levels > 1;
  gboolean mipmaps_come_or_go = !before || (before->n_levels > 1) != has_mipmaps;
  gboolean palette_comes = after->format->paletted && !(before && before->format->paletted);
  guint32 texels = sampler.minifying_filter & BLENDS_TEXELS;
  guint32 mipmaps = sampler.minifying_filter - texels;
  if (!mipmaps_come_or_go && !palette_comes)
    return sampler.minifying_filter;
  if (!has_mipmaps)
    mipmaps = NO_MIPMAPS;
  else if (mipmaps_come_or_go && mipmaps == NO_MIPMAPS)
    mipmaps = BLENDED_MIPMAPS;
  if (after->format->paletted && mipmaps == BLENDED_MIPMAPS)
    mipmaps = NEAREST_MIPMAP;
  return mipmaps + texels;
}
