/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The properties of a material. The few that most edits need come first, and the rest in sections.
 */

#include "model/edit/materials/fit.h"
#include "model/edit/textures/set-layer.h"
#include "model/properties/materials/rows.h"
#include "model/property-tables.h"

#include <glib/gi18n.h>

typedef enum {
  OPAQUE,
  CUT_OUT,
  TRANSLUCENT,
  CUSTOM,
} Transparency;

enum {
  CUT_OUT_THRESHOLD = 128,
};

static const BrresChoice transparencies[] = {
  [OPAQUE] = { "opaque", N_ ("Opaque") },
  [CUT_OUT] = { "cut-out", N_ ("Cut-out") },
  [TRANSLUCENT] = { "translucent", N_ ("Translucent") },
  [CUSTOM] = { "custom", N_ ("Custom") },
  { 0 },
};

static const BrresChoice cullings[] = {
  { "none", N_ ("No faces") },
  { "front", N_ ("Front faces") },
  { "back", N_ ("Back faces") },
  { "all", N_ ("All faces") },
  { 0 },
};

static gboolean drops_pixels (const BrresAlphaTest *test) {
  guint32 passing[8];
  brres_alpha_test_list_passing (test, passing);
  for (gsize i = 0; i < G_N_ELEMENTS (passing); i++)
    if (passing[i] != G_MAXUINT32)
      return TRUE;
  return FALSE;
}

static Transparency find_transparency (const BrresMaterialDraft *draft) {
  const BrresRenderState *state = &draft->material.state;
  const BrresBlending *blending = &state->blending;
  if (blending->subtracts || (blending->uses_logic && !blending->blends))
    return CUSTOM;
  if (!blending->blends && draft->pass == BRRES_DRAW_OPAQUE)
    return drops_pixels (&state->alpha_test) ? CUT_OUT : OPAQUE;
  gboolean mixes_by_alpha = blending->blends && blending->source_factor == BRRES_FACTOR_ALPHA &&
                            blending->screen_factor == BRRES_FACTOR_INVERSE_ALPHA;
  return mixes_by_alpha && draft->pass == BRRES_DRAW_TRANSLUCENT ? TRANSLUCENT : CUSTOM;
}

static void read_transparency (gconstpointer form, BrresValue *value) {
  value->integer = find_transparency (form);
}

static void write_transparency (gpointer form, const BrresValue *value) {
  BrresMaterialDraft *draft = form;
  BrresRenderState *state = &draft->material.state;
  Transparency chosen = (Transparency) value->integer;
  if (chosen == CUSTOM)
    return;
  state->alpha_test = (BrresAlphaTest){ .comparisons = { BRRES_PASS_ALWAYS, BRRES_PASS_ALWAYS } };
  if (chosen == CUT_OUT) {
    state->alpha_test.comparisons[0] = BRRES_PASS_GREATER | BRRES_PASS_EQUAL;
    state->alpha_test.references[0] = CUT_OUT_THRESHOLD;
  }
  /* Tested early, the pixels that are then dropped would still hide what lies behind them. */
  draft->material.tests_depth_early = chosen != CUT_OUT;
  state->depth.writes = chosen != TRANSLUCENT;
  state->blending = (BrresBlending){ .blends = chosen == TRANSLUCENT,
                                     .source_factor = BRRES_FACTOR_ALPHA,
                                     .screen_factor = BRRES_FACTOR_INVERSE_ALPHA,
                                     .logic_operation = state->blending.logic_operation };
  draft->pass = chosen == TRANSLUCENT ? BRRES_DRAW_TRANSLUCENT : BRRES_DRAW_OPAQUE;
}

static const BrresProperty first_rows[] = {
  { "transparency", N_ ("Transparency"), BRRES_ONE_OF (transparencies), .read = read_transparency,
    .write = write_transparency,
    .help = N_ ("Cut-out leaves holes where the alpha is below a half, as in a fence. Translucent "
                "blends with what lies behind, as glass does") },
  { "cull", N_ ("Cull"), BRRES_ONE_OF (cullings), BRRES_IN_MATERIAL (culling),
    .help = N_ ("The faces that are not drawn") },
  { 0 },
};

static void add_rows (GArray *rows, gconstpointer form) {
  brres_add_layer_rows (rows, form);
  brres_add_stage_rows (rows, form);
  brres_add_colour_rows (rows, form);
  brres_add_pixel_rows (rows);
}

static gboolean takes (BrresTarget target) {
  return brres_is_material (NULL, target);
}

static gpointer decode (BrresTarget target, GError **error) {
  g_autofree BrresMaterialDraft *draft = g_new (BrresMaterialDraft, 1);
  return brres_material_draft_read (draft, target, error) ? g_steal_pointer (&draft) : NULL;
}

/* Another texture brings its palette and its filter, so the layers get theirs last. */
static gboolean store_for (BrresPlan *plan, BrresTarget target, const BrresMaterialDraft *wanted,
                           gboolean for_all_users, GError **error) {
  BrresMaterialDraft old;
  BrresMaterialDraft draft = *wanted;
  BrresRef ref = brres_target_get_ref (target);
  if (!brres_material_draft_read (&old, target, error) ||
      !brres_material_require_samplers_fit (plan, target, &old.material, &draft.material, error))
    return FALSE;
  for (guint i = 0; i < draft.material.n_layers; i++)
    draft.material.layers[i].names = old.material.layers[i].names;
  if (!brres_material_draft_store (&draft, plan, target, for_all_users, error))
    return FALSE;
  for (guint i = 0; i < draft.material.n_layers; i++) {
    const char *name = wanted->material.layers[i].names.texture;
    if (name == draft.material.layers[i].names.texture)
      continue;
    if (!*name)
      return brres_fail (error, BRRES_ERROR_NAME, _ ("A name cannot be empty"));
    if (!brres_layer_point_at (plan, brres_snapshots_resolve (plan->after, ref), i, name, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean store (BrresPlan *plan, BrresTarget target, gconstpointer form, GError **error) {
  return store_for (plan, target, form, FALSE, error);
}

static gboolean store_shared (BrresPlan *plan, BrresTarget target, gconstpointer form,
                              GError **error) {
  return store_for (plan, target, form, TRUE, error);
}

static char *remark (gconstpointer form) {
  const BrresMaterialDraft *draft = form;
  Transparency transparency = find_transparency (draft);
  if (draft->material.n_layers == 0 || (transparency != CUT_OUT && transparency != TRANSLUCENT) ||
      brres_shader_shows_texture_alpha (&draft->shader))
    return NULL;
  return g_strdup (_ ("The textures' alpha has no effect, since no stage passes tex.a on."));
}

const BrresPropertyTable brres_material_properties = {
  first_rows,
  takes,
  decode,
  g_free,
  store,
  remark,
  .add_rows = add_rows,
  .store_shared = store_shared,
};
