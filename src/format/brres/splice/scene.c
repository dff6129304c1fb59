/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/splice/scene.h"

#include "base/name.h"
#include "format/brres/splice/relayout.h"
#include "format/brres/splice/scene-values.h"
#include "format/brres/splice/user-data.h"
#include "format/gx/numbers.h"

#include <glib/gi18n.h>

enum {
  N_KINDS = BRRES_GROUP_CAMERAS - BRRES_GROUP_LIGHT_SETS + 1,
  NO_NUMBER = -1,
};

/* One kind's array. */
typedef struct {
  BrresRecord first;
  gint64 stride;
  guint number; /* among the header's arrays */
  guint count;  /* with its gaps */
} Array;

static Array find_array (BrresRecord header, BrresGroupKind kind) {
  guint number = kind - BRRES_GROUP_LIGHT_SETS;
  BrresRecord first = brres_record_other (&header, brres_entry_struct (BRRES_SCN0, kind),
                                          brres_record_follow (&header, BRRES_TAG_TABLES, number));
  return (Array){ first, brres_record_size (&first), number,
                  brres_record_get_nth (&header, BRRES_TAG_TABLE_SIZES, number) };
}

static gint64 locate_slot (const Array *array, gint64 slot) {
  return array->first.at + slot * array->stride;
}

/* A directional light from above, a fog that is off, and a camera that aims at the origin. */
static void put_plain_values (GByteArray *out, BrresGroupKind kind) {
  static const struct {
    BrresGroupKind kind;
    guint at;
    guint32 word;
    float number;
  } values[] = {
    { BRRES_GROUP_LIGHT_SETS, 0x18, .word = 0xFFFF0000 }, /* the run-time ids are unbound */
    { BRRES_GROUP_LIGHT_SETS, 0x3C, .word = G_MAXUINT32 },
    { BRRES_GROUP_LIGHT_SETS, 0x40, .word = G_MAXUINT32 },
    { BRRES_GROUP_LIGHT_SETS, 0x44, .word = G_MAXUINT32 },
    { BRRES_GROUP_LIGHT_SETS, 0x48, .word = G_MAXUINT32 },
    { BRRES_GROUP_AMBIENT_LIGHTS, 0x14, .word = 0x80000003 }, /* flags */
    { BRRES_GROUP_AMBIENT_LIGHTS, 0x18, .word = 0x404040FF }, /* colour */
    { BRRES_GROUP_LIGHTS, 0x1C, .word = 0xFFF80035 },         /* flags */
    { BRRES_GROUP_LIGHTS, 0x28, .number = 100 },              /* height */
    { BRRES_GROUP_LIGHTS, 0x30, .word = 0xFFFFFFFF },         /* colour */
    { BRRES_GROUP_LIGHTS, 0x44, .number = 100 },              /* at this distance it is */
    { BRRES_GROUP_LIGHTS, 0x48, .number = 0.5F },             /* so bright, if it falls off */
    { BRRES_GROUP_LIGHTS, 0x50, .number = 45 },               /* a spot's angle */
    { BRRES_GROUP_LIGHTS, 0x54, .word = 0xFFFFFFFF },         /* specular colour */
    { BRRES_GROUP_LIGHTS, 0x58, .number = 16 },               /* shininess */
    { BRRES_GROUP_FOGS, 0x14, .word = 0xE0000000 },           /* flags */
    { BRRES_GROUP_FOGS, 0x20, .number = 10000 },              /* end */
    { BRRES_GROUP_FOGS, 0x24, .word = 0xFFFFFFFF },           /* colour */
    { BRRES_GROUP_CAMERAS, 0x18, .word = 0xFFFE0003 },        /* flags */
    { BRRES_GROUP_CAMERAS, 0x28, .number = 100 },             /* distance along Z */
    { BRRES_GROUP_CAMERAS, 0x2C, .number = 4.0F / 3 },        /* aspect */
    { BRRES_GROUP_CAMERAS, 0x30, .number = 1 },               /* near */
    { BRRES_GROUP_CAMERAS, 0x34, .number = 10000 },           /* far */
    { BRRES_GROUP_CAMERAS, 0x54, .number = 40 },              /* field of view */
    { BRRES_GROUP_CAMERAS, 0x58, .number = 100 },             /* height */
  };
  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    if (values[i].kind == kind)
      brres_put_u32 (out->data + values[i].at,
                     values[i].word | brres_float_to_bits (values[i].number));
}

/* Adding and removing */

