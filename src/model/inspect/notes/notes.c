/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gathers the notes, and finds those about layers that do not suit their textures. */

#include "format/brres/tex0/sampler.h"
#include "model/inspect/notes/notes-private.h"

#include <glib/gi18n.h>

/* The layers of one model that do not suit their textures. */
typedef struct {
  const BrresPart *model;
  BrresTally missing, needless; /* palettes */
  BrresTally unrepeatable;
} Misfits;

static gboolean names_palette (const BrresPart *model, guint texture_field) {
  if (texture_field + 1 == model->names->len)
    return FALSE;
  const BrresNameField *next = brres_part_name_field (model, texture_field + 1);
  return next->role == BRRES_ROLE_PALETTE &&
         next->base == brres_part_name_field (model, texture_field)->base;
}

static void report_misfits (GPtrArray *notes, const Misfits *misfits) {
  if (misfits->missing.count > 0)
    brres_problems_add (
        notes, BRRES_PROBLEM_MISSING_PALETTE, brres_place_of (misfits->missing.first),
        ngettext ("A layer names a paletted texture but no palette (%u such layer in the model)",
                  "A layer names a paletted texture but no palette (%u such layers in the model)",
                  misfits->missing.count),
        misfits->missing.count);
  if (misfits->needless.count > 0)
    brres_problems_add (
        notes, BRRES_PROBLEM_NEEDLESS_PALETTE, brres_place_of (misfits->needless.first),
        ngettext (
            "A layer names a palette for a texture that takes none (%u such layer in the model)",
            "A layer names a palette for a texture that takes none (%u such layers in the model)",
            misfits->needless.count),
        misfits->needless.count);
  if (misfits->unrepeatable.count > 0)
    brres_problems_add (notes, BRRES_PROBLEM_CANNOT_REPEAT,
                        brres_place_of (misfits->unrepeatable.first),
                        ngettext ("A layer repeats a texture along a side that is not a power of "
                                  "two (%u such layer in the model)",
                                  "A layer repeats a texture along a side that is not a power of "
                                  "two (%u such layers in the model)",
                                  misfits->unrepeatable.count),
                        misfits->unrepeatable.count);
}

static gboolean cannot_repeat (const BrresPart *model, guint texture_field, const BrresPart *part) {
  BrresTexture texture;
  if (!brres_texture_read (&texture, part, NULL, NULL))
    return FALSE;
  BrresSampler sampler =
      brres_sampler_read (model, brres_part_name_field (model, texture_field)->base);
  return brres_sampler_cannot_repeat (sampler, 0, texture.encoding.width) ||
         brres_sampler_cannot_repeat (sampler, 1, texture.encoding.height);
}

/* A name may mean a texture in each of several files. The layer counts if it suits none of them. */
static void tally_misfits (Misfits *misfits, const BrresBindings *bindings,
                           const BrresBinding *layer) {
  gboolean has_palette = names_palette (misfits->model, layer->field);
  gboolean can_bind = FALSE;
  gboolean can_repeat = FALSE;
  for (guint i = 0; i < layer->n_targets && !(can_bind && can_repeat); i++) {
    const BrresPart *texture =
        brres_target_get_part (brres_binding_get_target (bindings, layer, i))->part;
    can_bind |= texture->opaque || brres_texture_is_paletted (texture) == has_palette;
    can_repeat |= !cannot_repeat (misfits->model, layer->field, texture);
  }
  if (!can_bind)
    brres_tally_add (has_palette ? &misfits->needless : &misfits->missing, layer->user);
  if (!can_repeat)
    brres_tally_add (&misfits->unrepeatable, layer->user);
}

static void note_layers (GPtrArray *notes, const BrresBindings *bindings,
                         const BrresSnapshot *snapshot) {
  Misfits misfits = { 0 };
  BrresBindingRange range = brres_bindings_get_range (bindings, snapshot);
  for (guint i = range.start; i < range.end; i++) {
    const BrresBinding *layer = brres_bindings_get (bindings, i);
    const BrresPart *model = layer->user.item->part;
    if (!brres_part_is (model, BRRES_MDL0) || layer->names != BRRES_NAMES_TEXTURE ||
        layer->field < 0 || layer->n_targets == 0)
      continue;
    if (model != misfits.model) {
      report_misfits (notes, &misfits);
      misfits = (Misfits){ .model = model };
    }
    tally_misfits (&misfits, bindings, layer);
  }
  report_misfits (notes, &misfits);
}

GPtrArray *brres_notes_find (const BrresBindings *bindings, const BrresSnapshot *snapshot) {
  GPtrArray *notes = brres_problems_new ();
  brres_note_names (notes, bindings, snapshot);
  note_layers (notes, bindings, snapshot);
  brres_note_shapes (notes, bindings, snapshot);
  for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items; item++)
    if (item->group && item->group->kind == BRRES_GROUP_BONES && !item->part->opaque)
      brres_note_pose (notes, item);
  return notes;
}
