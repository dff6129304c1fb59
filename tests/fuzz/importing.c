/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Building models from scenes. Assimp's parsers are not ours to fuzz, so the scene is that of the
 * input's own model, which the last bytes then change as an editor might. */

#include "base/name.h"
#include "format/brres/archive.h"
#include "format/exchange/build/build.h"
#include "format/exchange/vertices.h"
#include "format/exchange/write/describe.h"
#include "fuzz.h"

#include <math.h>

enum {
  CHANGE_SIZE = 4,
  N_KINDS = 7,
};

static const BrresPart *find_model (const BrresSnapshot *file) {
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++)
    if (brres_part_is (item->part, BRRES_MDL0) && !item->part->opaque)
      return item->part;
  return NULL;
}

/* With a nameless root, as if it had been read from a file. NULL if it has no triangles. */
static BrresAsset *describe (const BrresPart *model) {
  g_autoptr (BrresAsset) asset = brres_asset_new ("");
  brres_asset_add_node (asset, brres_name_intern ("", -1), BRRES_ASSET_NONE);
  g_autoptr (BrresRig) rig = brres_rig_new_with_joints (model, asset, TRUE);
  for (guint i = 1; i < asset->nodes->len; i++)
    if (brres_asset_node (asset, i)->parent == BRRES_ASSET_NONE)
      brres_asset_node (asset, i)->parent = 0;
  return brres_describe_objects (asset, model, rig, NULL, NULL, NULL) && asset->meshes->len > 0
             ? g_steal_pointer (&asset)
             : NULL;
}

static void change (BrresAsset *asset, const guint8 choice[CHANGE_SIZE]) {
  BrresAssetMesh *mesh = brres_asset_mesh (asset, choice[1] % asset->meshes->len);
  guint node = choice[1] % asset->nodes->len;
  guint vertex = choice[2] % mesh->n_vertices;
  float amount = ldexpf (1, choice[3] % 128 - 64);
  switch (choice[0] % N_KINDS) {
  case 0:
    brres_asset_value (mesh, BRRES_ATTRIBUTE_POSITION, vertex)[choice[2] % 3] = amount;
    break;
  case 1:
    brres_asset_node (asset, node)->local.m[choice[2] % 3][choice[2] % 4] = node ? amount : 1;
    break;
  case 2:
    brres_asset_node (asset, node)->name = mesh->name;
    break;
  case 3:
    mesh->weights[vertex] =
        (BrresAssetWeights){ { (guint16) node, (guint16) (choice[3] % asset->nodes->len) },
                             { 0.7F, 0.3F } };
    break;
  case 4:
    g_clear_pointer (&mesh->attributes[1 + choice[2] % (BRRES_N_ATTRIBUTES - 1)], g_free);
    break;
  case 5:
    brres_asset_node (asset, node)->parent = node ? choice[2] % node : BRRES_ASSET_NONE;
    break;
  default:
    mesh->name = brres_asset_mesh (asset, choice[2] % asset->meshes->len)->name;
  }
}

/* After writing it and reading it again. */
static guint count_faults (const BrresPart *model) {
  g_autoptr (BrresPart) archive = brres_archive_new ();
  g_autoptr (BrresPart) standalone = brres_standalone_new (model, archive);
  g_autoptr (GBytes) bytes = brres_part_write (standalone, NULL, NULL);
  g_autoptr (BrresSnapshot) file = bytes ? fuzz_open (bytes) : NULL;
  guint counts[BRRES_N_PROBLEM_CODES] = { 0 };
  return file ? brres_snapshot_count_faults (file, counts) : G_MAXUINT;
}

/* Returns how many triangles the scene has, or 0 if it is refused. */
static guint build (BrresPart *model, const BrresPart *source, const GPtrArray *shapes,
                    const guint8 *choices) {
  g_autoptr (BrresAsset) asset = describe (source);
  if (!asset)
    return 0;
  for (guint i = 0; i < FUZZ_N_CHOICES; i += CHANGE_SIZE)
    change (asset, choices + i);
  g_autofree guint *originals = g_new0 (guint, asset->meshes->len);
  g_autofree guint *materials = g_new0 (guint, asset->meshes->len);

  guint n_triangles = 0;
  for (guint i = 0; i < asset->meshes->len; i++) {
    materials[i] = BRRES_ASSET_NONE;
    n_triangles += brres_asset_mesh (asset, i)->corners->len / 3;
  }
  brres_model_match_meshes (model, asset, originals);
  const BrresBuildRequest request = { .asset = asset,
                                      .originals = originals,
                                      .materials = materials,
                                      .shape_animations = shapes,
                                      .is_whole = TRUE,
                                      .rebuilds = choices[0] & 1,
                                      .holder = BRRES_NO_BONE,
                                      .precision = BRRES_DEFAULT_PRECISION,
                                      .weight_step = BRRES_DEFAULT_WEIGHT_STEP };
  g_auto (BrresBuildReport) report = { 0 };
  return brres_model_build (model, &request, &report, NULL) ? n_triangles : 0;
}

void fuzz_import (GBytes *input, int variant G_GNUC_UNUSED) {
  BrresSpan span = brres_span_of (input);
  if (span.size < FUZZ_N_CHOICES)
    return;
  g_autoptr (GBytes) bytes = g_bytes_new_from_bytes (input, 0, span.size - FUZZ_N_CHOICES);
  const guint8 *choices = span.data + span.size - FUZZ_N_CHOICES;
  g_autoptr (BrresSnapshot) file = fuzz_open (bytes);
  const BrresPart *source = find_model (file);
  if (!source)
    return;
  g_autoptr (GPtrArray) shapes = g_ptr_array_new ();
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++)
    if (brres_part_is (item->part, BRRES_SHP0) && !item->part->opaque && !item->is_section)
      g_ptr_array_add (shapes, (gpointer) item->part);
  g_autoptr (BrresPart) fresh = brres_model_new (source->version);
  brres_subfile_set_own_name (fresh, 0, brres_name_intern ("New", -1));
  guint n_triangles = build (fresh, source, shapes, choices);
  BrresRecord info = brres_model_get_info (brres_subfile_get_header (fresh));
  if (n_triangles > 0) {
    g_assert_cmpuint (brres_record_get (&info, BRRES_TAG_TRIANGLE_COUNT), ==, n_triangles);
    g_assert_cmpuint (count_faults (fresh), ==, 0);
  }
  g_autoptr (BrresPart) replaced = brres_part_copy (source);
  if (build (replaced, source, shapes, choices) > 0 && count_faults (source) == 0)
    g_assert_cmpuint (count_faults (replaced), ==, 0);
}
