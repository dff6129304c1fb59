/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rewriting.h"

/* NULL if the entry cannot be decoded. */
typedef BrresBlock *(*Recoder) (const BrresPart *subfile, BrresGroupKind kind, guint entry,
                                gboolean *is_odd);

static BrresBlock *recode_material (const BrresPart *model, BrresGroupKind kind G_GNUC_UNUSED,
                                    guint entry, gboolean *is_odd) {
  BrresMaterialData material;
  if (!brres_material_read (&material, model, entry, NULL, NULL))
    return NULL;
  *is_odd = material.has_odd_list;
  return brres_material_encode (&material, model, entry, NULL);
}

static BrresBlock *recode_object (const BrresPart *model, BrresGroupKind kind G_GNUC_UNUSED,
                                  guint entry, gboolean *is_odd) {
  g_auto (BrresObjectData) object = { 0 };
  if (!brres_object_read (&object, model, entry, NULL))
    return NULL;
  *is_odd = object.odd_summary != NULL;
  return brres_object_encode (&object, model->version, NULL);
}

static BrresBlock *recode_array (const BrresPart *model, BrresGroupKind kind, guint entry,
                                 gboolean *is_odd) {
  g_auto (BrresArrayData) array = { 0 };
  if (!brres_array_read (&array, model, kind, entry, NULL))
    return NULL;
  *is_odd = array.tail != NULL;
  return brres_array_encode (&array, model->version, NULL);
}

static gboolean has_odd_flags (const BrresTrackData *track) {
  BrresFlagsAsRead flags = { 0 };
  if (track->type == BRRES_CHR0)
    flags = track->chr0.flags;
  else if (track->type == BRRES_VIS0)
    flags = track->vis0.flags;
  else if (track->type == BRRES_PAT0)
    flags = track->pat0.flags;
  else if (track->type == BRRES_CLR0)
    flags = track->clr0.flags;
  for (gsize i = 0; track->type == BRRES_SRT0 && i < G_N_ELEMENTS (track->srt0.layers); i++)
    if (flags.stored == flags.implied)
      flags = track->srt0.layers[i].flags;
  return flags.stored != flags.implied;
}

static BrresBlock *recode_track (const BrresPart *animation, BrresGroupKind kind G_GNUC_UNUSED,
                                 guint entry, gboolean *is_odd) {
  g_auto (BrresTrackData) track = { 0 };
  if (!brres_track_data_read (&track, animation, entry, NULL))
    return NULL;
  *is_odd = has_odd_flags (&track);
  return brres_track_data_encode (&track, animation, NULL);
}

static gboolean rewrite_group (BrresPart *subfile, BrresGroupKind kind, Recoder recode,
                               guint *count, RewriteCounts *counts, GError **error) {
  guint n_rows = brres_part_count_entries (subfile, kind);
  g_autofree BrresSpliceRow *rows = g_new0 (BrresSpliceRow, n_rows + 1);
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_block_free);
  for (guint entry = 1; entry <= n_rows; entry++) {
    gboolean is_odd = FALSE;
    BrresBlock *block = recode (subfile, kind, entry, &is_odd);
    g_ptr_array_add (blocks, block);
    rows[entry - 1] = (BrresSpliceRow){ entry, .block = block };
    *(block ? count : &counts->undecoded) += 1;
    counts->odd += is_odd ? 1 : 0;
  }
  return n_rows == 0 || brres_subfile_splice (subfile, kind, rows, n_rows, error);
}

static gboolean rewrite_shaders (BrresPart *model, RewriteCounts *counts, GError **error) {
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  for (guint entry = 1; entry <= brres_part_count_entries (model, BRRES_GROUP_MATERIALS); entry++) {
    BrresRecord record = brres_material_get_shader (model, entry);
    BrresShaderData shader;
    if (!g_hash_table_add (seen, GSIZE_TO_POINTER (record.at)))
      continue;
    if (!brres_shader_read (&shader, &record, NULL)) {
      counts->undecoded++;
      continue;
    }
    if (!brres_model_set_shader (model, entry, &shader, TRUE, error))
      return FALSE;
    counts->shaders++;
    counts->odd += shader.has_odd_list ? 1 : 0;
  }
  return TRUE;
}

gboolean rewrite_subfile (BrresPart *subfile, RewriteCounts *counts, GError **error) {
  if (brres_type_has_track_data (subfile->type))
    return rewrite_group (subfile, BRRES_GROUP_TRACKS, recode_track, &counts->tracks, counts,
                          error);
  if (subfile->type != BRRES_MDL0)
    return TRUE;
  for (BrresGroupKind kind = BRRES_GROUP_VERTICES; kind <= BRRES_GROUP_UVS; kind++)
    if (!rewrite_group (subfile, kind, recode_array, &counts->arrays, counts, error))
      return FALSE;
  return rewrite_group (subfile, BRRES_GROUP_MATERIALS, recode_material, &counts->materials, counts,
                        error) &&
         rewrite_group (subfile, BRRES_GROUP_OBJECTS, recode_object, &counts->objects, counts,
                        error) &&
         rewrite_shaders (subfile, counts, error);
}

void list_archives (const BrresPart *part, GPtrArray *archives) {
  if (part->kind == BRRES_PART_ARCHIVE || part->kind == BRRES_PART_STANDALONE)
    g_ptr_array_add (archives, (gpointer) part);
  for (guint i = 0; i < part->children->len; i++)
    list_archives (brres_part_child (part, i), archives);
}

static void draft_children (BrresPart *folder, GPtrArray *subfiles) {
  for (guint i = 0; i < folder->children->len; i++) {
    const BrresPart *child = brres_part_child (folder, i);
    gboolean is_walkable = child->kind == BRRES_PART_SUBFILE && !child->opaque;
    if (!is_walkable && child->kind != BRRES_PART_FOLDER)
      continue;
    BrresPart *copy = brres_part_copy (child);
    brres_part_replace_child (folder, i, copy);
    if (is_walkable)
      g_ptr_array_add (subfiles, copy);
    else
      draft_children (copy, subfiles);
  }
}

BrresPart *draft_archive (const BrresPart *archive, GPtrArray *subfiles) {
  BrresPart *draft = brres_part_copy (archive);
  draft->packing.n_codecs = 0;
  draft_children (draft, subfiles);
  return draft;
}
