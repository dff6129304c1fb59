/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/splice/scene-values.h"

#include "base/name.h"
#include "format/brres/splice/relayout.h"
#include "format/brres/subfile/track-layout.h"
#include "format/gx/numbers.h"

#include <glib/gi18n.h>

enum {
  FIRST_VALUE = 0x14 / BRRES_WORD_SIZE, /* the words before it are the same in every kind */
  FIRST_KEY_VALUE = 12,                 /* within a list of keys */
  LIGHT_IS_ON = 1 << 2,
  LIGHTS_ARRAY = BRRES_GROUP_LIGHTS - BRRES_GROUP_LIGHT_SETS,
  SET_AMBIENT = 0x14,
  SET_COUNT = 0x1A,
  SET_LIGHTS = 0x1C,
};

/* What the layout says of one word of an item. */
typedef struct {
  BrresFieldType type;
  guint32 constant_flag; /* 0 if it cannot be animated */
} Word;

static Word describe_word (const BrresRecord *record, gint64 word) {
  gint64 at = word * BRRES_WORD_SIZE;
  const BrresField *field = record->layout->fields;
  for (; at >= (gint64) field->size * (field->repeats + 1); field++)
    at -= (gint64) field->size * (field->repeats + 1);
  gboolean can_be_animated = field->type >= BRRES_FIELD_KEYS;
  return (Word){ field->type, can_be_animated ? 1U << (field->detail + at / field->size) : 0 };
}

static gint64 count_words (const BrresRecord *record) {
  return brres_record_size (record) / BRRES_WORD_SIZE;
}

/* Reading */

static const char *read_name (const BrresPart *scene, gint64 at) {
  guint hint = 0;
  const BrresNameField *field = brres_subfile_name_at (scene, at, &hint);
  return field ? field->name : NULL;
}

static guint32 read_first_key (BrresSpan span, gint64 list, BrresFieldType type) {
  if (type == BRRES_FIELD_BITS)
    return brres_u32 (span, list) >> 31;
  return brres_u32 (span, type == BRRES_FIELD_KEYS ? list + FIRST_KEY_VALUE : list);
}

/* A value that a light's type does not use may have neither its flag nor keys. It reads as 0. */
static void read_word (BrresSceneItem *item, const BrresRecord *record, gint64 i) {
  Word word = describe_word (record, i);
  gint64 at = record->at + i * BRRES_WORD_SIZE;
  guint32 flags = brres_record_get (record, BRRES_TAG_FLAGS);
  item->words[i] = brres_u32 (record->span, at);
  if (word.constant_flag && !(flags & word.constant_flag) && item->words[i] != 0) {
    item->lists[i] = at + brres_s32 (record->span, at);
    item->words[i] = read_first_key (record->span, item->lists[i], word.type);
  } else if (word.type == BRRES_FIELD_BITS) {
    item->words[i] = (flags & LIGHT_IS_ON) != 0;
  }
}

BrresSceneItem brres_scene_read_item (const BrresPart *scene, BrresGroupKind kind, guint entry) {
  BrresRecord record = brres_subfile_find_entry (scene, kind, entry);
  BrresSceneItem item = { 0 };
  for (gint64 i = 0; i < count_words (&record); i++)
    read_word (&item, &record, i);
  if (kind != BRRES_GROUP_LIGHT_SETS)
    return item;
  item.ambient = read_name (scene, record.at + SET_AMBIENT);
  for (gint64 i = 0; i < SCN0_LIGHTS_IN_SET; i++)
    item.lights[i] = read_name (scene, record.at + SET_LIGHTS + BRRES_WORD_SIZE * i);
  return item;
}

guint brres_scene_count_chip_lights (const BrresPart *scene, guint set) {
  const BrresGroup *lights = brres_part_find_group (scene, BRRES_GROUP_LIGHTS);
  BrresSceneItem item = brres_scene_read_item (scene, BRRES_GROUP_LIGHT_SETS, set);
  guint count = 0;
  for (guint i = 0; lights && i < SCN0_LIGHTS_IN_SET; i++) {
    guint entry = item.lights[i] ? brres_group_find_name (lights, item.lights[i]) : 0;
    if (!entry)
      continue;
    BrresRecord light = brres_subfile_get_entry (scene, lights, entry);
    count += brres_record_get (&light, BRRES_TAG_FLAGS) & SCN0_LIGHT_IS_SPECULAR ? 2 : 1;
  }
  return count;
}

