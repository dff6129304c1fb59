/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/materials/draft.h"

#include "model/edit/materials/fit.h"
#include "model/edit/model-entries.h"

#include <glib/gi18n.h>

enum {
  SENDS_COLOUR = 0x03, /* the flags of a colour channel */
  SENDS_AMBIENT = 0x0C,
  SENDS_COLOUR_LIGHTING = 0x10,
  SENDS_ALPHA_LIGHTING = 0x20,
  SENDS_ALL = 0x3F,
};

enum {
  PREVIOUS = 0, /* the input "prev", of colour and of alpha */
};

const BrresParameter brres_shared_parameter = {
  "shared", BRRES_PARAMETER_FLAG, .help = N_ ("Change a shader for all the materials that share it")
};

gboolean brres_is_in_materials (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return target.item->group && target.item->group->kind == BRRES_GROUP_MATERIALS;
}

gboolean brres_is_material (const BrresEdit *edit, BrresTarget target) {
  return target.entry && brres_is_in_materials (edit, target);
}

BrresTarget brres_target_get_material (BrresTarget target) {
  if (!target.item || !target.entry)
    return (BrresTarget){ 0 };
  if (target.item->group->kind == BRRES_GROUP_SHADERS)
    return brres_model_item_find_entry (target.item, BRRES_GROUP_MATERIALS,
                                        brres_target_get_name (target), NULL);
  return brres_is_material (NULL, target) ? target : (BrresTarget){ 0 };
}

gboolean brres_can_edit_materials (BrresTarget target, GError **error) {
  return brres_item_require_writable (target.item, error) &&
         brres_edit_require_known_layout (target.item, error);
}

/* Who uses a material */

GArray *brres_material_list_sharers (BrresTarget material) {
  GArray *sharers = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  const BrresPart *model = material.item->part;
  gint64 at = brres_material_get_shader (model, material.entry).at;
  for (BrresTarget other = { material.item, 1 }; other.entry < other.item->group->n_nodes;
       other.entry++)
    if (other.entry != material.entry && brres_material_get_shader (model, other.entry).at == at)
      g_array_append_val (sharers, other);
  return sharers;
}

GArray *brres_material_list_objects (BrresTarget material) {
  GArray *users = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  const BrresGroup *objects = brres_part_find_group (material.item->part, BRRES_GROUP_OBJECTS);
  const BrresItem *item =
      objects ? brres_snapshot_find (material.item->snapshot, objects->uid) : NULL;
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  for (BrresDrawPass pass = 0; item && pass < BRRES_N_DRAW_PASSES; pass++) {
    g_autoptr (GArray) draws = brres_model_get_draws (material.item->part, pass);
    for (guint i = 0; i < draws->len; i++) {
      const BrresDrawCommand *draw = &g_array_index (draws, BrresDrawCommand, i);
      BrresTarget object = { item, draw->object + 1U };
      if (draw->material + 1U == material.entry && object.entry < objects->n_nodes &&
          g_hash_table_add (listed, GUINT_TO_POINTER (object.entry)))
        g_array_append_val (users, object);
    }
  }
  return users;
}

/* Stages */

guint brres_material_find_layer (const BrresMaterialData *material, const BrresTevStage *stage) {
  for (guint i = 0; stage->is_textured && i < material->n_layers; i++)
    if (material->layers[i].map == stage->map)
      return i;
  return BRRES_NO_LAYER;
}

void brres_material_draft_set_stage_layer (BrresMaterialDraft *draft, guint stage, guint layer) {
  BrresTevStage *changed = &draft->shader.tev.stages[stage];
  changed->is_textured = layer != BRRES_NO_LAYER;
  if (!changed->is_textured) {
    changed->map = BRRES_TEV_STAGE_UNUSED.map;
    changed->coordinate = BRRES_TEV_STAGE_UNUSED.coordinate;
    return;
  }
  changed->map = layer < draft->material.n_layers ? draft->material.layers[layer].map : layer;
  changed->coordinate = layer;
  draft->shader.coordinate_maps[layer] = (guint8) changed->map;
}

