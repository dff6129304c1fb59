/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/skeleton/mix.h"

#include "base/name.h"
#include "format/brres/mdl0/skeleton/write.h"
#include "format/brres/splice/splice.h"
#include "format/brres/subfile/byte-code.h"
#include "format/gx/numbers.h"

#include <glib/gi18n.h>

#define NODE_MIX "NodeMix"

enum {
  ID_SIZE = 2,
};

static const BrresMatrixSource undefined = { BRRES_NO_BONE, NULL };

static BrresMatrixSource *source_at (const BrresMix *mix, guint id) {
  return &g_array_index (mix->sources, BrresMatrixSource, id);
}

BrresMatrixSource brres_mix_get (const BrresMix *mix, guint id) {
  return id < mix->sources->len ? *source_at (mix, id) : undefined;
}

/* The bytes of the matrix table, with its count; none if it is damaged. */
static BrresSpliceRange find_table (const BrresPart *model) {
  BrresRecord info = brres_model_get_info (brres_subfile_get_header (model));
  gint64 at = brres_record_follow (&info, BRRES_TAG_MATRICES, 0);
  gint64 size = BRRES_WORD_SIZE * (1 + (gint64) brres_u32 (info.span, at));
  return (BrresSpliceRange){ .at = at,
                             .size = at && brres_span_holds (info.span, at, size) ? size : 0 };
}

static gboolean read_blend (BrresMix *mix, BrresSpan span, gint64 at) {
  guint id = brres_u16 (span, at + BRRES_OP_FIRST);
  if (id >= mix->sources->len || source_at (mix, id)->weights ||
      source_at (mix, id)->bone != BRRES_NO_BONE)
    return FALSE;
  g_autoptr (GArray) weights = g_array_new (FALSE, FALSE, sizeof (BrresWeight));
  for (guint i = 0; i < brres_u8 (span, at + BRRES_BLEND_COUNT); i++) {
    gint64 term = at + BRRES_BLEND_SOURCES + BRRES_BLEND_SOURCE_SIZE * i;
    BrresWeight weight = { brres_mix_get (mix, brres_u16 (span, term)).bone,
                           brres_f32 (span, term + ID_SIZE) };
    if (weight.bone == BRRES_NO_BONE)
      return FALSE;
    g_array_append_val (weights, weight);
  }
  source_at (mix, id)->weights = g_steal_pointer (&weights);
  return TRUE;
}

static gboolean read_command (BrresMix *mix, const BrresSkeleton *skeleton, BrresSpan span,
                              gint64 at) {
  guint first = brres_u16 (span, at + BRRES_OP_FIRST);
  guint second = brres_u16 (span, at + BRRES_OP_SECOND);
  switch (brres_u8 (span, at)) {
  case BRRES_OP_BLEND:
    return read_blend (mix, span, at);
  case BRRES_OP_SKIN:
    if (second < skeleton->n_bones)
      g_array_append_val (mix->prepared, second);
    return second < skeleton->n_bones;
  case BRRES_OP_COPY:
    if (first < mix->sources->len)
      source_at (mix, first)->bone = brres_mix_get (mix, second).bone;
    return TRUE;
  default:
    return TRUE;
  }
}

static void clear_source (gpointer source) {
  g_clear_pointer (&((BrresMatrixSource *) source)->weights, g_array_unref);
}

BrresMix *brres_mix_read (const BrresPart *model, const BrresSkeleton *skeleton) {
  BrresSpliceRange table = find_table (model);
  BrresMix *mix = g_new (BrresMix, 1);
  *mix = (BrresMix){ g_array_new (FALSE, FALSE, sizeof (BrresMatrixSource)),
                     g_array_new (FALSE, FALSE, sizeof (guint)), table.size == 0 };
  g_array_set_clear_func (mix->sources, clear_source);
  for (gint64 at = BRRES_WORD_SIZE; at < table.size; at += BRRES_WORD_SIZE)
    g_array_append_vals (mix->sources, &undefined, 1);
  /* Backwards, so that of bones which share an id the first has it. */
  for (guint bone = skeleton->n_bones; bone-- > 0;)
    if (skeleton->bones[bone].matrix_id < mix->sources->len)
      source_at (mix, skeleton->bones[bone].matrix_id)->bone = bone;
  g_autoptr (GArray) commands = brres_model_list_commands (model, NULL);
  for (guint i = 0; i < commands->len; i++)
    if (!read_command (mix, skeleton, brres_span_of (model->bytes),
                       g_array_index (commands, gint64, i)))
      mix->is_damaged = TRUE;
  return mix;
}

void brres_mix_free (BrresMix *mix) {
  g_array_unref (mix->sources);
  g_array_unref (mix->prepared);
  g_free (mix);
}

static void prepare (BrresMix *mix, guint bone) {
  for (guint i = 0; i < mix->prepared->len; i++)
    if (g_array_index (mix->prepared, guint, i) == bone)
      return;
  g_array_append_val (mix->prepared, bone);
}

