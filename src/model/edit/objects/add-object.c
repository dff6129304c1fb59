/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies an object from any model, with its arrays, its materials and their textures. A model
 * without objects has no Objects group, so the group of its bones takes this edit too. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/entries/insert.h"
#include "model/edit/materials/materials.h"
#include "model/edit/objects/transplant.h"

#include <glib/gi18n.h>

static const BrresParameter holder = {
  "bone", BRRES_PARAMETER_NAME, "BONE",
  .help = N_ ("Fix the object to this bone, and not to those that have its own bones' names")
};

static gboolean copy_array (const BrresTransplant *transplant, guint slot, guint *index,
                            GString *names, GError **error) {
  BrresGroupKind kind = brres_array_slot_get_kind (slot);
  BrresTarget original = brres_model_item_get_entry (transplant->original.item, kind, *index + 1);
  *index = BRRES_NO_ARRAY;
  if (!original.item) /* many tools write 0 for fur that is not there */
    return TRUE;
  if (slot >= BRRES_N_ATTRIBUTES)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The object has fur, whose layout is not known, so it cannot be copied"));
  g_auto (BrresArrayData) array = { 0 };
  const char *name =
      brres_model_find_free_name (transplant->model, kind, brres_target_get_name (original));
  g_string_append_printf (names, "%s%s ", names->len ? ", " : "", brres_group_kind_noun (kind));
  brres_name_append (names, name);
  *index = brres_part_count_entries (transplant->model, kind);
  return brres_array_read (&array, original.item->part, kind, original.entry, error) &&
         brres_model_add_array (transplant->model, name, &array, error);
}

static gboolean copy_arrays (const BrresTransplant *transplant, BrresObjectData *data,
                             GError **error) {
  const BrresObjectData old = *data;
  g_autoptr (GString) names = g_string_new (NULL);
  for (guint slot = 0; slot < BRRES_N_ARRAY_SLOTS; slot++) {
    guint first = 0; /* of the slots that have this array */
    while (old.arrays[first] != old.arrays[slot] ||
           brres_array_slot_get_kind (first) != brres_array_slot_get_kind (slot))
      first++;
    if (first < slot)
      data->arrays[slot] = data->arrays[first];
    else if (!copy_array (transplant, slot, &data->arrays[slot], names, error))
      return FALSE;
  }
  if (names->len > 0)
    brres_plan_say (transplant->plan, BRRES_LINE_FOLLOW, _ ("Copies its arrays: %s"), names->str);
  return TRUE;
}

/* Gives `draws` the indices of the copies. It advances the plan. */
static gboolean copy_materials (BrresPlan *plan, BrresUid model, BrresTarget original,
                                GArray *draws, GError **error) {
  for (guint i = 0; i < draws->len; i++) {
    guint16 *index = &g_array_index (draws, BrresObjectDraw, i).command.material;
    BrresTarget material =
        brres_model_item_get_entry (original.item, BRRES_GROUP_MATERIALS, *index + 1);
    if (!material.item)
      return brres_fail (error, BRRES_ERROR_DAMAGED,
                         _ ("The object is drawn with material %u, which its model lacks"), *index);
    guint entry;
    if (!brres_edit_copy_material (plan, model, material, NULL, &entry, error))
      return FALSE;
    *index = (guint16) (entry - 1);
  }
  return TRUE;
}

static gboolean put_copy (const BrresTransplant *transplant, const char *name,
                          BrresObjectData *data, GError **error) {
  guint index = brres_part_count_entries (transplant->model, BRRES_GROUP_OBJECTS);
  if (!brres_transplant_fit (transplant, error) || !copy_arrays (transplant, data, error) ||
      !brres_object_rebind (data, transplant->model, 0, transplant->rebindings, error) ||
      !brres_model_add_object (transplant->model, name, data, error))
    return FALSE;
  for (guint i = 0; i < transplant->draws->len; i++) {
    BrresObjectDraw draw = g_array_index (transplant->draws, BrresObjectDraw, i);
    draw.command.object = (guint16) index;
    if (!brres_model_add_draw (transplant->model, draw.pass, draw.command, error))
      return FALSE;
  }
  brres_plan_point_at_last_object (transplant->plan, transplant->model);
  brres_plan_advance (transplant->plan);
  return TRUE;
}

/* The interned name of the copy, or NULL. */
static const char *choose_name (BrresEdit *edit, const BrresItem *place, BrresTarget original,
                                GError **error) {
  const BrresItem *objects = brres_model_item_get_entry (place, BRRES_GROUP_OBJECTS, 1).item;
  if (!objects) /* then every name is free, as in the model itself */
    objects = brres_item_get_part (place);
  const char *text = brres_edit_get_name_for_copy (edit, objects, original);
  return brres_edit_check_name (BRRES_EDIT_ADD, (BrresTarget){ objects, 0 }, text, error);
}

static gboolean find_holder (const BrresEdit *edit, const BrresItem *place, guint *bone,
                             GError **error) {
  const char *text = brres_edit_get_text (edit, holder.name);
  g_autofree char *name = text ? brres_name_from_text (text, NULL) : NULL;
  *bone = BRRES_NO_BONE;
  if (name)
    *bone =
        brres_model_item_find_entry (place, BRRES_GROUP_BONES, brres_name_intern (name, -1), error)
            .entry -
        1;
  return !name || *bone != BRRES_NO_BONE;
}

static gboolean plan_add_object (BrresPlan *plan, BrresEdit *edit, BrresTarget group,
                                 GError **error) {
  g_auto (BrresObjectData) data = { 0 };
  BrresTransplant transplant = { plan, .data = &data };
  g_autoptr (BrresSnapshot) file =
      brres_edit_open_original (plan, edit, &transplant.original, error);
  if (!file || !find_holder (edit, group.item, &transplant.holder, error))
    return FALSE;
  g_autofree char *what = brres_target_describe (transplant.original);
  if (!brres_is_object (edit, transplant.original))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The %s is not an object"), what);
  const char *name = choose_name (edit, group.item, transplant.original, error);
  if (!name || !brres_target_read_object (transplant.original, &data, error))
    return FALSE;
  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Add “%s”, a copy of the %s in %s"), shown, what,
                  file->title);
  if (transplant.holder != BRRES_NO_BONE)
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Fixes it to the bone “%s”"),
                    brres_edit_get_text (edit, holder.name));

  g_autoptr (GArray) draws =
      brres_object_get_draws (transplant.original.item->part, transplant.original.entry);
  g_autoptr (GArray) rebindings = g_array_new (FALSE, FALSE, sizeof (BrresRebinding));
  BrresRef model = { group.item->part->uid, 0 };
  if (!copy_materials (plan, model.item, transplant.original, draws, error))
    return FALSE;
  transplant.model = brres_plan_draft (plan, brres_snapshots_resolve (plan->after, model).item);
  transplant.draws = draws;
  transplant.rebindings = rebindings;
  if (!put_copy (&transplant, name, &data, error))
    return FALSE;
  brres_plan_tell_of_model_groups (plan, group.item);
  return TRUE;
}

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  const BrresGroup *group = target.item->group;
  return group && (group->kind == BRRES_GROUP_OBJECTS ||
                   (group->kind == BRRES_GROUP_BONES && brres_edit_has (edit, "entry")));
}

const BrresEditType brres_add_object_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("groups of objects") },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter, &brres_from_parameter,
                                  &brres_entry_parameter, &holder),
  .takes = takes,
  .is_allowed = brres_can_edit_objects,
  .plan = plan_add_object,
};