typedef struct {
  BrresPart *scene;
  BrresGroupKind kind;
  Array array;
  const BrresGroup *old_folders, *old_items; /* the second is NULL before the first item */
  BrresGroup *folders, *items;               /* as they will be; `items` may be empty */
  guint folder;                              /* the kind's entry in `folders`, or 0 */
  guint n_slots;                             /* of the array as it will be */

  GPtrArray *patches, *blocks;
  BrresPatch *folders_patch, *items_patch;
  BrresPatch *slot_patch; /* the new item or gap, in slot `slot`; or NULL */
  guint slot;
  BrresSurvey survey;
  BrresRelayout layout;
} Change;

static void clear_change (Change *c) {
  brres_survey_clear (&c->survey);
  brres_relayout_clear (&c->layout);
  g_clear_pointer (&c->folders, brres_group_unref);
  g_clear_pointer (&c->items, brres_group_unref);
  g_clear_pointer (&c->patches, g_ptr_array_unref);
  g_clear_pointer (&c->blocks, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Change, clear_change)

static gint64 find_slot (const Change *c, guint entry) {
  return (brres_group_data_at (c->old_items, entry) - c->array.first.at) / c->array.stride;
}

static gboolean begin_change (Change *c, BrresPart *scene, BrresGroupKind kind, GError **error) {
  *c = (Change){ scene,
                 kind,
                 find_array (brres_subfile_get_header (scene), kind),
                 brres_part_find_group (scene, BRRES_GROUP_SCENE),
                 brres_part_find_group (scene, kind),
                 .patches = g_ptr_array_new_with_free_func (g_free),
                 .blocks = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_block_free) };
  gboolean is_sound =
      c->old_folders && !scene->opaque && (c->array.count == 0 || c->array.first.at > 0) &&
      brres_span_holds (c->array.first.span, c->array.first.at, c->array.count * c->array.stride);
  for (guint entry = 1; is_sound && c->old_items && entry < c->old_items->n_nodes; entry++) {
    gint64 slot = find_slot (c, entry);
    is_sound = slot >= 0 && slot < c->array.count &&
               locate_slot (&c->array, slot) == brres_group_data_at (c->old_items, entry);
  }
  return is_sound || brres_fail (error, BRRES_ERROR_DAMAGED,
                                 _ ("The scene's items do not lie in the arrays that it states"));
}

/* Replaces a range with `size` zeros. */
static BrresPatch *add_patch (Change *c, gint64 at, gint64 n_removed, gsize size) {
  BrresBlock *block = size ? brres_block_new (BRRES_WORD_SIZE) : NULL;
  if (block) {
    brres_pad_to (block->bytes, size);
    g_ptr_array_add (c->blocks, block);
  }
  BrresPatch *patch = g_memdup2 (&(BrresPatch){ at, n_removed, block, 0 }, sizeof *patch);
  g_ptr_array_add (c->patches, patch);
  return patch;
}

static GByteArray *add_slot (Change *c, gint64 at, guint slot, gint64 index) {
  c->slot = slot;
  c->slot_patch = add_patch (c, at, 0, c->array.stride);
  GByteArray *out = c->slot_patch->block->bytes;
  BrresRecord item = { .layout = c->array.first.layout };
  brres_record_put (&item, out, BRRES_TAG_SIZE, 0, c->array.stride);
  brres_record_put (&item, out, BRRES_TAG_INDEX, 0, index);
  brres_record_put (&item, out, BRRES_TAG_REFERENCE, 0, index == NO_NUMBER ? index : slot);
  return out;
}

/* The scene lists the kinds that it has items of, in their order. */
static void plan_groups (Change *c) {
  const char *label = brres_name_intern (brres_group_kind_label (c->kind), -1);
  gboolean is_empty = c->items->n_nodes == 1;
  c->folder = brres_group_find_name (c->old_folders, label);
  if (is_empty) {
    c->folders = brres_group_edit (c->old_folders, BRRES_CHANGE_REMOVE, c->folder, NULL);
    c->folder = 0;
  } else if (c->folder) {
    c->folders = brres_group_copy (c->old_folders);
  } else {
    c->folder = 1;
    for (BrresGroupKind earlier = BRRES_GROUP_LIGHT_SETS; earlier < c->kind; earlier++)
      c->folder += brres_part_find_group (c->scene, earlier) != NULL;
    c->folders = brres_group_edit (c->old_folders, BRRES_CHANGE_INSERT, c->folder, label);
  }
  gint64 old_size = (gint64) brres_group_size (c->old_folders->n_nodes);
  c->folders_patch =
      add_patch (c, c->old_folders->at, old_size, brres_group_size (c->folders->n_nodes));
  gsize size = is_empty ? 0 : brres_group_size (c->items->n_nodes);
  if (c->old_items)
    c->items_patch =
        add_patch (c, c->old_items->at, (gint64) brres_group_size (c->old_items->n_nodes), size);
  else
    c->items_patch = add_patch (c, brres_survey_place_group (&c->survey, c->kind), 0, size);
}

