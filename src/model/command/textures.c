/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/command/command.h"

#include "format/image/png.h"
#include "model/document/path.h"
#include "model/edit/textures/edit.h"

#include <glib/gi18n.h>

static gboolean parse_number (const char *text, guint min, guint max, guint *number) {
  guint64 value = 0;
  gboolean is_number = g_ascii_string_to_unsigned (text, 10, min, max, &value, NULL);
  *number = (guint) value;
  return is_number;
}

static gboolean parse_size (const char *text, BrresEncodeOptions *parsed) {
  g_auto (GStrv) sides = g_strsplit (text, "x", -1);
  return g_strv_length (sides) == 2 &&
         parse_number (sides[0], 1, BRRES_MAX_TEXTURE_SIDE, &parsed->width) &&
         parse_number (sides[1], 1, BRRES_MAX_TEXTURE_SIDE, &parsed->height);
}

static gboolean parse_encoding (const BrresCommand *command, BrresEncodeOptions *parsed,
                                GError **error) {
  const BrresTextureOptions *options = &command->textures;
  *parsed = (BrresEncodeOptions){
    .format = options->format ? brres_pixel_format_find (options->format) : NULL,
    .palette_format = options->palette ? brres_pixel_format_find (options->palette) : NULL,
  };
  if (options->format && !parsed->format)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("--format takes I4, I8, IA4, IA8, RGB565, RGB5A3, RGBA8, C4, C8, C14X2 "
                          "or CMPR"));
  if (options->palette &&
      !(parsed->palette_format && brres_pixel_format_suits_palettes (parsed->palette_format)))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("--palette takes IA8, RGB565 or RGB5A3"));
  if (options->size && !parse_size (options->size, parsed))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("--size takes two numbers from 1 to %u, such as 256x128"),
                       BRRES_MAX_TEXTURE_SIDE);
  if (options->mipmaps &&
      !parse_number (options->mipmaps, 0, BRRES_MAX_TEXTURE_LEVELS - 1, &parsed->n_levels))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("--mipmaps takes a number from 0 to %u"),
                       BRRES_MAX_TEXTURE_LEVELS - 1);
  parsed->n_levels += options->mipmaps != NULL;
  return TRUE;
}

static BrresRef find_entry (const BrresCommand *command, const BrresSnapshot *file,
                            GError **error) {
  return brres_target_get_ref (
      brres_path_resolve (file, command->operands[0], BRRES_WANT_ENTRY, error));
}

/* The part that the optional operand names; 0 on failure. */
static BrresUid find_holder (const BrresCommand *command, const BrresSnapshot *file,
                             GError **error) {
  const char *path = command->operands[0] ? command->operands[0] : "";
  const BrresItem *item = brres_path_resolve (file, path, BRRES_WANT_PART, error).item;
  return item ? item->uid : 0;
}

static void clear_parsed (BrresEncodeOptions *parsed) {
  g_clear_pointer (&parsed->palette_choices, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresEncodeOptions, clear_parsed)

/* `texture` is the one that the command changes, or NULL if there is not just one. */
static gboolean parse_palette_choice (const BrresCommand *command, const BrresItem *texture,
                                      BrresEncodeOptions *parsed, GError **error) {
  const char *text = command->textures.use_palette;
  if (!text)
    return TRUE;
  if (!texture)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("--use-palette applies only to replacing or converting one texture"));
  BrresPaletteChoice choice;
  if (!brres_palette_choice_parse (&choice, texture, text, error))
    return FALSE;
  parsed->palette_choices = g_array_new (FALSE, FALSE, sizeof choice);
  g_array_append_val (parsed->palette_choices, choice);
  return TRUE;
}

/* `ref` is the texture that the command changes, or all 0. */
static gboolean parse_options (const BrresCommand *command, BrresPlan *plan, BrresRef ref,
                               BrresEncodeOptions *parsed, GError **error) {
  const BrresItem *texture = brres_target_get_texture (brres_snapshots_resolve (plan->after, ref));
  return parse_encoding (command, parsed, error) &&
         parse_palette_choice (command, texture, parsed, error);
}

static gboolean run_convert (const BrresCommand *command, BrresPlan *plan,
                             const BrresSnapshot *file, GError **error) {
  g_auto (BrresEncodeOptions) parsed = { 0 };
  BrresRef ref = find_entry (command, file, error);
  return ref.item && parse_options (command, plan, ref, &parsed, error) &&
         brres_edit_convert_texture (plan, ref, &parsed, error);
}

static gboolean run_import (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                            GError **error) {
  if (!command->from)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Name the folder of images with --from"));
  g_auto (BrresEncodeOptions) parsed = { 0 };
  BrresUid holder = find_holder (command, file, error);
  g_autofree char *folder = brres_command_locate_file (command, command->from);
  return holder && parse_options (command, plan, (BrresRef){ 0 }, &parsed, error) &&
         brres_edit_import_textures (plan, holder, folder, &parsed, error);
}

