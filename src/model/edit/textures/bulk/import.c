/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Brings a folder of images and .tex0 files back into the textures that they are named after. */

#include "base/system/disk.h"
#include "base/system/folder.h"
#include "format/gx/texels/encode.h"
#include "model/edit-types.h"
#include "model/edit/textures/bulk/texture-files.h"
#include "model/edit/textures/run.h"
#include "model/textures/png-names.h"

#include <glib/gi18n.h>

enum {
  MAX_STRAYS_NAMED = 8,
};

typedef struct {
  BrresPlan *plan;
  BrresEncodeOptions options;
  BrresTextureFinder *finder;
  GHashTable *images; /* by key, a GPtrArray of the paths that have it */
  GHashTable *keys;   /* those of the textures */
  GHashTable *strays; /* the paths of the images that no texture has claimed yet */
  guint n_found;      /* textures that have an image */
  guint n_changed;

  GArray *waiting;          /* BrresReplacement: edited images for the textures of one run */
  gconstpointer run;        /* the payload that those share */
  GPtrArray *texture_files; /* BrresTextureFile: the edited ones */
  GArray *folders;          /* BrresUid: those in which runs may have changed */
} Import;

static void clear_replacement (gpointer data) {
  brres_image_file_free ((BrresImageFile *) ((BrresReplacement *) data)->encoder.file);
}

static void clear_import (Import *import) {
  g_clear_pointer (&import->finder, brres_texture_finder_free);
  brres_encode_options_clear (&import->options);
  g_array_unref (import->folders);
  g_ptr_array_unref (import->texture_files);
  g_array_unref (import->waiting);
  g_hash_table_unref (import->strays);
  g_hash_table_unref (import->keys);
  g_hash_table_unref (import->images);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Import, clear_import)

static int get_stem_length (const char *file) {
  return (int) (strrchr (file, '.') - file);
}

/* What is the same for "Sky.png" and "sky.JPG". */
static char *make_key (const char *subfolder, const char *file) {
  g_autofree char *path = g_strdup_printf ("%s/%.*s", subfolder, get_stem_length (file), file);
  return g_ascii_strdown (path, -1);
}

static gboolean is_texture_file (const char *name) {
  const char *dot = strrchr (name, '.');
  return dot && g_ascii_strcasecmp (dot + 1, brres_types[BRRES_TEX0].magic) == 0;
}

static gboolean list_images (Import *import, const char *top, const char *subfolder,
                             GError **error) {
  g_autofree char *folder = g_build_filename (top, subfolder, NULL);
  g_autoptr (GPtrArray) names = brres_disk_list_folder (folder, error);
  for (guint i = 0; names && i < names->len; i++) {
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);
    if (!*subfolder && brres_disk_is_folder (path)) {
      list_images (import, top, names->pdata[i], NULL);
    } else if ((brres_has_image_extension (names->pdata[i]) || is_texture_file (path)) &&
               brres_disk_is_file (path)) {
      /* Extracting a whole BRRES puts its textures in a folder of their own. */
      gboolean is_top = strcmp (subfolder, brres_types[BRRES_TEX0].folder) == 0;
      g_autofree char *key = make_key (is_top ? "" : subfolder, names->pdata[i]);
      if (!g_hash_table_contains (import->images, key))
        g_hash_table_insert (import->images, g_strdup (key),
                             g_ptr_array_new_with_free_func (g_free));
      g_hash_table_add (import->strays, path);
      g_ptr_array_add (g_hash_table_lookup (import->images, key), g_steal_pointer (&path));
    }
  }
  return names != NULL;
}

/* Letter case counts only where two textures differ in nothing else. */
static gboolean is_named_after (const Import *import, const char *path, const BrresPngName *name) {
  g_autofree char *key = make_key (name->subfolder, name->file);
  g_autofree char *key_of_second = g_strconcat (key, "~2", NULL);
  g_autofree char *file = g_path_get_basename (path);
  return !g_hash_table_contains (import->keys, key_of_second) ||
         strncmp (file, name->file, get_stem_length (name->file)) == 0;
}

static const GPtrArray *find_images (const Import *import, const BrresPngName *name) {
  g_autofree char *below = make_key (name->subfolder, name->file);
  g_autofree char *at_top = make_key ("", name->file);
  const GPtrArray *paths = g_hash_table_lookup (import->images, below);
  return paths ? paths : g_hash_table_lookup (import->images, at_top);
}

