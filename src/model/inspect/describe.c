/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/describe.h"

#include "base/name.h"
#include "format/container/arc.h"

#include <glib/gi18n.h>

enum {
  MIN_TELLING_BONES = 3, /* a model with fewer is better known by its materials */
};

static BrresSize measure_part (const BrresPart *part);

static gsize get_part_size (const BrresPart *part) {
  BrresSize size = measure_part (part);
  return size.packed ? size.packed : size.unpacked;
}

/* Pixels that several textures share are stored once. */
static gsize add_up_children (const BrresPart *part) {
  g_autoptr (GHashTable) payloads = g_hash_table_new (NULL, NULL);
  gsize size = 0;
  for (guint i = 0; i < part->children->len; i++) {
    const BrresPart *child = brres_part_child (part, i);
    size += get_part_size (child);
    if (child->payload && !g_hash_table_add (payloads, child->payload))
      size -= g_bytes_get_size (child->payload);
  }
  return size;
}

/* The groups before a BRRES's subfiles and the names behind them, as they were read. */
static gsize measure_tables (const BrresPart *part) {
  gsize size = brres_span_of (part->bytes).size;
  if (part->kind != BRRES_PART_ARCHIVE || part->content_end > size)
    return 0;
  return part->table_end + (size - part->content_end);
}

static BrresSize measure_part (const BrresPart *part) {
  BrresSize size = { brres_span_of (part->bytes).size + brres_span_of (part->payload).size, 0,
                     FALSE };
  gboolean is_leaf = part->kind == BRRES_PART_SUBFILE || part->kind == BRRES_PART_RAW;
  gboolean is_folder = part->kind == BRRES_PART_FOLDER || part->kind == BRRES_PART_DIRECTORY;
  gsize as_read = size.unpacked;
  if (is_folder || (part->edited && !is_leaf))
    size = (BrresSize){ .unpacked = add_up_children (part) + measure_tables (part),
                        .is_estimate = !is_folder };
  if (part->packing.n_codecs > 0 && !part->repacked)
    size.packed = brres_span_of (part->stored).size;
  /* Only packing it would tell, so it is taken to pack as well as it did when it was read. */
  if (size.is_estimate && as_read > 0)
    size.packed = (gsize) ((guint64) size.packed * size.unpacked / as_read);
  return size;
}

BrresSize brres_item_measure (const BrresItem *item) {
  return item->is_section ? (BrresSize){ 0 } : measure_part (item->part);
}

gsize brres_item_get_size (const BrresItem *item) {
  return item->is_section ? 0 : get_part_size (item->part);
}

char *brres_item_describe_size (const BrresItem *item) {
  BrresSize size = brres_item_measure (item);
  if (size.unpacked == 0)
    return NULL;
  g_autofree char *unpacked = g_format_size (size.unpacked);
  g_autofree char *packed = g_format_size (size.packed);
  if (size.packed)
    return g_strdup_printf (size.is_estimate ? _ ("about %s packed, %s unpacked")
                                             : _ ("%s packed, %s unpacked"),
                            packed, unpacked);
  if (item->part->packing.n_codecs > 0)
    return g_strdup_printf (size.is_estimate ? _ ("about %s unpacked") : _ ("%s unpacked"),
                            unpacked);
  return size.is_estimate ? g_strdup_printf (_ ("about %s"), unpacked)
                          : g_steal_pointer (&unpacked);
}

const char *brres_item_get_known_name (const BrresItem *item) {
  if (!item->is_section && item->part->member_header)
    return brres_arc_member_get_name (item->part);
  return brres_target_get_name ((BrresTarget){ item, 0 });
}

/* Items are listed each before what it holds, so those within one follow it without a gap. */
static const BrresItem *get_end (const BrresItem *within) {
  const BrresItem *end = within->snapshot->items + within->snapshot->n_items;
  const BrresItem *item = within + 1;
  while (item < end && item->depth > within->depth)
    item++;
  return item;
}

static guint count_entries (const BrresGroup *group) {
  return group ? group->n_nodes - 1 : 0;
}