static BrresTevStage make_stage (guint colour_input, guint alpha_input, guint channel) {
  const guint no_colour = BRRES_COLOUR_INPUT_ZERO, no_alpha = BRRES_ALPHA_INPUT_ZERO;
  BrresTevStage stage = BRRES_TEV_STAGE_UNUSED;
  stage.channel = channel;
  stage.colour =
      (BrresCombiner){ { no_colour, no_colour, no_colour, colour_input }, .clamps = TRUE };
  stage.alpha = (BrresCombiner){ { no_alpha, no_alpha, no_alpha, alpha_input }, .clamps = TRUE };
  return stage;
}

BrresTevStage *brres_material_draft_insert_stage (BrresMaterialDraft *draft, guint position,
                                                  GError **error) {
  BrresShaderData *shader = &draft->shader;
  if (shader->n_stages >= BRRES_MAX_TEV_STAGES) {
    brres_fail (error, BRRES_ERROR_LIMIT, _ ("A shader is limited to %u stages"),
                BRRES_MAX_TEV_STAGES);
    return NULL;
  }
  BrresTevStage *stage = &shader->tev.stages[position];
  memmove (stage + 1, stage, (shader->n_stages - position) * sizeof *stage);
  shader->n_stages++;
  guint channel = draft->material.n_channels > 0 ? 0 : BRRES_NO_CHANNEL;
  if (position == 0) /* there is no result to pass on yet */
    *stage = make_stage (BRRES_COLOUR_INPUT_CHANNEL, BRRES_ALPHA_INPUT_CHANNEL, channel);
  else if (position + 1 == shader->n_stages) /* the pixel is the last result, in any register */
    *stage = make_stage (2 * stage[-1].colour.destination, stage[-1].alpha.destination, channel);
  else
    *stage = make_stage (PREVIOUS, PREVIOUS, channel);
  return stage;
}

/* Reading */

static void init_shader (BrresShaderData *shader) {
  /* As in Nintendo's files, the first table changes nothing and the others make a grey. */
  static const guint swap_tables[BRRES_N_SWAP_TABLES][4] = {
    { 0, 1, 2, 3 }, { 0, 0, 0, 3 }, { 1, 1, 1, 3 }, { 2, 2, 2, 3 }
  };
  memcpy (shader->tev.swap_tables, swap_tables, sizeof swap_tables);
  memset (shader->coordinate_maps, BRRES_NO_TEXTURE_MAP, sizeof shader->coordinate_maps);
  for (guint i = 0; i < BRRES_N_INDIRECT_STAGES; i++) {
    shader->tev.indirect_sources[i].map = BRRES_TEV_STAGE_UNUSED.map;
    shader->tev.indirect_sources[i].coordinate = BRRES_TEV_STAGE_UNUSED.coordinate;
  }
}

void brres_material_draft_init (BrresMaterialDraft *draft) {
  memset (draft, 0, sizeof *draft);
  BrresMaterialData *material = &draft->material;
  material->n_channels = material->n_stages = 1;
  material->culling = BRRES_CULL_BACK;
  material->light_set = material->fog = BRRES_NO_SCENE_ENTRY;
  memset (material->indirect_lights, BRRES_NO_SCENE_ENTRY, sizeof material->indirect_lights);
  for (guint i = 0; i < BRRES_GPU_COORDINATES; i++)
    material->mappings[i] = BRRES_UV_MAPPING_UNUSED;
  const BrresLighting unlit = { .is_spot = TRUE };
  for (guint i = 0; i < BRRES_N_COLOUR_CHANNELS; i++)
    material->channels[i] = (BrresColourChannel){ SENDS_ALL, 0xFFFFFFFF, 0xFFFFFFFF, unlit, unlit };
  material->state.depth = (BrresDepthTest){ TRUE, TRUE, BRRES_PASS_LESS | BRRES_PASS_EQUAL };
  material->state.alpha_test.comparisons[0] = BRRES_PASS_ALWAYS;
  material->state.alpha_test.comparisons[1] = BRRES_PASS_ALWAYS;
  material->state.blending.source_factor = BRRES_FACTOR_ALPHA;
  material->state.blending.screen_factor = BRRES_FACTOR_INVERSE_ALPHA;
  material->tests_depth_early = TRUE;
  init_shader (&draft->shader);
  brres_material_draft_insert_stage (draft, 0, NULL);
}