static gboolean run_set_layer (const BrresCommand *command, BrresPlan *plan,
                               const BrresSnapshot *file, GError **error) {
  guint number;
  if (!parse_number (command->operands[1], 0, BRRES_MAX_LAYERS - 1, &number))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("A layer is a number from 0 to %u"),
                       BRRES_MAX_LAYERS - 1);
  BrresRef ref = find_entry (command, file, error);
  return ref.item && brres_edit_set_layer (plan, ref, number, command->operands[2], error);
}

static gboolean run_merge (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                           GError **error) {
  BrresUid holder = find_holder (command, file, error);
  return holder && brres_edit_merge_textures (plan, holder, error);
}

static gboolean run_prune (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                           GError **error) {
  BrresUid holder = find_holder (command, file, error);
  return holder && brres_edit_prune_textures (plan, holder, error);
}

const BrresVerb brres_texture_verbs[] = {
  { "convert", "TEXTURE", N_ ("Change a texture's format, size or mipmaps"), BRRES_IMAGE_OPTIONS,
    run_convert },
  { "import", "[PATH]", N_ ("Replace textures with the images of their names in a folder"),
    " from " BRRES_IMAGE_OPTIONS, run_import },
  { "set-layer", "MATERIAL LAYER TEXTURE", N_ ("Point a material's layer at another texture"), "",
    run_set_layer },
  { "merge-textures", "[PATH]", N_ ("Merge textures that are equal; --dry-run lists them"), "",
    run_merge },
  { "prune-textures", "[PATH]", N_ ("Remove textures that nothing names; --dry-run lists them"), "",
    run_prune },
  { 0 },
};

void brres_texture_options_list (BrresTextureOptions *options, GArray *entries) {
  const GOptionEntry all[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &options->format,
      N_ ("I4, I8, IA4, IA8, RGB565, RGB5A3, RGBA8, C4, C8, C14X2 or CMPR"), "F" },
    { "palette", 0, 0, G_OPTION_ARG_FILENAME, &options->palette,
      N_ ("The palette's format: IA8, RGB565 or RGB5A3"), "F" },
    { "mipmaps", 0, 0, G_OPTION_ARG_FILENAME, &options->mipmaps,
      N_ ("How many levels to store beyond the image itself"), "N" },
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &options->size, N_ ("Scale the image to this size"),
      "WxH" },
    { "use-palette", 0, 0, G_OPTION_ARG_FILENAME, &options->use_palette,
      N_ ("Read and write the texture's colours in this palette"), "NAME" },
  };
  g_array_append_vals (entries, all, G_N_ELEMENTS (all));
}

void brres_texture_options_clear (BrresTextureOptions *options) {
  g_clear_pointer (&options->format, g_free);
  g_clear_pointer (&options->palette, g_free);
  g_clear_pointer (&options->mipmaps, g_free);
  g_clear_pointer (&options->size, g_free);
  g_clear_pointer (&options->use_palette, g_free);
}

/* Elsewhere an image is a file like any other, unless an option says otherwise. */
gboolean brres_command_takes_image (const BrresCommand *command, const BrresItem *holder,
                                    const char *folder, const BrresSource *source) {
  const BrresTextureOptions *options = &command->textures;
  gboolean is_for_textures = folder ? brres_type_of_folder (folder) == BRRES_TEX0
                                    : brres_item_lists_textures (holder) ||
                                          brres_target_get_texture ((BrresTarget){ holder, 0 });
  if (options->format || options->palette || options->mipmaps || options->size ||
      options->use_palette)
    return TRUE;
  if (!is_for_textures || source->part->kind != BRRES_PART_RAW)
    return FALSE;
  return brres_png_has_signature (brres_span_of (source->part->stored)) ||
         brres_file_is_image (source->path);
}

gboolean brres_command_add_image (const BrresCommand *command, BrresPlan *plan,
                                  const BrresItem *holder, const char *folder,
                                  const BrresSource *source, GError **error) {
  if (folder && brres_type_of_folder (folder) != BRRES_TEX0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("A texture goes into the folder Textures"));
  g_auto (BrresEncodeOptions) parsed = { 0 };
  g_autoptr (BrresImageFile) file = parse_options (command, plan, (BrresRef){ 0 }, &parsed, error)
                                        ? brres_image_file_open_for (source->path, &parsed, error)
                                        : NULL;
  return file &&
         brres_edit_add_image (plan, holder->uid, command->operands[1], file, &parsed, error);
}

gboolean brres_command_replace_image (const BrresCommand *command, BrresPlan *plan, BrresRef ref,
                                      const BrresSource *source, GError **error) {
  g_auto (BrresEncodeOptions) parsed = { 0 };
  g_autoptr (BrresImageFile) file = parse_options (command, plan, ref, &parsed, error)
                                        ? brres_image_file_open_for (source->path, &parsed, error)
                                        : NULL;
  return file && brres_edit_replace_image (plan, ref, file, &parsed, error);
}
