/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The writers of scene files, and the way of an animation out to a scene and back. */

#include "format/brres/animation/animation.h"
#include "format/exchange/motion/motion.h"
#include "format/exchange/write/describe.h"
#include "format/exchange/write/write.h"
#include "fuzz.h"

#include <jansson.h>

enum {
  MOST_FRAMES = 200, /* more would only make each run slow */
};

static const BrresPart *find_first (const BrresSnapshot *file, BrresType type) {
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++)
    if (brres_part_is (item->part, type) && brres_type_has_version (type, item->part->version))
      return item->part;
  return NULL;
}

static gboolean find_no_texture (BrresLayerNames names G_GNUC_UNUSED,
                                 BrresTexture *texture G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED,
                                 GError **error) {
  return brres_fail (error, BRRES_ERROR_PATH, "Pixels have a target of their own");
}

static void require_well_formed (const BrresAsset *asset) {
  const char *const no_files[] = { NULL };
  gboolean is_xml = asset->format == BRRES_ASSET_COLLADA;
  g_autoptr (GBytes) scene = (is_xml ? brres_collada_write : brres_gltf_write) (asset, no_files);
  gsize size = 0;
  const char *text = g_bytes_get_data (scene, &size);
  g_assert_true (g_utf8_validate_len (text, size, NULL));
  if (is_xml) {
    static const GMarkupParser parser = { 0 };
    g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, NULL, NULL);
    g_assert_true (g_markup_parse_context_parse (context, text, (gssize) size, NULL) &&
                   g_markup_parse_context_end_parse (context, NULL));
  } else {
    json_t *root = json_loadb (text, size, 0, NULL);
    g_assert_nonnull (root);
    json_decref (root);
  }
}

/* `former` may be NULL. */
static void convert_back (const BrresAsset *asset, const BrresPart *model, const BrresPart *former,
                          guint version) {
  g_autoptr (BrresRig) rig = brres_rig_new_by_names (model, asset);
  const BrresMotionRequest request = { model,  rig,     brres_asset_animation (asset, 0),
                                       former, version, BRRES_MOTION_TOLERANCE };
  g_autoptr (BrresMotion) motion = brres_motion_new (&request, NULL);
  g_autoptr (BrresPart) fresh =
      brres_animation_new (BRRES_CHR0, version, (BrresAnimationInfo){ .n_frames = 1 });
  if (motion && !former)
    brres_motion_write (motion, fresh, NULL);
}

void fuzz_export (GBytes *input, int variant G_GNUC_UNUSED) {
  g_autoptr (BrresSnapshot) file = fuzz_open (input);
  const BrresPart *model = find_first (file, BRRES_MDL0);
  const BrresPart *animation = find_first (file, BRRES_CHR0);
  g_autoptr (GPtrArray) animations = g_ptr_array_new ();
  if (animation && brres_animation_count_frames (animation) <= MOST_FRAMES)
    g_ptr_array_add (animations, (gpointer) animation);
  for (BrresAssetFormat format = 0; model && format <= BRRES_ASSET_COLLADA; format++) {
    const BrresDescription description = { model, animations, format, find_no_texture, NULL };
    g_autoptr (BrresAsset) asset = brres_describe_model (&description, NULL, NULL);
    if (asset)
      require_well_formed (asset);
    if (asset && animation && animations->len > 0)
      convert_back (asset, model, format == BRRES_ASSET_GLTF ? NULL : animation,
                    animation->version);
  }
}
