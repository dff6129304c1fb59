/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "random-edits.h"

#include "base/name.h"
#include "model/properties/property.h"
#include "models/images.h"

#include <glib/gstdio.h>

enum {
  MAX_TRIES = 400, /* to find a target for an edit */
};

static guint roll (GRand *dice, guint sides) {
  return (guint) g_rand_int_range (dice, 0, (gint32) sides);
}

static BrresTarget pick_target (GRand *dice, const BrresSnapshot *snapshot) {
  const BrresItem *item = &snapshot->items[roll (dice, snapshot->n_items)];
  guint entry = item->group ? roll (dice, item->group->n_nodes) : 0;
  return entry ? (BrresTarget){ item, entry } : brres_item_as_target (item);
}

/* New names of any length, names that are in use, and names that look like path or script syntax.
 */
static const char *pick_name (GRand *dice, const BrresSnapshot *snapshot) {
  static const char *const awkward[] = { "@1", "a b", "-x",    "#1",         "a/b",      "a/", "/a",
                                         ".",  "'\"", "\\x20", "\\xE9\\x01", "\\x5Cx41", "0" };
  switch (roll (dice, 6)) {
  case 0:
    return awkward[roll (dice, G_N_ELEMENTS (awkward))];
  case 1:
    return keep_text (brres_name_to_text (brres_target_get_name (pick_target (dice, snapshot))));
  default: {
    int length = (int) roll (dice, 40);
    return text_of ("%c%0*u", 'A' + roll (dice, 26), length, roll (dice, 1000));
  }
  }
}

/* A file with a name of its own, so that a script can find it again. */
static const char *pick_subfile (GRand *dice, const BrresItem *like) {
  BrresType type = like ? like->part->type : BRRES_N_TYPES;
  if (type == BRRES_N_TYPES)
    type = roll (dice, BRRES_N_TYPES + 3);
  guint set = SAMPLE_OLDEST_SET + roll (dice, 4);
  const char *path = text_of ("source-%u-%u", type, set);
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    put_file (path, type < BRRES_N_TYPES    ? STANDALONE ((SampleKind) type, set)
                    : type == BRRES_N_TYPES ? BRRES (.version_set = set, TEXTURES ("Grain"))
                                            : bytes_of (&"raw"[set - SAMPLE_OLDEST_SET]));
  return path;
}

/* An image named after a texture that the fixtures have, alone in a folder. */
static const char *pick_image (GRand *dice, gboolean wants_folder) {
  static const char *const names[] = { "Grain", "Dye1" };
  guint number = roll (dice, 6);
  const char *folder = text_of ("images-%u", number);
  const char *path = text_of ("%s/%s.png", folder, names[number % 2]);
  if (g_mkdir (folder, 0700) == 0)
    put_png (path, noise (8U << number % 3, 8, number));
  return wants_folder ? folder : path;
}

/* A file to copy the entries of a model from. */
static const char *pick_donor (GRand *dice) {
  guint set = SAMPLE_OLDEST_SET + roll (dice, 4);
  const char *path = text_of ("donor-%u", set);
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    put_file (path, COMPLETE (set));
  return path;
}

/* An entry of a donor's group of the same name. Many of those are named UserData. */
static const char *pick_original (GRand *dice, const BrresItem *holder) {
  gboolean is_user_data = holder->group && holder->group->kind == BRRES_GROUP_USER_DATA;
  return text_of ("%s%s/@%u", is_user_data ? "Bones/Stem/" : "", holder->name, 1 + roll (dice, 3));
}

/* The donors' model as a scene file, in which Stem sways otherwise. */
static const char *pick_scene (GRand *dice) {
  const char *path = roll (dice, 2) ? "scene.glb" : "scene.dae";
  if (!g_file_test (path, G_FILE_TEST_EXISTS)) {
    put_file ("scene.brres", COMPLETE (SAMPLE_OLDEST_SET));
    run_brres (0, "key scene.brres Sway/Stem rotate.x 1 25 --in-place");
    run_brres (0, text_of ("extract scene.brres --all-animations -o %s", path));
  }
  return path;
}

static const char *pick_file (GRand *dice, const BrresEditType *type, BrresTarget target) {
  if (brres_edit_type_find_parameter (type, "entry"))
    return pick_donor (dice);
  if (brres_edit_type_find_parameter (type, "tolerance") ||
      brres_edit_type_find_parameter (type, "precision"))
    return pick_scene (dice);
  if (type == &brres_import_edit || type == &brres_add_image_edit ||
      type == &brres_replace_image_edit)
    return pick_image (dice, type == &brres_import_edit);
  return pick_subfile (dice, brres_target_get_part (target));
}

static const char *pick_value (GRand *dice, const BrresValueRange *range,
                               const BrresSnapshot *file) {
  BrresValue value = { .width = 4U << roll (dice, 4), .height = 4U << roll (dice, 4) };
  if (range->type == BRRES_VALUE_TEXT)
    return pick_name (dice, file);
  if (range->type == BRRES_VALUE_INTEGER)
    value.integer = range->min + roll (dice, (guint) MIN (range->max - range->min, 3) + 1);
  else if (range->type == BRRES_VALUE_CHOICE || range->type == BRRES_VALUE_BOOLEAN)
    value.integer = roll (dice, brres_range_count_choices (range));
  for (guint i = 0; i < range->n_numbers; i++)
    value.numbers[i] = (float) (1 + roll (dice, 8)) / 4;
  return keep_text (brres_value_to_text (&value, range));
}

