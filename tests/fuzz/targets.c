/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz.h"

const FuzzTarget fuzz_targets[] = {
  { "brres", fuzz_brres, sow_brres, 0 },
  { "u8", fuzz_container, sow_container, BRRES_PART_U8 },
  { "arc", fuzz_container, sow_container, BRRES_PART_ARC },
  { "yaz0", fuzz_codec, sow_codec, BRRES_CODEC_YAZ0 },
  { "lz10", fuzz_codec, sow_codec, BRRES_CODEC_LZ10 },
  { "lz11", fuzz_codec, sow_codec, BRRES_CODEC_LZ11 },
  { "lh", fuzz_codec, sow_codec, BRRES_CODEC_LH },
  { "lz77", fuzz_codec, sow_codec, BRRES_CODEC_LZ77 },
  { "wbz", fuzz_codec, sow_codec, BRRES_CODEC_WBZ },
  { "ylz", fuzz_codec, sow_codec, BRRES_CODEC_YLZ },
  { "tpl", fuzz_tpl, sow_tpl, 0 },
  { "moveset-names", fuzz_moveset_names, sow_moveset_names, 0 },
  { "pixels", fuzz_pixels, sow_pixels, 0 },
  { "geometry", fuzz_geometry, sow_geometry, 0 },
  { "animation", fuzz_animation, sow_animation, 0 },
  { "export", fuzz_export, sow_animation, 0 },
  { "import", fuzz_import, sow_edits, 0 },
  { "forms", fuzz_forms, sow_forms, 0 },
  { "moveset", fuzz_moveset, sow_moveset, 0 },
  { "placements", fuzz_placements, sow_placements, 0 },
  { "edits", fuzz_edits, sow_edits, 0 },
  { 0 },
};

BrresSnapshot *fuzz_open (GBytes *input) {
  g_autoptr (BrresPart) root = brres_part_read (input, NULL, NULL);
  return brres_snapshot_new (root, "input", NULL);
}
