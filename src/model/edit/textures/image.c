/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits that encode an image: add, replace and convert. */

#include "base/name.h"
#include "base/system/disk.h"
#include "format/brres/tex0/store.h"
#include "format/image/png.h"
#include "model/command/words.h"
#include "model/document/path.h"
#include "model/edit/textures/edit.h"
#include "model/edit/textures/follow.h"

#include <glib/gi18n.h>

/* Unpacking the largest images takes seconds, so one that would be refused is refused before. */
static BrresImage *read_image (BrresSpan png, const BrresWishes *wishes, GError **error) {
  guint width;
  guint height;
  if (wishes && !wishes->width && brres_png_measure (png, &width, &height) &&
      !brres_require_texture_size (width, height, error))
    return NULL;
  return brres_png_read (png, error);
}

BrresImageFile *brres_image_file_open (const char *path, GError **error) {
  return brres_image_file_open_for (path, NULL, error);
}

BrresImageFile *brres_image_file_open_for (const char *path, const BrresWishes *wishes,
                                           GError **error) {
  g_autoptr (GBytes) bytes = brres_disk_read (path, error);
  if (!bytes)
    return NULL;
  BrresImage *image = read_image (brres_span_of (bytes), wishes, error);
  if (!image) {
    g_autofree char *shown = brres_disk_show_path (path);
    g_prefix_error (error, "%s: ", shown);
    return NULL;
  }
  BrresImageFile *file = g_new (BrresImageFile, 1);
  *file = (BrresImageFile){ image, g_canonicalize_filename (path, NULL) };
  return file;
}

void brres_image_file_free (BrresImageFile *file) {
  brres_image_unref (file->image);
  g_free (file->path);
  g_free (file);
}

/* Records the edit with every choice spelt out, so that a script does not depend on defaults. */
static void record (BrresPlan *plan, const char *verb, BrresTarget target, const char *name,
                    const BrresImageFile *file, const BrresEncoding *encoding) {
  brres_plan_record (plan, verb, target, name, NULL);
  char **text = &g_array_index (plan->commands, BrresCommandLine, plan->commands->len - 1).text;
  GString *line = g_string_new (*text);
  if (file) {
    brres_words_append (line, "--from");
    brres_words_append (line, file->path);
  }
  g_string_append_printf (line, " --format %s --mipmaps %u --size %ux%u", encoding->format->name,
                          encoding->n_levels - 1, encoding->width, encoding->height);
  if (encoding->palette_format)
    g_string_append_printf (line, " --palette %s", encoding->palette_format->name);
  g_free (*text);
  *text = g_string_free (line, FALSE);
}

gboolean brres_encoding_stops_repeating (const BrresEncoding *before, const BrresEncoding *after) {
  return brres_count_possible_levels (before->width, before->height) > 1 &&
         brres_count_possible_levels (after->width, after->height) == 1 &&
         after->width * after->height > 1;
}

static void warn_of_side_effects (BrresPlan *plan, const BrresEncoding *old,
                                  const BrresEncoding *new) {
  if (old->format->code <= BRRES_I8 && new->format->code > BRRES_I8)
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    _ ("On the console %s uses its grey as its transparency too, and %s does not"),
                    old->format->name, new->format->name);
  if (brres_encoding_stops_repeating (old, new))
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    _ ("Its sides are no longer powers of two, so layers cannot repeat it"));
}

static gboolean choose_encoding (BrresPlan *plan, BrresEncoding *encoding,
                                 const BrresWishes *wishes, const BrresImage *image,
                                 const BrresEncoding *former, GError **error) {
  if (brres_encoding_choose (encoding, wishes ? wishes : &(BrresWishes){ 0 }, image, former,
                             wishes ? error : NULL))
    return TRUE;
  if (wishes)
    return FALSE;
  *encoding = brres_encoding_propose (image, former);
  if (!encoding->format->paletted)
    encoding->palette_format = NULL;
  g_autofree char *how = brres_encoding_describe (encoding);
  brres_plan_say (
      plan, BRRES_LINE_WARNING,
      _ ("The next image needs another format, size or number of mipmaps, and becomes %s"), how);
  return TRUE;
}

static BrresLook find_look (BrresPlan *plan, BrresRef ref, GError **error) {
  BrresTarget target = brres_plan_resolve (plan, ref, error);
  BrresLook look = target.item ? brres_look_find (NULL, target) : (BrresLook){ 0 };
  if (target.item && !look.texture) {
    g_autofree char *what = brres_target_describe (target);
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("The %s is no texture, so it takes no image"), what);
  }
  return look.texture && !look.palette && brres_texture_is_paletted (look.texture->part)
             ? brres_look_find (brres_plan_get_bindings (plan), target)
             : look;
}