/* Points the entries of a changed group to where their data went, and the new one to `new_data`. */
static void settle_group (Change *c, BrresGroup *group, const BrresGroup *old, gint64 at,
                          guint new_entry, gint64 new_data) {
  group->at = (guint32) at;
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    gint64 data = new_data;
    if (entry != new_entry) {
      guint origin = brres_group_find_uid (old, group->slots[entry].uid, entry);
      data = brres_relayout_locate (&c->layout, brres_group_data_at (old, origin));
    }
    group->slots[entry].data = (gint32) (data - at);
  }
  brres_relayout_add_group (&c->layout, brres_group_ref (group));
}

/* No entry leads to a gap, so nothing else has corrected its offset to the subfile. */
static void settle_arrays (Change *c, BrresRecord header) {
  GByteArray *out = c->layout.bytes;
  gint64 start = c->slot_patch ? c->slot_patch->new_at - c->slot * c->array.stride
                               : brres_relayout_locate (&c->layout, c->array.first.at);
  brres_record_put (&header, out, BRRES_TAG_TABLES, c->array.number, c->n_slots ? start : 0);
  brres_record_put (&header, out, BRRES_TAG_TABLE_SIZES, c->array.number, c->n_slots);
  for (guint i = 0; i < N_KINDS; i++) {
    Array array = find_array (header, BRRES_GROUP_LIGHT_SETS + i);
    for (BrresRecord item = array.first;
         item.at && item.at < locate_slot (&array, array.count) && brres_record_is_whole (&item);
         item.at += array.stride)
      if (brres_record_get (&item, BRRES_TAG_SIZE) == array.stride)
        brres_record_put (&item, out, BRRES_TAG_BACK, 0, -item.at);
  }
}

/* `added` is the new item's entry, or 0. */
static gboolean finish_change (Change *c, guint added, GError **error) {
  if (!brres_relayout_init (&c->layout, &c->survey, c->patches, error))
    return FALSE;
  BrresRecord header = brres_subfile_get_header (c->scene);
  header.span = (BrresSpan){ c->layout.bytes->data, c->layout.bytes->len };
  settle_arrays (c, header);
  if (c->kind == BRRES_GROUP_LIGHTS)
    brres_scene_number_specular_lights (header, c->layout.bytes);
  settle_group (c, c->folders, c->old_folders, c->folders_patch->new_at, c->folder,
                c->items_patch->new_at);
  if (c->folder)
    settle_group (c, c->items, c->old_items, c->items_patch->new_at, added,
                  added ? c->slot_patch->new_at : 0);
  for (guint entry = 1; entry < c->items->n_nodes; entry++) {
    BrresRecord item =
        brres_record_other (&header, c->array.first.layout, brres_group_data_at (c->items, entry));
    brres_record_put (&item, c->layout.bytes, BRRES_TAG_INDEX, 0, entry - 1);
    if (entry == added)
      brres_relayout_set_name (&c->layout, brres_record_field_at (&item, BRRES_TAG_NAME, 0),
                               c->items->nodes[entry].name);
  }
  return brres_relayout_commit (&c->layout, c->scene, error);
}

/* Of the kinds before `limit`; 0 if they have no items. */
static gint64 find_end_of_arrays (const BrresPart *scene, guint limit) {
  gint64 end = 0;
  for (BrresGroupKind kind = BRRES_GROUP_LIGHT_SETS; kind < limit; kind++) {
    Array array = find_array (brres_subfile_get_header (scene), kind);
    if (array.count > 0)
      end = MAX (end, locate_slot (&array, array.count));
  }
  return end;
}

/* After the kind's own array, or else after the groups and the arrays of earlier kinds. */
static gint64 place_new_item (const Change *c) {
  if (c->array.count > 0)
    return locate_slot (&c->array, c->array.count);
  gint64 after_groups = brres_survey_place_group (&c->survey, BRRES_N_GROUP_KINDS);
  gint64 after_arrays = find_end_of_arrays (c->scene, c->kind);
  return MAX (after_groups, after_arrays);
}