/* What the folder has for one texture that differs from it. It owns the files. */
typedef struct {
  const char *path; /* NULL for nothing */
  BrresImageFile *image;
  BrresTextureFile *texture;
} Edited;

static void clear_edited (Edited *edited) {
  g_clear_pointer (&edited->image, brres_image_file_free);
  g_clear_pointer (&edited->texture, brres_texture_file_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Edited, clear_edited)

/* `present` is NULL for a texture that cannot be read. */
static gboolean open_if_edited (const Import *import, Edited *edited, const char *path,
                                const BrresTexture *present, GError **error) {
  gboolean is_same;
  if (is_texture_file (path)) {
    if (!(edited->texture = brres_texture_file_open (path, error)))
      return FALSE;
    is_same = present && brres_texture_file_equals (edited->texture, present);
  } else {
    if (!(edited->image = brres_image_file_open_for (path, &import->options, error)))
      return FALSE;
    is_same = present && brres_texture_shows (present, edited->image->image);
  }
  edited->path = is_same ? NULL : path;
  return TRUE;
}

static gboolean refuse_rivals (const BrresItem *texture, const char *a, const char *b,
                               GError **error) {
  g_autofree char *what = brres_target_describe (brres_item_as_target (texture));
  g_autofree char *first = brres_disk_show_path (a);
  g_autofree char *second = brres_disk_show_path (b);
  return brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("Both %s and %s are new images for the %s; move one of them away"), first,
                     second, what);
}

/* The exported file may still lie beside an edited one of another format. */
static gboolean find_edited (Import *import, const BrresPngName *name, const GPtrArray *paths,
                             Edited *edited, GError **error) {
  BrresPlan *plan = import->plan;
  BrresTarget target = brres_plan_resolve (plan, (BrresRef){ name->texture->uid, 0 }, error);
  if (!target.item)
    return FALSE;
  BrresTextureFinder *finder =
      brres_plan_update_finder (plan, &import->finder, import->options.palette_choices);
  BrresTexture present;
  gboolean is_readable =
      brres_texture_with_palette_read (brres_texture_finder_find (finder, target), &present, NULL);
  gboolean has_image = FALSE;
  for (guint i = 0; i < paths->len; i++) {
    if (!is_named_after (import, paths->pdata[i], name))
      continue;
    has_image = TRUE;
    g_hash_table_remove (import->strays, paths->pdata[i]);
    g_auto (Edited) candidate = { 0 };
    if (!open_if_edited (import, &candidate, paths->pdata[i], is_readable ? &present : NULL, error))
      return FALSE;
    if (candidate.path && edited->path)
      return refuse_rivals (name->texture, edited->path, candidate.path, error);
    if (candidate.path)
      *edited = (Edited){ candidate.path, g_steal_pointer (&candidate.image),
                          g_steal_pointer (&candidate.texture) };
  }
  import->n_found += has_image;
  return TRUE;
}

static gboolean replace_waiting (Import *import, GError **error) {
  BrresReplacement *waiting = (BrresReplacement *) import->waiting->data;
  if (import->waiting->len > 0 &&
      !brres_run_replace (waiting, import->waiting->len, &import->finder, error))
    return FALSE;
  for (guint i = 0; i < import->waiting->len; i++)
    import->n_changed += waiting[i].encoder.has_changed;
  g_array_set_size (import->waiting, 0);
  return TRUE;
}

static void remember_folder (Import *import, const BrresItem *folder) {
  GArray *folders = import->folders;
  if (folder->part->kind == BRRES_PART_FOLDER &&
      (folders->len == 0 || g_array_index (folders, BrresUid, folders->len - 1) != folder->uid))
    g_array_append_val (folders, folder->uid);
}

/* The textures of a run follow one another, so their images wait until it ends. */
static gboolean import_texture (Import *import, const BrresPngName *name, GError **error) {
  const BrresItem *texture = name->texture;
  if ((!import->run || import->run != texture->part->payload) && !replace_waiting (import, error))
    return FALSE;
  import->run = texture->part->payload;
  const GPtrArray *paths = find_images (import, name);
  g_auto (Edited) edited = { 0 };
  if (paths && !find_edited (import, name, paths, &edited, error))
    return FALSE;
  if (edited.texture || (edited.image && brres_texture_is_in_run (texture)))
    remember_folder (import, texture->parent);
  if (edited.texture) {
    edited.texture->replaces = texture->uid;
    g_ptr_array_add (import->texture_files, g_steal_pointer (&edited.texture));
    import->n_changed++;
  } else if (edited.image) {
    const BrresImageFile *file = g_steal_pointer (&edited.image);
    BrresReplacement replacement = {
      texture->uid, { import->plan, &import->options, file->image, .file = file }
    };
    g_array_append_val (import->waiting, replacement);
  }
  return TRUE;
}

