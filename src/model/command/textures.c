/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/command/command.h"

#include "format/image/png.h"
#include "model/document/path.h"
#include "model/textures/folder.h"
#include "model/textures/look.h"

#include <glib/gi18n.h>

static gboolean parse_number (const char *text, guint min, guint max, guint *number) {
  guint64 value = 0;
  gboolean is_number = g_ascii_string_to_unsigned (text, 10, min, max, &value, NULL);
  *number = (guint) value;
  return is_number;
}

static gboolean parse_size (const char *text, BrresWishes *wishes) {
  g_auto (GStrv) sides = g_strsplit (text, "x", -1);
  return g_strv_length (sides) == 2 &&
         parse_number (sides[0], 1, BRRES_MAX_TEXTURE_SIDE, &wishes->width) &&
         parse_number (sides[1], 1, BRRES_MAX_TEXTURE_SIDE, &wishes->height);
}

static gboolean parse_wishes (const BrresCommand *command, BrresWishes *wishes, GError **error) {
  const BrresTextureOptions *options = &command->textures;
  *wishes = (BrresWishes){
    .format = options->format ? brres_pixel_format_find (options->format) : NULL,
    .palette_format = options->palette ? brres_pixel_format_find (options->palette) : NULL,
  };
  if (options->format && !wishes->format)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("--format takes I4, I8, IA4, IA8, RGB565, RGB5A3, RGBA8, C4, C8, C14X2 "
                          "or CMPR"));
  if (options->palette &&
      !(wishes->palette_format && brres_pixel_format_suits_palettes (wishes->palette_format)))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("--palette takes IA8, RGB565 or RGB5A3"));
  if (options->size && !parse_size (options->size, wishes))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("--size takes two numbers from 1 to %u, such as 256x128"),
                       BRRES_MAX_TEXTURE_SIDE);
  if (options->mipmaps &&
      !parse_number (options->mipmaps, 0, BRRES_MAX_TEXTURE_LEVELS - 1, &wishes->n_levels))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("--mipmaps takes a number from 0 to %u"),
                       BRRES_MAX_TEXTURE_LEVELS - 1);
  wishes->n_levels += options->mipmaps != NULL;
  return TRUE;
}

static BrresRef find_entry (const BrresCommand *command, const BrresSnapshot *file,
                            GError **error) {
  return brres_target_get_ref (
      brres_path_resolve (file, command->operands[0], BRRES_WANT_ENTRY, error));
}

/* The part that the optional operand names; 0 on failure. */
static BrresUid find_scope (const BrresCommand *command, const BrresSnapshot *file,
                            GError **error) {
  const char *path = command->operands[0] ? command->operands[0] : "";
  const BrresItem *item = brres_path_resolve (file, path, BRRES_WANT_PART, error).item;
  return item ? item->uid : 0;
}

static gboolean run_convert (const BrresCommand *command, BrresPlan *plan,
                             const BrresSnapshot *file, GError **error) {
  BrresWishes wishes;
  BrresRef ref = find_entry (command, file, error);
  return ref.item && parse_wishes (command, &wishes, error) &&
         brres_edit_convert_texture (plan, ref, &wishes, error);
}

static gboolean run_import (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                            GError **error) {
  if (!command->from)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Name the folder of PNG images with --from"));
  BrresWishes wishes;
  BrresUid scope = find_scope (command, file, error);
  g_autofree char *folder = brres_command_locate_file (command, command->from);
  return scope && parse_wishes (command, &wishes, error) &&
         brres_edit_import_textures (plan, scope, folder, &wishes, error);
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
  BrresUid scope = find_scope (command, file, error);
  return scope && brres_edit_merge_textures (plan, scope, error);
}

static gboolean run_prune (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                           GError **error) {
  BrresUid scope = find_scope (command, file, error);
  return scope && brres_edit_prune_textures (plan, scope, error);
}

const BrresVerb brres_texture_verbs[] = {
  { "convert", "TEXTURE", N_ ("Change a texture's format, size or mipmaps"), BRRES_IMAGE_OPTIONS,
    run_convert },
  { "import", "[PATH]", N_ ("Replace textures with the PNG images of their names in a folder"),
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
  };
  g_array_append_vals (entries, all, G_N_ELEMENTS (all));
}

void brres_texture_options_clear (BrresTextureOptions *options) {
  g_clear_pointer (&options->format, g_free);
  g_clear_pointer (&options->palette, g_free);
  g_clear_pointer (&options->mipmaps, g_free);
  g_clear_pointer (&options->size, g_free);
}

/* Elsewhere a PNG is a file like any other, unless an option says otherwise. */
gboolean brres_command_takes_image (const BrresCommand *command, const BrresItem *holder,
                                    const char *folder, const BrresSource *source) {
  const BrresTextureOptions *options = &command->textures;
  gboolean is_for_textures = folder ? brres_type_of_folder (folder) == BRRES_TEX0
                                    : brres_item_lists_textures (holder) ||
                                          brres_target_get_texture ((BrresTarget){ holder, 0 });
  return options->format || options->palette || options->mipmaps || options->size ||
         (is_for_textures && brres_png_has_signature (brres_span_of (source->part->stored)));
}

gboolean brres_command_add_image (const BrresCommand *command, BrresPlan *plan,
                                  const BrresItem *holder, const char *folder,
                                  const BrresSource *source, GError **error) {
  if (folder && brres_type_of_folder (folder) != BRRES_TEX0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("A texture goes into the folder Textures"));
  BrresWishes wishes;
  g_autoptr (BrresImageFile) file = parse_wishes (command, &wishes, error)
                                        ? brres_image_file_open_for (source->path, &wishes, error)
                                        : NULL;
  return file &&
         brres_edit_add_image (plan, holder->uid, command->operands[1], file, &wishes, error);
}

gboolean brres_command_replace_image (const BrresCommand *command, BrresPlan *plan, BrresRef ref,
                                      const BrresSource *source, GError **error) {
  BrresWishes wishes;
  g_autoptr (BrresImageFile) file = parse_wishes (command, &wishes, error)
                                        ? brres_image_file_open_for (source->path, &wishes, error)
                                        : NULL;
  return file && brres_edit_replace_image (plan, ref, file, &wishes, error);
}
