/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/objects/objects.h"

#include <glib/gi18n.h>

gboolean brres_is_object (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return target.entry && target.item->group->kind == BRRES_GROUP_OBJECTS;
}

gboolean brres_can_edit_objects (BrresTarget target, GError **error) {
  return brres_item_require_writable (target.item, error);
}

gboolean brres_target_read_object (BrresTarget object, BrresObjectData *data, GError **error) {
  if (brres_object_read (data, object.item->part, object.entry, error))
    return TRUE;
  g_autofree char *what = brres_target_describe (object);
  g_prefix_error (error, _ ("The %s cannot be read: "), what);
  return FALSE;
}

BrresTarget *brres_objects_get_materials (const BrresItem *objects) {
  BrresTarget *materials = g_new0 (BrresTarget, objects->group->n_nodes);
  for (BrresDrawPass pass = 0; pass < BRRES_N_DRAW_PASSES; pass++) {
    g_autoptr (GArray) draws = brres_model_get_draws (objects->part, pass);
    for (guint i = 0; i < draws->len; i++) {
      const BrresDrawCommand *draw = &g_array_index (draws, BrresDrawCommand, i);
      guint entry = draw->object + 1U;
      if (entry < objects->group->n_nodes && !materials[entry].item)
        materials[entry] =
            brres_model_item_get_entry (objects, BRRES_GROUP_MATERIALS, draw->material + 1U);
    }
  }
  return materials;
}

GArray *brres_array_list_objects (BrresTarget array) {
  GArray *objects = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  g_autoptr (GArray) entries =
      brres_model_find_array_users (array.item->part, array.item->group->kind, array.entry);
  for (guint i = 0; i < entries->len; i++) {
    BrresTarget object = brres_model_item_get_entry (array.item, BRRES_GROUP_OBJECTS,
                                                     g_array_index (entries, guint, i));
    g_array_append_val (objects, object);
  }
  return objects;
}

void brres_plan_point_at_last_object (BrresPlan *plan, const BrresPart *model) {
  const BrresGroup *group = brres_part_find_group (model, BRRES_GROUP_OBJECTS);
  plan->result = (BrresRef){ group->uid, group->slots[group->n_nodes - 1].uid };
}
