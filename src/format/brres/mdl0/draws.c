/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/draws.h"

#include "base/name.h"
#include "format/brres/splice/splice.h"
#include "format/brres/subfile/byte-code.h"
#include "format/gx/numbers.h"

static const char *const list_names[BRRES_N_DRAW_PASSES] = { "DrawOpa", "DrawXlu" };

GArray *brres_model_get_draws (const BrresPart *model, BrresDrawPass pass) {
  BrresSpan span = brres_span_of (model->bytes);
  GArray *draws = g_array_new (FALSE, FALSE, sizeof (BrresDrawCommand));
  g_autoptr (GArray) commands = brres_model_list_commands (model, list_names[pass]);
  for (guint i = 0; i < commands->len; i++) {
    gint64 at = g_array_index (commands, gint64, i);
    BrresDrawCommand draw = { brres_u16 (span, at + BRRES_OP_FIRST),
                              brres_u16 (span, at + BRRES_OP_SECOND),
                              brres_u16 (span, at + BRRES_OP_THIRD),
                              brres_u8 (span, at + BRRES_DRAW_PRIORITY) };
    if (brres_u8 (span, at) == BRRES_OP_DRAW)
      g_array_append_val (draws, draw);
  }
  return draws;
}

gboolean brres_model_set_draws (BrresPart *model, BrresDrawPass pass, const GArray *draws,
                                GError **error) {
  guint entry = brres_model_find_byte_code (model, list_names[pass]);
  if (draws->len == 0)
    return !entry || brres_subfile_remove_entry (model, BRRES_GROUP_DEFINITIONS, entry, error);
  g_autoptr (BrresBlock) block = brres_block_new (1);
  for (guint i = 0; i < draws->len; i++) {
    const BrresDrawCommand *draw = &g_array_index (draws, BrresDrawCommand, i);
    brres_append_number (block->bytes, BRRES_OP_DRAW, 1);
    brres_append_number (block->bytes, draw->material, 2);
    brres_append_number (block->bytes, draw->object, 2);
    brres_append_number (block->bytes, draw->bone, 2);
    brres_append_number (block->bytes, draw->priority, 1);
  }
  brres_append_number (block->bytes, BRRES_OP_END, 1);
  BrresSpliceRow row = { entry, brres_name_intern (list_names[pass], -1), .block = block };
  return brres_subfile_put_entry (model, BRRES_GROUP_DEFINITIONS, row, error);
}

GArray *brres_object_get_draws (const BrresPart *model, guint entry) {
  GArray *found = g_array_new (FALSE, FALSE, sizeof (BrresObjectDraw));
  for (BrresDrawPass pass = 0; pass < BRRES_N_DRAW_PASSES; pass++) {
    g_autoptr (GArray) draws = brres_model_get_draws (model, pass);
    for (guint i = 0; i < draws->len; i++) {
      BrresObjectDraw draw = { g_array_index (draws, BrresDrawCommand, i), pass, i };
      if (draw.command.object == entry - 1)
        g_array_append_val (found, draw);
    }
  }
  return found;
}

gboolean brres_model_add_draw (BrresPart *model, BrresDrawPass pass, BrresDrawCommand command,
                               GError **error) {
  g_autoptr (GArray) draws = brres_model_get_draws (model, pass);
  guint position = draws->len;
  while (position > 0 &&
         g_array_index (draws, BrresDrawCommand, position - 1).priority > command.priority)
    position--;
  g_array_insert_val (draws, position, command);
  return brres_model_set_draws (model, pass, draws, error);
}

gboolean brres_model_change_draw (BrresPart *model, BrresObjectDraw old, BrresDrawPass pass,
                                  BrresDrawCommand command, GError **error) {
  g_autoptr (GArray) draws = brres_model_get_draws (model, old.pass);
  gboolean stays = pass == old.pass && command.priority == old.command.priority;
  g_array_remove_index (draws, old.position);
  if (stays)
    g_array_insert_val (draws, old.position, command);
  return brres_model_set_draws (model, old.pass, draws, error) &&
         (stays || brres_model_add_draw (model, pass, command, error));
}