/* What a subfile says about the purpose of its file. */
typedef enum {
  PURPOSE_MODEL,
  PURPOSE_TEXTURES,
  PURPOSE_ANIMATIONS,
  PURPOSE_LOCATOR, /* a model that draws nothing, and only marks places */
  PURPOSE_OTHER,
  N_PURPOSES,
} Purpose;

static Purpose get_purpose (const BrresPart *subfile) {
  if (subfile->type == BRRES_MDL0)
    return count_entries (brres_part_find_group (subfile, BRRES_GROUP_OBJECTS)) ? PURPOSE_MODEL
                                                                                : PURPOSE_LOCATOR;
  if (subfile->type == BRRES_TEX0)
    return PURPOSE_TEXTURES;
  return brres_part_find_group (subfile, BRRES_GROUP_TRACKS) ? PURPOSE_ANIMATIONS : PURPOSE_OTHER;
}

typedef struct {
  const BrresItem *best; /* the largest model, or else the first subfile of the fullest folder */
  gsize best_score;
  gsize total_size;
} Tally;

/* NULL if it holds no subfile. */
static const BrresItem *find_main_subfile (const BrresItem *within) {
  Tally tallies[N_PURPOSES] = { 0 };
  const BrresItem *end = get_end (within);
  for (const BrresItem *item = within; item < end; item++) {
    if (item->is_section || item->part->kind != BRRES_PART_SUBFILE)
      continue;
    Tally *tally = &tallies[get_purpose (item->part)];
    gsize size = get_part_size (item->part);
    gsize score = item->part->type == BRRES_MDL0 ? size : item->parent->part->children->len;
    tally->total_size += size;
    if (!tally->best || score > tally->best_score) {
      tally->best = item;
      tally->best_score = score;
    }
  }
  /* A fighter's motion file also has a few small models, for its items and effects. */
  gsize drawn_size = tallies[PURPOSE_MODEL].total_size + tallies[PURPOSE_TEXTURES].total_size;
  if (drawn_size > 0 && tallies[PURPOSE_ANIMATIONS].total_size > 2 * drawn_size)
    return tallies[PURPOSE_ANIMATIONS].best;
  for (Purpose purpose = 0; purpose < N_PURPOSES; purpose++)
    if (tallies[purpose].best)
      return tallies[purpose].best;
  return NULL;
}

static const BrresItem *find_largest_group (const BrresItem *within) {
  const BrresItem *best = within;
  const BrresItem *end = get_end (within);
  for (const BrresItem *item = within; item < end; item++)
    if (item->group && (!best->group || item->group->n_nodes > best->group->n_nodes))
      best = item;
  return best;
}

static const BrresItem *choose_model_group (const BrresItem *model) {
  const BrresGroup *bones = brres_part_find_group (model->part, BRRES_GROUP_BONES);
  const BrresGroup *materials = brres_part_find_group (model->part, BRRES_GROUP_MATERIALS);
  gboolean bones_tell_more =
      count_entries (bones) >= MIN (MIN_TELLING_BONES, count_entries (materials));
  const BrresGroup *group = bones_tell_more ? bones : materials;
  return group ? brres_snapshot_find (model->snapshot, group->uid) : find_largest_group (model);
}

const BrresItem *brres_item_find_main_group (const BrresItem *within) {
  const BrresItem *subfile = find_main_subfile (within);
  if (!subfile)
    return find_largest_group (within);
  if (subfile->part->type == BRRES_MDL0)
    return choose_model_group (subfile);
  const BrresItem *folder = subfile->parent;
  gboolean has_siblings = subfile != within && folder->group && folder->part->children->len > 1;
  if (has_siblings)
    return folder;
  const BrresItem *own = find_largest_group (subfile);
  return own->group || subfile == within || !folder->group ? own : folder;
}

char *brres_item_describe_contents (const BrresItem *item) {
  const BrresItem *subfile = find_main_subfile (item);
  if (!subfile)
    return brres_part_describe (item->part);
  g_autofree char *name =
      brres_name_to_text (brres_target_get_name (brres_item_as_target (subfile)));
  guint n_others = subfile->parent->part->children->len - 1;
  return n_others ? g_strdup_printf (_ ("%s and %u more"), name, n_others)
                  : g_steal_pointer (&name);
}
