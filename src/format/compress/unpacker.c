/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/compress/unpacker.h"

#include "base/error.h"

#include <glib/gi18n.h>

static const char *const causes[] = {
  [BRRES_DAMAGE_CUT_SHORT] = N_ ("the stream ends early"),
  [BRRES_DAMAGE_COPY_BEFORE_START] = N_ ("a copy reaches back before the first byte"),
  [BRRES_DAMAGE_CODE_OUTSIDE_TABLE] = N_ ("a Huffman code leads outside its table"),
  [BRRES_DAMAGE_FAILED_CHECK] = N_ ("a code or a checksum is wrong"),
  [BRRES_DAMAGE_OTHER_SIZE] = N_ ("the stream has another size than its header gives"),
};

gboolean brres_unpacker_fail (const BrresUnpacker *unpacker, BrresDamage damage, gsize at,
                              GError **error) {
  return brres_fail (error, BRRES_ERROR_DAMAGED,
                     _ ("The %s data is damaged at 0x%zX, with %zu of %zu bytes unpacked: %s"),
                     brres_codec_name (unpacker->codec), at, unpacker->done, unpacker->size,
                     _ (causes[damage]));
}