guint brres_mix_require_blend (BrresMix *mix, GArray *weights) {
  for (guint id = 0; id < mix->sources->len; id++) {
    const GArray *other = source_at (mix, id)->weights;
    if (other && other->len == weights->len &&
        memcmp (other->data, weights->data, weights->len * sizeof (BrresWeight)) == 0)
      return id;
  }
  for (guint i = 0; i < weights->len; i++)
    prepare (mix, g_array_index (weights, BrresWeight, i).bone);
  g_array_append_vals (mix->sources, &(BrresMatrixSource){ BRRES_NO_BONE, g_array_copy (weights) },
                       1);
  return mix->sources->len - 1;
}

/* Returns whether `bone` had a part in the blend. */
static gboolean merge_weights (GArray *weights, guint bone, guint heir) {
  gboolean has_bone = FALSE;
  for (guint i = 0; i < weights->len; i++)
    has_bone |= g_array_index (weights, BrresWeight, i).bone == bone;
  BrresWeight merged = { heir, 0 };
  for (guint i = weights->len; has_bone && i-- > 0;) {
    BrresWeight term = g_array_index (weights, BrresWeight, i);
    if (term.bone == bone || term.bone == heir) {
      merged.weight += term.weight;
      g_array_remove_index (weights, i);
    }
  }
  if (has_bone)
    g_array_append_val (weights, merged);
  return has_bone;
}

void brres_mix_hand_over (BrresMix *mix, guint bone, guint heir) {
  for (guint id = 0; id < mix->sources->len; id++)
    if (source_at (mix, id)->weights && merge_weights (source_at (mix, id)->weights, bone, heir))
      prepare (mix, heir);
  for (guint i = mix->prepared->len; i-- > 0;)
    if (g_array_index (mix->prepared, guint, i) == bone)
      g_array_remove_index (mix->prepared, i);
}

static gboolean grow_table (const BrresMix *mix, BrresPart *model, GError **error) {
  BrresSpliceRange table = find_table (model);
  guint n_stored = (guint) (table.size / BRRES_WORD_SIZE - 1);
  if (n_stored == mix->sources->len)
    return TRUE;
  if (mix->sources->len > BRRES_MAX_MATRICES)
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("The game has room for %u bones and blends in a model"),
                       BRRES_MAX_MATRICES);
  BrresSpan span = brres_span_of (model->bytes);
  g_autoptr (BrresBlock) block = brres_block_new (BRRES_WORD_SIZE);
  brres_append_number (block->bytes, mix->sources->len, BRRES_WORD_SIZE);
  for (guint id = 0; id < mix->sources->len; id++) {
    guint32 owner =
        id < n_stored ? brres_u32 (span, table.at + BRRES_WORD_SIZE * (id + 1)) : BRRES_NO_BONE;
    brres_append_number (block->bytes, owner, BRRES_WORD_SIZE);
  }
  return brres_subfile_splice_range (model, table, block, error);
}

static void encode (const BrresMix *mix, const BrresBone *bones, GByteArray *out) {
  for (guint i = 0; i < mix->prepared->len; i++) {
    guint bone = g_array_index (mix->prepared, guint, i);
    brres_append_number (out, BRRES_OP_SKIN, 1);
    brres_append_number (out, bones[bone].matrix_id, ID_SIZE);
    brres_append_number (out, bone, ID_SIZE);
  }
  for (guint id = 0; id < mix->sources->len; id++) {
    const GArray *weights = source_at (mix, id)->weights;
    if (!weights)
      continue;
    brres_append_number (out, BRRES_OP_BLEND, 1);
    brres_append_number (out, id, ID_SIZE);
    brres_append_number (out, weights->len, 1);
    for (guint i = 0; i < weights->len; i++) {
      BrresWeight term = g_array_index (weights, BrresWeight, i);
      brres_append_number (out, bones[term.bone].matrix_id, ID_SIZE);
      brres_append_float (out, term.weight);
    }
  }
}

gboolean brres_mix_write (const BrresMix *mix, const BrresSkeleton *skeleton, BrresPart *model,
                          GError **error) {
  if (mix->is_damaged)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The model's NodeMix or its matrix table is damaged, so its weights "
                          "cannot be changed"));
  if (!grow_table (mix, model, error))
    return FALSE;
  g_autoptr (BrresBlock) block = brres_block_new (1);
  encode (mix, skeleton->bones, block->bytes);
  guint entry = brres_model_find_byte_code (model, NODE_MIX);
  if (block->bytes->len == 0)
    return !entry || brres_subfile_remove_entry (model, BRRES_GROUP_DEFINITIONS, entry, error);
  brres_append_number (block->bytes, BRRES_OP_END, 1);
  BrresSpliceRow row = { entry, brres_name_intern (NODE_MIX, -1), .block = block };
  return brres_subfile_put_entry (model, BRRES_GROUP_DEFINITIONS, row, error);
}