static gboolean is_drawn_in (BrresTarget material, BrresDrawPass pass) {
  g_autoptr (GArray) draws = brres_model_get_draws (material.item->part, pass);
  for (guint i = 0; i < draws->len; i++)
    if (g_array_index (draws, BrresDrawCommand, i).material + 1U == material.entry)
      return TRUE;
  return FALSE;
}

/* The draw lists decide. The material's flag only counts while nothing is drawn with it. */
static guint find_pass (BrresTarget material, guint flags) {
  gboolean is_opaque = is_drawn_in (material, BRRES_DRAW_OPAQUE);
  gboolean is_translucent = is_drawn_in (material, BRRES_DRAW_TRANSLUCENT);
  if (is_opaque && is_translucent)
    return BRRES_DRAW_MIXED;
  if (!is_opaque && flags & BRRES_MATERIAL_TRANSLUCENT)
    return BRRES_DRAW_TRANSLUCENT;
  return is_translucent ? BRRES_DRAW_TRANSLUCENT : BRRES_DRAW_OPAQUE;
}

gboolean brres_material_draft_read (BrresMaterialDraft *draft, BrresTarget material,
                                    GError **error) {
  const BrresPart *model = material.item->part;
  BrresRecord shader = brres_material_get_shader (model, material.entry);
  if (!brres_material_read (&draft->material, model, material.entry, NULL, error) ||
      !brres_shader_read (&draft->shader, &shader, error))
    return FALSE;
  if (draft->shader.n_stages > BRRES_MAX_TEV_STAGES ||
      draft->material.n_coordinates > BRRES_GPU_COORDINATES)
    return brres_fail (error, BRRES_ERROR_DAMAGED,
                       _ ("The material has more stages or coordinates than the console holds"));
  draft->pass = find_pass (material, draft->material.flags);
  return TRUE;
}

/* Writing */

/* Each draw keeps its priority, and goes behind the others of that priority. */
static gboolean move_draws (BrresPlan *plan, BrresTarget material, BrresDrawPass to,
                            GError **error) {
  BrresPart *model = brres_plan_draft (plan, material.item);
  BrresDrawPass from = to == BRRES_DRAW_OPAQUE ? BRRES_DRAW_TRANSLUCENT : BRRES_DRAW_OPAQUE;
  g_autoptr (GArray) old = brres_model_get_draws (model, from);
  g_autoptr (GArray) staying = g_array_new (FALSE, FALSE, sizeof (BrresDrawCommand));
  g_autoptr (GArray) joined = brres_model_get_draws (model, to);
  for (guint i = 0; i < old->len; i++) {
    BrresDrawCommand draw = g_array_index (old, BrresDrawCommand, i);
    if (draw.material + 1U != material.entry) {
      g_array_append_val (staying, draw);
      continue;
    }
    guint at = joined->len;
    while (at > 0 && g_array_index (joined, BrresDrawCommand, at - 1).priority > draw.priority)
      at--;
    g_array_insert_val (joined, at, draw);
  }
  if (staying->len == old->len)
    return TRUE;
  g_autoptr (GArray) objects = brres_material_list_objects (material);
  brres_plan_list (plan, BRRES_LINE_FOLLOW,
                   to == BRRES_DRAW_OPAQUE ? _ ("The opaque pass now draws")
                                           : _ ("The translucent pass now draws"),
                   objects);
  return brres_model_set_draws (model, to, joined, error) &&
         brres_model_set_draws (model, from, staying, error);
}

/* The game sends only those values of a channel that its flags name. */
static void flag_changes (BrresColourChannel *channel, const BrresColourChannel *old) {
  if (channel->colour != old->colour)
    channel->flags |= SENDS_COLOUR;
  if (channel->ambient != old->ambient)
    channel->flags |= SENDS_AMBIENT;
  if (memcmp (&channel->colour_lighting, &old->colour_lighting, sizeof (BrresLighting)) != 0)
    channel->flags |= SENDS_COLOUR_LIGHTING;
  if (memcmp (&channel->alpha_lighting, &old->alpha_lighting, sizeof (BrresLighting)) != 0)
    channel->flags |= SENDS_ALPHA_LIGHTING;
}