gboolean brres_scene_require_set_fits (const BrresPart *scene, guint set, GError **error) {
  guint count = brres_scene_count_chip_lights (scene, set);
  g_autofree char *shown =
      brres_name_to_text (brres_part_find_group (scene, BRRES_GROUP_LIGHT_SETS)->nodes[set].name);
  return count <= SCN0_LIGHTS_IN_SET ||
         brres_fail (error, BRRES_ERROR_LIMIT,
                     _ ("The light set “%s” would need %u lights, and the hardware has %u. A "
                        "specular light counts twice"),
                     shown, count, SCN0_LIGHTS_IN_SET);
}

/* Writing */

static void put_light_set (BrresRelayout *layout, gint64 at, const BrresSceneItem *item) {
  gint64 count = 0;
  brres_relayout_set_name (layout, at + SET_AMBIENT, item->ambient);
  for (gint64 i = 0; i < SCN0_LIGHTS_IN_SET; i++) {
    brres_relayout_set_name (layout, at + SET_LIGHTS + BRRES_WORD_SIZE * i, NULL);
    if (item->lights[i])
      brres_relayout_set_name (layout, at + SET_LIGHTS + BRRES_WORD_SIZE * count++,
                               item->lights[i]);
  }
  layout->bytes->data[at + SET_COUNT] = (guint8) count;
}

/* Every value without keys gets its flag, since a light of another type would follow a null
 * offset. Returns the flags. */
static guint32 put_values (GByteArray *out, const BrresRecord *record, const BrresSceneItem *item) {
  gint64 flags_at = brres_record_field_at (record, BRRES_TAG_FLAGS, 0);
  guint32 flags = item->words[(flags_at - record->at) / BRRES_WORD_SIZE];
  for (gint64 i = FIRST_VALUE; i < count_words (record); i++) {
    Word word = describe_word (record, i);
    gint64 at = record->at + i * BRRES_WORD_SIZE;
    guint32 value = item->lists[i] ? (guint32) (item->lists[i] - at) : item->words[i];
    flags = item->lists[i] ? flags & ~word.constant_flag : flags | word.constant_flag;
    if (word.type == BRRES_FIELD_BITS && !item->lists[i]) {
      flags = value ? flags | LIGHT_IS_ON : flags & ~(guint32) LIGHT_IS_ON;
      value = 0;
    }
    if (word.type != BRRES_FIELD_USER_DATA)
      brres_put_u32 (out->data + at, value);
  }
  brres_put_u32 (out->data + flags_at, flags);
  return flags;
}

void brres_scene_number_specular_lights (BrresRecord header, GByteArray *out) {
  header.span = (BrresSpan){ out->data, out->len };
  guint n_lights = brres_record_get_nth (&header, BRRES_TAG_TABLE_SIZES, LIGHTS_ARRAY);
  guint n_specular = 0;
  BrresRecord light =
      brres_record_other (&header, brres_entry_struct (BRRES_SCN0, BRRES_GROUP_LIGHTS),
                          brres_record_follow (&header, BRRES_TAG_TABLES, LIGHTS_ARRAY));
  for (guint i = 0; i < n_lights && light.at > 0 && brres_record_is_whole (&light); i++) {
    gboolean is_gap = brres_record_get (&light, BRRES_TAG_INDEX) == G_MAXUINT32;
    if (!is_gap && brres_record_get (&light, BRRES_TAG_FLAGS) & SCN0_LIGHT_IS_SPECULAR)
      brres_record_put (&light, out, BRRES_TAG_LIGHT, 0, n_lights + n_specular++);
    light.at += brres_record_size (&light);
  }
  brres_record_put (&header, out, BRRES_TAG_LIGHT, 0, n_specular);
}

/* Cuts the lists that `before` found and that nothing leads to any longer. */
static gboolean cut_unused_lists (BrresPart *scene, const BrresSurvey *before, GError **error) {
  g_auto (BrresSurvey) survey = { 0 };
  g_auto (BrresRelayout) layout = { 0 };
  brres_survey_init (&survey, scene, NULL, NULL);
  for (guint i = 0; i < before->staying->len; i++)
    if (brres_pieces_get (before->staying, i)->is_list)
      g_array_append_vals (survey.leaving, brres_pieces_get (before->staying, i), 1);
  g_autoptr (GArray) cuts = brres_survey_find_cuts (&survey);
  g_autoptr (GPtrArray) patches = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < cuts->len; i++) {
    const BrresPiece *cut = brres_pieces_get (cuts, i);
    BrresPatch patch = { .at = cut->start, .n_removed = cut->end - cut->start };
    g_ptr_array_add (patches, g_memdup2 (&patch, sizeof patch));
  }
  return cuts->len == 0 || (brres_relayout_init (&layout, &survey, patches, error) &&
                            brres_relayout_commit (&layout, scene, error));
}