gboolean brres_scene_add_item (BrresPart *scene, BrresGroupKind kind, const char *name,
                               GError **error) {
  /* What the game's scene has room for. */
  static const guint limits[N_KINDS] = { 128, 128, 128, 32, 32 };
  g_auto (Change) c = { 0 };
  if (!begin_change (&c, scene, kind, error))
    return FALSE;
  if (c.array.count >= limits[c.array.number])
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("No %s can have a number above %u"),
                       brres_group_kind_noun (kind), limits[c.array.number] - 1);
  g_autoptr (BrresGroup) none = brres_group_new (kind, 0);
  const BrresGroup *old = c.old_items ? c.old_items : none;
  c.items = brres_group_edit (old, BRRES_CHANGE_INSERT, old->n_nodes, name);
  c.n_slots = c.array.count + 1;
  brres_survey_init (&c.survey, scene, NULL, NULL);
  brres_pieces_sort (c.survey.staying);
  plan_groups (&c);
  put_plain_values (add_slot (&c, place_new_item (&c), c.array.count, old->n_nodes - 1), kind);
  return finish_change (&c, old->n_nodes, error);
}

static gboolean copy_user_data (BrresPart *scene, const BrresPart *source, BrresGroupKind kind,
                                guint from, guint to, GError **error) {
  BrresRecord original = brres_subfile_find_entry (source, kind, from);
  const BrresGroup *group = brres_subfile_find_user_data (source, &original);
  for (guint entry = 1; group && entry < group->n_nodes; entry++) {
    BrresRecord copy = brres_subfile_find_entry (scene, kind, to);
    g_auto (BrresUserValue) value = { 0 };
    BrresUid uids[2];
    if (!brres_user_value_read (&value, source, group, entry, error) ||
        !brres_subfile_put_user_value (scene, &copy, 0, group->nodes[entry].name, &value, uids,
                                       error))
      return FALSE;
  }
  return TRUE;
}

gboolean brres_scene_copy_item (BrresPart *scene, const BrresPart *source, BrresGroupKind kind,
                                guint entry, const char *name, GError **error) {
  if (!brres_scene_add_item (scene, kind, name, error))
    return FALSE;
  guint copy = brres_part_count_entries (scene, kind);
  /* New lists go before the old ones, because the last of those may be a value short. */
  gint64 lists_at = find_end_of_arrays (scene, BRRES_GROUP_CAMERAS + 1);
  BrresSceneItem item;
  return brres_scene_bring_item (scene, lists_at, source, kind, entry, &item, error) &&
         brres_scene_write_item (scene, kind, copy, &item, error) &&
         copy_user_data (scene, source, kind, entry, copy, error);
}

/* Cuts what only the leaving item uses, and the gaps that would end the array without it. */
static void plan_cuts (Change *c, guint entry) {
  gint64 slot = find_slot (c, entry);
  if (slot >= c->n_slots) {
    BrresPiece tail = { (guint32) locate_slot (&c->array, c->n_slots),
                        .end = (guint32) locate_slot (&c->array, c->array.count) };
    g_array_append_val (c->survey.leaving, tail);
  }
  g_autoptr (GArray) cuts = brres_survey_find_cuts (&c->survey);
  for (guint i = 0; i < cuts->len; i++) {
    const BrresPiece *cut = brres_pieces_get (cuts, i);
    add_patch (c, cut->start, cut->end - cut->start, 0);
  }
  if (slot < c->n_slots)
    add_slot (c, locate_slot (&c->array, slot), (guint) slot, NO_NUMBER);
}

gboolean brres_scene_remove_item (BrresPart *scene, BrresGroupKind kind, guint entry,
                                  GError **error) {
  g_auto (Change) c = { 0 };
  if (!begin_change (&c, scene, kind, error))
    return FALSE;
  g_return_val_if_fail (c.old_items && entry > 0 && entry < c.old_items->n_nodes, FALSE);
  c.items = brres_group_edit (c.old_items, BRRES_CHANGE_REMOVE, entry, NULL);
  g_autofree gboolean *is_leaving = g_new0 (gboolean, c.old_items->n_nodes);
  is_leaving[entry] = TRUE;
  for (guint other = 1; other < c.old_items->n_nodes; other++)
    if (other != entry)
      c.n_slots = MAX (c.n_slots, (guint) find_slot (&c, other) + 1);
  brres_survey_init (&c.survey, scene, c.old_items, is_leaving);
  plan_cuts (&c, entry);
  plan_groups (&c);
  return finish_change (&c, 0, error);
}
