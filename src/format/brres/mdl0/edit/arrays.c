/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Arrays, and the objects that name them by index and repeat their format. */

#include "base/name.h"
#include "format/brres/mdl0/edit/edit.h"
#include "format/brres/splice/splice.h"

#include <glib/gi18n.h>

static guint count_objects (const BrresPart *model) {
  return brres_part_count_entries (model, BRRES_GROUP_OBJECTS);
}

/* The index that an object has in one slot, if that slot is for arrays of `kind`. */
static guint get_array_index (const BrresRecord *object, guint slot, BrresGroupKind kind) {
  if (brres_array_slot_get_kind (slot) != kind ||
      brres_record_field_at (object, BRRES_TAG_ARRAYS, slot) < 0)
    return BRRES_NO_ARRAY;
  return brres_record_get_nth (object, BRRES_TAG_ARRAYS, slot);
}

gboolean brres_object_uses_array (const BrresPart *model, guint object, BrresGroupKind kind,
                                  guint entry) {
  BrresRecord record = brres_subfile_find_entry (model, BRRES_GROUP_OBJECTS, object);
  for (guint slot = 0; slot < BRRES_N_ARRAY_SLOTS; slot++)
    if (get_array_index (&record, slot, kind) == entry - 1)
      return TRUE;
  return FALSE;
}

GArray *brres_model_find_array_users (const BrresPart *model, BrresGroupKind kind, guint entry) {
  GArray *users = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint object = 1; object <= count_objects (model); object++)
    if (brres_object_uses_array (model, object, kind, entry))
      g_array_append_val (users, object);
  return users;
}

const char *brres_model_find_free_name (const BrresPart *model, BrresGroupKind kind,
                                        const char *name) {
  const int longest_stem = BRRES_MAX_NAME_LENGTH - 16;
  const BrresGroup *group = brres_part_find_group (model, kind);
  const char *tried = name;
  for (guint number = 2; !*tried || (group && brres_group_find_name (group, tried)); number++) {
    g_autofree char *bytes = g_strdup_printf ("%.*s_%u", longest_stem, name, number);
    tried = brres_name_intern (bytes, -1);
  }
  return tried;
}

static gboolean put_array (BrresPart *model, BrresSpliceRow row, const BrresArrayData *array,
                           GError **error) {
  g_autoptr (BrresBlock) block = brres_array_encode (array, model->version, error);
  row.block = block;
  return block && brres_subfile_put_entry (model, array->kind, row, error);
}

gboolean brres_model_add_array (BrresPart *model, const char *name, const BrresArrayData *array,
                                GError **error) {
  return put_array (model, (BrresSpliceRow){ .name = name }, array, error);
}

/* The chip reads an array in the format that the object gives, and not in the array's own. */
static gboolean adapt_object (BrresPart *model, guint entry, guint index,
                              const BrresArrayData *array, GError **error) {
  g_auto (BrresObjectData) object = { 0 };
  if (!brres_object_read (&object, model, entry, error)) {
    g_prefix_error (error, _ ("Object %u cannot follow the array: "), entry - 1);
    return FALSE;
  }
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++) {
    BrresAttributeLayout *attribute = &object.primitives.layout.attributes[which];
    if (brres_array_slot_get_kind (which) != array->kind || object.arrays[which] != index)
      continue;
    attribute->is_long = array->components != 0;
    attribute->type = array->format.type;
    attribute->fraction_bits = array->format.fraction_bits;
    BrresAttributeFormat taken = brres_vertex_layout_get_format (&object.primitives.layout, which);
    if (!taken.is_colour && taken.type != BRRES_NUMBER_FLOAT &&
        taken.fraction_bits != array->format.fraction_bits)
      return brres_fail (error, BRRES_ERROR_REFUSED,
                         _ ("Normals of this type must have %u fraction bits"),
                         taken.fraction_bits);
  }
  return brres_model_replace_object (model, entry, &object, error);
}

gboolean brres_model_replace_array (BrresPart *model, guint entry, const BrresArrayData *array,
                                    GError **error) {
  BrresRecord old = brres_subfile_find_entry (model, array->kind, entry);
  gboolean suits_its_users =
      brres_record_get (&old, BRRES_TAG_COMPONENTS) == array->components &&
      brres_record_get (&old, BRRES_TAG_FORMAT) == array->format.type &&
      brres_record_get (&old, BRRES_TAG_FRACTION_BITS) == array->format.fraction_bits &&
      brres_record_get (&old, BRRES_TAG_COUNT) <= brres_array_count (array);
  g_return_val_if_fail (entry > 0, FALSE);
  if (!put_array (model, (BrresSpliceRow){ .origin = entry }, array, error))
    return FALSE;
  for (guint object = 1; !suits_its_users && object <= count_objects (model); object++)
    if (brres_object_uses_array (model, object, array->kind, entry) &&
        !adapt_object (model, object, entry - 1, array, error))
      return FALSE;
  return TRUE;
}

gboolean brres_model_remove_array (BrresPart *model, BrresGroupKind kind, guint entry,
                                   GError **error) {
  guint index = entry - 1;
  for (guint object = 1; object <= count_objects (model); object++)
    if (brres_object_uses_array (model, object, kind, entry))
      return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Object %u uses the %s"), object - 1,
                         brres_group_kind_noun (kind));
  if (!brres_subfile_remove_entry (model, kind, entry, error))
    return FALSE;
  GByteArray *bytes = brres_subfile_copy_bytes (model);
  for (guint object = 1; object <= count_objects (model); object++) {
    BrresRecord record = brres_subfile_find_entry (model, BRRES_GROUP_OBJECTS, object);
    for (guint slot = 0; slot < BRRES_N_ARRAY_SLOTS; slot++) {
      guint used = get_array_index (&record, slot, kind);
      if (used != BRRES_NO_ARRAY && used > index)
        brres_record_put (&record, bytes, BRRES_TAG_ARRAYS, slot, used - 1);
    }
  }
  brres_subfile_take_bytes (model, bytes);
  return TRUE;
}