static const char *pick_assignment (GRand *dice, BrresTarget target) {
  g_autoptr (BrresProperties) properties = brres_properties_read (target, NULL);
  if (!properties || !properties->rows->key)
    return "none=1";
  const BrresProperty *rows = properties->rows;
  guint count = 0;
  while (rows[count].key)
    count++;
  const BrresProperty *row = &rows[roll (dice, count)];
  return text_of ("%s=%s", row->key, pick_value (dice, &row->range, target.item->snapshot));
}

/* A channel that the target's kind of animation has, a value for that, or an early frame. */
static const char *pick_key_operand (GRand *dice, const char *operand, BrresTarget target) {
  static const struct {
    const char *channels[2], *values[2];
  } kinds[BRRES_N_TYPES + 1] = {
    [BRRES_CHR0] = { { "translate.y", "rotate.z" }, { "-1.5", "30" } },
    [BRRES_VIS0] = { { "visible", "visible" }, { "yes", "no" } },
    [BRRES_CLR0] = { { "material0", "constant3" }, { "FF8000FF", "00102030" } },
    [BRRES_PAT0] = { { "layer0.texture", "layer1.texture" }, { "Dye1", "Grain" } },
    [BRRES_SRT0] = { { "layer0.translate.u", "layer1.scale.v" }, { "0.25", "2" } },
  };
  const BrresItem *part = brres_target_get_part (target);
  BrresType type = (part ? part : target.item)->part->type;
  if (strcmp (operand, "frame") == 0 || !kinds[type].channels[0])
    return text_of ("%u", roll (dice, 2) * roll (dice, 4));
  return (strcmp (operand, "channel") == 0 ? kinds[type].channels
                                           : kinds[type].values)[roll (dice, 2)];
}

static void make_up_argument (GRand *dice, BrresEdit *made, const BrresParameter *parameter,
                              BrresTarget target) {
  const BrresItem *item = target.item;
  const char *text = BRRES_ON;
  if (parameter->kind == BRRES_PARAMETER_ENTRY) {
    BrresTarget entry = item->group && item->group->n_nodes > 1
                            ? (BrresTarget){ item, 1 + roll (dice, item->group->n_nodes - 1) }
                            : pick_target (dice, item->snapshot);
    brres_edit_add_entry (made, parameter->name, brres_target_get_ref (entry));
    return;
  }
  if (parameter->kind == BRRES_PARAMETER_FILE)
    text = pick_file (dice, made->type, target);
  else if (strcmp (parameter->name, "entry") == 0 && parameter->range.type == BRRES_VALUE_TEXT)
    text = pick_original (dice, item);
  else if (made->type == &brres_set_edit && parameter->is_operand)
    text = pick_assignment (dice, target);
  else if (brres_edit_type_find_parameter (made->type, "channel") && parameter->is_operand)
    text = pick_key_operand (dice, parameter->name, target);
  else if (made->type == &brres_substitute_edit && parameter->is_operand)
    text = text_of ("%c", "aeo1"[roll (dice, 4)]);
  else if (parameter->kind != BRRES_PARAMETER_FLAG)
    text = pick_value (dice, &parameter->range, item->snapshot);
  brres_edit_add_text (made, parameter->name, text);
}

/* Losing whole folders and members would soon leave nothing to edit. */
static gboolean would_lose_much (const BrresEditType *type, BrresTarget target) {
  const BrresItem *part = brres_target_get_part (target);
  return (type == &brres_remove_edit || type == &brres_replace_edit) && part &&
         part->part->children->len > 1;
}

static BrresEdit *make_up_for (GRand *dice, const BrresEditType *type, BrresTarget target) {
  BrresEdit *made = brres_edit_new (type, brres_target_get_ref (target), NULL);
  const BrresParameter *parameter;
  for (guint n = 0; (parameter = brres_edit_type_get_parameter (type, n)); n++) {
    gboolean is_needed =
        parameter->is_operand || parameter->kind == BRRES_PARAMETER_FILE || parameter->is_required;
    gboolean is_likely = parameter->kind == BRRES_PARAMETER_ENTRY || parameter->answer.question;
    if (is_needed || roll (dice, is_likely ? 2 : 6) == 0)
      make_up_argument (dice, made, parameter, target);
  }
  return keep (made, (GDestroyNotify) brres_edit_free);
}

static gboolean is_spelt_as (const BrresEditType *type, BrresTarget target) {
  const BrresItem *item = target.item;
  if (type->target.wanted == BRRES_WANT_ENTRY)
    return brres_is_entry (NULL, target);
  g_autofree char *path = brres_target_get_exact_path (target);
  gboolean is_group_of_subfile = item->group && item->part->kind == BRRES_PART_SUBFILE;
  return (type->target.wanted == BRRES_WANT_HOLDER && is_group_of_subfile) ||
         brres_path_resolve (item->snapshot, path, type->target.wanted, NULL).item == item;
}