gboolean brres_scene_write_item (BrresPart *scene, BrresGroupKind kind, guint entry,
                                 const BrresSceneItem *item, GError **error) {
  BrresRecord record = brres_subfile_find_entry (scene, kind, entry);
  g_auto (BrresSurvey) survey = { 0 };
  g_auto (BrresRelayout) layout = { 0 };
  g_autoptr (GPtrArray) no_patches = g_ptr_array_new ();
  brres_survey_init (&survey, scene, NULL, NULL);
  brres_pieces_sort (survey.staying);
  if (!brres_relayout_init (&layout, &survey, no_patches, error))
    return FALSE;
  if (kind == BRRES_GROUP_LIGHT_SETS) {
    put_light_set (&layout, record.at, item);
    return brres_relayout_commit (&layout, scene, error);
  }
  guint32 changed_flags =
      brres_record_get (&record, BRRES_TAG_FLAGS) ^ put_values (layout.bytes, &record, item);
  if (kind == BRRES_GROUP_LIGHTS && changed_flags & SCN0_LIGHT_IS_SPECULAR)
    brres_scene_number_specular_lights (brres_subfile_get_header (scene), layout.bytes);
  return brres_relayout_commit (&layout, scene, error) && cut_unused_lists (scene, &survey, error);
}

/* Keys from another scene */

static guint count_frames (const BrresPart *scene) {
  BrresRecord header = brres_subfile_get_header (scene);
  return brres_record_get (&header, BRRES_TAG_FRAMES);
}

/* Appends a list of `source`, as it would be stored in a scene of `n_frames`. */
static void append_list (GByteArray *out, const BrresPart *source, gint64 list, BrresFieldType type,
                         guint n_frames) {
  BrresSpan span = brres_span_of (source->bytes);
  gint64 room = (gint64) span.size - list; /* the last list may be a value short */
  gint64 old_frames = count_frames (source);
  if (type == BRRES_FIELD_KEYS) {
    gint64 size = brres_list_size (BRRES_CURVE_KEYS_96, span, list, 0);
    for (gint64 at = list; at < list + size; at += BRRES_WORD_SIZE)
      brres_append_number (out, brres_u32 (span, at), BRRES_WORD_SIZE);
  } else if (type == BRRES_FIELD_COLOURS) {
    gint64 last = MIN (old_frames, room / BRRES_WORD_SIZE - 1);
    for (gint64 frame = 0; frame <= n_frames; frame++)
      brres_append_number (out, brres_u32 (span, list + MIN (frame, last) * BRRES_WORD_SIZE),
                           BRRES_WORD_SIZE);
  } else {
    gint64 last = MIN (old_frames, room * 8 - 1);
    guint start = out->len;
    brres_pad_to (out, start + brres_bit_list_size (n_frames));
    for (gint64 frame = 0; frame <= n_frames; frame++) {
      gint64 bit = MIN (frame, last);
      if (brres_u32 (span, list + bit / 32 * BRRES_WORD_SIZE) & 0x80000000U >> (bit & 31))
        out->data[start + frame / 8] |= (guint8) (0x80 >> (frame & 7));
    }
  }
}

gboolean brres_scene_bring_item (BrresPart *scene, gint64 at, const BrresPart *source,
                                 BrresGroupKind kind, guint entry, BrresSceneItem *item,
                                 GError **error) {
  BrresRecord record = brres_subfile_find_entry (source, kind, entry);
  g_autoptr (BrresBlock) block = brres_block_new (BRRES_WORD_SIZE);
  *item = brres_scene_read_item (source, kind, entry);
  for (gint64 i = 0; i < count_words (&record); i++) {
    gint64 list = item->lists[i];
    if (!list)
      continue;
    item->lists[i] = at + block->bytes->len;
    append_list (block->bytes, source, list, describe_word (&record, i).type, count_frames (scene));
  }
  if (block->bytes->len == 0)
    return TRUE;
  g_auto (BrresSurvey) survey = { 0 };
  g_auto (BrresRelayout) layout = { 0 };
  BrresPatch patch = { .at = at, .block = block };
  g_autoptr (GPtrArray) patches = g_ptr_array_new ();
  g_ptr_array_add (patches, &patch);
  brres_survey_init (&survey, scene, NULL, NULL);
  brres_pieces_sort (survey.staying);
  if (!brres_relayout_init (&layout, &survey, patches, error))
    return FALSE;
  for (gint64 i = 0; i < count_words (&record); i++)
    if (item->lists[i])
      item->lists[i] += patch.new_at - at;
  return brres_relayout_commit (&layout, scene, error);
}