static void note_strays (const Import *import) {
  g_autoptr (GList) paths =
      g_list_sort (g_hash_table_get_keys (import->strays), (GCompareFunc) strcmp);
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;
  for (const GList *path = paths; path; path = path->next, count++) {
    g_autofree char *base = g_path_get_basename (path->data);
    g_autofree char *name = brres_disk_show_path (base);
    if (count <= MAX_STRAYS_NAMED)
      g_string_append_printf (names, "%s%s", count ? ", " : "",
                              count < MAX_STRAYS_NAMED ? name : "…");
  }
  if (count > 0)
    brres_plan_say (
        import->plan, BRRES_LINE_NOTE,
        ngettext ("%u image matches no texture: %s", "%u images match no texture: %s", count),
        count, names->str);
}

static gboolean import_all (Import *import, const GArray *names, GError **error) {
  for (guint i = 0; i < names->len; i++) {
    const BrresPngName *name = &g_array_index (names, BrresPngName, i);
    g_hash_table_add (import->keys, make_key (name->subfolder, name->file));
  }
  /* So that progress counts textures, and does not start again with each. */
  BrresProgress *progress = g_steal_pointer (&import->plan->progress);
  gboolean done = TRUE;
  for (guint i = 0; done && i < names->len; i++)
    done = brres_progress_update (progress, i, names->len, error) &&
           import_texture (import, &g_array_index (names, BrresPngName, i), error);
  done = done && replace_waiting (import, error) &&
         brres_texture_files_store (import->texture_files, import->plan, &import->finder,
                                    import->options.palette_choices, error);
  import->plan->progress = progress;
  return done;
}

static const BrresParameter from = { "from", BRRES_PARAMETER_FILE, "SOURCE",
                                     N_ ("The folder of images or .tex0 files, or the scene file"),
                                     .is_required = TRUE };

/* An image is sought where the export put it, and else at the top of the folder. Each is stored in
 * a way that suits it. */
static gboolean plan_import (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  g_auto (Import) import = {
    plan,
    .images =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref),
    .keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .strays = g_hash_table_new (g_str_hash, g_str_equal),
    .waiting = g_array_new (FALSE, FALSE, sizeof (BrresReplacement)),
    .texture_files = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_texture_file_free),
    .folders = g_array_new (FALSE, FALSE, sizeof (BrresUid)),
  };
  g_array_set_clear_func (import.waiting, clear_replacement);
  if (!brres_encode_options_read (&import.options, edit, target.item->snapshot, error) ||
      !list_images (&import, brres_edit_get_text (edit, from.name), "", error))
    return FALSE;
  import.options.adapts = TRUE;
  g_autoptr (GArray) names = brres_list_png_names (target.item);
  if (!import_all (&import, names, error))
    return FALSE;
  for (guint i = 0; i < import.folders->len; i++)
    brres_follow_with_runs (plan, g_array_index (import.folders, BrresUid, i));
  brres_plan_advance (plan);
  plan->result = (BrresRef){ 0 }; /* no one texture is, so the window stays where it is */
  guint n_same = import.n_found - import.n_changed;
  if (n_same > 0)
    brres_plan_say (plan, BRRES_LINE_NOTE,
                    ngettext ("%u texture shows its image already",
                              "%u textures show their images already", n_same),
                    n_same);
  note_strays (&import);
  return import.n_found > 0 ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("The folder has no image that is named after a texture here"));
}

const BrresEditType brres_import_edit = {
  .verb = "import",
  .summary = N_ ("Take textures from a folder of images, or animations from a scene"),
  .target = { "[PATH]", .wanted = BRRES_WANT_PART },
  .parameters = BRRES_PARAMETERS (&from, BRRES_ENCODE_PARAMETERS, &brres_use_palette_parameter),
  .plan = plan_import,
};