BrresEdit *make_up_edit (GRand *dice, const BrresEditType *type, const BrresSnapshot *file) {
  for (guint i = 0; i < MAX_TRIES; i++) {
    BrresTarget target = pick_target (dice, file);
    if (type->target.wanted != BRRES_WANT_ENTRY)
      target = (BrresTarget){ &file->items[roll (dice, file->n_items)], 0 };
    if (would_lose_much (type, target) ||
        (type == &brres_set_edit && !brres_property_table_find (target)))
      continue;
    BrresEdit *made = make_up_for (dice, type, target);
    made->type = brres_verb_find (type->verb);
    brres_edit_choose_type (made, target);
    if (made->type == type && brres_edit_is_allowed (made, target, NULL) &&
        is_spelt_as (type, target))
      return made;
  }
  return NULL;
}

const BrresPlan *try_to_apply (const BrresEdit *made, guint file) {
  BrresPlan *plan = plan_for (file);
  g_autoptr (GError) error = NULL;
  gboolean planned = brres_edit_plan (made, plan, &error);
  assert_int_equal (planned, error == NULL);
  if (!planned || brres_plan_is_empty (plan))
    return NULL;
  brres_plan_finish (plan);
  assert_true (brres_workspace_apply (desk, plan));
  return plan;
}

const BrresPlan *edit_at_random (GRand *dice, guint file) {
  guint n_types = 0;
  while (brres_edit_types_get (n_types))
    n_types++;
  /* Renames have the most ways to go wrong. */
  const BrresEditType *type =
      roll (dice, 3) == 0 ? &brres_rename_edit : brres_edit_types_get (roll (dice, n_types));
  if (type->is_composite || type == &brres_set_node_edit || type == &brres_reorder_edit)
    return NULL;
  const BrresEdit *made = make_up_edit (dice, type, document_of (file)->snapshot);
  return made ? try_to_apply (made, file) : NULL;
}

static int compare_positions (gconstpointer a, gconstpointer b) {
  return (int) ((const BrresNameField *) a)->at - (int) ((const BrresNameField *) b)->at;
}

static void describe_subfile (GString *text, const BrresPart *subfile) {
  g_string_append_printf (text, " type %u v%u", subfile->type, subfile->version);
  g_autoptr (GArray) fields = g_array_copy (subfile->names);
  g_array_sort (fields, compare_positions);
  for (guint i = 0; i < fields->len; i++) {
    const char *name = g_array_index (fields, BrresNameField, i).name;
    g_string_append_printf (text, " %s", name ? name : "?");
  }
  if (subfile->opaque || (subfile->type != BRRES_TEX0 && subfile->type != BRRES_PLT0))
    return;
  BrresRecord header = brres_subfile_get_header (subfile);
  BrresSpan data = brres_span_of (subfile->payload ? subfile->payload : subfile->bytes);
  gsize start = subfile->payload ? 0 : (gsize) brres_record_follow (&header, BRRES_TAG_DATA, 0);
  guint32 hash = 0;
  for (gsize at = start; at < MIN (data.size, start + 8); at++)
    hash = hash * 31 + data.data[at];
  g_string_append_printf (text, " data %08X", hash);
}

static char *describe_item (const BrresItem *item) {
  GString *text = g_string_new (NULL);
  g_string_append_printf (text, "%u %s:", item->depth, item->name);
  for (guint i = 0; item->group && i < item->group->n_nodes; i++) {
    const BrresNode *node = &item->group->nodes[i];
    g_string_append_printf (text, " %s,%u,%u,%u", node->name, node->id, node->left, node->right);
  }
  if (!item->is_section && item->part->kind == BRRES_PART_SUBFILE)
    describe_subfile (text, item->part);
  return g_string_free (text, FALSE);
}

/* The user data of a group's entries goes by those entries, in whatever order it is listed. */
static int compare_owners (gconstpointer a, gconstpointer b) {
  const BrresItem *first = *(const BrresItem *const *) a;
  const BrresItem *second = *(const BrresItem *const *) b;
  if (first->parent != second->parent)
    return first->parent < second->parent ? -1 : 1;
  return (int) first->owner_entry - (int) second->owner_entry;
}

char *describe_contents (const BrresSnapshot *snapshot) {
  g_autoptr (GPtrArray) items = g_ptr_array_new ();
  g_autoptr (GPtrArray) user_data = g_ptr_array_new ();
  for (guint i = 0; i < snapshot->n_items; i++)
    g_ptr_array_add (snapshot->items[i].owner_entry ? user_data : items, &snapshot->items[i]);
  g_ptr_array_sort (user_data, compare_owners);
  g_ptr_array_extend (items, user_data, NULL, NULL);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < items->len; i++) {
    g_autofree char *line = describe_item (items->pdata[i]);
    g_string_append_printf (text, "%s\n", line);
  }
  return g_string_free (text, FALSE);
}