static void set_flags (BrresMaterialDraft *draft, const BrresMaterialDraft *old) {
  BrresMaterialData *material = &draft->material;
  if (draft->pass != old->pass && draft->pass == BRRES_DRAW_TRANSLUCENT)
    material->flags |= BRRES_MATERIAL_TRANSLUCENT;
  else if (draft->pass != old->pass)
    material->flags &= ~BRRES_MATERIAL_TRANSLUCENT;
  for (guint i = 0; i < BRRES_N_COLOUR_CHANNELS; i++) {
    flag_changes (&material->channels[i], &old->material.channels[i]);
    if (i >= old->material.n_channels && i < material->n_channels)
      material->channels[i].flags |= SENDS_ALL;
  }
}

static gboolean store_shader (BrresPlan *plan, BrresTarget material, const BrresShaderData *shader,
                              gboolean for_all_users, GError **error) {
  g_autoptr (GArray) sharers = brres_material_list_sharers (material);
  for (guint i = 0; for_all_users && i < sharers->len; i++)
    if (!brres_material_require_shader_fits (g_array_index (sharers, BrresTarget, i), NULL, shader,
                                             error))
      return FALSE;
  brres_plan_list (
      plan, for_all_users ? BRRES_LINE_FOLLOW : BRRES_LINE_NOTE,
      for_all_users ? _ ("Also changes the shader of") : _ ("Leaves the old shader to"), sharers);
  return brres_model_set_shader (brres_plan_draft (plan, material.item), material.entry, shader,
                                 for_all_users, error);
}

/* Byte by byte, so that a stored NaN equals itself. Reading clears the padding. */
static gboolean differs (gconstpointer a, gconstpointer b, gsize size) {
  return memcmp (a, b, size) != 0;
}

gboolean brres_material_draft_store (const BrresMaterialDraft *draft, BrresPlan *plan,
                                     BrresTarget material, gboolean for_all_users, GError **error) {
  BrresMaterialDraft old;
  BrresMaterialDraft now = *draft;
  if (!brres_can_edit_materials (material, error) ||
      !brres_material_draft_read (&old, material, error) ||
      !brres_material_require_shader_fits (material, &now.material, &now.shader, error) ||
      !brres_material_require_objects_fit (plan, material, &old.material, &now.material, error))
    return FALSE;
  set_flags (&now, &old);
  if (differs (&now.material, &old.material, sizeof now.material) &&
      !brres_model_replace_material (brres_plan_draft (plan, material.item), material.entry,
                                     &now.material, error))
    return FALSE;
  if (differs (&now.shader, &old.shader, sizeof now.shader) &&
      !store_shader (plan, material, &now.shader, for_all_users, error))
    return FALSE;
  if (now.pass != old.pass && !move_draws (plan, material, now.pass, error))
    return FALSE;
  plan->result = brres_target_get_ref (material);
  brres_plan_advance (plan);
  return TRUE;
}

gboolean brres_material_draft_add (const BrresMaterialDraft *draft, BrresPlan *plan,
                                   const BrresItem *model, const char *name, BrresTarget original,
                                   GError **error) {
  g_autoptr (BrresBlock) user_data = NULL;
  if (original.item) {
    const BrresPart *source = original.item->part;
    BrresRecord record = brres_subfile_find_entry (source, BRRES_GROUP_MATERIALS, original.entry);
    if (!brres_block_copy_user_data (source, &record, &user_data, error))
      return FALSE;
  }
  BrresPart *changed = brres_plan_draft (plan, model);
  if (!brres_model_add_material (changed, name, &draft->material, &draft->shader, user_data, error))
    return FALSE;
  const BrresGroup *group = brres_part_find_group (changed, BRRES_GROUP_MATERIALS);
  plan->result = (BrresRef){ group->uid, group->slots[group->n_nodes - 1].uid };
  brres_plan_advance_and_warn (plan);
  return TRUE;
}
