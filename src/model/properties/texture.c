/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The properties of a texture. Setting one stores the same picture another way. */

#include "model/edit/textures/encoder.h"
#include "model/properties/property.h"
#include "model/property-tables.h"

#include <glib/gi18n.h>

typedef struct {
  BrresEncoding encoding;
  BrresEncodeOptions changes;
  const char *palette;
  guint32 n_bytes;
} Form;

static const BrresChoice palette_formats[] = {
  { "none", N_ ("None") }, { "IA8", NULL }, { "RGB565", NULL }, { "RGB5A3", NULL }, { 0 },
};

/* 0 for a format that is not among the choices. */
static gint64 find_choice (const BrresChoice *choices, const BrresPixelFormat *format) {
  for (gint64 i = 0; format && choices[i].word; i++)
    if (strcmp (choices[i].word, format->name) == 0)
      return i;
  return 0;
}

static void read_format (gconstpointer form, BrresValue *value) {
  value->integer = find_choice (brres_pixel_format_choices, ((const Form *) form)->encoding.format);
}

static void write_format (gpointer data, const BrresValue *value) {
  Form *form = data;
  form->encoding.format = form->changes.format =
      brres_pixel_format_find (brres_pixel_format_choices[value->integer].word);
}

static void read_palette_format (gconstpointer form, BrresValue *value) {
  value->integer = find_choice (palette_formats, ((const Form *) form)->encoding.palette_format);
}

static void write_palette_format (gpointer data, const BrresValue *value) {
  Form *form = data;
  form->encoding.palette_format = form->changes.palette_format =
      brres_pixel_format_find (palette_formats[value->integer].word);
}

static void read_size (gconstpointer data, BrresValue *value) {
  const Form *form = data;
  value->width = form->encoding.width;
  value->height = form->encoding.height;
}

static void write_size (gpointer data, const BrresValue *value) {
  Form *form = data;
  form->encoding.width = form->changes.width = value->width;
  form->encoding.height = form->changes.height = value->height;
}

static void read_mipmaps (gconstpointer form, BrresValue *value) {
  value->integer = ((const Form *) form)->encoding.n_levels - 1;
}

static void write_mipmaps (gpointer data, const BrresValue *value) {
  Form *form = data;
  form->encoding.n_levels = form->changes.n_levels = (guint) value->integer + 1;
}

static const BrresProperty rows[] = {
  { "size", N_ ("Size"), BRRES_SIZE_UP_TO (BRRES_MAX_TEXTURE_SIDE), .read = read_size,
    .write = write_size, .field = "width" },
  { "format", N_ ("Format"), BRRES_ONE_OF (brres_pixel_format_choices), .read = read_format,
    .write = write_format, .field = "format" },
  { "mipmaps", N_ ("Mipmaps"), BRRES_INTEGER (0, BRRES_MAX_TEXTURE_LEVELS - 1),
    .read = read_mipmaps, .write = write_mipmaps, .field = "level count" },
  { "palette", N_ ("Palette"), .member = BRRES_MEMBER (Form, palette), .is_read_only = TRUE },
  { "palette-format", N_ ("Palette format"), BRRES_ONE_OF (palette_formats),
    .read = read_palette_format, .write = write_palette_format },
  { "bytes", N_ ("Bytes"), BRRES_INTEGER (0, G_MAXUINT32), BRRES_MEMBER (Form, n_bytes),
    .is_read_only = TRUE },
  { 0 },
};

static gboolean takes (BrresTarget target) {
  return brres_is_texture (NULL, target);
}

static gpointer decode (BrresTarget target, GError **error) {
  g_autoptr (GPtrArray) file = brres_snapshots_of (target.item->snapshot);
  g_autoptr (BrresTextureFinder) finder = brres_texture_finder_new_for_files (file, NULL);
  BrresTextureWithPalette items = brres_texture_finder_find (finder, target);
  BrresTexture texture;
  if (!brres_texture_with_palette_read (items, &texture, error))
    return NULL;
  Form form = { texture.encoding, .palette = brres_item_get_subfile_name (items.palette),
                .n_bytes = (guint32) (texture.pixels.size + texture.colours.size) };
  return g_memdup2 (&form, sizeof form);
}

static gboolean store (BrresPlan *plan, BrresTarget target, gconstpointer data, GError **error) {
  const Form *form = data;
  const BrresEncodeOptions *changes = &form->changes;
  if (!changes->format && !changes->palette_format && !changes->width && !changes->n_levels)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("%s needs a palette. To be rid of that, choose another format"),
                       form->encoding.format->name);
  BrresEncoder encoder = { plan, changes, .is_announced = TRUE };
  return brres_encoder_convert (&encoder, target, error);
}

const BrresPropertyTable brres_texture_properties = { rows, takes, decode, g_free, .store = store };
