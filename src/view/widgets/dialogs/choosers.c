/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The file dialogs of dialogs.h. They are the system's own where it has any, as long as no filter
 * is a function and nothing is connected to "update-preview". */

#include "base/system/path.h"
#include "model/document/document.h"
#include "view/widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

void brres_file_filter_add (GtkFileFilter *filter, const char *pattern) {
  g_autofree char *caseless = brres_disk_make_caseless_pattern (pattern);
  gtk_file_filter_add_pattern (filter, caseless);
}

GtkFileFilter *brres_file_filter_new (void) {
  GtkFileFilter *filter = gtk_file_filter_new ();
  gtk_file_filter_set_name (filter, _ ("BRRES files, subfiles and archives"));
  const char *extension;
  for (guint i = 0; (extension = brres_get_known_extension (i)); i++) {
    g_autofree char *pattern = g_strconcat ("*.", extension, NULL);
    brres_file_filter_add (filter, pattern);
  }
  return filter;
}

static void add_filter (GtkFileChooser *chooser, const char *name, const char *pattern) {
  GtkFileFilter *filter = gtk_file_filter_new ();
  gtk_file_filter_set_name (filter, name);
  brres_file_filter_add (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

static GtkFileChooser *new_chooser (GtkWindow *parent, const char *title, const char *folder,
                                    GtkFileChooserAction action, const char *verb) {
  GtkFileChooser *chooser =
      GTK_FILE_CHOOSER (gtk_file_chooser_native_new (title, parent, action, verb, _ ("_Cancel")));
  if (folder)
    gtk_file_chooser_set_current_folder (chooser, folder);
  return chooser;
}

GStrv brres_chooser_run (GtkFileChooser *chooser) {
  gboolean accepted = gtk_native_dialog_run (GTK_NATIVE_DIALOG (chooser)) == GTK_RESPONSE_ACCEPT;
  GSList *names = accepted ? gtk_file_chooser_get_filenames (chooser) : NULL;
  g_object_unref (chooser);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  for (const GSList *name = names; name; name = name->next)
    g_strv_builder_add (paths, name->data);
  gboolean any = names != NULL;
  g_slist_free_full (names, g_free);
  return any ? g_strv_builder_end (paths) : NULL;
}

static char *run_for_one (GtkFileChooser *chooser) {
  g_auto (GStrv) paths = brres_chooser_run (chooser);
  return paths ? g_strdup (paths[0]) : NULL;
}

GtkFileChooser *brres_chooser_new (GtkWindow *parent, const char *title, const char *folder,
                                   gboolean several) {
  GtkFileChooser *chooser =
      new_chooser (parent, title, folder, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Open"));
  gtk_file_chooser_set_select_multiple (chooser, several);
  return chooser;
}

GStrv brres_choose_files (GtkWindow *parent, const char *title, const char *folder,
                          gboolean several, gboolean ours_first) {
  GtkFileChooser *chooser = brres_chooser_new (parent, title, folder, several);
  if (ours_first) {
    gtk_file_chooser_add_filter (chooser, brres_file_filter_new ());
    add_filter (chooser, _ ("Lists of names"), "*.txt");
    add_filter (chooser, _ ("All files"), "*");
  }
  return brres_chooser_run (chooser);
}

char *brres_choose_save_path (GtkWindow *parent, const char *title, const char *folder,
                              const char *name) {
  GtkFileChooser *chooser =
      new_chooser (parent, title, folder, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Save"));
  gtk_file_chooser_set_do_overwrite_confirmation (chooser, TRUE);
  gtk_file_chooser_set_current_name (chooser, name);
  return run_for_one (chooser);
}

char *brres_choose_folder (GtkWindow *parent, const char *title, const char *folder) {
  return run_for_one (
      new_chooser (parent, title, folder, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _ ("_Choose")));
}
