/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Display list commands that set the registers of the GPU's three units. */

#pragma once

#include "writer.h"

/* The command processor, which reads vertices. */
static inline void gx_set_cp (SampleWriter *out, guint address, guint32 value) {
  sample_put_u8 (out, 0x08);
  sample_put_u8 (out, address);
  sample_put_u32 (out, value);
}

/* The transform unit. */
static inline void gx_set_xf (SampleWriter *out, guint address, guint32 value) {
  sample_put_u8 (out, 0x10);
  sample_put_u32 (out, address);
  sample_put_u32 (out, value);
}

/* The pixel pipeline, whose registers have 24 bits. */
static inline void gx_set_bp (SampleWriter *out, guint address, guint32 value) {
  sample_put_u8 (out, 0x61);
  sample_put_u32 (out, address << 24 | value);
}

static inline void gx_set_bp_bits (SampleWriter *out, guint address, guint32 mask, guint32 value) {
  gx_set_bp (out, 0xFE, mask);
  gx_set_bp (out, address, value);
}
