/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The readers of TPL images and of the names in a moveset. */

#include "format/gx/texels/tpl.h"
#include "fuzz.h"
#include "model/games/moveset-names.h"
#include "support/models/game-files.h"

/* What is accepted lies within the file, and decodes. */
void fuzz_tpl (GBytes *input, int variant G_GNUC_UNUSED) {
  BrresTexture texture;
  guint n_images;
  g_autoptr (GError) error = NULL;
  if (!brres_tpl_read (&texture, &n_images, brres_span_of (input), &error)) {
    g_assert_nonnull (error);
    return;
  }
  for (guint level = 0; level < texture.encoding.n_levels; level++)
    brres_image_unref (brres_texture_decode (&texture, level, BRRES_DECODE_AS_IMAGE));
}

void sow_tpl (GPtrArray *seeds, int variant G_GNUC_UNUSED) {
  for (guint32 code = 0; code < BRRES_N_PIXEL_CODES; code++) {
    const BrresPixelFormat *format = brres_pixel_format (code);
    const BrresPixelFormat *palette =
        format && format->paletted ? brres_pixel_format (BRRES_IA8) : NULL;
    if (format)
      g_ptr_array_add (seeds, make_tpl (encoded (noise (8, 8, code),
                                                 (BrresEncoding){ format, palette, 8, 8, 2 })));
  }
}

/* Every name ends within the moveset. */
void fuzz_moveset_names (GBytes *input, int variant G_GNUC_UNUSED) {
  BrresSpan moveset = brres_span_of (input);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  brres_moveset_list_names (moveset, names);
  g_autoptr (GList) list = g_hash_table_get_keys (names);
  for (const GList *name = list; name; name = name->next)
    g_assert_true (brres_span_holds (moveset, (const guint8 *) name->data - moveset.data,
                                     (gint64) strlen (name->data) + 1));
}

void sow_moveset_names (GPtrArray *seeds, int variant G_GNUC_UNUSED) {
  g_ptr_array_add (seeds, make_moveset (SAMPLE_NAMES ("Wait1", "Run")));
}
