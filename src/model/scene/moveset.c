/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The layout is as BrawlCrate reads it (MoveDefModelVisibilityNode.cs). Offsets count from the end
 * of the header. A table after the data names sections, and the one named "data" is the fighter's.
 */

#include "model/scene/moveset.h"

enum {
  HEADER_DATA_SIZE = 4,
  HEADER_N_RELOCATIONS = 8,
  HEADER_N_SECTIONS = 12,
  HEADER_N_IMPORTS = 16,
  HEADER_SIZE = 32,

  FIGHTER_VISIBILITY = 4,

  VISIBILITY_MODELS = 0, /* leads to two offsets of switches: the model's, then its shadow's */
  VISIBILITY_N_SWITCHES = 4,
  VISIBILITY_DEFAULTS = 8, /* a list of pairs: a switch and its group */

  WORD = 4,
  PAIR = 8,

  /* Lists may overlap, so a small file could ask for much. Real fighters need a few dozen. */
  MAX_STEPS = 1 << 16,
};

typedef struct {
  gint64 at;
  guint count;
} List;

typedef struct {
  BrresSpan data;
  guint n_steps;
  gboolean is_damaged;
} Reader;

/* An empty list if it is damaged. */
static List check_list (Reader *reader, List list, gint64 item_size) {
  reader->is_damaged |=
      list.count > MAX_STEPS - reader->n_steps ||
      (list.count > 0 && !brres_span_holds (reader->data, list.at, list.count * item_size));
  if (reader->is_damaged)
    return (List){ 0 };
  reader->n_steps += list.count;
  return list;
}

static List read_list (Reader *reader, gint64 at, gint64 item_size) {
  return check_list (reader,
                     (List){ brres_s32 (reader->data, at), brres_u32 (reader->data, at + WORD) },
                     item_size);
}

/* Its offset, or -1. */
static gint64 find_fighter_section (BrresSpan file) {
  gint64 table = HEADER_SIZE + (gint64) brres_u32 (file, HEADER_DATA_SIZE) +
                 WORD * (gint64) brres_u32 (file, HEADER_N_RELOCATIONS);
  gint64 n_sections = brres_u32 (file, HEADER_N_SECTIONS);
  gint64 names = table + PAIR * (n_sections + brres_u32 (file, HEADER_N_IMPORTS));
  if (!brres_span_holds (file, table, names - table))
    return -1;
  for (gint64 at = table; at < table + PAIR * n_sections; at += PAIR) {
    gint64 name = names + brres_u32 (file, at + WORD);
    if (brres_span_has_magic (file, name, "data") && brres_u8 (file, name + WORD) == 0)
      return brres_u32 (file, at);
  }
  return -1;
}

static void add_group (Reader *reader, gint64 group, gboolean is_shown, GArray *bones) {
  List indices = read_list (reader, group, WORD);
  for (gint64 i = 0; i < indices.count; i++) {
    BrresSwitchedBone bone = { brres_u32 (reader->data, indices.at + i * WORD), is_shown };
    g_array_append_val (bones, bone);
  }
}

static void hide_all (Reader *reader, List switches, GArray *bones) {
  for (gint64 i = 0; i < switches.count; i++) {
    List groups = read_list (reader, switches.at + i * PAIR, PAIR);
    for (gint64 group = 0; group < groups.count; group++)
      add_group (reader, groups.at + group * PAIR, FALSE, bones);
  }
}

static void show_defaults (Reader *reader, List switches, List defaults, GArray *bones) {
  for (gint64 i = 0; i < defaults.count; i++) {
    gint64 index = brres_u32 (reader->data, defaults.at + i * PAIR);
    gint64 group = brres_u32 (reader->data, defaults.at + i * PAIR + WORD);
    List groups =
        index < switches.count ? read_list (reader, switches.at + index * PAIR, PAIR) : (List){ 0 };
    if (group < groups.count)
      add_group (reader, groups.at + group * PAIR, TRUE, bones);
  }
}

GArray *brres_moveset_list_switched_bones (BrresSpan file) {
  gint64 fighter = find_fighter_section (file);
  if (fighter < 0)
    return NULL;
  BrresSpan data = { file.data + HEADER_SIZE, brres_u32 (file, HEADER_DATA_SIZE) };
  gint64 visibility = brres_s32 (data, fighter + FIGHTER_VISIBILITY);
  if (visibility == 0 || !brres_span_holds (data, visibility, VISIBILITY_DEFAULTS + PAIR))
    return NULL;
  Reader reader = { .data = data };
  gint64 models = brres_s32 (data, visibility + VISIBILITY_MODELS);
  gint64 first = models ? brres_s32 (data, models) : 0;
  List switches = check_list (
      &reader, (List){ first, first ? brres_u32 (data, visibility + VISIBILITY_N_SWITCHES) : 0 },
      PAIR);
  g_autoptr (GArray) bones = g_array_new (FALSE, FALSE, sizeof (BrresSwitchedBone));
  hide_all (&reader, switches, bones);
  show_defaults (&reader, switches, read_list (&reader, visibility + VISIBILITY_DEFAULTS, PAIR),
                 bones);
  return reader.is_damaged ? NULL : g_steal_pointer (&bones);
}