/* `file` is NULL if the image is the texture's own. The caller advances the plan. */
static gboolean change_texture (BrresPlan *plan, BrresLook look, const BrresImage *image,
                                const BrresImageFile *file, const BrresWishes *wishes,
                                GError **error) {
  BrresTarget target = brres_item_as_target (look.texture);
  BrresRef ref = brres_target_get_ref (target);
  BrresTexture present;
  const BrresTexture *former = brres_look_read (look, &present, NULL) ? &present : NULL;
  BrresEncoding encoding;
  g_autofree char *what = brres_target_describe (target);
  if (!choose_encoding (plan, &encoding, wishes, image, former ? &former->encoding : NULL, error)) {
    g_prefix_error (error, "%s: ", what);
    return FALSE;
  }
  plan->result = ref;
  if (former && brres_texture_is_already (former, image, &encoding))
    return TRUE;
  g_autoptr (BrresEncoded) encoded =
      brres_require_pixels_writable (look.texture, error)
          ? brres_encode (image, &encoding, former, plan->progress, error)
          : NULL;
  if (!encoded)
    return FALSE;

  g_autofree char *how = brres_encoding_describe (&encoding);
  g_autofree char *source = file ? g_filename_display_basename (file->path) : NULL;
  if (file)
    brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Replace %s with %s, as %s"), what, source, how);
  else
    brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Convert %s to %s"), what, how);
  record (plan, file ? "replace" : "convert", target, NULL, file, &encoding);
  if (former)
    warn_of_side_effects (plan, &former->encoding, &encoding);
  if (!brres_follow_with_palette (plan, ref, encoded, error))
    return FALSE;
  const BrresItem *texture = brres_target_get_texture (brres_snapshots_resolve (plan->after, ref));
  brres_pixel_subfile_store (brres_plan_draft (plan, texture), &encoded->texture);
  plan->result = ref;
  return TRUE;
}

gboolean brres_edit_draft_image (BrresPlan *plan, BrresRef texture, const BrresImageFile *file,
                                 const BrresWishes *wishes, GError **error) {
  BrresLook look = find_look (plan, texture, error);
  return look.texture && change_texture (plan, look, file->image, file, wishes, error);
}

static gboolean advance_if (BrresPlan *plan, gboolean succeeded) {
  if (succeeded)
    brres_plan_advance (plan);
  return succeeded;
}

gboolean brres_edit_replace_image (BrresPlan *plan, BrresRef texture, const BrresImageFile *file,
                                   const BrresWishes *wishes, GError **error) {
  return advance_if (plan, brres_edit_draft_image (plan, texture, file, wishes, error));
}

gboolean brres_edit_convert_texture (BrresPlan *plan, BrresRef texture, const BrresWishes *wishes,
                                     GError **error) {
  BrresLook look = find_look (plan, texture, error);
  BrresTexture present;
  if (!look.texture || !brres_look_read (look, &present, error))
    return FALSE;
  if (brres_texture_lacks_palette (&present))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The texture's palette is in no open file, so its colours are unknown"));
  g_autoptr (BrresImage) image = brres_texture_decode (&present, 0, BRRES_DECODE_AS_IMAGE);
  return advance_if (plan, change_texture (plan, look, image, NULL, wishes, error));
}

gboolean brres_edit_add_image (BrresPlan *plan, BrresUid holder, const char *text,
                               const BrresImageFile *file, const BrresWishes *wishes,
                               GError **error) {
  if (!brres_plan_resolve (plan, (BrresRef){ holder, 0 }, error).item)
    return FALSE;
  BrresTarget target = brres_snapshots_resolve (plan->after, (BrresRef){ holder, 0 });
  if (target.item->part->kind != BRRES_PART_ARCHIVE &&
      (target.item->is_section || !brres_item_lists_textures (target.item)))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("A texture goes into a BRRES, or into its folder of textures"));
  BrresEncoding encoding;
  g_autofree char *name = brres_name_from_text (text, error);
  if (!name || !brres_edit_is_allowed (BRRES_EDIT_ADD, target, error) ||
      !choose_encoding (plan, &encoding, wishes, file->image, NULL, error))
    return FALSE;
  g_autoptr (BrresEncoded) encoded =
      brres_encode (file->image, &encoding, NULL, plan->progress, error);
  if (!encoded)
    return FALSE;

  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *where = brres_plan_locate (plan, target);
  g_autofree char *how = brres_encoding_describe (&encoding);
  g_autofree char *word = brres_words_from_name (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Add “%s” to %s, as %s"), shown, where, how);
  record (plan, "add", target, word, file, &encoding);
  if (!brres_follow_with_subfile (plan, brres_item_get_archive (target.item)->uid, BRRES_TEX0, text,
                                  encoded, error))
    return FALSE;
  BrresRef added = plan->result;
  if (!brres_follow_with_palette (plan, added, encoded, error))
    return FALSE;
  brres_plan_advance (plan);
  plan->result = added;
  return TRUE;
}
