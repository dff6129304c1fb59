/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/disk.h"
#include "model/textures/folder.h"
#include "model/textures/look.h"
#include "model/textures/png-names.h"

#include <glib/gi18n.h>

enum {
  MAX_STRAYS_NAMED = 8,
};

typedef struct {
  BrresPlan *plan;
  const BrresWishes *wishes;
  GHashTable *strays; /* the paths of the PNG files that no texture has claimed yet */
} Import;

static gboolean add_pngs (GHashTable *paths, const char *folder, gboolean also_below,
                          GError **error) {
  g_autoptr (GDir) listing = g_dir_open (folder, 0, error);
  for (const char *name; listing && (name = g_dir_read_name (listing));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autofree char *lower = g_ascii_strdown (name, -1);
    gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);
    if (is_folder && also_below)
      add_pngs (paths, path, FALSE, NULL);
    else if (!is_folder && g_str_has_suffix (lower, ".png"))
      g_hash_table_add (paths, g_steal_pointer (&path));
  }
  return listing != NULL;
}

static char *find_png (const char *folder, const BrresPngName *name) {
  const char *const places[] = { name->subfolder, "" };
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *path = g_build_filename (folder, places[i], name->file, NULL);
    if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
      return g_steal_pointer (&path);
  }
  return NULL;
}

static gboolean import_png (const Import *import, const BrresItem *texture, const char *path,
                            GError **error) {
  g_hash_table_remove (import->strays, path);
  g_autoptr (BrresImageFile) file = brres_image_file_open_for (path, import->wishes, error);
  return file && brres_edit_draft_image (import->plan, (BrresRef){ texture->uid, 0 }, file,
                                         import->wishes, error);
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

gboolean brres_edit_import_textures (BrresPlan *plan, BrresUid within, const char *folder,
                                     const BrresWishes *wishes, GError **error) {
  g_autoptr (GHashTable) strays = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (!brres_plan_resolve (plan, (BrresRef){ within, 0 }, error).item ||
      !add_pngs (strays, folder, TRUE, error))
    return FALSE;
  const BrresItem *scope = brres_snapshots_resolve (plan->after, (BrresRef){ within, 0 }).item;
  /* The names point into this version, which the plan leaves behind. */
  g_autoptr (BrresSnapshot) before G_GNUC_UNUSED = brres_snapshot_ref (scope->snapshot);
  g_autoptr (GArray) names = brres_list_png_names (scope);
  const Import import = { plan, wishes, strays };
  BrresProgress *progress = plan->progress;
  guint n_found = 0;
  guint n_commands = plan->commands->len;
  gboolean done = TRUE;
  plan->progress = NULL; /* so that it counts textures, and does not start again with each */
  for (guint i = 0; done && i < names->len; i++) {
    const BrresPngName *name = &g_array_index (names, BrresPngName, i);
    g_autofree char *path = find_png (folder, name);
    n_found += path != NULL;
    done = brres_progress_update (progress, i, names->len, error) &&
           (!path || import_png (&import, name->texture, path, error));
  }
  plan->progress = progress;
  if (!done)
    return FALSE;
  brres_plan_advance (plan);
  guint n_same = n_found - (plan->commands->len - n_commands);
  if (n_same > 0)
    brres_plan_say (plan, BRRES_LINE_NOTE,
                    ngettext ("%u texture shows its image already",
                              "%u textures show their images already", n_same),
                    n_same);
  note_strays (&import);
  return n_found > 0 ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("The folder has no PNG image that is named after a texture here"));
}
