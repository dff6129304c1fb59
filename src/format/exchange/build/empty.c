/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/name.h"
#include "format/brres/splice/splice.h"
#include "format/brres/subfile/byte-code.h"
#include "format/exchange/build/build.h"
#include "format/gx/numbers.h"

static GByteArray *encode_header (BrresRecord header) {
  BrresRecord info = brres_model_get_info (header);
  gint64 info_size = brres_record_size (&info);
  GByteArray *bytes = g_byte_array_new ();
  brres_pad_to (bytes, info.at + info_size + BRRES_WORD_SIZE); /* and an empty matrix table */
  memcpy (bytes->data, brres_types[BRRES_MDL0].magic, BRRES_WORD_SIZE);
  brres_put_u32 (bytes->data + BRRES_SUBFILE_SIZE, bytes->len);
  brres_put_u32 (bytes->data + BRRES_SUBFILE_VERSION, header.version);
  brres_record_put (&header, bytes, BRRES_TAG_NAME, 0, BRRES_PENDING_NAME);
  brres_record_put (&info, bytes, BRRES_TAG_SIZE, 0, info_size);
  brres_record_put (&info, bytes, BRRES_TAG_BACK, 0, -info.at);
  brres_record_put (&info, bytes, BRRES_TAG_MATRICES, 0, info_size);
  return bytes;
}

BrresPart *brres_model_new (guint version) {
  BrresRecord header = { .layout = &brres_types[BRRES_MDL0].header, .version = version };
  BrresNameField name = { .at = (guint32) brres_record_field_at (&header, BRRES_TAG_NAME, 0),
                          .role = BRRES_ROLE_OWN };
  BrresPart *model = brres_part_new (BRRES_PART_SUBFILE);
  model->type = BRRES_MDL0;
  model->version = version;
  model->edited = TRUE;
  model->bytes = g_byte_array_free_to_bytes (encode_header (header));
  model->names = g_array_new (FALSE, FALSE, sizeof name);
  g_array_append_val (model->names, name);

  g_autoptr (BrresBlock) tree = brres_block_new (1);
  brres_append_number (tree->bytes, BRRES_OP_END, 1);
  BrresSpliceRow row = { .name = brres_name_intern ("NodeTree", -1), .block = tree };
  brres_subfile_put_entry (model, BRRES_GROUP_DEFINITIONS, row, NULL);
  return model;
}
