/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/textures/options.h"

#include "base/name.h"

#include <glib/gi18n.h>

const BrresChoice brres_pixel_format_choices[] = {
  { "I4", NULL },     { "I8", NULL },     { "IA4", NULL },   { "IA8", NULL },
  { "RGB565", NULL }, { "RGB5A3", NULL }, { "RGBA8", NULL }, { "C4", NULL },
  { "C8", NULL },     { "C14X2", NULL },  { "CMPR", NULL },  { 0 },
};

const BrresChoice brres_palette_format_choices[] = {
  { "IA8", NULL }, { "RGB565", NULL }, { "RGB5A3", NULL }, { 0 }
};

const BrresParameter brres_format_parameter = {
  "format", BRRES_PARAMETER_VALUE, "F",
  N_ ("I4, I8, IA4, IA8, RGB565, RGB5A3, RGBA8, C4, C8, C14X2 or CMPR"),
  .range = BRRES_ONE_OF (brres_pixel_format_choices)
};
const BrresParameter brres_palette_parameter = { "palette", BRRES_PARAMETER_VALUE,
                                                 .help = N_ ("The palette's format"),
                                                 .range =
                                                     BRRES_ONE_OF (brres_palette_format_choices) };
const BrresParameter brres_mipmaps_parameter = {
  "mipmaps", BRRES_PARAMETER_VALUE, "N", N_ ("How many levels to store beyond the image itself"),
  .range = BRRES_INTEGER (0, BRRES_MAX_TEXTURE_LEVELS - 1)
};
const BrresParameter brres_size_parameter = { "size", BRRES_PARAMETER_VALUE, "WxH",
                                              N_ ("Scale the image to this size"),
                                              .range = BRRES_SIZE_UP_TO (BRRES_MAX_TEXTURE_SIDE) };
const BrresParameter brres_adapt_parameter = {
  "adapt", BRRES_PARAMETER_FLAG,
  .help = N_ ("Choose another format or size where the image needs one")
};
const BrresParameter brres_use_palette_parameter = {
  "use-palette", BRRES_PARAMETER_VALUE, "[TEXTURE=]NAME",
  N_ ("Read and write a texture's colours in this palette"), .repeats = TRUE
};

void brres_encode_options_clear (BrresEncodeOptions *options) {
  g_clear_pointer (&options->palette_choices, g_array_unref);
}

static const BrresPixelFormat *get_format (const BrresEdit *edit, const BrresParameter *parameter) {
  if (!brres_edit_has (edit, parameter->name))
    return NULL;
  /* An edit may offer only some of the formats, so the position counts in its own list. */
  const BrresChoice *choices =
      brres_edit_type_find_parameter (edit->type, parameter->name)->range.choices;
  return brres_pixel_format_find (
      choices[brres_edit_get_value (edit, parameter->name).integer].word);
}

static const BrresItem *get_target (const BrresEdit *edit, const BrresSnapshot *file) {
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (file);
  return brres_target_get_part (brres_snapshots_resolve (snapshots, edit->target));
}

static gboolean read_palette_choice (BrresPaletteChoice *choice, const BrresItem *target,
                                     const char *text, GError **error) {
  if (brres_part_is (target->part, BRRES_TEX0))
    return brres_palette_choice_parse (choice, target, text, error);
  const char *sign = strrchr (text, '=');
  g_autofree char *path = sign ? g_strndup (text, sign - text) : NULL;
  const BrresItem *texture = path ? brres_target_get_texture (brres_path_resolve (
                                        target->snapshot, path, BRRES_WANT_ENTRY, NULL))
                                  : NULL;
  if (!texture)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("--use-palette takes the path of a texture, = and a palette's name"));
  return brres_palette_choice_parse (choice, texture, sign + 1, error);
}

gboolean brres_encode_options_read (BrresEncodeOptions *options, const BrresEdit *edit,
                                    const BrresSnapshot *file, GError **error) {
  BrresValue size = { 0 };
  if (brres_edit_has (edit, brres_size_parameter.name))
    size = brres_edit_get_value (edit, brres_size_parameter.name);
  *options = (BrresEncodeOptions){
    .format = get_format (edit, &brres_format_parameter),
    .palette_format = get_format (edit, &brres_palette_parameter),
    .width = size.width,
    .height = size.height,
    .adapts = brres_edit_has (edit, brres_adapt_parameter.name),
    .palette_choices = g_array_new (FALSE, FALSE, sizeof (BrresPaletteChoice)),
  };
  if (brres_edit_has (edit, brres_mipmaps_parameter.name))
    options->n_levels =
        1 + (guint) brres_edit_get_value (edit, brres_mipmaps_parameter.name).integer;
  const BrresArgument *argument = NULL;
  while ((argument = brres_edit_next (edit, brres_use_palette_parameter.name, argument))) {
    BrresPaletteChoice choice;
    if (!read_palette_choice (&choice, get_target (edit, file), argument->text, error))
      return FALSE;
    g_array_append_val (options->palette_choices, choice);
  }
  return TRUE;
}

void brres_edit_set_encoding (BrresEdit *edit, const BrresEncoding *encoding) {
  g_autofree char *mipmaps = g_strdup_printf ("%u", encoding->n_levels - 1);
  g_autofree char *size = g_strdup_printf ("%ux%u", encoding->width, encoding->height);
  brres_edit_set (edit, brres_format_parameter.name, encoding->format->name);
  brres_edit_set (edit, brres_palette_parameter.name,
                  encoding->palette_format ? encoding->palette_format->name : NULL);
  brres_edit_set (edit, brres_mipmaps_parameter.name, mipmaps);
  brres_edit_set (edit, brres_size_parameter.name, size);
  brres_edit_set (edit, brres_adapt_parameter.name, NULL);
}

void brres_edit_add_palette_choices (BrresEdit *edit, const BrresSnapshot *file,
                                     const GArray *choices) {
  const BrresItem *target = get_target (edit, file);
  for (guint i = 0; i < choices->len; i++) {
    const BrresPaletteChoice *choice = &g_array_index (choices, BrresPaletteChoice, i);
    const BrresItem *texture = brres_snapshot_find (file, choice->texture);
    const BrresItem *palette = brres_snapshot_find (file, choice->palette);
    if (!texture || !palette || !brres_item_is_within (texture, target))
      continue;
    g_autoptr (GString) text = g_string_new (NULL);
    brres_name_append (text, brres_item_get_subfile_name (palette));
    g_string_replace (text, "=", "\\x3D", 0);
    if (texture != target) {
      g_autofree char *path = brres_target_get_exact_path (brres_item_as_target (texture));
      g_string_prepend (g_string_prepend_c (text, '='), path);
    }
    brres_edit_add_text (edit, brres_use_palette_parameter.name, text->str);
  }
}

gboolean brres_edit_has_image_option (const BrresEdit *edit) {
  const BrresParameter *const parameters[] = { BRRES_ENCODE_PARAMETERS, &brres_adapt_parameter,
                                               &brres_use_palette_parameter };
  for (gsize i = 0; i < G_N_ELEMENTS (parameters); i++)
    if (brres_edit_has (edit, parameters[i]->name))
      return TRUE;
  return FALSE;
}

BrresImageFile *brres_image_file_open_for (const char *path, const BrresEncodeOptions *options,
                                           GError **error) {
  return brres_image_file_open (path, options->adapts || options->width > 0, error);
}
